//! The one integer: a field, a count, a size, a selector or a flag.

#[cfg(alloc)]
use alloc::vec::Vec;
use core::fmt;

use super::custom::CustomCode;
use super::labels::OrderUse;

/// An integer. It displays as its width does in an attribute: `u14`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Int<'a> {
    /// How it is written.
    pub code: Code,
    /// Whether it is in two's complement.
    pub signed: bool,
    /// Its enumerated values.
    pub values: &'a [NamedValue<'a>],
    /// Which values a reader accepts.
    pub accepts: Accepts<'a>,
}

/// How an integer is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Code {
    /// Always the same number of bits.
    Fixed {
        /// How many, 1 to 128. An unsigned number of 128 bits is held as the `i128` with its bits.
        bits: u32,
        /// Little endian for a single byte. A width of no whole bytes is big endian exactly where
        /// its type is `msb_first`.
        endian: Endian,
    },
    /// A flag bit, and then 7 bits, or 15 if the flag is set.
    ShortOrLong,
    /// LEB128: seven bits to a byte, the lowest first, under a top bit that says that more follow.
    Varint {
        /// How many bits the value has, 1 to 64.
        bits: u32,
        /// The sign is the lowest bit. Without it a signed number is in two's complement.
        zigzag: bool,
    },
    /// A user's own code.
    Custom(&'static CustomCode),
    /// The name of one of its values, as text. If it accepts any, other text is [`UNLISTED_NAME`].
    Text,
}

/// The number that text stands for where no case names it. Its [`Value`](crate::Value) is that text.
pub const UNLISTED_NAME: i128 = -1;

impl<'a> Int<'a> {
    /// The length of `wide` and `narrow` text.
    pub const SHORT_OR_LONG: Self = Self { code: Code::ShortOrLong, ..Self::unsigned(15) };

    /// An unsigned, little-endian integer that accepts every value of its width.
    pub const fn unsigned(bits: u32) -> Self {
        let code = Code::Fixed { bits, endian: Endian::Little };
        Self { code, signed: false, values: &[], accepts: Accepts::Any }
    }

    /// An integer of a fixed width that accepts every value of it.
    pub const fn fixed(bits: u32, signed: bool, endian: Endian) -> Self {
        Self { code: Code::Fixed { bits, endian }, signed, ..Self::unsigned(bits) }
    }

    /// One bit, in a type that is `msb_first` or is not.
    pub const fn flag(msb_first: bool) -> Self {
        Self::fixed(1, false, if msb_first { Endian::Big } else { Endian::Little })
    }

    /// Whether it always takes the same number of bits.
    pub const fn is_fixed(self) -> bool {
        matches!(self.code, Code::Fixed { .. })
    }

