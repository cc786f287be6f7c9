//! What a field's attributes say that it is on the wire. It mirrors `wire_core::form`.

use syn::Type;

use crate::syntax::Width;

pub enum Form {
    Number {
        width: Width,
        big_endian: bool,
        reinterpreted: bool,
    },
    Pad(usize),
    Nested,
    Wide,
    WideTerminated,
    Narrow,
    SizedText {
        ascii: bool,
        size: Amount,
    },
    TerminatedText {
        ascii: bool,
    },
    /// With no size, an array gives it.
    Bytes(Option<Amount>),
    Blob {
        length: Prefix,
        aligned: bool,
        counts_itself: bool,
    },
    Select(Amount),
    List {
        count: Amount,
        item: Box<Form>,
        bit_array: bool,
    },
    BySize {
        size: Amount,
        item: Box<Form>,
    },
    Array(Box<Form>),
    Tuple {
        members: Vec<Form>,
        /// They are a `key` and a `value`.
        is_entry: bool,
    },
    Optional {
        when: Amount,
        /// The value of a prefix that means that it is there.
        present: u64,
        inner: Box<Form>,
    },
    With {
        converter: Box<Type>,
        inner: Box<Form>,
    },
    Enciphered(Box<Form>),
}

#[derive(Clone, Copy)]
pub struct Prefix {
    pub width: Width,
    pub big_endian: bool,
}

/// Where a `count`, `size`, `select` or `when` gets its number.
#[derive(Clone, Copy)]
pub enum Amount {
    Literal(usize),
    Prefix(Prefix),
    /// By index among the field's inputs.
    Input(usize),
    Remaining,
}

impl Form {
    /// The width of the one number that it is, if it is there.
    pub fn width(&self) -> Option<Width> {
        match self {
            Self::Number { width, .. } => Some(*width),
            Self::Optional { inner, .. } | Self::With { inner, .. } | Self::Enciphered(inner) => {
                inner.width()
            }
            _ => None,
        }
    }

    pub fn when(&self) -> Option<Amount> {
        if let Self::Optional { when, .. } = self { Some(*when) } else { None }
    }

    /// Whether it can belong to a run. Only its type can tell for sure.
    pub fn may_be_fixed(&self) -> bool {
        match self {
            Self::Number { .. } | Self::Pad(_) | Self::Nested | Self::Bytes(None) => true,
            Self::SizedText { size, .. } | Self::Bytes(Some(size)) | Self::BySize { size, .. } => {
                matches!(size, Amount::Literal(_))
            }
            Self::Array(inner) | Self::With { inner, .. } | Self::Enciphered(inner) => {
                inner.may_be_fixed()
            }
            Self::Tuple { members, .. } => members.iter().all(Self::may_be_fixed),
            _ => false,
        }
    }

    /// It, and the forms inside it.
    pub fn nested(&self) -> impl Iterator<Item = &Self> {
        std::iter::successors(Some(self), |form| match form {
            Self::List { item: inner, .. }
            | Self::BySize { item: inner, .. }
            | Self::Array(inner)
            | Self::Optional { inner, .. }
            | Self::With { inner, .. }
            | Self::Enciphered(inner) => Some(inner),
            _ => None,
        })
    }

    /// Its size, if its content may be padded to that: text, or a struct with `trailing_bytes`.
    pub fn padded_size(&self) -> Option<Amount> {
        match self {
            Self::SizedText { size, .. } => Some(*size),
            Self::BySize { size, item } if matches!(**item, Self::Nested) => Some(*size),
            _ => None,
        }
    }

    /// The count or size of a list or of bytes.
    pub fn length(&self) -> Option<Amount> {
        match self {
            Self::List { count: amount, .. } | Self::BySize { size: amount, .. } => Some(*amount),
            Self::Bytes(size) => *size,
            _ => None,
        }
    }
}
