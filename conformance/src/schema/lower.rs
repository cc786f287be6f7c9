//! Reads a schema's fields into a layout, and checks the rules that hold between them.

use std::{cell::LazyCell, iter, mem};

use wire_core::Versions;
use wire_core::layout::{
    Amount, Encoding, Endian, Field, Input, Int, Layer, Layout, Leaf, Operation, Reference, Repeat,
    Shape, Store, Tail, Text, snake_case,
};

use super::document::{Checked, JsonNode, JsonObject};
use super::field::{self, Computed, FieldDef, Names, Presence, Type};
use super::model::DatedLayout;
use super::revisions::at;
use super::scope::{self, Scope};
use super::versions::{Body, Built, Resolver, Tally};
use super::words::{CHARSETS, ENDIANS};

const CIPHER_BLOCK_BITS: usize = 64;
/// The most values that satisfy a rule on a computed number. A layout lists them all.
const MAX_CASES: usize = 1024;

impl<'s> Resolver<'s> {
    /// The layouts that a body has over its range, oldest first.
    pub fn bodies(&mut self, mut body: Body<'s>) -> Checked<Vec<DatedLayout<'s>>> {
        let mut bodies = Vec::new();
        while body.at < body.versions.until {
            let (layout, Tally { versions, .. }) = self.lower(body, &[], 0)?;
            bodies.push(DatedLayout { versions: Versions { from: body.at, ..versions }, layout });
            body.at = versions.until;
        }
        Ok(bodies)
    }

    /// The layout that a body has at its version, inside some structs and fields.
    pub fn lower(
        &mut self,
        body: Body<'s>,
        structs: &[&'s str],
        depth: usize,
    ) -> Checked<Built<'s>> {
        let (tally, store) = (Tally { versions: body.versions, fields: 0, depth }, self.store);
        let (resolver, (scope, outer, enclosing, inputs)) = (self, Default::default());
        let mut this = Lowering {
            resolver,
            store,
            body,
            structs,
            depth,
            tally,
            scope,
            outer,
            enclosing,
            inputs,
        };
        this.sequence(body.fields)?;
        let layout = this.scope.close(body.name, store).at(body.place.file(), body.place.line());
        Ok((store.keep(layout), Tally { depth: this.tally.depth - depth, ..this.tally }))
    }
}

struct Lowering<'r, 's> {
    resolver: &'r mut Resolver<'s>,
    store: &'s Store,
    body: Body<'s>,
    /// The structs that are being built, and how many of their fields are around the body.
    structs: &'r [&'s str],
    depth: usize,
    tally: Tally,
    scope: Scope<'s>,
    /// The layouts around that one, outermost first.
    outer: Vec<Scope<'s>>,
    /// The names of the fields around the one being read.
    enclosing: Vec<&'s str>,
    /// The numbers that it takes. Its inner parts take theirs first.
    inputs: Vec<Input<'s>>,
}

