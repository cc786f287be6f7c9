//! Reads a message from the bytes after its header, which a sender may have padded.

use super::key::Key;
use crate::layout::Tail;
use crate::{Address, Arena, Cause, Error, Layout, Message, Result, Wire};

/// A body, and what its link knows about reading it.
#[derive(Clone, Copy)]
pub struct Body<'a> {
    pub(super) bytes: &'a [u8],
    pub(super) options: Options<'a>,
}

/// What a link knows about reading a body. Two words, so that a call passes it in registers.
#[derive(Clone, Copy)]
pub struct Options<'a> {
    pub(super) key: &'a Key,
    /// Up to this many of the last bytes may be padding.
    pub(super) padding: usize,
}

/// Whether a layout reads on while there are bytes, so that padding can change what it reads.
pub(super) const fn is_open_ended(layout: &Layout<'_>) -> bool {
    !matches!(layout.extent().tail, Tail::Closed)
}

/// What a layout says about where its body may end. Unlike the layout, it links no doc comments.
#[derive(Clone, Copy)]
pub(super) struct Ending<'a> {
    type_name: &'a str,
    trailing_bytes: bool,
    open: bool,
}

impl<'a> Ending<'a> {
    pub const fn of(layout: &Layout<'a>) -> Self {
        let Layout { name: type_name, trailing_bytes, .. } = *layout;
        Self { type_name, trailing_bytes, open: is_open_ended(layout) }
    }
}

impl<'a> Body<'a> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn read<T: Wire<'a> + Message>(&self, arena: &'a Arena) -> Result<T> {
        let cipher = self.options.key.cipher();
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
        let (mark, ending) = (arena.mark(), const { &Ending::of(T::LAYOUT) });
        self.read_with(ending, |bytes| T::decode_prefix(bytes, arena, cipher))
            .inspect_err(|_| arena.give_back(mark))
    }

    /// Reads a prefix, and accepts what is left if it is padding or the layout allows it.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn read_with<T>(
        &self,
        ending: &Ending<'_>,
        mut read_prefix: impl FnMut(&'a [u8]) -> Result<(T, &'a [u8])>,
    ) -> Result<T> {
        let (mut bytes, mut first_error) = (self.bytes, None);
        loop {
            match read_prefix(bytes) {
                Ok((value, rest)) => {
                    let unread = self.bytes.len() - bytes.len() + rest.len();
                    if ending.trailing_bytes || unread <= self.options.padding {
                        return Ok(value);
                    }
                    return Err(first_error.unwrap_or_else(|| leftover(ending, bytes, rest)));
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

    #[inline]
    fn is_padded_after(&self, len: usize) -> bool {
        self.bytes.len() - len <= self.options.padding
    }
}

#[cold]
fn leftover(ending: &Ending<'_>, bytes: &[u8], rest: &[u8]) -> Error {
    let read = bytes.len().saturating_sub(rest.len());
    let error = Error::new(Cause::Leftover { bytes: rest.len() }, read.saturating_mul(8));
    error.in_type(alloc::string::String::from(ending.type_name))
}
