//! The one way that a message is written: measure it, append room, and fill in a header and the body.

use alloc::vec::Vec;
use core::ops::DerefMut;

use super::any_message::{AnyMessage, Identity};
use crate::body::add_zeros;
use crate::fault::Fault;
use crate::{Cause, Cipher, Error, Result};

/// A body that has been measured, and is yet to be written.
pub(super) struct Outgoing<'c, F> {
    pub len: usize,
    /// `None` for a body that was already encoded.
    pub identity: Option<&'static Identity>,
    cipher: Option<&'c dyn Cipher>,
    fill: F,
}

/// Writes a body, and says how many bytes it took.
pub(super) trait Fill: Fn(&mut [u8], Option<&dyn Cipher>) -> Result<usize> {}

impl<F: Fn(&mut [u8], Option<&dyn Cipher>) -> Result<usize>> Fill for F {}

/// A message's body.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn message<'c>(
    message: &(impl AnyMessage + ?Sized),
    cipher: Option<&'c dyn Cipher>,
) -> Outgoing<'c, impl Fill> {
    let fill = move |room: &mut [u8], cipher: Option<&dyn Cipher>| message.__encode(room, cipher);
    Outgoing {
        len: message.__bit_len().div_ceil(8),
        identity: Some(message.__identity()),
        cipher,
        fill,
    }
}

/// A body that is already encoded.
pub(super) fn bytes(body: &[u8]) -> Outgoing<'static, impl Fill> {
    let fill = |room: &mut [u8], _: Option<&dyn Cipher>| {
        room.copy_from_slice(body);
        Ok(body.len())
    };
    Outgoing { len: body.len(), identity: None, cipher: None, fill }
}

impl<'c, F: Fill> Outgoing<'c, F> {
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
        out.grow(len)?;
        let room = &mut out[start..];
        write_header(room);
        let error = match (self.fill)(&mut room[header_len..], self.cipher) {
            Ok(written) if written == self.len => return Ok(len),
            Ok(written) => self.blame(Fault::Mismeasured { measured: self.len, written }.into()),
            Err(error) => error,
        };
        out.truncate(start);
        Err(error)
    }

    /// Says which type could not be sent.
    #[inline]
    pub fn blame(&self, error: Error) -> Error {
        if let Some(identity) = self.identity { identity.blame(error) } else { error }
    }

    /// The same body without its type, for code that need not be compiled once for each message.
    #[inline]
    pub fn erased(&self) -> Outgoing<'c, &dyn Fill> {
        Outgoing { len: self.len, identity: self.identity, cipher: self.cipher, fill: &self.fill }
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
    /// Adds zeros. It refuses, where it can, a length that there is no memory for.
    fn grow(&mut self, more: usize) -> Result<()>;

    fn truncate(&mut self, len: usize);
}

impl Buffer for Vec<u8> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn grow(&mut self, needed: usize) -> Result<()> {
        let available = self.capacity() - self.len();
        self.try_reserve(needed).map_err(|_| Cause::BufferTooSmall { needed, available })?;
        add_zeros(self, needed);
        Ok(())
    }

    #[inline]
    fn truncate(&mut self, len: usize) {
        self.truncate(len);
    }
}

/// Whether a buffer should shrink. One of up to 64 KiB never does, so that ordinary traffic does not
/// allocate.
#[inline]
pub(super) fn is_oversized(capacity: usize, needed: usize) -> bool {
    capacity > 64 << 10 && capacity / 4 > needed
}
