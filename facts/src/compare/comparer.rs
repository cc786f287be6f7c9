//! Walks two trees side by side.
//!
//! The comparer keeps track of which numbers stand for each other, holds counts, sizes and selectors
//! to that, enters lists and tries the cases of choices. A policy says what its kind of reference can
//! see: which segments stand for each other, how two of them differ, and which cases are known.

use std::{collections::HashSet, rc::Rc, slice};

use wire_core::normal::{Amount, Kind, Node, NormalForm, Source};
use wire_core::tree::{Provenance, Segment, SegmentKind, Tree, View};
use wire_core::{Layout, layout::Operation};

use super::choice::{Case, Selector, Values, decide};
use super::mismatch::{Mismatch, MismatchKind, Step};
use crate::disagreement::Finding;

/// What a kind of reference can see of a layout.
pub trait Policy: Sized {
    /// Whether it reports each [foreign](wire_core::tree::Labels::foreign) construct of ours.
    const HAS_FOREIGN: bool = true;

    /// Has the comparer deal with the first segments of each side. At least one side has some.
    fn step<'a>(
        comparer: &mut Comparer<'a, Self>,
        theirs: &[Segment<'a>],
        ours: &[Segment<'a>],
    ) -> Taken;

    /// How two segments differ, apart from their amounts and what they hold.
    fn differences(&self, theirs: &Segment<'_>, ours: &Segment<'_>) -> Vec<MismatchKind>;
}

/// How many segments of each side a step has dealt with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Taken {
    pub theirs: usize,
    pub ours: usize,
}

impl Taken {
    /// One of each.
    pub const PAIR: Self = Self { theirs: 1, ours: 1 };

    pub fn of<T, O>(theirs: &[T], ours: &[O]) -> Self {
        Self { theirs: theirs.len(), ours: ours.len() }
    }
}

/// A comparison under way.
pub struct Comparer<'a, P> {
    /// The policy, with whatever it remembers.
    pub policy: P,
    /// What has been found, in wire order.
    pub mismatches: Vec<Mismatch<'a>>,
    /// Which of their integers each of ours stands for, by node.
    matched: Vec<Option<Node<'a>>>,
    trail: Vec<Step<'a>>,
    index: usize,
    origin: Provenance<'a>,
}

/// Gives `compare` the trees of some layouts. A layout that is past the limits is itself a finding.
pub fn with_trees<const N: usize>(
    layouts: [&Layout<'_>; N],
    view: View,
    compare: impl for<'a> FnOnce([Tree<'a>; N]) -> Vec<Finding>,
) -> Vec<Finding> {
    match layouts.into_iter().map(NormalForm::of).collect::<Result<Vec<_>, _>>() {
        Ok(forms) => compare(std::array::from_fn(|index| Tree::of(forms[index].root(), view))),
        Err(why) => vec![Finding::new("", "a layout", format!("one too large to compare: {why}"))],
    }
}

