//! The bit writer.
//!
//! Fields are first packed into a run. Once inlined, each field's offset in the run is a constant,
//! so a stretch of fixed fields becomes a few whole words, however deeply its structs nest. Only
//! those words meet the [`Sink`]'s run-time offset. For that to hold, whatever branches or loops
//! must [`close`](Writer::close) the run on each path.

mod sink;

pub(crate) use sink::Sink;

use core::ops::ControlFlow;

use crate::layout::{Endian, Int};
use crate::reader::{mask, sign_extend};
use crate::{Cause, Cipher, Error, Result};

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
    enclosure: Enclosure,
    cipher: Option<&'b dyn Cipher>,
}

/// What `remaining` must know about the body, or the sized field, that is being written.
#[derive(Clone, Copy)]
pub struct Enclosure {
    start: usize,
    /// A field under `when = remaining` was absent.
    stopped: bool,
    /// The end must reach this bit for such fields that were present to read back as present.
    reach: usize,
    /// The end must stay below this bit, or a field that runs to the end would read more.
    limit: usize,
    /// It is a range whose last byte may reach past the end of the enclosure around it. A reader stops
    /// at the earlier of the two, so only that enclosure can judge the limit.
    may_be_cut: bool,
}

impl Enclosure {
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn at(start: usize) -> Self {
        Self { start, stopped: false, reach: 0, limit: usize::MAX, may_be_cut: false }
    }
}

impl<'b> Writer<'b> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn new(buffer: &'b mut [u8], base: usize, cipher: Option<&'b dyn Cipher>) -> Self {
        let enclosure = Enclosure::at(base);
        Self {
            sink: Sink::new(buffer),
            run: 0,
            run_bits: 0,
            word: 0,
            word_bits: 0,
            msb: false,
            base,
            enclosure,
            cipher,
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
            self.put(((bits >> rest) as u64).swap_bytes() >> (64 - whole), whole);
        }
        (self.word, self.word_bits) = (bits as u64 & !(u64::MAX << rest), rest);
    }

    /// Adds one to eight bytes to the run, the lowest first, in either bit order.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn put_bytes(&mut self, bytes: u64, bits: u32) {
        if self.word_bits == 0 {
            self.put(bytes, bits);
        } else {
            self.put_msb(bytes.swap_bytes() >> (64 - bits), bits);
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
            self.put(self.word.swap_bytes() >> (64 - size), size);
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
    /// run must be closed.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn lend<T>(&mut self, write: impl FnOnce(&mut Writer<'_>) -> T) -> T {
        let (sink, cipher) = (self.sink.copied(), self.cipher.map(|cipher| cipher as _));
        let mut copy = Writer { sink, cipher, run: 0, run_bits: 0, ..*self };
        let result = write(&mut copy);
        copy.close();
        (self.word, self.word_bits, self.enclosure) = (copy.word, copy.word_bits, copy.enclosure);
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
        let mut place = Writer::new(self.sink.stored_from((at - self.base) / 8), at, None);
        write(&mut place)?;
        place.close();
        Ok(())
    }

    /// A writer for each of the next `count` stretches of `stride` bytes, if they start on a byte
    /// boundary and there is room. Each must be filled and [finished](Self::finish).
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn strides(
        &mut self,
        count: usize,
        stride: usize,
    ) -> Option<impl Iterator<Item = Writer<'_>>> {
        self.close();
        if self.word_bits != 0 {
            return None;
        }
        let (start, cipher, msb) = (self.position(), self.cipher, self.msb);
        let chunks = self.sink.claim(count.checked_mul(stride)?)?.chunks_exact_mut(stride);
        Some(chunks.enumerate().map(move |(index, chunk)| {
            let (base, cipher) = (start + index * stride * 8, cipher.map(|cipher| cipher as _));
            Writer { msb, ..Writer::new(chunk, base, cipher) }
        }))
    }

    /// Starts a sized field, and returns the enclosure to go back to.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn enter(&mut self) -> Enclosure {
        let inner = Enclosure::at(self.position());
        core::mem::replace(&mut self.enclosure, inner)
    }

    /// Ends a sized field, and fills its last byte.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn leave(&mut self, outer: Enclosure) -> Result<()> {
        self.check_end()?;
        self.zeros(self.spare_bits());
        self.enclosure = outer;
        Ok(())
    }

    /// Starts a range of fields whose `spans` bounds a `remaining`, if it does.
    #[doc(hidden)]
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn enter_range(&mut self, bounds: bool) -> Option<Enclosure> {
        let may_be_cut = self.enclosure.may_be_cut || self.spare_bits() != 0;
        let outer = bounds.then(|| self.enter())?;
        self.enclosure.may_be_cut = may_be_cut;
        Some(outer)
    }

    /// Ends such a range.
    #[doc(hidden)]
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn leave_range(&mut self, outer: Option<Enclosure>) -> Result<()> {
        let Some(outer) = outer else { return Ok(()) };
        self.check_end()?;
        // The range's last byte may lie beyond the end of the enclosure.
        let reach = outer.reach.max(self.enclosure.reach);
        let limit =
            if self.is_past_limit() { outer.limit.min(self.enclosure.limit) } else { outer.limit };
        self.enclosure = Enclosure { reach, limit, ..outer };
        Ok(())
    }

    /// Notes that the field just written leaves this many bits to those after it.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn hold_back(&mut self, bits: usize) {
        self.note_end(8);
        self.enclosure.limit = self.enclosure.limit.saturating_add(bits);
        self.enclosure.reach += if self.enclosure.reach == 0 { 0 } else { bits };
    }

    /// Bits up to the end of the enclosure's current byte.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn spare_bits(&self) -> usize {
        self.enclosure.start.wrapping_sub(self.position()) % 8
    }

    /// Notes whether a field under `when = remaining` is present.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn note_remaining(&mut self, present: bool) -> Result<()> {
        if !present {
            self.enclosure.stopped = true;
            self.note_end(8);
        } else if self.enclosure.stopped {
            return Err(self.error(Cause::AfterStop));
        } else {
            self.enclosure.reach = self.position() + 8;
        }
        Ok(())
    }

    /// Notes that a reader would go on here if this many more bits were left in the enclosure.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn note_end(&mut self, bits: usize) {
        self.enclosure.limit = self.enclosure.limit.min(self.position().saturating_add(bits));
    }

    /// Whether what has been written since a noted end would make a reader go on there.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn is_past_end(&self) -> bool {
        !self.enclosure.may_be_cut && self.is_past_limit()
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn is_past_limit(&self) -> bool {
        self.enclosure.limit != usize::MAX
            && self.position() + self.spare_bits() >= self.enclosure.limit
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn stopped(&self) -> bool {
        self.enclosure.stopped
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn cipher(&self) -> Option<&'b dyn Cipher> {
        self.cipher
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn check_end(&self) -> Result<()> {
        if self.position() + self.spare_bits() < self.enclosure.reach {
            return Err(self.error(Cause::Invisible));
        }
        if self.is_past_end() {
            return Err(self.error(Cause::Swallowed));
        }
        Ok(())
    }

    /// Stores the last bytes, and returns how many there are in all.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn finish(mut self) -> Result<usize> {
        self.check_end()?;
        if self.word_bits != 0 {
            self.put_msb(0, 8 - self.word_bits % 8);
        }
        self.close();
        self.sink.finish()
    }
}

#[cold]
#[inline(never)]
pub(crate) fn does_not_fit(value: i128, signed: bool, width: u32, bit: usize) -> Error {
    Error::new(Cause::DoesNotFit { value, width: Int::fixed(width, signed, Endian::Little) }, bit)
}
