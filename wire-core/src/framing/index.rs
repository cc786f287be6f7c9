//! Finds a packet's message among many.
//!
//! A registry and a `Dispatch` enum each build an index while compiling, which is also when a number
//! claimed twice is found. An index holds no code, so using one links no other message.

use core::ops::Range;

use super::compile_time::Argument::{Decimal, Dotted, Hex, Text};
use super::compile_time::{NameHash, each, fail, same};
use super::packet_address::{PacketAddress, Space};
use super::role::Role;
use super::tables::Tables;
use crate::{Address, Layout, Revision, Version, Versions};

/// Declares `const __MEMBERS` and `static __INDEX`, from an array of [`Member`]s.
#[doc(hidden)]
#[macro_export]
macro_rules! __index {
    ($members:expr, $tables:expr) => {
        use $crate::framing::__private::{Index as __Index, Sizes as __Sizes};
        const __MEMBERS: &[$crate::framing::__private::Member] = &$members;
        const __SIZES: __Sizes = __Sizes::of(__MEMBERS);
        static __INDEX: __Index<{ __SIZES.opcodes }, { __SIZES.commands }, { __SIZES.claims }> =
            __Index::new(__MEMBERS, $tables);
    };
}

/// One of the types that an index is built from.
#[derive(Clone, Copy, Debug)]
pub struct Member {
    /// What to call it in an error.
    pub(super) label: &'static str,
    pub(super) address: Address<'static>,
    pub(super) layout: &'static Layout<'static>,
    /// It is decoded into the arena and owns heap memory, which the arena would never free.
    pub(super) leaks: bool,
}

impl Member {
    /// The same type as an enum's variant. One that holds it by value drops it.
    pub const fn variant(self, label: &'static str, by_reference: bool) -> Self {
        Self { label, leaks: self.leaks && by_reference, ..self }
    }
}

/// Stands for no member. An `Option` would double the table of opcodes.
const NONE: u16 = u16::MAX;

/// Says that a command is one member, on one channel and over a range of versions.
#[derive(Clone, Copy, Debug)]
struct Claim {
    versions: Versions,
    channel: &'static str,
    hash: NameHash,
    member: u16,
}

impl Claim {
    /// Whether it sorts before any that has this channel and this version.
    #[inline]
    const fn precedes(&self, hash: NameHash, version: Version) -> bool {
        self.hash.0 < hash.0 || self.hash.0 == hash.0 && !version.is_before(self.versions.until)
    }
}

/// A binary search that branches, unlike that of `core`, so that the processor can predict the message.
#[inline]
fn search(mut claims: &[Claim], hash: NameHash, version: Version) -> Option<usize> {
    loop {
        let (earlier, [claim, later @ ..]) = claims.split_at(claims.len() / 2) else { return None };
        if claim.hash == hash && claim.versions.contains(version) {
            return Some(claim.member.into());
        }
        claims = if claim.precedes(hash, version) { later } else { earlier };
    }
}

/// Tries the family's other channels. A message seldom comes on one that its revision does not name.
#[cold]
fn search_family(claims: &[Claim], space: Space<'_>) -> Option<usize> {
    space.family().find_map(|channel| search(claims, channel, space.version))
}

/// The lengths of an [`Index`]'s arrays.
#[derive(Clone, Copy, Debug)]
#[allow(missing_docs, reason = "each is named for its array")]
pub struct Sizes {
    pub opcodes: usize,
    pub commands: usize,
    pub claims: usize,
}

impl Sizes {
    /// What these members need.
    pub const fn of(members: &[Member]) -> Self {
        const fn covering(len: usize, number: u16) -> usize {
            if len > number as usize { len } else { number as usize + 1 }
        }
        let mut sizes = Self { opcodes: 0, commands: 0, claims: 0 };
        each!(members, |member| match member.address {
            Address::Opcode { opcode, .. } => sizes.opcodes = covering(sizes.opcodes, opcode),
            Address::Revisions(revisions) => each!(revisions, |revision| {
                sizes.commands = covering(sizes.commands, revision.command);
                sizes.claims +=
                    Role::readers(revision.direction).len() * (1 + revision.also_on.len());
            }),
        });
        let fits = members.len() < NONE as usize && sizes.claims < NONE as usize;
        assert!(fits, "at most 65,534 types, and as many revisions, can be listed together");
        sizes
    }
}

/// The position of each message in a list of [`Member`]s, by its address.
#[derive(Debug)]
pub struct Index<const OPCODES: usize, const COMMANDS: usize, const CLAIMS: usize> {
    /// For each [`Role`], the member that it reads under each opcode.
    opcodes: [[u16; OPCODES]; 2],
    /// For each command and each [`Role`], where its claims are. They are sorted by channel and then by version.
    commands: [[Range<u16>; 2]; COMMANDS],
    claims: [Claim; CLAIMS],
}

