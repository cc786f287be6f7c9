//! Pins: what they cover, and how their file is read and rewritten.

use std::{fs, path::PathBuf};

use tempfile::TempDir;
use wire_facts::{Check, Disagreement, Pins, Report, Subject};

use crate::check_trees;

const THEIRS: &str = "8 {0:0=(1),1=(8 8 8 8 8 8)} 64";
const OURS: &str = "8 [0:8] 64";

const PINS: &str = r#"version = 1

# Ask again at the next build.
[[pin]]
op = 0x0001
dir = "c2s"
path = "[1]"
expected = "`{0:0=(1),1=(8*6)}`"
declared = "`[0:8]`"
reason = "It is a length."
"#;

const SCHEMA_PIN: &str = r#"
[[pin]]
message = "Heal"
from = "1.0.0.25"
path = "amount"
expected = "u32"
declared = "i32"
reason = "It can be negative."
"#;

fn pinned(theirs: &str, ours: &str, pins: &str) -> Report {
    let mut report = check_trees(theirs, ours);
    report.apply(&Pins::parse("pins.toml", pins).unwrap());
    report
}

fn schema_report() -> Report {
    let subject = Subject::Revision { message: "Heal".into(), from: "1.0.0.25".parse().unwrap() };
    let disagreements = vec![Disagreement::new(subject, "amount", "u32", "i32")];
    Report { disagreements, ..Report::new(Check::Schema) }
}

struct PinsFile {
    folder: TempDir,
    path: PathBuf,
}

impl PinsFile {
    fn new(text: Option<&str>) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("pins.toml");
        text.inspect(|text| fs::write(&path, text).unwrap());
        Self { folder, path }
    }

    fn rewritten(&self, report: &Report) -> String {
        let pins = Pins::rewrite(&self.path, report).unwrap();
        assert_eq!(Pins::load(&self.path).unwrap(), pins);
        assert_eq!(fs::read_dir(&self.folder).unwrap().count(), 1);
        fs::read_to_string(&self.path).unwrap()
    }
}

#[test]
fn a_pinned_disagreement_passes_but_does_not_agree() {
    let report = pinned(THEIRS, OURS, PINS);
    assert!(report.passed() && report.agree == 0, "{report}");
    assert_eq!(report.disagreements[0].reason.as_deref(), Some("It is a length."));
}

