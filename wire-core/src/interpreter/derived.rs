//! Works out the numbers that the writer fills in: derived fields, and the prefixes of sizes.
//!
//! The writer writes a value with a guess for each, while what they govern says what it needs of
//! them. It repeats that until no guess changes.

use alloc::{collections::BTreeMap, string::String, vec::Vec};
use core::mem::{replace, take};

use crate::layout::{Accepts, Int};
use crate::normal::{Node, NodeId, Source};
use crate::{Cause, Result, Value};

/// What a node needs of the number that governs it.
#[derive(Clone, Copy)]
pub(super) enum Need<'a> {
    Exactly(i128),
    /// It picks this arm of an option.
    Arm(Node<'a>),
}

/// One number: the address of its value, and for a prefix the node that has it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct NumberId(usize, Option<NodeId>);

impl NumberId {
    pub fn of(value: &Value, prefixed: Option<Node<'_>>) -> Self {
        Self(core::ptr::from_ref(value).addr(), prefixed.map(Node::id))
    }
}

#[derive(Default)]
pub(super) struct Guesses<'a> {
    numbers: BTreeMap<NumberId, i128>,
    /// The guesses before those.
    earlier: BTreeMap<NumberId, i128>,
    /// The numbers that this pass has reached.
    wanted: BTreeMap<NumberId, Wanted<'a>>,
}

struct Wanted<'a> {
    int: Int<'a>,
    demands: Vec<(Source<'a>, Need<'a>)>,
}

impl<'a> Guesses<'a> {
    /// Notes that the writer has reached a number, and gives the guess for it.
    pub fn reach(&mut self, key: NumberId, int: Int<'a>) -> i128 {
        self.wanted.insert(key, Wanted { int, demands: Vec::new() });
        self.numbers.get(&key).copied().unwrap_or(0)
    }

    /// The guess for a number, if the writer has reached it and fills it in.
    pub fn get(&self, key: NumberId) -> Option<i128> {
        self.wanted.contains_key(&key).then(|| self.numbers.get(&key).copied().unwrap_or(0))
    }

    /// Notes what a node needs of its governor or, if it is an integer, of itself.
    pub fn demand(&mut self, key: Option<NumberId>, node: Node<'a>, need: Need<'a>) -> Result<()> {
        let Some(wanted) = key.and_then(|key| self.wanted.get_mut(&key)) else { return Ok(()) };
        let own = || Source::of(node, None);
        let Some(source) = node.source().or_else(own) else { return Ok(()) };
        if let Need::Exactly(amount) = need
            && let Some(&value) = source.undo(amount).first()
            && !wanted.int.holds(value)
            && wanted.exact().next().is_none()
        {
            let (width, is_field) = (wanted.int.width(), matches!(key, Some(NumberId(_, None))));
            let name =
                source.node.field().filter(|_| is_field).map(|it| String::from(it.name).into());
            let named = name.map(|governor| Cause::GovernorDoesNotFit { governor, value, width });
            return Err(named.unwrap_or(Cause::DoesNotFit { value, width }).into());
        }
        wanted.demands.push((source, need));
        Ok(())
    }

    /// Ends a pass with new guesses, and says whether another would bring nothing new: they are the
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
            _ if let Some(&number) = self.numbers.get(&NumberId::of(value, None)) => {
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
