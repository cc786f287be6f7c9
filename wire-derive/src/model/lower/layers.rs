//! The forms around a field's innermost item: lists, sizes, bounds and presence.

use quote::quote;

use super::state::{Level, Lowering};
use crate::errors::{refuse, report};
use crate::model::form::{Amount, Form, Kind::*};
use crate::model::inputs::{Number, Operation, Reference, Role};
use crate::syntax::{
    self, AmountExpr, Attrs, ElementAttrs, ElementKind, FormAttrs, Integer, Value, Word, forbid,
    one_of,
};

impl Lowering<'_> {
    /// Works from the inside out, so that the inputs of `pass` come first.
    pub fn form(&mut self, attrs: &FormAttrs, words: &[Word], mut level: Level) -> Option<Form> {
        let is_boxed = std::mem::take(&mut self.is_boxed);
        level.order = level.order.with(one_of([attrs.be.as_ref(), attrs.le.as_ref()]));
        let mut form = self.measured(attrs, words, &level);
        if let Some(bytes) = &attrs.pad_to {
            form = self.natural(bytes).and_then(|bytes| Some(PaddedTo.around(form?).with(bytes)));
        }
        if attrs.enciphered.is_some() {
            form = form.map(|form| Enciphered.around(form));
        }
        form =
            form.map(|form| if is_boxed && form.holds_type() { Lazy.around(form) } else { form });
        one_of([attrs.when.as_deref(), attrs.unless.as_deref()]);
        if let (Some(Form { kind: Nested, .. }), Some(word)) = (&form, &attrs.be) {
            report(word, "byte order does not reach into another type: state it there");
        }
        if let Some(when) = &attrs.when {
            return self.optional(when, attrs, form, &level);
        }
        forbid([attrs.equals.as_deref()], "narrows a `when`: add one");
        forbid([attrs.default.as_deref()], "is the value where a `when` does not hold: add one");
        let Some(mark) = &attrs.unless else { return form };
        Some(Optional.by(Amount::Until(mark.get("-1")?.clone())).around(form?))
    }

    /// The element, with any list or size around it.
    fn measured(&mut self, attrs: &FormAttrs, words: &[Word], level: &Level) -> Option<Form> {
        let each = attrs.each.as_ref();
        let kind = attrs.element.kind.0.first().map(|(_, kind)| kind).filter(|_| each.is_none());
        // Text and bytes take the first of these that they have. What is left describes a list.
        let (mut size, mut count) = (attrs.size.as_ref(), attrs.count.as_ref());
        let (mut until, mut max) = (attrs.until.as_ref(), attrs.max.as_ref());
        match (kind, size) {
            (Some(ElementKind::Utf16(_)), None) if count.is_some() => count = None,
            (Some(ElementKind::Utf8(_) | ElementKind::Ascii(_) | ElementKind::Utf16(_)), _) => {
                until = size.take().and(until);
            }
            (Some(ElementKind::Bytes(_)), _) => size = None,
            _ => {}
        }
        let is_one_union = matches!(kind, Some(ElementKind::Select(_)))
            && !syntax::is_list(self.ty)
            && !level.in_list;
        let repeats =
            count.is_some() || until.is_some() || each.is_some() || size.is_some() && !is_one_union;
        let inside = Level { in_list: level.in_list || repeats, ..level.clone() };
        let mut item = match each {
            Some(each) => each.get("u8, count = u4").and_then(|own| {
                let inherited = words.iter().filter(|word| syntax::accepts::<ElementAttrs>(word));
                let attrs = Attrs::<FormAttrs>::nested(own, inherited.cloned());
                self.form(&attrs, &attrs.words, inside)
            }),
            None => self.element(attrs, &inside),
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
            (Some(_), _, Some(until)) => {
                refuse(until, "a list has a `count` or an `until`, not both")
            }
            (Some(count), ..) => Some(list(self.amount(count, Role::Count, level)?, item?)),
            (.., Some(until)) => Some(list(Amount::Until(until.get("0")?.clone()), item?)),
            (_, Some(word), _) => match (self.amount(word, Role::Size, level)?, item?) {
                (size, Form { kind: Select, amount: Some(Amount::Prefix(code, linear)), .. })
                    if is_one_union =>
                {
                    if attrs.when.is_some() || attrs.unless.is_some() {
                        return refuse(
                            word,
                            "a type, a length and a value that may be absent are a struct: declare one",
                        );
                    }
                    self.selector = Some(code);
                    let reference = Reference::Field(self.names.earlier.len());
                    let number = Number { reference, operation: Operation::Linear(linear) };
                    let on = self.add_input(number, word, Role::Selector, false);
                    Some(Enclosed.by(size).around(Select.by(on)))
                }
                (size, item) => Some(BySize.by(size).around(item)),
            },
            _ if each.is_some() => Some(Array.around(item?)),
            _ => item,
        };
        self.bounded(max, form)
    }

    fn bounded(&self, max: Option<&Value<Integer>>, form: Option<Form>) -> Option<Form> {
        let (Some(max), Some(inner)) = (max, &form) else { return form };
        match inner.length().or(inner.padded_size()) {
            Some(amount) if amount.is_literal() => {
                refuse(max, "this length is fixed: remove the `max`")
            }
            None if !matches!(inner.kind, TerminatedText | Blob | AlignedBlob) => refuse(
                max,
                "`max` bounds a `count`, a `size` or an `until`; for a number, write `range = ..=63`",
            ),
            _ => Some(Bounded.around(form?).with(self.natural(max)?)),
        }
    }

    fn optional(
        &mut self,
        when: &Value<AmountExpr>,
        attrs: &FormAttrs,
        inner: Option<Form>,
        level: &Level,
    ) -> Option<Form> {
        let equals = attrs.equals.as_ref();
        let values = equals.map_or(Some(&[][..]), |it| Some(&it.get("3` or `= [1, 2]")?.0))?;
        let (when, mut present) = (self.amount(when, Role::Presence, level)?, None);
        match (&when, values) {
            (_, []) => {}
            (&Amount::Input(index), _) if self.inputs[index].operation == Operation::Value => {
                let number = &mut self.inputs[index].number;
                number.operation = self.names.equals(&number.reference, values);
            }
            (Amount::Input(_), _) => {
                return refuse(equals, "`equals` takes a field as it is: compare this with `==`");
            }
            (Amount::Prefix(flag, _), [only])
                if only.value.is_none_or(|it| flag.width.holds(it)) =>
            {
                present = Some(only.converted(|it| quote!(#it as __form::u64)));
            }
            (Amount::Prefix(flag, _), [only]) => {
                return refuse(equals, format!("{only} does not fit {}", flag.width));
            }
            (Amount::Prefix(..), _) => {
                let fix = "declare it as a field, and name that";
                return refuse(
                    equals,
                    format!("a prefix cannot keep which of these it was: {fix}"),
                );
            }
            _ => return refuse(equals, "`remaining` has no value: remove `equals`"),
        }
        let Some(default) = &attrs.default else {
            return Some(Form {
                options: Vec::from_iter(present),
                ..Optional.by(when).around(inner?)
            });
        };
        let mut derived = self.names.earlier.iter().filter(|field| field.is_derived());
        if !matches!(when, Amount::Input(_))
            || derived.any(|field| self.inputs.iter().any(|input| input.names(field.index)))
        {
            return refuse(
                default,
                "the value could not say whether it was there: name a plain field in the `when`, or use an `Option`",
            );
        }
        Some(Defaulted.by(when).with(default.get("0")?.argument()).around(inner?))
    }
}
