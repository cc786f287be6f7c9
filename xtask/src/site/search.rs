//! The words that find a message, each with the versions at which it does.

use std::collections::BTreeMap;

use serde::Serialize;
use serde_json::{Value as Json, json};
use wire_core::normal::{Kind, Node};

use super::{message::Message, picker::Entries};

/// What a word is to a message. The script ranks matches by it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
enum Source {
    Name,
    Number,
    Channel,
    Type,
    Field,
    Value,
    Description,
}

#[derive(Default)]
struct Words(BTreeMap<(Source, String), Entries>);

/// The terms of a message, as a JSON array of the script's `Terms`.
pub(super) fn terms(message: &Message<'_>) -> String {
    let mut words = Words::default();
    for (ty, parts) in &message.layouts {
        let entries = &message.reference.picker.entries_of(ty);
        words.add(Source::Name, message.name, entries);
        // A name may be qualified, as in `play.to_server.Chat`.
        words.add(Source::Name, message.name.rsplit('.').next().unwrap_or_default(), entries);
        if let Some(opcode) = ty.opcode() {
            words.add(Source::Number, &opcode.to_string(), entries);
        }
        for revision in ty.revisions() {
            let entries = &message.reference.picker.entries(revision.versions);
            words.add(Source::Number, &revision.command.to_string(), entries);
            for route in revision.routes() {
                words.add(Source::Channel, route.channel, entries);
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
    fn add(&mut self, source: Source, text: &str, entries: &Entries) {
        for word in text.split_whitespace() {
            let word = word.trim_matches(|letter: char| !letter.is_alphanumeric());
            self.0.entry((source, word.into())).or_default().add(entries);
        }
    }

    fn add_node(&mut self, node: Node<'_>, entries: &Entries) {
        let mut add = |source, text: &str| self.add(source, text, entries);
        add(Source::Type, node.type_name().unwrap_or_default());
        add(Source::Description, node.layout().map_or("", |layout| layout.doc));
        if let Some(field) = node.as_field().filter(|_| node.name().is_some()) {
            let names = field.group.iter().chain([&field.name]).chain(&field.rename);
            names.for_each(|name| add(Source::Field, name));
            add(Source::Description, field.doc);
        }
        if let Kind::Int(int) = node.kind() {
            for value in int.values {
                add(Source::Type, value.of);
                add(Source::Value, value.name);
            }
        }
    }
}
