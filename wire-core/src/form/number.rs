//! Numbers and padding.

use core::marker::PhantomData;

use super::amount::endian;
use super::array::Element;
use super::{Codec, Problem, problem_if};
use crate::layout::{Encoding, Endian, NamedValue, Number, Shape};
use crate::reader::{mask, sign_extend};
use crate::scalar::AsBytes;
use crate::writer::does_not_fit;
use crate::{Cause, Error, Holds, Reader, Result, Scalar, Scope, Visitor, Writer, packed_float};

/// A width word: `u14`, `i5`, `f32`, `packed_float`.
pub struct Num<K, const BITS: u32, const BIG_ENDIAN: bool>(PhantomData<K>);

/// The letter of a width word.
pub trait Kind {
    const ENCODING: Encoding;
    /// The field says that it means an unsigned width on a signed type.
    const REINTERPRETED: bool = false;
}

pub struct Unsigned;
pub struct Signed;
pub struct Float;
pub struct Packed;
pub struct Reinterpreted;

impl Kind for Unsigned {
    const ENCODING: Encoding = Encoding::Unsigned;
}

impl Kind for Signed {
    const ENCODING: Encoding = Encoding::Signed;
}

impl Kind for Float {
    const ENCODING: Encoding = Encoding::Float;
}

impl Kind for Packed {
    const ENCODING: Encoding = Encoding::PackedFloat;
}

impl Kind for Reinterpreted {
    const ENCODING: Encoding = Encoding::Unsigned;
    const REINTERPRETED: bool = true;
}

impl<K: Kind, const BITS: u32, const BIG_ENDIAN: bool> Num<K, BITS, BIG_ENDIAN> {
    const WIDTH: Number<'static> =
        Number { endian: endian(BIG_ENDIAN), ..Number::new(K::ENCODING, BITS) };

    /// Whether a `T`'s sign bit travels as the top bit of an unsigned number.
    const fn wraps<T: Scalar>() -> bool {
        K::REINTERPRETED && matches!(T::HOLDS, Holds::Signed(bits) if bits == BITS)
    }

    /// The number on the wire, unless it is a float that cannot be packed.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn to_wire<T: Scalar>(value: &T) -> Option<i128> {
        let number = value.to_number();
        if const { matches!(K::ENCODING, Encoding::PackedFloat) } {
            packed_float::pack(f32::from_bits(number as u32)).map(i128::from)
        } else if const { Self::wraps::<T>() } {
            Some((number as u64 & mask(BITS)).into())
        } else {
            Some(number)
        }
    }
}

impl<K, const BITS: u32, const BIG_ENDIAN: bool> Element for Num<K, BITS, BIG_ENDIAN> {}

