//! The bit writer.
//!
//! Fields are first packed into a run. Once inlined, each field's offset in the run is a constant,
//! so a stretch of fixed fields becomes a few whole words, however deeply its structs nest. Only
//! those words meet the [`Sink`]'s run-time offset. For that to hold, whatever branches or loops
//! must [`close`](Writer::close) the run on each path.

mod context;
mod enclosure;
mod sink;

pub(crate) use context::BodyContext;
pub(crate) use sink::Sink;

use core::ops::ControlFlow;

use crate::layout::{Endian, Int};
use crate::reader::{mask, sign_extend, swap_bytes};
use crate::{Cause, Error, Result};

/// Writes a body from its least significant bit up. Only a hand-written [`Wire`](crate::Wire) needs it.
///
/// A buffer that is too small is noticed once, at the end, so no write fails for lack of room.
pub struct Writer<'b> {
    sink: Sink<'b>,
    run: u64,
    run_bits: usize,
    /// The runs so far of a big-endian word or, in an `msb_first` type, the bits so far of a byte.
    word: u64,
    word_bits: u32,
    /// The type that is being written is `msb_first`.
    pub(crate) msb: bool,
    /// Where the sink's buffer starts in the body, in bits.
    base: usize,
    pub(crate) context: &'b BodyContext<'b>,
}

