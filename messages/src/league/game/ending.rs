//! Disconnecting, reconnecting, and the end of the match.

use wire_core::Wire;

use crate::league::YesOrNo;

/// A champion's player has lost the connection.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = layout)]
#[wire(revision("1.0.0.154".."3.1.0.1", command = 149))]
#[wire(revision("3.1.0.1".."4.1.0.171", command = 152))]
#[wire(revision("4.1.0.171".."4.11.0.386", command = 151))]
#[wire(revision("4.11.0.386".."4.21.0.0", command = 152))]
pub struct PlayerDisconnected {
    #[wire(u32)]
    pub champion: u32,
    #[wire(u1, group = flags)]
    pub to_enemies: bool,
    #[wire(u7, group = flags)]
    pub unused: u8,
}

/// [`PlayerDisconnected`] in some clients from 1.0.0.126 until 1.0.0.138, without `to_enemies`.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = PlayerDisconnected, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("1.0.0.126".."1.0.0.127", command = 160))]
#[wire(revision("1.0.0.136".."1.0.0.138", command = 161, basis = inferred))]
pub struct PlayerDisconnectedV1_0_0_126 {
    #[wire(u32)]
    pub champion: u32,
}

/// A client is connected again.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = live)]
#[wire(revision("1.0.0.126".."1.0.0.127", command = 16))]
#[wire(revision("1.0.0.136".."1.0.0.138", command = 16, basis = inferred))]
#[wire(revision("1.0.0.154".."4.21.0.0", command = 15))]
pub struct Reconnected {
    #[wire(u32)]
    pub client: u32,
}

/// The client asks to join a match that it has lost the connection to.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_server, channel = requests, reliable, verified = live)]
#[wire(revision("1.0.0.136".."1.0.0.138", command = 165, basis = traffic))]
pub struct Rejoin {
    #[wire(u8)]
    pub full: YesOrNo,
}

/// A client has connected.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable)]
#[wire(revision("1.0.0.136".."1.0.0.138", command = 121, basis = inferred))]
#[wire(revision("4.12.0.356".."4.13.0.265", command = 117, basis = inferred))]
pub struct Connected {
    #[wire(u32)]
    pub client: u32,
}

/// Tells an automated client to leave.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = layout)]
#[wire(revision("4.18.0.271".."4.21.0.0", command = 222))]
pub struct BotKick {
    #[wire(u32)]
    pub action: BotKickAction,
}

/// [`BotKick`] from 1.0.0.154 until 4.18.0.271.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = BotKick, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("1.0.0.154".."3.1.0.1", command = 219))]
#[wire(revision("3.1.0.1".."4.1.0.171", command = 222))]
#[wire(revision("4.1.0.171".."4.11.0.386", command = 221))]
#[wire(revision("4.11.0.386".."4.18.0.271", command = 222))]
pub struct BotKickV1_0_0_154 {
    #[wire(u8)]
    pub action: BotKickActionV1_0_0_154,
}

/// What a [`BotKick`] asks for.
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq)]
pub enum BotKickAction {
    #[wire(value = 5)]
    Leave,
    #[wire(other)]
    Other(u32),
}

/// [`BotKickAction`] from 1.0.0.154 until 4.18.0.271.
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq)]
pub enum BotKickActionV1_0_0_154 {
    #[wire(value = 4)]
    Leave,
    #[wire(other)]
    Other(u8),
}

