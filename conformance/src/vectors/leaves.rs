//! A body as the flat list of what was written, which needs no names for its fields.

use serde::Deserialize;
use serde_json::Value as Json;
use wire_core::{Value, interpreter::Written, layout::Sugar};

/// One thing that was written, in words that are equal where the things are.
///
/// A vector has `[width, unsigned value]`, `["w", "n" or "t", text]`, or `["h", a packed float's bits]`.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(try_from = "(Json, Json)")]
pub(super) struct StatedLeaf(String);

impl StatedLeaf {
    fn bits(width: u64, value: u64) -> Self {
        Self(format!("{value} in {width} bits"))
    }

    fn packed_float(bits: u64) -> Self {
        Self(format!("packed float {bits:#06x}"))
    }

    fn text(kind: &str, text: &str) -> Self {
        Self(format!("`{kind}` text {text:?}"))
    }
}

impl TryFrom<(Json, Json)> for StatedLeaf {
    type Error = String;

    fn try_from((kind, value): (Json, Json)) -> Result<Self, String> {
        let number = value.as_u64().or_else(|| value.as_str()?.parse().ok());
        let leaf = match (kind.as_u64(), kind.as_str()) {
            (Some(width), _) => number.map(|value| Self::bits(width, value)),
            (_, Some("h")) => number.map(Self::packed_float),
            (_, Some(kind @ ("w" | "n" | "t"))) => {
                value.as_str().map(|text| Self::text(kind, text))
            }
            _ => None,
        };
        leaf.ok_or_else(|| format!("[{kind}, {value}] is not a leaf"))
    }
}

impl From<Written> for StatedLeaf {
    fn from(leaf: Written) -> Self {
        let (kind, text) = match leaf {
            Written::Bits { width, value } => return Self::bits(width.into(), value),
            Written::PackedFloat(bits) => return Self::packed_float(bits.into()),
            Written::Text { sugar, value } => match (sugar, value) {
                (Some(Sugar::Wide), Value::Units(units)) => ("w", String::from_utf16(&units).ok()),
                (Some(Sugar::WideTerminated), Value::Units(it)) => {
                    ("t", String::from_utf16(&it).ok())
                }
                (Some(Sugar::Narrow), Value::Bytes(bytes)) => ("n", String::from_utf8(bytes).ok()),
                _ => ("", None),
            },
        };
        text.map_or(Self("other text".into()), |text| Self::text(kind, &text))
    }
}

/// Names the first leaf at which what was read departs from the vector.
pub(super) fn compare(expected: &[StatedLeaf], read: Vec<Written>) -> Result<(), String> {
    let read: Vec<StatedLeaf> = read.into_iter().map(StatedLeaf::from).collect();
    let differs = (0..expected.len().max(read.len())).find(|&at| expected.get(at) != read.get(at));
    differs.map_or(Ok(()), |at| {
        let [expected, read] =
            [expected, &read].map(|all| all.get(at).map_or("nothing", |it| &it.0));
        Err(format!("leaves[{at}]: the vector has {expected}, and its bytes read as {read}"))
    })
}
