//! A decoded value as an indented tree or on one line, with the names of enumerated values.

use std::fmt::Write;

use wire_conformance::json::SECRET;
use wire_core::{
    Value,
    normal::{Code, Float, FloatFormat, Int, Kind, Leaf, Node, Parts},
};

use super::{attribute, notation};
use crate::{
    hidden::Hidden,
    output::{DIM, NAME},
    secrets::Section,
};

/// No field begins after this much of a line.
const LINE_BYTES: usize = 400;
/// How many of a field's bytes a line has.
const LINE_HEX_BYTES: usize = 24;

/// The fields of a header or a body, one a line. A bad body has none.
pub(crate) fn tree(section: &Section<'_>) -> String {
    let mut tree = ValueTree { text: String::new(), hidden: &section.hidden };
    if let Ok(Value::Record(values)) = section.value {
        tree.fields(section.form.root(), values, 1);
    }
    tree.text
}

/// Adds the fields of a header and a body to a line. Long bytes and a long line end in `…`.
pub(crate) fn line(sections: &[Section<'_>], text: &mut String) {
    let mut line = ValueLine { end: text.len() + LINE_BYTES, text, separator: "  " };
    for Section { form, value, hidden, .. } in sections {
        if let Ok(Value::Record(values)) = value {
            line.fields(form.root(), values, hidden);
        }
    }
}

/// A value that fits on one line: a number, text or bytes.
pub(crate) fn scalar(kind: &Kind<'_>, value: &Value) -> String {
    match value {
        Value::Number(value) if let Kind::Int(int) = kind => integer(int, *value),
        Value::Number(bits) if let Kind::Leaf(Leaf::Float(format)) = kind => float(*format, *bits),
        Value::Bytes(bytes) if matches!(kind, Kind::Leaf(Leaf::Text(_))) => byte_text(bytes),
        Value::Bytes(bytes) if bytes.is_empty() => "no bytes".into(),
        Value::Bytes(bytes) => hex::encode(bytes),
        Value::Units(units) => wide_text(units),
        other => format!("{other:?}"),
    }
}

fn float(float: Float, bits: i128) -> String {
    match float.value(bits) {
        value if value.is_nan() => format!("NaN ({bits:#x})"),
        value if float.format == FloatFormat::Double => format!("{value:?}"),
        // The cast loses nothing, and gives the fewest digits that tell singles apart.
        value => format!("{:?}", value as f32),
    }
}

fn integer(int: &Int<'_>, value: i128) -> String {
    match int.values.iter().find(|named| named.value == value) {
        Some(named) if int.code == Code::Text => format!("{:?}", named.name),
        Some(named) => format!("{} ({value})", named.name),
        None if value < 0 && !int.signed => format!("{0} ({0:#x})", value.cast_unsigned()),
        None if !int.values.is_empty() => format!("{value} (unlisted)"),
        // Large numbers are mostly ids and masks, whose structure shows in hex.
        None if value > 0xffff => format!("{value} ({value:#x})"),
        None => value.to_string(),
    }
}

fn byte_text(bytes: &[u8]) -> String {
    let mut text = opening_quote(bytes.len());
    for part in bytes.utf8_chunks() {
        push_escaped(&mut text, part.valid());
        text.extend(part.invalid().escape_ascii().map(char::from));
    }
    text + "\""
}

fn wide_text(units: &[u16]) -> String {
    let mut text = opening_quote(units.len());
    for letter in char::decode_utf16(units.iter().copied()) {
        match letter {
            Ok(letter) => push_escaped(&mut text, letter.encode_utf8(&mut [0; 4])),
            Err(lone) => text += &format!("\\u{{{:x}}}", lone.unpaired_surrogate()),
        }
    }
    text + "\""
}

/// The start of a quotation, with room for this many bytes in it.
fn opening_quote(len: usize) -> String {
    String::with_capacity(len + 2) + "\""
}

/// Keeps a payload's control characters from reaching the terminal.
fn push_escaped(out: &mut String, text: &str) {
    if text.bytes().all(|byte| matches!(byte, b' '..=b'~') && !matches!(byte, b'"' | b'\\')) {
        return out.push_str(text);
    }
    for (index, part) in text.split('\'').enumerate() {
        out.extend((index > 0).then_some('\'').into_iter().chain(part.escape_debug()));
    }
}

struct ValueTree<'h> {
    text: String,
    hidden: &'h Hidden,
}

