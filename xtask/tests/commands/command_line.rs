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
