//! Reading packets by a ProtoDef folder, with no declarations.

use serde_json::{Value, json};

use crate::sandbox::Sandbox;

/// A folder `1.2` in which the server sends one packet, with id 200 and this body.
fn folder(types: Value, body: Value) -> Sandbox {
    let packet = json!(["container", [
        {"name": "name", "type": ["mapper", {"type": "varint", "mappings": {"0xc8": "sow"}}]},
        {"name": "params", "type": ["switch", {"compareTo": "name", "fields": {"sow": "packet_sow"}}]},
    ]]);
    let own = json!({"packet": packet, "packet_sow": body});
    let sandbox = Sandbox::new();
    let file = json!({"types": types, "farm": {"toClient": {"types": own}}});
    sandbox.write("1.2/protocol.json", format!("{file:#}"));
    sandbox
}

/// The answer for a packet with this body, without its id.
fn decode(sandbox: &Sandbox, body: &str) -> Value {
    let row = json!({"state": "farm", "dir": "s2c", "bytes": format!("c801{body}")});
    let run = sandbox.pipe("decode 1.2 --batch", row.to_string());
    let mut answer: Value = serde_json::from_str(&run.stdout).expect(&run.stderr);
    if answer["error"].is_null() {
        assert_eq!(
            (&answer["message"], &answer["bytes"]),
            (&json!("farm.to_client.Sow"), &row["bytes"])
        );
        assert_eq!(answer["fields"].as_object_mut().unwrap().remove("packetId"), Some(json!(200)));
        return answer["fields"].take();
    }
    answer
}

fn refusal(sandbox: &Sandbox) -> String {
    let run = sandbox.run("list 1.2");
    assert_eq!(run.code, 2, "{run:?}");
    run.stderr
}

fn container(members: &[(&str, Value)]) -> Value {
    let members = members.iter().map(|(name, ty)| json!({"name": name, "type": ty}));
    json!(["container", Value::from_iter(members)])
}

