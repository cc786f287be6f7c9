//! Counts, sizes, selectors and flags as types: reading one, and stating or checking one.

use core::marker::PhantomData;

use super::code::Code;
use super::codec::Codec;
use super::lazy::{ItemShape, Later, Now};
use crate::layout::{Amount, Fit, Operation};
use crate::{Cause, Error, Governed, Reader, Result, Scope, Writer};

/// An [`Amount`] as a type.
pub trait Measure {
    /// How a list with this count holds the shape of its items.
    type Item<'a, T, F: Codec<'a, T>>: ItemShape;

    const AMOUNT: Amount<'static>;
    const FIT: Fit = Fit::Follows;
    const MAX: Option<usize> = None;
    /// The least count or size that it can come to, as far as its type shows.
    const LEAST: usize = match Self::AMOUNT {
        Amount::Literal(amount) => amount,
        Amount::Continued => 1,
        Amount::Prefix { operation: Operation::Linear { times, plus }, .. } => {
            (if plus < 0 { plus.rem_euclid(times as i64) } else { plus }) as usize
        }
        _ => 0,
    };

    /// The number, if it is known before the value and is not absent.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn stated(scope: Scope<'_>) -> Option<i128> {
        match Self::AMOUNT {
            Amount::Literal(amount) => Some(amount as i128),
            Amount::Expr(input) => scope.get(input),
            _ => None,
        }
    }

    /// The number, unless it is absent. `Remaining` counts in units of this many bits.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn read(_reader: &mut Reader<'_>, scope: Scope<'_>, _unit: usize) -> Result<Option<i128>> {
        Ok(Self::stated(scope))
    }

    /// Writes the prefix for this number, or checks it against what is stated.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn write(
        actual: i128,
        what: Governed,
        writer: &mut Writer<'_>,
        scope: Scope<'_>,
    ) -> Result<()> {
        match Self::stated(scope) {
            // A reader finds the end of these for itself.
            _ if const { !matches!(Self::AMOUNT, Amount::Literal(_) | Amount::Expr(_)) } => Ok(()),
            Some(stated) if stated == actual => Ok(()),
            stated => Err(disagreement(what, actual, stated, writer.position())),
        }
    }

    /// The bits that its prefix takes, for this number.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn bits(_actual: i128) -> usize {
        0
    }

    /// What the field's input with this index must be, for this number.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn demand(input: usize, actual: impl FnOnce() -> i128) -> Option<i128> {
        matches!(Self::AMOUNT, Amount::Expr(own) if own == input).then(actual)
    }

    /// Refuses a count or a size that is past its `max`.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn check_max(actual: i128, what: Governed, bit: usize) -> Result<()> {
        match Self::MAX {
            Some(max) if actual > max as i128 => {
                Err(Error::new(Cause::PastMax { what, actual, max }, bit))
            }
            _ => Ok(()),
        }
    }

    /// [`read`](Self::read) for a count or a size, which is never absent or negative.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn read_length(
        reader: &mut Reader<'_>,
        scope: Scope<'_>,
        what: Governed,
        unit: usize,
    ) -> Result<u64> {
        let start = reader.position();
        match Self::read(reader, scope, unit)? {
            Some(amount @ 0..) => {
                Self::check_max(amount, what, start)?;
                Ok(amount.try_into().unwrap_or(u64::MAX))
            }
            Some(amount) => Err(Error::new(Cause::NegativeAmount { amount }, start)),
            None => Err(Error::new(Cause::GovernorAbsent, start)),
        }
    }

    /// The count or size that is stated, or else the [least](Self::LEAST).
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn stated_length(scope: Scope<'_>) -> usize {
        Self::stated(scope).and_then(|amount| amount.try_into().ok()).unwrap_or(Self::LEAST)
    }

    /// Whether a number is stated, and is not zero.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn says_present(scope: Scope<'_>) -> bool {
        !matches!(Self::stated(scope), None | Some(0))
    }
}

/// `= 12`
pub struct Literal<const N: usize>;

impl<const N: usize> Measure for Literal<N> {
    type Item<'a, T, F: Codec<'a, T>> = Now<'a, T, F>;

    const AMOUNT: Amount<'static> = Amount::Literal(N);
    const FIT: Fit = Fit::Stated;
}

/// `= u5 * TIMES + PLUS`
pub struct Prefixed<C, const PLUS: i64 = 0, const TIMES: u32 = 1>(PhantomData<C>);

