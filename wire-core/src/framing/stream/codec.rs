//! A link as a tokio-util codec.

extern crate std;

use core::{borrow::Borrow, fmt, ops::Deref};
use std::io;

use tokio_util::bytes::{Buf, BytesMut};
use tokio_util::codec::{Decoder, Encoder};

use super::envelope::Envelope;
use super::format::AnyProtocol;
use super::framer::Framer;
use super::link::Link;
use super::receive::OwnedPacket;
use super::send::Extras;
use super::unbundle::infallible;
use crate::body::SHORT;
use crate::framing::outgoing::{Buffer, is_oversized};
use crate::framing::{AnyMessage, Fault, Key};
use crate::{Error, Result, Wire};

/// A [`Framer`] is also a codec for `tokio_util::codec::Framed`, which reads [`OwnedPacket`]s and writes
/// any message.
///
/// It writes a `&message`, one in a `Box` or an `Arc`, or one that is [`Enveloped`] or [`Headed`]. A sink that is
/// split off takes one type, for which `Arc<dyn AnyMessage + Send + Sync>` serves.
///
/// `Framed` ends a stream at its first error, so the codec gives one only when the next frame cannot
/// be found. A frame with bad content is a packet whose `decode` gives the error.
///
/// Bytes that cannot be read are an [`io::ErrorKind::InvalidData`], and a message that cannot be
/// written an [`io::ErrorKind::InvalidInput`]. Each holds the [`Error`].
pub type Codec<P = ()> = Framer<P>;

impl<P: AnyProtocol, K: Borrow<Key>> Link<P, K> {
    /// This end as a tokio-util codec.
    pub fn codec(&self) -> Codec<P> {
        self.framer()
    }
}

/// Moves the bytes to a new buffer, if this one has been far larger than is now needed. `peak` is the most
/// that it has held, since a `BytesMut` does not say how much memory it has.
#[inline]
fn trim(buffer: &mut BytesMut, peak: &mut usize, needed: impl FnOnce(&[u8]) -> usize) {
    *peak = buffer.len().max(*peak);
    if is_oversized(*peak, buffer.len()) && is_oversized(*peak, needed(buffer)) {
        (*buffer, *peak) = (buffer[..].into(), buffer.len());
    }
}

impl<P: AnyProtocol> Decoder for Codec<P> {
    type Item = OwnedPacket<P>;
    type Error = io::Error;

    #[inline]
    fn decode(&mut self, bytes: &mut BytesMut) -> io::Result<Option<Self::Item>> {
        if self.pending() > 0 {
            // What was pushed before it became a codec comes first.
            self.push(&bytes.split());
            return Ok(self.next_packet()?);
        }
        let Some((packet, len)) = self.pipeline.read(&self.key, bytes)? else { return Ok(None) };
        let [peak, _] = &mut self.peaks;
        *peak = bytes.len().max(*peak);
        bytes.advance(len);
        trim(bytes, peak, |rest| self.pipeline.room_for(rest));
        Ok(Some(packet))
    }

    fn decode_eof(&mut self, bytes: &mut BytesMut) -> io::Result<Option<Self::Item>> {
        match self.decode(bytes)? {
            None if let has @ 1.. = self.pending() + bytes.len() => {
                Err(Error::from(Fault::FrameCutShort { has }).into())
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
    /// As [`Framer::write_in`] writes it.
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

/// A message for a [`Codec`] to write under a header, as [`Framer::write_with`] does.
pub struct Headed<H, M>(pub H, pub M);

impl<P: AnyProtocol> Codec<P> {
    #[inline]
    fn send(
        &mut self,
        extras: Extras<'_>,
        message: &(impl AnyMessage + ?Sized),
        out: &mut BytesMut,
    ) -> io::Result<()> {
        self.pipeline.write(extras, &self.key, message, out).map_err(invalid_input)?;
        let [_, peak] = &mut self.peaks;
        trim(out, peak, <[u8]>::len);
        Ok(())
    }
}

fn invalid_input(error: Error) -> io::Error {
    io::Error::new(io::ErrorKind::InvalidInput, error)
}

impl<P: AnyProtocol, M: Deref<Target: AnyMessage>> Encoder<M> for Codec<P> {
    type Error = io::Error;

    #[inline]
    fn encode(&mut self, message: M, out: &mut BytesMut) -> io::Result<()> {
        self.send(Extras::default(), &*message, out)
    }
}

impl<P: AnyProtocol, M: Deref<Target: AnyMessage>, S: FnMut(&mut [u8])> Encoder<Enveloped<'_, M, S>>
    for Codec<P>
{
    type Error = io::Error;

    fn encode(&mut self, item: Enveloped<'_, M, S>, out: &mut BytesMut) -> io::Result<()> {
        let mut seal = item.seal.map(infallible);
        let seal = seal.as_mut().map(|seal| seal as _);
        self.send(Extras { envelopes: item.envelopes, seal, header: None }, &*item.message, out)
    }
}

impl<'h, P: AnyProtocol, H: Wire<'h>, M: Deref<Target: AnyMessage>> Encoder<Headed<H, M>>
    for Codec<P>
{
    type Error = io::Error;

    fn encode(&mut self, item: Headed<H, M>, out: &mut BytesMut) -> io::Result<()> {
        let header = Some(&self.link().format().header.values_of(&item.0).map_err(invalid_input)?);
        self.send(Extras { header, ..Extras::default() }, &*item.1, out)
    }
}

impl Buffer for BytesMut {
    #[inline]
    fn grow(&mut self, more: usize) -> Result<()> {
        let len = self.len() + more;
        if more <= SHORT {
            self.extend_from_slice(&[0; SHORT]);
        }
        self.resize(len, 0);
        Ok(())
    }

    #[inline]
    fn truncate(&mut self, len: usize) {
        self.truncate(len);
    }
}

/// So that `?` works on a packet's `decode`, beside the I/O that it came from.
impl From<Error> for io::Error {
    fn from(error: Error) -> Self {
        Self::new(io::ErrorKind::InvalidData, error)
    }
}
