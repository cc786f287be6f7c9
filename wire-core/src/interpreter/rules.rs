//! The limits and rules that reading and writing share.

use alloc::string::String;
use core::ops::Range;

use super::bits::{Cursor, invalid};
use crate::depth::Depth;
use crate::layout::{
    Accepts, Checksum, Code, Endian, FieldRange, Int, MOST_EMPTY_ITEMS, MOST_PADDED, Word,
};
use crate::normal::{Amount, Kind, Leaf, Node, Relation, Text, TextEncoding};
use crate::{Cause, Error, Governed, Value};

/// A value that is read has at most this many parts, and [`PARTS_PER_BIT`] more for each bit of the
/// payload. Only a layout with a great many parts that take no bits comes near that.
pub const FREE_PARTS: usize = 1 << 16;

/// See [`FREE_PARTS`].
pub const PARTS_PER_BIT: usize = 16;

/// Says which field or arm an error came out of, and hides any secret that it could show.
pub(crate) fn in_part(error: Error, node: Node<'_>) -> Error {
    let is_secret = match (node.relation(), node.parent().and_then(Node::layout)) {
        (Relation::Field(field), Some(layout)) => layout.could_show_secret(field),
        _ => false,
    };
    let error = error.in_secret_if(is_secret);
    node.name().into_iter().fold(error, |error, name| error.in_field(String::from(name)))
}

pub(super) fn agree(what: Governed, actual: i128, stated: Option<i128>) -> Result<(), Cause> {
    if stated == Some(actual) { Ok(()) } else { Err(Cause::disagreement(what, actual, stated)) }
}

/// Items that take no bits cost a sender nothing, so a list may have only so many.
pub(super) fn check_empty_items(amount: Amount<'_>, count: u128, bits: usize) -> Result<(), Cause> {
    if matches!(amount, Amount::Literal(_)) || count <= bits.max(MOST_EMPTY_ITEMS) as u128 {
        return Ok(());
    }
    Err(Cause::TooManyEmptyItems { count: count as u64 })
}

/// Checks the limit on padding, for content of this length in a size that a field states.
pub(super) fn check_padding(size: Amount<'_>, stated: u128, length: usize) -> Result<(), Cause> {
    let is_past = matches!(size, Amount::Expr(_)) && stated > MOST_PADDED.max(length) as u128;
    if is_past { Err(Cause::TooMuchPadding) } else { Ok(()) }
}

/// The bytes that a range of fields takes, given the bit at which each starts and the last ends.
pub(super) fn bytes_spanned(range: FieldRange, starts: &[usize]) -> Result<i128, Cause> {
    let ends = starts.get(range.start).zip(starts.get(range.end));
    let bits = ends.and_then(|(start, end)| end.checked_sub(*start));
    Ok(bits.ok_or(invalid("it spans fields that its layout does not have"))?.div_ceil(8) as i128)
}

/// The bits of the big-endian word that has this run at `position`.
pub(super) fn word_bits(run: Node<'_>, word: Word, position: usize) -> Result<Range<usize>, Cause> {
    let (offset, size) = (word.offset as usize, word.bytes as usize * 8);
    match run.extent().fixed_bits() {
        Some(bits) if offset <= position && bits <= size.saturating_sub(offset) => {
            Ok(position - offset..position - offset + size)
        }
        _ => Err(invalid("a big-endian word is made of neighbouring numbers")),
    }
}

pub(super) fn check_blocks(bits: usize) -> Result<(), Cause> {
    let partial = invalid("an enciphered field is a whole number of 8-byte blocks");
    if bits.is_multiple_of(64) { Ok(()) } else { Err(partial) }
}

/// The depth inside a node.
pub(super) fn depth_in(node: Node<'_>, depth: Depth) -> Result<Depth, Cause> {
    if node.is_nesting() { depth.deeper().ok_or(Cause::TooDeep) } else { Ok(depth) }
}

pub(super) fn check_max(node: Node<'_>, what: Governed, actual: i128) -> Result<(), Cause> {
    match node.max() {
        Some(max) if actual > max as i128 => Err(Cause::PastMax { what, actual, max }),
        _ => Ok(()),
    }
}

/// Why an integer does not accept a value that it holds.
pub(super) fn refusal(int: Int<'_>, value: i128) -> Cause {
    match int.accepts {
        Accepts::Within(&range) => Cause::OutOfRange { value, range },
        _ => Cause::UnlistedValue { value },
    }
}

