//! The part of a connection that its messages change: each way's version, state, threshold and cipher.
//!
//! It is a plain value. Rules make a new one, so a message that fails has changed nothing.

use alloc::vec::Vec;

use super::link::{Keyless, Link};
use super::rule::{Effect, Rule};
use crate::framing::{Fault, Key, Role};
use crate::{Direction, Result};

#[derive(Clone, Copy)]
pub(super) struct Session {
    pub incoming: Way,
    pub outgoing: Way,
}

/// One way of a connection.
#[derive(Clone, Copy)]
pub(super) struct Way {
    /// This end, in the way's state.
    pub link: Link,
    /// The end that reads what travels this way.
    reader: Role,
    pub threshold: Option<u32>,
    pub is_enciphered: bool,
    /// A bit for each opcode, modulo 64, that a rule follows in this state and version.
    ruled: u64,
}

/// Gives a message's body. It is called only if a rule reads a field.
type GetBody<'a> = &'a dyn Fn() -> Result<Vec<u8>>;

impl Way {
    pub fn new(link: Link, reader: Role) -> Self {
        Self { link, reader, threshold: None, is_enciphered: false, ruled: 0 }
    }

    /// Its link, with the protocol's numbers compiled in.
    #[inline]
    pub fn typed_link<P>(&self) -> Link<P> {
        self.link.with(Keyless)
    }

    /// Whether a rule may follow a message with this opcode. It spares most messages a walk of the rules.
    #[inline]
    pub fn may_have_rule(&self, opcode: u16) -> bool {
        self.ruled >> (opcode % 64) & 1 != 0
    }

    /// Whether a rule follows the message that has this opcode, at this version and in this state.
    fn follows(&self, rule: &Rule, opcode: u16) -> bool {
        rule.versions.contains(self.link.end.version)
            && self.link.address(opcode, self.reader).matches(rule.address, rule.state)
    }

    fn find_ruled(&mut self) {
        let bit = |rule: &Rule| {
            let command = || Some(rule.address.revision_at(self.link.end.version)?.command);
            let opcode = rule.address.opcode().or_else(command)?;
            self.follows(rule, opcode).then_some(1 << (opcode % 64))
        };
        self.ruled = self.link.format().rules.iter().filter_map(bit).fold(0, |all, bit| all | bit);
    }

    /// Moves to the release with this number, if there is one. Of several, it takes the one that the link
    /// was given, or else the last.
    fn enter_release(&mut self, number: i128) {
        let releases = self.link.format().releases.iter().filter(|it| number == it.number.into());
        let release = releases.max_by_key(|it| Some(it.version) == self.link.known_version());
        self.link = release.map_or(self.link, |release| self.link.at(release.version));
    }
}

impl Session {
    pub fn new(link: Link) -> Self {
        let readers = [link.role(), Role::receiving(link.role().outgoing())];
        let [incoming, outgoing] = readers.map(|reader| Way::new(link, reader));
        Self { incoming, outgoing }.changed(Direction::Both, |_| {})
    }

    /// For [`Direction::Both`], the way that this end reads.
    pub fn way(&self, direction: Direction) -> &Way {
        let is_incoming = direction.overlaps(self.incoming.reader.incoming());
        if is_incoming { &self.incoming } else { &self.outgoing }
    }

    /// The session after a change to what travels in this direction.
    pub fn changed(mut self, direction: Direction, change: impl Fn(&mut Way)) -> Self {
        for way in [&mut self.incoming, &mut self.outgoing] {
            if direction.overlaps(way.reader.incoming()) {
                change(way);
                way.find_ruled();
            }
        }
        self
    }

    /// The session after a message that travelled this way.
    pub fn after(mut self, way: &Way, opcode: u16, key: &Key, body: GetBody<'_>) -> Result<Self> {
        for rule in way.link.format().rules.iter().filter(|rule| way.follows(rule, opcode)) {
            let (ways, number) = (rule.affects, |field| rule.number(field, &body()?, key.cipher()));
            self = match rule.effect {
                Effect::State(state) => self.in_state(ways, state),
                Effect::StateBy { field, states } => {
                    let value = number(field)?;
                    let state = states.iter().find(|state| state.value == value);
                    let state =
                        state.ok_or_else(|| rule.blame(field, Fault::NoSuchState { value }));
                    self.in_state(ways, state?.name)
                }
                Effect::Version { field } => {
                    let number = number(field)?;
                    self.changed(Direction::Both, |way| way.enter_release(number))
                }
                Effect::Threshold { field } => {
                    let threshold = number(field)?.min(u32::MAX.into()).try_into().ok();
                    self.changed(ways, |way| way.threshold = threshold)
                }
                Effect::Cipher => self.changed(ways, |way| way.is_enciphered = true),
            };
        }
        Ok(self)
    }

    fn in_state(self, direction: Direction, state: &'static str) -> Self {
        self.changed(direction, |way| way.link = way.link.in_state(state))
    }
}
