//! A body as the flat list of what was written, which needs no names for its fields.

use serde::{Deserialize, Serialize};
use serde_json::{Value as Json, json};
use wire_core::{Value, interpreter::Written, layout::Sugar};

/// One thing that was written: `[width, unsigned value]`, `["w", "n" or "t", text]`, or
/// `["h", a packed float's bits]`. A vector may give a number as a string.
#[derive(Debug, Deserialize, Serialize)]
#[serde(try_from = "(Json, Json)")]
pub(super) struct StatedLeaf(Json);

impl TryFrom<(Json, Json)> for StatedLeaf {
    type Error = String;

    fn try_from((kind, value): (Json, Json)) -> Result<Self, String> {
        match (kind.as_str(), value.as_u64().or_else(|| value.as_str()?.parse().ok())) {
            (Some("w" | "n" | "t"), _) if value.is_string() => Ok(Self(json!([kind, value]))),
            (_, Some(number)) if kind.is_u64() || kind == "h" => Ok(Self(json!([kind, number]))),
            _ => Err(format!("[{kind}, {value}] is not a leaf")),
        }
    }
}

/// A leaf as a vector would state it. Text that none can state is `null`.
pub(super) fn stated(leaf: Written) -> Json {
    let wide = |kind, units: &[u16]| json!([kind, String::from_utf16(units).ok()]);
    match leaf {
        Written::Bits { width, value } => json!([width, value]),
        Written::PackedFloat(bits) => json!(["h", bits]),
        Written::Text { sugar, value } => match (sugar, value) {
            (Some(Sugar::Wide), Value::Units(units)) => wide("w", &units),
            (Some(Sugar::WideTerminated), Value::Units(units)) => wide("t", &units),
            (Some(Sugar::Narrow), Value::Bytes(bytes)) => json!(["n", str::from_utf8(&bytes).ok()]),
            _ => json!(["other text", null]),
        },
    }
}
