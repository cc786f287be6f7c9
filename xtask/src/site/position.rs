//! Where each field of a record lies. The diagram and the table of fields both show this.

use std::fmt;

use wire_core::normal::Node;

/// A bit of a record. It displays as `12`, or as `+12` where it is relative.
#[derive(Clone, Copy, Default)]
pub(super) struct Offset {
    pub bit: usize,
    /// It counts from the end of the last field whose size varies, and not from the record's start.
    pub is_relative: bool,
}

/// The bits of a field. It displays as a range, which is open if the size varies.
#[derive(Clone, Copy)]
pub(super) struct Position {
    pub start: Offset,
    pub bits: Option<usize>,
}

/// Each field with its position. The runs of a big-endian word do not travel in order, so each has
/// that of the whole word.
pub(super) fn positions(record: Node<'_>) -> impl Iterator<Item = (Node<'_>, Position)> {
    record.fields().scan(Offset::default(), |next, (field, node)| {
        let (start, bits) = (*next, node.extent().fixed_bits());
        *next = bits.map_or(Offset { bit: 0, is_relative: true }, |bits| start.plus(bits));
        let position = field.word.map_or(Position { start, bits }, |word| Position {
            start: Offset { bit: start.bit.saturating_sub(word.offset.into()), ..start },
            bits: Some(usize::from(word.bytes) * 8),
        });
        Some((node, position))
    })
}

impl Offset {
    pub fn plus(self, bits: usize) -> Self {
        Self { bit: self.bit.saturating_add(bits), ..self }
    }
}

impl fmt::Display for Offset {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", if self.is_relative { "+" } else { "" }, self.bit)
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}..", self.start)?;
        self.bits.map_or(Ok(()), |bits| self.start.plus(bits).fmt(f))
    }
}
