//! The numbers that decide what else a value holds, and how one is drawn.

use alloc::{collections::BTreeSet, vec, vec::Vec};
use core::cell::{LazyCell, OnceCell};

use super::random::{Random, Unit};
use crate::layout::{Int, Operation};
use crate::normal::{Amount, Kind, Layer, Node, Relation, Source};

/// The most items, and the most bytes, that a number which is drawn may ask for.
const MOST_ITEMS: i128 = 64;
const MOST_BYTES: i128 = 1024;

/// The number behind a node's amount. Where nothing on the wire states it, as under `remaining`, the
/// node has one of its own.
fn source(node: Node<'_>) -> Option<Source<'_>> {
    match node.kind().amount()? {
        Amount::Literal(_) | Amount::Prefix { .. } | Amount::Expr(_) => node.source(),
        _ => Some(Source::new(node, Int::unsigned(if node.is_option() { 1 } else { 15 }))),
    }
}

/// What a number must come to for a node to be reached: an arm, or an item of a list.
pub(super) struct Condition<'a> {
    source: Source<'a>,
    target: Node<'a>,
}

impl Condition<'_> {
    /// Whether this number at this node keeps the target out of reach.
    fn rules_out(&self, node: Node<'_>, number: i128) -> bool {
        let is_reached = |amount| match self.target.relation() {
            Relation::Item => amount > 0,
            _ => self.target.is_picked_by(amount),
        };
        self.source.node == node && !is_reached(self.source.apply(number))
    }
}

