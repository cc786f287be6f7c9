//! The one way that a message is sent: route it, measure it, append room, and fill in a header and the body.

use alloc::vec::Vec;
use core::ops::DerefMut;

use super::any_message::{AnyMessage, Identity};
use super::end::{End, Routing, Via, check_verified};
use super::key::Key;
use crate::body::add_zeros;
use crate::fault::Fault;
use crate::{Cause, Cipher, Error, Result};

/// A body that has been measured, and is yet to be written.
pub(super) struct Outgoing<F> {
    pub len: usize,
    /// `None` for a body that was already encoded.
    pub identity: Option<&'static Identity>,
    fill: F,
}

/// Writes a body, and says how many bytes it took.
pub(super) trait Fill: Fn(&mut [u8]) -> Result<usize> {}

impl<F: Fn(&mut [u8]) -> Result<usize>> Fill for F {}

/// An [`Outgoing`] without its type, for code that need not be compiled once for each message.
pub(super) type AnyOutgoing<'a> = Outgoing<&'a dyn Fn(&mut [u8]) -> Result<usize>>;

impl End {
    /// Where a message goes and its body, if this end may send it in this way.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn outgoing<'a, M: AnyMessage + ?Sized>(
        &self,
        message: &'a M,
        key: &'a Key,
        via: Via<'_>,
    ) -> Result<(Routing<'static>, Outgoing<impl Fill + use<'a, M>>)> {
        let identity = message.__identity();
        check_verified(identity.layout, self.least_verified)?;
        let to = self.route(identity.address, identity.channel, via);
        let to = to.map_err(|error| identity.blame(error))?;
        let fill = move |room: &mut [u8]| message.__encode(room, key.cipher());
        Ok((to, Outgoing { len: message.__bit_len().div_ceil(8), identity: Some(identity), fill }))
    }
}

/// A body that is already encoded.
pub(super) fn encoded(body: &[u8]) -> Outgoing<impl Fill> {
    let fill = |room: &mut [u8]| {
        room.copy_from_slice(body);
        Ok(body.len())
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
        out.grow(len)?;
        let room = &mut out[start..];
        write_header(room);
        let error = match (self.fill)(&mut room[header_len..]) {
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

    #[inline]
    pub fn erased(&self) -> AnyOutgoing<'_> {
        Outgoing { len: self.len, identity: self.identity, fill: &self.fill }
    }
}

impl dyn AnyMessage + '_ {
    /// Appends the body, and says how many bytes it took. On an error, `out` is as it was.
    pub fn append_with(&self, out: &mut Vec<u8>, cipher: Option<&dyn Cipher>) -> Result<usize> {
        let fill = |room: &mut [u8]| self.encode_with(room, cipher);
        let body = Outgoing { len: self.byte_len(), identity: Some(self.__identity()), fill };
        body.append(out, 0, |_| {})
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
