//! All that the commands print goes through here.
//!
//! Names, paths and values come from files and payloads, so any character that would act on a
//! terminal is written as an escape. Only the styles of this module get through, and only to a terminal.

use std::{
    fmt::{self, Display},
    fs,
    hash::{BuildHasher, RandomState},
    io::{self, Write},
    path::Path,
    sync::LazyLock,
};

use anstyle::AnsiColor;
use wire_facts::{Keep, printable, write_text};

use crate::failure::{Failure, Result};

pub(crate) const PLAIN: Style = Style(anstyle::Style::new());
pub(crate) const BOLD: Style = Style(anstyle::Style::new().bold());
pub(crate) const DIM: Style = Style(anstyle::Style::new().dimmed());
pub(crate) const NAME: Style = Style(AnsiColor::Cyan.on_default());
pub(crate) const GOOD: Style = Style(AnsiColor::Green.on_default());
pub(crate) const CAUTION: Style = Style(AnsiColor::Yellow.on_default());
pub(crate) const BAD: Style = Style(AnsiColor::Red.on_default().bold());

/// Stands for the escape character in our own styles until they are printed. It is random, so that
/// no input can contain it.
static STYLE_MARK: LazyLock<String> =
    LazyLock::new(|| format!("<{:016x}>", RandomState::new().hash_one(())));

/// A colour or a weight. In a format string, `{BOLD}` starts it and `{BOLD:#}` ends it.
#[derive(Clone, Copy)]
pub(crate) struct Style(anstyle::Style);

impl Display for Style {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let codes = if f.alternate() { format!("{:#}", self.0) } else { self.0.to_string() };
        f.write_str(&with_own_styles(&codes))
    }
}

/// Lets through the styles of text whose renderer has already escaped all that it quotes.
pub(crate) fn with_own_styles(rendered: &str) -> String {
    rendered.replace('\x1b', &STYLE_MARK)
}

/// Prints a result for people. The text brings its own line ends.
pub(crate) fn print(text: impl Display) -> Result {
    send(anstream::stdout(), &for_terminal(text))
}

/// Prints one line of JSON or hex for a program, at once.
pub(crate) fn print_data(line: impl Display) -> Result {
    let line = line.to_string();
    let mut escaped = String::with_capacity(line.len() + 1);
    for letter in line.chars() {
        // JSON leaves some such characters as they are. To its readers, the escape is the same.
        if matches!(letter, ' '..='~')
            || printable(letter.encode_utf8(&mut [0; 4])).starts_with(letter)
        {
            escaped.push(letter);
        } else {
            escaped += &format!("\\u{:04x}", u32::from(letter));
        }
    }
    send(io::stdout(), &(escaped + "\n"))
}

/// Prints a line that is not a result.
pub(crate) fn note(text: impl Display) {
    // With standard error gone, there is nowhere left to say so.
    let _ = writeln!(anstream::stderr(), "{}", for_terminal(text));
}

/// Prints a line about something that may be a mistake.
pub(crate) fn warn(text: impl Display) {
    note(format_args!("{CAUTION}warning{CAUTION:#}: {text}"));
}

/// Creates or replaces a generated file whole, with any folders above it.
pub(crate) fn write_file(path: &Path, text: &str) -> Result {
    let folder = path.parent().unwrap_or(path);
    fs::create_dir_all(folder).map_err(|error| Failure::file(folder, error))?;
    Ok(write_text(path, text, Keep::WhileRunning)?)
}

fn for_terminal(text: impl Display) -> String {
    let lines: Vec<_> = text.to_string().split('\n').map(printable).collect();
    lines.join("\n").replace(&*STYLE_MARK, "\x1b")
}

fn send(mut stream: impl Write, text: &str) -> Result {
    let sent = stream.write_all(text.as_bytes()).and_then(|()| stream.flush());
    sent.map_err(|error| match error.kind() {
        io::ErrorKind::BrokenPipe => Failure::ClosedPipe,
        _ => Failure::usage(format_args!("cannot write to standard output: {error}")),
    })
}
