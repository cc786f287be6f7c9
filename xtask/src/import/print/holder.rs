//! The identifiers of one struct or arm, and its fields as text.

use wire_core::layout::{Field, Layout, Number, Reference, Shape};

use super::Type;
use super::field::integer;
use super::text::{attribute, doc_comment};
use crate::import::names::{self, Scope};

/// The struct or arm whose fields are being printed.
pub(super) struct Holder<'a> {
    pub name: &'a str,
    pub layout: &'a Layout<'a>,
    scope: Scope,
    given: Vec<String>,
    pub fields: Vec<String>,
}

impl<'a> Holder<'a> {
    pub(super) fn new(name: &'a str, layout: &'a Layout<'a>, given: &[&str]) -> Self {
        let mut scope = Scope::default();
        let given = given.iter().map(|name| scope.claim(&names::field(name))).collect();
        let fields = layout.fields().iter().map(|field| scope.claim(&names::field(field.name)));
        Self { name, layout, fields: fields.collect(), given, scope }
    }

    pub(super) fn given_word(&self) -> Option<String> {
        (!self.given.is_empty()).then(|| format!("given({})", self.given.join(", ")))
    }

    /// The field in which an arm for several cases keeps which it was.
    pub(super) fn selector_field(&mut self, selector: Number<'_>) -> PrintedField {
        PrintedField {
            name: self.scope.claim("case"),
            doc: String::new(),
            words: vec!["selector".into()],
            ty: integer(selector),
        }
    }

    /// How an attribute spells a reference, and the field that it names if that is in sight.
    pub(super) fn resolve(
        &self,
        reference: Reference<'_>,
    ) -> Option<(String, Option<&'a Field<'a>>)> {
        match reference {
            Reference::Given(index) => Some((self.given.get(index)?.clone(), None)),
            Reference::Field(index) => {
                Some((self.fields.get(index)?.clone(), self.layout.fields().get(index)))
            }
            Reference::Peer { list, field: "" } => {
                Some((format!("{}[]", self.fields.get(list)?), self.layout.fields().get(list)))
            }
            Reference::Peer { list, field } => {
                let Shape::Struct(item) = self.layout.fields().get(list)?.shape.innermost() else {
                    return None;
                };
                let index = item.fields().iter().position(|peer| peer.name == field)?;
                let peer = &Holder::new("", item, item.given).fields[index];
                Some((format!("{}[].{peer}", self.fields[list]), item.fields().get(index)))
            }
        }
    }
}

/// A field, ready to be laid out.
pub(super) struct PrintedField {
    pub name: String,
    pub doc: String,
    pub words: Vec<String>,
    pub ty: Type,
}

impl PrintedField {
    /// As a named field.
    pub(super) fn lines(&self, indent: &str, visibility: &str) -> String {
        doc_comment(&format!("{indent}///"), &self.doc)
            + &attribute(indent, &self.words)
            + &format!("{indent}{visibility}{}: {},\n", self.name, self.ty.text)
    }

    /// As a field of a tuple variant.
    pub(super) fn inline(&self) -> String {
        attribute("", &self.words).replace('\n', " ") + &self.ty.text
    }

    /// As a named field with nothing above it, if it needs nothing.
    pub(super) fn bare(&self) -> Option<String> {
        (self.words.is_empty() && self.doc.is_empty())
            .then(|| format!("{}: {}", self.name, self.ty.text))
    }
}
