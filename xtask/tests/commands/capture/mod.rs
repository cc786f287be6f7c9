//! `decode --capture`, on the demo's protocol and on a real client's.

mod files;
mod harness;
#[cfg(feature = "minecraft")]
mod real_client;
mod tcp;
mod udp;
mod views;
