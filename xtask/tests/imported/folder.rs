//! What an import does to a folder that people have edited.

use std::fs;
use std::path::Path;
use std::process::Command;

use tempfile::TempDir;

use crate::harness::{files, import_table, squeezed, succeeded, table};

const POINT: &str = "w 32f 32f 32f";

/// A folder that declares opcode 1 in `from_0001.rs`, with a `Vector3` in `shared.rs`.
fn first_import() -> TempDir {
    let out = tempfile::tempdir().unwrap();
    import_table(&table(&[POINT]), out.path()).unwrap();
    out
}

/// Imports the table again, with this tree as opcode 2.
fn second_import(out: &TempDir, tree: &str) -> Result<String, String> {
    import_table(&table(&[POINT, tree]), out.path())
}

fn read(out: &TempDir, file: &str) -> String {
    fs::read_to_string(out.path().join(file)).unwrap()
}

fn edit(out: &TempDir, file: &str, change: impl FnOnce(String) -> String) {
    fs::write(out.path().join(file), change(read(out, file))).unwrap();
}

#[track_caller]
fn assert_refused(out: &TempDir, cause: &str) {
    let before = files(out.path());
    let error = second_import(out, "8").unwrap_err();
    assert!(error.contains(cause), "{error}");
    assert_eq!(files(out.path()), before);
}

#[test]
fn what_people_wrote_stays_when_a_file_is_added_to() {
    let out = first_import();
    edit(&out, "shared.rs", |text| {
        format!("\u{feff}{text}// Mine, with no newline").replace('\n', "\r\n")
    });
    let edited = read(&out, "shared.rs");

    second_import(&out, "32f 32f 32f 32 16 16 8 8 8 8 8 8 8 8").unwrap();
    let text = read(&out, "shared.rs");
    let added = text.strip_prefix(&edited).unwrap();
    assert!(added.starts_with("\r\n") && added.contains("pub struct Guid {\r\n"), "{added:?}");
    assert!(!added.contains("struct Vector3"));
}

#[test]
fn a_type_that_was_edited_is_not_taken_for_the_one_that_is_needed() {
    let out = first_import();
    edit(&out, "shared.rs", |text| text.replace("#[wire(f32)]", "#[wire(packed_float)]"));
    second_import(&out, POINT).unwrap();
    assert!(read(&out, "from_0002.rs").contains("pub unknown1: Vector3V2"));
}

#[test]
fn a_file_that_is_not_part_of_the_tree_is_left_alone() {
    let out = tempfile::tempdir().unwrap();
    for stray in ["from_0001.rs", "registry.rs"] {
        fs::write(out.path().join(stray), "mine").unwrap();
    }
    import_table(&table(&[POINT]), out.path()).unwrap();
    assert_eq!([read(&out, "from_0001.rs"), read(&out, "registry.rs")], ["mine"; 2]);
    assert!(read(&out, "from_0001_2.rs").contains("pub struct Server0001"));
}

#[test]
fn a_file_that_does_not_parse_stops_the_import_and_is_named() {
    let out = first_import();
    edit(&out, "shared.rs", |_| "\n\npub struct 5;".into());
    assert_refused(&out, "shared.rs:3: ");
}

#[test]
fn an_opcode_that_is_a_constant_is_not_imported_again() {
    let out = first_import();
    edit(&out, "from_0001.rs", |text| text.replace("= 0x0001,", "= opcodes::POINT,"));
    assert_refused(&out, "cannot tell which opcode this is");

    let constants = "mod opcodes { const BASE: u16 = 0; pub const POINT: u16 = BASE + 1; }";
    edit(&out, "from_0001.rs", |text| text + constants);
    assert!(second_import(&out, "8").unwrap().contains("added 1 message,"));
    assert_eq!(squeezed(out.path()).matches("struct Server0001").count(), 1);
}

#[test]
fn a_message_that_a_macro_declares_is_not_imported_again() {
    let out = first_import();
    edit(&out, "from_0001.rs", |_| "message!(Server0001, 1);".into());
    assert_refused(&out, "cannot see which message `Server0001` is");

    let whole = "wrapped! { #[wire(opcode = 1, to_client)] pub struct Server0001; }";
    edit(&out, "from_0001.rs", |_| whole.into());
    assert!(second_import(&out, "8").unwrap().contains("added 1 message,"));
}

#[test]
fn a_module_whose_top_is_beside_its_folder_is_not_imported_again() {
    let scratch = tempfile::tempdir().unwrap();
    fs::write(scratch.path().join("protocol.rs"), "mod moves;").unwrap();
    let error = import_table(&table(&[POINT]), &scratch.path().join("protocol")).unwrap_err();
    assert!(error.contains("protocol.rs: is the top of the module"), "{error}");
    assert_eq!(files(scratch.path()).len(), 1);
}

#[test]
#[cfg(unix)]
fn nothing_is_written_through_a_link() {
    let (out, elsewhere) = (first_import(), tempfile::tempdir().unwrap());
    let [link, target] = [&out, &elsewhere].map(|folder| folder.path().join("registry.rs"));
    fs::rename(&link, &target).unwrap();
    std::os::unix::fs::symlink(target, link).unwrap();
    assert_refused(&out, "registry.rs: is a symbolic link");
}

#[test]
fn without_rustfmt_the_same_declarations_are_written() {
    let (out, scratch) = (first_import(), tempfile::tempdir().unwrap());
    fs::write(scratch.path().join("facts.jsonl"), table(&[POINT])).unwrap();
    let mut wire = Command::new(env!("CARGO_BIN_EXE_wire"));
    wire.args(["import", "--facts=facts.jsonl", "--out=out"]).env("PATH", "").current_dir(&scratch);
    succeeded(wire.output().unwrap());
    let text = |folder: &Path| squeezed(folder).replace(['{', '}'], "");
    assert_eq!(text(&scratch.path().join("out")), text(out.path()));
}
