//! Where each field of a record lies. The diagram and the table of fields both show this.

use wire_core::normal::Node;

/// The bits of a field.
#[derive(Clone, Copy, Default)]
pub(super) struct BitRange {
    pub start: usize,
    /// How many, unless that varies.
    pub bits: Option<usize>,
    /// It counts from the end of the last field whose size varies, and not from the record's start.
    is_relative: bool,
}

/// Each field with its position. The runs of a big-endian word do not travel in order, so each has
/// that of the whole word.
pub(super) fn positions(record: Node<'_>) -> impl Iterator<Item = (Node<'_>, BitRange)> {
    record.fields().scan(BitRange::default(), |next, (field, node)| {
        let mut own = BitRange { bits: node.extent().fixed_bits(), ..*next };
        next.start = own.bits.map_or(0, |bits| own.start.saturating_add(bits));
        next.is_relative |= own.bits.is_none();
        if let Some(word) = field.word {
            own.start = own.start.saturating_sub(word.offset.into());
            own.bits = Some(usize::from(word.bytes) * 8);
        }
        Some((node, own))
    })
}

impl BitRange {
    /// The bit that is this far into it: `12`, or `+12` where it is relative.
    pub fn bit(self, offset: usize) -> String {
        format!("{}{}", if self.is_relative { "+" } else { "" }, self.start.saturating_add(offset))
    }

    /// Its range, which is open if the size varies.
    pub fn range(self) -> String {
        format!("{}..{}", self.bit(0), self.bits.map(|bits| self.bit(bits)).unwrap_or_default())
    }
}
