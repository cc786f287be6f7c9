//! Writes declarations out as a facts table.

use wire_core::{Direction, layout::Store, tree::Tree};

use crate::{Declarations, Kind, Side, Table, parse_tree, summary};

impl Table {
    /// The table that these declarations agree with.
    ///
    /// A table does not state byte order. A layout with anything else that tree text cannot say, such
    /// as a blob that counts itself, gets a side without a tree. If it has no empty path either, its
    /// kind is unknown.
    pub fn of<'a>(declarations: impl Declarations<'a>) -> Self {
        let mut sides = Vec::new();
        for declaration in declarations.declarations() {
            let tree = Tree::of(declaration.layout);
            sides.extend(declaration.dir.ways().map(|dir| side(declaration.op, dir, &tree)));
        }
        Self::from_sides(sides)
    }
}

fn side(op: u16, dir: Direction, tree: &Tree<'_>) -> Side {
    let without_byte_order = tree.to_string().replace("be", "");
    let text = Some(without_byte_order).filter(|text| parse_tree(text, "", &Store::new()).is_ok());
    let comparable = text.is_some() || summary::union_without_arm_zero(tree).is_none();
    let path = tree.empty_path(dir).ok().filter(|_| comparable);
    let kind = if text.is_some() || path.is_some() { summary::kind(tree) } else { Kind::Unknown };
    let parts = || summary::parts(tree, dir).iter().map(|declared| declared.part).collect();
    Side {
        op,
        dir,
        line: 0,
        kind,
        bits: path.as_deref().map(summary::bits),
        widths: path.map(|path| path.iter().map(|step| step.bits).collect()),
        parts: if kind == Kind::Computed { parts() } else { None },
        tree: text,
    }
}
