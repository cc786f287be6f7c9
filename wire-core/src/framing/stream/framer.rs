//! Cuts a stream into frames.

use alloc::vec::Vec;
use core::{fmt, iter::FusedIterator, marker::PhantomData};

use super::packet::Reading;
use super::{Keyed, Link, Packet, Protocol};
use crate::Result;
use crate::framing::Fault;
use crate::framing::buffer::is_oversized;

impl Reading<'_> {
    /// The length of the frame that these bytes begin, or `None` until all of it is there. A bad
    /// size is refused as soon as it can be read.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn frame_len<P: Protocol>(&self, bytes: &[u8]) -> Result<Option<usize>> {
        let Some(size) = P::FORMAT.stated_len(bytes) else { return Ok(None) };
        let (header, limit) = (P::FORMAT.header_len(), self.limits.frame_bytes);
        if size < header as u64 {
            Err(Fault::FrameTooSmall { size, header }.into())
        } else if size > limit as u64 {
            Err(Fault::FrameTooLarge { size, limit }.into())
        } else {
            Ok((size <= bytes.len() as u64).then_some(size as usize))
        }
    }
}

/// Takes one connection's stream in chunks of any size, and keeps what is not yet a whole frame.
///
/// It reserves nothing on a frame's word, so its memory follows the bytes that have really come. Once
/// its buffer has grown to a chunk and a frame, it no longer allocates. A buffer of over 64 KiB shrinks
/// at the first chunk that needs less than a quarter of it.
#[derive(Clone)]
pub struct Framer<P> {
    link: Link<P, Keyed>,
    buffer: Vec<u8>,
    /// How much of the buffer has been handed out.
    taken: usize,
}

impl<P: Protocol> Framer<P> {
    pub(super) const fn new(link: Link<P, Keyed>) -> Self {
        Self { link, buffer: Vec::new(), taken: 0 }
    }

    /// Adds a chunk, and gives the packets that are now whole. Any that are not taken from the
    /// iterator come first next time.
    ///
    /// After a bad frame size nothing says where the next frame begins, so every later call gives
    /// that error again and keeps no more bytes. Close the connection.
    #[inline]
    pub fn packets(&mut self, chunk: &[u8]) -> Packets<'_, P> {
        // Moving no more than was taken keeps the time linear, however the caller goes about it.
        if self.taken >= self.pending() {
            self.buffer.drain(..self.taken);
            self.taken = 0;
        }
        if self.link.reading().frame_len::<P>(&self.buffer[self.taken..]).is_ok() {
            self.buffer.extend_from_slice(chunk);
        }
        if is_oversized(self.buffer.capacity(), self.pending()) {
            self.shrink();
        }
        let packets = Packets::whole(self.link.reading(), &self.buffer[self.taken..]);
        Packets { taken: Some(&mut self.taken), ..packets }
    }

    /// Shrinks its buffer now, as the next small chunk would. Packets borrow the buffer, so only a
    /// call after them can do that.
    #[cold]
    pub fn shrink(&mut self) {
        if is_oversized(self.buffer.capacity(), P::FORMAT.room_for(&self.buffer[self.taken..])) {
            (self.buffer, self.taken) = (self.buffer[self.taken..].to_vec(), 0);
        }
    }

    /// How many bytes are waiting. If the stream ends while any are, it ended inside a frame.
    pub fn pending(&self) -> usize {
        self.buffer.len() - self.taken
    }
}

impl<P: Protocol> fmt::Debug for Framer<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut framer = f.debug_struct("Framer");
        framer.field("link", &self.link).field("pending", &self.pending()).finish_non_exhaustive()
    }
}

/// The packets of a run of frames. It goes on after a bad envelope, and ends after a bad frame size.
#[must_use = "packets are read only as they are taken"]
pub struct Packets<'a, P> {
    reading: Reading<'a>,
    rest: &'a [u8],
    /// A framer's place in its buffer. Without one, no more bytes are coming.
    taken: Option<&'a mut usize>,
    protocol: PhantomData<fn() -> P>,
}

impl<'a, P> Packets<'a, P> {
    #[inline]
    pub(super) fn whole(reading: Reading<'a>, frames: &'a [u8]) -> Self {
        Self { reading, rest: frames, taken: None, protocol: PhantomData }
    }
}

impl<'a, P: Protocol> Iterator for Packets<'a, P> {
    type Item = Result<Packet<'a, P>>;

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn next(&mut self) -> Option<Self::Item> {
        let bytes = core::mem::take(&mut self.rest);
        match self.reading.frame_len::<P>(bytes) {
            Ok(Some(len)) => {
                let frame;
                (frame, self.rest) = bytes.split_at(len);
                if let Some(taken) = &mut self.taken {
                    **taken += len;
                }
                Some(Packet::open(self.reading, &frame[P::FORMAT.size.end()..], 0))
            }
            Ok(None) if bytes.is_empty() || self.taken.is_some() => None,
            Ok(None) => Some(Err(Fault::FrameCutShort { has: bytes.len() }.into())),
            Err(error) => Some(Err(error)),
        }
    }
}

impl<P: Protocol> FusedIterator for Packets<'_, P> {}

impl<P> fmt::Debug for Packets<'_, P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Packets").field("bytes_left", &self.rest.len()).finish_non_exhaustive()
    }
}
