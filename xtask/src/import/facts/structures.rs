//! Finds the structs and fixed arrays that a table has dissolved.
//!
//! Any two layouts have some widths in common, and to declare those once would chop messages into
//! pieces that mean nothing. So a sequence is a shared struct only if the table shows where it starts
//! and ends, by having it as a whole element or a whole body, and if it is too varied for chance.

use std::collections::HashMap;
use std::ops::Range;

use itertools::Itertools;
use wire_core::normal::{Kind, Node};

use super::sequence::NodeRun;
use crate::import::declare::{FieldsOf, Grouping, Hints};
use crate::import::folder::TypeInfo;

/// The fewest nodes of an element that is taken to be the same thing as an equal one elsewhere.
const SHORTEST_ELEMENT: usize = 4;
/// The same for a whole body, for a sequence among other fields, and for a group that comes twice.
const SHORTEST_SEQUENCE: usize = 8;
/// The fewest different nodes of a shared struct.
const LEAST_VARIETY: usize = 3;
/// The most nodes of a sequence that is looked for among other fields.
const LONGEST_SEQUENCE: usize = 512;
/// The most nodes of an item of a fixed array.
const LONGEST_ITEM: usize = 256;

/// A struct that is known by its widths alone.
struct WellKnown {
    signatures: &'static [&'static str],
    name: &'static str,
    doc: &'static str,
    field_names: &'static [&'static str],
}

const WELL_KNOWN: [WellKnown; 2] = [
    WellKnown {
        signatures: &["u32", "u16", "u16", "u8", "u8", "u8", "u8", "u8", "u8", "u8", "u8"],
        name: "Guid",
        doc: "The four parts of a GUID.",
        field_names: &["data1", "data2", "data3", "data4"],
    },
    WellKnown {
        signatures: &["f32", "f32", "f32"],
        name: "Vector3",
        doc: "Three floats.",
        field_names: &["x", "y", "z"],
    },
];

/// The sequences that several messages have.
pub(super) struct Structures {
    /// Each one's name, by its signatures.
    names: HashMap<Vec<String>, String>,
    /// Those that are looked for among other fields, sorted.
    searched: Vec<Vec<String>>,
}

impl Structures {
    /// Finds them in the bodies of a table, which come with their opcodes in ascending order.
    pub fn find<'a>(bodies: impl Iterator<Item = (u16, Node<'a>)>) -> Self {
        let mut sequences = Vec::new();
        for (opcode, body) in bodies {
            sequences.push((opcode, NodeRun::inside(body), FieldsOf::Body));
            for node in body.walk().filter(|node| node.layout().is_none()) {
                let of = if node.is_list() { FieldsOf::Item } else { FieldsOf::Arm };
                sequences.extend(node.children().map(|it| (opcode, NodeRun::inside(it), of)));
            }
        }
        let candidates = sequences.iter().filter(|(_, it, of)| is_distinctive(it, *of));
        let candidates = candidates.map(|(_, sequence, _)| sequence).collect_vec();
        let long = candidates.iter().filter(|it| it.weight() >= SHORTEST_SEQUENCE);
        let searched =
            long.map(|it| it.signatures.clone()).filter(|it| it.len() <= LONGEST_SEQUENCE);
        let mut found =
            Self { names: HashMap::new(), searched: searched.sorted().dedup().collect() };

        let mut opcodes = HashMap::<&[String], Vec<u16>>::new();
        for (opcode, sequence, of) in &sequences {
            let all = &sequence.signatures[..];
            let inner = (0..all.len()).flat_map(|start| {
                found.ends(sequence, start).into_iter().map(move |end| &all[start..end])
            });
            for signatures in inner.chain(Some(all).filter(|_| *of == FieldsOf::Item)) {
                let opcodes = opcodes.entry(signatures).or_default();
                opcodes.extend(Some(opcode).filter(|&opcode| opcodes.last() != Some(opcode)));
            }
        }

        let mut named_after = HashMap::<u16, usize>::new();
        for NodeRun { signatures, .. } in candidates {
            if let Some(&[opcode, _, ..]) = opcodes.remove(&signatures[..]).as_deref() {
                let number = *named_after.entry(opcode).and_modify(|it| *it += 1).or_insert(1);
                let part = if number > 1 { format!("Part{number}") } else { String::new() };
                found.names.insert(signatures.clone(), format!("Record{opcode:04X}{part}"));
            }
        }
        found.searched.retain(|signatures| found.names.contains_key(signatures));
        found
    }

    /// Where each searched sequence that starts at this node ends, ascending.
    fn ends(&self, sequence: &NodeRun<'_>, start: usize) -> Vec<usize> {
        let (mut matching, mut ends) = (&self.searched[..], Vec::new());
        for (depth, signature) in sequence.signatures[start..].iter().enumerate() {
            matching = &matching[matching.partition_point(|it| it.get(depth) < Some(signature))..];
            matching = &matching[..matching.partition_point(|it| it.get(depth) == Some(signature))];
            let Some(shortest) = matching.first() else { break };
            if shortest.len() == depth + 1 && sequence.is_closed(start..start + depth + 1) {
                ends.push(start + depth + 1);
            }
        }
        ends
    }

    /// The longest struct or array that starts at this node, and where it ends.
    fn group_at(
        &self,
        sequence: &NodeRun<'_>,
        start: usize,
        of: FieldsOf,
    ) -> Option<(usize, Grouping)> {
        let all = &sequence.signatures;
        let info = |name| TypeInfo::new("shared", "Structures that several messages hold.", name);
        let is_whole_item = start == 0 && of == FieldsOf::Item && self.names.contains_key(all);
        let ends = self.ends(sequence, start).into_iter().chain(is_whole_item.then_some(all.len()));
        let recurring = ends.map(|end| (end, info(self.names[&all[start..end]].as_str())));
        let well_known = WELL_KNOWN.iter().filter_map(|known| {
            let (&WellKnown { name, doc, field_names, .. }, end) =
                (known, start + known.signatures.len());
            // Where the run of its last node goes on, this is something else.
            let is_there =
                all.get(start..end)? == known.signatures && all.get(end) != all.get(end - 1);
            (is_there && sequence.is_closed(start..end))
                .then(|| (end, TypeInfo { doc, field_names, ..info(name) }))
        });
        let structs = recurring.chain(well_known);
        let structs = structs.filter(|(end, _)| of != FieldsOf::Shared || end - start < all.len());
        let structs = structs.map(|(end, info)| (end, Grouping::Struct(info)));
        arrays_at(sequence, start).chain(structs).max_by_key(|(end, _)| *end)
    }
}

