//! A layout's bit diagram: rows of 32 bits, in the order that they travel.

use std::fmt::Write;

use wire_core::normal::{Kind, Leaf, Node};

use super::{
    html::Escaped,
    position::{Offset, Position, positions},
};
use crate::view::{attribute, notation};

const ROW_BITS: usize = 32;

/// How to read the diagrams and tables, as HTML.
pub(super) const LEGEND: &str = r#"<footer id="legend">
<h4>Legend</h4>
<p><span class="number">number</span> <span class="derived">count, size or selector that the writer fills in</span>
<span class="text">text or bytes</span> <span class="nested">struct, list or union</span>
<span class="padding">padding or constant bytes</span> <span class="long">several whole rows</span>
<span class="variable">size varies: not to scale</span></p>
<p>A row is 32 bits in the order that they travel, and the number at its left is its first bit.
<code>name …</code> goes on in the next row, as <code>… name</code>.
<code>8..24</code> is from bit 8 up to, but not including, bit 24.
<code>+8</code> counts from the end of the last field whose size varies.
<code>c2s</code> is from client to server, and <code>s2c</code> is from server to client.</p>
</footer>
"#;

/// The diagram, as HTML. `origin` names what its bits count from.
pub(super) fn draw(record: Node<'_>, origin: &str) -> String {
    let mut html = String::from("<figure><div class=\"diagram\"><b>bit</b>");
    html.extend((0..ROW_BITS).map(|bit| format!("<i>{bit}</i>")));
    for (node, position) in positions(record) {
        let cell = match node.as_field().and_then(|field| Some((field.group, field.word?))) {
            Some((_, word)) if word.offset > 0 => continue,
            Some((group, _)) => Cell::word(group, position),
            None => Cell::field(node, position),
        };
        match position.bits {
            Some(bits) => cell.draw_fixed(&mut html, bits),
            None => cell.draw_variable(&mut html),
        }
    }
    let end = if record.is_msb_first() { "most" } else { "least" };
    format!(
        "{html}</div><figcaption>Bits count from the start of {origin}, and fill each byte from its \
         {end} significant bit. <a href=\"#legend\">Legend</a></figcaption></figure>\n"
    )
}

/// What is written in a field's boxes.
struct Cell {
    name: String,
    shape: String,
    class: &'static str,
    position: Position,
}

impl Cell {
    fn field(node: Node<'_>, position: Position) -> Self {
        let class = match node.content().kind() {
            Kind::Leaf(Leaf::Padding(_) | Leaf::Align(_) | Leaf::Magic(_) | Leaf::Nothing) => {
                "padding"
            }
            Kind::Int(_) if node.as_field().is_some_and(|field| field.derived) => "derived",
            Kind::Int(_) | Kind::Leaf(Leaf::Float(_)) => "number",
            Kind::Leaf(Leaf::Text(_) | Leaf::Bytes(_)) => "text",
            Kind::Record(_) | Kind::Repeat(_) | Kind::Choice(_) | Kind::Layer(_) => "nested",
        };
        let (name, shape) = (attribute::own_name(node).into(), attribute::describe(node));
        Self { name, shape, class, position }
    }

    fn word(group: &[&str], position: Position) -> Self {
        Self { name: group.join("."), shape: "big-endian word".into(), class: "number", position }
    }

    fn draw_fixed(&self, html: &mut String, bits: usize) {
        let start = self.position.start;
        let head = bits.min((ROW_BITS - start.bit % ROW_BITS) % ROW_BITS);
        let tail = (bits - head) % ROW_BITS;
        let mut drawn = 0;
        // All the whole rows in the middle are one box, so that a long array does not fill the page.
        for piece in [head, bits - head - tail, tail].into_iter().filter(|&piece| piece > 0) {
            if start.plus(drawn).bit.is_multiple_of(ROW_BITS) {
                let _ = write!(html, "<b>{}</b>", start.plus(drawn));
            }
            let before = if drawn > 0 { "… " } else { "" };
            drawn += piece;
            let name = format!("{before}{}{}", self.name, if drawn < bits { " …" } else { "" });
            let note = match piece {
                _ if piece < bits => format!("{}: {piece} of {bits} bits", self.shape),
                ..=ROW_BITS => self.shape.clone(),
                _ => format!("{} ({})", self.shape, notation::bits(bits)),
            };
            let form = if piece > ROW_BITS { "long" } else { "" };
            self.draw_box(html, form, piece.min(ROW_BITS), &name, &note);
        }
    }

    /// It takes a row of its own, which has no label since it need not start where a row does.
    fn draw_variable(&self, html: &mut String) {
        html.push_str("<b></b>");
        let note = match self.position.start {
            Offset { bit: 0, .. } => self.shape.clone(),
            start => format!("from bit {start}: {}", self.shape),
        };
        self.draw_box(html, "variable", ROW_BITS, &self.name, &note);
    }

    fn draw_box(&self, html: &mut String, form: &str, span: usize, name: &str, note: &str) {
        let title = format!("{}: {}, bits {}", self.name, self.shape, self.position);
        let _ = write!(
            html,
            "<div class=\"{} {form}\" style=\"grid-column:span {span}\" title=\"{}\">\
             <span>{}</span><small>{}</small></div>",
            self.class,
            Escaped(&title),
            Escaped(name),
            Escaped(note),
        );
    }
}
