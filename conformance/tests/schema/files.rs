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
fn a_file_that_would_not_be_read_is_named() {
    for (file, cause) in [
        ("messages/Other.json.txt", "the file of a message is named Name.json"),
        ("messages/Other", "the file of a message is named Name.json"),
        ("types/Point.jsn", "the file of a struct is named Name.json"),
        ("message/Other.json", "did you mean messages?"),
        ("channel.json", "did you mean channels.json?"),
        ("families.json.txt", "did you mean families.json?"),
        ("Other.json", "move it to messages/"),
    ] {
        let folder = Folder::with_fields(json!([]));
        folder.write(file, &json!({"message": "Other"}));
        folder.assert_refused(&format!(": would not be read: {cause}"));
    }
    let folder = Folder::with_fields(json!([]));
    folder.write("meta/message.schema.json", &json!({}));
    folder.write("clients.json", &json!({"clients": []}));
    folder.load(&Store::new());
}

/// The pointer of every key in a file, but those of enumerated values.
fn keys(value: &Value, at: &str) -> Vec<String> {
    let members: Vec<(String, &Value)> = match value {
        Value::Object(object) => object.iter().map(|(key, it)| (key.clone(), it)).collect(),
        Value::Array(list) => list.iter().enumerate().map(|(n, it)| (n.to_string(), it)).collect(),
        _ => Vec::new(),
    };
    let pointers = members.into_iter().flat_map(|(key, inner)| {
        let pointer = format!("{at}/{key}");
        keys(inner, &pointer).into_iter().chain(key.parse::<u8>().is_err().then_some(pointer))
    });
    pointers.collect()
}

#[test]
fn a_misspelt_key_is_an_error_wherever_it_is() {
    let count = json!({"field": "n", "minus": 1});
    let fields = json!([
        enumerated(field("n", "u8"), &[(0, "none")]),
        when("n", &[1], array("list", count, bits("item", 1, &[("all", 8)]))),
        holding("inner", "Inner"),
    ]);
    let also_on = json!({"alsoOn": [{"channel": "extra", "reliability": "reliable"}]});
    let cipher = json!({"name": "Blowfish", "blockSize": 8, "keySize": 16, "padded": []});
    let transport = json!({
        "base": {"name": "ENet", "version": "1.2.5"},
        "constants": [{"name": "peers", "value": 1, "stock": 2}],
        "header": [field("id", "u8")],
    });
    let command = json!({"field": "command", "escape": 254, "extendedField": "netId"});
    let folder = Folder::new()
        .message("Probe", [revision(fields, also_on)])
        .structure("Inner", [dated(1, 9, json!({"fields": []}))])
        .set("messages/Probe.json", "/system", "combat".into())
        .set("protocol.json", "/revisions/0/cipher", cipher)
        .set("protocol.json", "/revisions/0/transport", transport)
        .set("families.json", "/revisions/0/families/0/command", command);
    folder.load(&Store::new());

    let tables = ["protocol.json", "channels.json", "families.json"];
    for file in tables.into_iter().chain(["messages/Probe.json", "types/Inner.json"]) {
        let original: Value = serde_json::from_str(&folder.text(file)).unwrap();
        for pointer in keys(&original, "") {
            let (holder, key) = pointer.rsplit_once('/').unwrap();
            for typed in [key.to_uppercase(), format!("{key}s"), format!("_{key}")] {
                let mut changed = original.clone();
                let object = changed.pointer_mut(holder).unwrap().as_object_mut().unwrap();
                let value = object.remove(key).unwrap();
                object.insert(typed.clone(), value);
                folder.write(file, &changed);
                folder.assert_refused(&format!("{file}:"));
                folder.assert_refused(&format!("unknown key `{typed}`: did you mean `{key}`?"));
            }
        }
        folder.write(file, &original);
    }
}

#[test]
fn text_from_a_schema_is_escaped_in_errors() {
    let text = "\u{1b}[2J\n\u{202e}";
    let named_by_it = Folder::with_fields(json!([]));
    #[cfg(unix)]
    named_by_it.write_text(&format!("messages/{text}.json"), "{}");
    let folders = [
        Folder::with_fields(json!([with(field("a", "u8"), text, 1.into())])),
        Folder::with_fields(json!([field("a", text)])),
        Folder::with_fields(json!([bytes("a", text.into())])),
        Folder::with_fields(json!([holding("a", text)])),
        Folder::new().message("Probe", [revision(json!([]), json!({"channel": text}))]),
        Folder::new().message("Probe", [revision(json!([]), json!({"from": text}))]),
        #[cfg(unix)]
        named_by_it,
    ];
    for folder in folders {
        let refusal = folder.refusal();
        assert!(refusal.contains("u{1b}"), "{refusal:?}");
        assert!(!refusal.contains(['\u{1b}', '\n', '\u{202e}']), "{refusal:?}");
    }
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
