//! Reads JSON Lines one at a time, so that there can be any number of them.

use std::io::{self, BufRead, Read};

use wire_conformance::payload::Row;

/// The longest line that is read, in MiB.
const MAX_LINE_MIB: usize = 16;

/// Gives `each` the number of each line that is not blank, from 1, and its row or why it is none.
pub(crate) fn for_each_row(
    mut input: impl BufRead,
    unreadable: impl Fn(io::Error) -> anyhow::Error,
    mut each: impl FnMut(usize, Result<Row, String>) -> anyhow::Result<()>,
) -> anyhow::Result<()> {
    let (limit, mut line) = ((MAX_LINE_MIB << 20) + "\r\n".len(), Vec::new());
    for number in 1.. {
        line.clear();
        input.by_ref().take(limit as u64).read_until(b'\n', &mut line).map_err(&unreadable)?;
        // Files that are piped in one after another may each begin with a byte-order mark.
        let row = match str::from_utf8(&line).map(|it| it.trim_start_matches('\u{feff}').trim_end())
        {
            _ if line.is_empty() => break,
            _ if line.len() == limit && !line.ends_with(b"\n") => {
                input.skip_until(b'\n').map_err(&unreadable)?;
                Err(format!("the line is longer than the limit of {MAX_LINE_MIB} MiB"))
            }
            Err(_) => Err("the line is not UTF-8 text".into()),
            Ok("") => continue,
            Ok(text) => Row::parse(text).map_err(|it| format!("not a valid row: {it}")),
        };
        each(number, row)?;
    }
    Ok(())
}
