//! What a protocol's frames look like: how to delimit them, and to read and write their headers.

use super::envelope::Envelope;
use crate::fault::Fault;
use crate::framing::slot::Slot;
use crate::layout::Endian;
use crate::{Direction, Result};

/// Names a protocol's [`Format`] in a type, so that its numbers are compiled in.
pub trait Protocol {
    /// Its frames.
    const FORMAT: Format;
}

/// A frame is a size, an opcode and a body.
#[derive(Clone, Copy, Debug)]
pub struct Format {
    pub(super) size: Slot,
    /// Counted from the end of the size.
    pub(super) opcode: Slot,
    /// The bytes of a frame that its size leaves out.
    pub(super) uncounted: usize,
    envelopes: &'static [Envelope],
}

impl Format {
    /// Frames with a size and an opcode of these many bytes. The size counts the opcode and the body.
    ///
    /// # Panics
    ///
    /// Unless the size has 1 to 4 bytes and the opcode 1 or 2. In a `const` that fails the build.
    pub const fn new(size_bytes: u8, opcode_bytes: u8, endian: Endian) -> Self {
        assert!(matches!(size_bytes, 1..=4), "a frame's size has 1 to 4 bytes");
        assert!(matches!(opcode_bytes, 1..=2), "a frame's opcode has 1 or 2 bytes");
        Self {
            size: Slot { at: 0, bytes: size_bytes, endian },
            opcode: Slot { at: 0, bytes: opcode_bytes, endian },
            uncounted: size_bytes as usize,
            envelopes: &[],
        }
    }

    /// The size counts its own bytes too.
    pub const fn size_counts_itself(self) -> Self {
        Self { uncounted: 0, ..self }
    }

    /// The size counts the body, and not the opcode.
    pub const fn size_counts_body_alone(self) -> Self {
        Self { uncounted: self.header_len(), ..self }
    }

    /// These opcodes wrap another message.
    pub const fn with_envelopes(self, envelopes: &'static [Envelope]) -> Self {
        Self { envelopes, ..self }
    }

    /// The bytes of a frame before its body.
    #[inline]
    pub(super) const fn header_len(&self) -> usize {
        self.size.end() + self.opcode.end()
    }

    /// The length that the frame at the start of these bytes states, once its size is there.
    #[inline]
    pub(super) fn stated_len(&self, bytes: &[u8]) -> Option<u64> {
        Some(u64::from(self.size.read(bytes)?) + self.uncounted as u64)
    }

    /// The length of the frame that these bytes begin, or `None` until all of it is there. A bad
    /// size is refused as soon as it can be read.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn delimit(&self, bytes: &[u8], limits: Limits) -> Result<Option<usize>> {
        let Some(size) = self.stated_len(bytes) else { return Ok(None) };
        let (header, limit) = (self.header_len(), limits.frame_bytes);
        if size < header as u64 {
            Err(Fault::FrameTooSmall { size, header }.into())
        } else if size > limit as u64 {
            Err(Fault::FrameTooLarge { size, limit }.into())
        } else {
            Ok((size <= bytes.len() as u64).then_some(size as usize))
        }
    }

    /// How much of a buffer is in use, or will be once the frame that these bytes begin is whole.
    pub(super) fn room_for(&self, bytes: &[u8]) -> usize {
        bytes.len().max(self.stated_len(bytes).unwrap_or(0).try_into().unwrap_or(usize::MAX))
    }

    /// Splits what follows a frame's size into the opcode and the body.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn read_opcode<'a>(&self, content: &'a [u8]) -> Option<(u16, &'a [u8])> {
        Some((self.opcode.read(content)? as u16, &content[self.opcode.end()..]))
    }

    /// Writes the size and the opcode at the start of a whole frame.
    #[inline]
    pub(super) fn write_header(&self, frame: &mut [u8], opcode: u16) {
        self.size.write(frame, (frame.len() - self.uncounted) as u32);
        self.opcode.write(&mut frame[self.size.end()..], opcode.into());
    }

    /// Whether a packet with this opcode may have to be opened. It compiles to a few comparisons.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn may_be_envelope(&self, opcode: u16) -> bool {
        self.envelopes.iter().any(|envelope| envelope.opcode == opcode && !envelope.sealed)
    }

    #[inline]
    pub(super) fn envelope(&self, opcode: u16, direction: Direction) -> Option<Envelope> {
        let mut envelopes = self.envelopes.iter().copied();
        envelopes.find(|it| it.opcode == opcode && it.direction.overlaps(direction))
    }

    /// What an envelope's body holds: an opcode and a body, enciphered or not.
    pub(super) fn content_of<'a>(&self, envelope: Envelope, body: &'a [u8]) -> Result<&'a [u8]> {
        let (opcode, frame) = (envelope.opcode, body.get(envelope.tag_len()..).unwrap_or_default());
        match self.stated_len(frame) {
            Some(stated) if stated != frame.len() as u64 => {
                Err(Fault::EnvelopeLength { opcode, stated, has: frame.len() }.into())
            }
            Some(_) if frame.len() >= self.header_len() => Ok(&frame[self.size.end()..]),
            _ => Err(Fault::EnvelopeCutShort { opcode }.into()),
        }
    }

    /// The bytes that an envelope puts before a frame, if it may be sent this way.
    pub(super) fn wrapping_len(
        &self,
        envelope: Envelope,
        direction: Direction,
    ) -> Result<usize, Fault> {
        let Envelope { opcode, tag, tag_bits, .. } = envelope;
        if self.envelope(opcode, direction).map(|it| it.tagged(tag)) != Some(envelope) {
            Err(Fault::NotAnEnvelope { opcode, direction })
        } else if u32::from(opcode) > self.opcode.max() {
            Err(Fault::OpcodeDoesNotFit { opcode })
        } else if tag > envelope.tag_mask() {
            Err(Fault::TagDoesNotFit { opcode, tag, bits: tag_bits })
        } else {
            Ok(self.header_len() + envelope.tag_len())
        }
    }

    /// Fills in envelopes, innermost first, in the room before the frame that begins at `inner`.
    #[inline]
    pub(super) fn wrap(
        &self,
        envelopes: &[Envelope],
        bytes: &mut [u8],
        mut inner: usize,
        mut seal: Option<impl FnMut(&mut [u8])>,
    ) {
        for envelope in envelopes.iter().rev() {
            if let (true, Some(seal)) = (envelope.sealed, &mut seal) {
                seal(&mut bytes[inner + self.size.end()..]);
            }
            if envelope.tag_bits > 0 {
                bytes[inner - 1] = envelope.tag;
            }
            inner -= self.header_len() + envelope.tag_len();
            self.write_header(&mut bytes[inner..], envelope.opcode);
        }
    }
}

/// What a link refuses, in reading and in writing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    /// The largest frame, header included.
    pub frame_bytes: usize,
    /// The most envelopes around one message.
    pub nesting: usize,
}

impl Limits {
    /// Frames of 1 MiB, and 8 envelopes.
    pub const DEFAULT: Self = Self { frame_bytes: 1 << 20, nesting: 8 };
}

impl Default for Limits {
    fn default() -> Self {
        Self::DEFAULT
    }
}
