//! `check --vectors`: each kind of vector can fail, and its file may be saved in any usual way.

use crate::sandbox::{Run, Sandbox};

const REPAIR: &str = r#"{"subject":"message","message":"Repair","version":"2.0.0.0",
"bytes":"152a000000fdff04000000c03f",
"fields":{"command":21,"shipId":42,"at":{"x":-3,"y":4},"amount":1.5,"yard":null,"purse":null}}"#;
const SAY: &str =
    r#"{"op":2,"dir":"s2c","bits":15,"bytes":"0600","leaves":[[3,"6"],["w",""],[4,"0"]]}"#;

fn check(file: &str, content: &str) -> Run {
    let sandbox = Sandbox::new();
    sandbox.write(&format!("vectors/{file}"), content);
    sandbox.run("check demo --vectors vectors")
}

#[test]
fn a_wrong_field_is_named_with_its_file() {
    check("a.json", REPAIR).exits(0);
    let run = check("a.json", &REPAIR.replace("-3", "-4")).exits(1).prints("vectors/a.json");
    run.prints("Repair at 2.0.0.0: fields.at.x: the vector has -4, and its bytes read as -3");
    check("a.json", &REPAIR.replace("42", "43")).exits(1).prints("fields.shipId");
    check("a.json", &REPAIR.replace("\"yard\"", "\"yards\"")).exits(1).prints("fields.yards");
}

#[test]
fn bytes_must_be_the_named_message_and_be_written_back_exactly() {
    check("a.json", &REPAIR.replace("Repair", "Manifest")).exits(1).prints("read as Repair");
    check("a.json", &REPAIR.replace("c03f", "c0")).exits(1).prints("read past the end");
    // The last byte's spare bit is ignored when read, and written as zero.
    check("a.jsonl", &SAY.replace("0600", "0680")).exits(1).prints("differ from byte 1");
}

#[test]
fn bytes_after_a_body_pass_only_where_a_reader_accepts_them() {
    let joined = r#"{"message":"Joined","version":"3.0.0.0","bytes":"0009aabb",
        "fields":{"command":0,"verdict":9,"berth":null}}"#;
    check("a.json", joined).exits(0);
    check("a.jsonl", &SAY.replace("0600", "0600aa")).exits(1).prints("left over");
}

#[test]
fn leaves_and_bits_are_held_to_the_declaration() {
    let second = |line: String| check("a.jsonl", &format!("{SAY}\n{line}\n"));
    second(SAY.into()).exits(0).prints("2 vectors");
    second(SAY.replace("[3,\"6\"]", "[3,\"5\"]")).exits(1).prints("leaves[0]").prints("a.jsonl:2");
    second(SAY.replace(",[4,\"0\"]", "")).exits(1).prints("leaves[2]: the vector has nothing");
    second(SAY.replace("15", "16")).exits(1).prints("has 16 bits");
}

#[test]
fn a_field_that_is_declared_as_a_prefix_is_held_against_it() {
    let sandbox = Sandbox::with_references();
    let path = "vectors/manifest/two-lots.json";
    let mut vector: serde_json::Value = serde_json::from_str(&sandbox.read(path)).unwrap();
    for (size, code) in [(3, 0), (4, 1)] {
        vector["fields"]["titleSize"] = size.into();
        sandbox.write(path, vector.to_string());
        sandbox.run("check demo --vectors vectors").exits(code);
    }
}

#[test]
fn transport_and_cipher_vectors_can_fail() {
    let sandbox = Sandbox::with_references();
    sandbox.edit("vectors/transport/timed.json", "1024", "1025");
    sandbox.edit("vectors/cipher/a-block-and-a-tail.json", "b95f", "b95e");
    let report = sandbox.run("check demo --vectors vectors --json").exits(1).json();
    let [cipher, transport] = &report["failed_vectors"].as_array().unwrap()[..] else {
        panic!("{report}")
    };
    assert!(cipher["text"].as_str().unwrap().contains("differ from byte 1"));
    assert!(transport["text"].as_str().unwrap().contains("fields.sentTime"));
}

