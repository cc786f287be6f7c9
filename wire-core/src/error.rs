//! What went wrong, and where.

#[cfg(alloc)]
use alloc::{borrow::Cow, boxed::Box};
use core::{fmt, num::NonZeroUsize};

#[cfg(not(alloc))]
use crate::cow::Cow;
use crate::layout::{Int, Interval};
use crate::path::{Path, Step};

/// The result of reading or writing.
pub type Result<T, E = Error> = core::result::Result<T, E>;

/// A payload that cannot be read, or a value that cannot be written.
///
/// It displays as `Loot.items[2] at bit 61: 300000 does not fit u18`. It is one pointer wide, and
/// its path is built on the way out, so that success pays nothing for it. With no allocator it
/// holds all that in itself, and leaves out the middle of a path of more than six steps.
#[derive(Clone, PartialEq, Eq)]
pub struct Error(#[cfg(alloc)] Box<Details>, #[cfg(not(alloc))] Details);

#[derive(Clone, PartialEq, Eq)]
struct Details {
    type_name: Option<Cow<'static, str>>,
    path: Path,
    bit: Option<usize>,
    cause: Cause,
    needed: Option<NonZeroUsize>,
}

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

impl Error {
    /// An error at this many bits from the start of the body.
    #[cold]
    #[inline(never)]
    pub fn new(cause: Cause, bit: usize) -> Self {
        let mut error = Self::from(cause);
        error.0.bit = Some(bit);
        error
    }

    /// Why it failed.
    pub fn cause(&self) -> &Cause {
        &self.0.cause
    }

    /// Where it failed, in bits from the start of the body.
    pub fn bit_offset(&self) -> Option<usize> {
        self.0.bit
    }

    /// The type that was being read or written.
    pub fn type_name(&self) -> Option<&str> {
        self.0.type_name.as_deref()
    }

    /// The field within that type, such as `items[2].slot`. Empty for the body as a whole.
    #[cfg(alloc)]
    pub fn path(&self) -> alloc::string::String {
        alloc::string::ToString::to_string(&self.0.path)
    }

    /// The field within that type, such as `items[2].slot`. Empty for the body as a whole.
    #[cfg(not(alloc))]
    pub fn path(&self) -> impl fmt::Display {
        &self.0.path
    }

    /// How many more bytes the input needs, at the least, if it only ended too soon. `None` if it is
    /// malformed, as when a value is cut short by a size around it.
    ///
    /// This is what a caller of [`decode_prefix`](crate::Wire::decode_prefix) waits for before it tries
    /// again. Where the amount is secret it is 1.
    ///
    /// ```
    /// use wire_core::{Arena, Wire};
    ///
    /// #[derive(Wire, Debug)]
    /// struct Port(#[wire(u16)] u16);
    ///
    /// #[derive(Wire, Debug)]
    /// struct Frame(#[wire(size = u8)] Port);
    ///
    /// let needed = |bytes| Frame::decode_prefix(bytes, &Arena::new(), None).unwrap_err().needed();
    /// assert_eq!(needed(&[0x02, 0x34]).map(usize::from), Some(1));
    /// assert_eq!(needed(&[0x01, 0x34, 0x12]), None);
    /// ```
    pub fn needed(&self) -> Option<NonZeroUsize> {
        self.0.needed
    }

    /// Says that this many more bits of input, at the least, might mend it.
    #[cold]
    #[inline(never)]
    pub(crate) fn needing(mut self, bits: u128) -> Self {
        self.0.needed = NonZeroUsize::new(bits.div_ceil(8).try_into().unwrap_or(usize::MAX));
        self
    }

    /// Says that the error came out of bytes whose size was stated, which more input does not change.
    #[cold]
    #[inline(never)]
    pub(crate) fn in_enclosure(mut self) -> Self {
        self.0.needed = None;
        self
    }

    /// Says which field, or which arm, the error came out of.
    #[cold]
    #[inline(never)]
    pub fn in_field(mut self, name: impl Into<Cow<'static, str>>) -> Self {
        self.0.path.push(Step::Field(name.into()));
        self
    }

    /// Says which item of a list the error came out of.
    #[cold]
    #[inline(never)]
    pub fn in_item(mut self, index: usize) -> Self {
        self.0.path.push(Step::Item(index));
        self
    }

    /// Says which type the error came out of.
    #[cold]
    #[inline(never)]
    pub fn in_type(mut self, name: impl Into<Cow<'static, str>>) -> Self {
        self.0.type_name = Some(name.into());
        self
    }

    /// Places an error that came from code with no position of its own.
    #[cold]
    #[inline(never)]
    pub(crate) fn at_bit(mut self, bit: usize) -> Self {
        self.0.bit = Some(self.0.bit.unwrap_or(0) + bit);
        self
    }

    /// Blames a derived number that does not fit on the field that it was derived from.
    #[doc(hidden)]
    #[cold]
    #[inline(never)]
    pub fn in_derived(mut self, governor: &'static str, governed: &'static str) -> Self {
        let Cause::DoesNotFit { value, width } = self.0.cause else {
            return self.in_field(governor);
        };
        self.0.cause = Cause::GovernorDoesNotFit { governor: governor.into(), value, width };
        self.in_field(governed)
    }

    /// Says why a number was absent, if that is since its formula has no result.
    #[doc(hidden)]
    #[cold]
    #[inline(never)]
    pub fn in_formula(mut self, is_undefined: bool) -> Self {
        if is_undefined && self.0.cause == Cause::GovernorAbsent {
            self.0.cause = Cause::UndefinedFormula;
        }
        self
    }

    #[doc(hidden)]
    pub fn in_secret_if(self, secret: bool) -> Self {
        if secret { self.in_secret() } else { self }
    }

    /// Drops any number that the cause would show, as the error comes out of a field that is secret
    /// or takes its count, size or selector from one.
    #[cold]
    #[inline(never)]
    pub fn in_secret(mut self) -> Self {
        use Cause::*;
        self.0.needed = self.0.needed.and(Some(NonZeroUsize::MIN));
        self.0.cause = match self.0.cause {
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
            | SecretTruncated => return self,
            #[cfg(alloc)]
            Framing(_) => return self,
            _ => Secret,
        };
        self
    }
}

impl From<Cause> for Error {
    #[cold]
    fn from(cause: Cause) -> Self {
        let missing = match cause {
            Cause::Truncated { needed, left } | Cause::CountTooLarge { needed, left, .. } => {
                needed.saturating_sub(left as u128)
            }
            _ => 0,
        };
        let details =
            Details { type_name: None, path: Path::default(), bit: None, cause, needed: None };
        #[cfg(alloc)]
        let details = Box::new(details);
        Self(details).needing(missing)
    }
}

#[cfg(alloc)]
impl From<crate::fault::Fault> for Error {
    #[cold]
    #[inline(never)]
    fn from(fault: crate::fault::Fault) -> Self {
        Cause::Framing(fault).into()
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (name, path) = (self.type_name().unwrap_or_default(), &self.0.path);
        let first = path.outermost_first().next();
        let dot = if !name.is_empty() && matches!(first, Some(Step::Field(_))) { "." } else { "" };
        match (name.is_empty() && first.is_none(), self.0.bit) {
            (true, None) => {}
            (true, Some(bit)) => write!(f, "at bit {bit}: ")?,
            (false, None) => write!(f, "{name}{dot}{path}: ")?,
            (false, Some(bit)) => write!(f, "{name}{dot}{path} at bit {bit}: ")?,
        }
        self.0.cause.fmt(f)
    }
}

// `unwrap` and `main` print this form, so it reads the same.
impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl core::error::Error for Error {}
