//! A hex dump, as `xxd`, `hexdump -C`, `od -t x1`, tcpdump and Wireshark print one.
//!
//! A row is an offset, groups of digits, and perhaps the same bytes as text. The offsets and the text
//! are both checked, and they decide what the groups mean.

use wire_conformance::payload::after_0x;
use wire_facts::MAX_FILE_BYTES;

use super::error::PasteError;

/// The digits in an offset of `od`, and of `hexdump` without `-C`.
const OD_OFFSET_DIGITS: usize = 7;

/// The bytes, unless the text does not start like a dump.
pub(super) fn parse(text: &str) -> Option<Result<Vec<u8>, PasteError>> {
    let lines = (1..).zip(text.lines()).map(|(number, line)| Line::new(number, line));
    let mut lines = lines.flatten();
    let (first, second) = (lines.next()?, lines.next());
    first.starts_a_dump(second.as_ref()).then(|| {
        let lines: Vec<_> = [first].into_iter().chain(second).chain(lines).collect();
        read(&lines)
    })
}

/// A line that is not blank.
struct Line<'a> {
    number: usize,
    /// Its first word, without any `0x` or colon.
    offset: &'a str,
    has_colon: bool,
    words: Vec<Token<'a>>,
}

#[derive(Clone, Copy)]
struct Token<'a> {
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

