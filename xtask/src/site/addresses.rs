//! How a message is addressed at each version: its number, its channels and its header.

use wire_conformance::payload::MessageType;
use wire_core::{Layout, Revision, Version, Versions};

use super::{
    html::{Escaped, table},
    picker::{Entries, Picker},
    reference::Reference,
};
use crate::view::notation;

/// A header that a message has at some versions.
pub(super) struct Header<'a> {
    pub name: &'a str,
    pub layout: &'a Layout<'a>,
    pub entries: Entries,
}

/// Writes out the addresses of one message's types, and gathers the headers that they link to.
pub(super) struct Addresses<'a> {
    pub reference: &'a Reference<'a>,
    /// The header of a stream's frames.
    pub frame: Option<&'a Layout<'a>>,
    pub picker: &'a Picker,
    pub headers: Vec<Header<'a>>,
}

/// An opcode or a command, in hex and in decimal.
pub(super) fn number(number: u16) -> String {
    format!("<code>{}</code> <span class=\"facts\">({number})</span>", notation::opcode(number))
}

impl<'a> Addresses<'a> {
    pub fn html(&mut self, ty: &MessageType<'_>) -> String {
        if let Some(opcode) = ty.opcode() {
            let header = self.frame.map(|it| self.header("frame", it, &self.picker.entries_of(ty)));
            let header = header.map(|link| format!(" It follows the {link}.")).unwrap_or_default();
            return format!("<p>Opcode {}, {}.{header}</p>\n", number(opcode), ty.direction());
        }
        let (picker, mut rows) = (self.picker, Vec::<(Versions, String)>::new());
        for revision in ty.revisions() {
            for step in picker.steps(revision.versions) {
                let cells = self.cells(revision, step);
                match rows.last_mut() {
                    Some((range, last)) if range.until == step.from && *last == cells => {
                        range.until = step.until;
                    }
                    _ => rows.push((step, cells)),
                }
            }
        }
        let rows = rows.into_iter().rev().map(|(range, cells)| {
            let shown = picker.entries(range).attribute();
            format!("<tr {shown}><td>{}{cells}</tr>\n", picker.range_label(range))
        });
        let channels = if self.reference.has_states { "State" } else { "Channels" };
        table(&["Versions", "Command", "Direction", channels, "Header"], rows)
    }

    fn cells(&mut self, revision: &Revision<'_>, step: Versions) -> String {
        let tables = self.reference.catalog.tables;
        let family = tables.and_then(|tables| tables.family_of(step.from, revision.route.channel));
        let frame = self.frame.filter(|_| self.reference.has_states).map(|it| ("frame", it));
        let header = frame.or(family.map(|family| (family.name, family.header)));
        let entries = self.picker.entries(step);
        format!(
            "<td>{}<td>{}<td>{}<td>{}",
            number(revision.command),
            revision.direction,
            Escaped(&self.routes(revision, step.from)),
            header.map(|(name, layout)| self.header(name, layout, &entries)).unwrap_or_default(),
        )
    }

    /// A revision's channels: `events (channel 3, reliable)`.
    fn routes(&self, revision: &Revision<'_>, version: Version) -> String {
        let channels = self.reference.catalog.tables.and_then(|tables| tables.channels_at(version));
        let routes = [&revision.route].into_iter().chain(revision.also_on).map(|route| {
            if self.reference.has_states {
                return route.channel.into();
            }
            let channel = channels.and_then(|channels| channels.get(route.channel));
            let id = channel.map(|it| format!("channel {}, ", it.id)).unwrap_or_default();
            format!("{} ({id}{})", route.channel, route.delivery)
        });
        Vec::from_iter(routes).join(", ")
    }

    /// A link to a header that the message has under these entries.
    fn header(&mut self, name: &'a str, layout: &'a Layout<'a>, entries: &Entries) -> String {
        let is_same = |it: &Header<'_>| it.name == name && it.layout == layout;
        let place = self.headers.iter().position(is_same).unwrap_or_else(|| {
            self.headers.push(Header { name, layout, entries: Entries::default() });
            self.headers.len() - 1
        });
        self.headers[place].entries.add(entries);
        let (name, size) = (Escaped(name), notation::size(layout.extent()));
        format!("<a href=\"#header-{place}\">{name} header</a> ({size})")
    }
}
