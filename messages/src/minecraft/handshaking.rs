//! The first packet of a connection, which says what the client wants.

use super::*;

/// Opens a connection: the client's protocol number, the address that it dialled, and the next state.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(
    message = "handshaking.to_server.SetProtocol",
    to_server,
    state = handshaking,
    msb_first
)]
#[wire(revision("1.7".."26.2", command = 0))]
pub struct SetProtocol<'a> {
    #[wire(var_i32)]
    pub protocol_version: i32,
    #[wire(utf8, size = var_i32)]
    pub server_host: &'a str,
    #[wire(u16)]
    pub server_port: u16,
    #[wire(var_i32)]
    pub next_state: Intent,
}

/// The server list ping of clients before 1.7. It travels with no frame.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(
    message = "handshaking.to_server.LegacyServerListPing",
    to_server,
    state = handshaking,
    msb_first
)]
#[wire(revision("1.7".."26.2", command = 254))]
pub struct LegacyServerListPing {
    #[wire(u8)]
    pub payload: u8,
}