/// Shows `see` every segment at every depth, with the way to its sequence and its index there.
pub(crate) fn visit<'a>(
    segments: &[Segment<'a>],
    trail: &mut Vec<Step<'a>>,
    see: &mut impl FnMut(&[Step<'a>], usize, &Segment<'a>),
) {
    for (index, segment) in segments.iter().enumerate() {
        see(trail, index, segment);
        let inner = segment.inner().map(|tree| (Step::Inside(index, segment.clone()), tree));
        let arms = segment.arms().into_iter().flat_map(|arms| &arms.all).map(|arm| {
            let value = arm.cases.ranges().map(|range| range.first).min().unwrap_or(0);
            let case = Case { value, values: Values::Only([value].into()) };
            let selector = Selector { theirs: None, ours: Some(segment.clone()) };
            (Step::Case(index, Rc::new(selector), case), &arm.tree)
        });
        for (step, tree) in arms.chain(inner) {
            trail.push(step);
            visit(tree, trail, see);
            trail.pop();
        }
    }
}

impl<'a, P: Policy> Comparer<'a, P> {
    /// A comparison with our tree that has yet to begin.
    pub fn new(policy: P, ours: &Tree<'a>) -> Self {
        let (mismatches, trail, index) = Default::default();
        let matched = vec![None; ours.origin.node.walk().len()];
        let origin = ours.origin.clone();
        Self { policy, mismatches, matched, trail, index, origin }
    }

    /// Compares two trees under a policy.
    pub fn run(policy: P, theirs: &Tree<'a>, ours: &Tree<'a>) -> Self {
        let mut comparer = Self::new(policy, ours);
        comparer.sequence(theirs, ours);
        // A construct that they cannot state is reported where it has not shown as a mismatch already.
        let quoted = comparer.mismatches.iter().filter(|it| {
            matches!(it.kind, MismatchKind::Content | MismatchKind::Amount | MismatchKind::Replaced)
        });
        let mut reported: HashSet<_> =
            quoted.flat_map(|it| &it.ours).map(|it| it.origin.node.id()).collect();
        visit(if P::HAS_FOREIGN { ours } else { &[] }, &mut Vec::new(), &mut |trail, index, it| {
            if it.labels.foreign.is_some() && reported.insert(it.origin.node.id()) {
                (comparer.trail, comparer.index, comparer.origin) =
                    (trail.into(), index, it.origin.clone());
                comparer.report(MismatchKind::Foreign, &[], slice::from_ref(it));
            }
        });
        comparer
    }

    fn sequence(&mut self, theirs: &[Segment<'a>], ours: &[Segment<'a>]) {
        let (outer_index, holder) = (self.index, self.origin.clone());
        let mut done = Taken { theirs: 0, ours: 0 };
        while done.theirs < theirs.len() || done.ours < ours.len() {
            let nearest = ours.get(done.ours).or(ours.last());
            self.origin = nearest.map_or(&holder, |segment| &segment.origin).clone();
            self.index = done.theirs;
            let taken = P::step(self, &theirs[done.theirs..], &ours[done.ours..]);
            done = Taken { theirs: done.theirs + taken.theirs, ours: done.ours + taken.ours };
        }
        (self.index, self.origin) = (outer_index, holder);
    }

    /// Compares two segments that stand for each other, and what they hold unless they are choices.
    pub fn pair(&mut self, theirs: &Segment<'a>, ours: &Segment<'a>) {
        self.origin = ours.origin.clone();
        self.match_up(slice::from_ref(theirs), slice::from_ref(ours));
        let mut kinds = self.policy.differences(theirs, ours);
        if !kinds.contains(&MismatchKind::Content) && !self.same_amount(theirs, ours) {
            kinds.push(MismatchKind::Amount);
        }
        for kind in kinds {
            self.report(kind, slice::from_ref(theirs), slice::from_ref(ours));
        }
        if let Some(inner) = ours.inner().filter(|_| ours.holds_as(theirs)) {
            self.inside(theirs, inner);
        }
    }

    /// Compares what their list or enclosure holds with these segments of ours.
    pub fn inside(&mut self, holder: &Segment<'a>, ours: &[Segment<'a>]) {
        self.trail.push(Step::Inside(self.index, holder.clone()));
        self.sequence(holder.inner().map_or(&[], |inner| inner), ours);
        self.trail.pop();
    }

    /// Compares segments of records that may be open already, which keep their numbers' counterparts.
    pub fn again(&mut self, theirs: &[Segment<'a>], ours: &[Segment<'a>]) {
        let matched = self.matched.clone();
        self.sequence(theirs, ours);
        self.matched = matched;
    }

    /// Compares what the segments of each side come to in each case of a selector.
    pub fn cases(
        &mut self,
        theirs: &[Segment<'a>],
        ours: &[Segment<'a>],
        selector: Selector<'a>,
        cases: Vec<Case>,
    ) -> Taken {
        let selector = Rc::new(selector);
        for case in cases {
            let theirs = decide(theirs, selector.theirs.as_ref(), case.value);
            let ours = decide(ours, selector.ours.as_ref(), case.value);
            if let Some(choice) = &selector.ours {
                self.origin =
                    choice.arm(case.value).map_or(&choice.origin, |it| &it.tree.origin).clone();
            }
            self.trail.push(Step::Case(self.index, selector.clone(), case));
            match (theirs, ours) {
                (Ok(theirs), Ok(ours)) => self.sequence(&theirs, &ours),
                (Ok(had), Err(ours)) => _ = self.report(MismatchKind::MissingArm, &had, &[*ours]),
                (Err(theirs), Ok(had)) => _ = self.report(MismatchKind::ExtraArm, &[*theirs], &had),
                (Err(_), Err(_)) => {}
            }
            self.trail.pop();
        }
        Taken::of(theirs, ours)
    }

    /// Records a mismatch at the current place. Segments at one position in it stand for each other.
    pub fn report(
        &mut self,
        kind: MismatchKind,
        theirs: &[Segment<'a>],
        ours: &[Segment<'a>],
    ) -> Taken {
        self.match_up(theirs, ours);
        let (taken, theirs, ours) = (Taken::of(theirs, ours), theirs.to_vec(), ours.to_vec());
        let (trail, index, origin) = (self.trail.clone(), self.index, self.origin.clone());
        self.mismatches.push(Mismatch { kind, theirs, ours, trail, index, origin });
        taken
    }

    /// Records that integers at one position stand for each other.
    pub fn match_up(&mut self, theirs: &[Segment<'a>], ours: &[Segment<'a>]) {
        let integer = |segment: &Segment<'a>| {
            let (node, is_prefix) =
                (segment.origin.node, matches!(segment.kind, SegmentKind::Prefix(_)));
            (is_prefix || matches!(node.kind(), Kind::Int(_))).then_some(node)
        };
        for (index, our) in ours.iter().enumerate() {
            if let Some(our) = integer(our) {
                self.matched[our.id().index()] = theirs.get(index).and_then(integer);
            }
        }
    }

    /// Their integer that one of ours stands for.
    pub fn counterpart(&self, ours: &Source<'a>) -> Option<Node<'a>> {
        self.matched[ours.node.id().index()]
    }

    /// Whether two segments are counted, sized or selected alike, if both have an amount.
    pub fn same_amount(&self, theirs: &Segment<'a>, ours: &Segment<'a>) -> bool {
        let Some((theirs, ours)) = theirs.link.as_ref().zip(ours.link.as_ref()) else {
            return true;
        };
        match (&theirs.source, &ours.source, theirs.amount) {
            (Some(theirs), Some(ours), _) => self.same_source(theirs, ours),
            (None, _, Amount::Expr(_)) => theirs.to_string() == ours.to_string(),
            (.., amount) => amount == ours.amount && theirs.source.is_none(),
        }
    }

    /// Whether two amounts are computed alike from integers that stand for each other.
    pub fn same_source(&self, theirs: &Source<'a>, ours: &Source<'a>) -> bool {
        // The two differ only below zero, where a schema promises that no sender goes.
        let plain = |operation: &Operation<'a>| match *operation {
            Operation::SaturatingMinus(less) => Operation::Minus(less),
            operation => operation,
        };
        self.counterpart(ours) == Some(theirs.node)
            && theirs.peer.is_some() == ours.peer.is_some()
            && theirs.operations.iter().map(plain).eq(ours.operations.iter().map(plain))
    }
}
