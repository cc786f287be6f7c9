//! A stream's format, messages and rules as the runtime's tables.

use std::{cmp::Reverse, collections::BTreeMap};

use itertools::Itertools;
use serde_json::{Map, Value as Json, json};
use wire_core::{
    Address, Direction, Result, Version, Versions,
    framing::{
        Entry,
        stream::{Counts, Effect, Format, HeaderField, Release, Rule},
    },
    layout::{Interval, Store},
    normal::Int,
};
use wire_facts::printable;

use super::{
    constructs,
    fields::Caption,
    lua::{self, merged},
    records::Records,
};
use crate::view::{frame, notation};

/// Writes the tables of one stream protocol.
pub(super) struct Framing<'a> {
    format: &'a Format,
    /// The types that travel on it. Where the layouts of a message give one field several types, the
    /// first has the plain name, so the newest are first.
    pub entries: Vec<&'a Entry>,
    /// The version of a connection until it states one. `None` if no message has revisions.
    assumed: Option<Version>,
    /// The versions that a connection can have, in order. The runtime knows each by its place here.
    versions: Vec<Version>,
    pub records: Records,
}

/// What each direction, opcode and state stands for, as lists of the runtime's `Claim`.
type Claims = BTreeMap<String, Vec<Json>>;

/// Stands for the latest version, where none has a name.
const LATEST: Version = Version::new(u32::MAX, 0, 0, 0);

impl<'a> Framing<'a> {
    pub fn new(format: &'a Format, entries: &'a [Entry], assumed: Option<Version>) -> Self {
        // A registry may have both messages with opcodes and messages with revisions.
        let travels = |it: &&Entry| it.address.opcode().is_none() == format.first_state.is_some();
        let mut entries = Vec::from_iter(entries.iter().filter(travels));
        entries.sort_by_key(|it| Reverse(it.revisions().last().map(|it| it.versions)));
        let releases = format.releases.iter().map(|release| release.version);
        let latest = entries.iter().flat_map(|it| it.revisions()).map(|it| it.versions.from).max();
        let assumed = assumed.or(releases.clone().next_back()).or(latest);
        let versions = releases.chain([assumed.unwrap_or(LATEST)]).sorted().dedup().collect();
        Self { format, entries, assumed, versions, records: Records::default() }
    }

    /// `protocol.format`.
    pub fn format(&mut self, store: &'a Store) -> Result<Json> {
        let (format, header) = (self.format, self.format.header());
        let layout = frame::header(format, store);
        let mut outer = Vec::from_iter(header.fields().iter().map(number));
        // A declared field may be several numbers, and is shown at the first of them.
        for (member, field) in layout.fields().iter().enumerate() {
            if let Some(first) = header.fields().iter().position(|it| it.name == field.name) {
                outer[first]["member"] = (member + 1).into();
            }
        }
        outer[header.size_index]["role"] = "size".into();
        outer[header.opcode_index]["role"] = "opcode".into();
        let inner = outer.split_off(header.outer().len());
        let inflated_size = Caption::shared("frame.inflated_size", "inflated size");
        let zlib = format.zlib().map(|size| self.records.int(size.int(), &inflated_size, &[]));
        let release = |it: &Release| self.release(Some(it.version), Some(it.number));
        let releases = Vec::from_iter(format.releases.iter().map(release));
        self.note_gaps();
        Ok(json!({
            "header": self.records.body("frame", layout)?,
            "outer": outer,
            "inner": inner,
            "counts_frame": header.counts == Counts::Frame,
            "uncounted": header.uncounted,
            "most_bytes": format.limits.frame_bytes,
            "most_envelopes": format.limits.nesting,
            "envelopes": self.envelopes(),
            "zlib": zlib,
            "has_own_layers": !format.layers.is_empty(),
            "first_state": format.first_state.map(printable),
            "releases": releases,
            "assumed": self.release(self.assumed, None),
        }))
    }

    fn release(&self, version: Option<Version>, number: Option<i64>) -> Json {
        json!({
            "name": version.map(|it| format!("{it:#}")),
            "version": self.place(version.unwrap_or(LATEST)),
            "number": number.map(|it| lua::number(it.into())),
        })
    }