impl ValueTree<'_> {
    fn fields(&mut self, record: Node<'_>, values: &[Value], depth: usize) {
        for ((field, node), value) in record.fields().zip(values) {
            match (node.kind(), value) {
                (Kind::Leaf(leaf), _) if leaf.is_filler() => {}
                (Kind::Record(_), Value::Record(values))
                    if field.flatten && !self.hidden.has(node) =>
                {
                    self.fields(node.definition(), values, depth);
                }
                _ => self.value(&attribute::name(node), node, value, depth),
            }
        }
    }

    fn value(&mut self, name: &str, node: Node<'_>, value: &Value, depth: usize) {
        let mut line = |text: String| {
            let _ = writeln!(self.text, "{}{NAME}{name}{NAME:#}: {text}", "  ".repeat(depth));
        };
        let dim = |text: &str| format!("{DIM}{text}{DIM:#}");
        match node.open(value) {
            _ if self.hidden.has(node) => line(dim(SECRET)),
            None => line(format!("{value:?}")),
            Some(Parts::Absent) => line("absent".into()),
            Some(Parts::Padding) => line("present".into()),
            Some(Parts::Scalar(leaf, value)) => line(scalar(leaf.kind(), value)),
            Some(Parts::Items(item, items))
                if items.iter().all(|it| matches!(it, Value::Number(_))) =>
            {
                let numbers = items.iter().map(|number| scalar(item.content().kind(), number));
                line(format!("[{}]", numbers.collect::<Vec<_>>().join(", ")));
            }
            Some(Parts::Items(item, items)) => {
                line(dim(&notation::count(items.len(), "item")));
                for (index, value) in items.iter().enumerate() {
                    self.value(&format!("[{index}]"), item, value, depth + 1);
                }
            }
            Some(Parts::Fields(record, values)) => {
                line(dim(record.type_name().unwrap_or_default()));
                self.fields(record, values, depth + 1);
            }
            Some(Parts::Arm { case, arm, fields }) => {
                let is_text = node.content().source().is_some_and(|it| it.int.code == Code::Text);
                let name = attribute::name(arm);
                line(if is_text { name } else { format!("{name} ({case})") });
                self.fields(arm, fields, depth + 1);
            }
        }
    }
}

struct ValueLine<'t> {
    text: &'t mut String,
    /// The length of the text at which the line is full.
    end: usize,
    /// What comes before the next field or item.
    separator: &'static str,
}

impl ValueLine<'_> {
    /// Begins a field or an item, if there is room for one.
    fn begin(&mut self) -> bool {
        let is_full = self.text.len() >= self.end;
        self.text.extend([self.separator, if is_full { "…" } else { "" }]);
        self.separator = " ";
        !is_full
    }

    fn fields(&mut self, record: Node<'_>, values: &[Value], hidden: &Hidden) {
        for ((field, node), value) in record.fields().zip(values) {
            match (node.kind(), value) {
                (_, Value::Absent) if !hidden.has(node) => {}
                (Kind::Record(_), Value::Record(values)) if field.flatten && !hidden.has(node) => {
                    self.fields(node.definition(), values, hidden);
                }
                _ if !self.begin() => return,
                _ => {
                    self.text.extend(field.group.iter().flat_map(|group| [group, "."]));
                    self.text.extend([attribute::own_name(node), "="]);
                    self.value(node, value, hidden);
                }
            }
        }
    }

    fn value(&mut self, node: Node<'_>, value: &Value, hidden: &Hidden) {
        match node.open(value) {
            _ if hidden.has(node) => self.text.push_str(SECRET),
            None => self.text.push('?'),
            Some(Parts::Absent) => self.text.push_str("absent"),
            Some(Parts::Padding) => self.text.push_str("present"),
            Some(Parts::Scalar(leaf, value)) => self.scalar(leaf.kind(), value),
            Some(Parts::Items(item, items)) => self.enclose(['[', ']'], |line| {
                for value in items {
                    if !line.begin() {
                        break;
                    }
                    line.value(item, value, hidden);
                }
            }),
            Some(Parts::Fields(record, values)) => {
                self.enclose(['{', '}'], |line| line.fields(record, values, hidden));
            }
            Some(Parts::Arm { arm, fields, .. }) => {
                self.text.push_str(attribute::own_name(arm));
                if !fields.is_empty() {
                    self.enclose(['{', '}'], |line| line.fields(arm, fields, hidden));
                }
            }
        }
    }

    /// As [`scalar`], but shorter.
    fn scalar(&mut self, kind: &Kind<'_>, value: &Value) {
        match (kind, value) {
            (Kind::Int(int), &Value::Number(number)) => {
                let mut digits = itoa::Buffer::new();
                *self.text += match int.values.iter().find(|named| named.value == number) {
                    Some(named) => named.name,
                    None if let Ok(small) = u64::try_from(number) => digits.format(small),
                    None if int.signed => digits.format(number),
                    None => digits.format(number.cast_unsigned()),
                };
            }
            (_, Value::Bytes(bytes)) if !matches!(kind, Kind::Leaf(Leaf::Text(_))) => {
                let (shown, rest) = bytes.split_at(bytes.len().min(LINE_HEX_BYTES));
                self.text.extend([
                    "<",
                    &hex::encode(shown),
                    if rest.is_empty() { ">" } else { "…>" },
                ]);
            }
            _ => *self.text += &scalar(kind, value),
        }
    }

    fn enclose(&mut self, [open, close]: [char; 2], inside: impl FnOnce(&mut Self)) {
        self.text.push(open);
        self.separator = "";
        inside(self);
        self.text.push(close);
        self.separator = " ";
    }
}
