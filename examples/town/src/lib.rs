//! A town where players log in, walk about and talk, over TCP.
//!
//! `cargo run -p wire-town` starts the server and two clients. Read [`protocol`] first, then
//! [`world`], which is all of the server's use of it.

#![forbid(unsafe_code)]

pub mod client;
pub mod protocol;
pub mod server;
pub mod world;
