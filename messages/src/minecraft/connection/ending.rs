//! Ending a connection, or moving it.

use super::*;

/// Ends the connection, with a reason.
#[cfg(since = "1.20.3")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.KickDisconnect", to_client, state = play, msb_first)]
#[wire(revision("1.20.3".."1.20.5", command = 27))]
#[wire(revision("1.20.5".."1.21.5", command = 29))]
#[wire(revision("1.21.5".."1.21.9", command = 28))]
#[wire(revision("1.21.9".."26.2", command = 32))]
pub struct KickDisconnect<'a> {
    #[wire(select = u8)]
    pub reason: NbtValue<'a>,
}

/// Ends the connection, with a reason.
#[cfg(before = "1.20.3")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.KickDisconnect", to_client, state = play, msb_first)]
#[wire(revision("1.7".."1.9", command = 64))]
#[wire(revision("1.9".."1.13", command = 26))]
#[wire(revision("1.13".."1.14", command = 27))]
#[wire(revision("1.14".."1.15", command = 26))]
#[wire(revision("1.15".."1.16", command = 27))]
#[wire(revision("1.16".."1.16.2", command = 26))]
#[wire(revision("1.16.2".."1.17", command = 25))]
#[wire(revision("1.17".."1.19", command = 26))]
#[wire(revision("1.19".."1.19.1", command = 23))]
#[wire(revision("1.19.2".."1.19.3", command = 25))]
#[wire(revision("1.19.3".."1.19.4", command = 23))]
#[wire(revision("1.19.4".."1.20.2", command = 26))]
#[wire(revision("1.20.2".."1.20.3", command = 27))]
pub struct KickDisconnectV1_7<'a> {
    #[wire(utf8, size = var_i32)]
    pub reason: &'a str,
}

/// Ends the connection, with a reason.
#[cfg(since = "1.20.3")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(
    message = "configuration.to_client.Disconnect",
    to_client,
    state = configuration,
    msb_first
)]
#[wire(revision("1.20.3".."1.20.5", command = 1))]
#[wire(revision("1.20.5".."26.2", command = 2))]
pub struct ConfigurationDisconnect<'a> {
    #[wire(select = u8)]
    pub reason: NbtValue<'a>,
}

/// Ends the connection, with a reason.
#[cfg(all(since = "1.20.2", before = "1.20.3"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(
    message = "configuration.to_client.Disconnect",
    to_client,
    state = configuration,
    msb_first
)]
#[wire(revision("1.20.2".."1.20.3", command = 1))]
pub struct ConfigurationDisconnectV1_20_2<'a> {
    #[wire(utf8, size = var_i32)]
    pub reason: &'a str,
}

/// Sends the client to another server.
#[cfg(since = "1.20.5")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(
    message = "configuration.to_client.Transfer",
    to_client,
    state = configuration,
    msb_first
)]
#[wire(revision("1.20.5".."26.2", command = 11))]
pub struct ConfigurationTransfer<'a> {
    #[wire(utf8, size = var_i32)]
    pub host: &'a str,
    #[wire(var_i32)]
    pub port: i32,
}

/// Sends the client to another server.
#[cfg(since = "1.20.5")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.Transfer", to_client, state = play, msb_first)]
#[wire(revision("1.20.5".."1.21.2", command = 115))]
#[wire(revision("1.21.3".."1.21.9", command = 122))]
#[wire(revision("1.21.9".."1.22", command = 127))]
#[wire(revision("26.1".."26.2", command = 129))]
pub struct Transfer<'a> {
    #[wire(utf8, size = var_i32)]
    pub host: &'a str,
    #[wire(var_i32)]
    pub port: i32,
}
