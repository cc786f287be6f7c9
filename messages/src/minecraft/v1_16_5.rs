//! The packets of release 1.16.5, and the types that they hold.

/// The release's version.
pub const VERSION: wire_core::Version = wire_core::Version::new(1, 16, 5, 0);

pub use super::v1_16_2::*;
