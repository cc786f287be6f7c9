//! Turns a schema's fields into a layout, and checks the rules that hold between fields.

use wire_core::Versions;
use wire_core::layout::{
    Amount, Code, Encoding, Endian, Field, Input, Int, Layer, Layout, Leaf, Operation, Repeat,
    Shape, Store, Tail, Text, snake_case,
};

use super::{
    error::{Checked, Place},
    field::{FieldDef, Kind, Measure, Rule, Run},
    model::Body,
    scope::{Scope, named_field},
    versions::{Fields, Resolver},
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
) -> Checked<Vec<Body<'s>>> {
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
    let mut lowering = Lowering { resolver, store, scope: Scope::default() };
    lowering.sequence(&fields.value)?;
    let layout = lowering.scope.leave().close(name, store).layout;
    Ok(store.keep(layout.at(fields.place.file, fields.place.line)))
}

struct Lowering<'r, 'd, 's> {
    resolver: &'r mut Resolver<'d, 's>,
    store: &'s Store,
    scope: Scope<'s>,
}

impl<'s> Lowering<'_, '_, 's> {
    fn sequence(&mut self, fields: &[FieldDef<'s>]) -> Checked<()> {
        for (index, field) in fields.iter().enumerate() {
            let (first, later) = (self.scope.current.fields.len(), &fields[index + 1..]);
            self.field(field, later)?;
            let tail = Layout::new("", &self.scope.current.fields[first..]).extent().tail;
            if let (Tail::Greedy, Some(next)) = (tail, later.first()) {
                let name = &field.name;
                return Err(next.place.fault(format_args!(
                    "nothing can follow `{name}`, which takes all that is remaining"
                )));
            }
        }
        Ok(())
    }

    /// Adds a field. A bit word or a record is spread into its holder as a group where others may
    /// need to reach into it, or it to reach out.
    fn field(&mut self, field: &FieldDef<'s>, later: &[FieldDef<'s>]) -> Checked<()> {
        let plain = field.rule.is_none() && !field.enciphered;
        let runs = if let Kind::Bits(runs) = &field.kind { &runs[..] } else { &[] };
        match &field.kind {
            Kind::Bits(_) if plain => self.spread_word(field, runs, &[]),
            // A declaration can name a run of an optional word only if each run has a rule.
            Kind::Bits(_)
                if later.iter().any(|it| it.names_run_of(&field.name))
                    && let Some(rules) = field.rules_of_runs(runs) =>
            {
                self.spread_word(field, runs, &rules)
            }
            Kind::Record(fields) if plain && fields.iter().any(|it| it.rule.is_none()) => {
                self.scope.current.group.push(self.store.text(&snake_case(&field.name)));
                self.resolver.descend(&field.place)?;
                self.sequence(fields)?;
                self.resolver.ascend();
                self.scope.current.group.pop();
                Ok(())
            }
            _ => {
                let mut inputs = Vec::new();
                let shape = self.shape(field, &mut inputs)?;
                let lowered = Field {
                    inputs: self.store.slice(&inputs),
                    group: self.store.slice(&self.scope.current.group),
                    unseen: field.rule.as_ref().and_then(|rule| rule.unseen),
                    ..named_field(&field.name, field.place.line, shape, self.store)
                };
                let runs = runs.iter().map(|run| format!("{}.{}", field.name, run.name));
                self.scope.current.push(runs.chain([field.name.clone()]), lowered);
                Ok(())
            }
        }
    }

    /// Adds a word's runs as a group, each with its rule if there are any.
    fn spread_word(
        &mut self,
        word: &FieldDef<'s>,
        runs: &[Run<'s>],
        rules: &[Rule],
    ) -> Checked<()> {
        let label = self.store.text(&snake_case(&word.name));
        let group = self.store.slice(&[&self.scope.current.group[..], &[label]].concat());
        for (index, mut field) in self.runs(runs, &word.place)?.into_iter().enumerate() {
            if let Some(rule) = rules.get(index) {
                let mut inputs = Vec::new();
                field.shape = self.optional(field.shape, rule, &word.place, &mut inputs)?;
                (field.inputs, field.unseen) = (self.store.slice(&inputs), rule.unseen);
            }
            let name = format!("{}.{}", word.name, runs[index].name);
            self.scope.current.push([name], Field { group, ..field });
        }
        Ok(())
    }

    fn runs(&mut self, runs: &[Run<'s>], place: &Place<'s>) -> Checked<Vec<Field<'s>>> {
        self.resolver.count(runs.len(), place)?;
        let field = |run: &Run<'s>| Field {
            word: run.word,
            ..named_field(&run.name, run.line, Shape::Int(run.number), self.store)
        };
        Ok(runs.iter().map(field).collect())
    }

