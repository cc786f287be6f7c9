//! What the user typed: attribute words, their values, and as much of a type as can be seen.

mod attrs;
mod expr;
mod members;
mod own_name;
mod read;
mod typed;
mod types;
mod values;
mod words;

pub use attrs::*;
pub use expr::{AmountExpr, Case, Integer, Passed, Range};
pub use members::Members;
pub use own_name::without_self;
pub use read::{Attrs, accepts, doc};
pub use typed::{Arguments, Value, one_of, refuse};
pub use types::{Primitive, Seen, holds_slice, is_list, mentions, see};
pub use values::*;
pub use words::Word;
