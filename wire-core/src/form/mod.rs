//! What generated code calls. Not a public interface: it changes with the derive.
//!
//! The derive turns a field's attributes into a type, its *form*: `#[wire(u18, count = u3)]` is
//! `List<Prefixed<U<3>>, Num<U<18>>>`. A form implements [`Codec`] for each Rust
//! type that it can describe. So the derive need not understand types, aliases work, and the logic
//! is written once, here.

mod amount;
mod array;
mod bytes;
mod choice;
mod code;
mod codec;
mod convert;
mod empty;
mod items;
mod labels;
mod layers;
mod list;
mod message;
mod nested;
mod number;
mod rules;
mod sized;
mod spans;
mod storage;
mod text;
mod types;
mod utf16;
mod wide;

pub use amount::{FromInput, Literal, Prefixed, Remaining};
pub use array::Array;
pub use bytes::Bytes;
pub use choice::{Optional, SELECTOR_NOT_KEPT, Select, Union};
pub use code::{Fixed, ShortOrLong, U};
pub use codec::{Blank, Codec};
pub use convert::{Convert, With};
pub use empty::{SharedEmpty, least};
pub use layers::{Aligned, Enciphered, InWord};
pub use list::List;
pub use message::visit_prefix;
pub use nested::Nested;
pub use number::{Float, Governor, Num, Packed, Pad, Reinterpreted, Slot};
pub use rules::{MISTAKEN, check, derivation_problem, refuse};
pub use sized::{BySize, ByteArray};
pub use spans::check_spans;
pub use storage::PeerList;
pub use text::{SizedText, TerminatedText};
pub use types::Tuple;
pub use wide::{Wide, WideTerminated};

pub use crate::layout::{Encoding, Field, Input, Operation, Reference};
pub use core::prelude::v1::{Default, Err, None, Ok, Option, Some};
pub use core::primitive::{bool, f32, f64, i8, i16, i32, i64, i128, str, u8, u16, u32, u64, usize};
