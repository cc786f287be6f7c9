//! From the first packet to the choice of a realm, and the end of a session.
//!
//! A client connects twice. On the auth server it answers `Hello` with `LogIn`, and gets
//! `LoginAccepted` and `RealmAssigned`. On that realm it answers `Hello` with `JoinRealm`, and goes
//! on to [`characters`](super::characters).

mod auth;
mod realms;
mod session;

pub use auth::*;
pub use realms::*;
pub use session::*;
