//! Works out the fields that the writer fills in from what they govern.
//!
//! The writer goes over a value twice. In the rehearsal such a field is *open*, and what it governs
//! says what it needs of it. Then each is settled, and the second pass checks it as a plain number.

use alloc::{collections::BTreeMap, vec, vec::Vec};

use super::bits::bare;
use super::site::Source;
use crate::layout::{Accepts, Field, Number, Operation, Shape};
use crate::{Cause, Value};

/// Which numbers the writer works out.
#[derive(Clone, Copy, Default)]
pub(super) enum Fill {
    /// Derived fields that are absent.
    #[default]
    Absent,
    /// Derived fields, whatever they hold.
    Derived,
    /// None, and none is checked either: only the size matters.
    Unchecked,
}

/// What a field needs of its input.
#[derive(Clone, Copy)]
pub(super) enum Need {
    Exactly(i128),
    Present(bool),
}

/// What an input comes to.
pub(super) enum Stated {
    Number(i128),
    Absent,
    /// It will be whatever is needed.
    Open,
}

/// The numbers that are filled in, each known by the address of its place in the value.
#[derive(Default)]
pub(super) struct Governors<'v> {
    fill: Fill,
    slots: BTreeMap<usize, Slot<'v>>,
}

struct Slot<'v> {
    number: Number<'v>,
    demands: Vec<Demand<'v>>,
    settled: Option<i128>,
}

struct Demand<'v> {
    source: Source<'v>,
    need: Need,
}

impl<'v> Governors<'v> {
    pub fn open(fill: Fill) -> Self {
        Self { fill, slots: BTreeMap::new() }
    }

    /// Whether a number in this place is the writer's to work out.
    pub fn fills(&self, field: &Field<'_>, value: &Value) -> bool {
        let is_number = match field.shape {
            Shape::Optional(optional) => matches!(optional.shape, Shape::Number(_)),
            shape => matches!(shape, Shape::Number(_)),
        };
        is_number
            && match self.fill {
                Fill::Absent => field.derived && *value == Value::Absent,
                Fill::Derived => field.derived,
                Fill::Unchecked => false,
            }
    }

    /// Notes that the writer has reached a number that it fills in, and gives it if it is settled.
    pub fn reach(&mut self, number: Number<'v>, value: &Value) -> Option<i128> {
        let slot = Slot { number, demands: Vec::new(), settled: None };
        self.slots.entry(address(value)).or_insert(slot).settled
    }

    pub fn stated(&self, source: Option<&Source<'v>>) -> Stated {
        let Some(source) = source else { return Stated::Absent };
        match (self.slots.get(&address(source.value)), source.value) {
            _ if matches!(self.fill, Fill::Unchecked) => Stated::Open,
            (Some(Slot { settled: None, .. }), _) => Stated::Open,
            (Some(Slot { settled: Some(number), .. }), _) | (None, Value::Number(number)) => {
                Stated::Number(source.apply(*number))
            }
            (None, _) => Stated::Absent,
        }
    }

    /// Notes what is needed of an open number.
    pub fn demand(&mut self, source: Source<'v>, need: Need) -> Result<(), Cause> {
        let Some(slot) = self.slots.get_mut(&address(source.value)) else { return Ok(()) };
        if let Need::Exactly(result) = need
            && !slot.demands.iter().any(Demand::is_exact)
            && let Some(&value) = preimages(&source.operations, result).first()
            && !slot.number.holds(value)
        {
            let governor = alloc::string::String::from(source.field.name).into();
            return Err(Cause::GovernorDoesNotFit { governor, value, width: bare(slot.number) });
        }
        slot.demands.push(Demand { source, need });
        Ok(())
    }

    pub fn settle(mut self) -> Self {
        self.slots.values_mut().for_each(|slot| slot.settled = Some(slot.best()));
        self
    }

