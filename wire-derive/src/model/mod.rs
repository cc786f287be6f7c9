//! A declaration, with its references resolved and its rules checked.

mod address;
mod context;
mod declaration;
mod derived;
mod enums;
mod field;
mod form;
mod groups;
mod inputs;
mod lower;
mod names;
mod order;
mod sequence;
mod terms;
mod type_rules;

pub use crate::syntax::Route;
pub use address::{Address, Message, Revision};
pub use declaration::{Declaration, Definition};
pub use derived::checksum_order;
pub use enums::{Arm, EnumValue, Union, ValueEnum};
pub use field::{Derivation, Field, Plain};
pub use form::{Amount, Form};
pub use inputs::{Input, Linear, Number, Operation, Reference, Role, Sharing};
pub use order::{Bytes, Code};
pub use sequence::Sequence;
