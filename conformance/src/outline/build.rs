//! Takes the outline of a layout.

use std::collections::HashMap;

use wire_core::layout::{
    Accepts, Amount, Blob, Field, Layout, List, NamedValue, Number, Operation, Optional, Presence,
    Reference, Selector, Shape, TextForm, Union, Unseen, Word, camel_case, unnamed_arm,
};

use super::{Content, Guard, ListForm, Measure, NumberId, Outline, Part, Quantity, Site, Values};

impl<'a> Outline<'a> {
    pub fn of(layout: &Layout<'a>) -> Self {
        let (mut builder, mut parts) = (Builder::default(), Vec::new());
        builder.fields(layout, &Setting::new(layout), &mut parts);
        Self { parts, arm_names: builder.arm_names }
    }
}

#[derive(Default)]
struct Builder<'a> {
    next_id: NumberId,
    arm_names: HashMap<NumberId, Vec<NamedValue<'a>>>,
}

/// The numbers in a shape that others can name, by field. The shape itself has the empty name.
type Members<'a> = Vec<(&'a str, Quantity<'a>)>;

/// What the fields around a shape say of it.
#[derive(Clone)]
struct Setting<'a> {
    path: Vec<String>,
    /// The path of a record here, which is shorter under `flatten`.
    record_path: Vec<String>,
    /// The path of a union's fields here, which count as its holder's own.
    holder_path: Vec<String>,
    guards: Vec<Guard<'a>>,
    inputs: Vec<Option<Quantity<'a>>>,
    word: Option<Word>,
    enciphered: bool,
    unseen: Option<Unseen>,
    site: Site<'a>,
}

impl<'a> Setting<'a> {
    fn new(layout: &Layout<'a>) -> Self {
        Self::fresh(Site { file: layout.file, line: layout.line }, Vec::new())
    }

    fn fresh(site: Site<'a>, inputs: Vec<Option<Quantity<'a>>>) -> Self {
        let (path, record_path, holder_path, guards, word, enciphered, unseen) = Default::default();
        Self { path, record_path, holder_path, guards, inputs, word, enciphered, unseen, site }
    }

    /// The setting inside a list or an enclosure that stands here.
    fn inside(&self) -> Self {
        Self::fresh(self.site, self.inputs.clone())
    }

    fn part(&self, content: Content<'a>) -> Part<'a> {
        let Self { enciphered, unseen, site, .. } = *self;
        let (path, guards) = (self.path.clone(), self.guards.clone());
        Part { path, anonymous: false, guards, content, enciphered, unseen, site }
    }

    fn guarded(&self, guard: Guard<'a>) -> Self {
        let mut setting = self.clone();
        setting.guards.push(guard);
        setting
    }

    fn input(&self, index: usize) -> Option<Quantity<'a>> {
        self.inputs.get(index)?.clone()
    }

    /// The setting of a field, where this is that of its layout.
    fn of_field(&self, layout: &Layout<'a>, field: &Field<'a>, earlier: &[Members<'a>]) -> Self {
        let labels = field.group.iter().map(|label| camel_case(label));
        let holder_path: Vec<_> = self.record_path.iter().cloned().chain(labels).collect();
        let name = if layout.is_selecting_enum() { "case".into() } else { field.wire_name() };
        let path = [&holder_path[..], &[name]].concat();
        let member = |index: usize, name| {
            let (_, quantity) = earlier.get(index)?.iter().find(|(member, _)| *member == name)?;
            Some(quantity.clone())
        };
        let inputs = field.inputs.iter().map(|input| {
            let mut quantity = match input.reference {
                Reference::Field(index) => member(index, "")?,
                Reference::Given(index) => self.input(index)?,
                Reference::Peer { list, field } => Quantity { peer: true, ..member(list, field)? },
            };
            quantity.steps.extend(match input.operation {
                Operation::Value => None,
                // The two differ only below zero, where a schema promises that no sender goes.
                Operation::SaturatingMinus(less) => Some(Operation::Minus(less)),
                operation => Some(operation),
            });
            Some(quantity)
        });
        Self {
            record_path: if field.flatten { holder_path.clone() } else { path.clone() },
            path,
            holder_path,
            guards: self.guards.clone(),
            inputs: inputs.collect(),
            word: field.word,
            enciphered: false,
            unseen: field.unseen.or(self.unseen),
            site: Site {
                file: if layout.file.is_empty() { self.site.file } else { layout.file },
                line: field.line,
            },
        }
    }
}

impl<'a> Builder<'a> {
    fn fields(
        &mut self,
        layout: &Layout<'a>,
        setting: &Setting<'a>,
        out: &mut Vec<Part<'a>>,
    ) -> Members<'a> {
        let mut earlier = Vec::new();
        for field in layout.fields() {
            let setting = setting.of_field(layout, field, &earlier);
            earlier.push(self.shape(field.shape, &setting, out));
        }
        let own = |(field, members): (&Field<'a>, Members<'a>)| {
            let (_, quantity) = members.into_iter().find(|(name, _)| name.is_empty())?;
            Some((field.name, quantity))
        };
        layout.fields().iter().zip(earlier).filter_map(own).collect()
    }

