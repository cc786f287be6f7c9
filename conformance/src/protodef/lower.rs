//! Turns types into layouts, in the form that a person would declare.
//!
//! Neighbouring switches on one field become one union. A selector or a flag that comes just before
//! what it governs, and that nothing else names, becomes a prefix of that.

use std::collections::{BTreeSet, HashMap};
use std::{cell::LazyCell, mem};

use heck::ToLowerCamelCase;
use itertools::Itertools;
use wire_core::layout::{
    Accepts, Amount, Arm, Choice, ChoiceKind, Code, Field, Int, Layout, Leaf, NamedValue,
    Operation, Order, Shape, Store, Text,
};

use super::scope::{OpenStruct, Resolved};
use super::switch::{AsOption, Outcomes, as_variants, variants};
use super::types::{
    BOOL, Checked, Definitions, Length, Member, NameUses, Switch, SwitchOn, Type, free_name, uses,
};
use crate::json::JsonError;

/// How many parts the layouts of one file may have, and how deeply structs may hold one another.
const MOST_PARTS: usize = 1 << 21;
const DEEPEST: usize = 200;

/// Lowers the types of one file.
pub(super) struct TypeLowering<'d, 's> {
    store: &'s Store,
    definitions: &'d Definitions<'s>,
    pub scope: OpenStruct<'d, 's>,
    /// The structs around this place.
    open: Vec<&'s str>,
    /// The structs that are finished, with those that each holds.
    finished: HashMap<&'s str, (&'s Layout<'s>, BTreeSet<&'s str>)>,
    parts: usize,
    depth: usize,
}

/// What a run of switches is on.
#[derive(Clone, Copy)]
struct RunSelector<'s> {
    found: Resolved<'s>,
    int: Int<'s>,
    /// It is a field of the same record, which nothing else names.
    is_own: bool,
    /// It is also a number that is always there.
    is_plain: bool,
    /// It also comes just before the run.
    is_prefix: bool,
}

impl<'d, 's> TypeLowering<'d, 's> {
    pub fn new(store: &'s Store, definitions: &'d Definitions<'s>) -> Self {
        let (scope, finished) = (OpenStruct::new(store, definitions), HashMap::new());
        Self { store, definitions, scope, open: Vec::new(), finished, parts: 0, depth: 0 }
    }

    /// The layout of a message whose body is this type.
    pub fn body(&mut self, name: &'s str, ty: Type<'s>) -> Checked<&'s Layout<'s>> {
        let alone = [Member::new("value", ty)];
        let fields = self.fields(self.definitions.members(ty).unwrap_or(&alone), true)?;
        Ok(self.layout(name, &fields))
    }

    /// The layout of a struct. Where it holds one that is open it refers back to that, and is then of no
    /// use elsewhere.
    pub fn structure(&mut self, name: &'s str) -> Checked<&'s Layout<'s>> {
        let stands_alone =
            |open: &[&str], held: &BTreeSet<_>| !open.iter().any(|it| held.contains(it));
        if let Some((layout, held)) = self.finished.get(name)
            && stands_alone(&self.open, held)
        {
            self.scope.held.extend(held);
            return Ok(layout);
        }
        let outer = mem::replace(&mut self.scope, OpenStruct::new(self.store, self.definitions));
        self.open.push(name);
        let layout = self.record(name, Type::Struct(name)).map_err(|fault| fault.in_key(name))?;
        self.open.pop();
        let held = mem::replace(&mut self.scope, outer).held;
        self.scope.held.extend(&held);
        if stands_alone(&self.open, &held) {
            self.finished.insert(name, (layout, held));
        }
        Ok(layout)
    }

