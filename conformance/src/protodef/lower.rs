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
use super::types::{BOOL, Checked, Fault, Length, Member, Selector, Switch, Type};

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

impl<'d, 's> Lowering<'d, 's> {
    pub fn new(store: &'s Store, definitions: &'d Definitions<'s>) -> Self {
        let (scopes, inputs, open, held, finished, in_list) = Default::default();
        Self {
            store,
            definitions,
            scopes,
            inputs,
            open,
            held,
            finished,
            in_list,
            parts: 0,
            depth: 0,
        }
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
        let layout = layout.map_err(|fault| fault.within(name))?;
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
            added.map_err(|fault| fault.within(name))?;
        }
        self.inputs = inputs;
        Ok(self.scopes.pop().unwrap_or_default().fields)
    }

    fn push(&mut self, name: &'s str, shape: Shape<'s>, ty: Type<'s>) {
        let inputs = self.store.slice(&mem::take(&mut self.inputs));
        if let Some(scope) = self.scopes.last_mut() {
            scope.push(name, Field { inputs, ..Field::new("", 0, shape) }, ty, self.store);
        }
    }

    /// Adds the fields for neighbouring switches on one field, which are among `all`.
    fn switches(&mut self, run: &[Member<'s>], all: &[Member<'s>]) -> Checked<()> {
        let switches = Vec::from_iter(run.iter().filter_map(|it| Some((it.name, it.switch()?))));
        let Selector::Field(path, mask) = switches[0].1.on else { return Ok(()) };
        let selector = path.rsplit('/').next().unwrap_or(path);
        let uses = |name: &str, members: &[Member<'_>]| {
            let names = |path: &str, _| path.split('/').any(|step| step == name);
            members.iter().map(|member| member.ty.count_paths(0, &names)).sum::<usize>()
        };
        let found = self.find(path, mask)?;
        let is_own = found.is_sibling() && uses(selector, all) == run.len();
        let int = match found.ty {
            Type::Text { .. } if is_own => self.name_cases(found, switches.iter().map(|it| it.1)),
            _ => found.int()?,
        };
        let decided = switches.iter().map(|&(name, it)| Decided::new(name, it, int, found.mask));
        let decided = Vec::from_iter(decided);
        let is_last = self.scopes.last().is_some_and(|it| it.fields.len() == found.path.field + 1);
        let is_prefix = is_own && is_last && int.code != Code::Text && self.is_plain(found);

        let options = decided.iter().map(|it| Some((it.name?, self.optional(it, found, int)?)));
        let is_named = run
            .iter()
            .filter_map(|member| member.name)
            .any(|name| uses(name, all) > uses(name, run));
        let is_union = is_own && !is_named && (run.len() > 1 || !int.values.is_empty());
        if let Some(options) = options.collect::<Option<Vec<_>>>().filter(|_| !is_union) {
            for (name, optional) in options {
                let ty = optional.ty;
                let shape =
                    match is_prefix && run.len() == 1 && int == BOOL && optional.equals.is_none() {
                        true => self
                            .take_selector(found)
                            .and_then(|_| self.shape(Type::Option(self.store.keep(ty)), name)),
                        false => self.option(found, optional, name),
                    };
                self.push(name, shape?, ty);
            }
            return Ok(());
        }

        let on = match is_prefix {
            true => Amount::prefixed(self.take_selector(found)?),
            false => self.amount(found.input(Operation::Value, self.store)),
        };
        if is_own && !is_prefix && int.code != Code::Text && self.is_plain(found) {
            self.replace(found, int.width().into());
        }
        let (own_name, stated) =
            if let [(own, it)] = switches[..] { (own, it.name) } else { (None, None) };
        let union = self.union(stated.unwrap_or(selector), on, &decided, selector, int)?;
        let after_selector = if is_prefix { selector } else { "data" };
        self.push(own_name.unwrap_or(after_selector), union, Type::Void);
        Ok(())
    }

    /// Whether a field of the innermost record is always there.
    fn is_plain(&self, found: Found<'s>) -> bool {
        let field = self.scopes.last().and_then(|scope| scope.fields.get(found.path.field));
        field.is_some_and(|field| matches!(field.shape, Shape::Int(_)))
    }

    fn replace(&mut self, found: Found<'s>, shape: Shape<'s>) {
        if let Some(scope) = self.scopes.last_mut() {
            scope.fields[found.path.field].shape = shape;
        }
    }

    /// Takes the last field away, so that it can be a prefix.
    fn take_selector(&mut self, found: Found<'s>) -> Checked<Int<'s>> {
        if let Some(scope) = self.scopes.last_mut() {
            scope.fields.pop();
            scope.types.pop();
        }
        Ok(found.int()?.width())
    }

    /// Makes a text field the selector of these switches, and gives the integer that it stands for.
    fn name_cases(
        &mut self,
        found: Found<'s>,
        switches: impl Iterator<Item = &'s Switch<'s>>,
    ) -> Int<'s> {
        let mut seen = BTreeSet::new();
        let keys = switches.flat_map(|it| it.cases).map(|it| it.key).filter(|it| seen.insert(*it));
        let values =
            Vec::from_iter(keys.zip(0..).map(|(name, value)| NamedValue { name, value, of: "" }));
        let values = self.store.slice(&values);
        let int = Int { code: Code::Text, signed: false, values, accepts: Accepts::Any };
        if let Some(text) = self.scopes.last().map(|it| it.fields[found.path.field].shape) {
            self.replace(found, Shape::Named(self.store.keep(int), self.store.keep(text)));
        }
        int
    }

    fn optional(
        &self,
        switch: &Decided<'s>,
        found: Found<'s>,
        int: Int<'s>,
    ) -> Option<Optional<'s>> {
        let flag = match found.mask {
            Some(mask) => mask.is_power_of_two().then_some(mask.into()),
            None => (int == BOOL || int.max() == 1 && !int.signed).then_some(1),
        };
        let optional = switch.optional(flag).filter(|_| int.code != Code::Text)?;
        (found.mask.is_none() || optional.equals.is_none()).then_some(optional)
    }

    fn option(
        &mut self,
        found: Found<'s>,
        optional: Optional<'s>,
        name: &'s str,
    ) -> Checked<Shape<'s>> {
        let equals = optional.equals.map(|values| Operation::Equals(self.store.slice(&values)));
        let on = self.amount(found.input(equals.unwrap_or(Operation::Value), self.store));
        Ok(self.store.option(on, self.content(optional.ty, name)?))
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
            let fields = fields.map_err(|fault| fault.within(variant.name))?;
            let record = Shape::Record(self.layout(variant.name, &fields));
            arms.push(Arm::new(self.store.slice(variant.case.as_slice()), record));
        }
        Ok(self.store.union(name, on, &arms))
    }

    fn shape(&mut self, ty: Type<'s>, name: &'s str) -> Checked<Shape<'s>> {
        (self.parts, self.depth) = (self.parts + 1, self.depth + 1);
        if self.parts > MOST_PARTS || self.depth > DEEPEST {
            let limit = format!("{MOST_PARTS} parts, nested at most {DEEPEST} deep");
            return Err(Fault::new(format!("the layouts are past the limit of {limit}")));
        }
        let shape = self.shape_within_limits(ty, name);
        self.depth -= 1;
        shape
    }

    fn shape_within_limits(&mut self, ty: Type<'s>, name: &'s str) -> Checked<Shape<'s>> {
        let store = self.store;
        Ok(match ty {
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
        })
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
            _ => Err(Fault::new(format!("the value starts with no number that could be {mark}"))),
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

/// A mapper's values, under the names that their variants have.
fn variant_names<'s>(values: &[NamedValue<'s>], store: &'s Store) -> &'s [NamedValue<'s>] {
    let name = |name| store.text(&variant_name(name, values.iter().map(|it| it.name)));
    store.slice(&Vec::from_iter(values.iter().map(|it| NamedValue { name: name(it.name), ..*it })))
}
