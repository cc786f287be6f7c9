//! What a tree is made of.

use alloc::collections::{BTreeMap, BTreeSet};
use alloc::{format, rc::Rc, string::String, vec::Vec};
use core::{iter, ops::Deref};

use crate::layout::{Encoding, Endian, Interval, Unseen};
use crate::normal::{Amount, Cases, Expr, FloatFormat, Int, Kind, Layer, Leaf, Node, Source};

/// How a kind of reference sees a layout.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum View {
    /// As tree text: fixed arrays, bytes and padding are runs of widths, and a cipher does not show.
    Widths,
    /// As named fields: those stay whole, and a blob is a prefix and bytes.
    Fields,
}

/// Segments in wire order. A clone shares them.
#[derive(Clone, Debug)]
pub struct Tree<'a> {
    /// The segments.
    pub segments: Rc<[Segment<'a>]>,
    /// The type, item or arm that they are the whole of.
    pub origin: Provenance<'a>,
}

/// One thing on the wire.
#[derive(Clone, Debug)]
pub struct Segment<'a> {
    /// What it is.
    pub kind: SegmentKind<'a>,
    /// What counts, sizes or selects it.
    pub link: Option<Rc<AmountLink<'a>>>,
    /// Where it is declared.
    pub origin: Provenance<'a>,
    /// What the fields around it say of it, in [`View::Fields`].
    pub labels: Labels,
}

/// What a segment is.
#[derive(Clone, Debug)]
pub enum SegmentKind<'a> {
    /// An integer field or item.
    Int(Int<'a>),
    /// The unnamed count, size, selector or flag of what follows.
    Prefix(Int<'a>),
    /// Any other value with no parts.
    Leaf(&'a Leaf<'a>),
    /// A list, with its item.
    List(ListForm, Tree<'a>),
    /// A union or an option.
    Choice(Rc<Arms<'a>>),
    /// What has a size, a cipher or an early stop as a whole.
    Enclosure(Tree<'a>),
    /// A type around this one, again.
    Recursion,
}

/// What a list's link measures.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ListForm {
    /// Its items.
    Counted,
    /// Its bytes.
    Sized,
    /// Its items, which take whole bytes together.
    Bits,
}

/// The arms of a choice.
#[derive(Clone, Debug)]
pub struct Arms<'a> {
    /// The arms, in the order declared.
    pub all: Vec<TreeArm<'a>>,
    /// The index of the arm for each listed case.
    by_case: BTreeMap<i128, usize>,
    /// The index of each arm that lists none.
    unlisted: Vec<usize>,
    /// It is an option in a layout that is too large for its text to repeat the value for each case.
    pub(super) states_once: bool,
}

/// An arm of a choice.
#[derive(Clone, Debug)]
pub struct TreeArm<'a> {
    /// The numbers that pick it.
    pub cases: Cases,
    /// What it holds.
    pub tree: Tree<'a>,
}

/// A count, size or selector.
#[derive(Clone, Debug)]
pub struct AmountLink<'a> {
    /// How it is declared.
    pub amount: Amount<'a>,
    pub(super) expr: Option<Expr<'a>>,
    /// The integer that it comes from, if any.
    pub source: Option<Source<'a>>,
    /// That integer's place, if it is in this sequence or one around it.
    pub position: Option<Position>,
    /// What the view calls that integer, or else the expression.
    pub name: String,
}

/// The place of an earlier segment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    /// How many sequences further out it is.
    pub up: usize,
    /// Its index there.
    pub index: usize,
}

/// The place in a declaration that something comes from.
#[derive(Clone, Debug)]
pub struct Provenance<'a> {
    /// Its node of the normal form. A prefix has that of the value after it.
    pub node: Node<'a>,
    /// For each list around it, outermost first, its position if that list has dissolved.
    pub(super) items: Rc<[Option<usize>]>,
}

/// What the fields around a segment say of it, as far out as the nearest list or enclosure.
#[derive(Clone, Debug, Default)]
pub struct Labels {
    /// The wire names of the records around it, and its own. A list's item has none of its own.
    pub names: Vec<String>,
    /// It is a prefix, or an item that has one, so any name stands for it.
    pub anonymous: bool,
    /// It is there only when bytes remain.
    pub may_stop: bool,
    /// It is enciphered.
    pub enciphered: bool,
    /// The side of its presence that has never been observed.
    pub unseen: Option<Unseen>,
    /// What it has that the view's kind of reference cannot state. It is set in both views.
    pub foreign: Option<Rc<str>>,
}

