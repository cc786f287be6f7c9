//! Reads a message from the bytes after its header, which a sender may have padded.

use super::key::Key;
use crate::layout::{Tail, Verified};
use crate::{Address, Arena, Cause, Error, Layout, Message, Result, Wire};

/// What a link knows about reading a body.
#[derive(Clone, Copy)]
pub struct Options<'a> {
    pub(super) key: &'a Key,
    /// Up to this many of the last bytes may be padding.
    pub(super) padding: u8,
    pub(super) least_verified: Verified,
}

/// All that reading a body takes. Each arm of a dispatch passes on one pointer to it.
pub struct Body<'a> {
    pub(super) bytes: &'a [u8],
    pub(super) options: Options<'a>,
    pub(super) arena: &'a Arena,
}

/// Whether a layout reads on while there are bytes, so that padding can change what it reads.
pub(super) const fn is_open_ended(layout: &Layout<'_>) -> bool {
    !matches!(layout.extent().tail, Tail::Closed)
}

impl<'a> Body<'a> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn read<T: Wire<'a> + Message>(&self) -> Result<T> {
        let Self { bytes, options: Options { key, padding, .. }, arena } = *self;
        // Only channels pad, and they address by revision.
        if const { matches!(T::ADDRESS, Address::Opcode { .. }) } {
            return T::decode_with(bytes, arena, key.cipher());
        }
        if const { T::FIXED_BITS.is_some() && !T::LAYOUT.trailing_bytes } {
            let len = T::FIXED_BITS.unwrap_or(0).div_ceil(8);
            let unpadded = bytes.get(..len).filter(|_| bytes.len() - len <= padding.into());
            return T::decode_with(unpadded.unwrap_or(bytes), arena, key.cipher());
        }
        // A prefix that decodes may still be refused, for the bytes after it.
        let (mark, read_prefix) = (arena.mark(), |it| T::decode_prefix(it, arena, key.cipher()));
        read_padded(bytes, padding, T::LAYOUT, const { is_open_ended(T::LAYOUT) }, read_prefix)
            .inspect_err(|_| arena.give_back(mark))
    }
}

/// Reads a prefix of a body, and accepts what is left if it is padding or the layout allows it.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn read_padded<'a, T>(
    mut bytes: &'a [u8],
    padding: u8,
    layout: &Layout<'_>,
    is_open_ended: bool,
    mut read_prefix: impl FnMut(&'a [u8]) -> Result<(T, &'a [u8])>,
) -> Result<T> {
    let (least, mut first_error) = (bytes.len().saturating_sub(padding.into()), None);
    loop {
        match read_prefix(bytes) {
            Ok((value, rest)) => {
                let read = bytes.len().saturating_sub(rest.len());
                if layout.trailing_bytes || read >= least {
                    return Ok(value);
                }
                return Err(first_error.unwrap_or_else(|| leftover(layout, read, rest.len())));
            }
            // Nothing says where padding begins, so take the longest reading that makes sense.
            Err(error) if is_open_ended && bytes.len() > least => {
                first_error.get_or_insert(error);
                bytes = &bytes[..bytes.len() - 1];
            }
            Err(error) => return Err(first_error.unwrap_or(error)),
        }
    }
}

#[cold]
fn leftover(layout: &Layout<'_>, read: usize, bytes: usize) -> Error {
    let error = Error::new(Cause::Leftover { bytes }, read.saturating_mul(8));
    error.in_type(alloc::string::String::from(layout.name))
}
