//! Reads a schema's fields into a layout, and checks the rules that hold between them.

use std::{cell::LazyCell, collections::HashSet};

use wire_core::Versions;
use wire_core::layout::{
    Amount, Code, Encoding, Endian, Field, Input, Int, Layer, Layout, Leaf, Operation, Repeat,
    Shape, Store, Tail, Text, snake_case,
};

use super::{
    document::{JsonNode, JsonObject},
    error::{Checked, JsonPlace},
    field::{self, Computed, Heading, Presence},
    model::DatedLayout,
    scope::NameScope,
    versions::{Fields, Resolver},
    words::{CHARSETS, ENDIANS},
};

const CIPHER_BLOCK_BITS: usize = 64;
/// The most values that satisfy a rule on a computed number. A layout lists them all.
const MAX_CASES: usize = 1024;

/// The layouts that these fields have over their range, oldest first. A message's range is the
/// `holder` of [`Resolver::first_body`].
pub(super) fn bodies<'s>(
    resolver: &mut Resolver<'_, 's>,
    name: &'s str,
    fields: &Fields<'s>,
    holder: Option<Versions>,
) -> Checked<Vec<DatedLayout<'s>>> {
    let (mut bodies, mut versions) = (Vec::new(), fields.versions);
    while versions.from < versions.until {
        let body = resolver.first_body(versions, holder, |it| layout(it, name, fields))?;
        versions.from = body.versions.until;
        bodies.push(body);
    }
    Ok(bodies)
}

/// The layout of one body, header or struct, at the resolver's version.
pub(super) fn layout<'s>(
    resolver: &mut Resolver<'_, 's>,
    name: &'s str,
    fields: &Fields<'s>,
) -> Checked<&'s Layout<'s>> {
    let store = resolver.store;
    let mut lowering =
        Lowering { resolver, store, scope: NameScope::default(), enclosing: Vec::new() };
    lowering.sequence(&fields.value)?;
    let layout = lowering.scope.leave().close(name, store).layout;
    Ok(store.keep(layout.at(fields.place.file, fields.place.line)))
}

struct Lowering<'r, 'd, 's> {
    resolver: &'r mut Resolver<'d, 's>,
    store: &'s Store,
    scope: NameScope<'s>,
    /// The names of the fields around the one being read.
    enclosing: Vec<String>,
}

impl<'s> Lowering<'_, '_, 's> {
    fn sequence(&mut self, list: &JsonNode<'s>) -> Checked<()> {
        let words = LazyCell::new(|| field::words_named_in(&list.parse("").unwrap_or_default()));
        let (mut names, mut greedy) = (HashSet::new(), None);
        let added = list.objects(|object| {
            let heading = Heading::read(object, self.store)?;
            field::unique(&mut names, &heading.name, &object.place)?;
            if let Some(name) = &greedy {
                let cause =
                    format_args!("nothing can follow `{name}`, which takes all that is remaining");
                return Err(object.place.fault(cause));
            }
            // A declaration can name a run of an optional word only if each run has a rule.
            let rules = heading.presence_of_runs().filter(|_| words.contains(&heading.name));
            let first = self.scope.current.fields.len();
            self.field(&heading, rules, object)?;
            let tail = Layout::new("", &self.scope.current.fields[first..]).extent().tail;
            greedy = (tail == Tail::Greedy).then_some(heading.name);
            Ok(())
        });
        added.map(drop)
    }

