//! What a node can be.

use alloc::vec::Vec;
use core::fmt;

use super::int::Int;
use crate::layout::{Endian, Layout, Operation};

/// Identifies a node within its form. Ids ascend in wire order, and a node's is below its children's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct NodeId(pub(super) usize);

impl NodeId {
    /// Its position in a walk of the whole form.
    pub fn index(self) -> usize {
        self.0
    }
}

/// What a node is on the wire.
#[derive(Clone, Debug)]
pub enum Kind<'a> {
    /// An integer field or item. A prefix is no node: it is the [`Amount`] of the node after it.
    Int(Int<'a>),
    /// Any other value with no parts.
    Leaf(Leaf<'a>),
    /// Fields, one after another. They are its children.
    Record(Record<'a>),
    /// A list. Its one child stands for every item.
    Repeat(Repeat<'a>),
    /// One of several arms, which are its children.
    Choice(Choice<'a>),
    /// Something around its one child that does not show in the value.
    Layer(Layer<'a>),
}

/// A value with no parts that is not an integer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Leaf<'a> {
    /// A float.
    Float(Float),
    /// Text.
    Text(Text<'a>),
    /// This many uninterpreted bytes.
    Bytes(Amount<'a>),
    /// This many bits, written as zero and ignored when read.
    Padding(usize),
    /// The absent arm of an option.
    Nothing,
}

/// A float. It displays as its attribute: `f32`, `packed_float`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Float {
    /// What its bits mean.
    pub format: FloatFormat,
    /// Its byte order.
    pub endian: Endian,
}

/// What a float's bits mean.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum FloatFormat {
    /// The 16 bits of [`packed_float`](crate::packed_float).
    Packed,
    /// IEEE 754 binary32.
    Single,
    /// IEEE 754 binary64.
    Double,
}

impl Float {
    /// Its width.
    pub const fn bits(self) -> u32 {
        match self.format {
            FloatFormat::Packed => 16,
            FloatFormat::Single => 32,
            FloatFormat::Double => 64,
        }
    }

    /// The number that these bits stand for. Bits above its width are dropped.
    pub fn value(self, bits: i128) -> f64 {
        match self.format {
            FloatFormat::Packed => crate::packed_float::unpack(bits as u16).into(),
            FloatFormat::Single => f32::from_bits(bits as u32).into(),
            FloatFormat::Double => f64::from_bits(bits as u64),
        }
    }
}

impl fmt::Display for Float {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self.format {
            FloatFormat::Packed => "packed_float",
            FloatFormat::Single => "f32",
            FloatFormat::Double => "f64",
        })
    }
}

/// Text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Text<'a> {
    /// Its encoding.
    pub encoding: TextEncoding,
    /// How many bytes it has, or in UTF-16 how many units.
    pub length: Amount<'a>,
    /// The length includes a final zero, which is no part of the value.
    pub counts_terminator: bool,
    /// The declared type keeps any bytes or units, valid in the encoding or not.
    pub raw: bool,
}

/// The encoding of text. It displays as `ascii`, `utf8` or `utf16`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum TextEncoding {
    /// Bytes under 128.
    Ascii,
    /// UTF-8.
    Utf8,
    /// UTF-16, little endian.
    Utf16,
}

impl fmt::Display for TextEncoding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Ascii => "ascii",
            Self::Utf8 => "utf8",
            Self::Utf16 => "utf16",
        })
    }
}

/// A body, a struct, or an arm of a union.
#[derive(Clone, Debug)]
pub struct Record<'a> {
    /// Its declaration, for the name, the doc comment and the labels.
    pub layout: &'a Layout<'a>,
    /// What its holder hands down for each of the layout's `given` names. The root has none.
    pub passed: Vec<Expr<'a>>,
}

/// A list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Repeat<'a> {
    /// How many items it has.
    pub count: Amount<'a>,
    /// The items take whole bytes together, and the bits above the last are clear.
    pub bit_array: bool,
}

/// One of several arms. A number that picks no arm is an error.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Choice<'a> {
    /// The number that picks the arm. [`Amount::Remaining`] is the count of whole bytes left.
    pub on: Amount<'a>,
    /// Whether it is a union or an option.
    pub kind: ChoiceKind<'a>,
}

