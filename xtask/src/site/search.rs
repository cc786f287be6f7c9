//! The words that find a message, each with the versions at which it does.

use std::collections::BTreeMap;

use itertools::Itertools;
use serde::Serialize;
use serde_json::{Value as Json, json};
use wire_core::normal::{Kind, Node};

use super::message::MessagePage;
use super::model::{Entries, ranges};

/// What a word is to a message. The script ranks matches by it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
enum WordKind {
    Name,
    Number,
    Channel,
    Type,
    Field,
    Value,
    Description,
}

/// The terms of a message, as a JSON array of the script's `Terms`.
pub(super) fn terms(MessagePage { name, site, layouts }: &MessagePage<'_>) -> String {
    let mut words = BTreeMap::<_, Entries>::new();
    let mut add = |kind, text: &str, entries: &Entries| {
        for word in text.split_whitespace() {
            let word = word.trim_matches(|letter: char| !letter.is_alphanumeric());
            words.entry((kind, word.to_owned())).or_default().extend(entries.iter().cloned());
        }
    };
    for (ty, root) in layouts {
        let entries = &site.entries_of(ty);
        add(WordKind::Name, name, entries);
        // A name may be qualified, as in `play.to_server.Chat`.
        add(WordKind::Name, name.rsplit('.').next().unwrap_or_default(), entries);
        add(WordKind::Number, &ty.opcode().iter().join(""), entries);
        root.walk().flat_map(texts).unique().for_each(|(kind, text)| add(kind, text, entries));
        for revision in ty.revisions() {
            let entries = &site.entries(revision.versions);
            add(WordKind::Number, &revision.command.to_string(), entries);
            revision.routes().for_each(|route| add(WordKind::Channel, route.channel, entries));
        }
    }
    let mut groups = BTreeMap::<_, Vec<_>>::new();
    for ((kind, word), entries) in &words {
        groups.entry((kind, ranges(entries))).or_default().push(word);
    }
    let terms = |((kind, at), words)| json!({ "source": kind, "versions": at, "words": words });
    Json::from_iter(groups.into_iter().map(terms)).to_string()
}

/// The names and doc comments that a node has.
fn texts(node: Node<'_>) -> Vec<(WordKind, &str)> {
    let mut texts = Vec::from_iter(node.type_name().map(|name| (WordKind::Type, name)));
    texts.extend(node.layout().map(|layout| (WordKind::Description, layout.doc)));
    if let Some(field) = node.as_field().filter(|_| node.name().is_some()) {
        let names = field.group.iter().chain([&field.name]).chain(&field.rename);
        texts.extend(names.map(|&name| (WordKind::Field, name)));
        texts.push((WordKind::Description, field.doc));
    }
    let values = if let Kind::Int(int) = node.kind() { int.values } else { &[] };
    texts
        .extend(values.iter().flat_map(|it| [(WordKind::Type, it.of), (WordKind::Value, it.name)]));
    texts
}
