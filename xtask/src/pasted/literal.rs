//! A string with escapes: Python's or Rust's `b"\x06ab"`, C's `"\x06\000"`, or a bare `\x06\x00`.

use std::{iter::Peekable, str::Chars};

use super::{error::PasteError, plain};

/// The bytes, unless the text is no such string.
pub(super) fn parse(text: &str) -> Option<Result<Vec<u8>, PasteError>> {
    let text = text.trim();
    let quoted = text.find(['"', '\'']).map(|quote| text.split_at(quote));
    match quoted {
        Some((lead, strings)) if lead.ends_with('b') || text.contains('\\') => {
            Some(quoted_strings(lead, strings))
        }
        _ => text.contains("\\x").then(|| bare(text)),
    }
}

/// Without its quotes, nothing says which language a string is in. So it may have only `\x` escapes.
fn bare(text: &str) -> Result<Vec<u8>, PasteError> {
    let text = text.trim_matches(['[', ']', '{', '}']).trim();
    let escapes = text.strip_prefix("\\x").ok_or(PasteError::MayBeText(1))?.split("\\x");
    let is_gap = |letter: char| letter == ',' || letter.is_whitespace();
    let byte = |(at, digits): (usize, &str)| {
        plain::one_byte(digits.trim_end_matches(is_gap)).ok_or(PasteError::MayBeText(at + 1))
    };
    (1..).zip(escapes).map(byte).collect()
}

/// Strings that follow one another are one, as in C and Python. `lead` is what comes before them,
/// such as `bytearray(b` or `char a[] =`.
fn quoted_strings(lead: &str, strings: &str) -> Result<Vec<u8>, PasteError> {
    let is_byte_string = lead.ends_with('b');
    let lead = lead.trim_end_matches('b').trim_end().trim_end_matches(['&', '*']).trim_end();
    if !lead.is_empty() && !lead.ends_with(['(', '=']) || lead.contains('\\') {
        return Err(PasteError::NotOneString);
    }
    let mut reader =
        StringReader { letters: strings.chars().peekable(), bytes: Vec::new(), is_byte_string };
    while let Some(letter) = reader.letters.next() {
        match letter {
            '"' | '\'' => reader.string(letter)?,
            'b' if matches!(reader.letters.peek(), Some('"' | '\'')) => {}
            '\\' | ')' | ';' => {}
            _ if letter.is_whitespace() => {}
            _ => return Err(PasteError::NotOneString),
        }
    }
    // Python's `hexlify` gives such a string.
    let is_hex = !reader.bytes.is_empty() && hex::decode(&reader.bytes).is_ok();
    if is_hex && !strings.contains('\\') { Err(PasteError::MayBeHexText) } else { Ok(reader.bytes) }
}

struct StringReader<'a> {
    letters: Peekable<Chars<'a>>,
    bytes: Vec<u8>,
    /// It has a `b` in front, so it is Python or Rust and not C.
    is_byte_string: bool,
}

impl StringReader<'_> {
    /// Reads up to the closing quote.
    fn string(&mut self, quote: char) -> Result<(), PasteError> {
        loop {
            let at = self.bytes.len() + 1;
            let byte = match self.letters.next().ok_or(PasteError::NotOneString)? {
                letter if letter == quote => return Ok(()),
                '\\' => self.escape(at)?,
                letter @ ' '..='~' => letter as u8,
                _ => return Err(PasteError::BadEscape(at)),
            };
            self.bytes.push(byte);
        }
    }

    fn escape(&mut self, at: usize) -> Result<u8, PasteError> {
        let bad = PasteError::BadEscape(at);
        if self.letters.peek().is_some_and(|letter| letter.is_digit(8)) {
            let digits = self.digits(8, 3);
            // Python reads `\012` as one byte, and Rust as three.
            if self.is_byte_string && digits.len() > 1 && digits.starts_with('0') {
                return Err(PasteError::MayBeText(at + 1));
            }
            return u8::from_str_radix(&digits, 8).or(Err(bad));
        }
        Ok(match self.letters.next() {
            Some('x') => {
                let byte = plain::one_byte(&self.digits(16, 2)).ok_or(bad)?;
                // C would read a third digit, and a space may only be there to part the bytes.
                let is_unclear = |next: &char| next.is_ascii_hexdigit() || *next == ' ';
                if !self.is_byte_string && self.letters.peek().is_some_and(is_unclear) {
                    return Err(PasteError::MayBeText(at + 1));
                }
                byte
            }
            Some('a') => 0x07,
            Some('b') => 0x08,
            Some('t') => b'\t',
            Some('n') => b'\n',
            Some('v') => 0x0b,
            Some('f') => 0x0c,
            Some('r') => b'\r',
            Some(letter @ ('\\' | '\'' | '"' | '?')) => letter as u8,
            _ => return Err(bad),
        })
    }

    fn digits(&mut self, radix: u32, most: usize) -> String {
        (0..most).map_while(|_| self.letters.next_if(|letter| letter.is_digit(radix))).collect()
    }
}
