//! Hex digits alone: `0600`, `06 00`, `06:00` or `06-00`.

use wire_conformance::payload::parse_hex;

use super::error::PasteError;

pub(super) fn parse(text: &str) -> Result<Vec<u8>, PasteError> {
    if is_od_without_offsets(text) {
        return Err(PasteError::DumpOfWords);
    }
    let text = text.trim().trim_matches(['"', '\'']).trim();
    let Some((first, _)) = text.split_once([':', '-']) else { return Ok(parse_hex(text)?) };
    if first.is_empty() {
        return Err(PasteError::NotOneByte(1));
    }
    let is_gap = |letter: char| matches!(letter, ':' | '-') || letter.is_whitespace();
    let groups = (1..).zip(text.split(is_gap).filter(|group| !group.is_empty()));
    groups.map(|(at, group)| one_byte(group).ok_or(PasteError::NotOneByte(at))).collect()
}

/// One or two hex digits.
pub(super) fn one_byte(digits: &str) -> Option<u8> {
    let is_byte = digits.len() <= 2 && digits.bytes().all(|digit| digit.is_ascii_hexdigit());
    u8::from_str_radix(digits, 16).ok().filter(|_| is_byte)
}

/// Whether this is what `od -An` prints for anything but bytes in hex: right-aligned columns that are
/// wider than ` 06`.
fn is_od_without_offsets(text: &str) -> bool {
    let line = text.lines().next().unwrap_or_default();
    let words = line.split_whitespace().count();
    let width = line.len().checked_div(words).unwrap_or(0);
    let is_column = |column: &[u8]| column.starts_with(b" ") && !column.ends_with(b" ");
    let is_only_indented = words == 1 && line.starts_with("  ") && width != " 255".len();
    width > " 06".len()
        && text.ends_with('\n')
        && !is_only_indented
        && line.len() == width * words
        && line.as_bytes().chunks(width).all(is_column)
}