    fn shape(
        &mut self,
        shape: Shape<'a>,
        setting: &Setting<'a>,
        out: &mut Vec<Part<'a>>,
    ) -> Members<'a> {
        let content = match shape {
            Shape::Number(number) => return vec![("", self.number(number, setting, out))],
            Shape::Padding(bits) => Content::Padding(bits),
            Shape::Bytes(size) => Content::Bytes(self.measure(size, setting, out)),
            Shape::Blob(blob) => self.blob(blob, setting, out),
            Shape::Text(text) => match text.form {
                TextForm::Sized(charset, size) => {
                    Content::Text(charset, self.measure(size, setting, out))
                }
                TextForm::Terminated(charset) => Content::Text(charset, Measure::Terminated),
                TextForm::Wide | TextForm::WideTerminated => Content::Foreign("wide text"),
                TextForm::Narrow => Content::Foreign("narrow text"),
            },
            Shape::List(list) => {
                let form = if list.bit_array { ListForm::Bits } else { ListForm::Counted };
                return self.list(list, form, list.count, setting, out);
            }
            Shape::Struct(layout) => return self.record(layout, None, setting, out),
            Shape::Sized(sized) => match sized.shape {
                Shape::Struct(layout) => {
                    return self.record(layout, Some(sized.size), setting, out);
                }
                Shape::List(list @ List { count: Amount::Remaining, bit_array: false, .. }) => {
                    return self.list(list, ListForm::Sized, sized.size, setting, out);
                }
                _ => Content::Foreign("a size around what is neither a struct nor an array"),
            },
            Shape::Union(union) => {
                self.union(union, setting, out);
                return Vec::new();
            }
            Shape::Optional(optional) => return self.optional(optional, setting, out),
            Shape::Enciphered(shape) => {
                return self.shape(*shape, &Setting { enciphered: true, ..setting.clone() }, out);
            }
        };
        out.push(setting.part(content));
        Vec::new()
    }

    fn number(
        &mut self,
        number: Number<'a>,
        setting: &Setting<'a>,
        out: &mut Vec<Part<'a>>,
    ) -> Quantity<'a> {
        let id = self.next_id;
        self.next_id += 1;
        let word = setting.word.filter(|word| word.bytes > 1);
        out.push(setting.part(Content::Number { id, number, word }));
        Quantity {
            source: id,
            peer: false,
            steps: Vec::new(),
            name: setting.path.join("."),
            number,
        }
    }

    /// Adds the unnamed number that stands just before a value.
    fn prefix(
        &mut self,
        number: Number<'a>,
        setting: &Setting<'a>,
        out: &mut Vec<Part<'a>>,
    ) -> Quantity<'a> {
        let quantity = self.number(number, setting, out);
        if let Some(part) = out.last_mut() {
            part.anonymous = true;
        }
        Quantity { name: "its prefix".into(), ..quantity }
    }

    fn measure(
        &mut self,
        amount: Amount,
        setting: &Setting<'a>,
        out: &mut Vec<Part<'a>>,
    ) -> Measure<'a> {
        match amount {
            Amount::Literal(literal) => Measure::Literal(literal),
            Amount::Prefix(prefix) => Measure::Of(self.prefix(prefix.number(), setting, out)),
            Amount::Input(index) => setting.input(index).map_or(Measure::Unknown, Measure::Of),
            Amount::Remaining => Measure::Remaining,
        }
    }

    /// A schema's fields are all on byte boundaries, so an aligned blob skips nothing.
    fn blob(&mut self, blob: Blob, setting: &Setting<'a>, out: &mut Vec<Part<'a>>) -> Content<'a> {
        let mut length = self.prefix(blob.length.number(), setting, out);
        let own_bytes = blob.length.bits.div_ceil(8).into();
        length.steps.extend(blob.counts_itself.then_some(Operation::Minus(own_bytes)));
        Content::Bytes(Measure::Of(length))
    }

    fn list(
        &mut self,
        list: &List<'a>,
        form: ListForm,
        amount: Amount,
        setting: &Setting<'a>,
        out: &mut Vec<Part<'a>>,
    ) -> Members<'a> {
        let measure = self.measure(amount, setting, out);
        let mut item = Vec::new();
        let mut members = self.shape(list.item, &setting.inside(), &mut item);
        // To a schema, an item with a prefix is a record, whose fields have names that ours lack.
        if item.len() > 1 {
            item.iter_mut().for_each(|part| part.anonymous |= part.path.is_empty());
        }
        out.push(setting.part(Content::List { form, measure, item }));
        for (_, quantity) in &mut members {
            let dot = if quantity.name.is_empty() { "" } else { "." };
            quantity.name = format!("{}[]{dot}{}", setting.path.join("."), quantity.name);
        }
        members
    }

    fn record(
        &mut self,
        layout: &Layout<'a>,
        size: Option<Amount>,
        setting: &Setting<'a>,
        out: &mut Vec<Part<'a>>,
    ) -> Members<'a> {
        let may_stop = setting.guards.iter().any(|guard| matches!(guard, Guard::Remaining));
        if size.is_some() || setting.enciphered || may_stop {
            let size = size.map(|size| self.measure(size, setting, out));
            let mut parts = Vec::new();
            let members = self.fields(layout, &setting.inside(), &mut parts);
            out.push(setting.part(Content::Enclosure { size, parts }));
            return members;
        }
        match layout.fields() {
            // An enum that carries its own selector is the union that it would be without one.
            [field] if layout.is_selecting_enum() => self.shape(field.shape, setting, out),
            _ => self.fields(layout, setting, out),
        }
    }

    fn union(&mut self, union: &Union<'a>, setting: &Setting<'a>, out: &mut Vec<Part<'a>>) {
        let selector = match union.selector {
            Selector::Prefix(prefix) => Some(self.prefix(prefix.number(), setting, out)),
            Selector::Input(index) => setting.input(index),
        };
        let Some(selector) = selector else {
            return out.push(setting.part(Content::Foreign("a union with no selector")));
        };
        let names = union.arms.iter().filter_map(|arm| match arm.cases {
            &[value] if arm.layout.name != unnamed_arm(value) => {
                Some(NamedValue { name: arm.layout.name, value })
            }
            _ => None,
        });
        self.arm_names.insert(selector.source, names.collect());

        let rest = Values::except(union.arms.iter().flat_map(|arm| arm.cases).copied());
        let setting = Setting { record_path: setting.holder_path.clone(), ..setting.clone() };
        let under = |values| setting.guarded(Guard::Test(selector.clone(), values));
        for arm in union.arms {
            let is_default = arm.cases.is_empty();
            let values = if is_default { rest.clone() } else { Values::only(arm.cases.to_vec()) };
            self.fields(arm.layout, &under(values), out);
        }
        if union.arms.iter().all(|arm| !arm.cases.is_empty()) {
            out.push(under(rest).part(Content::Refusal));
        }
    }

    fn optional(
        &mut self,
        optional: &Optional<'a>,
        setting: &Setting<'a>,
        out: &mut Vec<Part<'a>>,
    ) -> Members<'a> {
        let guard = match optional.presence {
            Presence::Remaining => Guard::Remaining,
            Presence::Prefix { flag, present } => {
                let accepts = if present <= 1 { Accepts::Only(&[0, 1]) } else { Accepts::Any };
                let always_seen = Setting { unseen: None, ..setting.clone() };
                let flag = self.prefix(Number { accepts, ..flag.number() }, &always_seen, out);
                Guard::Test(flag, Values::only([present.into()]))
            }
            Presence::Input(index) => {
                let Some(mut quantity) = setting.input(index) else {
                    out.push(setting.part(Content::Foreign("a rule that names no number")));
                    return Vec::new();
                };
                let values = match quantity.steps.pop_if(|it| matches!(it, Operation::Equals(_))) {
                    Some(Operation::Equals(values)) => Values::only(values.to_vec()),
                    _ => Values::except([0]),
                };
                Guard::Test(quantity, values)
            }
        };
        self.shape(optional.shape, &setting.guarded(guard), out)
    }
}
