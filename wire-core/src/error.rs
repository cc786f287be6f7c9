//! An error: its cause, and where that was.

#[cfg(alloc)]
use alloc::{borrow::Cow, boxed::Box};
use core::{fmt, num::NonZeroUsize};

use crate::cause::Cause;
#[cfg(not(alloc))]
use crate::cow::Cow;
use crate::path::{Path, PathStep};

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
        self.0.path.push(PathStep::Field(name.into()));
        self
    }

    /// Says which item of a list the error came out of.
    #[cold]
    #[inline(never)]
    pub fn in_item(mut self, index: usize) -> Self {
        self.0.path.push(PathStep::Item(index));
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
        self.0.needed = self.0.needed.and(Some(NonZeroUsize::MIN));
        self.0.cause = self.0.cause.without_numbers();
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
        let dot =
            if !name.is_empty() && matches!(first, Some(PathStep::Field(_))) { "." } else { "" };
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
