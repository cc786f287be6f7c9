//! A real client's table, which states each side both as a tree and as a summary.
//!
//! It is in the folder that `WIRE_REFERENCE` names.

use wire_core::layout::Store;
use wire_facts::{Declaration, Table, compare, diff, read_text};

#[wire_reference::test]
fn every_tree_prints_as_written_and_gives_the_summary_beside_it() {
    let path = wire_reference::path!("wildstar/facts-16042.jsonl");
    let text = read_text(path).unwrap();
    let (table, store) = (Table::parse("facts.jsonl", &text).unwrap(), Store::new());
    let declarations: Vec<_> = (table.sides().iter())
        .filter_map(|side| {
            Some(Declaration { op: side.op, dir: side.dir, layout: side.layout("M", &store)? })
        })
        .collect();
    assert_eq!((table.sides().len(), declarations.len()), (1154, 1148));

    for ours in Table::of(&declarations[..]).sides() {
        let theirs = table.side(ours.op, ours.dir).unwrap();
        assert_eq!(
            (&ours.tree, ours.kind, ours.bits, &ours.widths),
            (&theirs.tree, theirs.kind, theirs.bits, &theirs.widths),
        );
        assert!(theirs.parts.is_none() || ours.parts == theirs.parts, "opcode {}", ours.op);
    }

    let older = Table::parse("older.jsonl", &text.replace("\"tree\"", "\"ignored\"")).unwrap();
    for table in [&table, &older] {
        let report = compare(&declarations[..], table);
        assert!(report.passed() && report.agree == 1148, "{report}");
    }
    assert_eq!(diff(&older, &table), [""; 0]);
}

#[test]
fn a_test_that_needs_the_references_shows_as_ignored_without_them() {
    let mut tests = std::process::Command::new(std::env::current_exe().unwrap());
    let ignored = String::from_utf8(tests.args(["--list", "--ignored"]).output().unwrap().stdout);
    let is_unset = option_env!("WIRE_REFERENCE").is_none_or(str::is_empty);
    assert_eq!(ignored.unwrap().contains("every_tree_prints_as_written"), is_unset);
}
