//! All that the commands print goes through here.
//!
//! Names, paths and values come from files and payloads, so any character that would act on a
//! terminal is written as an escape. Only the styles of this module get through, and only to a terminal.

use std::{
    cell::RefCell,
    fmt::{self, Display},
    fs,
    hash::{BuildHasher, RandomState},
    io::{self, Read, Write},
    path::Path,
    sync::{Arc, LazyLock},
};

use anstream::{AutoStream, ColorChoice};
use anstyle::AnsiColor;
use anyhow::Result;
use indicatif::{MultiProgress, ProgressBar, ProgressStyle};
use wire_facts::{FileError, Keep, acts_on_terminal, write_text};

pub(crate) const PLAIN: Style = Style(anstyle::Style::new());
pub(crate) const BOLD: Style = Style(anstyle::Style::new().bold());
pub(crate) const DIM: Style = Style(anstyle::Style::new().dimmed());
pub(crate) const NAME: Style = Style(AnsiColor::Cyan.on_default());
pub(crate) const GOOD: Style = Style(AnsiColor::Green.on_default());
pub(crate) const CAUTION: Style = Style(AnsiColor::Yellow.on_default());
pub(crate) const BAD: Style = Style(AnsiColor::Red.on_default().bold());

/// How much of the results is gathered before it is written.
const BUFFER_BYTES: usize = 64 << 10;

/// Stands for the escape character in our own styles until they are printed. It is random, so that
/// no input can contain it.
static STYLE_MARK: LazyLock<String> =
    LazyLock::new(|| format!("<{:016x}>", RandomState::new().hash_one(())));

/// Whether either stream shows colours. If not, styles cost nothing.
static HAS_COLOUR: LazyLock<bool> = LazyLock::new(|| {
    [AutoStream::choice(&io::stdout()), AutoStream::choice(&io::stderr())]
        != [ColorChoice::Never; 2]
});

/// Any progress bar, which makes way for all that is printed.
static BARS: LazyLock<MultiProgress> = LazyLock::new(MultiProgress::new);

thread_local! {
    /// The results that are yet to be written, or why no more can be.
    static PENDING: RefCell<Result<String, Unwritable>> = const { RefCell::new(Ok(String::new())) };
}

/// A check or a payload failed, which is exit code 1. Any other error is exit code 2.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub(crate) struct Rejected(pub String);

#[derive(Clone, Debug, thiserror::Error)]
#[error("cannot write to standard output: {0}")]
pub(crate) struct Unwritable(Arc<io::Error>);

impl Unwritable {
    /// Whoever was reading has seen enough, which is no failure.
    pub(crate) fn is_closed_pipe(&self) -> bool {
        self.0.kind() == io::ErrorKind::BrokenPipe
    }
}

/// A colour or a weight. In a format string, `{BOLD}` starts it and `{BOLD:#}` ends it.
#[derive(Clone, Copy)]
pub(crate) struct Style(anstyle::Style);

impl Display for Style {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (*HAS_COLOUR, f.alternate()) {
            (false, _) => Ok(()),
            (true, false) => f.write_str(&with_own_styles(&self.0.to_string())),
            (true, true) => f.write_str(&with_own_styles(&format!("{:#}", self.0))),
        }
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
pub(crate) fn print(text: &str) -> Result<()> {
    gather(|pending| push_escaped(pending, text, for_people))
}

/// Prints a line of JSON or hex for a program.
pub(crate) fn print_data(line: &str) -> Result<()> {
    gather(|pending| {
        // JSON leaves some such characters as they are. To its readers, the escape is the same.
        push_escaped(pending, line, |letter| format!("\\u{:04x}", u32::from(letter)));
        pending.push('\n');
    })
}

/// Prints a line that is not a result, after the results so far.
pub(crate) fn note(text: impl Display) {
    let (mut line, _) = (String::new(), flush());
    push_escaped(&mut line, &format!("{text}\n"), for_people);
    // With standard error gone, there is nowhere left to say so.
    let _ = send(anstream::stderr(), &line);
}

/// Prints a line about something that may be a mistake.
pub(crate) fn warn(text: impl Display) {
    note(format_args!("{CAUTION}warning{CAUTION:#}: {text}"));
}

/// Writes the results so far. Once that has failed, so does each later call and each `print`.
pub(crate) fn flush() -> Result<()> {
    PENDING.with_borrow_mut(|pending| {
        let text = pending.as_mut().map_err(|it| it.clone())?;
        let sent = match *HAS_COLOUR {
            true => send(anstream::stdout(), text),
            false => send(io::stdout(), text),
        };
        text.clear();
        Ok(sent.map_err(|it| Unwritable(it.into())).inspect_err(|it| *pending = Err(it.clone()))?)
    })
}

/// An input that writes the results so far before each read, since its writer may be waiting for them.
pub(crate) struct Answering<R>(pub R);

impl<R: Read> Read for Answering<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let _ = flush();
        self.0.read(buffer)
    }
}

/// An input that shows how much of it has been read, on standard error if that is a terminal.
pub(crate) fn with_progress(input: impl Read, len: Option<u64>) -> impl Read {
    let template = len.map_or("{bytes}", |_| "{wide_bar} {bytes} of {total_bytes}, {eta} left");
    let style = ProgressStyle::with_template(template).expect("the templates are valid");
    BARS.add(ProgressBar::new(len.unwrap_or_default()).with_style(style)).wrap_read(input)
}

/// Creates or replaces a generated file whole, with any folders above it.
pub(crate) fn write_file(path: &Path, text: &str) -> Result<()> {
    let folder = path.parent().unwrap_or(path);
    fs::create_dir_all(folder).map_err(|error| FileError::new(folder, error))?;
    Ok(write_text(path, text, Keep::WhileRunning)?)
}

fn gather(add: impl FnOnce(&mut String)) -> Result<()> {
    let has_room = PENDING.with_borrow_mut(|pending| {
        pending.as_mut().map(add).is_ok()
            && pending.as_ref().is_ok_and(|it| it.len() < BUFFER_BYTES)
    });
    if has_room { Ok(()) } else { flush() }
}

fn for_people(letter: char) -> String {
    letter.escape_default().to_string()
}

/// Adds text with an escape for each character that would act on a terminal, apart from the line ends.
fn push_escaped(out: &mut String, mut text: &str, escape: fn(char) -> String) {
    let is_plain = |byte: &u8| matches!(byte, b' '..=b'~' | b'\n');
    // With no early exit, a block is tested in a few vector instructions.
    let is_plain_block = |block: &&[u8; 32]| block.iter().fold(true, |all, it| all & is_plain(it));
    loop {
        let blocks = 32 * text.as_bytes().as_chunks().0.iter().take_while(is_plain_block).count();
        let (plain, rest) =
            text.split_at(blocks + text.bytes().skip(blocks).take_while(is_plain).count());
        out.push_str(plain);
        let Some(letter) = rest.chars().next() else { return };
        if acts_on_terminal(letter) {
            out.push_str(&escape(letter))
        } else {
            out.push(letter)
        }
        text = &rest[letter.len_utf8()..];
    }
}

fn send(mut stream: impl Write, text: &str) -> io::Result<()> {
    let styled = HAS_COLOUR.then(|| text.replace(&*STYLE_MARK, "\x1b"));
    let bytes = styled.as_deref().unwrap_or(text).as_bytes();
    BARS.suspend(|| stream.write_all(bytes).and_then(|()| stream.flush()))
}
