//! `decode` for people: the tree, `--explain`, guessing, and files in place of declarations.

use crate::sandbox::{Sandbox, wire};

const SAY: &str = "236821c821185201000010a86132";
const REPAIR: &str = "152a000000fdff04000000c03f";

#[test]
fn the_tree_has_enum_names_arms_and_text() {
    let expected = "\
Say  opcode 0x0002 c2s
  audience: Harbour (3)
  text: \"Эй\"
  mentions: 3 items
    [0]: Speaker (0)
    [1]: Ship (1)
      ship: 42
    [2]: Goods (2)
      kind: 200000 (0x30d40)
      crates: 100
";
    assert_eq!(wire(&format!("decode demo --op 2 --dir c2s {SAY}")).exits(0).stdout, expected);
}

#[test]
fn hex_and_opcodes_may_be_typed_in_any_usual_way() {
    let clean = wire("decode demo --op 17 --dir s2c e001").exits(0).stdout;
    for words in [
        "--op 0x11 --dir s2c E0 01",
        "--op 0X0011 0xE001",
        "e0 01 --message Fleet",
        "--op 17 --dir to_client e0:01",
        "--op 17 E0-01",
        "--op 17 [e0, 01]",
        "--op 17 [0xe0, 0x1]",
        "--op 17 0xE0 0x01",
        r"--op 17 \xe0\x01",
    ] {
        assert_eq!(wire(&format!("decode demo {words}")).exits(0).stdout, clean);
    }
}

#[test]
fn a_payload_can_come_from_standard_input() {
    let run = Sandbox::new().pipe("decode demo --op 17 -", "\u{feff}E0\r\n01\r\n").exits(0);
    assert_eq!(run.stdout, wire("decode demo --op 17 e001").exits(0).stdout);
}

#[test]
fn a_list_that_may_not_be_bytes_in_hex_is_refused() {
    wire("decode demo --op 2 [6, 10]").exits(2).says("may be decimal");
    wire("decode demo --op 2 0 600").exits(2).says("group 1 is not whole bytes");
    wire("decode demo --op 2 0000 06 00").exits(2).says("first group may be the offset");
    wire("decode demo --op 0010 00").exits(2).says("write 0x0010");
    wire("decode demo --op 2 0x0600 0x0000").exits(2).says("item 1 is not a byte");
    wire("decode demo --op 2 0600:00").exits(2).says("group 1 is not one byte");
    Sandbox::with_references()
        .run("decode --facts facts.jsonl --op 2 0g 0600")
        .exits(2)
        .says("'g'");
}

#[test]
fn a_versioned_payload_is_addressed_by_channel_or_by_message() {
    for words in ["--channel events --dir s2c", "--channel 2", "--message Repair"] {
        let run = wire(&format!("decode demo --version 2.0.0.0 {words} {REPAIR}")).exits(0);
        run.prints("Repair")
            .prints("ship_id: 42")
            .prints("x: -3")
            .prints("amount: 1.5")
            .prints("yard: absent");
    }
}

#[test]
fn control_characters_of_a_payload_are_shown_as_escapes() {
    wire("decode demo --version 3.0.0.0 --channel radio 00 1b5b324a")
        .exits(0)
        .prints(r#""\u{1b}[2J""#);
}

#[test]
fn explain_gives_each_fields_bits_beside_its_bytes() {
    let run = wire(&format!("decode demo --op 2 --explain {SAY}")).exits(0);
    let run =
        run.prints("0..3 23 audience u3 Harbour (3)").prints("43..47 18 mentions (count) u4 3");
    run.prints("103..110 61 32 mentions[2]");
}

#[test]
fn explain_shows_all_that_was_read_of_a_bad_payload_and_where_it_stopped() {
    let run = wire(&format!(
        "decode demo --version 2.0.0.0 --channel events --explain {}",
        &REPAIR[..22]
    ));
    let run =
        run.exits(1).prints("8..40 2a 00 00 00 ship_id u32 42").prints("16..32 04 00 at.y i16 4");
    run.prints("32..48 00 00 (not read)")
        .prints("stopped at bit 32, in amount")
        .says("read past the end");
}

#[test]
fn a_bad_payload_is_an_error_with_no_result() {
    let run = wire("decode demo --op 2 --dir s2c 060000")
        .exits(1)
        .says("1 byte left over")
        .says("--explain");
    assert_eq!(run.stdout, "");
    wire("decode demo --op 999 --dir s2c 00").exits(1).says("no message has opcode 0x03E7 s2c");
    wire("decode demo --op 1 --dir s2c 00").exits(1).says("Login has it c2s");
    wire("decode demo --op 2 0g").exits(2).says("'g' is not a hex digit");
    wire("decode demo --channel events 00").exits(2).says("needs --version");
}

#[test]
fn bytes_alone_list_the_messages_that_fit() {
    wire(&format!("decode demo {SAY}")).exits(0).prints("Say --op 0x0002 --dir c2s").omits("Login");
    let run = wire(&format!("decode demo --version 2.0.0.0 {REPAIR}")).exits(0);
    run.prints("Repair --channel events --dir s2c").omits("drift");
    wire("decode demo ff").exits(1).says("no message fits");
}

#[test]
fn a_table_or_a_schema_decodes_with_no_declarations() {
    let sandbox = Sandbox::with_references();
    for source in ["--facts facts.jsonl", "demo --facts facts.jsonl", "facts.jsonl"] {
        sandbox
            .run(&format!("decode {source} --op 2 --dir c2s {SAY}"))
            .exits(0)
            .prints("Client0002")
            .prints("\"Эй\"");
    }
    sandbox.edit("schema/messages/Repair.json", "\"yard\"", "\"dock\"");
    for source in ["--schema schema", "demo --schema schema", "other --schema schema", "schema"] {
        let run =
            sandbox.run(&format!("decode {source} --version 2.0.0.0 --channel events {REPAIR}"));
        run.exits(0).prints("amount: 1.5").prints("dock: absent");
    }
    let row =
        format!(r#"{{"version":"2.0.0.0","channel":"events","dir":"s2c","bytes":"{REPAIR}"}}"#);
    let answer = sandbox.pipe("decode --schema schema --batch", row).exits(0).json();
    assert_eq!(
        (answer["fields"]["at"]["x"].as_i64(), answer["bytes"].as_str()),
        (Some(-3), Some(REPAIR))
    );
}

#[test]
fn junk_after_the_zero_of_a_text_decodes_by_a_schema_as_by_its_declaration() {
    let row = r#"{"version":"2.0.0.0","message":"Join","key":"000102030405060708090a0b0c0d0e0f",
        "bytes":"00 416e6e6500fffe00 b95f64b2b6b7dcc5 a1b2c3"}"#;
    let decode =
        |words| Sandbox::with_references().pipe(words, row.replace('\n', "")).exits(0).json();
    let answer = decode("decode --schema schema --batch");
    assert_eq!(answer["bytes"], "00416e6e6500fffe00b95f64b2b6b7dcc5a1b2c3");
    assert_eq!(answer, decode("decode demo --batch"));
}

#[test]
fn a_types_name_stands_for_its_message() {
    let hex = wire("sample demo RepairV1 --hex").exits(0).stdout;
    wire(&format!("decode demo --version 1.0.0.0 --message RepairV1 {hex}"))
        .exits(0)
        .prints("Repair");
}
