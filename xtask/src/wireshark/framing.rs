//! A stream's format, messages and rules as the runtime's tables.

use std::cmp::Reverse;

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
    fields::Caption,
    lua::{self, merged},
    records::{self, Records},
};
use crate::view::{frame, notation};

/// Writes the tables of one stream protocol.
pub(super) struct Framing<'a> {
    format: &'a Format,
    /// The types that travel on it. Where the layouts of a message give one field several types, the
    /// first has the plain name, so the newest are first.
    pub entries: Vec<&'a Entry>,
    /// Every version at which a range begins or ends. The runtime knows one by how many it has reached.
    boundaries: Vec<Version>,
    pub records: Records,
}

impl<'a> Framing<'a> {
    pub fn new(format: &'a Format, entries: &'a [Entry]) -> Self {
        // A registry may have both messages with opcodes and messages with revisions.
        let travels = |it: &&Entry| it.address.opcode().is_none() == format.first_state.is_some();
        let mut entries = Vec::from_iter(entries.iter().filter(travels));
        entries.sort_by_key(|it| Reverse(it.revisions().last().map(|it| it.versions)));
        let addresses =
            entries.iter().map(|it| it.address).chain(format.rules.iter().map(|it| it.address));
        let ranges = addresses.flat_map(Address::revisions).map(|revision| revision.versions);
        let ranges = ranges.chain(format.rules.iter().map(|rule| rule.versions));
        let boundaries =
            ranges.flat_map(|range| [range.from, range.until]).sorted().dedup().collect();
        Self { format, entries, boundaries, records: Records::default() }
    }

    /// `protocol.format`. `assumed` is the version of a connection until it states one.
    pub fn format(&mut self, assumed: Option<Version>, store: &'a Store) -> Result<Json> {
        let (format, header) = (self.format, self.format.header());
        let layout = frame::header(format, store);
        let mut outer = Vec::from_iter(header.fields().iter().map(|&field| number(field)));
        // A declared field may be several numbers, and is shown at the first of them.
        for (member, field) in layout.fields().iter().enumerate() {
            if let Some(first) = header.fields().iter().position(|it| it.name == field.name) {
                outer[first]["member"] = (member + 1).into();
            }
        }
        outer[header.size_index]["role"] = "size".into();
        outer[header.opcode_index]["role"] = "opcode".into();
        let inner = outer.split_off(header.outer().len());
        let zlib = format.zlib().map(|size| {
            let int = Int { code: size.code, ..Int::unsigned(1) };
            self.records.int(int, &Caption::shared("frame.inflated_size", "inflated size"), &[])
        });

        let last = format.releases.last().map(|release| release.version);
        let revisions = self.entries.iter().flat_map(|it| it.revisions());
        let latest = revisions.map(|it| it.versions.from).max();
        let assumed = assumed.or(last).or(latest);
        let release = |version: Option<Version>| {
            let reached =
                version.map_or(self.boundaries.len().saturating_sub(1), |it| self.reached(it));
            json!({ "name": version.map(|it| format!("{it:#}")), "version": reached })
        };
        let releases = format.releases.iter().map(|&Release { version, number }| {
            merged(release(Some(version)), json!({ "number": lua::number(number.into()) }))
        });
        let versions =
            json!({ "releases": Json::from_iter(releases), "assumed": release(assumed) });

        self.note_gaps();
        let frames = json!({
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
        });
        Ok(merged(frames, versions))
    }

    /// `protocol.messages`.
    pub fn messages(&mut self) -> Result<Map<String, Json>> {
        let mut claims = Map::new();
        for Entry { name, address, layout, .. } in &self.entries {
            let record = self.records.body(name, layout)?;
            let message = json!({ "name": printable(name), "record": record, "may_have_rest": layout.trailing_bytes });
            self.claim(&mut claims, *address, None, &message);
        }
        Ok(claims)
    }

    /// `protocol.rules`.
    pub fn rules(&mut self) -> Result<Map<String, Json>> {
        let mut claims = Map::new();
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
            self.claim(&mut claims, address, Some(versions), &merged(own, rule));
        }
        Ok(claims)
    }

    fn reached(&self, version: Version) -> usize {
        self.boundaries.partition_point(|&boundary| boundary <= version)
    }

    /// Lists something under each direction, opcode and state of an address, as the runtime's `Claim`.
    fn claim(
        &self,
        claims: &mut Map<String, Json>,
        address: Address<'_>,
        within: Option<Versions>,
        what: &Json,
    ) {
        let mut add =
            |direction: Direction, opcode: u16, state: &str, versions: Option<Versions>| {
                let (first, after) = versions.map_or((0, self.boundaries.len() + 1), |it| {
                    (self.reached(it.from), self.reached(it.until))
                });
                for way in direction.ways() {
                    let listed = claims
                        .entry(format!("{way} {opcode} {}", printable(state)))
                        .or_insert(json!([]));
                    let claim = merged(json!({ "first": first, "after": after }), what.clone());
                    listed.as_array_mut().into_iter().for_each(|listed| listed.push(claim.clone()));
                }
            };
        if let Address::Opcode { opcode, direction } = address {
            add(direction, opcode, "", within);
        }
        for revision in address.revisions() {
            let versions =
                within.map_or(revision.versions, |it| it.intersection(revision.versions));
            for route in revision.routes() {
                add(revision.direction, revision.command, route.channel, Some(versions));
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
fn number(HeaderField { code, least, most, .. }: HeaderField) -> Json {
    let ranges = lua::ranges([Interval::new(least.into(), most.into())]);
    merged(records::code(Int { code, ..Int::unsigned(1) }), json!({ "ranges": ranges }))
}
