//! Sees through choices, as a schema does: it has one run of fields, each under its own rules.

use std::rc::Rc;

use wire_core::layout::{NamedValue, unnamed_arm};
use wire_core::normal::{Cases, Node};
use wire_core::tree::{AmountLink, Segment, walk};
use wire_facts::Values;

/// A segment that is no choice, and the rules under which it is there.
pub(crate) struct Guarded<'a> {
    pub segment: Segment<'a>,
    /// Outermost first.
    pub rules: Vec<Rule<'a>>,
}

/// It holds when a number has one of some values.
#[derive(Clone)]
pub(crate) struct Rule<'a> {
    pub number: Rc<AmountLink<'a>>,
    pub values: Values,
}

/// The segments, with those of every arm in place of each choice.
pub(crate) fn guarded<'a>(segments: &[Segment<'a>]) -> Vec<Guarded<'a>> {
    let mut flat = Vec::new();
    for segment in segments {
        let Some((arms, number)) = segment.arms().zip(segment.link.as_ref()) else {
            flat.push(Guarded { segment: segment.clone(), rules: Vec::new() });
            continue;
        };
        for arm in &arms.all {
            let values = match &arm.cases {
                Cases::Listed(cases) => Values::Only(cases.iter().copied().collect()),
                // No schema agrees with a range, so its ends are enough to describe it.
                Cases::Ranges(ranges) => {
                    Values::Only(ranges.iter().flat_map(|it| [it.first, it.last]).collect())
                }
                Cases::Other => Values::Except(arms.listed().map(|(case, _)| case).collect()),
            };
            flat.extend(guarded(&arm.tree).into_iter().map(|mut inner| {
                inner.rules.insert(0, Rule { number: number.clone(), values: values.clone() });
                inner
            }));
        }
    }
    flat
}

/// The segments in wire order, with those of every arm in place of each choice.
pub(crate) fn fields<'s, 'a>(segments: &'s [Segment<'a>]) -> impl Iterator<Item = &'s Segment<'a>> {
    walk(segments, |_| None).filter(|segment| segment.arms().is_none())
}

/// Whether a field has a name of its own, and the other has that name too.
pub(crate) fn is_namesake(field: &Segment<'_>, other: &Segment<'_>) -> bool {
    !field.labels.anonymous && field.labels.names == other.labels.names
}

/// What the arms of a union call the values of the integer that selects it.
pub(crate) fn arm_names(integer: Node<'_>) -> Vec<NamedValue<'_>> {
    let is_selected = |union: &Node<'_>| {
        !union.is_option()
            && union.arms().next().is_some()
            && union.source().is_some_and(|it| it.node == integer)
    };
    let union = integer.ancestors().last().and_then(|root| root.walk().rfind(is_selected));
    union.into_iter().flat_map(variant_names).collect()
}

/// What the arms of a union call the values that pick them.
pub(crate) fn variant_names(union: Node<'_>) -> impl Iterator<Item = NamedValue<'_>> {
    union.arms().filter_map(|(cases, arm)| {
        let (&[value], Some(name)) = (cases.listed(), arm.name()) else { return None };
        (name != unnamed_arm(value)).then_some(NamedValue { name, value, of: "" })
    })
}
