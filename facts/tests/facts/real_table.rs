//! A real client's table, which states each side both as a tree and as a summary.
//!
//! It is in the folder that `WIRE_REFERENCE` names. Where that is unset, the test is skipped.

use std::io::{self, Write};
use std::{env, path::PathBuf, thread};

use wire_core::layout::Store;
use wire_facts::{Declaration, Table, compare, diff, read_text};

/// A path in the folder that `WIRE_REFERENCE` names. With no folder, it says that the test is skipped.
fn reference(path: &str) -> Option<PathBuf> {
    let folder = env::var_os("WIRE_REFERENCE").filter(|folder| !folder.is_empty());
    if folder.is_none() {
        let test = thread::current().name().unwrap_or("a test").to_owned();
        // The harness would capture `eprintln!`, and show nothing of a test that passes.
        let line = format!("skipped {test}: WIRE_REFERENCE is not set\n");
        io::stderr().write_all(line.as_bytes()).unwrap();
    }
    Some(PathBuf::from(folder?).join(path))
}

#[test]
fn every_tree_prints_as_written_and_gives_the_summary_beside_it() {
    let Some(path) = reference("wildstar/facts-16042.jsonl") else { return };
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
    assert_eq!(diff(&older, &table), []);
}
