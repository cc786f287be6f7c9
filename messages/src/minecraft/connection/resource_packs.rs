//! Resource packs that a server offers.

use super::*;

/// Offers a resource pack.
#[cfg(all(since = "1.20.2", before = "1.20.3"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(
    message = "configuration.to_client.ResourcePackSend",
    to_client,
    state = configuration,
    msb_first
)]
#[wire(revision("1.20.2".."1.20.3", command = 6))]
pub struct ConfigurationResourcePackSend<'a> {
    #[wire(utf8, size = var_i32)]
    pub url: &'a str,
    #[wire(utf8, size = var_i32)]
    pub hash: &'a str,
    #[wire(u8)]
    pub forced: bool,
    #[wire(utf8, size = var_i32, when = u8)]
    pub prompt_message: Option<&'a str>,
}

/// Offers a resource pack.
#[cfg(all(since = "1.17", before = "1.20.3"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.ResourcePackSend", to_client, state = play, msb_first)]
#[wire(revision("1.17".."1.19", command = 60))]
#[wire(revision("1.19".."1.19.1", command = 58))]
#[wire(revision("1.19.2".."1.19.3", command = 61))]
#[wire(revision("1.19.3".."1.19.4", command = 60))]
#[wire(revision("1.19.4".."1.20.2", command = 64))]
#[wire(revision("1.20.2".."1.20.3", command = 66))]
pub struct ResourcePackSend<'a> {
    #[wire(utf8, size = var_i32)]
    pub url: &'a str,
    #[wire(utf8, size = var_i32)]
    pub hash: &'a str,
    #[wire(u8)]
    pub forced: bool,
    #[wire(utf8, size = var_i32, when = u8)]
    pub prompt_message: Option<&'a str>,
}

/// Offers a resource pack.
#[cfg(all(since = "1.8", before = "1.17"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.ResourcePackSend", to_client, state = play, msb_first)]
#[wire(revision("1.8".."1.9", command = 72))]
#[wire(revision("1.9".."1.12", command = 50))]
#[wire(revision("1.12".."1.12.1", command = 51))]
#[wire(revision("1.12.1".."1.13", command = 52))]
#[wire(revision("1.13".."1.14", command = 55))]
#[wire(revision("1.14".."1.15", command = 57))]
#[wire(revision("1.15".."1.16", command = 58))]
#[wire(revision("1.16".."1.16.2", command = 57))]
#[wire(revision("1.16.2".."1.17", command = 56))]
pub struct ResourcePackSendV1_8<'a> {
    #[wire(utf8, size = var_i32)]
    pub url: &'a str,
    #[wire(utf8, size = var_i32)]
    pub hash: &'a str,
}

/// Offers one more resource pack.
#[cfg(since = "1.20.3")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(
    message = "configuration.to_client.AddResourcePack",
    to_client,
    state = configuration,
    msb_first
)]
#[wire(revision("1.20.3".."1.20.5", command = 7))]
#[wire(revision("1.20.5".."26.2", command = 9))]
pub struct ConfigurationAddResourcePack<'a> {
    pub uuid: Uuid,
    #[wire(utf8, size = var_i32)]
    pub url: &'a str,
    #[wire(utf8, size = var_i32)]
    pub hash: &'a str,
    #[wire(u8)]
    pub forced: bool,
    #[wire(select = u8, when = u8)]
    pub prompt_message: Option<NbtValue<'a>>,
}

/// Offers one more resource pack.
#[cfg(since = "1.20.3")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.AddResourcePack", to_client, state = play, msb_first)]
#[wire(revision("1.20.3".."1.20.5", command = 68))]
#[wire(revision("1.20.5".."1.21.2", command = 70))]
#[wire(revision("1.21.3".."1.21.5", command = 75))]
#[wire(revision("1.21.5".."1.21.9", command = 74))]
#[wire(revision("1.21.9".."1.22", command = 79))]
#[wire(revision("26.1".."26.2", command = 81))]
pub struct AddResourcePack<'a> {
    pub uuid: Uuid,
    #[wire(utf8, size = var_i32)]
    pub url: &'a str,
    #[wire(utf8, size = var_i32)]
    pub hash: &'a str,
    #[wire(u8)]
    pub forced: bool,
    #[wire(select = u8, when = u8)]
    pub prompt_message: Option<NbtValue<'a>>,
}

