//! What a loaded layout reads, on payloads worked out from the rules.

use serde_json::{Value, json};
use wire_conformance::json::Form;
use wire_core::{Version, interpreter::Interpreter, layout::Store};

use crate::{fields::*, folder::*};

#[track_caller]
fn read_at(folder: &Folder, major: u32, payload: &[u8]) -> Value {
    let store = Store::new();
    let schema = folder.load(&store);
    let layout = schema.message("Probe").unwrap().at(Version::new(major, 0, 0, 0)).unwrap().layout;
    let value = Interpreter::new(layout).decode(payload).unwrap();
    assert_eq!(Interpreter::new(layout).encode(&value).unwrap(), payload);
    Form::VERSIONED.to_json(layout, &value).unwrap().into()
}

#[track_caller]
fn read(fields: Value, payload: &[u8]) -> Value {
    read_at(&Folder::with_fields(fields), 1, payload)
}

#[test]
fn a_record_and_an_item_reach_the_nearest_field_of_a_name() {
    let item = record(
        "item",
        json!([bytes("outer", "n".into()), field("n", "u8"), bytes("inner", "n".into())]),
    );
    let fields = json!([
        field("n", "u8"),
        flagged("n", record("r", json!([array("items", 1.into(), item)])))
    ]);
    assert_eq!(
        read(fields, &[1, 0xaa, 2, 0xbb, 0xcc]),
        json!({"n": 1, "r": {"items": [{"outer": "aa", "n": 2, "inner": "bbcc"}]}})
    );
}

#[test]
fn words_keep_their_runs_apart_in_either_byte_order() {
    let word = |name| bits(name, 2, &[("low", 4), ("high", 12)]);
    let fields =
        json!([word("a"), with(word("b"), "endian", "big".into()), bytes("data", "b.low".into())]);
    assert_eq!(
        read(fields, &[0x21, 0x43, 0x43, 0x21, 0xff]),
        json!({"a": {"low": 1, "high": 0x432}, "b": {"low": 1, "high": 0x432}, "data": "ff"})
    );
}

#[test]
fn a_rule_that_names_a_run_of_an_absent_word_does_not_hold() {
    let word = flagged("more", bits("flags", 1, &[("on", 1), ("unused", 7)]));
    let fields = json!([field("more", "u8"), word, when("flags.on", &[0], field("a", "u8"))]);
    assert_eq!(read(fields.clone(), &[0]), json!({"more": 0, "flags": null, "a": null}));
    assert_eq!(
        read(fields, &[1, 2, 9]),
        json!({"more": 1, "flags": {"on": 0, "unused": 1}, "a": 9})
    );
}

#[test]
fn a_sender_may_stop_at_a_word_whose_runs_are_named() {
    let word = flagged("remaining", bits("flags", 1, &[("on", 1), ("rest", 7)]));
    let fields = json!([word, flagged("flags.on", field("a", "u8"))]);
    assert_eq!(read(fields.clone(), &[]), json!({"flags": null, "a": null}));
    assert_eq!(read(fields.clone(), &[2]), json!({"flags": {"on": 0, "rest": 1}, "a": null}));
    assert_eq!(read(fields, &[1, 9]), json!({"flags": {"on": 1, "rest": 0}, "a": 9}));
}

#[test]
fn text_keeps_the_junk_after_its_zero() {
    let fields = json!([{"name": "name", "type": "string", "encoding": "utf8", "size": 4}]);
    assert_eq!(read(fields.clone(), b"ab\0\0"), json!({"name": "ab"}));
    assert_eq!(read(fields, b"ab\0\xff"), json!({"name": {"hex": "616200ff"}}));
}

#[test]
fn an_item_is_sized_by_the_number_at_its_position() {
    let sizes = array("sizes", 2.into(), field("size", "u8"));
    let fields = json!([sizes, array("parts", 2.into(), bytes("part", "sizes[part]".into()))]);
    assert_eq!(
        read(fields, &[2, 1, 0xa, 0xb, 0xc]),
        json!({"sizes": [2, 1], "parts": ["0a0b", "0c"]})
    );
}

#[test]
fn an_amount_is_computed_from_the_number_at_its_position() {
    let parts = |size| {
        let sizes = array("a", 2.into(), field("x", "u8"));
        json!([sizes, array("b", 2.into(), bytes("y", size))])
    };
    assert_eq!(
        read(parts(json!({"field": "a[y]", "minus": 1})), &[3, 2, 0xa, 0xb, 0xc]),
        json!({"a": [3, 2], "b": ["0a0b", "0c"]})
    );
    assert_eq!(
        read(parts(json!({"field": "a[y]", "bitsSet": true})), &[5, 8, 0xa, 0xb, 0xc]),
        json!({"a": [5, 8], "b": ["0a0b", "0c"]})
    );
}

#[test]
fn one_revision_has_a_layout_for_each_nested_struct_and_byte_order() {
    let inner = |from, until, ty| dated(from, until, json!({"fields": [field("a", ty)]}));
    let orders =
        json!([dated(1, 3, json!({"endian": "little"})), dated(3, 9, json!({"endian": "big"}))]);
    let folder = Folder::new()
        .message("Probe", [revision(json!([holding("outer", "Outer")]), dated(1, 4, json!({})))])
        .structure("Outer", [dated(1, 9, json!({"fields": [holding("inner", "Inner")]}))])
        .structure("Inner", [inner(1, 2, "u8"), inner(2, 9, "u16")])
        .set("protocol.json", "/revisions", orders);
    let a = |major, payload| read_at(&folder, major, payload)["outer"]["inner"]["a"].clone();
    assert_eq!([a(1, &[1]), a(2, &[1, 2]), a(3, &[1, 2])], [1, 0x0201, 0x0102]);
}
