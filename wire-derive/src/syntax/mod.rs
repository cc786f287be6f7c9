//! What the user typed: attribute words, their values, and as much of a type as can be seen.

mod expr;
mod read;
mod tokens;
mod typed;
mod types;
mod values;
mod words;

pub use {expr::*, read::*, tokens::*, typed::*, types::*, values::*, words::*};
