//! What a protocol's frames and envelopes look like.

use crate::Direction;
use crate::framing::slot::Slot;
use crate::layout::Endian;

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

    /// The length of the frame that these bytes begin, once its size is there.
    #[inline]
    pub(super) fn stated_len(&self, bytes: &[u8]) -> Option<u64> {
        Some(u64::from(self.size.read(bytes)?) + self.uncounted as u64)
    }

    /// How much of a buffer is in use, or will be once the frame that these bytes begin is whole.
    #[inline]
    pub(super) fn room_for(&self, bytes: &[u8]) -> usize {
        let stated = self.stated_len(bytes).unwrap_or(0);
        bytes.len().max(stated.try_into().unwrap_or(usize::MAX))
    }

    /// Writes the size and the opcode of a frame that fills `frame_len` bytes.
    #[inline]
    pub(super) fn write_header(&self, header: &mut [u8], frame_len: usize, opcode: u16) {
        self.size.write(header, (frame_len - self.uncounted) as u32);
        self.opcode.write(&mut header[self.size.end()..], opcode.into());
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
}

/// A message whose body is another frame, after a tag if it has one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Envelope {
    pub(super) opcode: u16,
    direction: Direction,
    pub(super) sealed: bool,
    pub(super) tag_bits: u8,
    pub(super) tag: u8,
}

impl Envelope {
    /// An envelope that a link opens by itself.
    pub const fn clear(opcode: u16, direction: Direction) -> Self {
        Self { opcode, direction, sealed: false, tag_bits: 0, tag: 0 }
    }

    /// An envelope whose opcode and body are enciphered, which is the caller's business.
    pub const fn sealed(opcode: u16, direction: Direction) -> Self {
        Self { sealed: true, ..Self::clear(opcode, direction) }
    }

    /// Its first byte holds a tag, in this many low bits.
    ///
    /// # Panics
    ///
    /// If that is more than 8. In a `const` that fails the build.
    pub const fn with_tag_bits(self, tag_bits: u8) -> Self {
        assert!(tag_bits <= 8, "an envelope's tag has at most 8 bits");
        Self { tag_bits, ..self }
    }

    /// The same envelope, to be written with this tag.
    pub const fn tagged(self, tag: u8) -> Self {
        Self { tag, ..self }
    }

    /// Its opcode.
    pub const fn opcode(self) -> u16 {
        self.opcode
    }

    /// The tag that it came with, or will be written with.
    pub const fn tag(self) -> u8 {
        self.tag
    }

    pub(super) const fn tag_len(self) -> usize {
        (self.tag_bits > 0) as usize
    }

    pub(super) const fn tag_mask(self) -> u8 {
        ((1_u16 << self.tag_bits) - 1) as u8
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
