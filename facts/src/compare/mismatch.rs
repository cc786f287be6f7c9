//! A difference between two layouts, before it is put into words.

use std::rc::Rc;

use wire_core::tree::{Provenance, Segment};

use super::choice::{Case, Selector};

/// One way in which two layouts differ.
#[derive(Clone, Debug)]
pub struct Mismatch<'a> {
    pub kind: MismatchKind,
    pub theirs: Vec<Segment<'a>>,
    pub ours: Vec<Segment<'a>>,
    /// The way to the sequence that has them, outermost first.
    pub trail: Vec<Step<'a>>,
    /// Where theirs start in that sequence.
    pub index: usize,
    /// The nearest place in our layout.
    pub origin: Provenance<'a>,
}

/// How two layouts differ at one place. Unless it says otherwise, each side has one segment there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum MismatchKind {
    /// Some segments stand in place of others. One side may have none.
    Replaced,
    /// They have other names.
    Renamed,
    /// They have other names, which the other side has elsewhere.
    Moved,
    /// They are not the same thing on the wire.
    Content,
    /// Their counts, sizes or selectors differ.
    Amount,
    /// Their enumerated values differ.
    Values,
    /// Only one may be left out at the end of a body.
    MayStop,
    /// Only one is enciphered.
    Enciphered,
    /// They differ in which side of their presence has never been seen.
    Unseen,
    /// Our choice has no arm for the trail's last case. Theirs are the segments for that case.
    MissingArm,
    /// The same, the other way round.
    ExtraArm,
    /// Our segment has [something](wire_core::tree::Labels::foreign) that they cannot state. They have none.
    Foreign,
}

/// One step into a layout. Each has the index, in their sequence, of the segment that it enters.
#[derive(Clone, Debug)]
pub enum Step<'a> {
    /// Into their list's item, or their enclosure.
    Inside(usize, Segment<'a>),
    /// Into what is there for some values of a selector.
    Case(usize, Rc<Selector<'a>>, Case),
}
