//! The bit reader.
//!
//! Fixed fields are read in runs. [`Reader::open`] checks the length of a whole run once, and
//! [`Reader::take`] then extracts each field without a check. Everything here is inlined into the
//! message's decoder, where a run's size and each offset within it are constants: the bookkeeping
//! folds away, and a nested struct's own `open` vanishes inside its holder's run. For that to hold,
//! whatever branches or loops must [`close`](Reader::close) the run on each path.

mod decoded;
mod enclosure;
mod run;
mod shortfall;
mod span;

pub use decoded::{Decoded, GAP, Read, decoded};
use run::Run;
pub(crate) use run::{load_short, mask, swap_bytes};
pub(crate) use shortfall::wrong_size;
pub use span::Span;
pub(crate) use span::find_byte;

use crate::{Arena, Cause, Cipher, Error, Layout, Result};

/// Reads a body from its least significant bit up. Only a hand-written [`Wire`](crate::Wire) needs it.
#[derive(Clone, Copy)]
pub struct Reader<'a> {
    /// The body, up to the last byte of the enclosure.
    pub(crate) bytes: &'a [u8],
    /// Bits of that last byte that lie beyond the enclosure.
    slack: usize,
    /// Where the open run starts. Kept apart from `shift`, so that in a byte-aligned protocol the
    /// compiler sees a shift of zero throughout.
    byte: usize,
    shift: usize,
    run: Run<'a>,
    pub(crate) arena: Option<&'a Arena>,
    pub(crate) cipher: Option<&'a dyn Cipher>,
    /// Bytes that the message's `Vec`s and `Box`es have taken.
    heap: usize,
    pub(crate) resize: Resize,
    /// What is read must reach this bit, for the fields that were present under `when = remaining`
    /// to be written back as present.
    reach: usize,
    /// The type that is being read is `msb_first`.
    pub(crate) msb: bool,
}

/// How the length of what is being read may change when it is written back.
///
/// Some values have several forms, and only one is written. Inside a size that the writer cannot
/// change, the others are refused, since they could not be written back.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Resize {
    /// A size around it is not the writer's to change.
    Never,
    /// Each size around it is derived, and might not hold a larger number.
    Shrink,
    /// There is no size around it.
    Freely,
}

