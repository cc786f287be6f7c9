//! A link as a tokio-util codec.

extern crate std;

use alloc::vec::Vec;
use core::ops::Deref;
use std::io;

use tokio_util::bytes::{Buf, BytesMut};
use tokio_util::codec::{Decoder, Encoder};

use super::{Link, OwnedPacket, Packet, Protocol};
use crate::Error;
use crate::framing::{AnyMessage, Fault};

/// Reads [`OwnedPacket`]s and writes any message, for `tokio_util::codec::Framed`.
///
/// It writes a `&message`, or one in a `Box` or an `Arc`. A sink that is split off takes one type, for
/// which `Arc<dyn AnyMessage + Send + Sync>` serves.
///
/// Bytes that cannot be read are an [`io::ErrorKind::InvalidData`], and a message that cannot be
/// written an [`io::ErrorKind::InvalidInput`]. Each holds the [`Error`].
#[derive(Clone, Debug)]
pub struct Codec<P> {
    link: Link<P>,
    frame: Vec<u8>,
}

impl<P: Protocol> Link<P> {
    /// This end as a tokio-util codec.
    pub const fn codec(&self) -> Codec<P> {
        Codec { link: *self, frame: Vec::new() }
    }
}

impl<P: Protocol> Decoder for Codec<P> {
    type Item = OwnedPacket<P>;
    type Error = io::Error;

    fn decode(&mut self, bytes: &mut BytesMut) -> io::Result<Option<Self::Item>> {
        let Some(len) = self.link.frame_len(bytes)? else { return Ok(None) };
        let packet = self.link.open(&bytes[..len]).map(Packet::into_owned);
        bytes.advance(len);
        Ok(Some(packet?))
    }

    fn decode_eof(&mut self, bytes: &mut BytesMut) -> io::Result<Option<Self::Item>> {
        match self.decode(bytes)? {
            None if !bytes.is_empty() => {
                Err(Error::from(Fault::FrameCutShort { has: bytes.len() }).into())
            }
            packet => Ok(packet),
        }
    }
}

impl<P: Protocol, M: Deref<Target: AnyMessage>> Encoder<M> for Codec<P> {
    type Error = io::Error;

    fn encode(&mut self, message: M, out: &mut BytesMut) -> io::Result<()> {
        self.frame.clear();
        let written = self.link.write(&*message, &mut self.frame);
        written.map_err(|error| io::Error::new(io::ErrorKind::InvalidInput, error))?;
        out.extend_from_slice(&self.frame);
        Ok(())
    }
}

/// So that `?` works on a packet's `decode`, beside the I/O that it came from.
impl From<Error> for io::Error {
    fn from(error: Error) -> Self {
        Self::new(io::ErrorKind::InvalidData, error)
    }
}
