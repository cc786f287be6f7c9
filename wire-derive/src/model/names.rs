//! Resolves the names that a field uses to the numbers that they stand for.

use proc_macro2::Ident;
use syn::Member;
use syn::ext::IdentExt;

use super::context::TypeContext;
use super::field::Field;
use super::inputs::{Operation, Reference, Role};
use crate::errors::suggestion;
use crate::syntax::Integer;

/// `field`, `field.member`, `list[]` or `list[].member`.
pub struct Named {
    pub field: Ident,
    /// It has `[]`.
    pub peer: bool,
    pub members: Vec<Member>,
}

/// The names that a field can reach, and those that it might mistake for them.
#[derive(Clone, Copy)]
pub struct Names<'n> {
    pub earlier: &'n [Field<'n>],
    /// Every field of the struct or arm, in order.
    pub all: &'n [String],
    /// Earlier fields that have a mistake of their own, which naming them must not repeat.
    pub broken: &'n [String],
    /// This field's place in `all`.
    pub position: usize,
    pub context: TypeContext<'n>,
}

impl Names<'_> {
    /// The reference for a name. `in_list` says whether there is an item for `[]` to run beside.
    pub fn resolve(&self, named: &Named, role: Role, in_list: bool) -> Option<Reference> {
        let name = named.field.unraw().to_string();
        let refuse = |message: String| self.context.errors.refuse(&named.field, message);
        let Some(index) = self.earlier.iter().position(|field| field.name == name) else {
            let given = self.context.given.iter().position(|given| *given == name);
            return match (given, self.all.iter().position(|field| *field == name)) {
                (Some(_), _) if named.peer || !named.members.is_empty() => {
                    refuse(format!("`{name}` is a number, not a list or a struct"))
                }
                (Some(index), _) => Some(Reference::Given(index)),
                _ if self.broken.contains(&name) => None,
                (_, Some(position)) if position < self.position => {
                    refuse(format!("`{name}` is not on the wire, so it cannot govern anything"))
                }
                (_, Some(_)) => refuse(format!(
                    "`{name}` has not been read by this point: declare it before this field"
                )),
                (None, None) => {
                    let earlier = self.earlier.iter().map(|field| field.name.as_str());
                    let known = earlier.chain(self.context.given.iter().map(String::as_str));
                    let hint = suggestion(&name, known.chain(["remaining", "terminated"]));
                    refuse(format!("no earlier field is called `{name}`{hint}"))
                }
            };
        };
        let field = &self.earlier[index];
        match (&named.members[..], field.form.width()) {
            _ if named.peer && !in_list => refuse(format!(
                "`{name}[]` is the item beside another, so it goes in a list's `each(…)` or `pass(…)`"
            )),
            ([], _) if named.peer => Some(Reference::Peer { list: index, field: None }),
            ([Member::Named(member)], _) if named.peer => {
                Some(Reference::Peer { list: index, field: Some(member.clone()) })
            }
            _ if named.peer => {
                refuse(format!("`{name}[]` names an item, or one of its own fields by name"))
            }
            ([], Some(width)) if width.is_integer() => Some(Reference::Field(index)),
            ([], _) if (field.is_derived || field.form.is_text()) && role == Role::Selector => {
                Some(Reference::Field(index))
            }
            ([], _) => refuse(format!("`{name}` is not an integer, so it cannot govern anything")),
            (members, _) if field.form.holds_type() => {
                Some(Reference::Path { field: index, members: members.into() })
            }
            _ => refuse(format!("`{name}` is not a struct, so it has no fields")),
        }
    }

    /// The operation for `equals`, whose values must fit what they are compared with.
    pub fn equals(&self, reference: &Reference, values: &[Integer]) -> Operation {
        let width = match reference {
            Reference::Field(index) => self.earlier[*index].form.width(),
            _ => None,
        };
        let mut distinct = Vec::new();
        for value in values {
            if let Some(width) =
                width.filter(|width| value.value.is_some_and(|it| !width.holds(it)))
            {
                let message = format!("{value} does not fit {width}, so it can never match");
                self.context.errors.add(value, message);
            } else if !distinct.contains(value) {
                distinct.push(value.clone());
            }
        }
        Operation::Equals(distinct)
    }
}
