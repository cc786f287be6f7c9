//! The numbers that decide what else a value holds, and how one is drawn.

use alloc::{collections::BTreeMap, vec::Vec};
use core::cell::{LazyCell, OnceCell};

use super::random::{Random, Unit};
use crate::layout::{Int, Operation};
use crate::normal::{Amount, Kind, Layer, Node, NodeId, Relation, Source};

/// The most items, and the most bytes, that a number which is drawn may ask for.
const MOST_ITEMS: i128 = 64;
const MOST_BYTES: i128 = 1024;

/// The number behind a node's amount. Where nothing on the wire states it, as under `remaining`, the
/// node has one of its own.
pub(super) fn source(node: Node<'_>) -> Option<Source<'_>> {
    let int = Int::unsigned(if node.is_option() { 1 } else { 15 });
    let own = matches!(
        node.kind().amount()?,
        Amount::Remaining | Amount::Terminated(_) | Amount::Continued
    );
    if own { Some(Source { node, int, operations: Vec::new(), peer: None }) } else { node.source() }
}

/// What a number must come to for a node to be reached: an arm, or an item of a list.
#[derive(Clone)]
pub(super) struct Condition<'a> {
    source: Source<'a>,
    target: Node<'a>,
}

impl Condition<'_> {
    /// Whether this number for the source with this id keeps the target out of reach.
    fn rules_out(&self, id: NodeId, number: i128) -> bool {
        self.source.node.id() == id
            && match self.target.relation() {
                Relation::Item => self.source.apply(number) <= 0,
                _ => !self.target.is_picked_by(self.source.apply(number)),
            }
    }
}

