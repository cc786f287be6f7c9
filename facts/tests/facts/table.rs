//! Reading facts tables as people save them, and refusing broken ones.

use std::fs::{self, File};

use wire_core::Direction;
use wire_facts::{MAX_FILE_BYTES, Table, read_text};

const CLEAN: &str = concat!(
    r#"{"op":1,"dir":"c2s","c2s":{"kind":"fixed","bits":8,"widths":[8],"tree":"8"}}"#,
    "\n",
    r#"{"op":2,"dir":"both","c2s":{"kind":"unknown"},"#,
    r#""s2c":{"kind":"computed","bits":8,"parts":[{"shape":"array","elem_bits":3}]}}"#,
    "\n",
);

fn error(text: &str) -> String {
    Table::parse("t.jsonl", text).unwrap_err().to_string()
}

#[test]
fn a_table_prints_as_it_was_written() {
    let table = Table::parse("t.jsonl", CLEAN).unwrap();
    assert_eq!(table.to_string(), CLEAN);
    assert_eq!(table.side(2, Direction::ToClient).unwrap().bits, Some(8));
    assert_eq!(table.side(1, Direction::ToClient), None);
}

#[test]
fn a_file_as_people_save_it_reads_as_the_clean_one() {
    let saved = concat!(
        "\u{feff}\r\n",
        r#" { "s2c": {"parts": [{"elem_bits": 3, "at": 0, "shape": "array"}], "class": "array", "#,
        r#""bits": 8, "tree": null, "kind": "computed"}, "c2s": {"kind": "unknown"}, "#,
        r#""dir": "both", "op": 2 } "#,
        "\r\n \t\r\n",
        r#"{"note":"x","op":1,"dir":"c2s","c2s":{"kind":"fixed","bits":8,"widths":[8],"tree":"8"}}"#,
    );
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("t.jsonl");
    fs::write(&path, saved).unwrap();
    assert_eq!(Table::load(&path).unwrap().to_string(), CLEAN);
    assert_eq!(Table::parse(&path, saved).unwrap().to_string(), CLEAN);
}

#[test]
fn a_broken_row_gets_the_file_the_line_and_the_cause() {
    for (row, cause) in [
        (r#"{"op":3,"#, "EOF while parsing a value, at column 8: a table has one JSON object"),
        ("7", "expected an object with `op` and `dir`"),
        (r#"{"dir":"c2s"}"#, "missing field `op`"),
        (r#"{"op":65536,"dir":"c2s"}"#, "65536"),
        (r#"{"op":3,"dir":"up"}"#, "`up`, expected one of `c2s`, `s2c`, `both`"),
        (r#"{"op":3,"dir":"c2s"}"#, "opcode 3 (0x0003): `dir` is c2s, but it has no `c2s`"),
        (r#"{"op":3,"dir":"s2c","c2s":{"kind":"unknown"}}"#, "`dir` is s2c, but it has `c2s`"),
        (r#"{"op":3,"dir":"c2s","c2s":{"kind":"fixed"}}"#, "no `tree`, `widths` or `bits`"),
        (r#"{"op":3,"dir":"c2s","c2s":{"kind":"fixed","widths":[65]}}"#, "a width of 65"),
        (r#"{"op":3,"dir":"c2s","c2s":{"kind":"fixed","tree":"8 x"}}"#, "tree, at character 3"),
        (r#"{"op":3,"dir":"c2s","c2s":{"kind":"fixed","parts":[{"shape":"map"}]}}"#, "`map`"),
        (
            r#"{"op":1,"dir":"s2c","s2c":{"kind":"unknown"}}"#,
            "duplicate row: the first is on line 1",
        ),
    ] {
        let error = error(&format!("{CLEAN}\n{row}\n"));
        assert!(error.starts_with("t.jsonl:4: ") && error.contains(cause), "{error}");
    }
}

#[test]
fn an_empty_table_is_an_error() {
    for text in ["", "\u{feff}\r\n\r\n"] {
        assert_eq!(error(text), "t.jsonl: the table is empty: it has no rows");
    }
}

#[test]
fn a_file_that_is_missing_is_not_text_or_is_too_large_is_named() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("t.jsonl");
    let cause =
        || format!("{:?}", read_text(&path).unwrap_err()).replace(path.to_str().unwrap(), "FILE");
    assert!(cause().starts_with("FILE: cannot be read: "));

    fs::write(&path, b"a\nb\n\xff\n").unwrap();
    assert_eq!(cause(), "FILE:3: is not UTF-8 text: save it as UTF-8");

    let file = File::create(&path).unwrap();
    file.set_len(MAX_FILE_BYTES).unwrap();
    assert_eq!(read_text(&path).unwrap().len(), 64 * 1024 * 1024);
    file.set_len(MAX_FILE_BYTES + 1).unwrap();
    assert_eq!(cause(), "FILE: is larger than the limit of 64 MiB");
}

#[test]
fn a_misspelt_key_is_refused_at_every_level() {
    for (right, wrong) in [
        ("tree", "Tree"),
        ("widths", "width"),
        ("parts", "prats"),
        ("elem_bits", "elemBits"),
        ("s2c\":{", "S2C\":{"),
    ] {
        let error = error(&CLEAN.replacen(&format!("\"{right}"), &format!("\"{wrong}"), 1));
        let [right, wrong] = [right, wrong].map(|key| key.trim_end_matches(['"', ':', '{']));
        assert!(
            error.ends_with(&format!(": unknown key `{wrong}`; did you mean `{right}`?")),
            "{error}"
        );
    }
}

#[test]
fn a_row_that_contradicts_itself_is_refused_by_its_line_and_opcode() {
    for (side, cause) in [
        (
            r#""kind":"fixed","widths":[9],"tree":"8""#,
            "it states 9 at width 0, where its tree has 8",
        ),
        (
            r#""kind":"fixed","bits":9,"tree":"8""#,
            "it states 9 bits on the empty path, where its tree has 8 bits",
        ),
        (r#""kind":"fixed","bits":9,"widths":[8]"#, "its widths add up to 8, and `bits` is 9"),
        (
            r#""kind":"fixed","tree":"w""#,
            "it states a fixed layout, where its tree has a computed layout",
        ),
        (
            r#""kind":"computed","parts":[{"shape":"blob"}],"tree":"2 {0:1=()}""#,
            "it states a blob at part 0, where its tree has a union",
        ),
    ] {
        assert_eq!(
            error(&format!(r#"{CLEAN}{{"op":3,"dir":"c2s","c2s":{{{side}}}}}"#)),
            format!("t.jsonl:3: opcode 3 (0x0003): the `c2s` side contradicts itself: {cause}"),
        );
    }
}
