//! Holds declarations against a facts table.

mod align;
pub(crate) mod arms;
mod path;
pub(crate) mod trees;
mod widths;

use std::collections::BTreeSet;

use wire_core::{
    Address, Direction, Layout,
    framing::Registry,
    layout::Store,
    tree::{Origin, Tree},
};

use crate::{Check, Disagreement, Kind, Report, Side, Subject, Table, table::address};

/// A declared message of a protocol that is addressed by opcode.
#[derive(Clone, Copy, Debug)]
pub struct Declaration<'a> {
    /// Its opcode.
    pub op: u16,
    /// Which way it travels.
    pub dir: Direction,
    /// Its layout.
    pub layout: &'a Layout<'a>,
}

/// One place where two layouts differ.
pub(crate) struct Mismatch<'t> {
    pub path: String,
    pub theirs: String,
    pub ours: String,
    pub origin: &'t Origin<'t>,
}

/// Compares every declaration with its sides of the table. No pins are applied yet.
///
/// `declarations` is usually a `&Registry`, whose versioned messages are left to the schema check.
pub fn compare<'a>(declarations: impl Declarations<'a>, table: &Table) -> Report {
    let mut report = Report::new(Check::Facts);
    let mut declared = BTreeSet::new();
    let mut declarations = declarations.declarations();
    declarations.sort_by_key(|declaration| (declaration.op, declaration.dir));
    for declaration in declarations {
        let tree = Tree::of(declaration.layout);
        for dir in declaration.dir.ways() {
            declared.insert((declaration.op, dir));
            compare_side(declaration.op, dir, &tree, table, &mut report);
        }
    }
    for row in table.rows() {
        let missing = row.iter().filter(|side| !declared.contains(&(side.op, side.dir)));
        let missing: Vec<Side> = missing.cloned().collect();
        if !missing.is_empty() {
            let (op, dir) = address(&missing);
            report.undeclared.push(Subject::Side { op, dir });
        }
    }
    report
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

fn compare_side(op: u16, dir: Direction, ours: &Tree<'_>, table: &Table, report: &mut Report) {
    let subject = Subject::Side { op, dir };
    let (mismatches, complete) = match table.side(op, dir) {
        None => (vec![missing_side(op, ours, table)], true),
        Some(side) => match side.layout("", &Store::new()) {
            Some(theirs) => (trees::compare(&Tree::of(theirs), ours, trees::Marks::Stated), true),
            None if side.kind == Kind::Unknown => (Vec::new(), false),
            // Where the tree holds itself, the summary is all that can be compared.
            None => (widths::compare(side, ours), side.tree.is_none()),
        },
    };
    if !complete {
        report.not_comparable.push(subject.clone());
    } else if mismatches.is_empty() {
        report.agree += 1;
    }
    report.disagreements.extend(mismatches.into_iter().map(|found| {
        Disagreement::new(subject.clone(), found.path, found.theirs, found.ours)
            .at(found.origin.into())
    }));
}

fn missing_side<'t>(op: u16, ours: &'t Tree<'t>, table: &Table) -> Mismatch<'t> {
    let other = table.side(op, Direction::ToServer).or(table.side(op, Direction::ToClient));
    Mismatch {
        path: String::new(),
        theirs: match other {
            Some(other) => format!("this opcode only as {}", other.dir),
            None => "no row for this opcode".into(),
        },
        ours: match *ours.nodes {
            [] => "an empty message".into(),
            _ => trees::quote(&ours.nodes),
        },
        origin: &ours.origin,
    }
}
