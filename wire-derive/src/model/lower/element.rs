//! Turns the words for a field's innermost item into its form.

use proc_macro2::{Ident, TokenStream};
use quote::quote;

use super::{Level, Lowering};
use crate::model::form::{Amount, Form};
use crate::model::inputs::{Linear, Reference, Role};
use crate::model::order::{Bytes, Code};
use crate::syntax::{
    AmountExpr, Attrs, Coding, ElementAttrs, ElementKind, Encoding, FormAttrs, Integer, Members,
    Value, Width, Word, one_of, refuse,
};

impl Lowering<'_> {
    pub(super) fn element(&mut self, attrs: &FormAttrs, level: &Level) -> Option<Form> {
        let (errors, element) = (self.errors, &attrs.element);
        let passed = self.pass(element, level);
        let kind = element.kind.chosen(errors);
        let entry = element.key.as_deref().or(element.value.as_deref());
        one_of([entry, kind.map(|(word, _)| word)], errors);
        let form = match (entry, kind, &element.magic) {
            (Some(word), ..) => self.entry(word, element, level),
            (None, Some((word, kind)), _) => self.kind(word, kind, attrs, level),
            (None, None, Some(magic)) => self.signature(magic),
            (None, None, None) => Some(Form::Nested),
        };
        if !matches!(kind, Some((word, ElementKind::Number(_))) if word.name.trim_start_matches("var_").starts_with('u'))
        {
            refuse(element.unsigned.as_deref(), "needs an unsigned width, such as `u8`", errors);
        }
        if !matches!(kind, Some((_, ElementKind::Number(_) | ElementKind::Code(_)))) {
            let words = [
                element.range.as_deref(),
                element.bits.as_deref(),
                kind.and(element.magic.as_deref()),
            ];
            refuse(words.into_iter().flatten(), "needs an integer's width, such as `u8`", errors);
        }
        if !matches!(kind, Some((_, ElementKind::Blob(_)))) {
            let words = [&element.aligned, &element.counts_itself].into_iter().flatten();
            refuse(words.map(|flag| &**flag), "needs `blob = …`", errors);
        }
        if form.as_ref().is_some_and(|form| {
            !form.nested().any(|it| matches!(it, Form::SizedText { .. } | Form::Utf16 { .. }))
        }) {
            refuse(
                element.terminated.as_deref(),
                "is for text whose `size` counts its terminator",
                errors,
            );
        }
        let Some(with) = &element.with else { return passed.and(form) };
        let converter = with.get("MyConversion", errors)?.clone();
        passed.and(Some(Form::With { converter, inner: Box::new(form?) }))
    }

    fn kind(
        &mut self,
        word: &Word,
        kind: &ElementKind,
        attrs: &FormAttrs,
        level: &Level,
    ) -> Option<Form> {
        let errors = self.errors;
        match kind {
            ElementKind::Number(_) => {
                let code = level.order.code(Width::of(&word.key, errors)?, &word.key, errors);
                self.number(code, &attrs.element, level)
            }
            ElementKind::Code(code) => self.number(Code::custom(code.get("MyCode", errors)?.clone()), &attrs.element, level),
            ElementKind::Wide(_) | ElementKind::WideTerminated(_) | ElementKind::Narrow(_) if level.order.msb_first => {
                errors.refuse(word, "this text has no `msb_first` form: write `utf16, count = …` or `ascii, size = …`")
            }
            ElementKind::Wide(_) | ElementKind::WideTerminated(_) if level.order.bytes != Bytes::Little => {
                errors.refuse(word, "wide text is little endian: add `le`, or write `utf16, count = …`")
            }
            ElementKind::Wide(_) => Some(Form::Wide),
            ElementKind::WideTerminated(_) => Some(Form::WideTerminated),
            ElementKind::Narrow(_) => Some(Form::Narrow),
            ElementKind::Utf8(_) => self.text(word, false, attrs, level),
            ElementKind::Ascii(_) => self.text(word, true, attrs, level),
            ElementKind::Utf16(_) => self.utf16(word, attrs, level),
            ElementKind::Bytes(_) => match &attrs.size {
                Some(size) => self.amount(size, Role::Size, level).map(Some).map(Form::Bytes),
                None => Some(Form::Bytes(None)),
            },
            ElementKind::Blob(length) => self.blob(length, &attrs.element, level),
            ElementKind::Select(from) => {
                let on = self.amount(from, Role::Selector, level)?;
                let by_text = matches!(on, Amount::Input(input)
                    if matches!(self.inputs[input].reference, Reference::Field(field) if self.names.earlier[field].form.is_text()));
                Some(Form::Select { on, by_text })
            }
            ElementKind::Tuple(members) => match members.get("u8, (utf8, size = u8), _", errors)? {
                Members(members) if matches!(members.len(), 2..=8) => self.tuple(word, members, false, level),
                _ => errors.refuse(word, "a tuple has 2 to 8 members: declare a struct"),
            },
            ElementKind::Pad(bits) => match bits.get("5", errors)? {
                Integer { value: None | Some(1..=65535), .. } => self.natural(bits).map(Form::Pad),
                _ => errors.refuse(word, "padding is 1 to 65535 bits"),
            },
            ElementKind::Align(bytes) => self.natural(bytes).map(Form::Align),
        }
    }

    /// A `key` or a `value` that is not stated has a layout of its own.
    fn entry(&mut self, word: &Word, element: &ElementAttrs, level: &Level) -> Option<Form> {
        let [key, value] = [&element.key, &element.value].map(|member| match member {
            Some(words) => words.get("u8", self.errors).cloned(),
            None => Some(TokenStream::new()),
        });
        self.tuple(word, &[key?, value?], true, level)
    }

    fn tuple(
        &mut self,
        word: &Word,
        members: &[TokenStream],
        is_entry: bool,
        level: &Level,
    ) -> Option<Form> {
        let (errors, inputs) = (self.errors, self.inputs.len());
        let members = Vec::from_iter(members.iter().map(|words| {
            let attrs = Attrs::<FormAttrs>::nested(words, Vec::new(), errors);
            self.form(&attrs, &attrs.words, level.clone())
        }));
        if let Some(input) = self.inputs.get(inputs) {
            let fix = "declare a struct with `given(…)`";
            return errors
                .refuse(&input.word, format!("`{}(…)` cannot name a field: {fix}", word.name));
        }
        Some(Form::Tuple { members: members.into_iter().collect::<Option<_>>()?, is_entry })
    }

    fn number(&mut self, code: Code, element: &ElementAttrs, level: &Level) -> Option<Form> {
        let (errors, width) = (self.errors, code.width);
        if let Some(unsigned) = &element.unsigned {
            let reason = unsigned.get("\"the client reads -1 as 255\"", errors)?;
            if reason.value().trim().is_empty() {
                return errors.refuse(reason, "say why an unsigned width is meant");
            }
        }
        let limit = one_of(
            [element.range.as_deref(), element.magic.as_deref(), element.bits.as_deref()],
            errors,
        );
        if let Some(word) = limit.filter(|_| !width.is_integer()) {
            return errors
                .refuse(word, format!("`{}` needs an integer's width, such as `u8`", word.name));
        }
        if let Some(magic) = &element.magic {
            let Ok(value) = syn::parse2(magic.get("7", errors)?.clone()) else {
                return errors.refuse(
                    &**magic,
                    "under a width, `magic` is a number; for bytes, remove the width",
                );
            };
            return Some(Form::Magic { code, value });
        }
        if let Some(bits) = &element.bits {
            let is_own_order = level.order.msb_first == (level.order.bytes != Bytes::Little);
            if width.coding != Coding::Fixed
                || width.bits > 64
                || !is_own_order
                || element.unsigned.is_some()
            {
                return errors.refuse(&**bits, "`bits` needs the widest that it may be, such as `i32`, with `le` or in an `msb_first` type");
            }
            return Some(Form::OfWidth {
                bits: self.amount(bits, Role::Width, level)?,
                widest: code,
            });
        }
        let range = match &element.range {
            Some(range) if (width.encoding, width.bits) == (Encoding::Unsigned, 128) => {
                return errors.refuse(&**range, "a `range` needs a width that an `i128` holds");
            }
            Some(range) => Some(range.get("0..=2", errors)?.clone()),
            None => None,
        };
        Some(Form::Number { code, reinterpreted: element.unsigned.is_some(), range })
    }

    /// A `magic` with no width.
    fn signature(&self, magic: &Value<TokenStream>) -> Option<Form> {
        let value = magic.get("b\"RIFF\"", self.errors)?;
        let bytes = match (
            syn::parse2::<syn::LitStr>(value.clone()),
            syn::parse2::<Integer>(value.clone()),
        ) {
            (Ok(text), _) => quote!(#text.as_bytes()),
            (_, Ok(Integer { value: Some(_), .. })) => {
                return self
                    .errors
                    .refuse(&**magic, "a magic number needs its width, as in `u8, magic = 7`");
            }
            // This takes an array, a slice, or a reference to an array.
            _ => quote!((#value).split_at(0).1),
        };
        let declare = |name: &Ident| quote!(#[allow(non_camel_case_types)] pub struct #name; impl __form::Signature for #name { const BYTES: &'static [__form::u8] = #bytes; });
        Some(Form::MagicBytes(self.names.context.declare(declare)))
    }

    /// The terminator of text, if it has one in place of a length. It fails if it has neither.
    fn terminator(
        &self,
        word: &Word,
        length: Option<&Value<AmountExpr>>,
        attrs: &FormAttrs,
    ) -> Option<Option<Amount>> {
        let mark = match (length, &attrs.until) {
            (Some(length), _) => {
                self.expression(length, Role::Size)?.is("terminated").then(|| Integer::known(0))
            }
            (None, Some(until)) => Some(until.get("b'/'", self.errors)?.clone()),
            (None, None) => {
                let sizes = "a number, a width, a field, `terminated` or `remaining`";
                return self
                    .errors
                    .refuse(word, format!("`{}` needs `size = …`: {sizes}", word.name));
            }
        };
        Some(mark.map(Amount::Until))
    }

    fn text(&mut self, word: &Word, ascii: bool, attrs: &FormAttrs, level: &Level) -> Option<Form> {
        if let Some(end) = self.terminator(word, attrs.size.as_ref(), attrs)? {
            return Some(Form::TerminatedText { ascii, end });
        }
        let size = self.amount(attrs.size.as_ref()?, Role::Size, level)?;
        Some(Form::SizedText { ascii, size, terminated: attrs.element.terminated.is_some() })
    }

    /// Its `count` is of units, and its `size` of bytes.
    fn utf16(&mut self, word: &Word, attrs: &FormAttrs, level: &Level) -> Option<Form> {
        let (length, terminated) =
            (attrs.size.as_ref().or(attrs.count.as_ref()), attrs.element.terminated.is_some());
        let text = |count| Form::Utf16 { count, order: level.order.clone(), terminated };
        if let Some(end) = self.terminator(word, length, attrs)? {
            return Some(Form::Utf16 { count: end, order: level.order.clone(), terminated: false });
        }
        match self.amount(length?, Role::Size, level)? {
            Amount::Continued => self.errors.refuse(word, "only a list is `continued`"),
            count if attrs.size.is_none() => Some(text(count)),
            Amount::Remaining => Some(text(Amount::Remaining)),
            Amount::Literal(Integer { value: Some(size), .. }) if size % 2 == 0 => {
                Some(text(Amount::Literal(Integer::known(size / 2))))
            }
            size if size.is_literal() => self.errors.refuse(
                length.map(|it| &**it),
                "state the units of fixed text, as in `count = 16`",
            ),
            size => Some(Form::Enclosed { size, inner: text(Amount::Remaining).into() }),
        }
    }

    fn blob(
        &mut self,
        blob: &Value<AmountExpr>,
        element: &ElementAttrs,
        level: &Level,
    ) -> Option<Form> {
        let Amount::Prefix(code, mut linear) = self.amount(blob, Role::Size, level)? else {
            return self
                .errors
                .refuse(&**blob, "a blob starts with its length, such as `blob = u32`");
        };
        if let Some(word) = element.counts_itself.as_deref() {
            if code.width.coding != Coding::Fixed || !code.width.bits.is_multiple_of(8) {
                return self.errors.refuse(word, "a length that counts itself must be whole bytes");
            }
            linear = Linear {
                plus: linear.plus.minus(&Integer::known((code.width.bits / 8).into()))?,
                ..linear
            };
        }
        Some(Form::Blob {
            length: Amount::Prefix(code, linear),
            aligned: element.aligned.is_some(),
        })
    }
}
