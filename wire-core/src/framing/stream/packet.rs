//! One received message, out of its frame and its envelopes.

use alloc::boxed::Box;
use core::{fmt, marker::PhantomData};

use super::{Envelope, Limits, Protocol};
use crate::framing::any_message::Identity;
use crate::framing::body::{Body, Key, Terms};
use crate::framing::dispatch::{Addressed, dispatch};
use crate::framing::lookup::Lookup;
use crate::framing::{Dispatch, Fault, Role};
use crate::{Address, Arena, Result};

/// What reading needs of a link.
#[derive(Clone, Copy)]
pub(super) struct Reading<'a> {
    pub role: Role,
    pub limits: Limits,
    pub key: &'a Key,
}

/// A received message that is yet to be decoded. Its clear envelopes have been opened.
pub struct Packet<'a, P> {
    link: Reading<'a>,
    /// Its envelopes cannot be opened. Only a codec gives such a packet.
    broken: bool,
    /// The outermost opcode and all that follows it.
    content: &'a [u8],
    opcode: u16,
    body: &'a [u8],
    /// How many envelopes it has come out of.
    depth: usize,
    protocol: PhantomData<fn() -> P>,
}

impl<'a, P: Protocol> Packet<'a, P> {
    /// Reads an opcode and a body, and what is inside if they are a clear envelope.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn open(link: Reading<'a>, content: &'a [u8], depth: usize) -> Result<Self> {
        let mut packet = Self::unread(link, content, depth);
        packet.take_opcode()?;
        if P::FORMAT.may_be_envelope(packet.opcode) {
            // Only what changes is taken back, so that the usual packet stays in registers.
            Self { opcode: packet.opcode, body: packet.body, depth: packet.depth, .. } =
                Self::open_envelopes(link, content, depth)?;
        }
        Ok(packet)
    }

    /// As [`open`](Self::open) for a whole frame, with any error kept for [`check`](Self::check).
    #[cfg(feature = "tokio")]
    pub(super) fn open_or_keep(link: Reading<'a>, content: &'a [u8]) -> Self {
        Self::open(link, content, 0).unwrap_or_else(|_| {
            let mut packet = Self::unread(link, content, 0);
            Self { broken: packet.take_opcode().is_ok(), ..packet }
        })
    }

    #[inline]
    fn unread(link: Reading<'a>, content: &'a [u8], depth: usize) -> Self {
        let (broken, protocol) = (false, PhantomData);
        Self { link, broken, content, opcode: 0, body: content, depth, protocol }
    }

    #[inline(never)]
    fn open_envelopes(link: Reading<'a>, content: &'a [u8], depth: usize) -> Result<Self> {
        let mut packet = Self::unread(link, content, depth);
        packet.take_opcode()?;
        while let Some(envelope) = packet.envelope().filter(|envelope| !envelope.sealed) {
            packet.depth = packet.deeper()?;
            packet.body = content_of::<P>(envelope, packet.body)?;
            packet.take_opcode()?;
        }
        Ok(packet)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn take_opcode(&mut self) -> Result<()> {
        let slot = P::FORMAT.opcode;
        let Some(opcode) = slot.read(self.body) else {
            return Err(Fault::EnvelopeCutShort { opcode: self.opcode }.into());
        };
        (self.opcode, self.body) = (opcode as u16, &self.body[slot.end()..]);
        Ok(())
    }

    #[inline]
    fn envelope(&self) -> Option<Envelope> {
        P::FORMAT.envelope(self.opcode, self.link.role.incoming())
    }

    #[inline]
    fn deeper(&self) -> Result<usize> {
        let limit = self.link.limits.nesting;
        if self.depth < limit { Ok(self.depth + 1) } else { Err(Fault::NestedTooDeep { limit })? }
    }

    /// Its opcode.
    #[inline]
    pub fn opcode(&self) -> u16 {
        self.opcode
    }

    /// The bytes after its opcode.
    #[inline]
    pub fn body(&self) -> &'a [u8] {
        self.body
    }

    /// The error of a frame whose envelopes cannot be opened. A link or a framer gives that error in
    /// place of the packet. A codec gives the outermost envelope, so that its stream goes on.
    #[inline]
    pub fn check(&self) -> Result<()> {
        if self.broken {
            Self::open_envelopes(self.link, self.content, 0).map(drop)
        } else {
            Ok(())
        }
    }

    /// Decodes it, or gives `None` if it is not one of `D`'s messages.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn decode<D: Dispatch<'a>>(&self, arena: &'a Arena) -> Result<Option<D>> {
        self.check()?;
        let terms = Terms { key: self.link.key, padding: 0 };
        dispatch(self, Body { bytes: self.body, terms }, arena)
    }

    /// The clear envelopes that it came in, outermost first, with their tags.
    pub fn envelopes(&self) -> impl Iterator<Item = Envelope> + use<'a, P> {
        let mut outer = Self { body: self.content, ..*self };
        core::iter::from_fn(move || {
            outer.take_opcode().ok()?;
            let envelope = outer.envelope().filter(|envelope| !envelope.sealed)?;
            let tag = outer.body.first()? & envelope.tag_mask();
            outer.body = content_of::<P>(envelope, outer.body).ok()?;
            Some(envelope.tagged(tag))
        })
        .fuse()
    }

    /// If this is a sealed envelope, its enciphered bytes. Decipher a copy, and hand that to
    /// [`unsealed`](Self::unsealed).
    pub fn sealed(&self) -> Result<Option<&'a [u8]>> {
        self.check()?;
        self.envelope().map(|envelope| content_of::<P>(envelope, self.body)).transpose()
    }

    /// The packet inside this sealed envelope, given its deciphered bytes.
    pub fn unsealed<'b>(&self, clear: &'b [u8]) -> Result<Packet<'b, P>>
    where
        'a: 'b,
    {
        let opcode = self.opcode;
        if self.envelope().is_none() {
            Err(Fault::NotAnEnvelope { opcode, direction: self.link.role.incoming() })?;
        }
        if clear.len() < P::FORMAT.opcode.end() {
            Err(Fault::EnvelopeCutShort { opcode })?;
        }
        Packet::open(self.link, clear, self.deeper()?)
    }

    /// A copy that borrows nothing, to be decoded later or on another thread.
    pub fn into_owned(self) -> OwnedPacket<P> {
        let (content, body_len) = (self.content.into(), self.body.len());
        let link = Reading { role: self.link.role, limits: self.link.limits, key: &None };
        let shell = Packet::unread(link, &[], self.depth);
        let shell = Packet { opcode: self.opcode, broken: self.broken, ..shell };
        OwnedPacket { shell, key: self.link.key.clone(), content, body_len }
    }
}