impl<const OPCODES: usize, const COMMANDS: usize, const CLAIMS: usize>
    Index<OPCODES, COMMANDS, CLAIMS>
{
    /// An opcode takes one look. A command takes a binary search of the revisions that have it.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn position(&self, address: PacketAddress<'_>) -> Option<usize> {
        let PacketAddress { number, reader, space } = address;
        let Some(space) = space else {
            let member = *self.opcodes[reader as usize].get(number as usize)?;
            return (member != NONE).then_some(member.into());
        };
        let Range { start, end } = self.commands.get(number as usize)?[reader as usize];
        let claims = self.claims.get(start.into()..end.into())?;
        search(claims, space.channel, space.version).or_else(|| search_family(claims, space))
    }

    /// Indexes the members, and fails if two claim one number. Without tables, only revisions on one
    /// channel are seen to collide.
    #[track_caller]
    pub const fn new(members: &[Member], tables: Option<&Tables<'_>>) -> Self {
        let (versions, hash) = (Versions::since([0; 4]), NameHash(0));
        let claims = [Claim { versions, channel: "", hash, member: NONE }; _];
        let commands = [const { [0..0, 0..0] }; _];
        let mut index = Self { opcodes: [[NONE; _]; 2], commands, claims };

        // Each range starts out empty, with room after it for its claims.
        each!(members, |member| each!(member.address.revisions(), |revision| {
            each!(Role::readers(revision.direction), |reader| {
                let room = &mut index.commands[revision.command as usize][*reader as usize].end;
                *room += 1 + revision.also_on.len() as u16;
            })
        }));
        let (mut ranges, mut start) = (index.commands.as_flattened_mut(), 0);
        while let [range, later @ ..] = ranges {
            (*range, start, ranges) = (start..start, start + range.end, later);
        }

        let mut member = 0;
        while member < members.len() {
            index.add(member as u16, members, tables);
            member += 1;
        }
        index
    }

    #[track_caller]
    const fn add(&mut self, member: u16, members: &[Member], tables: Option<&Tables<'_>>) {
        let Member { label, address, leaks, .. } = members[member as usize];
        if leaks {
            let problem = "`{}` puts its message in the arena, which drops nothing: remove the `&`, \
                           as the message owns a `Vec` or a `String`";
            fail(problem, &[Text(label)]);
        }
        if let Address::Opcode { opcode, direction } = address {
            each!(Role::readers(direction), |reader| {
                let holder = &mut self.opcodes[*reader as usize][opcode as usize];
                if *holder != NONE {
                    let end = if matches!(reader, Role::Server) { "server" } else { "client" };
                    let first = members[*holder as usize].label;
                    let problem = "opcode 0x{} to the {} is claimed twice: by `{}` and by `{}`";
                    fail(problem, &[Hex(opcode), Text(end), Text(first), Text(label)]);
                }
                *holder = member;
            });
        }
        each!(address.revisions(), |revision| {
            let Revision { versions, command, direction, route, also_on, .. } = *revision;
            each!(&[&[route], also_on], |routes| each!(routes, |route| {
                let (channel, hash) = (route.channel, NameHash::of(route.channel));
                let claim = Claim { versions, channel, hash, member };
                each!(Role::readers(direction), |reader| self
                    .insert(command, *reader, claim, members, tables))
            }));
        });
    }

    /// Sorts a claim in among its command's, and fails if it collides with one of them.
    #[track_caller]
    const fn insert(
        &mut self,
        command: u16,
        reader: Role,
        new: Claim,
        members: &[Member],
        tables: Option<&Tables<'_>>,
    ) {
        let range = &mut self.commands[command as usize][reader as usize];
        let (mut at, mut place) = (range.end as usize, range.end as usize);
        range.end += 1;
        while at > range.start as usize {
            at -= 1;
            let old = &self.claims[at];
            if let Some(version) = collision(old, &new, tables) {
                let first = Text(members[old.member as usize].label);
                let second = Text(members[new.member as usize].label);
                fail(
                    "command {} on `{}` at version {} is claimed twice: by `{}` and by `{}`",
                    &[Decimal(command), Text(new.channel), Dotted(version), first, second],
                );
            }
            if !old.precedes(new.hash, new.versions.from) {
                (self.claims[place], place) = (*old, at);
            }
        }
        self.claims[place] = new;
    }
}

/// The first version at which two claims on one command would make one packet two messages.
const fn collision(a: &Claim, b: &Claim, tables: Option<&Tables<'_>>) -> Option<Version> {
    if a.member == b.member || !a.versions.overlaps(b.versions) {
        return None;
    }
    let Versions { from: mut version, until } = a.versions.intersection(b.versions);
    if a.hash.0 == b.hash.0 {
        return Some(version);
    }
    let Some(tables) = tables else { return None };
    while version.is_before(until)
        && let Some(next) = tables.next_change(version)
    {
        if let Some(ours) = tables.family_of(version, a.channel)
            && let Some(theirs) = tables.family_of(version, b.channel)
            && ours.command.is_some()
            && same(ours.name, theirs.name)
        {
            return Some(version);
        }
        version = next;
    }
    None
}
