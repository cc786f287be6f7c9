//! What one end of a connection may send, and where. Every transport asks here.

use super::compile_time::NameHash;
use super::role::Role;
use crate::fault::Fault;
use crate::layout::Verified;
use crate::{Address, Delivery, Direction, Error, Layout, Result, Route, Version};

/// What every link has, whatever its transport.
#[derive(Clone, Copy)]
pub(super) struct End {
    pub role: Role,
    /// The version that messages are addressed at.
    pub version: Version,
    /// It refuses a message that is `verified` to less than this.
    pub least_verified: Verified,
}

/// How a link means to send a message. A name comes with its hash, which is compared in its place.
#[derive(Clone, Copy)]
pub(super) enum Via<'a> {
    Opcode,
    State(&'static str, NameHash),
    Channel(&'a str, NameHash),
    /// The channel that the message's revision names first.
    OwnChannel,
}

/// Where a message goes, and under which number.
#[derive(Clone, Copy)]
pub(super) struct Routing<'a> {
    /// Its opcode or command.
    pub number: u16,
    /// Its channel or state, which has no name under an opcode, and the hash of that name.
    pub route: Route<'a>,
    pub hash: NameHash,
}

impl End {
    /// Refuses a message that this end cannot send in this way: one of another version, direction, state
    /// or channel. `sole_channel` is that of all its revisions, where the caller knows it.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn route<'a>(
        &self,
        address: Address<'a>,
        sole_channel: Option<NameHash>,
        via: Via<'_>,
    ) -> Result<Routing<'a>> {
        let version = self.version;
        let revision = match (address, via, address.revision_at(version)) {
            (Address::Opcode { opcode, direction }, Via::Opcode, _) => {
                self.check_direction(direction)?;
                let route = Route { channel: "", delivery: Delivery::Reliable };
                return Ok(Routing { number: opcode, route, hash: const { NameHash::of("") } });
            }
            (_, Via::Opcode, _) => Err(Fault::WrongAddress { has: "revisions", needs: "opcode" })?,
            (_, _, Some(revision)) => revision,
            (Address::Revisions(_), ..) => Err(Fault::NotInVersion { version })?,
            _ => Err(Fault::WrongAddress { has: "an opcode", needs: "revision" })?,
        };
        self.check_direction(revision.direction)?;
        let own = revision.own_channel(sole_channel);
        let on = |hash| Some((*revision.route_on(own, |it| it == hash)?, hash));
        let (route, hash) = match via {
            Via::Opcode | Via::OwnChannel => (revision.route, own),
            Via::State(_, hash) | Via::Channel(_, hash) if let Some(found) = on(hash) => found,
            Via::State(state, _) => Err(Fault::WrongState { state, version })?,
            Via::Channel(name, _) => Err(Fault::WrongChannel { channel: name.into(), version })?,
        };
        Ok(Routing { number: revision.command, route, hash })
    }

    #[inline]
    fn check_direction(&self, declared: Direction) -> Result<()> {
        match self.role.outgoing() {
            direction if direction.overlaps(declared) => Ok(()),
            direction => Err(Fault::WrongDirection { direction }.into()),
        }
    }
}

/// Refuses a message that is `verified` to less than a link needs.
#[inline]
pub(super) fn check_verified(layout: &Layout<'static>, needs: Verified) -> Result<()> {
    match layout.verified {
        has if has >= needs => Ok(()),
        has => Err(Error::from(Fault::Unverified { has, needs }).in_type(layout.name)),
    }
}
