//! Turns types into layouts, in the form that a person would declare.
//!
//! Neighbouring switches on one field become one union. A selector or a flag that comes just before
//! what it governs, and that nothing else names, becomes a prefix of that.

use std::collections::{BTreeSet, HashMap};
use std::mem;

use heck::ToLowerCamelCase;
use wire_core::layout::{
    Accepts, Amount, Arm, Choice, ChoiceKind, Code, Field, Input, Int, Layout, Leaf, NamedValue,
    Operation, Order, Shape, Store, Text,
};

use super::parse::Definitions;
use super::scope::{self, Found, Scope, variant_name};
use super::switch::{Decided, Optional, variants};
use super::types::{BOOL, Checked, Length, Member, Selector, Switch, Type};
use crate::json::JsonError;

/// How many parts the layouts of one file may have, and how deeply structs may hold one another.
const MOST_PARTS: usize = 1 << 21;
const DEEPEST: usize = 200;

/// Lowers the types of one file.
pub(super) struct Lowering<'d, 's> {
    store: &'s Store,
    definitions: &'d Definitions<'s>,
    /// The records around this place, as far out as the nearest struct.
    scopes: Vec<Scope<'s>>,
    /// The numbers that the current field takes.
    inputs: Vec<Input<'s>>,
    /// The structs around this place.
    open: Vec<&'s str>,
    /// The structs that the innermost of those holds so far, at any depth.
    held: BTreeSet<&'s str>,
    /// The structs that are finished, with those that each holds.
    finished: HashMap<&'s str, (&'s Layout<'s>, BTreeSet<&'s str>)>,
    /// A list lies between the innermost open struct and this place.
    in_list: bool,
    parts: usize,
    depth: usize,
}

/// What a run of switches is on.
#[derive(Clone, Copy)]
struct RunSelector<'s> {
    found: Found<'s>,
    name: &'s str,
    int: Int<'s>,
    /// It is a field of the same record, which nothing else names.
    is_own: bool,
    /// It is also a number that is always there.
    is_plain: bool,
    /// It also comes just before the run.
    is_prefix: bool,
}

impl<'d, 's> Lowering<'d, 's> {
    pub fn new(store: &'s Store, definitions: &'d Definitions<'s>) -> Self {
        let (scopes, inputs, open, held, finished, in_list, parts, depth) = Default::default();
        Self { store, definitions, scopes, inputs, open, held, finished, in_list, parts, depth }
    }

    /// The layout of a message whose body is this type.
    pub fn body(&mut self, name: &'s str, ty: Type<'s>) -> Checked<&'s Layout<'s>> {
        let alone = [Member::new("value", ty)];
        let fields = self.fields(self.members(ty).unwrap_or(&alone), true)?;
        Ok(self.layout(name, &fields))
    }

    /// The layout of a struct. It leads back only to those that are open.
    pub fn structure(&mut self, name: &'s str) -> Checked<&'s Layout<'s>> {
        let is_whole = |open: &[&str], held: &BTreeSet<_>| open.iter().all(|it| !held.contains(it));
        if let Some((layout, held)) =
            self.finished.get(name).filter(|it| is_whole(&self.open, &it.1))
        {
            self.held.extend(held);
            return Ok(layout);
        }
        let (scopes, held) = (mem::take(&mut self.scopes), mem::take(&mut self.held));
        let in_list = mem::take(&mut self.in_list);
        self.open.push(name);
        let layout = self.record(name, self.members(Type::Struct(name)).unwrap_or_default());
        let layout = layout.map_err(|fault| fault.in_key(name))?;
        self.open.pop();
        if is_whole(&self.open, &self.held) {
            self.finished.insert(name, (layout, self.held.clone()));
        }
        (self.scopes, self.in_list) = (scopes, in_list);
        self.held.extend(held);
        Ok(layout)
    }

