//! What stands in for `alloc::borrow` in a build with no allocator.

use core::{fmt, ops::Deref};

/// A `Cow` that is never owned.
#[derive(Debug, PartialEq, Eq)]
pub enum Cow<'a, T: ?Sized> {
    Borrowed(&'a T),
}

impl<T: ?Sized> Clone for Cow<'_, T> {
    fn clone(&self) -> Self {
        let Self::Borrowed(value) = self;
        Self::Borrowed(value)
    }
}

impl<T: ?Sized> Deref for Cow<'_, T> {
    type Target = T;

    fn deref(&self) -> &T {
        let Self::Borrowed(value) = self;
        value
    }
}

impl<'a> From<&'a str> for Cow<'a, str> {
    fn from(text: &'a str) -> Self {
        Self::Borrowed(text)
    }
}

impl fmt::Display for Cow<'_, str> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self)
    }
}
