//! The policy of a facts table, which sees widths by position and no names, and its words.

use std::{collections::BTreeSet, rc::Rc, slice};

use wire_core::tree::{
    Arms, ListForm, Segment, SegmentKind, Tree, TreeArm, View, Width, tree_text,
};
use wire_core::{Layout, layout::Encoding, normal::Cases};

use super::choice::{Case, Selector, Values};
use super::comparer::{Comparer, Policy, Taken, with_trees};
use super::mismatch::{Mismatch, MismatchKind, Step};
use crate::disagreement::Finding;

/// A selector up to this wide was probed with every value.
const FULLY_PROBED_BITS: u32 = 8;

/// The policy that pairs widths by their places. Its variants are how much their tree is taken to say.
#[derive(Clone, Copy, PartialEq)]
pub enum ByWidth {
    /// A plain width matches any encoding, and a selector's values that were not probed any arm.
    Stated,
    /// It says everything.
    Exact,
}

/// Every place where our widths differ from theirs. Paths follow their tree.
pub fn compare_widths(theirs: &Layout<'_>, ours: &Layout<'_>, policy: ByWidth) -> Vec<Finding> {
    with_trees([theirs, ours], View::Widths, |[theirs, ours]| {
        Comparer::run(policy, &theirs, &ours).mismatches.iter().map(finding).collect()
    })
}

impl Policy for ByWidth {
    fn step<'a>(
        comparer: &mut Comparer<'a, Self>,
        theirs: &[Segment<'a>],
        ours: &[Segment<'a>],
    ) -> Taken {
        let alike = |their: &_, our: &_| comparer.policy.differences(their, our).is_empty();
        if let Some(taken) = unlike_start(theirs, ours, alike) {
            let (theirs, ours) = (&theirs[..taken.theirs], &ours[..taken.ours]);
            return comparer.report(MismatchKind::Replaced, theirs, ours);
        }
        let (their, our) = (&theirs[0], &ours[0]);
        comparer.pair(their, our);
        if their.arms().is_some() {
            let our = as_choice(our);
            let cases = comparer.policy.cases(their, &our);
            let selector = Selector { theirs: Some(their.clone()), ours: Some(our.clone()) };
            comparer.cases(slice::from_ref(their), &[our], selector, cases);
        } else if let Some(content) = optional_content(our).filter(|_| our.arms().is_some()) {
            comparer.inside(their, content);
        }
        Taken::PAIR
    }

    fn differences(&self, theirs: &Segment<'_>, ours: &Segment<'_>) -> Vec<MismatchKind> {
        use SegmentKind::{Choice, Enclosure, Leaf, List};
        let alike = match (&theirs.kind, &ours.kind, theirs.width().zip(ours.width())) {
            (.., Some((theirs, ours))) => {
                let is_plain = theirs.encoding == Encoding::Unsigned && *self == Self::Stated;
                (theirs.bits, theirs.endian) == (ours.bits, ours.endian)
                    && (is_plain || theirs.encoding == ours.encoding)
            }
            (Leaf(_), Leaf(_), _) => quote(slice::from_ref(theirs)) == quote(slice::from_ref(ours)),
            (List(theirs, _), List(ours, _), _) => theirs == ours,
            (Choice(_), Choice(_), _) | (Enclosure(_), Enclosure(_), _) => true,
            _ => optional_content(theirs).and(optional_content(ours)).is_some(),
        };
        if alike { Vec::new() } else { vec![MismatchKind::Content] }
    }
}

impl ByWidth {
    /// Each value that their union lists or is known to lack. Those that we leave to a default arm,
    /// and they lack, are one case.
    fn cases(self, theirs: &Segment<'_>, ours: &Segment<'_>) -> Vec<Case> {
        let listed = |choice: &Segment<'_>| -> BTreeSet<i128> {
            let cases = choice.arms().into_iter().flat_map(Arms::listed);
            cases.map(|(case, _)| if case < 0 { case + choice.span() } else { case }).collect()
        };
        let (mut known, our_cases) = (listed(theirs), listed(ours));
        let (span, our_span) = (theirs.span(), ours.span());
        // Where our selector is the wider, they have no arm for any of its further values.
        known.extend(our_cases.range(span..));
        known.extend((span..our_span).find(|case| !our_cases.contains(case)));
        match self {
            Self::Exact => known.extend(&our_cases),
            Self::Stated if span > 1 << FULLY_PROBED_BITS => {
                known.extend([0, 1, 2, 3, 255, 256, span / 2, span - 1]);
            }
            // Without a default arm, a value that neither side lists is refused by both.
            Self::Stated if is_closed(theirs) && is_closed(ours) => known.extend(&our_cases),
            Self::Stated => known.extend(0..span),
        }
        let (alone, defaulted): (BTreeSet<_>, _) =
            known.iter().partition(|&case| theirs.arm(*case).is_some() || our_cases.contains(case));
        let groups = alone.into_iter().map(|case| BTreeSet::from([case])).chain([defaulted]);
        let case =
            |set: BTreeSet<_>| Some(Case { value: *set.first()?, values: Values::Only(set) });
        groups.filter_map(case).collect()
    }
}

