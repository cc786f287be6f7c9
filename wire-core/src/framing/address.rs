//! A packet's address, and how it finds its message: against one type, or in an index of many.

use alloc::vec::Vec;
use core::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use super::compile_time::NameHash;
use super::role::Role;
use crate::{Address, Route, Version, Versions};

/// What says which message a packet is, whatever the transport.
#[derive(Clone, Copy)]
pub struct PacketAddress<'a> {
    /// Its opcode or command.
    pub(super) number: u32,
    /// The end that received it, which gives the direction.
    pub(super) reader: Role,
    /// `None` for an opcode, which means one thing everywhere.
    pub(super) space: Option<Space<'a>>,
}

/// Where a command has one meaning: some channels, at a version.
#[derive(Clone, Copy)]
pub(super) struct Space<'a> {
    pub version: &'a Version,
    /// The channel that the packet came on.
    pub channel: NameHash,
    /// What its link knows of the other channels. Without a link, the space is the one channel.
    pub link: Option<&'a Spaces>,
}

impl<'a> Space<'a> {
    /// One channel alone.
    pub fn of(version: &'a Version, channel: NameHash) -> Self {
        Self { version, channel, link: None }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn includes(&self, other: NameHash) -> bool {
        self.channel == other || self.link.is_some_and(|it| it.are_one(self.channel, other))
    }
}

/// In an index, stands for no member and for the end of a chain. An `Option` would double the tables.
pub(super) const NONE: u16 = u16::MAX;

/// Says that a command is one member of an index, on one channel over a range of versions.
#[derive(Clone, Copy, Debug)]
#[repr(align(64))]
pub(super) struct Claim {
    pub versions: Versions,
    pub channel: NameHash,
    pub command: u16,
    /// Whether each [`Role`] reads it.
    pub readers: [bool; 2],
    pub member: u16,
    /// The next claim on the same command.
    pub next: u16,
}

/// The tables of an [`Index`](super::index::Index), without their lengths in the type.
#[derive(Clone, Copy, Debug)]
pub struct Lookup {
    /// For each opcode, the member that each [`Role`] reads.
    pub(super) opcodes: &'static [[u16; 2]],
    /// For each command, its first claim.
    pub(super) commands: &'static [u16],
    pub(super) claims: &'static [Claim],
}

impl PacketAddress<'_> {
    /// The position of its message in an index, in time that does not grow with the index.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn position(self, lookup: Lookup) -> Option<usize> {
        let Self { number, reader, space } = self;
        let Some(space) = space else {
            let member = lookup.opcodes.get(number as usize)?[reader as usize];
            return (member != NONE).then_some(member.into());
        };
        let fits = |it: &Claim| u32::from(it.command) == number && space.includes(it.channel);
        let cached = space.link.map(|it| &it.cache[number as usize % it.cache.len()]);
        let offset =
            cached.map_or(0, |it| it.load(Relaxed)).wrapping_sub(lookup.claims.as_ptr().addr());
        if let Some(claim) = lookup.claims.get(offset / size_of::<Claim>())
            && fits(claim)
        {
            return Some(claim.member.into());
        }
        core::hint::cold_path();
        let mut next = *lookup.commands.get(number as usize)?;
        loop {
            let claim = lookup.claims.get(usize::from(next))?;
            if claim.versions.contains(*space.version)
                && claim.readers[reader as usize]
                && fits(claim)
            {
                cached.inspect(|it| it.store(core::ptr::from_ref(claim).addr(), Relaxed));
                return Some(claim.member.into());
            }
            next = claim.next;
        }
    }

    /// Whether it is the message that is declared with this address. `channel` is that of all its
    /// revisions, where the caller knows it.
    #[inline]
    pub(super) fn matches(self, declared: Address<'_>, channel: Option<NameHash>) -> bool {
        let way = self.reader.incoming();
        match (declared, self.space) {
            (Address::Opcode { opcode, direction }, None) => {
                u32::from(opcode) == self.number && direction.overlaps(way)
            }
            (_, None) => false,
            (_, Some(space)) => declared.revision_at(*space.version).is_some_and(|revision| {
                let hash = |route: &Route<'_>| NameHash::of(route.channel);
                u32::from(revision.command) == self.number
                    && revision.direction.overlaps(way)
                    && (space.includes(channel.unwrap_or_else(|| hash(&revision.route)))
                        || revision.also_on.iter().any(|route| space.channel == hash(route)))
            }),
        }
    }
}

/// The spaces of one link, which has one version and one role.
pub(super) struct Spaces {
    /// Each channel that has commands, with its family.
    families: Vec<(NameHash, NameHash)>,
    /// The claim that was last found for each command, which saves walking those of other versions.
    /// It is the claim's address in memory, so one from another index lies outside this one's claims.
    /// The command and the channel are checked again, so a stale entry only costs time.
    cache: [AtomicUsize; 512],
}

impl Spaces {
    pub const fn new(families: Vec<(NameHash, NameHash)>) -> Self {
        Self { families, cache: [const { AtomicUsize::new(0) }; _] }
    }

    /// Whether a command means the same on both channels.
    #[inline(never)]
    fn are_one(&self, a: NameHash, b: NameHash) -> bool {
        let mut families = self.families.iter().filter(|it| it.0 == a || it.0 == b).map(|it| it.1);
        families.next().is_some_and(|first| families.next() == Some(first))
    }
}

impl Clone for Spaces {
    fn clone(&self) -> Self {
        Self::new(self.families.clone())
    }
}
