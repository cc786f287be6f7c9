//! Reads frames in place.

use core::{fmt, iter::FusedIterator, mem::take};

use super::format::AnyProtocol;
use super::link::{Keyless, Link};
use super::packet::{Packet, open};
use crate::Result;
use crate::framing::{Fault, Key};

impl<P: AnyProtocol> Link<P> {
    /// The packets of some whole frames, without copying them. Part of a frame is an error.
    #[inline]
    pub fn packets<'a>(&self, frames: &'a [u8]) -> Packets<'a, P> {
        Packets { link: *self, key: Key::NONE, rest: frames, taken: None, is_refused: false }
    }
}

impl<P: AnyProtocol> Link<P, Key> {
    /// The packets of some whole frames, without copying them. Part of a frame is an error.
    #[inline]
    pub fn packets<'a>(&'a self, frames: &'a [u8]) -> Packets<'a, P> {
        Packets { key: self.key(), ..self.with(Keyless).packets(frames) }
    }
}

/// The packets of a run of frames. It goes on after bad content, and ends after a bad frame size.
#[must_use = "packets are read only as they are taken"]
pub struct Packets<'a, P = ()> {
    pub(super) link: Link<P>,
    pub(super) key: &'a Key,
    pub(super) rest: &'a [u8],
    /// A framer's place in its buffer. Without one, no more bytes are coming.
    pub(super) taken: Option<&'a mut usize>,
    /// Its framer has rules or layers, so it gives an error and no packets.
    pub(super) is_refused: bool,
}

impl<'a, P: AnyProtocol> Iterator for Packets<'a, P> {
    type Item = Result<Packet<'a, P>>;

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn next(&mut self) -> Option<Self::Item> {
        let bytes = take(&mut self.rest);
        match self.link.frame_len(bytes) {
            Ok(Some(len)) if len <= bytes.len() => {
                let frame;
                (frame, self.rest) = bytes.split_at(len);
                if let Some(taken) = &mut self.taken {
                    **taken += len;
                }
                Some(open(self.link, self.key, frame))
            }
            Ok(_) if take(&mut self.is_refused) => Some(Err(Fault::NeedsNextPacket.into())),
            Ok(_) if bytes.is_empty() || self.taken.is_some() => None,
            Ok(_) => Some(Err(Fault::FrameCutShort { has: bytes.len() }.into())),
            Err(error) => Some(Err(error)),
        }
    }
}

impl<P: AnyProtocol> FusedIterator for Packets<'_, P> {}

impl<P> fmt::Debug for Packets<'_, P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Packets").field("bytes_left", &self.rest.len()).finish_non_exhaustive()
    }
}
