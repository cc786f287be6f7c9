//! Runs this program as the protocols' `wire` command.

use std::process::Command;

use serde_json::Value as Json;

use crate::sandbox::{Run, Sandbox, lines};

/// Set where this program is to be the command, and not the tests.
pub const AS_COMMAND: &str = "WIRE_TEST_AS_COMMAND";

pub fn run(sandbox: &Sandbox, words: &str, input: &str) -> Run {
    sandbox.write("input", input);
    let mut command = Command::new(std::env::current_exe().unwrap());
    command
        .args(words.split(' '))
        .env(AS_COMMAND, "1")
        .env("NO_COLOR", "1")
        .env_remove("WIRE_REFERENCE")
        .current_dir(sandbox.path(""));
    Run::of(command.stdin(std::fs::File::open(sandbox.path("input")).unwrap()))
}

pub fn wire(words: &str) -> Run {
    run(&Sandbox::new(), words, "")
}

pub fn batch(command: &str, rows: &[Json]) -> Run {
    run(&Sandbox::new(), &format!("{command} all --batch"), &lines(rows))
}
