//! Turns the words for a field's innermost item into its form.

use proc_macro2::TokenStream;
use quote::quote;

use super::amount::expression;
use super::state::Lowering;
use crate::errors::refuse;
use crate::model::form::{Amount, Form, Kind, Kind::*};
use crate::model::inputs::{Reference, Role};
use crate::model::order::{self, Code};
use crate::syntax::{
    AmountExpr, ElementAttrs, ElementKind, Encoding, Integer, MemberWords, Value, Width, Word,
    forbid, one_of,
};

const NEEDS_INTEGER: &str = "needs an integer's width, such as `u8`";

impl Lowering<'_> {
    pub fn element(&self) -> Option<Form> {
        let element = &self.attrs.element;
        let passed = self.pass();
        one_of(element.kind.0.iter().map(|(word, _)| Some(word)));
        let kind = element.kind.0.first();
        let entry = element.key.as_deref().or(element.value.as_deref());
        one_of([entry, kind.map(|(word, _)| word)]);
        let form = match (entry, kind, &element.magic) {
            (Some(word), ..) => self.entry(word),
            (None, Some((word, kind)), _) => self.kind(word, kind),
            (None, None, Some(magic)) => self.signature(magic),
            (None, None, None) => Some(Nested.form()),
        };
        if !matches!(kind, Some((word, ElementKind::Number(_))) if word.name.trim_start_matches("var_").starts_with('u'))
        {
            forbid([element.unsigned.as_deref()], "needs an unsigned width, such as `u8`");
        }
        if !matches!(kind, Some((_, ElementKind::Number(_) | ElementKind::Code(_)))) {
            let magic = kind.and(element.magic.as_deref());
            forbid([element.range.as_deref(), element.bits.as_deref(), magic], NEEDS_INTEGER);
        }
        if !matches!(kind, Some((_, ElementKind::Blob(_)))) {
            forbid([&element.aligned, &element.counts_itself], "needs `blob = …`");
        }
        if form.as_ref().is_some_and(|form| !form.has(&[SizedText, Utf16])) {
            forbid(&element.terminated, "is for text whose `size` counts its terminator");
        }
        let Some(with) = &element.with else { return passed.and(form) };
        passed.and(Some(With.form().with(with.get("MyConversion")?).around(form?)))
    }

    fn kind(&self, word: &Word, kind: &ElementKind) -> Option<Form> {
        use ElementKind::{Ascii, Narrow, Utf8, Wide, WideTerminated};
        let (element, order) = (&self.attrs.element, self.names.order);
        Some(match kind {
            ElementKind::Number(_) => self.number(order.code(Width::of(&word.key)?, &word.key))?,
            ElementKind::Code(code) => self.number(Code::custom(code.get("MyCode")?.clone()))?,
            Wide(_) | WideTerminated(_) | Narrow(_) if order.msb_first => {
                let fix = "write `utf16, count = …` or `ascii, size = …`";
                refuse(word, format!("this text has no `msb_first` form: {fix}"))?
            }
            Wide(_) | WideTerminated(_) if order.bytes != order::Bytes::Little => {
                refuse(word, "wide text is little endian: add `le`, or write `utf16, count = …`")?
            }
            Wide(_) => Kind::Wide.form(),
            WideTerminated(_) => Kind::WideTerminated.form(),
            Narrow(_) => Kind::Narrow.form(),
            Utf8(_) | Ascii(_) => {
                let size = self.text_length(word, self.attrs.size.as_ref())?;
                let own = if matches!(size, Amount::Until(_)) { TerminatedText } else { SizedText };
                let text = own.by(size).with(matches!(kind, Ascii(_)));
                if element.terminated.is_some() { text.with(true) } else { text }
            }
            ElementKind::Utf16(_) => self.utf16(word)?,
            ElementKind::Bytes(_) => match &self.attrs.size {
                Some(size) => Bytes.by(self.amount(size, Role::Size)?),
                None => ArrayOfBytes.form(),
            },
            ElementKind::Blob(length) => self.blob(length)?,
            ElementKind::Select(from) => match self.amount(from, Role::Selector)? {
                Amount::Input(input)
                    if let Reference::Field(field) =
                        self.found.borrow().inputs[input].reference
                        && self.names.earlier[field].form.is_text() =>
                {
                    Select.by(Amount::Input(input)).with(true)
                }
                on => Select.by(on),
            },
            ElementKind::Tuple(members) => match &members.get("u8, (utf8, size = u8), _")?.0 {
                members if matches!(members.len(), 2..=8) => self.tuple(word, members)?.with(false),
                _ => refuse(word, "a tuple has 2 to 8 members: declare a struct")?,
            },
            ElementKind::Pad(bits) => match bits.get("5")?.value {
                None | Some(1..=65535) => Pad.form().with(self.natural(bits)?),
                _ => refuse(word, "padding is 1 to 65535 bits")?,
            },
            ElementKind::Align(bytes) => Align.form().with(self.natural(bytes)?),
        })
    }

    /// A `key` or a `value` that is not stated has a layout of its own.
    fn entry(&self, word: &Word) -> Option<Form> {
        let [key, value] = [&self.attrs.element.key, &self.attrs.element.value].map(|words| {
            words.as_ref().map_or(Some(TokenStream::new()), |it| it.get("u8").cloned())
        });
        Some(self.tuple(word, &[key?, value?].map(MemberWords))?.with(true))
    }

    fn tuple(&self, word: &Word, members: &[MemberWords]) -> Option<Form> {
        let inputs = self.found.borrow().inputs.len();
        let members = Vec::from_iter(members.iter().map(|it| self.nested(&it.0, Vec::new())));
        if let Some(input) = self.found.borrow().inputs.get(inputs) {
            let fix = "declare a struct with `given(…)`";
            return refuse(&input.word, format!("`{}(…)` cannot name a field: {fix}", word.name));
        }
        Some(Form { inner: members.into_iter().collect::<Option<_>>()?, ..Tuple.form() })
    }

    fn number(&self, mut code: Code) -> Option<Form> {
        let (width, ElementAttrs { unsigned, range, magic, bits, .. }) =
            (code.width, &self.attrs.element);
        if let Some(unsigned) = unsigned {
            let reason = unsigned.get("\"the client reads -1 as 255\"")?;
            if reason.value().trim().is_empty() {
                return refuse(reason, "say why an unsigned width is meant");
            }
        }
        let limit = one_of([range.as_deref(), magic.as_deref(), bits.as_deref()]);
        if let Some(word) = limit.filter(|_| !width.is_integer()) {
            return refuse(word, format!("`{}` {NEEDS_INTEGER}", word.name));
        }
        if let Some(magic) = magic {
            let mistake = "under a width, `magic` is a number; for bytes, remove the width";
            let Ok(value) = syn::parse2::<Integer>(magic.get("7")?.clone()) else {
                return refuse(magic, mistake);
            };
            return Some(Magic.coded(code).with(value.argument()));
        }
        if let Some(bits) = bits {
            let order = self.names.order;
            let is_bare = width.is_fixed() && width.bits <= 64 && unsigned.is_none();
            if !is_bare || order.msb_first == (order.bytes == order::Bytes::Little) {
                let rule = "`bits` needs the widest that it may be, such as `i32`";
                return refuse(bits, format!("{rule}, with `le` or in an `msb_first` type"));
            }
            return Some(Form { code: Some(code), ..OfWidth.by(self.amount(bits, Role::Width)?) });
        }
        if let Some(range) = range {
            if (width.encoding, width.bits) == (Encoding::Unsigned, 128) {
                return refuse(range, "a `range` needs a width that an `i128` holds");
            }
            code.range = Some(range.get("0..=2")?.clone());
        }
        Some(Num.coded(Code { reinterpreted: unsigned.is_some(), ..code }))
    }

    /// A `magic` with no width.
    fn signature(&self, magic: &Value<TokenStream>) -> Option<Form> {
        let value = magic.get("b\"RIFF\"")?;
        if let Ok(Integer { value: Some(_), .. }) = syn::parse2(value.clone()) {
            return refuse(magic, "a magic number needs its width, as in `u8, magic = 7`");
        }
        let bytes = match syn::parse2::<syn::LitStr>(value.clone()) {
            Ok(text) => quote!(#text.as_bytes()),
            // This takes an array, a slice, or a reference to an array.
            Err(_) => quote!((#value).split_at(0).1),
        };
        Some(MagicBytes.form().with(self.names.declare(|name| {
            quote! {
                #[allow(non_camel_case_types)]
                pub struct #name;
                impl __form::Signature for #name { const BYTES: &'static [__form::u8] = #bytes; }
            }
        })))
    }

    /// The length of text, or the terminator that it has in place of one.
    fn text_length(&self, word: &Word, length: Option<&Value<AmountExpr>>) -> Option<Amount> {
        match (length, &self.attrs.until) {
            (Some(length), _) if expression(length, Role::Size)?.is("terminated") => {
                Some(Amount::Until(Integer::known(0)))
            }
            (Some(length), _) => self.amount(length, Role::Size),
            (None, Some(until)) => Some(Amount::Until(until.get("b'/'")?.clone())),
            (None, None) => {
                let sizes = "a number, a width, a field, `terminated` or `remaining`";
                refuse(word, format!("`{}` needs `size = …`: {sizes}", word.name))
            }
        }
    }

    /// Its `count` is of units, and its `size` of bytes.
    fn utf16(&self, word: &Word) -> Option<Form> {
        let length = self.attrs.size.as_ref().or(self.attrs.count.as_ref());
        let text = |count| {
            let terminated =
                self.attrs.element.terminated.is_some() && !matches!(count, Amount::Until(_));
            Utf16.by(count).with(self.names.order.bytes.is_big()).with(terminated)
        };
        Some(match self.text_length(word, length)? {
            Amount::Continued => refuse(word, "only a list is `continued`")?,
            count if self.attrs.size.is_none() => text(count),
            end @ (Amount::Remaining | Amount::Until(_)) => text(end),
            Amount::Literal(Integer { value: Some(size), .. }) if size % 2 == 0 => {
                text(Amount::Literal(Integer::known(size / 2)))
            }
            size if size.is_literal() => {
                refuse(length, "state the units of fixed text, as in `count = 16`")?
            }
            size => Enclosed.by(size).around(text(Amount::Remaining)),
        })
    }

    fn blob(&self, blob: &Value<AmountExpr>) -> Option<Form> {
        let Amount::Prefix(code, mut linear) = self.amount(blob, Role::Size)? else {
            return refuse(blob, "a blob starts with its length, such as `blob = u32`");
        };
        if let Some(word) = &self.attrs.element.counts_itself {
            if !code.width.is_fixed() || !code.width.bits.is_multiple_of(8) {
                return refuse(word, "a length that counts itself must be whole bytes");
            }
            linear.plus = linear.plus.minus(&Integer::known((code.width.bits / 8).into()))?;
        }
        let kind = if self.attrs.element.aligned.is_some() { AlignedBlob } else { Blob };
        Some(kind.by(Amount::Prefix(code, linear)))
    }
}
