//! What a client must learn before it plays.

use super::*;

/// The experimental features that are on.
#[cfg(since = "1.20.2")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(
    message = "configuration.to_client.FeatureFlags",
    to_client,
    state = configuration,
    msb_first
)]
#[wire(revision("1.20.2".."1.20.3", command = 7))]
#[wire(revision("1.20.3".."1.20.5", command = 8))]
#[wire(revision("1.20.5".."26.2", command = 12))]
pub struct ConfigurationFeatureFlags<'a> {
    #[wire(count = var_i32, each(utf8, size = var_i32))]
    pub features: &'a [&'a str],
}

/// The experimental features that are on.
#[cfg(all(since = "1.19.3", before = "1.20.2"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.FeatureFlags", to_client, state = play, msb_first)]
#[wire(revision("1.19.3".."1.19.4", command = 103))]
#[wire(revision("1.19.4".."1.20.2", command = 107))]
pub struct FeatureFlags<'a> {
    #[wire(count = var_i32, each(utf8, size = var_i32))]
    pub features: &'a [&'a str],
}

/// Ends the configuration, once the client agrees.
#[cfg(since = "1.20.2")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(
    message = "configuration.to_client.FinishConfiguration",
    to_client,
    state = configuration,
    msb_first
)]
#[wire(revision("1.20.2".."1.20.5", command = 2))]
#[wire(revision("1.20.5".."26.2", command = 3))]
pub struct FinishConfigurationToClient;

/// Agrees to end the configuration, and starts play.
#[cfg(since = "1.20.2")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(
    message = "configuration.to_server.FinishConfiguration",
    to_server,
    state = configuration,
    msb_first
)]
#[wire(revision("1.20.2".."1.20.5", command = 2))]
#[wire(revision("1.20.5".."26.2", command = 3))]
pub struct FinishConfigurationToServer;

/// Asks a playing client to go back to the configuration.
#[cfg(since = "1.20.2")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(
    message = "play.to_client.StartConfiguration",
    to_client,
    state = play,
    msb_first
)]
#[wire(revision("1.20.2".."1.20.3", command = 101))]
#[wire(revision("1.20.3".."1.20.5", command = 103))]
#[wire(revision("1.20.5".."1.21.2", command = 105))]
#[wire(revision("1.21.3".."1.21.5", command = 112))]
#[wire(revision("1.21.5".."1.21.9", command = 111))]
#[wire(revision("1.21.9".."1.22", command = 116))]
#[wire(revision("26.1".."26.2", command = 118))]
pub struct StartConfiguration;

/// Agrees to go back to the configuration.
#[cfg(since = "1.20.2")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(
    message = "play.to_server.ConfigurationAcknowledged",
    to_server,
    state = play,
    msb_first
)]
#[wire(revision("1.20.2".."1.20.5", command = 11))]
#[wire(revision("1.20.5".."1.21.2", command = 12))]
#[wire(revision("1.21.3".."1.21.6", command = 14))]
#[wire(revision("1.21.6".."1.22", command = 15))]
#[wire(revision("26.1".."26.2", command = 16))]
pub struct ConfigurationAcknowledged;

/// The contents of registries, such as the dimension types and biomes.
#[cfg(since = "1.20.5")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(
    message = "configuration.to_client.RegistryData",
    to_client,
    state = configuration,
    msb_first
)]
#[wire(revision("1.20.5".."26.2", command = 7))]
pub struct RegistryData<'a> {
    #[wire(utf8, size = var_i32)]
    pub id: &'a str,
    #[wire(count = var_i32)]
    pub entries: &'a [RegistryDataEntries<'a>],
}

#[cfg(since = "1.20.5")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct RegistryDataEntries<'a> {
    #[wire(utf8, size = var_i32)]
    pub key: &'a str,
    #[wire(select = u8, when = u8)]
    pub value: Option<NbtValue<'a>>,
}

/// The contents of registries, such as the dimension types and biomes.
#[cfg(all(since = "1.20.2", before = "1.20.5"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(
    message = "configuration.to_client.RegistryData",
    to_client,
    state = configuration,
    msb_first
)]
#[wire(revision("1.20.2".."1.20.5", command = 5))]
pub struct RegistryDataV1_20_2<'a> {
    #[wire(select = u8)]
    pub codec: NbtValue<'a>,
}

/// The data packs whose contents the server could leave out.
#[cfg(since = "1.20.5")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(
    message = "configuration.to_client.SelectKnownPacks",
    to_client,
    state = configuration,
    msb_first
)]
#[wire(revision("1.20.5".."26.2", command = 14))]
pub struct SelectKnownPacksToClient<'a> {
    #[wire(count = var_i32)]
    pub packs: &'a [SelectKnownPacksToClientPacks<'a>],
}

#[cfg(since = "1.20.5")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct SelectKnownPacksToClientPacks<'a> {
    #[wire(utf8, size = var_i32)]
    pub namespace: &'a str,
    #[wire(utf8, size = var_i32)]
    pub id: &'a str,
    #[wire(utf8, size = var_i32)]
    pub version: &'a str,
}

/// Those of the server's data packs that the client has.
#[cfg(since = "1.20.5")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(
    message = "configuration.to_server.SelectKnownPacks",
    to_server,
    state = configuration,
    msb_first
)]
#[wire(revision("1.20.5".."26.2", command = 7))]
pub struct SelectKnownPacksToServer<'a> {
    #[wire(count = var_i32)]
    pub packs: &'a [SelectKnownPacksToClientPacks<'a>],
}

/// Clears the chat and its signing state.
#[cfg(since = "1.20.5")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(
    message = "configuration.to_client.ResetChat",
    to_client,
    state = configuration,
    msb_first
)]
#[wire(revision("1.20.5".."26.2", command = 6))]
pub struct ResetChat;

/// A text that the player must accept.
#[cfg(since = "1.21.9")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(
    message = "configuration.to_client.CodeOfConduct",
    to_client,
    state = configuration,
    msb_first
)]
#[wire(revision("1.21.9".."26.2", command = 19))]
pub struct CodeOfConduct<'a> {
    #[wire(utf8, size = var_i32)]
    pub contents: &'a str,
}

/// The player accepts the code of conduct.
#[cfg(since = "1.21.9")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(
    message = "configuration.to_server.AcceptCodeOfConduct",
    to_server,
    state = configuration,
    msb_first
)]
#[wire(revision("1.21.9".."26.2", command = 9))]
pub struct AcceptCodeOfConduct;
