//! Finds the runs of optional fields that one selector picks between, and makes each a union, so that
//! a sender can no longer state half of a choice.

use std::collections::BTreeSet;
use std::ops::Range;

use wire_core::layout::{
    Arm, Field, Input, Layout, NamedValue, Number, Operation, Optional, Presence, Reference,
    Selector, Shape, Store, Union, unnamed_arm,
};

use super::refine::mark_derived;
use crate::import::names::pascal_case;

/// The fields, with each choice among them as one field.
pub(super) fn gather<'s>(
    mut fields: Vec<Field<'s>>,
    given: &[&'s str],
    store: &'s Store,
) -> Vec<Field<'s>> {
    let mut start = 0;
    while start < fields.len() {
        let run = Run::starting_at(start, &fields, given, store).filter(Run::is_choice);
        if let Some((range, choice)) = run.and_then(|run| Some((run.range.clone(), run.union()?))) {
            fields[choice.selector] = choice.selector_field;
            fields.splice(range.clone(), [choice.field]);
            for later in &mut fields[start + 1..] {
                let moved = |index| if index < start { index } else { index + 1 - range.len() };
                *later = renumbered(later, store, |reference| match reference {
                    Reference::Field(index) => Reference::Field(moved(index)),
                    Reference::Peer { list, field } => Reference::Peer { list: moved(list), field },
                    given => given,
                });
            }
        }
        start += 1;
    }
    fields
}

fn renumbered<'s>(
    field: &Field<'s>,
    store: &'s Store,
    change: impl Fn(Reference<'s>) -> Reference<'s>,
) -> Field<'s> {
    let input = |input: &Input<'s>| Input { reference: change(input.reference), ..*input };
    Field { inputs: store.slice(&field.inputs.iter().map(input).collect::<Vec<_>>()), ..*field }
}

/// A field's presence rule, where that tests a field beside it.
#[derive(Clone, Copy, PartialEq)]
struct Rule<'s> {
    governor: usize,
    operation: Operation<'s>,
}

fn rule<'s>(field: &Field<'s>) -> Option<Rule<'s>> {
    let Shape::Optional(&Optional { presence: Presence::Input(at), .. }) = field.shape else {
        return None;
    };
    let Input { reference: Reference::Field(governor), operation } = *field.inputs.get(at)? else {
        return None;
    };
    Some(Rule { governor, operation })
}

/// The field of its own layout that an input names.
fn named(input: &Input<'_>) -> Option<usize> {
    match input.reference {
        Reference::Field(index) | Reference::Peer { list: index, .. } => Some(index),
        Reference::Given(_) => None,
    }
}

/// Neighbouring fields that all hang on one selector, directly or through each other.
struct Run<'f, 's> {
    fields: &'f [Field<'s>],
    given: &'f [&'s str],
    range: Range<usize>,
    selector: usize,
    number: Number<'s>,
    /// What the fields need from outside the run, apart from their rules on the selector.
    needs: Vec<Reference<'s>>,
    store: &'s Store,
}

/// What takes the place of a run, and of its selector.
struct Choice<'s> {
    field: Field<'s>,
    selector: usize,
    selector_field: Field<'s>,
}

