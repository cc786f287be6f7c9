//! Node paths, such as `[4].element[3].arm 0x02[0]`.

use wire_core::tree::{Kind, Node, Tree};

pub(super) fn node(sequence: &str, index: usize) -> String {
    format!("{sequence}[{index}]")
}

pub(super) fn element(array: &str) -> String {
    format!("{array}.element")
}

/// `case` is the selector's bits on the wire.
pub(super) fn arm(union: &str, case: i128) -> String {
    format!("{union}.arm {case:#04X}")
}

/// The path to one of the tree's own nodes.
pub(super) fn find(tree: &Tree<'_>, wanted: &Node<'_>) -> Option<String> {
    tree.nodes.iter().enumerate().find_map(|(index, candidate)| {
        let rest = match &candidate.kind {
            _ if std::ptr::addr_eq(candidate, wanted) => String::new(),
            Kind::Array { element: inner, .. } | Kind::Sized { content: inner, .. } => {
                element("") + &find(inner, wanted)?
            }
            Kind::Union { arms, .. } => arms.iter().find_map(|found| {
                Some(arm("", found.case.unwrap_or(0)) + &find(&found.tree, wanted)?)
            })?,
            _ => return None,
        };
        Some(node("", index) + &rest)
    })
}