impl<'a, T: Scalar, K: Kind, const BITS: u32, const BIG_ENDIAN: bool> Codec<'a, T>
    for Num<K, BITS, BIG_ENDIAN>
{
    const SHAPE: Shape<'static> =
        Shape::Number(Number { values: T::VALUES, accepts: T::HOLDS.accepts(), ..Self::WIDTH });
    const PROBLEM: Problem = width_problem(Self::WIDTH, K::REINTERPRETED, T::HOLDS, T::VALUES);
    const AS_BYTES: Option<AsBytes<T>> = if BITS == 8 { T::AS_BYTES } else { None };

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn empty() -> T {
        T::empty()
    }

    fn empty_as(number: Option<i128>) -> T {
        number.and_then(T::from_number).unwrap_or_else(T::empty)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn read(reader: &mut Reader<'a>, _: Scope<'_>) -> Result<T> {
        let mut number = read_bits(reader, Self::WIDTH)?;
        if const { matches!(K::ENCODING, Encoding::PackedFloat) } {
            number = packed_float::unpack(number as u16).to_bits().into();
        } else if const { Self::wraps::<T>() } {
            number = sign_extend(number as u64, BITS).into();
        }
        match T::from_number(number) {
            Some(value) => Ok(value),
            None => Err(unlisted(number, reader.position() - BITS as usize)),
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn write(value: &T, writer: &mut Writer<'_>, _: Scope<'_>) -> Result<()> {
        match Self::to_wire(value) {
            Some(value_on_wire) if !value.reads_back() => {
                Err(writer.error(Cause::ListedValue { value: value_on_wire }))
            }
            Some(number) => write_bits(writer, Self::WIDTH, number),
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
}

const fn width_problem(
    width: Number<'_>,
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
    let too_wide = "this field's type cannot hold every value of its width: use a wider type";
    match (width.encoding, holds) {
        (Encoding::Float, Holds::Float(bits)) if bits == width.bits => None,
        (Encoding::PackedFloat, Holds::Float(32)) => None,
        (Encoding::Float | Encoding::PackedFloat, _) => {
            Some("`f32` and `packed_float` need the type `f32`, and `f64` needs `f64`")
        }
        (_, Holds::Float(_)) => Some(
            "a float needs `f32`, `f64` or `packed_float`; to send it as an integer, add `with = …`",
        ),
        (Encoding::Unsigned, Holds::Signed(_)) if !reinterpreted => Some(
            "an unsigned width on a signed type: use a signed width, or add `unsigned = \"reason\"`",
        ),
        (Encoding::Signed, Holds::Unsigned(_) | Holds::Bool) => {
            Some("this field's type cannot hold a negative number: use an unsigned width")
        }
        (_, Holds::Unsigned(bits) | Holds::Signed(bits)) => problem_if(width.bits > bits, too_wide),
        (_, Holds::Bool | Holds::Listed | Holds::Any) => None,
    }
}

#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn read_bits(reader: &mut Reader<'_>, width: Number<'_>) -> Result<i128> {
    let bits = reorder(reader.unsigned(width.bits)?, width);
    Ok(match width.encoding {
        Encoding::Signed => sign_extend(bits, width.bits).into(),
        _ => bits.into(),
    })
}

#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn write_bits(writer: &mut Writer<'_>, width: Number<'_>, number: i128) -> Result<()> {
    if !width.holds(number) {
        return Err(does_not_fit(number, width.encoding, width.bits, writer.position()));
    }
    writer.put(reorder(number as u64 & mask(width.bits), width), width.bits);
    Ok(())
}

#[cfg_attr(not(debug_assertions), inline(always))]
fn reorder(bits: u64, width: Number<'_>) -> u64 {
    match width.endian {
        Endian::Little => bits,
        Endian::Big => bits.swap_bytes() >> (64 - width.bits),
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

    /// Refuses a flag of `bits` that has just been read, if the writer could not derive it again.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn expect(&self, derivable: &[i128], bits: usize, reader: &Reader<'_>) -> Result<()> {
        if derivable.contains(&self.0) {
            return Ok(());
        }
        Err(unlisted(self.0, reader.position() - bits))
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

/// A field of another list's item, as in `flags[].far`.
#[diagnostic::on_unimplemented(
    message = "a `{Self}` cannot govern the items of another list",
    label = "this must be a plain number"
)]
pub trait Governor {
    fn governs(&self) -> Option<i128>;
}

impl<T: Scalar> Governor for T {
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn governs(&self) -> Option<i128> {
        Some(self.to_number())
    }
}

impl<T: Scalar> Governor for Option<T> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn governs(&self) -> Option<i128> {
        self.as_ref().map(T::to_number)
    }
}

/// `pad = 5`
pub struct Pad<const BITS: usize>;

impl<'a, const BITS: usize> Codec<'a, ()> for Pad<BITS> {
    const SHAPE: Shape<'static> = Shape::Padding(BITS);

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn empty() {}

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn read(reader: &mut Reader<'a>, _: Scope<'_>) -> Result<()> {
        reader.split_fixed(BITS).map(drop)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn write((): &(), writer: &mut Writer<'_>, _: Scope<'_>) -> Result<()> {
        if const { BITS <= 64 } {
            writer.put(0, BITS as u32);
        } else {
            writer.zeros(BITS);
        }
        Ok(())
    }

    fn visit((): &(), visitor: &mut dyn Visitor, _: Scope<'_>) {
        visitor.absent();
    }
}
