//! Counts and sizes: reading one, and stating or checking one.

use super::number::{read_bits, write_bits};
use crate::layout::{Amount, Endian, Fit, Prefix};
use crate::{Cause, Error, Governed, Reader, Result, Scope, Writer};

/// An [`Amount`] as a type.
pub trait Measure {
    const AMOUNT: Amount;
    const FIT: Fit = Fit::Follows;
}

/// `= 12`
pub struct Literal<const N: usize>;
/// `= u5`
pub struct Prefixed<const BITS: u32, const BIG_ENDIAN: bool>;
/// `= field`, and the other forms that name one.
pub struct FromInput<const INPUT: usize>;
/// The same, where the field is `Derived`. `SHARED`: something else names it too.
pub struct FromDerived<const INPUT: usize, const SHARED: bool>;
/// `= remaining`
pub struct Remaining;

impl<const N: usize> Measure for Literal<N> {
    const AMOUNT: Amount = Amount::Literal(N);
    const FIT: Fit = Fit::Stated;
}

impl<const BITS: u32, const BIG_ENDIAN: bool> Measure for Prefixed<BITS, BIG_ENDIAN> {
    const AMOUNT: Amount = Amount::Prefix(prefix(BITS, false, BIG_ENDIAN));
}

impl<const INPUT: usize> Measure for FromInput<INPUT> {
    const AMOUNT: Amount = Amount::Input(INPUT);
    const FIT: Fit = Fit::Stated;
}

impl<const INPUT: usize, const SHARED: bool> Measure for FromDerived<INPUT, SHARED> {
    const AMOUNT: Amount = Amount::Input(INPUT);
    const FIT: Fit = if SHARED { Fit::Shared } else { Fit::Follows };
}

impl Measure for Remaining {
    const AMOUNT: Amount = Amount::Remaining;
}

pub(super) const fn endian(big: bool) -> Endian {
    if big { Endian::Big } else { Endian::Little }
}

pub(super) const fn prefix(bits: u32, signed: bool, big_endian: bool) -> Prefix {
    Prefix { bits, signed, endian: endian(big_endian) }
}

impl Amount {
    /// The amount that the payload states. Under `Remaining`, how many of `unit` bits are left.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn read(
        self,
        reader: &mut Reader<'_>,
        scope: Scope<'_>,
        unit: usize,
    ) -> Result<u64> {
        match self {
            Self::Literal(amount) => Ok(amount as u64),
            Self::Prefix(prefix) => Ok(read_bits(reader, prefix.number())? as u64),
            Self::Input(input) => stated(scope.get(input), reader.position()),
            Self::Remaining => Ok((reader.left() / unit) as u64),
        }
    }

    /// Writes the prefix for a value of this count or size, or checks it against what is stated.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn write(
        self,
        actual: usize,
        what: Governed,
        writer: &mut Writer<'_>,
        scope: Scope<'_>,
    ) -> Result<()> {
        let stated = match self {
            Self::Literal(amount) => amount as u64,
            Self::Prefix(prefix) => return write_bits(writer, prefix.number(), actual as i128),
            Self::Input(input) => stated(scope.get(input), writer.position())?,
            Self::Remaining => return Ok(()),
        };
        if stated != actual as u64 {
            return Err(disagreement(what, actual as i128, stated.into(), writer.position()));
        }
        Ok(())
    }

    /// The amount of an empty value.
    pub(super) fn of_empty(self, scope: Scope<'_>) -> usize {
        match self {
            Self::Literal(amount) => amount,
            Self::Input(input) => scope.get(input).and_then(|it| it.try_into().ok()).unwrap_or(0),
            Self::Prefix(_) | Self::Remaining => 0,
        }
    }

    /// The bits that the amount itself takes.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn bits(self) -> usize {
        if let Self::Prefix(prefix) = self { prefix.bits as usize } else { 0 }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn is_input(self, index: usize) -> bool {
        matches!(self, Self::Input(input) if input == index)
    }
}

#[cfg_attr(not(debug_assertions), inline(always))]
fn stated(input: Option<i128>, bit: usize) -> Result<u64> {
    match input {
        Some(amount @ 0..) => Ok(amount as u64),
        Some(amount) => Err(Error::new(Cause::NegativeAmount { amount }, bit)),
        None => Err(Error::new(Cause::GovernorAbsent, bit)),
    }
}

#[cold]
#[inline(never)]
pub(super) fn disagreement(what: Governed, actual: i128, stated: i128, bit: usize) -> Error {
    Error::new(Cause::Disagreement { what, actual, stated }, bit)
}
