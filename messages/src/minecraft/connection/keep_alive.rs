//! Packets that show that the other end is still there.

use super::*;

/// A number that the client must send back in time.
#[cfg(since = "1.20.2")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(
    message = "configuration.to_client.KeepAlive",
    to_client,
    state = configuration,
    msb_first
)]
#[wire(revision("1.20.2".."1.20.5", command = 3))]
#[wire(revision("1.20.5".."26.2", command = 4))]
pub struct ConfigurationKeepAliveToClient {
    #[wire(i64)]
    pub keep_alive_id: i64,
}

/// A number that the client must send back in time.
#[cfg(since = "1.12.2")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.KeepAlive", to_client, state = play, msb_first)]
#[wire(revision("1.12.2".."1.13", command = 31))]
#[wire(revision("1.13".."1.14", command = 33))]
#[wire(revision("1.14".."1.15", command = 32))]
#[wire(revision("1.15".."1.16", command = 33))]
#[wire(revision("1.16".."1.16.2", command = 32))]
#[wire(revision("1.16.2".."1.17", command = 31))]
#[wire(revision("1.17".."1.19", command = 33))]
#[wire(revision("1.19".."1.19.1", command = 30))]
#[wire(revision("1.19.2".."1.19.3", command = 32))]
#[wire(revision("1.19.3".."1.19.4", command = 31))]
#[wire(revision("1.19.4".."1.20.2", command = 35))]
#[wire(revision("1.20.2".."1.20.5", command = 36))]
#[wire(revision("1.20.5".."1.21.2", command = 38))]
#[wire(revision("1.21.3".."1.21.5", command = 39))]
#[wire(revision("1.21.5".."1.21.9", command = 38))]
#[wire(revision("1.21.9".."1.22", command = 43))]
#[wire(revision("26.1".."26.2", command = 44))]
pub struct KeepAliveToClient {
    #[wire(i64)]
    pub keep_alive_id: i64,
}

/// A number that the client must send back in time.
#[cfg(all(since = "1.8", before = "1.12.2"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.KeepAlive", to_client, state = play, msb_first)]
#[wire(revision("1.8".."1.9", command = 0))]
#[wire(revision("1.9".."1.12.2", command = 31))]
pub struct KeepAliveToClientV1_8 {
    #[wire(var_i32)]
    pub keep_alive_id: i32,
}

/// A number that the client must send back in time.
#[cfg(before = "1.8")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.KeepAlive", to_client, state = play, msb_first)]
#[wire(revision("1.7".."1.8", command = 0))]
pub struct KeepAliveToClientV1_7 {
    #[wire(i32)]
    pub keep_alive_id: i32,
}

/// The number of the server's keep-alive.
#[cfg(since = "1.20.2")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(
    message = "configuration.to_server.KeepAlive",
    to_server,
    state = configuration,
    msb_first
)]
#[wire(revision("1.20.2".."1.20.5", command = 3))]
#[wire(revision("1.20.5".."26.2", command = 4))]
pub struct ConfigurationKeepAliveToServer {
    #[wire(i64)]
    pub keep_alive_id: i64,
}

/// The number of the server's keep-alive.
#[cfg(since = "1.12.2")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_server.KeepAlive", to_server, state = play, msb_first)]
#[wire(revision("1.12.2".."1.13", command = 11))]
#[wire(revision("1.13".."1.14", command = 14))]
#[wire(revision("1.14".."1.16", command = 15))]
#[wire(revision("1.16".."1.17", command = 16))]
#[wire(revision("1.17".."1.19", command = 15))]
#[wire(revision("1.19".."1.19.1", command = 17))]
#[wire(revision("1.19.2".."1.19.3", command = 18))]
#[wire(revision("1.19.3".."1.19.4", command = 17))]
#[wire(revision("1.19.4".."1.20.2", command = 18))]
#[wire(revision("1.20.2".."1.20.3", command = 20))]
#[wire(revision("1.20.3".."1.20.5", command = 21))]
#[wire(revision("1.20.5".."1.21.2", command = 24))]
#[wire(revision("1.21.3".."1.21.6", command = 26))]
#[wire(revision("1.21.6".."1.22", command = 27))]
#[wire(revision("26.1".."26.2", command = 28))]
pub struct KeepAliveToServer {
    #[wire(i64)]
    pub keep_alive_id: i64,
}

/// The number of the server's keep-alive.
#[cfg(all(since = "1.8", before = "1.12.2"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_server.KeepAlive", to_server, state = play, msb_first)]
#[wire(revision("1.8".."1.9", command = 0))]
#[wire(revision("1.9".."1.12", command = 11))]
#[wire(revision("1.12".."1.12.1", command = 12))]
#[wire(revision("1.12.1".."1.12.2", command = 11))]
pub struct KeepAliveToServerV1_8 {
    #[wire(var_i32)]
    pub keep_alive_id: i32,
}

