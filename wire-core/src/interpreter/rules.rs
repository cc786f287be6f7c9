//! The limits and rules that reading and writing share.

use core::ops::Range;

use super::bits::{Cursor, invalid};
use crate::layout::{Accepts, Code, Int, Lead, MOST_EMPTY_ITEMS, MOST_PADDED};
use crate::normal::{Amount, Kind, Node, Text, TextEncoding};
use crate::{Cause, Error, Governed, Result, Value};

/// A value that is read has at most this many parts, and [`PARTS_PER_BIT`] more for each bit of the
/// payload. Only a layout with a great many parts that take no bits comes near that.
pub(super) const FREE_PARTS: usize = 1 << 16;
pub(super) const PARTS_PER_BIT: usize = 16;

/// Places an error at this bit, unless it states one.
pub(super) fn at(bit: usize) -> impl Fn(Error) -> Error {
    move |error| if error.bit_offset().is_none() { error.at_bit(bit) } else { error }
}

pub(super) fn refuse(broken: bool, cause: Cause) -> Result<()> {
    if broken { Err(cause.into()) } else { Ok(()) }
}

pub(super) fn mismatch() -> Error {
    invalid("the value is not of the shape that the layout has here").into()
}

pub(super) fn agree(what: Governed, actual: i128, stated: Option<i128>) -> Result<()> {
    refuse(stated != Some(actual), Cause::disagreement(what, actual, stated))
}

/// A count or a size, which is never absent or negative.
pub(crate) fn length(amount: Option<i128>) -> Result<u128> {
    let amount = amount.ok_or(Cause::GovernorAbsent)?;
    Ok(amount.try_into().map_err(|_| Cause::NegativeAmount { amount })?)
}

/// A union's selector, which is never absent, and the arm that it picks.
pub(crate) fn selected(union: Node<'_>, case: Option<i128>) -> Result<(i128, Node<'_>)> {
    let case = case.ok_or(Cause::GovernorAbsent)?;
    Ok((case, union.arm(case).ok_or(Cause::UnknownSelector { case })?))
}

/// The bits of each thing that a node's size counts.
pub(super) fn unit_bits(node: Node<'_>) -> usize {
    if let Kind::Leaf(leaf) = node.kind() { leaf.unit().min_bits() } else { 8 }
}

/// Items that take no bits cost a sender nothing, so a list may have only so many.
pub(super) fn check_empty_items(list: Node<'_>, count: u128, bits: usize) -> Result<()> {
    let is_literal = matches!(list.kind().amount(), Some(Amount::Literal(_)));
    let is_past = !is_literal && count > bits.max(MOST_EMPTY_ITEMS) as u128;
    refuse(is_past, Cause::TooManyEmptyItems { count: count as u64 })
}

/// Checks the limit on padding, for content of this length in a size that a field states.
pub(super) fn check_padding(size: Amount<'_>, stated: u128, length: usize) -> Result<()> {
    let is_past = matches!(size, Amount::Expr(_)) && stated > MOST_PADDED.max(length) as u128;
    refuse(is_past, Cause::TooMuchPadding)
}

/// The bits of the big-endian word that has the field at `position`, if that is a run of one.
pub(super) fn word_bits(run: Node<'_>, position: usize) -> Result<Option<Range<usize>>> {
    let Some(word) = run.as_field().and_then(|field| field.word) else { return Ok(None) };
    let (offset, size) = (word.offset as usize, word.bytes as usize * 8);
    let fits = run.extent().fixed_bits().is_some_and(|bits| bits <= size.saturating_sub(offset));
    refuse(
        !fits || offset > position,
        invalid("a big-endian word is made of neighbouring numbers"),
    )?;
    Ok(Some(position - offset..position - offset + size))
}

pub(super) fn check_blocks(bits: usize) -> Result<()> {
    refuse(
        !bits.is_multiple_of(64),
        invalid("an enciphered field is a whole number of 8-byte blocks"),
    )
}

pub(super) fn check_max(node: Node<'_>, what: Governed, actual: i128) -> Result<()> {
    node.max()
        .map_or(Ok(()), |max| refuse(actual > max as i128, Cause::PastMax { what, actual, max }))
}

/// Checks that an integer accepts a value, if its width holds that.
pub(super) fn check_accepted(int: Int<'_>, value: i128) -> Result<()> {
    match int.accepts {
        Accepts::Any => Ok(()),
        _ if !int.holds(value) => Ok(()),
        Accepts::Within(&range) => refuse(!int.accepts(value), Cause::OutOfRange { value, range }),
        _ => refuse(!int.accepts(value), Cause::UnlistedValue { value }),
    }
}