    /// Adds a field. A bit word or a record is spread into its holder as a group where others may
    /// need to reach into it, or it to reach out.
    fn field(
        &mut self,
        heading: &Heading<'s>,
        rules_of_runs: Option<Vec<Presence>>,
        object: &mut JsonObject<'s>,
    ) -> Checked<()> {
        let is_plain = heading.presence.is_none() && !heading.enciphered;
        let label = self.store.text(&snake_case(&heading.name));
        let is_record = heading.type_name == "record";
        if !heading.runs.is_empty() && (is_plain || rules_of_runs.is_some()) {
            self.spread_word(heading, label, &rules_of_runs.unwrap_or_default(), &object.place)?;
            object.refuse_rest("a field of type bits")
        } else if is_record && is_plain && has_field_without_rule(object) {
            self.scope.current.group.push(label);
            self.inside(heading, object, |this, object| {
                this.sequence(&object.required("fields")?)
            })?;
            self.scope.current.group.pop();
            Ok(())
        } else {
            let mut inputs = Vec::new();
            let shape = self.shape(heading, object, &mut inputs)?;
            let lowered = Field {
                inputs: self.store.slice(&inputs),
                group: self.store.slice(&self.scope.current.group),
                unseen: heading.presence.as_ref().and_then(|rule| rule.unseen),
                ..Field::new(label, object.place.line, shape)
            };
            let runs = heading.runs.iter().map(|run| heading.name_of(run));
            self.scope.current.push(runs.chain([heading.name.clone()]), lowered);
            Ok(())
        }
    }

    /// Reads the keys of a field's type, and refuses any others.
    fn inside<T>(
        &mut self,
        heading: &Heading<'s>,
        object: &mut JsonObject<'s>,
        read: impl FnOnce(&mut Self, &mut JsonObject<'s>) -> Checked<T>,
    ) -> Checked<T> {
        self.resolver.descend(&object.place)?;
        self.enclosing.push(heading.name.clone());
        let read = read(self, object)?;
        self.enclosing.pop();
        self.resolver.ascend();
        object.refuse_rest(&format!("a field of type {}", heading.type_name)).map(|()| read)
    }

    /// Adds a word's runs as a group, each with its rule if there are any.
    fn spread_word(
        &mut self,
        word: &Heading<'s>,
        label: &'s str,
        rules: &[Presence],
        place: &JsonPlace<'s>,
    ) -> Checked<()> {
        self.resolver.count(word.runs.len(), place)?;
        let group = self.store.slice(&[&self.scope.current.group[..], &[label]].concat());
        for (index, mut field) in word.runs.iter().copied().enumerate() {
            if let Some(rule) = rules.get(index) {
                let mut inputs = Vec::new();
                field.shape = self.optional(field.shape, rule, place, &mut inputs)?;
                (field.inputs, field.unseen) = (self.store.slice(&inputs), rule.unseen);
            }
            self.scope.current.push([word.name_of(&field)], Field { group, ..field });
        }
        Ok(())
    }

    /// Inner parts take their inputs first, so those that a nested layout is given come first.
    fn shape(
        &mut self,
        heading: &Heading<'s>,
        object: &mut JsonObject<'s>,
        inputs: &mut Vec<Input<'s>>,
    ) -> Checked<Shape<'s>> {
        self.resolver.count(1, &object.place)?;
        let mut shape =
            self.inside(heading, object, |this, it| this.content(heading, it, inputs))?;
        if heading.enciphered {
            shape = self.enciphered(shape, &object.place)?;
        }
        match &heading.presence {
            Some(rule) => self.optional(shape, rule, &object.place, inputs),
            None => Ok(shape),
        }
    }

