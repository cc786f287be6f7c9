//! The policy of ProtoDef, which pairs fields by their places, so that a declaration may rename them.

use std::collections::HashSet;

use wire_core::normal::{Amount, Code, NodeId};
use wire_core::tree::{Segment, SegmentKind, Tree, View};
use wire_facts::{Case, Comparer, MismatchKind, Policy, Selector, Taken, Values, unlike_start};

use super::by_name::{is_bool, same_content, value_names};
use super::choice::Window;
use super::flat::is_namesake;

/// The policy that pairs fields by their places.
#[derive(Default)]
pub(super) struct ByPosition {
    /// The sequences that have been compared since a type came round again, by their nodes.
    unfolded: HashSet<[Vec<NodeId>; 2]>,
}

impl Policy for ByPosition {
    const HAS_FOREIGN: bool = false;

    fn step<'a>(
        comparer: &mut Comparer<'a, Self>,
        theirs: &[Segment<'a>],
        ours: &[Segment<'a>],
    ) -> Taken {
        if let (Some(their), Some(our)) = (theirs.first(), ours.first()) {
            if is_folded(their) || is_folded(our) {
                let all = Taken::of(theirs, ours);
                let taken = if is_folded(their) && is_folded(our) { Taken::PAIR } else { all };
                let sides = [&theirs[..taken.theirs], &ours[..taken.ours]];
                if comparer.policy.unfolded.insert(sides.map(definitions)) {
                    comparer.again(&unfolded(sides[0]), &unfolded(sides[1]));
                }
                return taken;
            }
            if is_marked(their) && is_marked(our) {
                comparer.pair(their, our);
                let case = Case { value: 1, values: Values::Except([0].into()) };
                let selector = Selector { theirs: Some(their.clone()), ours: Some(our.clone()) };
                return comparer.cases(&theirs[..1], &ours[..1], selector, vec![case]);
            }
            if their.arms().and(our.arms()).is_some() && !same_values(their, our) {
                comparer.report(MismatchKind::Values, &theirs[..1], &ours[..1]);
            }
            let is_elsewhere = |field, others: &[_]| {
                others.iter().position(|other| is_namesake(field, other)) > Some(0)
            };
            if is_elsewhere(their, ours) && is_elsewhere(our, theirs) {
                comparer.report(MismatchKind::Moved, &theirs[..1], &ours[..1]);
            }
        }
        let has_mark = theirs.first().into_iter().chain(ours.first()).any(is_marked);
        if !has_mark && let Some(window) = Window::at_start(comparer, theirs, ours) {
            let cases = window.cases(comparer).to_try;
            return comparer.cases(window.theirs, window.ours, window.selector, cases);
        }
        let taken = unlike_start(theirs, ours, is_alike).unwrap_or(Taken::PAIR);
        if taken.theirs == taken.ours && !has_mark {
            comparer.pair(&theirs[0], &ours[0]);
            return Taken::PAIR;
        }
        comparer.report(MismatchKind::Replaced, &theirs[..taken.theirs], &ours[..taken.ours])
    }

    fn differences(&self, theirs: &Segment<'_>, ours: &Segment<'_>) -> Vec<MismatchKind> {
        let aspects = [
            (MismatchKind::MayStop, !ours.labels.may_stop),
            (MismatchKind::Enciphered, !ours.labels.enciphered),
            (
                MismatchKind::Values,
                same_values(theirs, ours)
                    && is_bool(theirs).zip(is_bool(ours)).is_none_or(|(a, b)| a == b),
            ),
            (MismatchKind::Content, is_alike(theirs, ours)),
        ];
        aspects.into_iter().filter(|(_, same)| !same).map(|(kind, _)| kind).collect()
    }
}

fn definitions(segments: &[Segment<'_>]) -> Vec<NodeId> {
    segments.iter().map(|it| it.origin.node.definition().id()).collect()
}

/// Whether it is a type that comes round again, or a list of one.
fn is_folded(segment: &Segment<'_>) -> bool {
    let is_single = segment.link.as_ref().is_some_and(|link| link.amount == Amount::Literal(1));
    matches!(
        (&segment.kind, is_single),
        (SegmentKind::Recursion, _) | (SegmentKind::List(..), true)
    )
}

/// The segments, with the first written out if it is folded.
fn unfolded<'a>(segments: &[Segment<'a>]) -> Vec<Segment<'a>> {
    let Some(first) = segments.first().filter(|it| is_folded(it)) else { return segments.into() };
    let definition = || Tree::of(first.origin.node.definition(), View::Fields);
    let mut inside = first.inner().cloned().unwrap_or_else(definition).to_vec();
    for segment in &mut inside {
        segment.labels.names.splice(..0, first.labels.names.iter().cloned());
    }
    [&inside, &segments[1..]].concat()
}

/// Whether it is an option under `unless`.
fn is_marked(segment: &Segment<'_>) -> bool {
    let amount = segment.link.as_deref().map(|link| link.amount);
    segment.arms().is_some() && matches!(amount, Some(Amount::Terminated(_)))
}

fn is_alike(theirs: &Segment<'_>, ours: &Segment<'_>) -> bool {
    match (theirs.arms(), ours.arms()) {
        (None, None) => same_content(theirs, ours),
        (their_arms, our_arms) => {
            their_arms.and(our_arms).is_some() && is_marked(theirs) == is_marked(ours)
        }
    }
}

/// Whether no name stands for another number on each side. Where the name is what travels, each
/// side must have them all.
fn same_values(theirs: &Segment<'_>, ours: &Segment<'_>) -> bool {
    let Some([their_names, our_names]) = value_names(theirs, ours) else { return true };
    if theirs.int().is_some_and(|int| int.code == Code::Text) {
        return their_names == our_names;
    }
    let is_moved = |(value, name): (&i128, &String)| {
        our_names.get(value) != Some(name) && our_names.values().any(|ours| ours == name)
    };
    !their_names.iter().any(is_moved)
}
