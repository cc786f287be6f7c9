//! `Derived` fields that are about a range of their struct's fields: `spans` and `checksum`. Also the
//! fence that keeps a `remaining` within such a range, and short of the fields after it.

use core::{hash::Hasher, ops::Range};

use super::amount::disagreement;
use super::codec::Codec;
use super::number::Slot;
use super::unrolled::unrolled;
use crate::layout::Fence;
use crate::reader::{Read, mask};
use crate::{Cause, Error, Governed, Reader, Result, Scope, Writer};

/// Checks the number of the field at bit `at` against the bits where the range starts and ends.
#[cfg_attr(not(debug_assertions), inline(always))]
pub fn check_spans(stated: Option<i128>, at: usize, start: usize, end: usize) -> Result<()> {
    let actual = (end - start).div_ceil(8) as i128;
    if Some(actual) == stated {
        Ok(())
    } else {
        Err(disagreement(Governed::Size, actual, stated, at))
    }
}

/// The bits that a `Derived` field takes for this number.
#[cfg_attr(not(debug_assertions), inline(always))]
fn width<F: for<'a> Codec<'a, Slot>>(number: Option<i128>) -> usize {
    F::end(&Slot::new(number), 0, Scope::EMPTY)
}

/// The bits of a range that has the field which spans it, given its bits where that field is `guess`.
#[cfg_attr(not(debug_assertions), inline(always))]
pub fn with_own_width<F: for<'a> Codec<'a, Slot>>(bits: usize, guess: Option<i128>) -> usize {
    let others = bits - width::<F>(guess);
    // A longer number makes the range longer, which can make the number longer once more.
    (0..3).fold(bits, |bits, _| others + width::<F>(Some(bits.div_ceil(8) as i128)))
}

