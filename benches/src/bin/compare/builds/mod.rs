//! Build time and code size, as a user's own crate would meet them.

pub mod protocols;
mod scratch;
pub mod structs;
