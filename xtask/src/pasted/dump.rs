//! A hex dump, as `xxd`, `hexdump -C`, `od -t x1`, tcpdump and Wireshark print one.
//!
//! A row is an offset, groups of digits, and perhaps the same bytes as text. The offsets and the text
//! are both checked, and they decide what the groups mean.

use std::mem;

use anyhow::{Context, Result, bail, ensure};
use wire_conformance::payload::after_0x;
use wire_facts::MAX_FILE_BYTES;

use super::plain::DUMP_OF_WORDS;

const MAY_BE_OFFSET: &str = "the first group may be the offset in a hex dump: paste the bytes alone, or \
    keep the dump's spacing with quotes or a pipe to `-`";
const MAY_BE_SWAPPED: &str =
    "the groups of this dump may be little-endian, as from `xxd -e`: use `xxd -g 1`";
const UNCLEAR_REPEAT: &str =
    "the dump does not tell how many rows its `*` stands for: make it with every row";

/// The digits in an offset of `od`, and of `hexdump` without `-C`.
const OD_OFFSET_DIGITS: usize = 7;

/// The bytes, unless the text does not start like a dump.
pub(super) fn parse(text: &str) -> Option<Result<Vec<u8>>> {
    let lines = (1..).zip(text.lines()).map(|(number, line)| Line::new(number, line));
    let mut lines = lines.flatten();
    let (first, second) = (lines.next()?, lines.next());
    let is_dump = first.starts_a_dump(second.as_ref());
    is_dump.then(|| read(&Vec::from_iter([first].into_iter().chain(second).chain(lines))))
}

/// A line that is not blank.
struct Line<'a> {
    number: usize,
    /// Its first word, without any `0x` or colon.
    offset: &'a str,
    has_colon: bool,
    words: Vec<DumpWord<'a>>,
}

#[derive(Clone, Copy)]
struct DumpWord<'a> {
    /// How much white space is before it.
    gap: usize,
    text: &'a str,
}

/// What the groups of a dump may be.
#[derive(Clone, Copy, PartialEq)]
enum Notation {
    Hex,
    /// Little-endian words, as from `xxd -e`.
    Swapped,
    /// As from `xxd -b`.
    Binary,
}

/// The bytes of one line.
struct DumpRow {
    bytes: Vec<u8>,
    has_text: bool,
}

