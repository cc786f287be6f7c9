//! A type that derives `Wire`, and which kind of type it is.

use std::cell::RefCell;

use darling::FromMeta;
use proc_macro2::{Ident, TokenStream};
use syn::{Data, DeriveInput, Path};

use super::address::{Message, MessageAttrs};
use super::names::FieldScope;
use super::order::{ByteOrder, Order};
use super::sequence::Sequence;
use super::union::Union;
use super::values::ScalarType;
use super::variant::Variants;
use crate::errors::{refuse, report};
use crate::syntax::{
    self, AmountExpr, Arguments, Attrs, CommaList, Keyed, Name, Word, forbid, one_of,
};

#[derive(FromMeta)]
pub struct TypeAttrs {
    #[darling(rename = "crate")]
    pub core: Option<Keyed<Path>>,
    trailing_bytes: Option<Word>,
    /// Alone, or with a `const` parameter that says whether it holds.
    be: Option<Keyed<Ident>>,
    le: Option<Word>,
    msb_first: Option<Word>,
    given: Option<Arguments<CommaList<Name>>>,
    select: Option<Keyed<AmountExpr>>,
    transparent: Option<Word>,
    verified: Option<Keyed<Name>>,
    #[darling(flatten)]
    message: MessageAttrs,
}

impl TypeAttrs {
    /// Where `wire_core` is.
    pub fn core(&self) -> Path {
        let stated = self.core.as_ref().and_then(|core| core.get("::wire_core"));
        stated.cloned().unwrap_or_else(|| syn::parse_quote!(::wire_core))
    }
}

/// A type that derives `Wire`.
pub struct Declaration<'a> {
    pub input: &'a DeriveInput,
    /// Where `wire_core` is.
    pub core: Path,
    /// The variant of `Verified`.
    pub verified: Option<Ident>,
    pub trailing_bytes: bool,
    /// The order that it states.
    pub order: Option<Order>,
    pub given: Vec<String>,
    /// What its fields need declared beside the impls.
    pub items: RefCell<Vec<TokenStream>>,
    pub message: Option<Message>,
}

pub enum Definition<'a> {
    Struct(Sequence<'a>),
    Union(Union<'a>),
    Scalar(ScalarType<'a>),
}

impl<'a> Declaration<'a> {
    /// There is no definition for a type that is too wrong to tell what it was meant to be.
    pub fn parse(input: &'a DeriveInput) -> (Self, Option<Definition<'a>>) {
        let (name, attrs) = (&input.ident, Attrs::<TypeAttrs>::of(&input.attrs));
        let mut own = Self {
            input,
            core: attrs.core(),
            verified: syntax::verified(&attrs.verified),
            trailing_bytes: attrs.trailing_bytes.is_some(),
            order: None,
            given: Vec::new(),
            items: RefCell::default(),
            message: None,
        };
        let (core, verified) = (attrs.core.as_deref(), attrs.verified.as_deref());
        let definition = match &input.data {
            Data::Struct(data) if attrs.transparent.is_some() => {
                let values = ScalarType::transparent(name, &data.fields);
                let reason = "does not apply to a `transparent` struct: it is one number";
                attrs.allow_only(&[core, verified, attrs.transparent.as_ref()], reason);
                values.map(Definition::Scalar)
            }
            Data::Struct(data) => {
                own.parse_layout(&attrs);
                forbid([attrs.select.as_deref()], "needs an enum whose variants have `case`");
                Some(Definition::Struct(Sequence::parse(&data.fields, None, own.names())))
            }
            Data::Enum(data) => match Variants::of(data) {
                variants if attrs.select.is_none() && !variants.are_arms() => {
                    let values = ScalarType::parse(name, &variants);
                    let reason = "does not apply to a value enum; a union's variants have `case`";
                    attrs.allow_only(&[core, verified], reason);
                    Some(Definition::Scalar(values))
                }
                variants => {
                    own.parse_layout(&attrs);
                    if attrs.select.is_none() && own.message.is_some() {
                        let fix = "add `select = u8`, or hold the enum in a struct";
                        report(name, format!("a message must carry its selector: {fix}"));
                    }
                    let union = Union::parse(name, &variants, attrs.select.as_ref(), own.names());
                    forbid(&attrs.transparent, "needs a struct of one field");
                    Some(Definition::Union(union))
                }
            },
            Data::Union(data) => refuse(data.union_token, "declare a union as an `enum`"),
        };
        (own, definition)
    }

    /// The words that only a struct or a union has.
    fn parse_layout(&mut self, attrs: &Attrs<TypeAttrs>) {
        self.message = Message::parse(&self.input.ident, &attrs.message, &attrs.words);
        if let Some(given) = &attrs.given {
            let names = given.get("a, b").into_iter().flat_map(|names| &names.0);
            self.given = names.map(|name| name.0.clone()).collect();
            if self.message.is_some() {
                report(given, "a message has no holder to give it anything: remove `given`");
            }
        }
        self.order = order(attrs);
    }

    fn names(&self) -> FieldScope<'_> {
        let Self { given, items, input: DeriveInput { generics, .. }, .. } = self;
        let order = self.order.as_ref().unwrap_or(&Order::DEFAULT);
        FieldScope {
            order,
            given,
            generics,
            items,
            earlier: &[],
            all: &[],
            broken: &[],
            position: 0,
            in_list: false,
            is_selector: false,
        }
    }
}

fn order(attrs: &TypeAttrs) -> Option<Order> {
    // `msb_first` is big endian already, so a `be` beside it says nothing more.
    let be = attrs.be.as_deref().filter(|be| attrs.msb_first.is_none() || !be.rest.is_empty());
    let word = one_of([be, attrs.le.as_ref(), attrs.msb_first.as_ref()])?;
    let mut order = Order { msb_first: word.key == "msb_first", ..Order::DEFAULT }.with(Some(word));
    if !word.rest.is_empty() {
        order.bytes = ByteOrder::BigIf(attrs.be.as_ref()?.get("BIG")?.clone());
    }
    Some(order)
}
