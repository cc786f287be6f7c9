//! The diagrams and tables of a body or a header, and of each part that it holds.

use std::{fmt::Write, path::Path};

use wire_core::{
    Layout,
    normal::{Kind, Node},
};

use super::{
    diagram,
    html::{Escaped, table},
    markdown,
    parts::{Parts, title},
    position::{Position, positions},
};
use crate::view::{attribute, notation};

/// Draws the parts of one layout.
pub(super) struct Fields<'a> {
    pub parts: &'a Parts<'a>,
    /// What the ids of its headings start with. No other layout of the page has the same.
    pub prefix: String,
}

/// A layout's size, labels and doc comment.
pub(super) fn introduction(layout: &Layout<'_>) -> String {
    // A dependency's file has an absolute path, which a page that may be published should not give away.
    let line = if Path::new(layout.file).is_absolute() { 0 } else { layout.line };
    let summary = notation::summary(&layout.at(layout.file, line));
    format!("<p class=\"facts\">{}</p>\n{}\n", Escaped(&summary), markdown::block(layout.doc))
}

impl Fields<'_> {
    /// The layout's own fields, and then each part under its heading. `whole` is what to call it.
    pub fn html(&self, whole: &str) -> String {
        let mut html = String::new();
        for (place, &part) in self.parts.0.iter().enumerate() {
            let (id, title) = (self.id(place), Escaped(&title(part)).to_string());
            if place == 0 {
                let _ = writeln!(html, "<div id=\"{id}\">{}</div>", self.content(part, whole));
            } else {
                let _ = writeln!(html, "<h3 id=\"{id}\">{title}</h3>");
                html.extend(part.layout().map(introduction));
                html += &self.content(part, &title);
            }
        }
        html
    }

    fn id(&self, place: usize) -> String {
        format!("{}-{place}", self.prefix)
    }

    fn content(&self, part: Node<'_>, name: &str) -> String {
        if let Some(union) = part.own_union() {
            let selector = Escaped(&attribute::describe(union)).to_string();
            format!("<p><code>{selector}</code></p>\n{}", self.arms(union))
        } else if part.layout().is_none() {
            self.arms(part)
        } else if part.fields().next().is_none() {
            "<p>No fields.</p>\n".into()
        } else {
            let rows = positions(part).map(|(node, position)| self.field(node, position));
            let headings = ["Bits", "Field", "On the wire", "Size", "Notes"];
            diagram::draw(part, name) + &table(&headings, rows)
        }
    }

    fn field(&self, node: Node<'_>, position: Position) -> String {
        let bits = match node.as_field().and_then(|field| field.word) {
            Some(word) => {
                let end = usize::from(word.offset) + node.extent().min_bits;
                format!("{}..{end} of word {position}", word.offset)
            }
            None => position.to_string(),
        };
        row(&bits, &attribute::name(node), &self.shape(node), node, &notes(node))
    }

    fn arms(&self, union: Node<'_>) -> String {
        let rows = union.children().map(|arm| {
            let doc = markdown::block(arm.layout().map_or("", |layout| layout.doc));
            let (shape, notes) = match Vec::from_iter(arm.definition().children())[..] {
                [] => ("nothing".into(), doc),
                [only] => {
                    let name = Escaped(&attribute::name(only)).to_string();
                    (format!("{name}: {}", self.shape(only)), doc + &notes(only))
                }
                _ => (self.link(arm, &title(arm)), doc),
            };
            row(&attribute::describe(arm), attribute::own_name(arm), &shape, arm, &notes)
        });
        table(&["Selector", "Arm", "On the wire", "Size", "Notes"], rows)
    }

    fn shape(&self, field: Node<'_>) -> String {
        self.link(field.innermost(), &attribute::describe(field))
    }

    /// Text that leads to the heading of a part, if the node is one.
    fn link(&self, node: Node<'_>, text: &str) -> String {
        match self.parts.position(node) {
            Some(place) => format!("<a href=\"#{}\">{}</a>", self.id(place), Escaped(text)),
            None => Escaped(text).to_string(),
        }
    }
}

/// A field's labels, doc comment and enumerated values.
fn notes(node: Node<'_>) -> String {
    let labels = node.as_field().map(notation::labels).unwrap_or_default().into_iter();
    let mut notes: String =
        labels.map(|label| format!("<span class=\"label\">{label}</span>")).collect();
    notes.extend(node.as_field().map(|field| markdown::block(field.doc)));
    let values = attribute::values(node);
    if let Kind::Int(int) = node.innermost().kind()
        && let Some(first) = int.values.first().filter(|_| !values.is_empty())
    {
        let (of, values) = (Escaped(first.of), Escaped(&values));
        let _ = write!(notes, "<p><code><b>{of}</b> {values}</code></p>");
    }
    notes
}

/// A row of a table of fields or arms. `shape` and `notes` are HTML.
fn row(place: &str, name: &str, shape: &str, node: Node<'_>, notes: &str) -> String {
    let (place, name, extent) = (Escaped(place), Escaped(name), node.extent());
    let size =
        if extent.fixed || extent.min_bits > 0 { notation::size(extent) } else { "varies".into() };
    format!(
        "<tr><td class=\"facts\"><code>{place}</code><th><code>{name}</code><td><code>{shape}</code>\
         <td class=\"facts tight\">{size}<td class=\"notes\">{notes}</tr>\n"
    )
}
