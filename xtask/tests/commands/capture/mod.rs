//! `decode --capture`, on the demo's protocol.

mod files;
mod harness;
mod tcp;
mod udp;
mod views;
