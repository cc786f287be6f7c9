//! The entries of a container, in both directions.
//!
//! A container is a marker, a count and the entries. The first entry is a length that counts all
//! after it, a command, an object and the body. Each later one is a byte of flags and size; a command
//! unless it repeats; an object or a signed step from the last; a size if the flags had no room for it;
//! and the body. After the escape, the body begins with the extended command.

use super::header::{Forms, Numbering};
use crate::framing::slot::Slot;

/// The marker and the count.
pub(super) const OPENING: usize = 2;

const SAME_COMMAND: u8 = 0b01;
const STEP: u8 = 0b10;
const SIZE_SHIFT: u8 = 2;
/// The size that says the real one has a byte of its own.
const LONG: u8 = 63;
/// The command and the object, which the first entry's length counts.
const COUNTED: u8 = 5;

/// The header that an entry carries.
#[derive(Clone, Copy, Debug)]
pub(super) struct Entry {
    pub command: u8,
    pub object: u32,
}

/// Why an entry cannot be read.
pub(super) enum Broken {
    CutShort,
    TooSmall,
}

/// Takes an entry and its body off the front of the bytes.
#[inline]
pub(super) fn take_entry<'a>(
    bytes: &mut &'a [u8],
    previous: Option<Entry>,
    forms: &Forms,
) -> Result<(Entry, &'a [u8]), Broken> {
    let byte = |bytes: &mut &[u8]| bytes.split_off_first().copied().ok_or(Broken::CutShort);
    let whole_object = |bytes: &mut &[u8]| {
        let object;
        (object, *bytes) = bytes.split_first_chunk().ok_or(Broken::CutShort)?;
        Ok(object_order(u32::from_le_bytes(*object), forms))
    };
    let first = byte(bytes)?;
    let (entry, size) = match previous {
        None => {
            let size = first.checked_sub(COUNTED).ok_or(Broken::TooSmall)?;
            (Entry { command: byte(bytes)?, object: whole_object(bytes)? }, size)
        }
        Some(previous) => {
            let command = if first & SAME_COMMAND != 0 { previous.command } else { byte(bytes)? };
            let object = if first & STEP != 0 {
                previous.object.wrapping_add_signed(byte(bytes)?.cast_signed().into())
            } else {
                whole_object(bytes)?
            };
            let size = match first >> SIZE_SHIFT {
                LONG => byte(bytes)?,
                size => size,
            };
            (Entry { command, object }, size)
        }
    };
    Ok((entry, bytes.split_off(..usize::from(size)).ok_or(Broken::CutShort)?))
}

/// An entry's object has four bytes, in the byte order of the header's.
#[inline]
fn object_order(object: u32, forms: &Forms) -> u32 {
    Slot { bytes: 4, ..forms.plain.object }.reorder(object)
}

/// The bytes of an entry before the message's own body.
pub(super) struct Lead {
    /// Flags, command, object, size and extended command, at their longest.
    bytes: [u8; 9],
    len: usize,
    pub entry: Entry,
}

impl Lead {
    /// The shortest lead of a message, or `None` if an entry in this place cannot hold it.
    #[inline]
    pub fn new(
        previous: Option<Entry>,
        command: Numbering,
        object: u32,
        body_len: usize,
        forms: &Forms,
    ) -> Option<Self> {
        let entry = Entry { command: command.leading.try_into().ok()?, object };
        let extended = forms.pick(command.extended.is_some()).extended;
        let size = u8::try_from(body_len).ok()?.checked_add(extended.bytes)?;
        let whole_object = object_order(object, forms).to_le_bytes();
        let mut lead = Self { bytes: [0; 9], len: 1, entry };
        match previous {
            None => {
                lead.bytes[0] = size.checked_add(COUNTED)?;
                lead.push([entry.command]);
                lead.push(whole_object);
            }
            Some(previous) => {
                lead.bytes[0] = size.min(LONG) << SIZE_SHIFT;
                if entry.command == previous.command {
                    lead.bytes[0] |= SAME_COMMAND;
                } else {
                    lead.push([entry.command]);
                }
                match i8::try_from(object.wrapping_sub(previous.object).cast_signed()) {
                    Ok(step) => {
                        lead.bytes[0] |= STEP;
                        lead.push(step.to_le_bytes());
                    }
                    Err(_) => lead.push(whole_object),
                }
                if size >= LONG {
                    lead.push([size]);
                }
            }
        }
        if let Some(command) = command.extended {
            extended.at_start().write(&mut lead.bytes[lead.len..], command.into());
            lead.len += usize::from(extended.bytes);
        }
        Some(lead)
    }

    #[inline]
    fn push<const N: usize>(&mut self, bytes: [u8; N]) {
        self.bytes[self.len..self.len + N].copy_from_slice(&bytes);
        self.len += N;
    }

    #[inline]
    pub fn bytes(&self) -> &[u8] {
        &self.bytes[..self.len]
    }
}
