//! The forms around a field's innermost item: lists, sizes, bounds and presence.

use proc_macro2::TokenStream;
use quote::quote;

use super::state::Lowering;
use crate::errors::{refuse, report};
use crate::model::form::{Amount, Form, Kind::*};
use crate::model::inputs::{Number, Operation, Reference, Role};
use crate::model::names::Names;
use crate::syntax::{self, Attrs, ElementAttrs, ElementKind, Integer, Value, Word, forbid, one_of};

impl Lowering<'_> {
    pub fn form(&self) -> Option<Form> {
        let order =
            &self.names.order.with(one_of([self.attrs.be.as_ref(), self.attrs.le.as_ref()]));
        Lowering { names: Names { order, ..self.names }, ..*self }.layered()
    }

    /// The form that the words in a word's parentheses state.
    pub fn nested(&self, words: &TokenStream, inherited: Vec<Word>) -> Option<Form> {
        let attrs = &Attrs::<syntax::FormAttrs>::nested(words, inherited);
        Lowering { attrs, words: &attrs.words, is_boxed: false, ..*self }.form()
    }

    /// Works from the inside out, so that the inputs of `pass` come first.
    fn layered(&self) -> Option<Form> {
        let (attrs, mut form) = (self.attrs, self.measured());
        if let Some(bytes) = &attrs.pad_to {
            form = self.natural(bytes).and_then(|bytes| Some(PaddedTo.around(form?).with(bytes)));
        }
        form = form.map(|it| if attrs.enciphered.is_some() { Enciphered.around(it) } else { it });
        form = form.map(|it| if self.is_boxed && it.holds_type() { Lazy.around(it) } else { it });
        one_of([attrs.when.as_deref(), attrs.unless.as_deref()]);
        if let (Some(Form { kind: Nested, .. }), Some(word)) = (&form, &attrs.be) {
            report(word, "byte order does not reach into another type: state it there");
        }
        if attrs.when.is_some() {
            return Some(self.presence()?.around(form?));
        }
        forbid([attrs.equals.as_deref()], "narrows a `when`: add one");
        forbid([attrs.default.as_deref()], "is the value where a `when` does not hold: add one");
        let Some(mark) = &attrs.unless else { return form };
        Some(Optional.by(Amount::Until(mark.get("-1")?.clone())).around(form?))
    }

    /// The element, with any list or size around it.
    fn measured(&self) -> Option<Form> {
        let (attrs, each) = (self.attrs, self.attrs.each.as_ref());
        let kind = attrs.element.kind.0.first().map(|(_, kind)| kind).filter(|_| each.is_none());
        // Text and bytes take the first of these that they have. What is left describes a list.
        let (mut size, mut count) = (attrs.size.as_ref(), attrs.count.as_ref());
        let (mut until, mut max) = (attrs.until.as_ref(), attrs.max.as_ref());
        match (kind, size) {
            (Some(ElementKind::Utf16(_)), None) if count.is_some() => count = None,
            (Some(ElementKind::Utf8(_) | ElementKind::Ascii(_) | ElementKind::Utf16(_)), _) => {
                until = size.take().and(until)
            }
            (Some(ElementKind::Bytes(_)), _) => size = None,
            _ => {}
        }
        let is_one_union = matches!(kind, Some(ElementKind::Select(_)))
            && !syntax::is_list(self.ty)
            && !self.names.in_list;
        let repeats =
            count.is_some() || until.is_some() || each.is_some() || size.is_some() && !is_one_union;
        let mut inside = *self;
        inside.names.in_list |= repeats;
        let inherited = self.words.iter().filter(|word| syntax::accepts::<ElementAttrs>(word));
        let mut item = match each.map(|each| each.get("u8, count = u4")) {
            Some(own) => own.and_then(|own| inside.nested(own, inherited.cloned().collect())),
            None => inside.element(),
        };
        if size.is_none() && (attrs.size.is_some() || !repeats) {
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
            (Some(count), ..) => Some(list(self.amount(count, Role::Count)?, item?)),
            (.., Some(until)) => Some(list(Amount::Until(until.get("0")?.clone()), item?)),
            (_, Some(word), _) => {
                self.sized(word, self.amount(word, Role::Size)?, item?, is_one_union)
            }
            _ if each.is_some() => Some(Array.around(item?)),
            _ => item,
        };
        self.bounded(max, form)
    }

    /// One union with a prefix is a type, a length and a value, in that order.
    fn sized(&self, word: &Word, size: Amount, item: Form, is_one_union: bool) -> Option<Form> {
        let (true, Select, Some(Amount::Prefix(code, linear))) =
            (is_one_union, item.kind, item.amount.clone())
        else {
            return Some(BySize.by(size).around(item));
        };
        if self.attrs.when.is_some() || self.attrs.unless.is_some() {
            let rule = "a type, a length and a value that may be absent are a struct";
            return refuse(word, format!("{rule}: declare one"));
        }
        self.found.borrow_mut().selector = Some(code);
        let reference = Reference::Field(self.names.earlier.len());
        let number = Number { reference, operation: Operation::Linear(linear) };
        Some(Enclosed.by(size).around(Select.by(self.add_input(number, word, Role::Selector))))
    }

    fn bounded(&self, max: Option<&Value<Integer>>, form: Option<Form>) -> Option<Form> {
        let (Some(max), Some(inner)) = (max, &form) else { return form };
        let mistake = match inner.length().or(inner.padded_size()) {
            Some(amount) if amount.is_literal() => "this length is fixed: remove the `max`",
            None if !matches!(inner.kind, TerminatedText | Blob | AlignedBlob) => {
                "`max` bounds a `count`, a `size` or an `until`; for a number, write `range = ..=63`"
            }
            _ => return Some(Bounded.around(form?).with(self.natural(max)?)),
        };
        refuse(max, mistake)
    }

    /// The form for a `when`, with nothing in it yet.
    fn presence(&self) -> Option<Form> {
        let equals = self.attrs.equals.as_ref();
        let values = equals.map_or(Some(&[][..]), |it| Some(&it.get("3` or `= [1, 2]")?.0))?;
        let mut form = Optional.by(self.amount(self.attrs.when.as_ref()?, Role::Presence)?);
        let inputs = &mut self.found.borrow_mut().inputs;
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
        let Some(default) = &self.attrs.default else { return Some(form) };
        let mut derived = self.names.earlier.iter().filter(|field| field.is_derived());
        let is_lost = derived.any(|field| inputs.iter().any(|input| input.names(field.index)));
        if is_lost || !matches!(form.amount, Some(Amount::Input(_))) {
            let fix = "name a plain field in the `when`, or use an `Option`";
            return refuse(default, format!("the value could not say whether it was there: {fix}"));
        }
        Some(Form { kind: Defaulted, ..form }.with(default.get("0")?.argument()))
    }
}
