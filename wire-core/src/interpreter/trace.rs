//! A body as a flat run of parts: where each was read, and what is written for each.

use alloc::{string::String, vec::Vec};
use core::{fmt, fmt::Write, ops::Range};

use crate::layout::{Shape, TextForm};
use crate::{Result, Value};

/// What [`Interpreter::trace`](super::Interpreter::trace) read.
#[derive(Clone, Debug)]
pub struct Trace<'a> {
    /// In wire order. After an error, all that was read before it.
    pub spans: Vec<Span<'a>>,
    /// The value, or why reading stopped.
    pub result: Result<Value>,
}

/// One number, text, run of bytes or padding, and where it was.
#[derive(Clone, Debug, PartialEq)]
pub struct Span<'a> {
    /// Its field, as [`Error::path`](crate::Error::path) has it.
    pub path: String,
    /// Bits from the start of the body. Each run of a big-endian word has the whole word's.
    pub bits: Range<usize>,
    /// What it is to its field.
    pub role: Role,
    /// A number, text, bytes or padding.
    pub shape: Shape<'a>,
    /// What was read, unless it is in a secret field.
    pub value: Option<Value>,
}

/// What a span is to its field. It displays as a word or two.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// The field's own value.
    Value,
    /// A prefix that counts its items, or the units of its text.
    Count,
    /// A prefix that gives its size in bytes.
    Size,
    /// A prefix that picks its arm.
    Selector,
    /// A prefix that says whether it is present, or whether its length is long.
    Flag,
    /// Bits up to a byte boundary.
    Alignment,
}

impl fmt::Display for Role {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Value => "value",
            Self::Count => "count",
            Self::Size => "size",
            Self::Selector => "selector",
            Self::Flag => "flag",
            Self::Alignment => "alignment",
        })
    }
}

/// One thing that is written. Enciphered fields are in the clear.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Leaf {
    /// An integer, an IEEE float, one of some bytes, or up to 64 bits of padding.
    Bits {
        /// How many bits.
        width: u32,
        /// The bits as an unsigned number, whatever their byte order.
        value: u64,
    },
    /// A packed float's bits.
    PackedFloat(u16),
    /// Text, with its own header, terminator or padding.
    Text {
        /// How it is encoded and measured.
        form: TextForm,
        /// Its bytes or units.
        value: Value,
    },
}

/// Gathers spans as the reader goes.
#[derive(Default)]
pub(super) struct Tracer<'a> {
    pub spans: Vec<Span<'a>>,
    path: String,
    /// It is inside a secret field.
    secret: bool,
    shows_secrets: bool,
}

/// A step down from a value to one of its parts.
#[derive(Clone, Copy)]
pub(super) enum Step<'a> {
    Field { name: &'a str, secret: bool },
    Item(usize),
}

/// Where a tracer was before a step.
#[derive(Clone, Copy)]
pub(super) struct Mark {
    path_len: usize,
    secret: bool,
}

impl<'a> Tracer<'a> {
    pub fn showing_secrets() -> Self {
        Self { shows_secrets: true, ..Self::default() }
    }

    pub fn enter(&mut self, step: Step<'_>) -> Mark {
        let mark = Mark { path_len: self.path.len(), secret: self.secret };
        let dot = if self.path.is_empty() { "" } else { "." };
        // Writing to a `String` cannot fail.
        let _ = match step {
            Step::Field { name: "", .. } => Ok(()),
            Step::Field { name, .. } => write!(self.path, "{dot}{name}"),
            Step::Item(index) => write!(self.path, "[{index}]"),
        };
        self.secret |= matches!(step, Step::Field { secret: true, .. });
        mark
    }

    pub fn leave(&mut self, mark: Mark) {
        self.path.truncate(mark.path_len);
        self.secret = mark.secret;
    }

    pub fn note(&mut self, bits: Range<usize>, role: Role, shape: Shape<'a>, value: &Value) {
        let value = (!self.secret || self.shows_secrets).then(|| value.clone());
        self.spans.push(Span { path: self.path.clone(), bits, role, shape, value });
    }
}
