//! Unions and their selectors.

use core::marker::PhantomData;

use super::amount::{FromInput, Prefixed, disagreement, prefix};
use super::array::Element;
use super::number::{read_bits, write_bits};
use super::{Codec, Problem};
use crate::layout::{self, Arm, Number, Selector, Shape};
use crate::{Cause, Container, Governed, Reader, Result, Scope, Visitor, Writer};

/// An enum whose variants carry `case`. The methods are [`Wire`](crate::Wire)'s, for the arm alone.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a union, so `select` does not describe it",
    label = "`select` needs an enum that derives `Wire`, with `#[wire(case = …)]` on its variants",
    note = "an enum without cases is a value enum, which takes a width such as `u3`"
)]
pub trait Union<'a>: Sized {
    const NAME: &'static str;
    const ARMS: &'static [Arm<'static>];

    /// The selector of this value's arm.
    fn case(&self) -> i128;
    fn empty() -> Self;
    fn read(case: i128, reader: &mut Reader<'a>, given: Scope<'_>) -> Result<Self>;
    fn write(&self, writer: &mut Writer<'_>, given: Scope<'_>) -> Result<()>;
    fn end(&self, start: usize, given: Scope<'_>) -> usize;
    fn visit(&self, visitor: &mut dyn Visitor, given: Scope<'_>);
}

/// A layout does not say what type an arm keeps its selector in, so this counts as a conversion's.
pub const SELECTOR_NOT_KEPT: Cause =
    Cause::Unconvertible("the selector does not fit the field that keeps it");

/// A [`Selector`] as a type.
pub trait Selects {
    const SELECTOR: Selector;
}

/// `select = i5`
pub struct SignedPrefix<const BITS: u32, const BIG_ENDIAN: bool>;

impl<const BITS: u32, const BIG_ENDIAN: bool> Selects for SignedPrefix<BITS, BIG_ENDIAN> {
    const SELECTOR: Selector = Selector::Prefix(prefix(BITS, true, BIG_ENDIAN));
}

impl<const BITS: u32, const BIG_ENDIAN: bool> Selects for Prefixed<BITS, BIG_ENDIAN> {
    const SELECTOR: Selector = Selector::Prefix(prefix(BITS, false, BIG_ENDIAN));
}

impl<const INPUT: usize> Selects for FromInput<INPUT> {
    const SELECTOR: Selector = Selector::Input(INPUT);
}

/// `select = …`
pub struct Select<S>(PhantomData<S>);

impl<S> Element for Select<S> {}

impl<'a, U: Union<'a>, S: Selects> Codec<'a, U> for Select<S> {
    const SHAPE: Shape<'static> =
        Shape::Union(&layout::Union { name: U::NAME, selector: S::SELECTOR, arms: U::ARMS });
    const PROBLEM: Problem = match S::SELECTOR {
        Selector::Prefix(prefix) => case_problem(U::ARMS, prefix.number()),
        Selector::Input(_) => None,
    };

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn empty() -> U {
        U::empty()
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn read(reader: &mut Reader<'a>, scope: Scope<'_>) -> Result<U> {
        let case = match S::SELECTOR {
            Selector::Prefix(prefix) => read_bits(reader, prefix.number())?,
            Selector::Input(input) => match scope.get(input) {
                Some(case) => case,
                None => return Err(reader.error(Cause::GovernorAbsent)),
            },
        };
        U::read(case, reader, scope)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn write(value: &U, writer: &mut Writer<'_>, scope: Scope<'_>) -> Result<()> {
        let case = value.case();
        match S::SELECTOR {
            Selector::Prefix(prefix) => write_bits(writer, prefix.number(), case)?,
            Selector::Input(input) => match scope.get(input) {
                Some(stated) if stated == case => {}
                Some(stated) => {
                    return Err(disagreement(Governed::Selector, case, stated, writer.position()));
                }
                None => return Err(writer.error(Cause::GovernorAbsent)),
            },
        }
        value.write(writer, scope)
    }

    fn visit(value: &U, visitor: &mut dyn Visitor, scope: Scope<'_>) {
        visitor.begin(Container::Arm(value.case()));
        value.visit(visitor, scope);
        visitor.end();
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn end(value: &U, start: usize, scope: Scope<'_>) -> usize {
        match S::SELECTOR {
            Selector::Prefix(prefix) => value.end(start + prefix.bits as usize, scope),
            Selector::Input(_) => value.end(start, scope),
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn demand(value: &U, input: usize, _: Scope<'_>) -> Option<i128> {
        matches!(S::SELECTOR, Selector::Input(own) if own == input).then(|| value.case())
    }
}

/// The rule that every case fits its selector.
pub(super) const fn case_problem(mut arms: &[Arm<'_>], selector: Number<'_>) -> Problem {
    while let [arm, later_arms @ ..] = arms {
        let mut cases = arm.cases;
        while let [case, later_cases @ ..] = cases {
            if !selector.holds(*case) {
                return Some(
                    "a case of this union does not fit its selector: widen the selector, or give it a signed width for a negative case",
                );
            }
            cases = later_cases;
        }
        arms = later_arms;
    }
    None
}