impl<'f, 's> Run<'f, 's> {
    /// The run that starts here, if nothing keeps its fields from moving into a type of their own.
    fn starting_at(
        start: usize,
        fields: &'f [Field<'s>],
        given: &'f [&'s str],
        store: &'s Store,
    ) -> Option<Self> {
        let selector = rule(&fields[start])?.governor;
        let Shape::Number(number) = fields[selector].shape else { return None };
        let belongs = |field: &&Field<'_>| {
            field.group == fields[start].group
                && rule(field).is_some_and(|it| it.governor == selector || it.governor >= start)
        };
        let range = start..start + fields[start..].iter().take_while(belongs).count();
        let mut run = Self { fields, given, range, selector, number, needs: Vec::new(), store };

        let mut later = fields[run.range.end..].iter().flat_map(|field| field.inputs);
        if later.any(|input| named(input).is_some_and(|index| run.range.contains(&index))) {
            return None;
        }
        for field in &fields[run.range.clone()] {
            for input in run.unconditional(field).inputs {
                match input.reference {
                    Reference::Peer { .. } => return None,
                    Reference::Field(index) if index >= start => {}
                    outside if run.needs.contains(&outside) => {}
                    outside => run.needs.push(outside),
                }
            }
        }
        Some(run)
    }

    /// The field without its rule on the selector. A schema's rule is its field's last input.
    fn unconditional(&self, field: &Field<'s>) -> Field<'s> {
        match (field.shape, field.inputs, rule(field)) {
            (Shape::Optional(optional), [inputs @ .., _], Some(it))
                if it.governor == self.selector =>
            {
                Field { shape: optional.shape, inputs, ..*field }
            }
            _ => *field,
        }
    }

    /// The tests that the fields make of the selector.
    fn tests(&self) -> Vec<Operation<'s>> {
        let rules = self.fields[self.range.clone()].iter().filter_map(rule);
        rules.filter(|it| it.governor == self.selector).map(|it| it.operation).collect()
    }

    /// Whether a union says it better than an `Option`, and can have the selector to itself.
    fn is_choice(&self) -> bool {
        let tests = self.tests();
        let picks_a_named_value = matches!(tests[0], Operation::Equals(_))
            && self.number.bits > 1
            && !self.number.values.is_empty();
        let uses = self.fields.iter().flat_map(|field| field.inputs).filter_map(named);
        (tests.len() > 1 || picks_a_named_value)
            && uses.filter(|&index| index == self.selector).count() == tests.len()
    }

    /// The positions of the fields that may be there when the selector has this value.
    fn present(&self, value: i128) -> Vec<usize> {
        let mut present = Vec::new();
        for index in self.range.clone() {
            let holds =
                rule(&self.fields[index]).is_some_and(|it| match it.governor == self.selector {
                    true => it.operation.apply(value) != 0,
                    false => present.contains(&it.governor),
                });
            present.extend(holds.then_some(index));
        }
        present
    }

    /// A layout of these fields, unless one of them is measured by a field that it would lack.
    fn layout(&self, name: &str, members: &[usize]) -> Option<&'s Layout<'s>> {
        let mut fields = Vec::new();
        for &index in members {
            let field = Field { group: &[], ..self.unconditional(&self.fields[index]) };
            let moved = |reference| {
                let member = members.iter().position(|&it| reference == Reference::Field(it));
                let need = || self.needs.iter().position(|&it| it == reference);
                member.map(Reference::Field).or_else(|| need().map(Reference::Given))
            };
            field.inputs.iter().try_for_each(|input| moved(input.reference).map(drop))?;
            fields.push(renumbered(&field, self.store, |it| moved(it).unwrap_or(it)));
        }
        let given = self.needs.iter().map(|need| match *need {
            Reference::Given(index) => self.given[index],
            Reference::Field(index) | Reference::Peer { list: index, .. } => {
                self.fields[index].name
            }
        });
        let given = self.store.slice(&given.collect::<Vec<_>>());
        let mut fields = gather(fields, given, self.store);
        mark_derived(&mut fields, &BTreeSet::new());
        let layout = Layout::new(self.store.text(name), self.store.slice(&fields)).given(given);
        Some(self.store.keep(layout))
    }

    /// The field that holds the union. It hands down what the arms need, and then the selector.
    fn holder(&self, union: Union<'s>) -> Field<'s> {
        let references = self.needs.iter().copied().chain([Reference::Field(self.selector)]);
        let inputs = references.map(|reference| Input { reference, operation: Operation::Value });
        Field {
            inputs: self.store.slice(&inputs.collect::<Vec<_>>()),
            group: self.fields[self.range.start].group,
            ..Field::new(union.name, 0, Shape::Union(self.store.keep(union)))
        }
    }

    /// Each named value has an arm of its own. Other values share one where they give the same fields.
    fn union(&self) -> Option<Choice<'s>> {
        let mut arms: Vec<_> =
            self.number.values.iter().map(|it| (it.name.to_owned(), vec![it.value])).collect();
        let mut taken: BTreeSet<_> = self.number.values.iter().map(|named| named.value).collect();
        let named_arms = arms.len();
        let listed = self.tests().into_iter().flat_map(|test| match test {
            Operation::Equals(values) => values,
            _ => &[0, 1],
        });
        for &value in listed.filter(|&&value| taken.insert(value)) {
            let present = self.present(value);
            match arms[named_arms..].iter_mut().find(|(_, cases)| self.present(cases[0]) == present)
            {
                Some((_, cases)) => cases.push(value),
                None => {
                    let last = match present[..] {
                        [] => "absent",
                        _ if present.len() == self.range.len() && present.len() > 1 => "present",
                        [.., last] => self.fields[last].name,
                    };
                    arms.push((pascal_case(last), vec![value]));
                }
            }
        }
        let mut rest = (0..=self.number.max()).chain(self.number.min()..0);
        let other = rest.find(|value| !taken.contains(value));

        // The arms name the selector's values, so one for a value with no name must not seem to.
        for (name, cases) in arms[named_arms..].iter_mut().filter(|_| named_arms > 0) {
            if let [value] = cases[..] {
                *name = unnamed_arm(value);
            }
        }
        let mut built = Vec::new();
        for (name, cases) in &arms {
            let layout = self.layout(name, &self.present(cases[0]))?;
            built.push(Arm { cases: self.store.slice(cases), layout });
        }
        if let Some(value) = other {
            let name =
                if arms.iter().any(|(name, _)| name == "Other") { "Unlisted" } else { "Other" };
            built.push(Arm { cases: &[], layout: self.layout(name, &self.present(value))? });
        }

        let selector = self.fields[self.selector];
        let misleads = |it: &NamedValue<'_>| it.name == "Self" || it.name == unnamed_arm(it.value);
        let values = if self.number.values.iter().any(misleads) { self.number.values } else { &[] };
        let selector_field = Field {
            name: self.store.text(&format!("{}_case", selector.name)),
            rename: Some(self.store.text(&selector.wire_name())),
            shape: Shape::Number(Number { values, ..self.number }),
            ..selector
        };
        let union = Union {
            name: selector.name,
            selector: Selector::Input(self.needs.len()),
            arms: self.store.slice(&built),
        };
        let field = self.holder(union);
        Some(Choice { field, selector: self.selector, selector_field })
    }
}
