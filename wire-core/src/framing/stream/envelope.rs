//! Messages that hold another frame.

use crate::Direction;

/// A message whose body is another frame, after a tag if it has one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Envelope {
    pub(super) opcode: u16,
    pub(super) direction: Direction,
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

    /// Which way it travels.
    pub const fn direction(self) -> Direction {
        self.direction
    }

    /// Whether its opcode and body are enciphered.
    pub const fn is_sealed(self) -> bool {
        self.sealed
    }

    /// How many low bits of its first byte are a tag. With none, it has no such byte.
    pub const fn tag_bits(self) -> u8 {
        self.tag_bits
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
