//! Turns tokens into source text: prettyplease prints them, and rustfmt finishes where it is installed.

use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

use proc_macro2::TokenStream;
use quote::{ToTokens, quote};

/// Stands between snippets, so that one run of rustfmt formats them all.
const SEPARATOR: &str = "\nconst _: () = ();\n";

/// The tokens of a number, a width or a path. Never give it text from a reference.
pub(super) fn tokens(code: impl std::fmt::Display) -> TokenStream {
    code.to_string().parse().unwrap_or_default()
}

/// The text of some items.
pub(super) fn items(tokens: impl ToTokens) -> String {
    prettyplease::unparse(&syn::parse_quote!(#tokens))
}

/// The lines of a list of expressions, indented by two levels.
pub(super) fn entries(folder: &Path, expressions: &[TokenStream]) -> String {
    let mut text = items(quote!(mod list { fn entries() { #(#expressions;)* } }));
    rustfmt(folder, vec![&mut text]);
    let lines: Vec<_> = text.split_inclusive('\n').collect();
    let inside = lines.get(2..lines.len().saturating_sub(2)).unwrap_or_default();
    inside.concat().replace(";\n", ",\n")
}

/// Formats runs of whole items under the settings that apply in `folder`. If rustfmt is missing or
/// fails, they stay as they are, which is valid and readable too.
pub(super) fn rustfmt(folder: &Path, snippets: Vec<&mut String>) {
    if snippets.is_empty() {
        return;
    }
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
