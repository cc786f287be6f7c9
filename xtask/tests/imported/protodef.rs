//! Importing a ProtoDef folder that no bundled protocol uses, and holding the result against it. It
//! has every construct of the format, and names that Rust reserves.

use std::fs;
use std::path::Path;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::harness::{Project, files, import_with, squeezed};

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/imported/reference/protodef");
const PACKETS: usize = 12;

fn import(folder: impl AsRef<Path>, out: &Path) -> String {
    import_with(&["--protodef", folder.as_ref().to_str().unwrap()], out).unwrap()
}

/// A copy of the folder, in which each text stands in place of the first of another.
fn edited(edits: &[(&str, &str)]) -> TempDir {
    let (copy, mut unmade) = (tempfile::tempdir().unwrap(), edits.to_vec());
    fs::create_dir(copy.path().join("1.0")).unwrap();
    for (path, mut text) in files(FOLDER.as_ref()) {
        unmade.retain(|(old, new)| {
            let is_here = text.contains(old);
            text = text.replacen(old, new, 1);
            !is_here
        });
        fs::write(copy.path().join(path), text).unwrap();
    }
    assert_eq!(unmade, []);
    copy
}

/// The folder with a release 2.0, in which a crop's count is wider and two ids change places.
fn with_later_release() -> TempDir {
    let later = edited(&[
        (r#""count", "type": "i8""#, r#""count", "type": "varint""#),
        (r#""0x01": "team", "0x02": "roster""#, r#""0x02": "team", "0x01": "roster""#),
    ]);
    let folder =
        edited(&[(r#""1.0.1":"#, r#""2.0": { "number": 20, "protodef": "2.0" }, "1.0.1":"#)]);
    fs::rename(later.path().join("1.0"), folder.path().join("2.0")).unwrap();
    folder
}

fn project(name: &str) -> Project {
    Project::checking(name, include_str!("programs/check_protodef.rs"))
}

#[test]
fn what_is_imported_at_once_or_in_two_steps_compiles_and_agrees() {
    let (project, folder) = (project("imported-protodef"), with_later_release());
    // Two packets hold a crop, and two have a new id.
    let all = format!("{} 0", PACKETS + 4);
    import(&folder, &project.out());
    assert_eq!(project.run(&[folder.path().to_str().unwrap()]), all);
    assert!(import(&folder, &project.out()).contains("nothing to add"));

    fs::remove_dir_all(project.out()).unwrap();
    import(FOLDER, &project.out());
    import(&folder, &project.out());
    assert_eq!(project.run(&[folder.path().to_str().unwrap()]), all);
    assert!(squeezed(&project.out()).contains("Version::new(2, 0, 0, 0), number: 20"));
}

#[test]
fn a_count_that_is_also_named_from_outside_its_struct_is_a_plain_number() {
    let counted = |by| json!(["array", {"count": by, "type": "u8"}]);
    let head = json!([{"name": "len", "type": "u8"}, {"name": "first", "type": counted("len")}]);
    let body = json!([
        {"name": "head", "type": ["container", head]},
        {"name": "second", "type": counted("head/len")},
    ]);
    let packet = json!(["container", [
        {"name": "name", "type": ["mapper", {"type": "u8", "mappings": {"0": "pair"}}]},
        {"name": "params", "type": ["switch", {"compareTo": "name", "fields": {"pair": ["container", body]}}]},
    ]]);
    let (folder, out) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let file = json!({"toClient": {"types": {"packet": packet}}});
    fs::write(folder.path().join("protocol.json"), file.to_string()).unwrap();
    import(&folder, out.path());
    let text = squeezed(out.path());
    assert!(text.contains("pub len: u8") && text.contains("count = head.len"), "{text}");
}

#[test]
#[ignore = "needs rustfmt and clippy"]
fn an_imported_folder_is_formatted_and_lint_free() {
    let project = project("imported-protodef-linted");
    import(with_later_release(), &project.out());
    project.lint();
}

#[test]
fn it_is_declared_as_a_person_would() {
    let out = tempfile::tempdir().unwrap();
    import(FOLDER, out.path());
    let text = squeezed(out.path());
    for expected in [
        r#"#[wire(message = "lobby.to_server.Hello", to_server, state = lobby, msb_first)]"#,
        r#"#[wire(revision("1.0".."1.1", command = 0))] pub struct LobbyHello"#,
        r#"#[wire(bytes, name = "playerUUID")] pub player_uuid: [u8; 16]"#,
        "#[wire(u8)] pub r#type: Season",
        "#[wire(u32, le)] pub little: u32",
        "#[wire(i16)] pub rows: Derived",
        "#[wire(var_i32)] pub gates: [i32; 2]",
        "pub signs: [&'a str; 2]",
        "#[wire(count = u16, each(u32, le))] pub heights: &'a [u32]",
        "#[wire(count = u16, each(f32, count = u8, be), le)] pub depths: &'a [&'a [f32]]",
        "#[wire(msb_first, select = i8)] pub enum Crop<'a> { #[wire(case = 0)] Absent,",
        "#[wire(select = i8)] pub mode: TeamMode<'a>",
        "#[wire(f32, when = u8)] pub pitch: Option<f32>",
        "#[wire(count = 1, when = u8)] pub next: Option<&'a [Chain<'a>]>",
        r#"#[wire(case = "farm:bake")] Bake {"#,
        "pub mod farm { /// Those that travel to the client. pub mod to_client {",
        "pub use super::super::super::FarmHello as Hello;",
    ] {
        assert!(text.contains(expected), "{expected}");
    }
}

#[test]
fn each_change_to_the_reference_is_one_disagreement_that_can_be_pinned() {
    let project = Project::xtask("imported-protodef-xtask");
    import(FOLDER, &project.out());
    let run = |folder: &Path, more: &[&str]| {
        let check =
            ["run", "--quiet", "--", "check", "mine", "--protodef", folder.to_str().unwrap()];
        project.cargo(&[&check, more].concat())
    };
    let found = |edit: (&str, &str)| {
        let output = run(edited(&[edit]).path(), &["--json"]);
        let report: Value = serde_json::from_slice(&output.stdout).unwrap();
        assert_eq!(output.status.code(), Some(1), "{edit:?}");
        let place =
            |it: &Value| json!([it["message"].as_str().unwrap().rsplit('.').next(), it["path"]]);
        Value::from_iter(report["disagreements"].as_array().unwrap().iter().map(place))
    };
    let field = |name: &str, old: &str, new: &str| {
        let member = |ty| format!(r#""{name}", "type": "{ty}""#);
        found((&member(old), &member(new)))
    };

    assert_eq!(field("small", "i16", "u16"), json!([["Numbers", "small"]]));
    assert_eq!(field("little", "lu32", "u32"), json!([["Numbers", "little"]]));
    assert_eq!(field("version", "varint", "i32"), json!([["Hello", "version"]]));
    assert_eq!(field("long", "varlong", "varint"), json!([["Numbers", "long"]]));
    assert_eq!(field("self", "bool", "u8"), json!([["Hello", "self"]]));
    assert_eq!(field("level", "u8", "i8"), json!([["Roster", "players[].level"]]));
    assert_eq!(field("link", "u8", "i8"), json!([["Trees", "chain.link"]]));
    assert_eq!(field("tag", "nbt", "optionalNbt")[0][0], "Trees");
    assert_eq!(field("right", "sum", "chain")[0][0], "Trees");
    assert_eq!(found((r#""angle": "i8""#, r#""angle": "u8""#)), json!([["Numbers", "turn"]]));
    assert_eq!(found((r#""endVal": 255"#, r#""endVal": 254"#)), json!([["Traits", "new"]]));
    assert_eq!(found((r#""0x03": "alone""#, r#""0x09": "alone""#)), json!([["Alone", "command"]]));
    assert_eq!(found((r#""farm:dry""#, r#""farm:wet""#))[0][0], "Recipe");
    assert_eq!(
        found((r#""0": "spring", "1": "summer""#, r#""1": "spring", "0": "summer""#)),
        json!([["Hello", "type"]])
    );
    assert_eq!(found((r#""1": "u16", "2": "u32""#, r#""1": "u16", "3": "u32""#))[0][0], "Team");
    assert_eq!(found((r#""lobby":"#, r#""hall":"#))[0][0], "Alone");
    assert_eq!(found((r#""1.0.1":"#, r#""1.1":"#))[0][1], "range");

    let folder = edited(&[(r#""small", "type": "i16""#, r#""small", "type": "u16""#)]);
    let pins = folder.path().join("pins.toml");
    let with_pins = ["--pins", pins.to_str().unwrap()];
    run(folder.path(), &[&with_pins[..], &["--update-pins"]].concat());
    let text = fs::read_to_string(&pins).unwrap();
    fs::write(&pins, text.replace(r#"reason = """#, r#"reason = "The client sends -1.""#)).unwrap();
    assert!(run(folder.path(), &with_pins).status.success());
    assert_eq!(run(FOLDER.as_ref(), &with_pins).status.code(), Some(1), "the pin is stale");
}
