//! The words for a field's innermost item, and the form that each stands for.

use darling::FromMeta;
use proc_macro2::TokenStream;
use quote::quote;
use syn::{LitStr, Type};

use super::state::{Lowering, expression};
use crate::errors::refuse;
use crate::model::form::{Amount, Form, FormKind::*};
use crate::model::inputs::{Purpose, Reference};
use crate::model::order::{ByteOrder, Code};
use crate::syntax::{
    Alternatives, AmountExpr, Arguments, CommaList, Encoding, Integer, Keyed, MemberWords, Passed,
    Range, Width, Word, forbid, one_of,
};

/// The words that describe the innermost item, even where they stand outside an `each(…)`.
#[derive(FromMeta)]
pub struct ElementAttrs {
    unsigned: Option<Keyed<LitStr>>,
    with: Option<Keyed<Box<Type>>>,
    pass: Option<Arguments<CommaList<Passed>>>,
    range: Option<Keyed<Range>>,
    magic: Option<Keyed<TokenStream>>,
    bits: Option<Keyed<AmountExpr>>,
    terminated: Option<Word>,
    aligned: Option<Word>,
    counts_itself: Option<Word>,
    key: Option<Arguments<TokenStream>>,
    value: Option<Arguments<TokenStream>>,
    #[darling(flatten)]
    kind: Alternatives<ElementKind>,
}

/// What the innermost item is.
#[expect(dead_code, reason = "a `Word` is there to refuse a value")]
#[derive(FromMeta)]
#[darling(rename_all = "snake_case")]
enum ElementKind {
    /// Any width.
    #[darling(rename = "packed_float")]
    Number(Word),
    Code(Keyed<Box<Type>>),
    Pad(Keyed<Integer>),
    Align(Keyed<Integer>),
    Wide(Word),
    WideTerminated(Word),
    Narrow(Word),
    Utf8(Word),
    Ascii(Word),
    Utf16(Word),
    Bytes(Word),
    Blob(Keyed<AmountExpr>),
    Select(Keyed<AmountExpr>),
    Tuple(Arguments<CommaList<MemberWords>>),
}

/// The words that say where text, bytes or a list end.
#[derive(Clone, Copy, Default)]
pub struct Lengths<'w> {
    pub size: Option<&'w Keyed<AmountExpr>>,
    pub count: Option<&'w Keyed<AmountExpr>>,
    pub until: Option<&'w Keyed<Integer>>,
}

const NEEDS_INTEGER: &str = "needs an integer's width, such as `u8`";

impl ElementAttrs {
    pub fn is_union(&self) -> bool {
        matches!(self.kind.0[..], [(_, ElementKind::Select(_)), ..])
    }

    /// Takes the word that measures text or bytes. Those that are left describe a list of them.
    pub fn take_length<'w>(&self, all: &mut Lengths<'w>) -> Lengths<'w> {
        use ElementKind::{Ascii, Bytes, Utf8, Utf16};
        let mut own = Lengths::default();
        match self.kind.0.first().map(|(_, kind)| kind) {
            Some(Utf8(_) | Ascii(_) | Utf16(_) | Bytes(_)) if all.size.is_some() => {
                own.size = all.size.take()
            }
            Some(Utf16(_)) if all.count.is_some() => own.count = all.count.take(),
            Some(Utf8(_) | Ascii(_) | Utf16(_)) => own.until = all.until.take(),
            _ => {}
        }
        own
    }
}

