//! Reads a frame's opcode, and takes a message out of its envelopes.

use super::envelope::Envelope;
use super::format::Protocol;
use super::link::Link;
use crate::Result;
use crate::framing::address::PacketAddress;
use crate::framing::body::Options;
use crate::framing::packet::{self, Origin};
use crate::framing::{Fault, Key};

/// A packet from a stream. Its clear envelopes have been opened.
pub type Packet<'a, P> = packet::Packet<'a, InStream<P>>;

/// A [`Packet`] that owns its bytes.
pub type OwnedPacket<P> = packet::OwnedPacket<InStream<P>>;

/// The origin of a packet from a stream.
pub struct InStream<P> {
    link: Link<P>,
    opcode: u16,
    /// How many envelopes it has come out of.
    depth: usize,
}

impl<P> Origin for InStream<P> {
    type Shared = Key;

    #[inline]
    fn address<'a>(&'a self, _: &'a Key) -> PacketAddress<'a> {
        PacketAddress { number: self.opcode.into(), reader: self.link.role, space: None }
    }

    #[inline]
    fn options<'a>(&self, key: &'a Key) -> Options<'a> {
        Options { key, padding: 0 }
    }
}

/// The packet in what follows a frame's size, which is inside `depth` envelopes already.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn open<'a, P: Protocol>(
    link: Link<P>,
    key: &'a Key,
    content: &'a [u8],
    depth: usize,
) -> Result<Packet<'a, P>> {
    let (opcode, mut body) = P::FORMAT.read_opcode(content).unwrap_or_default();
    let mut frame = InStream { link, opcode, depth };
    if P::FORMAT.may_be_envelope(opcode) {
        // Only what changes is taken back, so that the usual packet stays in registers.
        (InStream { opcode: frame.opcode, depth: frame.depth, .. }, body) = frame.unbundle(body)?;
    }
    Ok(Packet::from_parts(key, frame, content, body))
}

/// As [`open`], but a bad envelope gives a packet that holds the error.
#[cfg(feature = "tokio")]
pub(super) fn open_or_keep<P: Protocol>(
    link: Link<P>,
    key: &Key,
    content: &[u8],
) -> OwnedPacket<P> {
    open(link, key, content, 0).map(Packet::into_owned).unwrap_or_else(|error| {
        let (opcode, body) = P::FORMAT.read_opcode(content).unwrap_or_default();
        let frame = InStream { link, opcode, depth: 0 };
        let mut packet = Packet::from_parts(key, frame, content, body).into_owned();
        packet.error = Some(error);
        packet
    })
}

impl<P: Protocol> InStream<P> {
    /// Opens clear envelopes until it comes to something else.
    #[inline(never)]
    fn unbundle(mut self, mut body: &[u8]) -> Result<(Self, &[u8])> {
        while let Some(envelope) = self.envelope().filter(|envelope| !envelope.sealed) {
            self.depth = self.deeper()?;
            let content = P::FORMAT.content_of(envelope, body)?;
            (self.opcode, body) = P::FORMAT.read_opcode(content).unwrap_or_default();
        }
        Ok((self, body))
    }

    fn envelope(&self) -> Option<Envelope> {
        P::FORMAT.envelope(self.opcode, self.link.role.incoming())
    }

    fn deeper(&self) -> Result<usize> {
        let limit = self.link.limits.nesting;
        if self.depth < limit { Ok(self.depth + 1) } else { Err(Fault::NestedTooDeep { limit })? }
    }
}

impl<'a, P: Protocol> Packet<'a, P> {
    /// Its opcode.
    #[inline]
    pub fn opcode(&self) -> u16 {
        self.origin.opcode
    }

    /// The clear envelopes that it came in, outermost first, with their tags.
    pub fn envelopes(&self) -> impl Iterator<Item = Envelope> + use<'a, P> {
        let (mut head, direction) = (self.head(), self.origin.link.role.incoming());
        core::iter::from_fn(move || {
            let (opcode, rest) = P::FORMAT.read_opcode(head)?;
            let envelope = P::FORMAT.envelope(opcode, direction)?;
            head = rest.get(envelope.tag_len() + P::FORMAT.size.end()..)?;
            Some(envelope.tagged(rest[0] & envelope.tag_mask()))
        })
    }

    /// If this is a sealed envelope, its enciphered bytes. Decipher a copy, and hand that to
    /// [`unsealed`](Self::unsealed).
    pub fn sealed(&self) -> Result<Option<&'a [u8]>> {
        self.check()?;
        self.origin.envelope().map(|it| P::FORMAT.content_of(it, self.body())).transpose()
    }

    /// The packet inside this sealed envelope, given its deciphered bytes.
    pub fn unsealed<'b>(&self, clear: &'b [u8]) -> Result<Packet<'b, P>>
    where
        'a: 'b,
    {
        let InStream { link, opcode, .. } = self.origin;
        if self.origin.envelope().is_none() {
            Err(Fault::NotAnEnvelope { opcode, direction: link.role.incoming() })?;
        }
        P::FORMAT.read_opcode(clear).ok_or(Fault::EnvelopeCutShort { opcode })?;
        open(link, self.shared, clear, self.origin.deeper()?)
    }
}

impl<P> Copy for InStream<P> {}

impl<P> Clone for InStream<P> {
    fn clone(&self) -> Self {
        *self
    }
}
