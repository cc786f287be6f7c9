//! Resolves the names that a field uses to the numbers that they stand for.

use syn::ext::IdentExt;

use super::context::TypeContext;
use super::field::Field;
use super::inputs::{Reference, Role};
use crate::errors::{NO_CONSTANTS, is_constant, suggestion};
use crate::syntax::{Encoding, Integer, Named, Operation};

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
                (Some(_), _) if named.peer => refuse(format!("`{name}` is a number, not a list")),
                (Some(index), _) => Some(Reference::Given(index)),
                _ if self.broken.contains(&name) => None,
                (_, Some(position)) if position < self.position => {
                    refuse(format!("`{name}` is not on the wire, so it cannot govern anything"))
                }
                (_, Some(_)) => refuse(format!(
                    "`{name}` has not been read by this point: declare it before this field"
                )),
                (None, None) if is_constant(&name) => {
                    refuse(format!("no earlier field is called `{name}`{NO_CONSTANTS}"))
                }
                (None, None) => {
                    let earlier = self.earlier.iter().map(|field| field.name.as_str());
                    let known = earlier.chain(self.context.given.iter().map(String::as_str));
                    let hint = suggestion(&name, known.chain(["remaining", "terminated"]));
                    refuse(format!("no earlier field is called `{name}`{hint}"))
                }
            };
        };
        let width = self.earlier[index].form.width();
        match width.map(|width| width.encoding) {
            _ if named.peer && !in_list => refuse(format!(
                "`{name}[]` is the item beside another, so it goes in a list's `each(…)` or `pass(…)`"
            )),
            _ if named.peer => {
                Some(Reference::Peer { list: index, field: named.peer_field.clone() })
            }
            Some(Encoding::Signed) if matches!(role, Role::Count | Role::Size) => refuse(format!(
                "`{name}` is signed, and a count or size cannot be: give it an unsigned width"
            )),
            Some(Encoding::Unsigned | Encoding::Signed) => Some(Reference::Field(index)),
            _ => refuse(format!("`{name}` is not an integer, so it cannot govern anything")),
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
            if let Some(width) = width.filter(|width| !width.holds(value.value)) {
                let message =
                    format!("{} does not fit {width}, so it can never match", value.value);
                self.context.errors.add(value, message);
            } else if !distinct.contains(&value.value) {
                distinct.push(value.value);
            }
        }
        Operation::Equals(distinct)
    }
}
