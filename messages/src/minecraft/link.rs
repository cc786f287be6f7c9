//! Minecraft's frames, and the packets that change a connection's state, version and layers.

use wire_core::framing::stream::{
    self, CipherKind, Effect, Format, Limits, NextState, Protocol, Rule,
};
use wire_core::{Versions, Wire};

use super::tables::RELEASES;
use super::{connection, handshaking, login};

/// The protocol of every release. A link learns which one it has from the handshake.
#[derive(Clone, Copy, Debug)]
pub struct Minecraft;

impl Protocol for Minecraft {
    const FORMAT: Format = Format::declared(FrameHeader::LAYOUT, "length", "id")
        .with_zlib(InflatedSize::LAYOUT)
        .with_cipher(CipherKind::AES_128_CFB8)
        .with_limits(Limits { frame_bytes: 1 << 23, ..Limits::DEFAULT })
        .with_port(25565)
        .starting_in("handshaking")
        .with_releases(RELEASES)
        .with_rules(RULES);
}

/// What comes before each body.
#[derive(Wire)]
struct FrameHeader {
    #[wire(var_u21)]
    length: u32,
    #[wire(var_i32)]
    id: i32,
}

/// Once there is a threshold, it follows the length.
#[derive(Wire)]
struct InflatedSize {
    #[wire(var_i32)]
    inflated_size: i32,
}

const INTENTS: &[NextState] = &[
    NextState { value: 1, name: "status" },
    NextState { value: 2, name: "login" },
    // A login after another server's transfer.
    NextState { value: 3, name: "login" },
];

const RULES: &[Rule] = &[
    Rule::after::<handshaking::SetProtocol>(Effect::Version { field: "protocol_version" }),
    Rule::after::<handshaking::SetProtocol>(Effect::StateBy {
        field: "next_state",
        states: INTENTS,
    }),
    // The client's answer has the key.
    #[cfg(before = "1.8")]
    Rule::after::<login::EncryptionBeginToServerV1_7>(Effect::Cipher),
    #[cfg(all(since = "1.19", before = "1.19.3"))]
    Rule::after::<login::EncryptionBeginToServerV1_19>(Effect::Cipher),
    #[cfg(since = "1.8")]
    Rule::after::<login::EncryptionBeginToServer>(Effect::Cipher),
    #[cfg(since = "1.8")]
    Rule::after::<login::Compress>(Effect::Threshold { field: "threshold" }),
    #[cfg(all(since = "1.8", before = "1.9"))]
    Rule::after::<connection::SetCompression>(Effect::Threshold { field: "threshold" }),
    // Until 1.20.2, play begins as soon as the login succeeds.
    #[cfg(before = "1.16")]
    Rule::after::<login::SuccessV1_7>(Effect::State("play")),
    #[cfg(all(since = "1.16", before = "1.19"))]
    Rule::after::<login::SuccessV1_16>(Effect::State("play")),
    #[cfg(since = "1.19")]
    Rule::after::<login::Success>(Effect::State("play"))
        .during(Versions::between([0; 4], CONFIGURED)),
    // From then on the server moves its own way, and the client's follows when it acknowledges that.
    #[cfg(since = "1.20.2")]
    moves::<login::Success>("configuration").during(Versions::since(CONFIGURED)),
    #[cfg(all(since = "1.20.5", before = "1.21.3"))]
    moves::<login::SuccessV1_20_5>("configuration"),
    #[cfg(since = "1.20.2")]
    moves::<login::LoginAcknowledged>("configuration"),
    #[cfg(since = "1.20.2")]
    moves::<connection::FinishConfigurationToClient>("play"),
    #[cfg(since = "1.20.2")]
    moves::<connection::FinishConfigurationToServer>("play"),
    #[cfg(since = "1.20.2")]
    moves::<connection::StartConfiguration>("configuration"),
    #[cfg(since = "1.20.2")]
    moves::<connection::ConfigurationAcknowledged>("configuration"),
];

/// The first release that has the state `configuration`.
#[cfg(since = "1.19")]
const CONFIGURED: [u32; 4] = [1, 20, 2, 0];

/// After `T`, the way that it travels is in this state.
#[cfg(since = "1.20.2")]
const fn moves<'a, T: Wire<'a> + wire_core::Message>(state: &'static str) -> Rule {
    Rule::after::<T>(Effect::State(state)).affecting(T::ADDRESS.revisions()[0].direction)
}

/// One end of a connection: `Link::server()`, or `Link::client().at(version)`.
pub type Link = stream::Link<Minecraft>;
/// Reads and writes one connection, and follows its state. With `wire-core/tokio` it is also a codec.
pub type Framer = stream::Framer<Minecraft>;
/// A received packet that is yet to be decoded.
pub type Packet<'a> = stream::Packet<'a, Minecraft>;
/// A [`Packet`] that owns its bytes.
pub type OwnedPacket = stream::OwnedPacket<Minecraft>;
