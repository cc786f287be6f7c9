//! Bytes as people paste them, from a capture, a debugger or source code.

use wire_conformance::payload::parse_hex;

/// Reads plain hex, `06:00`, `06-00`, `[0x06, 0x0]` or `\x06\x00`.
pub(crate) fn parse_bytes(text: &str) -> Result<Vec<u8>, String> {
    let text = text.trim().trim_matches(['[', ']', '{', '}', '"']).replace("\\x", " 0x");
    let is_separator = |letter: char| ",:-".contains(letter);
    let items = text.split(|letter| is_separator(letter) || char::is_whitespace(letter));
    let items: Vec<_> = items.filter(|item| !item.is_empty()).collect();
    let is_marked = |item: &&str| item.starts_with("0x") || item.starts_with("0X");

    if items.iter().skip(1).any(is_marked) || text.contains(',') {
        // Without its mark, the 10 of `[6, 10]` may as well be decimal.
        let byte = |item| is_marked(item).then(|| one_byte(&item[2..])).flatten();
        let refuse = |item| format!("`{item}` is not a byte of a list, such as 0x0a");
        items.iter().map(|item| byte(item).ok_or_else(|| refuse(item))).collect()
    } else if text.contains(is_separator) {
        let refuse = |item| format!("`{item}` is not one byte in hex");
        items.iter().map(|item| one_byte(item).ok_or_else(|| refuse(item))).collect()
    } else {
        parse_hex(&text).map_err(|error| error.to_string())
    }
}

fn one_byte(digits: &str) -> Option<u8> {
    let is_byte = digits.len() <= 2 && digits.bytes().all(|digit| digit.is_ascii_hexdigit());
    u8::from_str_radix(digits, 16).ok().filter(|_| is_byte)
}
