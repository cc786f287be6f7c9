//! Workload G, with no branch on a flag.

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
        // The two bytes that end where it ends. A shift drops the first if it is not its own.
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
    let (first, coordinates) = points.split_first_chunk_mut::<4>().ok_or(Fault::Short)?;
    first[..2].copy_from_slice(&movement.first_x.to_le_bytes());
    first[2..].copy_from_slice(&movement.first_z.to_le_bytes());

    let (mut written, mut lost) = (0, 0);
    let mut put = |Coordinate { value, relative }| {
        // The high byte goes first. For a coordinate of one byte, the low one then replaces it.
        let [low, high] = value.to_le_bytes();
        let last = written + usize::from(!relative);
        *coordinates.get_mut(last).ok_or(Fault::Short)? = high;
        coordinates[written] = low;
        written = last + 1;
        lost |= (value ^ i16::from(low as i8)) & -i16::from(relative);
        Ok(u8::from(relative))
    };
    for (four, byte) in steps.chunks(4).zip(flags.iter_mut()) {
        let mut pairs = 0;
        for (step, shift) in four.iter().zip([0, 2, 4, 6]) {
            pairs |= (put(step.x)? | put(step.z)? << 1) << shift;
        }
        *byte = pairs;
    }
    require(lost == 0, Fault::DoesNotFit)?;
    Ok(head_size + flags.len() + first.len() + written)
}
