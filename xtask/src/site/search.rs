//! The words that find a message, each with the versions at which it does.

use std::collections::BTreeMap;

use serde::Serialize;
use serde_json::{Value as Json, json};
use wire_core::normal::{Kind, Node};

use super::{message::MessagePage, picker::Entries};

/// What a word is to a message. The script ranks matches by it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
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

#[derive(Default)]
struct Words(BTreeMap<(WordKind, String), Entries>);

/// The terms of a message, as a JSON array of the script's `Terms`.
pub(super) fn terms(message: &MessagePage<'_>) -> String {
    let mut words = Words::default();
    for (ty, parts) in &message.layouts {
        let entries = &message.site.picker.entries_of(ty);
        words.add(WordKind::Name, message.name, entries);
        // A name may be qualified, as in `play.to_server.Chat`.
        words.add(WordKind::Name, message.name.rsplit('.').next().unwrap_or_default(), entries);
        if let Some(opcode) = ty.opcode() {
            words.add(WordKind::Number, &opcode.to_string(), entries);
        }
        for revision in ty.revisions() {
            let entries = &message.site.picker.entries(revision.versions);
            words.add(WordKind::Number, &revision.command.to_string(), entries);
            for route in revision.routes() {
                words.add(WordKind::Channel, route.channel, entries);
            }
        }
        // What is not a part of its own lies between a part and the next.
        let mut nodes = parts.all.clone();
        while let Some(node) = nodes.pop() {
            words.add_node(node, entries);
            for child in node.children() {
                match parts.places.get(&child.id()) {
                    Some(_) => words.add_node(child, entries),
                    None => nodes.push(child),
                }
            }
        }
    }
    let mut groups = BTreeMap::<_, Vec<_>>::new();
    for ((source, word), entries) in &words.0 {
        groups.entry((*source, entries.to_string())).or_default().push(word.as_str());
    }
    let terms = |((source, versions), words)| json!({ "source": source, "versions": versions, "words": words });
    Json::from_iter(groups.into_iter().map(terms)).to_string()
}

impl Words {
    fn add(&mut self, source: WordKind, text: &str, entries: &Entries) {
        for word in text.split_whitespace() {
            let word = word.trim_matches(|letter: char| !letter.is_alphanumeric());
            self.0.entry((source, word.into())).or_default().add(entries);
        }
    }

    fn add_node(&mut self, node: Node<'_>, entries: &Entries) {
        let mut add = |source, text: &str| self.add(source, text, entries);
        add(WordKind::Type, node.type_name().unwrap_or_default());
        add(WordKind::Description, node.layout().map_or("", |layout| layout.doc));
        if let Some(field) = node.as_field().filter(|_| node.name().is_some()) {
            let names = field.group.iter().chain([&field.name]).chain(&field.rename);
            names.for_each(|name| add(WordKind::Field, name));
            add(WordKind::Description, field.doc);
        }
        if let Kind::Int(int) = node.kind() {
            for value in int.values {
                add(WordKind::Type, value.of);
                add(WordKind::Value, value.name);
            }
        }
    }
}
