//! A body as a flat run of parts: where each was read, and what is written for each.

use alloc::{string::String, vec::Vec};
use core::{fmt, ops::Range};

use crate::layout::{FloatFormat, Int, Sugar};
use crate::normal::{Kind, Leaf, Node, NodeId};
use crate::{Result, Value};

/// What [`Interpreter::trace`](super::Interpreter::trace) read.
#[derive(Clone, Debug)]
pub struct Trace {
    /// In wire order. After an error, all that was read before it.
    pub spans: Vec<Span>,
    /// The value, or why reading stopped.
    pub result: Result<Value>,
}

/// One number, text, run of bytes or padding, and where it was.
#[derive(Clone, Debug, PartialEq)]
pub struct Span {
    /// Its field, as [`Error::path`](crate::Error::path) has it.
    pub path: String,
    /// Bits from the start of the body. Each run of a big-endian word has the whole word's.
    pub bits: Range<usize>,
    /// What it is to its node.
    pub role: Role,
    /// Its node in the layout's normal form.
    pub node: NodeId,
    /// The integer, if it is a prefix.
    pub prefix: Option<Int<'static>>,
    /// What was read, unless it is in a secret field.
    pub value: Option<Value>,
}

/// What a span is to its node. It displays as a word or two.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// The node's own value.
    Value,
    /// A prefix that counts its items, or the units of its text.
    Count,
    /// A prefix that gives its size in bytes.
    Size,
    /// A prefix that picks its arm.
    Selector,
    /// A prefix that says whether it is present, or whether its length is long.
    Flag,
    /// The number that ends it, or stands for its absence.
    Mark,
    /// Padding up to a boundary.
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
            Self::Mark => "mark",
            Self::Alignment => "alignment",
        })
    }
}

/// One thing that is written. Enciphered fields are in the clear.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Written {
    /// An integer, an IEEE float, one of some bytes, or up to 64 bits of padding.
    Bits {
        /// How many bits.
        width: u32,
        /// The bits as an unsigned number, whatever their byte order.
        value: u64,
    },
    /// A packed float's bits.
    PackedFloat(u16),
    /// Text, with its terminator or padding. Text that one word declares has its header too.
    Text {
        /// That word.
        sugar: Option<Sugar>,
        /// Its bytes or units.
        value: Value,
    },
}

/// What is written for these spans of a body of so many bits, which hide no secrets.
pub(super) fn written(root: Node<'_>, spans: Vec<Span>, bits: usize) -> Vec<Written> {
    let zeros = |gap: Range<usize>| {
        gap.clone()
            .step_by(64)
            .map(move |at| Written::Bits { width: (gap.end - at).min(64) as u32, value: 0 })
    };
    let number = |int: Int<'_>, value: i128| Written::Bits {
        width: int.bits(),
        value: value as u64 & crate::reader::mask(int.bits().min(64)),
    };
    let (mut written, mut end) = (Vec::new(), 0);
    for span in spans {
        let node = root.at(span.node);
        written.extend(zeros(end..span.bits.start));
        end = span.bits.end;
        match (node.kind(), span.prefix, span.value.unwrap_or(Value::Absent)) {
            (Kind::Leaf(Leaf::Text(_)), Some(_), _) if node.sugar().is_some() => {}
            (_, Some(int), Value::Number(value)) | (&Kind::Int(int), _, Value::Number(value)) => {
                written.push(number(int, value));
            }
            (Kind::Leaf(Leaf::Float(float)), _, Value::Number(bits)) => {
                written.push(match float.format {
                    FloatFormat::Packed => Written::PackedFloat(bits as u16),
                    FloatFormat::Single | FloatFormat::Double => number(float.as_int(), bits),
                })
            }
            (Kind::Leaf(Leaf::Text(_)), _, value) => {
                written.push(Written::Text { sugar: node.sugar(), value })
            }
            (_, _, Value::Bytes(bytes)) => {
                written.extend(bytes.into_iter().map(|byte| number(Int::unsigned(8), byte.into())));
            }
            (&Kind::Leaf(Leaf::Padding(bits)), ..) => written.extend(zeros(0..bits)),
            _ => written.extend(zeros(span.bits)),
        }
    }
    written.extend(zeros(end..bits));
    written
}
