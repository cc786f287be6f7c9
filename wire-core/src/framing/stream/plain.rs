//! The commonest header, a size and then an opcode of whole bytes, at offsets that are compiled in. Only
//! it can have envelopes.

use super::envelope::Envelope;
use super::field::HeaderField;
use super::header::Header;
use crate::fault::Fault;
use crate::framing::slot::Slot;
use crate::layout::Code;
use crate::{Direction, Result};

#[derive(Clone, Copy, Debug)]
pub(super) struct Plain {
    pub size: Slot,
    /// Counted from the end of the size.
    pub opcode: Slot,
    /// The bytes of a frame that its size leaves out.
    pub uncounted: usize,
    envelopes: &'static [Envelope],
}

impl Plain {
    /// `None` for any other header.
    pub const fn of(header: &Header, envelopes: &'static [Envelope]) -> Option<Self> {
        const fn slot(field: &HeaderField, most_bits: u32) -> Option<Slot> {
            match field.code {
                Code::Fixed { bits, endian }
                    if bits.is_multiple_of(8)
                        && bits <= most_bits
                        && field.least == 0
                        && field.most == (1 << bits) - 1 =>
                {
                    Some(Slot { at: 0, bytes: (bits / 8) as u8, endian })
                }
                _ => None,
            }
        }
        let ([size, opcode], 0, 0) = (header.fields(), header.size_index(), header.uncounted())
        else {
            return None;
        };
        let (Some(size), Some(opcode)) = (slot(size, 32), slot(opcode, 16)) else { return None };
        let outer_len = size.end() + if header.inner().is_empty() { opcode.end() } else { 0 };
        Some(Self { size, opcode, uncounted: header.frame_len(0, outer_len) as usize, envelopes })
    }

    /// The bytes of a frame before its body.
    #[inline]
    pub const fn header_len(&self) -> usize {
        self.size.end() + self.opcode.end()
    }

    /// The length that the frame at the start of these bytes states, once its size is there.
    #[inline]
    pub fn stated_len(&self, bytes: &[u8]) -> Option<u64> {
        Some(u64::from(self.size.read(bytes)?) + self.uncounted as u64)
    }

    /// Splits what follows a frame's size into the opcode and the body.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn read_opcode<'a>(&self, content: &'a [u8]) -> Option<(u16, &'a [u8])> {
        Some((self.opcode.read(content)? as u16, &content[self.opcode.end()..]))
    }

    /// Writes the size and the opcode at the start of a whole frame.
    #[inline]
    pub fn write_header(&self, frame: &mut [u8], opcode: u16) {
        self.size.write(frame, (frame.len() - self.uncounted) as u32);
        self.opcode.write(&mut frame[self.size.end()..], opcode.into());
    }

    /// Whether a packet with this opcode may have to be opened. It compiles to a few comparisons.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn may_be_envelope(&self, opcode: u16) -> bool {
        self.envelopes.iter().any(|envelope| envelope.opcode == opcode && !envelope.sealed)
    }

    #[inline]
    pub fn envelope(&self, opcode: u16, direction: Direction) -> Option<Envelope> {
        let mut envelopes = self.envelopes.iter().copied();
        envelopes.find(|it| it.opcode == opcode && it.direction.overlaps(direction))
    }

    /// What an envelope's body holds: an opcode and a body, enciphered or not.
    pub fn content_of<'a>(&self, envelope: Envelope, body: &'a [u8]) -> Result<&'a [u8]> {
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
    pub fn wrapping_len(&self, envelope: Envelope, direction: Direction) -> Result<usize, Fault> {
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
    pub fn wrap(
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
