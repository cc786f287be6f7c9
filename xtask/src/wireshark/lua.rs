//! Data as Lua source. Text is always a string literal, whatever it holds.

use std::fmt::{self, Write};

use serde_json::Value as Json;
use wire_core::layout::Interval;

/// From here up, not every whole number is a double.
const EXACT_LIMIT: u128 = 1 << 53;
/// The bytes of the runtime's `Wide`.
const WIDE_BYTES: usize = 32;

/// Displays as a Lua expression. A key whose value is null or false is left out.
pub(super) struct Lua<'a>(pub &'a Json);

/// The runtime's `Number`.
pub(super) fn number(number: i128) -> Json {
    if number.unsigned_abs() < EXACT_LIMIT {
        return (number as i64).into();
    }
    let mut bytes = number.to_le_bytes().to_vec();
    bytes.resize(WIDE_BYTES, if number < 0 { 0xff } else { 0 });
    bytes.into()
}

/// The first and the last number of each range.
pub(super) fn ranges(ranges: impl IntoIterator<Item = Interval>) -> Json {
    ranges.into_iter().flat_map(|range| [range.first, range.last]).map(number).collect()
}

/// The same for single numbers.
pub(super) fn listed(numbers: impl IntoIterator<Item = i128>) -> Json {
    ranges(numbers.into_iter().map(|number| Interval::new(number, number)))
}

/// The keys of two objects together.
pub(super) fn merged(mut object: Json, more: Json) -> Json {
    if let (Json::Object(object), Json::Object(more)) = (&mut object, more) {
        object.extend(more);
    }
    object
}

impl fmt::Display for Lua<'_> {
    /// With `#`, the entries of the outer two levels each have a line.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write(f, self.0, if f.alternate() { 2 } else { 0 })
    }
}

fn write(f: &mut fmt::Formatter<'_>, value: &Json, broken_levels: usize) -> fmt::Result {
    let entries: Vec<_> = match value {
        Json::Null => return f.write_str("nil"),
        Json::Bool(_) | Json::Number(_) => return write!(f, "{value}"),
        Json::String(text) => return write_string(f, text),
        Json::Array(items) => items.iter().map(|item| (None, item)).collect(),
        Json::Object(entries) => {
            let set = entries.iter().filter(|it| !matches!(it.1, Json::Null | Json::Bool(false)));
            set.map(|(key, value)| (Some(key), value)).collect()
        }
    };
    f.write_char('{')?;
    for (index, (key, value)) in entries.into_iter().enumerate() {
        f.write_str(if index > 0 { "," } else { "" })?;
        f.write_str(if broken_levels > 0 { "\n" } else { "" })?;
        match key {
            // Only our own keys look like this, and none of those is a keyword.
            Some(key) if key.bytes().all(|it| it.is_ascii_lowercase() || it == b'_') => {
                write!(f, "{key}=")?;
            }
            Some(key) => {
                f.write_char('[')?;
                write_string(f, key)?;
                f.write_str("]=")?;
            }
            None => {}
        }
        write(f, value, broken_levels.saturating_sub(1))?;
    }
    f.write_char('}')
}

fn write_string(f: &mut fmt::Formatter<'_>, text: &str) -> fmt::Result {
    f.write_char('"')?;
    for byte in text.bytes() {
        match byte {
            b' '..=b'~' if !matches!(byte, b'"' | b'\\') => f.write_char(byte.into())?,
            _ => write!(f, "\\x{byte:02x}")?,
        }
    }
    f.write_char('"')
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn text_cannot_end_its_literal_or_its_line() {
        let data = json!({ "c2s 1 \"]": "\"\\\n\0é", "is_off": false, "list": [1, -2] });
        let text = Lua(&data).to_string();
        assert!(text.contains(r#"["c2s 1 \x22]"]="\x22\x5c\x0a\x00\xc3\xa9""#), "{text}");
        assert!(text.contains("list={1,-2}") && !text.contains("is_off"), "{text}");
    }
}
