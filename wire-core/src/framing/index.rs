//! Builds the tables that a [`Lookup`] reads.
//!
//! A registry and a `Dispatch` enum each build an index while compiling, which is also when a number
//! claimed twice is found. An index holds only numbers, so using one links no other message.

#![allow(clippy::result_large_err, reason = "diagnostics exist only while compiling")]

use super::address::{Claim, Lookup, NONE};
use super::compile_time::{Diagnostic, NameHash, Opcode, check, each, fail, same};
use super::level::Level;
use super::role::Role;
use super::tables::Tables;
use crate::Direction::{ToClient, ToServer};
use crate::{Address, Revision, Version, Versions};

/// Declares `static __INDEX`, of an array of [`Member`]s.
#[doc(hidden)]
#[macro_export]
macro_rules! __index {
    ($members:expr, $tables:expr) => {
        const __MEMBERS: &[$crate::framing::__private::Member] = &$members;
        const __SIZES: $crate::framing::__private::Sizes =
            $crate::framing::__private::Sizes::of(__MEMBERS);
        static __INDEX: $crate::framing::__private::Index<
            { __SIZES.opcodes },
            { __SIZES.commands },
            { __SIZES.claims },
        > = $crate::__or_fail!($crate::framing::__private::Index::new(__MEMBERS, $tables));
    };
}

/// Fails the build with a diagnostic, if there is one.
#[doc(hidden)]
#[macro_export]
macro_rules! __or_fail {
    ($result:expr) => {
        match $result {
            ::core::result::Result::Ok(__wire_value) => __wire_value,
            ::core::result::Result::Err(__wire_error) => {
                ::core::panic!("{}", __wire_error.as_str())
            }
        }
    };
}

/// One of the types that an index is built from.
#[derive(Clone, Copy, Debug)]
pub struct Member {
    /// What to call it in an error.
    pub(super) label: &'static str,
    pub(super) address: Address<'static>,
    pub(super) level: Level,
    /// It would be put in an arena, and has something to drop.
    pub(super) leaks: bool,
}

/// The levels of `N` members.
pub const fn levels<const N: usize>(members: &[Member]) -> [Level; N] {
    let (mut levels, mut at) = ([Level::NONE; N], 0);
    while at < N {
        levels[at] = members[at].level;
        at += 1;
    }
    levels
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
        const fn cover(len: &mut usize, number: u16) {
            if *len <= number as usize {
                *len = number as usize + 1;
            }
        }
        let mut sizes = Self { opcodes: 0, commands: 0, claims: 0 };
        each!(members, |member| match member.address {
            Address::Opcode { opcode, .. } => cover(&mut sizes.opcodes, opcode),
            Address::Revisions(revisions) => each!(revisions, |revision| {
                cover(&mut sizes.commands, revision.command);
                sizes.claims += 1 + revision.also_on.len();
            }),
        });
        sizes
    }
}

/// The arrays behind a `Lookup`.
#[derive(Debug)]
pub struct Index<const OPCODES: usize, const COMMANDS: usize, const CLAIMS: usize> {
    opcodes: [[u16; 2]; OPCODES],
    commands: [u16; COMMANDS],
    claims: [Claim; CLAIMS],
}

impl<const OPCODES: usize, const COMMANDS: usize, const CLAIMS: usize>
    Index<OPCODES, COMMANDS, CLAIMS>
{
    /// Indexes the members, unless two claim one number. Without tables, only revisions on one
    /// channel are seen to collide.
    pub const fn new(members: &[Member], tables: Option<&Tables<'_>>) -> Result<Self, Diagnostic> {
        assert!(
            members.len() < NONE as usize && CLAIMS < NONE as usize,
            "at most 65,534 types, and as many revisions, can be listed together"
        );
        let vacant = Claim {
            versions: Versions::since([0; 4]),
            channel: NameHash(0),
            command: 0,
            readers: [false; 2],
            member: NONE,
            next: NONE,
        };
        let (opcodes, commands) = ([[NONE; 2]; OPCODES], [NONE; COMMANDS]);
        let index = Self { opcodes, commands, claims: [vacant; CLAIMS] };
        let mut builder =
            Builder { index, members, tables, member: 0, channels: [""; CLAIMS], claimed: 0 };
        each!(members, |member| {
            check!(builder.add(member));
            builder.member += 1;
        });
        Ok(builder.index)
    }

    /// Its tables.
    pub const fn lookup(&'static self) -> Lookup {
        Lookup { opcodes: &self.opcodes, commands: &self.commands, claims: &self.claims }
    }
}

