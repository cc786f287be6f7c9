//! Reads a schema's fields into a layout, and checks the rules that hold between them.

use std::{cell::LazyCell, iter, mem};

use wire_core::Versions;
use wire_core::layout::{
    Amount, Encoding, Endian, Field, FieldPath, Int, Layer, Layout, Leaf, Operation, Repeat, Shape,
    Store, Tail, Text, snake_case,
};

use super::dated::{Dated, at};
use super::document::{Checked, JsonNode, JsonObject};
use super::field::{self, Computed, FieldDef, Presence, SchemaType, UniqueNames};
use super::names;
use super::reader::{BodyDef, SchemaReader, Totals};
use super::words::{CHARSETS, ENDIANS};
use crate::builder::LayoutBuilder;

const CIPHER_BLOCK_BITS: usize = 64;
/// The most values that satisfy a rule on a computed number. A layout lists them all.
const MAX_CASES: usize = 1024;
/// How deep fields may nest, through records, arrays and structs.
const MAX_DEPTH: usize = 32;
/// The most fields and runs in one layout, with every struct that it holds written out.
const MAX_FIELDS: usize = 10_000;

impl<'s> SchemaReader<'s> {
    /// The layouts that a body has over its range, oldest first.
    pub fn layouts(&mut self, mut body: BodyDef<'s>) -> Checked<Vec<Dated<&'s Layout<'s>>>> {
        let mut layouts = Vec::new();
        while body.at < body.versions.until {
            let (value, Totals { versions, .. }) = self.lower(body)?;
            layouts.push(Dated { versions: Versions { from: body.at, ..versions }, value });
            body.at = versions.until;
        }
        Ok(layouts)
    }

    /// The layout that a body has at its version.
    pub fn lower(&mut self, body: BodyDef<'s>) -> Checked<(&'s Layout<'s>, Totals)> {
        let mut this = BodyLowering {
            store: self.store,
            builder: LayoutBuilder::new(self.store),
            reader: self,
            body,
            totals: Totals { versions: body.versions, fields: 0, depth: 0 },
            enclosing: Vec::new(),
            group: Vec::new(),
            items: Vec::new(),
        };
        Ok((this.record(body.name, body.fields, body.place)?, this.totals))
    }
}

struct BodyLowering<'r, 's> {
    reader: &'r mut SchemaReader<'s>,
    store: &'s Store,
    builder: LayoutBuilder<'s, Field<'s>>,
    body: BodyDef<'s>,
    totals: Totals,
    /// The names of the fields around the one being read.
    enclosing: Vec<&'s str>,
    /// The labels of those that are groups of the innermost record.
    group: Vec<&'s str>,
    /// The names of those that are items.
    items: Vec<&'s str>,
}

