//! Whole payloads to named fields and back, for any protocol.
//!
//! A [`Catalog`] lists a protocol's messages, compiled or not. A [`Row`] says what is known of a
//! payload, the catalog turns that into a [`Destination`], and the destination's [`PayloadCodec`] decodes
//! and encodes. Vectors and the commands are both built on this.

mod address;
mod catalog;
mod codec;
mod decode;
mod destination;
mod encode;
mod error;
mod fields;
mod row;
mod row_keys;
pub(crate) mod states;

pub use catalog::{Catalog, MessageType};
pub use codec::PayloadCodec;
pub use decode::{Decoded, DecodedBody, DecodedHeader, Received, Unread};
pub use destination::Destination;
pub use error::PayloadError;
pub(crate) use row::hex_bytes;
pub use row::{Row, parse_direction, parse_opcode};

pub use crate::hex_text::{HexError, after_0x, parse_hex, to_hex};