/// What an envelope's body holds: an opcode and a body, enciphered or not.
fn content_of<P: Protocol>(envelope: Envelope, body: &[u8]) -> Result<&[u8]> {
    let (format, opcode) = (&P::FORMAT, envelope.opcode);
    let frame = body.get(envelope.tag_len()..).unwrap_or_default();
    match format.stated_len(frame) {
        Some(stated) if stated != frame.len() as u64 => {
            Err(Fault::EnvelopeLength { opcode, stated, has: frame.len() }.into())
        }
        Some(_) if frame.len() >= format.header_len() => Ok(&frame[format.size.end()..]),
        _ => Err(Fault::EnvelopeCutShort { opcode }.into()),
    }
}

impl<P> Addressed for Packet<'_, P> {
    #[inline]
    fn position(&self, lookup: Lookup) -> Option<usize> {
        lookup.opcode(self.opcode, self.link.role)
    }

    #[inline]
    fn is(&self, identity: &Identity) -> bool {
        matches!(identity.address, Address::Opcode { opcode, direction }
            if opcode == self.opcode && direction.overlaps(self.link.role.incoming()))
    }
}

impl<P> Copy for Packet<'_, P> {}

impl<P> Clone for Packet<'_, P> {
    fn clone(&self) -> Self {
        *self
    }
}

/// It leaves the body out, as a field may be secret.
impl<P> fmt::Debug for Packet<'_, P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Packet({:#06X}, {} bytes)", self.opcode, self.body.len())
    }
}

/// A [`Packet`] that owns its bytes, so that it can cross threads and be decoded where it is handled.
#[derive(Clone)]
pub struct OwnedPacket<P> {
    /// The packet without its bytes.
    shell: Packet<'static, P>,
    key: Key,
    content: Box<[u8]>,
    body_len: usize,
}

impl<P: Protocol> OwnedPacket<P> {
    /// The packet, borrowed from this.
    pub fn packet(&self) -> Packet<'_, P> {
        let body = &self.content[self.content.len() - self.body_len..];
        let link = Reading { key: &self.key, ..self.shell.link };
        Packet { link, content: &self.content, body, ..self.shell }
    }

    /// [`Packet::decode`].
    pub fn decode<'a, D: Dispatch<'a>>(&'a self, arena: &'a Arena) -> Result<Option<D>> {
        self.packet().decode(arena)
    }
}

impl<P: Protocol> fmt::Debug for OwnedPacket<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.packet().fmt(f)
    }
}