/// All that must hold for a node to be reached.
pub(super) fn conditions(node: Node<'_>) -> Vec<Condition<'_>> {
    let (mut conditions, mut pending) = (Vec::<Condition<'_>>::new(), Vec::from([node]));
    while let Some(node) = pending.pop() {
        for target in
            node.ancestors().filter(|it| matches!(it.relation(), Relation::Item | Relation::Arm(_)))
        {
            let Some(source) = target.parent().and_then(source) else { continue };
            if conditions.iter().any(|known| known.target == target) {
                break;
            }
            // An option is absent too where the number that it names is, so that need not be there.
            if target.parent().is_some_and(|parent| !parent.is_option() || parent.inner() == target)
            {
                pending.push(source.node);
                pending.extend(earlier_stops(target));
            }
            conditions.push(Condition { source, target });
        }
    }
    conditions
}

/// For a field under `when = remaining`, the values of those before it, which must be there too.
fn earlier_stops(arm: Node<'_>) -> impl Iterator<Item = Node<'_>> {
    let may_stop =
        |node: &Node<'_>| node.is_option() && node.kind().amount() == Some(Amount::Remaining);
    let option = arm.parent().filter(may_stop);
    let before = option.into_iter().flat_map(|option| {
        option.ancestors().last().into_iter().flat_map(Node::walk).take(option.id().index())
    });
    before.filter(may_stop).map(Node::inner)
}

/// A node that a number governs.
pub(super) struct Use<'a> {
    pub node: Node<'a>,
    pub source: Source<'a>,
    /// What must hold for it to be reached at all.
    guard: Vec<Condition<'a>>,
    /// What [`Use::selectors`] gives. A union may have hundreds of arms, and be drawn thousands of times.
    selectors: OnceCell<Vec<i128>>,
}

/// What each number governs, by the id of its node.
pub(super) fn uses(root: Node<'_>) -> BTreeMap<NodeId, Vec<Use<'_>>> {
    let mut uses = BTreeMap::<_, Vec<_>>::new();
    for node in root.walk() {
        for source in source(node).map_or_else(|| node.sources(), |source| Vec::from([source])) {
            let guard = if source.node == node { Vec::new() } else { conditions(node) };
            let selectors = OnceCell::new();
            uses.entry(source.node.id()).or_default().push(Use { node, source, guard, selectors });
        }
    }
    uses
}

impl Use<'_> {
    /// What it counts, if it is a count or a size.
    pub fn unit(&self) -> Option<Unit> {
        match self.node.kind() {
            Kind::Repeat(_) | Kind::Layer(Layer::Width(_)) => Some(Unit::Items),
            // The numbers of a formula may be multiplied.
            Kind::Leaf(_) | Kind::Layer(_) if source(self.node).is_none() => Some(Unit::Items),
            Kind::Leaf(_) | Kind::Layer(_) => Some(Unit::Bytes),
            Kind::Int(_) | Kind::Record(_) | Kind::Choice(_) => None,
        }
    }

    /// The least count or size that is of any use.
    fn least(&self) -> i128 {
        match self.node.kind() {
            Kind::Layer(Layer::Size(_)) => self.node.inner().extent().min_bits.div_ceil(8) as i128,
            kind => (kind.amount() == Some(Amount::Continued)).into(),
        }
    }

    /// The greatest that is allowed.
    fn most(&self) -> i128 {
        let (inner, extent) = (self.node.inner(), self.node.inner().extent());
        let is_exact = extent.fixed && !inner.layout().is_some_and(|layout| layout.trailing_bytes);
        let max = match self.node.kind() {
            Kind::Layer(Layer::Width(_)) => Some(extent.min_bits),
            Kind::Layer(Layer::Size(_)) if is_exact => Some(extent.min_bits.div_ceil(8)),
            _ => self.node.max(),
        };
        self.source.apply(self.source.int.max()).min(max.map_or(i128::MAX, |max| max as i128))
    }

    /// Numbers that lead to each of its arms, or to this much more than its least length.
    fn candidates(&self, length: &mut impl FnMut(Unit) -> usize) -> Vec<i128> {
        let Some(unit) = self.unit() else { return self.selectors().to_vec() };
        // A scaled number cannot state every length.
        let wanted = self.most().min(self.least() + length(unit) as i128);
        let is_stated =
            |amount: &i128| self.source.undo(*amount).iter().any(|&it| self.source.int.holds(it));
        self.source.undo((wanted..wanted + 256).find(is_stated).unwrap_or(wanted))
    }

    /// Numbers that lead to each of its arms, ascending.
    fn selectors(&self) -> &[i128] {
        self.selectors.get_or_init(|| {
            let cases = self.node.children().flat_map(Node::some_cases);
            let mut numbers: Vec<_> = cases.flat_map(|case| self.source.undo(case)).collect();
            numbers.retain(|&number| self.node.arm(self.source.apply(number)).is_some());
            numbers.sort_unstable();
            numbers
        })
    }

    fn is_suited(&self, number: i128, length: Option<usize>) -> bool {
        let amount = self.source.apply(number);
        let suited = self.unit().map_or_else(
            || self.selectors().binary_search(&number).is_ok() || self.node.arm(amount).is_some(),
            |unit| {
                let most = if unit == Unit::Items { MOST_ITEMS } else { MOST_BYTES };
                amount <= self.most()
                    && (0..=most.max(length.unwrap_or(0) as i128))
                        .contains(&amount.saturating_sub(self.least()))
            },
        );
        suited
            || self.guard.iter().any(|condition| condition.rules_out(self.source.node.id(), number))
    }
}

/// A number that meets the conditions and suits all of its uses, or as near as there is. `length` is
/// the count or size to ask for, in place of a random one.
pub(super) fn draw(
    uses: &[Use<'_>],
    conditions: &[Condition<'_>],
    length: Option<usize>,
    random: &mut Random,
) -> Option<i128> {
    let Source { node, int, .. } = uses.first()?.source;
    let candidates = |mut length: &mut dyn FnMut(Unit) -> usize| {
        let mut numbers: Vec<_> =
            uses.iter().flat_map(|used| used.candidates(&mut length)).collect();
        numbers.sort_unstable();
        numbers.dedup();
        numbers
    };
    let mut fresh = candidates(&mut |unit| length.unwrap_or_else(|| random.length(unit)));
    // Most of the range of a number that is itself a count or a size would ask for too much.
    let is_length = |used: &Use<'_>| {
        used.unit().is_some() && !used.source.operations.contains(&Operation::CountOnes)
    };
    if length.is_none() && !uses.iter().any(is_length) {
        fresh.push(random.int(int));
    }
    let all = LazyCell::new(|| {
        let short = [0, 1, 2].into_iter().flat_map(|length| candidates(&mut |_| length));
        fresh.iter().copied().chain(short).chain(int.listed()).collect::<Vec<_>>()
    });

    let aimed = |number| !conditions.iter().any(|condition| condition.rules_out(node.id(), number));
    let suits = |number| uses.iter().all(|used| used.is_suited(number, length));
    let mut among = |candidates: &[i128], fits: &dyn Fn(i128) -> bool| {
        let fitting =
            candidates.iter().copied().filter(|&number| int.accepts(number) && fits(number));
        random.choose(&fitting.collect::<Vec<_>>())
    };
    among(&fresh, &|number| aimed(number) && suits(number))
        .or_else(|| among(&all, &|number| aimed(number) && suits(number)))
        .or_else(|| among(&all, &aimed))
        .or_else(|| among(&all, &suits))
        .or(Some(0))
}
