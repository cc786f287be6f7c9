//! Compares parts that are there only for some values of a selector.
//!
//! A union and a run of optional fields agree when every value of the selector gives the same fields.
//! Values that no rule lists all behave alike, so one of them is tried for the rest.

use std::collections::{BTreeSet, HashSet};

use wire_core::layout::{Accepts, Number};

use super::body::{Walk, position, same_name};
use crate::outline::{Guard, Part, Quantity};

/// One number, as each side knows it. A side that never tests it has nothing.
struct Selector<'q, 'a, 'b> {
    ours: Option<&'q Quantity<'a>>,
    theirs: Option<&'q Quantity<'b>>,
}

impl<'a> Walk<'a> {
    /// Compares the first parts if either tests a number, with those after them that test it too.
    /// Says how many of ours and of theirs that dealt with.
    pub fn choice(&mut self, ours: &[Part<'a>], theirs: &[Part<'_>]) -> Option<(usize, usize)> {
        let selector = self.selector(ours, theirs)?;
        let (our_end, their_end) = window(ours, theirs, &selector);
        let (ours, theirs) = (&ours[..our_end], &theirs[..their_end]);
        if self.say_the_same(ours, theirs) {
            ours.iter().zip(theirs).for_each(|(our, their)| self.part(our, their));
        } else {
            self.try_each_value(ours, theirs, &selector);
        }
        Some((our_end, their_end))
    }

    fn selector<'q, 'b>(
        &self,
        ours: &'q [Part<'a>],
        theirs: &'q [Part<'b>],
    ) -> Option<Selector<'q, 'a, 'b>> {
        let (mut our_tests, mut their_tests) = (tested(ours), tested(theirs));
        if let Some((our, _)) = ours.first().and_then(|part| part.tests().next()) {
            let their = their_tests.find(|their| self.same_quantity(our, their));
            return Some(Selector { ours: Some(our), theirs: their });
        }
        let (their, _) = theirs.first()?.tests().next()?;
        let our = our_tests.find(|our| self.same_quantity(our, their));
        Some(Selector { ours: our, theirs: Some(their) })
    }

    /// Whether both sides have the same parts under the same rules, so that no value need be tried.
    fn say_the_same(&mut self, ours: &[Part<'a>], theirs: &[Part<'_>]) -> bool {
        ours.len() == theirs.len()
            && ours.iter().zip(theirs).all(|(our, their)| {
                let same = same_name(our, their)
                    && !our.is_refusal()
                    && our.tests().count() == their.tests().count()
                    && our.tests().zip(their.tests()).all(|((a, values), (b, other))| {
                        values == other && self.same_quantity(a, b)
                    });
                if same {
                    self.pair(our, their);
                }
                same
            })
    }

    fn try_each_value(
        &mut self,
        ours: &[Part<'a>],
        theirs: &[Part<'_>],
        selector: &Selector<'_, 'a, '_>,
    ) {
        let mut listed: BTreeSet<_> =
            listed(ours, selector.ours).chain(listed(theirs, selector.theirs)).collect();
        let meaningful = selector.theirs.map_or(&[][..], |their| their.number.values);
        listed.extend(meaningful.iter().map(|named| named.value));
        let Some(number) = selector.ours.or(selector.theirs).map(|it| it.number) else { return };
        let name = selector.theirs.or(selector.ours).map(ToString::to_string).unwrap_or_default();
        let other = unlisted(number, &listed);

        let mut tried = HashSet::new();
        for value in listed.into_iter().filter(|&value| number.holds(value)).chain(other) {
            let our_kept = kept(ours, selector.ours, value);
            let their_kept = kept(theirs, selector.theirs, value);
            let refusal = our_kept.iter().map(|&at| &ours[at]).find(|part| {
                part.is_refusal() && part.tests().all(|(test, _)| is(test, selector.ours))
            });
            // A union need not have an arm for a value that the schema gives no meaning.
            let governed = |&at: &usize| theirs[at].tests().any(|(it, _)| is(it, selector.theirs));
            let has_meaning = their_kept.iter().any(governed)
                || meaningful.iter().any(|named| named.value == value);
            if refusal.is_some() && !has_meaning {
                continue;
            }
            if !tried.insert((our_kept.clone(), their_kept.clone())) {
                continue;
            }
            self.assumed.push(format!("{name} is {value}"));
            if let Some(refusal) = refusal {
                self.reach(refusal);
                self.report_case(refusal, "a case".into(), "no arm for it".into());
            } else {
                let ours = decided(ours, &our_kept, selector.ours);
                self.sequence(&ours, &decided(theirs, &their_kept, selector.theirs));
            }
            self.assumed.pop();
        }
    }
}

fn tested<'q, 'a>(parts: &'q [Part<'a>]) -> impl Iterator<Item = &'q Quantity<'a>> {
    parts.iter().flat_map(Part::tests).map(|(quantity, _)| quantity)
}

