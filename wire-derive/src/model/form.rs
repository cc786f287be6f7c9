//! What a field's attributes say that it is on the wire. It mirrors `wire_core::form`.

use syn::Type;

use proc_macro2::Ident;

use super::inputs::Linear;
use super::order::{Code, Order};
use crate::syntax::{Coding, Integer, Range, Width};

pub enum Form {
    Number {
        code: Code,
        reinterpreted: bool,
        range: Option<Range>,
    },
    /// A number of the width that another field states.
    OfWidth {
        bits: Amount,
        widest: Code,
    },
    Magic {
        code: Code,
        value: Integer,
    },
    /// By the name of the type that has the bytes.
    MagicBytes(Ident),
    Pad(Integer),
    Align(Integer),
    Nested,
    Wide,
    WideTerminated,
    Narrow,
    SizedText {
        ascii: bool,
        size: Amount,
        /// The size counts a terminator.
        terminated: bool,
    },
    TerminatedText {
        ascii: bool,
        end: Amount,
    },
    Utf16 {
        count: Amount,
        order: Order,
        terminated: bool,
    },
    /// Text that selects an arm of this union.
    Named {
        text: Box<Form>,
        union: Box<Type>,
        is_derived: bool,
    },
    /// With no size, an array gives it.
    Bytes(Option<Amount>),
    Blob {
        length: Amount,
        aligned: bool,
    },
    Select {
        on: Amount,
        by_text: bool,
    },
    Tuple {
        members: Vec<Form>,
        /// They are a `key` and a `value`.
        is_entry: bool,
    },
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
    Optional {
        when: Amount,
        /// The value of a prefix that means that it is there.
        present: Integer,
        inner: Box<Form>,
    },
    /// It has this value where it is absent.
    Defaulted {
        when: Amount,
        value: Integer,
        inner: Box<Form>,
    },
    With {
        converter: Box<Type>,
        inner: Box<Form>,
    },
    /// A size around a form that needs no type to tell what it is.
    Enclosed {
        size: Amount,
        inner: Box<Form>,
    },
    /// The count or size of the form is at most this.
    Bounded(Integer, Box<Form>),
    PaddedTo(Integer, Box<Form>),
    Enciphered(Box<Form>),
    /// Its type has a `Box`, so it may hold its holder.
    Lazy(Box<Form>),
}

/// Where a `count`, `size`, `select` or `when` gets its number.
#[derive(Clone)]
pub enum Amount {
    Literal(Integer),
    /// A `const` parameter of the type.
    Parameter(Ident),
    Prefix(Code, Linear),
    /// By index among the field's inputs.
    Input(usize),
    Remaining,
    Until(Integer),
    Continued,
}

impl Amount {
    pub fn is_literal(&self) -> bool {
        matches!(self, Self::Literal(_) | Self::Parameter(_))
    }
}

impl Form {
    /// The width of the one number that it is, if it is there.
    pub fn width(&self) -> Option<Width> {
        match self {
            Self::Number { code, .. } | Self::OfWidth { widest: code, .. } => Some(code.width),
            Self::Optional { inner, .. } | Self::With { inner, .. } | Self::Enciphered(inner) => {
                inner.width()
            }
            _ => None,
        }
    }

    /// Its width, if it is a number that always takes that many bits.
    pub fn fixed_width(&self) -> Option<Width> {
        let Self::Number { code, .. } = self else { return None };
        Some(code.width).filter(|width| width.coding == Coding::Fixed)
    }

    pub fn when(&self) -> Option<&Amount> {
        if let Self::Optional { when, .. } = self { Some(when) } else { None }
    }

    pub fn is_text(&self) -> bool {
        match self {
            Self::Bounded(_, inner) | Self::Enclosed { inner, .. } => inner.is_text(),
            Self::Wide | Self::WideTerminated | Self::Narrow | Self::Named { .. } => true,
            _ => matches!(
                self,
                Self::SizedText { .. } | Self::TerminatedText { .. } | Self::Utf16 { .. }
            ),
        }
    }

    /// Whether it can belong to a run. Only its type can tell for sure.
    pub fn may_be_fixed(&self) -> bool {
        match self {
            Self::Number { code, .. } | Self::Magic { code, .. } => {
                code.width.coding == Coding::Fixed
            }
            Self::MagicBytes(_) | Self::Pad(_) | Self::Nested | Self::Bytes(None) => true,
            Self::SizedText { size, .. } | Self::Bytes(Some(size)) | Self::BySize { size, .. } => {
                size.is_literal()
            }
            Self::Array(inner)
            | Self::With { inner, .. }
            | Self::Enciphered(inner)
            | Self::Named { text: inner, .. } => inner.may_be_fixed(),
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
            | Self::Defaulted { inner, .. }
            | Self::With { inner, .. }
            | Self::Enclosed { inner, .. }
            | Self::Named { text: inner, .. }
            | Self::Bounded(_, inner)
            | Self::PaddedTo(_, inner)
            | Self::Enciphered(inner)
            | Self::Lazy(inner) => Some(inner),
            _ => None,
        })
    }

    /// Whether it may hold another declared type.
    pub fn holds_type(&self) -> bool {
        matches!(
            self.nested().last(),
            Some(Self::Nested | Self::Select { .. } | Self::Tuple { .. })
        )
    }

    /// Whether it is an `align`, or may hold a type that has one.
    pub fn may_align(&self) -> bool {
        self.holds_type() || self.nested().any(|form| matches!(form, Self::Align(_)))
    }

    /// Whether it may hold a declared type in a list or a `Box`.
    pub fn may_recur(&self) -> bool {
        let is_lazy = |form: &Self| {
            matches!(
                form,
                Self::List { .. } | Self::BySize { .. } | Self::Lazy(_) | Self::Tuple { .. }
            )
        };
        self.holds_type() && self.nested().any(is_lazy)
    }

    /// The fixed widths of the counts, sizes, selectors and flags that it has as prefixes.
    pub fn prefixes(&self) -> impl Iterator<Item = Width> {
        let amounts = self.nested().filter_map(|form| match form {
            Self::Select { on, .. } => Some(on),
            _ => form.length().or(form.when()),
        });
        amounts.filter_map(|amount| match amount {
            Amount::Prefix(code, _) => Some(code.width).filter(|it| it.coding == Coding::Fixed),
            _ => None,
        })
    }

    /// Whether it is spelt to take all that remains.
    pub fn takes_the_rest(&self) -> bool {
        match self {
            Self::Optional { inner, .. } | Self::With { inner, .. } | Self::Bounded(_, inner) => {
                inner.takes_the_rest()
            }
            _ => matches!(self.length().or(self.padded_size()), Some(Amount::Remaining)),
        }
    }

    /// Its size, if its content may be padded to that: text, or a struct with `trailing_bytes`.
    pub fn padded_size(&self) -> Option<&Amount> {
        match self {
            Self::SizedText { size, .. } | Self::Utf16 { count: size, .. } => Some(size),
            Self::BySize { size, item } if matches!(**item, Self::Nested) => Some(size),
            _ => None,
        }
    }

    /// The count or size of a list or of bytes.
    pub fn length(&self) -> Option<&Amount> {
        match self {
            Self::List { count: amount, .. }
            | Self::BySize { size: amount, .. }
            | Self::Enclosed { size: amount, .. } => Some(amount),
            Self::Bytes(size) => size.as_ref(),
            _ => None,
        }
    }
}
