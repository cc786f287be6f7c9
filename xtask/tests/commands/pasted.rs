//! Payloads as people paste them. The files in `dumps` are what real programs print for one packet.

use serde_json::json;

use crate::sandbox::{Run, Sandbox};

fn packet() -> Vec<u8> {
    [&b"\x06\x00 cafe 12 |ab\x00\xff"[..], &[0; 48], b"dead\x01"].concat()
}

/// Decodes some text as a message of this many one-byte fields.
fn paste(text: &str, bytes: usize) -> Run {
    let sandbox = Sandbox::new();
    let side = json!({"kind": "fixed", "bits": 8 * bytes, "widths": vec![8; bytes]});
    sandbox.write("bytes.jsonl", json!({"op": 1, "dir": "s2c", "s2c": side}).to_string());
    sandbox.pipe("decode bytes.jsonl --op 1 -", text)
}

#[track_caller]
fn assert_reads(text: &str, expected: &[u8]) {
    let run = paste(text, expected.len());
    let values = run.stdout.lines().filter_map(|line| line.split_once(": ")?.1.parse().ok());
    assert_eq!(values.collect::<Vec<u8>>(), expected, "{text}\n{}", run.stderr);
}

/// The output of each command in a transcript.
fn outputs(transcript: &str) -> impl Iterator<Item = &str> {
    transcript.split("$ ").skip(1).map(|part| part.split_once('\n').unwrap().1)
}

#[test]
fn a_dump_of_bytes_reads_as_those_bytes() {
    assert_eq!(outputs(include_str!("dumps/bytes.txt")).count(), 22);
    for dump in outputs(include_str!("dumps/bytes.txt")) {
        assert_reads(dump, &packet());
        assert_reads(&format!("\u{feff}\r\n{}\r\n", dump.replace('\n', "\r\n")), &packet());
    }
}

#[test]
fn a_dump_of_words_or_of_other_numbers_is_refused() {
    for dump in outputs(include_str!("dumps/words.txt")) {
        paste(dump, packet().len()).exits(2).says("hexdump -C");
    }
}

#[test]
fn short_dumps_arrays_and_strings_read_as_they_were_meant() {
    let cases: [(&str, &[u8]); 22] = [
        ("0000   06", &[6]),
        ("0000   61 62   ab", b"ab"),
        ("0030   31 32 00   12·", b"12\0"),
        ("00000000: 6162                                     ab", b"ab"),
        ("00000000: 0600 ..", &[6, 0]),
        ("00000000: 0600 0000", &[6, 0, 0, 0]),
        ("00000000:     0006                             ..", &[6, 0]),
        ("\t0x0000:  4500 003c  E..<", &[0x45, 0, 0, 0x3c]),
        ("0600 00", &[6, 0, 0]),
        ("'0600'", &[6, 0]),
        (
            "/* Frame (2 bytes) */\nconst unsigned char pkt1[2] = {\n0x7b, 0x22 /* {\" */\n};",
            b"{\"",
        ),
        ("[]byte{0x06, 0x10}", &[6, 16]),
        ("let body: [u8; 3] = [16, 0x20, 64u8]; // a ping", &[16, 32, 64]),
        ("vec![16, 32]", &[16, 32]),
        ("&[0x06, 0]", &[6, 0]),
        ("[16, 32, 128]", &[16, 32, 128]),
        ("[6, 10, ff]", &[6, 16, 255]),
        ("[06 10]", &[6, 16]),
        (r"b'\x06ab\n\''", b"\x06ab\n'"),
        (r#"b"\0a" b"\xff""#, b"\0a\xff"),
        ("\"\\x06\\x00\" \\\n\"\\x61\"", b"\x06\0a"),
        (r#""\006\000ab""#, b"\x06\0ab"),
    ];
    cases.into_iter().for_each(|(text, bytes)| assert_reads(text, bytes));
}

#[test]
fn text_that_could_mean_two_things_is_refused_with_the_doubt() {
    for (text, doubt) in [
        ("[16 32 64]", "may be decimal"),
        ("[0x06, 10]", "may be decimal"),
        ("[-1, 6]", "may be decimal"),
        ("char a[] = {010, 6};", "item 1 is not a byte"),
        ("char a[4] = {1, 2};", "declared with 4 items, and has 2"),
        ("char a[] = {1}; char b[] = {2};", "expected one array"),
        (r"\x06ab", "byte 2 may be text or more hex"),
        (r#""\x06ab""#, "byte 2 may be text or more hex"),
        (r"b\x06\x00", "byte 1 may be text"),
        ("b'0600'", "may be text or hex"),
        ("0000 06", "may be the offset"),
        ("0010  06 00", "may be the offset"),
        ("00000000: 3763 3238 7c28", "line 1 of the dump"),
        ("00000000: 6162 ab", "line 1 of the dump"),
        ("00000000: 6163                                     ab", "line 1 of the dump"),
        ("00000000: 04030201                             ....", "may be little-endian"),
        ("0000   01 02\n0010   03", "offset on line 2"),
        ("00000000  00 00  |..|\n*", "how many rows"),
        ("00000000  00 00  |..|\n*\nffffff00", "longer than the limit"),
    ] {
        paste(text, 1).exits(2).says(doubt);
    }
}

#[test]
fn an_error_does_not_quote_a_payload_or_a_key() {
    for words in ["5ec7e7a", "5ec7e7:00", "[0x5ec7e7, 0x00]", "005ec7e7 00 00", "00 --key 5ec7e7a"]
    {
        Sandbox::new().run(&format!("decode demo --op 1 {words}")).exits(2).omits("5ec7e7");
    }
}
