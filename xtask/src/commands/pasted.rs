//! Bytes as people paste them, from a capture, a debugger or source code.

use wire_conformance::payload::{after_0x, parse_hex};

/// Reads plain hex, `06:00`, `06-00`, `[0x06, 0x0]` or `\x06\x00`.
pub(crate) fn parse_bytes(text: &str) -> Result<Vec<u8>, String> {
    let text = text.trim().trim_matches(['[', ']', '{', '}', '"']).replace("\\x", " 0x");
    let is_separator = |letter: char| ",:-".contains(letter);
    let items = text.split(|letter| is_separator(letter) || char::is_whitespace(letter));
    let items: Vec<_> = items.filter(|item| !item.is_empty()).collect();

    let all_bytes = |byte: &dyn Fn(&str) -> Option<u8>, form: &str| {
        let refuse = |item| format!("`{item}` is not {form}");
        items.iter().map(|item| byte(item).ok_or_else(|| refuse(item))).collect()
    };
    // The 10 of `[6, 10]` may as well be decimal, but not that of `[06, 10]` or `[a6, 10]`.
    let shows_hex =
        |item: &&str| item.len() > 1 && item.starts_with('0') || item.contains(char::is_alphabetic);

    if items.iter().skip(1).any(|item| after_0x(item).is_some()) {
        all_bytes(&|item| one_byte(after_0x(item)?), "a byte of a list, such as 0x0a")
    } else if text.contains(',') && !items.iter().any(shows_hex) {
        Err("this list may be decimal: write its bytes as 0x0a".into())
    } else if let Some(offset) = text.lines().find_map(dump_offset) {
        Err(format!("`{offset}` may be the offset in a hex dump: paste the bytes alone"))
    } else if text.contains(is_separator) {
        all_bytes(&one_byte, "one byte in hex")
    } else {
        let bytes = parse_hex(&text).map_err(|error| error.to_string())?;
        // `4 1` is as likely to be two bytes as one.
        match items.iter().find(|item| item.len() % 2 == 1) {
            Some(item) => Err(format!("`{item}` is not whole bytes: each has two digits")),
            None => Ok(bytes),
        }
    }
}

/// The first word of a line such as `0010  23 68 21`.
fn dump_offset(line: &str) -> Option<&str> {
    let words: Vec<_> = line.split_whitespace().collect();
    let [first, rest @ ..] = &words[..] else { return None };
    let is_dump = matches!(rest, [one, two, ..] if first.len() > one.len().max(two.len()));
    (is_dump && first.len() >= 4 && first.starts_with('0')).then_some(first)
}

fn one_byte(digits: &str) -> Option<u8> {
    let is_byte = digits.len() <= 2 && digits.bytes().all(|digit| digit.is_ascii_hexdigit());
    u8::from_str_radix(digits, 16).ok().filter(|_| is_byte)
}