#[test]
fn a_packet_with_a_field_named_as_its_id_loses_neither_and_encodes_again() {
    let sandbox = folder(json!({}), container(&[("packetId", json!("u8"))]));
    let row = json!({"state": "farm", "dir": "s2c", "bytes": "c80107"}).to_string();
    let decoded = sandbox.pipe("decode 1.2 --batch", row).exits(0);
    let decoded = decoded.prints(r#""fields":{"header":{"packetId":200},"packetId":7}"#);
    let encoded = sandbox.pipe("encode 1.2 --batch", decoded.stdout).exits(0);
    assert_eq!(encoded.json(), json!({"bytes": "c80107"}));
    sandbox.run("sample 1.2").exits(0).prints(r#""bytes":"c801"#);
}

#[test]
fn each_native_type_reads_as_its_rule_says() {
    let bits =
        json!(["bitfield", [{"name": "x", "size": 12, "signed": true}, {"name": "y", "size": 4}]]);
    let flags = |ty| json!(["bitflags", {"type": ty, "flags": ["wet", "warm"]}]);
    let worn = json!(["topBitSetTerminatedArray", {"type": container(&[("slot", json!("i8"))])}]);
    let set = json!(["registryEntryHolderSet", {
        "base": {"name": "name", "type": "cstring"}, "otherwise": {"name": "ids", "type": "varint"},
    }]);
    for (ty, bytes, expected) in [
        (json!("varint"), "ffffffff0f", json!(-1)),
        (json!("zigzag32"), "03", json!(-2)),
        (json!("i16"), "fffe", json!(-2)),
        (json!("lu16"), "0102", json!(0x0201)),
        (json!(["pstring", {"countType": "varint"}]), "03610062", json!("a\0b")),
        (bits, "ffe3", json!({"x": -2, "y": 3})),
        (flags("u16"), "0102", json!({"unused": 0x40, "warm": 1, "wet": 0})),
        (flags("lu16"), "0102", json!({"unused": 0, "warm": 0, "wet": 1, "unused2": 2})),
        (json!(["entityMetadataLoop", {"endVal": 255, "type": "i8"}]), "01feff", json!([1, -2])),
        (worn, "8102", json!([{"slot": 1}, {"slot": 2}])),
        (set.clone(), "030708", json!({"countPlusOne": 3, "name": null, "ids": [7, 8]})),
        (set, "006100", json!({"countPlusOne": 0, "name": "a", "ids": null})),
        (json!("anonOptionalNbt"), "00", json!(null)),
        (json!("compressedNbt"), "ffff", json!(null)),
        (json!("lpVec3"), "00", json!({"low": 0, "middle": null, "high": null, "scale": null})),
        (json!("lpVec3"), "04010000000203", json!({"low": 4, "middle": 1, "high": 2, "scale": 3})),
    ] {
        let sandbox = folder(json!({}), container(&[("it", ty.clone())]));
        assert_eq!(decode(&sandbox, bytes), json!({"it": expected}), "{ty}");
    }
}

#[test]
fn a_path_reaches_a_selector_inside_an_earlier_container() {
    let either = json!(["switch", {"compareTo": "kind", "fields": {"1": "u8", "2": "i16"}}]);
    let head = container(&[("kind", json!("u8")), ("extra", either)]);
    let items = json!(["array", {"count": "head/kind", "type": "u8"}]);
    let sandbox = folder(json!({}), container(&[("head", head), ("items", items)]));
    assert_eq!(decode(&sandbox, "02fffe0708")["items"], json!([7, 8]));
}

#[test]
fn a_path_never_leads_to_a_name_that_the_file_does_not_state() {
    let anon =
        |on, fields| json!({"anon": true, "type": ["switch", {"compareTo": on, "fields": fields}]});
    let counted = |by| json!(["array", {"count": by, "type": "u8"}]);
    // An anonymous switch is usually called `data`.
    let body = json!(["container", [
        {"name": "kind", "type": "u8"},
        {"name": "gap", "type": "u8"},
        anon("kind", json!({"1": "u8"})),
        {"name": "data", "type": "u8"},
        {"name": "items", "type": counted("data")},
    ]]);
    assert_eq!(decode(&folder(json!({}), body), "010009020708")["items"], json!([7, 8]));
    // In an arm it is usually called after the arm, which here is called after the flag.
    let body = json!(["container", [
        {"name": "present", "type": "bool"},
        anon("present", json!({"true": "u8"})),
        {"name": "items", "type": ["switch", {"compareTo": "present", "fields": {"true": counted("present")}}]},
    ]]);
    assert_eq!(decode(&folder(json!({}), body), "010907")["items"], json!([7]));
}

#[test]
fn a_packet_is_encoded_with_no_id_given_and_so_is_each_sample() {
    let sandbox = folder(json!({}), container(&[("seeds", json!("u16"))]));
    let run = sandbox.pipe("encode 1.2 --batch", r#"{"message":"Sow","fields":{"seeds":7}}"#);
    assert_eq!(run.exits(0).json(), json!({"bytes": "c8010007"}));

    let all = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/imported/reference/protodef");
    for file in ["natives.json", "versions.json", "1.0/protocol.json"] {
        sandbox.write(&format!("all/{file}"), std::fs::read(format!("{all}/{file}")).unwrap());
    }
    let samples = sandbox.run("sample all --count 5").exits(0).stdout;
    let bytes = |rows: &str| {
        Vec::from_iter(rows.lines().map(|row| row.parse::<Value>().unwrap()["bytes"].take()))
    };
    assert_eq!(bytes(&samples).len(), 12 * 5);
    assert_eq!(
        bytes(&sandbox.pipe("encode all --batch", &samples).exits(0).stdout),
        bytes(&samples)
    );
}

#[test]
fn nbt_keeps_its_text_and_refuses_endless_nesting() {
    let sandbox = folder(json!({}), container(&[("tag", json!("nbt"))]));
    // A compound called `a`, with the string `b`: a zero, in modified UTF-8.
    let tag = decode(&sandbox, "0a000161080001620002c08000")["tag"].to_string();
    assert!(tag.contains(r#""name":"b""#) && tag.contains(r#"{"hex":"c080"}"#), "{tag}");
    assert!(decode(&sandbox, "0d0000")["error"].as_str().unwrap().contains("13"));
    let deep = decode(&sandbox, &"0a0000".repeat(100_000))["error"].to_string();
    assert!(deep.contains("deep"), "{deep}");
}

#[test]
fn an_unknown_native_type_is_named_and_can_be_supplied() {
    let sandbox = folder(json!({"angle": "native"}), container(&[("turn", json!("angle"))]));
    let cause = "farm.toClient.packet.params.sow.packet_sow.turn: Wire does not know the native type `angle`";
    assert!(refusal(&sandbox).contains(cause), "{}", refusal(&sandbox));
    sandbox.write("1.2/natives.json", "\u{feff}{\r\n\r\n\"angle\": \"i8\"}\r\n");
    assert_eq!(decode(&sandbox, "ff"), json!({"turn": -1}));
}

#[test]
fn a_broken_folder_is_refused_with_its_place_and_cause() {
    let doubling = (0..40).map(|level| {
        let next = format!("t{}", level + 1);
        (
            format!("t{level}"),
            json!(["switch", {"compareTo": "n", "fields": {"0": next, "1": next}}]),
        )
    });
    let doubling = Value::from_iter(doubling.chain([("t40".into(), json!("u8"))]));
    for (types, ty, cause) in [
        (json!({}), json!("u9"), "it: there is no type `u9`"),
        (json!({}), json!(["array", {"type": "u8"}]), "it: it has neither `count` nor `countType`"),
        (json!({}), json!(["buffer", {"count": "m"}]), "it: `m` is not an earlier field"),
        (
            json!({}),
            json!(["mapper", {"type": "u8", "mappings": {"256": "a"}}]),
            "does not name a value of `u8`",
        ),
        (json!({"a": ["a", {}]}), json!(["a", {}]), "nested at most 100 deep"),
        (
            json!({}),
            json!(["bitfield", [{"name": "x", "size": 8, "singed": true}]]),
            "did you mean `signed`?",
        ),
        (doubling, json!("t0"), "past the limit"),
    ] {
        let refusal = refusal(&folder(types, container(&[("n", json!("u8")), ("it", ty)])));
        assert!(refusal.contains("protocol.json") && refusal.contains(cause), "{refusal}");
    }
    let sandbox = folder(json!({}), json!("void"));
    sandbox.write("1.2/versions.json", r#"{"1.2": {"protodef": "../1.2"}}"#);
    assert!(refusal(&sandbox).contains("versions.json: the folder of 1.2 lies outside this one"));
}
