//! Reads and writes the values of a [`Replication`](super::Replication).
//!
//! Nothing on the wire says whether a value is a number or a float. Both ends know that from the kind of
//! unit, so a reader is given the group's `numbers`: a bit for each value that is a number.

use wire_core::{Arena, Cause, Error, Governed, NumberCode, Result, Version, Wire};

use super::values::{ChangedValues, ChangedValuesV1_0_0_126, UnitChanges};

/// One replicated value.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Replicated {
    /// A count, a flag or a set of bits. From 3.4.0.78 it is a `var_u32`.
    Number(u32),
    /// A measure. From 3.4.0.78 it is in [`FloatCode`].
    Float(f32),
}

/// What decides the meaning and the type of each of a unit's values.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum UnitKind {
    Champion,
    Turret,
    /// A minion or a monster.
    Minion,
    /// An inhibitor or a nexus.
    Building,
    Prop,
}

impl UnitKind {
    /// A bit for each value of a group that is a number. That is known for clients 4.12 and 4.20.
    pub const fn numbers(self, group: u8, version: Version) -> Option<u32> {
        let [4, minor @ (12 | 20), ..] = version.parts() else { return None };
        Some(match (self, group) {
            // In traffic at 4.12, each set of slots that can be cast from has one word and not two.
            (Self::Champion, 0) if minor == 12 => 0b1111 << 2,
            (Self::Champion, 0) => 0b11_1111 << 2,
            (Self::Champion, 1) => 0b1_1111,
            (Self::Champion, 3) => 0b1111 << 13,
            (Self::Turret, 1) => 0b1_1111 << 2,
            (Self::Minion, 1) => 0b1_1111 << 7,
            (Self::Building, 1) => 0b10,
            (Self::Prop, 1) => 0b100,
            (Self::Minion | Self::Prop, 3) => 0b11 << 4,
            (Self::Turret | Self::Building, 5) => 0b11,
            _ => 0,
        })
    }
}

/// The code of a replicated float's bits, for `#[wire(code = FloatCode)]`.
///
/// Zero is the one byte 255. Any other float is its four bytes, after a 254 if the first of them is 254
/// or 255.
#[derive(Clone, Copy, Debug)]
pub struct FloatCode;

impl FloatCode {
    const ZERO: u8 = 255;
    const ESCAPE: u8 = 254;
}

impl NumberCode for FloatCode {
    const NAME: &str = "replicated float";
    const BITS: u32 = 32;

    fn read(next: &mut dyn FnMut() -> Option<u8>) -> Option<i128> {
        let first = match next()? {
            Self::ZERO => return Some(0),
            Self::ESCAPE => next()?,
            plain => plain,
        };
        Some(u32::from_le_bytes([first, next()?, next()?, next()?]).into())
    }

    fn write(bits: i128, out: &mut [u8; 16]) -> Option<usize> {
        let code: &[u8] = match u32::try_from(bits).ok()?.to_le_bytes() {
            [0, 0, 0, 0] => &[Self::ZERO],
            [a @ (Self::ESCAPE | Self::ZERO), b, c, d] => &[Self::ESCAPE, a, b, c, d],
            [a, b, c, d] => &[a, b, c, d],
        };
        out[..code.len()].copy_from_slice(code);
        Some(code.len())
    }
}

