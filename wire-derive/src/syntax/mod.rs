//! What the user typed: attribute words, their values, and as much of a type as can be seen.

mod types;
mod values;
mod words;

pub use types::{Primitive, Seen, holds_slice, see};
pub use values::{Encoding, FieldRange, Integer, Name, Named, Operation, Source, Width, integers};
pub use words::{Place, Word, Words};

use syn::{Attribute, Expr, ExprLit, Lit};

/// The text of the doc comments among these attributes.
pub fn doc(attributes: &[Attribute]) -> String {
    let docs = attributes.iter().filter(|attribute| attribute.path().is_ident("doc"));
    let lines =
        docs.filter_map(|attribute| match &attribute.meta.require_name_value().ok()?.value {
            Expr::Lit(ExprLit { lit: Lit::Str(line), .. }) => Some(line.value()),
            _ => None,
        });
    lines
        .map(|line| line.strip_prefix(' ').unwrap_or(&line).to_owned())
        .collect::<Vec<_>>()
        .join("\n")
}
