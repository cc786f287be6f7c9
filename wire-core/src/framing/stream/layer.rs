//! The stages between a frame's bytes on the wire and its packet, which a user can implement.

use alloc::{boxed::Box, vec::Vec};

use crate::Result;

/// Transforms the content of each frame: all of it but the header's
/// [outer](super::FrameHeader::outer) fields. One value serves both ways of one connection.
pub trait Layer: Send + Sync + 'static {
    /// Writes what to send for this content to `out`, which is empty.
    fn wrap(&mut self, content: &[u8], out: &mut Vec<u8>) -> Result<()>;

    /// Writes the content of what arrived to `out`, which is empty. Content of more than `limit` bytes is
    /// refused, so stop there. An error is that frame's alone.
    fn unwrap(&mut self, arrived: &[u8], limit: usize, out: &mut Vec<u8>) -> Result<()>;
}

/// Transforms bytes in place, and keeps their number. It sees each byte of each way once, in order.
pub trait StreamCipher: Send + Sync + 'static {
    /// Enciphers the next bytes that this end sends.
    fn encipher(&mut self, bytes: &mut [u8]) -> Result<()>;

    /// Deciphers the next bytes that this end receives.
    fn decipher(&mut self, bytes: &mut [u8]) -> Result<()>;
}

/// A [`Layer`] that a [`Format`](super::Format) names, so that every framer has one, a tool's included.
#[derive(Clone, Copy, Debug)]
pub struct LayerKind {
    /// What tools call it.
    pub name: &'static str,
    /// Makes one for a connection.
    pub new: fn() -> Box<dyn Layer>,
}

/// A [`StreamCipher`] that a [`Format`](super::Format) names, so that a key is enough to start it.
#[derive(Clone, Copy, Debug)]
pub struct CipherKind {
    /// What tools call it.
    pub name: &'static str,
    /// Makes one for a connection, from its key.
    pub new: fn(&[u8]) -> Result<Box<dyn StreamCipher>>,
}