    fn layout(&self, name: &'s str, fields: &[Field<'s>]) -> &'s Layout<'s> {
        let layout = Layout::new(name, self.store.slice(fields));
        self.store.keep(Layout { order: Some(Order::MsbFirst), ..layout })
    }

    /// A container. One that is only a union and its selector is an enum that carries its own.
    fn record(&mut self, name: &'s str, ty: Type<'s>) -> Checked<&'s Layout<'s>> {
        let mut fields = self.fields(self.definitions.members(ty).unwrap_or_default(), true)?;
        if let [only] = &mut fields[..]
            && only.shape.arms().is_some()
            && only.shape.amount().and_then(Amount::prefix).is_some()
        {
            (only.name, only.rename) = ("0", None);
        }
        Ok(self.layout(name, &fields))
    }

    fn fields(&mut self, all: &[Member<'s>], is_container: bool) -> Checked<Vec<Field<'s>>> {
        self.scope.builder.open_record();
        self.scope.containers += usize::from(is_container);
        let uses = LazyCell::new(|| uses(all));
        let same_selector = |a: &Member<'s>, b: &Member<'s>| {
            a.switch().zip(b.switch()).is_some_and(|(a, b)| a.on == b.on)
        };
        for run in all.chunk_by(same_selector) {
            let (name, ty) = (run[0].name.unwrap_or("anon"), run[0].ty);
            let added = match run[0].switch() {
                Some(_) => self.switches(run, &uses),
                None if ty == Type::Void => Ok(()),
                None => self.shape(ty, name).map(|shape| self.scope.push(name, shape, ty)),
            };
            added.map_err(|fault| fault.in_key(name))?;
        }
        self.scope.containers -= usize::from(is_container);
        Ok(self.scope.builder.close_record())
    }

    /// Adds the fields for neighbouring switches on one field. `all` are the uses in their record.
    fn switches(&mut self, run: &[Member<'s>], all: &NameUses<'s>) -> Checked<()> {
        let switches = Vec::from_iter(run.iter().filter_map(Member::switch));
        let (on, own) = (self.selector(&switches, all)?, uses(run));
        let (selector, mask) = (on.found.end.name, on.found.end.mask);
        let decide = |(member, it): (&Member<'s>, _)| Outcomes::new(member.name, it, on.int, mask);
        let decided = Vec::from_iter(run.iter().zip(switches.iter().copied()).map(decide));
        let (reached, mut names) = (&self.definitions.reached, run.iter().filter_map(|it| it.name));
        let is_named = names.any(|it| all.get(it) > own.get(it) || reached.contains(it));
        let is_union = on.is_own && !is_named && (run.len() > 1 || !on.int.values.is_empty());
        let options = decided.iter().map(|it| Some((it.name?, optional(it, on)?)));
        let Some(options) = options.collect::<Option<Vec<_>>>().filter(|_| !is_union) else {
            let (name, of_type) =
                if let [it] = run { (it.name, switches[0].name) } else { (None, None) };
            let amount = self.union_amount(on);
            let union =
                self.union(of_type.unwrap_or(selector), amount, &decided, selector, on.int)?;
            // A name that is made up here must not be one that a path means.
            let data = free_name("data", |it| !all.contains_key(it) && !reached.contains(it));
            let name = name.unwrap_or(if on.is_prefix { selector } else { &data });
            self.scope.push(name, union, Type::Void);
            return Ok(());
        };
        for (name, AsOption { ty, equals }) in options {
            let shape = if on.is_prefix && run.len() == 1 && on.int == BOOL && equals.is_none() {
                self.scope.builder.pop();
                self.shape(Type::Option(self.store.keep(ty)), name)?
            } else {
                let operation =
                    equals.map_or(Operation::Value, |it| Operation::Equals(self.store.slice(&it)));
                let flag = self.scope.amount(on.found, operation);
                self.store.option(flag, self.content(ty, name)?)
            };
            self.scope.push(name, shape, ty);
        }
        Ok(())
    }

    fn selector(
        &mut self,
        switches: &[&'s Switch<'s>],
        uses: &NameUses<'s>,
    ) -> Checked<RunSelector<'s>> {
        let SwitchOn::Field(path, mask) = switches[0].on else {
            return Err(JsonError::new("it is on no field"));
        };
        let found @ Resolved { path, end } = self.scope.find(path, mask)?;
        let is_sibling = path.layouts_out == 0 && path.members.is_empty() && end.mask.is_none();
        let is_own = is_sibling
            && uses.get(end.name) == Some(&switches.len())
            && !self.definitions.reached.contains(end.name);
        let int = match end.ty {
            Type::Text { .. } if is_own => self.name_cases(found, switches),
            _ => end.int()?,
        };
        let fields = &self.scope.builder.fields;
        let is_plain = is_own && matches!(fields[path.field].shape, Shape::Int(_));
        let is_prefix = is_plain && fields.len() == path.field + 1;
        Ok(RunSelector { found, int, is_own, is_plain, is_prefix })
    }

    /// What selects a union. A selector that is its own leaves the naming of its values to the arms.
    fn union_amount(&mut self, on: RunSelector<'s>) -> Amount<'s> {
        if on.is_prefix {
            self.scope.builder.pop();
            return Amount::prefixed(on.int.width());
        } else if on.is_plain {
            self.scope.builder.fields[on.found.path.field].shape = on.int.width().into();
        }
        self.scope.amount(on.found, Operation::Value)
    }

    /// Makes a text field the selector of these switches, and gives the integer that it stands for.
    fn name_cases(&mut self, found: Resolved<'s>, switches: &[&'s Switch<'s>]) -> Int<'s> {
        let store = self.store;
        let keys = switches.iter().flat_map(|it| it.cases).map(|it| it.key).unique();
        let values = keys.zip(0..).map(|(name, value)| NamedValue { name, value, of: "" });
        let values = store.slice(&Vec::from_iter(values));
        let int = Int { code: Code::Text, signed: false, values, accepts: Accepts::Any };
        let shape = &mut self.scope.builder.fields[found.path.field].shape;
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
        switches: &[Outcomes<'s>],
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
            Type::Int(int) => Int { values: as_variants(int.values, store), ..int }.into(),
            Type::Packed(_) => Int::unsigned(8).into(),
            Type::Option(Type::Void) => BOOL.into(),
            Type::Float(float) => store.leaf(Leaf::Float(float)),
            Type::Text { length, encoding, raw } => {
                store.leaf(Leaf::Text(Text { raw, ..Text::new(encoding, self.length(length)?) }))
            }
            Type::Bytes(length) => store.leaf(Leaf::Bytes(self.length(length)?)),
            Type::Array(length, &item) => {
                let in_list = mem::replace(&mut self.scope.in_list, true);
                let (count, item) = (self.length(length)?, self.shape(item, name)?);
                self.scope.in_list = in_list;
                store.list(self.as_first_number(count, item)?, item)
            }
            Type::Option(&value) => {
                let on = Amount::prefixed(Int::unsigned(8));
                let arms = [Arm::absent(&[0]), Arm::new(&[1], self.content(value, name)?)];
                let choice = store.keep(Choice { on, kind: ChoiceKind::Option });
                Shape::Choice(choice, store.slice(&arms))
            }
            Type::Unless(mark, &value) => {
                let value = self.content(value, name)?;
                store.option(self.as_first_number(Amount::Terminated(mark), value)?, value)
            }
            Type::Void | Type::Container(_) => self.record(self.part_name(name), ty)?.into(),
            Type::Struct(name) => self.held_struct(name)?,
            Type::Switch(switch) => {
                let (on, int, mask, selector) = match switch.on {
                    SwitchOn::Prefix(int) => (Amount::prefixed(int.width()), int, None, name),
                    SwitchOn::Field(path, mask) => {
                        let found = self.scope.find(path, mask)?;
                        let on = self.scope.amount(found, Operation::Value);
                        (on, found.end.int()?, found.end.mask, found.end.name)
                    }
                };
                let decided = [Outcomes::new(None, switch, int, mask)];
                self.union(switch.name.unwrap_or(name), on, &decided, selector, int)?
            }
        };
        self.depth -= 1;
        Ok(shape)
    }

    /// A struct that leads back to its holder with no list on the way goes in a list of one, so that it
    /// can be declared without a `Box`.
    fn held_struct(&mut self, name: &'s str) -> Checked<Shape<'s>> {
        self.scope.held.insert(name);
        let is_open = self.open.contains(&name);
        let shape = if is_open { Shape::Again(name) } else { Shape::Record(self.structure(name)?) };
        let holder = self
            .open
            .last()
            .filter(|holder| !self.scope.in_list && self.scope.held.contains(*holder));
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
                let found = self.scope.find(path, None)?;
                found.end.int()?;
                self.scope.amount(found, Operation::linear(1, -(less as i64)))
            }
            Length::Remaining => Amount::Remaining,
            Length::Until(mark) => Amount::Terminated(mark),
            Length::Continued => Amount::Continued,
        })
    }
}

/// What a switch is as an option, if it can be declared as one.
fn optional<'s>(
    switch: &Outcomes<'s>,
    RunSelector { found, int, .. }: RunSelector<'s>,
) -> Option<AsOption<'s>> {
    let flag = match found.end.mask {
        Some(mask) => mask.is_power_of_two().then_some(mask.into()),
        None => (int == BOOL || int.max() == 1 && !int.signed).then_some(1),
    };
    let optional = switch.optional(flag).filter(|_| int.code != Code::Text)?;
    (found.end.mask.is_none() || optional.equals.is_none()).then_some(optional)
}
