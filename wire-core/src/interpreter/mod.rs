//! Reads and writes values from a layout alone.
//!
//! It serves what has no compiled declaration, and it is the second implementation that generated
//! code is tested against. So it is written to be plain and not fast, and it shares no reader or
//! writer with the derive.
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
mod frame;
mod maps;
mod read;
mod rules;
mod trace;
mod write;

pub use agreement::{Agreed, Compiled, Discrepancy, RoundTrip, compare};
pub use bits::MAX_BODY;
pub use codec::Interpreter;
pub use rules::{FREE_PARTS, PARTS_PER_BIT};
pub use trace::{Role, Span, Trace, Written};

pub(crate) use frame::{Frame, number_in};
pub(crate) use maps::has_map;
pub(crate) use rules::in_part;
pub(crate) use write::measure;
