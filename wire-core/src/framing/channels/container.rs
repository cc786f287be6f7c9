//! The unbundling stage of a channel: the container format that a `ContainerRevision` stands for.
//!
//! A container is a marker, a count and the entries. The first entry is a length that counts all
//! after it, a command, an object and the body. Each later one is a byte of flags and size; a command
//! unless it repeats; an object or a signed step from the last; a size if the flags had no room for it;
//! and the body. After the escape, the body begins with the extended command.
//!
//! Which form an entry has cannot be predicted, so both forms are made in one word and one is selected.

use alloc::vec::Vec;
use core::hint::select_unpredictable;

use super::channel::{IncomingHeader, OutgoingHeader, ResolvedChannel};
use super::header::Offsets;
use super::slot::Slot;
use crate::framing::Fault;
use crate::framing::outgoing::{Fill, Outgoing};
use crate::{Delivery, Result};

const SAME_COMMAND: u8 = 0b01;
const STEP: u8 = 0b10;
const SIZE_SHIFT: u8 = 2;
/// The size that says the real one has a byte of its own.
const LONG: u8 = 63;
/// The command and the object, which the first entry's length counts.
const COUNTED: u8 = 5;

/// The bytes of a later entry's flags, command and object.
#[inline]
fn later_len(flags: u8) -> usize {
    // A table in one word, as this is on the path from each entry to the next.
    const LENS: u32 = u32::from_le_bytes([6, 5, 3, 2]);
    usize::from((LENS >> (8 * (flags & (SAME_COMMAND | STEP)))) as u8)
}

/// An entry's object has four bytes, in the byte order of the header's.
#[inline]
fn object_order(object: u32, offsets: &Offsets) -> u32 {
    Slot { bytes: 4, ..offsets.object }.reorder(object)
}

/// The entries of a container that is being read.
pub(super) struct Entries<'a> {
    pub channel: &'a ResolvedChannel,
    escaped: &'a Offsets,
    rest: &'a [u8],
    /// Up to this many bytes may follow the last entry.
    padding: u8,
    /// How many entries it says that it has, and how many have been read.
    count: u8,
    taken: u8,
    /// The command and the object of the latest.
    command: u8,
    object: u32,
}

impl<'a> Entries<'a> {
    #[inline]
    pub fn new(channel: &'a ResolvedChannel, payload: &'a [u8], padding: u8) -> Result<Self> {
        let [_, count, ref rest @ ..] = *payload else { return Err(Fault::NoCount.into()) };
        let [_, escaped] = channel.regular()?;
        Ok(Self { channel, escaped, rest, padding, count, taken: 0, command: 0, object: 0 })
    }

    /// The next entry's header and body. It goes on after a bad command, and after no other error.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn next(&mut self) -> Result<Option<(IncomingHeader, &'a [u8])>> {
        let (count, entry, bytes) = (self.count, self.taken, self.rest.len());
        if entry == count && bytes <= self.padding.into() {
            return Ok(None);
        }
        let Some(mut body) = self.take_body() else {
            let is_too_small = entry == 0 && self.rest.first().is_some_and(|&len| len < COUNTED);
            (self.taken, self.rest) = (count, &[]);
            return Err(match is_too_small {
                _ if entry == count => Fault::UncountedEntries { count, bytes },
                true => Fault::EntryTooSmall { entry },
                false => Fault::MissingEntries { count, whole: entry },
            })?;
        };
        let mut command = self.command.into();
        let is_escaped = self.channel.is_escape(command)?;
        if is_escaped {
            let slot = Slot { at: 0, ..self.escaped.extended };
            let Some(extended) = slot.read(body) else { Err(Fault::EntryTooSmall { entry })? };
            (command, body) = (extended as u16, &body[slot.bytes.into()..]);
        }
        Ok(Some((IncomingHeader { command, is_escaped, object: self.object }, body)))
    }

    /// Moves on by one entry, if there is a whole one that the count covers.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn take_body(&mut self) -> Option<&'a [u8]> {
        let word = self.rest.first_chunk().copied().unwrap_or_else(|| padded(self.rest));
        let ([first, command, ..], word) = (word, u64::from_le_bytes(word));
        let (prefix, size) = if self.taken == self.count {
            return None;
        } else if self.taken == 0 {
            (self.command, self.object) =
                (command, object_order((word >> 16) as u32, self.escaped));
            (1 + usize::from(COUNTED), first.checked_sub(COUNTED)?)
        } else {
            let (repeats, steps) = (first & SAME_COMMAND != 0, first & STEP != 0);
            let object = select_unpredictable(repeats, word >> 8, word >> 16) as u32;
            let stepped = self.object.wrapping_add_signed((object as i8).into());
            self.command = select_unpredictable(repeats, self.command, command);
            self.object = select_unpredictable(steps, stepped, object_order(object, self.escaped));
            match (later_len(first), first >> SIZE_SHIFT) {
                (at, LONG) => (at + 1, (word >> (8 * at)) as u8),
                short => short,
            }
        };
        let whole = self.rest.split_off(..prefix + usize::from(size))?;
        self.taken += 1;
        Some(&whole[prefix..])
    }
}

