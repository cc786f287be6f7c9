//! Registries, dispatch, and the framing around message bodies.

/// Why a frame, packet or container cannot be read or written.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Fault {}
