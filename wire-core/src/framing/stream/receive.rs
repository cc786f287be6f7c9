//! Reads frames in place, and what a packet says of its frame.

use core::{fmt, iter::FusedIterator, mem::take};

use super::envelope::Envelope;
use super::format::AnyProtocol;
use super::link::{Keyless, Link};
use crate::framing::packet::{self, Arrival, Origin};
use crate::framing::{Fault, Key};
use crate::{Arena, Result, Version, Wire};

/// A packet from a stream. Its clear envelopes have been opened.
pub type Packet<'a, P = ()> = packet::Packet<'a, InStream<P>>;

/// A [`Packet`] that owns its bytes.
pub type OwnedPacket<P = ()> = packet::OwnedPacket<InStream<P>>;

/// The origin of a packet from a stream.
pub struct InStream<P> {
    pub(super) link: Link<P>,
    pub(super) opcode: u16,
    /// How many envelopes it has come out of.
    depth: usize,
    /// Whether its bytes begin with its frame. Otherwise they begin with an opcode.
    is_framed: bool,
}

impl<P> Copy for InStream<P> {}

impl<P> Clone for InStream<P> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<P: AnyProtocol> Origin for InStream<P> {
    type Shared = Key;

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn arrival<'a>(&self, key: &'a Key) -> Arrival<'a> {
        let address = self.link.address(self.opcode, self.link.role());
        Arrival { address, key, padding: 0, least_verified: self.link.end.least_verified }
    }
}

impl<P: AnyProtocol> InStream<P> {
    #[inline]
    pub(super) fn new(link: Link<P>) -> Self {
        Self { link, opcode: 0, depth: 0, is_framed: true }
    }

    /// Reads the header of a whole frame that has no layers, opens its clear envelopes, and gives the body.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn open<'a>(&mut self, frame: &'a [u8]) -> Result<&'a [u8]> {
        let body;
        (self.opcode, body) = self.link.format().header.split(frame)?;
        // This compiles to a few comparisons, which spare the usual packet the search.
        if !self.link.format().envelopes.iter().any(|it| it.opcode == self.opcode && !it.sealed) {
            return Ok(body);
        }
        self.unbundle(body)
    }

    /// Opens clear envelopes until it comes to something else, and gives that one's body.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn unbundle<'a>(&mut self, mut body: &'a [u8]) -> Result<&'a [u8]> {
        while let Some(envelope) = self.envelope().filter(|it| !it.sealed) {
            body = self.enter(self.link.format().content_of(envelope, body)?)?;
        }
        Ok(body)
    }

    /// Moves on to the message in an envelope's content, and gives its body.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn enter<'a>(&mut self, content: &'a [u8]) -> Result<&'a [u8]> {
        let Some((opcode, body)) = self.link.format().header.read_opcode(content) else {
            return Err(Fault::EnvelopeCutShort { opcode: self.opcode }.into());
        };
        if self.depth >= self.link.limits.nesting {
            return Err(Fault::NestedTooDeep { limit: self.link.limits.nesting }.into());
        }
        (self.opcode, self.depth) = (opcode, self.depth + 1);
        Ok(body)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn envelope(&self) -> Option<Envelope> {
        self.link.format().envelope(self.opcode, self.link.role().incoming())
    }

    /// If it is a sealed envelope, the enciphered end of its body: an opcode, and that message's body.
    pub(super) fn sealed<'a>(&self, body: &'a [u8]) -> Result<Option<&'a [u8]>> {
        self.envelope().map(|envelope| self.link.format().content_of(envelope, body)).transpose()
    }

    /// Moves on to the packet in a sealed envelope's deciphered bytes, and gives its body.
    pub(super) fn unseal<'a>(&mut self, clear: &'a [u8]) -> Result<&'a [u8]> {
        let (opcode, direction) = (self.opcode, self.link.role().incoming());
        self.envelope().ok_or(Fault::NotAnEnvelope { opcode, direction })?;
        self.enter(clear).and_then(|body| self.unbundle(body))
    }
}

impl<'a, P: AnyProtocol> Packet<'a, P> {
    /// Its opcode, which is its command if the protocol has states.
    #[inline]
    pub fn opcode(&self) -> u16 {
        self.origin.opcode
    }

