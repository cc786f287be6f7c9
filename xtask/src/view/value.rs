//! A decoded value as an indented tree or on one line, with the names of enumerated values.

use std::fmt::Write;

use itertools::Itertools;
use wire_conformance::json::SECRET;
use wire_core::{
    Value,
    normal::{Code, FloatFormat, Int, Kind, Leaf, Node, Parts},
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
    let mut text = String::new();
    ValueWriter { text: &mut text, depth: Some(1), end: usize::MAX, separator: "" }
        .section(section);
    if text.is_empty() { text } else { text + "\n" }
}

/// Adds the fields of a header and a body to a line. Long bytes and a long line end in `…`.
pub(crate) fn line(sections: &[Section<'_>], text: &mut String) {
    let mut line = ValueWriter { end: text.len() + LINE_BYTES, text, depth: None, separator: "  " };
    sections.iter().for_each(|section| line.section(section));
}

/// A value that fits on one line: a number, text or bytes.
pub(crate) fn scalar(kind: &Kind<'_>, value: &Value) -> String {
    match (kind, value) {
        (Kind::Int(int), &Value::Number(value)) => integer(int, value),
        (Kind::Leaf(Leaf::Float(float)), &Value::Number(bits)) => match float.value(bits) {
            value if value.is_nan() => format!("NaN ({bits:#x})"),
            value if float.format == FloatFormat::Double => format!("{value:?}"),
            // The cast loses nothing, and gives the fewest digits that tell singles apart.
            value => format!("{:?}", value as f32),
        },
        (Kind::Leaf(Leaf::Text(_)), Value::Bytes(bytes)) => {
            let parts = bytes.utf8_chunks();
            quoted(parts.map(|it| escaped(it.valid()) + &it.invalid().escape_ascii().to_string()))
        }
        (_, Value::Units(units)) if let Ok(text) = String::from_utf16(units) => {
            quoted([escaped(&text)])
        }
        (_, Value::Units(units)) => {
            quoted(char::decode_utf16(units.iter().copied()).map(|it| match it {
                Ok(letter) => escaped(&letter.to_string()),
                Err(lone) => format!("\\u{{{:x}}}", lone.unpaired_surrogate()),
            }))
        }
        (_, Value::Bytes(bytes)) if bytes.is_empty() => "no bytes".into(),
        (_, Value::Bytes(bytes)) => hex::encode(bytes),
        (_, other) => format!("{other:?}"),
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

fn quoted(parts: impl IntoIterator<Item = String>) -> String {
    parts.into_iter().fold("\"".to_owned(), |text, part| text + &part) + "\""
}

/// Keeps a payload's control characters from reaching the terminal.
fn escaped(text: &str) -> String {
    let is_plain =
        text.bytes().all(|byte| matches!(byte, b' '..=b'~') && !matches!(byte, b'"' | b'\\'));
    if is_plain { text.into() } else { text.split('\'').map(str::escape_debug).join("'") }
}

struct ValueWriter<'t> {
    text: &'t mut String,
    /// How far the next field is indented, in a tree. On a line there is none.
    depth: Option<usize>,
    /// The length at which the text is full.
    end: usize,
    /// What comes before the next field or item.
    separator: &'static str,
}

impl ValueWriter<'_> {
    fn section(&mut self, Section { form, value, hidden, .. }: &Section<'_>) {
        if let Ok(Value::Record(values)) = value {
            self.fields(form.root(), values, hidden);
        }
    }

    /// Begins a field or an item, if there is room for one. Only a tree labels its items.
    fn begin(&mut self, label: impl FnOnce() -> String) -> Option<()> {
        let is_full = self.text.len() >= self.end;
        self.text.extend([self.separator, if is_full { "…" } else { "" }]);
        self.separator = if self.depth.is_some() { "\n" } else { " " };
        if let Some(depth) = self.depth {
            _ = write!(self.text, "{}{NAME}{}{NAME:#}: ", "  ".repeat(depth), label());
        }
        (!is_full).then_some(())
    }

    fn fields(&mut self, record: Node<'_>, values: &[Value], hidden: &Hidden) -> Option<()> {
        for ((field, node), value) in record.fields().zip(values) {
            match (node.kind(), value) {
                (Kind::Leaf(leaf), _) if leaf.is_filler() => {}
                (_, Value::Absent) if self.depth.is_none() && !hidden.has(node) => {}
                (Kind::Record(_), Value::Record(values)) if field.flatten && !hidden.has(node) => {
                    self.fields(node.definition(), values, hidden)?;
                }
                _ => {
                    self.begin(|| attribute::name(node))?;
                    if self.depth.is_none() {
                        self.text.extend(field.group.iter().flat_map(|group| [group, "."]));
                        self.text.extend([attribute::own_name(node), "="]);
                    }
                    self.value(node, value, hidden);
                }
            }
        }
        Some(())
    }

    fn value(&mut self, node: Node<'_>, value: &Value, hidden: &Hidden) {
        let is_tree = self.depth.is_some();
        match node.open(value) {
            _ if hidden.has(node) && is_tree => _ = write!(self.text, "{DIM}{SECRET}{DIM:#}"),
            _ if hidden.has(node) => self.text.push_str(SECRET),
            None => self.text.push('?'),
            Some(Parts::Absent) => self.text.push_str("absent"),
            Some(Parts::Padding) => self.text.push_str("present"),
            Some(Parts::Scalar(leaf, value)) => self.scalar(leaf.kind(), value),
            Some(Parts::Items(item, items))
                if is_tree && items.iter().all(|it| matches!(it, Value::Number(_))) =>
            {
                let numbers = items.iter().map(|number| scalar(item.content().kind(), number));
                _ = write!(self.text, "[{}]", numbers.format(", "));
            }
            Some(Parts::Items(item, items)) => {
                let count = is_tree.then(|| notation::count(items.len(), "item"));
                self.nest(&count.unwrap_or_default(), ["[", "]"], |printer| {
                    for (index, value) in items.iter().enumerate() {
                        printer.begin(|| format!("[{index}]"))?;
                        printer.value(item, value, hidden);
                    }
                    Some(())
                });
            }
            Some(Parts::Fields(record, values)) => {
                let name = record.type_name().unwrap_or_default();
                self.nest(name, ["{", "}"], |printer| printer.fields(record, values, hidden));
            }
            Some(Parts::Arm { case, arm, fields }) => {
                self.text.push_str(attribute::own_name(arm));
                if is_tree && node.content().source().is_none_or(|it| it.int.code != Code::Text) {
                    _ = write!(self.text, " ({case})");
                }
                if !fields.is_empty() {
                    self.nest("", ["{", "}"], |printer| printer.fields(arm, fields, hidden));
                }
            }
        }
    }

    /// Prints what a value holds: below its caption in a tree, and between brackets on a line.
    fn nest(
        &mut self,
        caption: &str,
        [open, close]: [&str; 2],
        inside: impl FnOnce(&mut Self) -> Option<()>,
    ) {
        if let Some(depth) = self.depth {
            _ = write!(self.text, "{DIM}{caption}{DIM:#}");
            self.depth = Some(depth + 1);
            inside(self);
            self.depth = Some(depth);
        } else {
            self.text.push_str(open);
            self.separator = "";
            inside(self);
            self.text.push_str(close);
            self.separator = " ";
        }
    }

    /// As [`scalar`], but shorter on a line.
    fn scalar(&mut self, kind: &Kind<'_>, value: &Value) {
        match (kind, value) {
            _ if self.depth.is_some() => *self.text += &scalar(kind, value),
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
                let end = if rest.is_empty() { ">" } else { "…>" };
                self.text.extend(["<", &hex::encode(shown), end]);
            }
            _ => *self.text += &scalar(kind, value),
        }
    }
}
