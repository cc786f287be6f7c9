//! The server list: a description, and a ping.

use super::*;

/// Asks for the server's description.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "status.to_server.PingStart", to_server, state = status, msb_first)]
#[wire(revision("1.7".."26.2", command = 0))]
pub struct PingStart;

/// The server's description, as JSON.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "status.to_client.ServerInfo", to_client, state = status, msb_first)]
#[wire(revision("1.7".."26.2", command = 0))]
pub struct ServerInfo<'a> {
    #[wire(utf8, size = var_i32)]
    pub response: &'a str,
}

/// A number for the server to send back.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "status.to_server.Ping", to_server, state = status, msb_first)]
#[wire(revision("1.7".."26.2", command = 1))]
pub struct StatusPingToServer {
    #[wire(i64)]
    pub time: i64,
}

/// The number of the client's ping.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "status.to_client.Ping", to_client, state = status, msb_first)]
#[wire(revision("1.7".."26.2", command = 1))]
pub struct StatusPingToClient {
    #[wire(i64)]
    pub time: i64,
}
