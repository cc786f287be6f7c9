//! The page that lists a protocol's messages.

use std::collections::BTreeMap;

use wire_conformance::payload::MessageType;
use wire_core::Revision;

use super::{
    addresses,
    html::{self, Escaped},
    markdown,
    message::Message,
    picker::Entries,
    reference::Reference,
    search,
};
use crate::view::notation;

/// The page's content, given the row of each message.
pub(super) fn page(
    Reference { catalog, has_states, .. }: &Reference<'_>,
    rows: Vec<String>,
) -> String {
    let has_channels = catalog.types.iter().any(|ty| ty.opcode().is_none());
    let (number, channel) = if has_channels {
        ("Command", if *has_states { "State" } else { "Channel" })
    } else {
        ("Opcode", "")
    };
    format!(
        "<h1>{}</h1>\n<p class=\"facts\" id=\"count\" role=\"status\">{}</p>\n{}",
        Escaped(catalog.name),
        notation::count(rows.len(), "message"),
        html::table(&["Message", number, "Direction", channel, "Summary"], rows),
    )
}

/// The row of the message whose page is at this path.
pub(super) fn row(message: &Message<'_>, path: &str) -> String {
    let types = || message.layouts.iter().map(|layout| layout.0);
    let mut opcodes = Vec::from_iter(types().filter_map(MessageType::opcode));
    opcodes.dedup();
    let opcodes = Vec::from_iter(opcodes.into_iter().map(addresses::number)).join(", ");
    let ways = types().filter(|ty| ty.opcode().is_some()).map(MessageType::direction);
    let doc = types().rev().map(|ty| ty.layout.doc).find(|doc| !doc.is_empty());
    format!(
        "<tr {} data-search=\"{}\"><td>{}<td class=\"tight\">{opcodes}{}<td>{}{}<td>{}\
         <td class=\"notes\">{}<small class=\"facts\"></small></tr>\n",
        Entries::from_iter(types().map(|ty| message.picker.entries_of(ty))).attribute(),
        Escaped(&search::terms(message)),
        html::link(path, message.name),
        by_version(message, |revision| addresses::number(revision.command)),
        notation::directions(ways),
        by_version(message, |revision| revision.direction.to_string()),
        by_version(message, |revision| Escaped(revision.route.channel).to_string()),
        markdown::inline(&notation::headline(doc.unwrap_or_default())),
    )
}

/// HTML that shows what is true of the picked version, or else of the latest.
fn by_version(message: &Message<'_>, html: impl Fn(&Revision<'_>) -> String) -> String {
    let revisions = || message.layouts.iter().flat_map(|layout| layout.0.revisions());
    let mut spans = BTreeMap::<_, Entries>::new();
    for revision in revisions() {
        spans.entry(html(revision)).or_default().add(&message.picker.entries(revision.versions));
    }
    let latest = revisions().max_by_key(|revision| revision.versions).map(html);
    String::from_iter(spans.iter().map(|(html, entries)| {
        let class = if Some(html) == latest.as_ref() { "" } else { " class=\"earlier\"" };
        format!("<span{class} {}>{html}</span>", entries.attribute())
    }))
}
