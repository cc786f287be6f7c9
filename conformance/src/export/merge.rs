//! Puts an outline's parts into one list with no name twice, as a schema has them.
//!
//! A field that several arms of a union hold becomes one field, which is there for all their cases.

use std::collections::HashMap;

use crate::outline::{Guard, NumberId, Part, Values};

/// A part, standing for all that have its name.
pub(super) struct Merged<'a> {
    pub part: Part<'a>,
    pub ids: Vec<NumberId>,
}

/// The parts under distinct names, in an order that suits every arm. The error names one that has none.
pub(super) fn merge<'a>(parts: &[Part<'a>]) -> Result<Vec<Merged<'a>>, String> {
    let parts = named(parts);
    let (mut merged, mut slots) = (Vec::<Merged<'a>>::new(), HashMap::new());
    let mut slot_of = Vec::new();
    for part in &parts {
        let slot = *slots.entry(&part.path).or_insert(merged.len());
        match merged.get_mut(slot) {
            Some(known) => widen(&mut known.part.guards, &part.guards),
            None => merged.push(Merged { part: part.clone(), ids: Vec::new() }),
        }
        merged[slot].ids.extend(part.id());
        slot_of.push(slot);
    }

    let mut earlier = vec![Vec::new(); merged.len()];
    for (at, part) in parts.iter().enumerate() {
        let before = (0..at).filter(|&other| !exclusive(&parts[other], part));
        earlier[slot_of[at]].extend(before.map(|other| slot_of[other]));
    }
    let mut waiting: Vec<_> = merged.into_iter().map(Some).collect();
    let mut ordered = Vec::new();
    while let Some(first) = waiting.iter().flatten().next() {
        let is_ready = |&slot: &usize| {
            waiting[slot].is_some() && earlier[slot].iter().all(|&it| waiting[it].is_none())
        };
        let stuck = || {
            format!("{}: its arms have their fields in different orders", first.part.path.join("."))
        };
        let next = (0..waiting.len()).find(is_ready).ok_or_else(stuck)?;
        ordered.extend(waiting[next].take());
    }
    for Merged { part, .. } in &mut ordered {
        part.guards
            .retain(|it| !matches!(it, Guard::Test(_, Values::Except(none)) if none.is_empty()));
    }
    Ok(ordered)
}

/// The parts that are on the wire, with a name for each prefix.
fn named<'a>(parts: &[Part<'a>]) -> Vec<Part<'a>> {
    let mut named: Vec<_> = parts.iter().filter(|part| !part.is_refusal()).cloned().collect();
    for at in (0..named.len()).rev() {
        if named[at].anonymous {
            let (part, later) = named[at..].split_first_mut().expect("`at` is an index");
            if part.path.is_empty() {
                part.path.push("value".into());
            }
            while later.iter().any(|other| other.path == part.path && !exclusive(part, other)) {
                part.path.last_mut().expect("it has a name").push_str("Prefix");
            }
        }
    }
    named
}

/// Whether two parts are never there together.
fn exclusive(a: &Part<'_>, b: &Part<'_>) -> bool {
    a.tests().any(|(selector, ours)| {
        b.tests().any(|(other, theirs)| {
            selector.is(other)
                && match (ours, theirs) {
                    (Values::Only(listed), rest) | (rest, Values::Only(listed)) => {
                        listed.iter().all(|&value| !rest.contains(value))
                    }
                    _ => false,
                }
        })
    })
}

/// Makes guards hold where another arm's do too.
fn widen(guards: &mut [Guard<'_>], others: &[Guard<'_>]) {
    for pair in guards.iter_mut().zip(others) {
        if let (Guard::Test(selector, values), Guard::Test(other, more)) = pair
            && selector.is(other)
        {
            let listed = values.listed().iter().chain(more.listed()).copied();
            *values = match (&*values, more) {
                (Values::Only(_), Values::Only(_)) => Values::only(listed),
                _ => {
                    Values::except(listed.filter(|&it| !values.contains(it) && !more.contains(it)))
                }
            };
        }
    }
}
