//! The page of one message: each of its layouts, and the structs and arms that they hold.

use std::{fmt::Write, path::Path};

use wire_conformance::payload::MessageType;
use wire_core::{Layout, Result, layout::Field, normal::Node};

use super::{
    diagram,
    html::{Escaped, table},
    markdown,
    picker::Picker,
};
use crate::{
    subject::normal_form,
    view::{attribute, notation},
};

/// The page's content, newest layout first.
pub(super) fn page(picker: &Picker, name: &str, types: &[MessageType<'_>]) -> Result<String> {
    let mut page = format!(
        "<h1>{}</h1>\n<p id=\"absent\" hidden>This version has no such message.</p>\n",
        Escaped(name)
    );
    for (index, ty) in types.iter().enumerate().rev() {
        let _ = writeln!(page, "<section {}>", picker.shown_for_types(&[*ty]));
        if types.len() > 1 {
            let _ = writeln!(page, "<h2>{}</h2>", Escaped(ty.layout.name));
        }
        let form = normal_form(ty.layout)?;
        let tables = FieldTables { index, records: records(form.root()) };
        for (place, &(layout, record)) in tables.records.iter().enumerate() {
            if place == 0 {
                page += &(introduction(layout) + &addresses(picker, ty));
            } else {
                let _ = writeln!(
                    page,
                    "<h3 id=\"{}\">{}</h3>",
                    tables.anchor(place),
                    Escaped(&title(record))
                );
                page += &introduction(layout);
            }
            page += &tables.fields(record);
        }
        page += "</section>\n";
    }
    Ok(page + diagram::LEGEND)
}

/// A body, and each struct and arm in it that has fields. One that is held twice is there once.
pub(super) fn records<'a>(root: Node<'a>) -> Vec<(&'a Layout<'a>, Node<'a>)> {
    let mut records = Vec::new();
    for (layout, node) in root.walk().filter_map(|node| Some((node.layout()?, node))) {
        if node == root || !layout.fields().is_empty() && position(&records, layout).is_none() {
            records.push((layout, node));
        }
    }
    records
}

fn position(records: &[(&Layout<'_>, Node<'_>)], layout: &Layout<'_>) -> Option<usize> {
    // One `const` can have several addresses, so a layout is compared where its address differs.
    records.iter().position(|&(listed, _)| std::ptr::eq(listed, layout) || listed == layout)
}

/// A struct's name, or an arm's after that of its enum.
fn title(record: Node<'_>) -> String {
    let union = record.parent().filter(|parent| parent.layout().is_none());
    let names = union.into_iter().chain([record]).filter_map(Node::type_name);
    names.collect::<Vec<_>>().join("::")
}

fn introduction(layout: &Layout<'_>) -> String {
    // A dependency's file has an absolute path, which a page that may be published should not give away.
    let line = if Path::new(layout.file).is_absolute() { 0 } else { layout.line };
    let summary = notation::summary(&layout.at(layout.file, line));
    format!("<p class=\"facts\">{}</p>\n{}\n", Escaped(&summary), markdown::block(layout.doc))
}

fn addresses(picker: &Picker, ty: &MessageType<'_>) -> String {
    if let Some(opcode) = ty.opcode() {
        let (hex, direction) = (notation::opcode(opcode), ty.direction());
        return format!("<p>Opcode <code>{hex}</code> ({opcode}), {direction}.</p>\n");
    }
    let rows = ty.revisions().iter().map(|revision| {
        format!(
            "<tr {}><td>{}<td>{}<td>{}<td>{}<td>{}</tr>\n",
            picker.shown_for([revision.versions]),
            revision.versions.from,
            revision.versions.until,
            revision.command,
            revision.direction,
            Escaped(&notation::routes(revision)),
        )
    });
    table("<th>From<th>Up to<th>Command<th>Direction<th>Channels", rows)
}

/// The tables of fields for one of the message's types.
struct FieldTables<'a> {
    /// Which of the types it is.
    index: usize,
    records: Vec<(&'a Layout<'a>, Node<'a>)>,
}

impl FieldTables<'_> {
    fn anchor(&self, place: usize) -> String {
        format!("part-{}-{place}", self.index)
    }

    /// Text that leads to the heading of a struct or an arm, if it has one.
    fn link(&self, node: Node<'_>, text: &str) -> String {
        match node.layout().and_then(|layout| position(&self.records, layout)) {
            Some(place) => format!("<a href=\"#{}\">{}</a>", self.anchor(place), Escaped(text)),
            None => Escaped(text).to_string(),
        }
    }

    fn fields(&self, record: Node<'_>) -> String {
        if record.fields().next().is_none() {
            return "<p>No fields.</p>\n".into();
        }
        let rows = record.fields().map(|(field, node)| self.field(field, node));
        diagram::draw(record) + &table("<th>Field<th>On the wire<th>Size<th>Notes", rows)
    }

    /// The row of a field, and those of its arms.
    fn field(&self, field: &Field<'_>, node: Node<'_>) -> String {
        let labels = notation::labels(field).into_iter();
        let mut notes: String =
            labels.map(|label| format!("<span class=\"label\">{label}</span>")).collect();
        notes += &markdown::block(field.doc);
        let values = attribute::values(node);
        if !values.is_empty() {
            let _ = write!(notes, "<p><code>{}</code></p>", Escaped(&values));
        }
        let (name, shape) = (attribute::name(node), attribute::describe(node));
        let mut rows =
            row(&Escaped(&name).to_string(), &self.link(node.innermost(), &shape), node, &notes);
        for (_, arm) in node.innermost().arms() {
            let doc = notation::headline(arm.layout().map_or("", |layout| layout.doc));
            let cases = format!("&emsp;&emsp;{}", attribute::describe(arm));
            rows += &row(
                &cases,
                &self.link(arm, attribute::own_name(arm)),
                arm,
                &markdown::inline(&doc),
            );
        }
        rows
    }
}

/// A row of the table of fields. Its cells are HTML.
fn row(name: &str, shape: &str, node: Node<'_>, notes: &str) -> String {
    let size = notation::size(node.extent());
    format!(
        "<tr><td><code>{name}</code><td><code>{shape}</code><td class=\"tight\">{size}<td>{notes}</tr>\n"
    )
}