/// The match is over, and this is how it ended.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = layout)]
#[wire(revision("1.0.0.122".."1.0.0.123", command = 198))]
#[wire(revision("1.0.0.123".."1.0.0.124", command = 199))]
#[wire(revision("1.0.0.124".."1.0.0.125", command = 204))]
#[wire(revision("1.0.0.125".."1.0.0.126", command = 205))]
#[wire(revision("1.0.0.126".."1.0.0.128", command = 206))]
#[wire(revision("1.0.0.128".."1.0.0.132", command = 206))]
#[wire(revision("1.0.0.132".."1.0.0.135", command = 207))]
#[wire(revision("1.0.0.135".."1.0.0.136", command = 209))]
#[wire(revision("1.0.0.136".."1.0.0.138", command = 207))]
#[wire(revision("1.0.0.138".."1.0.0.139", command = 209))]
#[wire(revision("1.0.0.139".."1.0.0.141", command = 208))]
#[wire(revision("1.0.0.141".."1.0.0.144", command = 210))]
#[wire(revision("1.0.0.144".."1.0.0.150", command = 198))]
#[wire(revision("1.0.0.150".."3.1.0.1", command = 195))]
#[wire(revision("3.1.0.1".."3.12.0.251", command = 198))]
#[wire(revision("4.1.0.171".."4.4.0.1858", command = 197))]
#[wire(revision("4.18.0.271".."4.21.0.0", command = 198))]
pub struct GameEnded {
    #[wire(u1, group = result)]
    pub side100_won: bool,
    #[wire(u7, group = result)]
    pub unused: u8,
}

/// [`GameEnded`] in some clients from 3.12.0.251 until 4.18.0.271, with `surrendered`.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = GameEnded, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("3.12.0.251".."4.1.0.171", command = 198))]
#[wire(revision("4.4.0.1858".."4.11.0.386", command = 197))]
#[wire(revision("4.11.0.386".."4.18.0.271", command = 198))]
pub struct GameEndedV3_12_0_251 {
    #[wire(u1, group = result)]
    pub side100_won: bool,
    #[wire(u1, group = result)]
    pub surrendered: bool,
    #[wire(u6, group = result)]
    pub unused: u8,
}

/// [`GameEnded`] from 0.8.13.26 until 1.0.0.122.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = GameEnded, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("0.8.13.26".."1.0.0.110", command = 14))]
#[wire(revision("1.0.0.110".."1.0.0.111", command = 195))]
#[wire(revision("1.0.0.111".."1.0.0.117", command = 196))]
#[wire(revision("1.0.0.117".."1.0.0.119", command = 197))]
#[wire(revision("1.0.0.119".."1.0.0.122", command = 198))]
pub struct GameEndedV0_8_13_26 {
    #[wire(u8)]
    pub result: u8,
}

/// Starts the winning side's celebration.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = layout)]
#[wire(revision("1.0.0.126".."1.0.0.127", command = 205))]
#[wire(revision("1.0.0.136".."1.0.0.138", command = 206, basis = inferred))]
#[wire(revision("1.0.0.154".."3.1.0.1", command = 194))]
#[wire(revision("3.1.0.1".."4.1.0.171", command = 197))]
#[wire(revision("4.1.0.171".."4.11.0.386", command = 196))]
#[wire(revision("4.11.0.386".."4.21.0.0", command = 197))]
pub struct VictoryDance {
    #[wire(u8)]
    pub order_won: u8,
}

/// Takes the interface away as the match ends.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = layout)]
#[wire(revision("1.0.0.126".."1.0.0.127", command = 196))]
#[wire(revision("1.0.0.136".."1.0.0.138", command = 197, basis = inferred))]
#[wire(revision("1.0.0.154".."3.1.0.1", command = 185))]
#[wire(revision("3.1.0.1".."4.1.0.171", command = 188))]
#[wire(revision("4.1.0.171".."4.11.0.386", command = 187))]
#[wire(revision("4.11.0.386".."4.21.0.0", command = 188))]
pub struct HudDisabled;

