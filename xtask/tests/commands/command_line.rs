//! What holds for every command: help, suggestions, colour and closed pipes.

use std::process::Stdio;

use crate::sandbox::{Run, Sandbox, repository_file, wire};

const COMMANDS: [&str; 10] =
    ["check", "decode", "encode", "import", "show", "list", "diff", "sample", "export", "docs"];

#[test]
fn every_command_has_examples_and_they_work() {
    for command in COMMANDS {
        let help = wire(&format!("{command} --help")).exits(0).prints("Examples:").stdout;
        let sandbox = Sandbox::with_references();
        for table in ["client.jsonl", "old.jsonl", "new.jsonl"] {
            sandbox.write(table, sandbox.read("facts.jsonl"));
        }
        let examples = help.lines().filter_map(|line| line.strip_prefix("  wire "));
        let examples: Vec<_> = examples.collect();
        assert!(!examples.is_empty(), "{help}");
        for example in examples {
            match example.split_once(" | wire ") {
                Some((first, second)) => sandbox.pipe(second, sandbox.run(first).exits(0).stdout),
                None => sandbox.run(example),
            }
            .exits(0);
        }
    }
}

#[test]
fn the_manuals_transcripts_are_what_the_commands_print() {
    // A declaration's line moves with every edit of its file.
    let without_lines = |text: &str| {
        text.lines().map(|line| line.split(".rs:").next().unwrap()).collect::<Vec<_>>().join("\n")
    };
    let pages = ["README.md", "docs/commands.md"]
        .map(|page| repository_file(page).replace("cargo xtask ", "wire "));
    let blocks = pages.iter().flat_map(|page| page.split("```console").skip(1));
    let transcripts: Vec<_> = blocks
        .flat_map(|block| {
            block
                .split("```")
                .next()
                .unwrap()
                .split(
                    "
$ ",
                )
                .skip(1)
        })
        .collect();
    assert!(transcripts.len() > pages.len());
    for transcript in transcripts {
        let (typed, printed) = transcript.split_once('\n').unwrap();
        let (echo, words) = typed.split_once("wire ").unwrap();
        let run = Sandbox::new().pipe(words, echo.split('\'').nth(1).unwrap_or_default());
        assert_eq!(without_lines(&run.stdout), without_lines(printed), "{typed}");
    }
}

#[test]
fn a_mistyped_name_gets_a_suggestion() {
    wire("chekc").exits(2).says("check");
    wire("check dmeo").exits(2).says("did you mean `demo`?");
    wire("show demo repiar").exits(2).says("did you mean `Repair`?");
    wire("decode demo --message Flet 00").exits(2).says("did you mean `Fleet`?");
    wire("show demo Man").exits(2).says("that is a part of Manifest");
}

#[test]
fn bad_usage_exits_with_2_and_prints_no_result() {
    for words in [
        "",
        "decode demo",
        "decode demo --op 70000 00",
        "encode demo",
        "import --out x",
        "export demo",
    ] {
        assert_eq!(wire(words).exits(2).stdout, "");
    }
}

#[test]
fn colour_does_not_reach_a_pipe_unless_forced() {
    for words in ["check demo", "show demo Say", "list demo", "decode demo --op 2 --explain 06"] {
        wire(words).omits("\x1b");
        Run::of(Sandbox::new().command(words).env("CLICOLOR_FORCE", "1")).prints("\x1b[");
    }
    Run::of(Sandbox::new().command("check demo --json").env("CLICOLOR_FORCE", "1")).json();
}

#[test]
fn a_closed_pipe_ends_a_command_quietly_and_does_not_hide_a_failed_check() {
    let sandbox = Sandbox::with_references();
    let closed = |words| {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        Run::of(sandbox.command(words).stdout(Stdio::from(writer)))
    };
    for words in ["sample demo --count 1000000", "list demo", "check demo --json", "--help"] {
        assert_eq!(closed(words).exits(0).stderr, "");
    }
    closed("check demo --schema schema").exits(1);
}

#[test]
fn text_from_a_file_or_an_argument_stays_text_in_a_terminal() {
    const HOSTILE: &str = "\u{1b}[31m\u{9b}2J\u{202e}\u{7}";
    let sandbox = Sandbox::with_references();
    let in_json = serde_json::to_string(HOSTILE).unwrap();
    let vector = format!(r#"{{"message":{in_json},"version":"1.0.0.0","bytes":"","fields":{{}}}}"#);
    sandbox.write("vector.json", &vector);
    sandbox.write(&format!("{HOSTILE}/wire.toml"), "");
    sandbox.edit("schema/messages/Hail.json", "\"callSign\"", &in_json);
    for words in [
        "show schema Hail".into(),
        "check demo --vectors vector.json".into(),
        "check demo --vectors vector.json --json".into(),
        "encode demo --batch".into(),
        format!("show demo {HOSTILE}"),
        format!("decode demo --op {HOSTILE} 00"),
        format!("docs demo --out {HOSTILE}"),
        format!("list {HOSTILE}.jsonl"),
    ] {
        let mut command = sandbox.command(&words);
        command.stdin(std::fs::File::open(sandbox.path("vector.json")).unwrap());
        let run = Run::of(command.env("CLICOLOR_FORCE", "1"));
        assert!(run.stdout.contains("202e") || run.stderr.contains("202e"), "{words:?}: {run:?}");
        run.omits("\u{1b}[31m\\").omits("\u{9b}").omits("\u{202e}").omits("\u{7}");
    }
}
