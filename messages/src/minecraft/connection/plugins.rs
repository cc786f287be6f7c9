//! Channels that plugins and mods define.

use super::*;

/// Bytes on a named channel.
#[cfg(since = "1.20.2")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(
    message = "configuration.to_client.CustomPayload",
    to_client,
    state = configuration,
    msb_first
)]
#[wire(revision("1.20.2".."1.20.5", command = 0))]
#[wire(revision("1.20.5".."26.2", command = 1))]
pub struct ConfigurationCustomPayloadToClient<'a> {
    #[wire(utf8, size = var_i32)]
    pub channel: &'a str,
    #[wire(size = remaining)]
    pub data: &'a [u8],
}

/// Bytes on a named channel.
#[cfg(since = "1.20.2")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(
    message = "configuration.to_server.CustomPayload",
    to_server,
    state = configuration,
    msb_first
)]
#[wire(revision("1.20.2".."1.20.5", command = 1))]
#[wire(revision("1.20.5".."26.2", command = 2))]
pub struct ConfigurationCustomPayloadToServer<'a> {
    #[wire(utf8, size = var_i32)]
    pub channel: &'a str,
    #[wire(size = remaining)]
    pub data: &'a [u8],
}

/// Bytes on a named channel.
#[cfg(since = "1.8")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.CustomPayload", to_client, state = play, msb_first)]
#[wire(revision("1.8".."1.9", command = 63))]
#[wire(revision("1.9".."1.13", command = 24))]
#[wire(revision("1.13".."1.14", command = 25))]
#[wire(revision("1.14".."1.15", command = 24))]
#[wire(revision("1.15".."1.16", command = 25))]
#[wire(revision("1.16".."1.16.2", command = 24))]
#[wire(revision("1.16.2".."1.17", command = 23))]
#[wire(revision("1.17".."1.19", command = 24))]
#[wire(revision("1.19".."1.19.1", command = 21))]
#[wire(revision("1.19.2".."1.19.3", command = 22))]
#[wire(revision("1.19.3".."1.19.4", command = 21))]
#[wire(revision("1.19.4".."1.20.2", command = 23))]
#[wire(revision("1.20.2".."1.20.5", command = 24))]
#[wire(revision("1.20.5".."1.21.5", command = 25))]
#[wire(revision("1.21.5".."26.2", command = 24))]
pub struct CustomPayloadToClient<'a> {
    #[wire(utf8, size = var_i32)]
    pub channel: &'a str,
    #[wire(size = remaining)]
    pub data: &'a [u8],
}

/// Bytes on a named channel.
#[cfg(before = "1.8")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.CustomPayload", to_client, state = play, msb_first)]
#[wire(revision("1.7".."1.8", command = 63))]
pub struct CustomPayloadToClientV1_7<'a> {
    #[wire(utf8, size = var_i32)]
    pub channel: &'a str,
    #[wire(size = i16)]
    pub data: &'a [u8],
}

/// Bytes on a named channel.
#[cfg(since = "1.8")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_server.CustomPayload", to_server, state = play, msb_first)]
#[wire(revision("1.8".."1.9", command = 23))]
#[wire(revision("1.9".."1.12", command = 9))]
#[wire(revision("1.12".."1.12.1", command = 10))]
#[wire(revision("1.12.1".."1.13", command = 9))]
#[wire(revision("1.13".."1.14", command = 10))]
#[wire(revision("1.14".."1.17", command = 11))]
#[wire(revision("1.17".."1.19", command = 10))]
#[wire(revision("1.19".."1.19.1", command = 12))]
#[wire(revision("1.19.2".."1.19.3", command = 13))]
#[wire(revision("1.19.3".."1.19.4", command = 12))]
#[wire(revision("1.19.4".."1.20.2", command = 13))]
#[wire(revision("1.20.2".."1.20.3", command = 15))]
#[wire(revision("1.20.3".."1.20.5", command = 16))]
#[wire(revision("1.20.5".."1.21.2", command = 18))]
#[wire(revision("1.21.3".."1.21.6", command = 20))]
#[wire(revision("1.21.6".."1.22", command = 21))]
#[wire(revision("26.1".."26.2", command = 22))]
pub struct CustomPayloadToServer<'a> {
    #[wire(utf8, size = var_i32)]
    pub channel: &'a str,
    #[wire(size = remaining)]
    pub data: &'a [u8],
}

/// Bytes on a named channel.
#[cfg(before = "1.8")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_server.CustomPayload", to_server, state = play, msb_first)]
#[wire(revision("1.7".."1.8", command = 23))]
pub struct CustomPayloadToServerV1_7<'a> {
    #[wire(utf8, size = var_i32)]
    pub channel: &'a str,
    #[wire(size = i16)]
    pub data: &'a [u8],
}
