//! A body as the flat list of what was written, which needs no names for its fields.

use std::fmt;

use serde::Deserialize;
use serde_json::Value as Json;
use wire_core::{Value, interpreter, layout::TextForm};

/// `[width, unsigned value]`, `["w", "n" or "t", text]`, or `["h", a packed float's bits]`.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(try_from = "(Json, Json)")]
pub(super) enum Leaf {
    Bits {
        width: u64,
        value: u64,
    },
    PackedFloat(u64),
    Text {
        kind: String,
        text: String,
    },
    /// What a body can hold and a vector cannot state.
    Other,
}

impl TryFrom<(Json, Json)> for Leaf {
    type Error = String;

    fn try_from((kind, value): (Json, Json)) -> Result<Self, String> {
        let number = value.as_u64().or_else(|| value.as_str()?.parse().ok());
        let leaf = match (kind.as_u64(), kind.as_str()) {
            (Some(width), _) => number.map(|value| Self::Bits { width, value }),
            (_, Some("h")) => number.map(Self::PackedFloat),
            (_, Some(kind @ ("w" | "n" | "t"))) => {
                value.as_str().map(|text| Self::Text { kind: kind.into(), text: text.into() })
            }
            _ => None,
        };
        leaf.ok_or_else(|| format!("[{kind}, {value}] is not a leaf"))
    }
}

impl From<interpreter::Leaf> for Leaf {
    fn from(leaf: interpreter::Leaf) -> Self {
        let (kind, text) = match leaf {
            interpreter::Leaf::Bits { width, value } => {
                return Self::Bits { width: width.into(), value };
            }
            interpreter::Leaf::PackedFloat(bits) => return Self::PackedFloat(bits.into()),
            interpreter::Leaf::Text { form, value } => match (form, value) {
                (TextForm::Wide, Value::Units(units)) => ("w", String::from_utf16(&units).ok()),
                (TextForm::WideTerminated, Value::Units(units)) => {
                    ("t", String::from_utf16(&units).ok())
                }
                (TextForm::Narrow, Value::Bytes(bytes)) => ("n", String::from_utf8(bytes).ok()),
                _ => return Self::Other,
            },
        };
        text.map_or(Self::Other, |text| Self::Text { kind: kind.into(), text })
    }
}

impl fmt::Display for Leaf {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Bits { width, value } => write!(f, "{value} in {width} bits"),
            Self::PackedFloat(bits) => write!(f, "packed float {bits:#06x}"),
            Self::Text { kind, text } => write!(f, "`{kind}` text {text:?}"),
            Self::Other => f.write_str("other text"),
        }
    }
}

/// Names the first leaf at which what was read departs from the vector.
pub(super) fn compare(expected: &[Leaf], read: Vec<interpreter::Leaf>) -> Result<(), String> {
    let read: Vec<Leaf> = read.into_iter().map(Leaf::from).collect();
    let differs = (0..expected.len().max(read.len())).find(|&at| expected.get(at) != read.get(at));
    differs.map_or(Ok(()), |at| {
        let show = |leaves: &[Leaf]| leaves.get(at).map_or("nothing".into(), Leaf::to_string);
        Err(format!(
            "leaves[{at}]: the vector has {}, and its bytes read as {}",
            show(expected),
            show(&read)
        ))
    })
}
