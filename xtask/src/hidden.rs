//! The fields of one header or body that are not shown.

use std::{collections::BTreeSet, ops::Range};

use wire_core::normal::Node;

/// A set of fields. All that is inside one of them is hidden with it.
#[derive(Default)]
pub(crate) struct Hidden {
    /// As [`Node::path`] has them.
    paths: BTreeSet<String>,
    /// Those whose size varies, and so is a part of the secret.
    variable: BTreeSet<String>,
}

/// The outermost hidden field on some path.
#[derive(PartialEq)]
pub(crate) struct HiddenField<'p> {
    /// Its own path, with the indices of any lists around it.
    pub path: &'p str,
    pub is_variable: bool,
}

impl Hidden {
    /// A layout's `secret` fields, those at some more paths of a trace, and the fields that would
    /// give either away.
    pub(crate) fn new(root: Node<'_>, traced: &[String]) -> Self {
        let mut hidden = Self::default();
        hidden
            .paths
            .extend(traced.iter().map(|path| node_path(path).trim_end_matches("[]").into()));
        hidden.paths.extend(root.walk().filter(|node| node.is_secret()).map(Node::path));

        // A count gives away the size of what it counts, and so does all else that it governs.
        let governed = || root.walk().filter_map(|node| Some((node, node.source()?.node)));
        let governors = governed().filter(|&(node, _)| !node.is_option() && hidden.has(node));
        hidden.paths.extend(Vec::from_iter(governors.map(|(_, governor)| governor.path())));
        let dependents = governed().filter(|&(_, governor)| hidden.has(governor));
        hidden.paths.extend(Vec::from_iter(dependents.map(|(node, _)| node.path())));

        let variable = root.walk().filter(|&node| !node.extent().fixed && hidden.has(node));
        Self { variable: variable.map(Node::path).collect(), ..hidden }
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.paths.is_empty()
    }

    pub(crate) fn has(&self, node: Node<'_>) -> bool {
        !self.is_empty() && self.field_on(&node.path()).is_some()
    }

    /// The hidden field that the path of a trace or of an error leads to, or through.
    pub(crate) fn field_on<'p>(&self, path: &'p str) -> Option<HiddenField<'p>> {
        let ends = path.match_indices(['.', '[']).map(|(end, _)| end).chain([path.len()]);
        let path = ends.map(|end| &path[..end]).find(|it| self.paths.contains(&node_path(it)))?;
        Some(HiddenField { path, is_variable: self.variable.contains(&node_path(path)) })
    }
}

/// The path of a trace without its indices, which is that of a node: `items[].slot`.
pub(crate) fn node_path(traced: &str) -> String {
    traced.split(['[', ']']).step_by(2).collect::<Vec<_>>().join("[]")
}

/// Some bits of a payload, as ascending ranges that do not touch.
pub(crate) struct BitSet(Vec<Range<usize>>);

impl BitSet {
    pub(crate) fn new(mut ranges: Vec<Range<usize>>) -> Self {
        ranges.retain(|range| !range.is_empty());
        ranges.sort_by_key(|range| range.start);
        ranges.dedup_by(|next, kept| {
            let touches = next.start <= kept.end;
            kept.end = if touches { kept.end.max(next.end) } else { kept.end };
            touches
        });
        Self(ranges)
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(crate) fn overlaps(&self, bits: &Range<usize>) -> bool {
        let first = self.0.get(self.0.partition_point(|range| range.end <= bits.start));
        !bits.is_empty() && first.is_some_and(|range| range.start < bits.end)
    }
}
