//! Importing a schema that no bundled protocol uses. It has every construct of the format, and names
//! that Rust reserves.

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use crate::harness::{Project, files, import, import_with, squeezed};

const SCHEMA: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/imported/reference/schema");
const REVISIONS: usize = 13;

fn import_into(out: &Path, schema: impl AsRef<Path>) -> String {
    import(schema.as_ref(), out).unwrap()
}

/// A copy of the schema with only the revisions that `keep` leaves, given each file's name.
fn earlier_schema(keep: impl Fn(&str, &mut Value) -> bool) -> tempfile::TempDir {
    let copy = tempfile::tempdir().unwrap();
    for (path, text) in files(SCHEMA.as_ref()) {
        let mut file: Value = serde_json::from_str(&text).unwrap();
        let name = path.file_stem().unwrap().to_str().unwrap();
        file["revisions"].as_array_mut().unwrap().retain_mut(|revision| keep(name, revision));
        if file["revisions"] != json!([]) {
            let path = copy.path().join(&path);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, file.to_string()).unwrap();
        }
    }
    copy
}

/// The schema before it had `Harvest`, or any version from 3 on.
fn first_schema() -> tempfile::TempDir {
    earlier_schema(|name, revision| {
        if revision["until"].as_str() > Some("3.0.0.0") {
            revision["until"] = "3.0.0.0".into();
        }
        name != "Harvest" && revision["from"].as_str() < Some("3.0.0.0")
    })
}

fn imported() -> String {
    let out = tempfile::tempdir().unwrap();
    import_into(out.path(), SCHEMA);
    squeezed(out.path())
}

/// A crate that has imported the whole schema, and checks itself against it.
fn project(name: &str) -> Project {
    let project = Project::checking(name, include_str!("programs/check_schema.rs"));
    import_into(&project.out(), SCHEMA);
    project
}

#[test]
fn what_is_imported_at_once_or_in_two_steps_compiles_and_agrees() {
    let project = project("imported-schema");
    assert_eq!(project.run(&[SCHEMA]), format!("{REVISIONS} 0"));

    fs::remove_dir_all(project.out()).unwrap();
    import_into(&project.out(), first_schema());
    import_into(&project.out(), SCHEMA);
    assert_eq!(project.run(&[SCHEMA]), format!("{REVISIONS} 0"));
}

#[test]
#[ignore = "needs rustfmt and clippy"]
fn an_imported_schema_is_formatted_and_lint_free() {
    let project = project("imported-schema-linted");
    project.lint();

    fs::remove_dir_all(project.out()).unwrap();
    import_into(&project.out(), first_schema());
    import_into(&project.out(), SCHEMA);
    project.lint();
}

#[test]
#[ignore = "needs WIRE_REFERENCE, and compiles over five hundred messages"]
fn slow_the_league_schema_imports_and_agrees() {
    let schema = wire_reference::path!("league/schema");
    let program = include_str!("programs/check_schema.rs").replace("v1_0_0_0", "v4_20_0_315");
    let project = Project::checking("imported-league", &program);
    let summary = import_with(&["--schema", schema.to_str().unwrap()], &project.out()).unwrap();
    assert!(!summary.contains("left out"), "{summary}");
    assert_eq!(project.run(&[schema.to_str().unwrap()]), "1945 0");
}

#[test]
fn a_sender_states_each_thing_once_and_no_junk_is_lost() {
    let text = imported();
    for expected in [
        // A length of 0 and one of 1 both give empty text, so the text cannot say which it was.
        "#[wire(u16)] pub length: u16,",
        "size = length.saturating_sub(1)",
        "#[wire(u1, group = big, be_word)] pub more: Derived,",
        // A mask says more than how many bits it has.
        "#[wire(u9, group = big, be_word)] pub mask: u16,",
        "#[wire(u8, group = little)] pub unused: u8,",
        "#[wire(utf8, size = 6)] pub fixed: RawText<'a>,",
        "#[wire(select = crop_case, pass(baskets))] pub crop: HarvestCrop<'a>,",
        "#[wire(case = 0)] None, #[wire(case = 1)] Apple { #[wire(f32)] weight: f32, },",
        "#[wire(default)] Unlisted(#[wire(selector)] u8),",
        "#[wire(value = 1)] Busy, #[wire(other)] Other(u8),",
    ] {
        assert!(text.contains(expected), "expected\n{expected}\nin\n{text}");
    }
}