impl<C: Code, const PLUS: i64, const TIMES: u32> Measure for Prefixed<C, PLUS, TIMES> {
    type Item<'a, T, F: Codec<'a, T>> = Later<'a, T, F>;

    const AMOUNT: Amount<'static> =
        Amount::Prefix { int: C::INT, operation: Operation::linear(TIMES, PLUS) };
    // Content that has shrunk might have no size that a scaled prefix can state.
    const FIT: Fit = if TIMES == 1 && PLUS <= 0 { Fit::Follows } else { Fit::Shared };

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn read(reader: &mut Reader<'_>, _: Scope<'_>, _: usize) -> Result<Option<i128>> {
        Ok(Some(C::read(reader)? * TIMES as i128 + PLUS as i128))
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn write(actual: i128, what: Governed, writer: &mut Writer<'_>, _: Scope<'_>) -> Result<()> {
        if const { TIMES == 1 } {
            return C::write(actual - PLUS as i128, writer);
        }
        match const { Operation::linear(TIMES, PLUS) }.invert(actual) {
            Some(number) => C::write(number, writer),
            None => Err(writer.error(Cause::Unstatable { what, actual })),
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn bits(actual: i128) -> usize {
        C::bits(const { Operation::linear(TIMES, PLUS) }.floor_inverse(actual))
    }
}

/// `= field`, and the other forms that name one. `DERIVED`: that field is. `SHARED`: something else
/// names it too, or it cannot state every size.
pub struct FromInput<const INPUT: usize, const DERIVED: bool = false, const SHARED: bool = false>;

impl<const INPUT: usize, const DERIVED: bool, const SHARED: bool> Measure
    for FromInput<INPUT, DERIVED, SHARED>
{
    type Item<'a, T, F: Codec<'a, T>> = Later<'a, T, F>;

    const AMOUNT: Amount<'static> = Amount::Expr(INPUT);
    const FIT: Fit = match (DERIVED, SHARED) {
        (false, _) => Fit::Stated,
        (true, false) => Fit::Follows,
        (true, true) => Fit::Shared,
    };
}

/// `= remaining`
pub struct Remaining;

impl Measure for Remaining {
    type Item<'a, T, F: Codec<'a, T>> = Later<'a, T, F>;

    const AMOUNT: Amount<'static> = Amount::Remaining;

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn read(reader: &mut Reader<'_>, _: Scope<'_>, unit: usize) -> Result<Option<i128>> {
        let left = if unit.is_multiple_of(8) {
            reader.bytes_left() / (unit / 8)
        } else {
            reader.left() / unit
        };
        Ok(Some(left as i128))
    }
}

/// `until = MARK`, and `= terminated`. The form that has it finds the end for itself.
pub struct Until<const MARK: i128>;

impl<const MARK: i128> Measure for Until<MARK> {
    type Item<'a, T, F: Codec<'a, T>> = Later<'a, T, F>;

    const AMOUNT: Amount<'static> = Amount::Terminated(MARK);
}

/// `count = continued`
pub struct Continued;

impl Measure for Continued {
    type Item<'a, T, F: Codec<'a, T>> = Later<'a, T, F>;

    const AMOUNT: Amount<'static> = Amount::Continued;
}

/// `max = MAX`, around the measure that it bounds.
pub struct AtMost<M, const MAX: usize>(PhantomData<M>);

impl<M: Measure, const MAX: usize> Measure for AtMost<M, MAX> {
    type Item<'a, T, F: Codec<'a, T>> = M::Item<'a, T, F>;

    const AMOUNT: Amount<'static> = M::AMOUNT;
    const FIT: Fit = M::FIT;
    const MAX: Option<usize> = Some(MAX);

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn read(reader: &mut Reader<'_>, scope: Scope<'_>, unit: usize) -> Result<Option<i128>> {
        M::read(reader, scope, unit)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn write(
        actual: i128,
        what: Governed,
        writer: &mut Writer<'_>,
        scope: Scope<'_>,
    ) -> Result<()> {
        Self::check_max(actual, what, writer.position())?;
        M::write(actual, what, writer, scope)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn bits(actual: i128) -> usize {
        M::bits(actual)
    }
}

/// The error for a value whose count, size or selector is not the one that is stated.
#[cold]
#[inline(never)]
pub(super) fn disagreement(
    what: Governed,
    actual: i128,
    stated: Option<i128>,
    bit: usize,
) -> Error {
    Error::new(Cause::disagreement(what, actual, stated), bit)
}
