//! A field that travels enciphered.

use core::marker::PhantomData;

use super::{Codec, Problem, first_problem, problem_if};
use crate::layout::Shape;
use crate::{Cause, Reader, Result, Scope, Visitor, Writer};

/// The field is deciphered on the stack, so that a type without an arena can have one.
const MOST_BYTES: usize = 256;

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
        problem_if(F::EXTENT.min_bits > MOST_BYTES * 8, "an enciphered field is at most 256 bytes"),
    ]);

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn empty() -> T {
        F::empty()
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn read(reader: &mut Reader<'a>, scope: Scope<'_>) -> Result<T> {
        let start = reader.position();
        let Some(cipher) = reader.cipher() else { return Err(reader.error(Cause::NoCipher)) };
        let blocks = &mut [0; MOST_BYTES][..F::EXTENT.min_bits / 8];
        reader.split_fixed(F::EXTENT.min_bits)?.span(blocks.len() as u64)?.copy_to(blocks);
        cipher.decipher(blocks);
        let value = F::read(&mut Reader::new(blocks, None, Some(cipher)), scope);
        value.map_err(|error| error.at_bit(start))
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn write(value: &T, writer: &mut Writer<'_>, scope: Scope<'_>) -> Result<()> {
        let Some(cipher) = writer.cipher() else { return Err(writer.error(Cause::NoCipher)) };
        let blocks = &mut [0; MOST_BYTES][..F::EXTENT.min_bits / 8];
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
