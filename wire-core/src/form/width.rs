//! A number whose width an earlier field states.

use core::marker::PhantomData;

use super::amount::Measure;
use super::code::{Code, Word};
use super::codec::{Codec, Element, Problem, forward};
use super::number::{Num, unlisted};
use crate::layout::{Int, Layer, Shape};
use crate::writer::does_not_fit;
use crate::{Cause, Error, Governed, Reader, Result, Scalar, Scope, Writer};

/// `bits = …`, on the widest code `C` that it may have.
pub struct OfWidth<Bits, C>(PhantomData<(Bits, C)>);

impl<Bits, C> Element for OfWidth<Bits, C> {}

impl<Bits: Measure, C: Code> OfWidth<Bits, C> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn word(scope: Scope<'_>, msb: bool, bit: usize) -> Result<Word> {
        let (what, max) = (Governed::Width, C::INT.bits() as usize);
        match Bits::stated(scope) {
            Some(actual) if actual > max as i128 => {
                Err(Error::new(Cause::PastMax { what, actual, max }, bit))
            }
            Some(bits @ 0..) => Ok(Word { bits: bits as u32, big_endian: msb, msb }),
            stated => Err(Error::new(Cause::disagreement(what, 0, stated), bit)),
        }
    }
}

impl<'a, T: Scalar, Bits: Measure, C: Code> Codec<'a, T> for OfWidth<Bits, C> {
    const SHAPE: Shape<'static> =
        Shape::Layer(&Layer::Width(Bits::AMOUNT), &<Num<C> as Codec<'a, T>>::SHAPE);
    const PROBLEM: Problem = <Num<C> as Codec<'a, T>>::PROBLEM;

    forward!(Num<C>, T: empty, visit);

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn read(reader: &mut Reader<'a>, scope: Scope<'_>) -> Result<T> {
        let start = reader.position();
        reader.close();
        let number = match Self::word(scope, reader.msb, start)? {
            Word { bits: 0, .. } => 0,
            word => word.value(word.read(reader)?.into(), C::INT.signed),
        };
        reader.close();
        T::from_number(number).ok_or_else(|| unlisted(number, start))
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn write(value: &T, writer: &mut Writer<'_>, scope: Scope<'_>) -> Result<()> {
        let (number, word) = (value.to_number(), Self::word(scope, writer.msb, writer.position())?);
        let width = Int { signed: C::INT.signed, ..Int::unsigned(word.bits) };
        if !value.reads_back() {
            return Err(writer.error(Cause::ListedValue { value: number }));
        }
        if number != 0 && (word.bits == 0 || !width.holds(number)) {
            return Err(does_not_fit(number, width.signed, word.bits, writer.position()));
        }
        writer.close();
        if word.bits != 0 {
            word.write(number as u64, writer);
        }
        writer.close();
        Ok(())
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn end(_: &T, start: usize, scope: Scope<'_>) -> usize {
        start + Bits::stated_length(scope).min(64)
    }
}
