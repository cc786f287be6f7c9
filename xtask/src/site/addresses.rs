//! How a message is addressed at each version: its number, its channels and its header.

use itertools::Itertools;
use wire_conformance::payload::MessageType;
use wire_core::{Layout, Revision, Versions};

use super::html::{escape, table};
use super::model::{Entries, Site, shown_at};
use crate::view::notation;

/// A header that a message has at some versions.
pub(super) struct HeaderLink<'a> {
    pub name: &'a str,
    pub layout: &'a Layout<'a>,
    pub entries: Entries,
}

/// Writes out the addresses of one message's types, and gathers the headers that they link to.
pub(super) struct Addresses<'a> {
    pub site: &'a Site<'a>,
    /// The header of a stream's frames.
    pub frame: Option<&'a Layout<'a>>,
    pub headers: Vec<HeaderLink<'a>>,
}

/// An opcode or a command, in hex and in decimal.
pub(super) fn number(number: u16) -> String {
    format!("<code>{}</code> <span class=\"facts\">({number})</span>", notation::opcode(number))
}

impl<'a> Addresses<'a> {
    pub fn html(&mut self, ty: &MessageType<'_>) -> String {
        let site = self.site;
        if let Some(opcode) = ty.opcode() {
            let header = self.frame.map(|it| self.header("frame", it, site.entries_of(ty)));
            let header = header.map(|link| format!(" It follows the {link}.")).unwrap_or_default();
            return format!("<p>Opcode {}, {}.{header}</p>\n", number(opcode), ty.direction());
        }
        let mut rows = Vec::<(Versions, String)>::new();
        for revision in ty.revisions() {
            for step in site.steps(revision.versions) {
                let cells = self.cells(revision, step);
                let same = rows.pop_if(|(range, last)| range.until == step.from && *last == cells);
                let from = same.map_or(step.from, |(range, _)| range.from);
                rows.push((Versions { from, ..step }, cells));
            }
        }
        let rows = rows.into_iter().rev().map(|(range, cells)| {
            let shown = shown_at(&site.entries(range));
            format!("<tr {shown}><td>{}{cells}</tr>\n", site.range_label(range))
        });
        let channels = if site.has_states { "State" } else { "Channels" };
        table(&["Versions", "Command", "Direction", channels, "Header"], rows)
    }

    fn cells(&mut self, revision: &Revision<'_>, step: Versions) -> String {
        let site @ Site { catalog, has_states, .. } = self.site;
        let routes = revision.routes().map(|route| {
            let channel =
                catalog.tables.and_then(|it| it.channels_at(step.from)?.get(route.channel));
            let id = channel.map(|it| format!("channel {}, ", it.id)).unwrap_or_default();
            let details =
                if *has_states { String::new() } else { format!(" ({id}{})", route.delivery) };
            escape(route.channel) + &details
        });
        let family = catalog.tables.and_then(|it| it.family_of(step.from, revision.route.channel));
        let frame = self.frame.filter(|_| *has_states).map(|it| ("frame", it));
        let header = frame.or(family.map(|family| (family.name, family.header)));
        let link = |(name, layout)| self.header(name, layout, site.entries(step));
        let header = header.map(link).unwrap_or_default();
        let (command, routes) = (number(revision.command), routes.format(", "));
        format!("<td>{command}<td>{}<td>{routes}<td>{header}", revision.direction)
    }

    /// A link to a header that the message has under these entries.
    fn header(&mut self, name: &'a str, layout: &'a Layout<'a>, entries: Entries) -> String {
        let is_same = |it: &HeaderLink<'_>| it.name == name && it.layout == layout;
        let place = self.headers.iter().position(is_same).unwrap_or_else(|| {
            self.headers.push(HeaderLink { name, layout, entries: Entries::default() });
            self.headers.len() - 1
        });
        self.headers[place].entries.extend(entries);
        let (name, size) = (escape(name), notation::size(layout.extent()));
        format!("<a href=\"#header-{place}\">{name} header</a> ({size})")
    }
}
