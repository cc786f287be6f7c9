//! The empty path: the widths of the value whose lists are empty and whose unions take arm 0.

use alloc::vec::Vec;

use super::{Kind, Node, Source, Tree};
use crate::Direction;

/// One width of an empty path.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Step<'t> {
    /// The width.
    pub bits: u32,
    /// The node that it is, or is a part of.
    pub node: &'t Node<'t>,
}

impl Tree<'_> {
    /// The widths on the empty path of a message that travels this way.
    ///
    /// The direction matters to a terminated wide string: a client writes an empty one as a count
    /// and a zero, and reads it as a count alone.
    ///
    /// # Errors
    ///
    /// The node past which the path cannot be listed: a union with no arm 0, or a fixed array that
    /// was too long to dissolve.
    pub fn empty_path(&self, direction: Direction) -> Result<Vec<Step<'_>>, &Node<'_>> {
        let mut path = Path { direction, steps: Vec::new(), bit_in_byte: 0 };
        path.follow(self)?;
        Ok(path.steps)
    }
}

struct Path<'t> {
    direction: Direction,
    steps: Vec<Step<'t>>,
    bit_in_byte: u32,
}

impl<'t> Path<'t> {
    fn follow(&mut self, tree: &'t Tree<'t>) -> Result<(), &'t Node<'t>> {
        for node in &tree.nodes {
            match &node.kind {
                Kind::Field(width) => self.push(node, &[width.bits]),
                Kind::Wide | Kind::Narrow => self.push(node, &[1, 7]),
                Kind::WideTerminated if self.direction == Direction::ToClient => {
                    self.push(node, &[16]);
                }
                Kind::WideTerminated => self.push(node, &[16, 16]),
                Kind::ZeroTerminated => self.push(node, &[8]),
                Kind::Blob(blob) => {
                    if blob.aligned && self.bit_in_byte != 0 {
                        self.push(node, &[8 - self.bit_in_byte]);
                    }
                    self.push(node, &[blob.length.bits]);
                }
                Kind::Array { count, .. } if matches!(count.source, Source::Literal(_)) => {
                    return Err(node);
                }
                Kind::Array { .. } => {}
                Kind::Union { arms, .. } => {
                    let zero = arms.iter().find(|arm| matches!(arm.case, Some(0) | None));
                    self.follow(&zero.ok_or(node)?.tree)?;
                }
                Kind::Sized { content, .. } => self.follow(content)?,
            }
        }
        Ok(())
    }

    fn push(&mut self, node: &'t Node<'t>, widths: &[u32]) {
        for &bits in widths {
            self.steps.push(Step { bits, node });
            self.bit_in_byte = (self.bit_in_byte + bits % 8) % 8;
        }
    }
}
