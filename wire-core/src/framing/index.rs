//! Builds the tables that a [`Lookup`] reads.
//!
//! A registry and a `Dispatch` enum each build an index while compiling, which is also when a number
//! claimed twice is found. An index holds only numbers, so using one links no other message.

#![allow(clippy::result_large_err, reason = "complaints exist only while compiling")]

use super::Role;
use super::const_text::{Complaint, NameKey, check, same};
use super::lookup::{Claim, Lookup, NONE};
use super::tables::{Tables, earlier};
use crate::{Address, Direction, Revision, Version, Versions};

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

/// Fails the build with a complaint, if there is one.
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
    pub label: &'static str,
    /// How it is addressed.
    pub address: Address<'static>,
    /// It would be put in an arena, and has something to drop.
    pub leaks: bool,
}

/// The lengths of an [`Index`]'s arrays.
#[derive(Clone, Copy, Debug)]
pub struct Sizes {
    /// One more than the greatest opcode.
    pub opcodes: usize,
    /// One more than the greatest command.
    pub commands: usize,
    /// How many channels the revisions name in all.
    pub claims: usize,
}

impl Sizes {
    /// What these members need.
    pub const fn of(mut members: &[Member]) -> Self {
        const fn cover(len: &mut usize, number: u16) {
            if *len <= number as usize {
                *len = number as usize + 1;
            }
        }
        let mut sizes = Self { opcodes: 0, commands: 0, claims: 0 };
        while let [member, rest @ ..] = members {
            match member.address {
                Address::Opcode { opcode, .. } => cover(&mut sizes.opcodes, opcode),
                Address::Revisions(mut revisions) => {
                    while let [revision, rest @ ..] = revisions {
                        cover(&mut sizes.commands, revision.command);
                        sizes.claims += 1 + revision.also_on.len();
                        revisions = rest;
                    }
                }
            }
            members = rest;
        }
        sizes
    }
}

/// The arrays behind a `Lookup`.
#[derive(Debug)]
pub struct Index<const OPCODES: usize, const COMMANDS: usize, const CLAIMS: usize> {
    /// The member that each [`Role`] reads.
    opcodes: [[u16; 2]; OPCODES],
    commands: [u16; COMMANDS],
    claims: [Claim; CLAIMS],
}

