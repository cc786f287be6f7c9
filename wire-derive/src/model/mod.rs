//! A declaration, with its references resolved and its rules checked.

mod address;
mod declaration;
mod derived;
mod field;
mod form;
mod groups;
mod inputs;
mod lower;
mod names;
mod order;
mod places;
mod sequence;
mod terms;
mod type_rules;
mod union;
mod values;
mod variant;

pub use derived::checksum_order;
pub use lower::FieldAttrs;
pub use {address::*, declaration::*, field::*, form::*, inputs::*, order::*, sequence::*};
pub use {union::*, values::*};
