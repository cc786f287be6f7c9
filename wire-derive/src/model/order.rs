//! Byte order, which a field takes from its type unless it states its own, bit order, and the
//! code that they give an integer.

use proc_macro2::{Ident, TokenStream};
use quote::ToTokens;
use syn::Type;

use crate::errors::{refuse, report};
use crate::syntax::{Coding, Encoding, Range, Width, Word};

/// The orders in force.
#[derive(Clone)]
pub struct Order {
    pub bytes: ByteOrder,
    pub msb_first: bool,
}

/// A byte order, and where it was stated.
#[derive(Clone, PartialEq)]
pub enum ByteOrder {
    Little,
    Big,
    /// The type's, on a field in a group: a run of a bit word need not be whole bytes.
    BigWhereWhole,
    /// Big where this `const` parameter is true.
    BigIf(Ident),
}

impl ByteOrder {
    /// A constant `bool`.
    pub fn is_big(&self) -> TokenStream {
        match self {
            Self::BigIf(parameter) => parameter.to_token_stream(),
            bytes => (*bytes != Self::Little).to_token_stream(),
        }
    }
}

impl Order {
    pub const DEFAULT: Self = Self { bytes: ByteOrder::Little, msb_first: false };

    /// This, with the byte order that a `be` or an `le` states.
    pub fn with(&self, word: Option<&Word>) -> Self {
        let stated =
            word.map(|word| if word.key == "le" { ByteOrder::Little } else { ByteOrder::Big });
        Self { bytes: stated.unwrap_or_else(|| self.bytes.clone()), msb_first: self.msb_first }
    }

    /// The code of a number of this width.
    pub fn code(&self, width: Width, word: &Ident) -> Code {
        let (whole, is_long) = (width.bits.is_multiple_of(8), width.bits > 8);
        let mistake = match (&self.bytes, self.msb_first) {
            _ if whole || !is_long || width.coding != Coding::Fixed => None,
            (ByteOrder::Little, true) => Some("little endian in an `msb_first` type: remove `le`"),
            (ByteOrder::Big | ByteOrder::BigIf(_), false) => Some(
                "big endian: add `le`, make it a run of a `be_word`, or make the type `msb_first`",
            ),
            _ => None,
        };
        if let Some(mistake) = mistake {
            report(word, format!("`{width}` is not whole bytes, so it cannot be {mistake}"));
        }
        let bytes = match &self.bytes {
            _ if !whole && self.msb_first => ByteOrder::Big,
            bytes if whole && is_long => bytes.clone(),
            _ => ByteOrder::Little,
        };
        Code::new(width, Self { bytes, msb_first: self.msb_first })
    }

    /// The prefix that this word, which is like a width, states.
    pub fn prefix(&self, word: &Ident) -> Option<Code> {
        let width = Width::of(word)?;
        if width.bits > 64 {
            return refuse(word, "a prefix has at most 64 bits");
        }
        Some(self.code(width, word))
    }
}

/// How an integer is written.
#[derive(Clone)]
pub struct Code {
    pub width: Width,
    pub order: Order,
    pub custom: Option<Box<Type>>,
    pub range: Option<Range>,
    /// Its field says why it has an unsigned width on a signed type.
    pub reinterpreted: bool,
}

impl Code {
    fn new(width: Width, order: Order) -> Self {
        Self { width, order, custom: None, range: None, reinterpreted: false }
    }

    /// `code = …`
    pub fn custom(code: Box<Type>) -> Self {
        let width = Width { encoding: Encoding::Unsigned, bits: 64, coding: Coding::Custom };
        Self { custom: Some(code), ..Self::new(width, Order::DEFAULT) }
    }
}
