//! Snapshots of what the commands print for people, so that a change of wording or layout is seen.

use crate::sandbox::Sandbox;

/// Each command, and all that it prints.
fn transcript(commands: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    let sandbox = Sandbox::with_references();
    let runs = commands.into_iter().map(|words| {
        let run = sandbox.run(words.as_ref());
        format!("$ wire {}\n{}{}\n", words.as_ref(), run.stdout, run.stderr)
    });
    // A declaration's line moves with every edit of its file.
    let text = String::from_iter(runs);
    text.lines().flat_map(|line| [line.split(".rs:").next().unwrap(), "\n"]).collect()
}

#[test]
fn show() {
    let mut names: Vec<_> =
        wire_messages::demo::REGISTRY.entries().iter().map(|it| it.name).collect();
    names.sort_unstable();
    names.dedup();
    insta::assert_snapshot!(transcript(names.iter().map(|name| format!("show demo {name}"))));
}

#[test]
fn diff() {
    insta::assert_snapshot!(transcript([
        "diff demo 1.0.0.0 3.0.0.0",
        "diff demo 3.0.0.0 1.0.0.0",
        "diff schema 1.0.0.0 3.0.0.0",
    ]));
}

#[test]
fn decode() {
    let payloads = [
        "--op 1 aa3e08616e6e65030070007700000004030201050006000708090a0b0c0d0e0c",
        "--op 1 aa3e08616e6e650300700077000000040302",
        "--op 2 236821c821185201000010a86132",
        "--version 2.0.0.0 --channel events --dir s2c ff020d152a000000fdff04000000c03f23010100020000000040",
    ];
    let both = |words| ["", "--explain "].map(|flag| format!("decode demo {flag}{words}"));
    insta::assert_snapshot!(transcript(payloads.into_iter().flat_map(both)));
}
