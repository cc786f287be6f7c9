//! The one integer: a field, a count, a size, a selector or a flag.

use core::fmt;

use crate::layout::{Accepts, Endian, NamedValue};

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
    /// An unsigned, little-endian integer that accepts every value of its width.
    pub const fn unsigned(bits: u32) -> Self {
        let code = Code::Fixed { bits, endian: Endian::Little };
        Self { code, signed: false, values: &[], accepts: Accepts::Any }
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
    pub fn min(self) -> i128 {
        if self.signed { -self.max() - 1 } else { 0 }
    }

    /// The greatest value that its width holds.
    pub fn max(self) -> i128 {
        (1 << self.bits().min(64).saturating_sub(self.signed.into())) - 1
    }

    /// Whether its width holds this value.
    pub fn holds(self, value: i128) -> bool {
        (self.min()..=self.max()).contains(&value)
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
