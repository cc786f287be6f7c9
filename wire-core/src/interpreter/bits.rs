//! The interpreter's own cursor and sink, which go one bit at a time.

use alloc::{borrow::Cow, format, vec::Vec};

use crate::layout::{Code, Endian, Int, MAX_CODE_LEN};
use crate::{Cause, Error, Result};

/// The largest body that is read or written, in bytes.
pub const MAX_BODY: usize = 64 << 20;

/// A layout or a value that breaks the model's own rules. No declaration gives one.
pub(super) fn invalid(what: &'static str) -> Cause {
    Cause::Invalid(what.into())
}

pub(super) fn too_long() -> Cause {
    Cause::Invalid(format!("the body would be longer than {MAX_BODY} bytes").into())
}

/// A place in some bytes. Positions are bits from the start of the body.
pub(super) struct Cursor<'b> {
    bytes: Cow<'b, [u8]>,
    /// The position of the first of the bytes.
    origin: usize,
    pub position: usize,
    /// Where the nearest enclosure ends.
    pub end: usize,
    /// Bits fill each byte from the top, and the first of a number's is its highest.
    pub msb: bool,
}

impl<'b> Cursor<'b> {
    pub fn new(bytes: Cow<'b, [u8]>, origin: usize, msb: bool) -> Self {
        let end = origin.saturating_add(bytes.len().saturating_mul(8));
        Self { bytes, origin, position: origin, end, msb }
    }

    pub fn left(&self) -> usize {
        self.end - self.position
    }

    pub fn error(&self, cause: Cause) -> Error {
        Error::new(cause, self.position)
    }

    /// Checks that so many bits are left, which makes them few enough for a `usize`.
    pub fn need(&self, needed: u128) -> Result<usize> {
        let left = self.left();
        let fits = usize::try_from(needed).ok().filter(|&bits| bits <= left);
        fits.ok_or_else(|| self.error(Cause::Truncated { needed, left }))
    }

    pub fn skip(&mut self, bits: usize) -> Result<()> {
        self.position += self.need(bits as u128)?;
        Ok(())
    }

    /// The next bits, up to 128.
    pub fn take(&mut self, bits: u32) -> Result<u128> {
        let start = self.position;
        self.skip(bits as usize)?;
        Ok(self.peek(start, bits))
    }

    /// Bits that are known to be there.
    pub fn peek(&self, position: usize, bits: u32) -> u128 {
        let bit = |index: usize| {
            let Place { byte, shift, weight } =
                place(position.wrapping_sub(self.origin), index, bits, self.msb);
            self.bytes.get(byte).map_or(0, |byte| u128::from(byte >> shift & 1)) << weight
        };
        (0..bits as usize).map(bit).sum()
    }

    pub fn bytes(&mut self, count: u128) -> Result<Vec<u8>> {
        let bits = self.need(count.saturating_mul(8))?;
        (0..bits / 8).map(|_| Ok(self.take(8)? as u8)).collect()
    }

    pub fn int(&mut self, int: Int<'_>) -> Result<i128> {
        let start = self.position;
        let malformed = || Error::new(Cause::MalformedNumber { width: int.width() }, start);
        let signed = |raw: u128| match 128 - int.bits() {
            unused if int.signed => (raw << unused) as i128 >> unused,
            _ => raw as i128,
        };
        check_width(int, self.msb).map_err(|cause| self.error(cause))?;
        match int.code {
            Code::Fixed { bits, endian } => {
                Ok(signed(reorder(self.take(bits)?, bits, endian, self.msb)))
            }
            Code::ShortOrLong => {
                let first = self.take(8)?;
                let second = if first & 1 == 1 { self.take(8)? } else { 0 };
                Ok((first >> 1 | second << 7) as i128)
            }
            Code::Varint { bits, zigzag } => {
                let mut raw = 0;
                for group in 0..bits.div_ceil(7) {
                    let byte = self.take(8)?;
                    raw |= (byte & 0x7f) << (7 * group);
                    match (byte >> 7, raw >> bits) {
                        (0, 0) if zigzag => return Ok((raw / 2) as i128 ^ -((raw % 2) as i128)),
                        (0, 0) => return Ok(signed(raw)),
                        (_, 0) => {}
                        _ => break,
                    }
                }
                Err(malformed())
            }
            Code::Custom(code) => {
                let mut shortfall = Ok(());
                let mut next =
                    || self.take(8).map_err(|error| shortfall = Err(error)).ok().map(|it| it as u8);
                let number = (code.read)(&mut next);
                shortfall?;
                number
                    .filter(|&number| int.holds(number) && self.position > start)
                    .ok_or_else(malformed)
            }
            Code::Text => Err(malformed()),
        }
    }

    /// The next integer, without reading it.
    pub fn peek_int(&mut self, int: Int<'_>) -> Result<i128> {
        let start = self.position;
        let number = self.int(int);
        self.position = start;
        number
    }

    /// Whole bytes that have been read.
    pub fn covered(&self, bits: core::ops::Range<usize>) -> Vec<u8> {
        bits.step_by(8).map(|at| self.peek(at, 8) as u8).collect()
    }
}

