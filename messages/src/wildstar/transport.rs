//! What the client's network layer handles by itself. These travel in no envelope, and its table of
//! messages has no rows for them. They are known from the [NexusTomorrow] server.
//!
//! [NexusTomorrow]: https://github.com/NexusTomorrow/server

use wire_core::Wire;

/// Asks the other end for a [`PingAnswer`].
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0000, to_client, to_server, verified = meaning)]
pub struct Ping {
    /// Which ping this is. The client's are 0 to 19.
    #[wire(u8)]
    pub index: u8,
}

/// Answers a [`Ping`].
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0001, to_client, to_server, verified = meaning)]
pub struct PingAnswer {
    /// That of the ping.
    #[wire(u8)]
    pub index: u8,
}

/// A frame that the receiver drops, whatever it holds.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0002, to_client, to_server, verified = meaning)]
pub struct IgnoredFrame<'a> {
    #[wire(size = remaining)]
    pub bytes: &'a [u8],
}
