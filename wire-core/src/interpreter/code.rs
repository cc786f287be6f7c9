//! The codes of an integer, read and written.

use alloc::{vec, vec::Vec};

use super::bits::{Cursor, Sink, invalid};
use crate::layout::{Code, Endian, Int, MAX_CODE_LEN};
use crate::{Cause, Error, Result};

impl Cursor<'_> {
    pub fn int(&mut self, int: Int<'_>) -> Result<i128> {
        check_width(int, self.msb)?;
        let start = self.position;
        let signed = |raw: u128| match 128 - int.bits() {
            unused if int.signed => (raw << unused) as i128 >> unused,
            _ => raw as i128,
        };
        let number = match int.code {
            Code::Fixed { bits, .. } => Some(signed(reorder(self.take(bits)?, int, self.msb))),
            Code::ShortOrLong => {
                let first = self.take(8)?;
                let second = if first & 1 == 1 { self.take(8)? } else { 0 };
                Some((first >> 1 | second << 7) as i128)
            }
            Code::Varint { bits, zigzag } => self.varint(bits)?.map(|raw| match zigzag {
                true => (raw / 2) as i128 ^ -((raw % 2) as i128),
                false => signed(raw),
            }),
            Code::Custom(code) => {
                let mut shortfall = Ok(());
                let mut next = || Some(self.take(8).map_err(|it| shortfall = Err(it)).ok()? as u8);
                let number = (code.read)(&mut next);
                shortfall?;
                number.filter(|&number| int.holds(number) && self.position > start)
            }
            Code::Text => None,
        };
        number.ok_or_else(|| Error::new(Cause::MalformedNumber { width: int.width() }, start))
    }

    fn varint(&mut self, bits: u32) -> Result<Option<u128>> {
        let mut raw = 0;
        for shift in (0..bits).step_by(7) {
            let byte = self.take(8)?;
            raw |= (byte & 0x7f) << shift;
            if byte < 0x80 {
                return Ok((raw >> bits == 0).then_some(raw));
            }
        }
        Ok(None)
    }
}

impl Sink {
    pub fn int(&mut self, int: Int<'_>, value: i128) -> Result<()> {
        check_width(int, self.msb)?;
        match int.holds(value) {
            true if int.is_fixed() => self.put(int.bits(), reorder(value as u128, int, self.msb)),
            true if let Some(bytes) = spelt(int, value) => self.bytes(&bytes),
            _ => Err(Cause::DoesNotFit { value, width: int.width() }.into()),
        }
    }
}

/// The bytes of a value in a code of no fixed width, if it has any.
fn spelt(int: Int<'_>, value: i128) -> Option<Vec<u8>> {
    match int.code {
        Code::Fixed { .. } | Code::Text => None,
        Code::ShortOrLong if value < 0x80 => Some(vec![value as u8 * 2]),
        Code::ShortOrLong => Some((value as u16 * 2 + 1).to_le_bytes().into()),
        Code::Varint { bits, zigzag } => {
            let raw = if zigzag { value << 1 ^ value >> 127 } else { value.rem_euclid(1 << bits) };
            let groups =
                core::iter::successors(Some(raw), |&rest| (rest > 0x7f).then_some(rest >> 7));
            Some(groups.map(|rest| rest as u8 & 0x7f | u8::from(rest > 0x7f) << 7).collect())
        }
        Code::Custom(code) => {
            let mut bytes = [0; MAX_CODE_LEN];
            let len = (code.write)(value, &mut bytes).filter(|&len| len > 0)?;
            Some(bytes.get(..len)?.into())
        }
    }
}

/// The bits of the form in which a value is written.
pub(super) fn shortest(int: Int<'_>, value: i128) -> usize {
    spelt(int, value).map_or(int.min_bits(), |bytes| bytes.len() * 8)
}

/// A layout that is built at run time might have any width.
fn check_width(int: Int<'_>, msb: bool) -> Result<()> {
    let rule = match (int.is_fixed(), int.bits()) {
        (true, bits @ 1..=128) if bits % 8 == 0 || is_in_order(int, msb) => return Ok(()),
        (false, 1..=64) => return Ok(()),
        (true, _) => {
            "a number is 1 to 128 bits wide, in whole bytes unless it is in its type's bit order"
        }
        (false, _) => "a number of no fixed width has 1 to 64 bits",
    };
    Err(invalid(rule).into())
}

fn is_in_order(int: Int<'_>, msb: bool) -> bool {
    (int.endian() == Endian::Big) == msb
}

/// Turns a value into its bits in wire order, and back.
fn reorder(value: u128, int: Int<'_>, msb: bool) -> u128 {
    if is_in_order(int, msb) { value } else { value.swap_bytes() >> (128 - int.bits()) }
}