    /// Inner parts take their inputs first, so those that a nested layout is given come first.
    fn shape(&mut self, field: &FieldDef<'s>, inputs: &mut Vec<Input<'s>>) -> Checked<Shape<'s>> {
        self.resolver.count(1, &field.place)?;
        self.resolver.descend(&field.place)?;
        let mut shape = self.content(field, inputs)?;
        self.resolver.ascend();
        if field.enciphered {
            shape = self.enciphered(shape, &field.place)?;
        }
        match &field.rule {
            Some(rule) => self.optional(shape, rule, &field.place, inputs),
            None => Ok(shape),
        }
    }

    /// A size that varies goes outside the cipher, which then covers all that is inside it.
    fn enciphered(&self, shape: Shape<'s>, place: &Place<'s>) -> Checked<Shape<'s>> {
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
            Shape::Leaf(&Leaf::Text(text), _) if text.length != Amount::Terminated => {
                let rest = Text { length: Amount::Remaining, ..text };
                (text.length, self.store.leaf(Leaf::Text(rest)))
            }
            Shape::Layer(&Layer::Size(size), &content) => (size, content),
            Shape::Int(_)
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

    fn content(&mut self, field: &FieldDef<'s>, inputs: &mut Vec<Input<'s>>) -> Checked<Shape<'s>> {
        let (place, store) = (&field.place, self.store);
        // Real clients leave junk after a text's zero, and it is often not in the encoding.
        let text = |encoding, length| {
            store.leaf(Leaf::Text(Text { raw: true, ..Text::new(encoding, length) }))
        };
        let list = |count, item, bit_array| {
            Shape::Repeat(store.keep(Repeat { count, bit_array }), store.keep(item))
        };
        let sized = |size, shape| store.layer(Layer::Size(size), shape);
        let record =
            |inner: Layout<'s>| Shape::Record(store.keep(inner.at(place.file, place.line)));
        let word = |runs: Vec<_>| record(Layout::new(store.text(&field.name), store.slice(&runs)));
        Ok(match &field.kind {
            Kind::Number { number, is_float, endian } => {
                let endian = match endian {
                    _ if number.bits() == 8 => Endian::Little,
                    Some(endian) => *endian,
                    None => self.resolver.byte_order(place)?,
                };
                match is_float {
                    true => Shape::number(Encoding::Float, number.bits(), endian),
                    false => Shape::Int(Int {
                        code: Code::Fixed { bits: number.bits(), endian },
                        ..*number
                    }),
                }
            }
            Kind::Bytes(size) => store.leaf(Leaf::Bytes(self.amount(size, place, inputs)?)),
            Kind::Text { charset, size } => text(*charset, self.amount(size, place, inputs)?),
            Kind::TerminatedText(charset) => text(*charset, Amount::Terminated),
            Kind::CountedArray { count, item } => {
                let item = self.item(item, inputs)?;
                list(self.amount(count, place, inputs)?, item, false)
            }
            Kind::SizedArray { size, item } => {
                let items = list(Amount::Remaining, self.item(item, inputs)?, false);
                sized(self.amount(size, place, inputs)?, items)
            }
            Kind::Struct { name, size } => {
                let shape = Shape::Record(self.resolver.structure(name, place, layout)?);
                match size {
                    Some(size) => sized(self.amount(size, place, inputs)?, shape),
                    None => shape,
                }
            }
            Kind::Bits(runs) => word(self.runs(runs, place)?),
            Kind::BitArray { count, runs } => {
                let item = word(self.runs(runs, place)?);
                list(self.amount(count, place, inputs)?, item, true)
            }
            Kind::Record(fields) => {
                self.scope.enter();
                self.sequence(fields)?;
                let closed = self.scope.leave().close(store.text(&field.name), store);
                for target in closed.needs {
                    let reference = self.scope.reach(target);
                    inputs.push(Input { reference, operation: Operation::Value });
                }
                record(closed.layout)
            }
        })
    }

    fn item(&mut self, item: &FieldDef<'s>, inputs: &mut Vec<Input<'s>>) -> Checked<Shape<'s>> {
        self.scope.current.items.push(item.name.clone());
        let shape = self.shape(item, inputs)?;
        self.scope.current.items.pop();
        Ok(shape)
    }

    fn amount(
        &mut self,
        measure: &Measure,
        place: &Place<'s>,
        inputs: &mut Vec<Input<'s>>,
    ) -> Checked<Amount<'s>> {
        let named = match measure {
            Measure::Literal(amount) => return Ok(Amount::Literal(*amount)),
            Measure::Remaining => return Ok(Amount::Remaining),
            Measure::Field(named) => named,
        };
        let target =
            self.scope.resolve(&named.field, self.store).map_err(|cause| place.fault(cause))?;
        let (name, number) = (&named.field, target.number);
        place.require(
            !number.signed,
            format_args!("`{name}` is {number}, but a count or a size is unsigned"),
        )?;
        place.require(
            !matches!(named.operation, Operation::SaturatingMinus(less) if number.max() < less.into()),
            format_args!("`minus` is more than `{name}` can hold"),
        )?;
        inputs.push(Input { reference: self.scope.reach(target), operation: named.operation });
        Ok(Amount::Expr(inputs.len() - 1))
    }

    fn optional(
        &mut self,
        shape: Shape<'s>,
        rule: &Rule,
        place: &Place<'s>,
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