fn read(lines: &[Line<'_>]) -> Result<Vec<u8>> {
    let (first, DumpWord { gap, text: group }) = (&lines[0], lines[0].words[0]);
    let rows_in =
        |notation| lines.iter().map(|line| line.row(notation)).collect::<Result<Vec<_>>>();
    if !first.has_colon {
        let doubt =
            if first.offset.len() == 6 || first.is_od() { DUMP_OF_WORDS } else { MAY_BE_OFFSET };
        ensure!(group.len() == 2 && !(first.is_od() && gap > 1), doubt);
        let rows = rows_in(Notation::Hex)?;
        let starts_at_zero = gap > 1 && first.offset.bytes().all(|it| it == b'0');
        ensure!(
            first.is_od() || starts_at_zero || rows.len() > 1 || rows[0].has_text,
            MAY_BE_OFFSET
        );
        return join(lines, &rows);
    }
    // Only the spacing tells a short word of `xxd -e` from bytes in order.
    ensure!(group.len() <= 4 || first.words.iter().any(|word| word.gap > 1), MAY_BE_SWAPPED);
    let rows = match (rows_in(Notation::Hex), rows_in(Notation::Swapped)) {
        // Unless its text has letters, `xxd -e` prints what `xxd -g 4` would for other bytes.
        (Ok(plain), Ok(swapped)) if matches!(group.len(), 8 | 16) => {
            ensure!(plain.iter().zip(swapped).all(|(a, b)| a.bytes == b.bytes), MAY_BE_SWAPPED);
            plain
        }
        (Ok(rows), _) => rows,
        (_, Ok(rows)) if rows.iter().any(|row| row.has_text) => rows,
        (Err(error), _) => rows_in(Notation::Binary).or(Err(error))?,
    };
    join(lines, &rows)
}

/// The rows end to end, in whichever radix makes their offsets follow one another.
fn join(lines: &[Line<'_>], rows: &[DumpRow]) -> Result<Vec<u8>> {
    let usual = join_in(if lines[0].is_od() { 8 } else { 16 }, lines, rows);
    // `xxd -d` and `od -A d` count in decimal.
    let may_be_decimal = lines[0].is_od() || lines[0].has_colon;
    match (usual, join_in(10, lines, rows).ok().filter(|_| may_be_decimal)) {
        (Ok(usual), Some(decimal)) if usual != decimal => bail!(UNCLEAR_REPEAT),
        (usual, decimal) => decimal.map_or(usual, Ok),
    }
}

fn join_in(radix: u32, lines: &[Line<'_>], rows: &[DumpRow]) -> Result<Vec<u8>> {
    let position = |line: &Line<'_>| u64::from_str_radix(line.offset, radix).ok();
    let (mut bytes, mut previous, mut repeats) = (Vec::new(), &[][..], false);
    for (line @ Line { number, .. }, row) in lines.iter().zip(rows) {
        if line.is_repeat() {
            repeats = true;
            continue;
        }
        let bad = || {
            format!(
                "the offset on line {number} of the dump does not follow from the lines before it"
            )
        };
        let offset =
            position(&lines[0]).and_then(|it| position(line)?.checked_sub(it)).with_context(bad)?;
        let limit = MAX_FILE_BYTES >> 20;
        ensure!(
            !repeats || offset <= MAX_FILE_BYTES,
            "the dump is longer than the limit of {limit} MiB"
        );
        while repeats && !previous.is_empty() && (bytes.len() as u64) < offset {
            bytes.extend(previous);
        }
        ensure!(bytes.len() as u64 == offset, bad());
        bytes.extend(&row.bytes);
        (previous, repeats) = (&row.bytes, false);
    }
    ensure!(!repeats, UNCLEAR_REPEAT);
    Ok(bytes)
}

impl<'a> Line<'a> {
    fn new(number: usize, line: &'a str) -> Option<Self> {
        let parts =
            line.split(char::is_whitespace).enumerate().filter(|(_, text)| !text.is_empty());
        let mut words = parts
            .scan(0, |last, (at, text)| Some(DumpWord { gap: at - mem::replace(last, at), text }));
        let first = words.next()?.text;
        let offset = after_0x(first).unwrap_or(first).trim_end_matches(':');
        Some(Self { number, offset, has_colon: first.ends_with(':'), words: words.collect() })
    }

    fn is_repeat(&self) -> bool {
        self.offset == "*" && self.words.is_empty()
    }

    fn is_od(&self) -> bool {
        !self.has_colon && self.offset.len() == OD_OFFSET_DIGITS
    }

    /// Whether its first word looks more like an offset than like bytes.
    fn starts_a_dump(&self, next: Option<&Self>) -> bool {
        let (offset, is_hex) = (self.offset, |digit: u8| digit.is_ascii_hexdigit());
        let [first, rest @ ..] = &self.words[..] else { return false };
        if !(4..=16).contains(&offset.len()) || !offset.bytes().all(is_hex) {
            return false;
        }
        let is_narrower = |word: &DumpWord<'_>| word.text.len() < offset.len();
        let is_round = match rest.first() {
            Some(second) => offset.starts_with('0') && is_narrower(second),
            None => offset.starts_with("00") && offset.ends_with('0'),
        };
        let goes_on = next.is_some_and(|next| {
            next.is_repeat() || next.offset.len() == offset.len() && first.text.len() == 2
        });
        self.has_colon
            || self.is_od()
            || is_narrower(first) && (first.gap > 1 || is_round || goes_on)
    }

    /// Takes as many words for groups as leave exactly their text, or else all of them.
    fn row(&self, notation: Notation) -> Result<DumpRow> {
        let bad = || {
            format!(
                "line {} of the dump is not an offset, bytes in hex, and the same bytes as text; to \
                 keep a dump's lines and spacing, quote it or pipe it to `-`",
                self.number
            )
        };
        let letters = |word: &DumpWord<'_>| word.text.chars().count();
        let mut letters_left: usize = self.words.iter().map(letters).sum();
        let (mut bytes, mut visible) = (Vec::new(), 0);
        for (index, word) in self.words.iter().enumerate() {
            let group = self.group(index, notation).with_context(bad)?;
            visible += group.iter().filter(|&&byte| byte != b' ').count();
            letters_left -= letters(word);
            bytes.extend(group);
            let text = &self.words[index + 1..];
            let may_be_text = letters_left == visible || letters_left == visible + "||".len();
            if may_be_text && !text.is_empty() && shows(text, &bytes) {
                // With one space before it, text of hex digits may as well be another group.
                ensure!(text[0].gap > 1 || self.group(index + 1, notation).is_none(), bad());
                return Ok(DumpRow { bytes, has_text: true });
            }
        }
        Ok(DumpRow { bytes, has_text: false })
    }

    /// The bytes of a word, if it is as wide and as far from the last as a group would be.
    fn group(&self, index: usize, notation: Notation) -> Option<Vec<u8>> {
        let (DumpWord { gap, text }, width) = (self.words[index], self.words[0].text.len());
        let follows_whole = index == 0 || self.words[index - 1].text.len() == width;
        // `xxd -e` pads a short word on the left, and others leave a gap after eight bytes.
        let is_in_place = match (notation, index) {
            (Notation::Swapped, 0) => true,
            (Notation::Swapped, _) => gap + text.len() == width + 1,
            (_, 0) => !self.has_colon || gap <= 2 || width == 2,
            _ => gap == 1 || gap == 2 && width == 2 && index.is_multiple_of(8) && !self.has_colon,
        };
        if !follows_whole || !is_in_place || text.len() > width {
            return None;
        }
        match notation {
            Notation::Hex => hex::decode(text).ok(),
            Notation::Swapped => Some(hex::decode(text).ok()?.into_iter().rev().collect()),
            Notation::Binary => {
                (text.len() == 8).then_some(vec![u8::from_str_radix(text, 2).ok()?])
            }
        }
    }
}

/// Whether some words are these bytes as text, perhaps between bars. Spaces are not compared.
fn shows(words: &[DumpWord<'_>], bytes: &[u8]) -> bool {
    let text: String = words.iter().map(|word| word.text).collect();
    let between = |open, close| text.strip_prefix(open)?.strip_suffix(close);
    let visible = || bytes.iter().filter(|&&byte| byte != b' ');
    let is_shown = |(&byte, letter): (&u8, char)| match byte.is_ascii_graphic() {
        true => letter == char::from(byte),
        false => letter == '.' || !letter.is_ascii(),
    };
    [Some(&*text), between('|', '|'), between('>', '<')].into_iter().flatten().any(|text| {
        text.chars().count() == visible().count() && visible().zip(text.chars()).all(is_shown)
    })
}
