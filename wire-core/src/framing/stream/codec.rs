//! A link as a tokio-util codec.

extern crate std;

use core::{fmt, ops::Deref};
use std::io;

use tokio_util::bytes::{Buf, BytesMut};
use tokio_util::codec::{Decoder, Encoder};

use super::envelope::Envelope;
use super::format::Protocol;
use super::link::{Keyless, Link};
use super::packet::{OwnedPacket, open_or_keep};
use crate::Error;
use crate::framing::outgoing::{Buffer, is_oversized};
use crate::framing::{AnyMessage, Fault, Key};

/// Reads [`OwnedPacket`]s and writes any message, for `tokio_util::codec::Framed`.
///
/// It writes a `&message`, one in a `Box` or an `Arc`, or one that is [`Enveloped`]. A sink that is
/// split off takes one type, for which `Arc<dyn AnyMessage + Send + Sync>` serves.
///
/// `Framed` ends a stream at its first error, so the codec gives one only when the next frame cannot
/// be found. A frame with a bad envelope is a packet whose `decode` gives the error.
///
/// Bytes that cannot be read are an [`io::ErrorKind::InvalidData`], and a message that cannot be
/// written an [`io::ErrorKind::InvalidInput`]. Each holds the [`Error`].
#[derive(Clone, Debug)]
pub struct Codec<P> {
    link: Link<P, Key>,
    read: Peak,
    written: Peak,
}

impl<P: Protocol, K: AsRef<Key>> Link<P, K> {
    /// This end as a tokio-util codec.
    pub fn codec(&self) -> Codec<P> {
        Codec { link: self.with(self.key().clone()), read: Peak(0), written: Peak(0) }
    }
}

impl<P: Protocol> Codec<P> {
    /// Sets the key of the enciphered fields in every frame that is yet to be read or written.
    pub fn set_key(&mut self, key: Key) {
        self.link = self.link.with(key);
    }
}

/// The most bytes that a buffer has held. A `BytesMut` does not say how much memory it has.
#[derive(Clone, Debug)]
struct Peak(usize);

impl Peak {
    /// Moves the bytes to a new buffer, if this one has been far larger than is now needed.
    fn trim(&mut self, buffer: &mut BytesMut, needed: usize) {
        self.0 = self.0.max(buffer.len());
        if is_oversized(self.0, needed) {
            (*buffer, self.0) = (buffer[..].into(), buffer.len());
        }
    }
}

impl<P: Protocol> Decoder for Codec<P> {
    type Item = OwnedPacket<P>;
    type Error = io::Error;

    fn decode(&mut self, bytes: &mut BytesMut) -> io::Result<Option<Self::Item>> {
        let link = self.link.with(Keyless);
        let Some(len) = P::FORMAT.delimit(bytes, link.limits)? else { return Ok(None) };
        let packet = open_or_keep(link, self.link.key(), &bytes[P::FORMAT.size.end()..len]);
        self.read.0 = self.read.0.max(bytes.len());
        bytes.advance(len);
        self.read.trim(bytes, P::FORMAT.room_for(bytes));
        Ok(Some(packet))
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

/// A message for a [`Codec`] to write inside envelopes, outermost first.
pub struct Enveloped<'e, M, S = fn(&mut [u8])> {
    envelopes: &'e [Envelope],
    message: M,
    seal: Option<S>,
}

impl<'e, M> Enveloped<'e, M> {
    /// As [`Link::write_in`] writes it.
    pub fn clear(envelopes: &'e [Envelope], message: M) -> Self {
        Self { envelopes, message, seal: None }
    }
}

impl<'e, M, S: FnMut(&mut [u8])> Enveloped<'e, M, S> {
    /// As [`Link::write_sealed`] writes it.
    pub fn sealed(envelopes: &'e [Envelope], message: M, seal: S) -> Self {
        Self { envelopes, message, seal: Some(seal) }
    }
}

impl<M, S> fmt::Debug for Enveloped<'_, M, S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Enveloped").field("envelopes", &self.envelopes).finish_non_exhaustive()
    }
}

impl<P: Protocol, M: Deref<Target: AnyMessage>> Encoder<M> for Codec<P> {
    type Error = io::Error;

    fn encode(&mut self, message: M, out: &mut BytesMut) -> io::Result<()> {
        self.encode(Enveloped::clear(&[], message), out)
    }
}

impl<P, M, S> Encoder<Enveloped<'_, M, S>> for Codec<P>
where
    P: Protocol,
    M: Deref<Target: AnyMessage>,
    S: FnMut(&mut [u8]),
{
    type Error = io::Error;

    fn encode(&mut self, item: Enveloped<'_, M, S>, out: &mut BytesMut) -> io::Result<()> {
        let written = self.link.write_frame(item.envelopes, &*item.message, out, item.seal);
        written.map_err(|error| io::Error::new(io::ErrorKind::InvalidInput, error))?;
        self.written.trim(out, out.len());
        Ok(())
    }
}

impl Buffer for BytesMut {
    #[inline]
    fn resize(&mut self, len: usize) {
        self.resize(len, 0);
    }
}

/// So that `?` works on a packet's `decode`, beside the I/O that it came from.
impl From<Error> for io::Error {
    fn from(error: Error) -> Self {
        Self::new(io::ErrorKind::InvalidData, error)
    }
}