#[test]
fn vectors_read_the_same_as_people_save_them() {
    let saved = REPAIR
        .replace("152a000000fdff", "15 2A000000 FDFF ")
        .replace("\"subject\":\"message\"", "\"note\":[1]")
        .replace("1.5", "15e-1");
    check("A.JSON", &format!("\u{feff}{}\r\n\r\n", saved.replace('\n', "\r\n"))).exits(0);
    check("a.jsonl", &format!("\u{feff}\r\n{SAY}\r\n \r\n{SAY}")).exits(0).prints("2 vectors");
}

#[test]
fn a_broken_vector_is_named_with_its_line_and_cause() {
    check("a.json", &REPAIR.replace("152a", "15zz"))
        .exits(2)
        .says("a.json:2: 'z' is not a hex digit");
    check("a.json", &REPAIR.replace("\"fields\"", "\"values\""))
        .exits(2)
        .says("no `fields` or `leaves`");
    check("a.jsonl", &format!("{SAY}\n\n{{")).exits(2).says("a.jsonl:3:");
    check("a.jsonl", &format!("{SAY}\n{}", SAY.replace("op", "po"))).exits(2).says("a.jsonl:2:");
}

#[test]
fn a_vector_of_an_undeclared_message_fails_unless_the_table_has_that_message() {
    let sandbox = Sandbox::with_references();
    sandbox.write("a.jsonl", format!("{SAY}\n{}", SAY.replace("\"op\":2", "\"op\":99")));
    let check = || sandbox.run("check --facts facts.jsonl --pins pins.toml --vectors a.jsonl");
    check().exits(1).prints("no message has opcode 0x0063 s2c");

    sandbox.add_undeclared_row();
    check().exits(0).prints("not declared: a.jsonl:2");
}

#[test]
fn every_file_in_the_folder_is_read_or_named() {
    let wrong = SAY.replace("15", "16");
    for file in ["a.ndjson", "a.json.txt", "a.JSONL.txt"] {
        check(file, &wrong).exits(1).prints("has 16 bits");
    }
    let sandbox = Sandbox::new();
    sandbox.write("vectors/a.json", REPAIR);
    sandbox.write("vectors/b.json.bak", &wrong);
    let run = sandbox.run("check demo --vectors vectors").exits(0);
    run.prints("not read, as it is not named .json, .jsonl or .ndjson: vectors/b.json.bak");
    let report = sandbox.run("check demo --vectors vectors --json").json();
    assert_eq!(report["vectors_not_run"][0]["vector"], "vectors/b.json.bak");
}

#[test]
fn a_misspelt_or_misplaced_key_is_not_passed_over() {
    check("a.jsonl", &SAY.replace("bits", "Bits")).exits(2).says("a.jsonl:1: unknown key `Bits`");
    check("a.jsonl", &SAY.replace("\"op", "\"Op")).exits(2).says("did you mean `op`?");
    check("a.json", &REPAIR.replace(":\"message", ":\"mesage"))
        .exits(2)
        .says("did you mean `message`?");
    check("a.json", &REPAIR.replace("{\"subject", "{\"plaintext\":\"00\",\"subject"))
        .exits(2)
        .says("a message vector has no use for `plaintext`");
}

#[test]
fn vectors_of_structs_and_algorithms_are_listed_as_not_run() {
    let others = [
        r#"{"subject":"struct","struct":"Spot","version":"2.0.0.0","bytes":"fdff0400","fields":{"x":-3,"y":4}}"#,
        r#"{"subject":"algorithm","algorithm":"hash","key":"not hex","input":"a","output":97}"#,
    ];
    let run = check("a.jsonl", &format!("{SAY}\n{}", others.join("\n"))).exits(0);
    run.prints("`struct`").prints("a.jsonl:3").prints("ok: 1 vector passes, 2 not run");
    check("a.json", others[0]).exits(2).says("holds no vectors that can be run");
}

#[test]
fn a_transport_vector_may_have_bytes_after_its_header() {
    let header = |bytes| {
        let fields = r#"{"peer":{"peerId":5,"timed":0},"sentTime":null}"#;
        check(
            "a.json",
            &format!(
                r#"{{"subject":"transport","version":"2.0.0.0","bytes":"{bytes}","fields":{fields}}}"#
            ),
        )
    };
    header("0005 aabbcc").exits(0);
    header("0006 aabbcc").exits(1).prints("fields.peer.peerId");
}