/// All that must hold for a node to be reached.
pub(super) fn conditions(node: Node<'_>) -> Vec<Condition<'_>> {
    let (mut conditions, mut pending) = (Vec::<Condition<'_>>::new(), Vec::from([node]));
    while let Some(node) = pending.pop() {
        for (target, parent) in node.ancestors().zip(node.ancestors().skip(1)) {
            let is_branch = matches!(target.relation(), Relation::Item | Relation::Arm(_));
            let Some(source) = source(parent).filter(|_| is_branch) else { continue };
            if conditions.iter().any(|known| known.target == target) {
                break;
            }
            // An option is absent too where the number that it names is, so that need not be there.
            if !parent.is_option() || parent.inner() == target {
                pending.push(source.node);
                pending.extend(earlier_stops(parent));
            }
            conditions.push(Condition { source, target });
        }
    }
    conditions
}

/// For a field under `when = remaining`, the values of those before it, which must be there too.
fn earlier_stops(option: Node<'_>) -> impl Iterator<Item = Node<'_>> {
    let may_stop = |it: &Node<'_>| it.is_option() && it.runs_to_end();
    let root = option.ancestors().last().filter(|_| may_stop(&option));
    let earlier = root.into_iter().flat_map(Node::walk).take(option.id().index());
    earlier.filter(may_stop).map(Node::inner)
}

/// A node that a number governs.
pub(super) struct Use<'a> {
    pub node: Node<'a>,
    source: Source<'a>,
    /// What must hold for it to be reached at all.
    guard: Vec<Condition<'a>>,
    /// What it counts, if it is a count or a size.
    pub unit: Option<Unit>,
    /// The least count or size that is of any use, and the greatest that is allowed.
    least: i128,
    most: i128,
    /// The number is one of several in a formula, so it may be less than `least`.
    is_operand: bool,
    /// What [`Use::selectors`] gives. A union may have hundreds of arms, and be drawn thousands of times.
    selectors: OnceCell<Vec<i128>>,
}

/// What the number at each node governs.
pub(super) fn uses(root: Node<'_>) -> Vec<Vec<Use<'_>>> {
    let mut uses = Vec::from_iter(root.walk().map(|_| Vec::new()));
    for node in root.walk() {
        for source in source(node).map_or_else(|| node.sources(), |source| vec![source]) {
            uses[source.node.id().index()].push(Use::new(node, source));
        }
    }
    uses
}

impl<'a> Use<'a> {
    fn new(node: Node<'a>, number: Source<'a>) -> Self {
        let (content, bytes) = (node.inner().extent(), node.inner().extent().min_bits.div_ceil(8));
        let is_exact = content.fixed && !node.inner().accepts_trailing_bytes();
        let (least, max) = match node.kind() {
            Kind::Layer(Layer::Width(_)) => (0, Some(content.min_bits)),
            Kind::Layer(Layer::Size(_)) => (bytes, if is_exact { Some(bytes) } else { node.max() }),
            kind => ((kind.amount() == Some(Amount::Continued)).into(), node.max()),
        };
        let is_operand = source(node).is_none();
        let unit = match node.kind() {
            Kind::Repeat(_) | Kind::Layer(Layer::Width(_)) => Some(Unit::Items),
            // The numbers of a formula may be multiplied.
            Kind::Leaf(_) | Kind::Layer(_) if is_operand => Some(Unit::Items),
            Kind::Leaf(_) | Kind::Layer(_) => Some(Unit::Bytes),
            Kind::Int(_) | Kind::Record(_) | Kind::Choice(_) => None,
        };
        let most = number.apply(number.int.max()).min(max.map_or(i128::MAX, |max| max as i128));
        let guard = if number.node == node { Vec::new() } else { conditions(node) };
        let (least, selectors) = (least as i128, OnceCell::new());
        Self { node, source: number, guard, unit, least, most, is_operand, selectors }
    }

    /// Numbers that lead to each of its arms, or to this much more than its least length.
    fn candidates(&self, length: &mut dyn FnMut(Unit) -> usize) -> Vec<i128> {
        let (Some(unit), source) = (self.unit, &self.source) else {
            return self.selectors().to_vec();
        };
        let extra = length(unit) as i128;
        // A scaled number cannot state every length.
        let wanted = self.most.min(self.least + extra);
        let is_stated = |amount: &i128| source.undo(*amount).iter().any(|&it| source.int.holds(it));
        let stated = (wanted..wanted + 256).find(is_stated).unwrap_or(wanted);
        let amounts = [stated].into_iter().chain(self.is_operand.then_some(extra));
        amounts.flat_map(|amount| source.undo(amount)).collect()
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
        let is_within = |most: i128| {
            let most = self.most.min(self.least + most.max(length.unwrap_or(0) as i128));
            (if self.is_operand { 0 } else { self.least }..=most).contains(&amount)
        };
        let suited = match self.unit {
            Some(Unit::Items) => is_within(MOST_ITEMS),
            Some(Unit::Bytes) => is_within(MOST_BYTES),
            None if self.selectors().binary_search(&number).is_ok() => true,
            None => self.node.arm(amount).is_some(),
        };
        suited || self.guard.iter().any(|it| it.rules_out(self.source.node, number))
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
    let candidates = |length: &mut dyn FnMut(Unit) -> usize| {
        Vec::from_iter(BTreeSet::from_iter(uses.iter().flat_map(|used| used.candidates(length))))
    };
    let mut fresh = candidates(&mut |unit| length.unwrap_or_else(|| random.length(unit)));
    // Most of the range of a number that is itself a count or a size would ask for too much.
    let is_length =
        |it: &Use<'_>| it.unit.is_some() && !it.source.operations.contains(&Operation::CountOnes);
    if length.is_none() && !uses.iter().any(is_length) {
        fresh.push(random.int(int));
    }
    let all = LazyCell::new(|| {
        let short = [0, 1, 2].into_iter().flat_map(|length| candidates(&mut |_| length));
        fresh.iter().copied().chain(short).chain(int.listed()).collect::<Vec<_>>()
    });

    let aimed = |number| !conditions.iter().any(|condition| condition.rules_out(node, number));
    let suits = |number| uses.iter().all(|used| used.is_suited(number, length));
    let mut among = |candidates: &[i128], fits: &dyn Fn(i128) -> bool| {
        let fitting = candidates.iter().copied().filter(|&it| int.accepts(it) && fits(it));
        random.choose(&Vec::from_iter(fitting))
    };
    among(&fresh, &|number| aimed(number) && suits(number))
        .or_else(|| among(&all, &|number| aimed(number) && suits(number)))
        .or_else(|| among(&all, &aimed))
        .or_else(|| among(&all, &suits))
        .or(Some(0))
}
