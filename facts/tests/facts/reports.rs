//! The whole check over a registry, and what it reports.

use std::fs;

use serde_json::json;
use wire_core::{Direction, Wire};
use wire_facts::{Check, CheckError, Pins, Report, Subject, Table, check, compare};

use crate::{assert_finds, check_side, check_trees};

#[derive(Wire)]
#[wire(opcode = 1, to_server, to_client)]
struct Ping {
    #[wire(u3)]
    serial: u8,
}

#[derive(Wire)]
#[wire(opcode = 2, to_server)]
struct Leave;

wire_core::registry! {
    static REGISTRY = [Leave, Ping];
}

fn row(op: u16, dir: &str, tree: &str) -> String {
    let mut row = json!({"op": op, "dir": dir});
    for side in ["c2s", "s2c"].into_iter().filter(|side| [*side, "both"].contains(&dir)) {
        row[side] = json!({"kind": "fixed", "tree": tree});
    }
    format!("{row}\n")
}

fn report(rows: &[String]) -> Report {
    compare(&REGISTRY, &Table::parse("facts.jsonl", &rows.concat()).unwrap())
}

fn line_of_serial() -> usize {
    1 + include_str!("reports.rs").lines().position(|line| line.contains("serial: u8")).unwrap()
}

#[test]
fn sides_agree_and_undeclared_rows_are_listed_without_failing() {
    let report = report(&[row(1, "both", "3"), row(2, "both", ""), row(3, "both", "8")]);
    let side = |op, dir| Subject::Side { op, dir };
    assert_eq!(report.undeclared, [side(2, Direction::ToClient), side(3, Direction::Both)]);
    assert_eq!(
        report.to_string(),
        "undeclared: 0x0002 s2c, 0x0003 both\n\nok: 3 agree, 2 undeclared"
    );
}

#[test]
fn a_declaration_with_no_row_or_in_the_wrong_direction_disagrees() {
    assert_finds(
        &report(&[row(2, "s2c", "")]),
        &[
            " | no row for this opcode | `3` | Ping",
            " | no row for this opcode | `3` | Ping",
            " | this opcode only as s2c | an empty message | Leave",
        ],
    );
    let report = report(&[row(1, "c2s", "3"), row(2, "c2s", "")]);
    let text = report.disagreements[0].to_string();
    assert!(text.starts_with("0x0001 s2c: the client has this opcode only as c2s"), "{text}");
}

#[test]
fn an_unknown_side_neither_agrees_nor_fails() {
    let unknown = r#"{"op":2,"dir":"c2s","c2s":{"kind":"unknown"}}"#.to_string();
    assert_eq!(
        report(&[row(1, "both", "3"), unknown]).to_string(),
        "not comparable: 0x0002 c2s\n\nok: 2 agree, 1 not comparable"
    );
}

#[test]
fn a_check_that_compared_nothing_fails() {
    let report = check_side(json!({"kind": "unknown"}), "8");
    assert!(!report.passed() && report.to_string().starts_with("error: nothing was compared"));
    assert!(Report::default().passed());
}

#[test]
fn a_disagreement_reads_like_a_compiler_error() {
    let report = report(&[row(1, "both", "32"), row(2, "c2s", "")]);
    let (line, above) = (line_of_serial(), line_of_serial() - 1);
    let expected = format!(
        "error: 0x0001 c2s at [0]: the client has `32`, we declare `3`
  --> {}:{line}:5
   |
{above} |     #[wire(u3)]
{line} |     serial: u8,
   |     ^^^^^^^^^^^ `Ping.serial`
",
        file!()
    );
    let text = report.to_string();
    assert!(text.starts_with(&expected) && text.ends_with("FAILED: 1 agree, 2 unpinned"), "{text}");
    assert!(report.render(true).contains('\u{1b}'));
}

#[test]
fn without_the_source_a_disagreement_still_names_the_field_the_file_and_the_line() {
    let mut report = check_trees("8", "9");
    report.disagreements[0].place.file = "src/gone.rs".into();
    report.disagreements[0].place.line = 7;
    let text = report.to_string();
    assert!(text.contains("--> src/gone.rs:7") && text.contains("in `M.unknown0`"), "{text}");
}

#[test]
fn very_long_text_is_cut_short_for_people_but_not_for_pins() {
    let report = check_trees(&["1 2"; 500].join(" "), "w");
    assert!(report.to_string().contains("…, we declare `w`") && report.to_string().len() < 500);
    assert_eq!(report.disagreements[0].difference.expected.len(), 2001);
}

#[test]
fn the_json_has_counts_disagreements_and_stale_pins() {
    let pins = r#"version = 1
        pin = [
          { op = 1, dir = "c2s", path = "[0]", expected = "`4`", declared = "`3`", reason = "Why." },
          { message = "Heal", from = "1.0.0.25", expected = "a", declared = "b", reason = "Old." },
        ]"#;
    let mut report = report(&[row(1, "both", "4"), row(2, "c2s", ""), row(3, "s2c", "")]);
    report.merge(Report { agree: 2, ..Report::new(Check::Schema) });
    report.apply(&Pins::parse("pins.toml", pins).unwrap());

    let (file, line) = (file!(), line_of_serial());
    let disagreement = |dir, reason: Option<&str>| {
        let text = "at [0]: the client has `4`, we declare `3` in `Ping.serial`";
        json!({
            "op": 1, "dir": dir, "path": "[0]", "expected": "`4`", "declared": "`3`",
            "text": format!("0x0001 {dir} {text} ({file}:{line})"),
            "pinned": reason.is_some(), "reason": reason,
            "field": "Ping.serial", "file": file, "line": line,
        })
    };
    assert_eq!(
        serde_json::to_value(&report).unwrap(),
        json!({
            "agree": 3,
            "undeclared": 1,
            "disagreements": [disagreement("c2s", Some("Why.")), disagreement("s2c", None)],
            "stale_pins": [{
                "message": "Heal", "from": "1.0.0.25", "path": "",
                "expected": "a", "declared": "b", "reason": "Old.", "line": 4,
            }],
            "undeclared_list": [{"op": 3, "dir": "s2c"}],
            "not_comparable": [],
            "without_framing": [],
            "without_arm": [],
        })
    );
    let text = report.to_string();
    insta::assert_snapshot!(text[text.find("error: stale").unwrap()..], @r"
    error: stale pin: Heal from 1.0.0.25 no longer disagrees this way
    --> pins.toml:4
     = note: it says that the schema has a, we declare b
     = help: remove it, or rewrite the pins

    pinned: 0x0001 c2s at [0]: Why.

    undeclared: 0x0003 s2c

    FAILED: 3 agree, 1 unpinned, 1 pinned, 1 stale, 1 undeclared
    ");
}

#[test]
fn one_call_is_an_error_unless_the_check_passes() {
    let folder = tempfile::tempdir().unwrap();
    let (table, pins) = (folder.path().join("facts.jsonl"), folder.path().join("pins.toml"));
    assert!(matches!(check(&REGISTRY, &table, None), Err(CheckError::File(_))));

    fs::write(&table, row(1, "both", "3") + &row(2, "c2s", "")).unwrap();
    assert_eq!(check(&REGISTRY, &table, None).unwrap().agree, 3);
    assert!(matches!(check(&REGISTRY, &table, Some(&pins)), Err(CheckError::File(_))));

    fs::write(&table, row(1, "both", "4") + &row(2, "c2s", "")).unwrap();
    assert!(format!("{:?}", check(&REGISTRY, &table, None).unwrap_err()).contains("`Ping.serial`"));
}
