//! `decode --batch` and `encode --batch`, which other programs are written against.

use std::{
    io::{BufRead, BufReader, Write},
    process::Stdio,
};

use serde_json::{Value as Json, json};

use crate::piping::{assert_bodies_round_trip, assert_vectors_pipe_through};
use crate::sandbox::{Run, Sandbox, lines};

const SAY: &str = r#"{"op":2,"dir":"s2c","bytes":"0600"}"#;

fn answer(command: &str, row: Json) -> Json {
    Sandbox::new().pipe(&format!("{command} demo --batch"), lines([&row])).json()
}

#[track_caller]
fn assert_error(answer: Json, text: &str) {
    assert!(answer["error"].as_str().is_some_and(|error| error.contains(text)), "{answer}");
}

fn on(version: &str, channel: &str, dir: &str, rest: Json) -> Json {
    let mut row = json!({"version": version, "channel": channel, "dir": dir});
    row.as_object_mut().unwrap().extend(rest.as_object().unwrap().clone());
    row
}

#[test]
fn the_demos_vectors_can_be_piped_in() {
    let files =
        wire_messages::demo::REFERENCES.iter().filter(|(path, _)| path.starts_with("vectors"));
    let (bodies, vectors): (Vec<_>, Vec<_>) = files.partition(|(path, _)| path.ends_with(".jsonl"));
    let vectors = vectors.iter().map(|(_, text)| serde_json::from_str::<Json>(text).unwrap());
    let vectors: Vec<_> = vectors.filter(|vector| vector["subject"] == "message").collect();
    // Its schema names a size that we declare as a prefix, for which `decode` has no key.
    let vectors: Vec<_> = vectors.into_iter().filter(|it| it["message"] != "Manifest").collect();
    assert!(vectors.len() >= 11);
    assert_vectors_pipe_through("demo", &vectors);
    assert_bodies_round_trip("demo", bodies[0].1);
}

#[test]
fn a_body_is_answered_with_its_message_its_fields_and_its_bytes_written_again() {
    assert_eq!(
        Sandbox::new().pipe("decode demo --batch", SAY.replace("0600", "0680")).exits(0).stdout,
        "{\"message\":\"Say\",\"fields\":{\"audience\":6,\"text\":\"\",\"mentions\":[]},\"bytes\":\"0600\"}\n"
    );
}

#[test]
fn every_bad_line_gets_an_error_and_the_batch_goes_on() {
    let deep = format!("{{\"fields\":{}", "{\"a\":".repeat(100_000));
    let long = "x".repeat(17 << 20);
    let bad: [&[u8]; 12] = [
        b"not json",
        b"[2]",
        b"null",
        b"\xff\xfe",
        b"{}",
        br#"{"op":2,"dir":"s2c"}"#,
        br#"{"op":2,"dir":"up","bytes":"0600"}"#,
        br#"{"op":65538,"dir":"s2c","bytes":"0600"}"#,
        br#"{"op":2,"dir":"s2c","bytes":"060"}"#,
        br#"{"op":2,"dir":"s2c","bytes":"060000"}"#,
        deep.as_bytes(),
        long.as_bytes(),
    ];
    let input: Vec<u8> =
        bad.iter().flat_map(|bad| [bad, &b"\n"[..], SAY.as_bytes(), b"\n"].concat()).collect();
    let rows = Sandbox::new().pipe("decode demo --batch", input).exits(1).rows();
    assert_eq!(rows.len(), 2 * bad.len());
    for pair in rows.chunks(2) {
        assert!(
            pair[0]["error"].is_string() && pair[0].as_object().unwrap().len() == 1,
            "{}",
            pair[0]
        );
        assert_eq!(pair[1]["message"], "Say");
    }
}