    /// The state that it came in, if the protocol has states.
    pub fn state(&self) -> Option<&'static str> {
        self.origin.link.state_name()
    }

    /// The version that it came at, if that was known.
    pub fn version(&self) -> Option<Version> {
        self.origin.link.known_version()
    }

    /// Its frame's header, as the struct that the format names.
    pub fn header<H: Wire<'a>>(&self, arena: &'a Arena) -> Result<H> {
        self.check()?;
        Ok(H::decode_prefix(if self.origin.is_framed { self.head() } else { &[] }, arena, None)?.0)
    }

    /// Its frame's content with no layers: the header's inner fields, any envelopes, and the body.
    pub fn content(&self) -> &'a [u8] {
        match self.origin.link.format().header.stated_len(self.bytes) {
            Ok(Some((_, outer_len))) if self.origin.is_framed => &self.bytes[outer_len..],
            _ => self.bytes,
        }
    }

    /// The envelopes that were opened to reach it, outermost first, with their tags.
    pub fn envelopes(&self) -> impl Iterator<Item = Envelope> + use<'a, P> {
        let InStream { link, is_framed, .. } = self.origin;
        let (format, size_len) = (link.format(), link.format().header.size_len());
        let mut head = self.head().get(if is_framed { size_len } else { 0 }..);
        core::iter::from_fn(move || {
            let (opcode, body) = format.header.read_opcode(head?)?;
            let envelope = format.envelope(opcode, link.role().incoming())?;
            head = body.get(envelope.tag_len() + size_len..);
            head.map(|_| envelope.tagged(body[0] & envelope.tag_mask()))
        })
    }

    /// If this is a sealed envelope, its enciphered bytes. Decipher a copy, and hand that to
    /// [`unsealed`](Self::unsealed).
    pub fn sealed(&self) -> Result<Option<&'a [u8]>> {
        self.check()?;
        self.origin.sealed(self.body())
    }

    /// The packet inside this sealed envelope, given its deciphered bytes.
    pub fn unsealed<'b>(&self, clear: &'b [u8]) -> Result<Packet<'b, P>>
    where
        'a: 'b,
    {
        let mut origin = InStream { is_framed: false, ..self.origin };
        let body = origin.unseal(clear)?;
        Ok(Packet::of(self.shared, origin, clear, body))
    }
}

impl<P: AnyProtocol> Link<P> {
    /// The packets of some whole frames, without copying them. Part of a frame is an error.
    #[inline]
    pub fn packets<'a>(&self, frames: &'a [u8]) -> Packets<'a, P> {
        Packets { link: *self, key: Key::NONE, rest: frames, taken: None, is_refused: false }
    }
}

impl<P: AnyProtocol> Link<P, Key> {
    /// The packets of some whole frames, without copying them. Part of a frame is an error.
    #[inline]
    pub fn packets<'a>(&'a self, frames: &'a [u8]) -> Packets<'a, P> {
        Packets { key: &self.key, ..self.with::<P, _>(Keyless).packets(frames) }
    }
}

/// The packets of a run of frames. It goes on after bad content, and ends after a bad frame size.
#[must_use = "packets are read only as they are taken"]
pub struct Packets<'a, P = ()> {
    pub(super) link: Link<P>,
    pub(super) key: &'a Key,
    pub(super) rest: &'a [u8],
    /// A framer's place in its buffer. Without one, no more bytes are coming.
    pub(super) taken: Option<&'a mut usize>,
    /// Its framer has rules or layers, so it gives an error and no packets.
    pub(super) is_refused: bool,
}

impl<'a, P: AnyProtocol> Iterator for Packets<'a, P> {
    type Item = Result<Packet<'a, P>>;

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn next(&mut self) -> Option<Self::Item> {
        let waiting = take(&mut self.rest);
        match self.link.frame_len(waiting) {
            Ok(Some(len)) if let Some((bytes, rest)) = waiting.split_at_checked(len) => {
                self.rest = rest;
                self.taken.iter_mut().for_each(|taken| **taken += len);
                let mut origin = InStream::new(self.link);
                Some(origin.open(bytes).map(|body| Packet::of(self.key, origin, bytes, body)))
            }
            Ok(_) if take(&mut self.is_refused) => Some(Err(Fault::NeedsNextPacket.into())),
            Ok(_) if waiting.is_empty() || self.taken.is_some() => None,
            Ok(_) => Some(Err(Fault::FrameCutShort { has: waiting.len() }.into())),
            Err(error) => Some(Err(error)),
        }
    }
}

impl<P: AnyProtocol> FusedIterator for Packets<'_, P> {}

impl<P> fmt::Debug for Packets<'_, P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Packets").field("bytes_left", &self.rest.len()).finish_non_exhaustive()
    }
}
