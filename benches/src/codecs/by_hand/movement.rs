//! Workload G, with no branch on a flag.
//!
//! A coordinate takes one byte or two. Either way, its last byte is the high one of the two bytes
//! that end where it ends, so it is read and written as those two bytes and a shift.

use super::{Fault, Result, require};
use crate::codecs::workloads::{Coordinate, Movement, Step};

#[inline]
pub(super) fn decode<'a>(bytes: &[u8], steps: &'a mut Vec<Step>) -> Result<Movement<'a>> {
    let &[header, unit @ .., token] = bytes.first_chunk::<6>().ok_or(Fault::Short)?;
    let has_token = header & 1 == 1;
    let count = usize::from(header >> 1).checked_sub(1).ok_or(Fault::DoesNotFit)?;
    let rest = &bytes[5 + usize::from(has_token)..];
    let (flags, points) = rest.split_at_checked(count.div_ceil(4)).ok_or(Fault::Short)?;
    let &[x_low, x_high, z_low, z_high] = points.first_chunk().ok_or(Fault::Short)?;

    let mut end = 4;
    let mut coordinate = |flag: u8| {
        end += 2 - usize::from(flag);
        let pair = points.get(end - 2..end).ok_or(Fault::Short)?;
        let value = i16::from_le_bytes([pair[0], pair[1]]) >> (8 * flag);
        Ok(Coordinate { value, relative: flag == 1 })
    };
    steps.resize(count, Step::default());
    for (four, &(mut flags)) in steps.chunks_mut(4).zip(flags) {
        for step in four {
            *step = Step { x: coordinate(flags & 1)?, z: coordinate(flags >> 1 & 1)? };
            flags >>= 2;
        }
    }
    Ok(Movement {
        unit: u32::from_le_bytes(unit),
        teleport_token: has_token.then_some(token),
        first_x: i16::from_le_bytes([x_low, x_high]),
        first_z: i16::from_le_bytes([z_low, z_high]),
        steps,
    })
}

#[inline]
pub(super) fn encode(movement: &Movement<'_>, buffer: &mut [u8]) -> Result<usize> {
    let steps = movement.steps;
    require(steps.len() < 127, Fault::DoesNotFit)?;
    let has_token = u8::from(movement.teleport_token.is_some());
    let head: &mut [u8; 6] = buffer.first_chunk_mut().ok_or(Fault::Short)?;
    head[0] = has_token | (steps.len() as u8 + 1) << 1;
    head[1..5].copy_from_slice(&movement.unit.to_le_bytes());
    // With no token, the next field takes this byte.
    head[5] = movement.teleport_token.unwrap_or(0);

    let head_size = 5 + usize::from(has_token);
    let (flags, points) =
        buffer[head_size..].split_at_mut_checked(steps.len().div_ceil(4)).ok_or(Fault::Short)?;
    let mut points_size = 4 + 4 * steps.len();
    for (four, byte) in steps.chunks(4).zip(flags.iter_mut()) {
        *byte = four.iter().rfold(0, |flags, step| {
            let (x, z) = (u8::from(step.x.relative), u8::from(step.z.relative));
            points_size -= usize::from(x + z);
            flags << 2 | z << 1 | x
        });
    }

    // From the back, so that each coordinate covers the spare byte of the one after it.
    let points = points.get_mut(..points_size).ok_or(Fault::Short)?;
    let (mut end, mut lost) = (points_size, 0);
    for step in steps.iter().rev() {
        for Coordinate { value, relative } in [step.z, step.x] {
            let shift = 8 * u8::from(relative);
            points[end - 2..end].copy_from_slice(&(value << shift).to_le_bytes());
            lost |= value ^ value << shift >> shift;
            end -= 2 - usize::from(relative);
        }
    }
    require(lost == 0, Fault::DoesNotFit)?;
    points[..2].copy_from_slice(&movement.first_x.to_le_bytes());
    points[2..4].copy_from_slice(&movement.first_z.to_le_bytes());
    Ok(head_size + flags.len() + points_size)
}
