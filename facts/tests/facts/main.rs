//! The facts check, from tree text to reports.

mod declared_trees;
mod diff;
mod export;
mod pins;
mod real_table;
mod reports;
mod summaries;
mod table;
mod tree_text;
mod trees;

use serde_json::{Value, json};
use wire_core::{Direction, Layout, layout::Store};
use wire_facts::{Declaration, Report, Table, compare, parse_tree};

/// A table whose one row is opcode 1 to the server, with this side.
fn table_of(side: Value) -> Table {
    Table::parse("facts.jsonl", &json!({"op": 1, "dir": "c2s", "c2s": side}).to_string()).unwrap()
}

fn tree_side(tree: &str) -> Value {
    json!({"kind": "computed", "tree": tree})
}

fn check_layout(side: Value, layout: &Layout<'_>) -> Report {
    compare(&[Declaration { op: 1, dir: Direction::ToServer, layout }][..], &table_of(side))
}

/// Checks a message `M`, declared as this tree, against the side.
fn check_side(side: Value, ours: &str) -> Report {
    check_layout(side, parse_tree(ours, "M", &Store::new()).unwrap())
}

fn check_trees(theirs: &str, ours: &str) -> Report {
    check_side(tree_side(theirs), ours)
}

/// Each disagreement, as `path | expected | declared | field`.
fn findings(report: &Report) -> Vec<String> {
    let findings = report.disagreements.iter().map(|found| {
        let wire_facts::Difference { path, expected, declared, .. } = &found.difference;
        format!("{path} | {expected} | {declared} | {}", found.place.field)
    });
    findings.collect()
}

#[track_caller]
fn assert_agrees(report: &Report) {
    assert!(report.passed() && report.agree == 1, "{report}");
}

#[track_caller]
fn assert_finds(report: &Report, expected: &[&str]) {
    assert_eq!(findings(report), expected);
    assert!(!report.passed() && report.agree == 0, "{report}");
}