impl<const OPCODES: usize, const COMMANDS: usize, const CLAIMS: usize>
    Index<OPCODES, COMMANDS, CLAIMS>
{
    /// Indexes the members, unless two claim one number. Without tables, only revisions on one
    /// channel are seen to collide.
    pub const fn new(members: &[Member], tables: Option<&Tables<'_>>) -> Result<Self, Complaint> {
        assert!(
            members.len() < NONE as usize && CLAIMS < NONE as usize,
            "at most 65,534 types, and as many revisions, can be listed together"
        );
        let nothing = Version::new(0, 0, 0, 0);
        let vacant = Claim {
            versions: Versions { from: nothing, until: nothing },
            channel: NameKey(0),
            command: 0,
            readers: [false; 2],
            member: NONE,
            next: NONE,
        };
        let mut index = Self {
            opcodes: [[NONE; 2]; OPCODES],
            commands: [NONE; COMMANDS],
            claims: [vacant; CLAIMS],
        };
        let mut names = [""; CLAIMS];
        let (mut member, mut claimed) = (0, 0);
        while member < members.len() {
            if members[member].leaks {
                return Err(Complaint::new().name(members[member].label).text(
                    " puts its message in the arena, which drops nothing: remove the `&`, \
                     as the message owns a `Vec` or a `String`",
                ));
            }
            match members[member].address {
                Address::Opcode { opcode, direction } => {
                    check!(index.claim_opcode(
                        members,
                        member,
                        opcode,
                        direction,
                        Direction::ToServer
                    ));
                    check!(index.claim_opcode(
                        members,
                        member,
                        opcode,
                        direction,
                        Direction::ToClient
                    ));
                }
                Address::Revisions(mut revisions) => {
                    while let [revision, rest @ ..] = revisions {
                        // Its own channel comes last, so that a lookup tries that first.
                        let mut others = revision.also_on;
                        loop {
                            let route =
                                if let [other, ..] = others { other } else { &revision.route };
                            names[claimed] = route.channel;
                            index.claim_command(member, revision, route.channel, claimed);
                            check!(index.check_claim(claimed, members, &names, tables));
                            claimed += 1;
                            let [_, rest @ ..] = others else { break };
                            others = rest;
                        }
                        revisions = rest;
                    }
                }
            }
            member += 1;
        }
        Ok(index)
    }

    const fn claim_opcode(
        &mut self,
        members: &[Member],
        member: usize,
        opcode: u16,
        direction: Direction,
        way: Direction,
    ) -> Result<(), Complaint> {
        if !direction.overlaps(way) {
            return Ok(());
        }
        let holder = &mut self.opcodes[opcode as usize][Role::receiving(way) as usize];
        if *holder != NONE {
            let complaint = Complaint::new().text("opcode ").opcode(opcode).text(" ");
            return Err(by_both(
                complaint.direction(way),
                &members[*holder as usize],
                &members[member],
            ));
        }
        *holder = member as u16;
        Ok(())
    }

    const fn claim_command(&mut self, member: usize, of: &Revision<'_>, channel: &str, at: usize) {
        let first = &mut self.commands[of.command as usize];
        self.claims[at] = Claim {
            versions: of.versions,
            channel: NameKey::of(channel),
            command: of.command,
            readers: [
                of.direction.overlaps(Direction::ToServer),
                of.direction.overlaps(Direction::ToClient),
            ],
            member: member as u16,
            next: *first,
        };
        *first = at as u16;
    }

    /// Fails if the newest claim collides with another member's on the same command.
    const fn check_claim(
        &self,
        at: usize,
        members: &[Member],
        channels: &[&str],
        tables: Option<&Tables<'_>>,
    ) -> Result<(), Complaint> {
        let new = &self.claims[at];
        let mut next = new.next as usize;
        while next != NONE as usize {
            let old = &self.claims[next];
            if old.versions.overlaps(new.versions)
                && old.member != new.member
                && (old.readers[0] && new.readers[0] || old.readers[1] && new.readers[1])
                && let Some(version) = first_shared_numbering(
                    common(old.versions, new.versions),
                    [channels[next], channels[at]],
                    tables,
                )
            {
                let complaint = Complaint::new().text("command ").number(new.command as u32);
                let complaint = complaint.text(" on ").name(channels[at]);
                let (old, new) = (&members[old.member as usize], &members[new.member as usize]);
                return Err(by_both(complaint.text(" at version ").version(version), old, new));
            }
            next = old.next as usize;
        }
        Ok(())
    }

    /// The index, without its sizes in its type.
    pub const fn lookup(&'static self) -> Lookup {
        Lookup { opcodes: &self.opcodes, commands: &self.commands, claims: &self.claims }
    }
}

const fn by_both(complaint: Complaint, first: &Member, second: &Member) -> Complaint {
    complaint.text(" is claimed twice: by ").name(first.label).text(" and by ").name(second.label)
}

/// The versions that two overlapping ranges share.
pub(super) const fn common(a: Versions, b: Versions) -> Versions {
    Versions {
        from: if a.from.is_before(b.from) { b.from } else { a.from },
        until: earlier(a.until, b.until),
    }
}

/// The first of these versions at which a command means the same on both channels.
const fn first_shared_numbering(
    versions: Versions,
    [a, b]: [&str; 2],
    tables: Option<&Tables<'_>>,
) -> Option<Version> {
    if same(a, b) {
        return Some(versions.from);
    }
    let Some(tables) = tables else { return None };
    let mut version = versions.from;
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
