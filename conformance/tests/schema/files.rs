//! Files as people save them, and the limits on what a folder can ask for.

use serde_json::{Value, json};
use wire_conformance::Schema;
use wire_core::{Wire, layout::Store};

use crate::{fields::*, folder::*};

#[derive(Wire)]
struct One {
    #[wire(u8)]
    a: u8,
}

#[test]
fn the_way_that_a_file_is_saved_changes_nothing() {
    let noted = with(field("a", "u8"), "note", "Anything.".into());
    let folder = Folder::new()
        .message("Probe", [revision(json!([noted]), json!({"seenIn": [], "from": "01.0.00.0"}))])
        .set("messages/Probe.json", "/later", json!({"key": 1}));
    let text = folder.text("messages/Probe.json").replace('\n', "\r\n\r\n");
    folder.write_text("messages/Probe.json", &format!("\u{feff}{text}"));
    folder.write_text("messages/README.md", "Not a message.");
    folder.write_text("messages/._Probe.json", "\0");
    assert!(folder.compare(probe(One::LAYOUT, &[REVISION])).passed());
}

#[test]
fn a_folder_with_no_message_never_loads() {
    Folder::new().assert_refused("messages: holds no message");
    let empty = tempfile::tempdir().unwrap();
    let refusal = |path| Schema::load(path, &Store::new()).unwrap_err().to_string();
    assert!(refusal(empty.path().to_owned()).contains("holds no message"));
    assert!(refusal(empty.path().join("misspelt")).contains("misspelt: cannot be read"));
}

#[test]
fn a_message_in_a_subfolder_is_not_passed_over() {
    let folder = Folder::with_fields(json!([]));
    folder.write_text("messages/more/Other.json", "{}");
    folder.assert_refused("messages/more: is a folder");
}

#[test]
fn every_broken_file_is_named_with_its_line() {
    let folder = Folder::new();
    folder.write_text("messages/A.json", "{\n\"message\": \"A\",\n}");
    folder.write_text("messages/B.json", "\n{\"message\": \"B\", \"message\": \"B\"}");
    folder.write_text("messages/C.json", "{\"message\": \"C\",\n\"revisions\": 3}");
    let refusal = folder.refusal();
    let lines: Vec<_> = refusal.lines().collect();
    assert!(lines[0].starts_with("messages/A.json:3: "), "{refusal}");
    assert_eq!(
        lines[1..],
        [
            "messages/B.json:2: the key `message` is given twice",
            "messages/C.json:2: revisions: expected a list, found 3",
        ]
    );
}

#[test]
fn nesting_past_the_limit_is_refused() {
    let nested = |depth| (1..depth).fold(field("a", "u8"), |inner, _| record("a", json!([inner])));
    Folder::with_fields(json!([nested(32)])).load(&Store::new());
    Folder::with_fields(json!([nested(33)])).assert_refused("more than 32 deep");

    let folder = Folder::with_fields(json!(["deep"]));
    let (open, close) = (r#"{"name": "a", "type": "record", "fields": ["#, "]}");
    let deep = open.repeat(10_000) + &close.repeat(10_000);
    folder.write_text(
        "messages/Probe.json",
        &folder.text("messages/Probe.json").replace("\"deep\"", &deep),
    );
    folder.assert_refused("more than 32 deep");
}

/// Structs `S0` to `S{last}`, each with the fields that `holds` makes of the next one's name.
fn chain(last: usize, holds: fn(&str) -> Value) -> Folder {
    (0..=last).fold(Folder::with_fields(json!([holding("first", "S0")])), |folder, at| {
        let fields =
            if at == last { json!([field("a", "u8")]) } else { holds(&format!("S{}", at + 1)) };
        folder.structure(&format!("S{at}"), [dated(1, 9, json!({"fields": fields}))])
    })
}

#[test]
fn structs_cannot_nest_or_multiply_past_the_limits() {
    chain(30, |next| json!([holding("a", next)])).load(&Store::new());
    chain(31, |next| json!([holding("a", next)])).assert_refused("more than 32 deep");
    chain(28, |next| json!([holding("a", next), holding("b", next)]))
        .assert_refused("over 10000 fields");
}

#[test]
fn a_layout_has_at_most_10000_fields() {
    let of_fields =
        |count| Folder::with_fields((0..count).map(|at| field(&format!("a{at}"), "u8")).collect());
    of_fields(10_000).load(&Store::new());
    of_fields(10_001).assert_refused("over 10000 fields");
}

#[test]
fn a_struct_cannot_hold_itself() {
    chain(1, |_| json!([holding("again", "S0")])).assert_refused("`S0` holds itself");
}

#[test]
fn a_literal_past_the_limit_is_refused() {
    let sized = |size: u64| Folder::with_fields(json!([bytes("a", size.into())]));
    sized(1 << 24).load(&Store::new());
    sized((1 << 24) + 1).assert_refused("16777217 is over the limit of 16777216");
    sized(u64::MAX).assert_refused("over the limit");
}