#[test]
fn a_pin_with_no_reason_fails() {
    for reason in ["", r#"reason = " ""#] {
        let report = pinned(THEIRS, OURS, &PINS.replace(r#"reason = "It is a length.""#, reason));
        assert!(!report.passed() && report.stale_pins.is_empty());
        assert!(report.to_string().contains("its pin has no reason yet"));
    }
}

#[test]
fn a_stale_pin_fails() {
    let report = pinned(THEIRS, THEIRS, PINS);
    assert!(!report.passed());
    assert_eq!((report.agree, report.stale_pins[0].line), (1, 4));
}

#[test]
fn a_further_change_before_at_or_after_a_pinned_place_fails() {
    for (theirs, ours) in [
        (THEIRS, "7 [0:8] 64"),
        (THEIRS, "8 [0:9] 64"),
        (THEIRS, "8 [0:8] 63"),
        (THEIRS, "8 [0:8] 64 1"),
        ("8 {0:0=(1),1=(8 8 8 8 8 8 8)} 64", OURS),
        ("8 {0:0=(1),1=(8 8 8 8 8 8)} 32", OURS),
    ] {
        assert!(!pinned(theirs, ours, PINS).passed(), "{theirs} and {ours}");
    }
}

#[test]
fn a_pin_covers_no_other_opcode_side_or_path() {
    for (right, wrong) in [("0x0001", "0x0002"), ("c2s", "s2c"), ("[1]", "[2]")] {
        let report = pinned(THEIRS, OURS, &PINS.replace(right, wrong));
        assert_eq!((report.disagreements[0].pinned(), report.stale_pins.len()), (false, 1));
    }
}

#[test]
fn a_pin_is_judged_only_if_its_check_ran() {
    let both = format!("{PINS}{SCHEMA_PIN}");
    let mut report = pinned(THEIRS, OURS, &both);
    assert!(report.passed());
    assert_eq!(PinsFile::new(Some(&both)).rewritten(&report), both);

    report.merge(Report::new(Check::Schema));
    report.apply(&Pins::parse("pins.toml", &both).unwrap());
    assert_eq!(report.stale_pins.len(), 1);
    report.merge(schema_report());
    report.apply(&Pins::parse("pins.toml", &both).unwrap());
    assert!(report.passed());
}

#[test]
fn a_file_as_people_save_it_reads_as_the_clean_one() {
    let reordered = PINS.replace("op = 0x0001\n", "") + "\nowner = \"me\"\nop = 1";
    let saved = format!("\u{feff}{}", reordered.replace('\n', "\r\n"));
    assert!(pinned(THEIRS, OURS, &saved).passed());
    assert_eq!(Pins::parse("pins.toml", "\r\n").unwrap(), Pins::default());
}

#[test]
fn a_broken_file_gets_its_name_line_and_cause() {
    let twice = format!("{PINS}{}", PINS.replace("version = 1\n", ""));
    for (text, error) in [
        (
            PINS.replace("version = 1", "\nversion = 2"),
            "2: is in format 2, and this release reads 1",
        ),
        (PINS.replace("version = 1", ""), "1: missing field `version`"),
        (PINS.replace("0x0001", "0x10000"), "5: invalid value: integer `65536`, expected u16"),
        (PINS.replace("c2s", "both"), "4: `dir` is `c2s` or `s2c`, not `both`"),
        (
            PINS.replace("op =", "opp ="),
            "4: a pin has either `op` and `dir`, or `message` and `from`",
        ),
        (PINS.replace("declared", "ours"), "4: missing field `declared`"),
        (PINS.replace("\"[1]\"", "\"[1]"), "7: "),
        (format!("version = 1{}", SCHEMA_PIN.replace("0.0.25", "x")), "2: `1.x` is not a version"),
        (twice, "13: duplicate pin: the first is on line 4"),
    ] {
        let found = Pins::parse("pins.toml", &text).unwrap_err().to_string();
        assert!(found.starts_with(&format!("pins.toml:{error}")), "{found}");
    }
}

#[test]
fn rewriting_creates_pins_that_fail_until_they_have_reasons() {
    let mut report = check_trees(THEIRS, OURS);
    report.merge(schema_report());
    let text = PinsFile::new(None).rewritten(&report);
    assert!(text.contains("version = 1\n\n[[pin]]\nop = 0x0001\n"), "{text}");

    report.apply(&Pins::parse("pins.toml", &text).unwrap());
    assert!(!report.passed());
    let text = text.replace(r#"reason = """#, r#"reason = "Known.""#);
    report.apply(&Pins::parse("pins.toml", &text).unwrap());
    assert!(report.passed());
}

#[test]
fn rewriting_keeps_reasons_and_comments_and_drops_stale_pins() {
    let file = PinsFile::new(Some(PINS));
    let text = file.rewritten(&check_trees(&format!("{THEIRS} 1"), &format!("{OURS} 2")));
    assert_eq!(text.strip_prefix(PINS).map(|new| new.contains(r#"path = "[3]""#)), Some(true));
    assert_eq!(file.rewritten(&check_trees(THEIRS, OURS)), PINS);
    assert_eq!(file.rewritten(&check_trees(OURS, OURS)), "version = 1\n");
}

#[test]
fn rewriting_does_not_lend_a_reason_to_another_disagreement() {
    let text = PinsFile::new(Some(PINS)).rewritten(&check_trees(THEIRS, "8 [0:9] 64"));
    assert!(text.ends_with("former_reason = \"It is a length.\"\nreason = \"\"\n"), "{text}");
    assert!(!pinned(THEIRS, "8 [0:9] 64", &text).passed());
}

#[test]
fn rewriting_leaves_a_broken_file_alone() {
    let broken = PINS.replace("dir =", "dir");
    let file = PinsFile::new(Some(&broken));
    assert!(Pins::rewrite(&file.path, &check_trees(THEIRS, OURS)).is_err());
    assert_eq!(fs::read_to_string(&file.path).unwrap(), broken);
}

#[cfg(unix)]
#[test]
fn rewriting_keeps_a_link_and_the_permissions_of_its_target() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let (target, link) = (PinsFile::new(Some(PINS)), PinsFile::new(None));
    fs::set_permissions(&target.path, fs::Permissions::from_mode(0o640)).unwrap();
    symlink(&target.path, &link.path).unwrap();
    link.rewritten(&check_trees(OURS, OURS));
    assert_eq!(fs::read_to_string(&target.path).unwrap(), "version = 1\n");
    assert_eq!(fs::metadata(&target.path).unwrap().permissions().mode() & 0o777, 0o640);
}
