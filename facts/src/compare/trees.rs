//! Compares two trees, node by node.

use wire_core::{
    layout::Encoding,
    tree::{Kind, Link, Node, Origin, Tree},
};

use super::{
    Mismatch,
    align::{Stretch, align, correspond},
    arms::{Arms, optional_content},
    path,
};

/// What a plain width in their tree matches.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Marks {
    /// Any encoding: only the marks that they state must be matched.
    Stated,
    /// A plain width alone.
    Exact,
}

/// Every place where our tree differs from theirs. Paths follow their tree.
pub(crate) fn compare<'t>(
    theirs: &Tree<'_>,
    ours: &'t Tree<'t>,
    marks: Marks,
) -> Vec<Mismatch<'t>> {
    let mut comparison = Comparison { marks, mismatches: Vec::new() };
    comparison.sequences("", theirs, ours, &ours.origin);
    comparison.mismatches
}

/// The whole text of some nodes. A pin holds it, so it leaves nothing out.
pub(super) fn quote(nodes: &[Node<'_>]) -> String {
    if nodes.is_empty() {
        return "nothing".into();
    }
    format!("`{:#}`", Tree { nodes: nodes.to_vec(), origin: Origin::default() })
}

struct Comparison<'t> {
    marks: Marks,
    mismatches: Vec<Mismatch<'t>>,
}

impl<'t> Comparison<'t> {
    /// `holder` is blamed where our sequence has no node to blame.
    fn sequences(
        &mut self,
        at: &str,
        theirs: &Tree<'_>,
        ours: &'t Tree<'t>,
        holder: &'t Origin<'t>,
    ) {
        let stretches = align(&theirs.nodes, &ours.nodes, |their_node, our_node| {
            self.alike(their_node, our_node)
                || optional_content(their_node, theirs)
                    .and(optional_content(our_node, ours))
                    .is_some()
        });
        for stretch in &stretches {
            match stretch {
                Stretch::Unlike { theirs: their_range, ours: our_range } => {
                    let nearest = ours.nodes.get(our_range.start).or(ours.nodes.last());
                    self.report(
                        path::node(at, their_range.start),
                        quote(&theirs.nodes[their_range.clone()]),
                        quote(&ours.nodes[our_range.clone()]),
                        nearest.map_or(holder, |node| &node.origin),
                    );
                }
                Stretch::Alike { theirs: their_index, ours: our_index } => {
                    let (their_node, our_node) =
                        (&theirs.nodes[*their_index], &ours.nodes[*our_index]);
                    let Some((their_link, our_link)) = their_node.link().zip(our_node.link())
                    else {
                        continue;
                    };
                    let at = path::node(at, *their_index);
                    let links = their_link.sibling().zip(our_link.sibling());
                    if !links.is_some_and(|(theirs, ours)| correspond(&stretches, theirs, ours)) {
                        let (theirs, ours) = (
                            governed(their_node, their_link, theirs),
                            governed(our_node, our_link, ours),
                        );
                        self.report(at.clone(), theirs, ours, &our_node.origin);
                    }
                    self.contents(&at, their_node, theirs, our_node, ours);
                }
            }
        }
    }

    /// Whether two nodes are the same, apart from what governs them and what they hold.
    fn alike(&self, theirs: &Node<'_>, ours: &Node<'_>) -> bool {
        match (&theirs.kind, &ours.kind) {
            (Kind::Field(theirs), Kind::Field(ours)) => {
                let plain = theirs.encoding == Encoding::Unsigned && self.marks == Marks::Stated;
                theirs.bits == ours.bits && (plain || theirs.encoding == ours.encoding)
            }
            // Tree text does not say whether a length counts itself.
            (Kind::Blob(theirs), Kind::Blob(ours)) => {
                theirs.length.bits == ours.length.bits && theirs.aligned == ours.aligned
            }
            (Kind::Array { .. }, Kind::Array { bit_array, .. }) => !bit_array,
            (Kind::Union { .. }, Kind::Union { .. }) => true,
            (theirs, ours) => theirs == ours,
        }
    }

    /// Compares what two alike nodes hold. Each comes with the sequence that it sits in.
    fn contents(
        &mut self,
        at: &str,
        theirs: &Node<'_>,
        their_sequence: &Tree<'_>,
        ours: &'t Node<'t>,
        our_sequence: &Tree<'_>,
    ) {
        if let Kind::Array { element, .. } = &theirs.kind {
            let our_element = match &ours.kind {
                Kind::Array { element, .. } => Some(element),
                _ => optional_content(ours, our_sequence),
            };
            if let Some(our_element) = our_element {
                self.sequences(&path::element(at), element, our_element, &ours.origin);
            }
        } else if let Some((their_arms, our_arms)) =
            Arms::of(theirs, their_sequence).zip(Arms::of(ours, our_sequence))
        {
            self.arms(at, &their_arms, &our_arms, &ours.origin);
        }
    }

    fn arms(&mut self, at: &str, theirs: &Arms<'_>, ours: &Arms<'t>, union: &'t Origin<'t>) {
        for (&case, their_arm) in &theirs.listed {
            let at = path::arm(at, case);
            match ours.get(case) {
                Some(our_arm) => self.sequences(&at, their_arm, our_arm, &our_arm.origin),
                None => self.report(at, arm(their_arm), "no such arm".into(), union),
            }
        }
        let mut known = match self.marks {
            Marks::Stated => theirs.probed(),
            Marks::Exact => ours.listed.keys().copied().collect(),
        };
        known.retain(|case| !theirs.listed.contains_key(case));
        let mut defaulted = Vec::new();
        for case in known {
            match ours.listed.get(&case) {
                Some(extra) => {
                    self.report(
                        path::arm(at, case),
                        "no such arm".into(),
                        arm(extra),
                        &extra.origin,
                    );
                }
                None => defaulted.push(case),
            }
        }
        if let Some(default) = ours.default.filter(|_| !defaulted.is_empty()) {
            let theirs = format!("no arm for {}", ranges(&defaulted));
            let ours = format!("a default arm of {}", quote(&default.nodes));
            self.report(at.into(), theirs, ours, &default.origin);
        }
    }

    fn report(&mut self, path: String, theirs: String, ours: String, origin: &'t Origin<'t>) {
        self.mismatches.push(Mismatch { path, theirs, ours, origin });
    }
}

fn governed(node: &Node<'_>, link: &Link<'_>, sequence: &Tree<'_>) -> String {
    let what = match node.kind {
        Kind::Array { .. } => "an array counted",
        _ => "a union selected",
    };
    match link.sibling().and_then(|index| sequence.nodes.get(index)) {
        Some(governor) => format!("{what} by the `{governor}` at node {link}"),
        None => format!("{what} by `{link}`"),
    }
}

fn arm(tree: &Tree<'_>) -> String {
    format!("an arm of {}", quote(&tree.nodes))
}

/// Ascending cases, as in `2, 4 to 7`.
fn ranges(cases: &[i128]) -> String {
    let runs = cases.chunk_by(|a, b| a + 1 == *b).map(|run| match run {
        [first, .., last] => format!("{first} to {last}"),
        _ => run[0].to_string(),
    });
    runs.collect::<Vec<_>>().join(", ")
}