    /// A copy of the value, with the settled numbers in their places.
    pub fn fill(&self, value: &Value) -> Value {
        let fill_all = |values: &[Value]| values.iter().map(|value| self.fill(value)).collect();
        match (self.slots.get(&address(value)).and_then(|slot| slot.settled), value) {
            (Some(number), _) => Value::Number(number),
            (None, Value::List(items)) => Value::List(fill_all(items)),
            (None, Value::Record(fields)) => Value::Record(fill_all(fields)),
            (None, Value::Arm { case, fields }) => {
                Value::Arm { case: *case, fields: fill_all(fields) }
            }
            (None, leaf) => leaf.clone(),
        }
    }
}

impl Slot<'_> {
    /// The number that meets every demand. If none does, one that meets the first, so that the second
    /// pass names the field that disagrees with it.
    fn best(&self) -> i128 {
        let meets_all = |number: &&i128| self.demands.iter().all(|demand| demand.is_met(**number));
        let exact = self.demands.iter().filter(|demand| demand.is_exact());
        let exact: Vec<_> = exact.flat_map(Demand::candidates).collect();
        if let Some(first) = exact.first() {
            return *exact.iter().find(meets_all).unwrap_or(first);
        }
        let mut candidates: Vec<_> = self.demands.iter().flat_map(Demand::candidates).collect();
        candidates.extend(listed(self.number).chain([0, 1]));
        candidates.retain(|&number| self.number.holds(number) && accepts(self.number, number));
        candidates.dedup();
        candidates.iter().find(meets_all).or(candidates.first()).copied().unwrap_or(0)
    }
}

impl Demand<'_> {
    fn is_exact(&self) -> bool {
        matches!(self.need, Need::Exactly(_))
    }

    fn is_met(&self, number: i128) -> bool {
        match self.need {
            Need::Exactly(result) => self.source.apply(number) == result,
            Need::Present(present) => (self.source.apply(number) != 0) == present,
        }
    }

    fn candidates(&self) -> Vec<i128> {
        let result = match self.need {
            Need::Exactly(result) => result,
            Need::Present(present) => present.into(),
        };
        preimages(&self.source.operations, result)
    }
}

fn address(value: &Value) -> usize {
    core::ptr::from_ref(value).addr()
}

/// What these operations make of a number.
pub(crate) fn apply(operations: &[Operation<'_>], number: i128) -> i128 {
    operations.iter().fold(number, |number, operation| operation.apply(number))
}

/// Some numbers that these operations turn into the result.
pub(crate) fn preimages(operations: &[Operation<'_>], result: i128) -> Vec<i128> {
    let undo = |operation: Operation<'_>, result: i128| match (operation, result) {
        (Operation::Value, _) => vec![result],
        (Operation::SaturatingMinus(less @ 1..), 0) => vec![less.into(), 0],
        (Operation::Minus(less) | Operation::SaturatingMinus(less), _) => {
            vec![result.saturating_add(less.into())]
        }
        (Operation::CountOnes, 0..=64) => vec![(1 << result) - 1],
        (Operation::Equals(values), 0) => {
            (0..).find(|number| !values.contains(number)).into_iter().collect()
        }
        (Operation::Equals(values), 1) => values.to_vec(),
        (Operation::CountOnes | Operation::Equals(_), _) => Vec::new(),
    };
    operations.iter().rev().fold(vec![result], |results, &operation| {
        results.into_iter().flat_map(|result| undo(operation, result)).collect()
    })
}

/// Whether the declared type can hold this value.
pub(crate) fn accepts(number: Number<'_>, value: i128) -> bool {
    number.accepts == Accepts::Any || listed(number).any(|listed| listed == value)
}

/// The values that a number is limited to or, if it is not limited, has names for.
pub(crate) fn listed(number: Number<'_>) -> impl Iterator<Item = i128> {
    let (only, named) = match number.accepts {
        Accepts::Only(values) => (values, &[][..]),
        Accepts::Any | Accepts::Named => (&[][..], number.values),
    };
    only.iter().copied().chain(named.iter().map(|named| named.value))
}