/// Whether a choice is a union or an option.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ChoiceKind<'a> {
    /// The enum of this name. Its arms are records. If its number is absent, that is an error.
    Union(&'a str),
    /// Its arms are [`Leaf::Nothing`] and then the value. If its number is absent, so is the value.
    Option,
}

/// The numbers that pick an arm.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cases {
    /// These, in the order declared.
    Listed(Vec<i128>),
    /// All that no other arm lists.
    Other,
}

impl Cases {
    /// The numbers that it lists: none, for the default arm.
    pub fn listed(&self) -> &[i128] {
        match self {
            Self::Listed(cases) => cases,
            Self::Other => &[],
        }
    }
}

/// What is around a node.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layer<'a> {
    /// It fills this many bytes, and `remaining` inside it ends where they do.
    Size(Amount<'a>),
    /// It is enciphered, in whole blocks.
    Cipher,
    /// It starts at the next byte boundary. The bits that are skipped are padding.
    Aligned,
}

/// Where a count, a size, a selector or a flag comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Amount<'a> {
    /// It is always this.
    Literal(usize),
    /// An unnamed integer at the start of the node.
    Prefix {
        /// The integer.
        int: Int<'a>,
        /// What is done to it.
        operation: Operation<'a>,
    },
    /// An earlier field, or a number that is handed down.
    Expr(Expr<'a>),
    /// As much as is left of the body, or of the nearest [`Layer::Size`].
    Remaining,
    /// Up to and including the first zero.
    Terminated,
}

impl<'a> Amount<'a> {
    /// Its integer, if it is a prefix.
    pub fn prefix(self) -> Option<Int<'a>> {
        if let Self::Prefix { int, .. } = self { Some(int) } else { None }
    }
}

/// A number that is computed from another, as its declaration has it.
/// [`Node::resolve`](super::Node::resolve) follows it to the wire.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Expr<'a> {
    /// What it names.
    pub operand: Operand<'a>,
    /// What is done to that.
    pub operation: Operation<'a>,
}

/// What an expression names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operand<'a> {
    /// An earlier field. Only a reference can name one that is not of the same record.
    Field(NodeId),
    /// A part of one item of an earlier list: `list[].member`.
    Peer {
        /// The earlier field that holds the list.
        list: NodeId,
        /// The item, or one of its fields.
        member: NodeId,
        /// Which of the lists around the expression gives the position, from the innermost. Otherwise
        /// it is the outermost list of the expression's own field.
        lists_out: Option<usize>,
    },
    /// A number that is handed down to a record.
    Given {
        /// Its name there.
        name: &'a str,
        /// The record.
        record: NodeId,
        /// Its index in [`Record::passed`].
        index: usize,
    },
}

/// The word that a leaf was declared with, where one word stands for several parts. It displays as
/// that word. It adds nothing to what is on the wire.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Sugar {
    /// UTF-16 under a short or long count.
    Wide,
    /// ASCII under a short or long count.
    Narrow,
    /// UTF-16 under a 16-bit count that includes a terminator.
    WideTerminated,
    /// Bytes under a prefix. If that counts itself, its operation takes its own bytes off.
    Blob,
}

impl fmt::Display for Sugar {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Wide => "wide",
            Self::Narrow => "narrow",
            Self::WideTerminated => "wide_terminated",
            Self::Blob => "blob",
        })
    }
}

impl<'a> Kind<'a> {
    /// The number that counts, sizes or selects it. No node has more than one.
    pub fn amount(&self) -> Option<Amount<'a>> {
        match *self {
            Self::Leaf(Leaf::Bytes(amount) | Leaf::Text(Text { length: amount, .. }))
            | Self::Repeat(Repeat { count: amount, .. })
            | Self::Choice(Choice { on: amount, .. })
            | Self::Layer(Layer::Size(amount)) => Some(amount),
            Self::Int(_)
            | Self::Leaf(Leaf::Float(_) | Leaf::Padding(_) | Leaf::Nothing)
            | Self::Record(_)
            | Self::Layer(Layer::Cipher | Layer::Aligned) => None,
        }
    }
}
