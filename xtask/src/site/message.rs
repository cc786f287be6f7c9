//! The page of one message: each of its layouts, and the structs and arms that they hold.

use std::{fmt::Write, path::Path};

use wire_conformance::payload::MessageType;
use wire_core::layout::{Field, Layout, Shape};

use super::{Site, diagram, html::Text, markdown};
use crate::view::notation;

/// A body, or a struct or an arm at any depth in it.
pub(super) struct Part<'a> {
    pub layout: &'a Layout<'a>,
    title: String,
}

/// A body and all that it holds, each once, so that a page is no longer than its declarations.
pub(super) fn parts<'a>(body: &'a Layout<'a>) -> Vec<Part<'a>> {
    let mut parts = vec![Part { layout: body, title: body.name.into() }];
    collect(body, &mut parts);
    parts
}

fn collect<'a>(layout: &Layout<'a>, parts: &mut Vec<Part<'a>>) {
    for part in layout.fields().iter().flat_map(held) {
        let layout = part.layout;
        if !layout.fields().is_empty() && position(parts, layout).is_none() {
            parts.push(part);
            collect(layout, parts);
        }
    }
}

/// The struct, or the arms, directly inside a field.
fn held<'a>(field: &Field<'a>) -> Vec<Part<'a>> {
    match field.shape.innermost() {
        Shape::Struct(layout) => vec![Part { layout, title: layout.name.into() }],
        Shape::Union(union) => {
            let arms = union.arms.iter().map(|arm| Part {
                layout: arm.layout,
                title: format!("{}::{}", union.name, arm.layout.name),
            });
            arms.collect()
        }
        _ => Vec::new(),
    }
}

fn position(parts: &[Part<'_>], layout: &Layout<'_>) -> Option<usize> {
    // One `const` can have several addresses, so a layout is compared where its address differs.
    parts.iter().position(|part| std::ptr::eq(part.layout, layout) || part.layout == layout)
}

/// The page's content, newest layout first.
pub(super) fn page(site: &Site<'_>, name: &str, types: &[MessageType<'_>]) -> String {
    let mut page = format!(
        "<h1>{}</h1>\n<p id=\"absent\" hidden>This version has no such message.</p>\n",
        Text(name)
    );
    for (index, ty) in types.iter().enumerate().rev() {
        let _ = writeln!(page, "<section {}>", site.shown_for_types(&[*ty]));
        if types.len() > 1 {
            let _ = writeln!(page, "<h2>{}</h2>", Text(ty.layout.name));
        }
        let section = Section { index, parts: parts(ty.layout) };
        page += &introduction(ty.layout);
        page += &addresses(site, ty);
        page += &section.fields(ty.layout);
        for (place, part) in section.parts.iter().enumerate().skip(1) {
            let _ =
                writeln!(page, "<h3 id=\"{}\">{}</h3>", section.anchor(place), Text(&part.title));
            page += &introduction(part.layout);
            page += &section.fields(part.layout);
        }
        page += "</section>\n";
    }
    page + diagram::LEGEND
}

fn introduction(layout: &Layout<'_>) -> String {
    // A dependency's file has an absolute path, which a page that may be published should not give away.
    let line = if Path::new(layout.file).is_absolute() { 0 } else { layout.line };
    let summary = notation::summary(&layout.at(layout.file, line));
    format!("<p class=\"facts\">{}</p>\n{}\n", Text(&summary), markdown::block(layout.doc))
}

fn addresses(site: &Site<'_>, ty: &MessageType<'_>) -> String {
    if let Some(opcode) = ty.opcode() {
        let (hex, direction) = (notation::opcode(opcode), ty.direction());
        return format!("<p>Opcode <code>{hex}</code> ({opcode}), {direction}.</p>\n");
    }
    let rows = ty.revisions().iter().map(|revision| {
        format!(
            "<tr {}><td>{}<td>{}<td>{}<td>{}<td>{}</tr>\n",
            site.shown_for([revision.versions]),
            revision.versions.from,
            revision.versions.until,
            revision.command,
            revision.direction,
            Text(&notation::routes(revision)),
        )
    });
    table("<th>From<th>Up to<th>Command<th>Direction<th>Channels", rows)
}

fn table(headings: &str, rows: impl Iterator<Item = String>) -> String {
    let rows: String = rows.collect();
    format!("<div class=\"scroll\"><table>\n<tr>{headings}</tr>\n{rows}</table></div>\n")
}

/// The part of a page that is about one of the message's types.
struct Section<'a> {
    index: usize,
    parts: Vec<Part<'a>>,
}

impl Section<'_> {
    fn anchor(&self, place: usize) -> String {
        format!("part-{}-{place}", self.index)
    }

    /// Text that leads to a layout's heading, if it has one.
    fn link(&self, layout: &Layout<'_>, text: &str) -> String {
        match position(&self.parts, layout) {
            Some(place) => format!("<a href=\"#{}\">{}</a>", self.anchor(place), Text(text)),
            None => Text(text).to_string(),
        }
    }

    fn fields(&self, layout: &Layout<'_>) -> String {
        if layout.fields().is_empty() {
            return "<p>No fields.</p>\n".into();
        }
        let rows = layout.fields().iter().map(|field| self.field(layout, field));
        diagram::draw(layout) + &table("<th>Field<th>On the wire<th>Size<th>Notes", rows)
    }

    fn field(&self, holder: &Layout<'_>, field: &Field<'_>) -> String {
        let shape = notation::shape(holder, field);
        let labels = notation::labels(field).into_iter();
        let mut notes: String =
            labels.map(|label| format!("<span class=\"label\">{label}</span>")).collect();
        notes += &markdown::block(field.doc);
        let (mut shape_cell, mut arm_rows) = (Text(&shape).to_string(), String::new());
        match field.shape.innermost() {
            Shape::Number(number) if !number.values.is_empty() => {
                let _ =
                    write!(notes, "<p><code>{}</code></p>", Text(&notation::values(number.values)));
            }
            Shape::Struct(layout) => shape_cell = self.link(layout, &shape),
            Shape::Union(union) => {
                for arm in union.arms {
                    arm_rows += &row(
                        &format!("&emsp;&emsp;{}", notation::cases(arm.cases)),
                        &self.link(arm.layout, arm.layout.name),
                        &notation::size(arm.layout.extent()),
                        &markdown::inline(&notation::headline(arm.layout.doc)),
                    );
                }
            }
            _ => {}
        }
        let name = Text(&notation::name(field)).to_string();
        row(&name, &shape_cell, &notation::size(field.shape.extent()), &notes) + &arm_rows
    }
}

/// A row of the table of fields. Its cells are HTML.
fn row(name: &str, shape: &str, size: &str, notes: &str) -> String {
    format!(
        "<tr><td><code>{name}</code><td><code>{shape}</code><td class=\"tight\">{size}<td>{notes}</tr>\n"
    )
}
