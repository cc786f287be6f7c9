//! What belongs to an account and not to one character, and the store that sells it.

mod entitlements;
mod holdings;
mod store;

pub use entitlements::*;
pub use holdings::*;
pub use store::*;
