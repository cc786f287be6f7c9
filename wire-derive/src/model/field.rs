//! One field that is on the wire.

use proc_macro2::{Ident, Span, TokenStream};
use quote::ToTokens;
use syn::punctuated::Punctuated;
use syn::spanned::Spanned;
use syn::{Member, Token, Type};

use super::groups::Run;
use super::inputs::Names;
use super::lower::Lowering;
use super::order::Order;
use super::{Derivation, Form, Input, choice, type_rules, verified};
use crate::errors::Errors;
use crate::syntax::{self, Encoding, Name, Primitive, Seen, Width, Word, Words};

pub struct Field<'a> {
    pub member: Member,
    pub name: String,
    pub ty: &'a Type,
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
    /// Its `spans = …`, which is resolved once the fields after it are known.
    pub spans: Option<Word>,
    /// How, once the fields after it are known.
    pub derivation: Option<Derivation>,
    /// Its place in a big-endian word, once its neighbours are known.
    pub run: Option<Run>,
}

pub struct Labels {
    pub doc: String,
    pub rename: Option<String>,
    pub group: Vec<String>,
    pub be_word: Option<Word>,
    pub flatten: bool,
    pub secret: bool,
    pub values: Option<Type>,
    /// The variant of `Unseen`.
    pub unseen: Option<Ident>,
    /// The variant of `Verified`.
    pub verified: Option<Ident>,
}

/// A little-endian number in a primitive type. It is coded directly, without a form.
#[derive(Clone, Copy)]
pub struct Plain {
    pub width: Width,
    pub ty: Primitive,
}

impl<'a> Field<'a> {
    /// `None` once a mistake has been reported.
    pub(super) fn parse<'n>(
        field: &'a syn::Field,
        member: Member,
        mut words: Words<'n>,
        names: Names<'n>,
    ) -> Option<Self> {
        let errors = names.context.errors;
        let seen = syntax::see(&field.ty);
        let is_derived = matches!(seen, Seen::Derived);
        let labels = Labels::parse(field, is_derived, &mut words, errors);
        let spans = words.take("spans");
        if let Some(word) = spans.as_ref().filter(|_| !is_derived) {
            errors.add(word, "`spans` is filled in by the writer: make this field `Derived`");
        }
        let order = match names.context.big_endian && labels.be_word.is_none() {
            true if labels.group.is_empty() => Order::Big,
            true => Order::BigWhereWhole,
            false => Order::Little,
        };
        let mut lowering = Lowering::new(names, matches!(seen, Seen::Array(_)));
        let form = lowering.field(words, order)?;
        Some(Self {
            member,
            name: names.all[names.position].clone(),
            ty: &field.ty,
            tokens: field.ident.as_ref().map_or(field.ty.to_token_stream(), Ident::to_token_stream),
            form,
            inputs: lowering.inputs,
            passed: lowering.passed,
            labels,
            is_derived,
            spans,
            mistyped: false,
            derivation: None,
            run: None,
        })
    }

    /// Checks its form against as much of its type as can be seen.
    pub(super) fn check_type(&self, errors: &Errors) {
        if self.is_derived {
            type_rules::check_derived(&self.form, self.ty, errors);
        } else {
            type_rules::check(&self.form, self.ty, errors);
        }
    }

    pub fn span(&self) -> Span {
        self.tokens.span()
    }

    pub fn plain(&self) -> Option<Plain> {
        let Form::Number { width, big_endian: false, reinterpreted: false } = self.form else {
            return None;
        };
        let Seen::Primitive(ty) = syntax::see(self.ty) else { return None };
        let needs_form = self.run.is_some()
            || width.encoding == Encoding::PackedFloat
            || ty == Primitive::Bool && width.bits > 1;
        (!needs_form).then_some(Plain { width, ty })
    }

    /// Its size, where it is certain to be one number.
    pub fn certain_bits(&self) -> Option<usize> {
        match self.form {
            Form::Number { width, .. } if self.is_derived || self.plain().is_some() => {
                Some(width.bits as usize)
            }
            _ => None,
        }
    }
}

impl Labels {
    fn parse(field: &syn::Field, is_derived: bool, words: &mut Words<'_>, errors: &Errors) -> Self {
        let path = Punctuated::<Name, Token![.]>::parse_separated_nonempty;
        let group = words.take("group").and_then(|word| word.value_with(path, "header", errors));
        let rename = words.take("name").and_then(|word| word.value::<Name>("\"unused\"", errors));
        let values = words.take("values");
        if let Some(word) = values.as_ref().filter(|_| !is_derived) {
            errors.add(word, "`values` is for a `Derived` field: make this one the enum itself");
        }
        Self {
            doc: syntax::doc(&field.attrs),
            rename: rename.map(|name| name.0),
            group: group.into_iter().flatten().map(|name| name.0).collect(),
            be_word: words.flag("be_word"),
            flatten: words.flag("flatten").is_some(),
            secret: words.flag("secret").is_some(),
            values: values.and_then(|word| word.value("Kind", errors)),
            unseen: choice(words, "unseen", &["present", "absent"], errors),
            verified: verified(words, errors),
        }
    }
}
