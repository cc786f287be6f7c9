//! Memory for layouts that are built at run time.

use bumpalo::Bump;

/// Owns the parts of layouts that are loaded from a file, for as long as they are in use.
#[derive(Debug, Default)]
pub struct Store(Bump);

impl Store {
    /// An empty store.
    pub fn new() -> Self {
        Self::default()
    }

    /// Keeps one part.
    pub fn keep<T: Copy>(&self, part: T) -> &T {
        self.0.alloc(part)
    }

    /// Keeps a copy of these parts.
    pub fn slice<T: Copy>(&self, parts: &[T]) -> &[T] {
        self.0.alloc_slice_copy(parts)
    }

    /// Keeps a copy of a name.
    pub fn text(&self, text: &str) -> &str {
        self.0.alloc_str(text)
    }
}
