//! Protocols that number their messages with opcodes, and frame them in a byte stream such as TCP.
//!
//! A [`Protocol`] states its [`Format`]. A [`Link`] writes frames and reads whole ones, and its
//! [`Framer`] takes a stream in chunks of any size. Nothing here does I/O.

#[cfg(feature = "tokio")]
mod codec;
mod envelope;
mod format;
mod framer;
mod link;
mod packet;

#[cfg(feature = "tokio")]
pub use codec::{Codec, Enveloped};
pub use envelope::Envelope;
pub use format::{Format, Limits, Protocol};
pub use framer::{Framer, Packets};
pub use link::{Keyless, Link};
pub use packet::{OwnedPacket, Packet};