impl<'b> Writer<'b> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn new(buffer: &'b mut [u8], base: usize, context: &'b BodyContext<'b>) -> Self {
        Self {
            sink: Sink::new(buffer),
            run: 0,
            run_bits: 0,
            word: 0,
            word_bits: 0,
            msb: false,
            base,
            context,
        }
    }

    /// Bits written since the start of the body.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn position(&self) -> usize {
        self.base + self.sink.position() + self.run_bits + self.word_bits as usize
    }

    /// An error at the current position.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn error(&self, cause: Cause) -> Error {
        Error::new(cause, self.position())
    }

    /// Writes an unsigned number of up to 64 bits.
    ///
    /// # Errors
    /// If it does not fit, or the width is not 1 to 64.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn unsigned(&mut self, value: u64, width: u32) -> Result<()> {
        if !matches!(width, 1..=64) {
            return Err(self.error(Cause::BAD_WIDTH));
        }
        if value > mask(width) {
            return Err(does_not_fit(value.into(), false, width, self.position()));
        }
        self.put(value, width);
        Ok(())
    }

    /// Writes a two's complement number of up to 64 bits.
    ///
    /// # Errors
    /// If it does not fit, or the width is not 1 to 64.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn signed(&mut self, value: i64, width: u32) -> Result<()> {
        if !matches!(width, 1..=64) {
            return Err(self.error(Cause::BAD_WIDTH));
        }
        if sign_extend(value as u64, width) != value {
            return Err(does_not_fit(value.into(), true, width, self.position()));
        }
        self.put(value as u64 & mask(width), width);
        Ok(())
    }

    /// Writes bytes, at any offset.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn bytes(&mut self, bytes: &[u8]) {
        self.padded_bytes(bytes, 0);
    }

    /// Writes bytes, and then `padding` zero bytes.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn padded_bytes(&mut self, bytes: &[u8], padding: usize) {
        self.close();
        if self.word_bits != 0 {
            for byte in bytes.iter().copied().chain(core::iter::repeat_n(0, padding)) {
                self.put_msb(byte.into(), 8);
                self.close();
            }
        } else if self.sink.align() {
            self.sink.copy(bytes, padding);
        } else {
            self.outlined(|sink| sink.shift_in(bytes, padding));
        }
    }

    /// Lets `fill` write bytes straight into the rest of the buffer. It gives how many it wrote,
    /// and touches none after them, or `None` if there is no room.
    ///
    /// Returns whether they were written. If not, or off a byte boundary, use [`bytes`](Self::bytes).
    #[must_use]
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn bytes_in_place(&mut self, fill: impl FnOnce(&mut [u8]) -> Option<usize>) -> bool {
        self.close();
        let len = self.sink.room().filter(|_| self.word_bits == 0).and_then(fill);
        len.and_then(|len| self.sink.claim(len)).is_some()
    }

    /// Writes this many zero bits.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn zeros(&mut self, bits: usize) {
        if self.msb && !bits.is_multiple_of(8) {
            self.put_msb(0, bits as u32 % 8);
        }
        if self.msb && bits >= 8 {
            // What is in hand fills the first of the bytes, and the last leaves as many zeros.
            self.put_msb(0, 8);
        }
        self.close();
        self.sink.zeros(if self.msb { (bits / 8).saturating_sub(1) * 8 } else { bits });
    }

    /// Writes zeros up to the next bit that is a whole number of bytes after `start`.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn pad_to_byte(&mut self, start: usize) {
        if self.word_bits == 0 && start.wrapping_sub(self.base).is_multiple_of(8) {
            // The same, in a way that lets the compiler know that nothing is pending.
            self.close();
            self.sink.flush();
        } else {
            self.zeros(start.wrapping_sub(self.position()) % 8);
        }
    }

    /// Says that an `msb_first` type starts here.
    #[doc(hidden)]
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn start_msb_first(&mut self) {
        self.msb = true;
    }

    /// [`put`](Self::put), where bits fill each byte from the top. Each whole byte joins the run.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn put_msb(&mut self, value: u64, width: u32) {
        let total = self.word_bits % 8 + width;
        let (whole, rest) = (total / 8 * 8, total % 8);
        let bits = u128::from(self.word) << width | u128::from(value);
        if whole != 0 {
            self.put(swap_bytes((bits >> rest) as u64, whole), whole);
        }
        (self.word, self.word_bits) = (bits as u64 & !(u64::MAX << rest), rest);
    }

    /// Adds one to eight bytes to the run, the lowest first, in either bit order.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn put_bytes(&mut self, bytes: u64, bits: u32) {
        if self.word_bits == 0 {
            self.put(bytes, bits);
        } else {
            self.put_msb(swap_bytes(bytes, bits), bits);
        }
    }

    /// Writes the bytes that `next` gives, up to and including the one that it breaks with.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn each_byte(&mut self, mut next: impl FnMut() -> ControlFlow<u8, u8>) {
        self.close();
        if self.word_bits == 0 && self.sink.align() {
            loop {
                match next() {
                    ControlFlow::Continue(byte) => self.sink.push(byte),
                    ControlFlow::Break(byte) => return self.sink.push(byte),
                }
            }
        }
        loop {
            let flow @ (ControlFlow::Continue(byte) | ControlFlow::Break(byte)) = next();
            self.put_bytes(byte.into(), 8);
            self.close();
            if flow.is_break() {
                return;
            }
        }
    }

    /// All that has been written, with the bit where that starts, unless the buffer is too small.
    /// Only changes to whole bytes are kept.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn written(&mut self) -> Option<(&mut [u8], usize)> {
        self.close();
        if self.word_bits == 0 && self.sink.align() {
            return Some((self.sink.stored()?, self.base));
        }
        let partial = (self.word_bits != 0).then(|| (self.word << (8 - self.word_bits % 8)) as u8);
        Some((self.sink.written(partial)?, self.base))
    }

    /// Adds 1 to 64 bits to the run. The value has no bit set above them.
    #[doc(hidden)]
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn put(&mut self, value: u64, width: u32) {
        let total = self.run_bits + width as usize;
        self.run |= value << self.run_bits;
        if total >= 64 {
            self.sink.word(self.run);
            self.run = value >> 1 >> (63 - self.run_bits);
        }
        self.run_bits = total % 64;
    }

    /// Adds a run to a big-endian word of `size` bits, and writes the word once it is whole.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn put_in_word(&mut self, value: u64, width: u32, size: u32) {
        self.word |= value.wrapping_shl(self.word_bits);
        self.word_bits += width;
        if self.word_bits >= size {
            self.put(swap_bytes(self.word, size), size);
            (self.word, self.word_bits) = (0, 0);
        }
    }

    /// Ends the run. It changes nothing that is written: call it at the end of each branch and of
    /// each turn of a loop, so that the next run's offsets are constants again.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn close(&mut self) {
        if self.run_bits != 0 {
            self.sink.run(self.run, self.run_bits);
        }
        (self.run, self.run_bits) = (0, 0);
    }

    /// Lends a copy of the sink to code that is not inlined. Lending the writer itself would force
    /// all its state into memory for the whole message.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn outlined<T>(&mut self, write: impl FnOnce(&mut Sink<'_>) -> T) -> T {
        self.close();
        self.sink.lend(write)
    }

    /// Lets `write` work on a copy of the whole writer, and goes on from where that has got to. The
    /// run must be closed, before and after.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn lend<T>(&mut self, write: impl FnOnce(&mut Writer<'_>) -> T) -> T {
        let mut copy = Writer { sink: self.sink.copied(), run: 0, run_bits: 0, ..*self };
        let result = write(&mut copy);
        (self.word, self.word_bits) = (copy.word, copy.word_bits);
        let progress = copy.sink.progress();
        self.sink.resume(progress);
        result
    }

    /// Whether it is at a byte boundary of its buffer, so that what comes next can be patched.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn can_patch(&self) -> bool {
        (self.position() - self.base).is_multiple_of(8)
    }

    /// Lets `write` replace the whole bytes that were written from bit `at`.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn patch(
        &mut self,
        at: usize,
        write: impl FnOnce(&mut Writer<'_>) -> Result<()>,
    ) -> Result<()> {
        self.close();
        let mut place = Writer::new(self.sink.stored_from((at - self.base) / 8), at, self.context);
        write(&mut place)?;
        place.close();
        Ok(())
    }

    /// The next `len` bytes for the caller to fill, if they start on a byte boundary and there is room.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn claim(&mut self, len: usize) -> Option<&mut [u8]> {
        self.close();
        if self.word_bits == 0 { self.sink.claim(len) } else { None }
    }

    /// A writer for each of the next `count` stretches of `stride` bytes, if they can be
    /// [claimed](Self::claim). Each must be filled and [flushed](Self::flush).
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn strides(
        &mut self,
        count: usize,
        stride: usize,
    ) -> Option<impl Iterator<Item = Writer<'_>>> {
        let (start, context, msb) = (self.position(), self.context, self.msb);
        let chunks = self.claim(count.checked_mul(stride)?)?.chunks_exact_mut(stride);
        Some(chunks.enumerate().map(move |(index, chunk)| Writer {
            msb,
            ..Writer::new(chunk, start + index * stride * 8, context)
        }))
    }

    /// Stores the last bytes.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn flush(mut self) -> Sink<'b> {
        if self.word_bits != 0 {
            self.put_msb(0, 8 - self.word_bits % 8);
        }
        self.close();
        self.sink.flush();
        self.sink
    }
}

#[cold]
#[inline(never)]
pub(crate) fn does_not_fit(value: i128, signed: bool, width: u32, bit: usize) -> Error {
    Error::new(Cause::DoesNotFit { value, width: Int::fixed(width, signed, Endian::Little) }, bit)
}
