//! What a server says of itself.

use super::*;

/// The server's message of the day and icon.
#[cfg(since = "1.20.5")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.ServerData", to_client, state = play, msb_first)]
#[wire(revision("1.20.5".."1.21.2", command = 75))]
#[wire(revision("1.21.3".."1.21.5", command = 80))]
#[wire(revision("1.21.5".."1.21.9", command = 79))]
#[wire(revision("1.21.9".."1.22", command = 84))]
#[wire(revision("26.1".."26.2", command = 86))]
pub struct ServerData<'a> {
    #[wire(select = u8)]
    pub motd: NbtValue<'a>,
    #[wire(size = var_i32, when = u8)]
    pub icon_bytes: Option<&'a [u8]>,
}

/// The server's message of the day and icon.
#[cfg(all(since = "1.20.3", before = "1.20.5"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.ServerData", to_client, state = play, msb_first)]
#[wire(revision("1.20.3".."1.20.5", command = 73))]
pub struct ServerDataV1_20_3<'a> {
    #[wire(select = u8)]
    pub motd: NbtValue<'a>,
    #[wire(size = var_i32, when = u8)]
    pub icon_bytes: Option<&'a [u8]>,
    #[wire(u8)]
    pub enforces_secure_chat: bool,
}

/// The server's message of the day and icon.
#[cfg(all(since = "1.19.4", before = "1.20.3"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.ServerData", to_client, state = play, msb_first)]
#[wire(revision("1.19.4".."1.20.2", command = 69))]
#[wire(revision("1.20.2".."1.20.3", command = 71))]
pub struct ServerDataV1_19_4<'a> {
    #[wire(utf8, size = var_i32)]
    pub motd: &'a str,
    #[wire(size = var_i32, when = u8)]
    pub icon_bytes: Option<&'a [u8]>,
    #[wire(u8)]
    pub enforces_secure_chat: bool,
}

/// The server's message of the day and icon.
#[cfg(all(since = "1.19.3", before = "1.19.4"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.ServerData", to_client, state = play, msb_first)]
#[wire(revision("1.19.3".."1.19.4", command = 65))]
pub struct ServerDataV1_19_3<'a> {
    #[wire(utf8, size = var_i32, when = u8)]
    pub motd: Option<&'a str>,
    #[wire(utf8, size = var_i32, when = u8)]
    pub icon: Option<&'a str>,
    #[wire(u8)]
    pub enforces_secure_chat: bool,
}

/// The server's message of the day and icon.
#[cfg(all(since = "1.19.2", before = "1.19.3"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.ServerData", to_client, state = play, msb_first)]
#[wire(revision("1.19.2".."1.19.3", command = 66))]
pub struct ServerDataV1_19_2<'a> {
    #[wire(utf8, size = var_i32, when = u8)]
    pub motd: Option<&'a str>,
    #[wire(utf8, size = var_i32, when = u8)]
    pub icon: Option<&'a str>,
    #[wire(u8)]
    pub previews_chat: bool,
    #[wire(u8)]
    pub enforces_secure_chat: bool,
}

/// The server's message of the day and icon.
#[cfg(all(since = "1.19", before = "1.19.2"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.ServerData", to_client, state = play, msb_first)]
#[wire(revision("1.19".."1.19.1", command = 63))]
pub struct ServerDataV1_19<'a> {
    #[wire(utf8, size = var_i32, when = u8)]
    pub motd: Option<&'a str>,
    #[wire(utf8, size = var_i32, when = u8)]
    pub icon: Option<&'a str>,
    #[wire(u8)]
    pub previews_chat: bool,
}

/// Links for the pause menu.
#[cfg(since = "1.21")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(
    message = "configuration.to_client.ServerLinks",
    to_client,
    state = configuration,
    msb_first
)]
#[wire(revision("1.21".."26.2", command = 16))]
pub struct ConfigurationServerLinksToClient<'a> {
    #[wire(count = var_i32)]
    pub links: &'a [ConfigurationServerLinksToClientLinks<'a>],
}

#[cfg(since = "1.21")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct ConfigurationServerLinksToClientLinks<'a> {
    #[wire(select = u8)]
    pub has_known_type: ConfigurationServerLinksToClientHasKnownType<'a>,
    #[wire(utf8, size = var_i32)]
    pub link: &'a str,
}

#[cfg(since = "1.21")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub enum ConfigurationServerLinksToClientHasKnownType<'a> {
    #[wire(case = 0)]
    NoKnownType {
        #[wire(select = u8)]
        unknown_type: NbtValue<'a>,
    },
    #[wire(case = 1)]
    KnownType(#[wire(var_i32)] ServerLinkType),
}

