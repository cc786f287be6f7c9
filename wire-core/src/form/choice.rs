//! Choices: unions with their selectors, and fields that are there only under a rule.

use core::marker::PhantomData;

use super::amount::Measure;
use super::codec::{Blank, Codec, Element, Problem, forward};
use super::number::unlisted;
use crate::layout::{Amount, Arm, Choice, ChoiceKind, Int, Leaf, Shape};
use crate::{Cause, Container, Error, Governed, Reader, Result, Scope, Visitor, Writer};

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

/// `select = …`
pub struct Select<On>(PhantomData<On>);

impl<On> Element for Select<On> {}

impl<'a, U: Union<'a>, On: Measure> Codec<'a, U> for Select<On> {
    const SHAPE: Shape<'static> =
        Shape::Choice(&Choice { on: On::AMOUNT, kind: ChoiceKind::Union(U::NAME) }, U::ARMS);
    const PROBLEM: Problem = match On::AMOUNT.prefix() {
        Some(selector) => case_problem(U::ARMS, selector),
        None => None,
    };

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn empty() -> U {
        U::empty()
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn read(reader: &mut Reader<'a>, scope: Scope<'_>) -> Result<U> {
        match On::read(reader, scope, 8)? {
            Some(case) => U::read(case, reader, scope),
            None => Err(reader.error(Cause::GovernorAbsent)),
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn write(value: &U, writer: &mut Writer<'_>, scope: Scope<'_>) -> Result<()> {
        On::write(value.case(), Governed::Selector, writer, scope)?;
        value.write(writer, scope)
    }

    fn visit(value: &U, visitor: &mut dyn Visitor, scope: Scope<'_>) {
        visitor.begin(Container::Arm(value.case()));
        value.visit(visitor, scope);
        visitor.end();
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn end(value: &U, start: usize, scope: Scope<'_>) -> usize {
        value.end(start + On::bits(value.case()), scope)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn demand(value: &U, input: usize, _: Scope<'_>) -> Option<i128> {
        On::demand(input, || value.case())
    }
}

/// The rule that every case fits its selector.
pub(super) const fn case_problem(mut arms: &[Arm<'_>], selector: Int<'_>) -> Problem {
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

/// `when = …`. A prefix is `PRESENT` for a value that is there, and otherwise 0, or 1 if `PRESENT` is 0.
/// Any other number says that the value is there by not being zero.
pub struct Optional<On, F, const PRESENT: u64 = 1>(PhantomData<(On, F)>);

impl<On: Measure, F, const PRESENT: u64> Optional<On, F, PRESENT> {
    const HAS_FLAG: bool = On::AMOUNT.prefix().is_some();
    const AT_END: bool = matches!(On::AMOUNT, Amount::Remaining);

    const fn flag(present: bool) -> i128 {
        if present { PRESENT as i128 } else { (PRESENT == 0) as i128 }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn is_stated_present(scope: Scope<'_>) -> bool {
        !matches!(On::stated(scope), None | Some(0))
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn read_rule(reader: &mut Reader<'_>, scope: Scope<'_>) -> Result<bool> {
        if !Self::HAS_FLAG {
            return Ok(if Self::AT_END {
                reader.has_another_byte()
            } else {
                Self::is_stated_present(scope)
            });
        }
        let start = reader.position();
        match On::read(reader, scope, 8)?.unwrap_or(0) {
            flag if flag == Self::flag(true) || flag == Self::flag(false) => {
                Ok(flag == Self::flag(true))
            }
            flag => Err(unlisted(flag, start)),
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn write_rule(present: bool, writer: &mut Writer<'_>, scope: Scope<'_>) -> Result<()> {
        if Self::HAS_FLAG {
            On::write(Self::flag(present), Governed::Selector, writer, scope)
        } else if Self::AT_END {
            writer.note_remaining(present)
        } else if Self::is_stated_present(scope) != present {
            Err(writer.error(Cause::PresenceDisagrees { present }))
        } else {
            Ok(())
        }
    }
}

impl<'a, T, On: Measure, F: Codec<'a, T>, const PRESENT: u64> Codec<'a, Option<T>>
    for Optional<On, F, PRESENT>
{
    const SHAPE: Shape<'static> = Shape::Choice(
        &Choice { on: On::AMOUNT, kind: ChoiceKind::Option },
        &[
            Arm::absent(&[Self::flag(false)]),
            Arm { cases: if Self::HAS_FLAG { &[PRESENT as i128] } else { &[] }, shape: F::SHAPE },
        ],
    );

    forward!(F, T: PROBLEM);

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn empty() -> Option<T> {
        None
    }

    fn empty_as(number: Option<i128>) -> Option<T> {
        number.map(|_| F::empty_as(number))
    }

    fn empty_in(blank: Blank<'_, 'a>) -> Option<T> {
        Self::is_stated_present(blank.scope).then(|| F::empty_in(blank))
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn read(reader: &mut Reader<'a>, scope: Scope<'_>) -> Result<Option<T>> {
        let present = Self::read_rule(reader, scope)?;
        reader.close();
        if !present {
            return Ok(None);
        }
        let value = F::read(reader, scope)?;
        reader.close();
        Ok(Some(value))
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn write(value: &Option<T>, writer: &mut Writer<'_>, scope: Scope<'_>) -> Result<()> {
        if let Some(value) = value {
            let (start, stopped) = (writer.position(), writer.stopped());
            Self::write_rule(true, writer, scope)?;
            F::write(value, writer, scope)?;
            writer.close();
            // After a stop, a field can only lie in the spare bits of the last byte.
            if stopped && writer.is_past_end() {
                return Err(Error::new(Cause::AfterStop, start));
            }
        } else {
            Self::write_rule(false, writer, scope)?;
            writer.close();
        }
        Ok(())
    }

    fn visit(value: &Option<T>, visitor: &mut dyn Visitor, scope: Scope<'_>) {
        match value {
            Some(_) if const { matches!(F::SHAPE, Shape::Leaf(Leaf::Padding(_), _)) } => {
                visitor.begin(Container::Record);
                visitor.end();
            }
            Some(value) => F::visit(value, visitor, scope),
            None => visitor.absent(),
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn end(value: &Option<T>, start: usize, scope: Scope<'_>) -> usize {
        match value {
            Some(value) => F::end(value, start + On::bits(Self::flag(true)), scope),
            None => start + On::bits(Self::flag(false)),
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn number(value: &Option<T>) -> Option<i128> {
        F::number(value.as_ref()?)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn demand(value: &Option<T>, input: usize, scope: Scope<'_>) -> Option<i128> {
        match On::demand(input, || value.is_some().into()) {
            None => F::demand(value.as_ref()?, input, scope),
            own => own,
        }
    }
}