impl Hints for Structures {
    fn groups(&self, fields: &[Node<'_>], of: FieldsOf) -> Vec<(Range<usize>, Grouping)> {
        let (sequence, mut groups, mut start) = (NodeRun::new(fields.into()), Vec::new(), 0);
        while start < fields.len() {
            let group = self.group_at(&sequence, start, of).map(|(end, it)| (start..end, it));
            start = group.as_ref().map_or(start + 1, |(range, _)| range.end);
            groups.extend(group);
        }
        groups
    }
}

/// Whether an equal sequence elsewhere is unlikely to be chance.
fn is_distinctive(sequence: &NodeRun<'_>, of: FieldsOf) -> bool {
    // A count and its array are one field, and the element is what recurs.
    let is_one_list = matches!(sequence.nodes[..], [_, last] if last.is_list());
    let is_varied = sequence.signatures.iter().unique().count() >= LEAST_VARIETY
        || sequence.nodes.iter().any(|node| matches!(node.kind(), Kind::Choice(_)));
    let shortest = if of == FieldsOf::Item { SHORTEST_ELEMENT } else { SHORTEST_SEQUENCE };
    of != FieldsOf::Arm
        && !is_one_list
        && is_varied
        && sequence.weight() >= shortest
        && sequence.is_closed(0..sequence.nodes.len())
}

/// Each run from `start` that is more likely an array than not, and where it ends.
fn arrays_at(sequence: &NodeRun<'_>, start: usize) -> impl Iterator<Item = (usize, Grouping)> {
    let rest = &sequence.signatures[start..];
    (1..=LONGEST_ITEM.min(rest.len() / 2)).rev().filter_map(move |period| {
        let item = &rest[..period];
        if rest[period] != item[0] || period > 1 && item.iter().all_equal() {
            return None;
        }
        let items = rest.chunks_exact(period).zip((start..).step_by(period));
        let count =
            items.take_while(|&(it, at)| it == item && sequence.is_closed(at..at + period)).count();
        // A few like numbers in a row are usually separate fields. Bytes and floats seldom are.
        let fewest = match item {
            [only] if ["u8", "i8", "f32", "f64"].contains(&only.as_str()) => 4,
            [_] => 6,
            _ if period >= SHORTEST_SEQUENCE => 2,
            _ => 3,
        };
        (count >= fewest).then_some((start + period * count, Grouping::Array(period)))
    })
}
