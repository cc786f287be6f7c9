//! What says which message a packet is, whatever the transport.

use alloc::vec::Vec;

use super::compile_time::NameHash;
use super::role::Role;
use crate::{Address, Revision, Route, Version};

/// A number, a direction and a space.
#[derive(Clone, Copy)]
pub struct PacketAddress<'a> {
    /// Its opcode or command.
    pub(super) number: u32,
    /// The end that received it, which gives the direction.
    pub(super) reader: Role,
    /// `None` for an opcode, which means one thing everywhere.
    pub(super) space: Option<Space<'a>>,
}

/// Where a command has one meaning: a state, or the channels of a family, at a version.
#[derive(Clone, Copy)]
pub(super) struct Space<'a> {
    pub version: Version,
    /// The state or the channel that the packet came on.
    pub channel: NameHash,
    /// The channels of each of its link's families.
    pub families: &'a [Vec<NameHash>],
}

impl<'a> Space<'a> {
    /// The channels on which a command means what it does on this one.
    pub fn family(self) -> impl Iterator<Item = NameHash> + 'a {
        self.families.iter().filter(move |family| family.contains(&self.channel)).flatten().copied()
    }
}

impl PacketAddress<'_> {
    /// Whether it is the message that is declared with this address. `sole_channel` is that of all its
    /// revisions, where the caller knows it.
    #[inline]
    pub(super) fn matches(self, declared: Address<'_>, sole_channel: Option<NameHash>) -> bool {
        let way = self.reader.incoming();
        match (declared, self.space) {
            (Address::Opcode { opcode, direction }, None) => {
                u32::from(opcode) == self.number && direction.overlaps(way)
            }
            (_, None) => false,
            (_, Some(space)) => declared.revision_at(space.version).is_some_and(|revision| {
                let is_here = |it| space.channel == it || space.family().any(|other| other == it);
                u32::from(revision.command) == self.number
                    && revision.direction.overlaps(way)
                    && revision.route_on(revision.own_channel(sole_channel), is_here).is_some()
            }),
        }
    }
}

impl<'a> Revision<'a> {
    /// The hash of its own channel, which is worked out unless the caller has it.
    #[inline]
    pub(super) fn own_channel(&self, known: Option<NameHash>) -> NameHash {
        known.unwrap_or_else(|| NameHash::of(self.route.channel))
    }

    /// Its first route whose channel passes a test. `own` is its [`own_channel`](Self::own_channel).
    #[inline]
    pub(super) fn route_on(
        &self,
        own: NameHash,
        is_wanted: impl Fn(NameHash) -> bool,
    ) -> Option<&Route<'a>> {
        let others = || self.also_on.iter().find(|it| is_wanted(NameHash::of(it.channel)));
        if is_wanted(own) { Some(&self.route) } else { others() }
    }
}
