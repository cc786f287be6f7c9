//! What can be wrong with a payload or a value.

#[cfg(alloc)]
use alloc::borrow::Cow;
use core::fmt;

#[cfg(not(alloc))]
use crate::cow::Cow;
use crate::layout::{Int, Interval};

/// Why reading or writing failed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's message says what it and its fields are")]
pub enum Cause {
    #[error("read past the end: needs {needed} bits, has {left}")]
    Truncated { needed: u128, left: usize },
    #[error("read past the end: {count} items need at least {needed} bits, has {left}")]
    CountTooLarge { count: u64, needed: u128, left: usize },
    #[error("{bytes} {} left over", if *bytes == 1 { "byte" } else { "bytes" })]
    Leftover { bytes: usize },
    #[error("needs {needed} bytes, and the buffer has {available}")]
    BufferTooSmall { needed: usize, available: usize },
    #[error("{value} does not fit {width}")]
    DoesNotFit { value: i128, width: Int<'static> },
    #[error("needs {value} in `{governor}`, which does not fit {width}")]
    GovernorDoesNotFit { governor: Cow<'static, str>, value: i128, width: Int<'static> },
    #[error("{} does not fit a packed float", f32::from_bits(*bits))]
    PackedFloatRange { bits: u32 },
    #[error("{value} is not a value that the declared type can hold")]
    UnlistedValue { value: i128 },
    #[error("{value} is {} {range}", if range.first == range.last { "not the expected" } else { "outside" })]
    OutOfRange { value: i128, range: Interval },
    #[error("byte {index} of its magic is {found:#04x}, not the expected {expected:#04x}")]
    WrongMagic { index: usize, found: u8, expected: u8 },
    #[error("the checksum is {stated:#x}, and the bytes that it covers give {actual:#x}")]
    WrongChecksum { stated: u64, actual: u64 },
    #[error("the bytes are not a number of {width}")]
    MalformedNumber { width: Int<'static> },
    #[error("its {what} is {actual}, which is more than the `max` of {max}")]
    PastMax { what: Governed, actual: i128, max: usize },
    #[error("its {what} is {actual}, which no value of the number that governs it comes to")]
    Unstatable { what: Governed, actual: i128 },
    #[error("it would be read as the mark {mark}")]
    ReadsAsMark { mark: i128 },
    #[error("the text does not end with the mark {mark}")]
    NoMark { mark: i128 },
    #[error("it has no items, and its format cannot say so")]
    NoItems,
    #[error("the text is not one that a case names")]
    UnknownName,
    #[error("the text that selects it names another arm")]
    WrongName,
    #[error("{0} must start and end on a byte boundary")]
    OffBoundary(&'static str),
    #[error("its lists and boxes nest too deeply: at most 256 levels, in at most 1 MiB of stack")]
    TooDeep,
    #[error("the catch-all holds {value}, which would read back as the variant that lists it")]
    ListedValue { value: i128 },
    #[error("unknown selector {case}: no arm has it")]
    UnknownSelector { case: i128 },
    #[error("the arm keeps selector {case}, which does not pick that arm")]
    WrongArm { case: i128 },
    #[error("its {what} is {actual}, but what governs it says {stated}")]
    Disagreement { what: Governed, actual: i128, stated: i128 },
    #[error("it is {}, but what governs it says otherwise", if *present { "present" } else { "absent" })]
    PresenceDisagrees { present: bool },
    #[error("the field that governs it is absent")]
    GovernorAbsent,
    #[error("its formula divides by zero, or shifts by an amount that is out of range")]
    UndefinedFormula,
    #[error("its count or size comes to {amount}, which is less than zero")]
    NegativeAmount { amount: i128 },
    #[error("the list that it runs beside has no item at this position")]
    NoPeer,
    #[error("it is present after a field that the sender stopped at")]
    AfterStop,
    #[error("a field under `when = remaining` is present, but leaves no byte to show it")]
    Invisible,
    #[error("the {spare} spare bits of the last byte would read as another item")]
    SpareBitsReadAsItem { spare: usize },
    #[error("the bits above the last item are not clear")]
    SpareBitsSet,
    #[error("an item takes no bits, so its list would never reach the end")]
    EmptyItem,
    #[error("{count} items are too many for a list that has fewer bits than items")]
    TooManyEmptyItems { count: u64 },
    #[error("what comes after it would be read as a part of it")]
    Swallowed,
    #[error("it would be written back in another length, which the size around it does not allow")]
    LengthNotKept,
    #[error("text is padded to at most 16 MiB")]
    TooMuchPadding,
    #[error("text of length {length} does not fit: at most {limit}")]
    TextTooLong { length: usize, limit: usize },
    #[error("the text is not {expected}")]
    InvalidText { expected: &'static str },
    #[error("the text has no terminating zero")]
    Unterminated,
    #[error("the text has a zero that would be read as its terminator or padding")]
    ZeroInText,
    #[error("needs more than the arena's budget of {budget} bytes")]
    ArenaFull { budget: usize },
    #[error("its vectors and boxes need more than the budget of {budget} bytes")]
    HeapFull { budget: usize },
    #[error("there is no memory for {items} items")]
    OutOfMemory { items: usize },
    #[error("it must be unpacked, and there is no arena: use `decode_in`")]
    NoArena,
    #[error(
        "it must be unpacked, and there is no allocator: hold it in an array or a `heapless` type"
    )]
    NoAllocator,
    #[error("it is enciphered, and no key was given")]
    NoCipher,
    #[error("it needs the numbers that its `given(…)` names: {needed}, and it has {supplied}")]
    NotGiven { needed: usize, supplied: usize },
    /// What the layout allows and the Rust type does not: a [`Convert`](crate::Convert) refused it, a
    /// map has its key already, or it is over a capacity.
    #[error("{0}")]
    Unconvertible(&'static str),
    /// What a hand-written codec or the interpreter refused.
    #[error("{0}")]
    Invalid(Cow<'static, str>),
    /// Stands for a cause that would have shown a secret field's value.
    #[error("its value, which is secret, does not fit its declaration")]
    Secret,
    /// Stands for a cause that would have shown a secret count or size.
    #[error("read past the end, by an amount that is secret")]
    SecretTruncated,
    #[cfg(alloc)]
    #[error(transparent)]
    Framing(#[from] crate::fault::Fault),
}

impl Cause {
    pub(crate) const ORDER_OFF_BOUNDARY: Self = Self::OffBoundary("a type of the other bit order");
    pub(crate) const CHECKSUM_OFF_BOUNDARY: Self =
        Self::OffBoundary("a checksum and what it covers");
    pub(crate) const BAD_WIDTH: Self = Self::Invalid(Cow::Borrowed("a width must be 1 to 64 bits"));

    /// The same, unless it would show a number.
    pub(crate) fn without_numbers(self) -> Self {
        use Cause::*;
        match self {
            Truncated { .. } | CountTooLarge { .. } => SecretTruncated,
            BufferTooSmall { .. }
            | GovernorAbsent
            | OffBoundary(_)
            | TooDeep
            | UnknownName
            | WrongName
            | AfterStop
            | Invisible
            | SpareBitsSet
            | EmptyItem
            | Swallowed
            | LengthNotKept
            | TooMuchPadding
            | InvalidText { .. }
            | Unterminated
            | ZeroInText
            | ArenaFull { .. }
            | HeapFull { .. }
            | NoArena
            | NoAllocator
            | NoCipher
            | Unconvertible(_)
            | Invalid(Cow::Borrowed(_))
            | SecretTruncated => self,
            #[cfg(alloc)]
            Framing(_) => self,
            _ => Secret,
        }
    }

    /// Why text that lacks this terminator cannot be read.
    pub(crate) fn unterminated(mark: i128) -> Self {
        if mark == 0 { Self::Unterminated } else { Self::NoMark { mark } }
    }

    /// Why text that has this terminator in it cannot be written.
    pub(crate) fn has_terminator(mark: i128) -> Self {
        if mark == 0 { Self::ZeroInText } else { Self::ReadsAsMark { mark } }
    }

    /// Why a value's count, size or selector is not the one that is stated, or absent.
    pub(crate) fn disagreement(what: Governed, actual: i128, stated: Option<i128>) -> Self {
        match stated {
            Some(amount @ ..0) if what != Governed::Selector => Self::NegativeAmount { amount },
            Some(stated) => Self::Disagreement { what, actual, stated },
            None => Self::GovernorAbsent,
        }
    }
}

/// What one field can state about another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Governed {
    /// A number of items.
    Count,
    /// A number of bytes.
    Size,
    /// A union's arm.
    Selector,
    /// A number of bits.
    Width,
}

impl fmt::Display for Governed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Count => "count",
            Self::Size => "size in bytes",
            Self::Selector => "selector",
            Self::Width => "width in bits",
        })
    }
}
