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
pub(crate) fn tree(Section { form, value, hidden, .. }: &Section<'_>) -> String {
    let mut text = String::new();
    if let Ok(Value::Record(values)) = value {
        branches(form.root(), values, hidden, "  ", &mut text);
    }
    text
}

/// Adds the fields of a header and a body to a line. Long bytes and a long line end in `…`.
pub(crate) fn line(sections: &[Section<'_>], text: &mut String) {
    let mut line = Line { end: text.len() + LINE_BYTES, text, separator: "  " };
    for Section { form, value, hidden, .. } in sections {
        if let Ok(Value::Record(values)) = value {
            line.fields(form.root(), values, hidden);
        }
    }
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

/// Visits a record's fields, and those of any that is flattened into it, until `visit` gives `None`.
fn each_field(
    record: Node<'_>,
    values: &[Value],
    hidden: &Hidden,
    visit: &mut impl FnMut(Node<'_>, &Value) -> Option<()>,
) -> Option<()> {
    record.fields().zip(values).try_for_each(|((field, node), value)| match (node.kind(), value) {
        (Kind::Leaf(leaf), _) if leaf.is_filler() => Some(()),
        (Kind::Record(_), Value::Record(values)) if field.flatten && !hidden.has(node) => {
            each_field(node.definition(), values, hidden, visit)
        }
        _ => visit(node, value),
    })
}

fn branches(record: Node<'_>, values: &[Value], hidden: &Hidden, indent: &str, text: &mut String) {
    each_field(record, values, hidden, &mut |node, value| {
        branch(&attribute::name(node), node, value, hidden, indent, text);
        Some(())
    });
}

fn branch(
    name: &str,
    node: Node<'_>,
    value: &Value,
    hidden: &Hidden,
    indent: &str,
    text: &mut String,
) {
    let mut line = |shown: &str| _ = writeln!(text, "{indent}{NAME}{name}{NAME:#}: {shown}");
    let (dim, deeper) = (|text: &str| format!("{DIM}{text}{DIM:#}"), &format!("{indent}  "));
    match node.open(value) {
        _ if hidden.has(node) => line(&dim(SECRET)),
        None => line(&format!("{value:?}")),
        Some(Parts::Absent) => line("absent"),
        Some(Parts::Padding) => line("present"),
        Some(Parts::Scalar(leaf, value)) => line(&scalar(leaf.kind(), value)),
        Some(Parts::Items(item, items))
            if items.iter().all(|it| matches!(it, Value::Number(_))) =>
        {
            line(&format!(
                "[{}]",
                items.iter().map(|it| scalar(item.content().kind(), it)).join(", ")
            ));
        }
        Some(Parts::Items(item, items)) => {
            line(&dim(&notation::count(items.len(), "item")));
            for (index, value) in items.iter().enumerate() {
                branch(&format!("[{index}]"), item, value, hidden, deeper, text);
            }
        }
        Some(Parts::Fields(record, values)) => {
            line(&dim(record.type_name().unwrap_or_default()));
            branches(record, values, hidden, deeper, text);
        }
        Some(Parts::Arm { case, arm, fields }) => {
            let is_text = node.content().source().is_some_and(|it| it.int.code == Code::Text);
            let name = attribute::name(arm);
            line(&if is_text { name } else { format!("{name} ({case})") });
            branches(arm, fields, hidden, deeper, text);
        }
    }
}

struct Line<'t> {
    text: &'t mut String,
    /// The length of the text at which the line is full.
    end: usize,
    /// What comes before the next field or item.
    separator: &'static str,
}

impl Line<'_> {
    /// Begins a field or an item, if there is room for one.
    fn begin(&mut self) -> Option<()> {
        let is_full = self.text.len() >= self.end;
        self.text.extend([self.separator, if is_full { "…" } else { "" }]);
        self.separator = " ";
        (!is_full).then_some(())
    }

    fn fields(&mut self, record: Node<'_>, values: &[Value], hidden: &Hidden) -> Option<()> {
        each_field(record, values, hidden, &mut |node, value| {
            if *value != Value::Absent || hidden.has(node) {
                self.begin()?;
                self.text.extend(node.as_field()?.group.iter().flat_map(|group| [group, "."]));
                self.text.extend([attribute::own_name(node), "="]);
                self.value(node, value, hidden);
            }
            Some(())
        })
    }

    fn value(&mut self, node: Node<'_>, value: &Value, hidden: &Hidden) {
        match node.open(value) {
            _ if hidden.has(node) => self.text.push_str(SECRET),
            None => self.text.push('?'),
            Some(Parts::Absent) => self.text.push_str("absent"),
            Some(Parts::Padding) => self.text.push_str("present"),
            Some(Parts::Scalar(leaf, value)) => self.scalar(leaf.kind(), value),
            Some(Parts::Items(item, items)) => self.enclose(["[", "]"], |line| {
                items
                    .iter()
                    .try_for_each(|value| line.begin().map(|()| line.value(item, value, hidden)))
            }),
            Some(Parts::Fields(record, values)) => {
                self.enclose(["{", "}"], |line| line.fields(record, values, hidden))
            }
            Some(Parts::Arm { arm, fields, .. }) => {
                self.text.push_str(attribute::own_name(arm));
                if !fields.is_empty() {
                    self.enclose(["{", "}"], |line| line.fields(arm, fields, hidden));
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
                let end = if rest.is_empty() { ">" } else { "…>" };
                self.text.extend(["<", &hex::encode(shown), end]);
            }
            _ => *self.text += &scalar(kind, value),
        }
    }

    fn enclose(&mut self, [open, close]: [&str; 2], inside: impl FnOnce(&mut Self) -> Option<()>) {
        self.text.push_str(open);
        self.separator = "";
        inside(self);
        self.text.push_str(close);
        self.separator = " ";
    }
}