impl Lowering<'_> {
    /// Each kind of item takes the words that apply to it out of `attrs`. Any that is left is a mistake.
    pub fn element(&self, attrs: &mut ElementAttrs, length: Lengths<'_>) -> Option<Form> {
        let passed = attrs.pass.as_ref().map_or(Some(()), |pass| self.pass(pass));
        let kinds = std::mem::take(&mut attrs.kind.0);
        let entry = attrs.key.as_deref().or(attrs.value.as_deref());
        one_of(kinds.iter().map(|(word, _)| Some(word)).chain([entry]));
        let form = match (entry, kinds.first()) {
            (Some(word), _) => self.entry(word, attrs),
            (None, Some((word, kind))) => self.kind(word, kind, attrs, length),
            _ => attrs.magic.take().map_or(Some(Nested.form()), |magic| self.signature(&magic)),
        };
        forbid(attrs.unsigned.as_deref(), "needs an unsigned width, such as `u8`");
        let limits = [attrs.range.as_deref(), attrs.bits.as_deref(), attrs.magic.as_deref()];
        forbid(limits, NEEDS_INTEGER);
        forbid([&attrs.aligned, &attrs.counts_itself], "needs `blob = …`");
        forbid(&attrs.terminated, "is for text whose `size` counts its terminator");
        let Some(with) = &attrs.with else { return passed.and(form) };
        passed.and(Some(With.form().with(with.get("MyConversion")?).around(form?)))
    }

    fn kind(
        &self,
        word: &Word,
        kind: &ElementKind,
        attrs: &mut ElementAttrs,
        length: Lengths<'_>,
    ) -> Option<Form> {
        use ElementKind::{Ascii, Narrow, Utf8, Wide, WideTerminated};
        let order = self.names.order;
        Some(match kind {
            ElementKind::Number(_) => {
                self.number(Width::of(&word.key).map(|it| order.code(it, &word.key)), attrs)?
            }
            ElementKind::Code(code) => {
                self.number(code.get("MyCode").cloned().map(Code::custom), attrs)?
            }
            Wide(_) | WideTerminated(_) | Narrow(_) if order.msb_first => {
                let fix = "write `utf16, count = …` or `ascii, size = …`";
                refuse(word, format!("this text has no `msb_first` form: {fix}"))?
            }
            Wide(_) | WideTerminated(_) if order.bytes != ByteOrder::Little => {
                refuse(word, "wide text is little endian: add `le`, or write `utf16, count = …`")?
            }
            Wide(_) => WideText.form().named("Wide"),
            WideTerminated(_) => WideText.form().named("WideTerminated"),
            Narrow(_) => ByteText.form().named("Narrow"),
            Utf8(_) | Ascii(_) => {
                let (size, terminated) = self.text_length(word, attrs, length)?;
                let text = ByteText.by(size).with(matches!(kind, Ascii(_)));
                if terminated { text.with(true) } else { text }
            }
            ElementKind::Utf16(_) => self.utf16(word, attrs, length)?,
            ElementKind::Bytes(_) => match length.size {
                Some(size) => Bytes.by(self.amount(size, Purpose::Size)?),
                None => Bytes.form().named("ArrayOfBytes"),
            },
            ElementKind::Blob(length) => self.blob(length, attrs)?,
            ElementKind::Select(from) => match self.amount(from, Purpose::Selector)? {
                Amount::Input(input)
                    if let Reference::Field(field) =
                        self.collected.borrow().inputs[input].reference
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
    fn entry(&self, word: &Word, attrs: &ElementAttrs) -> Option<Form> {
        let [key, value] = [&attrs.key, &attrs.value].map(|words| {
            words.as_ref().map_or(Some(TokenStream::new()), |it| it.get("u8").cloned())
        });
        Some(self.tuple(word, &[key?, value?].map(MemberWords))?.with(true))
    }

    fn tuple(&self, word: &Word, members: &[MemberWords]) -> Option<Form> {
        let inputs = self.collected.borrow().inputs.len();
        let members = Vec::from_iter(members.iter().map(|it| self.nested(&it.0, Vec::new())));
        if let Some(input) = self.collected.borrow().inputs.get(inputs) {
            let fix = "declare a struct with `given(…)`";
            return refuse(&input.word, format!("`{}(…)` cannot name a field: {fix}", word.key));
        }
        Some(Form { inner: members.into_iter().collect::<Option<_>>()?, ..Tuple.form() })
    }

    /// There is no `code` where its word has a mistake.
    fn number(&self, code: Option<Code>, attrs: &mut ElementAttrs) -> Option<Form> {
        let is_unsigned =
            |it: &Code| it.width.encoding == Encoding::Unsigned && it.custom.is_none();
        let unsigned = attrs.unsigned.take_if(|_| code.as_ref().is_none_or(is_unsigned));
        let (range, magic, bits) = (attrs.range.take(), attrs.magic.take(), attrs.bits.take());
        let mut code @ Code { width, .. } = code?;
        if let Some(unsigned) = &unsigned {
            let reason = unsigned.get("\"the client reads -1 as 255\"")?;
            if reason.value().trim().is_empty() {
                return refuse(reason, "say why an unsigned width is meant");
            }
        }
        let limit = one_of([range.as_deref(), magic.as_deref(), bits.as_deref()]);
        if let Some(word) = limit.filter(|_| !width.is_integer()) {
            return refuse(word, format!("`{}` {NEEDS_INTEGER}", word.key));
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
            if !is_bare || order.msb_first == (order.bytes == ByteOrder::Little) {
                let rule = "`bits` needs the widest that it may be, such as `i32`";
                return refuse(bits, format!("{rule}, with `le` or in an `msb_first` type"));
            }
            return Some(Form {
                code: Some(code),
                ..OfWidth.by(self.amount(&bits, Purpose::Width)?)
            });
        }
        if let Some(range) = range {
            if (width.encoding, width.bits) == (Encoding::Unsigned, 128) {
                return refuse(range, "a `range` needs a width that an `i128` holds");
            }
            code.range = Some(range.get("0..=2")?.clone());
        }
        let form = Num.coded(Code { reinterpreted: unsigned.is_some(), ..code });
        Some(match unsigned {
            Some(_) => form.with(false).with(true),
            None if width.is_integer() => form,
            None => form.with(true),
        })
    }

    /// A `magic` with no width.
    fn signature(&self, magic: &Keyed<TokenStream>) -> Option<Form> {
        let value = magic.get("b\"RIFF\"")?;
        if let Ok(Integer { value: Some(_), .. }) = syn::parse2(value.clone()) {
            return refuse(magic, "a magic number needs its width, as in `u8, magic = 7`");
        }
        let bytes = match syn::parse2::<LitStr>(value.clone()) {
            Ok(text) => quote!(#text.as_bytes()),
            // This takes an array, a slice, or a reference to an array.
            Err(_) => quote!((#value).split_at(0).1),
        };
        Some(Magic.form().named("MagicBytes").with(self.names.declare(|name| {
            quote! {
                #[allow(non_camel_case_types)]
                pub struct #name;
                impl __form::Signature for #name { const BYTES: &'static [__form::u8] = #bytes; }
            }
        })))
    }

    /// The length or the terminator of text, and whether that length counts a final zero.
    fn text_length(
        &self,
        word: &Word,
        attrs: &mut ElementAttrs,
        length: Lengths<'_>,
    ) -> Option<(Amount, bool)> {
        let terminated = attrs.terminated.take();
        let end = match (length.size.or(length.count), length.until) {
            (Some(length), _) if expression(length, Purpose::Size)?.is("terminated") => {
                Integer::known(0)
            }
            (Some(length), _) => {
                return Some((self.amount(length, Purpose::Size)?, terminated.is_some()));
            }
            (None, Some(until)) => until.get("b'/'")?.clone(),
            (None, None) => {
                let sizes = "a number, a width, a field, `terminated` or `remaining`";
                refuse(word, format!("`{}` needs `size = …`: {sizes}", word.key))?
            }
        };
        // There is no length to count it, so the word is put back as a mistake.
        attrs.terminated = terminated;
        Some((Amount::Until(end), false))
    }

    /// Its `count` is of units, and its `size` of bytes.
    fn utf16(&self, word: &Word, attrs: &mut ElementAttrs, length: Lengths<'_>) -> Option<Form> {
        let (amount, terminated) = self.text_length(word, attrs, length)?;
        let is_big = self.names.order.bytes.is_big();
        let text = |count| WideText.by(count).named("Utf16").with(is_big).with(terminated);
        Some(match amount {
            Amount::Continued => refuse(word, "only a list is `continued`")?,
            count if length.size.is_none() => text(count),
            end @ (Amount::Remaining | Amount::Until(_)) => text(end),
            Amount::Literal(Integer { value: Some(size), .. }) if size % 2 == 0 => {
                text(Amount::Literal(Integer::known(size / 2)))
            }
            size if size.is_literal() => {
                refuse(length.size, "state the units of fixed text, as in `count = 16`")?
            }
            size => Enclosed.by(size).around(text(Amount::Remaining)),
        })
    }

    fn blob(&self, blob: &Keyed<AmountExpr>, attrs: &mut ElementAttrs) -> Option<Form> {
        let (aligned, counts_itself) = (attrs.aligned.take(), attrs.counts_itself.take());
        let Amount::Prefix(code, mut linear) = self.amount(blob, Purpose::Size)? else {
            return refuse(blob, "a blob starts with its length, such as `blob = u32`");
        };
        if let Some(word) = counts_itself {
            if !code.width.is_fixed() || !code.width.bits.is_multiple_of(8) {
                return refuse(word, "a length that counts itself must be whole bytes");
            }
            linear.plus = linear.plus.minus(&Integer::known((code.width.bits / 8).into()))?;
        }
        let length = Amount::Prefix(code, linear);
        Some(if aligned.is_some() {
            AlignedBlob.by(length)
        } else {
            Bytes.by(length).named("Blob")
        })
    }
}
