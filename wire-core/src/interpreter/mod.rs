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
mod bits;
mod codec;
mod derived;
mod maps;
mod read;
mod rules;
mod stack;
mod trace;
mod write;

pub use agreement::{Agreed, Compiled, Discrepancy, RoundTrip, compare};
pub use codec::Interpreter;
#[doc(hidden)]
pub use stack::Stack;
pub use trace::{Role, Span, Trace, Written};

pub(crate) use maps::has_map;
pub(crate) use rules::{length, selected};
pub(crate) use write::measure;
