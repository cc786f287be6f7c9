//! Counts, sizes, selectors and flags as types: reading one, and stating or checking one.

use core::marker::PhantomData;

use super::code::Code;
use crate::layout::{Amount, Fit, Operation};
use crate::{Cause, Error, Governed, Reader, Result, Scope, Writer};

/// An [`Amount`] as a type.
pub trait Measure {
    const AMOUNT: Amount<'static>;
    const FIT: Fit = Fit::Follows;

    /// The number, if it is known before the value and is not absent.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn stated(_scope: Scope<'_>) -> Option<i128> {
        None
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

    /// [`read`](Self::read) for a count or a size, which is never absent or negative.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn read_length(reader: &mut Reader<'_>, scope: Scope<'_>, unit: usize) -> Result<u64> {
        let start = reader.position();
        match Self::read(reader, scope, unit)? {
            Some(amount @ 0..) => Ok(amount as u64),
            Some(amount) => Err(Error::new(Cause::NegativeAmount { amount }, start)),
            None => Err(Error::new(Cause::GovernorAbsent, start)),
        }
    }

    /// The count or size that is stated, or else 0.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn stated_length(scope: Scope<'_>) -> usize {
        Self::stated(scope).and_then(|amount| amount.try_into().ok()).unwrap_or(0)
    }
}

/// `= 12`
pub struct Literal<const N: usize>;

impl<const N: usize> Measure for Literal<N> {
    const AMOUNT: Amount<'static> = Amount::Literal(N);
    const FIT: Fit = Fit::Stated;

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn stated(_: Scope<'_>) -> Option<i128> {
        Some(N as i128)
    }
}

/// `= u5`. The amount is the prefix less `LESS`.
pub struct Prefixed<C, const LESS: u64 = 0>(PhantomData<C>);

impl<C: Code, const LESS: u64> Measure for Prefixed<C, LESS> {
    const AMOUNT: Amount<'static> = Amount::Prefix {
        int: C::INT,
        operation: if LESS == 0 { Operation::Value } else { Operation::Minus(LESS) },
    };

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn read(reader: &mut Reader<'_>, _: Scope<'_>, _: usize) -> Result<Option<i128>> {
        Ok(Some(C::read(reader)? - LESS as i128))
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn write(actual: i128, _: Governed, writer: &mut Writer<'_>, _: Scope<'_>) -> Result<()> {
        C::write(actual + LESS as i128, writer)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn bits(actual: i128) -> usize {
        C::bits(actual + LESS as i128)
    }
}

/// `= field`, and the other forms that name one. `DERIVED`: that field is. `SHARED`: something else
/// names it too.
pub struct FromInput<const INPUT: usize, const DERIVED: bool = false, const SHARED: bool = false>;

impl<const INPUT: usize, const DERIVED: bool, const SHARED: bool> Measure
    for FromInput<INPUT, DERIVED, SHARED>
{
    const AMOUNT: Amount<'static> = Amount::Expr(INPUT);
    const FIT: Fit = match (DERIVED, SHARED) {
        (false, _) => Fit::Stated,
        (true, false) => Fit::Follows,
        (true, true) => Fit::Shared,
    };

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn stated(scope: Scope<'_>) -> Option<i128> {
        scope.get(INPUT)
    }
}

/// `= remaining`
pub struct Remaining;

impl Measure for Remaining {
    const AMOUNT: Amount<'static> = Amount::Remaining;

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn read(reader: &mut Reader<'_>, _: Scope<'_>, unit: usize) -> Result<Option<i128>> {
        Ok(Some((reader.left() / unit) as i128))
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn write(_: i128, _: Governed, _: &mut Writer<'_>, _: Scope<'_>) -> Result<()> {
        Ok(())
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
