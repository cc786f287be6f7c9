//! A crate of its own, in which the random declarations are compiled and run.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

use serde_json::Value as Json;

use crate::declaration::Declaration;

const CORE: &str = env!("CARGO_MANIFEST_DIR");
const SCRATCH: &str = env!("CARGO_TARGET_TMPDIR");

pub struct Project {
    folder: PathBuf,
    profile: String,
}

impl Project {
    pub fn new(profile: &str) -> Self {
        let folder = Path::new(SCRATCH).join(format!("laws-{profile}"));
        let manifest = format!(
            "[workspace]\n[package]\nname = \"laws\"\nedition = \"2024\"\n\
             [dependencies]\nwire-core = {{ path = {CORE:?} }}\nfastrand = \"2\"\n\
             [profile.dev]\ndebug = false\nincremental = false\n\
             [profile.dev.package.wire-core]\nopt-level = 1\n"
        );
        fs::create_dir_all(folder.join("src")).unwrap();
        fs::write(folder.join("Cargo.toml"), manifest).unwrap();
        fs::copy(Path::new(CORE).join("../Cargo.lock"), folder.join("Cargo.lock")).unwrap();
        for file in fs::read_dir(Path::new(CORE).join("tests/laws/program")).unwrap() {
            let file = file.unwrap();
            fs::copy(file.path(), folder.join("src").join(file.file_name())).unwrap();
        }
        Self { folder, profile: profile.into() }
    }

    /// Drops each declaration that the derive refuses, and each that holds one of those.
    pub fn keep_those_that_compile(&self, mut declarations: Vec<Declaration>) -> Vec<Declaration> {
        loop {
            self.write(&declarations);
            let output = self.cargo(&["check", "--message-format=json"]);
            if output.status.success() {
                return declarations;
            }
            let lines = refused_lines(&String::from_utf8_lossy(&output.stdout));
            assert!(!lines.is_empty(), "{}", String::from_utf8_lossy(&output.stderr));
            let (mut line, mut dropped) = (0, BTreeSet::new());
            declarations.retain(|declaration| {
                line += 1;
                let refused = lines.contains(&line) || !declaration.holds.is_disjoint(&dropped);
                dropped.extend(refused.then(|| declaration.part.name.clone()));
                !refused
            });
            assert!(!dropped.is_empty(), "the errors are not in a declaration: {lines:?}");
        }
    }

    #[track_caller]
    pub fn run(&self, declarations: &[Declaration]) {
        self.write(declarations);
        let output = self.cargo(&["run", "--quiet", "--profile", &self.profile]);
        let [out, errors] =
            [&output.stdout, &output.stderr].map(|text| String::from_utf8_lossy(text));
        assert!(output.status.success(), "in {}:\n{out}\n{errors}", self.folder.display());
        print!("{out}");
    }

    /// One line for each declaration, so that an error's line says which it is in.
    fn write(&self, declarations: &[Declaration]) {
        let sources = declarations.iter().map(|declaration| declaration.source.as_str());
        let cases: String = declarations
            .iter()
            .filter(|it| it.is_message)
            .map(|it| {
                let (name, source, drops_bytes) =
                    (&it.part.name, &it.source, it.words.contains("trailing_bytes"));
                format!("case!({name}, {source:?}, {drops_bytes}),\n")
            })
            .collect();
        fs::write(self.folder.join("src/declarations.rs"), sources.collect::<Vec<_>>().join("\n"))
            .unwrap();
        fs::write(self.folder.join("src/cases.rs"), format!("[{cases}]")).unwrap();
    }

    fn cargo(&self, arguments: &[&str]) -> Output {
        let mut cargo = Command::new(env!("CARGO"));
        cargo.args(arguments).arg("--offline").current_dir(&self.folder);
        cargo.env("CARGO_TARGET_DIR", Path::new(SCRATCH).join("laws-target")).output().unwrap()
    }
}

/// The lines of the declarations that have an error. Each must be one of the derive's own, or a
/// trait's: any other is a fault in the code that the derive wrote.
fn refused_lines(messages: &str) -> BTreeSet<u64> {
    let mut lines = BTreeSet::new();
    for line in messages.lines() {
        let message = serde_json::from_str::<Json>(line).unwrap()["message"].take();
        if message["level"] != "error" {
            continue;
        }
        let code = message["code"]["code"].as_str();
        assert!(
            matches!(code, None | Some("E0080" | "E0277")),
            "{}",
            message["rendered"].as_str().unwrap()
        );
        let spans = message["spans"].as_array().unwrap().iter();
        let own = spans.filter(|span| {
            span["file_name"] == "src/declarations.rs" && span["is_primary"] == true
        });
        lines.extend(own.filter_map(|span| span["line_start"].as_u64()));
    }
    lines
}
