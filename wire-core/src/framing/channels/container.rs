//! The unbundling stage of a channel: the container format that a `ContainerRevision` stands for.
//!
//! A container is a marker, a count and the entries. The first entry is a length that counts all
//! after it, a command, an object and the body. Each later one is a byte of flags and size; a command
//! unless it repeats; an object or a signed step from the last; a size if the flags had no room for it;
//! and the body. After the escape, the body begins with the extended command.
//!
//! The processor cannot predict an entry's flags, so the code works out both alternatives and selects one
//! without a branch.

use alloc::vec::Vec;
use core::hint::select_unpredictable;

use super::channel::{Incoming, OutgoingHeader, ResolvedChannel};
use super::header::{Header, Offsets};
use super::slot::Slot;
use crate::framing::Fault;
use crate::framing::outgoing::{AnyOutgoing, Fill, Outgoing};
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
fn object_order(object: u32, slot: Slot) -> u32 {
    Slot { bytes: 4, ..slot }.reorder(object)
}

/// Reads the entries of a container.
pub(super) struct EntryReader<'a> {
    pub channel: &'a ResolvedChannel,
    /// How the header writes an object, and an extended command.
    object_slot: Slot,
    extended: Slot,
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

impl<'a> EntryReader<'a> {
    #[inline]
    pub fn new(channel: &'a ResolvedChannel, payload: &'a [u8], padding: u8) -> Result<Self> {
        let [_, count, ref rest @ ..] = *payload else { return Err(Fault::NoCount.into()) };
        let [_, Offsets { object: object_slot, extended, .. }] = *channel.regular()?;
        let (extended, taken, command, object) = (Slot { at: 0, ..extended }, 0, 0, 0);
        Ok(Self { channel, object_slot, extended, rest, padding, count, taken, command, object })
    }

    /// The next entry's header and body. It goes on after a bad command, and after no other error.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn next(&mut self) -> Result<Option<Incoming<'a>>> {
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
            let Some(extended) = self.extended.read(body) else {
                Err(Fault::EntryTooSmall { entry })?
            };
            (command, body) = (extended as u16, &body[self.extended.bytes.into()..]);
        }
        Ok(Some(Incoming { command, is_escaped, object: self.object, body }))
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
                (command, object_order((word >> 16) as u32, self.object_slot));
            (1 + usize::from(COUNTED), first.checked_sub(COUNTED)?)
        } else {
            let (repeats, steps) = (first & SAME_COMMAND != 0, first & STEP != 0);
            let object = select_unpredictable(repeats, word >> 8, word >> 16) as u32;
            let stepped = self.object.wrapping_add_signed((object as i8).into());
            self.command = select_unpredictable(repeats, self.command, command);
            self.object =
                select_unpredictable(steps, stepped, object_order(object, self.object_slot));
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

/// What an entry says of its message.
#[derive(Clone, Copy)]
pub(super) struct EntryHeader {
    /// The message's command, or the escape.
    command: u8,
    /// After the escape, the message's command and how it is written.
    extended: (u16, Slot),
    object: u32,
    pub delivery: Delivery,
}

impl EntryHeader {
    /// `None` if an entry cannot say all that the header does.
    pub fn of(to: &OutgoingHeader<'_>) -> Option<Self> {
        let &OutgoingHeader { offsets, command, header, delivery, .. } = to;
        let (extended, object) = ((command, offsets.extended), header.object);
        let command = u8::try_from(offsets.escape.unwrap_or(command)).ok()?;
        (header.extra_len() == 0).then_some(Self { command, extended, object, delivery })
    }

    /// The size that it states for a body, if that fits a byte.
    #[inline]
    fn size(&self, body_len: usize) -> Option<u8> {
        u8::try_from(body_len).ok()?.checked_add(self.extended.1.bytes)
    }

    /// Appends the first `len` bytes of a prefix, any extended command, and the body.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn append(
        &self,
        prefix: [u8; 8],
        len: usize,
        body: &Outgoing<impl Fill>,
        out: &mut Vec<u8>,
    ) -> Result<usize> {
        let (command, slot) = (self.extended.0, Slot { at: len as u8, ..self.extended.1 });
        body.append(out, slot.range().end, |room| {
            // The rest of the prefix spills into the room for the body, which is written next.
            match room.first_chunk_mut() {
                Some(word) => *word = prefix,
                None => room[..len].copy_from_slice(&prefix[..len]),
            }
            slot.write(room, command.into());
        })
    }
}

