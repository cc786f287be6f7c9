//! What a table without trees says of a layout: its kind, its size and its parts.

use std::collections::BTreeMap;

use wire_core::{
    Direction,
    tree::{self, Node, Step, Tree},
};

use crate::{Kind, Part, compare::arms::optional_content};

/// A top-level node whose size varies.
pub(crate) struct DeclaredPart<'t> {
    /// `None` for a node that a table cannot describe.
    pub part: Option<Part>,
    pub node: &'t Node<'t>,
    /// It is there or not under one bit, so a table may call it an array or a union.
    pub optional: bool,
}

pub(crate) fn kind(tree: &Tree<'_>) -> Kind {
    if tree.nodes.iter().all(|node| node.width().is_some()) { Kind::Fixed } else { Kind::Computed }
}

pub(crate) fn bits(path: &[Step<'_>]) -> u64 {
    path.iter().map(|step| u64::from(step.bits)).sum()
}

pub(crate) fn parts<'t>(tree: &'t Tree<'t>, direction: Direction) -> Vec<DeclaredPart<'t>> {
    let mut parts: Vec<DeclaredPart<'t>> = Vec::new();
    // Arrays that share a count are one part, which sits where the first of them does.
    let mut part_of_count = BTreeMap::new();
    for node in &tree.nodes {
        let content = optional_content(node, tree);
        let part = match (&node.kind, content) {
            (tree::Kind::Field(_), _) => continue,
            (tree::Kind::Array { element, .. }, _) | (_, Some(element)) => {
                let elem_bits = element.empty_path(direction).ok().map(|path| bits(&path));
                let first = node.link().and_then(|count| count.sibling());
                let first = first.map(|count| *part_of_count.entry(count).or_insert(parts.len()));
                if let Some(DeclaredPart { part: Some(Part::Array { elem_bits: sum }), .. }) =
                    first.and_then(|first| parts.get_mut(first))
                {
                    *sum = sum.zip(elem_bits).map(|(sum, more)| sum + more);
                    continue;
                }
                Some(Part::Array { elem_bits })
            }
            (tree::Kind::Wide, _) => Some(Part::WideString),
            (tree::Kind::Narrow, _) => Some(Part::NarrowString),
            (tree::Kind::WideTerminated, _) => Some(Part::TerminatedWideString),
            (tree::Kind::Blob(_), _) => Some(Part::Blob),
            (tree::Kind::Union { .. }, _) => Some(Part::Union),
            (tree::Kind::ZeroTerminated | tree::Kind::Sized { .. }, _) => None,
        };
        parts.push(DeclaredPart { part, node, optional: content.is_some() });
    }
    parts
}

/// The first union, however deep, that has no arm for selector 0.
pub(crate) fn union_without_arm_zero<'t>(tree: &'t Tree<'t>) -> Option<&'t Node<'t>> {
    tree.nodes.iter().find_map(|node| match &node.kind {
        tree::Kind::Array { element: inner, .. } | tree::Kind::Sized { content: inner, .. } => {
            union_without_arm_zero(inner)
        }
        tree::Kind::Union { arms, .. } if arms.iter().any(|arm| arm.case.unwrap_or(0) == 0) => {
            arms.iter().find_map(|arm| union_without_arm_zero(&arm.tree))
        }
        tree::Kind::Union { .. } => Some(node),
        _ => None,
    })
}