/// Whether a quantity is the selector, where both are of one side.
fn is(quantity: &Quantity<'_>, selector: Option<&Quantity<'_>>) -> bool {
    selector.is_some_and(|selector| selector.is(quantity))
}

/// How many parts of each side to compare together: those that depend on the selector, and those that
/// one side has in every arm where the other has them outside.
fn window(
    ours: &[Part<'_>],
    theirs: &[Part<'_>],
    selector: &Selector<'_, '_, '_>,
) -> (usize, usize) {
    let (our_end, their_end) =
        (dependents(ours, selector.ours), dependents(theirs, selector.theirs));
    let shared = |rest: &[Part<'_>], arms: &[Part<'_>]| {
        rest.iter().take_while(|part| !part.anonymous && position(part, arms).is_some()).count()
    };
    let our_more = shared(&ours[our_end..], &theirs[..their_end]);
    let their_more = shared(&theirs[their_end..], &ours[..our_end]);
    if our_more + their_more == 0 {
        return (our_end, their_end);
    }
    let (our_end, their_end) = (our_end + our_more, their_end + their_more);
    (
        our_end + dependents(&ours[our_end..], selector.ours),
        their_end + dependents(&theirs[their_end..], selector.theirs),
    )
}

/// How many of the first parts test the selector, or a number among them that does.
fn dependents(parts: &[Part<'_>], selector: Option<&Quantity<'_>>) -> usize {
    let mut among = HashSet::new();
    let depends = |part: &&Part<'_>| {
        let depends = part.tests().any(|(it, _)| is(it, selector) || among.contains(&it.source));
        among.extend(part.id());
        depends
    };
    parts.iter().take_while(depends).count()
}

/// The values that the parts' rules on the selector list.
fn listed(parts: &[Part<'_>], selector: Option<&Quantity<'_>>) -> impl Iterator<Item = i128> {
    let tests = parts.iter().flat_map(Part::tests).filter(move |(it, _)| is(it, selector));
    tests.flat_map(|(_, values)| values.listed()).copied()
}

/// A value that is not listed, and that the declaration would accept.
fn unlisted(number: Number<'_>, listed: &BTreeSet<i128>) -> Option<i128> {
    let is_free = |value: &i128| !listed.contains(value);
    match number.accepts {
        Accepts::Any => (0..=number.max()).chain(number.min()..0).find(is_free),
        Accepts::Named => number.values.iter().map(|named| named.value).find(is_free),
        Accepts::Only(values) => values.iter().copied().find(is_free),
    }
}

/// The positions of the parts that may be there when the selector has this value.
fn kept(parts: &[Part<'_>], selector: Option<&Quantity<'_>>, value: i128) -> Vec<usize> {
    let mut absent = HashSet::new();
    let is_kept = |&at: &usize| {
        let holds = parts[at].tests().all(|(it, values)| {
            if is(it, selector) { values.contains(value) } else { !absent.contains(&it.source) }
        });
        absent.extend(parts[at].id().filter(|_| !holds));
        holds
    };
    (0..parts.len()).filter(is_kept).collect()
}

/// The kept parts, without their tests of the selector.
fn decided<'a>(
    parts: &[Part<'a>],
    kept: &[usize],
    selector: Option<&Quantity<'_>>,
) -> Vec<Part<'a>> {
    let decide = |&at: &usize| {
        let mut part = parts[at].clone();
        part.guards.retain(|guard| !matches!(guard, Guard::Test(it, _) if is(it, selector)));
        part
    };
    kept.iter().map(decide).collect()
}
