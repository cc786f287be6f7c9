//! The rules that need to see inside a field's type, which a derive cannot. They run at compile time.

use super::choice::case_problem;
use super::codec::{Problem, first_problem, problem_if};
use crate::layout::{
    Amount, Arm, Choice, ChoiceKind, Field, Input, Layer, Layout, Leaf, NamedValue, Operation,
    Order, OrderUse, Reference, Shape, Tail,
};

/// Fails the build if the layout's field `index` breaks a rule. `problem` and `inner` are its form's, and
/// `passed` names the numbers that it hands down.
#[track_caller]
pub const fn check(
    problem: Problem,
    inner: Shape<'_>,
    layout: &Layout<'_>,
    index: usize,
    passed: &[&str],
) {
    refuse(field_problem(problem, &inner, layout, index, passed));
}

pub(super) const fn field_problem(
    problem: Problem,
    inner: &Shape<'_>,
    layout: &Layout<'_>,
    index: usize,
    passed: &[&str],
) -> Problem {
    let (earlier, rest) = layout.fields().split_at(index);
    let [field, later @ ..] = rest else { return None };
    if is_mistaken(inner) {
        return None;
    }
    first_problem(&[
        problem,
        tail_problem(layout, index),
        alignment_problem(layout, index, inner),
        order_problem(layout, field, inner, earlier),
        given_problem(inner, passed),
        selector_problem(inner, field, earlier),
        governor_problem(field, inner, index, later),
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

const fn tail_problem(layout: &Layout<'_>, index: usize) -> Problem {
    let (fields, fence) = (layout.fields(), layout.fence(index));
    if fence.is_none() && matches!(layout.extent().tail, Tail::Closed) {
        return None;
    }
    let end = if let Some(fence) = fence { fence.end } else { fields.len() };
    let mut later = fields.split_at(end).0.split_at(index + 1).1;
    match fields[index].shape.extent().tail {
        Tail::Closed => None,
        Tail::Greedy => match fence {
            Some(fence) => problem_if(
                !Layout::new("", later).extent().fixed || !fence.held.is_multiple_of(8),
                "this takes the remaining bytes, so the fields after it must have a fixed size of whole bytes; or state its length",
            ),
            None => problem_if(
                !later.is_empty(),
                "this takes all the remaining bytes: put it last, or give it a `size`; `size = remaining` leaves room for fields of a fixed size",
            ),
        },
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

const fn alignment_problem(layout: &Layout<'_>, index: usize, inner: &Shape<'_>) -> Problem {
    let field = &layout.fields()[index];
    // The layout's extent has taken in all but what is lazy, and a union is slow to measure again.
    if !layout.extent().aligned && (field.shape.arms().is_some() || !inner.extent().aligned) {
        return None;
    }
    let own = if let Some((_, value)) = field.shape.option() { value } else { field.shape };
    let own_blob = matches!(own, Shape::Layer(Layer::Aligned, _));
    let base = index == 0 && matches!(field.shape, Shape::Record(_));
    problem_if(
        (field.shape.extent().aligned || inner.extent().aligned) && !own_blob && !base,
        "this holds an aligned blob, which needs the byte boundary of a message's start: it can only be the first field",
    )
}

/// The rules for a type inside another that states its order, or that is of the other bit order.
const fn order_problem(
    holder: &Layout<'_>,
    field: &Field<'_>,
    inner: &Shape<'_>,
    earlier: &[Field<'_>],
) -> Problem {
    let (own, arms) = match *inner {
        Shape::Record(layout) => (layout, None),
        Shape::Choice(_, arms @ [first, ..]) => (first.layout(), Some(arms)),
        _ => return None,
    };
    let msb = matches!(holder.order, Some(Order::MsbFirst));
    if (msb || matches!(holder.order, Some(Order::Big)))
        && !field.states_order
        && own.order.is_none()
        && matches!(
            (if let Some(arms) = arms { Arm::order_use_of(arms) } else { inner.order_use() }, msb),
            (OrderUse::Bytes, _) | (OrderUse::Bits, true)
        )
    {
        return Some(
            "this type states no order, so it would be little endian here: add `be`, `le` or `msb_first` to it, or `le` to this field",
        );
    }
    if !matches!((own.is_msb_first(), holder.is_msb_first()), (Some(own), Some(msb)) if own != msb)
    {
        return None;
    }
    let (before, extent) = (Layout::new("", earlier).extent(), inner.extent());
    let is_direct = matches!(field.shape, Shape::Record(_)) && extent.min_bits > 0;
    problem_if(
        is_direct && before.fixed && before.min_bits % 8 != 0
            || extent.fixed && extent.min_bits % 8 != 0,
        "types of the two bit orders meet only on a byte boundary: give both the same order, or pad to a byte",
    )
}

/// The rule for a union whose cases are constants, which its derive cannot compare.
pub const fn overlap_problem(mut arms: &[Arm<'_>]) -> Problem {
    while let [arm, later @ ..] = arms {
        let mut index = 0;
        while let Some(range) = arm.range(index) {
            let (mut others, mut other_index) = (arms, index + 1);
            while let [other, rest @ ..] = others {
                match other.range(other_index) {
                    Some(it) if it.first <= range.last && range.first <= it.last => {
                        return Some("two cases of this union have the same value: remove one");
                    }
                    Some(_) => other_index += 1,
                    None => (others, other_index) = (rest, 0),
                }
            }
            index += 1;
        }
        arms = later;
    }
    None
}

/// The same for a value enum.
pub const fn duplicate_problem(mut values: &[NamedValue<'_>]) -> Problem {
    while let [named, later @ ..] = values {
        let mut others = later;
        while let [other, rest @ ..] = others {
            if other.value == named.value {
                return Some("two variants of this enum have the same value: remove one");
            }
            others = rest;
        }
        values = later;
    }
    None
}

/// A constant as a count, a size or a scale, which is from `least` to `u32::MAX`.
#[track_caller]
pub const fn natural(constant: i128, least: i128) -> u32 {
    assert!(
        least <= constant && constant <= u32::MAX as i128,
        "this constant is out of range for a count, a size or a scale"
    );
    constant as u32
}

/// A constant as what is added to a count or a size.
#[track_caller]
pub const fn offset(constant: i128) -> i64 {
    assert!(
        constant.unsigned_abs() <= u32::MAX as u128,
        "this constant is too large to add to a count or a size"
    );
    constant as i64
}

/// A constant as a mask. `is_flag` is for one under which a `Derived` field has a single bit.
#[track_caller]
pub const fn mask(constant: i128, is_flag: bool) -> u64 {
    assert!(
        !is_flag || constant.count_ones() == 1,
        "each mask of a `Derived` field is one bit: make that a plain integer"
    );
    constant as u64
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
        && let Input { reference: Reference::Field(governor), operation: Operation::Value } =
            field.inputs[*input]
        && let Some(selector) = earlier[governor].shape.int()
    {
        return case_problem(arms, selector);
    }
    None
}

/// A width also describes an array of numbers, and that cannot govern.
const fn governor_problem(
    field: &Field<'_>,
    inner: &Shape<'_>,
    index: usize,
    mut later: &[Field<'_>],
) -> Problem {
    if field.shape.int().is_some() || inner.int().is_none() {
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