#[test]
fn each_distinct_layout_is_one_type_and_a_version_names_its_own() {
    let text = imported();
    let newest = r#"command = 300, also_on("type", unreliable)))] #[wire(revision("4.0.0.0".."5.0.0.0", command = 11))] pub struct Leaf {"#;
    for expected in [newest, "pub struct LeafV3_0_0_0 {", "pub use super::LeafV1_0_0_0 as Leaf;"] {
        assert!(text.contains(expected), "expected\n{expected}\nin\n{text}");
    }
}

#[test]
fn notes_are_not_copied_and_no_name_leaves_the_folder() {
    assert!(!imported().contains("A sentence"));
    let scratch = tempfile::tempdir().unwrap();
    import_into(&scratch.path().join("out"), SCHEMA);
    let written = files(scratch.path());
    assert!(written.keys().all(|path| path.parent() == Some("out".as_ref())));
    assert!(written.contains_key(&PathBuf::from("out/talk.rs")));
}

#[test]
fn a_second_import_adds_only_what_is_new_and_keeps_every_edit() {
    let out = tempfile::tempdir().unwrap();
    let schema = earlier_schema(|name, it| name != "Harvest" && it["command"] != 11);
    import_into(out.path(), &schema);
    for (path, text) in files(out.path()) {
        let edited =
            text.replace("Planting", "Sowing").replace("pub fallen: u8", "pub fallen: bool");
        let edited =
            edited.replace("pub struct Sowing", "#[wire(message = Planting)]\npub struct Sowing");
        fs::write(out.path().join(path), edited + "// Mine.\n").unwrap();
    }
    let before = files(out.path());
    assert!(import_into(out.path(), &schema).contains("nothing to add"));

    let added = import_into(out.path(), SCHEMA);
    assert!(added.contains("added 1 message and 1 revision,"), "{added}");
    let after = files(out.path());
    for (path, text) in &before {
        let mut lines = after[path].lines();
        assert_eq!(text.lines().find(|line| !lines.any(|now| now == *line)), None);
    }
    assert!(squeezed(out.path()).contains("pub use super::Harvest;"));
}

#[test]
fn tables_that_were_rewritten_are_left_alone_and_the_summary_says_so() {
    let out = tempfile::tempdir().unwrap();
    import_into(out.path(), first_schema());
    let path = out.path().join("framing.rs");
    let rewritten = fs::read_to_string(&path).unwrap().replace("Versions::between(", "range(");
    fs::write(&path, &rewritten).unwrap();
    assert!(import_into(out.path(), SCHEMA).contains("left the framing tables alone"));
    assert_eq!(fs::read_to_string(&path).unwrap(), rewritten);
}

#[test]
fn selectors_that_depend_on_each_other_do_not_multiply_the_types() {
    let selector = |index: usize| {
        let values = json!({"1": {"name": "a"}, "2": {"name": "b"}, "3": {"name": "c"}});
        let mut field = json!({"name": format!("s{index}"), "type": "u8", "values": values});
        if index > 0 {
            field["present"] = json!({"when": format!("s{}", index - 1), "equals": [1, 2, 3]});
        }
        field
    };
    let schema = earlier_schema(|name, revision| {
        if name == "Gossip" {
            revision["fields"] = (0..40).map(selector).collect();
        }
        true
    });
    let out = tempfile::tempdir().unwrap();
    import_into(out.path(), &schema);
    assert!(squeezed(out.path()).contains("pub enum GossipS0"));
}

#[test]
fn a_broken_schema_or_an_unknown_version_writes_nothing() {
    let scratch = tempfile::tempdir().unwrap();
    let out = scratch.path().join("out");
    let broken = earlier_schema(|name, _| name != "Tree");
    let error = import(broken.path(), &out).unwrap_err();
    assert!(error.contains("Planting.json:1: ") && error.contains("no struct `Tree`"), "{error}");
    let later = earlier_schema(|_, it| it.get("command").is_none() || it["from"] != "1.0.0.0");
    let error = import(later.path(), &out).unwrap_err();
    assert!(error.contains("the schema has no message at version 1.0.0.0"), "{error}");
    assert!(!out.exists());
}
