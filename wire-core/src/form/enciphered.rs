//! A field that travels enciphered.

use alloc::vec::Vec;
use core::marker::PhantomData;

use super::{Codec, Problem, first_problem, problem_if};
use crate::layout::Shape;
use crate::{Cause, Reader, Result, Scope, Visitor, Writer};

/// A field of up to this many bytes is deciphered on the stack, and a larger one on the heap.
const MOST_ON_STACK: usize = 1024;

/// Room for the clear bytes of a field, in one buffer or the other.
#[cfg_attr(not(debug_assertions), inline(always))]
fn room<'r>(len: usize, stack: &'r mut [u8; MOST_ON_STACK], heap: &'r mut Vec<u8>) -> &'r mut [u8] {
    if len <= MOST_ON_STACK {
        return &mut stack[..len];
    }
    heap.resize(len, 0);
    heap
}

/// `enciphered`
pub struct Enciphered<F>(PhantomData<F>);

impl<'a, T, F: for<'clear> Codec<'clear, T>> Codec<'a, T> for Enciphered<F> {
    const SHAPE: Shape<'static> = Shape::Enciphered(&F::SHAPE);
    const PROBLEM: Problem = first_problem(&[
        F::PROBLEM,
        problem_if(
            !F::EXTENT.fixed || !F::EXTENT.min_bits.is_multiple_of(64),
            "an enciphered field must have a fixed size of whole 8-byte blocks",
        ),
    ]);

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn empty() -> T {
        F::empty()
    }

    fn empty_as(number: Option<i128>) -> T {
        F::empty_as(number)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn read(reader: &mut Reader<'a>, scope: Scope<'_>) -> Result<T> {
        let start = reader.position();
        let Some(cipher) = reader.cipher() else { return Err(reader.error(Cause::NoCipher)) };
        let (mut stack, mut heap) = ([0; MOST_ON_STACK], Vec::new());
        let blocks = room(F::EXTENT.min_bits / 8, &mut stack, &mut heap);
        reader.split_fixed(F::EXTENT.min_bits)?.span(blocks.len() as u64)?.copy_to(blocks);
        cipher.decipher(blocks);
        let mut clear = reader.over(blocks);
        let value = F::read(&mut clear, scope);
        reader.settle(&clear);
        value.map_err(|error| error.at_bit(start))
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn write(value: &T, writer: &mut Writer<'_>, scope: Scope<'_>) -> Result<()> {
        let Some(cipher) = writer.cipher() else { return Err(writer.error(Cause::NoCipher)) };
        let (mut stack, mut heap) = ([0; MOST_ON_STACK], Vec::new());
        let blocks = room(F::EXTENT.min_bits / 8, &mut stack, &mut heap);
        let mut clear = Writer::new(blocks, writer.position(), Some(cipher));
        F::write(value, &mut clear, scope)?;
        clear.finish()?;
        cipher.encipher(blocks);
        writer.bytes(blocks);
        Ok(())
    }

    fn visit(value: &T, visitor: &mut dyn Visitor, scope: Scope<'_>) {
        F::visit(value, visitor, scope);
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn number(value: &T) -> Option<i128> {
        F::number(value)
    }
}
