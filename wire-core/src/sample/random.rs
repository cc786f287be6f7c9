//! Seeded numbers, lengths and text.

use alloc::{string::String, vec::Vec};

use crate::layout::{Accepts, Float, FloatFormat, Int};

/// Zeros, one, infinities, a quiet and a signalling NaN, and the ends of the finite range.
const EDGES_32: [u32; 9] = [
    0,
    1 << 31,
    0x3f80 << 16,
    0x7f80 << 16,
    0xff80 << 16,
    0x7fc0 << 16,
    0x7f80_0001,
    1,
    0x7f7f_ffff,
];
const EDGES_64: [u64; 9] = [
    0,
    1 << 63,
    0x3ff0 << 48,
    0x7ff0 << 48,
    0xfff0 << 48,
    0x7ff8 << 48,
    0x7ff0 << 48 | 1,
    1,
    (0x7ff0 << 48) - 1,
];

/// One or more of each length in UTF-8 and in UTF-16.
const BEYOND_ASCII: [char; 8] = ['é', 'ß', 'Ж', 'я', '中', '\u{ffff}', '🚀', '\u{10ffff}'];

/// What kind of values are drawn.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Mood {
    Least,
    Greatest,
    Mixed,
}

/// What a length counts.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Unit {
    Items,
    /// Bytes, or units of text.
    Bytes,
}

/// SplitMix64. It is spelt out here so that no release of another crate changes what a seed gives.
#[derive(Clone)]
pub(super) struct Random {
    state: u64,
    pub mood: Mood,
}

impl Random {
    pub fn new(seed: u64) -> Self {
        Self { state: seed, mood: Mood::Mixed }
    }

    pub fn fork(&mut self, mood: Mood) -> Self {
        Self { state: self.next(), mood }
    }

    fn next(&mut self) -> u64 {
        self.state = self.state.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.state ^ self.state >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ mixed >> 31
    }

    /// From 0 to `most`.
    pub fn up_to(&mut self, most: usize) -> usize {
        (u128::from(self.next()) % (most as u128 + 1)) as usize
    }

    pub fn one_in(&mut self, odds: usize) -> bool {
        self.up_to(odds - 1) == 0
    }

    pub fn pick<T: Copy>(&mut self, options: &[T]) -> Option<T> {
        options.get(self.up_to(options.len().saturating_sub(1))).copied()
    }

    /// The least, the greatest or any of these, as the mood has it.
    pub fn choose(&mut self, options: &[i128]) -> Option<i128> {
        match self.mood {
            Mood::Least => options.iter().copied().min(),
            Mood::Greatest => options.iter().copied().max(),
            Mood::Mixed => self.pick(options),
        }
    }

    pub fn int(&mut self, int: Int<'_>) -> i128 {
        let listed: Vec<_> = int.listed().into_iter().filter(|&value| int.holds(value)).collect();
        if (int.domain().is_some() || (self.mood == Mood::Mixed && !self.one_in(4)))
            && let Some(value) = self.choose(&listed)
        {
            return value;
        }
        let (min, max) = match int.accepts {
            Accepts::Within(range) => {
                (range.first.clamp(int.min(), int.max()), range.last.min(int.max()))
            }
            Accepts::Flags(mask) => return (self.next() & mask).into(),
            Accepts::Any | Accepts::Named | Accepts::Only(_) => (int.min(), int.max()),
        };
        if self.mood == Mood::Mixed && !self.one_in(3) {
            let high = if int.bits() > 64 { u128::from(self.next()) << 64 } else { 0 };
            return min.wrapping_add_unsigned(
                (high | u128::from(self.next())) % max.abs_diff(min).saturating_add(1),
            );
        }
        self.choose(&[min, max, -1, 0, 1, max / 2 + 1]).unwrap_or(0).max(min).min(max)
    }

    /// A float's bits.
    pub fn float(&mut self, float: Float) -> i128 {
        let edge = match float.format {
            _ if self.mood != Mood::Mixed || !self.one_in(3) => None,
            FloatFormat::Single => self.pick(&EDGES_32).map(i128::from),
            FloatFormat::Double => self.pick(&EDGES_64).map(i128::from),
            FloatFormat::Packed => None,
        };
        edge.unwrap_or_else(|| self.int(float.as_int()))
    }

    /// Mostly short. A long run of bytes is around 127, where a string's header changes form.
    pub fn length(&mut self, unit: Unit) -> usize {
        match (self.mood, unit) {
            (Mood::Least, _) => 0,
            (Mood::Greatest, Unit::Items) => 7,
            (Mood::Greatest, Unit::Bytes) => 300,
            (Mood::Mixed, Unit::Items) if self.one_in(8) => self.up_to(20),
            (Mood::Mixed, Unit::Items) => self.up_to(3),
            (Mood::Mixed, Unit::Bytes) if self.one_in(8) => 126 + self.up_to(3),
            (Mood::Mixed, Unit::Bytes) => self.up_to(12),
        }
    }

    pub fn bytes(&mut self, length: usize) -> Vec<u8> {
        (0..length).map(|_| self.next() as u8).collect()
    }

    /// Bytes in which one bit in `odds` is set.
    pub fn sparse_bytes(&mut self, length: usize, odds: usize) -> Vec<u8> {
        (0..length)
            .map(|_| (0..8).fold(0, |byte, _| byte << 1 | u8::from(self.one_in(odds))))
            .collect()
    }

    /// Text of exactly so many bytes, none of them zero.
    pub fn byte_text(&mut self, ascii: bool, length: usize) -> Vec<u8> {
        self.text(length, ascii, char::len_utf8).into_bytes()
    }

    /// Text of exactly so many units, none of them zero.
    pub fn wide_text(&mut self, length: usize) -> Vec<u16> {
        self.text(length, false, char::len_utf16).encode_utf16().collect()
    }

    fn text(&mut self, mut room: usize, ascii: bool, size: fn(char) -> usize) -> String {
        let ascii = ascii || (self.mood == Mood::Mixed && self.one_in(2));
        let mut text = String::new();
        while room > 0 {
            let plain = char::from(b' ' + self.up_to(94) as u8);
            let other = self.pick(&BEYOND_ASCII).filter(|&other| !ascii && size(other) <= room);
            let letter = other.filter(|_| self.one_in(2)).unwrap_or(plain);
            room -= size(letter);
            text.push(letter);
        }
        text
    }
}
