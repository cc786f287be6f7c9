//! The one-byte answers that messages of several topics hold.

use wire_core::Wire;

/// A flag that takes a whole byte. Unlike a `bool`, it keeps a value other than 0 and 1.
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq)]
pub enum YesOrNo {
    #[wire(value = 0)]
    No,
    #[wire(value = 1)]
    Yes,
    #[wire(other)]
    Other(u8),
}

/// Whether something is shown.
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Visibility {
    #[wire(value = 0)]
    Shown,
    #[wire(value = 1)]
    Hidden,
    #[wire(other)]
    Other(u8),
}
