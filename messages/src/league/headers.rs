//! What comes before a body: the families' headers, and the transport's.
//!
//! A [`Link`](super::Link) reads and writes the families' headers by itself. The transport's are for
//! whoever implements its variant of ENet.

use wire_core::{Derived, Wire};

/// The game family's header before 0.9.22.14.
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq)]
pub struct EchoHeader {
    /// The command again.
    #[wire(u16)]
    pub echo: u16,
    /// Which message follows.
    #[wire(u16)]
    pub command: u16,
    /// The object that the message concerns.
    #[wire(u32)]
    pub net_id: u32,
}

/// The game family's header from 0.9.22.14 until 1.0.0.79.
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq)]
pub struct PaddedHeader {
    /// Which message follows.
    #[wire(u8)]
    pub command: u8,
    /// Zero from a server, and junk from a client.
    #[wire(bytes)]
    pub padding: [u8; 3],
    /// The object that the message concerns.
    #[wire(u32)]
    pub net_id: u32,
}

/// The game family's header from 1.0.0.79 until 3.6.0.388.
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameHeader {
    /// Which message follows.
    #[wire(u8)]
    pub command: u8,
    /// The object that the message concerns.
    #[wire(u32)]
    pub net_id: u32,
}

/// The game family's header from 3.6.0.388.
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq)]
pub struct ExtendedHeader {
    /// Which message follows, or 254 where that takes more than a byte.
    #[wire(u8)]
    pub command: u8,
    /// The object that the message concerns.
    #[wire(u32)]
    pub net_id: u32,
    /// Which message follows, after 254.
    #[wire(u16, when = command, equals = 254)]
    pub extended_command: Option<u16>,
}

/// The header of the session and registration families.
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq)]
pub struct CommandHeader {
    /// Which message follows.
    #[wire(u8)]
    pub command: u8,
}

/// The chat family has no header.
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq)]
pub struct NoHeader;

/// A datagram's header before 3.3.0.198.
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq)]
pub struct WideTransportHeader {
    /// Tells this connection from an earlier one of the same peer.
    #[wire(bytes)]
    pub session_id: [u8; 4],
    /// The receiver's number for the sender.
    #[wire(u15, group = peer, be_word)]
    pub peer_id: u16,
    /// Written from `sent_time`.
    #[wire(u1, group = peer, be_word)]
    pub sent_time_flag: Derived,
    /// When it was sent, on the sender's clock.
    #[wire(u16, be, when = sent_time_flag)]
    pub sent_time: Option<u16>,
}

/// A datagram's header from 3.3.0.198 until 4.20.0.315.
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq)]
pub struct ShortTransportHeader {
    /// Tells this connection from an earlier one of the same peer.
    #[wire(u8)]
    pub session_id: u8,
    /// The receiver's number for the sender.
    #[wire(u7, group = peer)]
    pub peer_id: u8,
    /// Written from `sent_time`.
    #[wire(u1, group = peer)]
    pub sent_time_flag: Derived,
    /// When it was sent, on the sender's clock.
    #[wire(u16, be, when = sent_time_flag)]
    pub sent_time: Option<u16>,
}

/// A datagram's header from 4.20.0.315.
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq)]
pub struct CheckedTransportHeader {
    /// Four bytes that come before the earlier header.
    #[wire(bytes)]
    pub address_check: [u8; 4],
    /// The rest, as it was.
    #[wire(flatten)]
    pub header: ShortTransportHeader,
}
