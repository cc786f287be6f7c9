//! The table of each number code, leaf and layer. A new one takes an arm here, and a function of the same
//! name in the runtime: in `CODES` of `reader.lua`, or in `NODES` of `body.lua`.
//!
//! What any node may have is added for it: its field, its amount, its `max` and what it wraps.

use serde_json::{Value as Json, json};
use wire_core::{
    layout::{Endian, Fit},
    normal::{Code, FloatFormat, Int, Layer, Leaf, Node, Text},
};

use super::{amounts::constant, fields::FieldType, lua::merged};

/// What the runtime needs to know of a leaf or a layer.
pub(super) struct Construct {
    pub table: Json,
    /// The type of the field that shows it, if one does.
    pub shown_as: Option<FieldType>,
}

impl Construct {
    fn shown(ty: FieldType, table: Json) -> Self {
        Self { table, shown_as: Some(ty) }
    }

    fn unshown(table: Json) -> Self {
        Self { table, shown_as: None }
    }

    pub fn leaf(node: Node<'_>, leaf: Leaf<'_>) -> Self {
        match leaf {
            Leaf::Float(float) => Self::shown(
                if float.format == FloatFormat::Double {
                    FieldType::Double
                } else {
                    FieldType::Float
                },
                merged(code(float.as_int()), json!({ "kind": "float" })),
            ),
            Leaf::Text(Text { encoding, counts_terminator, raw, .. }) => {
                let table = json!({
                    "kind": "text",
                    "encoding": encoding.to_string().replace(", ", ""),
                    "unit": code(encoding.unit()),
                    "is_terminated": counts_terminator,
                    "may_be_empty": counts_terminator && node.sugar().is_some(),
                    "is_padded": node.fit() == Fit::Stated,
                    "is_raw": raw,
                });
                Self::shown(FieldType::String, table)
            }
            Leaf::Bytes(_) => Self::shown(FieldType::Bytes, json!({ "kind": "bytes" })),
            Leaf::Magic(magic) => Self::shown(
                FieldType::Bytes,
                json!({ "kind": "bytes", "amount": constant(magic.len() as i128), "magic": hex::encode(magic) }),
            ),
            Leaf::Padding(bits) => Self::unshown(json!({ "kind": "padding", "bits": bits })),
            Leaf::Nothing => Self::unshown(json!({ "kind": "padding", "bits": 0 })),
            Leaf::Align(bytes) => {
                Self::unshown(json!({ "kind": "align", "bits": bytes.saturating_mul(8) }))
            }
        }
    }

    /// A layer that is shown stands in place of what it wraps, which is then not read.
    pub fn layer(inner: Node<'_>, layer: Layer<'_>) -> Self {
        Self::unshown(match layer {
            Layer::Size(_) => {
                json!({ "kind": "sized", "may_have_rest": inner.accepts_trailing_bytes() })
            }
            Layer::PaddedTo(bytes) => {
                json!({ "kind": "sized", "amount": constant(bytes as i128), "may_have_rest": true })
            }
            Layer::Width(_) => json!({ "kind": "width" }),
            Layer::Aligned => json!({ "kind": "align", "bits": 8 }),
            Layer::Cipher => {
                let table = json!({ "kind": "enciphered", "bits": inner.extent().fixed_bits() });
                return Self::shown(FieldType::Bytes, table);
            }
        })
    }
}

/// The runtime's `Int`.
pub(super) fn code(int: Int<'_>) -> Json {
    let code = match int.code {
        Code::Fixed { .. } => "fixed",
        Code::ShortOrLong => "short_or_long",
        Code::Varint { zigzag: false, .. } => "varint",
        Code::Varint { zigzag: true, .. } => "zigzag",
        Code::Custom(_) | Code::Text => "custom",
    };
    let is_big = int.endian() == Endian::Big;
    json!({ "code": code, "bits": int.bits(), "is_signed": int.signed, "is_big": is_big })
}
