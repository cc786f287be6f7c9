//! Works out the numbers that the writer fills in: derived fields, and the prefixes of sizes.
//!
//! The writer rehearses a value with a guess for each, while what they govern says what it needs of
//! them. It repeats that until no guess changes, and then checks them as it does plain numbers.

use alloc::{collections::BTreeMap, string::String, vec::Vec};
use core::mem::{replace, take};

use super::stack::number_in;
use crate::layout::{Accepts, Int};
use crate::normal::{Node, NodeId, Source};
use crate::{Cause, Result, Value};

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
pub(super) struct Key(usize, Option<NodeId>);

impl Key {
    pub fn of(value: &Value, prefixed: Option<Node<'_>>) -> Self {
        Self(core::ptr::from_ref(value).addr(), prefixed.map(Node::id))
    }
}

/// The number that governs a node, with what the value has for it.
pub(super) struct Governor<'a> {
    pub source: Source<'a>,
    pub key: Key,
    pub own: Option<i128>,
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
    demands: Vec<(Source<'a>, Need<'a>)>,
}

impl<'a> Guesses<'a> {
    /// Notes that the writer has reached a number, and gives the guess for it.
    pub fn reach(&mut self, key: Key, int: Int<'a>) -> i128 {
        self.wanted.insert(key, Wanted { int, demands: Vec::new() });
        self.get(key).unwrap_or(0)
    }

    /// The guess for a number, if the writer has reached it and fills it in.
    pub fn get(&self, key: Key) -> Option<i128> {
        self.wanted.contains_key(&key).then(|| self.numbers.get(&key).copied().unwrap_or(0))
    }

    /// The number in a field, whether the writer fills it in or the value has it.
    pub fn number_in(&self, value: &Value) -> Option<i128> {
        self.get(Key::of(value, None)).or(number_in(value))
    }

    /// Notes what is needed of a number, if the writer fills it in.
    pub fn demand(
        &mut self,
        Governor { source, key, .. }: Governor<'a>,
        need: Need<'a>,
    ) -> Result<()> {
        let Some(wanted) = self.wanted.get_mut(&key) else { return Ok(()) };
        if let Need::Exactly(amount) = need
            && let Some(&value) = source.undo(amount).first()
            && !wanted.int.holds(value)
            && wanted.exact().next().is_none()
        {
            let name =
                source.node.field().filter(|_| key.1.is_none()).map(|it| String::from(it.name));
            let width = wanted.int.width();
            let named =
                name.map(|it| Cause::GovernorDoesNotFit { governor: it.into(), value, width });
            return Err(named.unwrap_or(Cause::DoesNotFit { value, width }).into());
        }
        wanted.demands.push((source, need));
        Ok(())
    }

    /// Ends a rehearsal with new guesses, and says whether another would bring nothing new: they are the
    /// ones that it had, or those before them, between which it would swing for ever.
    pub fn settle(&mut self) -> bool {
        let numbers = take(&mut self.wanted).into_iter().map(|(key, it)| (key, it.best()));
        let older = replace(&mut self.earlier, replace(&mut self.numbers, numbers.collect()));
        self.numbers == self.earlier || !older.is_empty() && self.numbers == older
    }

    /// A copy of the value, with the guesses in their places.
    pub fn fill(&self, value: &Value) -> Value {
        let fill_all = |values: &[Value]| values.iter().map(|value| self.fill(value)).collect();
        match value {
            _ if let Some(&number) = self.numbers.get(&Key::of(value, None)) => {
                Value::Number(number)
            }
            Value::List(items) => Value::List(fill_all(items)),
            Value::Record(fields) => Value::Record(fill_all(fields)),
            Value::Arm { case, fields } => Value::Arm { case: *case, fields: fill_all(fields) },
            leaf => leaf.clone(),
        }
    }
}

impl Wanted<'_> {
    fn exact(&self) -> impl Iterator<Item = i128> {
        let exact = self.demands.iter().filter(|(_, need)| matches!(need, Need::Exactly(_)));
        exact.flat_map(numbers_for)
    }

    /// The number that meets every demand. If none does, one that meets the first, so that the check
    /// names the field that disagrees with it.
    fn best(&self) -> i128 {
        let mut candidates: Vec<_> = self.exact().collect();
        if candidates.is_empty() {
            let cases = self.demands.iter().map(numbers_for);
            if let Accepts::Flags(_) = self.int.accepts {
                candidates.push(cases.clone().fold(0, |all, it| all | it.first().unwrap_or(&0)));
            }
            candidates.extend(cases.flatten().chain(self.int.listed()).chain([0, 1, 2]));
            candidates.retain(|&number| self.int.accepts(number));
        }
        candidates.dedup();
        let meets_all = |&&number: &&i128| {
            self.demands.iter().all(|(source, need)| match *need {
                Need::Exactly(amount) => source.apply(number) == amount,
                Need::Arm(arm) => arm.is_picked_by(source.apply(number)),
            })
        };
        candidates.iter().find(meets_all).or(candidates.first()).copied().unwrap_or(0)
    }
}

/// Some numbers that meet a demand.
fn numbers_for((source, need): &(Source<'_>, Need<'_>)) -> Vec<i128> {
    match *need {
        Need::Exactly(amount) => source.undo(amount),
        Need::Arm(arm) => arm.some_cases().into_iter().flat_map(|case| source.undo(case)).collect(),
    }
}
