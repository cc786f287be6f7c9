//! A decoded value as an indented tree, with enum names, and secrets hidden.

use std::fmt::Write;

use wire_core::{
    Value,
    layout::{Encoding, Field, Layout, Number, Shape},
    packed_float,
};

use super::notation;
use crate::output::{DIM, NAME};

/// What stands for the value of a `secret` field.
pub(crate) const HIDDEN: &str = "<secret>";

/// Whether `secret` fields are shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Secrets {
    Hidden,
    Shown,
}

/// The fields of a value of `layout`, one a line.
pub(crate) fn tree(layout: &Layout<'_>, value: &Value, secrets: Secrets) -> String {
    let mut tree = Tree { text: String::new(), secrets };
    if let Value::Record(values) = value {
        tree.fields(layout.fields(), values, 1);
    }
    tree.text
}

/// A value that fits on one line: a number, text or bytes.
pub(crate) fn leaf(shape: &Shape<'_>, value: &Value) -> Option<String> {
    Some(match (shape.innermost(), value) {
        (Shape::Number(width), Value::Number(value)) => number(&width, *value),
        (_, Value::Number(value)) => value.to_string(),
        (Shape::Text(_), Value::Bytes(bytes)) => byte_text(bytes),
        (_, Value::Bytes(bytes)) if bytes.is_empty() => "no bytes".into(),
        (_, Value::Bytes(bytes)) => hex::encode(bytes),
        (_, Value::Units(units)) => wide_text(units),
        (_, Value::Absent) => "absent".into(),
        (_, Value::List(_) | Value::Record(_) | Value::Arm { .. }) => return None,
    })
}

/// A number as its encoding reads it, by name where it has one.
pub(crate) fn number(number: &Number<'_>, value: i128) -> String {
    // A float's value is its bits on the wire, so these casts lose nothing.
    let float = match (number.encoding, number.bits) {
        (Encoding::PackedFloat, _) => format!("{:?}", packed_float::unpack(value as u16)),
        (Encoding::Float, 32) => format!("{:?}", f32::from_bits(value as u32)),
        (Encoding::Float, _) => format!("{:?}", f64::from_bits(value as u64)),
        _ => return integer(number, value),
    };
    if float == "NaN" { format!("NaN ({value:#x})") } else { float }
}

fn integer(number: &Number<'_>, value: i128) -> String {
    match number.values.iter().find(|named| named.value == value) {
        Some(named) => format!("{} ({value})", named.name),
        None if !number.values.is_empty() => format!("{value} (unlisted)"),
        // Large numbers are mostly ids and masks, whose structure shows in hex.
        None if value > 0xffff => format!("{value} ({value:#x})"),
        None => value.to_string(),
    }
}

fn byte_text(bytes: &[u8]) -> String {
    let chunks = bytes.utf8_chunks();
    let escaped =
        chunks.map(|part| format!("{}{}", escape(part.valid()), part.invalid().escape_ascii()));
    format!("\"{}\"", escaped.collect::<String>())
}

fn wide_text(units: &[u16]) -> String {
    let escaped = char::decode_utf16(units.iter().copied()).map(|letter| match letter {
        Ok(letter) => escape(letter.encode_utf8(&mut [0; 4])),
        Err(lone) => format!("\\u{{{:x}}}", lone.unpaired_surrogate()),
    });
    format!("\"{}\"", escaped.collect::<String>())
}

/// Keeps a payload's control characters from reaching the terminal.
fn escape(text: &str) -> String {
    text.split('\'').map(|part| part.escape_debug().to_string()).collect::<Vec<_>>().join("'")
}

struct Tree {
    text: String,
    secrets: Secrets,
}

impl Tree {
    fn fields(&mut self, fields: &[Field<'_>], values: &[Value], depth: usize) {
        for (field, value) in fields.iter().zip(values) {
            match (field.shape, value) {
                (Shape::Padding(_), _) => {}
                _ if field.secret && self.secrets == Secrets::Hidden => {
                    self.line(depth, &notation::name(field), &format!("{DIM}{HIDDEN}{DIM:#}"));
                }
                (Shape::Struct(base), Value::Record(values)) if field.flatten => {
                    self.fields(base.fields(), values, depth);
                }
                _ => self.node(&notation::name(field), &field.shape, value, depth),
            }
        }
    }

    fn node(&mut self, name: &str, shape: &Shape<'_>, value: &Value, depth: usize) {
        match (shape.innermost(), value) {
            (_, Value::List(items)) => self.list(name, shape, items, depth),
            (Shape::Struct(layout), Value::Record(values)) => {
                if let ([field], [arm]) = (layout.fields(), &values[..])
                    && notation::is_whole_enum(field)
                    && !field.secret
                {
                    return self.node(name, &field.shape, arm, depth);
                }
                self.line(depth, name, &format!("{DIM}{}{DIM:#}", layout.name));
                self.fields(layout.fields(), values, depth + 1);
            }
            (Shape::Union(union), Value::Arm { case, fields }) => {
                let Some(arm) = union.arm(*case) else { return };
                self.line(depth, name, &format!("{} ({case})", arm.layout.name));
                self.fields(arm.layout.fields(), fields, depth + 1);
            }
            _ => self.line(depth, name, &leaf(shape, value).unwrap_or_default()),
        }
    }

    fn list(&mut self, name: &str, shape: &Shape<'_>, items: &[Value], depth: usize) {
        if items.iter().all(|item| matches!(item, Value::Number(_))) {
            let numbers: Vec<_> = items.iter().filter_map(|item| leaf(shape, item)).collect();
            return self.line(depth, name, &format!("[{}]", numbers.join(", ")));
        }
        self.line(depth, name, &format!("{DIM}{}{DIM:#}", notation::count(items.len(), "item")));
        for (index, item) in items.iter().enumerate() {
            self.node(&format!("[{index}]"), shape, item, depth + 1);
        }
    }

    fn line(&mut self, depth: usize, name: &str, value: &str) {
        let _ = writeln!(self.text, "{}{NAME}{name}{NAME:#}: {value}", "  ".repeat(depth));
    }
}
