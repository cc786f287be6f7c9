//! The commands and checks on a protocol that has every construct of the layout language.
//!
//! This program is also that protocol's `wire` command, and runs itself as one.

mod claims;
mod constructs;
#[allow(dead_code)]
#[path = "../commands/pcap.rs"]
mod pcap;
#[allow(dead_code)]
#[path = "../commands/sandbox.rs"]
mod sandbox;
mod site;
#[allow(dead_code)]
#[path = "../commands/tshark.rs"]
mod tshark;
mod wireshark;

use std::process::{Command, ExitCode};

use sandbox::{Run, Sandbox, lines};
use serde_json::{Value as Json, json};
use wire_core::{Derived, MAX_NESTING, NumberCode, Wire, checksum::Internet};
use wire_xtask::Protocol;

/// One byte, inverted.
struct Inverted;

impl NumberCode for Inverted {
    const NAME: &str = "Inverted";
    const BITS: u32 = 8;

    fn read(next: &mut dyn FnMut() -> Option<u8>) -> Option<i128> {
        Some((!next()?).into())
    }

    fn write(number: i128, out: &mut [u8; 16]) -> Option<usize> {
        out[0] = !u8::try_from(number).ok()?;
        Some(1)
    }
}

#[derive(Wire)]
#[wire(opcode = 1, to_client, msb_first)]
struct Datagram {
    #[wire(u4, magic = 4)]
    version: (),
    #[wire(u4)]
    words: Derived,
    #[wire(u8, range = 1..=255)]
    hops: u8,
    #[wire(u16, spans = ..)]
    total: Derived,
    #[wire(u16, checksum = Internet, over = ..=options)]
    sum: Derived,
    #[wire(size = words * 2 - 6)]
    options: Vec<u8>,
    #[wire(size = remaining)]
    payload: Vec<u8>,
}

#[derive(Wire)]
#[wire(opcode = 2, to_client)]
struct Numbers {
    #[wire(u128)]
    wide: u128,
    #[wire(i128)]
    signed: i128,
    #[wire(var_u32)]
    varint: u32,
    #[wire(code = Inverted)]
    custom: u8,
}

#[derive(Wire)]
#[wire(opcode = 3, to_client)]
struct Marks {
    #[wire(magic = b"RI")]
    tag: (),
    #[wire(u8, until = 0)]
    list: Vec<u8>,
    #[wire(align = 2)]
    gap: (),
    #[wire(utf8, until = b'/')]
    word: String,
    #[wire(utf16, be, count = u8, max = 9)]
    title: String,
    #[wire(u8, unless = 255)]
    level: Option<u8>,
    #[wire(u7, count = continued)]
    chain: Vec<u8>,
    #[wire(u8, count = u8, pad_to = 4)]
    padded: Vec<u8>,
    #[wire(utf8, size = u8, terminated)]
    name: String,
}

#[derive(Wire)]
#[wire(opcode = 4, to_client)]
struct Formulas {
    #[wire(u2)]
    width: u8,
    #[wire(u3)]
    height: u8,
    #[wire(u3)]
    flags: u8,
    #[wire(u8, count = width * height)]
    cells: Vec<u8>,
    #[wire(u8, when = flags & 4)]
    masked: Option<u8>,
    #[wire(u8, when = flags >= 3)]
    compared: Option<u8>,
    #[wire(i16, bits = height)]
    narrow: i16,
}

