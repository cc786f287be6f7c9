//! A declaration, with its references resolved and its rules checked.

mod address;
mod derived;
mod enums;
mod field;
mod form;
mod groups;
mod inputs;
mod lower;
mod order;
mod sequence;
mod type_rules;

pub use crate::syntax::Operation;
pub use address::{Address, Direction, Message, Revision, Route};
pub use derived::Derivation;
pub use enums::{Arm, EnumValue, Union, ValueEnum};
pub use field::{Field, Plain};
pub use form::{Amount, Form, Prefix, Rule, Selector};
pub use inputs::{Input, Reference, Role, Sharing};
pub use sequence::Sequence;

use proc_macro2::{Ident, Span};
use syn::ext::IdentExt;
use syn::punctuated::Punctuated;
use syn::{Data, DeriveInput, Member, Path, Token, Type};

use crate::errors::Errors;
use crate::syntax::{self, Name, Place, Words};

/// A type that derives `Wire`.
pub struct Declaration<'a> {
    pub input: &'a DeriveInput,
    /// Where `wire_core` is.
    pub core: Path,
    pub doc: String,
    /// The variant of `Verified`.
    pub verified: Option<Ident>,
    pub trailing_bytes: bool,
    pub given: Vec<String>,
    pub message: Option<Message>,
    pub body: Body<'a>,
}

pub enum Body<'a> {
    Struct(Sequence<'a>),
    Union(Union<'a>),
    Values(ValueEnum<'a>),
    Transparent {
        member: Member,
        ty: &'a Type,
    },
    /// Too wrong to tell what it was meant to be.
    Unknown,
}

/// What a type says about all its fields.
#[derive(Clone, Copy)]
pub struct Context<'c> {
    pub big_endian: bool,
    pub given: &'c [String],
    pub errors: &'c Errors,
}

impl<'a> Declaration<'a> {
    pub fn parse(input: &'a DeriveInput, errors: &Errors) -> Self {
        let mut words = Words::of(&input.attrs, Place::Type, errors);
        let core = words.take("crate").and_then(|word| word.value("::wire_core", errors));
        let mut declaration = Self {
            input,
            core: core.unwrap_or_else(|| syn::parse_quote!(::wire_core)),
            doc: syntax::doc(&input.attrs),
            verified: verified(&mut words, errors),
            trailing_bytes: false,
            given: Vec::new(),
            message: None,
            body: Body::Unknown,
        };
        match &input.data {
            Data::Struct(data) if words.flag("transparent").is_some() => {
                declaration.body = transparent(input, &data.fields, errors);
                words.refuse_rest(|_| "does not apply to a `transparent` struct: it is one number");
            }
            Data::Enum(data) if !words.has("select") && !enums::is_union(data) => {
                declaration.body = Body::Values(ValueEnum::parse(&input.ident, data, errors));
                words.refuse_rest(
                    |_| "does not apply to a value enum; a union's variants have `case`",
                );
            }
            Data::Union(data) => errors.add(data.union_token, "declare a union as an `enum`"),
            _ => declaration.parse_layout(words, errors),
        }
        declaration
    }

    /// The rest of a struct or a union.
    fn parse_layout(&mut self, mut words: Words<'_>, errors: &Errors) {
        let input = self.input;
        self.message = Message::parse(&input.ident, &mut words, errors);
        self.trailing_bytes = words.flag("trailing_bytes").is_some();
        if let Some(word) = words.take("given") {
            let names =
                word.inside(Punctuated::<Name, Token![,]>::parse_terminated, "a, b", errors);
            self.given = names.into_iter().flatten().map(|name| name.0).collect();
            if self.message.is_some() {
                errors.add(word, "a message has no holder to give it anything: remove `given`");
            }
        }
        let big_endian =
            order::byte_order(&mut words, errors).is_some_and(|word| word.name == "be");
        let context = Context { big_endian, given: &self.given, errors };
        self.body = match &input.data {
            Data::Enum(data) => {
                let own_selector = words.take("select");
                if own_selector.is_none() && self.message.is_some() {
                    let fix = "add `select = u8`, or hold the enum in a struct";
                    errors.add(&input.ident, format!("a message must carry its selector: {fix}"));
                }
                Body::Union(Union::parse(&input.ident, data, own_selector, context))
            }
            Data::Struct(data) => Body::Struct(Sequence::parse(&data.fields, None, context)),
            Data::Union(_) => Body::Unknown,
        };
        words.refuse_rest(|word| match word {
            "select" => "needs an enum whose variants have `case`",
            "transparent" => "needs a struct of one field",
            _ => "needs a `revision(…)`",
        });
    }

    pub fn name(&self) -> String {
        self.input.ident.unraw().to_string()
    }
}

fn transparent<'a>(input: &DeriveInput, fields: &'a syn::Fields, errors: &Errors) -> Body<'a> {
    let (Some(member), [field]) = (fields.members().next(), &Vec::from_iter(fields)[..]) else {
        errors.add(&input.ident, "a `transparent` struct has exactly one field");
        return Body::Unknown;
    };
    Words::of(&field.attrs, Place::Field, errors)
        .refuse_rest(|_| "goes on each field that holds this `transparent` struct, not inside it");
    Body::Transparent { member, ty: &field.ty }
}

fn verified(words: &mut Words<'_>, errors: &Errors) -> Option<Ident> {
    choice(words, "verified", &["layout", "meaning", "live"], errors)
}

/// The variant that `key = one_of_these` names.
fn choice(words: &mut Words<'_>, key: &str, choices: &[&str], errors: &Errors) -> Option<Ident> {
    let word = words.take(key)?;
    let Name(name) = word.value(choices[0], errors)?;
    if !choices.contains(&name.as_str()) {
        errors.add(word, format!("`{key}` is one of `{}`", choices.join("`, `")));
        return None;
    }
    Some(variant_name(&name))
}

/// `reliable` as `Reliable`.
fn variant_name(word: &str) -> Ident {
    Ident::new(&(word[..1].to_uppercase() + &word[1..]), Span::call_site())
}
