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
mod counted;
mod empty;
mod filler;
mod items;
mod labels;
mod layers;
mod lazy;
mod list;
mod marks;
mod message;
mod named;
mod nested;
mod number;
mod numbers;
mod open_list;
mod order;
mod rules;
mod shared;
mod sized;
mod spans;
mod storage;
mod text;
mod text_length;
mod types;
mod unrolled;
mod utf16;
mod varint;
mod wide;

pub use amount::{AtMost, Continued, FromInput, Literal, Prefixed, Remaining, Until};
pub use array::Array;
pub use bytes::{Blob, Bytes};
pub use choice::{Defaulted, Optional, SELECTOR_NOT_KEPT, Select, Selector, Union};
pub use code::*;
pub use codec::{Codec, EmptyHints};
pub use convert::{Convert, With};
pub use empty::{SharedEmpty, least, unclaimed};
pub use filler::{Align, Magic, MagicBytes, Pad, Signature};
pub use labels::{NO_INPUTS, all};
pub use layers::*;
pub use lazy::{Lazy, is_endless};
pub use list::List;
pub use message::{read, visit_prefix};
pub use named::{Named, PlainName};
pub use nested::Nested;
pub use number::{Governs, Num, Slot};
pub use rules::{
    MISTAKEN, check, derivation_problem, duplicate_problem, mask, natural, offset, overlap_problem,
    refuse,
};
pub use shared::{Shared, open_at};
pub use sized::{ArrayOfBytes, BySize, Enclosed, PaddedTo};
pub use spans::{
    check_spans, check_sum, hash, read_fenced, settle, spanned_end, with_own_width, write_fenced,
    write_sum,
};
pub use storage::PeerList;
pub use text::{ByteText, Narrow};
pub use types::Tuple;
pub use wide::{Utf16, Wide, WideTerminated};

pub use crate::layout::{
    Algorithm, Arm, Checksum, Encoding, Field, FieldPath, FieldRange, Formula, Input, Interval,
    NamedValue, Operation, Operator, Order, OrderUse, Reference, UNLISTED_NAME, Unseen, Verified,
    Word,
};
pub use crate::reader::{Decoded, GAP, Read, decoded};
pub use core::prelude::v1::{Default, Err, None, Ok, Option, Some};
pub use core::primitive::{
    bool, f32, f64, i8, i16, i32, i64, i128, str, u8, u16, u32, u64, u128, usize,
};
