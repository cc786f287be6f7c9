//! A payload part by part: each one's bits, the bytes that hold them, and its value.

use std::ops::Range;

use wire_conformance::json::SECRET;
use wire_core::{
    Value,
    interpreter::{Role, Span},
    normal::{Kind, Leaf, Node},
};

use super::{attribute, columns::Columns, value};
use crate::{
    output::{BAD, DIM, NAME, PLAIN},
    secrets::Section,
};

/// The most bytes on one line.
const LINE_BYTES: usize = 8;

/// The dump of a message's body, after that of its header if it has one.
pub(crate) fn message(sections: &[Section<'_>]) -> String {
    match sections {
        [header, body] if !header.bytes.is_empty() => {
            format!("{DIM}header{DIM:#}\n{}{DIM}body{DIM:#}\n{}", dump(header), dump(body))
        }
        _ => sections.last().map(dump).unwrap_or_default(),
    }
}

/// The dump of one header or body. Bits count from its start, as they do in errors. After a hidden
/// field whose size varies, they count from the end of that.
fn dump(section: &Section<'_>) -> String {
    let (Section { bytes, hidden, .. }, trace) = (section, section.trace());
    let read = trace.spans.iter().map(|span| span.bits.end).max().unwrap_or(0);
    let unread = read..bytes.len() * 8;
    let mut dump = Dump {
        table: Columns::new(2, [DIM, PLAIN, NAME, DIM, PLAIN]),
        bytes: bytes.iter().copied().map(Some).collect(),
        root: section.form.root(),
        origin: None,
    };
    let secret = trace.spans.iter().filter(|span| hidden.field_of(span).is_some());
    for bits in secret.map(|span| &span.bits).chain(section.hides_unread.then_some(&unread)) {
        dump.bytes.get_mut(byte_range(bits)).unwrap_or_default().fill(None);
    }

    dump.table.row(["bits", "hex", "field", "", ""].map(String::from));
    let is_one_row = |a: &Span, b: &Span| {
        hidden.field_of(a).is_some_and(|field| Some(field) == hidden.field_of(b))
    };
    for spans in trace.spans.chunk_by(is_one_row) {
        let bits = spans[0].bits.start..spans[spans.len() - 1].bits.end;
        match hidden.field_of(&spans[0]) {
            None => dump.span(&spans[0]),
            Some(field) => {
                let cells = [field.path.into(), String::new(), SECRET.into()];
                if field.is_variable {
                    dump.unsized_row(&bits, cells)
                } else {
                    dump.rows(&bits, cells)
                }
            }
        }
    }
    let error = section.value.err();
    let stop = error.map(|error| {
        let bit = error.bit_offset().or(dump.origin.is_none().then_some(read));
        let (bit, path) = (bit.map(|bit| format!(" at bit {bit}")), error.path());
        let place = if path.is_empty() { path } else { format!(", in {path}") };
        format!("  {BAD}stopped{}{place}{BAD:#}: {}\n", bit.unwrap_or_default(), error.cause())
    });
    if read.div_ceil(8) < bytes.len() || error.is_some() && !unread.is_empty() {
        let label = if error.is_some() { "(not read)" } else { "(ignored)" };
        let cells = [label.into(), String::new(), String::new()];
        if section.hides_unread {
            dump.unsized_row(&unread, cells)
        } else {
            dump.rows(&unread, cells)
        }
    }
    format!("{}{}", dump.table, stop.unwrap_or_default())
}

struct Dump<'a> {
    table: Columns<5>,
    /// The payload, without any byte that holds a bit of a secret.
    bytes: Vec<Option<u8>>,
    root: Node<'a>,
    /// The end of the last field whose size is hidden.
    origin: Option<usize>,
}

/// The bytes that hold some bits.
fn byte_range(bits: &Range<usize>) -> Range<usize> {
    if bits.is_empty() { 0..0 } else { bits.start / 8..bits.end.div_ceil(8) }
}

impl Dump<'_> {
    fn span(&mut self, span: &Span) {
        let name = match span.role {
            Role::Value => span.path.clone(),
            role => format!("{} ({role})", span.path),
        };
        let prefix = span.prefix.map(Kind::Int);
        let kind = prefix.as_ref().unwrap_or(self.root.at(span.node).kind());
        let [form, shown] = match &span.value {
            Some(read) if *read != Value::Absent => {
                let noun = match kind {
                    Kind::Leaf(Leaf::Text(_)) => "text",
                    Kind::Leaf(Leaf::Magic(_)) => "magic",
                    _ => "bytes",
                };
                [attribute::width(kind).unwrap_or(noun.into()), value::scalar(kind, read)]
            }
            _ => ["padding".into(), String::new()],
        };
        self.rows(&span.bits, [name, form, shown]);
    }

    /// A row for some bits, and more rows if their bytes need them.
    fn rows(&mut self, bits: &Range<usize>, [name, form, value]: [String; 3]) {
        let bytes = self.bytes.get(byte_range(bits)).unwrap_or_default();
        let mut lines = bytes.chunks(LINE_BYTES).map(|line| {
            let bytes =
                line.iter().map(|byte| byte.map_or("**".into(), |byte| format!("{byte:02x}")));
            bytes.collect::<Vec<_>>().join(" ")
        });
        let range = format!("{}..{}", self.position(bits.start), self.position(bits.end));
        self.table.row([range, lines.next().unwrap_or_default(), name, form, value]);
        for line in lines {
            self.table.row([String::new(), line, String::new(), String::new(), String::new()]);
        }
    }

    /// A row that does not show how many bits it stands for.
    fn unsized_row(&mut self, bits: &Range<usize>, [name, form, value]: [String; 3]) {
        let range = format!("{}..", self.position(bits.start));
        self.table.row([range, "** ** …".into(), name, form, value]);
        self.origin = Some(bits.end);
    }

    fn position(&self, bit: usize) -> String {
        self.origin.map_or(bit.to_string(), |origin| format!("+{}", bit.saturating_sub(origin)))
    }
}
