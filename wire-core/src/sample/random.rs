//! Seeded numbers, lengths and text.

use alloc::{string::String, vec::Vec};

use crate::Value;
use crate::layout::{Accepts, Amount, Float, FloatFormat, Int, Text, TextEncoding};

/// One or more of each length in UTF-8 and in UTF-16.
const BEYOND_ASCII: [char; 8] = ['é', 'ß', 'Ж', 'я', '中', '\u{ffff}', '🚀', '\u{10ffff}'];

/// What kind of values are drawn.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Bias {
    Least,
    Greatest,
    #[default]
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
#[derive(Clone, Default)]
pub(super) struct Random {
    state: u64,
    pub bias: Bias,
}

impl Random {
    pub fn new(seed: u64) -> Self {
        Self { state: seed, bias: Bias::Mixed }
    }

    pub fn fork(&mut self, bias: Bias) -> Self {
        Self { state: self.next(), bias }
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

    /// The least, the greatest or any of these, as the bias has it.
    pub fn choose<T: Copy + Ord>(&mut self, options: &[T]) -> Option<T> {
        match self.bias {
            Bias::Least => options.iter().copied().min(),
            Bias::Greatest => options.iter().copied().max(),
            Bias::Mixed => self.pick(options),
        }
    }

    pub fn int(&mut self, int: Int<'_>) -> i128 {
        let listed: Vec<_> = int.listed().into_iter().filter(|&value| int.holds(value)).collect();
        if (int.domain().is_some() || (self.bias == Bias::Mixed && !self.one_in(4)))
            && let Some(value) = self.choose(&listed)
        {
            return value;
        }
        let (min, max) = match int.accepts {
            Accepts::Within(it) => (it.first.clamp(int.min(), int.max()), it.last.min(int.max())),
            Accepts::Flags(mask) => return (self.next() & mask).into(),
            Accepts::Any | Accepts::Named | Accepts::Only(_) => (int.min(), int.max()),
        };
        if self.bias == Bias::Mixed && !self.one_in(3) {
            let high = if int.bits() > 64 { u128::from(self.next()) << 64 } else { 0 };
            let span = max.abs_diff(min).saturating_add(1);
            return min.wrapping_add_unsigned((high | u128::from(self.next())) % span);
        }
        self.choose(&[min, max, -1, 0, 1, max / 2 + 1]).unwrap_or(0).max(min).min(max)
    }

    /// A float's bits. They are often a zero, one, an infinity, a quiet or a signalling NaN, or an end of the
    /// finite range.
    pub fn float(&mut self, float: Float) -> i128 {
        let is_edge = self.bias == Bias::Mixed && self.one_in(3);
        let fraction_bits = match float.format {
            FloatFormat::Single if is_edge => 23,
            FloatFormat::Double if is_edge => 52,
            _ => return self.int(float.as_int()),
        };
        let sign = 1 << (float.bits() - 1);
        let infinity = sign - (1 << fraction_bits);
        let (one, quiet) = (infinity >> 1 & infinity, infinity | 1 << (fraction_bits - 1));
        [0, sign, one, infinity, sign | infinity, quiet, infinity + 1, 1, infinity - 1]
            [self.up_to(8)]
    }

    /// Mostly short. A long run of bytes is around 127, where a string's header changes form.
    pub fn length(&mut self, unit: Unit) -> usize {
        match (self.bias, unit) {
            (Bias::Least, _) => 0,
            (Bias::Greatest, Unit::Items) => 7,
            (Bias::Greatest, Unit::Bytes) => 300,
            (Bias::Mixed, Unit::Items) if self.one_in(8) => self.up_to(20),
            (Bias::Mixed, Unit::Items) => self.up_to(3),
            (Bias::Mixed, Unit::Bytes) if self.one_in(8) => 126 + self.up_to(3),
            (Bias::Mixed, Unit::Bytes) => self.up_to(12),
        }
    }

    pub fn bytes(&mut self, length: usize) -> Vec<u8> {
        (0..length).map(|_| self.next() as u8).collect()
    }

    /// Bytes in which one bit in `odds` is set.
    pub fn sparse_bytes(&mut self, length: usize, odds: usize) -> Vec<u8> {
        let mut bit = || u8::from(self.one_in(odds));
        (0..length).map(|_| (0..8).fold(0, |byte, _| byte << 1 | bit())).collect()
    }

    /// Text for a length or a size of so many units.
    pub fn text(&mut self, text: Text<'_>, size: usize) -> Value {
        let mut length = size.saturating_sub(text.counts_terminator.into());
        if let Amount::Literal(size) = text.length {
            let some = self.up_to(size);
            length = self.choose(&[0, some, some, size]).unwrap_or(0);
        }
        // Raw text keeps whatever a client sent, so some of it is junk.
        let junk = text.raw && length > 1 && self.bias == Bias::Mixed && self.one_in(3);
        let letters = self.letters(text.encoding, length);
        if text.encoding.is_wide() {
            let valid = letters.encode_utf16().take(length - usize::from(junk));
            return Value::Units(valid.chain(junk.then_some(0xd800)).collect());
        }
        let mut bytes = letters.into_bytes();
        if junk {
            bytes[length - 1] = 0xfe;
            if !matches!(text.length, Amount::Terminated(_)) {
                bytes[self.up_to(length - 2)] = 0;
            }
        }
        Value::Bytes(bytes)
    }

    /// Text of exactly so many units, none of them zero.
    fn letters(&mut self, encoding: TextEncoding, mut room: usize) -> String {
        let ascii = encoding == TextEncoding::Ascii || (self.bias == Bias::Mixed && self.one_in(2));
        let size = if encoding.is_wide() { char::len_utf16 } else { char::len_utf8 };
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