/// Takes away one resource pack, or all.
#[cfg(since = "1.20.3")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(
    message = "configuration.to_client.RemoveResourcePack",
    to_client,
    state = configuration,
    msb_first
)]
#[wire(revision("1.20.3".."1.20.5", command = 6))]
#[wire(revision("1.20.5".."26.2", command = 8))]
pub struct ConfigurationRemoveResourcePack {
    #[wire(when = u8)]
    pub uuid: Option<Uuid>,
}

/// Takes away one resource pack, or all.
#[cfg(since = "1.20.3")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(
    message = "play.to_client.RemoveResourcePack",
    to_client,
    state = play,
    msb_first
)]
#[wire(revision("1.20.3".."1.20.5", command = 67))]
#[wire(revision("1.20.5".."1.21.2", command = 69))]
#[wire(revision("1.21.3".."1.21.5", command = 74))]
#[wire(revision("1.21.5".."1.21.9", command = 73))]
#[wire(revision("1.21.9".."1.22", command = 78))]
#[wire(revision("26.1".."26.2", command = 80))]
pub struct RemoveResourcePack {
    #[wire(when = u8)]
    pub uuid: Option<Uuid>,
}

/// How loading a resource pack has gone.
#[cfg(since = "1.20.3")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(
    message = "configuration.to_server.ResourcePackReceive",
    to_server,
    state = configuration,
    msb_first
)]
#[wire(revision("1.20.3".."1.20.5", command = 5))]
#[wire(revision("1.20.5".."26.2", command = 6))]
pub struct ConfigurationResourcePackReceive {
    pub uuid: Uuid,
    #[wire(var_i32)]
    pub result: ResourcePackStatus,
}

/// How loading a resource pack has gone.
#[cfg(all(since = "1.20.2", before = "1.20.3"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(
    message = "configuration.to_server.ResourcePackReceive",
    to_server,
    state = configuration,
    msb_first
)]
#[wire(revision("1.20.2".."1.20.3", command = 5))]
pub struct ConfigurationResourcePackReceiveV1_20_2 {
    #[wire(var_i32)]
    pub result: ResourcePackStatus,
}

/// How loading a resource pack has gone.
#[cfg(since = "1.20.3")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(
    message = "play.to_server.ResourcePackReceive",
    to_server,
    state = play,
    msb_first
)]
#[wire(revision("1.20.3".."1.20.5", command = 40))]
#[wire(revision("1.20.5".."1.21.2", command = 43))]
#[wire(revision("1.21.3".."1.21.4", command = 45))]
#[wire(revision("1.21.4".."1.21.6", command = 47))]
#[wire(revision("1.21.6".."1.22", command = 48))]
#[wire(revision("26.1".."26.2", command = 49))]
pub struct ResourcePackReceive {
    pub uuid: Uuid,
    #[wire(var_i32)]
    pub result: ResourcePackStatus,
}

/// How loading a resource pack has gone.
#[cfg(all(since = "1.10", before = "1.20.3"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(
    message = "play.to_server.ResourcePackReceive",
    to_server,
    state = play,
    msb_first
)]
#[wire(revision("1.10".."1.12", command = 22))]
#[wire(revision("1.12".."1.13", command = 24))]
#[wire(revision("1.13".."1.14", command = 29))]
#[wire(revision("1.14".."1.16", command = 31))]
#[wire(revision("1.16".."1.16.2", command = 32))]
#[wire(revision("1.16.2".."1.19", command = 33))]
#[wire(revision("1.19".."1.19.1", command = 35))]
#[wire(revision("1.19.2".."1.20.2", command = 36))]
#[wire(revision("1.20.2".."1.20.3", command = 39))]
pub struct ResourcePackReceiveV1_10 {
    #[wire(var_i32)]
    pub result: ResourcePackStatus,
}

/// How loading a resource pack has gone.
#[cfg(all(since = "1.8", before = "1.10"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(
    message = "play.to_server.ResourcePackReceive",
    to_server,
    state = play,
    msb_first
)]
#[wire(revision("1.8".."1.9", command = 25))]
#[wire(revision("1.9".."1.10", command = 22))]
pub struct ResourcePackReceiveV1_8<'a> {
    #[wire(utf8, size = var_i32)]
    pub hash: &'a str,
    #[wire(var_i32)]
    pub result: ResourcePackStatus,
}
