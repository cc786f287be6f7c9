//! The declarations that both ends share.

#![allow(missing_docs, reason = "the fields' names say what they are")]

use wire_core::framing::stream::{self, Format, Protocol};
use wire_core::layout::Endian;
use wire_core::{Dispatch, Wire};

/// Frames of a 32-bit size that counts itself, a 16-bit opcode and a body.
#[derive(Clone, Copy, Debug)]
pub struct Town;

impl Protocol for Town {
    const FORMAT: Format = Format::new(4, 2, Endian::Little).size_counts_itself();
}

pub type Link = stream::Link<Town>;
pub type OwnedPacket = stream::OwnedPacket<Town>;

/// What the server handles.
#[derive(Dispatch, Debug, PartialEq)]
pub enum Request<'a> {
    LogIn(LogIn<'a>),
    Move(Move),
    Say(Say<'a>),
}

/// What a client handles.
#[derive(Dispatch, Debug, PartialEq)]
pub enum News<'a> {
    Welcome(Welcome<'a>),
    Joined(Joined<'a>),
    Moved(Moved),
    Said(Said<'a>),
    Left(Left),
}

#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[wire(transparent)]
pub struct PlayerId(pub u32);

#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tile {
    #[wire(i12)]
    pub x: i16,
    #[wire(i12)]
    pub y: i16,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct Player<'a> {
    #[wire(u32)]
    pub id: PlayerId,
    #[wire(utf8, size = u5)]
    pub name: &'a str,
    pub at: Tile,
}

/// A client's first message.
#[derive(Wire, Debug, PartialEq)]
#[wire(opcode = 0x01, to_server)]
pub struct LogIn<'a> {
    #[wire(utf8, size = u5)]
    pub name: &'a str,
}

/// The answer to [`LogIn`], with everyone in town, the newcomer too.
#[derive(Wire, Debug, PartialEq)]
#[wire(opcode = 0x01, to_client)]
pub struct Welcome<'a> {
    #[wire(u32)]
    pub you: PlayerId,
    #[wire(count = u10)]
    pub players: &'a [Player<'a>],
}

#[derive(Wire, Debug, PartialEq)]
#[wire(opcode = 0x02, to_client)]
pub struct Joined<'a> {
    pub player: Player<'a>,
}

#[derive(Wire, Debug, PartialEq)]
#[wire(opcode = 0x03, to_client)]
pub struct Left {
    #[wire(u32)]
    pub who: PlayerId,
}

#[derive(Wire, Debug, PartialEq)]
#[wire(opcode = 0x10, to_server)]
pub struct Move {
    pub to: Tile,
}

#[derive(Wire, Debug, PartialEq)]
#[wire(opcode = 0x10, to_client)]
pub struct Moved {
    #[wire(u32)]
    pub who: PlayerId,
    pub to: Tile,
}

#[derive(Wire, Debug, PartialEq)]
#[wire(opcode = 0x20, to_server)]
pub struct Say<'a> {
    #[wire(wide)]
    pub text: &'a str,
}

#[derive(Wire, Debug, PartialEq)]
#[wire(opcode = 0x20, to_client)]
pub struct Said<'a> {
    #[wire(u32)]
    pub who: PlayerId,
    #[wire(wide)]
    pub text: &'a str,
}
