//! The last steps before play.

use wire_core::Wire;

/// The client has loaded, and these are its settings.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_server, channel = requests, reliable, verified = layout)]
#[wire(revision("4.13.0.265".."4.18.0.271", command = 82))]
#[wire(revision("4.18.0.271".."4.21.0.0", command = 82))]
pub struct ClientReady {
    #[wire(u32)]
    pub module_one: u32,
    #[wire(u8)]
    pub tip_chosen: u8,
    #[wire(u8)]
    pub tip_colour: u8,
    #[wire(u8)]
    pub tip_duration: u8,
    #[wire(u1, group = settings)]
    pub tips: bool,
    #[wire(u1, group = settings)]
    pub reporting: bool,
    #[wire(u1, group = settings)]
    pub loading_tips: bool,
    #[wire(u1, group = settings)]
    pub playing_tips: bool,
    #[wire(u1, group = settings)]
    pub debug: bool,
    #[wire(u3, group = settings)]
    pub unused: u8,
    #[wire(u32)]
    pub module_two: u32,
    #[wire(u32)]
    pub module_three: u32,
}

/// [`ClientReady`] from 4.5.0.260 until 4.13.0.265, without `module_one`, `module_two` and
/// `module_three`.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = ClientReady, to_server, channel = requests, reliable, verified = live)]
#[wire(revision("4.5.0.260".."4.11.0.386", command = 81))]
#[wire(revision("4.11.0.386".."4.13.0.265", command = 82))]
pub struct ClientReadyV4_5_0_260 {
    #[wire(u8)]
    pub tip_chosen: u8,
    #[wire(u8)]
    pub tip_colour: u8,
    #[wire(u8)]
    pub tip_duration: u8,
    #[wire(u1, group = settings)]
    pub tips: bool,
    #[wire(u1, group = settings)]
    pub reporting: bool,
    #[wire(u1, group = settings)]
    pub loading_tips: bool,
    #[wire(u1, group = settings)]
    pub playing_tips: bool,
    #[wire(u1, group = settings)]
    pub debug: bool,
    #[wire(u3, group = settings)]
    pub unused: u8,
}

/// [`ClientReady`] from 1.0.0.150 until 4.5.0.260.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = ClientReady, to_server, channel = requests, reliable, verified = layout)]
#[wire(revision("1.0.0.150".."3.1.0.1", command = 79))]
#[wire(revision("3.1.0.1".."4.5.0.260", command = 81))]
pub struct ClientReadyV1_0_0_150 {
    #[wire(u32)]
    pub masked_status: u32,
    #[wire(u32)]
    pub mask: u32,
    #[wire(u8)]
    pub tip_chosen: u8,
    #[wire(u8)]
    pub tip_colour: u8,
    #[wire(u8)]
    pub tip_duration: u8,
    #[wire(u1, group = settings)]
    pub tips: bool,
    #[wire(u1, group = settings)]
    pub reporting: bool,
    #[wire(u1, group = settings)]
    pub loading_tips: bool,
    #[wire(u1, group = settings)]
    pub playing_tips: bool,
    #[wire(u1, group = settings)]
    pub debug: bool,
    #[wire(u3, group = settings)]
    pub unused: u8,
}

/// [`ClientReady`] from 1.0.0.145 until 1.0.0.150.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = ClientReady, to_server, channel = requests, reliable, verified = layout)]
#[wire(revision("1.0.0.145".."1.0.0.150", command = 82))]
pub struct ClientReadyV1_0_0_145 {
    #[wire(u32)]
    pub masked_status: u32,
    #[wire(u32)]
    pub mask: u32,
    #[wire(u8)]
    pub tip_chosen: u8,
    #[wire(u8)]
    pub tip_colour: u8,
    #[wire(u8)]
    pub tip_duration: u8,
    #[wire(u8)]
    pub loading_tips: u8,
    #[wire(u8)]
    pub playing_tips: u8,
}

/// [`ClientReady`] from 1.0.0.133 until 1.0.0.145.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = ClientReady, to_server, channel = requests, reliable, verified = live)]
#[wire(revision("1.0.0.133".."1.0.0.138", command = 86))]
#[wire(revision("1.0.0.138".."1.0.0.144", command = 88))]
#[wire(revision("1.0.0.144".."1.0.0.145", command = 82))]
pub struct ClientReadyV1_0_0_133 {
    #[wire(u32)]
    pub masked_status: u32,
    #[wire(u32)]
    pub mask: u32,
}

/// [`ClientReady`] from 0.8.13.26 until 1.0.0.133.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = ClientReady, to_server, channel = requests, reliable, verified = layout)]
#[wire(revision("0.8.13.26".."1.0.0.110", command = 16))]
#[wire(revision("1.0.0.110".."1.0.0.117", command = 81))]
#[wire(revision("1.0.0.117".."1.0.0.119", command = 82))]
#[wire(revision("1.0.0.119".."1.0.0.124", command = 83))]
#[wire(revision("1.0.0.124".."1.0.0.132", command = 85))]
#[wire(revision("1.0.0.132".."1.0.0.133", command = 86))]
pub struct ClientReadyV0_8_13_26;

/// The player's options that the server acts on.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_server, channel = requests, reliable, verified = live)]
#[wire(revision("3.3.0.198".."4.11.0.386", command = 70))]
#[wire(revision("4.11.0.386".."4.18.0.271", command = 71))]
#[wire(revision("4.18.0.271".."4.21.0.0", command = 71))]
pub struct GameOptions {
    #[wire(u1, group = options)]
    pub auto_attack: bool,
    #[wire(u7, group = options)]
    pub unused: u8,
}

