//! All that the commands print goes through here.
//!
//! Names, paths and values come from files and payloads, so any character that would act on a
//! terminal is written as an escape. Only the styles of this module get through, and only to a terminal.

use std::{
    fmt::{self, Display},
    fs,
    hash::{BuildHasher, RandomState},
    io::{self, Read, Write},
    path::Path,
    sync::LazyLock,
};

use anstream::{AutoStream, ColorChoice};
use anstyle::AnsiColor;
use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};
use wire_facts::{Keep, acts_on_terminal, write_text};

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

/// Whether either stream shows colours. If not, styles cost nothing.
static HAS_COLOUR: LazyLock<bool> = LazyLock::new(|| {
    let choices = [AutoStream::choice(&io::stdout()), AutoStream::choice(&io::stderr())];
    choices != [ColorChoice::Never; 2]
});

/// It is hidden until a [`Progress`] starts, and makes way for all that is printed.
static BAR: LazyLock<ProgressBar> = LazyLock::new(ProgressBar::hidden);

/// Shows how much of a file has been read, on standard error if that is a terminal, until it is dropped.
pub(crate) struct Progress(());

impl Progress {
    pub(crate) fn start(len: Option<u64>) -> Self {
        let template = match len {
            Some(_) => "{wide_bar} {bytes} of {total_bytes}, {eta} left",
            None => "{bytes}",
        };
        BAR.reset();
        BAR.set_length(len.unwrap_or_default());
        BAR.set_style(ProgressStyle::with_template(template).expect("the templates are valid"));
        BAR.set_draw_target(ProgressDrawTarget::stderr());
        Self(())
    }

    pub(crate) fn counting<R: Read>(&self, input: R) -> impl Read + use<R> {
        BAR.wrap_read(input)
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        BAR.finish_and_clear();
        BAR.set_draw_target(ProgressDrawTarget::hidden());
    }
}

/// A colour or a weight. In a format string, `{BOLD}` starts it and `{BOLD:#}` ends it.
#[derive(Clone, Copy)]
pub(crate) struct Style(anstyle::Style);

impl Display for Style {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if !*HAS_COLOUR {
            return Ok(());
        }
        let codes = if f.alternate() { format!("{:#}", self.0) } else { self.0.to_string() };
        f.write_str(&with_own_styles(&codes))
    }
}

/// Lets through the styles of text whose renderer has already escaped all that it quotes.
pub(crate) fn with_own_styles(rendered: &str) -> String {
    match *HAS_COLOUR {
        true => rendered.replace('\x1b', &STYLE_MARK),
        false => anstream::adapter::strip_str(rendered).to_string(),
    }
}

/// Prints a result for people. The text brings its own line ends.
pub(crate) fn print(text: impl Display) -> Result {
    match for_terminal(text) {
        styled if styled.contains('\x1b') => send(anstream::stdout(), &styled),
        plain => send(io::stdout(), &plain),
    }
}

/// Prints lines of JSON or hex for a program, at once, and ends the last.
pub(crate) fn print_data(lines: impl Display) -> Result {
    // JSON leaves some such characters as they are. To its readers, the escape is the same.
    let escaped = escaping(&lines.to_string(), |letter| format!("\\u{:04x}", u32::from(letter)));
    send(io::stdout(), &(escaped + "\n"))
}

/// Prints a line that is not a result.
pub(crate) fn note(text: impl Display) {
    // With standard error gone, there is nowhere left to say so.
    let _ = BAR.suspend(|| writeln!(anstream::stderr(), "{}", for_terminal(text)));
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
    let escaped = escaping(&text.to_string(), |letter| letter.escape_default().to_string());
    if *HAS_COLOUR { escaped.replace(&*STYLE_MARK, "\x1b") } else { escaped }
}

/// Text with an escape for each character that would act on a terminal, apart from the line ends.
fn escaping(mut text: &str, escape: fn(char) -> String) -> String {
    let mut escaped = String::with_capacity(text.len() + 1);
    loop {
        let (plain, rest) = text.split_at(plain_len(text));
        escaped += plain;
        let Some(letter) = rest.chars().next() else { return escaped };
        match acts_on_terminal(letter) {
            true => escaped += &escape(letter),
            false => escaped.push(letter),
        }
        text = &rest[letter.len_utf8()..];
    }
}

/// How many bytes at the start are line ends or printable ASCII.
fn plain_len(text: &str) -> usize {
    let is_plain = |byte: &u8| matches!(byte, b' '..=b'~' | b'\n');
    // With no early exit, a block is tested in a few vector instructions.
    let is_plain_block = |block: &&[u8; 32]| block.iter().fold(true, |all, it| all & is_plain(it));
    let start = 32 * text.as_bytes().as_chunks().0.iter().take_while(is_plain_block).count();
    start + text.as_bytes()[start..].iter().take_while(|byte| is_plain(byte)).count()
}

fn send(mut stream: impl Write, text: &str) -> Result {
    let sent = BAR.suspend(|| stream.write_all(text.as_bytes()).and_then(|()| stream.flush()));
    sent.map_err(|error| match error.kind() {
        io::ErrorKind::BrokenPipe => Failure::ClosedPipe,
        _ => Failure::usage(format_args!("cannot write to standard output: {error}")),
    })
}
