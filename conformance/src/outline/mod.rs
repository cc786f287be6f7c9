//! A layout with the ways of saying it taken out.
//!
//! Two layouts can put the same names on the same bytes and still be built differently. A record may
//! be a group, a nested struct or a flattened one. A choice may be a union or a run of optional
//! fields, and a count a prefix or a field. An outline has one form for each: a flat list of parts,
//! each with its whole name and the conditions under which it is there.

mod build;
mod describe;

use std::collections::HashMap;

use wire_core::layout::{Charset, NamedValue, Number, Operation, Unseen, Word};

/// Tells the numbers of one outline apart.
pub(crate) type NumberId = usize;

pub(crate) struct Outline<'a> {
    pub parts: Vec<Part<'a>>,
    /// What the arms of a union call the values of its selector.
    pub arm_names: HashMap<NumberId, Vec<NamedValue<'a>>>,
}

#[derive(Clone)]
pub(crate) struct Part<'a> {
    /// The schema's names for the records around it and for itself, from the nearest [`Content::List`]
    /// or [`Content::Enclosure`]. A list's item has none of its own.
    pub path: Vec<String>,
    /// It is a prefix, or what a prefix measures in a list, so any name stands for it.
    pub anonymous: bool,
    /// It is there when all of these hold.
    pub guards: Vec<Guard<'a>>,
    pub content: Content<'a>,
    pub enciphered: bool,
    pub unseen: Option<Unseen>,
    pub site: Site<'a>,
}

/// Neighbouring parts, gathered into one.
pub(crate) struct PlainRecord<'a> {
    pub record: Part<'a>,
    /// How many they were.
    pub parts: usize,
}

/// Where a part is written.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Site<'a> {
    pub file: &'a str,
    pub line: u32,
}

#[derive(Clone)]
pub(crate) enum Content<'a> {
    Number {
        id: NumberId,
        number: Number<'a>,
        word: Option<Word>,
    },
    Padding(usize),
    Bytes(Measure<'a>),
    Text(Charset, Measure<'a>),
    List {
        form: ListForm,
        measure: Measure<'a>,
        item: Vec<Part<'a>>,
    },
    /// A record that has a size, a cipher or an early stop as a whole.
    Enclosure {
        size: Option<Measure<'a>>,
        parts: Vec<Part<'a>>,
    },
    /// Stands where a union has no arm.
    Refusal,
    /// Something that a schema cannot say.
    Foreign(&'static str),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum ListForm {
    Counted,
    Sized,
    Bits,
}

#[derive(Clone)]
pub(crate) enum Measure<'a> {
    Literal(usize),
    Remaining,
    Terminated,
    Of(Quantity<'a>),
    /// It names something that is no number.
    Unknown,
}

/// An earlier number, and what is computed from it.
#[derive(Clone)]
pub(crate) struct Quantity<'a> {
    pub source: NumberId,
    /// The number is in the item at the same position of an earlier list.
    pub peer: bool,
    pub steps: Vec<Operation<'a>>,
    pub name: String,
    pub number: Number<'a>,
}

#[derive(Clone)]
pub(crate) enum Guard<'a> {
    Remaining,
    Test(Quantity<'a>, Values),
}

/// A set of numbers. Its list is sorted.
#[derive(Clone, PartialEq, Eq)]
pub(crate) enum Values {
    Only(Vec<i128>),
    Except(Vec<i128>),
}

impl Quantity<'_> {
    /// Whether both are the same, where both are of one outline.
    pub fn is(&self, other: &Quantity<'_>) -> bool {
        (self.source, self.peer, &self.steps) == (other.source, other.peer, &other.steps)
    }
}

impl Values {
    pub fn only(values: impl IntoIterator<Item = i128>) -> Self {
        Self::Only(sorted(values))
    }

    pub fn except(values: impl IntoIterator<Item = i128>) -> Self {
        Self::Except(sorted(values))
    }

    pub fn listed(&self) -> &[i128] {
        let (Self::Only(listed) | Self::Except(listed)) = self;
        listed
    }

    pub fn contains(&self, value: i128) -> bool {
        self.listed().binary_search(&value).is_ok() == matches!(self, Self::Only(_))
    }
}

fn sorted(values: impl IntoIterator<Item = i128>) -> Vec<i128> {
    let mut values: Vec<_> = values.into_iter().collect();
    values.sort_unstable();
    values.dedup();
    values
}

impl<'a> Part<'a> {
    pub fn id(&self) -> Option<NumberId> {
        match self.content {
            Content::Number { id, .. } => Some(id),
            _ => None,
        }
    }

    /// Where this is an enclosure and the other side has the record's fields one after another: those
    /// fields as an enclosure too, so that the two differ once and not in every field.
    pub fn plain_counterpart<'b>(&self, others: &[Part<'b>]) -> Option<PlainRecord<'b>> {
        let Content::Enclosure { .. } = self.content else { return None };
        let inner = |other: &Part<'b>| {
            let path = other.path.strip_prefix(&self.path[..]).filter(|path| !path.is_empty())?;
            Some(Part { path: path.to_vec(), ..other.clone() })
        };
        let fields: Vec<_> = others.iter().map_while(inner).collect();
        let (parts, site) = (fields.len(), fields.first()?.site);
        let record = Part {
            path: self.path.clone(),
            anonymous: false,
            guards: Vec::new(),
            content: Content::Enclosure { size: None, parts: fields },
            enciphered: false,
            unseen: None,
            site,
        };
        Some(PlainRecord { record, parts })
    }

    /// Its guards that test a number.
    pub fn tests(&self) -> impl Iterator<Item = (&Quantity<'a>, &Values)> {
        self.guards.iter().filter_map(|guard| match guard {
            Guard::Test(quantity, values) => Some((quantity, values)),
            Guard::Remaining => None,
        })
    }

    pub fn is_refusal(&self) -> bool {
        matches!(self.content, Content::Refusal)
    }
}
