//! Finds the fixed arrays that a tree has dissolved.

use wire_core::layout::Encoding;

use super::node::{Node, Sequence};

/// The most nodes that a repeated group may have.
const LONGEST_GROUP: usize = 256;
/// A group of this many nodes does not occur twice in a row by chance.
const TELLING_GROUP: usize = 8;

/// A group of nodes, several times in a row.
#[derive(Clone, Copy)]
pub(super) struct Run {
    /// The nodes in the group.
    pub period: usize,
    pub repeats: usize,
}

impl Run {
    pub(super) fn len(self) -> usize {
        self.period * self.repeats
    }
}

/// The longest run from `start` that is more likely an array than not.
pub(super) fn at(sequence: &Sequence<'_>, start: usize) -> Option<Run> {
    let mut best: Option<Run> = None;
    for period in 1..=LONGEST_GROUP.min((sequence.nodes.len() - start) / 2) {
        let group = &sequence.nodes[start..start + period];
        if period > 1 && group.iter().all(|node| *node == group[0]) {
            continue;
        }
        let repeats = sequence.nodes[start..].chunks_exact(period).enumerate();
        let repeats = repeats.take_while(|&(index, nodes)| {
            let from = start + index * period;
            index == 0 || nodes == group && sequence.is_closed(from..from + period)
        });
        let run = Run { period, repeats: repeats.count() };
        if run.repeats >= fewest_repeats(group)
            && best.is_none_or(|best| run.len() > best.len())
            && sequence.is_closed(start..start + period)
        {
            best = Some(run);
        }
    }
    best
}

/// A few like numbers in a row are usually separate fields. Bytes and floats seldom are.
fn fewest_repeats(group: &[Node]) -> usize {
    match group {
        [Node::Field { bits: 8, .. } | Node::Field { encoding: Encoding::Float, .. }] => 4,
        [_] => 6,
        _ if group.len() >= TELLING_GROUP => 2,
        _ => 3,
    }
}