#[derive(Wire)]
struct Number(#[wire(var_u32)] u32);

#[derive(Wire)]
struct FloatBits(#[wire(code = FloatCode)] u32);

/// The values of one group, each under its bit.
///
/// ```
/// use wire_messages::league::{Replicated, UnitKind, ValueGroup, v4_20};
///
/// const HEALTH: u8 = 0;
/// const LEVEL: u8 = 13;
///
/// let mut group = ValueGroup::default();
/// group.set(LEVEL, Replicated::Number(2))?;
/// group.set(HEALTH, Replicated::Float(500.0))?;
///
/// let mut buffer = [0; ValueGroup::MAX_BYTES];
/// let changed = group.write(&mut buffer)?;
/// assert_eq!((changed.which, changed.values), (0x2001, &[0x00, 0x00, 0xFA, 0x43, 0x02][..]));
///
/// let numbers = UnitKind::Champion.numbers(3, v4_20::VERSION).expect("4.20 is known");
/// assert_eq!(changed.read(numbers)?.get(LEVEL), Some(Replicated::Number(2)));
/// # Ok::<(), wire_core::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct ValueGroup([Option<Replicated>; 32]);

impl ValueGroup {
    /// The most that the values of a group take.
    pub const MAX_BYTES: usize = 32 * 5;

    /// The value under a bit, if it has changed.
    pub fn get(&self, bit: u8) -> Option<Replicated> {
        *self.0.get(usize::from(bit))?
    }

    /// Puts a value under a bit, which must be from 0 to 31.
    pub fn set(&mut self, bit: u8, value: Replicated) -> Result<()> {
        let slot = self.0.get_mut(usize::from(bit));
        *slot.ok_or(Cause::Invalid("a group's bits are 0 to 31".into()))? = Some(value);
        Ok(())
    }

    /// Each bit that has a value, lowest first.
    pub fn iter(&self) -> impl Iterator<Item = (u8, Replicated)> {
        (0..).zip(self.0).filter_map(|(bit, value)| Some((bit, value?)))
    }

    /// The group as clients from 3.4.0.78 take it.
    pub fn write<'a>(&self, buffer: &'a mut [u8]) -> Result<ChangedValues<'a>> {
        let mut len = 0;
        for (_, value) in self.iter() {
            len += match value {
                Replicated::Number(number) => Number(number).encode(&mut buffer[len..]),
                Replicated::Float(float) => FloatBits(float.to_bits()).encode(&mut buffer[len..]),
            }?;
        }
        Ok(ChangedValues { which: self.which(), values: &buffer[..len], ..Wire::empty() })
    }

    /// The group as earlier clients take it, in four bytes a value.
    pub fn write_words<'a>(&self, buffer: &'a mut [[u8; 4]; 32]) -> ChangedValuesV1_0_0_126<'a> {
        for (word, (_, value)) in buffer.iter_mut().zip(self.iter()) {
            *word = match value {
                Replicated::Number(number) => number.to_le_bytes(),
                Replicated::Float(float) => float.to_le_bytes(),
            };
        }
        ChangedValuesV1_0_0_126 { which: self.which(), values: &buffer[..self.iter().count()] }
    }

    fn which(&self) -> u32 {
        self.iter().fold(0, |which, (bit, _)| which | 1 << bit)
    }

    /// Reads a value for each bit of `which`. `next` is told whether that one is a number, and gives its
    /// bits.
    fn read(which: u32, numbers: u32, mut next: impl FnMut(bool) -> Result<u32>) -> Result<Self> {
        let mut group = Self::default();
        for (bit, slot) in group.0.iter_mut().enumerate().filter(|(bit, _)| which >> bit & 1 == 1) {
            let is_number = numbers >> bit & 1 == 1;
            let bits = next(is_number).map_err(|error| error.in_item(bit).in_field("values"))?;
            *slot = Some(match is_number {
                true => Replicated::Number(bits),
                false => Replicated::Float(f32::from_bits(bits)),
            });
        }
        Ok(group)
    }
}

impl ChangedValues<'_> {
    /// Its values, which must fill it. `numbers` has a bit for each that is not a float.
    pub fn read(&self, numbers: u32) -> Result<ValueGroup> {
        let (mut at, arena) = (0, Arena::new());
        let group = ValueGroup::read(self.which, numbers, |is_number| {
            let rest = &self.values[at..];
            let read = match is_number {
                true => Number::decode_prefix(rest, &arena, None).map(|(it, r)| (it.0, r)),
                false => FloatBits::decode_prefix(rest, &arena, None).map(|(it, r)| (it.0, r)),
            };
            let (bits, after) = read.map_err(|error| Error::new(error.cause().clone(), at * 8))?;
            at = self.values.len() - after.len();
            Ok(bits)
        })?;
        match self.values.len() - at {
            0 => Ok(group),
            bytes => Err(Error::new(Cause::Leftover { bytes }, at * 8).in_field("values")),
        }
    }
}

impl ChangedValuesV1_0_0_126<'_> {
    /// Its values, one for each bit of `which`. `numbers` has a bit for each that is not a float.
    pub fn read(&self, numbers: u32) -> Result<ValueGroup> {
        let (mut words, stated) = (self.values.iter(), self.which.count_ones().into());
        let actual = self.values.len() as i128;
        if actual != stated {
            return Err(Cause::Disagreement { what: Governed::Count, actual, stated }.into());
        }
        ValueGroup::read(self.which, numbers, |_| {
            Ok(words.next().map_or(0, |it| u32::from_le_bytes(*it)))
        })
    }
}

impl<'a> UnitChanges<'a> {
    /// The groups that it has, each with its number.
    pub fn groups(&self) -> impl Iterator<Item = (u8, ChangedValues<'a>)> + use<'a> {
        let groups = [self.group0, self.group1, self.group2, self.group3, self.group4, self.group5];
        (0..).zip(groups).filter_map(|(number, group)| Some((number, group?)))
    }
}
