//! Versioned protocols that send whole payloads on the numbered channels of a transport such as ENet.
//!
//! A [`Link`] resolves a protocol's [`Tables`](super::Tables) for one version and one end. It splits a
//! payload into [`Packet`]s, and writes messages alone or, with a [`Packer`] or an [`Outbox`], in
//! containers. Nothing here does I/O.

mod channel;
mod container;
mod endpoint;
mod header;
mod link;
mod outbox;
mod packer;
mod receive;
mod slot;

pub use header::Header;
pub use link::{Link, Protocol, Sent};
pub use outbox::{Outbox, Payload};
pub use packer::{Fit, Packer};
pub use receive::{OwnedPacket, Packet, Packets};
