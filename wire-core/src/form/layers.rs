//! Forms that change how another's bits travel: enciphered, aligned, in a big-endian word, in a width
//! that a field states, or under a `max`.

use core::marker::PhantomData;

use super::amount::Measure;
use super::bytes::Blob;
use super::code::{Code, FixedBits};
use super::codec::{Codec, Element, Problem, first_problem, forward, problem_if};
use super::number::{Num, unlisted};
use crate::layout::{Layer, Leaf, Shape};
use crate::reader::{Read, decoded, mask, swap_bytes};
use crate::writer::{BodyContext, does_not_fit};
use crate::{Cause, Error, Governed, Reader, Result, Scalar, Scope, Visitor, Writer};

/// A field of up to this many bytes is deciphered on the stack, and a larger one on the heap.
const MOST_ON_STACK: usize = 1024;

#[cfg(alloc)]
type Heap = alloc::vec::Vec<u8>;
#[cfg(not(alloc))]
type Heap = [u8; 0];

/// Room for the clear bytes of a field, in one buffer or the other.
#[cfg_attr(not(debug_assertions), inline(always))]
fn room<'r>(len: usize, stack: &'r mut [u8; MOST_ON_STACK], heap: &'r mut Heap) -> &'r mut [u8] {
    if len <= MOST_ON_STACK {
        return &mut stack[..len];
    }
    #[cfg(alloc)]
    heap.resize(len, 0);
    heap
}

/// `enciphered`
pub struct Enciphered<F>(PhantomData<F>);

impl<'a, T, F: for<'clear> Codec<'clear, T>> Codec<'a, T> for Enciphered<F> {
    const SHAPE: Shape<'static> = Shape::Layer(&Layer::Cipher, &F::SHAPE);
    const PROBLEM: Problem = first_problem(&[
        F::PROBLEM,
        problem_if(
            !F::EXTENT.fixed || !F::EXTENT.min_bits.is_multiple_of(64),
            "an enciphered field must have a fixed size of whole 8-byte blocks",
        ),
        problem_if(
            cfg!(not(alloc)) && F::EXTENT.min_bits / 8 > MOST_ON_STACK,
            "with no allocator an enciphered field has at most 1,024 bytes",
        ),
    ]);

    forward!(F, T: INNERMOST, empty, visit);

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn read(reader: &mut Reader<'a>, scope: Scope<'_>) -> Read<T> {
        let start = reader.position();
        let Some(cipher) = reader.cipher else { return Err(reader.error(Cause::NoCipher)) };
        let (mut stack, mut heap) = ([0; MOST_ON_STACK], Heap::default());
        let blocks = room(F::EXTENT.min_bits / 8, &mut stack, &mut heap);
        reader.split_fixed(F::EXTENT.min_bits)?.span(blocks.len() as u64)?.copy_to(blocks);
        cipher.decipher(blocks);
        let mut clear = reader.over(blocks);
        let value = F::read(&mut clear, scope);
        reader.keep_charges(&clear);
        value.map_err(|error| error.at_bit(start))
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn write(value: &T, writer: &mut Writer<'_>, scope: Scope<'_>) -> Result<()> {
        let cipher = writer.context.cipher;
        let Some(cipher) = cipher else { return Err(writer.error(Cause::NoCipher)) };
        let (mut stack, mut heap) = ([0; MOST_ON_STACK], Heap::default());
        let blocks = room(F::EXTENT.min_bits / 8, &mut stack, &mut heap);
        let context = BodyContext::new(writer.position(), Some(cipher));
        let mut clear = Writer::new(blocks, writer.position(), &context);
        clear.msb = writer.msb;
        F::write(value, &mut clear, scope)?;
        clear.finish()?;
        cipher.encipher(blocks);
        writer.bytes(blocks);
        Ok(())
    }
}

/// `aligned`
pub struct Aligned<F>(PhantomData<F>);
pub type AlignedBlob<Length> = Aligned<Blob<Length>>;

impl<'a, T, F: Codec<'a, T>> Codec<'a, T> for Aligned<F> {
    const SHAPE: Shape<'static> = Shape::Layer(&Layer::Aligned, &F::SHAPE);

