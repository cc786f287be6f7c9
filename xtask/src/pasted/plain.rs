//! Hex digits alone: `0600`, `06 00`, `06:00` or `06-00`.

use wire_conformance::payload::after_0x;

use super::error::PasteError;

pub(super) fn parse(text: &str) -> Result<Vec<u8>, PasteError> {
    if is_od_without_offsets(text) {
        return Err(PasteError::DumpOfWords);
    }
    let text = text.trim().trim_matches(['"', '\'']).trim();
    let text = after_0x(text).unwrap_or(text);
    let is_separator = |letter| matches!(letter, ':' | '-');
    let is_gap = |letter: char| is_separator(letter) || letter.is_whitespace();
    let stray = text.chars().find(|&letter| !letter.is_ascii_hexdigit() && !is_gap(letter));
    if let Some(stray) = stray.or(text.chars().next().filter(|&first| is_separator(first))) {
        return Err(PasteError::NotADigit(stray));
    }
    let groups = (1..).zip(text.split(is_gap).filter(|group| !group.is_empty()));
    if text.contains(is_separator) {
        return groups
            .map(|(at, group)| one_byte(group).ok_or(PasteError::NotOneByte(at)))
            .collect();
    }
    // `4 1` is as likely to be two bytes as one.
    let groups = groups.map(|(at, group)| hex::decode(group).map_err(|_| PasteError::OddGroup(at)));
    Ok(groups.collect::<Result<Vec<_>, _>>()?.concat())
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
