//! WildStar's TCP frames and envelopes.

use wire_core::Direction::{ToClient, ToServer};
use wire_core::framing::stream::{self, Envelope, Format, Protocol};
use wire_core::layout::Endian;

/// The protocol of client build 16042. A frame is a 32-bit size that counts itself, a 16-bit opcode
/// and the body.
#[derive(Clone, Copy, Debug)]
pub struct WildStar;

impl Protocol for WildStar {
    const FORMAT: Format = Format::new(4, 2, Endian::Little)
        .size_counts_itself()
        .with_envelopes(&[SEALED_0076, SEALED_0244, CLEAR_025C, CLEAR_038C, SEALED_03DC]);
}

/// An enciphered message to the client.
pub const SEALED_0076: Envelope = Envelope::sealed(0x0076, ToClient);
/// An enciphered message to the server.
pub const SEALED_0244: Envelope = Envelope::sealed(0x0244, ToServer);
/// A message to the server, in the clear.
pub const CLEAR_025C: Envelope = Envelope::clear(0x025C, ToServer);
/// A message to the server, in the clear, after a tag of 5 bits.
pub const CLEAR_038C: Envelope = Envelope::clear(0x038C, ToServer).with_tag_bits(5);
/// An enciphered message to the client.
pub const SEALED_03DC: Envelope = Envelope::sealed(0x03DC, ToClient);

/// One end of a connection: `Link::server()` or `Link::client()`.
pub type Link = stream::Link<WildStar>;
/// Takes a connection's bytes in chunks of any size.
pub type Framer = stream::Framer<WildStar>;
/// A received message that is yet to be decoded.
pub type Packet<'a> = stream::Packet<'a, WildStar>;
/// A [`Packet`] that can cross threads.
pub type OwnedPacket = stream::OwnedPacket<WildStar>;
