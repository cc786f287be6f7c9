//! A string with escapes: Python's or Rust's `b"\x06ab"`, C's `"\x06\000"`, or a bare `\x06\x00`.

use std::{iter::Peekable, str::Chars};

use anyhow::{Context, Result, bail, ensure};

use super::plain;

const NOT_ONE_STRING: &str = "expected a quoted string, with nothing after it";

/// The bytes, unless the text is no such string.
pub(super) fn parse(text: &str) -> Option<Result<Vec<u8>>> {
    match text.find(['"', '\'']).map(|quote| text.split_at(quote)) {
        Some((lead, rest)) if lead.ends_with('b') || text.contains('\\') => {
            Some(quoted(lead, rest))
        }
        _ => text.contains("\\x").then(|| bare(text)),
    }
}

/// Without its quotes, nothing says which language a string is in. So it may have only `\x` escapes.
fn bare(text: &str) -> Result<Vec<u8>> {
    let text = text.trim_matches(['[', ']', '{', '}']).trim();
    let escapes = text.strip_prefix("\\x").with_context(|| may_be_text(1))?.split("\\x");
    let bytes = escapes.map(|digits| plain::one_byte(digits.trim_end_matches(plain::is_separator)));
    bytes.zip(2..).map(|(byte, next)| byte.with_context(|| may_be_text(next))).collect()
}

/// Strings that follow one another are one, as in C and Python. `lead` is what comes before them,
/// such as `bytearray(b` or `char a[] =`. With a `b` in front, they are Python or Rust and not C.
fn quoted(lead: &str, strings: &str) -> Result<Vec<u8>> {
    let is_c = !lead.ends_with('b');
    let lead = lead.trim_end_matches('b').trim_end().trim_end_matches(['&', '*']).trim_end();
    ensure!(
        (lead.is_empty() || lead.ends_with(['(', '='])) && !lead.contains('\\'),
        NOT_ONE_STRING
    );
    let (mut letters, mut open_quote, mut bytes) = (strings.chars().peekable(), None, Vec::new());
    while let Some(letter) = letters.next() {
        let at = bytes.len() + 1;
        match (open_quote, letter) {
            (None, '"' | '\'') => open_quote = Some(letter),
            (None, 'b') => ensure!(matches!(letters.peek(), Some('"' | '\'')), NOT_ONE_STRING),
            (None, _) => ensure!("\\);".contains(letter) || letter.is_whitespace(), NOT_ONE_STRING),
            (Some(quote), _) if letter == quote => open_quote = None,
            (_, '\\') if let Some(byte) = escape(&mut letters, is_c, at)? => bytes.push(byte),
            (_, ' '..='[' | ']'..='~') => bytes.push(letter as u8),
            _ => bail!("byte {at} of the string is not ASCII or a known escape"),
        }
    }
    ensure!(open_quote.is_none(), NOT_ONE_STRING);
    // Python's `hexlify` gives such a string.
    ensure!(
        bytes.is_empty() || strings.contains('\\') || hex::decode(&bytes).is_err(),
        "this byte string has only hex digits, which may be text or hex: for hex, drop the b"
    );
    Ok(bytes)
}

/// The byte that follows a backslash, if that is a known escape.
fn escape(letters: &mut Peekable<Chars<'_>>, is_c: bool, at: usize) -> Result<Option<u8>> {
    let is_hex = letters.next_if_eq(&'x').is_some();
    let (radix, most) = if is_hex { (16, 2) } else { (8, 3) };
    let digits =
        String::from_iter((0..most).map_while(|_| letters.next_if(|it| it.is_digit(radix))));
    if !is_hex && digits.is_empty() {
        // The controls from 7 to 13 have letters.
        let controls = "abtnvfr".chars().zip(7..);
        let mut known = controls.chain("\\'\"?".bytes().map(|byte| (byte.into(), byte)));
        return Ok(letters.next().and_then(|it| known.find(|known| known.0 == it)).map(|it| it.1));
    }
    let is_unclear = match is_hex {
        // C would read a third digit, and a space may only be there to part the bytes.
        true => is_c && letters.peek().is_some_and(|it| it.is_ascii_hexdigit() || *it == ' '),
        // Python reads `\012` as one byte, and Rust as three.
        false => !is_c && digits.len() > 1 && digits.starts_with('0'),
    };
    ensure!(!is_unclear || digits.is_empty(), may_be_text(at + 1));
    Ok(u8::from_str_radix(&digits, radix).ok())
}

fn may_be_text(at: usize) -> String {
    format!(
        "byte {at} may be text or more hex: write every byte as \\x0a, or give b'…' with its quotes \
         kept from the shell"
    )
}
