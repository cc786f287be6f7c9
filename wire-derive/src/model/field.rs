//! One field that is on the wire.

use std::ops::Range;

use proc_macro2::{Ident, TokenStream};
use quote::ToTokens;
use syn::{Member, Type};

use super::form::{Form, FormKind};
use super::inputs::Input;
use super::order::ByteOrder;
use crate::syntax::{Encoding, FieldRange, Integer, Keyed, Seen, Width, Word};

pub struct Field<'a> {
    /// Its place among the fields that are on the wire.
    pub index: usize,
    /// Nothing, for a selector that is declared on its union's field.
    pub member: Option<Member>,
    pub name: String,
    pub ty: &'a Type,
    pub seen: Seen<'a>,
    /// Its name, or in a tuple its type: what an error about the whole field points at.
    pub tokens: TokenStream,
    pub form: Form,
    pub inputs: Vec<Input>,
    /// The names in its `pass(…)`.
    pub passed: Vec<String>,
    pub labels: Labels,
    /// A mistake in its type has been reported. It stays, since others can still name it.
    pub mistyped: bool,
    /// Its `spans` or `checksum`, which is resolved once the fields after it are known.
    pub ranged: Option<Ranged>,
    /// How the writer fills a `Derived` field, once the fields after it are known.
    pub derivation: Option<Derivation>,
    /// Its place in a big-endian word, once its neighbours are known.
    pub run: Option<BitRun>,
}

/// What a `Derived` field says of a range of fields.
pub struct Ranged {
    pub range: Keyed<FieldRange>,
    /// The type of its checksum. With none, it is their size.
    pub hasher: Option<Box<Type>>,
}

#[derive(Default)]
pub struct Labels {
    pub doc: String,
    pub group: Vec<String>,
    pub be_word: Option<Word>,
    pub flatten: bool,
    pub states_order: bool,
    pub secret: bool,
    pub values: Option<Box<Type>>,
    /// The labels that no rule looks at, as members of the field's layout.
    pub others: TokenStream,
}

/// How the writer fills a `Derived` field.
pub enum Derivation {
    /// It comes to the count, size or selector that a field demands of this input. With `or_zero`,
    /// that field is absent exactly when this one is zero.
    Exact { input: Input, or_zero: bool },
    /// It is the size in bytes of these fields.
    Spans(Range<usize>),
    /// It is this hash of the bytes of these fields.
    Checksum(Box<Type>, Range<usize>),
    /// It has the bit of each of these that is present.
    Masks(Vec<Flag>),
    /// It is the value of the first of these that is present, or else one under which none is.
    Flags { flags: Vec<Flag>, absent: Option<Integer> },
}

/// The `when` of an optional field, and the value that makes it present.
pub struct Flag {
    pub input: Input,
    pub value: Integer,
}

/// Where a field sits in a big-endian word.
#[derive(Clone, Copy)]
pub struct BitRun {
    pub word_bytes: u8,
    pub offset: u8,
}

impl<'a> Field<'a> {
    /// A `Derived` field that is declared on this one, and has no member of its own.
    pub(super) fn new(index: usize, name: String, on: &'a syn::Field, form: Form) -> Self {
        Self {
            index,
            member: None,
            name,
            ty: &on.ty,
            seen: Seen::Derived,
            tokens: on.ident.as_ref().map_or(on.ty.to_token_stream(), Ident::to_token_stream),
            form,
            inputs: Vec::new(),
            passed: Vec::new(),
            labels: Labels::default(),
            mistyped: false,
            ranged: None,
            derivation: None,
            run: None,
        }
    }

    pub fn is_derived(&self) -> bool {
        matches!(self.seen, Seen::Derived)
    }

    /// The fields whose size it states.
    pub fn spans(&self) -> Option<&Range<usize>> {
        if let Some(Derivation::Spans(range)) = &self.derivation { Some(range) } else { None }
    }

    /// The fields whose checksum it is.
    pub fn hashes(&self) -> Option<&Range<usize>> {
        if let Some(Derivation::Checksum(_, over)) = &self.derivation { Some(over) } else { None }
    }

    /// Its width, if it is a little-endian number in a primitive type. That is coded without a form.
    pub fn plain(&self) -> Option<Width> {
        let (code, width) = (self.form.number()?, self.form.fixed_width()?);
        let is_bare = code.range.is_none() && !code.reinterpreted && self.run.is_none();
        let is_little = code.order.bytes == ByteOrder::Little && !code.order.msb_first;
        let fits = match self.seen {
            Seen::Number(own) => own.bits <= 64,
            seen => matches!(seen, Seen::Bool) && width.bits == 1,
        };
        (is_bare && is_little && fits && width.encoding != Encoding::PackedFloat).then_some(width)
    }

    /// Its size, if it is certain to be one number of a fixed width. That leaves its run open.
    pub fn certain_bits(&self) -> Option<usize> {
        let is_one =
            self.is_derived() || self.seen.is_primitive() || self.form.kind == FormKind::Magic;
        let code = self.form.code.as_ref().filter(|_| is_one && self.form.may_be_fixed())?;
        Some(code.width.bits as usize)
    }
}

/// The inputs that take the number of the field with this index.
pub fn uses<'f>(fields: &'f [Field<'_>], index: usize) -> impl Iterator<Item = &'f Input> {
    fields.iter().flat_map(|field| &field.inputs).filter(move |input| input.names(index))
}
