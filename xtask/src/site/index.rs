//! The page that lists a protocol's messages.

use std::collections::BTreeMap;

use itertools::Itertools;
use wire_conformance::payload::MessageType;
use wire_core::Revision;

use super::html::{self, escape};
use super::model::{Entries, Site, shown_at};
use super::{addresses::number, markdown, message::MessagePage, search};
use crate::view::notation;

/// The page's content, given the row of each message.
pub(super) fn page(site: &Site<'_>, rows: Vec<String>) -> String {
    let (number, channel) = match site.catalog.types.iter().all(|ty| ty.opcode().is_some()) {
        true => ("Opcode", ""),
        false => ("Command", if site.has_states { "State" } else { "Channel" }),
    };
    let (name, count) = (escape(site.catalog.name), notation::count(rows.len(), "message"));
    let table = html::table(&["Message", number, "Direction", channel, "Summary"], rows);
    format!("<h1>{name}</h1>\n<p class=\"facts\" id=\"count\" role=\"status\">{count}</p>\n{table}")
}

/// The row of the message whose page is at this path.
pub(super) fn row(message: &MessagePage<'_>, path: &str) -> String {
    let types = || message.layouts.iter().map(|layout| layout.0);
    let ways = types().filter(|ty| ty.opcode().is_some()).map(MessageType::direction);
    let doc = types().rev().map(|ty| ty.layout.doc).find(|doc| !doc.is_empty());
    format!(
        "<tr {} data-search=\"{}\"><td>{}<td class=\"tight\">{}{}<td>{}{}<td>{}\
         <td class=\"notes\">{}<small class=\"facts\"></small></tr>\n",
        shown_at(&types().flat_map(|ty| message.site.entries_of(ty)).collect()),
        escape(search::terms(message)),
        html::link(path, message.name),
        types().filter_map(MessageType::opcode).dedup().map(number).join(", "),
        by_version(message, |revision| number(revision.command)),
        notation::directions(ways),
        by_version(message, |revision| revision.direction.to_string()),
        by_version(message, |revision| escape(revision.route.channel)),
        markdown::inline(&notation::headline(doc.unwrap_or_default())),
    )
}

/// HTML that shows what is true of the picked version, or else of the latest.
fn by_version(message: &MessagePage<'_>, html: impl Fn(&Revision<'_>) -> String) -> String {
    let revisions = || message.layouts.iter().flat_map(|layout| layout.0.revisions());
    let mut spans = BTreeMap::<_, Entries>::new();
    for revision in revisions() {
        spans.entry(html(revision)).or_default().extend(message.site.entries(revision.versions));
    }
    let latest = revisions().max_by_key(|revision| revision.versions).map(html);
    String::from_iter(spans.iter().map(|(html, entries)| {
        let class = if Some(html) == latest.as_ref() { "" } else { " class=\"earlier\"" };
        format!("<span{class} {}>{html}</span>", shown_at(entries))
    }))
}
