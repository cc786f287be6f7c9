//! The words for the forms around a field's innermost item: lists, sizes, bounds and presence.

use darling::FromMeta;
use proc_macro2::TokenStream;
use quote::quote;

use super::element::{ElementAttrs, Lengths};
use super::state::Lowering;
use crate::errors::{refuse, report};
use crate::model::form::{Amount, Form, FormKind::*};
use crate::model::inputs::{Number, Operation, Purpose, Reference};
use crate::model::names::FieldScope;
use crate::syntax::{
    self, AmountExpr, Arguments, Attrs, Integer, Keyed, Several, Word, forbid, one_of,
};

/// In an `each(…)`, or on a field: how a value goes on the wire.
#[derive(FromMeta)]
pub struct FormAttrs {
    pub be: Option<Word>,
    pub le: Option<Word>,
    pub count: Option<Keyed<AmountExpr>>,
    size: Option<Keyed<AmountExpr>>,
    until: Option<Keyed<Integer>>,
    max: Option<Keyed<Integer>>,
    pad_to: Option<Keyed<Integer>>,
    bit_array: Option<Word>,
    when: Option<Keyed<AmountExpr>>,
    equals: Option<Keyed<Several<Integer>>>,
    unless: Option<Keyed<Integer>>,
    default: Option<Keyed<Integer>>,
    each: Option<Arguments<TokenStream>>,
    pub enciphered: Option<Word>,
    #[darling(flatten)]
    element: ElementAttrs,
}

