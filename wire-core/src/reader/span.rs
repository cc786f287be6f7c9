//! Bytes of a payload that need not start on a byte boundary.

#[cfg(alloc)]
use alloc::{vec, vec::Vec};
use bstr::ByteSlice;
use core::{iter::Zip, slice::Iter};

use super::run::load_short;
use crate::{Arena, Result};

/// Whole bytes that start `shift` bits into the first of `bytes`. A shift takes one byte more.
#[derive(Clone, Copy)]
pub struct Span<'a> {
    bytes: &'a [u8],
    pub(crate) shift: usize,
    /// The shift counts from the top of a byte.
    msb: bool,
    /// Its units are big endian.
    big_endian: bool,
}

impl<'a> Span<'a> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn new(bytes: &'a [u8], shift: usize, msb: bool) -> Self {
        Self { bytes, shift: shift % 8, msb, big_endian: false }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn with_order(self, big_endian: bool) -> Self {
        Self { big_endian, ..self }
    }

    /// Whether its [halves](Self::halves) can be [joined](Self::join) a word at a time.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn joins(self) -> bool {
        !(self.big_endian || self.msb && self.shift != 0)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn len(self) -> usize {
        self.bytes.len().saturating_sub(usize::from(self.shift != 0))
    }

    /// The bytes as they lie in the payload, if they start on a boundary.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn aligned(self) -> Option<&'a [u8]> {
        if self.shift == 0 { Some(self.bytes) } else { None }
    }

    /// The first `len` bytes.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn first(self, len: usize) -> Self {
        let bytes = self.bytes.get(..len + usize::from(self.shift != 0));
        Self { bytes: bytes.unwrap_or(self.bytes), ..self }
    }

    /// All but the first `len` bytes.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn skip(self, len: usize) -> Self {
        Self { bytes: self.bytes.get(len..).unwrap_or_default(), ..self }
    }

    /// The payload's bytes that give each of ours its low bits, and those that give the high bits.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn halves(self) -> (&'a [u8], &'a [u8]) {
        let len = self.len();
        (&self.bytes[..len], &self.bytes[self.bytes.len() - len..])
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn iter(self) -> impl DoubleEndedIterator<Item = u8> + ExactSizeIterator + 'a {
        let (low, high) = self.halves();
        let pairs = low.iter().zip(high);
        pairs.map(move |(&low, &high)| self.byte(low, high))
    }

    /// The byte at this index.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn get(self, index: usize) -> Option<u8> {
        let low = *self.bytes.get(index)?;
        if self.shift == 0 { Some(low) } else { Some(self.byte(low, *self.bytes.get(index + 1)?)) }
    }

    /// One of our bytes, from the same one of each half.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn byte(self, low: u8, high: u8) -> u8 {
        match self.msb {
            true => (u16::from_be_bytes([low, high]) << self.shift >> 8) as u8,
            false => (u16::from_le_bytes([low, high]) >> self.shift) as u8,
        }
    }

    /// Each whole pair of bytes, as a unit.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn units(self) -> impl DoubleEndedIterator<Item = u16> + ExactSizeIterator + 'a {
        self.chunks::<2>().map(move |(low, high)| {
            let pair = [self.byte(low[0], high[0]), self.byte(low[1], high[1])];
            if self.big_endian { u16::from_be_bytes(pair) } else { u16::from_le_bytes(pair) }
        })
    }

    /// A byte for each unit, if it starts on a boundary and they are all ASCII.
    #[cfg(alloc)]
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn ascii_units(self) -> Option<impl ExactSizeIterator<Item = u8> + 'a> {
        let units = self.aligned()?.as_chunks().0.iter().map(|unit| u16::from_le_bytes(*unit));
        let shift = if self.big_endian { 8 } else { 0 };
        let is_ascii = units.clone().fold(0, |all, unit| all | unit) & !(0x7f << shift) == 0;
        is_ascii.then(|| units.map(move |unit| (unit >> shift) as u8))
    }

    /// Its [units](Self::units), with nothing to decide for each, if it [joins](Self::joins).
    #[cfg(alloc)]
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn joined_units(self) -> Option<impl Iterator<Item = u16> + 'a> {
        let shift = self.shift;
        self.joins().then(|| {
            self.chunks::<2>().map(move |(&low, high)| {
                ((u32::from(u16::from_le_bytes(low)) | u32::from(high[1]) << 16) >> shift) as u16
            })
        })
    }

    /// Both halves, `N` bytes at a time.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn chunks<const N: usize>(self) -> Zip<Iter<'a, [u8; N]>, Iter<'a, [u8; N]>> {
        let (low, high) = self.halves();
        low.as_chunks().0.iter().zip(high.as_chunks().0)
    }

    /// Eight bytes as a little-endian word, from the same eight of each half.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn join(low: u64, high: u64, shift: usize) -> u64 {
        // With no shift the halves are the same bytes, and must not be moved apart.
        low >> shift | high << (shift.wrapping_neg() % 8)
    }

    /// Fills `out`, which is as long as the span.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn copy_to(self, out: &mut [u8]) {
        match self.aligned() {
            Some(bytes) if bytes.len() == out.len() => out.copy_from_slice(bytes),
            _ => self.shift_into(out),
        }
    }

    fn shift_into(self, out: &mut [u8]) {
        let (words, tail) = if self.joins() { out.as_chunks_mut() } else { (&mut [][..], out) };
        for (out, (&low, &high)) in words.iter_mut().zip(self.chunks()) {
            *out = Self::join(u64::from_le_bytes(low), u64::from_le_bytes(high), self.shift)
                .to_le_bytes();
        }
        tail.iter_mut().zip(self.skip(words.len() * 8).iter()).for_each(|(out, byte)| *out = byte);
    }

    /// The bytes, borrowed if they are aligned and otherwise copied to the arena.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn to_slice(self, arena: Option<&'a Arena>) -> Result<&'a [u8]> {
        match self.aligned() {
            Some(bytes) => Ok(bytes),
            None => self.unpack(arena),
        }
    }

    fn unpack(self, arena: Option<&'a Arena>) -> Result<&'a [u8]> {
        let bytes = crate::arena::required(arena)?.alloc(self.len(), |_| 0)?;
        self.shift_into(bytes);
        Ok(bytes)
    }

    #[cfg(alloc)]
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn to_vec(self) -> Vec<u8> {
        if let Some(bytes) = self.aligned() {
            return bytes.to_vec();
        }
        let mut bytes = vec![0; self.len()];
        self.shift_into(&mut bytes);
        bytes
    }

    /// Where this byte first is.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn find(self, wanted: u8) -> Option<usize> {
        match self.aligned() {
            Some(bytes) => find_byte(bytes, wanted),
            None => self.iter().position(|byte| byte == wanted),
        }
    }

    /// Its length without the zero bytes at its end.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn len_without_zeros(self) -> usize {
        let zero_words = self.aligned().map_or(0, |bytes| {
            bytes.as_rchunks::<8>().1.iter().rev().take_while(|word| **word == [0; 8]).count()
        });
        let rest = self.first(self.len() - zero_words * 8);
        rest.iter().rposition(|byte| byte != 0).map_or(0, |last| last + 1)
    }
}

/// Where this byte first is. Most text is short, so its first words are searched without a call.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(crate) fn find_byte(bytes: &[u8], wanted: u8) -> Option<usize> {
    const ONES: u64 = u64::MAX / 0xff;
    let find = |word: u64| {
        let others = word ^ (ONES * u64::from(wanted));
        // The lowest byte that borrows is the first that is zero.
        let zeros = others.wrapping_sub(ONES) & !others & (ONES << 7);
        (zeros != 0).then(|| zeros.trailing_zeros() as usize / 8)
    };
    let mut rest = bytes;
    for _ in 0..4 {
        let done = bytes.len() - rest.len();
        let Some((word, later)) = rest.split_first_chunk() else {
            return find(load_short(rest)).filter(|&at| at < rest.len()).map(|at| done + at);
        };
        if let Some(at) = find(u64::from_le_bytes(*word)) {
            return Some(done + at);
        }
        rest = later;
    }
    Some(bytes.len() - rest.len() + rest.find_byte(wanted)?)
}
