//! What a sequence comes to once a selector has a value.

use std::collections::BTreeSet;

use wire_core::{normal::Node, tree::Segment};

/// One number that picks arms, as a choice on it from each side. A side may never test it.
#[derive(Clone, Debug)]
pub struct Selector<'a> {
    pub theirs: Option<Segment<'a>>,
    pub ours: Option<Segment<'a>>,
}

/// Values of a selector that behave alike, of which one is tried.
#[derive(Clone, Debug)]
pub struct Case {
    /// The one that is tried.
    pub value: i128,
    /// All of them.
    pub values: Values,
}

/// A set of numbers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Values {
    Only(BTreeSet<i128>),
    Except(BTreeSet<i128>),
}

impl Values {
    /// The numbers that it has, or that it lacks.
    pub fn listed(&self) -> &BTreeSet<i128> {
        let (Self::Only(listed) | Self::Except(listed)) = self;
        listed
    }

    /// Whether it has this number.
    pub fn contains(&self, value: i128) -> bool {
        self.listed().contains(&value) == matches!(self, Self::Only(_))
    }
}

/// The segments, with each choice on the selector's number replaced by the arm that the value picks.
/// The error is the choice that has no arm for the value.
pub fn decide<'a>(
    segments: &[Segment<'a>],
    selector: Option<&Segment<'a>>,
    value: i128,
) -> Result<Vec<Segment<'a>>, Box<Segment<'a>>> {
    match selector {
        Some(selector) => Decision { selector, value, decided: Vec::new() }.apply(segments),
        None => Ok(segments.to_vec()),
    }
}

struct Decision<'s, 'a> {
    selector: &'s Segment<'a>,
    value: i128,
    decided: Vec<TakenArm<'a>>,
}

/// A choice, and the arm that it takes, if any.
struct TakenArm<'a> {
    choice: Node<'a>,
    arm: Option<Node<'a>>,
}

impl<'a> Decision<'_, 'a> {
    fn apply(&mut self, segments: &[Segment<'a>]) -> Result<Vec<Segment<'a>>, Box<Segment<'a>>> {
        let mut kept = Vec::new();
        for segment in segments {
            let (choice, source) = (segment.origin.node, segment.source());
            if segment.arms().is_some() && segment.has_selector_of(self.selector) {
                let arm = &segment.arm(self.value).ok_or_else(|| segment.clone())?.tree;
                self.decided.push(TakenArm { choice, arm: Some(arm.origin.node) });
                kept.extend(self.apply(arm)?);
            } else if !self.affects(segment) {
                kept.push(segment.clone());
            } else if source.is_some_and(|source| self.is_absent(source.node)) {
                self.decided.push(TakenArm { choice, arm: None });
            } else {
                // An arm that refuses the value stays as it is, to be reported when it is reached.
                kept.push(segment.map_arms(|arm| self.apply(arm).unwrap_or_else(|_| arm.to_vec())));
            }
        }
        Ok(kept)
    }

    /// Whether it is a choice that the value decides, or has one in an arm.
    fn affects(&self, segment: &Segment<'a>) -> bool {
        segment.arms().is_some_and(|arms| {
            segment.has_selector_of(self.selector)
                || segment.source().is_some_and(|source| self.is_absent(source.node))
                || arms.all.iter().flat_map(|arm| arm.tree.iter()).any(|inner| self.affects(inner))
        })
    }

    /// Whether the number is in an arm that is not taken. A rule on it then does not hold.
    fn is_absent(&self, number: Node<'a>) -> bool {
        self.decided.iter().any(|TakenArm { choice, arm }| {
            *choice != number
                && choice.contains(number)
                && !arm.is_some_and(|it| it.contains(number))
        })
    }
}
