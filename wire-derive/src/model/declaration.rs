//! A type that derives `Wire`, and which kind of type it is.

use std::cell::RefCell;

use proc_macro2::{Ident, TokenStream};
use syn::ext::IdentExt;
use syn::{Data, DeriveInput, Member, Path, Type};

use super::address::Message;
use super::context::TypeContext;
use super::enums::{self, Union, ValueEnum};
use super::order::{Bytes, Order};
use super::sequence::Sequence;
use crate::errors::Errors;
use crate::syntax::{self, Attrs, FieldAttrs, TypeAttrs, VERIFIED, Value, one_of, refuse};

/// A type that derives `Wire`.
pub struct Declaration<'a> {
    pub input: &'a DeriveInput,
    /// Where `wire_core` is.
    pub core: Path,
    pub doc: String,
    /// The variant of `Verified`.
    pub verified: Option<Ident>,
    pub trailing_bytes: bool,
    /// The order that it states.
    pub order: Option<Order>,
    pub given: Vec<String>,
    /// What its fields need declared beside the impls.
    pub items: Vec<TokenStream>,
    pub message: Option<Message>,
    pub definition: Definition<'a>,
}

pub enum Definition<'a> {
    Struct(Sequence<'a>),
    Union(Box<Union<'a>>),
    Values(ValueEnum<'a>),
    Transparent {
        member: Member,
        ty: &'a Type,
    },
    /// Too wrong to tell what it was meant to be.
    Unknown,
}

impl<'a> Declaration<'a> {
    pub fn parse(input: &'a DeriveInput, errors: &Errors) -> Self {
        let attrs = Attrs::<TypeAttrs>::of(&input.attrs, errors);
        let core = attrs.core.as_ref().and_then(|core| core.get("::wire_core", errors)).cloned();
        let mut declaration = Self {
            input,
            core: core.unwrap_or_else(|| syn::parse_quote!(::wire_core)),
            doc: syntax::doc(&input.attrs),
            verified: attrs.verified.as_ref().and_then(|how| how.variant(&VERIFIED, errors)),
            trailing_bytes: false,
            order: None,
            given: Vec::new(),
            items: Vec::new(),
            message: None,
            definition: Definition::Unknown,
        };
        let (core, verified) = (attrs.core.as_deref(), attrs.verified.as_deref());
        match &input.data {
            Data::Struct(data) if attrs.transparent.is_some() => {
                declaration.definition = transparent(input, &data.fields, errors);
                let reason = "does not apply to a `transparent` struct: it is one number";
                attrs.allow_only(&[core, verified, attrs.transparent.as_deref()], reason, errors);
            }
            Data::Enum(data) if attrs.select.is_none() && !enums::is_union(data) => {
                declaration.definition =
                    Definition::Values(ValueEnum::parse(&input.ident, data, errors));
                let reason = "does not apply to a value enum; a union's variants have `case`";
                attrs.allow_only(&[core, verified], reason, errors);
            }
            Data::Union(data) => errors.add(data.union_token, "declare a union as an `enum`"),
            _ => declaration.parse_layout(&attrs, errors),
        }
        declaration
    }

    /// The rest of a struct or a union.
    fn parse_layout(&mut self, attrs: &TypeAttrs, errors: &Errors) {
        let input = self.input;
        self.message = Message::parse(&input.ident, attrs, errors);
        self.trailing_bytes = attrs.trailing_bytes.is_some();
        if let Some(given) = &attrs.given {
            let names = given.get("a, b", errors).into_iter().flat_map(|names| &names.0);
            self.given = names.map(|name| name.0.clone()).collect();
            if self.message.is_some() {
                errors.add(&**given, "a message has no holder to give it anything: remove `given`");
            }
        }
        self.order = order(attrs, errors);
        let (order, items) = (self.order.as_ref().unwrap_or(&Order::DEFAULT), RefCell::default());
        let context = TypeContext {
            order,
            given: &self.given,
            generics: &input.generics,
            items: &items,
            errors,
        };
        self.definition = match &input.data {
            Data::Enum(data) => {
                if attrs.select.is_none() && self.message.is_some() {
                    let fix = "add `select = u8`, or hold the enum in a struct";
                    errors.add(&input.ident, format!("a message must carry its selector: {fix}"));
                }
                Definition::Union(
                    Union::parse(&input.ident, data, attrs.select.as_ref(), context).into(),
                )
            }
            Data::Struct(data) => {
                refuse(attrs.select.as_deref(), "needs an enum whose variants have `case`", errors);
                Definition::Struct(Sequence::parse(&data.fields, None, context))
            }
            Data::Union(_) => Definition::Unknown,
        };
        self.items = items.into_inner();
        refuse(attrs.transparent.as_deref(), "needs a struct of one field", errors);
    }

    pub fn name(&self) -> String {
        self.input.ident.unraw().to_string()
    }
}

fn order(attrs: &TypeAttrs, errors: &Errors) -> Option<Order> {
    // `msb_first` is big endian already, so a `be` beside it says nothing more.
    let be = attrs.be.as_ref().filter(|be| attrs.msb_first.is_none() || !be.rest.is_empty());
    let word = one_of([be, attrs.le.as_deref(), attrs.msb_first.as_deref()], errors)?;
    let mut order =
        Order { msb_first: word.name == "msb_first", ..Order::DEFAULT }.with(Some(word));
    if !word.rest.is_empty() {
        order.bytes = Bytes::BigIf(Value::<Ident>::new(word.clone()).get("BIG", errors)?.clone());
    }
    Some(order)
}

fn transparent<'a>(
    input: &DeriveInput,
    fields: &'a syn::Fields,
    errors: &Errors,
) -> Definition<'a> {
    let (Some(member), [field]) = (fields.members().next(), &Vec::from_iter(fields)[..]) else {
        errors.add(&input.ident, "a `transparent` struct has exactly one field");
        return Definition::Unknown;
    };
    let reason = "goes on each field that holds this `transparent` struct, not inside it";
    Attrs::<FieldAttrs>::of(&field.attrs, errors).allow_only(&[], reason, errors);
    Definition::Transparent { member, ty: &field.ty }
}
