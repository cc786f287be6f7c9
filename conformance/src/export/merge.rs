//! Puts a layout's fields into one list with no name twice, as a schema has them.
//!
//! A field that several arms of a union hold becomes one field, which is there for all their cases.

use indexmap::IndexMap;
use wire_core::{normal::NodeId, tree::Segment};
use wire_facts::Values;

use crate::compare::flat::{Guarded, Rule, guarded};

/// A field, standing for all that have its name.
pub(super) struct MergedField<'a> {
    pub segment: Segment<'a>,
    pub rules: Vec<Rule<'a>>,
    /// The integers among them.
    pub ids: Vec<NodeId>,
}

/// The fields under distinct names, in an order that suits every arm. The error names one that has none.
pub(super) fn merge<'a>(segments: &[Segment<'a>]) -> Result<Vec<MergedField<'a>>, String> {
    let fields = named(segments);
    let mut merged = IndexMap::<_, MergedField<'a>>::new();
    for Guarded { segment, rules } in &fields {
        let new =
            || MergedField { segment: segment.clone(), rules: rules.clone(), ids: Vec::new() };
        let known = merged.entry(&segment.labels.names).or_insert_with(new);
        widen(&mut known.rules, rules);
        known.ids.extend(segment.int().map(|_| segment.origin.node.id()));
    }
    let slots =
        Vec::from_iter(fields.iter().flat_map(|it| merged.get_index_of(&it.segment.labels.names)));
    let mut earlier = vec![Vec::new(); merged.len()];
    for (at, field) in fields.iter().enumerate() {
        let before = (0..at).filter(|&other| !exclusive(&fields[other], field));
        earlier[slots[at]].extend(before.map(|other| slots[other]));
    }
    let mut waiting: Vec<_> = merged.into_values().map(Some).collect();
    let mut ordered = Vec::new();
    while let Some(first) = waiting.iter().flatten().next() {
        let is_ready = |&slot: &usize| {
            waiting[slot].is_some() && earlier[slot].iter().all(|&it| waiting[it].is_none())
        };
        let name = first.segment.labels.names.join(".");
        let stuck = || format!("{name}: its arms have their fields in different orders");
        let next = (0..waiting.len()).find(is_ready).ok_or_else(stuck)?;
        ordered.extend(waiting[next].take());
    }
    for MergedField { rules, .. } in &mut ordered {
        rules.retain(|rule| !matches!(&rule.values, Values::Except(none) if none.is_empty()));
    }
    Ok(ordered)
}

/// The fields, with a name for each prefix.
fn named<'a>(segments: &[Segment<'a>]) -> Vec<Guarded<'a>> {
    let mut fields = guarded(segments);
    for at in (0..fields.len()).rev() {
        let (field, mut names) = (&fields[at], fields[at].segment.labels.names.clone());
        if field.segment.labels.anonymous {
            let last = names.pop().unwrap_or("value".into());
            let is_taken = |names: &Vec<String>| {
                fields[at + 1..]
                    .iter()
                    .any(|it| it.segment.labels.names == *names && !exclusive(field, it))
            };
            let mut tries =
                (0..).map(|n| [&names[..], &[last.clone() + &"Prefix".repeat(n)]].concat());
            fields[at].segment.labels.names = tries.find(|it| !is_taken(it)).unwrap_or_default();
        }
    }
    fields
}

/// Whether two fields are never there together.
fn exclusive(a: &Guarded<'_>, b: &Guarded<'_>) -> bool {
    let excludes = |a: &Rule<'_>, b: &Rule<'_>| match (&a.values, &b.values) {
        _ if a.number.source != b.number.source => false,
        (Values::Only(listed), rest) | (rest, Values::Only(listed)) => {
            listed.iter().all(|&value| !rest.contains(value))
        }
        (Values::Except(_), Values::Except(_)) => false,
    };
    a.rules.iter().any(|a| b.rules.iter().any(|b| excludes(a, b)))
}

/// Makes rules hold where another arm's do too.
fn widen<'a>(rules: &mut [Rule<'a>], others: &[Rule<'a>]) {
    let pairs = rules.iter_mut().zip(others);
    for (rule, other) in pairs.filter(|(a, b)| a.number.source == b.number.source) {
        rule.values = match (&rule.values, &other.values) {
            (Values::Only(a), Values::Only(b)) => Values::Only(a | b),
            (Values::Except(a), Values::Except(b)) => Values::Except(a & b),
            (Values::Except(lacked), Values::Only(added))
            | (Values::Only(added), Values::Except(lacked)) => Values::Except(lacked - added),
        };
    }
}
