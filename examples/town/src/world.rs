//! The game: decodes what clients ask, and tells everyone what came of it.

use std::collections::BTreeMap;
use std::error::Error;
use std::sync::Arc;

use tokio::sync::mpsc;
use wire_core::{AnyMessage, Arena, Dispatch, Wire};

use crate::protocol::{
    Joined, Left, Link, LogIn, Move, Moved, OwnedPacket, Player, PlayerId, Request, Said, Say,
    Tile, Welcome,
};

/// Whole frames on their way to one client. Dropping it closes the connection.
pub type Outgoing = mpsc::Sender<Arc<[u8]>>;

/// What a connection tells the world.
#[derive(Debug)]
pub enum Event {
    /// It is open, and this is how to reach it.
    Connected(Outgoing),
    /// A packet came.
    Received(OwnedPacket),
    /// It has ended.
    Closed,
}

/// Everyone who is connected.
#[derive(Debug, Default)]
pub struct World {
    guests: BTreeMap<PlayerId, Guest>,
}

#[derive(Debug)]
struct Guest {
    /// `None` once the guest has fallen too far behind, until its connection says that it has ended.
    outgoing: Option<Outgoing>,
    /// `None` until it has logged in.
    name: Option<String>,
    at: Tile,
}

type Outcome = Result<(), Box<dyn Error>>;

impl World {
    /// Handles one event. A client that sends what the world cannot follow is dropped.
    pub fn handle(&mut self, who: PlayerId, event: Event, arena: &Arena) {
        match event {
            Event::Connected(outgoing) => {
                let guest = Guest { outgoing: Some(outgoing), name: None, at: Tile::empty() };
                self.guests.insert(who, guest);
            }
            Event::Received(packet) => {
                if let Err(error) = self.answer(who, &packet, arena) {
                    eprintln!("dropped client {}: {error}", who.0);
                    self.remove(who);
                }
            }
            Event::Closed => self.remove(who),
        }
    }

    fn answer(&mut self, who: PlayerId, packet: &OwnedPacket, arena: &Arena) -> Outcome {
        // A dropped client's last packets may still be in the queue.
        let Some(guest) = self.guests.get_mut(&who) else { return Ok(()) };
        match (packet.decode::<Request>(arena)?, guest.name.is_some()) {
            (Some(Request::LogIn(LogIn { name })), false) => self.log_in(who, name),
            (Some(Request::Move(Move { to })), true) => {
                guest.at = to;
                self.broadcast(&Moved { who, to })
            }
            (Some(Request::Say(Say { text })), true) => self.broadcast(&Said { who, text }),
            (Some(request), _) => {
                Err(format!("{} out of turn", request.as_message().name()).into())
            }
            (None, _) => Err(format!("unknown {packet:?}").into()),
        }
    }

    fn log_in(&mut self, you: PlayerId, name: &str) -> Outcome {
        let player = Player { id: you, name, at: Tile::empty() };
        let others = self.guests.iter().filter_map(|(&id, guest)| {
            Some(Player { id, name: guest.name.as_deref()?, at: guest.at })
        });
        // In a full town the list does not fit its count, so this fails before anyone is told.
        let welcome =
            frame(&Welcome { you, players: &others.chain([player]).collect::<Vec<_>>() })?;
        self.broadcast(&Joined { player })?;
        if let Some(guest) = self.guests.get_mut(&you) {
            guest.name = Some(name.into());
            guest.send(welcome);
        }
        Ok(())
    }

    fn remove(&mut self, who: PlayerId) {
        if self.guests.remove(&who).is_some_and(|guest| guest.name.is_some()) {
            self.broadcast(&Left { who }).expect("every id fits");
        }
    }

    /// Writes a message once, and shares the frame with everyone who has logged in.
    fn broadcast(&mut self, message: &impl AnyMessage) -> Outcome {
        let frame = frame(message)?;
        for guest in self.guests.values_mut().filter(|guest| guest.name.is_some()) {
            guest.send(Arc::clone(&frame));
        }
        Ok(())
    }
}

impl Guest {
    /// Never waits, so that one slow client cannot hold up the town.
    fn send(&mut self, frame: Arc<[u8]>) {
        self.outgoing.take_if(|outgoing| outgoing.try_send(frame).is_err());
    }
}

fn frame(message: &impl AnyMessage) -> wire_core::Result<Arc<[u8]>> {
    let mut frame = Vec::new();
    Link::server().write(message, &mut frame)?;
    Ok(frame.into())
}