/// The integer inside a layer that states its width. With no bits there is none, and it is zero.
pub(super) fn of_width(inner: Node<'_>, bits: Option<i128>) -> Result<Option<Int<'_>>, Cause> {
    let (what, &Kind::Int(widest)) = (Governed::Width, inner.kind()) else {
        return Err(mismatch());
    };
    let endian = if inner.is_msb_first() { Endian::Big } else { Endian::Little };
    match bits {
        Some(actual) if actual > widest.bits().into() => {
            Err(Cause::PastMax { what, actual, max: widest.bits() as usize })
        }
        Some(0) if widest.accepts(0) => Ok(None),
        Some(0) => Err(refusal(widest, 0)),
        Some(bits @ 1..) => {
            Ok(Some(Int { code: Code::Fixed { bits: bits as u32, endian }, ..widest }))
        }
        stated => Err(Cause::disagreement(what, 0, stated)),
    }
}

/// The number that a mark stands in place of, in a list or an option.
pub(super) fn marked(node: Node<'_>) -> Result<Int<'_>, Cause> {
    node.inner()
        .first_int()
        .map(Int::width)
        .ok_or(invalid("a mark has no first number to stand in place of"))
}

/// Whether what a list or an option holds would read as its mark, if it took a shorter form.
pub(super) fn may_shrink_to_mark(node: Node<'_>) -> bool {
    let Some(Amount::Terminated(mark)) = node.kind().amount() else { return false };
    node.inner().lead().is_some_and(|lead| lead.may_shrink_to(mark))
}

/// The bits from a position up to a multiple of so many bytes.
pub(super) fn gap(position: usize, bytes: usize) -> usize {
    position.checked_next_multiple_of(bytes.saturating_mul(8)).map_or(0, |end| end - position)
}

/// The text that is a name.
pub(super) fn text_of(name: &str, text: Node<'_>) -> Value {
    match text.kind() {
        Kind::Leaf(Leaf::Text(text)) if text.encoding.is_wide() => {
            Value::Units(name.encode_utf16().collect())
        }
        _ => Value::Bytes(name.into()),
    }
}

/// The value of an integer that this text is the name of.
pub(super) fn number_named(int: Int<'_>, text: Node<'_>, name: &Value) -> Option<i128> {
    int.values.iter().find(|named| text_of(named.name, text) == *name).map(|named| named.value)
}

/// Checks that a record of the other bit order than its holder's took whole bytes.
pub(super) fn check_boundary(crosses: bool, bits: Range<usize>) -> Result<(), Error> {
    let is_off = crosses && !bits.is_empty() && !(bits.start | bits.end).is_multiple_of(8);
    if is_off { Err(Error::new(Cause::ORDER_OFF_BOUNDARY, bits.start)) } else { Ok(()) }
}

/// What the field with this index must hold, given the bit at which each starts and the last ends.
pub(super) fn checksum(
    checksum: &Checksum,
    index: usize,
    starts: &[usize],
    cursor: &Cursor<'_>,
) -> Result<i128, Cause> {
    let ends = starts.get(checksum.over.start).zip(starts.get(checksum.over.end));
    let (own, (&start, &end)) = (starts[index]..starts[index + 1], ends.ok_or_else(mismatch)?);
    if !(own.start | own.end | start | end).is_multiple_of(8) || !matches!(own.len(), 8..=64) {
        return Err(Cause::CHECKSUM_OFF_BOUNDARY);
    }
    let hash = checksum.algorithm.hash;
    let hash = match checksum.over.contains(index) {
        true => hash(&[
            &cursor.covered(start..own.start),
            &[0; 8][..own.len() / 8],
            &cursor.covered(own.end..end),
        ]),
        false => hash(&[&cursor.covered(start..end)]),
    };
    Ok(i128::from(hash) % (1 << own.len()))
}

pub(super) fn check_sum(actual: i128, stated: Option<i128>) -> Result<(), Cause> {
    let wrong = Cause::WrongChecksum { stated: stated.unwrap_or(0) as u64, actual: actual as u64 };
    if stated == Some(actual) { Ok(()) } else { Err(wrong) }
}

/// Checks that the declared type can hold the text.
pub(super) fn check_text(text: Text<'_>, value: &Value) -> Result<(), Cause> {
    let (is_valid, expected) = match (text.encoding, value) {
        (TextEncoding::Utf16 | TextEncoding::Utf16Be, Value::Units(units)) => {
            let is_valid = char::decode_utf16(units.iter().copied()).all(|letter| letter.is_ok());
            (is_valid, "UTF-16: it has a lone surrogate")
        }
        (TextEncoding::Ascii, Value::Bytes(bytes)) => (bytes.is_ascii(), "ASCII"),
        (TextEncoding::Utf8, Value::Bytes(bytes)) => (str::from_utf8(bytes).is_ok(), "UTF-8"),
        _ => return Err(mismatch()),
    };
    if is_valid || text.raw { Ok(()) } else { Err(Cause::InvalidText { expected }) }
}

/// How much of text that is padded to a stated size is its value.
pub(super) fn unpadded_length(text: Text<'_>, units: &[u16]) -> usize {
    match text.raw {
        true => units.iter().rposition(|&unit| unit != 0).map_or(0, |last| last + 1),
        false => units.iter().position(|&unit| unit == 0).unwrap_or(units.len()),
    }
}

pub(super) fn accepts_trailing_bytes(node: Node<'_>) -> bool {
    node.layout().is_some_and(|layout| layout.trailing_bytes)
}

pub(super) fn mismatch() -> Cause {
    invalid("the value is not of the shape that the layout has here")
}
