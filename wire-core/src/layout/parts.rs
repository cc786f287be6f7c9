//! What a shape says of itself, apart from the shapes inside it. The normal form has the same parts.

use core::fmt;

use super::amount::Amount;
use super::int::{Endian, Int};

/// A value with no parts that is not an integer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Leaf<'a> {
    /// A float.
    Float(Float),
    /// Text.
    Text(Text<'a>),
    /// This many uninterpreted bytes.
    Bytes(Amount<'a>),
    /// This many bits, written as zero and ignored when read.
    Padding(usize),
    /// Padding up to a multiple of this many bytes from the start of the body.
    Align(usize),
    /// Always these bytes.
    Magic(&'a [u8]),
    /// The absent arm of an option.
    Nothing,
}

impl<'a> Leaf<'a> {
    /// Its length, if it is bytes or text.
    pub const fn amount(self) -> Option<Amount<'a>> {
        match self {
            Self::Bytes(amount) | Self::Text(Text { length: amount, .. }) => Some(amount),
            _ => None,
        }
    }

    /// What its length counts: a byte, or a unit of text.
    pub const fn unit(self) -> Int<'static> {
        if let Self::Text(text) = self { text.encoding.unit() } else { Int::unsigned(8) }
    }

    /// Whether it takes bits and has no value: padding, or magic bytes.
    pub const fn is_filler(self) -> bool {
        matches!(self, Self::Padding(_) | Self::Align(_) | Self::Magic(_))
    }
}

/// A float. It displays as its attribute: `f32`, `packed_float`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Float {
    /// What its bits mean.
    pub format: FloatFormat,
    /// Its byte order.
    pub endian: Endian,
}

/// What a float's bits mean.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum FloatFormat {
    /// The 16 bits of [`packed_float`](crate::packed_float).
    Packed,
    /// IEEE 754 binary32.
    Single,
    /// IEEE 754 binary64.
    Double,
}

impl Float {
    /// Its width.
    pub const fn bits(self) -> u32 {
        match self.format {
            FloatFormat::Packed => 16,
            FloatFormat::Single => 32,
            FloatFormat::Double => 64,
        }
    }

    /// The unsigned integer with the same bits.
    pub const fn as_int(self) -> Int<'static> {
        Int::fixed(self.bits(), false, self.endian)
    }

    /// The number that these bits stand for. Bits above its width are dropped.
    pub fn value(self, bits: i128) -> f64 {
        match self.format {
            FloatFormat::Packed => crate::packed_float::unpack(bits as u16).into(),
            FloatFormat::Single => f32::from_bits(bits as u32).into(),
            FloatFormat::Double => f64::from_bits(bits as u64),
        }
    }
}

impl fmt::Display for Float {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self.format {
            FloatFormat::Packed => "packed_float",
            FloatFormat::Single => "f32",
            FloatFormat::Double => "f64",
        })
    }
}

/// Text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Text<'a> {
    /// Its encoding.
    pub encoding: TextEncoding,
    /// How many bytes it has, or in UTF-16 how many units.
    pub length: Amount<'a>,
    /// The length includes a final zero, which is no part of the value.
    pub counts_terminator: bool,
    /// The declared type keeps any bytes or units, valid in the encoding or not.
    pub raw: bool,
}

impl<'a> Text<'a> {
    /// Text of this many bytes or units, which must be valid in its encoding.
    pub const fn new(encoding: TextEncoding, length: Amount<'a>) -> Self {
        Self { encoding, length, counts_terminator: false, raw: false }
    }

    /// What `wide` stands for.
    pub const WIDE: Self = Self::new(TextEncoding::Utf16, Amount::prefixed(Int::SHORT_OR_LONG));
    /// What `narrow` stands for.
    pub const NARROW: Self = Self { encoding: TextEncoding::Ascii, ..Self::WIDE };
    /// What `wide_terminated` stands for.
    pub const WIDE_TERMINATED: Self =
        Self { length: Amount::prefixed(Int::unsigned(16)), counts_terminator: true, ..Self::WIDE };
}

/// The encoding of text. It displays as its attributes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum TextEncoding {
    /// Bytes under 128.
    Ascii,
    /// UTF-8.
    Utf8,
    /// UTF-16, little endian.
    Utf16,
    /// UTF-16, big endian.
    Utf16Be,
}

impl TextEncoding {
    /// Whether its units have 16 bits, and not 8.
    pub const fn is_wide(self) -> bool {
        matches!(self, Self::Utf16 | Self::Utf16Be)
    }

    /// One of its units.
    pub const fn unit(self) -> Int<'static> {
        match self {
            Self::Ascii | Self::Utf8 => Int::unsigned(8),
            Self::Utf16 => Int::unsigned(16),
            Self::Utf16Be => Int::fixed(16, false, Endian::Big),
        }
    }
}

impl fmt::Display for TextEncoding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Ascii => "ascii",
            Self::Utf8 => "utf8",
            Self::Utf16 => "utf16",
            Self::Utf16Be => "utf16, be",
        })
    }
}

/// A list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Repeat<'a> {
    /// How many items it has.
    pub count: Amount<'a>,
    /// The items take whole bytes together, and the bits above the last are clear.
    pub bit_array: bool,
}

/// One of several arms. A number that picks no arm is an error.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Choice<'a> {
    /// The number that picks the arm. [`Amount::Remaining`] is the count of whole bytes left.
    pub on: Amount<'a>,
    /// Whether it is a union or an option.
    pub kind: ChoiceKind<'a>,
}

/// Whether a choice is a union or an option.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ChoiceKind<'a> {
    /// The enum of this name. Its arms are records. If its number is absent, that is an error.
    Union(&'a str),
    /// Its arms are [`Leaf::Nothing`] and then the value. If its number is absent, so is the value.
    Option,
}

/// The word that a leaf was declared with, where one word stands for several parts. It displays as
/// that word. It adds nothing to what is on the wire.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Sugar {
    /// UTF-16 under a short or long count.
    Wide,
    /// ASCII under a short or long count.
    Narrow,
    /// UTF-16 under a 16-bit count that includes a terminator.
    WideTerminated,
    /// Bytes under a prefix. If that counts itself, its operation takes its own bytes off.
    Blob,
}

impl fmt::Display for Sugar {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Wide => "wide",
            Self::Narrow => "narrow",
            Self::WideTerminated => "wide_terminated",
            Self::Blob => "blob",
        })
    }
}

/// What the bits of a number of a fixed width mean.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Encoding {
    /// An unsigned integer.
    Unsigned,
    /// Two's complement.
    Signed,
    /// IEEE 754, in 32 or 64 bits.
    Float,
    /// The 16 bits of [`packed_float`](crate::packed_float).
    PackedFloat,
}
