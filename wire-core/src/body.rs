//! The start and the end of reading or writing a whole body. None of it is generic, so it is compiled once.

#[cfg(alloc)]
use alloc::vec::Vec;

use crate::arena::Checkpoint;
use crate::reader::wrong_size;
use crate::writer::Sink;
use crate::{Arena, Cause, Cipher, Error, Layout, Reader, Result, Writer};

#[cfg_attr(not(debug_assertions), inline(always))]
pub(crate) fn check_given(layout: &Layout<'static>, supplied: usize) -> Result<()> {
    let needed = layout.given.len();
    if needed != supplied {
        return Err(in_type(Cause::NotGiven { needed, supplied }.into(), layout));
    }
    Ok(())
}

#[cfg_attr(not(debug_assertions), inline(always))]
pub(crate) fn start_reading<'a>(
    bytes: &'a [u8],
    arena: Option<&'a Arena>,
    cipher: Option<&'a dyn Cipher>,
) -> Result<Reader<'a>> {
    // Offsets are in bits, and only a narrow target can hold a body too long for them.
    if usize::BITS < 64 && bytes.len() > usize::MAX / 16 {
        return Err(Cause::Invalid("the body is too long for this target".into()).into());
    }
    Ok(Reader::new(bytes, arena, cipher))
}

/// The error for a payload, once the arena has given back what it took.
#[cold]
#[inline(never)]
pub(crate) fn refused(error: Error, layout: &Layout<'static>, checkpoint: Checkpoint<'_>) -> Error {
    checkpoint.give_back();
    in_type(error, layout)
}

/// With this one check, the compiler drops the check of every store.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(crate) fn check_room(
    layout: &Layout<'static>,
    fixed_bits: Option<usize>,
    buffer: &[u8],
) -> Result<()> {
    match fixed_bits {
        Some(bits) if buffer.len() < bits.div_ceil(8) => {
            Err(in_type(Sink::too_small(bits.div_ceil(8), buffer.len()), layout))
        }
        _ => Ok(()),
    }
}

#[cfg_attr(not(debug_assertions), inline(always))]
pub(crate) fn finish_writing(
    written: Result<()>,
    writer: Writer<'_>,
    layout: &Layout<'static>,
) -> Result<usize> {
    written.and_then(|()| writer.finish()).map_err(|error| in_type(error, layout))
}

/// Clearing this many bytes takes no call, and no branch on the length.
#[cfg(alloc)]
pub(crate) const SHORT: usize = 64;

/// Lengthens a vector by this many zeros.
#[cfg(alloc)]
#[cfg_attr(not(debug_assertions), inline(always))]
pub(crate) fn add_zeros(bytes: &mut Vec<u8>, len: usize) {
    let end = bytes.len() + len;
    if len <= SHORT && bytes.capacity() - bytes.len() >= SHORT {
        bytes.extend_from_slice(&[0; SHORT]);
        bytes.truncate(end);
    } else {
        bytes.resize(end, 0);
    }
}

#[cold]
#[inline(never)]
fn in_type(error: Error, layout: &Layout<'static>) -> Error {
    error.in_type(layout.name)
}

/// Where a whole body must end. Each check is told how many bytes of padding may follow that.
#[derive(Clone, Copy, Debug)]
pub(crate) struct BodyEnd {
    /// Its bytes, if it can have only one number of them.
    len: Option<usize>,
    trailing_bytes: bool,
}

impl BodyEnd {
    pub const fn of(layout: &Layout<'_>, fixed_bits: Option<usize>) -> Self {
        let len = match fixed_bits {
            Some(bits) if !layout.trailing_bytes => Some(bits.div_ceil(8)),
            _ => None,
        };
        Self { len, trailing_bytes: layout.trailing_bytes }
    }

    /// With this one check, the compiler drops the run's check and the one for leftover bytes.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn check_size(self, layout: &Layout<'static>, bytes: &[u8], padding: u8) -> Result<()> {
        match self.len {
            Some(len) if !(len..=len + usize::from(padding)).contains(&bytes.len()) => {
                Err(wrong_size(layout, bytes.len()))
            }
            _ => Ok(()),
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn check_rest(self, reader: &Reader<'_>, padding: u8) -> Result<()> {
        match self.trailing_bytes {
            true => reader.finish_trailing(),
            false if reader.bytes_left() <= padding.into() => Ok(()),
            false => reader.finish(),
        }
    }
}