    /// `protocol.messages`.
    pub fn messages(&mut self) -> Result<Claims> {
        let mut claims = Claims::new();
        for Entry { name, address, layout, .. } in &self.entries {
            let record = self.records.body(name, layout)?;
            let message = json!({ "name": printable(name), "record": record, "may_have_rest": layout.trailing_bytes });
            self.claim(&mut claims, *address, Versions::since([0; 4]), &message);
        }
        Ok(claims)
    }

    /// `protocol.rules`.
    pub fn rules(&mut self) -> Result<Claims> {
        let mut claims = Claims::new();
        for &Rule { message, address, layout, versions, affects, effect, .. } in self.format.rules {
            let (own, field) = match effect {
                Effect::State(state) => (json!({ "state": printable(state) }), None),
                Effect::StateBy { field, states } => {
                    let states = states.iter().map(|it| (it.value.to_string(), printable(it.name)));
                    (json!({ "states": Json::from_iter(states) }), Some(field))
                }
                Effect::Version { field } => (json!({ "effect": "version" }), Some(field)),
                Effect::Threshold { field } => (json!({ "effect": "threshold" }), Some(field)),
                Effect::Cipher => (json!({ "effect": "cipher" }), None),
            };
            let member = layout.fields().iter().position(|it| Some(it.name) == field);
            let rule = json!({
                "record": member.map(|_| self.records.body(message, layout)).transpose()?,
                "member": member.map(|index| index + 1),
                "affects": Json::from_iter(affects.ways().map(|way| way.to_string())),
            });
            self.claim(&mut claims, address, versions, &merged(own, rule));
        }
        Ok(claims)
    }

    /// How many of the versions that a connection can have come before this one.
    fn place(&self, version: Version) -> usize {
        self.versions.partition_point(|&it| it < version)
    }

    /// Lists something under each direction, opcode and state of an address.
    fn claim(&self, claims: &mut Claims, address: Address<'_>, within: Versions, what: &Json) {
        let mut add = |direction: Direction, opcode: u16, state: &str, versions: Versions| {
            let (first, after) = (self.place(versions.from), self.place(versions.until));
            for way in direction.ways().filter(|_| first < after) {
                let listed = claims.entry(format!("{way} {opcode} {}", printable(state)));
                listed
                    .or_default()
                    .push(merged(json!({ "first": first, "after": after }), what.clone()));
            }
        };
        if let Address::Opcode { opcode, direction } = address {
            add(direction, opcode, "", within);
        }
        for it in address.revisions() {
            for route in it.routes() {
                add(it.direction, it.command, route.channel, within.intersection(it.versions));
            }
        }
    }

    /// The clear envelopes, under their direction and opcode.
    fn envelopes(&mut self) -> Map<String, Json> {
        let mut envelopes = Map::new();
        for envelope in self.format.envelopes().iter().filter(|it| !it.is_sealed()) {
            let (bits, caption) = (envelope.tag_bits().into(), Caption::shared("frame.tag", "tag"));
            let tag = (bits > 0).then(|| self.records.int(Int::unsigned(bits), &caption, &[]));
            for way in envelope.direction().ways() {
                envelopes.insert(format!("{way} {}", envelope.opcode()), json!({ "tag": tag }));
            }
        }
        envelopes
    }

    fn note_gaps(&mut self) {
        let (format, gaps) = (self.format, &mut self.records.gaps);
        for envelope in format.envelopes().iter().filter(|it| it.is_sealed()) {
            let opcode = notation::opcode(envelope.opcode());
            gaps.insert(format!("the envelope {opcode} is enciphered, and is not opened"));
        }
        for name in format.layers.iter().map(|layer| layer.name) {
            gaps.insert(format!(
                "the layer `{name}` is Rust code, so frames are found but not read"
            ));
        }
        if let Some(name) = format.cipher.map(|cipher| cipher.name) {
            gaps.insert(format!("a connection is not read once its cipher, `{name}`, has started"));
        }
    }
}

/// A number of a header, as a link reads it: unsigned, whatever it is shown as.
fn number(field: &HeaderField) -> Json {
    let ranges = lua::ranges([Interval::new(field.least.into(), field.most.into())]);
    merged(constructs::code(field.int()), json!({ "ranges": ranges }))
}