/// The client has finished showing the end of the match.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_server, channel = requests, reliable, verified = layout)]
#[wire(revision("0.8.13.26".."1.0.0.58", command = 17))]
#[wire(revision("1.0.0.58".."1.0.0.61", command = 17))]
#[wire(revision("1.0.0.61".."1.0.0.96", command = 17))]
#[wire(revision("1.0.0.96".."1.0.0.110", command = 17))]
#[wire(revision("1.0.0.110".."1.0.0.111", command = 137))]
#[wire(revision("1.0.0.111".."1.0.0.117", command = 138))]
#[wire(revision("1.0.0.117".."1.0.0.119", command = 139))]
#[wire(revision("1.0.0.119".."1.0.0.124", command = 140))]
#[wire(revision("1.0.0.124".."1.0.0.126", command = 144))]
#[wire(revision("1.0.0.126".."1.0.0.127", command = 145))]
#[wire(revision("1.0.0.127".."1.0.0.132", command = 145))]
#[wire(revision("1.0.0.132".."1.0.0.138", command = 146))]
#[wire(revision("1.0.0.138".."1.0.0.139", command = 148))]
#[wire(revision("1.0.0.139".."1.0.0.140", command = 147))]
#[wire(revision("1.0.0.140".."1.0.0.141", command = 147))]
#[wire(revision("1.0.0.141".."1.0.0.144", command = 147))]
#[wire(revision("1.0.0.144".."1.0.0.150", command = 141))]
#[wire(revision("1.0.0.150".."3.1.0.1", command = 138))]
#[wire(revision("3.1.0.1".."4.1.0.171", command = 141))]
#[wire(revision("4.1.0.171".."4.11.0.386", command = 140))]
#[wire(revision("4.11.0.386".."4.17.0.233", command = 141))]
#[wire(revision("4.17.0.233".."4.18.0.271", command = 141))]
#[wire(revision("4.18.0.271".."4.21.0.0", command = 141))]
pub struct ClientFinished;

/// The client is leaving.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_server, channel = requests, reliable, verified = live)]
#[wire(revision("0.9.22.14".."1.0.0.58", command = 115))]
#[wire(revision("1.0.0.58".."1.0.0.61", command = 115))]
#[wire(revision("1.0.0.61".."1.0.0.63", command = 115))]
#[wire(revision("1.0.0.63".."1.0.0.74", command = 118))]
#[wire(revision("1.0.0.74".."1.0.0.82", command = 119))]
#[wire(revision("1.0.0.82".."1.0.0.96", command = 123))]
#[wire(revision("1.0.0.96".."1.0.0.97", command = 123))]
#[wire(revision("1.0.0.97".."1.0.0.103", command = 124))]
#[wire(revision("1.0.0.103".."1.0.0.107", command = 126))]
#[wire(revision("1.0.0.107".."1.0.0.109", command = 127))]
#[wire(revision("1.0.0.109".."1.0.0.110", command = 128))]
#[wire(revision("1.0.0.110".."1.0.0.111", command = 140))]
#[wire(revision("1.0.0.111".."1.0.0.117", command = 141))]
#[wire(revision("1.0.0.117".."1.0.0.119", command = 142))]
#[wire(revision("1.0.0.119".."1.0.0.124", command = 143))]
#[wire(revision("1.0.0.124".."1.0.0.126", command = 147))]
#[wire(revision("1.0.0.126".."1.0.0.127", command = 148))]
#[wire(revision("1.0.0.127".."1.0.0.132", command = 148))]
#[wire(revision("1.0.0.132".."1.0.0.138", command = 149))]
#[wire(revision("1.0.0.138".."1.0.0.139", command = 151))]
#[wire(revision("1.0.0.139".."1.0.0.144", command = 150))]
#[wire(revision("1.0.0.144".."1.0.0.150", command = 143))]
#[wire(revision("1.0.0.150".."3.1.0.1", command = 140))]
#[wire(revision("3.1.0.1".."4.1.0.171", command = 143))]
#[wire(revision("4.1.0.171".."4.11.0.386", command = 142))]
#[wire(revision("4.11.0.386".."4.17.0.233", command = 143))]
#[wire(revision("4.17.0.233".."4.18.0.271", command = 143))]
#[wire(revision("4.18.0.271".."4.21.0.0", command = 143))]
pub struct Exit;

/// A message with no body.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = layout)]
#[wire(revision("3.15.0.244".."4.21.0.0", command = 0))]
pub struct Empty;