impl<'a> Reader<'a> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn new(
        bytes: &'a [u8],
        arena: Option<&'a Arena>,
        cipher: Option<&'a dyn Cipher>,
    ) -> Self {
        Self {
            bytes,
            slack: 0,
            byte: 0,
            shift: 0,
            run: Run::CLOSED,
            arena,
            cipher,
            heap: 0,
            resize: Resize::Freely,
            reach: 0,
            msb: false,
        }
    }

    /// Bits read since the start of the body.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn position(&self) -> usize {
        self.byte * 8 + self.shift + self.run.used
    }

    /// Bits left in the enclosure.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn left(&self) -> usize {
        self.bytes.len() * 8 - (self.position() + self.slack)
    }

    /// Whole bytes left in the enclosure.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn bytes_left(&self) -> usize {
        self.bytes.len() - self.byte - (self.shift + self.run.used + self.slack).div_ceil(8)
    }

    /// An error at the current position.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn error(&self, cause: Cause) -> Error {
        Error::new(cause, self.position())
    }

    /// Reads an unsigned number of up to 64 bits.
    ///
    /// # Errors
    /// If fewer bits are left, or the width is not 1 to 64.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn unsigned(&mut self, width: u32) -> Result<u64> {
        if !matches!(width, 1..=64) {
            return Err(self.error(Cause::BAD_WIDTH));
        }
        self.open(width as usize)?;
        Ok(self.take(width))
    }

    /// Reads 1 to 64 bits. With `msb` they fill each byte from the top, and the first is the highest.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn bits(&mut self, width: u32, msb: bool) -> Result<u64> {
        self.open(width as usize)?;
        Ok(if msb { self.run.take_msb(self.shift, width as usize) } else { self.take(width) })
    }

    /// Reads a byte, outside any run.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn byte(&mut self) -> Result<u8> {
        self.close();
        if (self.shift, self.slack) == (0, 0)
            && let Some(&byte) = self.bytes.get(self.byte)
        {
            self.byte += 1;
            return Ok(byte);
        }
        core::hint::cold_path();
        let byte = self.bits(8, self.msb)?;
        self.close();
        Ok(byte as u8)
    }

    /// Steps over this many bits, outside any run.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn skip(&mut self, bits: usize) -> Result<()> {
        if self.left() < bits {
            return Err(self.truncated(bits as u128));
        }
        self.close();
        self.advance(bits);
        Ok(())
    }

    /// Steps to the next bit that is a whole number of bytes after `start`.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn skip_to_byte(&mut self, start: usize) -> Result<()> {
        self.skip(start.wrapping_sub(self.position()) % 8)?;
        // That is so already. Said this way, the compiler knows it.
        self.shift = start % 8;
        Ok(())
    }

    /// Says that an `msb_first` type starts here.
    #[doc(hidden)]
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn start_msb_first(&mut self) {
        self.msb = true;
    }

    /// Goes on from where a reader that was made from this one has got to.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn resume(&mut self, mut part: Self) {
        part.close();
        (self.byte, self.shift, self.run, self.heap) = (part.byte, part.shift, part.run, part.heap);
        self.reach = part.reach;
    }

    /// Lets `read` work on a copy, and goes on from where that has got to. The run must be closed.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn lend<T>(&mut self, read: impl FnOnce(&mut Self) -> T) -> T {
        let mut copy = Self { run: Run::CLOSED, shift: self.shift % 8, ..*self };
        let result = read(&mut copy);
        copy.close();
        (self.byte, self.shift, self.heap, self.reach) =
            (copy.byte, copy.shift, copy.heap, copy.reach);
        result
    }

    /// Reads a two's complement number of up to 64 bits.
    ///
    /// # Errors
    /// If fewer bits are left, or the width is not 1 to 64.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn signed(&mut self, width: u32) -> Result<i64> {
        Ok(sign_extend(self.unsigned(width)?, width))
    }

    /// Reads bytes: borrowed from the payload where they are aligned, else copied to the arena.
    ///
    /// # Errors
    /// If fewer are left, or the arena is full.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn bytes(&mut self, len: usize) -> Result<&'a [u8]> {
        let start = self.position();
        self.span(len as u64)?.to_slice(self.arena).map_err(|error| error.at_bit(start))
    }

    /// Room in the arena for a list whose items are about to be read.
    ///
    /// # Errors
    /// If the arena is full, or there is none.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn alloc<T>(&self, len: usize, fill: impl FnMut(usize) -> T) -> Result<&'a mut [T]> {
        let start = self.position();
        let items = crate::arena::required(self.arena).and_then(|arena| arena.alloc(len, fill));
        items.map_err(|error| error.at_bit(start))
    }

    /// Counts this many bytes of a `Vec` or a `Box` against the budget.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn charge(&mut self, bytes: usize) -> Result<()> {
        if bytes == 0 {
            return Ok(());
        }
        let budget = self.arena.map_or(Arena::DEFAULT_BUDGET, |arena| arena.budget);
        self.heap = self.heap.saturating_add(bytes);
        if self.heap > budget { Err(self.error(Cause::HeapFull { budget })) } else { Ok(()) }
    }

    /// Takes over what a reader that was made from this one has charged.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn keep_charges(&mut self, part: &Reader<'_>) {
        self.heap = part.heap;
    }

    /// A reader of other bytes, such as deciphered ones, that goes on with this one's budget.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn over<'b>(&self, bytes: &'b [u8]) -> Reader<'b>
    where
        'a: 'b,
    {
        Reader { bytes, slack: 0, byte: 0, shift: 0, run: Run::CLOSED, ..*self }
    }

    /// Checks once that the next `bits` are there, so that reading them needs no further check.
    ///
    /// # Errors
    /// If fewer are left.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn open(&mut self, bits: usize) -> Result<()> {
        if self.try_open(bits) { Ok(()) } else { Err(self.truncated(bits as u128)) }
    }

    /// [`open`](Self::open) for the run that starts at a layout's field, naming the field cut short.
    #[doc(hidden)]
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn open_at(&mut self, bits: usize, layout: &Layout<'static>, field: usize) -> Result<()> {
        if self.try_open(bits) {
            Ok(())
        } else {
            Err(shortfall::locate(layout, field, self.position(), self.left()))
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn try_open(&mut self, bits: usize) -> bool {
        if bits <= self.run.size.saturating_sub(self.run.used) {
            return true;
        }
        if self.slack != 0 && self.left() < bits {
            return false;
        }
        // The open run is lengthened, not closed, so an arm's offsets count from its selector's.
        let Some(rest) = self.bytes.get(self.byte..) else { return false };
        let Some(run) = self.run.lengthened(rest, self.shift, bits) else { return false };
        self.run = run;
        true
    }

    /// The next bits of the open run.
    #[doc(hidden)]
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn take(&mut self, width: u32) -> u64 {
        self.run.take(self.shift, width as usize)
    }

    /// The next bits of the open run, as two's complement.
    #[doc(hidden)]
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn take_signed(&mut self, width: u32) -> i64 {
        sign_extend(self.take(width), width)
    }

    /// Ends the open run. It changes nothing that is read: call it at the end of each branch and of
    /// each turn of a loop, so that the next run's offsets are constants again.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn close(&mut self) {
        self.advance(self.run.used);
        self.run = Run::CLOSED;
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn advance(&mut self, bits: usize) {
        let bits = self.shift + bits;
        self.byte += bits / 8;
        self.shift = bits % 8;
    }

    /// A reader that starts `bits` before this one.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn rewound(mut self, bits: usize) -> Self {
        let position = self.position().saturating_sub(bits);
        (self.byte, self.shift, self.run) = (position / 8, position % 8, Run::CLOSED);
        self
    }

    /// A reader for the next `bits`, which this one steps over without leaving its run.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn split_fixed(&mut self, bits: usize) -> Result<Self> {
        self.open(bits)?;
        let mut part = *self;
        part.close();
        self.run.used += bits;
        Ok(part)
    }

    /// A reader whose run is open for each of the next `count` stretches of `stride` bytes, which
    /// the caller has checked are there.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn strides(
        &mut self,
        count: usize,
        stride: usize,
    ) -> impl Iterator<Item = Self> + use<'a> {
        self.close();
        let start = *self;
        self.byte += count * stride;
        let rest = start.bytes.get(start.byte..).unwrap_or_default();
        rest.chunks_exact(stride).enumerate().map(move |(index, chunk)| {
            let spill = rest.get((index + 1) * stride).copied().unwrap_or(0);
            Self { byte: start.byte + index * stride, run: Run::whole(chunk, spill), ..start }
        })
    }

    /// The next `len` bytes, wherever they start.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn span(&mut self, len: u64) -> Result<Span<'a>> {
        self.close();
        if (self.slack == 0 || len <= self.bytes_left() as u64)
            && let Ok(len) = usize::try_from(len)
            && let Some(end) = self.byte.checked_add(len)
            && let Some(bytes) =
                self.bytes.get(self.byte..end.saturating_add(usize::from(self.shift != 0)))
        {
            self.byte = end;
            return Ok(Span::new(bytes, self.shift, self.msb));
        }
        Err(self.truncated(u128::from(len) * 8))
    }

    /// All the whole bytes that are left, without reading them.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn peek_rest(mut self) -> Result<Span<'a>> {
        self.span(self.bytes_left() as u64)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn truncated(&self, needed: u128) -> Error {
        shortfall::truncated(needed, self.position(), self.left())
    }
}

/// The value of `width` bits of two's complement.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(crate) fn sign_extend(bits: u64, width: u32) -> i64 {
    let unused = 64u32.wrapping_sub(width);
    (bits.wrapping_shl(unused) as i64).wrapping_shr(unused)
}