/// The last few bytes, with zeros after them.
#[cold]
fn padded(bytes: &[u8]) -> [u8; 8] {
    core::array::from_fn(|at| bytes.get(at).copied().unwrap_or_default())
}

/// A container that is being written at the end of a buffer. It is whole after each entry.
#[derive(Clone, Copy)]
pub(super) struct OpenContainer {
    /// Where it begins in the buffer, and the most bytes that it may have.
    pub start: usize,
    max_len: usize,
    /// What all of its entries need.
    pub delivery: Delivery,
    count: u8,
    /// The command and the object of the latest.
    command: u8,
    object: u32,
}

/// What an entry states for a message's command, and for the size of its body. `None` if it cannot.
#[inline]
fn command_and_size(to: &OutgoingHeader<'_>, body_len: usize) -> Option<(u8, u8)> {
    let command = u8::try_from(to.offsets.escape.unwrap_or(to.command)).ok()?;
    let size = u8::try_from(body_len.saturating_add(to.offsets.extended.bytes.into())).ok()?;
    (to.header.extra_len() == 0).then_some((command, size))
}

impl OpenContainer {
    /// The bytes before the body, if a container of this size can begin with this message.
    pub fn opening(to: &OutgoingHeader<'_>, body_len: usize, max_len: usize) -> Option<[u8; 8]> {
        let (command, size) = command_and_size(to, body_len)?;
        let [a, b, c, d] = object_order(to.header.object, to.offsets).to_le_bytes();
        let opening = [to.channel.marker?, 1, size.checked_add(COUNTED)?, command, a, b, c, d];
        (opening.len() + usize::from(size) <= max_len).then_some(opening)
    }

    /// Appends a container with this message, if one of this size can begin with it.
    pub fn begin(
        to: &OutgoingHeader<'_>,
        body: &Outgoing<&dyn Fill>,
        max_len: usize,
        out: &mut Vec<u8>,
    ) -> Result<Option<Self>> {
        let Some(opening) = Self::opening(to, body.len, max_len) else { return Ok(None) };
        let (start, delivery, object) = (out.len(), to.delivery, to.header.object);
        append(opening, opening.len(), to, body, out)?;
        Ok(Some(Self { start, max_len, delivery, count: 1, command: opening[3], object }))
    }

    /// Appends an entry in its shortest form, and says whether there was room for one.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn push(
        &mut self,
        to: &OutgoingHeader<'_>,
        body: &Outgoing<impl Fill>,
        out: &mut Vec<u8>,
    ) -> Result<bool> {
        let Some((command, size)) = command_and_size(to, body.len) else { return Ok(false) };
        let step = to.header.object.wrapping_sub(self.object).cast_signed();
        let (repeats, steps) = (command == self.command, i8::try_from(step).is_ok());
        let flags = (size.min(LONG) << SIZE_SHIFT)
            | (u8::from(steps) * STEP)
            | (u8::from(repeats) * SAME_COMMAND);
        let whole = object_order(to.header.object, to.offsets);
        let object = u64::from(select_unpredictable(steps, (step as u8).into(), whole));
        let word = select_unpredictable(repeats, object, u64::from(command) | object << 8);
        let (mut word, mut len) = (word << 8 | u64::from(flags), later_len(flags));
        if size >= LONG {
            (word, len) = (word | u64::from(size) << (8 * len), len + 1);
        }
        let is_full = out.len() - self.start + len + usize::from(size) > self.max_len;
        if is_full || self.count == u8::MAX || self.delivery != to.delivery {
            return Ok(false);
        }
        append(word.to_le_bytes(), len, to, body, out)?;
        (self.count, self.command, self.object) = (self.count + 1, command, to.header.object);
        out[self.start + 1] = self.count;
        Ok(true)
    }
}

/// Appends the first `len` bytes of a prefix, any extended command, and the body.
#[cfg_attr(not(debug_assertions), inline(always))]
fn append(
    prefix: [u8; 8],
    len: usize,
    to: &OutgoingHeader<'_>,
    body: &Outgoing<impl Fill>,
    out: &mut Vec<u8>,
) -> Result<usize> {
    let extended = Slot { at: len as u8, ..to.offsets.extended };
    body.append(out, extended.range().end, |room| {
        // The rest of the prefix spills into the room for the body, which is written next.
        match room.first_chunk_mut() {
            Some(word) => *word = prefix,
            None => room[..len].copy_from_slice(&prefix[..len]),
        }
        if extended.bytes > 0 {
            extended.write(room, to.command.into());
        }
    })
}
