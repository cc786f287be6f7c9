//! Reads a schema's fields into a layout, and checks the rules that hold between them.

use std::{cell::LazyCell, iter, mem};

use wire_core::Versions;
use wire_core::layout::{
    Amount, Encoding, Endian, Field, Input, Int, Layer, Layout, Leaf, Operation, Repeat, Shape,
    Store, Tail, Text, snake_case,
};

use super::document::{Checked, JsonNode, JsonObject};
use super::field::{self, Computed, FieldDef, Names, Presence, Type};
use super::model::DatedLayout;
use super::scope::{self, Scope};
use super::versions::{Body, Resolver, Tally};
use super::words::{CHARSETS, ENDIANS};

const CIPHER_BLOCK_BITS: usize = 64;
/// The most values that satisfy a rule on a computed number. A layout lists them all.
const MAX_CASES: usize = 1024;

/// The layouts that a body has over its range, oldest first.
pub(super) fn bodies<'s>(
    resolver: &mut Resolver<'_, 's>,
    mut body: Body<'s>,
) -> Checked<Vec<DatedLayout<'s>>> {
    let mut bodies = Vec::new();
    while body.at < body.versions.until {
        body.at = bodies.push_mut(first_body(resolver, body)?).versions.until;
    }
    Ok(bodies)
}

/// The layout that a body has at its version, and how long that lasts.
pub(super) fn first_body<'s>(
    resolver: &mut Resolver<'_, 's>,
    body: Body<'s>,
) -> Checked<DatedLayout<'s>> {
    let (layout, tally) = lower(resolver, body, &[], 0)?;
    Ok(DatedLayout { versions: Versions { from: body.at, ..tally.versions }, layout })
}

/// The same, inside some structs and fields.
fn lower<'s>(
    resolver: &mut Resolver<'_, 's>,
    body: Body<'s>,
    structs: &[&'s str],
    depth: usize,
) -> Checked<(&'s Layout<'s>, Tally)> {
    let (tally, store) = (Tally { versions: body.versions, fields: 0, depth }, body.place.store());
    let (scope, outer, enclosing, inputs) = Default::default();
    let mut this =
        Lowering { resolver, store, body, structs, depth, tally, scope, outer, enclosing, inputs };
    this.sequence(body.fields)?;
    let layout = this.scope.close(body.name, store).at(body.place.file(), body.place.line());
    Ok((store.keep(layout), Tally { depth: this.tally.depth - depth, ..this.tally }))
}

struct Lowering<'r, 'd, 's> {
    resolver: &'r mut Resolver<'d, 's>,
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

