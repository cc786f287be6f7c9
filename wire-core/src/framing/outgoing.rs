//! The one way that a message is written: measure it, append room, and fill in a header and the body.

use alloc::vec::Vec;
use core::ops::DerefMut;

use super::any_message::{AnyMessage, Identity};
use crate::fault::Fault;
use crate::{Cause, Cipher, Error, Result};

/// A body that has been measured, and is yet to be written.
pub(super) struct Outgoing<F> {
    pub len: usize,
    /// `None` for a body that was already encoded.
    pub identity: Option<&'static Identity>,
    fill: F,
}

/// Writes a body into exactly the bytes that it measured.
pub(super) trait Fill: Fn(&mut [u8]) -> Result<()> {}

impl<F: Fn(&mut [u8]) -> Result<()>> Fill for F {}

/// A message's body.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn message(
    message: &(impl AnyMessage + ?Sized),
    cipher: Option<&dyn Cipher>,
) -> Outgoing<impl Fill> {
    let identity = message.__identity();
    let fill = move |body: &mut [u8]| match message.__encode(body, cipher)? {
        written if written == body.len() => Ok(()),
        written => Err(identity.blame(Fault::Mismeasured { measured: body.len(), written })),
    };
    Outgoing { len: message.__bit_len().div_ceil(8), identity: Some(identity), fill }
}

/// A body that is already encoded.
pub(super) fn bytes(body: &[u8]) -> Outgoing<impl Fill> {
    let fill = |room: &mut [u8]| {
        room.copy_from_slice(body);
        Ok(())
    };
    Outgoing { len: body.len(), identity: None, fill }
}

impl<F: Fill> Outgoing<F> {
    /// Appends a header and the body, and says how many bytes they took. `write_header` is given the
    /// zeroed room for both. On an error, `out` is as it was.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn append(
        &self,
        out: &mut impl Buffer,
        header_len: usize,
        write_header: impl FnOnce(&mut [u8]),
    ) -> Result<usize> {
        let (start, len) = (out.len(), header_len + self.len);
        out.reserve(len)?;
        out.resize(start + len);
        let room = &mut out[start..];
        write_header(room);
        (self.fill)(&mut room[header_len..]).inspect_err(|_| out.resize(start))?;
        Ok(len)
    }

    /// The body, in a vector of its own.
    pub fn to_vec(&self) -> Result<Vec<u8>> {
        let mut bytes = Vec::new();
        self.append(&mut bytes, 0, |_| {}).map(|_| bytes)
    }

    /// Says which type could not be sent.
    #[inline]
    pub fn blame(&self, error: Error) -> Error {
        if let Some(identity) = self.identity { identity.blame(error) } else { error }
    }

    /// The same body without its type, for code that need not be compiled once for each message.
    pub fn erased(&self) -> Outgoing<&dyn Fill> {
        Outgoing { len: self.len, identity: self.identity, fill: &self.fill }
    }
}

impl dyn AnyMessage + '_ {
    /// Appends the body, and says how many bytes it took. On an error, `out` is as it was.
    pub fn append_with(&self, out: &mut Vec<u8>, cipher: Option<&dyn Cipher>) -> Result<usize> {
        message(self, cipher).append(out, 0, |_| {})
    }
}

/// A growable run of bytes.
pub(super) trait Buffer: DerefMut<Target = [u8]> {
    /// Refuses, where it can, a length that there is no memory for.
    fn reserve(&mut self, _more: usize) -> Result<()> {
        Ok(())
    }

    /// Cuts it short, or adds zeros.
    fn resize(&mut self, len: usize);
}

impl Buffer for Vec<u8> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn reserve(&mut self, needed: usize) -> Result<()> {
        let available = self.capacity() - self.len();
        self.try_reserve(needed).map_err(|_| Cause::BufferTooSmall { needed, available }.into())
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn resize(&mut self, len: usize) {
        self.resize(len, 0);
    }
}

/// Whether a buffer should shrink. One of up to 64 KiB never does, so that ordinary traffic does not
/// allocate.
#[inline]
pub(super) fn is_oversized(capacity: usize, needed: usize) -> bool {
    capacity > 64 << 10 && capacity / 4 > needed
}
