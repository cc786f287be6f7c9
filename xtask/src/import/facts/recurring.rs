//! Finds the structures that a table has more than once.
//!
//! Any two layouts have some widths in common, and to declare those once would chop messages into
//! pieces that mean nothing. So a sequence counts only if the table itself shows where it starts and
//! ends, by having it as a whole element or a whole body, and only if it is too varied for chance.

use std::collections::{HashMap, HashSet};

use super::node::{Node, Sequence, weight};

/// The fewest nodes of an element that is taken to be the same thing as an equal one elsewhere.
const TELLING_ELEMENT: usize = 4;
/// The same for a whole body, and for a sequence among other fields.
const TELLING_STRETCH: usize = 8;
/// The fewest different nodes of either.
const TELLING_VARIETY: usize = 3;
/// The most nodes of a sequence that is looked for among other fields.
const LONGEST_STRETCH: usize = 512;

/// A sequence that is somewhere whole.
struct Candidate<'n> {
    nodes: &'n [Node],
    /// The opcodes that have it, in the order met.
    opcodes: Vec<u16>,
}

/// The structures that several messages have.
pub(super) struct Recurring<'n> {
    /// Each one's name.
    names: HashMap<&'n [Node], String>,
    stretches: Trie<'n>,
}

impl<'n> Recurring<'n> {
    pub(super) fn find(bodies: impl Iterator<Item = (u16, &'n [Node])> + Clone) -> Self {
        let mut candidates: Vec<Candidate<'n>> = Vec::new();
        let mut index_of = HashMap::new();
        visit(bodies.clone(), &mut |_, nodes, place| {
            if place != Place::Arm && is_telling(nodes, place) {
                let index = *index_of.entry(nodes).or_insert(candidates.len());
                if index == candidates.len() {
                    candidates.push(Candidate { nodes, opcodes: Vec::new() });
                }
            }
        });

        let stretches = Trie::of(candidates.iter().map(|candidate| candidate.nodes));
        visit(bodies, &mut |opcode, nodes, place| {
            let sequence = Sequence::new(nodes);
            let within = (0..nodes.len()).flat_map(|start| stretches.matches(&sequence, start));
            let whole = Some(nodes).filter(|_| place == Place::Element);
            for index in within.chain(whole).filter_map(|found| index_of.get(found)) {
                let opcodes = &mut candidates[*index].opcodes;
                opcodes.extend(Some(opcode).filter(|opcode| opcodes.last() != Some(opcode)));
            }
        });

        candidates.retain(|candidate| candidate.opcodes.len() > 1);
        let mut taken = HashMap::<u16, usize>::new();
        let names = candidates.iter().map(|candidate| {
            let opcode = candidate.opcodes[0];
            let earlier = taken.entry(opcode).or_default();
            *earlier += 1;
            let part = if *earlier > 1 { format!("Part{earlier}") } else { String::new() };
            (candidate.nodes, format!("Record{opcode:04X}{part}"))
        });
        let stretches = Trie::of(candidates.iter().map(|candidate| candidate.nodes));
        Self { names: names.collect(), stretches }
    }

    /// The name of the structure that these nodes are, if they are one.
    pub(super) fn name(&self, nodes: &[Node]) -> Option<&str> {
        self.names.get(nodes).map(String::as_str)
    }

    /// The structures that start at this node of a sequence, shortest first.
    pub(super) fn at<'s>(&self, sequence: &Sequence<'s>, start: usize) -> Vec<&'s [Node]> {
        self.stretches.matches(sequence, start)
    }
}

/// What a sequence is the whole of.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Place {
    Body,
    Element,
    Arm,
}

fn visit<'n>(
    bodies: impl Iterator<Item = (u16, &'n [Node])>,
    visitor: &mut impl FnMut(u16, &'n [Node], Place),
) {
    for (opcode, body) in bodies {
        let mut pending = vec![(body, Place::Body)];
        while let Some((nodes, place)) = pending.pop() {
            visitor(opcode, nodes, place);
            for node in nodes.iter().rev() {
                let is_array = matches!(node, Node::Array { .. });
                let place = if is_array { Place::Element } else { Place::Arm };
                pending.extend(node.sequences().into_iter().rev().map(|inner| (inner, place)));
            }
        }
    }
}

fn is_telling(nodes: &[Node], place: Place) -> bool {
    // A count and its array are one field, and the element is what recurs.
    let is_one_list = matches!(nodes, [_, Node::Array { .. }]);
    let fewest = if place == Place::Element { TELLING_ELEMENT } else { TELLING_STRETCH };
    let is_varied = nodes.iter().collect::<HashSet<_>>().len() >= TELLING_VARIETY
        || nodes.iter().any(|node| matches!(node, Node::Union { .. }));
    !is_one_list
        && is_varied
        && weight(nodes) >= fewest
        && Sequence::new(nodes).is_closed(0..nodes.len())
}

/// The sequences that are long enough to be looked for among other fields, by their nodes in turn.
#[derive(Default)]
struct Trie<'n> {
    /// From a state, which is 0 at the start, over a node, to the next state.
    steps: HashMap<(usize, &'n Node), usize>,
    ends: HashSet<usize>,
}

impl<'n> Trie<'n> {
    fn of(sequences: impl Iterator<Item = &'n [Node]>) -> Self {
        let mut trie = Self::default();
        let wanted =
            |nodes: &&[Node]| nodes.len() <= LONGEST_STRETCH && weight(nodes) >= TELLING_STRETCH;
        for nodes in sequences.filter(wanted) {
            let end = nodes.iter().fold(0, |state, node| {
                let fresh = trie.steps.len() + 1;
                *trie.steps.entry((state, node)).or_insert(fresh)
            });
            trie.ends.insert(end);
        }
        trie
    }

    fn matches<'s>(&self, sequence: &Sequence<'s>, start: usize) -> Vec<&'s [Node]> {
        let (mut state, mut found) = (0, Vec::new());
        for (end, node) in (start + 1..).zip(&sequence.nodes[start..]) {
            let Some(&next) = self.steps.get(&(state, node)) else { break };
            state = next;
            if self.ends.contains(&state) && sequence.is_closed(start..end) {
                found.push(&sequence.nodes[start..end]);
            }
        }
        found
    }
}
