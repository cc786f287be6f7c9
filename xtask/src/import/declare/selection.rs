//! Finds the optional fields that one selector picks between. They are declared as a union, so that a
//! sender cannot state half of a choice.

use std::collections::{BTreeSet, HashSet};

use wire_core::layout::{Tail, unnamed_arm};
use wire_core::normal::{Cases, Int, Kind, Node, NodeId};

use super::uses::{Uses, position, present_cases, within};
use crate::import::names::pascal_case;

/// One variant of a union.
pub(super) struct Arm<'a> {
    pub name: String,
    /// The default arm has none.
    pub cases: Vec<i128>,
    pub fields: Vec<Node<'a>>,
}

/// What an enum with cases stands for.
pub(super) struct Union<'a> {
    /// Its own name, or its selector's.
    pub name: &'a str,
    /// Its selector.
    pub int: Int<'a>,
    pub nodes: Vec<Node<'a>>,
    pub arms: Vec<Arm<'a>>,
    /// How many of its fields' `group` labels the field that holds it has.
    pub outer_labels: usize,
}

impl<'a> Union<'a> {
    /// That of a choice.
    pub fn of(node: Node<'a>) -> Self {
        let arms = node.arms().map(|(cases, arm)| Arm {
            name: arm.name().unwrap_or_default().into(),
            cases: cases.listed().into(),
            fields: arm.children().collect(),
        });
        let int = node.source().map_or(Int::unsigned(64), |source| source.int);
        let name = node.type_name().unwrap_or_default();
        Self { name, int, nodes: vec![node], arms: arms.collect(), outer_labels: 0 }
    }
}

impl<'a> From<Selection<'a>> for Union<'a> {
    fn from(Selection { selector, int, fields, arms }: Selection<'a>) -> Self {
        let name = selector.field().map_or("", |field| field.name);
        let outer_labels = fields[0].field().map_or(0, |field| field.group.len());
        Self { name, int, nodes: fields, arms, outer_labels }
    }
}

/// Neighbouring optional fields that all depend on one selector, directly or through each other.
pub(super) struct Selection<'a> {
    pub selector: Node<'a>,
    pub int: Int<'a>,
    pub fields: Vec<Node<'a>>,
    pub arms: Vec<Arm<'a>>,
}

/// An option's rule, if it tests a number as it is.
struct Rule<'a> {
    number: Node<'a>,
    cases: &'a Cases,
}