impl<'s> Lowering<'_, '_, 's> {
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
                self.push([def.name_of(&run)].into_iter(), Field { group, shape, ..run }, rule);
            }
        } else if def.ty == Type::Record && is_plain && has_field_without_rule(def.object) {
            self.scope.group.push(label);
            self.inside(def, 0, |this| this.sequence(def.object.required("fields")?))?;
            self.scope.group.pop();
        } else {
            let field = Field::new(label, place.line(), self.shape(def)?);
            let runs = def.runs.iter().filter(|_| def.ty == Type::Bits).map(|run| def.name_of(run));
            let group = self.store.slice(&self.scope.group);
            self.push(
                runs.chain([def.name.into()]),
                Field { group, ..field },
                def.presence.as_ref(),
            );
        }
        Ok(())
    }

    fn push(
        &mut self,
        names: impl Iterator<Item = String>,
        field: Field<'s>,
        rule: Option<&Presence>,
    ) {
        let inputs = self.store.slice(&mem::take(&mut self.inputs));
        self.scope.push(names, Field { inputs, unseen: rule.and_then(|it| it.unseen), ..field });
    }

    /// Reads what a field holds, after counting some fields against the limits.
    fn inside<T>(
        &mut self,
        def: &FieldDef<'s>,
        fields: usize,
        read: impl FnOnce(&mut Self) -> Checked<T>,
    ) -> Checked<T> {
        self.enclosing.push(def.name);
        self.tally.add(fields, self.depth + self.enclosing.len(), *def.object)?;
        read(self).inspect(|_| _ = self.enclosing.pop())
    }

    fn shape(&mut self, def: &FieldDef<'s>) -> Checked<Shape<'s>> {
        let mut shape = self.inside(def, 1 + def.runs.len(), |this| this.content(def))?;
        if def.enciphered {
            shape = self.enciphered(shape, *def.object)?;
        }
        self.optional(shape, def.presence.as_ref(), *def.object)
    }

    /// A size that varies goes outside the cipher, which then covers all that is inside it.
    fn enciphered(&self, shape: Shape<'s>, place: JsonNode<'s>) -> Checked<Shape<'s>> {
        let (extent, store) = (shape.extent(), self.store);
        let is_whole =
            extent.fixed_bits().is_none_or(|bits| bits > 0 && bits % CIPHER_BLOCK_BITS == 0);
        place.require(is_whole, "an enciphered field is whole 8-byte blocks")?;
        let (size, content) = match shape {
            _ if extent.fixed || extent.tail == Tail::Greedy => {
                return Ok(store.layer(Layer::Cipher, shape));
            }
            Shape::Leaf(&Leaf::Bytes(size), _) => {
                (size, store.leaf(Leaf::Bytes(Amount::Remaining)))
            }
            Shape::Leaf(&Leaf::Text(text), _) if text.length != Amount::Terminated(0) => {
                (text.length, store.leaf(Leaf::Text(Text { length: Amount::Remaining, ..text })))
            }
            Shape::Layer(&Layer::Size(size), &content) => (size, content),
            // Nothing else that a schema can say has a size.
            _ => {
                return Err(
                    place.fault("an enciphered field with no size in bytes is not supported")
                );
            }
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
                field::with_values(Int::fixed(bits, signed, self.endian(bits, object)?), object)?
                    .into()
            }
            Type::Float { bits } => {
                Shape::number(Encoding::Float, bits, self.endian(bits, object)?)
            }
            Type::Bytes => store.leaf(Leaf::Bytes(self.amount(object, "size")?)),
            Type::String => {
                let encoding = object.required("encoding")?.word(CHARSETS)?;
                let is_terminated = object.required("size")?.is_word("terminated");
                let length = if is_terminated {
                    Amount::Terminated(0)
                } else {
                    self.amount(object, "size")?
                };
                // Real clients leave junk after a text's zero, and it is often not in the encoding.
                store.leaf(Leaf::Text(Text { raw: true, ..Text::new(encoding, length) }))
            }
            Type::Array => self.array(object)?,
            Type::Struct => {
                let shape =
                    Shape::Record(self.structure(object.required("struct")?.text()?, *object)?);
                let Some(size) = object.get("size") else { return Ok(shape) };
                object.require(
                    !size.is_word("remaining"),
                    "a struct's size is a literal or an earlier field",
                )?;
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
        match object.optional("endian", |node| node.word(ENDIANS))? {
            _ if bits == 8 => Ok(Endian::Little),
            Some(endian) => Ok(endian),
            None => {
                let order = self.resolver.byte_order(self.body.at, *object)?;
                self.tally.versions = self.tally.versions.intersection(order.versions);
                Ok(order.value)
            }
        }
    }

    /// The layout of the struct that the field at `place` holds.
    fn structure(&mut self, name: &'s str, place: JsonNode<'s>) -> Checked<&'s Layout<'s>> {
        let (version, depth) = (self.body.at, self.depth + self.enclosing.len());
        let body = self.resolver.structure(name, version, place)?;
        let (own, held) = (self.body.versions, body.versions);
        let cause =
            format_args!("{own} does not lie within one revision of `{name}`, which has {held}");
        place.require(!self.body.is_message || own.until <= held.until, cause)?;
        let mut known = self.resolver.built.get(name).into_iter().flatten();
        let (layout, tally) = match known.find(|(_, tally)| tally.versions.contains(version)) {
            Some(&built) => built,
            None => {
                place.require(
                    !self.structs.contains(&name),
                    format_args!("`{name}` holds itself"),
                )?;
                let built = lower(self.resolver, body, &[self.structs, &[name]].concat(), depth)?;
                *self.resolver.built.entry(name).or_default().push_mut(built)
            }
        };
        self.tally.versions = self.tally.versions.intersection(tally.versions);
        self.tally.add(tally.fields, depth + tally.depth, place).map(|()| layout)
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
        self.input(&name, *field, |number| {
            let cause = format_args!("`{name}` is {number}, but a count or a size is unsigned");
            field.require(!number.signed, cause)?;
            let is_over =
                matches!(operation, Operation::SaturatingMinus(less) if number.max() < less.into());
            field.require(!is_over, format_args!("`minus` is more than `{name}` can hold"))?;
            Ok(operation)
        })
    }

    fn optional(
        &mut self,
        shape: Shape<'s>,
        rule: Option<&Presence>,
        place: JsonNode<'s>,
    ) -> Checked<Shape<'s>> {
        let (Some(Presence { when, equals, .. }), store) = (rule, self.store) else {
            return Ok(shape);
        };
        let Some(Computed { field: name, operation }) = when else {
            return Ok(store.option(Amount::Remaining, shape));
        };
        let on = self.input(name, place, |number| {
            let Some(results) = equals else {
                return Ok(if *operation == Operation::CountOnes {
                    Operation::Value
                } else {
                    *operation
                });
            };
            let mut values = Vec::new();
            for &result in results {
                let known = values.len();
                values.extend(numbers_giving(result, *operation, number).take(MAX_CASES + 1));
                let never = format_args!("`{name}` is {number}, so it is never {result}");
                place.require(values.len() > known, never)?;
                let limit =
                    format_args!("a rule that over {MAX_CASES} values satisfy is not supported");
                place.require(values.len() <= MAX_CASES.max(results.len()), limit)?;
            }
            Ok(Operation::Equals(store.slice(&values)))
        })?;
        Ok(store.option(on, shape))
    }

    /// Has the field at `place` take the number with this name, after an operation that depends on its type.
    fn input(
        &mut self,
        name: &str,
        place: JsonNode<'s>,
        operation: impl FnOnce(Int<'s>) -> Checked<Operation<'s>>,
    ) -> Checked<Amount<'s>> {
        let scopes = iter::once(&self.scope).chain(self.outer.iter().rev());
        let (reference, number) =
            scope::resolve(scopes, name, self.store).map_err(|it| place.fault(it))?;
        self.inputs.push(Input { reference, operation: operation(number)? });
        Ok(Amount::Expr(self.inputs.len() - 1))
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