fn read(lines: &[Line<'_>]) -> Result<Vec<u8>, PasteError> {
    let first = &lines[0];
    let rows_in = |notation| lines.iter().map(|line| line.row(notation)).collect();
    let plain: Result<Vec<DumpRow>, _> = rows_in(Notation::Hex);
    let group_digits = first.words[0].text.len();
    if !first.has_colon {
        let is_bytes = group_digits == 2 && !(first.is_od() && first.words[0].gap > 1);
        let rows = if is_bytes { plain? } else { return Err(first.doubt()) };
        let starts_at_zero = first.words[0].gap > 1 && first.offset.bytes().all(|it| it == b'0');
        let is_certain = first.is_od() || starts_at_zero || rows.len() > 1 || rows[0].has_text;
        return if is_certain { join(lines, &rows) } else { Err(PasteError::MayBeOffset) };
    }
    // Only the spacing tells a short word of `xxd -e` from bytes in order.
    if group_digits > 4 && first.words.iter().all(|word| word.gap == 1) {
        return Err(PasteError::MayBeSwapped);
    }
    let rows = match (plain, rows_in(Notation::Swapped)) {
        // Unless its text has letters, `xxd -e` prints what `xxd -g 4` would for other bytes.
        (Ok(plain), Ok(swapped))
            if matches!(group_digits, 8 | 16)
                && plain.iter().zip(&swapped).any(|(a, b)| a.bytes != b.bytes) =>
        {
            return Err(PasteError::MayBeSwapped);
        }
        (Ok(rows), _) => rows,
        (_, Ok(rows)) if rows.iter().any(|row| row.has_text) => rows,
        (Err(error), _) => rows_in(Notation::Binary).or(Err(error))?,
    };
    join(lines, &rows)
}

/// The rows end to end, in whichever radix makes their offsets follow one another.
fn join(lines: &[Line<'_>], rows: &[DumpRow]) -> Result<Vec<u8>, PasteError> {
    let usual = join_in(if lines[0].is_od() { 8 } else { 16 }, lines, rows);
    if !lines[0].is_od() && !lines[0].has_colon {
        return usual;
    }
    // `xxd -d` and `od -A d` count in decimal.
    match (usual, join_in(10, lines, rows)) {
        (Ok(usual), Ok(decimal)) if usual != decimal => Err(PasteError::UnclearRepeat),
        (Err(_), Ok(decimal)) => Ok(decimal),
        (usual, _) => usual,
    }
}

fn join_in(radix: u32, lines: &[Line<'_>], rows: &[DumpRow]) -> Result<Vec<u8>, PasteError> {
    let start = u64::from_str_radix(lines[0].offset, radix).ok();
    let (mut bytes, mut previous, mut repeats) = (Vec::new(), &[][..], false);
    for (line, row) in lines.iter().zip(rows) {
        if line.is_repeat() {
            repeats = true;
            continue;
        }
        let offset = u64::from_str_radix(line.offset, radix).ok().zip(start);
        let offset = offset.and_then(|(offset, start)| offset.checked_sub(start));
        let offset = offset.ok_or(PasteError::BadOffset(line.number))?;
        if repeats && offset > MAX_FILE_BYTES {
            return Err(PasteError::TooLong);
        }
        while repeats && !previous.is_empty() && (bytes.len() as u64) < offset {
            bytes.extend(previous);
        }
        if bytes.len() as u64 != offset {
            return Err(PasteError::BadOffset(line.number));
        }
        bytes.extend(&row.bytes);
        (previous, repeats) = (&row.bytes, false);
    }
    if repeats { Err(PasteError::UnclearRepeat) } else { Ok(bytes) }
}

impl<'a> Line<'a> {
    fn new(number: usize, line: &'a str) -> Option<Self> {
        let (mut words, mut gap) = (Vec::new(), 1);
        for text in line.split(char::is_whitespace) {
            if text.is_empty() {
                gap += 1;
            } else {
                words.push(Token { gap: std::mem::replace(&mut gap, 1), text });
            }
        }
        let first = (!words.is_empty()).then(|| words.remove(0).text)?;
        let offset = after_0x(first).unwrap_or(first).trim_end_matches(':');
        Some(Self { number, offset, has_colon: first.ends_with(':'), words })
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
        let is_narrower = |word: &Token<'_>| word.text.len() < offset.len();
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

    /// What is unclear about a line without a colon whose groups are not single bytes.
    fn doubt(&self) -> PasteError {
        let has_offset = self.offset.len() == 6 || self.is_od();
        if has_offset { PasteError::DumpOfWords } else { PasteError::MayBeOffset }
    }

    /// Takes as many words for groups as leave exactly their text, or else all of them.
    fn row(&self, notation: Notation) -> Result<DumpRow, PasteError> {
        let letters = |word: &Token<'_>| word.text.chars().count();
        let mut letters_left: usize = self.words.iter().map(letters).sum();
        let (mut bytes, mut visible) = (Vec::new(), 0);
        for (index, word) in self.words.iter().enumerate() {
            let group = self.group(index, notation).ok_or(PasteError::BadRow(self.number))?;
            visible += group.iter().filter(|&&byte| byte != b' ').count();
            letters_left -= letters(word);
            bytes.extend(group);
            let text = &self.words[index + 1..];
            let may_be_text = letters_left == visible || letters_left == visible + "||".len();
            // With one space before it, text of hex digits may as well be another group.
            let stands_apart =
                |it: &Token<'_>| it.gap > 1 || self.group(index + 1, notation).is_none();
            if may_be_text && !text.is_empty() && shows(text, &bytes) {
                let row = DumpRow { bytes, has_text: true };
                return stands_apart(&text[0])
                    .then_some(row)
                    .ok_or(PasteError::BadRow(self.number));
            }
        }
        Ok(DumpRow { bytes, has_text: false })
    }

    /// The bytes of a word, if it is as wide and as far from the last as a group would be.
    fn group(&self, index: usize, notation: Notation) -> Option<Vec<u8>> {
        let (Token { gap, text }, width) = (self.words[index], self.words[0].text.len());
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
                Some(vec![u8::from_str_radix(text, 2).ok().filter(|_| text.len() == 8)?])
            }
        }
    }
}

/// Whether some words are these bytes as text, perhaps between bars. Spaces are not compared.
fn shows(words: &[Token<'_>], bytes: &[u8]) -> bool {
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
