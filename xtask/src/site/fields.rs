//! The diagrams and tables of a body or a header, and of each part that it holds.

use std::path::Path;

use wire_core::Layout;
use wire_core::normal::{Kind, Node};

use super::html::{escape, table};
use super::parts::{Headings, title};
use super::{diagram, markdown, position::positions};
use crate::view::{attribute, notation};

/// A layout's size, labels and doc comment.
pub(super) fn introduction(layout: &Layout<'_>) -> String {
    // A dependency's file has an absolute path, which a page that may be published should not give away.
    let line = if Path::new(layout.file).is_absolute() { 0 } else { layout.line };
    let summary = notation::summary(&layout.at(layout.file, line));
    format!("<p class=\"facts\">{}</p>\n{}\n", escape(summary), markdown::block(layout.doc))
}

impl Headings<'_> {
    /// The layout's own fields, and then each part under its heading. `whole` is what to call it.
    pub fn html(&self, whole: &str) -> String {
        let Self { all: parts, prefix, .. } = self;
        let mut html = format!("<div id=\"{prefix}-0\">{}</div>\n", self.content(parts[0], whole));
        for (place, &part) in parts.iter().enumerate().skip(1) {
            html += &format!("<h3 id=\"{prefix}-{place}\">{}</h3>\n", escape(title(part)));
            html.extend(part.layout().map(introduction));
            html += &self.content(part, &title(part));
        }
        html
    }

    fn content(&self, part: Node<'_>, name: &str) -> String {
        if let Some(union) = part.own_union() {
            let selector = escape(attribute::describe(union));
            return format!("<p><code>{selector}</code></p>\n{}", self.content(union, name));
        } else if part.layout().is_none() {
            let arms = part.children().map(|arm| self.arm(arm));
            return table(&["Selector", "Arm", "On the wire", "Size", "Notes"], arms);
        } else if part.fields().next().is_none() {
            return "<p>No fields.</p>\n".into();
        }
        let rows = positions(part).map(|(node, position)| {
            let run =
                node.as_field().and_then(|field| field.word).map(|word| usize::from(word.offset));
            let run =
                run.map(|start| format!("{start}..{} of word ", start + node.extent().min_bits));
            let bits = run.unwrap_or_default() + &position.range();
            row(&bits, node, &self.shape(node), &notes(node))
        });
        diagram::draw(part, name) + &table(&["Bits", "Field", "On the wire", "Size", "Notes"], rows)
    }

    fn arm(&self, arm: Node<'_>) -> String {
        let doc = markdown::block(arm.layout().map_or("", |layout| layout.doc));
        let (shape, notes) = match Vec::from_iter(arm.definition().children())[..] {
            [] => ("nothing".into(), doc),
            [only] => {
                (escape(attribute::name(only)) + ": " + &self.shape(only), doc + &notes(only))
            }
            _ => (self.link(arm, title(arm)), doc),
        };
        row(&attribute::describe(arm), arm, &shape, &notes)
    }

    fn shape(&self, field: Node<'_>) -> String {
        self.link(field.innermost(), attribute::describe(field))
    }

    /// Text that leads to the heading of a part, if the node is one.
    fn link(&self, node: Node<'_>, text: String) -> String {
        match self.places.get(&node.id()) {
            Some(place) => format!("<a href=\"#{}-{place}\">{}</a>", self.prefix, escape(text)),
            None => escape(text),
        }
    }
}

/// A field's labels, doc comment and enumerated values.
fn notes(node: Node<'_>) -> String {
    let labels = node.as_field().into_iter().flat_map(notation::labels);
    let mut notes =
        String::from_iter(labels.map(|it| format!("<span class=\"label\">{it}</span>")));
    notes.extend(node.as_field().map(|field| markdown::block(field.doc)));
    let values = escape(attribute::values(node));
    if let (Kind::Int(int), false) = (node.innermost().kind(), values.is_empty()) {
        notes += &format!("<p><code><b>{}</b> {values}</code></p>", escape(int.values[0].of));
    }
    notes
}

/// A row of a table of fields or arms. `shape` and `notes` are HTML.
fn row(place: &str, node: Node<'_>, shape: &str, notes: &str) -> String {
    let (place, name) = (escape(place), escape(attribute::name(node)));
    let size = notation::size(node.extent()).replace("any size", "varies");
    format!(
        "<tr><td class=\"facts\"><code>{place}</code><th><code>{name}</code><td><code>{shape}</code>\
         <td class=\"facts tight\">{size}<td class=\"notes\">{notes}</tr>\n"
    )
}