    /// The fewest bits that it takes on the wire.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub const fn min_bits(self) -> usize {
        match self.code {
            Code::Fixed { bits, .. } => bits as usize,
            Code::ShortOrLong | Code::Varint { .. } | Code::Custom(_) => 8,
            Code::Text => 0,
        }
    }

    /// How many bits its value has. Only a fixed code takes exactly that many on the wire.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub const fn bits(self) -> u32 {
        match self.code {
            Code::Fixed { bits, .. } | Code::Varint { bits, .. } => bits,
            Code::Custom(code) => code.bits,
            Code::ShortOrLong | Code::Text => 15,
        }
    }

    /// How much it depends on an order, if nothing states one.
    pub const fn order_use(self) -> OrderUse {
        match self.code {
            Code::Fixed { bits: 9.., endian: Endian::Little } => OrderUse::Bytes,
            Code::Fixed { bits: ..=7, endian: Endian::Little } => OrderUse::Bits,
            _ => OrderUse::None,
        }
    }

    /// Its byte order.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub const fn endian(self) -> Endian {
        if let Code::Fixed { endian, .. } = self.code { endian } else { Endian::Little }
    }

    /// The least value that its width holds.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub const fn min(self) -> i128 {
        match self.code {
            Code::Text => UNLISTED_NAME,
            _ if self.signed || self.bits() >= 128 => -self.max() - 1,
            _ => 0,
        }
    }

    /// The greatest value that its width holds.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub const fn max(self) -> i128 {
        match self.bits().saturating_sub(self.signed as u32) {
            _ if matches!(self.code, Code::Text) => self.values.len() as i128 - 1,
            bits @ ..127 => (1 << bits) - 1,
            _ => i128::MAX,
        }
    }

    /// Whether its width holds this value.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub const fn holds(self, value: i128) -> bool {
        self.min() <= value && value <= self.max()
    }

    /// Whether a reader accepts this value.
    pub fn accepts(self, value: i128) -> bool {
        self.holds(value)
            && match self.accepts {
                Accepts::Within(range) => range.contains(value),
                Accepts::Flags(mask) => value & !i128::from(mask) == 0,
                _ => self.domain().is_none_or(|mut domain| domain.any(|it| it == value)),
            }
    }

    /// The values that it is limited to or, if no list limits it, those that it has names for and
    /// the ends of its range.
    #[cfg(alloc)]
    pub fn listed(self) -> Vec<i128> {
        let ends = match self.accepts {
            _ if let Some(domain) = self.domain() => return domain.collect(),
            Accepts::Within(it) => Some([it.first.max(self.min()), it.last.min(self.max())]),
            Accepts::Flags(mask) => Some([0, mask.into()]),
            Accepts::Any | Accepts::Named | Accepts::Only(_) => None,
        };
        self.values.iter().map(|named| named.value).chain(ends.into_iter().flatten()).collect()
    }

    /// Its width alone, which borrows nothing.
    pub const fn width(self) -> Int<'static> {
        Int { code: self.code, signed: self.signed, ..Int::unsigned(1) }
    }

    /// The only values that a reader accepts, where they can be listed.
    pub fn domain(self) -> Option<impl Iterator<Item = i128> + Clone + use<'a>> {
        let (only, named) = match self.accepts {
            Accepts::Any | Accepts::Within(_) | Accepts::Flags(_) => return None,
            Accepts::Named => (&[][..], self.values),
            Accepts::Only(only) => (only, &[][..]),
        };
        Some(only.iter().copied().chain(named.iter().map(|named| named.value)))
    }
}

impl fmt::Display for Int<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sign = if self.signed { 'i' } else { 'u' };
        match self.code {
            Code::Fixed { bits, .. } => write!(f, "{sign}{bits}"),
            Code::Varint { bits, zigzag: true } => write!(f, "zigzag_i{bits}"),
            Code::Varint { bits, zigzag: false } => write!(f, "var_{sign}{bits}"),
            Code::Custom(code) => f.write_str(code.name),
            Code::Text => f.write_str("text"),
            Code::ShortOrLong => f.write_str("u7 or u15"),
        }
    }
}

/// Byte order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Endian {
    /// Least significant byte first.
    Little,
    /// Most significant byte first.
    Big,
}

/// An enumerated value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NamedValue<'a> {
    /// Its name as a variant: the schema's name with a capital first letter.
    pub name: &'a str,
    /// The number on the wire.
    pub value: i128,
    /// The name of the enum that has it, or nothing.
    pub of: &'a str,
}

/// The values of a number that are not an error.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Accepts<'a> {
    /// All that its width holds.
    Any,
    /// Its enumerated values.
    Named,
    /// These: for a `bool`, or a derived flag.
    Only(&'a [i128]),
    /// Those of a `range`, or the one of a `magic`.
    Within(&'a Interval),
    /// Those with no bit set but these: for a derived word of flags.
    Flags(u64),
}

/// The numbers from one to another, with both. It displays as a range in Rust, or as its one number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Interval {
    /// The least.
    pub first: i128,
    /// The greatest.
    pub last: i128,
}

impl Interval {
    /// The numbers from `first` to `last`.
    pub const fn new(first: i128, last: i128) -> Self {
        Self { first, last }
    }

    /// Whether the number is one of them.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub const fn contains(self, number: i128) -> bool {
        self.first <= number && number <= self.last
    }
}

impl fmt::Display for Interval {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.first, self.last) {
            (first, last) if first == last => write!(f, "{first}"),
            (first, i128::MAX) => write!(f, "{first}.."),
            (i128::MIN, last) => write!(f, "..={last}"),
            (first, last) => write!(f, "{first}..={last}"),
        }
    }
}
