//! Declarations written out as a table.

use wire_core::Wire;
use wire_facts::{Table, compare};

#[derive(Wire)]
#[wire(opcode = 1, to_server, to_client)]
struct Say<'a> {
    #[wire(wide_terminated)]
    text: &'a str,
}

#[derive(Wire)]
#[wire(opcode = 2, to_server)]
struct Turn {
    #[wire(i5)]
    by: i8,
}

#[derive(Wire)]
#[wire(opcode = 3, to_server)]
struct Envelope<'a> {
    #[wire(u5)]
    kind: u8,
    #[wire(blob = u32, counts_itself, aligned)]
    payload: &'a [u8],
}

#[derive(Wire)]
#[wire(select = u2)]
enum FromOne {
    #[wire(case = 1)]
    One,
}

#[derive(Wire)]
#[wire(opcode = 4, to_client)]
struct NoEmptyPath {
    choice: FromOne,
}

#[derive(Wire)]
#[wire(opcode = 5, to_client)]
struct Indescribable<'a> {
    #[wire(count = remaining)]
    choices: &'a [FromOne],
}

#[derive(Wire)]
#[wire(opcode = 6, to_client, be)]
struct BigEndian<'a> {
    #[wire(u24, count = u16)]
    items: &'a [u32],
}

#[derive(Wire)]
#[wire(opcode = 7, to_server)]
struct Sealed {
    #[wire(u64, enciphered)]
    proof: u64,
}

#[derive(Wire)]
#[wire(opcode = 8, to_server)]
struct ShortEnvelope<'a> {
    #[wire(blob = u16, counts_itself)]
    payload: &'a [u8],
}

#[derive(Wire)]
#[wire(opcode = 9, to_client)]
struct Opaque<'a> {
    #[wire(size = remaining)]
    bytes: &'a [u8],
}

#[derive(Wire)]
#[wire(opcode = 10, to_client, trailing_bytes)]
struct Lenient;

wire_core::registry! { static REGISTRY = [Turn, Say<'_>, Envelope<'_>, NoEmptyPath, Opaque<'_>]; }
wire_core::registry! {
    static BEYOND_A_TABLE =
        [Turn, Indescribable<'_>, BigEndian<'_>, Sealed, ShortEnvelope<'_>, Lenient];
}

#[test]
fn a_side_says_all_that_a_table_can_say_of_its_layout() {
    let expected = [
        concat!(
            r#"{"op":1,"dir":"both","c2s":{"kind":"computed","bits":32,"widths":[16,16],"#,
            r#""parts":[{"shape":"terminated-wide-string"}],"tree":"t"},"s2c":{"kind":"computed","#,
            r#""bits":16,"widths":[16],"parts":[{"shape":"terminated-wide-string"}],"tree":"t"}}"#,
        ),
        r#"{"op":2,"dir":"c2s","c2s":{"kind":"fixed","bits":5,"widths":[5],"tree":"5s"}}"#,
        concat!(
            r#"{"op":3,"dir":"c2s","c2s":{"kind":"computed","bits":40,"widths":[5,3,32],"#,
            r#""parts":[{"shape":"blob"}]}}"#,
        ),
        concat!(
            r#"{"op":4,"dir":"s2c","s2c":{"kind":"computed","parts":[{"shape":"union"}],"#,
            r#""tree":"2 {0:1=()}"}}"#,
        ),
        r#"{"op":9,"dir":"s2c","s2c":{"kind":"unknown"}}"#,
    ];
    assert_eq!(Table::export(&REGISTRY).unwrap().to_string().lines().collect::<Vec<_>>(), expected);
}

#[test]
fn the_check_accepts_an_exported_table() {
    let table =
        Table::parse("facts.jsonl", &Table::export(&REGISTRY).unwrap().to_string()).unwrap();
    let report = compare(&REGISTRY, &table);
    assert!(report.passed() && report.agree == 5, "{report}");
}

#[test]
fn what_a_table_would_give_another_meaning_is_refused() {
    insta::assert_snapshot!(Table::export(&BEYOND_A_TABLE).unwrap_err(), @r"
    a facts table cannot say what is declared:
      0x0005 s2c, Indescribable: its tree is `[*:2 {0:1=()}]`, and a table cannot have `[*:2` (at character 2)
      0x0006 s2c, BigEndian: its tree is `16be [0:24be]`, and a table cannot have `16be` (at character 3)
      0x0007 c2s, Sealed: it has an enciphered field
      0x0008 c2s, ShortEnvelope: its tree is `b16c`, and a table cannot have `b16c` (at character 4)
      0x000A s2c, Lenient: it has `trailing_bytes`
    ");
}
