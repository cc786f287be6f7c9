//! What a facts table says of one opcode in one direction.

use std::fmt;

use serde::{Deserialize, Serialize};
use wire_core::{Direction, Layout, layout::Store};

use crate::tree_text::parse_tree;

/// What a table says of one opcode in one direction.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
#[serde(expecting = "an object with a `kind`")]
pub struct Side {
    #[serde(skip)]
    pub op: u16,
    /// Its direction, which is never both.
    #[serde(skip, default = "unset")]
    pub dir: Direction,
    pub kind: SideKind,
    /// The sum of its empty path.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub bits: Option<u64>,
    /// Its empty path.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub widths: Option<Vec<u32>>,
    /// Its top-level strings, arrays, unions and blobs.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub parts: Option<Vec<Part>>,
    /// Its whole layout, as tree text.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tree: Option<String>,
}

/// Stands in until the row says which of its sides this is.
fn unset() -> Direction {
    Direction::Both
}

/// Whether a side's size varies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum SideKind {
    /// It is fields alone.
    Fixed,
    /// It has a string, an array, a union or a blob.
    Computed,
    /// Nothing is known of it.
    Unknown,
}

/// A top-level part whose size varies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(tag = "shape", rename_all = "kebab-case", expecting = "an object with a `shape`")]
pub enum Part {
    /// A `w` node.
    WideString,
    /// An `n` node.
    NarrowString,
    /// A `t` node.
    TerminatedWideString,
    /// All the arrays that share one count.
    Array {
        /// The sum of their elements' empty paths.
        #[serde(skip_serializing_if = "Option::is_none")]
        elem_bits: Option<u64>,
    },
    Union,
    Blob,
}

/// How a table spells a direction.
#[derive(Deserialize)]
#[serde(remote = "Direction")]
pub(crate) enum DirectionName {
    #[serde(rename = "c2s")]
    ToServer,
    #[serde(rename = "s2c")]
    ToClient,
    #[serde(rename = "both")]
    Both,
}

impl Side {
    /// The layout of its tree, under this name. There is none if it has no tree, or holds itself.
    pub fn layout<'a>(&self, name: &str, store: &'a Store) -> Option<&'a Layout<'a>> {
        parse_tree(self.tree.as_ref()?, name, store).ok()
    }
}

impl fmt::Display for SideKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(f)
    }
}

impl fmt::Display for Part {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::WideString => "a wide string",
            Self::NarrowString => "a narrow string",
            Self::TerminatedWideString => "a terminated wide string",
            Self::Array { elem_bits: Some(bits) } => {
                return write!(f, "an array of {bits}-bit elements");
            }
            Self::Array { elem_bits: None } => "an array",
            Self::Union => "a union",
            Self::Blob => "a blob",
        })
    }
}
