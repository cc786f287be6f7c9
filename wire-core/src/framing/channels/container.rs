//! The unbundling stage of a channel: the container format that a `ContainerRevision` stands for.
//!
//! A container is a marker, a count and the entries. The first entry is a length that counts all
//! after it, a command, an object and the body. Each later one is a byte of flags and size; a command
//! unless it repeats; an object or a signed step from the last; a size if the flags had no room for it;
//! and the body. After the escape, the body begins with the extended command.

use core::hint::select_unpredictable;

use super::header::{RegularHeader, WireCommand};
use crate::framing::slot::Slot;
use crate::framing::{Family, Fault, Gate, Tables};
use crate::{Direction, Result, Version};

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
pub(super) struct EntryHeader {
    pub command: u8,
    pub object: u32,
}

/// What a channel does with a payload that begins with the marker.
#[derive(Clone, Copy)]
pub(super) struct ContainerRule {
    pub marker: u8,
    /// Which way containers may travel on this channel.
    direction: Option<Direction>,
    /// One that arrives is dropped without an error.
    pub ignored: bool,
}

impl ContainerRule {
    pub fn of(
        tables: &Tables<'_>,
        version: Version,
        channel: &str,
        family: &Family<'_>,
    ) -> Option<Self> {
        let reserved = family.command?.reserved;
        let rule = tables.containers.iter().find(|rule| {
            rule.versions.contains(version)
                && rule.family == family.name
                && reserved.contains(&rule.marker.into())
        })?;
        let open = match rule.gate {
            Gate::Ignored => false,
            Gate::Only(channels) => channels.contains(&channel),
            Gate::Any => true,
        };
        let (direction, ignored) = (open.then_some(rule.direction), rule.gate == Gate::Ignored);
        Some(Self { marker: rule.marker, direction, ignored })
    }

    #[inline]
    pub fn allows(&self, way: Direction) -> bool {
        self.direction.is_some_and(|direction| direction.overlaps(way))
    }
}

/// Takes an entry off the front of the bytes, and gives its body. `entry` is the one before it,
/// unless it is the first, and becomes its own.
// Which form an entry has cannot be predicted, so both are read from one word and one is selected.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn take_entry<'a>(
    bytes: &mut &'a [u8],
    entry: &mut EntryHeader,
    index: u8,
    count: u8,
    regular: &RegularHeader,
) -> Result<&'a [u8]> {
    let word = u64::from_le_bytes(bytes.first_chunk().copied().unwrap_or_else(|| padded(bytes)));
    let [first, command, ..] = word.to_le_bytes();
    let (prefix, size) = if index == 0 {
        if first < COUNTED && !bytes.is_empty() {
            return Err(Fault::EntryTooSmall { entry: index }.into());
        }
        *entry = EntryHeader { command, object: object_order((word >> 16) as u32, regular) };
        (1 + usize::from(COUNTED), first.wrapping_sub(COUNTED))
    } else {
        let (repeats, steps) = (first & SAME_COMMAND != 0, first & STEP != 0);
        let object = select_unpredictable(repeats, word >> 8, word >> 16) as u32;
        let stepped = entry.object.wrapping_add_signed((object as i8).into());
        entry.command = select_unpredictable(repeats, entry.command, command);
        entry.object = select_unpredictable(steps, stepped, object_order(object, regular));
        let at = later_len(first);
        match first >> SIZE_SHIFT {
            LONG => (at + 1, (word >> (8 * at)) as u8),
            size => (at, size),
        }
    };
    match bytes.split_off(..prefix + usize::from(size)) {
        Some(whole) => Ok(&whole[prefix..]),
        None => Err(Fault::MissingEntries { count, whole: index }.into()),
    }
}

/// The bytes of a later entry's flags, command and object.
#[inline]
fn later_len(flags: u8) -> usize {
    // A table in one word, as this is on the path from each entry to the next.
    const LENS: u32 = u32::from_le_bytes([6, 5, 3, 2]);
    usize::from((LENS >> (8 * (flags & (SAME_COMMAND | STEP)))) as u8)
}

/// The last few bytes, with zeros after them.
#[cold]
fn padded(bytes: &[u8]) -> [u8; 8] {
    core::array::from_fn(|at| bytes.get(at).copied().unwrap_or_default())
}

/// An entry's object has four bytes, in the byte order of the header's.
#[inline]
fn object_order(object: u32, regular: &RegularHeader) -> u32 {
    Slot { bytes: 4, ..regular.plain.object }.reorder(object)
}

/// The bytes of an entry before the message's own body.
pub(super) struct EntryPrefix {
    /// Flags, command, object and size, from the lowest byte.
    word: u64,
    word_len: usize,
    /// Where the extended command goes after them, if there is one.
    extended: Slot,
    pub entry: EntryHeader,
}

impl EntryPrefix {
    /// The shortest prefix of a message, or `None` if an entry in this place cannot hold it.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn new(
        previous: Option<EntryHeader>,
        command: WireCommand,
        object: u32,
        body_len: usize,
        regular: &RegularHeader,
    ) -> Option<Self> {
        let entry = EntryHeader {
            command: regular.escaped.command_field(command).try_into().ok()?,
            object,
        };
        let extended = if command.escaped { regular.escaped.extended } else { Slot::NONE };
        let size = u8::try_from(body_len).ok()?.checked_add(extended.bytes)?;
        let (leading, whole) = (u64::from(entry.command), u64::from(object_order(object, regular)));
        let (word, word_len) = match previous {
            None => {
                let length = u64::from(size.checked_add(COUNTED)?);
                (length | leading << 8 | whole << 16, 1 + usize::from(COUNTED))
            }
            Some(previous) => {
                let step = object.wrapping_sub(previous.object).cast_signed();
                let (repeats, steps) =
                    (entry.command == previous.command, i8::try_from(step).is_ok());
                let flags = (size.min(LONG) << SIZE_SHIFT)
                    | (u8::from(steps) * STEP)
                    | (u8::from(repeats) * SAME_COMMAND);
                let object = select_unpredictable(steps, (step as u8).into(), whole);
                let word = select_unpredictable(repeats, object, leading | object << 8) << 8
                    | u64::from(flags);
                let len = later_len(flags);
                if size < LONG {
                    (word, len)
                } else {
                    (word | u64::from(size) << (8 * len), len + 1)
                }
            }
        };
        Some(Self { word, word_len, extended: extended.at_start(), entry })
    }

    #[inline]
    pub fn len(&self) -> usize {
        self.word_len + self.extended.end()
    }

    /// Writes it at the start of the entry. It may spill into the room for the body.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn write(&self, command: WireCommand, room: &mut [u8]) {
        let bytes = self.word.to_le_bytes();
        match room.first_chunk_mut() {
            Some(word) => *word = bytes,
            None => room[..self.word_len].copy_from_slice(&bytes[..self.word_len]),
        }
        if command.escaped {
            self.extended.write(&mut room[self.word_len..], command.number.into());
        }
    }
}
