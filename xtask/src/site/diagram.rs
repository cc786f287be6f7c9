//! A layout's bit diagram: rows of 32 bits, in the order that they travel.

use std::fmt::Write;

use wire_core::normal::{Kind, Leaf, Node};

use super::html::Escaped;
use crate::view::attribute;

const ROW_BITS: usize = 32;
/// A cell under this many bits has no room for a name that runs across.
const NARROW_BITS: usize = 3;

/// How to read a diagram, as HTML.
pub(super) const LEGEND: &str = "<footer class=\"facts\">A row of a diagram is 32 bits in the order that \
    they travel, each byte from its least significant bit, or in an <code>msb_first</code> type from its \
    most. A box with double sides stands for several \
    rows. A dashed one varies in size, and the offsets after it count from its end.</footer>\n";

/// The diagram, as HTML.
pub(super) fn draw(record: Node<'_>) -> String {
    let mut diagram = Diagram { html: String::new(), bit: 0, exact: true };
    for (field, node) in record.fields() {
        match (field.word, node.extent().fixed_bits()) {
            // The runs of a big-endian word do not travel in order, so the word is drawn whole.
            (Some(word), _) if word.offset > 0 => {}
            (Some(word), _) => diagram.fixed(&Cell::word(field.group), usize::from(word.bytes) * 8),
            (None, Some(bits)) => diagram.fixed(&Cell::field(node), bits),
            (None, None) => diagram.variable(&Cell::field(node)),
        }
    }
    let ruler: String = (0..ROW_BITS).map(|bit| format!("<i>{bit}</i>")).collect();
    format!(
        "<div class=\"scroll\"><div class=\"diagram\"><b></b>{ruler}{}</div></div>\n",
        diagram.html
    )
}

/// What is written in a field's boxes.
struct Cell {
    name: String,
    shape: String,
    class: &'static str,
}

impl Cell {
    fn field(node: Node<'_>) -> Self {
        let class = match node.innermost().kind() {
            Kind::Leaf(Leaf::Padding(_) | Leaf::Align(_) | Leaf::Magic(_) | Leaf::Nothing) => {
                "padding"
            }
            Kind::Int(_) if node.as_field().is_some_and(|field| field.derived) => "derived",
            Kind::Int(_) | Kind::Leaf(Leaf::Float(_)) => "number",
            Kind::Leaf(Leaf::Text(_) | Leaf::Bytes(_)) => "text",
            Kind::Record(_) | Kind::Repeat(_) | Kind::Choice(_) | Kind::Layer(_) => "nested",
        };
        Self { name: attribute::own_name(node).into(), shape: attribute::describe(node), class }
    }

    fn word(group: &[&str]) -> Self {
        Self { name: group.join("."), shape: "big-endian word".into(), class: "number" }
    }
}

struct Diagram {
    html: String,
    /// Bits since the start, or since the last field of variable size.
    bit: usize,
    /// No field of variable size has come yet.
    exact: bool,
}

impl Diagram {
    fn fixed(&mut self, cell: &Cell, bits: usize) {
        let head = bits.min((ROW_BITS - self.bit % ROW_BITS) % ROW_BITS);
        let tail = (bits - head) % ROW_BITS;
        // All the whole rows in the middle are one box, so that a long array does not fill the page.
        let pieces = [head, bits - head - tail, tail];
        let widest = (0..pieces.len()).rev().max_by_key(|&index| pieces[index].min(ROW_BITS));
        for (index, piece) in pieces.into_iter().enumerate().filter(|(_, piece)| *piece > 0) {
            if self.bit.is_multiple_of(ROW_BITS) {
                self.row_label();
            }
            let form = match piece {
                ..NARROW_BITS => "narrow",
                NARROW_BITS..=ROW_BITS => "",
                _ => "long",
            };
            self.cell(cell, form, piece.min(ROW_BITS), Some(index) == widest);
            self.bit = self.bit.saturating_add(piece);
        }
    }

    fn variable(&mut self, cell: &Cell) {
        self.row_label();
        self.cell(cell, "variable", ROW_BITS, true);
        (self.bit, self.exact) = (0, false);
    }

    fn row_label(&mut self) {
        let _ = write!(self.html, "<b>{}{}</b>", if self.exact { "" } else { "+" }, self.bit);
    }

    fn cell(&mut self, cell: &Cell, form: &str, span: usize, labelled: bool) {
        let (name, shape, class) = (Escaped(&cell.name), Escaped(&cell.shape), cell.class);
        let label = match (labelled, span) {
            (true, _) => format!("<span>{name}</span><small>{shape}</small>"),
            (false, ..NARROW_BITS) => "…".into(),
            (false, _) => format!("<small>… {name}</small>"),
        };
        let _ = write!(
            self.html,
            "<div class=\"{class} {form}\" style=\"grid-column:span {span}\" title=\"{name}: {shape}\">{label}</div>"
        );
    }
}