/// How many of the first items of each sequence stand in place of each other: none, if the first two
/// are alike. So one change is reported once, and hides nothing after it.
///
/// In sequences of one length, it is the neighbouring items that do not match. Otherwise it is all
/// that comes before their common end.
pub fn unlike_start<T, O>(
    theirs: &[T],
    ours: &[O],
    alike: impl Fn(&T, &O) -> bool,
) -> Option<Taken> {
    let pairs = || theirs.iter().zip(ours);
    if pairs().next().is_some_and(|(their, our)| alike(their, our)) {
        return None;
    } else if theirs.len() == ours.len() {
        let length = pairs().take_while(|(their, our)| !alike(their, our)).count();
        return Some(Taken { theirs: length, ours: length });
    }
    let from_end = theirs.iter().rev().zip(ours.iter().rev());
    let end = from_end.take_while(|(their, our)| alike(their, our)).count();
    Some(Taken { theirs: theirs.len() - end, ours: ours.len() - end })
}

/// What is there when the bit is set, if the segment is an array under one bit or the same as one.
pub(crate) fn optional_content<'s, 'a>(segment: &'s Segment<'a>) -> Option<&'s Tree<'a>> {
    segment.link.as_ref()?.sibling().filter(|flag| flag.bits() == 1)?;
    if let SegmentKind::List(ListForm::Counted, item) = &segment.kind {
        return Some(item);
    }
    segment.arm(0).filter(|absent| absent.tree.is_empty())?;
    Some(&segment.arm(1)?.tree)
}

/// An array under one bit as the union that it is the same as. A union stays as it is.
fn as_choice<'a>(segment: &Segment<'a>) -> Segment<'a> {
    let Some(item) = segment.inner() else { return segment.clone() };
    let arm = |case, tree| TreeArm { cases: Cases::Listed(vec![case]), tree };
    let arms = Arms::new(vec![arm(0, item.with(Vec::new())), arm(1, item.clone())]);
    Segment { kind: SegmentKind::Choice(Rc::new(arms)), ..segment.clone() }
}

/// The whole text of some segments. A pin holds it, so it leaves nothing out.
pub fn quote(segments: &[Segment<'_>]) -> String {
    if segments.is_empty() { "nothing".into() } else { format!("`{}`", tree_text(segments, true)) }
}

/// What a reference has, where we declare something that it cannot state.
pub const UNSTATED: &str = "no way to say it";

/// A segment that a table cannot state, and why.
pub(crate) fn foreign(segment: &Segment<'_>) -> String {
    let why = segment.labels.foreign.as_deref().unwrap_or_default();
    format!("{why} in {}", quote(slice::from_ref(segment)))
}

fn path(trail: &[Step<'_>]) -> String {
    let step = |step: &Step<'_>| match step {
        Step::Inside(index, _) => format!("[{index}].element"),
        Step::Case(index, _, case) => format!("[{index}].arm {:#04X}", case.value),
    };
    trail.iter().map(step).collect()
}

/// The path of a node, as in `[3].element[1].arm 0x02[0]`.
pub(crate) fn node_path(trail: &[Step<'_>], index: usize) -> String {
    format!("{}[{index}]", path(trail))
}

fn finding(Mismatch { kind, theirs, ours, trail, index, origin }: &Mismatch<'_>) -> Finding {
    let (here, arm) = (node_path(trail, *index), |it| format!("an arm of {}", quote(it)));
    let found = match (kind, trail.split_last()) {
        (MismatchKind::Amount, _) => Finding::new(here, governed(&theirs[0]), governed(&ours[0])),
        (MismatchKind::Foreign, _) => Finding::new(here, UNSTATED, foreign(&ours[0])),
        (MismatchKind::MissingArm, _) => Finding::new(path(trail), arm(theirs), "no such arm"),
        (MismatchKind::ExtraArm, Some((Step::Case(index, selector, case), outer)))
            if selector
                .ours
                .iter()
                .flat_map(|it| it.arm(case.value))
                .any(|it| it.cases == Cases::Other) =>
        {
            let expected = format!("no arm for {}", ranges(case.values.listed()));
            Finding::new(
                node_path(outer, *index),
                expected,
                format!("a default arm of {}", quote(ours)),
            )
        }
        (MismatchKind::ExtraArm, _) => Finding::new(path(trail), "no such arm", arm(ours)),
        _ => Finding::new(here, quote(theirs), quote(ours)),
    };
    found.at(origin)
}

fn is_closed(choice: &Segment<'_>) -> bool {
    choice.arms().and_then(Arms::default).is_none()
}

fn governed(segment: &Segment<'_>) -> String {
    let what = if segment.arms().is_some() { "a union selected" } else { "an array counted" };
    let Some(link) = &segment.link else { return what.into() };
    match link.sibling() {
        Some(int) => format!("{what} by the `{}` at node {link}", Width::from(int)),
        None => format!("{what} by `{link}`"),
    }
}

/// Ascending cases, as in `2, 4 to 7`.
fn ranges(cases: &BTreeSet<i128>) -> String {
    let cases = Vec::from_iter(cases);
    let runs = cases.chunk_by(|&a, &b| a + 1 == *b).map(|run| match run {
        [first, .., last] => format!("{first} to {last}"),
        _ => run[0].to_string(),
    });
    runs.collect::<Vec<_>>().join(", ")
}
