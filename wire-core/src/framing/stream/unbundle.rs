//! The unbundling stage of a stream: takes a message out of its envelopes, and puts one in. A format has
//! envelopes only if its header is a size and then an opcode, both of whole bytes.

use super::envelope::Envelope;
use super::format::Format;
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
