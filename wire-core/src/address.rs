//! How a message is addressed, and which way it travels.

use core::fmt;

use crate::{Version, Versions};

/// How a message is addressed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Address<'a> {
    /// By one number, in a protocol with one version.
    Opcode {
        /// The number.
        opcode: u16,
        /// Which way it travels.
        direction: Direction,
    },
    /// By version. The ranges ascend, and do not overlap.
    Revisions(&'a [Revision<'a>]),
}

impl<'a> Address<'a> {
    /// Its opcode, unless it has revisions.
    pub const fn opcode(self) -> Option<u16> {
        match self {
            Self::Opcode { opcode, .. } => Some(opcode),
            Self::Revisions(_) => None,
        }
    }

    /// Its revisions: none, if it has an opcode.
    pub const fn revisions(self) -> &'a [Revision<'a>] {
        match self {
            Self::Opcode { .. } => &[],
            Self::Revisions(revisions) => revisions,
        }
    }

    /// The revision that covers a version.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn revision_at(self, version: Version) -> Option<&'a Revision<'a>> {
        // A type's revisions are constants, so this is a few comparisons, and the newest is tried first.
        let latest = self.revisions().iter().rfind(|it| it.versions.from <= version)?;
        (version < latest.versions.until).then_some(latest)
    }
}

/// How a message is addressed over one range of versions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Revision<'a> {
    /// The range.
    pub versions: Versions,
    /// The number that identifies it within its channel's family.
    pub command: u16,
    /// Which way it travels.
    pub direction: Direction,
    /// The channel that it travels on.
    pub route: Route<'a>,
    /// Other channels that it may travel on.
    pub also_on: &'a [Route<'a>],
    /// What it rests on where the protocol's schema is silent, if it reaches such versions.
    pub basis: Option<Basis>,
}

impl<'a> Revision<'a> {
    /// Its own route, and then those of `also_on`.
    pub fn routes(&self) -> impl Iterator<Item = &Route<'a>> + Clone {
        [&self.route].into_iter().chain(self.also_on)
    }
}

/// The evidence for a revision that the protocol's schema lacks. It displays as its attribute.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Basis {
    /// Recorded payloads have it.
    Traffic,
    /// A source that the check does not read states it.
    Published,
    /// It is worked out from other versions, and nothing confirms it.
    Inferred,
}

impl fmt::Display for Basis {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Traffic => "traffic",
            Self::Published => "published",
            Self::Inferred => "inferred",
        })
    }
}

/// A channel, and the delivery that a message needs there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Route<'a> {
    /// The channel's name.
    pub channel: &'a str,
    /// What the transport must do.
    pub delivery: Delivery,
}

/// Which way a message travels. It displays as `c2s`, `s2c` or `both`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Direction {
    /// From client to server.
    ToServer,
    /// From server to client.
    ToClient,
    /// Either way.
    Both,
}

impl Direction {
    /// The one or two ways that it stands for, the one to the server first.
    pub fn ways(self) -> impl Iterator<Item = Self> {
        [Self::ToServer, Self::ToClient].into_iter().filter(move |way| way.overlaps(self))
    }

    /// The ways that either travels.
    pub fn or(self, other: Self) -> Self {
        if self == other { self } else { Self::Both }
    }

    /// Whether there is a way that both travel.
    #[inline]
    pub const fn overlaps(self, other: Self) -> bool {
        !matches!(
            (self, other),
            (Self::ToServer, Self::ToClient) | (Self::ToClient, Self::ToServer)
        )
    }
}

impl fmt::Display for Direction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::ToServer => "c2s",
            Self::ToClient => "s2c",
            Self::Both => "both",
        })
    }
}

/// What a message needs of the transport. It displays as its attribute.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Delivery {
    /// It arrives, in order.
    Reliable,
    /// It may be lost, but never arrives after a later one.
    Unreliable,
    /// It may be lost or arrive out of order.
    Unsequenced,
}

impl fmt::Display for Delivery {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Reliable => "reliable",
            Self::Unreliable => "unreliable",
            Self::Unsequenced => "unsequenced",
        })
    }
}
