//! A payload part by part: each one's bits, the bytes that hold them, and its value.

use std::ops::Range;

use wire_core::{
    Error,
    interpreter::{Interpreter, Role, Span},
    layout::{Layout, Shape},
};

use super::{
    notation,
    table::Table,
    value::{self, HIDDEN, Secrets},
};
use crate::output::{BAD, DIM, NAME, PLAIN};

/// The most bytes on one line.
const LINE_BYTES: usize = 8;

/// The dump of one header or body. Bits count from its start, as they do in errors.
///
/// `error` is why it was refused, if it was.
pub(crate) fn dump(
    interpreter: Interpreter<'_>,
    bytes: &[u8],
    error: Option<&Error>,
    secrets: Secrets,
) -> String {
    let trace = match secrets {
        Secrets::Hidden => interpreter.trace(bytes),
        Secrets::Shown => interpreter.trace_with_secrets(bytes),
    };
    let read = trace.spans.iter().map(|span| span.bits.end).max().unwrap_or(0);
    let unread = read..bytes.len() * 8;
    let mut dump = Dump {
        table: Table::new(2, [DIM, PLAIN, NAME, DIM, PLAIN]),
        bytes: bytes.iter().copied().map(Some).collect(),
    };
    trace.spans.iter().filter(|span| span.value.is_none()).for_each(|span| dump.hide(&span.bits));
    // Where reading stopped early, nothing says which of the other bytes are the secret.
    if error.is_some() && secrets == Secrets::Hidden && holds_secret(interpreter.layout()) {
        dump.hide(&unread);
    }

    dump.table.row(["bits", "hex", "field", "", ""].map(String::from));
    trace.spans.iter().for_each(|span| dump.span(span));
    if read.div_ceil(8) < bytes.len() || error.is_some() && !unread.is_empty() {
        let label = if error.is_some() { "(not read)" } else { "(ignored)" };
        dump.rows(&unread, [label.into(), String::new(), String::new()]);
    }
    let stop = error.map(|error| {
        let (bit, path) = (error.bit_offset().unwrap_or(read), error.path());
        let place = if path.is_empty() { path } else { format!(", in {path}") };
        format!("  {BAD}stopped at bit {bit}{place}{BAD:#}: {}\n", error.cause())
    });
    format!("{}{}", dump.table, stop.unwrap_or_default())
}

fn holds_secret(layout: &Layout<'_>) -> bool {
    layout.fields().iter().any(|field| {
        field.secret
            || match field.shape.innermost() {
                Shape::Struct(nested) => holds_secret(nested),
                Shape::Union(union) => union.arms.iter().any(|arm| holds_secret(arm.layout)),
                _ => false,
            }
    })
}

struct Dump {
    table: Table<5>,
    /// The payload, without any byte that holds a bit of a secret.
    bytes: Vec<Option<u8>>,
}

/// The bytes that hold some bits.
fn byte_range(bits: &Range<usize>) -> Range<usize> {
    if bits.is_empty() { 0..0 } else { bits.start / 8..bits.end.div_ceil(8) }
}

impl Dump {
    fn hide(&mut self, bits: &Range<usize>) {
        self.bytes.get_mut(byte_range(bits)).unwrap_or_default().fill(None);
    }

    fn span(&mut self, span: &Span<'_>) {
        let name = match span.role {
            Role::Value => span.path.clone(),
            role => format!("{} ({role})", span.path),
        };
        let (kind, shown) = match (span.shape, &span.value) {
            (Shape::Padding(_), _) => ("padding".into(), Some(String::new())),
            (shape, read) => {
                let kind = match shape {
                    Shape::Number(number) => notation::number(number),
                    Shape::Text(_) => "text".into(),
                    _ => "bytes".into(),
                };
                (kind, read.as_ref().and_then(|read| value::leaf(&shape, read)))
            }
        };
        self.rows(&span.bits, [name, kind, shown.unwrap_or_else(|| HIDDEN.into())]);
    }

    /// A row for some bits, and more rows if their bytes need them.
    fn rows(&mut self, bits: &Range<usize>, [name, kind, value]: [String; 3]) {
        let bytes = self.bytes.get(byte_range(bits)).unwrap_or_default();
        let mut lines = bytes.chunks(LINE_BYTES).map(|line| {
            let bytes =
                line.iter().map(|byte| byte.map_or("**".into(), |byte| format!("{byte:02x}")));
            bytes.collect::<Vec<_>>().join(" ")
        });
        self.table.row([format!("{bits:?}"), lines.next().unwrap_or_default(), name, kind, value]);
        for line in lines {
            self.table.row([String::new(), line, String::new(), String::new(), String::new()]);
        }
    }
}
