//! Puts the tables and the runtime together.

use std::{collections::BTreeSet, fmt::Write};

use anyhow::{Result, bail};
use serde_json::{Value as Json, json};
use wire_core::{MAX_NESTING, Version, layout::Store};
use wire_facts::printable;

use super::{
    fields::{Caption, FieldType, filter_name},
    framing::Framing,
    lua,
};
use crate::{protocol::Protocol, target::Target};

/// How a script begins, so that a later run knows that it may replace it.
pub(crate) const MARK: &str = "-- A Wireshark dissector, written by `wire export --wireshark`.";

/// Each module with the name that later ones know it by.
const RUNTIME: [(&str, &str); 7] = [
    ("number", include_str!("runtime/number.lua")),
    ("text", include_str!("runtime/text.lua")),
    ("Reader", include_str!("runtime/reader.lua")),
    ("inflate", include_str!("runtime/inflate.lua")),
    ("display", include_str!("runtime/display.lua")),
    ("read", include_str!("runtime/body.lua")),
    ("_", include_str!("runtime/stream.lua")),
];

/// Words of the filter language. Wireshark does not start if a protocol is named after one.
const RESERVED: &str = "all and any bitand bitwise_and contains eq false ge gt in inf infinity le lt \
    matches nan ne not or true xor all_eq all_ne any_eq any_ne";

/// A dissector.
pub(crate) struct Script {
    pub text: String,
    /// How many messages it knows.
    pub messages: usize,
    /// The ports that it is used on.
    pub ports: Vec<u16>,
    /// What it cannot show or check, as sentences.
    pub gaps: Vec<String>,
}

impl Script {
    /// `version` is that of a connection which states none. With no `ports`, the server's is the usual one.
    pub fn of(protocol: &Protocol, version: Option<Version>, ports: &[u16]) -> Result<Self> {
        Target::of(protocol).require(version)?;
        let (name, Some(format)) = (protocol.name, protocol.format) else {
            bail!(
                "{} is not known as a stream protocol: if it is one, give it `Protocol::with_format`",
                protocol.name
            );
        };
        let ports = if ports.is_empty() { Vec::from_iter(format.port) } else { ports.into() };
        let store = Store::default();
        let mut framing = Framing::new(format, protocol.registry.entries(), version);
        let messages = BTreeSet::from_iter(framing.entries.iter().map(|it| it.name)).len();
        let shared = [
            ("message", "Message", FieldType::String),
            ("direction", "Direction", FieldType::String),
            ("state", "State", FieldType::String),
            ("version", "Version", FieldType::String),
            ("data", "Data", FieldType::Bytes),
            ("secret", "Secret", FieldType::None),
        ];
        let shared = shared.map(|(filter, label, ty)| {
            (filter, framing.records.fields.add(&Caption::shared(filter, label), ty, &[]))
        });
        let tables = json!({
            "name": printable(name),
            "filter": filter(name),
            "ports": ports,
            "most_nesting": MAX_NESTING,
            "shared": Json::from_iter(shared),
            "format": framing.format(&store)?,
            "messages": framing.messages()?,
            "rules": framing.rules()?,
            "records": framing.records.list,
            "fields": framing.records.fields.list,
        });
        let mut text = format!("{MARK}\n\nlocal protocol = {}\n", lua::expression(&tables, 2));
        for (name, source) in RUNTIME {
            write!(text, "\nlocal {name} = (function()\n{source}end)()\n")?;
        }
        Ok(Self { text, messages, ports, gaps: framing.records.gaps.into_iter().collect() })
    }
}

/// A protocol's name in filters.
fn filter(name: &str) -> String {
    let filter = filter_name(name).replace('.', "_").to_ascii_lowercase();
    let is_word =
        filter.len() > 1 && filter.starts_with(|letter: char| letter.is_ascii_alphabetic());
    if is_word && RESERVED.split(' ').all(|word| word != filter) {
        filter
    } else {
        format!("wire_{filter}")
    }
}