/// The client asks for its statistics.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_server, channel = requests, reliable, verified = live)]
#[wire(revision("4.12.0.356".."4.21.0.0", command = 86))]
pub struct StatsRequest {
    #[wire(u32)]
    pub module_one: u32,
    #[wire(u32)]
    pub module_two: u32,
    #[wire(u32)]
    pub module_three: u32,
    #[wire(u32)]
    pub appearance: u32,
    #[wire(u32)]
    pub appearance_check: u32,
}

/// [`StatsRequest`] from 4.8.0.189 until 4.12.0.356, without `module_two` and `module_three`.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = StatsRequest, to_server, channel = requests, reliable, verified = layout)]
#[wire(revision("4.8.0.189".."4.11.0.386", command = 85))]
#[wire(revision("4.11.0.386".."4.12.0.356", command = 86))]
pub struct StatsRequestV4_8_0_189 {
    #[wire(u32)]
    pub module_one: u32,
    #[wire(u32)]
    pub appearance: u32,
    #[wire(u32)]
    pub appearance_check: u32,
}

/// [`StatsRequest`] from 4.5.0.260 until 4.8.0.189, without `module_two`, `module_three`,
/// `appearance` and `appearance_check`.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = StatsRequest, to_server, channel = requests, reliable, verified = layout)]
#[wire(revision("4.5.0.260".."4.8.0.189", command = 85))]
pub struct StatsRequestV4_5_0_260 {
    #[wire(u32)]
    pub module_one: u32,
}

/// [`StatsRequest`] in some clients from 1.0.0.126 until 4.5.0.260.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = StatsRequest, to_server, channel = requests, reliable, verified = live)]
#[wire(revision("1.0.0.126".."1.0.0.127", command = 89))]
#[wire(revision("1.0.0.136".."1.0.0.138", command = 90, basis = traffic))]
#[wire(revision("1.0.0.154".."3.1.0.1", command = 83))]
#[wire(revision("3.1.0.1".."4.5.0.260", command = 85))]
pub struct StatsRequestV1_0_0_126;

/// Play begins, under these rules.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = live)]
#[wire(revision("1.0.0.126".."1.0.0.132", command = 95))]
#[wire(revision("1.0.0.132".."1.0.0.138", command = 96))]
#[wire(revision("1.0.0.138".."1.0.0.144", command = 98))]
#[wire(revision("1.0.0.144".."1.0.0.146", command = 92))]
#[wire(revision("1.0.0.147".."1.0.0.150", command = 92))]
#[wire(revision("1.0.0.150".."3.1.0.1", command = 89))]
#[wire(revision("3.1.0.1".."3.5.0.68", command = 91))]
#[wire(revision("3.6.0.388".."4.1.0.171", command = 91))]
#[wire(revision("4.4.0.1858".."4.11.0.386", command = 91))]
#[wire(revision("4.11.0.386".."4.18.0.271", command = 92))]
#[wire(revision("4.18.0.271".."4.21.0.0", command = 92))]
pub struct StartGame {
    #[wire(u1, group = rules)]
    pub pausing: bool,
    #[wire(u7, group = rules)]
    pub unused: u8,
}

/// [`StartGame`] from 3.5.0.68 until 3.6.0.388, with `alt_unit_display` and
/// `balance_vote_commands`.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = StartGame, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("3.5.0.68".."3.6.0.388", command = 91))]
pub struct StartGameV3_5_0_68 {
    #[wire(u1, group = rules)]
    pub pausing: bool,
    #[wire(u7, group = rules)]
    pub unused: u8,
    #[wire(u1, group = features)]
    pub alt_unit_display: bool,
    #[wire(u1, group = features)]
    pub balance_vote_commands: bool,
    #[wire(u30, group = features, name = "unused")]
    pub features_unused: u32,
}

/// [`StartGame`] in some clients from 1.0.0.146 until 4.4.0.1858, with `notice`.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = StartGame, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("1.0.0.146".."1.0.0.147", command = 92))]
#[wire(revision("4.1.0.171".."4.4.0.1858", command = 91))]
pub struct StartGameV1_0_0_146 {
    #[wire(u1, group = rules)]
    pub pausing: bool,
    #[wire(u1, group = rules)]
    pub notice: bool,
    #[wire(u6, group = rules)]
    pub unused: u8,
}

/// [`StartGame`] from 0.8.13.26 until 1.0.0.126, without `pausing`.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = StartGame, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("0.8.13.26".."1.0.0.110", command = 13))]
#[wire(revision("1.0.0.110".."1.0.0.111", command = 90))]
#[wire(revision("1.0.0.111".."1.0.0.117", command = 90))]
#[wire(revision("1.0.0.117".."1.0.0.119", command = 91))]
#[wire(revision("1.0.0.119".."1.0.0.124", command = 92))]
#[wire(revision("1.0.0.124".."1.0.0.126", command = 95))]
pub struct StartGameV0_8_13_26;

/// When the match began.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = live)]
#[wire(revision("1.0.0.126".."1.0.0.127", command = 202))]
#[wire(revision("1.0.0.136".."1.0.0.138", command = 203, basis = inferred))]
#[wire(revision("1.0.0.154".."3.1.0.1", command = 191))]
#[wire(revision("3.1.0.1".."4.1.0.171", command = 194))]
#[wire(revision("4.1.0.171".."4.11.0.386", command = 193))]
#[wire(revision("4.11.0.386".."4.21.0.0", command = 194))]
pub struct MatchStarted {
    #[wire(f32)]
    pub started_at: f32,
}
