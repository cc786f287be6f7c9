//! Workload G, with no branch on a flag.

use std::hint::select_unpredictable;

use super::{Fault, Result, require};
use crate::codecs::movement::{Path, Point};

#[inline(always)]
fn fits_a_byte(step: i16) -> bool {
    step == i16::from(step as i8)
}

#[inline]
pub(super) fn decode<'a>(bytes: &[u8], points: &'a mut Vec<Point>) -> Result<Path<'a>> {
    let &[header, unit @ .., token] = bytes.first_chunk::<6>().ok_or(Fault::Short)?;
    let has_token = header & 1 == 1;
    points.resize(usize::from(header >> 1), Point::default());
    let (first, later) = points.split_first_mut().ok_or(Fault::DoesNotFit)?;
    let rest = &bytes[5 + usize::from(has_token)..];
    let (flags, values) = rest.split_at_checked(later.len().div_ceil(4)).ok_or(Fault::Short)?;
    let &[x_low, x_high, z_low, z_high] = values.first_chunk().ok_or(Fault::Short)?;
    let (mut x, mut z) = (i16::from_le_bytes([x_low, x_high]), i16::from_le_bytes([z_low, z_high]));
    *first = Point { x, z, ..Point::default() };

    let mut start = 2;
    let mut advance = |position: &mut i16, relative: bool| {
        // The two bytes that end where it ends. If it is one byte, that is the high one.
        start += 2 - usize::from(relative);
        let pair = values.get(start..start + 2).ok_or(Fault::Short)?;
        let pair = i16::from_le_bytes([pair[0], pair[1]]);
        let step = select_unpredictable(relative, pair >> 8, pair.wrapping_sub(*position));
        *position = position.wrapping_add(step);
        Ok(fits_a_byte(step) & !relative)
    };
    for (four, &(mut flags)) in later.chunks_mut(4).zip(flags) {
        for point in four {
            let x_whole = advance(&mut x, flags & 1 != 0)?;
            let z_whole = advance(&mut z, flags & 2 != 0)?;
            *point = Point { x, z, x_whole, z_whole };
            flags >>= 2;
        }
    }
    Ok(Path { unit: u32::from_le_bytes(unit), teleport_token: has_token.then_some(token), points })
}

#[inline]
pub(super) fn encode(path: &Path<'_>, buffer: &mut [u8]) -> Result<usize> {
    let (first, later) = path.points.split_first().ok_or(Fault::DoesNotFit)?;
    require(path.points.len() >> 7 == 0, Fault::DoesNotFit)?;
    let has_token = u8::from(path.teleport_token.is_some());
    let head: &mut [u8; 6] = buffer.first_chunk_mut().ok_or(Fault::Short)?;
    head[0] = has_token | (path.points.len() as u8) << 1;
    head[1..5].copy_from_slice(&path.unit.to_le_bytes());
    // With no token, the next field takes this byte.
    head[5] = path.teleport_token.unwrap_or(0);

    let head_size = 5 + usize::from(has_token);
    let (flags, values) =
        buffer[head_size..].split_at_mut_checked(later.len().div_ceil(4)).ok_or(Fault::Short)?;
    let (start, values) = values.split_first_chunk_mut::<4>().ok_or(Fault::Short)?;
    start[..2].copy_from_slice(&first.x.to_le_bytes());
    start[2..].copy_from_slice(&first.z.to_le_bytes());

    let mut written = 0;
    let mut put = |from: i16, to: i16, whole: bool| {
        let step = to.wrapping_sub(from);
        let relative = fits_a_byte(step) & !whole;
        // The high byte goes first. For a coordinate of one byte, the low one then replaces it.
        let last = written + usize::from(!relative);
        *values.get_mut(last).ok_or(Fault::Short)? = (to >> 8) as u8;
        values[written] = select_unpredictable(relative, step, to) as u8;
        written = last + 1;
        Ok(u8::from(relative))
    };
    let mut from = first;
    for (four, byte) in later.chunks(4).zip(flags.iter_mut()) {
        let mut pairs = 0;
        for (to, shift) in four.iter().zip([0, 2, 4, 6]) {
            pairs |=
                (put(from.x, to.x, to.x_whole)? | put(from.z, to.z, to.z_whole)? << 1) << shift;
            from = to;
        }
        *byte = pairs;
    }
    Ok(head_size + flags.len() + start.len() + written)
}
