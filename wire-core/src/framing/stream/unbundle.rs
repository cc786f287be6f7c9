//! The unbundling stage of a stream: takes a message out of its envelopes, and puts one in. A format has
//! envelopes only if its header is a size and then an opcode, both of whole bytes.

use super::envelope::Envelope;
use super::format::{AnyProtocol, Format};
use crate::fault::Fault;
use crate::{Direction, Result};

/// Enciphers the content of a sealed envelope.
pub(super) type Seal<'s> = &'s mut dyn FnMut(&mut [u8]) -> Result<()>;

/// A [`Seal`] that cannot fail.
pub(super) fn infallible(mut seal: impl FnMut(&mut [u8])) -> impl FnMut(&mut [u8]) -> Result<()> {
    move |bytes| {
        seal(bytes);
        Ok(())
    }
}

/// The message that has been reached so far, in opening a frame's envelopes.
#[derive(Clone, Copy)]
pub(super) struct Opened {
    pub opcode: u16,
    /// How many envelopes it has come out of.
    pub depth: usize,
}

impl Opened {
    /// Moves on to the message in an envelope's content, and gives its body.
    #[inline]
    pub fn enter<'a>(
        &mut self,
        format: &Format,
        limit: usize,
        content: &'a [u8],
    ) -> Result<&'a [u8]> {
        let Some((opcode, body)) = format.header.read_opcode(content) else {
            return Err(Fault::EnvelopeCutShort { opcode: self.opcode }.into());
        };
        if self.depth >= limit {
            return Err(Fault::NestedTooDeep { limit }.into());
        }
        *self = Self { opcode, depth: self.depth + 1 };
        Ok(body)
    }

    /// Opens clear envelopes until it comes to something else, and gives that one's body.
    // It is given only what it needs, so that the usual packet stays in registers.
    #[inline(never)]
    pub fn unbundle<'a, P: AnyProtocol>(
        mut self,
        format: &'static Format,
        direction: Direction,
        limit: usize,
        mut body: &'a [u8],
    ) -> Result<(Self, &'a [u8])> {
        let format = P::format(format);
        while let Some(envelope) = format.envelope(self.opcode, direction).filter(|it| !it.sealed) {
            body = self.enter(format, limit, format.content_of(envelope, body)?)?;
        }
        Ok((self, body))
    }
}

impl Format {
    #[inline]
    pub(super) fn envelope(&self, opcode: u16, direction: Direction) -> Option<Envelope> {
        let mut envelopes = self.envelopes.iter().copied();
        envelopes.find(|it| it.opcode == opcode && it.direction.overlaps(direction))
    }

    /// What an envelope's body holds: an opcode and a body, enciphered or not.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn content_of<'a>(&self, envelope: Envelope, body: &'a [u8]) -> Result<&'a [u8]> {
        let (opcode, frame) = (envelope.opcode, body.get(envelope.tag_len()..).unwrap_or_default());
        match self.header.stated_len(frame)? {
            Some((stated, _)) if stated != frame.len() as u64 => {
                Err(Fault::EnvelopeLength { opcode, stated, has: frame.len() }.into())
            }
            Some(_) if frame.len() >= self.header.plain_len => Ok(&frame[self.header.size_len()..]),
            _ => Err(Fault::EnvelopeCutShort { opcode }.into()),
        }
    }

    /// The bytes that an envelope adds to a frame, if it may be sent this way.
    #[inline]
    pub(super) fn wrapping_len(&self, envelope: Envelope, direction: Direction) -> Result<usize> {
        let Envelope { opcode, tag, tag_bits, .. } = envelope;
        if self.envelope(opcode, direction).map(|it| it.tagged(tag)) != Some(envelope) {
            Err(Fault::NotAnEnvelope { opcode, direction }.into())
        } else if tag > envelope.tag_mask() {
            Err(Fault::TagDoesNotFit { opcode, tag, bits: tag_bits }.into())
        } else {
            self.header.check_opcode(opcode).map(|()| envelope.tag_len() + self.header.plain_len)
        }
    }

    /// Writes each envelope's tag and inner header, and seals those that need it. `bytes` is the body of the
    /// outermost. The message has this opcode, and its own body is already at `at`.
    #[inline]
    pub(super) fn wrap(
        &self,
        envelopes: &[Envelope],
        (mut opcode, mut at): (u16, usize),
        bytes: &mut [u8],
        mut seal: Option<Seal<'_>>,
    ) -> Result<()> {
        for envelope in envelopes.iter().rev() {
            at -= self.header.plain_len;
            self.header.write_plain(opcode, &mut bytes[at..])?;
            if let (true, Some(seal)) = (envelope.sealed, &mut seal) {
                seal(&mut bytes[at + self.header.size_len()..])?;
            }
            (opcode, at) = (envelope.opcode, at - envelope.tag_len());
            bytes[at..][..envelope.tag_len()].fill(envelope.tag);
        }
        Ok(())
    }
}
