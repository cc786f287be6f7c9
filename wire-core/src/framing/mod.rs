//! Registries, dispatch, and the framing around message bodies.
//!
//! - [`stream`] frames messages that have an `opcode`, in a byte stream such as TCP.
//! - [`channels`] carries messages that have `revision`s, as a protocol's [`Tables`] say.
//! - Both give packets that decode as any [`Dispatch`](trait@Dispatch), and both write [`AnyMessage`].
//! - A [`Registry`] lists every message of a protocol, for tools and tests.

mod any_message;
mod body;
mod buffer;
pub mod channels;
mod const_text;
mod dispatch;
mod entry;
mod fault;
mod index;
mod lookup;
mod registry;
mod role;
mod slot;
pub mod stream;
mod tables;

pub use any_message::AnyMessage;
pub use dispatch::Dispatch;
pub use entry::Entry;
pub use fault::Fault;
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
/// A packet's `decode::<Request>` finds the variant in constant time, and links no other message. Two
/// variants that claim one opcode, or one command on a channel, fail the build. `#[wire(crate = path)]`
/// says where `wire_core` is, if the dependency is renamed.
pub use wire_derive::Dispatch;

/// What the macros expand to.
#[doc(hidden)]
pub mod __private {
    pub use super::body::Body;
    pub use super::dispatch::{Addressed, variant};
    pub use super::entry::show;
    pub use super::index::{Index, Member, Sizes};
    pub use super::registry::{check_entries, members, registry};
}