/// A number's bits. It displays as tree text, such as `16s`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Width {
    /// How many, 1 to 128.
    pub bits: u32,
    /// What they mean.
    pub encoding: Encoding,
    /// Their byte order.
    pub endian: Endian,
}

impl Provenance<'_> {
    /// The path from the type, such as `Loot.items[].corners[1].x`.
    pub fn path(&self) -> String {
        let own = self.node.path();
        let root = self.node.ancestors().last().and_then(Node::type_name).unwrap_or_default();
        // Bytes and padding dissolve as lists do, and have no node for their items.
        let mut names = own.split("[]");
        let mut path = String::from_iter([root, if own.is_empty() { "" } else { "." }]);
        for item in self.items.iter() {
            path += names.next().unwrap_or_default();
            path += &item.map_or("[]".into(), |index| format!("[{index}]"));
        }
        path + names.next().unwrap_or_default()
    }
}

impl<'a> Deref for Tree<'a> {
    type Target = [Segment<'a>];

    fn deref(&self) -> &Self::Target {
        &self.segments
    }
}

impl<'a> Tree<'a> {
    /// Other segments from the same place.
    pub fn with(&self, segments: Vec<Segment<'a>>) -> Self {
        Self { segments: segments.into(), origin: self.origin.clone() }
    }

    /// The first segment of each node that has something [foreign](Labels::foreign).
    pub fn foreign(&self) -> impl Iterator<Item = &Segment<'a>> {
        let mut seen = BTreeSet::new();
        self.walk()
            .filter(move |it| it.labels.foreign.is_some() && seen.insert(it.origin.node.id()))
    }

    /// Every segment at every depth, each before those that it holds.
    pub fn walk(&self) -> impl Iterator<Item = &Segment<'a>> {
        walk(self, Segment::inner)
    }
}

/// Segments in wire order, each before those of its arms and those that `inner` gives for it.
pub fn walk<'s, 'a>(
    segments: &'s [Segment<'a>],
    inner: impl Fn(&'s Segment<'a>) -> Option<&'s Tree<'a>>,
) -> impl Iterator<Item = &'s Segment<'a>> {
    let mut waiting = alloc::vec![segments];
    iter::from_fn(move || {
        let (segment, rest) = iter::from_fn(|| waiting.pop()).find_map(<[_]>::split_first)?;
        let arms = segment.arms().into_iter().flat_map(|arms| &arms.all).map(|arm| &arm.tree);
        waiting.push(rest);
        waiting.extend(arms.chain(inner(segment)).rev().map(|tree| &tree[..]));
        Some(segment)
    })
}