/// The integer inside a layer that states its width. With no bits there is none, and it is zero.
pub(super) fn of_width(inner: Node<'_>, bits: Option<i128>) -> Result<Option<Int<'_>>> {
    let (what, &Kind::Int(widest)) = (Governed::Width, inner.kind()) else {
        return Err(mismatch());
    };
    let (endian, max) = (Int::flag(inner.is_msb_first()).endian(), widest.bits() as usize);
    match bits {
        Some(actual) if actual > max as i128 => Err(Cause::PastMax { what, actual, max }.into()),
        Some(0) => check_accepted(widest, 0).map(|()| None),
        Some(bits @ 1..) => {
            Ok(Some(Int { code: Code::Fixed { bits: bits as u32, endian }, ..widest }))
        }
        stated => Err(Cause::disagreement(what, 0, stated).into()),
    }
}

/// The number that a mark stands in place of, in a list or an option.
pub(super) fn marked(node: Node<'_>) -> Result<Lead<'_>> {
    Ok(node.inner().lead().ok_or(invalid("a mark has no first number to stand in place of"))?)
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

/// Checks that a record of the other bit order than its holder's took whole bytes.
pub(super) fn check_boundary(crosses: bool, starts: &[usize]) -> Result<()> {
    let &[start, .., end] = starts else { return Ok(()) };
    let is_off = crosses && start != end && !(start | end).is_multiple_of(8);
    refuse(is_off, Cause::ORDER_OFF_BOUNDARY).map_err(at(start))
}

/// The fields of a record that have a `checksum` or `spans`.
pub(super) fn ranged(record: Node<'_>) -> impl Iterator<Item = Node<'_>> {
    let is_ranged =
        |it: &Node<'_>| it.as_field().is_some_and(|it| it.checksum.is_some() || it.spans.is_some());
    record.definition().children().filter(is_ranged)
}

/// What such a field must hold, given the bit at which each field starts and the last ends.
pub(super) fn of_range(node: Node<'_>, starts: &[usize], cursor: &Cursor<'_>) -> Result<i128> {
    let field = node.as_field().ok_or_else(mismatch)?;
    let range = field.checksum.map(|checksum| checksum.over).or(field.spans);
    let ends = range.and_then(|range| starts.get(range.start).zip(starts.get(range.end)));
    let dangling = invalid("it spans fields that its layout does not have");
    let (&start, &end) = ends.filter(|(start, end)| start <= end).ok_or(dangling)?;
    let Some(checksum) = field.checksum else { return Ok((end - start).div_ceil(8) as i128) };
    let own = starts[node.position()]..starts[node.position() + 1];
    let is_aligned = (own.start | own.end | start | end).is_multiple_of(8);
    refuse(!is_aligned || !matches!(own.len(), 8..=64), Cause::CHECKSUM_OFF_BOUNDARY)?;
    let mut bytes = cursor.covered(start..end);
    if checksum.over.contains(node.position()) {
        bytes[(own.start - start) / 8..(own.end - start) / 8].fill(0);
    }
    Ok(i128::from((checksum.algorithm.hash)(&[&bytes])) % (1 << own.len()))
}

/// Checks that such a field states what it must.
pub(super) fn check_range(node: Node<'_>, actual: i128, stated: Option<i128>) -> Result<()> {
    if node.as_field().is_some_and(|field| field.checksum.is_none()) {
        return agree(Governed::Size, actual, stated);
    }
    let wrong = Cause::WrongChecksum { stated: stated.unwrap_or(0) as u64, actual: actual as u64 };
    refuse(stated != Some(actual), wrong)
}

/// Checks that the declared type can hold the text.
pub(super) fn check_text(text: Text<'_>, value: &Value) -> Result<()> {
    let (is_valid, expected) = match (text.encoding, value) {
        (TextEncoding::Utf16 | TextEncoding::Utf16Be, Value::Units(units)) => {
            let is_valid = char::decode_utf16(units.iter().copied()).all(|letter| letter.is_ok());
            (is_valid, "UTF-16: it has a lone surrogate")
        }
        (TextEncoding::Ascii, Value::Bytes(bytes)) => (bytes.is_ascii(), "ASCII"),
        (TextEncoding::Utf8, Value::Bytes(bytes)) => (str::from_utf8(bytes).is_ok(), "UTF-8"),
        _ => return Err(mismatch()),
    };
    refuse(!is_valid && !text.raw, Cause::InvalidText { expected })
}

/// How much of text that is padded to a stated size is its value.
pub(super) fn unpadded_length(text: Text<'_>, units: &[u16]) -> usize {
    match text.raw {
        true => units.iter().rposition(|&unit| unit != 0).map_or(0, |last| last + 1),
        false => units.iter().position(|&unit| unit == 0).unwrap_or(units.len()),
    }
}