/// The number of the server's keep-alive.
#[cfg(before = "1.8")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_server.KeepAlive", to_server, state = play, msb_first)]
#[wire(revision("1.7".."1.8", command = 0))]
pub struct KeepAliveToServerV1_7 {
    #[wire(i32)]
    pub keep_alive_id: i32,
}

/// A number that the client answers once it has handled all before it.
#[cfg(since = "1.20.2")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(
    message = "configuration.to_client.Ping",
    to_client,
    state = configuration,
    msb_first
)]
#[wire(revision("1.20.2".."1.20.5", command = 4))]
#[wire(revision("1.20.5".."26.2", command = 5))]
pub struct ConfigurationPing {
    #[wire(i32)]
    pub id: i32,
}

/// A number that the client answers once it has handled all before it.
#[cfg(since = "1.17")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.Ping", to_client, state = play, msb_first)]
#[wire(revision("1.17".."1.19", command = 48))]
#[wire(revision("1.19".."1.19.1", command = 45))]
#[wire(revision("1.19.2".."1.19.3", command = 47))]
#[wire(revision("1.19.3".."1.19.4", command = 46))]
#[wire(revision("1.19.4".."1.20.2", command = 50))]
#[wire(revision("1.20.2".."1.20.5", command = 51))]
#[wire(revision("1.20.5".."1.21.2", command = 53))]
#[wire(revision("1.21.3".."1.21.5", command = 55))]
#[wire(revision("1.21.5".."1.21.9", command = 54))]
#[wire(revision("1.21.9".."1.22", command = 59))]
#[wire(revision("26.1".."26.2", command = 61))]
pub struct Ping {
    #[wire(i32)]
    pub id: i32,
}

/// The number of the server's ping.
#[cfg(since = "1.20.2")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(
    message = "configuration.to_server.Pong",
    to_server,
    state = configuration,
    msb_first
)]
#[wire(revision("1.20.2".."1.20.5", command = 4))]
#[wire(revision("1.20.5".."26.2", command = 5))]
pub struct ConfigurationPong {
    #[wire(i32)]
    pub id: i32,
}

/// The number of the server's ping.
#[cfg(since = "1.17")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_server.Pong", to_server, state = play, msb_first)]
#[wire(revision("1.17".."1.19", command = 29))]
#[wire(revision("1.19".."1.19.1", command = 31))]
#[wire(revision("1.19.2".."1.19.3", command = 32))]
#[wire(revision("1.19.3".."1.19.4", command = 31))]
#[wire(revision("1.19.4".."1.20.2", command = 32))]
#[wire(revision("1.20.2".."1.20.3", command = 35))]
#[wire(revision("1.20.3".."1.20.5", command = 36))]
#[wire(revision("1.20.5".."1.21.2", command = 39))]
#[wire(revision("1.21.3".."1.21.4", command = 41))]
#[wire(revision("1.21.4".."1.21.6", command = 43))]
#[wire(revision("1.21.6".."1.22", command = 44))]
#[wire(revision("26.1".."26.2", command = 45))]
pub struct Pong {
    #[wire(i32)]
    pub id: i32,
}

/// A number for the server to send back, to measure the delay.
#[cfg(since = "1.20.2")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_server.PingRequest", to_server, state = play, msb_first)]
#[wire(revision("1.20.2".."1.20.3", command = 29))]
#[wire(revision("1.20.3".."1.20.5", command = 30))]
#[wire(revision("1.20.5".."1.21.2", command = 33))]
#[wire(revision("1.21.3".."1.21.4", command = 35))]
#[wire(revision("1.21.4".."1.21.6", command = 36))]
#[wire(revision("1.21.6".."1.22", command = 37))]
#[wire(revision("26.1".."26.2", command = 38))]
pub struct PingRequest {
    #[wire(i64)]
    pub id: i64,
}

/// The number of the client's request.
#[cfg(since = "1.20.2")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.PingResponse", to_client, state = play, msb_first)]
#[wire(revision("1.20.2".."1.20.5", command = 52))]
#[wire(revision("1.20.5".."1.21.2", command = 54))]
#[wire(revision("1.21.3".."1.21.5", command = 56))]
#[wire(revision("1.21.5".."1.21.9", command = 55))]
#[wire(revision("1.21.9".."1.22", command = 60))]
#[wire(revision("26.1".."26.2", command = 62))]
pub struct PingResponse {
    #[wire(i64)]
    pub id: i64,
}
