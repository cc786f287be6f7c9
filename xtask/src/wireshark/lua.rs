//! Data as Lua source. Text is always a string literal, whatever it holds.

use itertools::Itertools;
use serde_json::Value as Json;
use wire_core::layout::Interval;

/// From here up, not every whole number is a double.
const EXACT_LIMIT: u128 = 1 << 53;
/// The bytes of the runtime's `Wide`.
const WIDE_BYTES: usize = 32;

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

/// A Lua expression, in which the entries of so many outer levels each have a line. A key whose value is
/// null or false is left out.
pub(super) fn expression(value: &Json, broken_levels: usize) -> String {
    let start = if broken_levels > 0 { "\n" } else { "" };
    let entry = |key: &str, value| {
        format!("{start}{key}{}", expression(value, broken_levels.saturating_sub(1)))
    };
    match value {
        Json::Null => "nil".into(),
        Json::Bool(_) | Json::Number(_) => value.to_string(),
        Json::String(text) => string(text),
        Json::Array(items) => format!("{{{}}}", items.iter().map(|it| entry("", it)).format(",")),
        Json::Object(entries) => {
            let set = entries.iter().filter(|it| !matches!(it.1, Json::Null | Json::Bool(false)));
            format!("{{{}}}", set.map(|(name, value)| entry(&key(name), value)).format(","))
        }
    }
}

fn key(name: &str) -> String {
    // Only our own keys look like this, and none of those is a keyword.
    let is_word = name.bytes().all(|it| it.is_ascii_lowercase() || it == b'_');
    if is_word { format!("{name}=") } else { format!("[{}]=", string(name)) }
}

fn string(text: &str) -> String {
    let bytes = text.bytes().format_with("", |byte, write| match byte {
        b' '..=b'~' if !matches!(byte, b'"' | b'\\') => write(&char::from(byte)),
        _ => write(&format_args!("\\x{byte:02x}")),
    });
    format!("\"{bytes}\"")
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn text_cannot_end_its_literal_or_its_line() {
        let data = json!({ "c2s 1 \"]": "\"\\\n\0é", "is_off": false, "list": [1, -2] });
        let text = expression(&data, 0);
        assert!(text.contains(r#"["c2s 1 \x22]"]="\x22\x5c\x0a\x00\xc3\xa9""#), "{text}");
        assert!(text.contains("list={1,-2}") && !text.contains("is_off"), "{text}");
    }
}