#[test]
fn rows_read_the_same_as_people_save_them() {
    let run = |input: &str| Sandbox::new().pipe("decode demo --batch", input).exits(0).stdout;
    let saved = "\u{feff}\r\n{ \"bytes\": \"E0 01\", \"note\": {}, \"dir\": \"s2c\", \"op\": \"0x11\" }\r\n\r\n";
    assert_eq!(run(saved), run(r#"{"op":17,"dir":"s2c","bytes":"e001"}"#));
    assert_eq!(run(saved), run(r#"{"op":17.0,"dir":"s2c","bytes":"e001"}"#));
}

#[test]
fn each_answer_comes_before_the_next_line_is_sent() {
    let sandbox = Sandbox::new();
    let mut child = sandbox
        .command("decode demo --batch")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let (mut input, output) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
    let mut answers = BufReader::new(output).lines();
    for _ in 0..3 {
        writeln!(input, "{SAY}").unwrap();
        assert!(answers.next().unwrap().unwrap().contains("Say"));
    }
    drop(input);
    assert!(child.wait().unwrap().success());
}

/// Two `Repair`s of 8 bytes. The second repeats the command, and steps its ship by one.
const CONTAINER: &str = "ff02 0d 15 2a000000 fdff04000000c03f 23 01 0100020000000040";

#[test]
fn a_container_is_answered_with_each_entry_as_if_it_had_come_alone_and_packs_again() {
    let decoded = answer("decode", on("2.0.0.0", "events", "s2c", json!({"bytes": CONTAINER})));
    let alone = ["152a000000fdff04000000c03f", "152b0000000100020000000040"]
        .map(|bytes| answer("decode", on("2.0.0.0", "events", "s2c", json!({"bytes": bytes}))));
    assert_eq!(decoded, json!({"messages": alone}));
    assert_eq!(
        answer("encode", on("2.0.0.0", "events", "s2c", decoded))["bytes"],
        CONTAINER.replace(' ', "")
    );
}

#[test]
fn containers_keep_to_their_gates() {
    let decode = |version, channel, dir| {
        answer("decode", on(version, channel, dir, json!({"bytes": CONTAINER})))
    };
    assert_eq!(decode("1.0.0.0", "events", "s2c"), json!({"messages": []}));
    assert_error(decode("2.0.0.0", "drift", "s2c"), "no container");
    assert_error(decode("2.0.0.0", "events", "c2s"), "no container");
    assert_error(decode("3.0.0.0", "events", "s2c"), "entry 0: no message has command 21");
}

#[test]
fn padding_and_trailing_bytes_are_accepted_only_where_allowed_and_not_written_back() {
    const JOIN: &str = "00416e6e6500000000b95f64b2b6b7dcc5a1b2c3";
    let padded =
        json!({"key": "000102030405060708090a0b0c0d0e0f", "bytes": format!("{JOIN}deadbeef")});
    assert_eq!(answer("decode", on("1.0.0.0", "gate", "c2s", padded.clone()))["bytes"], JOIN);
    assert_error(answer("decode", on("2.0.0.0", "gate", "c2s", padded)), "4 bytes left over");
    assert_error(answer("decode", on("2.0.0.0", "gate", "c2s", json!({"bytes": JOIN}))), "no key");
    assert_eq!(
        answer("decode", on("2.0.0.0", "gate", "s2c", json!({"bytes": "0009aabb"})))["bytes"],
        "0009"
    );
}

#[test]
fn encode_fills_in_the_command_and_refuses_what_the_revision_does_not_allow() {
    let fields =
        json!({"shipId": 42, "at": {"x": -3, "y": 4}, "amount": 1.5, "yard": null, "purse": null});
    let encode = |version, channel, dir, fields: &Json| {
        answer("encode", on(version, channel, dir, json!({"message": "Repair", "fields": fields})))
    };
    assert_eq!(
        encode("3.0.0.0", "drift", "s2c", &fields)["bytes"],
        "fe2a0000002c01fdff04000000c03f"
    );
    assert_error(encode("2.0.0.0", "drift", "s2c", &fields), "does not travel on channel `drift`");
    assert_error(encode("2.0.0.0", "events", "c2s", &fields), "does not travel c2s");
    assert_error(encode("2.0.0.0", "evnts", "s2c", &fields), "did you mean `events`?");

    let with = |key: &str, value: Json| {
        let mut fields = fields.clone();
        fields[key] = value;
        encode("2.0.0.0", "events", "s2c", &fields)
    };
    assert_error(with("command", json!(40)), "state command 40, and Repair has 21");
    assert_error(with("at", json!({"x": 40000, "y": 0})), "fields.at.x: 40000 does not fit i16");
    assert_error(with("amuont", json!(1)), "fields.amuont");
}

#[test]
fn encode_refuses_a_name_that_is_not_the_opcodes() {
    let row = json!({"op": 2, "dir": "s2c", "message": "Ship", "fields": {"audience": 6, "text": "", "mentions": []}});
    assert_error(answer("encode", row), "Ship does not have opcode 0x0002 s2c");
}

#[test]
fn flags_address_the_rows_that_do_not() {
    let run: Run =
        Sandbox::new().pipe("decode demo --batch --op 2 --dir c2s", r#"{"bytes":"0600"}"#);
    assert_eq!(run.exits(0).json()["message"], "Say");
}

#[test]
fn a_schemas_key_for_a_prefix_is_taken_only_with_the_prefixs_value() {
    let text = Sandbox::with_references().read("vectors/manifest/two-lots.json");
    let vector: Json = serde_json::from_str(&text).unwrap();
    let bytes = vector["bytes"].as_str().unwrap().replace(' ', "");
    assert_eq!(answer("encode", vector.clone()), json!({"bytes": bytes}));

    let mut wrong = vector.clone();
    wrong["fields"]["titleSize"] = 4.into();
    assert_error(answer("encode", wrong), "titleSize");
    let mut misplaced = vector.clone();
    misplaced["fields"]["lots"][0]["titleSize"] = misplaced["fields"]["titleSize"].take();
    misplaced["fields"].as_object_mut().unwrap().remove("titleSize");
    assert_error(answer("encode", misplaced), "lots[0].titleSize");
    let mut stray = vector;
    stray["fields"]["tonnage"] = 99.into();
    assert_error(answer("encode", stray), "tonnage: the layout has no such field");
}

#[test]
fn encode_takes_the_names_of_values_and_arms() {
    let say = |audience: Json, case: Json| {
        let fields = json!({"audience": audience, "text": "", "mentions": [{"case": case}]});
        answer("encode", json!({"op": 2, "dir": "s2c", "fields": fields}))
    };
    // 3 in three bits, an empty text in eight, a count of 1 in four, and selector 0 in two.
    assert_eq!(say("Harbour".into(), "Speaker".into()), json!({"bytes": "030800"}));
    assert_error(say("Harbor".into(), 0.into()), "fields.audience");
    let snake = on(
        "2.0.0.0",
        "events",
        "s2c",
        json!({"message": "Repair", "fields": {"shipId": 1, "the_amount": 1}}),
    );
    assert_error(answer("encode", snake), "keys are in camel case");
}

#[test]
fn a_row_that_would_be_misread_is_refused() {
    let run =
        |words: &str, row: &str| Sandbox::new().pipe(&format!("{words} demo --batch"), row).json();
    let say = r#""fields":{"audience":6,"text":"","mentions":[]}"#;
    let entry = r#""version":"2.0.0.0","channel":"events","dir":"s2c","messages":[{"dir":"c2s"}]"#;
    for (words, keys, error) in [
        ("decode --op 2", r#""Op":17,"bytes":"0600""#, "did you mean `op`?"),
        ("decode --op 2", r#""opcode":17,"bytes":"0600""#, "did you mean `op`?"),
        ("decode", r#""op":2,"dri":"c2s","bytes":"0600""#, "did you mean `dir`?"),
        ("decode", r#""op":2,"op":17,"bytes":"0600""#, "`op` is given twice"),
        ("decode", r#""op":2,"bytes":"6 0 00""#, "group 1 is not whole bytes"),
        ("decode", r#""op":2,"bytes":6000"#, "expected hex in a string"),
        ("decode", r#""op":2,"message":"Fleet","bytes":"0600""#, "Fleet does not have opcode"),
        ("decode", r#""op":2,"channel":"events","bytes":"0600""#, "cannot both be given"),
        ("decode", r#""version":2.10,"channel":"events","bytes":"00""#, "expected a string"),
        ("encode", r#""op":2,"fields":{"audience":6,"audience":3}"#, "`audience` is given twice"),
        ("encode", &format!(r#""op":2,{say},"messages":[]"#), "cannot both be given"),
        ("encode", entry, "entry 0: an entry travels with its container"),
        ("encode", &entry.replace(r#"{"dir""#, r#"{"Dir""#), "did you mean `dir`?"),
    ] {
        assert_error(run(words, &format!("{{{keys}}}")), error);
    }
    let own = r#"{"id":7,"ip":"::1","op":2,"bytes":"0600"}"#;
    assert_eq!(run("decode", own)["message"], "Say");
}

#[test]
fn a_flag_does_not_override_a_row_that_is_addressed_in_another_way() {
    let run = |flags, row| Sandbox::new().pipe(&format!("decode demo --batch {flags}"), row).json();
    assert_eq!(run("--op 2", r#"{"message":"Fleet","bytes":"e001"}"#)["message"], "Fleet");
    assert_eq!(run("--message Fleet", SAY)["message"], "Say");
    assert_eq!(run("--version 2.0.0.0 --channel events", SAY)["message"], "Say");
}

#[test]
fn a_line_of_exactly_the_limit_is_read() {
    let line = format!("{SAY}{}\r\n", " ".repeat((16 << 20) - SAY.len()));
    Sandbox::new().pipe("decode demo --batch", line).exits(0).prints("Say");
}
