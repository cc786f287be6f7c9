//! Byte order, which a field takes from its type unless it states its own.

use proc_macro2::Ident;

use super::form::Prefix;
use crate::errors::Errors;
use crate::syntax::{Encoding, Width, Word};

/// The byte order in force, and where it was stated.
#[derive(Clone, Copy, PartialEq)]
pub enum Order {
    Little,
    Big,
    /// The type's, on a field in a group: a run of a bit word need not be whole bytes.
    BigWhereWhole,
}

impl Order {
    /// The order that a `be` or an `le` states.
    pub fn of(word: &Word) -> Self {
        if word.name == "be" { Self::Big } else { Self::Little }
    }

    /// Whether a number of this width is big endian.
    pub fn applied(self, width: Width, word: &Ident, errors: &Errors) -> bool {
        let whole = width.bits.is_multiple_of(8);
        if self == Self::Big && width.bits > 8 && !whole {
            let fix = "add `le`, or make it a run of a `be_word`";
            errors.add(
                word,
                format!("`{width}` is not whole bytes, so it cannot be big endian: {fix}"),
            );
        }
        self != Self::Little && width.bits > 8 && whole
    }

    /// The prefix that this word, which is like a width, states.
    pub fn prefix(self, word: &Ident, may_be_signed: bool, errors: &Errors) -> Option<Prefix> {
        let width = Width::of(word, errors)?;
        if !width.is_integer() || width.encoding == Encoding::Signed && !may_be_signed {
            let message =
                format!("this prefix must be an unsigned width, such as `u{}`", width.bits);
            return errors.refuse(word, message);
        }
        Some(Prefix { width, big_endian: self.applied(width, word, errors) })
    }
}
