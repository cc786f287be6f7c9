//! What the formats share: seeded values, and the pieces of their hand-written code.

pub use fastrand::Rng;
pub use wire_core::{Arena, Derived, Wire};

pub(crate) use crate::codecs::by_hand::stream::{Accumulator, window};
pub(crate) use crate::codecs::workloads::draw_many;
use crate::codecs::workloads::{ASCII, Text};

/// Hand-written code makes Wire's checks, and its errors name no place.
pub type Result<T> = std::result::Result<T, ()>;

pub fn bytes(random: &mut Rng, len: usize) -> &'static [u8] {
    draw_many(random, len, |random| random.u8(..))
}

pub fn text(random: &mut Rng) -> &'static str {
    let len = random.usize(1..=16);
    Text::draw(random, ASCII, len).text
}

/// Small more often than large.
pub fn small(random: &mut Rng) -> i32 {
    let shift = random.u32(12..32);
    random.i32(0..) >> shift
}

#[inline(always)]
pub fn ensure(holds: bool) -> Result<()> {
    if holds { Ok(()) } else { Err(()) }
}

#[inline(always)]
pub fn take<'a>(rest: &mut &'a [u8], len: usize) -> Result<&'a [u8]> {
    rest.split_off(..len).ok_or(())
}

#[inline(always)]
pub fn array<const N: usize>(rest: &mut &[u8]) -> Result<[u8; N]> {
    take(rest, N)?.try_into().map_err(drop)
}

#[inline(always)]
pub fn put(rest: &mut &mut [u8], bytes: &[u8]) -> Result<()> {
    rest.split_off_mut(..bytes.len()).ok_or(())?.copy_from_slice(bytes);
    Ok(())
}

/// Writes into a buffer, and gives how much of it that took.
#[inline(always)]
pub fn written(
    mut buffer: &mut [u8],
    write: impl FnOnce(&mut &mut [u8]) -> Result<()>,
) -> Result<usize> {
    let len = buffer.len();
    write(&mut buffer).map(|()| len - buffer.len())
}

#[inline(always)]
pub fn varint<const BITS: u32>(rest: &mut &[u8]) -> Result<u64> {
    let (mut number, mut shift) = (0, 0);
    loop {
        let byte = u64::from(*rest.split_off_first().ok_or(())?);
        ensure(shift + 7 < BITS || byte >> (BITS - shift) == 0)?;
        number |= (byte & 0x7f) << shift;
        if byte < 0x80 {
            return Ok(number);
        }
        shift += 7;
    }
}

#[inline(always)]
pub fn put_varint(rest: &mut &mut [u8], mut number: u64) -> Result<()> {
    while number >= 0x80 {
        put(rest, &[number as u8 | 0x80])?;
        number >>= 7;
    }
    put(rest, &[number as u8])
}

#[inline(always)]
pub fn byte(rest: &mut &[u8]) -> Result<u8> {
    rest.split_off_first().copied().ok_or(())
}

/// A count in a varint, of items that take at least a byte.
#[inline(always)]
pub fn count(rest: &mut &[u8]) -> Result<usize> {
    let count = varint::<32>(rest)? as usize;
    ensure(count <= rest.len()).map(|()| count)
}

#[inline(always)]
pub fn put_count(rest: &mut &mut [u8], count: usize) -> Result<()> {
    put_varint(rest, i32::try_from(count).map_err(drop)? as u64)
}

#[inline(always)]
pub fn utf8<'a>(rest: &mut &'a [u8], len: usize) -> Result<&'a str> {
    smoothutf8::from_utf8(take(rest, len)?).ok_or(())
}

/// Reads a whole body into an arena that is reset first.
#[inline(always)]
pub fn whole<'a, T>(
    mut rest: &'a [u8],
    arena: &'a mut Arena,
    read: impl FnOnce(&mut &'a [u8], &'a Arena) -> Result<T>,
) -> Result<T> {
    arena.reset();
    let value = read(&mut rest, arena)?;
    ensure(rest.is_empty()).map(|()| value)
}

/// This many items in the arena, where reading one may fail.
#[inline(always)]
pub fn list<T: Copy>(
    arena: &Arena,
    count: usize,
    empty: T,
    mut read: impl FnMut() -> Result<T>,
) -> Result<&[T]> {
    let items = arena.alloc(count, |_| empty).map_err(drop)?;
    for item in &mut *items {
        *item = read()?;
    }
    Ok(items)
}

/// Items in the arena until `read` gives none. It starts with room for as many as are usual.
#[inline(always)]
pub fn open_list<T: Copy>(
    arena: &Arena,
    empty: T,
    mut read: impl FnMut() -> Result<Option<T>>,
) -> Result<&[T]> {
    let (mut items, mut len) = (arena.alloc(8, |_| empty).map_err(drop)?, 0);
    while let Some(item) = read()? {
        if len == items.len() {
            items = arena.alloc(len * 2, |at| *items.get(at).unwrap_or(&empty)).map_err(drop)?;
        }
        items[len] = item;
        len += 1;
    }
    Ok(&items[..len])
}
