//! Works out the numbers that the writer fills in: derived fields, and the prefixes of sizes.
//!
//! The writer rehearses a value with a guess for each, while what they govern says what it needs of
//! them. It repeats that until no guess changes, and then checks them as it does plain numbers.

use alloc::{collections::BTreeMap, string::String, vec::Vec};

use crate::layout::{Accepts, Int};
use crate::normal::{Node, NodeId, Source};
use crate::{Cause, Value};

/// Which derived fields the writer works out.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Fill {
    /// Those that are absent.
    Absent,
    /// All of them, whatever they hold.
    Derived,
}

/// What a node needs of the number that governs it.
#[derive(Clone, Copy)]
pub(super) enum Need<'a> {
    Exactly(i128),
    /// It picks this arm of an option.
    Arm(Node<'a>),
}

/// One number: the address of its value, and for a prefix the node that has it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Key {
    address: usize,
    prefix_of: Option<NodeId>,
}

impl Key {
    pub fn field(value: &Value) -> Self {
        Self { address: core::ptr::from_ref(value).addr(), prefix_of: None }
    }

    pub fn prefix(node: Node<'_>, value: &Value) -> Self {
        Self { prefix_of: Some(node.id()), ..Self::field(value) }
    }
}

#[derive(Default)]
pub(super) struct Guesses<'a> {
    numbers: BTreeMap<Key, i128>,
    /// The guesses before those.
    earlier: BTreeMap<Key, i128>,
    /// The numbers that this rehearsal has reached.
    wanted: BTreeMap<Key, Wanted<'a>>,
}

struct Wanted<'a> {
    int: Int<'a>,
    demands: Vec<Demand<'a>>,
}

struct Demand<'a> {
    source: Source<'a>,
    need: Need<'a>,
}

impl<'a> Guesses<'a> {
    /// Notes that the writer has reached a number, and gives the guess for it.
    pub fn reach(&mut self, key: Key, int: Int<'a>) -> i128 {
        self.wanted.insert(key, Wanted { int, demands: Vec::new() });
        self.numbers.get(&key).copied().unwrap_or(0)
    }

    /// The guess for a number, if the writer has reached it and fills it in.
    pub fn get(&self, key: Key) -> Option<i128> {
        self.wanted.contains_key(&key).then(|| self.numbers.get(&key).copied().unwrap_or(0))
    }

    /// Notes what is needed of a number, if the writer fills it in.
    pub fn demand(&mut self, key: Key, source: Source<'a>, need: Need<'a>) -> Result<(), Cause> {
        let Some(wanted) = self.wanted.get_mut(&key) else { return Ok(()) };
        if let Need::Exactly(amount) = need
            && let Some(&value) = source.undo(amount).first()
            && !wanted.int.holds(value)
            && wanted.exact().next().is_none()
        {
            let width = wanted.int.width();
            return Err(match source.node.field().filter(|_| key.prefix_of.is_none()) {
                Some(field) => Cause::GovernorDoesNotFit {
                    governor: String::from(field.name).into(),
                    value,
                    width,
                },
                None => Cause::DoesNotFit { value, width },
            });
        }
        wanted.demands.push(Demand { source, need });
        Ok(())
    }

    /// Ends a rehearsal with new guesses, and says whether another would bring nothing new: they are the
    /// ones that it had, or those before them, between which it would swing for ever.
    pub fn settle(&mut self) -> bool {
        let numbers =
            core::mem::take(&mut self.wanted).into_iter().map(|(key, it)| (key, it.best()));
        let old = core::mem::replace(&mut self.numbers, numbers.collect());
        let older = core::mem::replace(&mut self.earlier, old);
        self.numbers == self.earlier || !older.is_empty() && self.numbers == older
    }

    /// A copy of the value, with the guesses in their places.
    pub fn fill(&self, value: &Value) -> Value {
        let fill_all = |values: &[Value]| values.iter().map(|value| self.fill(value)).collect();
        match (self.numbers.get(&Key::field(value)), value) {
            (Some(&number), _) => Value::Number(number),
            (None, Value::List(items)) => Value::List(fill_all(items)),
            (None, Value::Record(fields)) => Value::Record(fill_all(fields)),
            (None, Value::Arm { case, fields }) => {
                Value::Arm { case: *case, fields: fill_all(fields) }
            }
            (None, leaf) => leaf.clone(),
        }
    }
}

impl Wanted<'_> {
    fn exact(&self) -> impl Iterator<Item = i128> {
        self.demands.iter().flat_map(|demand| match demand.need {
            Need::Exactly(amount) => demand.source.undo(amount),
            Need::Arm(_) => Vec::new(),
        })
    }

    /// The number that meets every demand. If none does, one that meets the first, so that the check
    /// names the field that disagrees with it.
    fn best(&self) -> i128 {
        let mut candidates: Vec<_> = self.exact().collect();
        if candidates.is_empty() {
            candidates.extend(self.demands.iter().flat_map(Demand::cases));
            if let Accepts::Flags(_) = self.int.accepts {
                let flags =
                    self.demands.iter().filter_map(|demand| demand.cases().first().copied());
                candidates.insert(0, flags.fold(0, |all, flag| all | flag));
            }
            candidates.extend(self.int.listed().into_iter().chain([0, 1, 2]));
            candidates.retain(|&number| self.int.accepts(number));
        }
        candidates.dedup();
        let meets_all = |number: &&i128| self.demands.iter().all(|demand| demand.is_met(**number));
        candidates.iter().find(meets_all).or(candidates.first()).copied().unwrap_or(0)
    }
}

impl Demand<'_> {
    fn is_met(&self, number: i128) -> bool {
        match self.need {
            Need::Exactly(amount) => self.source.apply(number) == amount,
            Need::Arm(arm) => arm.is_picked_by(self.source.apply(number)),
        }
    }

    /// Some numbers that pick the arm that is needed.
    fn cases(&self) -> Vec<i128> {
        let Need::Arm(arm) = self.need else { return Vec::new() };
        arm.some_cases().into_iter().flat_map(|case| self.source.undo(case)).collect()
    }
}