struct Builder<'a, const OPCODES: usize, const COMMANDS: usize, const CLAIMS: usize> {
    index: Index<OPCODES, COMMANDS, CLAIMS>,
    members: &'a [Member],
    tables: Option<&'a Tables<'a>>,
    /// The position of the member that is being added.
    member: u16,
    /// The name of each claim's channel.
    channels: [&'a str; CLAIMS],
    claimed: usize,
}

impl<'a, const OPCODES: usize, const COMMANDS: usize, const CLAIMS: usize>
    Builder<'a, OPCODES, COMMANDS, CLAIMS>
{
    const fn add(&mut self, member: &Member) -> Result<(), Diagnostic> {
        let label = member.label;
        if member.leaks {
            let problem = "`{}` puts its message in the arena, which drops nothing: remove the `&`, \
                           as the message owns a `Vec` or a `String`";
            fail!(problem, label);
        }
        match member.address {
            Address::Opcode { opcode, direction } => each!(&[ToServer, ToClient], |way| {
                let holder =
                    &mut self.index.opcodes[opcode as usize][Role::receiving(*way) as usize];
                if direction.overlaps(*way) {
                    if *holder != NONE {
                        let first = self.members[*holder as usize].label;
                        let end = if matches!(way, ToServer) { "server" } else { "client" };
                        let problem = "opcode {} to the {} is claimed twice: by `{}` and by `{}`";
                        fail!(problem, Opcode(opcode), end, first, label);
                    }
                    *holder = self.member;
                }
            }),
            Address::Revisions(revisions) => each!(revisions, |revision| {
                // Its own channel is claimed last, so that a lookup tries that first.
                each!(revision.also_on, |route| check!(self.claim(revision, route.channel)));
                check!(self.claim(revision, revision.route.channel));
            }),
        }
        Ok(())
    }

    /// Claims a revision's command on a channel, unless another member has it.
    const fn claim(&mut self, revision: &Revision<'_>, channel: &'a str) -> Result<(), Diagnostic> {
        let Revision { versions, command, direction, .. } = *revision;
        let readers = [direction.overlaps(ToServer), direction.overlaps(ToClient)];
        let (member, next) = (self.member, self.index.commands[command as usize]);
        let mut at = next as usize;
        while at != NONE as usize {
            let old = &self.index.claims[at];
            if old.versions.overlaps(versions)
                && old.member != member
                && (old.readers[0] && readers[0] || old.readers[1] && readers[1])
                && let Some(version) = self.first_in_one_space(
                    old.versions.intersection(versions),
                    self.channels[at],
                    channel,
                )
            {
                let (first, second) =
                    (self.members[old.member as usize].label, self.members[member as usize].label);
                let problem =
                    "command {} on `{}` at version {} is claimed twice: by `{}` and by `{}`";
                fail!(problem, command, channel, version, first, second);
            }
            at = old.next as usize;
        }
        self.channels[self.claimed] = channel;
        let channel = NameHash::of(channel);
        self.index.claims[self.claimed] =
            Claim { versions, channel, command, readers, member, next };
        self.index.commands[command as usize] = self.claimed as u16;
        self.claimed += 1;
        Ok(())
    }

    /// The first of these versions at which a command means the same on both channels.
    const fn first_in_one_space(&self, versions: Versions, a: &str, b: &str) -> Option<Version> {
        if same(a, b) {
            return Some(versions.from);
        }
        let (Some(tables), mut version) = (self.tables, versions.from) else { return None };
        while version.is_before(versions.until) {
            if let (Some(a), Some(b)) = (tables.family_of(version, a), tables.family_of(version, b))
                && a.command.is_some()
                && same(a.name, b.name)
            {
                return Some(version);
            }
            let Some(next) = tables.next_change(version) else { break };
            version = next;
        }
        None
    }
}
