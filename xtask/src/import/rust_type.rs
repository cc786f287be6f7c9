//! A Rust type, with the attribute words that describe it on the wire.

use wire_core::normal::Int;

use crate::view::attribute::{flag, joined};

/// A fixed run that would take more memory than this is a slice, so that no value fills a stack.
const LARGEST_ARRAY: usize = 4096;
const SLICE_BYTES: usize = 24;

/// The value of a field, or the item of a list.
#[derive(Clone, Default)]
pub(super) struct RustType {
    pub ty: String,
    /// It has the lifetime `'a`.
    pub borrows: bool,
    /// It holds a `Vec` or a `String`, so it is not `Copy` and cannot be kept in an arena.
    pub owns: bool,
    /// Roughly its size in memory.
    pub bytes: usize,
    pub words: String,
    /// It has an amount or a rule, which a list around it would take for its own.
    pub is_measured: bool,
    /// What is passed to the innermost type.
    pub passed: Vec<String>,
}

impl RustType {
    pub fn new(ty: impl Into<String>, bytes: usize) -> Self {
        Self { ty: ty.into(), bytes, ..Self::default() }
    }

    /// The narrowest primitive that holds an integer.
    pub fn integer(int: Int<'_>) -> Self {
        let bits = int.bits().next_power_of_two().max(8);
        Self::new(format!("{}{bits}", if int.signed { 'i' } else { 'u' }), bits as usize / 8)
    }

    /// A slice, a `str`, a `Vec` or the like.
    pub fn pointer(ty: impl Into<String>, owns: bool) -> Self {
        Self { borrows: !owns, owns, ..Self::new(ty, SLICE_BYTES) }
    }

    pub fn with(self, words: impl ToString) -> Self {
        Self { words: joined([self.words, words.to_string()]), ..self }
    }

    pub fn measured(self, words: impl ToString) -> Self {
        Self { is_measured: true, ..self.with(words) }
    }

    pub fn optional(self, rule: String) -> Self {
        let bytes = self.bytes.saturating_add(self.bytes.min(8));
        Self { ty: format!("Option<{}>", self.ty), bytes, ..self.measured(rule) }
    }

    /// Whether this many of it are small enough for an array.
    pub fn fits_array(&self, count: usize) -> bool {
        self.bytes.saturating_mul(count) <= LARGEST_ARRAY
    }

    /// An array, if there is a length and it fits one. Otherwise a list under these words, which
    /// borrows where it can.
    pub fn repeated(mut self, length: Option<usize>, words: String, must_own: bool) -> Self {
        let each = if self.is_measured { std::mem::take(&mut self.words) } else { String::new() };
        let (item, owns) = (&self.ty, must_own || self.owns);
        let list = if let Some(length) = length.filter(|&length| self.fits_array(length)) {
            Self { ty: format!("[{item}; {length}]"), bytes: self.bytes * length, ..self }
        } else {
            let ty = if owns { format!("Vec<{item}>") } else { format!("&'a [{item}]") };
            let borrows = self.borrows || !owns;
            Self { ty, borrows, owns, bytes: SLICE_BYTES, ..self.with(words) }
        };
        list.measured(flag(!each.is_empty(), format!("each({each})")))
    }
}
