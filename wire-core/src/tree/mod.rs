//! Layouts as trees of widths, and their one-line text.
//!
//! A tree says only what is on the wire, so two layouts that were put together differently can be
//! compared. Structs and fixed arrays dissolve into the sequence that holds them, a prefix is a node
//! of its own, and padding is fields of at most 64 bits.
//!
//! | Text | Node |
//! |---|---|
//! | `14`, `16s`, `32f`, `16h` | A field: unsigned, signed, IEEE, packed float. |
//! | `w`, `n`, `t` | A wide, narrow or terminated wide string. |
//! | `b32`, `b32a` | A blob with a 32-bit length; one that is aligned. |
//! | `[3:15 32]` | An array counted by node 3 of the same sequence. Also an `Option` under one bit. |
//! | `{3:0=(8),2=()}` | A union selected by node 3. Also any other `Option`. |
//!
//! Facts tables say only that much. Other layouts print with these additions, which no table holds:
//!
//! | Text | Meaning |
//! |---|---|
//! | `16be` | Big endian, or a run of a big-endian word. |
//! | `b32c` | The blob's length counts itself. |
//! | `z` | Bytes up to and including a zero. |
//! | `<3:8 w>` | Nodes that fill as many bytes as node 3 says. |
//! | `[3:1]a` | A bit array, padded to whole bytes. |
//! | `_=(…)` | The arm for every other selector. |
//! | `^3`, `*`, `=12`, `$name` | In place of an index: node 3 of the enclosing sequence, the bytes that are left, a literal, and a number that is no single node. |
//! | `3-1`, `3#`, `3?1\|2` | Node 3 less one, the bits set in it, and whether it is 1 or 2. |
//!
//! The alternate form, `{:#}`, is for people: it folds a long run of one width, as in `8*1024`.

mod empty_path;
mod lower;
mod size;
mod text;

use alloc::{string::String, vec::Vec};

pub use empty_path::Step;

use crate::layout::{Blob, Encoding, Endian, Operation};

/// The most nodes that a layout is written out to. In a larger one, fixed arrays stay arrays and an
/// `Option` does not get an arm for each of its cases.
pub const MAX_NODES: usize = 1 << 18;

/// A sequence of nodes in wire order. It displays as tree text.
#[derive(Clone, Debug, PartialEq)]
pub struct Tree<'a> {
    /// The nodes.
    pub nodes: Vec<Node<'a>>,
    /// The type, list or arm that they are the whole of.
    pub origin: Origin<'a>,
}

/// One thing on the wire. It displays as tree text.
#[derive(Clone, Debug, PartialEq)]
pub struct Node<'a> {
    /// What it is.
    pub kind: Kind<'a>,
    /// The field that it comes from.
    pub origin: Origin<'a>,
}

/// The place in a declaration that a node comes from.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Origin<'a> {
    /// The path from the type, such as `Loot.items[].slot`.
    pub path: String,
    /// The file that declares the last name in that path, or nothing.
    pub file: &'a str,
    /// Its line there, or 0.
    pub line: u32,
}

/// What a node is.
#[derive(Clone, Debug, PartialEq)]
pub enum Kind<'a> {
    /// A number or padding.
    Field(Width),
    /// A flag bit, a length, and UTF-16 units.
    Wide,
    /// The same header, and bytes.
    Narrow,
    /// A 16-bit count that includes a final zero, and UTF-16 units.
    WideTerminated,
    /// Bytes up to and including a zero.
    ZeroTerminated,
    /// A length, then bytes.
    Blob(Blob),
    /// A repeated sequence.
    Array {
        /// How many times.
        count: Link<'a>,
        /// What is repeated.
        element: Tree<'a>,
        /// The elements take whole bytes together.
        bit_array: bool,
    },
    /// One of several sequences.
    Union {
        /// What picks the arm.
        selector: Link<'a>,
        /// One for each case, ascending, and then any default arm.
        arms: Vec<Arm<'a>>,
    },
    /// A sequence that fills a size in bytes.
    Sized {
        /// The size.
        size: Link<'a>,
        /// What fills it.
        content: Tree<'a>,
    },
}

/// A field's bits. It displays as tree text, such as `16s`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Width {
    /// How many, 1 to 64.
    pub bits: u32,
    /// What they mean.
    pub encoding: Encoding,
    /// Their byte order.
    pub endian: Endian,
}

/// An arm of a union.
#[derive(Clone, Debug, PartialEq)]
pub struct Arm<'a> {
    /// The selector that picks it. The default arm has none.
    pub case: Option<i128>,
    /// Its nodes.
    pub tree: Tree<'a>,
}

/// A count, size or selector.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link<'a> {
    /// Where the number comes from.
    pub source: Source,
    /// What is done to it, in order.
    pub operations: Vec<Operation<'a>>,
}

/// Where a number comes from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Source {
    /// An earlier field.
    Node {
        /// How many sequences further out it is.
        up: usize,
        /// Its index there.
        index: usize,
    },
    /// A literal.
    Literal(usize),
    /// What is left of the enclosure.
    Remaining,
    /// A field that is optional or in a list's items, or a number that a holder would hand down.
    Named(String),
}

impl Link<'_> {
    /// The index of the field, if the number is simply that of a field in the same sequence.
    pub fn sibling(&self) -> Option<usize> {
        match self.source {
            Source::Node { up: 0, index } if self.operations.is_empty() => Some(index),
            _ => None,
        }
    }
}

impl From<Source> for Link<'_> {
    fn from(source: Source) -> Self {
        Self { source, operations: Vec::new() }
    }
}

impl<'a> Node<'a> {
    /// Its width, if it is a field.
    pub fn width(&self) -> Option<Width> {
        match self.kind {
            Kind::Field(width) => Some(width),
            _ => None,
        }
    }

    /// What counts, sizes or selects it.
    pub fn link(&self) -> Option<&Link<'a>> {
        match &self.kind {
            Kind::Array { count: link, .. }
            | Kind::Union { selector: link, .. }
            | Kind::Sized { size: link, .. } => Some(link),
            _ => None,
        }
    }
}
