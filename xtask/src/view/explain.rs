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
    let (Section { bytes, hides_unread, .. }, trace) = (section, section.trace());
    let read = trace.spans.iter().map(|span| span.bits.end).max().unwrap_or(0);
    let unread = read..bytes.len() * 8;
    let hex = bytes.iter().map(|it| format!("{it:02x}")).collect();
    let mut dump =
        Dump { table: Columns::new(2, [DIM, PLAIN, NAME, DIM, PLAIN]), hex, origin: None };
    let secret = trace.spans.iter().filter(|span| section.hidden_field(span).is_some());
    for bits in secret.map(|span| &span.bits).chain(hides_unread.then_some(&unread)) {
        dump.hex.get_mut(byte_range(bits)).unwrap_or_default().fill("**".into());
    }

    dump.table.row(["bits", "hex", "field", "", ""]);
    let is_one_row = |a: &Span, b: &Span| {
        section.hidden_field(a).is_some_and(|it| Some(it) == section.hidden_field(b))
    };
    for spans in trace.spans.chunk_by(is_one_row) {
        let bits = spans[0].bits.start..spans[spans.len() - 1].bits.end;
        match section.hidden_field(&spans[0]) {
            None => dump.part(&spans[0], section.form.root()),
            Some(it) => dump.rows(bits, it.is_variable, [it.path, "", SECRET]),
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
        dump.rows(unread, *hides_unread, [label, "", ""]);
    }
    format!("{}{}", dump.table, stop.unwrap_or_default())
}

/// The bytes that hold some bits.
fn byte_range(bits: &Range<usize>) -> Range<usize> {
    if bits.is_empty() { 0..0 } else { bits.start / 8..bits.end.div_ceil(8) }
}

struct Dump {
    table: Columns<5>,
    /// Each byte of the payload, or stars if it holds a bit of a secret.
    hex: Vec<String>,
    /// The end of the last field whose size is hidden.
    origin: Option<usize>,
}

impl Dump {
    /// The rows of a part that is shown: its name, its form and its value.
    fn part(&mut self, span: &Span, root: Node<'_>) {
        let name = match span.role {
            Role::Value => &span.path,
            role => &format!("{} ({role})", span.path),
        };
        let Some(read) = span.value.as_ref().filter(|read| **read != Value::Absent) else {
            return self.rows(span.bits.clone(), false, [name, "padding", ""]);
        };
        let kind = &span.prefix.map_or(*root.at(span.node).kind(), Kind::Int);
        let form = match kind {
            Kind::Leaf(Leaf::Text(_)) => "text",
            Kind::Leaf(Leaf::Magic(_)) => "magic",
            _ => &attribute::width(kind).unwrap_or("bytes".into()),
        };
        self.rows(span.bits.clone(), false, [name, form, &value::scalar(kind, read)]);
    }

    /// A row for some bits, and more rows if their bytes need them.
    fn rows(&mut self, bits: Range<usize>, hides_size: bool, [name, form, value]: [&str; 3]) {
        let [start, end] = [bits.start, bits.end].map(|bit| match self.origin {
            Some(origin) => format!("+{}", bit.saturating_sub(origin)),
            None => bit.to_string(),
        });
        if hides_size {
            self.origin = Some(bits.end);
            return self.table.row([&format!("{start}.."), "** ** …", name, form, value]);
        }
        let hex = self.hex.get(byte_range(&bits)).unwrap_or_default();
        let mut lines = hex.chunks(LINE_BYTES).map(|line| line.join(" "));
        let first = lines.next().unwrap_or_default();
        self.table.row([&format!("{start}..{end}"), &first, name, form, value]);
        lines.for_each(|line| self.table.row(["", &line, "", "", ""]));
    }
}
