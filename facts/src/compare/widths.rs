//! Compares a declaration with a side that has no tree: its kind, its empty path and its parts.

use std::fmt::Display;

use wire_core::tree::{Kind, Node, Step, Tree};

use super::{
    Mismatch,
    align::{Stretch, align},
    path,
    trees::quote,
};
use crate::{
    Part, Side,
    summary::{self, DeclaredPart},
};

/// Every place where our tree differs from the side's summary. Paths follow our tree.
pub(super) fn compare<'t>(side: &Side, ours: &'t Tree<'t>) -> Vec<Mismatch<'t>> {
    let mut found = Findings { ours, mismatches: Vec::new() };
    match summary::union_without_arm_zero(ours).map_or_else(|| ours.empty_path(side.dir), Err) {
        Ok(path) => {
            found.kind(side);
            found.empty_path(side, &path);
            if let Some(parts) = &side.parts {
                found.parts(parts, &summary::parts(ours, side.dir));
            }
        }
        Err(node) => {
            let text = quote(std::slice::from_ref(node));
            let ours = match node.kind {
                Kind::Union { .. } => format!("{text}, which has no arm 0 to give its empty path"),
                _ => format!("{text} in a layout too large to compare"),
            };
            found.report(Some(node), "no tree".into(), ours);
        }
    }
    found.mismatches
}

struct Findings<'t> {
    ours: &'t Tree<'t>,
    mismatches: Vec<Mismatch<'t>>,
}

impl<'t> Findings<'t> {
    fn kind(&mut self, side: &Side) {
        let kind = summary::kind(self.ours);
        if kind != side.kind {
            let varying = self.ours.nodes.iter().find(|node| node.width().is_none());
            self.report(varying, format!("a {} layout", side.kind), format!("a {kind} layout"));
        }
    }

    fn empty_path(&mut self, side: &Side, path: &[Step<'t>]) {
        let bits = summary::bits(path);
        if let Some(widths) = &side.widths {
            for stretch in align(widths, path, |&width, step| width == step.bits) {
                let Stretch::Unlike { theirs, ours } = stretch else { continue };
                self.report(
                    path.get(ours.start).or(path.last()).map(|step| step.node),
                    format!("{} at width {}", list(&widths[theirs.clone()], " "), theirs.start),
                    list(path[ours].iter().map(|step| step.bits), " "),
                );
            }
        } else if let Some(theirs) = side.bits.filter(|&theirs| theirs != bits) {
            self.report(None, format!("{theirs} bits on the empty path"), format!("{bits} bits"));
        }
    }

    fn parts(&mut self, parts: &[Part], declared: &[DeclaredPart<'t>]) {
        let alike = |theirs: &Part, ours: &DeclaredPart<'_>| match theirs {
            Part::Union if ours.optional => true,
            Part::Array { elem_bits: None } => matches!(ours.part, Some(Part::Array { .. })),
            _ => ours.part == Some(*theirs),
        };
        let describe = |ours: &DeclaredPart<'_>| match ours.part {
            Some(part) => part.to_string(),
            None => quote(std::slice::from_ref(ours.node)),
        };
        for stretch in align(parts, declared, alike) {
            let Stretch::Unlike { theirs, ours } = stretch else { continue };
            self.report(
                declared.get(ours.start).map(|ours| ours.node),
                format!("{} at part {}", list(&parts[theirs.clone()], " and "), theirs.start),
                list(declared[ours].iter().map(describe), " and "),
            );
        }
    }

    /// With no node, it is the message as a whole that differs.
    fn report(&mut self, node: Option<&'t Node<'t>>, theirs: String, ours: String) {
        let path = node.and_then(|node| path::find(self.ours, node)).unwrap_or_default();
        let origin = node.map_or(&self.ours.origin, |node| &node.origin);
        self.mismatches.push(Mismatch { path, theirs, ours, origin });
    }
}

fn list(items: impl IntoIterator<Item = impl Display>, separator: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    if items.is_empty() { "nothing".into() } else { items.join(separator) }
}
