//! A layout's bit diagram: rows of 32 bits, in the order that they travel.

use wire_core::normal::{Kind, Leaf, Node};

use super::html::escape;
use super::position::{BitRange, positions};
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
    html.extend(positions(record).map(|(node, position)| boxes(node, position)));
    let (origin, end) = (escape(origin), if record.is_msb_first() { "most" } else { "least" });
    format!(
        "{html}</div><figcaption>Bits count from the start of {origin}, and fill each byte from its \
         {end} significant bit. <a href=\"#legend\">Legend</a></figcaption></figure>\n"
    )
}

/// The boxes of a field, with the label of each row that it starts.
fn boxes(node: Node<'_>, position: BitRange) -> String {
    let (name, shape, class) = match node.as_field().and_then(|it| Some((it.group, it.word?))) {
        Some((_, word)) if word.offset > 0 => return String::new(),
        Some((group, _)) => (group.join("."), "big-endian word".into(), "number"),
        None => (attribute::own_name(node).into(), attribute::describe(node), class(node)),
    };
    let (name, shape, range) = (escape(name), escape(shape), position.range());
    let draw = |form: &str, span: usize, label: &str, note: &str| {
        format!(
            "<div class=\"{class} {form}\" style=\"grid-column:span {span}\" \
             title=\"{name}: {shape}, bits {range}\"><span>{label}</span><small>{note}</small></div>"
        )
    };
    let Some(bits) = position.bits else {
        // It takes a row of its own, which has no label since it need not start where a row does.
        let from =
            if position.start > 0 { format!("from bit {}: ", position.bit(0)) } else { "".into() };
        return format!("<b></b>{}", draw("variable", ROW_BITS, &name, &(from + &shape)));
    };
    let column = position.start % ROW_BITS;
    let head = bits.min((ROW_BITS - column) % ROW_BITS);
    let tail = (bits - head) % ROW_BITS;
    let mut html = String::new();
    // All the whole rows in the middle are one box, so that a long array does not fill the page.
    for piece in [0..head, head..bits - tail, bits - tail..bits].iter().filter(|it| !it.is_empty())
    {
        if piece.start > 0 || column == 0 {
            html += &format!("<b>{}</b>", position.bit(piece.start));
        }
        let before = if piece.start > 0 { "… " } else { "" };
        let label = format!("{before}{name}{}", if piece.end < bits { " …" } else { "" });
        let note = match piece.len() {
            part if part < bits => format!("{shape}: {part} of {bits} bits"),
            ..=ROW_BITS => shape.clone(),
            _ => format!("{shape} ({})", notation::bits(bits)),
        };
        let form = if piece.len() > ROW_BITS { "long" } else { "" };
        html += &draw(form, piece.len().min(ROW_BITS), &label, &note);
    }
    html
}

fn class(field: Node<'_>) -> &'static str {
    match field.content().kind() {
        Kind::Int(_) if field.is_derived() => "derived",
        Kind::Int(_) | Kind::Leaf(Leaf::Float(_)) => "number",
        Kind::Leaf(Leaf::Text(_) | Leaf::Bytes(_)) => "text",
        Kind::Leaf(Leaf::Padding(_) | Leaf::Align(_) | Leaf::Magic(_) | Leaf::Nothing) => "padding",
        Kind::Record(_) | Kind::Repeat(_) | Kind::Choice(_) | Kind::Layer(_) => "nested",
    }
}