fn rule(field: Node<'_>) -> Option<Rule<'_>> {
    let cases = present_cases(field)?;
    let source = field.source().filter(|it| it.peer.is_none() && it.operations.is_empty())?;
    Some(Rule { number: source.node, cases })
}

impl<'a> Selection<'a> {
    /// The selection that starts at this field, if a union says it better than `Option`s do.
    pub fn at(
        start: usize,
        all: &[Node<'a>],
        uses: &Uses<'a>,
        watched: &HashSet<NodeId>,
    ) -> Option<Self> {
        let selector = rule(all[start])?.number;
        let Kind::Int(int) = *all[position(all, selector)?].kind() else { return None };
        // The union must have the selector to itself, so it starts at the selector's first use.
        uses.of(selector).first().filter(|first| first.user == all[start])?;
        let group = |field: Node<'a>| field.field().map(|it| it.group);
        let belongs = |field: &Node<'a>| {
            let depends = |it: Rule<'_>| it.number == selector || it.number.id() > all[start].id();
            group(*field) == group(all[start]) && rule(*field).is_some_and(depends)
        };
        let fields: Vec<_> = all[start..].iter().copied().take_while(belongs).collect();
        let selection = Self { selector, int, fields, arms: Vec::new() };

        let (fields, tests) = (&selection.fields, selection.tests());
        let picks_a_named_value =
            tests[0] != &Cases::Other && int.bits() > 1 && !int.values.is_empty();
        // The arms name the selector's values, and cannot have these names.
        let can_name_values =
            int.values.iter().all(|it| it.name != "Self" && it.name != unnamed_arm(it.value));
        let may_stop =
            all[..start + fields.len() - 1].iter().any(|it| it.extent().tail != Tail::Closed);
        let fits = can_name_values && !may_stop && selection.can_move(uses, watched);
        let arms =
            (fits && (tests.len() > 1 || picks_a_named_value)).then(|| selection.arms())??;
        Some(Self { arms, ..selection })
    }

    /// Whether the fields can move into a type of their own, and have the selector to themselves.
    fn can_move(&self, uses: &Uses<'a>, watched: &HashSet<NodeId>) -> bool {
        let is_inside = |node| position(&self.fields, node).is_some();
        let nodes = self.fields.iter().flat_map(|field| field.walk());
        let mut own = self.fields.iter().chain([&self.selector]);
        let mut peers = within(&self.fields).filter_map(|it| it.source.peer);
        uses.of(self.selector).len() == self.tests().len()
            && nodes.flat_map(|node| uses.of(node)).all(|it| is_inside(it.user))
            && own.all(|field| !watched.contains(&field.content().id()))
            && peers.all(|peer| is_inside(peer.earlier) == is_inside(peer.later))
    }

    /// The tests that the fields make of the selector.
    fn tests(&self) -> Vec<&'a Cases> {
        let rules = self.fields.iter().filter_map(|field| rule(*field));
        rules.filter(|it| it.number == self.selector).map(|it| it.cases).collect()
    }

    /// What may be there when the selector has this value. A field that tests the selector has lost
    /// that rule.
    fn present(&self, value: i128) -> Vec<Node<'a>> {
        let mut present = Vec::new();
        for &field in &self.fields {
            let Some(Rule { number, cases }) = rule(field) else { continue };
            if number != self.selector {
                present.extend(position(&present, number).map(|_| field));
            } else if cases.listed().contains(&value) || *cases == Cases::Other && value != 0 {
                present.push(field.inner());
            }
        }
        present
    }

    /// An arm for each named value. Other values share one where they give the same fields. There are
    /// none if a field would be measured by one that its arm lacks.
    fn arms(&self) -> Option<Vec<Arm<'a>>> {
        let arm = |name: &str, value| Arm {
            name: name.into(),
            cases: vec![value],
            fields: self.present(value),
        };
        let mut arms: Vec<_> = self.int.values.iter().map(|it| arm(it.name, it.value)).collect();
        let mut taken: BTreeSet<_> = self.int.values.iter().map(|it| it.value).collect();
        let named = arms.len();
        let tested = self.tests().into_iter().flat_map(|cases| match cases {
            Cases::Listed(values) => &values[..],
            Cases::Ranges(_) | Cases::Other => &[0, 1],
        });
        for &value in tested.filter(|&&value| taken.insert(value)) {
            let present = self.present(value);
            match arms[named..].iter_mut().find(|arm| arm.fields == present) {
                Some(arm) => arm.cases.push(value),
                None => arms.push(arm(&self.describe(&present), value)),
            }
        }
        // Where the arms name the selector's values, one for a value with no name must not seem to.
        for arm in arms[named..].iter_mut().filter(|arm| named > 0 && arm.cases.len() == 1) {
            arm.name = unnamed_arm(arm.cases[0]);
        }
        if let Some(value) =
            (0..=self.int.max()).chain(self.int.min()..0).find(|it| !taken.contains(it))
        {
            let name =
                if arms.iter().any(|arm| arm.name == "Other") { "Unlisted" } else { "Other" };
            arms.push(Arm { cases: Vec::new(), ..arm(name, value) });
        }

        let is_complete = |arm: &Arm<'a>| {
            let mut numbers = within(&arm.fields).map(|it| it.source.node);
            numbers.all(|it| {
                position(&self.fields, it).is_none() || position(&arm.fields, it).is_some()
            })
        };
        arms.iter().all(is_complete).then_some(arms)
    }

    /// A name for the arm that has these fields.
    fn describe(&self, present: &[Node<'_>]) -> String {
        match present.last().and_then(|last| last.field()) {
            None => "Absent".into(),
            Some(_) if present.len() > 1 && present.len() == self.fields.len() => "Present".into(),
            Some(last) => pascal_case(last.name),
        }
    }
}
