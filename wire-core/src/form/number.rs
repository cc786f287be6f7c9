//! Numbers.

use core::marker::PhantomData;

use super::code::Code;
use super::codec::{Codec, Element, Problem, problem_if};
use crate::layout::{self, Accepts, Encoding, Int, Interval, NamedValue, Shape};
use crate::reader::{Read, decoded};
use crate::scalar::AsBytes;
use crate::{Cause, Error, Holds, Reader, Result, Scalar, Scope, Visitor, Writer, packed_float};

/// A width word: the code `C`. With `FLOAT` its bits are a float's, which is packed if there are 16. With
/// `REINTERPRETED`, the field says that it means an unsigned width on a signed type.
pub struct Num<C, const FLOAT: bool = false, const REINTERPRETED: bool = false>(PhantomData<C>);

impl<C: Code, const FLOAT: bool, const REINTERPRETED: bool> Num<C, FLOAT, REINTERPRETED> {
    const BITS: u32 = C::INT.bits();
    const RANGE: Option<&'static Interval> =
        if let Accepts::Within(range) = C::INT.accepts { Some(range) } else { None };
    const IS_PACKED: bool = FLOAT && Self::BITS == 16;
    const ENCODING: Option<Encoding> = match FLOAT {
        false => None,
        true if Self::IS_PACKED => Some(Encoding::PackedFloat),
        true => Some(Encoding::Float),
    };

    /// Whether a `T`'s sign bit travels as the top bit of an unsigned number.
    const fn wraps<T: Scalar>() -> bool {
        REINTERPRETED
            && Self::BITS < 128
            && matches!(T::HOLDS, Holds::Signed(bits) if bits == Self::BITS)
    }

    /// The number of a `T` for the one on the wire.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn from_wire<T: Scalar>(number: i128) -> i128 {
        if Self::IS_PACKED {
            packed_float::unpack(number as u16).to_bits().into()
        } else if const { Self::wraps::<T>() } {
            number << (128 - Self::BITS) >> (128 - Self::BITS)
        } else {
            number
        }
    }

    /// The number on the wire, unless it is a float that cannot be packed.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn to_wire<T: Scalar>(value: &T) -> Option<i128> {
        let number = value.to_number();
        if Self::IS_PACKED {
            packed_float::pack(f32::from_bits(number as u32)).map(i128::from)
        } else if const { Self::wraps::<T>() } {
            Some(number & !(-1 << (Self::BITS % 128)))
        } else {
            Some(number)
        }
    }
}

impl<C, const FLOAT: bool, const REINTERPRETED: bool> Element for Num<C, FLOAT, REINTERPRETED> {}

