//! Registries, dispatch, and the framing around message bodies.

mod index;
mod registry;
mod tables;
mod text;

pub use registry::{Entry, Registry};
pub use tables::{
    Channel, ChannelsRevision, Command, ContainerRevision, Escape, FamiliesRevision, Family, Gate,
    ProtocolRevision, Tables,
};

/// What the macros expand to.
#[doc(hidden)]
pub mod __private {
    pub use super::index::{Index, Lookup, Member, Sizes};
    pub use super::registry::{members, registry};
}

/// Why a frame, packet or container cannot be read or written.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Fault {}