impl<'s> Lowering<'_, 's> {
    fn sequence(&mut self, list: JsonNode<'s>) -> Checked<()> {
        let words = LazyCell::new(|| field::words_named_in(&list.parse("").unwrap_or_default()));
        let (mut names, mut greedy) = (Names::default(), None);
        let added = list.each(|node| {
            let def = FieldDef::read(node, &mut names)?;
            if let Some(name) = greedy {
                let cause =
                    format_args!("nothing can follow `{name}`, which takes all that is remaining");
                return Err(def.object.fault(cause));
            }
            let first = self.scope.fields.len();
            // A declaration can name a run of an optional word only if each run has a rule.
            self.field(&def, def.presence_of_runs().filter(|_| words.contains(def.name)))?;
            let tail = Layout::new("", &self.scope.fields[first..]).extent().tail;
            greedy = (tail == Tail::Greedy).then_some(def.name);
            Ok(())
        });
        added.map(drop)
    }

    /// Adds a field. A bit word or a record is spread into its holder as a group where others may
    /// need to reach into it, or it to reach out.
    fn field(&mut self, def: &FieldDef<'s>, rules_of_runs: Option<Vec<Presence>>) -> Checked<()> {
        let (label, place) = (self.store.text(&snake_case(def.name)), *def.object);
        let is_plain = def.presence.is_none() && !def.enciphered;
        if def.ty == Type::Bits && (is_plain || rules_of_runs.is_some()) {
            self.tally.add(def.runs.len(), 0, place)?;
            let group = self.store.slice(&[&self.scope.group[..], &[label]].concat());
            for (index, &run) in def.runs.iter().enumerate() {
                let rule = rules_of_runs.as_ref().map(|rules| &rules[index]);
                let shape = self.optional(run.shape, rule, place)?;
                self.push(vec![def.name_of(&run)], Field { group, shape, ..run }, rule);
            }
        } else if def.ty == Type::Record && is_plain && has_field_without_rule(def.object) {
            self.enter(def, 0)?;
            self.scope.group.push(label);
            self.sequence(def.object.required("fields")?)?;
            self.scope.group.pop();
            self.enclosing.pop();
        } else {
            let field = Field::new(label, place.line(), self.shape(def)?);
            let runs = def.runs.iter().filter(|_| def.ty == Type::Bits).map(|run| def.name_of(run));
            let names = runs.chain([def.name.into()]).collect();
            let group = self.store.slice(&self.scope.group);
            self.push(names, Field { group, ..field }, def.presence.as_ref());
        }
        Ok(())
    }

    fn push(&mut self, names: Vec<String>, field: Field<'s>, rule: Option<&Presence>) {
        let inputs = self.store.slice(&mem::take(&mut self.inputs));
        self.scope.push(names, Field { inputs, unseen: rule.and_then(|it| it.unseen), ..field });
    }

    /// Goes inside a field, which counts as some fields against the limits.
    fn enter(&mut self, def: &FieldDef<'s>, fields: usize) -> Checked<()> {
        self.enclosing.push(def.name);
        self.tally.add(fields, self.depth + self.enclosing.len(), *def.object)
    }

    fn shape(&mut self, def: &FieldDef<'s>) -> Checked<Shape<'s>> {
        self.enter(def, 1 + def.runs.len())?;
        let shape = self.content(def)?;
        self.enclosing.pop();
        let shape = if def.enciphered { self.enciphered(shape, *def.object)? } else { shape };
        self.optional(shape, def.presence.as_ref(), *def.object)
    }

    /// A size that varies goes outside the cipher, which then covers all that is inside it.
    fn enciphered(&self, shape: Shape<'s>, place: JsonNode<'s>) -> Checked<Shape<'s>> {
        let (extent, store) = (shape.extent(), self.store);
        let is_whole =
            extent.fixed_bits().is_none_or(|bits| bits > 0 && bits % CIPHER_BLOCK_BITS == 0);
        place.require(is_whole, "an enciphered field is whole 8-byte blocks")?;
        if extent.fixed || extent.tail == Tail::Greedy {
            return Ok(store.layer(Layer::Cipher, shape));
        }
        let unsupported = "an enciphered field with no size in bytes is not supported";
        let (size, content) = match shape {
            Shape::Leaf(&Leaf::Bytes(it), _) => (it, store.leaf(Leaf::Bytes(Amount::Remaining))),
            Shape::Leaf(&Leaf::Text(text), _) if text.length != Amount::Terminated(0) => {
                (text.length, store.leaf(Leaf::Text(Text { length: Amount::Remaining, ..text })))
            }
            Shape::Layer(&Layer::Size(size), &content) => (size, content),
            // Nothing else that a schema can say has a size.
            _ => return Err(place.fault(unsupported)),
        };
        Ok(store.layer(Layer::Size(size), store.layer(Layer::Cipher, content)))
    }

    fn content(&mut self, def: &FieldDef<'s>) -> Checked<Shape<'s>> {
        let (object, store) = (def.object, self.store);
        let record =
            |inner: Layout<'s>| Shape::Record(store.keep(inner.at(object.file(), object.line())));
        let word = || record(Layout::new(def.name, store.slice(&def.runs)));
        Ok(match def.ty {
            Type::Integer { bits, signed } => {
                let int = Int::fixed(bits, signed, self.endian(bits, object)?);
                field::with_values(int, object)?.into()
            }
            Type::Float(bits) => Shape::number(Encoding::Float, bits, self.endian(bits, object)?),
            Type::Bytes => store.leaf(Leaf::Bytes(self.amount(object, "size")?)),
            Type::String => {
                let encoding = object.required("encoding")?.word(CHARSETS)?;
                let length = match object.required("size")?.is_word("terminated") {
                    true => Amount::Terminated(0),
                    false => self.amount(object, "size")?,
                };
                // Real clients leave junk after a text's zero, and it is often not in the encoding.
                store.leaf(Leaf::Text(Text { raw: true, ..Text::new(encoding, length) }))
            }
            Type::Array => self.array(object)?,
            Type::Struct => {
                let shape = Shape::Record(self.structure(object)?);
                let Some(size) = object.get("size") else { return Ok(shape) };
                let cause = "a struct's size is a literal or an earlier field";
                object.require(!size.is_word("remaining"), cause)?;
                store.layer(Layer::Size(self.amount(object, "size")?), shape)
            }
            Type::Bits => word(),
            Type::BitArray => {
                let repeat = Repeat { count: self.amount(object, "count")?, bit_array: true };
                Shape::Repeat(store.keep(repeat), store.keep(word()))
            }
            Type::Record => {
                self.outer.push(mem::take(&mut self.scope));
                self.sequence(object.required("fields")?)?;
                let scope = mem::replace(&mut self.scope, self.outer.pop().unwrap_or_default());
                record(scope.close(def.name, store))
            }
        })
    }

    fn endian(&mut self, bits: u32, object: JsonObject<'s>) -> Checked<Endian> {
        let (stated, version) = (object.optional("endian", |it| it.word(ENDIANS))?, self.body.at);
        if let Some(endian) = if bits == 8 { Some(Endian::Little) } else { stated } {
            return Ok(endian);
        }
        let none = || object.fault(format_args!("protocol.json gives no byte order at {version}"));
        let order = at(&self.resolver.byte_orders, version).ok_or_else(none)?;
        self.tally.versions = self.tally.versions.intersection(order.versions);
        Ok(order.value)
    }

    /// The layout of the struct that a field holds.
    fn structure(&mut self, place: JsonObject<'s>) -> Checked<&'s Layout<'s>> {
        let (version, depth) = (self.body.at, self.depth + self.enclosing.len());
        let body @ Body { name, .. } = self.resolver.structure(place, version)?;
        let (own, held) = (self.body.versions, body.versions);
        let cause =
            format_args!("{own} does not lie within one revision of `{name}`, which has {held}");
        place.require(!self.body.is_message || own.until <= held.until, cause)?;
        place.require(!self.structs.contains(&name), format_args!("`{name}` holds itself"))?;
        let mut known = self.resolver.built.get(name).into_iter().flatten();
        let (layout, tally) = match known.find(|(_, tally)| tally.versions.contains(version)) {
            Some(&built) => built,
            None => {
                let built = self.resolver.lower(body, &[self.structs, &[name]].concat(), depth)?;
                *self.resolver.built.entry(name).or_default().push_mut(built)
            }
        };
        self.tally.versions = self.tally.versions.intersection(tally.versions);
        self.tally.add(tally.fields, depth + tally.depth, *place).map(|()| layout)
    }

    fn array(&mut self, object: JsonObject<'s>) -> Checked<Shape<'s>> {
        let item = FieldDef::read(object.required("items")?, &mut Names::default())?;
        let (name, store) = (item.name, self.store);
        let cause = format_args!("the item takes the name of `{name}`, a field that encloses it");
        item.object.require(!self.enclosing.contains(&name), cause)?;
        self.scope.items.push(name);
        let item = self.shape(&item)?;
        self.scope.items.pop();
        Ok(match (object.get("count"), object.get("size")) {
            (Some(_), None) => store.list(self.amount(object, "count")?, item),
            (None, Some(_)) => {
                match (self.amount(object, "size")?, store.list(Amount::Remaining, item)) {
                    (Amount::Remaining, items) => items,
                    (size, items) => store.layer(Layer::Size(size), items),
                }
            }
            _ => return Err(object.fault("an array states either a `count` or a `size`")),
        })
    }

    /// The count or the size under a key of a field.
    fn amount(&mut self, field: JsonObject<'s>, key: &str) -> Checked<Amount<'s>> {
        let node = field.required(key)?;
        node.require(!node.is_word("terminated"), "only a string can be `terminated`")?;
        if node.is_word("remaining") {
            return Ok(Amount::Remaining);
        } else if !node.opens_with('"') && !node.opens_with('{') {
            return field::literal(node).map(Amount::Literal);
        }
        let Computed { field: name, operation } = field::computed(node)?;
        let (reference, number) = self.resolve(&name, *field)?;
        let cause = format_args!("`{name}` is {number}, but a count or a size is unsigned");
        field.require(!number.signed, cause)?;
        let less = if let Operation::SaturatingMinus(less) = operation { less.into() } else { 0 };
        field.require(
            less <= number.max(),
            format_args!("`minus` is more than `{name}` can hold"),
        )?;
        Ok(self.take(Input { reference, operation }))
    }

    fn optional(
        &mut self,
        shape: Shape<'s>,
        rule: Option<&Presence>,
        place: JsonNode<'s>,
    ) -> Checked<Shape<'s>> {
        let Some(Presence { when, equals, .. }) = rule else { return Ok(shape) };
        let Some(Computed { field: name, operation }) = when else {
            return Ok(self.store.option(Amount::Remaining, shape));
        };
        let ((reference, number), mut values) = (self.resolve(name, place)?, Vec::new());
        let most = MAX_CASES.max(equals.as_ref().map_or(0, Vec::len));
        for &result in equals.iter().flatten() {
            let known = values.len();
            values.extend(numbers_giving(result, *operation, number).take(MAX_CASES + 1));
            let never = format_args!("`{name}` is {number}, so it is never {result}");
            place.require(values.len() > known, never)?;
            let over = format_args!("a rule that over {MAX_CASES} values satisfy is not supported");
            place.require(values.len() <= most, over)?;
        }
        let operation = match (equals, *operation) {
            (Some(_), _) => Operation::Equals(self.store.slice(&values)),
            (None, Operation::CountOnes) => Operation::Value,
            (None, operation) => operation,
        };
        Ok(self.store.option(self.take(Input { reference, operation }), shape))
    }

    /// The number that the field at `place` knows by this name.
    fn resolve(&self, name: &str, place: JsonNode<'s>) -> Checked<(Reference<'s>, Int<'s>)> {
        let scopes = iter::once(&self.scope).chain(self.outer.iter().rev());
        scope::resolve(scopes, name, self.store).map_err(|cause| place.fault(cause))
    }

    fn take(&mut self, input: Input<'s>) -> Amount<'s> {
        self.inputs.push(input);
        Amount::Expr(self.inputs.len() - 1)
    }
}

fn has_field_without_rule(record: JsonObject<'_>) -> bool {
    let has_rules = record.list("fields", |field| Ok(field.object(&[])?.get("present").is_some()));
    has_rules.is_ok_and(|all| all.contains(&false))
}

/// The values of a number that an operation turns into this result, ascending.
fn numbers_giving(
    result: i128,
    operation: Operation<'_>,
    number: Int<'_>,
) -> impl Iterator<Item = i128> {
    let first = match operation {
        Operation::SaturatingMinus(less) if result > 0 => result.saturating_add(less.into()),
        Operation::CountOnes => (1 << result.clamp(0, 64)) - 1,
        _ => result,
    };
    let next = move |&value: &i128| match operation {
        // The next number with as many bits set.
        Operation::CountOnes if value > 0 => {
            let carried = value + (1 << value.trailing_zeros());
            Some(carried | (value ^ carried) >> (value.trailing_zeros() + 2))
        }
        _ => value.checked_add(1),
    };
    let gives_it = move |&value: &i128| number.holds(value) && operation.apply(value) == result;
    iter::successors(Some(first), next).take_while(gives_it)
}
