//! The part of a connection that its messages change: its version, and each way's state, threshold and cipher.

use alloc::{boxed::Box, vec::Vec};

use super::format::AnyProtocol;
use super::layer::{Layer, StreamCipher};
use super::link::{Keyless, Link, State};
use super::rule::{Change, Effect};
use crate::framing::{Fault, Key, Role};
use crate::{Direction, Result};

pub(super) struct Session<P> {
    /// Its state is not used: each way has its own.
    pub link: Link<P, Key>,
    pub incoming: Way,
    pub outgoing: Way,
    pub cipher: Option<Box<dyn StreamCipher>>,
}

/// One way of a connection.
pub(super) struct Way {
    pub state: State,
    pub threshold: Option<u32>,
    pub compression: Option<Box<dyn Layer>>,
    pub is_enciphered: bool,
}

/// What a message changes, and for which ways. Few messages change anything, so it seldom allocates.
pub(super) type Changes = Vec<(Direction, Change)>;

impl<P: AnyProtocol> Session<P> {
    pub fn new(link: Link<P, Key>) -> Self {
        let way =
            || Way { state: link.state, threshold: None, compression: None, is_enciphered: false };
        Self { incoming: way(), outgoing: way(), cipher: None, link }
    }

    pub fn way(&self, direction: Direction) -> &Way {
        if direction.overlaps(self.link.role.incoming()) { &self.incoming } else { &self.outgoing }
    }

    /// The link, in the state of one way.
    #[inline]
    pub fn link_for(&self, way: &Way) -> Link<P> {
        let mut link = self.link.with(Keyless);
        link.state = way.state;
        link
    }

    /// The stream cipher, if the way that has this flag has come to it.
    #[inline]
    pub fn cipher_if(&mut self, is_enciphered: bool) -> Result<Option<&mut dyn StreamCipher>> {
        if !is_enciphered {
            return Ok(None);
        }
        Ok(Some(self.cipher.as_deref_mut().ok_or(Fault::NoKey)?))
    }

    /// Takes the stream cipher, and starts it unless a rule says when it starts.
    pub fn set_cipher(&mut self, cipher: Box<dyn StreamCipher>) {
        self.cipher = Some(cipher);
        if !self.link.format().rules().iter().any(|rule| rule.effect == Effect::Cipher) {
            self.apply(Direction::Both, Change::Cipher);
        }
    }

    /// What the rules say of a message at a link's version and state. `body` is called only if one holds.
    #[inline]
    pub fn changes<B: AsRef<[u8]>>(
        &self,
        link: &Link<P>,
        opcode: u16,
        reader: Role,
        body: impl Fn() -> Result<B>,
    ) -> Result<Changes> {
        let (address, mut changes) = (link.address(opcode, reader), Changes::new());
        for rule in link.format().rules().iter().filter(|it| it.follows(address, link.version)) {
            changes.push((rule.affects, rule.change(body()?.as_ref(), self.link.key.cipher())?));
        }
        Ok(changes)
    }

    #[inline]
    pub fn apply_all(&mut self, changes: Changes) {
        changes.into_iter().for_each(|(direction, change)| self.apply(direction, change));
    }

    pub fn apply(&mut self, direction: Direction, change: Change) {
        let Self { link, incoming, outgoing, .. } = self;
        let format = link.format();
        let ways = [(incoming, link.role.incoming()), (outgoing, link.role.outgoing())];
        let ways = ways.into_iter().filter_map(|(way, it)| it.overlaps(direction).then_some(way));
        match change {
            Change::State(state) => ways.for_each(|way| way.state = State::new(state)),
            Change::Cipher => ways.for_each(|way| way.is_enciphered = true),
            Change::Threshold(threshold) => ways.for_each(|way| {
                way.threshold = threshold;
                let compression = format.compression.zip(threshold);
                way.compression = compression.map(|(it, least)| (it.new)(it.size, least as usize));
            }),
            Change::Release(number) => {
                let releases =
                    format.releases().iter().filter(|it| i128::from(it.number) == number);
                // Of the releases that share a number, the one that the link was given, or else the last.
                if let Some(release) =
                    releases.max_by_key(|it| Some(it.version) == link.known_version())
                {
                    (link.version, link.knows_version) = (release.version, true);
                }
            }
        }
    }
}
