//! Runs of a big-endian bit word.

use core::marker::PhantomData;

use super::{Codec, Problem, first_problem, problem_if};
use crate::layout::Shape;
use crate::{Reader, Result, Scope, Visitor, Writer};

/// `be_word`: the number `F`, `OFFSET` bits up a big-endian word of `BYTES`.
///
/// A run's bits are not neighbours on the wire. So each run is read from the whole word, turned
/// around, and the writer holds the runs back until it has the whole word.
pub struct InWord<F, const BYTES: u32, const OFFSET: u32>(PhantomData<F>);

impl<'a, T, F, const BYTES: u32, const OFFSET: u32> Codec<'a, T> for InWord<F, BYTES, OFFSET>
where
    F: for<'word> Codec<'word, T>,
{
    const SHAPE: Shape<'static> = F::SHAPE;
    const PROBLEM: Problem = first_problem(&[
        F::PROBLEM,
        problem_if(!matches!(F::SHAPE, Shape::Number(_)), "a run of a word is a single number"),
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
        let word = reader.rewound(OFFSET as usize).unsigned(BYTES * 8)?;
        reader.split_fixed(F::EXTENT.min_bits)?;
        let run = (word.swap_bytes() >> (64 - BYTES * 8) >> OFFSET).to_le_bytes();
        F::read(&mut Reader::new(&run, None, None), scope).map_err(|error| error.at_bit(start))
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn write(value: &T, writer: &mut Writer<'_>, scope: Scope<'_>) -> Result<()> {
        let mut run = [0; 8];
        let mut apart = Writer::new(&mut run, writer.position(), None);
        F::write(value, &mut apart, scope)?;
        apart.finish()?;
        writer.put_in_word(u64::from_le_bytes(run), F::EXTENT.min_bits as u32, BYTES * 8);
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
