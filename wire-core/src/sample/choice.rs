//! The numbers that decide what else a value holds, and how one is drawn.

use alloc::vec::Vec;

use super::random::{Random, Unit};
use crate::interpreter::{accepts, apply, listed, preimages};
use crate::layout::{Layout, Number, Operation, Union};

/// The most items, and the most bytes, that a number which is drawn may ask for.
const MOST_ITEMS: i128 = 64;
const MOST_BYTES: i128 = 1024;

/// A place in a layout: the index of each field, arm and side of an optional on the way to it, and
/// 0 for each step into a list, an enclosure or a cipher. All the items of a list have one place.
pub(super) type Path = Vec<usize>;

/// The steps to the two sides of an optional.
pub(super) const ABSENT: usize = 0;
pub(super) const PRESENT: usize = 1;

/// The step to the arm that this selector picks, and its fields.
pub(super) fn arm<'a>(union: &Union<'a>, case: i128) -> Option<(usize, &'a Layout<'a>)> {
    let arm = union.arm(case)?;
    Some((union.arms.element_offset(arm)?, arm.layout))
}

/// A field that governs others, or a count, length, selector or flag that has no field.
pub(super) struct Choice<'a> {
    pub number: Number<'a>,
    pub uses: Vec<Use<'a>>,
}

/// Something that a choice decides.
pub(super) struct Use<'a> {
    /// What is done to the number on its way there.
    pub operations: Vec<Operation<'a>>,
    pub purpose: Purpose<'a>,
    /// What must hold for it to be reached at all.
    pub guard: Vec<Condition<'a>>,
}

#[derive(Clone, Copy)]
pub(super) enum Purpose<'a> {
    /// A count or size, which is no use below `least`.
    Amount {
        unit: Unit,
        least: usize,
    },
    Presence,
    Selector(&'a Union<'a>),
}

/// What a choice must come to for some branch to be taken.
#[derive(Clone, PartialEq)]
pub(super) struct Condition<'a> {
    pub choice: Path,
    pub operations: Vec<Operation<'a>>,
    pub test: Test<'a>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Test<'a> {
    Zero,
    NotZero,
    /// It picks the arm with these cases.
    Arm {
        cases: &'a [i128],
        union: &'a Union<'a>,
    },
}

impl Condition<'_> {
    /// Whether this number for the choice at `path` rules the condition out.
    fn rules_out(&self, path: &[usize], number: i128) -> bool {
        self.choice == path && {
            let result = apply(&self.operations, number);
            match self.test {
                Test::Zero => result != 0,
                Test::NotZero => result == 0,
                Test::Arm { cases, union } => {
                    union.arm(result).is_none_or(|arm| arm.cases != cases)
                }
            }
        }
    }
}

/// How a choice is to be drawn.
pub(super) struct Draw<'d, 'a> {
    pub path: &'d [usize],
    /// The conditions of the branch that the sample aims at.
    pub conditions: &'d [Condition<'a>],
    /// The count or size to ask for, in place of a random one.
    pub length: Option<usize>,
}

impl Choice<'_> {
    pub fn is_amount(&self) -> bool {
        self.uses.iter().any(|used| matches!(used.purpose, Purpose::Amount { .. }))
    }

    /// A number that meets the conditions and suits all that it governs, or as near as there is.
    pub fn draw(&self, draw: &Draw<'_, '_>, random: &mut Random) -> i128 {
        let mut fresh = self.candidates(|unit| draw.length.unwrap_or_else(|| random.length(unit)));
        if draw.length.is_none() && !self.wants_short_runs() {
            fresh.push(random.number(self.number));
        }
        let mut all = fresh.clone();
        all.extend([0, 1, 2].into_iter().flat_map(|length| self.candidates(|_| length)));
        all.extend(listed(self.number));

        let legal = |number: i128| self.number.holds(number) && accepts(self.number, number);
        let aimed = |number| !draw.conditions.iter().any(|rule| rule.rules_out(draw.path, number));
        let suits = |number| self.uses.iter().all(|used| used.is_suited(draw, number));
        let mut among = |candidates: &[i128], fits: &dyn Fn(i128) -> bool| {
            let fitting =
                candidates.iter().copied().filter(|&number| legal(number) && fits(number));
            random.choose(&fitting.collect::<Vec<_>>())
        };
        among(&fresh, &|number| aimed(number) && suits(number))
            .or_else(|| among(&all, &|number| aimed(number) && suits(number)))
            .or_else(|| among(&all, &aimed))
            .or_else(|| among(&all, &suits))
            .unwrap_or(0)
    }

    /// Whether the number is itself a count or size, so that most of its range would ask for too much.
    fn wants_short_runs(&self) -> bool {
        self.uses.iter().any(|used| {
            matches!(used.purpose, Purpose::Amount { .. })
                && !used.operations.contains(&Operation::CountOnes)
        })
    }

    /// Numbers that lead to each outcome of each use.
    fn candidates(&self, mut length: impl FnMut(Unit) -> usize) -> Vec<i128> {
        let mut candidates = Vec::new();
        for used in &self.uses {
            let results = match used.purpose {
                Purpose::Amount { unit, least } => {
                    let most = apply(&used.operations, self.number.max());
                    Vec::from([most.min(least as i128 + length(unit) as i128)])
                }
                Purpose::Presence => Vec::from([0, 1]),
                Purpose::Selector(union) => {
                    let mut cases: Vec<_> =
                        union.arms.iter().flat_map(|arm| arm.cases).copied().collect();
                    let unlisted = |case: &i128| !cases.contains(case);
                    let others = [(0..).find(unlisted), (i128::MIN..0).rev().find(unlisted)];
                    cases.extend(others.into_iter().flatten());
                    cases
                }
            };
            candidates
                .extend(results.iter().flat_map(|&result| preimages(&used.operations, result)));
        }
        candidates.sort_unstable();
        candidates.dedup();
        candidates
    }
}

impl Use<'_> {
    fn is_suited(&self, draw: &Draw<'_, '_>, number: i128) -> bool {
        let result = apply(&self.operations, number);
        let suited = match self.purpose {
            Purpose::Amount { unit, least } => {
                let most = if unit == Unit::Items { MOST_ITEMS } else { MOST_BYTES };
                let most = most.max(draw.length.unwrap_or(0) as i128);
                (0..=most).contains(&result.saturating_sub(least as i128))
            }
            Purpose::Presence => true,
            Purpose::Selector(union) => union.arm(result).is_some(),
        };
        suited || self.guard.iter().any(|condition| condition.rules_out(draw.path, number))
    }
}
