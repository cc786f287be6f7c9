//! Workloads A, B and F: one run each.

use super::run::{RunReader, RunWriter};
use super::{Fault, Result, require};
use crate::codecs::workloads::{Damage, Large, Small};

#[inline]
pub(super) fn decode_small(bytes: &[u8], _: &mut ()) -> Result<Small> {
    let mut run = RunReader::<11>::at_start_of(bytes)?;
    Ok(Small {
        a: run.take(32) as u32,
        b: run.take(16) as u16,
        c: run.take(32) as u32,
        d: run.take(1) == 1,
    })
}

#[inline]
pub(super) fn encode_small(small: &Small, buffer: &mut [u8]) -> Result<usize> {
    let mut run = RunWriter::<2>::new();
    run.put(32, small.a).put(16, small.b).put(32, small.c).put(1, small.d).store(buffer)
}

#[inline]
pub(super) fn decode_large(bytes: &[u8], _: &mut ()) -> Result<Large> {
    let mut run = RunReader::<47>::at_start_of(bytes)?;
    Ok(Large {
        a: run.take(32) as u32,
        b: run.take(32) as u32,
        c: run.take(32) as u32,
        d: run.take(32) as u32,
        e: run.take(64),
        f: run.take(16) as u16,
        g: run.take(5) as u8,
        h: run.take(32) as u32,
        i: run.take(32) as u32,
        j: run.take(64),
        k: run.take(32) as u32,
    })
}

#[inline]
pub(super) fn encode_large(large: &Large, buffer: &mut [u8]) -> Result<usize> {
    let mut run = RunWriter::<6>::new();
    run.put(32, large.a).put(32, large.b).put(32, large.c).put(32, large.d);
    run.put(64, large.e).put(16, large.f).put(5, large.g);
    run.put(32, large.h).put(32, large.i).put(64, large.j).put(32, large.k);
    run.store(buffer)
}

#[inline]
pub(super) fn decode_damage(bytes: &[u8], _: &mut ()) -> Result<Damage> {
    let mut run = RunReader::<18>::at_start_of(bytes)?;
    let (a, b, flags) = (run.take(8) as u8, run.take(32) as u32, run.take(8) as u8);
    Ok(Damage {
        a,
        b,
        c: flags & 7,
        d: flags & 8 != 0,
        e: flags >> 4 & 3,
        f: flags >> 6,
        g: run.take(32) as u32,
        h: run.take(32) as u32,
        i: f32::from_bits(run.take(32) as u32),
    })
}

/// Most of its fields are whole bytes, and storing each is quicker than building words.
#[inline]
pub(super) fn encode_damage(damage: &Damage, buffer: &mut [u8]) -> Result<usize> {
    let body: &mut [u8; 18] = buffer.first_chunk_mut().ok_or(Fault::Short)?;
    require(damage.c >> 3 | (damage.e | damage.f) >> 2 == 0, Fault::DoesNotFit)?;
    body[0] = damage.a;
    body[1..5].copy_from_slice(&damage.b.to_le_bytes());
    body[5] = damage.c | u8::from(damage.d) << 3 | damage.e << 4 | damage.f << 6;
    body[6..10].copy_from_slice(&damage.g.to_le_bytes());
    body[10..14].copy_from_slice(&damage.h.to_le_bytes());
    body[14..].copy_from_slice(&damage.i.to_le_bytes());
    Ok(body.len())
}