impl<'s> BodyLowering<'_, 's> {
    fn record(
        &mut self,
        name: &'s str,
        list: JsonNode<'s>,
        place: JsonNode<'s>,
    ) -> Checked<&'s Layout<'s>> {
        let group = mem::take(&mut self.group);
        self.builder.open_record();
        self.sequence(list)?;
        let mut fields = self.builder.close_record();
        self.group = group;
        names::make_distinct(&mut fields, self.store);
        Ok(self.layout(name, &fields, place))
    }

    fn layout(&self, name: &'s str, fields: &[Field<'s>], place: JsonNode<'s>) -> &'s Layout<'s> {
        self.store.keep(Layout::new(name, self.store.slice(fields)).at(place.file(), place.line()))
    }

    fn sequence(&mut self, list: JsonNode<'s>) -> Checked<()> {
        let words = LazyCell::new(|| field::words_named_in(&list.parse("").unwrap_or_default()));
        let (mut names, mut greedy) = (UniqueNames::default(), None);
        let added = list.each(|node| {
            let def = FieldDef::read(node, &mut names)?;
            if let Some(name) = greedy {
                let cause =
                    format_args!("nothing can follow `{name}`, which takes all that is remaining");
                return Err(def.object.fault(cause));
            }
            let first = self.builder.fields.len();
            // A declaration can name a run of an optional word only if each run has a rule.
            self.field(&def, def.presence_of_runs().filter(|_| words.contains(def.name)))?;
            let tail = Layout::new("", &self.builder.fields[first..]).extent().tail;
            greedy = (tail == Tail::Greedy).then_some(def.name);
            Ok(())
        });
        added.map(drop)
    }

    /// Adds a field. A bit word or a record that is always there becomes a group of its holder's fields,
    /// as a declaration must have it if later fields name its numbers, or it names earlier ones.
    fn field(&mut self, def: &FieldDef<'s>, rules_of_runs: Option<Vec<Presence>>) -> Checked<()> {
        let (label, place) = (self.store.text(&snake_case(def.name)), *def.object);
        let is_plain = def.presence.is_none() && !def.enciphered;
        if def.ty == SchemaType::Bits && (is_plain || rules_of_runs.is_some()) {
            self.count(def.runs.len(), 0, place)?;
            self.group.push(label);
            for (index, &run) in def.runs.iter().enumerate() {
                let rule = rules_of_runs.as_ref().map(|rules| &rules[index]);
                let shape = self.optional(run.shape, rule, place)?;
                self.push([def.name_of(&run)], Field { shape, ..run }, rule);
            }
            self.group.pop();
        } else if def.ty == SchemaType::Record && is_plain && has_field_without_rule(def.object) {
            self.enter(def, 0)?;
            self.group.push(label);
            self.builder.open_group();
            self.sequence(def.object.required("fields")?)?;
            self.builder.close_group();
            self.group.pop();
            self.enclosing.pop();
        } else {
            let field = Field::new(label, place.line(), self.shape(def)?);
            let runs =
                def.runs.iter().filter(|_| def.ty == SchemaType::Bits).map(|run| def.name_of(run));
            self.push(runs.chain([def.name.into()]), field, def.presence.as_ref());
        }
        Ok(())
    }

    fn push(
        &mut self,
        names: impl IntoIterator<Item = String>,
        field: Field<'s>,
        rule: Option<&Presence>,
    ) {
        names.into_iter().for_each(|name| self.builder.name_next(name, field));
        let (group, unseen) = (self.store.slice(&self.group), rule.and_then(|it| it.unseen));
        self.builder.push(Field { group, unseen, ..field });
    }

    /// Goes inside a field, which counts as some fields against the limits.
    fn enter(&mut self, def: &FieldDef<'s>, fields: usize) -> Checked<()> {
        self.enclosing.push(def.name);
        self.count(fields, 0, *def.object)
    }

    /// Counts fields that nest this deep below the current one. The limits keep structs of structs from
    /// multiplying.
    fn count(&mut self, fields: usize, depth: usize, place: JsonNode<'_>) -> Checked<()> {
        self.totals.fields += fields;
        self.totals.depth = self.totals.depth.max(self.enclosing.len() + depth);
        let cause = format_args!("fields nest more than {MAX_DEPTH} deep");
        place.require(self.body.depth + self.totals.depth <= MAX_DEPTH, cause)?;
        let cause =
            format_args!("with its structs written out, the layout has over {MAX_FIELDS} fields");
        place.require(self.totals.fields <= MAX_FIELDS, cause)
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
        Ok(match def.ty {
            SchemaType::Integer { bits, signed } => {
                let int = Int::fixed(bits, signed, self.endian(bits, object)?);
                field::with_values(int, object)?.into()
            }
            SchemaType::Float(bits) => {
                Shape::number(Encoding::Float, bits, self.endian(bits, object)?)
            }
            SchemaType::Bytes => store.leaf(Leaf::Bytes(self.amount(object, "size")?)),
            SchemaType::String => {
                let encoding = object.required("encoding")?.word(CHARSETS)?;
                let length = match object.required("size")?.is_word("terminated") {
                    true => Amount::Terminated(0),
                    false => self.amount(object, "size")?,
                };
                // Real clients leave junk after a text's zero, and it is often not in the encoding.
                store.leaf(Leaf::Text(Text { raw: true, ..Text::new(encoding, length) }))
            }
            SchemaType::Array => self.array(object)?,
            SchemaType::Struct => {
                let shape = Shape::Record(self.structure(object)?);
                let Some(size) = object.get("size") else { return Ok(shape) };
                let cause = "a struct's size is a literal or an earlier field";
                object.require(!size.is_word("remaining"), cause)?;
                store.layer(Layer::Size(self.amount(object, "size")?), shape)
            }
            SchemaType::Bits => self.layout(def.name, &def.runs, *object).into(),
            SchemaType::BitArray => {
                let repeat = Repeat { count: self.amount(object, "count")?, bit_array: true };
                let item = self.layout(def.name, &def.runs, *object).into();
                Shape::Repeat(store.keep(repeat), store.keep(item))
            }
            SchemaType::Record => {
                self.record(def.name, object.required("fields")?, *object)?.into()
            }
        })
    }

    fn endian(&mut self, bits: u32, object: JsonObject<'s>) -> Checked<Endian> {
        let (stated, version) = (object.optional("endian", |it| it.word(ENDIANS))?, self.body.at);
        if let Some(endian) = if bits == 8 { Some(Endian::Little) } else { stated } {
            return Ok(endian);
        }
        let none = || object.fault(format_args!("protocol.json gives no byte order at {version}"));
        let order = at(&self.reader.byte_orders, version).ok_or_else(none)?;
        self.totals.versions = self.totals.versions.intersection(order.versions);
        Ok(order.value)
    }

    /// The layout of the struct that a field holds.
    fn structure(&mut self, place: JsonObject<'s>) -> Checked<&'s Layout<'s>> {
        let (name, version) = (place.text("struct")?, self.body.at);
        let undefined = || place.fault(format_args!("types/ defines no struct `{name}`"));
        let lacking = || place.fault(format_args!("`{name}` has no revision at {version}"));
        let file = self.reader.structs.get(name).ok_or_else(undefined)?;
        let body = BodyDef::of_revision(name, at(file.revisions, version).ok_or_else(lacking)?)?;
        let (own, held) = (self.body.versions, body.versions);
        let cause =
            format_args!("{own} does not lie within one revision of `{name}`, which has {held}");
        place.require(!self.body.is_message || own.until <= held.until, cause)?;
        place.require(!self.body.holders.contains(&name), format_args!("`{name}` holds itself"))?;
        let mut known = self.reader.lowered.get(name).into_iter().flatten();
        let (layout, totals) = match known.find(|(_, totals)| totals.versions.contains(version)) {
            Some(&known) => known,
            None => {
                let holders = self.store.slice(&[self.body.holders, &[name]].concat());
                let depth = self.body.depth + self.enclosing.len();
                let new = self.reader.lower(BodyDef { at: version, holders, depth, ..body })?;
                *self.reader.lowered.entry(name).or_default().push_mut(new)
            }
        };
        self.totals.versions = self.totals.versions.intersection(totals.versions);
        self.count(totals.fields, totals.depth, *place).map(|()| layout)
    }

    fn array(&mut self, object: JsonObject<'s>) -> Checked<Shape<'s>> {
        let item = FieldDef::read(object.required("items")?, &mut UniqueNames::default())?;
        let (name, store) = (item.name, self.store);
        let cause = format_args!("the item takes the name of `{name}`, a field that encloses it");
        item.object.require(!self.enclosing.contains(&name), cause)?;
        self.items.push(name);
        let item = self.shape(&item)?;
        self.items.pop();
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
        let (path, number) = self.number(&name, *field)?;
        let cause = format_args!("`{name}` is {number}, but a count or a size is unsigned");
        field.require(!number.signed, cause)?;
        let less = if let Operation::SaturatingMinus(less) = operation { less.into() } else { 0 };
        let cause = format_args!("`minus` is more than `{name}` can hold");
        field.require(less <= number.max(), cause)?;
        Ok(self.builder.amount(path, operation))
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
        let ((path, number), mut values) = (self.number(name, place)?, Vec::new());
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
        Ok(self.store.option(self.builder.amount(path, operation), shape))
    }

    /// The number that the field at `place` knows by this name.
    fn number(&self, name: &str, place: JsonNode<'s>) -> Checked<(FieldPath<'s>, Int<'s>)> {
        names::find_number(&self.builder, &self.items, name, self.store)
            .map_err(|it| place.fault(it))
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
