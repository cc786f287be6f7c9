//! Reads a frame's opcode, and takes a message out of its envelopes.

use super::envelope::Envelope;
use super::format::AnyProtocol;
use super::header::Values;
use super::link::Link;
use super::plain::Plain;
use crate::framing::address::PacketAddress;
use crate::framing::body::Options;
use crate::framing::packet::{self, Origin};
use crate::framing::{Fault, Key};
use crate::layout::Verified;
use crate::{Arena, Direction, Result, Version, Wire};

/// A packet from a stream. Its clear envelopes have been opened.
pub type Packet<'a, P = ()> = packet::Packet<'a, InStream<P>>;

/// A [`Packet`] that owns its bytes.
pub type OwnedPacket<P = ()> = packet::OwnedPacket<InStream<P>>;

/// The origin of a packet from a stream.
pub struct InStream<P> {
    pub(super) link: Link<P>,
    pub(super) opened: Opened,
    /// Whether its bytes begin with its frame. Otherwise they begin with an opcode.
    is_framed: bool,
}

/// How far the opening of a frame has come.
#[derive(Clone, Copy)]
pub(super) struct Opened {
    pub opcode: u16,
    /// How many envelopes it has come out of.
    depth: usize,
}

impl<P: AnyProtocol> Origin for InStream<P> {
    type Shared = Key;

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn address<'a>(&'a self, _: &'a Key) -> PacketAddress<'a> {
        self.link.address(self.opened.opcode, self.link.role)
    }

    #[inline]
    fn options<'a>(&self, key: &'a Key) -> Options<'a> {
        Options { key, padding: 0 }
    }

    #[inline]
    fn least_verified(&self, _: &Key) -> Verified {
        self.link.least_verified
    }
}

/// The packet of a whole frame that has no layers.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn open<'a, P: AnyProtocol>(
    link: Link<P>,
    key: &'a Key,
    frame: &'a [u8],
) -> Result<Packet<'a, P>> {
    let (opcode, body) = link.format().split(frame)?;
    let mut origin = InStream::new(link, opcode);
    let body = origin.unbundle(body)?;
    Ok(Packet::from_parts(key, origin, frame, body))
}

impl<P: AnyProtocol> InStream<P> {
    #[inline]
    pub(super) fn new(link: Link<P>, opcode: u16) -> Self {
        Self { link, opened: Opened { opcode, depth: 0 }, is_framed: true }
    }

    /// Opens clear envelopes until it comes to something else, and gives that one's body.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn unbundle<'a>(&mut self, mut body: &'a [u8]) -> Result<&'a [u8]> {
        if let Some(plain) = &self.link.format().plain
            && plain.may_be_envelope(self.opened.opcode)
        {
            // The call is given only what it needs, so that the usual packet stays in registers.
            let (direction, nesting) = (self.link.role.incoming(), self.link.limits.nesting);
            (self.opened, body) = self.opened.unbundle(plain, direction, nesting, body)?;
        }
        Ok(body)
    }

    /// If it is an envelope, the opcode and the body in it, which are the end of its own body.
    pub(super) fn sealed<'a>(&self, body: &'a [u8]) -> Result<Option<&'a [u8]>> {
        self.envelope().map(|(plain, envelope)| plain.content_of(envelope, body)).transpose()
    }

    /// Moves on to the packet in a sealed envelope's deciphered bytes, and gives its body.
    pub(super) fn unseal<'a>(&mut self, clear: &'a [u8]) -> Result<&'a [u8]> {
        let (opcode, direction) = (self.opened.opcode, self.link.role.incoming());
        let (plain, _) = self.envelope().ok_or(Fault::NotAnEnvelope { opcode, direction })?;
        let (opcode, body) = plain.read_opcode(clear).ok_or(Fault::EnvelopeCutShort { opcode })?;
        self.opened = Opened { opcode, depth: self.opened.deeper(self.link.limits.nesting)? };
        self.unbundle(body)
    }

    fn envelope(&self) -> Option<(&'static Plain, Envelope)> {
        let plain = self.link.format().plain.as_ref()?;
        Some((plain, plain.envelope(self.opened.opcode, self.link.role.incoming())?))
    }
}

impl Opened {
    #[inline(never)]
    fn unbundle<'a>(
        mut self,
        plain: &Plain,
        direction: Direction,
        nesting: usize,
        mut body: &'a [u8],
    ) -> Result<(Self, &'a [u8])> {
        while let Some(envelope) = plain.envelope(self.opcode, direction).filter(|it| !it.sealed) {
            self.depth = self.deeper(nesting)?;
            let content = plain.content_of(envelope, body)?;
            (self.opcode, body) = plain.read_opcode(content).unwrap_or_default();
        }
        Ok((self, body))
    }

    fn deeper(self, limit: usize) -> Result<usize> {
        if self.depth < limit { Ok(self.depth + 1) } else { Err(Fault::NestedTooDeep { limit })? }
    }
}

impl<'a, P: AnyProtocol> Packet<'a, P> {
    /// Its opcode, which is its command if the protocol has states.
    #[inline]
    pub fn opcode(&self) -> u16 {
        self.origin.opened.opcode
    }

    /// The state that it came in, if the protocol has states.
    pub fn state(&self) -> Option<&'static str> {
        self.origin.link.format().first_state().map(|_| self.origin.link.state.name)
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
        let (header, mut values) = (self.origin.link.format().header(), Values::default());
        let outer_len = self.origin.is_framed.then(|| header.read_outer(self.bytes, &mut values));
        &self.bytes[outer_len.and_then(Result::ok).unwrap_or(0)..]
    }

    /// The envelopes that were opened to reach it, outermost first, with their tags.
    pub fn envelopes(&self) -> impl Iterator<Item = Envelope> + use<'a, P> {
        let InStream { link, is_framed, .. } = self.origin;
        let (plain, mut head) = (link.format().plain.as_ref(), self.head());
        if let (Some(plain), true) = (plain, is_framed) {
            head = head.get(plain.size.end()..).unwrap_or_default();
        }
        core::iter::from_fn(move || {
            let (opcode, rest) = plain?.read_opcode(head)?;
            let envelope = plain?.envelope(opcode, link.role.incoming())?;
            head = rest.get(envelope.tag_len() + plain?.size.end()..)?;
            Some(envelope.tagged(rest[0] & envelope.tag_mask()))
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
        Ok(Packet::from_parts(self.shared, origin, clear, body))
    }
}

impl<P> Copy for InStream<P> {}

impl<P> Clone for InStream<P> {
    fn clone(&self) -> Self {
        *self
    }
}