/// Works out sizes of no fixed width, from a first guess. Their widths move any `align` after them,
/// which may change them in turn. `measure` gives the sizes for a guess, and `widths` their bits.
#[cfg_attr(not(debug_assertions), inline(always))]
pub fn settle<T: Copy, W: PartialEq>(
    mut guess: T,
    scope: Scope<'_>,
    measure: impl Fn(T, Scope<'_>) -> T,
    widths: impl Fn(T) -> W,
) -> T {
    // If there is no answer, the check of the size refuses the last guess.
    for _ in 0..4 {
        let (sizes, may_move) = scope.watching_align(|scope| measure(guess, scope));
        if !may_move || widths(sizes) == widths(guess) {
            return sizes;
        }
        guess = sizes;
    }
    guess
}

/// The bit at which a range that began at bit `start` ends, as the field at bit `at` has stated it.
#[cfg_attr(not(debug_assertions), inline(always))]
pub fn spanned_end(
    fence: Option<Fence>,
    stated: Option<i128>,
    at: usize,
    start: usize,
    reader: &Reader<'_>,
) -> Result<Option<u64>> {
    let Some(fence) = fence else { return Ok(None) };
    let least = (reader.position() + fence.held - start).div_ceil(8) as i128;
    match stated {
        Some(bytes) if bytes >= least => {
            Ok(Some(bytes.min((u64::MAX / 16).into()) as u64 * 8 + start as u64))
        }
        _ => Err(disagreement(Governed::Size, least, stated, at)),
    }
}

/// Reads a field within its fence, if it has one. `end` is where a `spans` puts that.
#[cfg_attr(not(debug_assertions), inline(always))]
pub fn read_fenced<'a, T, F: Codec<'a, T>>(
    fence: Option<Fence>,
    end: Option<u64>,
    reader: &mut Reader<'a>,
    scope: Scope<'_>,
) -> Read<T> {
    let (position, left) = (reader.position(), reader.left());
    let mut part = *reader;
    if let Some(Fence { held, .. }) = fence {
        let needed = end.map_or(held as u64, |end| end - position as u64);
        // The last byte of a range need not be all its own.
        if needed > left as u64 + if end.is_some() { 7 } else { 0 } || held > left {
            return Err(reader.error(Cause::Truncated { needed: needed.into(), left }));
        }
        let room = if end.is_some() { left.min(needed as usize) } else { left };
        part = reader.ending_at(position + room - held);
    }
    let stated = |error: Error| if end.is_some() { error.in_enclosure() } else { error };
    let value = F::read(&mut part, scope).map_err(stated)?;
    if matches!(fence, Some(Fence { held: 1.., .. })) {
        part.finish()?;
    }
    reader.resume(part);
    Ok(value)
}

/// Writes a field, and notes the room that it leaves for those after it, if it has a fence.
#[cfg_attr(not(debug_assertions), inline(always))]
pub fn write_fenced<'a, T, F: Codec<'a, T>>(
    fence: Option<Fence>,
    value: &T,
    writer: &mut Writer<'_>,
    scope: Scope<'_>,
) -> Result<()> {
    let held = fence.filter(|fence| fence.held > 0).map(|fence| (fence.held, writer.take_limit()));
    F::write(value, writer, scope)?;
    if let Some((bits, earlier)) = held {
        writer.hold_back(bits, earlier);
    }
    Ok(())
}

/// The hash of up to three parts, one after another.
#[cfg_attr(not(debug_assertions), inline(always))]
pub fn hash<H: Hasher + Default>(parts: &[&[u8]]) -> u64 {
    let mut hasher = H::default();
    // There are at most three, and a loop would keep their lengths from folding.
    unrolled!(k < 3 => parts.get(k).into_iter().for_each(|part| hasher.write(part)));
    hasher.finish()
}

/// The bytes of a checksum and of what it covers, among those of a buffer that starts at bit `base`.
struct Covered {
    own: Range<usize>,
    over: Range<usize>,
}

impl Covered {
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn new(at: usize, bits: usize, over: Range<usize>, base: usize) -> Result<Self> {
        let [own, start, end] = [at, over.start, over.end].map(|bit| bit - base);
        if (own | start | end) % 8 != 0 {
            return Err(Error::new(Cause::CHECKSUM_OFF_BOUNDARY, at));
        }
        Ok(Self { own: own / 8..(own + bits) / 8, over: start / 8..end / 8 })
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn checksum<H: Hasher + Default>(&self, bytes: &[u8]) -> u64 {
        let (Self { own, over }, part) = (self, |range| bytes.get(range).unwrap_or_default());
        let hash = if over.contains(&own.start) {
            hash::<H>(&[part(over.start..own.start), &[0; 8][..own.len()], part(own.end..over.end)])
        } else {
            hash::<H>(&[part(over.clone())])
        };
        hash & mask(own.len() as u32 * 8)
    }
}

/// Checks the checksum that was read from bit `at`.
#[cfg_attr(not(debug_assertions), inline(always))]
pub fn check_sum<H: Hasher + Default, F: for<'a> Codec<'a, Slot>>(
    stated: Option<i128>,
    at: usize,
    over: Range<usize>,
    reader: &Reader<'_>,
) -> Result<()> {
    let actual = Covered::new(at, F::EXTENT.min_bits, over, 0)?.checksum::<H>(reader.bytes);
    match stated.unwrap_or(0) as u64 {
        stated if stated == actual => Ok(()),
        stated => Err(Error::new(Cause::WrongChecksum { stated, actual }, at)),
    }
}

/// Puts a checksum in place of the zeros that were written for it at bit `at`.
#[cfg_attr(not(debug_assertions), inline(always))]
pub fn write_sum<H: Hasher + Default, F: for<'a> Codec<'a, Slot>>(
    at: usize,
    over: Range<usize>,
    writer: &mut Writer<'_>,
) -> Result<()> {
    // A buffer that is too small is reported at the end.
    let Some((bytes, base)) = writer.written() else { return Ok(()) };
    let covered = Covered::new(at, F::EXTENT.min_bits, over, base)?;
    let sum = Slot::new(Some(covered.checksum::<H>(bytes).into()));
    writer.patch(at, |place| F::write(&sum, place, Scope::EMPTY))
}
