//! The numbers that a field takes from other fields or from its holder.

use proc_macro2::Ident;

use crate::syntax::{Integer, Range, Word};

/// A number that a field takes from elsewhere.
#[derive(Clone)]
pub struct Input {
    pub number: Number,
    /// The index of the field that takes it.
    pub field: usize,
    /// Its own index among the inputs of that field.
    pub position: usize,
    pub purpose: Purpose,
    /// It governs the field itself, not each of its items. Only then can it be derived.
    pub direct: bool,
    /// The `Derived` field that it names, once the fields after it are known.
    pub derived: Option<Sharing>,
    /// The word that asks for it.
    pub word: Word,
}

/// Whether one value alone decides a `Derived` field, and may make it any number.
#[derive(Clone, Copy, PartialEq)]
pub enum Sharing {
    Sole,
    Shared,
}

/// What an expression names, and what is done to that.
#[derive(Clone, PartialEq)]
pub struct Number {
    pub reference: Reference,
    pub operation: Operation,
}

#[derive(Clone, PartialEq)]
pub enum Reference {
    /// By index among the fields that are on the wire.
    Field(usize),
    Given(usize),
    /// With no field, the item itself.
    Peer {
        list: usize,
        field: Option<syn::Member>,
    },
    /// `field.member.member`
    Path {
        field: usize,
        members: Vec<syn::Member>,
    },
    Constant(Integer),
    Formula {
        /// The variant of `Operator`.
        operator: Ident,
        operands: Box<[Number; 2]>,
    },
}

/// What is done to a number on its way to the field that names it.
#[derive(Clone, PartialEq)]
pub enum Operation {
    Value,
    Linear(Linear),
    SaturatingMinus(u64),
    CountOnes,
    Mask(Integer),
    Equals(Vec<Integer>),
    Within(Range),
}

/// `number * times + plus`
#[derive(Clone, PartialEq)]
pub struct Linear {
    pub times: Integer,
    pub plus: Integer,
}

impl Default for Linear {
    fn default() -> Self {
        Self { times: Integer::known(1), plus: Integer::known(0) }
    }
}

impl Linear {
    /// Whether some number comes to each count or size, unless only the compiler can tell.
    pub fn states_any(&self) -> Option<bool> {
        Some(self.times.value? == 1 && self.plus.value? <= 0)
    }

    /// Whether it is certain that some number comes to zero.
    pub fn states_zero(&self) -> bool {
        let divides = |plus| self.times.value.is_some_and(|times| plus % times == 0);
        self.plus.value.is_some_and(|plus| plus == 0 || plus < 0 && divides(plus))
    }
}

impl Number {
    pub fn of(reference: Reference) -> Self {
        Self { reference, operation: Operation::Value }
    }

    /// What it is worked out from.
    pub fn references(&self) -> Vec<&Reference> {
        match &self.reference {
            Reference::Formula { operands, .. } => {
                operands.iter().flat_map(Self::references).collect()
            }
            reference => vec![reference],
        }
    }

    /// Whether it takes the number of the field with this index.
    pub fn names(&self, field: usize) -> bool {
        self.references().contains(&&Reference::Field(field))
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    Count,
    Size,
    Selector,
    Presence,
    Width,
    Passed,
}

impl std::ops::Deref for Input {
    type Target = Number;

    fn deref(&self) -> &Number {
        &self.number
    }
}
