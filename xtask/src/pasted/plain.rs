//! Hex digits alone: `0600`, `06 00`, `06:00` or `06-00`.

use anyhow::{Context, Result, ensure};
use wire_conformance::payload::parse_hex;

pub(super) const DUMP_OF_WORDS: &str = "this dump has words or numbers, whose bytes may be swapped or \
    not in hex: make it with `xxd`, `hexdump -C` or `od -t x1`";

pub(super) fn parse(text: &str) -> Result<Vec<u8>> {
    ensure!(!is_od_without_offsets(text), DUMP_OF_WORDS);
    let text = text.trim().trim_matches(['"', '\'']).trim();
    let Some((first, _)) = text.split_once([':', '-']) else { return Ok(parse_hex(text)?) };
    let bad = |at| format!("group {at} is not one byte in hex");
    ensure!(!first.is_empty(), bad(1));
    let groups = text.split([':', '-']).flat_map(str::split_whitespace);
    groups.zip(1..).map(|(group, at)| one_byte(group).with_context(|| bad(at))).collect()
}

/// Whether it may stand between the items of a list.
pub(super) fn is_separator(letter: char) -> bool {
    letter == ',' || letter.is_whitespace()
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