/// Links for the pause menu.
#[cfg(all(since = "1.21", before = "1.21.6"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(
    message = "configuration.to_server.ServerLinks",
    to_server,
    state = configuration,
    msb_first
)]
#[wire(revision("1.21".."1.21.6", command = 9))]
pub struct ConfigurationServerLinksToServer<'a> {
    #[wire(count = var_i32)]
    pub links: &'a [ConfigurationServerLinksToClientLinks<'a>],
}

/// Links for the pause menu.
#[cfg(since = "1.21")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.ServerLinks", to_client, state = play, msb_first)]
#[wire(revision("1.21".."1.21.2", command = 123))]
#[wire(revision("1.21.3".."1.21.9", command = 130))]
#[wire(revision("1.21.9".."1.22", command = 135))]
#[wire(revision("26.1".."26.2", command = 137))]
pub struct ServerLinks<'a> {
    #[wire(count = var_i32)]
    pub links: &'a [ConfigurationServerLinksToClientLinks<'a>],
}

/// A link whose label the client knows.
#[cfg(since = "1.21")]
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq)]
pub enum ServerLinkType {
    #[wire(value = 0)]
    BugReport,
    #[wire(value = 1)]
    CommunityGuidelines,
    #[wire(value = 2)]
    Support,
    #[wire(value = 3)]
    Status,
    #[wire(value = 4)]
    Feedback,
    #[wire(value = 5)]
    Community,
    #[wire(value = 6)]
    Website,
    #[wire(value = 7)]
    Forums,
    #[wire(value = 8)]
    News,
    #[wire(value = 9)]
    Announcements,
    #[wire(other)]
    Other(i32),
}

/// Details for the client to put in a crash report.
#[cfg(since = "1.21")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(
    message = "configuration.to_client.CustomReportDetails",
    to_client,
    state = configuration,
    msb_first
)]
#[wire(revision("1.21".."26.2", command = 15))]
pub struct ConfigurationCustomReportDetailsToClient<'a> {
    #[wire(count = var_i32)]
    pub details: &'a [ArmorTrimMaterialOverrideArmorAssets<'a>],
}

#[cfg(since = "1.20.5")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct ArmorTrimMaterialOverrideArmorAssets<'a> {
    #[wire(utf8, size = var_i32)]
    pub key: &'a str,
    #[wire(utf8, size = var_i32)]
    pub value: &'a str,
}

/// Details for the client to put in a crash report.
#[cfg(all(since = "1.21", before = "1.21.6"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(
    message = "configuration.to_server.CustomReportDetails",
    to_server,
    state = configuration,
    msb_first
)]
#[wire(revision("1.21".."1.21.6", command = 8))]
pub struct ConfigurationCustomReportDetailsToServer<'a> {
    #[wire(count = var_i32)]
    pub details: &'a [ArmorTrimMaterialOverrideArmorAssets<'a>],
}

/// Details for the client to put in a crash report.
#[cfg(since = "1.21")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(
    message = "play.to_client.CustomReportDetails",
    to_client,
    state = play,
    msb_first
)]
#[wire(revision("1.21".."1.21.2", command = 122))]
#[wire(revision("1.21.3".."1.21.9", command = 129))]
#[wire(revision("1.21.9".."1.22", command = 134))]
#[wire(revision("26.1".."26.2", command = 136))]
pub struct CustomReportDetails<'a> {
    #[wire(count = var_i32)]
    pub details: &'a [ArmorTrimMaterialOverrideArmorAssets<'a>],
}

/// Sets the threshold of compression during play.
#[cfg(all(since = "1.8", before = "1.9"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.SetCompression", to_client, state = play, msb_first)]
#[wire(revision("1.8".."1.9", command = 70))]
pub struct SetCompression {
    #[wire(var_i32)]
    pub threshold: i32,
}

/// Starts or ends a group of packets that take effect in one tick.
#[cfg(since = "1.19.4")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.BundleDelimiter", to_client, state = play, msb_first)]
#[wire(revision("1.19.4".."26.2", command = 0))]
pub struct BundleDelimiter;

/// Warns that the server's disk is nearly full.
#[cfg(since = "26.1")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(
    message = "play.to_client.LowDiskSpaceWarning",
    to_client,
    state = play,
    msb_first
)]
#[wire(revision("26.1".."26.2", command = 50))]
pub struct LowDiskSpaceWarning;
