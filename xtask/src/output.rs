//! Where results and remarks go. Styles reach only a terminal.

use std::{
    fmt::Display,
    fs,
    io::{self, Write},
    path::Path,
};

use anstyle::{AnsiColor, Style};

use crate::failure::{Failure, Result};

pub(crate) const PLAIN: Style = Style::new();
pub(crate) const BOLD: Style = Style::new().bold();
pub(crate) const DIM: Style = Style::new().dimmed();
pub(crate) const NAME: Style = AnsiColor::Cyan.on_default();
pub(crate) const GOOD: Style = AnsiColor::Green.on_default();
pub(crate) const CAUTION: Style = AnsiColor::Yellow.on_default();
pub(crate) const BAD: Style = AnsiColor::Red.on_default().bold();

/// Prints a result for people. The text brings its own line ends.
pub(crate) fn print(text: impl Display) -> Result {
    send(anstream::stdout(), &text.to_string())
}

/// Prints one line for a program, at once and byte for byte.
pub(crate) fn print_data(line: impl Display) -> Result {
    send(io::stdout(), &format!("{line}\n"))
}

/// Prints a line that is not a result.
pub(crate) fn note(text: impl Display) {
    // With standard error gone, there is nowhere left to say so.
    let _ = writeln!(anstream::stderr(), "{text}");
}

/// Prints a line about something that may be a mistake.
pub(crate) fn warn(text: impl Display) {
    note(format_args!("{CAUTION}warning{CAUTION:#}: {text}"));
}

/// Writes a file that can be made again, and any folders above it.
pub(crate) fn write_file(path: &Path, text: &str) -> Result {
    let folder = path.parent().map_or(Ok(()), fs::create_dir_all);
    folder.and_then(|()| fs::write(path, text)).map_err(|error| Failure::file(path, error))
}

fn send(mut stream: impl Write, text: &str) -> Result {
    let sent = stream.write_all(text.as_bytes()).and_then(|()| stream.flush());
    sent.map_err(|error| match error.kind() {
        io::ErrorKind::BrokenPipe => Failure::ClosedPipe,
        _ => Failure::usage(format_args!("cannot write to standard output: {error}")),
    })
}
