//! Reads a message from the bytes after its header, which a sender may have padded.

use super::key::Key;
use crate::layout::{Tail, Verified};
use crate::{Address, Arena, Cause, Error, Layout, Message, Result, Wire};

/// A body, and what its link knows about reading it.
#[derive(Clone, Copy)]
pub struct Body<'a> {
    pub(super) bytes: &'a [u8],
    pub(super) key: &'a Key,
    /// Up to this many of the last bytes may be padding.
    pub(super) padding: u8,
    pub(super) least_verified: Verified,
}

/// Whether a layout reads on while there are bytes, so that padding can change what it reads.
pub(super) const fn is_open_ended(layout: &Layout<'_>) -> bool {
    !matches!(layout.extent().tail, Tail::Closed)
}

impl<'a> Body<'a> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn read<T: Wire<'a> + Message>(&self, arena: &'a Arena) -> Result<T> {
        let cipher = self.key.cipher();
        // Only channels pad, and they address by revision.
        if const { matches!(T::ADDRESS, Address::Opcode { .. }) } {
            return T::decode_with(self.bytes, arena, cipher);
        }
        if const { T::FIXED_BITS.is_some() && !T::LAYOUT.trailing_bytes } {
            let len = T::FIXED_BITS.unwrap_or(0).div_ceil(8);
            let unpadded = self.bytes.get(..len).filter(|_| self.is_padded_after(len));
            return T::decode_with(unpadded.unwrap_or(self.bytes), arena, cipher);
        }
        // A prefix that decodes may still be refused, for the bytes after it.
        let (mark, is_open_ended) = (arena.mark(), const { is_open_ended(T::LAYOUT) });
        self.read_with(T::LAYOUT, is_open_ended, |bytes| T::decode_prefix(bytes, arena, cipher))
            .inspect_err(|_| arena.give_back(mark))
    }

    /// Reads a prefix, and accepts what is left if it is padding or the layout allows it.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn read_with<T>(
        &self,
        layout: &Layout<'_>,
        is_open_ended: bool,
        mut read_prefix: impl FnMut(&'a [u8]) -> Result<(T, &'a [u8])>,
    ) -> Result<T> {
        let (mut bytes, mut first_error) = (self.bytes, None);
        loop {
            match (read_prefix(bytes), bytes) {
                (Ok((value, rest)), _) => {
                    let read = bytes.len().saturating_sub(rest.len());
                    if layout.trailing_bytes || self.is_padded_after(read) {
                        return Ok(value);
                    }
                    return Err(first_error.unwrap_or_else(|| leftover(layout, read, rest.len())));
                }
                // Nothing says where padding begins, so take the longest reading that makes sense.
                (Err(error), [less @ .., _])
                    if is_open_ended && self.is_padded_after(less.len()) =>
                {
                    first_error.get_or_insert(error);
                    bytes = less;
                }
                (Err(error), _) => return Err(first_error.unwrap_or(error)),
            }
        }
    }

    #[inline]
    fn is_padded_after(&self, len: usize) -> bool {
        self.bytes.len() - len <= self.padding.into()
    }
}

#[cold]
fn leftover(layout: &Layout<'_>, read: usize, bytes: usize) -> Error {
    let error = Error::new(Cause::Leftover { bytes }, read.saturating_mul(8));
    error.in_type(alloc::string::String::from(layout.name))
}