    /// The structs that the bodies so far hold.
    pub fn held(&self) -> BTreeSet<&'s str> {
        self.held.clone()
    }

    fn members(&self, ty: Type<'s>) -> Option<&'s [Member<'s>]> {
        self.definitions.members(ty)
    }

    fn layout(&self, name: &'s str, fields: &[Field<'s>]) -> &'s Layout<'s> {
        self.store.keep(Layout {
            order: Some(Order::MsbFirst),
            ..Layout::new(name, self.store.slice(fields))
        })
    }

    /// A container. One that is only a union and its selector is an enum that carries its own.
    fn record(&mut self, name: &'s str, members: &[Member<'s>]) -> Checked<&'s Layout<'s>> {
        let mut fields = self.fields(members, true)?;
        if let [only] = &mut fields[..]
            && only.shape.arms().is_some()
            && only.shape.amount().and_then(Amount::prefix).is_some()
        {
            (only.name, only.rename) = ("0", None);
        }
        Ok(self.layout(name, &fields))
    }

    fn fields(&mut self, all: &[Member<'s>], is_container: bool) -> Checked<Vec<Field<'s>>> {
        let inputs = mem::take(&mut self.inputs);
        self.scopes.push(Scope { is_container, ..Scope::default() });
        let same_selector = |a: &Member<'s>, b: &Member<'s>| {
            a.switch().zip(b.switch()).is_some_and(|(a, b)| a.on == b.on)
        };
        for run in all.chunk_by(same_selector) {
            let name = run[0].name.unwrap_or("anon");
            let added = match run[0].switch() {
                Some(_) => self.switches(run, all),
                None if run[0].ty == Type::Void => Ok(()),
                None => self.shape(run[0].ty, name).map(|shape| self.push(name, shape, run[0].ty)),
            };
            added.map_err(|fault| fault.in_key(name))?;
        }
        self.inputs = inputs;
        Ok(self.scopes.pop().unwrap_or_default().fields)
    }

    fn push(&mut self, name: &'s str, shape: Shape<'s>, ty: Type<'s>) {
        let (inputs, store) = (self.store.slice(&mem::take(&mut self.inputs)), self.store);
        self.scope().push(name, Field { inputs, ..Field::new("", 0, shape) }, ty, store);
    }

    /// Adds the fields for neighbouring switches on one field, which are among `all`.
    fn switches(&mut self, run: &[Member<'s>], all: &[Member<'s>]) -> Checked<()> {
        let switches = Vec::from_iter(run.iter().filter_map(Member::switch));
        let on = self.selector(&switches, all)?;
        let decide =
            |(member, it): (&Member<'s>, _)| Decided::new(member.name, it, on.int, on.found.mask);
        let decided = Vec::from_iter(run.iter().zip(switches.iter().copied()).map(decide));
        let is_named = run.iter().filter_map(|it| it.name).any(|it| uses(it, all) > uses(it, run));
        let is_union = on.is_own && !is_named && (run.len() > 1 || !on.int.values.is_empty());
        let options = decided.iter().map(|it| Some((it.name?, optional(it, on)?)));
        let Some(options) = options.collect::<Option<Vec<_>>>().filter(|_| !is_union) else {
            let (name, of_type) =
                if let [it] = run { (it.name, switches[0].name) } else { (None, None) };
            let amount = self.union_amount(on);
            let union =
                self.union(of_type.unwrap_or(on.name), amount, &decided, on.name, on.int)?;
            self.push(
                name.unwrap_or(if on.is_prefix { on.name } else { "data" }),
                union,
                Type::Void,
            );
            return Ok(());
        };
        for (name, Optional { ty, equals }) in options {
            let shape = if on.is_prefix && run.len() == 1 && on.int == BOOL && equals.is_none() {
                self.scope().pop();
                self.shape(Type::Option(self.store.keep(ty)), name)?
            } else {
                let operation =
                    equals.map_or(Operation::Value, |it| Operation::Equals(self.store.slice(&it)));
                let flag = self.amount(on.found.input(operation, self.store));
                self.store.option(flag, self.content(ty, name)?)
            };
            self.push(name, shape, ty);
        }
        Ok(())
    }

    fn selector(
        &mut self,
        switches: &[&'s Switch<'s>],
        all: &[Member<'s>],
    ) -> Checked<RunSelector<'s>> {
        let Selector::Field(path, mask) = switches[0].on else {
            return Err(JsonError::new("it is on no field"));
        };
        let (name, found) = (path.rsplit('/').next().unwrap_or(path), self.find(path, mask)?);
        let is_own = found.is_sibling() && uses(name, all) == switches.len();
        let int = match found.ty {
            Type::Text { .. } if is_own => self.name_cases(found, switches),
            _ => found.int()?,
        };
        let fields = &self.scope().fields;
        let is_plain = is_own && matches!(fields[found.path.field].shape, Shape::Int(_));
        let is_prefix = is_plain && fields.len() == found.path.field + 1;
        Ok(RunSelector { found, name, int, is_own, is_plain, is_prefix })
    }

    /// What selects a union. A selector that is its own leaves the naming of its values to the arms.
    fn union_amount(&mut self, on: RunSelector<'s>) -> Amount<'s> {
        if on.is_prefix {
            self.scope().pop();
            return Amount::prefixed(on.int.width());
        } else if on.is_plain {
            self.scope().fields[on.found.path.field].shape = on.int.width().into();
        }
        self.amount(on.found.input(Operation::Value, self.store))
    }

    /// The innermost record.
    fn scope(&mut self) -> &mut Scope<'s> {
        self.scopes.last_mut().expect("a field is in a record")
    }

    /// Makes a text field the selector of these switches, and gives the integer that it stands for.
    fn name_cases(&mut self, found: Found<'s>, switches: &[&'s Switch<'s>]) -> Int<'s> {
        let (mut seen, store) = (BTreeSet::new(), self.store);
        let keys =
            switches.iter().flat_map(|it| it.cases).map(|it| it.key).filter(|it| seen.insert(*it));
        let values = keys.zip(0..).map(|(name, value)| NamedValue { name, value, of: "" });
        let values = store.slice(&Vec::from_iter(values));
        let int = Int { code: Code::Text, signed: false, values, accepts: Accepts::Any };
        let shape = &mut self.scope().fields[found.path.field].shape;
        *shape = Shape::Named(store.keep(int), store.keep(*shape));
        int
    }

    /// The value of an option. A field has one rule, so another option inside it goes in a record.
    fn content(&mut self, ty: Type<'s>, name: &'s str) -> Checked<Shape<'s>> {
        if !matches!(ty, Type::Option(_) | Type::Unless(..)) {
            return self.shape(ty, name);
        }
        let fields = self.fields(&[Member::new("value", ty)], false)?;
        Ok(Shape::Record(self.layout(self.part_name(name), &fields)))
    }

    fn union(
        &mut self,
        name: &'s str,
        on: Amount<'s>,
        switches: &[Decided<'s>],
        selector: &str,
        int: Int<'s>,
    ) -> Checked<Shape<'s>> {
        let mut arms = Vec::new();
        for variant in variants(switches, selector, int, self.store)? {
            let fields = self.fields(&variant.members, variant.is_container);
            let fields = fields.map_err(|fault| fault.in_key(variant.name))?;
            let record = Shape::Record(self.layout(variant.name, &fields));
            arms.push(Arm::new(self.store.slice(variant.case.as_slice()), record));
        }
        Ok(self.store.union(name, on, &arms))
    }

    fn shape(&mut self, ty: Type<'s>, name: &'s str) -> Checked<Shape<'s>> {
        (self.parts, self.depth) = (self.parts + 1, self.depth + 1);
        if self.parts > MOST_PARTS || self.depth > DEEPEST {
            let limit = format!("{MOST_PARTS} parts, nested at most {DEEPEST} deep");
            return Err(JsonError::new(format!("the layouts are past the limit of {limit}")));
        }
        let store = self.store;
        let shape = match ty {
            Type::Int(int) => Int { values: variant_names(int.values, store), ..int }.into(),
            Type::Packed(_) => Int::unsigned(8).into(),
            Type::Option(Type::Void) => BOOL.into(),
            Type::Float(float) => store.leaf(Leaf::Float(float)),
            Type::Text { length, encoding, raw } => {
                store.leaf(Leaf::Text(Text { raw, ..Text::new(encoding, self.length(length)?) }))
            }
            Type::Bytes(length) => store.leaf(Leaf::Bytes(self.length(length)?)),
            Type::Array(length, &item) => {
                let in_list = mem::replace(&mut self.in_list, true);
                let (count, item) = (self.length(length)?, self.shape(item, name)?);
                self.in_list = in_list;
                store.list(self.as_first_number(count, item)?, item)
            }
            Type::Option(&value) => {
                let on = Amount::prefixed(Int::unsigned(8));
                let arms = [Arm::absent(&[0]), Arm::new(&[1], self.content(value, name)?)];
                Shape::Choice(
                    store.keep(Choice { on, kind: ChoiceKind::Option }),
                    store.slice(&arms),
                )
            }
            Type::Unless(mark, &value) => {
                let value = self.content(value, name)?;
                store.option(self.as_first_number(Amount::Terminated(mark), value)?, value)
            }
            Type::Void | Type::Container(_) => Shape::Record(
                self.record(self.part_name(name), self.members(ty).unwrap_or_default())?,
            ),
            Type::Struct(name) => self.held_struct(name)?,
            Type::Switch(switch) => {
                let (on, int, mask, selector) = match switch.on {
                    Selector::Prefix(int) => (Amount::prefixed(int.width()), int, None, name),
                    Selector::Field(path, mask) => {
                        let found = self.find(path, mask)?;
                        let on = self.amount(found.input(Operation::Value, store));
                        (on, found.int()?, found.mask, path.rsplit('/').next().unwrap_or(path))
                    }
                };
                let decided = [Decided::new(None, switch, int, mask)];
                self.union(switch.name.unwrap_or(name), on, &decided, selector, int)?
            }
        };
        self.depth -= 1;
        Ok(shape)
    }

    /// A struct that leads back to its holder with no list on the way goes in a list of one, so that it
    /// can be declared without a `Box`.
    fn held_struct(&mut self, name: &'s str) -> Checked<Shape<'s>> {
        self.held.insert(name);
        let is_open = self.open.contains(&name);
        let shape = if is_open { Shape::Again(name) } else { Shape::Record(self.structure(name)?) };
        let holder = self.open.last().filter(|holder| !self.in_list && self.held.contains(*holder));
        let is_circle =
            holder.is_some_and(|it| self.definitions.holds_directly(Type::Struct(name), it));
        Ok(if is_circle { self.store.list(Amount::Literal(1), shape) } else { shape })
    }

    /// Only the names of structs start with a capital.
    fn part_name(&self, field: &str) -> &'s str {
        self.store.text(&field.to_lower_camel_case())
    }

    /// The amount, with any mark in it as the first number of the value would read it.
    fn as_first_number(&self, amount: Amount<'s>, value: Shape<'s>) -> Checked<Amount<'s>> {
        let Amount::Terminated(mark) = amount else { return Ok(amount) };
        match (value, value.lead().map(|lead| lead.int)) {
            (Shape::Again(_), _) => Ok(amount),
            (_, Some(int)) if int.holds(mark) => Ok(amount),
            (_, Some(int)) if int.bits() == 8 && int.holds(mark - 256) => {
                Ok(Amount::Terminated(mark - 256))
            }
            _ => {
                Err(JsonError::new(format!("the value starts with no number that could be {mark}")))
            }
        }
    }

    fn length(&mut self, length: Length<'s>) -> Checked<Amount<'s>> {
        Ok(match length {
            Length::Prefix(int) => Amount::prefixed(int),
            Length::Literal(literal) => Amount::Literal(literal),
            Length::Field(path, less) => {
                let found = self.find(path, None)?;
                found.int()?;
                self.amount(found.input(Operation::linear(1, -(less as i64)), self.store))
            }
            Length::Remaining => Amount::Remaining,
            Length::Until(mark) => Amount::Terminated(mark),
            Length::Continued => Amount::Continued,
        })
    }

    fn amount(&mut self, input: Input<'s>) -> Amount<'s> {
        self.inputs.push(input);
        Amount::Expr(self.inputs.len() - 1)
    }

    fn find(&self, path: &str, mask: Option<u64>) -> Checked<Found<'s>> {
        let member =
            |ty, name: &str| Some(self.members(ty)?.iter().find(|it| it.name == Some(name))?.ty);
        let found = scope::find(&self.scopes, path, member, self.store)?;
        Ok(Found { mask: mask.filter(|&mask| mask != 0).or(found.mask), ..found })
    }
}

/// How many paths in some members go through a name.
fn uses(name: &str, members: &[Member<'_>]) -> usize {
    let names = |path: &str, _| path.split('/').any(|step| step == name);
    members.iter().map(|member| member.ty.count_paths(0, &names)).sum()
}

/// What a switch is as an option, if it can be declared as one.
fn optional<'s>(
    switch: &Decided<'s>,
    RunSelector { found, int, .. }: RunSelector<'s>,
) -> Option<Optional<'s>> {
    let flag = match found.mask {
        Some(mask) => mask.is_power_of_two().then_some(mask.into()),
        None => (int == BOOL || int.max() == 1 && !int.signed).then_some(1),
    };
    let optional = switch.optional(flag).filter(|_| int.code != Code::Text)?;
    (found.mask.is_none() || optional.equals.is_none()).then_some(optional)
}

/// A mapper's values, under the names that their variants have.
fn variant_names<'s>(values: &[NamedValue<'s>], store: &'s Store) -> &'s [NamedValue<'s>] {
    let name = |name| store.text(&variant_name(name, values.iter().map(|it| it.name)));
    store.slice(&Vec::from_iter(values.iter().map(|it| NamedValue { name: name(it.name), ..*it })))
}