#[derive(Wire)]
enum Named {
    #[wire(case = "int")]
    Int(#[wire(u8)] u8),
    #[wire(case = "nil")]
    Nil,
}

#[derive(Wire)]
enum Ranged {
    #[wire(case = 0)]
    Zero,
    #[wire(case = 3..=9)]
    Several {
        #[wire(selector)]
        case: u8,
    },
}

#[derive(Wire)]
#[wire(opcode = 5, to_client)]
struct Choices {
    #[wire(ascii, size = 3)]
    kind: Derived,
    #[wire(select = kind)]
    named: Named,
    #[wire(select = u8)]
    ranged: Ranged,
}

#[derive(Wire)]
#[wire(opcode = 6, to_client)]
struct Tree {
    #[wire(u8, secret)]
    key: u8,
    #[wire(count = u8)]
    children: Vec<Tree>,
}

#[derive(Wire)]
struct Head {
    #[wire(u4)]
    len: u8,
    #[wire(u4)]
    kind: u8,
}

#[derive(Wire)]
#[wire(opcode = 7, to_client)]
struct Framed {
    head: Head,
    #[wire(size = head.len)]
    data: Vec<u8>,
    #[wire(u8, when = head.kind, default = 5)]
    level: u8,
    #[wire(select = u8, size = u16)]
    body: Ranged,
    #[wire(utf16, size = u16)]
    title: String,
    #[wire(u8)]
    flags: Derived,
    #[wire(u8, when = flags & 2)]
    extra: Option<u8>,
    #[wire(u8, count = u8, secret)]
    key: Vec<u8>,
    #[wire(align = 4)]
    gap: (),
    #[wire(u16, checksum = Internet, over = ..sum)]
    sum: Derived,
}

#[derive(Wire)]
#[wire(select = u8)]
enum Term {
    #[wire(case = 0)]
    End,
    #[wire(case = 1)]
    Not(Box<Term>),
}

#[derive(Wire)]
#[wire(message = Hop, to_client, channel = events, reliable)]
#[wire(revision("1.0.0.0".."2.0.0.0", command = 20))]
struct Plain {
    #[wire(magic = b"RI")]
    tag: (),
    #[wire(u8, range = 1..=9)]
    hops: u8,
    #[wire(size = u8, max = 9)]
    data: Vec<u8>,
    #[wire(u16, checksum = Internet, over = ..sum)]
    sum: Derived,
}

#[derive(Wire)]
#[wire(message = Hop, to_client, channel = events, reliable)]
#[wire(revision("2.0.0.0".."3.0.0.0", command = 20))]
struct Changed {
    #[wire(magic = b"RX")]
    tag: (),
    #[wire(u8, range = 1..=8)]
    hops: u8,
    #[wire(size = u8 + 1, max = 9)]
    data: Vec<u8>,
    #[wire(u16, checksum = Internet, over = hops..sum)]
    sum: Derived,
    #[wire(u8, when = hops * hops > 9)]
    far: Option<u8>,
    term: Term,
}

/// [`Plain`], but for a field that no value of any selector shows.
#[derive(Wire)]
#[wire(message = Hop, to_client, channel = events, reliable)]
#[wire(revision("1.0.0.0".."2.0.0.0", command = 20))]
struct Subtle {
    #[wire(magic = b"RI")]
    tag: (),
    #[wire(u8)]
    hops: u8,
    #[wire(size = u8)]
    data: Vec<u8>,
    #[wire(u16)]
    sum: u16,
    #[wire(u8, when = hops * hops > 9)]
    far: Option<u8>,
}

use wire_messages::demo::TABLES;
wire_core::registry! { static ALL for TABLES = [Datagram, Numbers, Marks, Formulas, Choices, Tree, Framed, Plain, Changed]; }
wire_core::registry! { static PLAIN for TABLES = [Plain]; }
wire_core::registry! { static SUBTLE for TABLES = [Subtle]; }

const AS_COMMAND: &str = "WIRE_TEST_AS_COMMAND";

fn run(sandbox: &Sandbox, words: &str, input: &str) -> Run {
    sandbox.write("input", input);
    let mut command = Command::new(std::env::current_exe().unwrap());
    command
        .args(words.split(' '))
        .env(AS_COMMAND, "1")
        .env("NO_COLOR", "1")
        .env_remove("WIRE_REFERENCE")
        .current_dir(sandbox.path(""));
    Run::of(command.stdin(std::fs::File::open(sandbox.path("input")).unwrap()))
}

fn wire(words: &str) -> Run {
    run(&Sandbox::new(), words, "")
}

fn batch(command: &str, rows: &[Json]) -> Run {
    run(&Sandbox::new(), &format!("{command} all --batch"), &lines(rows))
}

// The checksum is the complement of 0x4409 + 0x0009 + 0x0102.
const DATAGRAM: &str = "44090009baeb0102ff";
const MARKS: &str = "5249070800 00 612f 010048 ff 0304 01090000 026100";

fn show_spells_each_construct() {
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

fn json_has_whole_values_and_fills_in_the_rest() {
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

fn samples_come_back_from_their_json() {
    let rows = wire("sample all --count 30").exits(0).rows();
    assert_eq!(rows.len(), 9 * 30);
    for (row, answer) in rows.iter().zip(batch("encode", &rows).exits(0).rows()) {
        assert_eq!(answer["bytes"], row["bytes"], "{row}");
    }
}

fn json_is_as_deep_as_values_and_no_deeper() {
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

fn explain_has_a_row_for_each_part() {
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

fn a_secret_is_hidden_at_every_depth() {
    for flags in ["", " --explain"] {
        let run = wire(&format!("decode all --op 6{flags} ab01cd01ef00")).exits(0);
        assert_eq!(run.stdout.matches("<secret>").count(), 3, "{}", run.stdout);
        run.omits("cd").omits("ef").omits("205").omits("239");
    }
}

fn no_checksum_or_alignment_gives_a_secret_away() {
    let [short, long] = [json!([1]), json!([1, 2])].map(|key| {
        let (head, body) = (json!({"len": 0, "kind": 0}), json!({"case": 0}));
        let fields = json!({"head": head, "data": "", "level": null, "body": body, "title": "", "extra": null, "key": key});
        let encoded = batch("encode", &[json!({"op": 7, "fields": fields})]).exits(0).json();
        wire(&format!("decode all --op 7 --explain {}", encoded["bytes"].as_str().unwrap())).exits(0).stdout
    });
    assert_eq!(short, long);
}

fn diff_sees_what_no_width_shows() {
    wire("diff all 1.0.0.0 2.0.0.0")
        .exits(0)
        .prints("magic = b\"RI\" -> bytes, magic = b\"RX\"")
        .prints("range = 1..=9 -> u8, range = 1..=8")
        .prints("size = u8, max = 9 -> bytes, size = u8 + 1, max = 9")
        .prints("over = ..=data -> u16, checksum = Internet, over = hops..=data")
        .prints("added far: u8, when = (hops * hops) >= 10");
}

const UNSTATED: [(&str, &[&str]); 6] = [
    ("Datagram", &["version", "words", "options"]),
    ("Numbers", &["wide", "signed", "varint", "custom"]),
    ("Marks", &["list", "gap", "word", "level", "chain", "padded"]),
    ("Formulas", &["cells", "masked", "compared", "narrow"]),
    ("Choices", &["kind", "ranged"]),
    ("Tree", &["children[]"]),
];

fn a_table_refuses_what_it_cannot_say_by_name() {
    let (sandbox, mut export) = (Sandbox::new(), wire("export all --facts -").exits(2));
    let side = |op| json!({"op": op, "dir": "s2c", "s2c": {"kind": "computed", "bits": 0}});
    sandbox.write("facts.jsonl", lines(&Vec::from_iter((1..=6).map(side))));
    let mut check = run(&sandbox, "check all --facts facts.jsonl --json", "").exits(1);
    for (message, fields) in UNSTATED {
        for field in fields {
            export = export.says(&format!("{message}: `{field}` has"));
            check = check.prints(&format!("\"{message}.{field}"));
        }
    }
    // Each of its values has an arm here, and still the table has no range.
    let tree = "24 {0:0=(8),1=()} 8 {2:0=(),3=(),4=(),5=(),6=(),7=(),8=(),9=()}";
    sandbox.write(
        "facts.jsonl",
        json!({"op": 5, "dir": "s2c", "s2c": {"kind": "computed", "tree": tree}}).to_string(),
    );
    run(&sandbox, "check all --facts facts.jsonl", "")
        .exits(1)
        .prints("a range of cases")
        .prints("Choices.kind");
}

fn a_schema_has_plain_numbers_and_refuses_the_rest() {
    let sandbox = Sandbox::new();
    run(&sandbox, "export plain --schema plain", "").exits(0);
    run(&sandbox, "check plain --schema plain", "").exits(0).prints("1 agree");
    run(&sandbox, "check subtle --schema plain", "")
        .exits(1)
        .prints("Subtle.far")
        .prints("a formula");
    run(&sandbox, "export subtle --schema other", "").exits(2).says("Subtle.far: it has a formula");
    run(&sandbox, "export all --schema other", "")
        .exits(2)
        .says("Changed.data: it has the arithmetic `n + 1`");
    assert!(!sandbox.path("other").exists());
}

fn main() -> ExitCode {
    if std::env::var_os(AS_COMMAND).is_some() {
        let protocols = [
            ("all", &ALL),
            ("plain", &PLAIN),
            ("subtle", &SUBTLE),
            ("live", &claims::LIVE),
            ("found", &claims::FOUND),
        ];
        let protocols = protocols.map(|(name, registry)| Protocol::new(name, registry));
        return wire_xtask::run(&[&protocols[..], &wireshark::PROTOCOLS].concat());
    }
    let tests: [fn(); _] = [
        claims::a_revision_that_the_schema_lacks_says_what_it_rests_on,
        claims::a_claim_of_live_fails_until_traffic_has_the_message_and_the_field,
        show_spells_each_construct,
        json_has_whole_values_and_fills_in_the_rest,
        samples_come_back_from_their_json,
        json_is_as_deep_as_values_and_no_deeper,
        explain_has_a_row_for_each_part,
        a_secret_is_hidden_at_every_depth,
        no_checksum_or_alignment_gives_a_secret_away,
        diff_sees_what_no_width_shows,
        a_table_refuses_what_it_cannot_say_by_name,
        a_schema_has_plain_numbers_and_refuses_the_rest,
        site::each_construct_is_drawn,
        site::a_stream_has_its_releases_states_header_and_rules,
    ];
    // As with the usual harness, those that need tshark run only with `--ignored`.
    let tests =
        if std::env::args().any(|it| it == "--ignored") { wireshark::TESTS } else { &tests };
    let failed = tests.iter().filter(|&&test| std::panic::catch_unwind(test).is_err()).count();
    println!("{} passed, {failed} failed", tests.len() - failed);
    ExitCode::from(u8::from(failed > 0))
}
