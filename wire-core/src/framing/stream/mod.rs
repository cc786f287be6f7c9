//! Protocols that frame their messages in a byte stream such as TCP.
//!
//! A [`Protocol`] states its [`Format`]: the header, the layers, the states, and the [`Rule`]s by which
//! messages change those. A [`Link`] writes frames and reads whole ones. Its [`Framer`] serves one
//! connection: it takes the stream in chunks of any size, and follows the rules. Nothing here does I/O.

#[cfg(feature = "cipher")]
mod ciphers;
#[cfg(feature = "tokio")]
mod codec;
mod envelope;
mod field;
mod format;
mod framer;
mod header;
mod layer;
mod link;
mod pipeline;
mod receive;
mod rule;
mod send;
mod session;
mod unbundle;
#[cfg(feature = "zlib")]
mod zlib;

#[cfg(feature = "cipher")]
pub use ciphers::Keystreams;
#[cfg(feature = "tokio")]
pub use codec::{Codec, Enveloped, Headed};
pub use envelope::Envelope;
pub use field::HeaderField;
pub use format::{Format, Limits, Protocol};
pub use framer::Framer;
pub use header::{Counts, FrameHeader};
pub use layer::{CipherKind, Layer, LayerKind, StreamCipher};
pub use link::{Keyless, Link};
pub use receive::{OwnedPacket, Packet, Packets};
pub use rule::{Effect, NextState, Release, Rule};
