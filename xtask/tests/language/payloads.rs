//! `show`, `diff`, and the commands that read and write payloads.

use serde_json::json;
use wire_core::MAX_NESTING;

use crate::runner::{batch, run, wire};
use crate::sandbox::Sandbox;

// The checksum is the complement of 0x4409 + 0x0009 + 0x0102.
const DATAGRAM: &str = "44090009baeb0102ff";
const MARKS: &str = "5249070800 00 612f 010048 ff 0304 01090000 026100";

pub fn show_spells_each_construct() {
    let expected: [(&str, &[&str]); 7] = [
        (
            "Datagram",
            &[
                "msb_first",
                "version u4, magic = 4",
                "u8, range = 1..=255",
                "u16 be, spans = ..",
                "checksum = Internet, over = ..=options",
                "size = words * 2 - 6",
            ],
        ),
        ("Numbers", &["u128", "var_u32", "code = Inverted", "128 128s var_u32 code(Inverted)"]),
        (
            "Marks",
            &[
                "magic = b\"RI\"",
                "u8, until = 0",
                "align = 2",
                "utf8, until = 47",
                "utf16, be, count = u8, max = 9",
                "u8, unless = 255",
                "count = continued",
                "pad_to = 4",
                "utf8, size = u8, terminated",
            ],
        ),
        (
            "Formulas",
            &[
                "count = width * height",
                "when = flags & 0x04",
                "when = flags >= 3",
                "i16, bits = height",
            ],
        ),
        ("Choices", &["kind ascii, size = 3", "case \"int\"", "case 3..=9", "{2:0=(),3..=9=()}"]),
        ("Framed", &["size = head.len", "title utf16, size = u16"]),
        ("Tree", &["Tree, count = u8", "8 8 [1:?]"]),
    ];
    for (message, texts) in expected {
        texts
            .iter()
            .fold(wire(&format!("show all {message}")).exits(0), |run, text| run.prints(text));
    }
}

pub fn json_has_whole_values_and_fills_in_the_rest() {
    let numbers = format!("{}{}80ac02fe", "ff".repeat(16), "00".repeat(15));
    let cases = [
        (1, DATAGRAM, json!({"hops": 9, "options": "0102", "payload": "ff"})),
        (
            2,
            &numbers,
            json!({"wide": u128::MAX.to_string(), "signed": i128::MIN.to_string(), "varint": 300, "custom": 1}),
        ),
        (
            3,
            MARKS,
            json!({"list": [7, 8], "word": "a", "title": "H", "level": null, "chain": [1, 2], "padded": [9], "name": "a"}),
        ),
        (
            5,
            "696e740704",
            json!({"named": {"case": "int", "fields": {"int": 7}}, "ranged": {"case": 4, "fields": {}}}),
        ),
    ];
    for (op, bytes, fields) in cases {
        let encoded = batch("encode", &[json!({"op": op, "fields": fields})]).exits(0).json();
        assert_eq!(encoded["bytes"], bytes.replace(' ', ""));
        let decoded = batch("decode", &[json!({"op": op, "bytes": bytes})]).exits(0).json();
        fields
            .as_object()
            .unwrap()
            .iter()
            .for_each(|(key, value)| assert_eq!(decoded["fields"][key], *value));
    }
    let negative = json!({"wide": "-1", "signed": 0, "varint": 0, "custom": 0});
    batch("encode", &[json!({"op": 2, "fields": negative})]).exits(1).prints("does not fit u128");
}

pub fn samples_come_back_from_their_json() {
    let rows = wire("sample all --count 30").exits(0).rows();
    assert_eq!(rows.len(), 9 * 30);
    for (row, answer) in rows.iter().zip(batch("encode", &rows).exits(0).rows()) {
        assert_eq!(answer["bytes"], row["bytes"], "{row}");
    }
}

pub fn json_is_as_deep_as_values_and_no_deeper() {
    let encode = |depth: usize| {
        let (open, close) = (r#"{"key":7,"children":["#.repeat(depth), "]}".repeat(depth));
        run(&Sandbox::new(), "encode all --batch", &format!(r#"{{"op":6,"fields":{open}{close}}}"#))
    };
    let bytes = "0701".repeat(127) + "0700";
    encode(128).exits(0).prints(&format!("\"{bytes}\""));
    let decoded = batch("decode", &[json!({"op": 6, "bytes": bytes})]).exits(0);
    assert_eq!(decoded.stdout.matches("children").count(), 128);
    encode(MAX_NESTING + 1).exits(1).prints("children[0].children[0]");
    encode(100_000).exits(1).prints("recursion limit");
}

pub fn explain_has_a_row_for_each_part() {
    let explain = |op, hex: &str| wire(&format!("decode all --op {op} --explain {hex}")).exits(0);
    explain(1, DATAGRAM)
        .prints("0..4 44 version u4 4")
        .prints("4..8 44 words u4 4")
        .prints("32..48 ba eb sum u16 be");
    explain(3, &MARKS.replace(' ', ""))
        .prints("0..16 52 49 tag magic")
        .prints("32..40 00 list (mark) u8 0")
        .prints("40..48 00 gap (alignment)")
        .prints("ff level (mark) u8 255")
        .prints("00 48 title text \"H\"");
    explain(2, &format!("{}0000", "ff".repeat(32))).prints(&u128::MAX.to_string());
    wire("decode all --op 5 696e740704").exits(0).prints("kind: \"int\"").prints("named: Int\n");
}

pub fn a_secret_is_hidden_at_every_depth() {
    for flags in ["", " --explain"] {
        let run = wire(&format!("decode all --op 6{flags} ab01cd01ef00")).exits(0);
        assert_eq!(run.stdout.matches("<secret>").count(), 3, "{}", run.stdout);
        run.omits("cd").omits("ef").omits("205").omits("239");
    }
}

pub fn no_checksum_or_alignment_gives_a_secret_away() {
    let [short, long] = [json!([1]), json!([1, 2])].map(|key| {
        let (head, body) = (json!({"len": 0, "kind": 0}), json!({"case": 0}));
        let fields = json!({"head": head, "data": "", "level": null, "body": body, "title": "", "extra": null, "key": key});
        let encoded = batch("encode", &[json!({"op": 7, "fields": fields})]).exits(0).json();
        wire(&format!("decode all --op 7 --explain {}", encoded["bytes"].as_str().unwrap())).exits(0).stdout
    });
    assert_eq!(short, long);
}

pub fn diff_sees_what_no_width_shows() {
    wire("diff all 1.0.0.0 2.0.0.0")
        .exits(0)
        .prints("magic = b\"RI\" -> bytes, magic = b\"RX\"")
        .prints("range = 1..=9 -> u8, range = 1..=8")
        .prints("size = u8, max = 9 -> bytes, size = u8 + 1, max = 9")
        .prints("over = ..=data -> u16, checksum = Internet, over = hops..=data")
        .prints("added far: u8, when = (hops * hops) >= 10");
}