impl<'a, T: Scalar, C: Code, const FLOAT: bool, const REINTERPRETED: bool> Codec<'a, T>
    for Num<C, FLOAT, REINTERPRETED>
{
    const SHAPE: Shape<'static> = match Self::ENCODING {
        Some(encoding) => Shape::number(encoding, Self::BITS, C::INT.endian()),
        None if Self::RANGE.is_some() => Shape::Int(Int { values: T::VALUES, ..C::INT }),
        None => Shape::Int(Int { values: T::VALUES, accepts: T::HOLDS.accepts(), ..C::INT }),
    };
    const PROBLEM: Problem =
        width_problem(C::INT, Self::ENCODING, REINTERPRETED, T::HOLDS, T::VALUES);
    const NUMBER: Option<Int<'static>> = Some(C::INT);
    const AS_BYTES: Option<AsBytes<T>> = match (C::INT.code, Self::RANGE) {
        (layout::Code::Fixed { bits: 8, .. }, None) => T::AS_BYTES,
        _ => None,
    };

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn empty() -> T {
        if const { Self::RANGE.is_some() } { Self::empty_as(Some(0)) } else { T::empty() }
    }

    fn empty_as(number: Option<i128>) -> T {
        let number = match Self::RANGE {
            Some(range) => Some(number.unwrap_or(0).max(range.first).min(range.last)),
            None => number,
        };
        number.and_then(T::from_number).unwrap_or_else(T::empty)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn end(value: &T, start: usize, _: Scope<'_>) -> usize {
        start + C::bits(Self::to_wire(value).unwrap_or(0))
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn read(reader: &mut Reader<'a>, _: Scope<'_>) -> Read<T> {
        let start = reader.position();
        let number = Self::from_wire::<T>(C::read(reader)?);
        match T::from_number(number) {
            Some(value) => decoded(value),
            None => Err(unlisted(number, start)),
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn write(value: &T, writer: &mut Writer<'_>, _: Scope<'_>) -> Result<()> {
        match Self::to_wire(value) {
            Some(value_on_wire) if !value.reads_back() => {
                Err(writer.error(Cause::ListedValue { value: value_on_wire }))
            }
            Some(number) => C::write(number, writer),
            None => Err(writer.error(Cause::PackedFloatRange { bits: value.to_number() as u32 })),
        }
    }

    fn visit(value: &T, visitor: &mut dyn Visitor, _: Scope<'_>) {
        match Self::to_wire(value) {
            Some(number) => visitor.number(number),
            None => visitor.absent(),
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn number(value: &T) -> Option<i128> {
        Self::to_wire(value)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn is_valid_number(value: &T) -> bool {
        let is_held =
            |number| C::INT.holds(number) & Self::RANGE.is_none_or(|it| it.contains(number));
        Self::to_wire(value).is_some_and(is_held) & value.reads_back()
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn from_number(number: i128) -> Option<T> {
        let is_in_range = Self::RANGE.is_none_or(|range| range.contains(number));
        T::from_number(Self::from_wire::<T>(number)).filter(|_| is_in_range)
    }
}

/// Whether the width holds each end of the range that is not open.
pub(super) const fn holds_range(width: Int<'_>, Interval { first, last }: Interval) -> bool {
    (first == i128::MIN || width.holds(first)) && (last == i128::MAX || width.holds(last))
}

const fn width_problem(
    width: Int<'_>,
    float: Option<Encoding>,
    reinterpreted: bool,
    holds: Holds,
    mut values: &[NamedValue<'_>],
) -> Problem {
    while let [named, rest @ ..] = values {
        if !width.holds(named.value) {
            return Some("a value of this enum does not fit the field's width: widen the field");
        }
        values = rest;
    }
    if let Accepts::Within(range) = width.accepts {
        if matches!(holds, Holds::Bool | Holds::Listed) {
            return Some("this type lists its own values: remove the `range`");
        }
        if range.first > range.last || !holds_range(width, *range) {
            return Some("this `range` or `magic` must be one or more values that the width holds");
        }
    }
    let too_wide = "this field's type cannot hold every value of its width: use a wider type";
    match (float, holds) {
        (Some(Encoding::Float), Holds::Float(bits)) if bits == width.bits() => None,
        (Some(Encoding::PackedFloat), Holds::Float(32)) => None,
        (Some(_), _) => Some("`f32` and `packed_float` need the type `f32`, and `f64` needs `f64`"),
        (_, Holds::Float(_)) => Some(
            "a float needs `f32`, `f64` or `packed_float`; to send it as an integer, add `with = …`",
        ),
        (_, Holds::Signed(_)) if !width.signed && !reinterpreted => Some(
            "an unsigned width on a signed type: use a signed width, or add `unsigned = \"reason\"`",
        ),
        (_, Holds::Unsigned(_) | Holds::Bool) if width.signed => {
            Some("this field's type cannot hold a negative number: use an unsigned width")
        }
        (_, Holds::Unsigned(bits) | Holds::Signed(bits)) => {
            problem_if(width.bits() > bits, too_wide)
        }
        (_, Holds::Bool | Holds::Listed | Holds::Any) => None,
    }
}

#[cold]
#[inline(never)]
pub(super) fn unlisted(value: i128, bit: usize) -> Error {
    Error::new(Cause::UnlistedValue { value }, bit)
}

/// The number behind a `Derived` field. The values of `Names` name its own.
pub struct Slot<Names = u64>(i128, PhantomData<Names>);

impl<Names> Slot<Names> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn new(number: Option<i128>) -> Self {
        Self(number.unwrap_or(0), PhantomData)
    }

    /// The slot of a field that has a `when`.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn optional(number: Option<i128>) -> Option<Self> {
        number.map(|number| Self(number, PhantomData))
    }

    /// Refuses a flag that was read from bit `start`, if the writer could not derive it again.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn expect(&self, derivable: &[i128], start: usize) -> Result<()> {
        if derivable.contains(&self.0) {
            return Ok(());
        }
        Err(unlisted(self.0, start))
    }

    /// The same for a word of flags, of which the writer derives those in the mask.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn expect_flags(&self, mask: u64, start: usize) -> Result<()> {
        if self.0 & !i128::from(mask) == 0 { Ok(()) } else { Err(unlisted(self.0, start)) }
    }
}

impl<Names: Scalar> Scalar for Slot<Names> {
    const HOLDS: Holds = Holds::Any;
    const VALUES: &'static [NamedValue<'static>] = Names::VALUES;

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn empty() -> Self {
        Self::new(None)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn from_number(number: i128) -> Option<Self> {
        Self::optional(Some(number))
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn to_number(&self) -> i128 {
        self.0
    }
}

/// A field of another struct, as in `head.len` and `flags[].far`.
#[diagnostic::on_unimplemented(
    message = "a `{Self}` cannot govern a field outside its own struct",
    label = "this must be a plain number"
)]
pub trait Governs {
    fn governs(&self) -> Option<i128>;
}

impl<T: Scalar> Governs for T {
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn governs(&self) -> Option<i128> {
        Some(self.to_number())
    }
}

impl<T: Scalar> Governs for Option<T> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn governs(&self) -> Option<i128> {
        self.as_ref().map(T::to_number)
    }
}
