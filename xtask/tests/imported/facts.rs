//! Importing a facts table that no bundled protocol uses.

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use crate::harness::{Project, files, import_table, squeezed, table};

const TABLE: &str = include_str!("reference/facts.jsonl");

/// All that is written for one message for each tree, with each run of white space as one space.
fn declarations(trees: &[&str]) -> String {
    let out = tempfile::tempdir().unwrap();
    import_table(&table(trees), out.path()).unwrap();
    squeezed(out.path())
}

#[track_caller]
fn assert_declares(trees: &[&str], expected: &str) {
    let text = declarations(trees);
    assert!(text.contains(expected), "expected\n{expected}\nin\n{text}");
}

/// Imports the table in two steps, as if it had gained its later rows.
fn grown_project(name: &str) -> (Project, PathBuf) {
    let project = Project::xtask(name);
    import_table(&TABLE.split_inclusive('\n').take(7).collect::<String>(), &project.out()).unwrap();
    assert!(!import_table(TABLE, &project.out()).unwrap().contains("left out"));
    let table = project.write("facts.jsonl", TABLE);
    (project, table)
}

fn check(project: &Project, table: &Path) -> Value {
    let report = project.run(&["check", "mine", "--json", "--facts", table.to_str().unwrap()]);
    serde_json::from_str(&report).unwrap()
}

#[test]
fn an_imported_table_compiles_and_passes_its_check() {
    let (project, table) = grown_project("imported-facts");
    let report = check(&project, &table);
    // Twenty rows, two of them with two sides, and one side of unknown kind.
    assert_eq!((&report["agree"], &report["undeclared"]), (&json!(21), &json!(0)), "{report}");

    project.write("facts.jsonl", &TABLE.replace("5 [0:18]", "5 [0:17]"));
    let changed = project.cargo(&["run", "-q", "--", "check", "mine", "--facts", "facts.jsonl"]);
    assert_eq!(changed.status.code(), Some(1));
}

#[test]
#[ignore = "needs rustfmt and clippy"]
fn an_imported_table_is_formatted_and_lint_free() {
    grown_project("imported-facts-linted").0.lint();
}

#[test]
#[ignore = "needs WIRE_REFERENCE, and compiles over two thousand messages"]
fn slow_the_wildstar_table_imports_with_and_without_its_trees() {
    let path = wire_reference::path!("wildstar/facts-16042.jsonl");
    let whole = fs::read_to_string(path).unwrap();
    // An unknown key is ignored, so this leaves the table as an older one would be.
    for table in [whole.replace("\"tree\"", "\"note\""), whole] {
        let project = Project::xtask("imported-wildstar");
        assert!(!import_table(&table, &project.out()).unwrap().contains("left out"));
        let report = check(&project, &project.write("facts.jsonl", &table));
        assert_eq!(report["agree"], 1151);
    }
}

#[test]
fn a_count_just_before_its_array_is_a_prefix() {
    assert_declares(&["5 [0:18]"], "{ #[wire(u18, count = u5)] pub unknown0: &'a [u32], }");
}

#[test]
fn a_shared_or_distant_count_is_derived() {
    assert_declares(
        &["4 1 [0:w] [0:9]"],
        "#[wire(u4)] pub count: Derived, #[wire(u1)] pub unknown0: bool, \
         #[wire(wide, count = count)] pub unknown1: &'a [&'a str], \
         #[wire(u9, count = count)] pub unknown2: &'a [u16],",
    );
}

#[test]
fn a_choice_under_one_bit_is_an_option() {
    for tree in ["1 [0:32]", "1 {0:0=(),1=(32)}"] {
        assert_declares(&[tree], "#[wire(u32, when = u1)] pub unknown0: Option<u32>,");
    }
}

#[test]
fn runs_and_repeated_groups_are_arrays() {
    assert_declares(&["8 8 8 8 8 w"], "#[wire(bytes)] pub unknown0: [u8; 5],");
    assert_declares(&["w 3 [1:9] w 3 [4:9] w 3 [7:9]"], "pub unknown0: [Server0001Entry<'a>; 3],");
}

#[test]
fn a_count_at_the_end_of_a_run_is_not_part_of_it() {
    assert_declares(&["8 8 8 8 8 [4:w]"], "[u8; 4], #[wire(wide, count = u8)]");
}

#[test]
fn a_structure_that_recurs_is_declared_once() {
    let text = declarations(&["6 [0:64 18 9 32 w 3 [5:32] 11]", "7 64 18 9 32 w 3 [6:32] 11 1"]);
    assert_eq!(text.matches("#[wire(u18)]").count(), 1, "{text}");
    assert!(text.contains("&'a [Record0001<'a>]") && text.contains("unknown1: Record0001<'a>"));
}

#[test]
fn widths_that_merely_coincide_are_not_a_structure() {
    let text = declarations(&["w 14 64 32 32 5", "3 14 64 32 32 w", "8 [0:32 32]", "4 [0:32 32]"]);
    assert!(!text.contains("Record"), "{text}");
}

#[test]
fn a_side_that_no_declaration_can_match_is_left_out_and_named() {
    let out = tempfile::tempdir().unwrap();
    let trees = ["8 [0:?]", "8 [0:]", "32f [0:8]", "2 {0:0=(),7=(8)}", "8 [0:b32a]", "8"];
    let summary = import_table(&table(&trees), out.path()).unwrap();
    assert!(summary.contains("added 1 message,"), "{summary}");
    assert!(summary.contains("left out 0x0001 s2c: it holds itself"), "{summary}");
    assert_eq!(summary.matches("left out").count(), 5, "{summary}");
}

#[test]
fn a_guessed_layout_is_named_in_the_summary_and_in_its_comment() {
    let out = tempfile::tempdir().unwrap();
    let summary = import_table(TABLE, out.path()).unwrap();
    assert!(
        summary.ends_with("confirmed: 0x0021 0x0022 0x0024 0x0025 0x0026 0x0027 0x0028\n"),
        "{summary}"
    );
    assert_eq!(squeezed(out.path()).matches("is a guess").count(), 7);
}

#[test]
fn a_second_import_adds_only_the_new_rows() {
    let out = tempfile::tempdir().unwrap();
    import_table(&table(&["w 32f 32f 32f"]), out.path()).unwrap();
    let first = out.path().join("from_0001.rs");
    let edited = fs::read_to_string(&first).unwrap().replace("unknown0", "name");
    fs::write(&first, &edited).unwrap();

    let table = table(&["w 32f 32f 32f", "n 32f 32f 32f"]);
    let summary = import_table(&table, out.path()).unwrap();
    assert!(
        summary.ends_with("added 1 message, writing 3 files; kept 1 declaration\n"),
        "{summary}"
    );
    assert_eq!(fs::read_to_string(&first).unwrap(), edited);
    let grown = files(out.path());
    assert_eq!(grown.values().filter(|text| text.contains("struct Vector3")).count(), 1);

    assert!(import_table(&table, out.path()).unwrap().contains("nothing to add"));
    assert_eq!(files(out.path()), grown);
}

#[test]
fn a_large_table_is_spread_over_files_of_a_readable_size() {
    let out = tempfile::tempdir().unwrap();
    import_table(&table(&["3 14 w 5 [3:9 1]"; 200]), out.path()).unwrap();
    let lengths: Vec<_> = files(out.path()).values().map(|text| text.lines().count()).collect();
    assert!(lengths.len() > 5 && lengths.iter().all(|&lines| lines <= 450), "{lengths:?}");
}
