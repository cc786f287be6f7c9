//! Cuts a stream into frames.

use alloc::vec::Vec;
use core::{fmt, iter::FusedIterator};

use super::format::Protocol;
use super::link::{Keyless, Link};
use super::packet::{Packet, open};
use crate::Result;
use crate::framing::outgoing::is_oversized;
use crate::framing::{Fault, Key};

impl<P: Protocol> Link<P> {
    /// The packets of some whole frames, without copying them. Part of a frame is an error.
    #[inline]
    pub fn packets<'a>(&self, frames: &'a [u8]) -> Packets<'a, P> {
        Packets { link: *self, key: Key::NONE, rest: frames, taken: None }
    }
}

impl<P: Protocol> Link<P, Key> {
    /// The packets of some whole frames, without copying them. Part of a frame is an error.
    #[inline]
    pub fn packets<'a>(&'a self, frames: &'a [u8]) -> Packets<'a, P> {
        Packets { key: self.key(), ..self.with(Keyless).packets(frames) }
    }
}

impl<P: Protocol, K: AsRef<Key>> Link<P, K> {
    /// Something that takes the stream in chunks of any size. Each connection needs its own.
    pub fn framer(&self) -> Framer<P> {
        Framer { link: self.with(self.key().clone()), buffer: Vec::new(), taken: 0 }
    }
}

/// Takes one connection's stream in chunks of any size, and keeps what is not yet a whole frame.
///
/// A frame's stated size reserves nothing, so its memory follows the bytes that have really come. Once
/// its buffer has grown to a chunk and a frame, it no longer allocates. A buffer of over 64 KiB shrinks
/// at the first chunk that needs less than a quarter of it.
#[derive(Clone)]
pub struct Framer<P> {
    link: Link<P, Key>,
    buffer: Vec<u8>,
    /// How much of the buffer has been handed out.
    taken: usize,
}

impl<P: Protocol> Framer<P> {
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
        if P::FORMAT.delimit(&self.buffer[self.taken..], self.link.limits).is_ok() {
            self.buffer.extend_from_slice(chunk);
        }
        if is_oversized(self.buffer.capacity(), self.pending()) {
            self.shrink();
        }
        let packets = self.link.packets(&self.buffer[self.taken..]);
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

    /// Sets the key of the enciphered fields in every packet that is yet to be taken.
    pub fn set_key(&mut self, key: Key) {
        self.link = self.link.with(key);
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
    link: Link<P>,
    key: &'a Key,
    rest: &'a [u8],
    /// A framer's place in its buffer. Without one, no more bytes are coming.
    taken: Option<&'a mut usize>,
}

impl<'a, P: Protocol> Iterator for Packets<'a, P> {
    type Item = Result<Packet<'a, P>>;

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn next(&mut self) -> Option<Self::Item> {
        let bytes = core::mem::take(&mut self.rest);
        match P::FORMAT.delimit(bytes, self.link.limits) {
            Ok(Some(len)) => {
                let frame;
                (frame, self.rest) = bytes.split_at(len);
                if let Some(taken) = &mut self.taken {
                    **taken += len;
                }
                Some(open(self.link, self.key, &frame[P::FORMAT.size.end()..], 0))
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
