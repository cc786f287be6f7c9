//! Reads and writes values from a layout alone.
//!
//! It serves what has no compiled declaration, and it is the second implementation that generated
//! code is tested against. So it is plain, and shares no reader or writer with the derive.
//!
//! ```
//! use wire_core::interpreter::Interpreter;
//! use wire_core::{Value, Wire};
//!
//! #[derive(Wire)]
//! struct Move(#[wire(u3)] u8, #[wire(i5)] i8);
//!
//! let interpreter = Interpreter::new(Move::LAYOUT);
//! let value = interpreter.decode(&[0b11111_010])?;
//! assert_eq!(value, Value::Record(vec![Value::Number(2), Value::Number(-1)]));
//! assert_eq!(interpreter.encode(&value)?, [0b11111_010]);
//! # Ok::<(), wire_core::Error>(())
//! ```

mod agreement;
mod amount;
mod bits;
mod choice;
mod code;
mod codec;
mod derived;
mod ending;
mod integer;
mod layer;
mod leaf;
mod list;
mod maps;
mod mark;
mod reader;
mod record;
mod rules;
mod stack;
mod text;
mod trace;
mod writer;

pub use agreement::{Agreed, Compiled, Discrepancy, RoundTrip, compare};
pub use codec::Interpreter;
#[doc(hidden)]
pub use stack::Stack;
pub use trace::{Role, Span, Trace, Written};

pub(crate) use amount::length;
pub(crate) use choice::selected;
pub(crate) use maps::has_map;
pub(crate) use writer::measure;
