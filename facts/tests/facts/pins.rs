//! Pins: what they cover, and how their file is read and rewritten.

use std::{fs, path::PathBuf};

use serde_json::json;
use tempfile::TempDir;
use wire_facts::{Check, Finding, Pins, Report, Subject};

use crate::{check_side, check_trees};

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
    let disagreements = vec![Finding::new("amount", "u32", "i32").about(&subject)];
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
    let reordered = PINS.replace("op = 0x0001\n", "") + "\nop = 1";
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
            PINS.replace("op = 0x0001", ""),
            "4: a pin has either `op` and `dir`, or `message` and `from`",
        ),
        (PINS.replace("declared", "# declared"), "4: missing field `declared`"),
        (PINS.replace("path", "Path"), "7: unknown key `Path`; did you mean `path`?"),
        (PINS.replace("[[pin]]", "[[pins]]"), "4: unknown key `pins`; did you mean `pin`?"),
        (format!("{PINS}owner = 1"), "11: unknown key `owner`, expected one of `op`"),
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

/// A side with no tree, against a declaration that has no empty path.
fn without_arm_zero(widths: &[u32], ours: &str) -> Report {
    check_side(json!({"kind": "computed", "widths": widths}), ours)
}

/// The pin that release 0.1.0 wrote for that, which said nothing of the rest of the message.
const LOOSE_PIN: &str = r#"version = 1

# The client never sends 0.
[[pin]]
op = 0x0001
dir = "c2s"
path = "[1]"
expected = "no tree"
declared = "`{0:1=()}`, which has no arm 0 to give its empty path"
reason = "It starts at 1."
"#;

#[test]
fn a_pin_that_lacks_its_detail_fails_until_rewriting_completes_it_with_its_reason() {
    let passes = |mut report: Report, pins: &str| {
        report.apply(&Pins::parse("pins.toml", pins).unwrap());
        if report.passed() { Ok(()) } else { Err(report.to_string()) }
    };
    let seen = || without_arm_zero(&[2, 8], "2 {0:1=()} 8");
    assert!(passes(seen(), LOOSE_PIN).unwrap_err().contains("--update-pins` adds that"));

    let completed = PinsFile::new(Some(LOOSE_PIN)).rewritten(&seen());
    assert!(completed.starts_with(LOOSE_PIN), "{completed}");
    assert_eq!(passes(seen(), &completed), Ok(()));
    for changed in
        [without_arm_zero(&[2, 9], "2 {0:1=()} 8"), without_arm_zero(&[2, 8], "2 {0:1=()} 9")]
    {
        let again = PinsFile::new(Some(&completed)).rewritten(&changed);
        assert!(passes(changed.clone(), &completed).is_err() && passes(changed, &again).is_err());
    }
}

#[test]
fn rewriting_twice_or_at_another_path_keeps_the_former_reason_and_every_comment() {
    let commented =
        PINS.replace("# Ask", "# Movement\n\n# Ask").replace("\"c2s\"", "\"c2s\" # not s2c");
    let file = PinsFile::new(Some(&format!("{commented}# The end.\n")));
    file.rewritten(&check_trees(THEIRS, "8 [0:9] 64"));
    insta::assert_snapshot!(file.rewritten(&check_trees("7", "8")), @r#"
    version = 1

    # Movement

    # Ask again at the next build.
    # not s2c
    [[pin]]
    op = 0x0001
    dir = "c2s"
    path = "[0]"
    expected = "`7`"
    declared = "`8`"
    former_reason = "It is a length."
    reason = ""
    # The end.
    "#);
    assert_eq!(file.rewritten(&check_trees("8", "8")), "version = 1\n\n# Movement\n# The end.\n");
}

#[test]
fn rewriting_keeps_line_ends_and_refuses_to_lose_the_comments_of_an_inline_list() {
    let text = PinsFile::new(Some(&PINS.replace('\n', "\r\n"))).rewritten(&check_trees("7", "8"));
    assert_eq!(text.matches('\n').count(), text.matches("\r\n").count());

    let inline = "version = 1\npin = [\n  # Why.\n  { op = 1, dir = 'c2s', expected = '', declared = '' },\n]";
    let file = PinsFile::new(Some(inline));
    assert!(Pins::rewrite(&file.path, &check_trees("7", "8")).is_err());
    assert_eq!(fs::read_to_string(&file.path).unwrap(), inline);
}

#[test]
fn text_from_a_pins_file_cannot_act_on_a_terminal() {
    let hostile = r"\u001b[2J\u009b\u202e";
    let stale =
        SCHEMA_PIN.replace("Heal", hostile).replace("amount", hostile).replace("u32", hostile);
    let mut report = check_trees(THEIRS, OURS);
    report.merge(Report::new(Check::Schema));
    report.apply(&Pins::parse("\x1b.toml", &(PINS.replace("length", hostile) + &stale)).unwrap());
    let unknown_key = Pins::parse("pins.toml", &format!("{PINS}\"{hostile}\" = 1")).unwrap_err();
    for (text, times) in [(report.to_string(), 4), (unknown_key.to_string(), 1)] {
        assert_eq!(text.matches(r"\u{1b}[2J\u{9b}\u{202e}").count(), times, "{text}");
        assert!(!text.contains(['\x1b', '\u{9b}', '\u{202e}']), "{text:?}");
    }
}
