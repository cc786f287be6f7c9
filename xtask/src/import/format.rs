//! Formats generated code: prettyplease prints it, and rustfmt finishes where it is installed.
//!
//! A reference's text enters such code only through `names`, or as a string literal by `{:?}`.

use std::fmt::Display;
use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

use itertools::Itertools;

/// Stands between snippets, so that one run of rustfmt formats them all.
const SEPARATOR: &str = "\nconst _: () = ();\n";

pub(super) fn parse<T: syn::parse::Parse>(code: impl Display) -> T {
    syn::parse_str(&code.to_string()).expect("what an import generates is valid Rust")
}

/// Some items, laid out in lines.
pub(super) fn items(code: impl Display) -> String {
    prettyplease::unparse(&parse(code))
}

/// The lines of a list of expressions, indented by two levels.
pub(super) fn entries(folder: &Path, expressions: &[String]) -> String {
    let mut text = items(format_args!("mod list {{ fn all() {{ {}; }} }}", expressions.join(";")));
    rustfmt(folder, vec![&mut text]);
    let lines = text.split_inclusive('\n').collect_vec();
    lines.into_iter().dropping(2).dropping_back(2).join("").replace(";\n", ",\n")
}

/// Formats runs of whole items under the settings that apply in `folder`. If rustfmt is missing or
/// fails, they stay as they are, which is valid and readable too.
pub(super) fn rustfmt(folder: &Path, snippets: Vec<&mut String>) {
    let source: String = snippets.iter().map(|snippet| format!("{snippet}{SEPARATOR}\n")).collect();
    let Some(formatted) = run_rustfmt(folder, &source) else { return };
    for (snippet, text) in snippets.into_iter().zip(formatted.split(SEPARATOR)) {
        *snippet = format!("{}\n", text.trim());
    }
}

fn run_rustfmt(folder: &Path, source: &str) -> Option<String> {
    let folder = std::path::absolute(folder).ok()?;
    let mut child = Command::new("rustfmt")
        .args(["--edition=2024", "--config=newline_style=Unix"])
        .current_dir(folder.ancestors().find(|folder| folder.is_dir())?)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()
        .ok()?;
    // rustfmt reads all of its input before it writes, so this cannot block on a full pipe.
    let written = child.stdin.take()?.write_all(source.as_bytes());
    let output =
        child.wait_with_output().ok().filter(|it| written.is_ok() && it.status.success())?;
    let formatted = String::from_utf8(output.stdout).ok()?;
    (formatted.matches(SEPARATOR).count() == source.matches(SEPARATOR).count()).then_some(formatted)
}
