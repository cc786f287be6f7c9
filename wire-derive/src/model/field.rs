//! One field that is on the wire.

use std::ops::Range;

use proc_macro2::{Ident, Span, TokenStream};
use syn::spanned::Spanned;
use syn::{Member, Type};

use super::form::Form;
use super::inputs::{Input, Operation};
use super::order::{Bytes, Order};
use crate::errors::Errors;
use crate::syntax::{
    self, Encoding, FieldAttrs, FieldRange, Integer, Primitive, Seen, VERIFIED, Value, Width, Word,
};

pub struct Field<'a> {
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
    /// Its type is `Derived`.
    pub is_derived: bool,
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
#[derive(Clone)]
pub struct Ranged {
    pub range: Value<FieldRange>,
    /// The type of its checksum. With none, it is their size.
    pub hasher: Option<Box<Type>>,
}

#[derive(Default)]
pub struct Labels {
    pub doc: String,
    pub rename: Option<String>,
    pub group: Vec<String>,
    pub be_word: Option<Word>,
    pub flatten: bool,
    pub states_order: bool,
    pub secret: bool,
    pub values: Option<Box<Type>>,
    /// The variant of `Unseen`.
    pub unseen: Option<Ident>,
    /// The variant of `Verified`.
    pub verified: Option<Ident>,
}

/// How the writer fills a `Derived` field.
pub enum Derivation {
    /// It is the count, size or selector that a field demands of one of its inputs.
    Exact {
        field: usize,
        input: usize,
        /// What the input does to it.
        operation: Operation,
        /// The field is absent exactly when this is zero.
        or_zero: bool,
    },
    /// It is the size in bytes of these fields.
    Spans(Range<usize>),
    /// It is this hash of the bytes of these fields.
    Checksum(Box<Type>, Range<usize>),
    /// It has the bit of each of these that is present.
    Masks(Vec<FlagUse>),
    /// It is the value of the first of these that is present.
    Flags {
        flags: Vec<FlagUse>,
        /// A value under which all are absent, if there is one.
        absent: Option<Integer>,
    },
}

/// An optional field, and the value that makes it present.
pub struct FlagUse {
    pub field: usize,
    pub input: usize,
    pub value: Integer,
}

/// Where a field sits in a big-endian word.
#[derive(Clone, Copy)]
pub struct BitRun {
    pub word_bytes: u32,
    pub offset: u32,
}

/// A little-endian number in a primitive type. It is coded directly, without a form.
#[derive(Clone, Copy)]
pub struct Plain {
    pub width: Width,
    pub ty: Primitive,
}

impl Field<'_> {
    pub fn span(&self) -> Span {
        self.tokens.span()
    }

    pub fn plain(&self) -> Option<Plain> {
        let Form::Number { code, reinterpreted: false, range: None } = &self.form else {
            return None;
        };
        let Order { bytes: Bytes::Little, msb_first: false } = code.order else { return None };
        let width = self.form.fixed_width()?;
        let Seen::Primitive(ty) = self.seen else { return None };
        let needs_form = self.run.is_some()
            || width.encoding == Encoding::PackedFloat
            || matches!(ty, Primitive::Number(own) if own.bits > 64)
            || ty == Primitive::Bool && width.bits > 1;
        (!needs_form).then_some(Plain { width, ty })
    }

    /// Whether it is certain to be one number of a fixed width, which leaves its run open.
    pub fn is_fixed_number(&self) -> bool {
        let is_one = self.is_derived
            || matches!(self.seen, Seen::Primitive(_))
            || matches!(self.form, Form::Magic { .. });
        is_one
            && matches!(self.form, Form::Number { .. } | Form::Magic { .. })
            && self.form.may_be_fixed()
    }

    /// Its size, where it is certain to be one number.
    pub fn certain_bits(&self) -> Option<usize> {
        let is_checked = matches!(self.form, Form::Number { range: None, .. })
            && (self.is_derived || self.plain().is_some());
        self.form.fixed_width().filter(|_| is_checked).map(|width| width.bits as usize)
    }
}

impl Labels {
    pub(super) fn parse(field: &syn::Field, attrs: &FieldAttrs, errors: &Errors) -> Self {
        let FieldAttrs { group, name, values, unseen, verified, .. } = attrs;
        let group = group.as_ref().and_then(|group| group.get("header", errors));
        Self {
            doc: syntax::doc(&field.attrs),
            rename: name.as_ref().and_then(|name| name.text("\"unused\"", errors)),
            group: group.map(|path| path.0.clone()).unwrap_or_default(),
            be_word: attrs.be_word.as_deref().cloned(),
            states_order: attrs.form.be.is_some() || attrs.form.le.is_some(),
            flatten: attrs.flatten.is_some(),
            secret: attrs.secret.is_some(),
            values: values.as_ref().and_then(|values| values.get("Kind", errors)).cloned(),
            unseen: unseen.as_ref().and_then(|side| side.variant(&["present", "absent"], errors)),
            verified: verified.as_ref().and_then(|how| how.variant(&VERIFIED, errors)),
        }
    }
}