impl Lowering<'_> {
    /// `words` are those of `attrs`, as they were written.
    pub fn form(&self, attrs: &mut FormAttrs, words: &[Word]) -> Option<Form> {
        let order = &self.names.order.with(one_of([attrs.be.as_ref(), attrs.le.as_ref()]));
        let own = Lowering { names: FieldScope { order, ..self.names }, ..*self };
        // It works from the inside out, so that the inputs of `pass` come first.
        let form = own.measured(attrs, words);
        own.layered(attrs, form)
    }

    /// The form that the words in a word's parentheses state.
    pub fn nested(&self, words: &TokenStream, inherited: Vec<Word>) -> Option<Form> {
        let Attrs { mut typed, words, .. } = Attrs::nested(words, inherited);
        Lowering { is_boxed: false, ..*self }.form(&mut typed, &words)
    }

    /// The form, with any padding, cipher and presence around it.
    fn layered(&self, attrs: &FormAttrs, mut form: Option<Form>) -> Option<Form> {
        if let Some(bytes) = &attrs.pad_to {
            let padded = |bytes| Some(Layer.around(form?).named("PaddedTo").with(bytes));
            form = self.natural(bytes).and_then(padded);
        }
        form = form.map(|it| if attrs.enciphered.is_some() { Enciphered.around(it) } else { it });
        form = form.map(|it| if self.is_boxed && it.holds_type() { Lazy.around(it) } else { it });
        one_of([attrs.when.as_deref(), attrs.unless.as_deref()]);
        if let (Some(Form { kind: Nested, .. }), Some(word)) = (&form, &attrs.be) {
            report(word, "byte order does not reach into another type: state it there");
        }
        if attrs.when.is_some() {
            return Some(self.presence(attrs)?.around(form?));
        }
        forbid([attrs.equals.as_deref()], "narrows a `when`: add one");
        forbid([attrs.default.as_deref()], "is the value where a `when` does not hold: add one");
        let Some(mark) = &attrs.unless else { return form };
        Some(Optional.by(Amount::Until(mark.get("-1")?.clone())).around(form?))
    }

    /// The element, with any list or size around it.
    fn measured(&self, attrs: &mut FormAttrs, words: &[Word]) -> Option<Form> {
        let (each, mut max) = (attrs.each.as_ref(), attrs.max.as_ref());
        let (size, count, until) =
            (attrs.size.as_ref(), attrs.count.as_ref(), attrs.until.as_ref());
        let mut lengths = Lengths { size, count, until };
        let own =
            each.map_or_else(|| attrs.element.take_length(&mut lengths), |_| Lengths::default());
        let Lengths { size, count, until } = lengths;
        let is_one_union =
            attrs.element.is_union() && !syntax::is_list(self.ty) && !self.names.in_list;
        let repeats =
            count.is_some() || until.is_some() || each.is_some() || size.is_some() && !is_one_union;
        let mut inside = *self;
        inside.names.in_list |= repeats;
        let inherited = words.iter().filter(|word| syntax::accepts::<ElementAttrs>(word));
        let mut item = match each.map(|each| each.get("u8, count = u4")) {
            Some(own) => own.and_then(|own| inside.nested(own, inherited.cloned().collect())),
            None => inside.element(&mut attrs.element, own),
        };
        if own.size.is_some() || !repeats && size.is_none() {
            if let (Some(max), Some(_)) = (max, count) {
                let fix = "put the `size` in an `each(…)`";
                return refuse(max, format!("this could bound the `count` or the `size`: {fix}"));
            }
            item = self.bounded(max.take(), item);
        }
        forbid(attrs.bit_array.as_ref().filter(|_| count.is_none()), "needs a `count`");
        let list = |count, item| List.by(count).around(item).with(attrs.bit_array.is_some());
        let form = match (count, size, until) {
            (Some(_), Some(size), _) | (_, Some(size), Some(_)) => {
                let other = if count.is_some() { "a `count`" } else { "an `until`" };
                let fix = "for the size of each item, write `each(size = …)`";
                refuse(size, format!("a list has {other} or a `size`, not both; {fix}"))
            }
            (Some(_), _, Some(end)) => refuse(end, "a list has a `count` or an `until`, not both"),
            (Some(count), ..) => Some(list(self.amount(count, Purpose::Count)?, item?)),
            (.., Some(until)) => Some(list(Amount::Until(until.get("0")?.clone()), item?)),
            (_, Some(word), _) => match (self.amount(word, Purpose::Size)?, item?) {
                (size, item) if !repeats => self.sized_union(attrs, size, item),
                (size, item) => Some(BySize.by(size).around(item)),
            },
            _ if each.is_some() => Some(Array.around(item?)),
            _ => item,
        };
        self.bounded(max, form)
    }

    /// One union with a prefix is a type, a length and a value, in that order.
    fn sized_union(&self, attrs: &FormAttrs, size: Amount, item: Form) -> Option<Form> {
        let (Select, Some(Amount::Prefix(code, linear)), Some(word)) =
            (item.kind, item.amount.clone(), &attrs.size)
        else {
            return Some(BySize.by(size).around(item));
        };
        if attrs.when.is_some() || attrs.unless.is_some() {
            let rule = "a type, a length and a value that may be absent are a struct";
            return refuse(word, format!("{rule}: declare one"));
        }
        self.collected.borrow_mut().selector = Some(code);
        let reference = Reference::Field(self.names.earlier.len());
        let number = Number { reference, operation: Operation::Linear(linear) };
        Some(Enclosed.by(size).around(Select.by(self.add_input(number, word, Purpose::Selector))))
    }

    fn bounded(&self, max: Option<&Keyed<Integer>>, form: Option<Form>) -> Option<Form> {
        let (Some(max), Some(inner)) = (max, &form) else { return form };
        let mistake = match inner.length().or(inner.padded_size()) {
            Some(amount) if amount.is_literal() => "this length is fixed: remove the `max`",
            None => {
                "`max` bounds a `count`, a `size` or an `until`; for a number, write `range = ..=63`"
            }
            _ => return Some(Bounded.around(form?).with(self.natural(max)?)),
        };
        refuse(max, mistake)
    }

    /// The form for a `when`, with nothing in it yet.
    fn presence(&self, attrs: &FormAttrs) -> Option<Form> {
        let equals = attrs.equals.as_ref();
        let values = equals.map_or(Some(&[][..]), |it| Some(&it.get("3` or `= [1, 2]")?.0))?;
        let mut form = Optional.by(self.amount(attrs.when.as_ref()?, Purpose::Presence)?);
        let inputs = &mut self.collected.borrow_mut().inputs;
        match (form.when()?, values) {
            (_, []) => {}
            (&Amount::Input(index), _) if inputs[index].operation == Operation::Value => {
                inputs[index].number.operation =
                    self.names.equals(&inputs[index].reference, values);
            }
            (Amount::Input(_), _) => {
                refuse(equals, "`equals` takes a field as it is: compare this with `==`")?
            }
            (Amount::Prefix(flag, _), [only])
                if only.value.is_some_and(|it| !flag.width.holds(it)) =>
            {
                refuse(equals, format!("{only} does not fit {}", flag.width))?
            }
            (Amount::Prefix(..), [only]) => {
                form = form.with(only.converted(|it| quote!(#it as __form::u64)))
            }
            (Amount::Prefix(..), _) => {
                let fix = "declare it as a field, and name that";
                refuse(equals, format!("a prefix cannot keep which of these it was: {fix}"))?
            }
            _ => refuse(equals, "`remaining` has no value: remove `equals`")?,
        }
        let Some(default) = &attrs.default else { return Some(form) };
        let mut derived = self.names.earlier.iter().filter(|field| field.is_derived());
        let is_lost = derived.any(|field| inputs.iter().any(|input| input.names(field.index)));
        if is_lost || !matches!(form.amount, Some(Amount::Input(_))) {
            let fix = "name a plain field in the `when`, or use an `Option`";
            return refuse(default, format!("the value could not say whether it was there: {fix}"));
        }
        Some(Form { kind: Defaulted, ..form }.with(default.get("0")?.argument()))
    }
}