impl<'a> Segment<'a> {
    /// Its integer, if it is one or a prefix.
    pub fn int(&self) -> Option<Int<'a>> {
        let (SegmentKind::Int(int) | SegmentKind::Prefix(int)) = self.kind else { return None };
        Some(int)
    }

    /// Its width, if it is a float, or an integer or a prefix in a fixed code.
    pub fn width(&self) -> Option<Width> {
        let SegmentKind::Leaf(&Leaf::Float(float)) = self.kind else {
            return self.int().filter(|int| int.is_fixed()).map(Width::from);
        };
        let is_packed = float.format == FloatFormat::Packed;
        let encoding = if is_packed { Encoding::PackedFloat } else { Encoding::Float };
        Some(Width { encoding, ..float.as_int().into() })
    }

    /// Whether it starts at the next byte boundary.
    pub fn is_aligned(&self) -> bool {
        self.origin.node.parent().is_some_and(|it| matches!(it.kind(), Kind::Layer(Layer::Aligned)))
    }

    /// The item of a list, or what an enclosure holds.
    pub fn inner(&self) -> Option<&Tree<'a>> {
        let (SegmentKind::List(_, it) | SegmentKind::Enclosure(it)) = &self.kind else {
            return None;
        };
        Some(it)
    }

    /// Its arms, if it is a choice.
    pub fn arms(&self) -> Option<&Arms<'a>> {
        if let SegmentKind::Choice(arms) = &self.kind { Some(arms) } else { None }
    }

    /// The integer that counts, sizes or selects it.
    pub fn source(&self) -> Option<&Source<'a>> {
        self.link.as_ref()?.source.as_ref()
    }

    /// Whether it is selected by the same number as another segment of its tree.
    pub fn has_selector_of(&self, other: &Self) -> bool {
        match (self.source(), other.source()) {
            (Some(own), Some(other)) => own == other,
            _ => self.origin.node == other.origin.node,
        }
    }

    /// Whether both are lists, or both are enclosures.
    pub fn holds_as(&self, other: &Segment<'_>) -> bool {
        use SegmentKind::{Enclosure, List};
        matches!((&self.kind, &other.kind), (List(..), List(..)) | (Enclosure(_), Enclosure(_)))
    }

    /// The arm that this number picks. A negative case and its unsigned bits pick the same.
    pub fn arm(&self, value: i128) -> Option<&TreeArm<'a>> {
        let (arms, span) = (self.arms()?, self.span());
        let twin = if value < 0 { value + span } else { value - span };
        let has_twin = (value < 0) != (twin < 0);
        let listed = arms.by_case.get(&value).or(arms.by_case.get(&twin).filter(|_| has_twin));
        let ranged = || arms.ranges().find(|it| it.0.contains(value)).map(|it| it.1);
        listed.map(|&index| &arms.all[index]).or_else(ranged).or_else(|| arms.default())
    }

    /// How many values its selector has, up to those of 64 bits.
    pub fn span(&self) -> i128 {
        1 << self.source().map_or(64, |it| it.int.bits().min(64))
    }

    /// The same choice, with each arm's segments replaced. Anything else stays as it is.
    pub fn map_arms(&self, mut map: impl FnMut(&[Self]) -> Vec<Self>) -> Self {
        let mut segment = self.clone();
        if let SegmentKind::Choice(arms) = &mut segment.kind {
            for arm in &mut Rc::make_mut(arms).all {
                arm.tree = arm.tree.with(map(&arm.tree));
            }
        }
        segment
    }
}

impl<'a> Arms<'a> {
    /// These arms, of which no two list the same case.
    pub fn new(all: Vec<TreeArm<'a>>) -> Self {
        let arms = || all.iter().map(|arm| &arm.cases).enumerate();
        let by_case = arms().flat_map(|(at, it)| it.listed().iter().map(move |&case| (case, at)));
        let unlisted = arms().filter(|(_, it)| it.listed().is_empty()).map(|(at, _)| at);
        Self { by_case: by_case.collect(), unlisted: unlisted.collect(), all, states_once: false }
    }

    /// Each listed case with its arm, ascending.
    pub fn listed(&self) -> impl Iterator<Item = (i128, &TreeArm<'a>)> {
        self.by_case.iter().map(|(&case, &index)| (case, &self.all[index]))
    }

    /// Each range of cases with its arm, in the order declared.
    pub fn ranges(&self) -> impl Iterator<Item = (Interval, &TreeArm<'a>)> {
        let arms = self.unlisted.iter().map(|&index| &self.all[index]);
        arms.flat_map(|arm| arm.cases.ranges().map(move |range| (range, arm)))
    }

    /// The arm for every other case.
    pub fn default(&self) -> Option<&TreeArm<'a>> {
        self.unlisted.iter().map(|&index| &self.all[index]).find(|arm| arm.cases == Cases::Other)
    }
}

impl<'a> AmountLink<'a> {
    /// Its integer, if the amount is simply that of an earlier segment in the same sequence.
    pub fn sibling(&self) -> Option<Int<'a>> {
        let source = self.source.as_ref().filter(|source| source.operations.is_empty())?;
        self.position.filter(|position| position.up == 0).map(|_| source.int)
    }
}

impl From<Int<'_>> for Width {
    fn from(int: Int<'_>) -> Self {
        let encoding = if int.signed { Encoding::Signed } else { Encoding::Unsigned };
        Self { bits: int.bits(), encoding, endian: int.endian() }
    }
}
