//! Parses JSON text that may be as deep as a type that holds itself.

use serde::de::{Deserialize, Error};
use serde_json::{Deserializer, de::StrRead};
use wire_core::MAX_NESTING;

/// Each list or box may hold a union, which is two objects, inside two more structs.
const MAX_DEPTH: usize = 5 * MAX_NESTING;

/// A parser of the text, unless that is nested past the limit. Serde's own limit is 128.
pub(crate) fn parser(text: &str) -> serde_json::Result<Deserializer<StrRead<'_>>> {
    let (mut depth, mut in_string, mut bytes) = (0usize, false, text.bytes());
    while let Some(byte) = bytes.next() {
        match byte {
            b'"' => in_string = !in_string,
            b'\\' if in_string => _ = bytes.next(),
            b'[' | b'{' if !in_string => depth += 1,
            b']' | b'}' if !in_string => depth = depth.saturating_sub(1),
            _ => {}
        }
        if depth > MAX_DEPTH {
            return Err(Error::custom(format!("nested past the recursion limit of {MAX_DEPTH}")));
        }
    }
    let mut parser = Deserializer::from_str(text);
    parser.disable_recursion_limit();
    Ok(parser)
}

/// The one value in the text.
pub(crate) fn parse<'t, T: Deserialize<'t>>(text: &'t str) -> serde_json::Result<T> {
    let mut parser = parser(text)?;
    let value = T::deserialize(&mut parser)?;
    parser.end().map(|()| value)
}