    /// A size that varies goes outside the cipher, which then covers all that is inside it.
    fn enciphered(&self, shape: Shape<'s>, place: &JsonPlace<'s>) -> Checked<Shape<'s>> {
        let (extent, cipher) = (shape.extent(), |it| self.store.layer(Layer::Cipher, it));
        if let Some(bits) = extent.fixed_bits() {
            let cause = format_args!("an enciphered field is whole 8-byte blocks");
            place.require(bits > 0 && bits % CIPHER_BLOCK_BITS == 0, cause)?;
        }
        if extent.fixed || extent.tail == Tail::Greedy {
            return Ok(cipher(shape));
        }
        let (size, content) = match shape {
            Shape::Leaf(&Leaf::Bytes(size), _) => {
                (size, self.store.leaf(Leaf::Bytes(Amount::Remaining)))
            }
            Shape::Leaf(&Leaf::Text(text), _) if text.length != Amount::Terminated(0) => {
                let rest = Text { length: Amount::Remaining, ..text };
                (text.length, self.store.leaf(Leaf::Text(rest)))
            }
            Shape::Layer(&Layer::Size(size), &content) => (size, content),
            Shape::Int(_)
            | Shape::Bounded(..)
            | Shape::Named(..)
            | Shape::Lazy(_)
            | Shape::Again(_)
            | Shape::Leaf(..)
            | Shape::Record(_)
            | Shape::Repeat(..)
            | Shape::Choice(..)
            | Shape::Layer(..) => {
                let cause = "an enciphered field with no size in bytes is not supported";
                return Err(place.fault(cause));
            }
        };
        Ok(self.store.layer(Layer::Size(size), cipher(content)))
    }

    fn content(
        &mut self,
        heading: &Heading<'s>,
        object: &mut JsonObject<'s>,
        inputs: &mut Vec<Input<'s>>,
    ) -> Checked<Shape<'s>> {
        let (place, store) = (&object.place.clone(), self.store);
        let name = store.text(&heading.name);
        let record =
            |inner: Layout<'s>| Shape::Record(store.keep(inner.at(place.file, place.line)));
        let word = |this: &mut Self, runs: &[Field<'s>]| {
            this.resolver
                .count(runs.len(), place)
                .map(|()| record(Layout::new(name, store.slice(runs))))
        };
        Ok(match &*heading.type_name {
            "bytes" => {
                store.leaf(Leaf::Bytes(self.amount(&object.required("size")?, place, inputs)?))
            }
            "string" => {
                let encoding = object.required("encoding")?.word(CHARSETS)?;
                let length = match object.required("size")? {
                    size if size.is_word("terminated") => Amount::Terminated(0),
                    size => self.amount(&size, place, inputs)?,
                };
                // Real clients leave junk after a text's zero, and it is often not in the encoding.
                store.leaf(Leaf::Text(Text { raw: true, ..Text::new(encoding, length) }))
            }
            "array" => self.array(object, inputs)?,
            "struct" => {
                let (name, size) = (object.required("struct")?.text()?, object.take("size"));
                let shape = Shape::Record(self.resolver.structure(&name, place, layout)?);
                match size.map(|size| self.amount(&size, place, inputs)).transpose()? {
                    Some(Amount::Remaining) => {
                        return Err(place.fault("a struct's size is a literal or an earlier field"));
                    }
                    Some(size) => store.layer(Layer::Size(size), shape),
                    None => shape,
                }
            }
            "bits" => word(self, &heading.runs)?,
            "bitArray" => {
                let count = self.amount(&object.required("count")?, place, inputs)?;
                let item = word(self, &field::runs(object, store)?)?;
                Shape::Repeat(store.keep(Repeat { count, bit_array: true }), store.keep(item))
            }
            "record" => {
                self.scope.enter();
                self.sequence(&object.required("fields")?)?;
                let closed = self.scope.leave().close(name, store);
                for target in closed.needs {
                    let reference = self.scope.reach(target);
                    inputs.push(Input { reference, operation: Operation::Value });
                }
                record(closed.layout)
            }
            type_name => self.number(type_name, object)?,
        })
    }

    fn number(&mut self, type_name: &str, object: &mut JsonObject<'s>) -> Checked<Shape<'s>> {
        let unknown = || object.place.fault(format_args!("unknown type `{type_name}`"));
        let int = field::number_type(type_name).ok_or_else(unknown)?;
        let (bits, is_float) = (int.bits(), type_name.starts_with('f'));
        let endian = match object.optional("endian", |node| node.word(ENDIANS))? {
            _ if bits == 8 => Endian::Little,
            Some(endian) => endian,
            None => self.resolver.byte_order(&object.place)?,
        };
        if is_float {
            return Ok(Shape::number(Encoding::Float, bits, endian));
        }
        let int = Int { code: Code::Fixed { bits, endian }, ..int };
        field::with_values(int, object, self.store).map(Shape::Int)
    }

    fn array(
        &mut self,
        object: &mut JsonObject<'s>,
        inputs: &mut Vec<Input<'s>>,
    ) -> Checked<Shape<'s>> {
        let (count, size, store) = (object.take("count"), object.take("size"), self.store);
        let item = object.required("items")?.object(|item| {
            let heading = Heading::read(item, store)?;
            item.place.require(
                !self.enclosing.contains(&heading.name),
                format_args!(
                    "the item takes the name of `{}`, a field that encloses it",
                    heading.name
                ),
            )?;
            self.scope.current.items.push(heading.name.clone());
            self.shape(&heading, item, inputs).inspect(|_| _ = self.scope.current.items.pop())
        })?;
        let mut amount = |node| self.amount(node, &object.place, inputs);
        match (&count, &size) {
            (Some(count), None) => Ok(store.list(amount(count)?, item)),
            (None, Some(size)) => Ok(match (amount(size)?, store.list(Amount::Remaining, item)) {
                (Amount::Remaining, items) => items,
                (size, items) => store.layer(Layer::Size(size), items),
            }),
            _ => Err(object.place.fault("an array states either a `count` or a `size`")),
        }
    }

    /// A count or a size of the field at `place`.
    fn amount(
        &mut self,
        node: &JsonNode<'s>,
        place: &JsonPlace<'s>,
        inputs: &mut Vec<Input<'s>>,
    ) -> Checked<Amount<'s>> {
        if node.is_word("remaining") {
            return Ok(Amount::Remaining);
        } else if node.is_word("terminated") {
            return Err(node.place.fault("only a string can be `terminated`"));
        } else if !node.is_text() && !node.is_object() {
            return field::literal(node).map(Amount::Literal);
        }
        let Computed { field: name, operation } = field::computed(node)?;
        let target = self.scope.resolve(&name, self.store).map_err(|cause| place.fault(cause))?;
        let number = target.number;
        place.require(
            !number.signed,
            format_args!("`{name}` is {number}, but a count or a size is unsigned"),
        )?;
        place.require(
            !matches!(operation, Operation::SaturatingMinus(less) if number.max() < less.into()),
            format_args!("`minus` is more than `{name}` can hold"),
        )?;
        inputs.push(Input { reference: self.scope.reach(target), operation });
        Ok(Amount::Expr(inputs.len() - 1))
    }

    fn optional(
        &mut self,
        shape: Shape<'s>,
        rule: &Presence,
        place: &JsonPlace<'s>,
        inputs: &mut Vec<Input<'s>>,
    ) -> Checked<Shape<'s>> {
        let optional = |on| self.store.option(on, shape);
        let Some(named) = &rule.when else { return Ok(optional(Amount::Remaining)) };
        let target =
            self.scope.resolve(&named.field, self.store).map_err(|cause| place.fault(cause))?;
        let (name, number) = (&named.field, target.number);
        let operation = match (named.operation, &rule.equals) {
            (Operation::CountOnes, None) => Operation::Value,
            (operation, None) => operation,
            (operation, Some(results)) => {
                let mut values = Vec::new();
                for &result in results {
                    let known = values.len();
                    values.extend(numbers_giving(result, operation, number).take(MAX_CASES + 1));
                    let never = format_args!("`{name}` is {number}, so it is never {result}");
                    place.require(values.len() > known, never)?;
                    let limit = format_args!(
                        "a rule that over {MAX_CASES} values satisfy is not supported"
                    );
                    place.require(values.len() <= MAX_CASES.max(results.len()), limit)?;
                }
                Operation::Equals(self.store.slice(&values))
            }
        };
        inputs.push(Input { reference: self.scope.reach(target), operation });
        Ok(optional(Amount::Expr(inputs.len() - 1)))
    }
}

fn has_field_without_rule(record: &JsonObject<'_>) -> bool {
    let lacks_rule = |field: JsonNode<'_>| Ok(field.members()?.take("present").is_none());
    let mut lists = record.rest().filter(|(key, _)| *key == "fields");
    lists.any(|(_, list)| list.each(lacks_rule).is_ok_and(|all| all.contains(&true)))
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
    std::iter::successors(Some(first), next).take_while(gives_it)
}
