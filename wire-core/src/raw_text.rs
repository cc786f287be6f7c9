//! Text that keeps whatever bytes were sent.

use bstr::{BStr, ByteSlice};
use core::{fmt, ops::Deref, str::Utf8Error};

/// Byte text that need not be valid: real clients leave junk after the zero in a fixed-size name.
///
/// It writes back the bytes that it read. It displays with a replacement character for each
/// invalid sequence, so use [`to_str`](Self::to_str) where that matters.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct RawText<'a>(&'a BStr);

impl<'a> RawText<'a> {
    /// The text with these bytes.
    #[inline]
    pub fn new(text: &'a (impl AsRef<[u8]> + ?Sized)) -> Self {
        Self(BStr::new(text))
    }

    /// All its bytes.
    #[inline]
    pub fn as_bytes(self) -> &'a [u8] {
        self.0
    }

    /// The part before the first zero byte: what a client shows.
    #[must_use]
    pub fn until_zero(self) -> Self {
        let bytes = self.as_bytes();
        Self::new(bytes.find_byte(0).map_or(bytes, |zero| &bytes[..zero]))
    }

    /// All of it as a `str`.
    ///
    /// # Errors
    /// If it is not UTF-8.
    pub fn to_str(self) -> Result<&'a str, Utf8Error> {
        str::from_utf8(self.as_bytes())
    }
}

impl<'a> From<&'a str> for RawText<'a> {
    fn from(text: &'a str) -> Self {
        Self::new(text)
    }
}

impl<'a> From<&'a [u8]> for RawText<'a> {
    fn from(bytes: &'a [u8]) -> Self {
        Self::new(bytes)
    }
}

impl Deref for RawText<'_> {
    type Target = [u8];

    #[inline]
    fn deref(&self) -> &[u8] {
        self.0
    }
}

impl AsRef<[u8]> for RawText<'_> {
    #[inline]
    fn as_ref(&self) -> &[u8] {
        self.as_bytes()
    }
}

impl PartialEq<&str> for RawText<'_> {
    fn eq(&self, other: &&str) -> bool {
        self.as_bytes() == other.as_bytes()
    }
}

impl fmt::Debug for RawText<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(self.0, f)
    }
}

impl fmt::Display for RawText<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self.0, f)
    }
}
