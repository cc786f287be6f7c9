//! Reads JSON Lines one at a time, so that there can be any number of them.

use std::io::{self, BufRead, Read};

use wire_conformance::payload::Row;

/// The longest line that is read: 16 MiB.
const MAX_LINE_BYTES: usize = 16 << 20;

/// A line that is not blank.
pub(crate) struct Line {
    /// From 1.
    pub number: usize,
    /// Its row, or why it is none.
    pub row: Result<Row, String>,
}

/// The rows of a batch, or of a file of traffic.
pub(crate) fn rows(mut input: impl BufRead) -> impl Iterator<Item = io::Result<Line>> {
    let lines = (1..).map_while(move |number| Some((number, next_line(&mut input).transpose()?)));
    let lines = lines.filter(|(_, line)| !matches!(line, Ok(Ok(text)) if text.trim().is_empty()));
    lines.map(|(number, line)| {
        let parse = |text: String| Row::parse(&text).map_err(|it| format!("not a valid row: {it}"));
        Ok(Line { number, row: line?.and_then(parse) })
    })
}

/// The next line's text, or why it has none. It is `None` at the end of the input.
fn next_line(input: &mut impl BufRead) -> io::Result<Option<Result<String, String>>> {
    let mut line = Vec::new();
    if input.take(MAX_LINE_BYTES as u64).read_until(b'\n', &mut line)? == 0 {
        return Ok(None);
    }
    if line.len() == MAX_LINE_BYTES && !line.ends_with(b"\n") {
        input.skip_until(b'\n')?;
        let limit = MAX_LINE_BYTES >> 20;
        return Ok(Some(Err(format!("the line is longer than the limit of {limit} MiB"))));
    }
    // Files that are piped in one after another may each begin with a byte-order mark.
    let text =
        str::from_utf8(&line).map(|text| text.trim_start_matches('\u{feff}').trim_end().into());
    Ok(Some(text.map_err(|_| "the line is not UTF-8 text".into())))
}
