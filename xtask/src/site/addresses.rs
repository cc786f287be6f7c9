//! How a message is addressed at each version: its number, its channels and its header.

use wire_conformance::payload::{Catalog, MessageType};
use wire_core::{Revision, Version, Versions, framing::Family};

use super::{
    html::{Escaped, table},
    picker::{Entries, Picker},
};
use crate::view::notation;

/// A header that a message has at some versions.
pub(super) struct Header<'a> {
    pub family: &'a Family<'a>,
    pub entries: Entries,
}

/// Writes out the addresses of one message's types, and gathers the headers that they link to.
pub(super) struct Addresses<'a> {
    pub catalog: &'a Catalog<'a>,
    pub picker: &'a Picker,
    pub headers: Vec<Header<'a>>,
}

/// An opcode or a command, in hex and in decimal.
pub(super) fn number(number: u16) -> String {
    format!("<code>{}</code> <span class=\"facts\">({number})</span>", notation::opcode(number))
}

impl Addresses<'_> {
    pub fn html(&mut self, ty: &MessageType<'_>) -> String {
        if let Some(opcode) = ty.opcode() {
            return format!("<p>Opcode {}, {}.</p>\n", number(opcode), ty.direction());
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
            let end = match range.is_open() {
                true => "on".into(),
                false => format!("to before {}", picker.label(range.until)),
            };
            let (shown, from) = (picker.entries(range).attribute(), picker.label(range.from));
            format!("<tr {shown}><td>{from} {end}{cells}</tr>\n")
        });
        table(&["Versions", "Command", "Direction", "Channels", "Header"], rows)
    }

    fn cells(&mut self, revision: &Revision<'_>, step: Versions) -> String {
        format!(
            "<td>{}<td>{}<td>{}<td>{}",
            number(revision.command),
            revision.direction,
            Escaped(&(self.routes(revision, step.from) + &notation::basis(revision))),
            self.header(revision, step).unwrap_or_default(),
        )
    }

    /// A revision's channels: `events (channel 3, reliable)`.
    fn routes(&self, revision: &Revision<'_>, version: Version) -> String {
        let channels = self.catalog.tables.and_then(|tables| tables.channels_at(version));
        let routes = [&revision.route].into_iter().chain(revision.also_on).map(|route| {
            let channel = channels.and_then(|channels| channels.get(route.channel));
            let id = channel.map(|it| format!("channel {}, ", it.id)).unwrap_or_default();
            format!("{} ({id}{})", route.channel, route.delivery)
        });
        Vec::from_iter(routes).join(", ")
    }

    /// A link to the header that comes before the body, if the protocol states one.
    fn header(&mut self, revision: &Revision<'_>, step: Versions) -> Option<String> {
        let family = self.catalog.tables?.family_of(step.from, revision.route.channel)?;
        let is_same = |it: &Header<'_>| it.family.header == family.header;
        let place = self.headers.iter().position(is_same).unwrap_or_else(|| {
            self.headers.push(Header { family, entries: Entries::default() });
            self.headers.len() - 1
        });
        self.headers[place].entries.add(&self.picker.entries(step));
        let (name, size) = (Escaped(family.name), notation::size(family.header.extent()));
        Some(format!("<a href=\"#header-{place}\">{name} header</a>, {size}"))
    }
}
