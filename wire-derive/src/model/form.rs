//! What a field's attributes say that it is on the wire. It mirrors `wire_core::form`.

use proc_macro2::{Ident, TokenStream};
use quote::ToTokens;

use self::FormKind::*;
use super::inputs::Linear;
use super::order::Code;
use crate::syntax::{Integer, Range, Width};

/// A type of `wire_core::form`, and its arguments in the order in which it takes them.
pub struct Form {
    pub kind: FormKind,
    /// The type's name, where that is not its kind's.
    pub name: Option<&'static str>,
    pub amount: Option<Amount>,
    pub code: Option<Code>,
    /// The one form that it holds, or a tuple's members.
    pub inner: Vec<Form>,
    /// The arguments that no rule looks at.
    pub options: Vec<TokenStream>,
}

/// What the rules tell forms apart by. Most are named as their type is, and are described there.
///
/// A new word rarely needs a new kind: its form can be one of these under [another name](Form::named).
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum FormKind {
    Num,
    OfWidth,
    Magic,
    Pad,
    Align,
    Nested,
    ByteText,
    WideText,
    Named,
    Bytes,
    AlignedBlob,
    Select,
    Tuple,
    List,
    BySize,
    Array,
    Optional,
    Defaulted,
    With,
    Enclosed,
    Bounded,
    Enciphered,
    Lazy,
    /// Any other form that goes around one for the same type.
    Layer,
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

impl FormKind {
    /// Its form, with no arguments yet.
    pub const fn form(self) -> Form {
        Form {
            kind: self,
            name: None,
            amount: None,
            code: None,
            inner: Vec::new(),
            options: Vec::new(),
        }
    }

    pub fn by(self, amount: Amount) -> Form {
        Form { amount: Some(amount), ..self.form() }
    }

    pub fn around(self, inner: Form) -> Form {
        self.form().around(inner)
    }

    pub fn coded(self, code: Code) -> Form {
        Form { code: Some(code), ..self.form() }
    }
}

impl Form {
    pub fn named(self, name: &'static str) -> Self {
        Self { name: Some(name), ..self }
    }

    pub fn around(self, inner: Self) -> Self {
        Self { inner: vec![inner], ..self }
    }

    pub fn with(mut self, option: impl ToTokens) -> Self {
        self.options.push(option.into_token_stream());
        self
    }

    /// It, and the forms inside it as far as a tuple.
    pub fn nested(&self) -> impl Iterator<Item = &Self> {
        std::iter::successors(Some(self), |form| form.inner.first().filter(|_| form.kind != Tuple))
    }

    /// Whether any of those is of one of these kinds.
    pub fn has(&self, kinds: &[FormKind]) -> bool {
        self.nested().any(|form| kinds.contains(&form.kind))
    }

    /// What is inside any forms of these kinds.
    pub fn inside(&self, kinds: &[FormKind]) -> &Self {
        self.nested().find(|form| !kinds.contains(&form.kind)).unwrap_or(self)
    }

    /// Its code, if it is a bare number.
    pub fn number(&self) -> Option<&Code> {
        self.code.as_ref().filter(|_| self.kind == Num)
    }

    /// The width of the one number that it is, if it is there.
    pub fn width(&self) -> Option<Width> {
        let form = self.inside(&[Optional, With, Enciphered]);
        Some(form.code.as_ref().filter(|_| form.kind != Magic)?.width)
    }

    /// Its width, if it is a number that always takes that many bits.
    pub fn fixed_width(&self) -> Option<Width> {
        Some(self.number()?.width).filter(|width| width.is_fixed())
    }

    /// The `range` of the number in it.
    pub fn range(&self) -> Option<&Range> {
        self.nested().find_map(|form| form.number()?.range.as_ref())
    }

    /// The code of its count, size, selector or flag, if that is a prefix.
    pub fn prefix(&self) -> Option<&Code> {
        if let Some(Amount::Prefix(code, _)) = &self.amount { Some(code) } else { None }
    }

    pub fn when(&self) -> Option<&Amount> {
        self.amount.as_ref().filter(|_| self.kind == Optional)
    }

    /// The count or size of a list or of bytes.
    pub fn length(&self) -> Option<&Amount> {
        self.amount
            .as_ref()
            .filter(|_| matches!(self.kind, List | BySize | Enclosed | Bytes | AlignedBlob))
    }

    /// Its size, if its content may be padded to that: text, or a struct with `trailing_bytes`.
    pub fn padded_size(&self) -> Option<&Amount> {
        let is_struct = self.kind == BySize && self.inner[0].kind == Nested;
        self.amount.as_ref().filter(|_| is_struct || matches!(self.kind, ByteText | WideText))
    }

    pub fn is_text(&self) -> bool {
        matches!(self.inside(&[Bounded, Enclosed]).kind, ByteText | WideText | Named)
    }

    /// Whether it can belong to a run. Only its type can tell for sure.
    pub fn may_be_fixed(&self) -> bool {
        let form = self.inside(&[Array, With, Enciphered, Named]);
        match form.kind {
            Num | Magic => form.code.iter().all(|code| code.width.is_fixed()),
            ByteText => form.amount.as_ref().is_some_and(Amount::is_literal),
            Bytes | BySize => form.amount.iter().all(Amount::is_literal),
            Tuple => form.inner.iter().all(Self::may_be_fixed),
            kind => matches!(kind, Pad | Nested),
        }
    }

    /// Whether it may hold another declared type.
    pub fn holds_type(&self) -> bool {
        self.has(&[Nested, Select, Tuple])
    }

    /// Whether it is aligned, or may hold a type that is.
    pub fn may_align(&self) -> bool {
        self.holds_type() || self.has(&[Align, AlignedBlob])
    }

    /// Whether it is spelt to take all that remains.
    pub fn takes_the_rest(&self) -> bool {
        matches!(self.inside(&[Optional, With, Bounded]).amount, Some(Amount::Remaining))
    }
}
