//! Finds a protocol's payloads in a pcap or pcapng file, in bounded memory.
//!
//! A packet goes through `file`, `network` and `connections`. A TCP segment then goes through `tcp` and
//! `stream`, with `search` after a gap, and a UDP datagram through `datagrams`, `enet` and `cipher`. What
//! they find leaves by the connection's `flow`, for the `sink`.

mod cipher;
mod connections;
mod context;
mod datagrams;
mod enet;
mod event;
mod file;
mod flow;
mod frames;
mod network;
mod read;
mod search;
mod sink;
mod stream;
mod tcp;

pub(crate) use event::{Event, Payload, Stamp};
pub(crate) use file::is_capture;
pub(crate) use read::read;
