//! Reads a message from the bytes after its header, which a sender may have padded.

use super::key::Key;
use crate::layout::Tail;
use crate::wire::decode_body;
use crate::{Arena, Cause, Error, Layout, Message, Result, Wire};

/// All that reading a body takes. Each arm of a dispatch passes on one pointer to it.
pub struct PacketBody<'a> {
    pub(super) bytes: &'a [u8],
    pub(super) key: &'a Key,
    /// Up to this many of the last bytes may be padding.
    pub(super) padding: u8,
    pub(super) arena: &'a Arena,
}

/// Whether a layout reads on while there are bytes, so that padding can change what it reads.
pub(super) const fn is_open_ended(layout: &Layout<'_>) -> bool {
    !matches!(layout.extent().tail, Tail::Closed)
}

impl<'a> PacketBody<'a> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn read<T: Wire<'a> + Message>(&self) -> Result<T> {
        let Self { bytes, key, padding, arena } = *self;
        // Only channels pad, and they address by revision.
        let padding = if const { T::ADDRESS.opcode().is_some() } { 0 } else { padding };
        if const { T::ADDRESS.opcode().is_some() || !is_open_ended(T::LAYOUT) } {
            return decode_body(bytes, Some(arena), key.cipher(), &[], padding);
        }
        longest(bytes, padding, |it, padding| {
            decode_body(it, Some(arena), key.cipher(), &[], padding)
        })
    }
}

/// Tries a body at each length, the longest first, since nothing says where its padding begins. `read` is
/// also told how many bytes it may leave unread.
#[inline]
pub(super) fn longest<'a, T>(
    bytes: &'a [u8],
    padding: u8,
    mut read: impl FnMut(&'a [u8], u8) -> Result<T>,
) -> Result<T> {
    let (mut cut, mut first_error) = (0, None);
    loop {
        match read(&bytes[..bytes.len() - usize::from(cut)], padding - cut) {
            Ok(value) => return Ok(value),
            Err(error) if cut < padding && usize::from(cut) < bytes.len() => {
                (cut, first_error) = (cut + 1, first_error.or(Some(error)));
            }
            Err(error) => return Err(first_error.unwrap_or(error)),
        }
    }
}

/// Reads a body with a reader that gives a value and the bytes after it. Those are an error unless they are
/// padding, or the layout allows them.
pub(super) fn read_padded<'a, T>(
    bytes: &'a [u8],
    padding: u8,
    layout: &Layout<'_>,
    mut read_prefix: impl FnMut(&'a [u8]) -> Result<(T, &'a [u8])>,
) -> Result<T> {
    longest(bytes, padding, |bytes, padding| match read_prefix(bytes)? {
        (value, rest) if layout.trailing_bytes || rest.len() <= padding.into() => Ok(value),
        (_, rest) => {
            let bit = bytes.len().saturating_sub(rest.len()).saturating_mul(8);
            let error = Error::new(Cause::Leftover { bytes: rest.len() }, bit);
            Err(error.in_type(alloc::string::String::from(layout.name)))
        }
    })
}
