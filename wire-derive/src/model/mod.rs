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
mod type_rules;

pub use crate::syntax::{Operation, Route};
pub use address::{Address, Message, Revision};
pub use declaration::{Declaration, Definition};
pub use enums::{Arm, EnumValue, Union, ValueEnum};
pub use field::{Derivation, Field, Plain};
pub use form::{Amount, Form, Prefix};
pub use inputs::{Input, Reference, Role, Sharing};
pub use sequence::Sequence;
