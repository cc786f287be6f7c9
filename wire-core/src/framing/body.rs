//! Reads a message from the bytes after its header, which a sender may have padded.

use alloc::sync::Arc;

use crate::layout::Tail;
use crate::{Address, Arena, Cause, Cipher, Error, Layout, Message, Result, Wire};

/// A cipher block, less one byte.
pub(super) const MOST_PADDING: u8 = 7;

/// A link's cipher, if it has one.
pub(super) type Key = Option<Arc<dyn Cipher + Send + Sync>>;

/// A body, and what its link knows about reading it.
#[derive(Clone, Copy)]
pub struct Body<'a> {
    pub(super) bytes: &'a [u8],
    pub(super) terms: Terms<'a>,
}

/// What a link knows about reading a body. Two words, so that a call passes it in registers.
#[derive(Clone, Copy)]
pub struct Terms<'a> {
    pub(super) key: &'a Key,
    /// Up to this many of the last bytes may be padding.
    pub(super) padding: usize,
}

impl<'a> Terms<'a> {
    #[inline]
    pub(super) fn cipher(self) -> Option<&'a dyn Cipher> {
        self.key.as_deref().map(|cipher| cipher as _)
    }
}

/// What a layout says about where its body may end.
#[derive(Clone, Copy)]
pub(super) struct Ending {
    trailing_bytes: bool,
    /// It reads on while there are bytes, so padding can make it fail.
    pub open: bool,
}

impl Ending {
    pub const fn of(layout: &Layout<'_>) -> Self {
        Self {
            trailing_bytes: layout.trailing_bytes,
            open: !matches!(layout.extent().tail, Tail::Closed),
        }
    }
}

impl<'a> Body<'a> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn read<T: Wire<'a> + Message>(&self, arena: &'a Arena) -> Result<T> {
        // Only channels pad, and they address by revision.
        if const { matches!(T::ADDRESS, Address::Opcode { .. }) } {
            return T::decode_with(self.bytes, arena, self.terms.cipher());
        }
        if const { T::FIXED_BITS.is_some() && !T::LAYOUT.trailing_bytes } {
            let len = T::FIXED_BITS.unwrap_or(0).div_ceil(8);
            let unpadded = self.bytes.get(..len).filter(|_| self.is_padded_after(len));
            return T::decode_with(unpadded.unwrap_or(self.bytes), arena, self.terms.cipher());
        }
        self.read_with(
            const { Ending::of(T::LAYOUT) },
            |error| error.in_type(const { T::LAYOUT.name }),
            |bytes| T::decode_prefix(bytes, arena, self.terms.cipher()),
        )
    }

    /// Reads a prefix, and accepts what is left if it is padding or the layout allows it.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn read_with<T>(
        &self,
        ending: Ending,
        blame: impl FnOnce(Error) -> Error,
        mut read_prefix: impl FnMut(&'a [u8]) -> Result<(T, &'a [u8])>,
    ) -> Result<T> {
        let (mut bytes, mut first_error) = (self.bytes, None);
        loop {
            match read_prefix(bytes) {
                Ok((value, rest)) if self.may_end(ending, bytes, rest) => return Ok(value),
                Ok((_, rest)) => {
                    return Err(first_error.unwrap_or_else(|| blame(leftover(bytes, rest))));
                }
                // Nothing says where padding begins, so take the longest reading that makes sense.
                Err(error) => match bytes {
                    [shorter @ .., _] if ending.open && self.is_padded_after(shorter.len()) => {
                        first_error.get_or_insert(error);
                        bytes = shorter;
                    }
                    _ => return Err(first_error.unwrap_or(error)),
                },
            }
        }
    }

    /// Whether a reading of `bytes`, the start of the body, may leave `rest`.
    #[inline]
    pub(super) fn may_end(&self, ending: Ending, bytes: &[u8], rest: &[u8]) -> bool {
        ending.trailing_bytes || self.is_padded_after(bytes.len().saturating_sub(rest.len()))
    }

    #[inline]
    fn is_padded_after(&self, len: usize) -> bool {
        self.bytes.len() - len <= self.terms.padding
    }
}

#[cold]
fn leftover(bytes: &[u8], rest: &[u8]) -> Error {
    let read = bytes.len().saturating_sub(rest.len());
    Error::new(Cause::Leftover { bytes: rest.len() }, read.saturating_mul(8))
}
