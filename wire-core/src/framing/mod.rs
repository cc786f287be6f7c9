//! Registries, dispatch, and the framing around message bodies.
//!
//! Bytes go **delimit → layers → unbundle → header → [`Packet`]**, and back the same way. Two presets
//! put those stages together:
//!
//! | Stage | [`stream`] | [`channels`] |
//! |---|---|---|
//! | Delimit | A size in each frame's header | The transport's payloads |
//! | Layers | A stream cipher, compression, and your own | A block cipher, and its padding |
//! | Unbundle | Envelopes | Containers |
//! | Header | A struct that the [`Format`](stream::Format) names | A struct that the [`Tables`] name |
//!
//! For any other transport, [`Packet::new`] starts at the last stage. Every packet decodes as any
//! [`Dispatch`](trait@Dispatch), and every link writes [`AnyMessage`]. A [`Registry`] lists all the
//! messages of a protocol, for tools and tests.

mod any_message;
mod body;
mod by_layout;
pub mod channels;
mod compile_time;
mod consistency;
mod dispatch;
mod end;
mod entry;
mod index;
mod key;
mod outgoing;
mod packet;
mod packet_address;
mod registry;
mod role;
pub mod stream;
mod tables;

pub use crate::fault::Fault;
pub use any_message::AnyMessage;
pub use dispatch::Dispatch;
pub use entry::Entry;
pub use key::Key;
pub use packet::{OwnedPacket, Packet};
pub use registry::Registry;
pub use role::Role;
pub use tables::{
    Channel, ChannelsRevision, Command, ContainerRevision, Escape, FamiliesRevision, Family, Gate,
    HeaderCodec, ProtocolRevision, Tables, TransportBase, TransportConstant,
};
/// Derives [`Dispatch`](trait@Dispatch) for an enum with one message in each variant.
///
/// ```
/// use wire_core::{Dispatch, Wire};
///
/// #[derive(Wire)]
/// #[wire(opcode = 1, to_server)]
/// struct Jump;
///
/// #[derive(Wire)]
/// #[wire(opcode = 2, to_server)]
/// struct Say<'a>(#[wire(wide)] &'a str);
///
/// #[derive(Dispatch)]
/// enum Request<'a> {
///     Jump(Jump),
///     Say(Say<'a>),
/// }
/// ```
///
/// Moving an enum costs as much as its largest variant. A variant such as `Map(&'a Map)` keeps a
/// large message in the arena instead.
///
/// A packet's `decode::<Request>` finds the variant in a table, and links no other message. Two
/// variants that claim one opcode, or one command on a channel, fail the build. `#[wire(crate = path)]`
/// says where `wire_core` is, if the dependency is renamed.
pub use wire_derive::Dispatch;

/// What the macros expand to.
#[doc(hidden)]
pub mod __private {
    pub use super::body::PacketBody;
    pub use super::consistency::check_entries;
    pub use super::dispatch::Variant;
    pub use super::entry::decode_as;
    pub use super::index::{Index, Member, Sizes};
    pub use super::packet_address::PacketAddress;
    pub use super::registry::members;
}
