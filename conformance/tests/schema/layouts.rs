//! What a loaded layout reads, on payloads worked out from the rules.

use serde_json::{Value, json};
use wire_conformance::json::{JsonForm, JsonLayout};
use wire_core::{
    Blowfish, Cause, Version, interpreter::Interpreter, layout::Store, sample::Sampler,
};

use crate::{fields::*, folder::*};

#[track_caller]
fn read_at(folder: &Folder, major: u32, payload: &[u8]) -> Value {
    let store = Store::new();
    let schema = folder.load(&store);
    let layout = schema
        .layouts()
        .find(|it| it.revision.versions.contains(Version::new(major, 0, 0, 0)))
        .unwrap()
        .layout;
    let value = Interpreter::new(layout).decode(payload).unwrap();
    let keys = JsonLayout::new(layout, JsonForm::Versioned);
    let fields = keys.to_json(&value).unwrap();
    let value = keys.read(fields.clone()).unwrap();
    assert_eq!(Interpreter::new(layout).encode(&value).unwrap(), payload);
    assert!(!Sampler::new(layout).unwrap().covering(1).unwrap().is_empty());
    fields.into()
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
fn a_big_endian_word_may_have_more_than_eight_bytes() {
    let word = bits("w", 10, &[("a", 4), ("b", 28), ("c", 32), ("d", 12), ("e", 4)]);
    let payload = [0xed, 0xdd, 0xc1, 0xc2, 0xc3, 0xc4, 0xb1, 0xb2, 0xb3, 0xba];
    assert_eq!(
        read(json!([with(word, "endian", "big".into())]), &payload)["w"],
        json!({"a": 0xa, "b": 0x0b1b_2b3b, "c": 0xc1c2_c3c4_u32, "d": 0xddd, "e": 0xe})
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
fn a_run_of_any_optional_word_can_be_named() {
    let word = || bits("flags", 2, &[("size", 12), ("rest", 4)]);
    let data = || flagged("flags.size", bytes("data", "flags.size".into()));
    let present = json!({"flags": {"size": 1, "rest": 2}, "data": "0a"});

    let stoppable = json!([flagged("remaining", word()), data()]);
    assert_eq!(read(stoppable.clone(), &[]), json!({"flags": null, "data": null}));
    assert_eq!(read(stoppable, &[0x01, 0x20, 0xa]), present);

    let big = flagged("more", with(word(), "endian", "big".into()));
    let fields = json!([
        field("more", "u8"),
        record("r", json!([big, flagged("more", record("s", json!([data()])))]))
    ]);
    assert_eq!(read(fields.clone(), &[0]), json!({"more": 0, "r": {"flags": null, "s": null}}));
    assert_eq!(
        read(fields, &[1, 0x20, 0x01, 0xa])["r"],
        json!({"flags": present["flags"], "s": {"data": "0a"}})
    );

    let head = record("head", json!([field("more", "u8"), flagged("more", word())]));
    let part = flagged("heads[part].flags.size", field("part", "u8"));
    let fields = json!([array("heads", 2.into(), head), array("parts", 2.into(), part)]);
    assert_eq!(read(fields, &[0, 1, 0x01, 0x20, 7])["parts"], json!([null, 7]));
}

#[test]
fn an_array_at_any_depth_runs_beside_an_earlier_one() {
    let sizes = || array("sizes", 2.into(), field("size", "u8"));
    let parts = |by: &str| array("parts", 2.into(), bytes("part", by.into()));
    let inside = flagged("more", record("r", json!([parts("sizes[part]")])));
    assert_eq!(
        read(json!([sizes(), field("more", "u8"), inside]), &[2, 1, 1, 0xa, 0xb, 0xc])["r"],
        json!({"parts": ["0a0b", "0c"]})
    );
    let rows = |by| json!([sizes(), array("rows", 2.into(), parts(by))]);
    assert_eq!(
        read(rows("sizes[part]"), &[0, 1, 0xa, 0xb])["rows"],
        json!([["", "0a"], ["", "0b"]])
    );
    assert_eq!(
        read(rows("sizes[parts]"), &[0, 1, 0xa, 0xb])["rows"],
        json!([["", ""], ["0a", "0b"]])
    );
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
fn an_item_with_no_peer_is_refused_even_where_it_takes_no_number_from_it() {
    let data = || flagged("more", bytes("data", "sizes[part]".into()));
    let parts = || array("parts", 2.into(), record("part", json!([field("more", "u8"), data()])));
    for holder in [parts(), array("rows", 1.into(), parts())] {
        let sizes = array("sizes", "n".into(), field("size", "u8"));
        let (folder, store) =
            (Folder::with_fields(json!([field("n", "u8"), sizes, holder])), Store::new());
        let interpreter = Interpreter::new(folder.load(&store).layouts().next().unwrap().layout);
        interpreter.decode(&[2, 5, 5, 0, 0]).unwrap();
        let error = interpreter.decode(&[1, 5, 0, 0]).unwrap_err();
        assert_eq!(*error.cause(), Cause::NoPeer);
        assert!(error.path().ends_with("[1]"), "{error}");
    }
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
fn a_rule_tests_a_computed_number() {
    let holds = |rule: Value| {
        let fields = json!([field("n", "u8"), with(bytes("a", 0.into()), "present", rule)]);
        let folder = Folder::with_fields(fields);
        (0..8).filter(|&n| read_at(&folder, 1, &[n])["a"] == "").collect::<Vec<_>>()
    };
    let (less, ones) = (json!({"field": "n", "minus": 2}), json!({"field": "n", "bitsSet": true}));
    assert_eq!(holds(json!({"when": less})), [3, 4, 5, 6, 7]);
    assert_eq!(holds(json!({"when": less, "equals": [0, 3]})), [0, 1, 2, 5]);
    assert_eq!(holds(json!({"when": ones})), [1, 2, 3, 4, 5, 6, 7]);
    assert_eq!(holds(json!({"when": ones, "equals": [0, 2]})), [0, 3, 5, 6]);
}

#[test]
fn an_item_may_take_no_bytes() {
    let flags = json!({"name": "flags", "type": "bitArray", "count": "n", "bits": [{"name": "on", "width": 1}]});
    let items = array("items", "n".into(), flagged("flags[item].on", field("item", "u8")));
    assert_eq!(
        read(json!([field("n", "u8"), flags, items]), &[2, 1, 7])["items"],
        json!([7, null])
    );
    let empty = array("items", "n".into(), record("item", json!([])));
    assert_eq!(read(json!([field("n", "u8"), empty]), &[2])["items"], json!([{}, {}]));
}

#[test]
fn an_item_may_take_all_that_remains_of_its_array() {
    let item = bytes("item", "remaining".into());
    let sized = json!({"name": "items", "type": "array", "size": "n", "items": item});
    assert_eq!(
        read(json!([field("n", "u8"), sized, field("after", "u8")]), &[2, 0xa, 0xb, 9]),
        json!({"n": 2, "items": ["0a0b"], "after": 9})
    );
    assert_eq!(read(json!([array("items", 2.into(), item)]), &[0xa]), json!({"items": ["0a", ""]}));
}

#[test]
fn a_plain_field_may_follow_one_that_is_present_while_bytes_remain() {
    let fields = json!([flagged("remaining", field("a", "u8")), field("b", "u8")]);
    assert_eq!(read(fields, &[1, 2]), json!({"a": 1, "b": 2}));
}

#[test]
fn an_enciphered_field_may_take_its_size_from_another() {
    let data = with(bytes("data", "n".into()), "enciphered", true.into());
    let (folder, store) =
        (Folder::with_fields(json!([field("n", "u8"), data, field("after", "u8")])), Store::new());
    let layout = folder.load(&store).layouts().next().unwrap().layout;
    // Blowfish's published vector for a key and a block of zeros.
    let payload = [8, 0x4e, 0xf9, 0x97, 0x45, 0x61, 0x98, 0xdd, 0x78, 9];
    let key = Blowfish::new(&[0; 8]).unwrap();
    let interpreter = Interpreter::new(layout).with_cipher(Some(&key));
    let value = interpreter.decode(&payload).unwrap();
    let fields: Value =
        JsonLayout::new(layout, JsonForm::Versioned).to_json(&value).unwrap().into();
    assert_eq!(fields, json!({"n": 8, "data": "0000000000000000", "after": 9}));
    assert_eq!(interpreter.encode(&value).unwrap(), payload);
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

#[test]
fn a_link_writes_a_schemas_escaped_command_by_itself() {
    use wire_core::framing::{Role, channels::Link};
    let header = json!([field("command", "u8"), when("command", &[254], field("wide", "u16"))]);
    let command = json!({"field": "command", "escape": 254, "extendedField": "wide"});
    let family = json!({"name": "game", "header": header, "command": command});
    let families = json!([family, {"name": "bare", "header": []}]);
    let folder =
        Folder::with_fields(json!([])).set("families.json", "/revisions/0/families", families);
    let (store, mut payload) = (Store::new(), Vec::new());
    let link = Link::new(&folder.load(&store).tables, Version::new(1, 0, 0, 0), Role::Server);
    link.unwrap().write_body(0, 0, 0x0102, &[9], &mut payload).unwrap();
    assert_eq!(payload, [254, 2, 1, 9]);
}
