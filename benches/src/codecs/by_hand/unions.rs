//! Workload E. One window holds a selector and any arm but the widest.

use super::stream::{Accumulator, window};
use super::{Fault, Result, low_bits, require};
use crate::codecs::workloads::{Arm, Unions};

#[inline]
pub(super) fn decode<'a>(bytes: &[u8], arms: &'a mut Vec<Arm>) -> Result<Unions<'a>> {
    let count = bytes.first().ok_or(Fault::Short)? & 0b11111;
    arms.resize(count.into(), Arm::Byte(0));
    let mut position = 5;
    // Each arm is stored in its own branch. Merging them first would copy every one at full size.
    for slot in arms.iter_mut() {
        let bits = window(bytes, position);
        let (selector, payload) = (low_bits(bits, 3), bits >> 3);
        match selector {
            0 => {
                *slot = Arm::Byte(payload as u8);
                position += 3 + 8;
            }
            1 => {
                *slot = Arm::Word(payload as u32);
                position += 3 + 32;
            }
            2 => {
                let rest = window(bytes, position + 56);
                let y = low_bits(bits, 56) >> 35 | rest << 21;
                let float = |bits: u64| f32::from_bits(bits as u32);
                *slot = Arm::Vector(float(payload), float(y), float(rest >> 11));
                position += 3 + 96;
            }
            3 => {
                *slot = Arm::Item(low_bits(payload, 18) as u32, payload >> 18 & 1 == 1);
                position += 3 + 19;
            }
            _ => return Err(Fault::NoSuchArm),
        }
    }
    // A window past the end is harmless, so one check serves the whole list.
    require(position <= bytes.len() * 8, Fault::Short)?;
    Ok(Unions { arms })
}

#[inline]
pub(super) fn encode(unions: &Unions<'_>, buffer: &mut [u8]) -> Result<usize> {
    let tagged = |selector: u64, payload: u32| selector | u64::from(payload) << 3;
    require(unions.arms.len() >> 5 == 0, Fault::DoesNotFit)?;
    let mut bits = Accumulator::new(buffer);
    bits.put(5, unions.arms.len() as u64)?;
    for arm in unions.arms {
        match *arm {
            Arm::Byte(byte) => bits.put(3 + 8, tagged(0, byte.into()))?,
            Arm::Word(word) => bits.put(3 + 32, tagged(1, word))?,
            Arm::Vector(x, y, z) => {
                bits.put(3 + 32, tagged(2, x.to_bits()))?;
                bits.put(64, u64::from(y.to_bits()) | u64::from(z.to_bits()) << 32)?;
            }
            Arm::Item(id, flag) => {
                require(id >> 18 == 0, Fault::DoesNotFit)?;
                bits.put(3 + 19, tagged(3, id | u32::from(flag) << 18))?;
            }
        }
    }
    bits.finish()
}