/// Where one bit of a number lies, and how far up the number it is.
struct Place {
    byte: usize,
    shift: usize,
    weight: usize,
}

fn place(start: usize, index: usize, bits: u32, msb: bool) -> Place {
    let at = start.wrapping_add(index);
    let (shift, weight) =
        if msb { (7 - at % 8, bits as usize - 1 - index) } else { (at % 8, index) };
    Place { byte: at / 8, shift, weight }
}

/// Bytes that are written bit by bit.
#[derive(Default)]
pub(super) struct Sink {
    pub bytes: Vec<u8>,
    pub position: usize,
    pub msb: bool,
}

impl Sink {
    pub fn error(&self, cause: Cause) -> Error {
        Error::new(cause, self.position)
    }

    pub fn zeros(&mut self, bits: u128) -> Result<()> {
        let end = bits.saturating_add(self.position as u128);
        if end > MAX_BODY as u128 * 8 {
            return Err(self.error(too_long()));
        }
        self.position = end as usize;
        self.bytes.resize(self.position.div_ceil(8), 0);
        Ok(())
    }

    pub fn put(&mut self, bits: u32, value: u128) -> Result<()> {
        let start = self.position;
        self.zeros(bits.into())?;
        self.replace(start, bits, value);
        Ok(())
    }

    pub fn int(&mut self, int: Int<'_>, value: i128) -> Result<()> {
        let unfit = self.error(Cause::DoesNotFit { value, width: int.width() });
        check_width(int, self.msb).map_err(|cause| self.error(cause))?;
        match int.code {
            _ if !int.holds(value) => Err(unfit),
            Code::Fixed { bits, endian } => {
                self.put(bits, reorder(value as u128, bits, endian, self.msb))
            }
            _ => spelt(int, value)
                .ok_or(unfit)?
                .into_iter()
                .try_for_each(|byte| self.put(8, byte.into())),
        }
    }

    /// A cursor at this bit of what has been written.
    pub fn cursor_at(&self, position: usize) -> Cursor<'_> {
        Cursor { position, ..Cursor::new(Cow::Borrowed(&self.bytes), 0, self.msb) }
    }

    /// Overwrites bits that are already written with the lowest of the value's.
    fn replace(&mut self, position: usize, bits: u32, value: u128) {
        for index in 0..bits as usize {
            let Place { byte, shift, weight } = place(position, index, bits, self.msb);
            self.bytes[byte] =
                self.bytes[byte] & !(1 << shift) | ((value >> weight & 1) as u8) << shift;
        }
    }

    /// Changes the whole bytes that were written from this position on.
    pub fn rewrite(&mut self, start: usize, change: impl FnOnce(&mut [u8])) {
        let written = self.cursor_at(0);
        let starts = (0..(self.position - start) / 8).map(|index| start + index * 8);
        let mut bytes: Vec<u8> = starts.clone().map(|at| written.peek(at, 8) as u8).collect();
        change(&mut bytes);
        starts.zip(bytes).for_each(|(at, byte)| self.replace(at, 8, byte.into()));
    }
}

/// The bytes of a value in a code of no fixed width, if it has any.
fn spelt(int: Int<'_>, value: i128) -> Option<Vec<u8>> {
    match int.code {
        Code::Fixed { .. } | Code::Text => None,
        Code::ShortOrLong if value < 0x80 => Some([value as u8 * 2].into()),
        Code::ShortOrLong => Some((value as u16 * 2 + 1).to_le_bytes().into()),
        Code::Varint { bits, zigzag } => {
            let raw = if zigzag {
                value.abs() * 2 - i128::from(value < 0)
            } else {
                value.rem_euclid(1 << bits)
            };
            let groups = (1..).find(|groups| raw >> (7 * groups) == 0)?;
            let byte =
                |group: u32| (raw >> (7 * group) & 0x7f) as u8 | u8::from(group + 1 < groups) << 7;
            Some((0..groups).map(byte).collect())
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
fn check_width(int: Int<'_>, msb: bool) -> Result<(), Cause> {
    match int.code {
        Code::Fixed { bits: bits @ 1..=128, endian }
            if bits % 8 == 0 || (endian == Endian::Big) == msb =>
        {
            Ok(())
        }
        Code::Fixed { .. } => Err(invalid(
            "a number is 1 to 128 bits wide, in whole bytes unless it is in its type's bit order",
        )),
        _ if matches!(int.bits(), 1..=64) => Ok(()),
        _ => Err(invalid("a number of no fixed width has 1 to 64 bits")),
    }
}

/// Turns a value into its bits in wire order, and back.
fn reorder(value: u128, bits: u32, endian: Endian, msb: bool) -> u128 {
    if (endian == Endian::Big) == msb { value } else { value.swap_bytes() >> (128 - bits) }
}

/// How many bits are left in the last byte of so many.
pub(super) fn spare(bits: usize) -> usize {
    (8 - bits % 8) % 8
}
