//! Workload D. Eight elements end on a byte, so each eight are one run with constant offsets.

use super::run::{RunReader, RunWriter};
use super::stream::{Accumulator, window, word_at};
use super::{Fault, Result, low_bits, require};
use crate::codecs::workloads::{Element, List};

/// The bits of one element, and so the bytes of eight.
const SIZE: usize = 143;

#[inline]
pub(super) fn decode<'a>(bytes: &[u8], elements: &'a mut Vec<Element>) -> Result<List<'a>> {
    let (&count, body) = bytes.split_first_chunk().ok_or(Fault::Short)?;
    let count = u32::from_le_bytes(count) as usize;
    require(count * SIZE <= body.len() * 8, Fault::Short)?;
    elements.clear();
    elements.reserve(count);
    for eight in &body.as_chunks().0[..count / 8] {
        let run = &mut RunReader::new(eight);
        elements.extend([
            take(run),
            take(run),
            take(run),
            take(run),
            take(run),
            take(run),
            take(run),
            take(run),
        ]);
    }
    elements.extend((count / 8 * 8..count).map(|index| element_at(body, index * SIZE)));
    Ok(List { elements })
}

#[inline(always)]
fn take(run: &mut RunReader<'_, SIZE>) -> Element {
    Element {
        a: run.take(15) as u16,
        b: run.take(32) as u32,
        c: run.take(32) as u32,
        d: run.take(64),
    }
}

fn element_at(bytes: &[u8], position: usize) -> Element {
    let head = window(bytes, position);
    Element {
        a: low_bits(head, 15) as u16,
        b: (head >> 15) as u32,
        c: window(bytes, position + 47) as u32,
        d: word_at(bytes, position + 79),
    }
}

#[inline]
pub(super) fn encode(list: &List<'_>, buffer: &mut [u8]) -> Result<usize> {
    let count = u32::try_from(list.elements.len()).or(Err(Fault::DoesNotFit))?;
    let (eights, rest) = list.elements.as_chunks::<8>();
    let (prefix, body) = buffer.split_first_chunk_mut().ok_or(Fault::Short)?;
    let (runs, tail) = body.split_at_mut_checked(eights.len() * SIZE).ok_or(Fault::Short)?;
    *prefix = count.to_le_bytes();
    for (eight, room) in eights.iter().zip(runs.as_chunks_mut::<SIZE>().0) {
        // Written out, since the compiler does not unroll a loop of this size.
        let run = &mut RunWriter::new();
        put(run, &eight[0]);
        put(run, &eight[1]);
        put(run, &eight[2]);
        put(run, &eight[3]);
        put(run, &eight[4]);
        put(run, &eight[5]);
        put(run, &eight[6]);
        put(run, &eight[7]);
        run.store(room)?;
    }
    let mut bits = Accumulator::new(tail);
    for element in rest {
        require(element.a >> 15 == 0, Fault::DoesNotFit)?;
        bits.put(47, u64::from(element.a) | u64::from(element.b) << 15)?;
        bits.put(32, element.c)?;
        bits.put(64, element.d)?;
    }
    Ok(prefix.len() + runs.len() + bits.finish()?)
}

#[inline(always)]
fn put(run: &mut RunWriter<{ SIZE.div_ceil(8) }>, element: &Element) {
    run.put(15, element.a).put(32, element.b).put(32, element.c).put(64, element.d);
}
