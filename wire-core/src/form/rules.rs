//! The rules that need to see inside a field's type, which a derive cannot. They run at compile time.

use super::choice::case_problem;
use super::codec::{Problem, first_problem, problem_if};
use crate::layout::{
    Amount, Choice, ChoiceKind, Field, Layer, Layout, Leaf, Reference, Shape, Tail,
};

/// Fails the build if the layout's field `index` breaks a rule. `problem` is its form's, and
/// `passed` names the numbers that it hands down.
#[track_caller]
pub const fn check(problem: Problem, layout: &Layout<'_>, index: usize, passed: &[&str]) {
    refuse(field_problem(problem, layout, index, passed));
}

pub(super) const fn field_problem(
    problem: Problem,
    layout: &Layout<'_>,
    index: usize,
    passed: &[&str],
) -> Problem {
    let (earlier, rest) = layout.fields().split_at(index);
    let [field, later @ ..] = rest else { return None };
    let inner = &field.shape.innermost();
    if is_mistaken(inner) {
        return None;
    }
    first_problem(&[
        problem,
        tail_problem(field, later),
        alignment_problem(field, earlier),
        given_problem(inner, passed),
        selector_problem(inner, field, earlier),
        governor_problem(field, index, later),
        problem_if(
            field.flatten && !matches!(field.shape, Shape::Record(_)),
            "`flatten` needs a struct that is always there",
        ),
    ])
}

/// Fails the build if there is a problem.
#[track_caller]
pub const fn refuse(problem: Problem) {
    if let Some(problem) = problem {
        panic!("{}", problem);
    }
}

/// The rule for a field that is passed a `Derived` number which nothing else derives.
pub const fn derivation_problem(shape: &Shape<'_>) -> Problem {
    problem_if(
        !matches!(shape, Shape::Record(layout) if layout.derives_given) && !is_mistaken(shape),
        "this type cannot say what the `Derived` field passed to it must be: make that a plain integer",
    )
}

/// The layout of a type whose declaration has a mistake, which has been reported already.
pub const MISTAKEN: &Layout<'static> =
    &Layout::new("", &[Field::new("", 0, Shape::Leaf(&Leaf::Padding(64), None))]);

const fn is_mistaken(inner: &Shape<'_>) -> bool {
    match inner {
        Shape::Record(layout) => layout.name.is_empty(),
        Shape::Choice(Choice { kind: ChoiceKind::Union(name), .. }, _) => name.is_empty(),
        _ => false,
    }
}

const fn tail_problem(field: &Field<'_>, mut later: &[Field<'_>]) -> Problem {
    match field.shape.extent().tail {
        Tail::Closed => None,
        Tail::Greedy => problem_if(
            !later.is_empty(),
            "this takes all the remaining bytes, so no field can follow it: put it last, or give it a `size`",
        ),
        Tail::MayStop => {
            while let [next, rest @ ..] = later {
                if !matches!(next.shape.option(), Some((on, _)) if on.prefix().is_none()) {
                    return Some(
                        "the sender may stop inside this, so each field after it needs `when = remaining`; or give it a `size`",
                    );
                }
                later = rest;
            }
            None
        }
    }
}

const fn alignment_problem(field: &Field<'_>, earlier: &[Field<'_>]) -> Problem {
    let own = if let Some((_, value)) = field.shape.option() { value } else { field.shape };
    let own_blob = matches!(own, Shape::Layer(Layer::Aligned, _));
    let base = earlier.is_empty() && matches!(field.shape, Shape::Record(_));
    problem_if(
        field.shape.extent().aligned && !own_blob && !base,
        "this holds an aligned blob, which needs the byte boundary of a message's start: it can only be the first field",
    )
}

const fn given_problem(inner: &Shape<'_>, passed: &[&str]) -> Problem {
    let given = match inner {
        Shape::Record(layout) => layout.given,
        Shape::Choice(_, [first, ..]) => first.layout().given,
        _ => &[],
    };
    problem_if(
        !same_names(given, passed),
        "`pass(…)` on this field must name what its type's `given(…)` does, in the same order",
    )
}

const fn same_names(left: &[&str], right: &[&str]) -> bool {
    match (left, right) {
        ([a, left @ ..], [b, right @ ..]) => a.eq_ignore_ascii_case(b) && same_names(left, right),
        _ => left.is_empty() && right.is_empty(),
    }
}

const fn selector_problem(inner: &Shape<'_>, field: &Field<'_>, earlier: &[Field<'_>]) -> Problem {
    if let Shape::Choice(Choice { on: Amount::Expr(input), .. }, arms) = *inner
        && let Reference::Field(governor) = field.inputs[*input].reference
        && let Some(selector) = earlier[governor].shape.int()
    {
        return case_problem(arms, selector);
    }
    None
}

/// A width also describes an array of numbers, and that cannot govern.
const fn governor_problem(field: &Field<'_>, index: usize, mut later: &[Field<'_>]) -> Problem {
    if field.shape.int().is_some() || field.shape.innermost().int().is_none() {
        return None;
    }
    while let [next, rest @ ..] = later {
        let mut inputs = next.inputs;
        while let [input, others @ ..] = inputs {
            if matches!(input.reference, Reference::Field(governor) if governor == index) {
                return Some("a later field names this one, so it must be a single number");
            }
            inputs = others;
        }
        later = rest;
    }
    None
}