    forward!(F, T: PROBLEM, empty);

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn read(reader: &mut Reader<'a>, scope: Scope<'_>) -> Read<T> {
        reader.skip_to_byte(0)?;
        F::read(reader, scope)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn write(value: &T, writer: &mut Writer<'_>, scope: Scope<'_>) -> Result<()> {
        writer.pad_to_byte(0);
        F::write(value, writer, scope)
    }

    fn visit(value: &T, visitor: &mut dyn Visitor, scope: Scope<'_>) {
        visitor.positional();
        F::visit(value, visitor, scope);
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn end(value: &T, start: usize, scope: Scope<'_>) -> usize {
        F::end(value, start.next_multiple_of(8), scope)
    }
}

/// `be_word`: the number `F`, `OFFSET` bits up a big-endian word of `BYTES`.
///
/// A run's bits are not neighbours on the wire. So each run is read from the whole word, turned
/// around, and the writer holds the runs back until it has the whole word.
pub struct InWord<F, const BYTES: u32, const OFFSET: u32>(PhantomData<F>);

impl<'a, T, F, const BYTES: u32, const OFFSET: u32> Codec<'a, T> for InWord<F, BYTES, OFFSET>
where
    F: for<'word> Codec<'word, T>,
{
    const PROBLEM: Problem = first_problem(&[
        F::PROBLEM,
        problem_if(
            !matches!(F::SHAPE, Shape::Int(_) | Shape::Leaf(Leaf::Float(_), _)),
            "a run of a word is a single number",
        ),
    ]);

    forward!(F, T: SHAPE, empty, visit);

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn read(reader: &mut Reader<'a>, scope: Scope<'_>) -> Read<T> {
        let start = reader.position();
        let word = reader.rewound(OFFSET as usize).unsigned(BYTES * 8)?;
        reader.split_fixed(F::EXTENT.min_bits)?;
        let run = (swap_bytes(word, BYTES * 8) >> OFFSET).to_le_bytes();
        F::read(&mut Reader::new(&run, None, None), scope).map_err(|error| error.at_bit(start))
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn write(value: &T, writer: &mut Writer<'_>, scope: Scope<'_>) -> Result<()> {
        let mut run = [0; 8];
        let context = BodyContext::new(writer.position(), None);
        let mut apart = Writer::new(&mut run, writer.position(), &context);
        F::write(value, &mut apart, scope)?;
        apart.finish()?;
        writer.put_in_word(u64::from_le_bytes(run), F::EXTENT.min_bits as u32, BYTES * 8);
        Ok(())
    }
}

/// `bits = …`, on the widest code `C` that it may have.
pub struct OfWidth<Bits, C>(PhantomData<(Bits, C)>);

impl<Bits, C> Element for OfWidth<Bits, C> {}

impl<Bits: Measure, C: Code> OfWidth<Bits, C> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn word(scope: Scope<'_>, msb: bool, bit: usize) -> Result<FixedBits> {
        let (what, max) = (Governed::Width, C::INT.bits() as usize);
        match Bits::stated(scope) {
            Some(actual) if actual > max as i128 => {
                Err(Error::new(Cause::PastMax { what, actual, max }, bit))
            }
            Some(bits @ 0..) => Ok(FixedBits { bits: bits as u32, big_endian: msb, msb }),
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
    fn read(reader: &mut Reader<'a>, scope: Scope<'_>) -> Read<T> {
        let start = reader.position();
        reader.close();
        let number = match Self::word(scope, reader.msb, start)? {
            FixedBits { bits: 0, .. } => 0,
            word => word.value(word.read(reader)?.into(), C::INT.signed),
        };
        reader.close();
        decoded(T::from_number(number).ok_or_else(|| unlisted(number, start))?)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn write(value: &T, writer: &mut Writer<'_>, scope: Scope<'_>) -> Result<()> {
        let (number, word) = (value.to_number(), Self::word(scope, writer.msb, writer.position())?);
        let bits = number as u64 & mask(word.bits);
        if !value.reads_back() {
            return Err(writer.error(Cause::ListedValue { value: number }));
        }
        if number != 0 && (word.bits == 0 || word.value(bits.into(), C::INT.signed) != number) {
            return Err(does_not_fit(number, C::INT.signed, word.bits, writer.position()));
        }
        writer.close();
        if word.bits != 0 && word.msb {
            word.write(number as u64, writer);
        } else if word.bits != 0 {
            writer.outlined(|sink| sink.bits(bits, word.bits as usize));
        }
        writer.close();
        Ok(())
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn end(_: &T, start: usize, scope: Scope<'_>) -> usize {
        start + Bits::stated_length(scope).min(64)
    }
}

/// A form whose measure is [`AtMost`](super::AtMost).
pub struct Bounded<F, const MAX: usize>(PhantomData<F>);

impl<'a, T, F: Codec<'a, T>, const MAX: usize> Codec<'a, T> for Bounded<F, MAX> {
    const SHAPE: Shape<'static> = Shape::Bounded(MAX, &F::SHAPE);

    forward!(F, T: PROBLEM, empty, empty_in, read, write, visit, end, demand);
}