/// A container that is being written at the end of a buffer. It is whole after each entry.
pub(super) struct OpenContainer {
    /// Where it begins in the buffer, and where it must end.
    pub start: usize,
    limit: usize,
    count: u8,
    /// Its latest entry, whose delivery is that of all.
    pub last: EntryHeader,
    /// What it needs of its channel.
    object_slot: Slot,
    plain_below: u32,
}

impl OpenContainer {
    /// The bytes before the body, if a container of this size can begin with this message.
    pub fn opening(to: &OutgoingHeader<'_>, body_len: usize, max_len: usize) -> Option<[u8; 8]> {
        let entry = EntryHeader::of(to)?;
        let (marker, size) = (to.channel.marker?, entry.size(body_len)?);
        let [a, b, c, d] = object_order(entry.object, to.offsets.object).to_le_bytes();
        let opening = [marker, 1, size.checked_add(COUNTED)?, entry.command, a, b, c, d];
        (opening.len() + usize::from(size) <= max_len).then_some(opening)
    }

    /// Appends a container with this message, if one of this size can begin with it.
    pub fn begin(
        to: &OutgoingHeader<'_>,
        body: &AnyOutgoing<'_>,
        max_len: usize,
        out: &mut Vec<u8>,
    ) -> Result<Option<Self>> {
        let Some((last, opening)) = EntryHeader::of(to).zip(Self::opening(to, body.len, max_len))
        else {
            return Ok(None);
        };
        let (start, limit) = (out.len(), out.len().saturating_add(max_len));
        last.append(opening, opening.len(), body, out)?;
        let (object_slot, plain_below) = (to.offsets.object, to.channel.plain_below);
        Ok(Some(Self { start, limit, count: 1, last, object_slot, plain_below }))
    }

    /// The entry of the usual message, which needs no escape and has nothing for its channel to refuse.
    #[inline]
    pub fn plain_entry(
        &self,
        command: u16,
        header: Header,
        delivery: Delivery,
    ) -> Option<EntryHeader> {
        let command = u8::try_from(command).ok().filter(|&it| u32::from(it) < self.plain_below)?;
        let fits = self.object_slot.bytes == 4 && header.extra_len() == 0;
        let (extended, object) = (Default::default(), header.object);
        fits.then_some(EntryHeader { command, extended, object, delivery })
    }

    /// Appends an entry in its shortest form, and says whether it could.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn push(
        &mut self,
        entry: Option<EntryHeader>,
        body: &Outgoing<impl Fill>,
        out: &mut Vec<u8>,
    ) -> Result<bool> {
        let last = &mut self.last;
        let Some(entry) = entry.filter(|it| it.delivery == last.delivery) else { return Ok(false) };
        let (Some(size), Some(count)) = (entry.size(body.len), self.count.checked_add(1)) else {
            return Ok(false);
        };
        let step = entry.object.wrapping_sub(last.object).cast_signed();
        let (repeats, steps) = (entry.command == last.command, i8::try_from(step).is_ok());
        let flags = (size.min(LONG) << SIZE_SHIFT)
            | (u8::from(steps) * STEP)
            | (u8::from(repeats) * SAME_COMMAND);
        let whole = object_order(entry.object, self.object_slot);
        let object = u64::from(select_unpredictable(steps, (step as u8).into(), whole));
        let word = select_unpredictable(repeats, object, u64::from(entry.command) | object << 8);
        let (mut word, mut len) = (word << 8 | u64::from(flags), later_len(flags));
        if size >= LONG {
            (word, len) = (word | u64::from(size) << (8 * len), len + 1);
        }
        if out.len() + len + usize::from(size) > self.limit {
            return Ok(false);
        }
        entry.append(word.to_le_bytes(), len, body, out)?;
        (self.count, last.command, last.object) = (count, entry.command, entry.object);
        out[self.start + 1] = count;
        Ok(true)
    }
}
