//! An empty folder to run the binary in.

use std::{
    fs::{self, File},
    path::PathBuf,
    process::Command,
};

use serde_json::Value as Json;
use tempfile::TempDir;

pub struct Sandbox(TempDir);

/// How a run ended.
#[derive(Debug)]
pub struct Run {
    pub code: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Sandbox {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    /// With a copy of the demo's `facts.jsonl`, `pins.toml`, `schema` and `vectors`.
    pub fn with_references() -> Self {
        let sandbox = Self::new();
        wire_messages::demo::REFERENCES.iter().for_each(|(path, text)| sandbox.write(path, text));
        sandbox
    }

    pub fn path(&self, path: &str) -> PathBuf {
        self.0.path().join(path)
    }

    pub fn read(&self, path: &str) -> String {
        fs::read_to_string(self.path(path)).unwrap()
    }

    pub fn write(&self, path: &str, content: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(path).parent().unwrap()).unwrap();
        fs::write(self.path(path), content).unwrap();
    }

    /// Replaces the first occurrence of some text, which must be there.
    #[track_caller]
    pub fn edit(&self, path: &str, old: &str, new: &str) {
        let text = self.read(path);
        assert!(text.contains(old), "{path} has no {old}");
        self.write(path, text.replacen(old, new, 1));
    }

    /// Makes the first field of `Login` 17 bits in a copy of the demo's table, where we declare 16.
    pub fn widen_a_field(&self, table: &str) {
        self.edit(table, "16 n t 32", "17 n t 32");
        self.edit(table, r#""bits":192,"widths":[16,"#, r#""bits":193,"widths":[17,"#);
    }

    /// Gives `facts.jsonl` a row for opcode 99, which the demo does not declare.
    pub fn add_undeclared_row(&self) {
        let row =
            r#"{"op":99,"dir":"s2c","s2c":{"kind":"fixed","bits":8,"widths":[8],"tree":"8"}}"#;
        self.write("facts.jsonl", self.read("facts.jsonl") + row);
    }

    /// The binary with these words, untouched by the caller's own settings.
    pub fn command(&self, words: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_wire"));
        command.args(words.split_whitespace()).current_dir(self.0.path());
        for variable in ["WIRE_REFERENCE", "CLICOLOR", "CLICOLOR_FORCE", "NO_COLOR"] {
            command.env_remove(variable);
        }
        command
    }

    pub fn run(&self, words: &str) -> Run {
        Run::of(&mut self.command(words))
    }

    pub fn pipe(&self, words: &str, input: impl AsRef<[u8]>) -> Run {
        self.write("input", input);
        Run::of(self.command(words).stdin(File::open(self.path("input")).unwrap()))
    }
}

/// Runs the binary in an empty folder.
pub fn wire(words: &str) -> Run {
    Sandbox::new().run(words)
}

/// The text of a file of this repository.
pub fn repository_file(path: &str) -> String {
    fs::read_to_string(format!("{}/../{path}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

/// Some rows as JSON Lines.
pub fn lines<'a>(rows: impl IntoIterator<Item = &'a Json>) -> String {
    rows.into_iter().map(|row| format!("{row}\n")).collect()
}

/// Text with each run of spaces as one, so that a test does not depend on the width of a column.
fn squeezed(text: &str) -> String {
    text.split(' ').filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}

impl Run {
    pub fn of(command: &mut Command) -> Self {
        let output = command.output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self {
            code: output.status.code().unwrap(),
            stdout: text(output.stdout),
            stderr: text(output.stderr),
        }
    }

    #[track_caller]
    pub fn exits(self, code: i32) -> Self {
        assert_eq!(self.code, code, "{}\n{}", self.stdout, self.stderr);
        self
    }

    /// Standard output has this text.
    #[track_caller]
    pub fn prints(self, text: &str) -> Self {
        assert!(
            squeezed(&self.stdout).contains(&squeezed(text)),
            "no `{text}` in:\n{}",
            self.stdout
        );
        self
    }

    /// Standard error has this text.
    #[track_caller]
    pub fn says(self, text: &str) -> Self {
        assert!(self.stderr.contains(text), "no `{text}` in:\n{}", self.stderr);
        self
    }

    /// Neither stream has this text.
    #[track_caller]
    pub fn omits(self, text: &str) -> Self {
        let all = format!("{}{}", self.stdout, self.stderr);
        assert!(!all.contains(text), "`{text}` in:\n{all}");
        self
    }

    pub fn json(&self) -> Json {
        serde_json::from_str(&self.stdout).unwrap()
    }

    pub fn rows(&self) -> Vec<Json> {
        self.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}
