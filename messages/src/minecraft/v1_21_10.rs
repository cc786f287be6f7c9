//! The packets of release 1.21.10, and the types that they hold.

/// The release's version.
pub const VERSION: wire_core::Version = wire_core::Version::new(1, 21, 10, 0);

pub use super::v1_21_9::*;
