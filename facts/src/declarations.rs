//! The declared messages that a facts table can describe.

use wire_core::{Address, Direction, Layout, framing::Registry};

/// A declared message of a protocol that is addressed by opcode.
#[derive(Clone, Copy, Debug)]
pub struct Declaration<'a> {
    pub op: u16,
    pub dir: Direction,
    pub layout: &'a Layout<'a>,
}

/// Something that lists declared messages.
pub trait Declarations<'a> {
    /// Those of its messages that have an opcode.
    fn declarations(self) -> Vec<Declaration<'a>>;
}

impl<'a> Declarations<'a> for &Registry {
    fn declarations(self) -> Vec<Declaration<'a>> {
        let declarations = self.entries().iter().filter_map(|entry| match entry.address {
            Address::Opcode { opcode, direction } => {
                Some(Declaration { op: opcode, dir: direction, layout: entry.layout })
            }
            Address::Revisions(_) => None,
        });
        declarations.collect()
    }
}

impl<'a> Declarations<'a> for &[Declaration<'a>] {
    fn declarations(self) -> Vec<Declaration<'a>> {
        self.to_vec()
    }
}
