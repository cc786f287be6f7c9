//! Numbers that take as many bytes as they need. Each `Int` here is a constant, and folds away.

use core::ops::ControlFlow;

use crate::layout::{Code, Int, MAX_CODE_LEN};
use crate::reader::{Resize, mask, sign_extend};
use crate::{Cause, Error, Reader, Result, Writer};

type CodeBytes = [u8; MAX_CODE_LEN];

/// The unsigned number whose groups of seven bits are written.
#[cfg_attr(not(debug_assertions), inline(always))]
fn to_unsigned(int: &Int<'_>, number: i128) -> u64 {
    let number = number as i64;
    let is_zigzag = matches!(int.code, Code::Varint { zigzag: true, .. });
    (if is_zigzag { number << 1 ^ number >> 63 } else { number }) as u64 & mask(int.bits())
}

#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn bits(int: &Int<'_>, number: i128) -> usize {
    // Nine sixty-fourths is near enough to a seventh, for up to 64 bits.
    ((to_unsigned(int, number) | 1).ilog2() as usize * 9 + 73) / 64 * 8
}

#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn read(int: &'static Int<'static>, reader: &mut Reader<'_>) -> Result<i128> {
    let (start, last) = (reader.position(), (int.bits() - 1) / 7 * 7);
    let (mut unsigned, mut shift) = (0, 0);
    loop {
        let byte = u64::from(reader.byte()?);
        if shift == last && byte >> (int.bits() - last) != 0 {
            return Err(malformed(int, start));
        }
        unsigned |= (byte & 0x7f) << shift;
        if byte < 0x80 || shift == last {
            if byte == 0 && shift != 0 {
                reader.require_resize(Resize::Shrink)?;
            }
            break;
        }
        shift += 7;
    }
    Ok(match int.code {
        Code::Varint { zigzag: true, .. } => {
            ((unsigned >> 1) as i64 ^ -(unsigned as i64 & 1)).into()
        }
        _ if int.signed => sign_extend(unsigned, int.bits()).into(),
        _ => unsigned.into(),
    })
}

#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn write(
    int: &'static Int<'static>,
    number: i128,
    writer: &mut Writer<'_>,
) -> Result<()> {
    if !int.holds(number) {
        return Err(does_not_fit(int, number, writer.position()));
    }
    let mut unsigned = to_unsigned(int, number);
    writer.each_byte(|| {
        let (byte, more) = (unsigned as u8, unsigned >= 0x80);
        unsigned >>= 7;
        if more { ControlFlow::Continue(byte | 0x80) } else { ControlFlow::Break(byte) }
    });
    Ok(())
}

/// The bytes of a number in a user's own code, if it has any.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn spell<'s>(
    int: &Int<'_>,
    write: impl FnOnce(i128, &mut CodeBytes) -> Option<usize>,
    number: i128,
    out: &'s mut CodeBytes,
) -> Option<&'s [u8]> {
    let len = int.holds(number).then(|| write(number, out))??;
    out.get(..len).filter(|bytes| !bytes.is_empty())
}

#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn read_custom(
    int: &'static Int<'static>,
    read: impl FnOnce(&mut dyn FnMut() -> Option<u8>) -> Option<i128>,
    write: impl FnOnce(i128, &mut CodeBytes) -> Option<usize>,
    reader: &mut Reader<'_>,
) -> Result<i128> {
    // The user's code gets no hold of the reader, which would force all of that into memory.
    let (start, rest, mut asked) = (reader.position(), reader.peek_rest()?, 0);
    let number = read(&mut || {
        asked += 1;
        rest.get(asked - 1)
    });
    if asked > rest.len() {
        let left = reader.left() % 8;
        return Err(Error::new(Cause::Truncated { needed: 8, left }, start + rest.len() * 8));
    }
    reader.span(asked as u64)?;
    match number.filter(|&number| int.holds(number)) {
        Some(number) if asked > 0 => {
            // Only inside a size can it matter that the number has a shorter form.
            if !reader.may_resize(Resize::Shrink)
                && spell(int, write, number, &mut [0; _]).map(|it| it.len() * 8)
                    != Some(reader.position() - start)
            {
                return Err(reader.error(Cause::LengthNotKept));
            }
            Ok(number)
        }
        _ => Err(malformed(int, start)),
    }
}

#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn write_custom(
    int: &'static Int<'static>,
    write: impl FnOnce(i128, &mut CodeBytes) -> Option<usize>,
    number: i128,
    writer: &mut Writer<'_>,
) -> Result<()> {
    let mut out = [0; _];
    let Some(bytes) = spell(int, write, number, &mut out) else {
        return Err(does_not_fit(int, number, writer.position()));
    };
    let mut rest = bytes.iter();
    writer.each_byte(|| {
        let byte = rest.next().copied().unwrap_or(0);
        if rest.len() > 0 { ControlFlow::Continue(byte) } else { ControlFlow::Break(byte) }
    });
    Ok(())
}

#[cold]
#[inline(never)]
fn malformed(int: &Int<'static>, bit: usize) -> Error {
    Error::new(Cause::MalformedNumber { width: int.width() }, bit)
}

#[cold]
#[inline(never)]
fn does_not_fit(int: &Int<'static>, value: i128, bit: usize) -> Error {
    Error::new(Cause::DoesNotFit { value, width: int.width() }, bit)
}
