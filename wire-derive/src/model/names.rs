//! Resolves the names that a field uses to the numbers that they stand for.

use std::cell::RefCell;

use proc_macro2::{Ident, TokenStream};
use quote::format_ident;
use syn::ext::IdentExt;
use syn::{Generics, Member};

use super::field::Field;
use super::form::FormKind;
use super::inputs::{Operation, Reference};
use super::order::Order;
use crate::errors::{refuse, report};
use crate::syntax::{Integer, suggestion};

/// `field`, `field.member`, `list[]` or `list[].member`.
pub struct DottedName {
    pub field: Ident,
    /// It has `[]`.
    pub peer: bool,
    pub members: Vec<Member>,
}

/// What a field takes from its type, the names that it can reach, and those that it might mistake for them.
#[derive(Clone, Copy)]
pub struct FieldScope<'n> {
    pub order: &'n Order,
    pub given: &'n [String],
    pub generics: &'n Generics,
    /// What the fields need declared beside the impls.
    pub items: &'n RefCell<Vec<TokenStream>>,
    pub earlier: &'n [Field<'n>],
    /// Every field of the struct or arm, in order.
    pub all: &'n [String],
    /// Earlier fields that have a mistake of their own, which naming them must not repeat.
    pub broken: &'n [String],
    /// This field's place in `all`.
    pub position: usize,
    /// The words are about the items of a list, so `[]` has something to run beside.
    pub in_list: bool,
    /// The expression is a selector, which may name text.
    pub is_selector: bool,
}

impl FieldScope<'_> {
    /// Adds an item under a name of its own, and gives that name.
    pub fn declare(&self, item: impl FnOnce(&Ident) -> TokenStream) -> Ident {
        let name = format_ident!("__ITEM{}", self.items.borrow().len());
        self.items.borrow_mut().push(item(&name));
        name
    }

    /// Whether a field or a given number has this name.
    pub fn has(&self, name: &str) -> bool {
        self.all.iter().chain(self.given).any(|own| own == name)
    }

    /// The reference for a name.
    pub fn resolve(&self, named: &DottedName) -> Option<Reference> {
        let DottedName { field, peer, members } = named;
        let name = field.unraw().to_string();
        let earlier = self.earlier.iter().find(|earlier| earlier.name == name);
        let given = self.given.iter().position(|given| *given == name);
        let mistake = match (earlier, given, *peer, &members[..]) {
            (None, Some(index), false, []) => return Some(Reference::Given(index)),
            (None, Some(_), ..) => "is a number, not a list or a struct",
            (None, ..) if self.broken.contains(&name) => return None,
            (None, ..) if self.all[..self.position].contains(&name) => {
                "is not on the wire, so it cannot govern anything"
            }
            (None, ..) if self.has(&name) => {
                "has not been read by this point: declare it before this field"
            }
            (None, ..) => {
                let names = self.earlier.iter().map(|field| &field.name).chain(self.given);
                let names =
                    Vec::from_iter(names.map(String::as_str).chain(["remaining", "terminated"]));
                let hint = suggestion(&darling::Error::unknown_field_with_alts(&name, &names));
                return refuse(field, format!("no earlier field is called `{name}`{hint}"));
            }
            (_, _, true, _) if !self.in_list => {
                "is the item beside another, so it goes in a list's `each(…)` or `pass(…)`"
            }
            (Some(list), _, true, [] | [Member::Named(_)]) => {
                return Some(Reference::Peer { list: list.index, field: members.first().cloned() });
            }
            (_, _, true, _) => "names an item, or one of its own fields by name",
            (Some(earlier), _, _, []) if earlier.form.kind == FormKind::Defaulted => {
                "has a `default`, so it cannot govern anything: make it an `Option`"
            }
            (Some(earlier), _, _, []) => {
                let is_integer = earlier.form.width().is_some_and(|width| width.is_integer());
                if is_integer
                    || self.is_selector && (earlier.is_derived() || earlier.form.is_text())
                {
                    return Some(Reference::Field(earlier.index));
                }
                "is not an integer, so it cannot govern anything"
            }
            (Some(earlier), ..) if earlier.form.holds_type() => {
                return Some(Reference::Path { field: earlier.index, members: members.clone() });
            }
            _ => "is not a struct, so it has no fields",
        };
        let brackets = if *peer && earlier.is_some() { "[]" } else { "" };
        refuse(field, format!("`{name}{brackets}` {mistake}"))
    }

    /// The operation for `equals`, whose values must fit what they are compared with.
    pub fn equals(&self, reference: &Reference, values: &[Integer]) -> Operation {
        let mut distinct = Vec::new();
        for value in values {
            if let (&Reference::Field(index), Some(number)) = (reference, value.value)
                && let Some(width) = self.earlier[index].form.width().filter(|it| !it.holds(number))
            {
                report(
                    &value.tokens,
                    format!("{value} does not fit {width}, so it can never match"),
                );
            } else if !distinct.contains(value) {
                distinct.push(value.clone());
            }
        }
        Operation::Equals(distinct)
    }
}
