//! The things that a field can be on the wire.

use core::fmt;

use super::{Amount, Layout, Prefix};

/// What a field, or an item of a list, is on the wire.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shape<'a> {
    /// An integer or a float.
    Number(Number<'a>),
    /// This many bits, written as zero and ignored when read.
    Padding(usize),
    /// Uninterpreted bytes.
    Bytes(Amount),
    /// A length, then bytes.
    Blob(Blob),
    /// Text.
    Text(Text),
    /// A repeated shape. A fixed array is a list with a literal count.
    List(&'a List<'a>),
    /// A nested layout.
    Struct(&'a Layout<'a>),
    /// A list or struct that fills a size in bytes.
    Sized(&'a Sized<'a>),
    /// One of several layouts.
    Union(&'a Union<'a>),
    /// A shape that is there only under a rule.
    Optional(&'a Optional<'a>),
    /// A fixed shape of whole cipher blocks, each enciphered.
    Enciphered(&'a Shape<'a>),
}

impl Shape<'_> {
    /// The shape directly inside a list, a size, a rule or a cipher.
    pub const fn wrapped(self) -> Option<Self> {
        match self {
            Self::List(list) => Some(list.item),
            Self::Sized(sized) => Some(sized.shape),
            Self::Optional(optional) => Some(optional.shape),
            Self::Enciphered(shape) => Some(*shape),
            _ => None,
        }
    }

    /// The shape without any rule, size or cipher around it, none of which show in its value.
    pub const fn content(self) -> Self {
        match self.wrapped() {
            Some(inner) if !matches!(self, Self::List(_)) => inner.content(),
            _ => self,
        }
    }

    /// Its [`content`](Self::content) or, for a list, that of its items at any depth.
    pub const fn innermost(self) -> Self {
        match self.wrapped() {
            Some(inner) => inner.innermost(),
            None => self,
        }
    }
}

/// An integer or a float. It displays as its attribute: `u14`, `f32`, `packed_float`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Number<'a> {
    /// Its width, 1 to 64.
    pub bits: u32,
    /// What its bits mean.
    pub encoding: Encoding,
    /// Always little endian unless it is two or more whole bytes.
    pub endian: Endian,
    /// Its enumerated values.
    pub values: &'a [NamedValue<'a>],
    /// Which values the declared type can hold.
    pub accepts: Accepts<'a>,
}

impl Number<'_> {
    /// A little-endian number that can be anything its width holds.
    pub const fn new(encoding: Encoding, bits: u32) -> Self {
        Self { bits, encoding, endian: Endian::Little, values: &[], accepts: Accepts::Any }
    }

    /// Whether the width holds this value. A float counts as its bits.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub const fn holds(&self, value: i128) -> bool {
        self.min() <= value && value <= self.max()
    }

    /// The least value that the width holds.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub const fn min(&self) -> i128 {
        if matches!(self.encoding, Encoding::Signed) { -self.max() - 1 } else { 0 }
    }

    /// The greatest value that the width holds.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub const fn max(&self) -> i128 {
        let sign = matches!(self.encoding, Encoding::Signed) as u32;
        let bits = if self.bits < 64 { self.bits } else { 64 };
        (1 << bits.saturating_sub(sign)) - 1
    }
}

impl fmt::Display for Number<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.encoding {
            Encoding::Unsigned => write!(f, "u{}", self.bits),
            Encoding::Signed => write!(f, "i{}", self.bits),
            Encoding::Float => write!(f, "f{}", self.bits),
            Encoding::PackedFloat => f.write_str("packed_float"),
        }
    }
}

/// What a number's bits mean.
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

/// A length in bytes, then the bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Blob {
    /// The length.
    pub length: Prefix,
    /// The length starts at the next byte boundary. The bits skipped are padding.
    pub aligned: bool,
    /// The length includes its own bytes.
    pub counts_itself: bool,
}

/// Text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Text {
    /// How it is encoded and measured.
    pub form: TextForm,
    /// The declared type keeps any bytes or units, valid in the encoding or not.
    pub raw: bool,
}

/// How text is encoded and measured.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TextForm {
    /// A flag bit, a length of 7 or 15 bits, and UTF-16 units.
    Wide,
    /// The same header, and ASCII bytes.
    Narrow,
    /// A 16-bit count that includes a final zero, and UTF-16 units.
    WideTerminated,
    /// That many bytes. Under a [stated](super::Fit::Stated) size, shorter text is filled with zeros
    /// and ends at its first zero. Raw text there loses only the zeros at its end.
    Sized(Charset, Amount),
    /// Bytes up to and including the first zero.
    Terminated(Charset),
}

/// The encoding of byte text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Charset {
    /// UTF-8.
    Utf8,
    /// Bytes under 128.
    Ascii,
}

/// A repeated shape. Under `Remaining`, an item that takes no bits is an error.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct List<'a> {
    /// How many items. Under `Remaining`, items follow while [`Extent::item_threshold`] bits are
    /// left, and a writer refuses to leave that many spare. Fixed items stop at the last whole one.
    ///
    /// [`Extent::item_threshold`]: super::Extent::item_threshold
    pub count: Amount,
    /// Each item.
    pub item: Shape<'a>,
    /// The items take whole bytes together. A set bit above the last item is an error.
    pub bit_array: bool,
}

/// An enclosure: `remaining` inside it ends where it does. Spare bits of its last byte are padding.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sized<'a> {
    /// Its size in bytes.
    pub size: Amount,
    /// What must fill it: a struct, or a list that runs to its end.
    pub shape: Shape<'a>,
}

/// One of several layouts. An arm's [`given`](field@Layout::given) numbers are the union's.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Union<'a> {
    /// The enum's name.
    pub name: &'a str,
    /// What picks the arm.
    pub selector: Selector,
    /// The arms, in the order declared.
    pub arms: &'a [Arm<'a>],
}

impl<'a> Union<'a> {
    /// The arm that this selector picks.
    pub fn arm(&self, case: i128) -> Option<&'a Arm<'a>> {
        let listed = self.arms.iter().find(|arm| arm.cases.contains(&case));
        listed.or_else(|| self.arms.iter().find(|arm| arm.cases.is_empty()))
    }
}

/// What picks a union's arm.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Selector {
    /// An unnamed number just before the arm.
    Prefix(Prefix),
    /// The field's input with this index. One that is absent is an error.
    Input(usize),
}

/// An arm of a union.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Arm<'a> {
    /// The selectors that pick it. The default arm has none.
    pub cases: &'a [i128],
    /// Its fields, under the variant's name.
    pub layout: &'a Layout<'a>,
}

/// A shape that is there only under a rule.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Optional<'a> {
    /// The rule.
    pub presence: Presence,
    /// What is there when it holds.
    pub shape: Shape<'a>,
}

/// When an optional shape is there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Presence {
    /// When an unnamed number just before it is `present`. Absent is 0, or 1 where `present` is 0.
    /// Any other value is an error.
    Prefix {
        /// The number.
        flag: Prefix,
        /// The value that means present.
        present: u64,
    },
    /// When the field's input with this index is there and is not zero.
    Input(usize),
    /// When the enclosure has a whole byte left. A writer refuses anything after an absent one, and
    /// a present one that would leave no byte to show it.
    Remaining,
}
