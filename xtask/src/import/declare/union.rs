//! What is declared as an enum with cases: a choice, or the optional fields that one selector picks
//! between. As a union, those leave a sender no way to state half of a choice.

use std::collections::{BTreeSet, HashSet};

use wire_core::layout::{Tail, unnamed_arm};
use wire_core::normal::{Cases, Int, Kind, Node, NodeId};

use super::uses::{Uses, holder, within};

/// What an enum with cases stands for.
pub(super) struct UnionPlan<'a> {
    /// Its own name or, if it has none, its field's.
    pub name: &'a str,
    /// The name of the field that keeps the selector, in an arm of several cases.
    pub selector: &'a str,
    pub int: Int<'a>,
    /// The first of them has the selector as its amount.
    pub nodes: Vec<Node<'a>>,
    pub arms: Vec<ArmPlan<'a>>,
}

/// One variant of a union.
pub(super) struct ArmPlan<'a> {
    pub name: String,
    /// The default arm has none.
    pub cases: Vec<i128>,
    pub fields: Vec<Node<'a>>,
}

/// The number that an option tests as it is, and the values under which the option is there.
fn rule(field: Node<'_>) -> Option<(Node<'_>, &Cases)> {
    let cases = field.inner().cases().filter(|_| field.is_option())?;
    let source = field.source().filter(|it| it.peer.is_none() && it.operations.is_empty())?;
    Some((source.node, cases))
}

impl<'a> UnionPlan<'a> {
    /// That of a choice.
    pub fn of(node: Node<'a>) -> Self {
        let arms = node.arms().map(|(cases, arm)| ArmPlan {
            name: arm.name().unwrap_or_default().into(),
            cases: cases.listed().into(),
            fields: arm.children().collect(),
        });
        let int = node.source().map_or(Int::unsigned(64), |source| source.int);
        let selector = node.type_name().unwrap_or_default();
        let field = node.field().filter(|_| !selector.starts_with(char::is_uppercase));
        let name = field.map_or(selector, |field| field.name);
        Self { name, selector, int, nodes: vec![node], arms: arms.collect() }
    }

    /// That of the options from `start` on which depend on one selector, directly or through each
    /// other, if a union says it better than `Option`s do. The `watched` numbers must stay fields.
    pub fn of_options(
        all: &[Node<'a>],
        start: usize,
        uses: &Uses<'a>,
        watched: &HashSet<NodeId>,
    ) -> Option<Self> {
        let (first, (selector, first_test)) = (all[start], rule(all[start])?);
        let Kind::Int(int) = *holder(all, selector)?.kind() else { return None };
        // The union must have the selector to itself, so it starts at the selector's first use.
        uses.of(selector).first().filter(|it| it.user == first)?;
        let group = |field: Node<'a>| field.field().map(|it| it.group);
        let nodes = Vec::from_iter(all[start..].iter().copied().take_while(|&field| {
            group(field) == group(first)
                && rule(field)
                    .is_some_and(|(number, _)| number == selector || number.id() > first.id())
        }));
        let rules = nodes.iter().filter_map(|&field| rule(field));
        let tests = Vec::from_iter(rules.filter(|it| it.0 == selector).map(|it| it.1));

        let picks_a_name = *first_test != Cases::Other && int.bits() > 1 && !int.values.is_empty();
        let is_inside = |node| holder(&nodes, node).is_some();
        let mut own_uses = nodes.iter().flat_map(|field| field.walk()).flat_map(|it| uses.of(it));
        let mut peers = within(&nodes).filter_map(|it| it.source.peer);
        let fits = (tests.len() > 1 || picks_a_name)
            // The arms name the selector's values, and cannot have these names.
            && int.values.iter().all(|it| it.name != "Self" && it.name != unnamed_arm(it.value))
            && all[..start + nodes.len() - 1].iter().all(|it| it.extent().tail == Tail::Closed)
            // Nothing outside the fields needs the selector, or anything that they hold.
            && uses.of(selector).len() == tests.len()
            && own_uses.all(|it| is_inside(it.user))
            && nodes.iter().chain([&selector]).all(|it| !watched.contains(&it.content().id()))
            && peers.all(|peer| is_inside(peer.earlier) == is_inside(peer.later));

        let arms = fits.then(|| arms(&nodes, selector, int, &tests))?;
        // No field may be measured by one that its arm lacks.
        let is_complete = arms.iter().all(|arm| {
            let mut numbers = within(&arm.fields).map(|it| it.source.node);
            numbers.all(|it| !is_inside(it) || holder(&arm.fields, it).is_some())
        });
        let (name, nodes) = (selector.field()?.name, nodes.clone());
        is_complete.then_some(Self { name, selector: "case", int, nodes, arms })
    }
}

/// An arm for each named value. Other values share one where they give the same fields.
fn arms<'a>(
    options: &[Node<'a>],
    selector: Node<'a>,
    int: Int<'a>,
    tests: &[&Cases],
) -> Vec<ArmPlan<'a>> {
    let arm = |name: &str, value| ArmPlan {
        name: name.into(),
        cases: vec![value],
        fields: present(options, selector, value),
    };
    let mut arms: Vec<_> = int.values.iter().map(|it| arm(it.name, it.value)).collect();
    let mut taken: BTreeSet<_> = int.values.iter().map(|it| it.value).collect();
    let named = arms.len();
    let tested =
        tests.iter().flat_map(|it| if **it == Cases::Other { &[0, 1] } else { it.listed() });
    for &value in tested.filter(|&&value| taken.insert(value)) {
        let fields = present(options, selector, value);
        match (arms[named..].iter_mut().find(|arm| arm.fields == fields), &fields[..]) {
            (Some(same), _) => same.cases.push(value),
            (None, []) => arms.push(arm("Absent", value)),
            (None, [_, _, ..]) if fields.len() == options.len() => arms.push(arm("Present", value)),
            (None, [.., last]) => arms.push(arm(last.field().map_or("", |it| it.name), value)),
        }
    }
    // Where the arms name the selector's values, one for a value with no name must not seem to.
    for arm in arms[named..].iter_mut().filter(|arm| named > 0 && arm.cases.len() == 1) {
        arm.name = unnamed_arm(arm.cases[0]);
    }
    if let Some(value) = (0..=int.max()).chain(int.min()..0).find(|it| !taken.contains(it)) {
        let has_other = arms.iter().any(|arm| arm.name.eq_ignore_ascii_case("other"));
        let name = if has_other { "Unlisted" } else { "Other" };
        arms.push(ArmPlan { cases: Vec::new(), ..arm(name, value) });
    }
    arms
}

/// What may be there when the selector has this value. A field that tests the selector has lost that rule.
fn present<'a>(options: &[Node<'a>], selector: Node<'a>, value: i128) -> Vec<Node<'a>> {
    let mut present = Vec::new();
    for &field in options {
        let Some((number, cases)) = rule(field) else { continue };
        if number != selector {
            present.extend(holder(&present, number).map(|_| field));
        } else if cases.listed().contains(&value) || *cases == Cases::Other && value != 0 {
            present.push(field.inner());
        }
    }
    present
}
