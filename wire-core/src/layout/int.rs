//! The one integer: a field, a count, a size, a selector or a flag.

#[cfg(alloc)]
use alloc::vec::Vec;
use core::fmt;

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
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Code {
    /// Always the same number of bits.
    Fixed {
        /// How many, 1 to 64.
        bits: u32,
        /// Little endian unless it is two or more whole bytes.
        endian: Endian,
    },
    /// A flag bit, and then 7 bits, or 15 if the flag is set.
    ShortOrLong,
}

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

    /// The fewest bits that it takes on the wire.
    pub const fn min_bits(self) -> usize {
        match self.code {
            Code::Fixed { bits, .. } => bits as usize,
            Code::ShortOrLong => 8,
        }
    }

    /// How many bits its value has. Only a fixed code takes exactly that many on the wire.
    pub const fn bits(self) -> u32 {
        match self.code {
            Code::Fixed { bits, .. } => bits,
            Code::ShortOrLong => 15,
        }
    }

    /// Its byte order.
    pub const fn endian(self) -> Endian {
        match self.code {
            Code::Fixed { endian, .. } => endian,
            Code::ShortOrLong => Endian::Little,
        }
    }

    /// The least value that its width holds.
    pub const fn min(self) -> i128 {
        if self.signed { -self.max() - 1 } else { 0 }
    }

    /// The greatest value that its width holds.
    pub const fn max(self) -> i128 {
        let bits = if self.bits() < 64 { self.bits() } else { 64 };
        (1 << bits.saturating_sub(self.signed as u32)) - 1
    }

    /// Whether its width holds this value.
    pub const fn holds(self, value: i128) -> bool {
        self.min() <= value && value <= self.max()
    }

    /// Whether a reader accepts this value.
    pub fn accepts(self, value: i128) -> bool {
        self.holds(value) && self.domain().is_none_or(|mut domain| domain.any(|it| it == value))
    }

    /// The values that it is limited to or, if it is not limited, has names for.
    #[cfg(alloc)]
    pub fn listed(self) -> Vec<i128> {
        self.domain()
            .map_or_else(|| self.values.iter().map(|named| named.value).collect(), Vec::from_iter)
    }

    /// Its width alone, which borrows nothing.
    pub const fn width(self) -> Int<'static> {
        Int { code: self.code, signed: self.signed, ..Int::unsigned(1) }
    }

    /// The only values that a reader accepts, unless it accepts all that the width holds.
    pub fn domain(self) -> Option<impl Iterator<Item = i128> + Clone + use<'a>> {
        let (only, named) = match self.accepts {
            Accepts::Any => return None,
            Accepts::Named => (&[][..], self.values),
            Accepts::Only(only) => (only, &[][..]),
        };
        Some(only.iter().copied().chain(named.iter().map(|named| named.value)))
    }
}

impl fmt::Display for Int<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.code {
            Code::Fixed { bits, .. } => write!(f, "{}{bits}", if self.signed { 'i' } else { 'u' }),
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
}
