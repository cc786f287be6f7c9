//! The part of a connection that its messages change: each way's version, state, threshold and cipher.

use alloc::{boxed::Box, vec::Vec};

use super::format::AnyProtocol;
use super::layer::{Layer, StreamCipher};
use super::link::Link;
use super::rule::{Change, Effect, Rule};
use crate::framing::{Fault, Key, Role};
use crate::{Direction, Result};

pub(super) struct Session<P> {
    pub incoming: Way<P>,
    pub outgoing: Way<P>,
    cipher: Option<Box<dyn StreamCipher>>,
}

/// One way of a connection.
pub(super) struct Way<P> {
    /// This end, in the way's state.
    pub link: Link<P>,
    pub threshold: Option<u32>,
    pub compression: Option<Box<dyn Layer>>,
    pub is_enciphered: bool,
    /// A bit for each opcode, modulo 64, that a rule follows in this state and version.
    ruled: u64,
}

/// What a message changes, and for which ways.
pub(super) type Changes = Vec<(Direction, Change)>;

impl<P: AnyProtocol> Way<P> {
    /// Whether a rule may follow a message with this opcode. It spares most messages a walk of the rules.
    #[inline]
    pub fn may_have_rule(&self, opcode: u16) -> bool {
        self.ruled >> (opcode % 64) & 1 != 0
    }
}

impl<P: AnyProtocol> Link<P> {
    fn follows(&self, rule: &Rule, opcode: u16, reader: Role) -> bool {
        rule.versions.contains(self.end.version)
            && self.address(opcode, reader).matches(rule.address, rule.state)
    }

    /// [`Way::ruled`], for what this end or the other reads.
    fn ruled(&self, reader: Role) -> u64 {
        let bit = |rule: &Rule| {
            let command = || Some(rule.address.revision_at(self.end.version)?.command);
            let opcode = rule.address.opcode().or_else(command)?;
            self.follows(rule, opcode, reader).then_some(1 << (opcode % 64))
        };
        self.format().rules().iter().filter_map(bit).fold(0, |all, bit| all | bit)
    }

    /// What the rules say of a message at this version and state. `body` is called only if one needs it.
    pub(super) fn changes(
        &self,
        opcode: u16,
        reader: Role,
        key: &Key,
        body: &dyn Fn() -> Result<Vec<u8>>,
    ) -> Result<Changes> {
        let rules = self.format().rules().iter().filter(|rule| self.follows(rule, opcode, reader));
        rules.map(|rule| Ok((rule.affects, rule.change(body, key.cipher())?))).collect()
    }
}

impl<P: AnyProtocol> Session<P> {
    pub fn new(link: Link<P>) -> Self {
        let way = |direction| {
            let ruled = link.ruled(Role::receiving(direction));
            Way { link, threshold: None, compression: None, is_enciphered: false, ruled }
        };
        Self {
            incoming: way(link.role().incoming()),
            outgoing: way(link.role().outgoing()),
            cipher: None,
        }
    }

    pub fn way(&self, direction: Direction) -> &Way<P> {
        let is_incoming = direction.overlaps(self.incoming.link.role().incoming());
        if is_incoming { &self.incoming } else { &self.outgoing }
    }

    /// The stream cipher, if the way that has this flag has come to it.
    #[inline]
    pub fn cipher_if(&mut self, is_enciphered: bool) -> Result<Option<&mut dyn StreamCipher>> {
        match &mut self.cipher {
            _ if !is_enciphered => Ok(None),
            Some(cipher) => Ok(Some(&mut **cipher)),
            None => Err(Fault::NoKey.into()),
        }
    }

    /// Takes the stream cipher, and starts it unless a rule says when it starts.
    pub fn set_cipher(&mut self, cipher: Box<dyn StreamCipher>) {
        self.cipher = Some(cipher);
        if !self.incoming.link.format().rules().iter().any(|rule| rule.effect == Effect::Cipher) {
            self.apply(Direction::Both, Change::Cipher);
        }
    }

    /// Follows the rules of a message that a link has read.
    pub fn follow(&mut self, link: &Link<P>, opcode: u16, key: &Key, body: &[u8]) -> Result<()> {
        self.apply_all(link.changes(opcode, link.role(), key, &|| Ok(body.into()))?);
        Ok(())
    }

    pub fn apply_all(&mut self, changes: Changes) {
        changes.into_iter().for_each(|(direction, change)| self.apply(direction, change));
    }

    pub fn apply(&mut self, direction: Direction, change: Change) {
        let (format, role) = (self.incoming.link.format(), self.incoming.link.role());
        let ways = [(&mut self.incoming, role.incoming()), (&mut self.outgoing, role.outgoing())];
        for (way, travels) in ways {
            match change {
                Change::Version(version) => way.link = way.link.at(version),
                Change::Release(number) => {
                    let releases =
                        format.releases().iter().filter(|it| i128::from(it.number) == number);
                    // Of the releases that share a number, the one that the link was given, or else the last.
                    let release =
                        releases.max_by_key(|it| Some(it.version) == way.link.known_version());
                    way.link = release.map_or(way.link, |release| way.link.at(release.version));
                }
                _ if !travels.overlaps(direction) => {}
                Change::State(state) => way.link = way.link.in_state(state),
                Change::Cipher => way.is_enciphered = true,
                Change::Threshold(threshold) => {
                    way.threshold = threshold;
                    let compression = format.compression.zip(threshold);
                    way.compression =
                        compression.map(|(it, least)| (it.new)(it.size, least as usize));
                }
            }
            way.ruled = way.link.ruled(Role::receiving(travels));
        }
    }
}
