//! Finds a packet's message among many.
//!
//! A registry and a `Dispatch` enum each build an index while compiling, which is also when a number
//! claimed twice is found. An index holds no code, so using one links no other message.

use core::ops::Range;

use super::compile_time::Argument::{Decimal, Dotted, Hex, Text};
use super::compile_time::{NameHash, each, fail, same};
use super::end::Role;
use super::packet_address::{PacketAddress, Space};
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
    /// It would be put in an arena, and has something to drop.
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

/// Says that a command is one member, to one reader on one channel, over a range of versions.
#[derive(Clone, Copy, Debug)]
struct Claim {
    versions: Versions,
    /// The reader and the channel, as [`key`] gives them.
    key: u64,
    reader: Role,
    channel: &'static str,
    member: u16,
}

#[inline]
const fn key(reader: Role, channel: NameHash) -> u64 {
    channel.0 ^ reader as u64
}

impl Claim {
    /// Whether it sorts before any claim that has this key and this version.
    #[inline]
    const fn precedes(&self, key: u64, version: Version) -> bool {
        self.key < key || self.key == key && !version.is_before(self.versions.until)
    }
}

/// It branches, unlike the library's search, so that the processor learns early which message is coming.
#[inline]
fn search(mut claims: &[Claim], key: u64, version: Version) -> Option<usize> {
    loop {
        let (earlier, [claim, later @ ..]) = claims.split_at(claims.len() / 2) else { return None };
        if claim.key == key && claim.versions.contains(version) {
            return Some(claim.member.into());
        }
        claims = if claim.precedes(key, version) { later } else { earlier };
    }
}

/// A message seldom comes on a channel that its revision does not name.
#[cold]
fn search_family(claims: &[Claim], reader: Role, space: Space<'_>) -> Option<usize> {
    space.family().find_map(|channel| search(claims, key(reader, channel), space.version))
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
                sizes.claims += claims_of(revision);
            }),
        });
        let fits = members.len() < NONE as usize && sizes.claims < NONE as usize;
        assert!(fits, "at most 65,534 types, and as many revisions, can be listed together");
        sizes
    }
}

const fn claims_of(revision: &Revision<'_>) -> usize {
    Role::readers(revision.direction).len() * (1 + revision.also_on.len())
}

/// The position of each message in a list of [`Member`]s, by its address.
#[derive(Debug)]
pub struct Index<const OPCODES: usize, const COMMANDS: usize, const CLAIMS: usize> {
    /// For each [`Role`], the member that it reads under each opcode.
    opcodes: [[u16; OPCODES]; 2],
    /// For each command, where its claims are. They are sorted by key and then by version.
    commands: [Range<u16>; COMMANDS],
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
        let &Range { start, end } = self.commands.get(number as usize)?;
        let claims = self.claims.get(start.into()..end.into())?;
        search(claims, key(reader, space.channel), space.version)
            .or_else(|| search_family(claims, reader, space))
    }

    /// Indexes the members, and fails if two claim one number. Without tables, only revisions on one
    /// channel are seen to collide.
    #[track_caller]
    pub const fn new(members: &[Member], tables: Option<&Tables<'_>>) -> Self {
        let (versions, reader) = (Versions::since([0; 4]), Role::Server);
        let claims = [Claim { versions, key: 0, reader, channel: "", member: NONE }; _];
        let mut index = Self { opcodes: [[NONE; _]; 2], commands: [const { 0..0 }; _], claims };

        // Each command's range starts out empty, with room after it for its claims.
        each!(members, |member| each!(member.address.revisions(), |revision| {
            index.commands[revision.command as usize].end += claims_of(revision) as u16;
        }));
        let (mut command, mut start) = (0, 0);
        while command < COMMANDS {
            let room = index.commands[command].end;
            index.commands[command] = start..start;
            (command, start) = (command + 1, start + room);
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
                each!(Role::readers(direction), |reader| {
                    let key = key(*reader, NameHash::of(route.channel));
                    let claim =
                        Claim { versions, key, reader: *reader, channel: route.channel, member };
                    self.insert(command, claim, members, tables);
                })
            }));
        });
    }

    /// Sorts a claim in among its command's, and fails if it collides with one of them.
    #[track_caller]
    const fn insert(
        &mut self,
        command: u16,
        new: Claim,
        members: &[Member],
        tables: Option<&Tables<'_>>,
    ) {
        let range = &mut self.commands[command as usize];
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
            if !old.precedes(new.key, new.versions.from) {
                (self.claims[place], place) = (*old, at);
            }
        }
        self.claims[place] = new;
    }
}

/// The first version at which two claims on one command would make one packet two messages.
const fn collision(a: &Claim, b: &Claim, tables: Option<&Tables<'_>>) -> Option<Version> {
    if a.reader as u8 != b.reader as u8 || a.member == b.member || !a.versions.overlaps(b.versions)
    {
        return None;
    }
    let Versions { from: mut version, until } = a.versions.intersection(b.versions);
    if a.key == b.key {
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
