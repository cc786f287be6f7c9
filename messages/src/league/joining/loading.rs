//! How far each client has loaded.

use wire_core::{RawText, Wire};

/// How far this client has loaded, and its ping.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_server, channel = requests, unreliable, verified = layout)]
#[wire(revision("4.18.0.271".."4.20.0.315", command = 22))]
#[wire(revision("4.20.0.315".."4.21.0.0", command = 22))]
pub struct LoadingProgress {
    #[wire(u32)]
    pub client_id: u32,
    #[wire(i64)]
    pub player_id: i64,
    #[wire(f32)]
    pub percent: f32,
    #[wire(f32)]
    pub eta: f32,
    #[wire(u16, group = status)]
    pub count: u16,
    #[wire(u16, group = status)]
    pub ping: u16,
    #[wire(u1, group = state)]
    pub loaded: bool,
    #[wire(u7, group = state)]
    pub unused: u8,
}

/// [`LoadingProgress`] from 1.0.0.147 until 4.18.0.271.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = LoadingProgress, to_server, channel = requests, unreliable, verified = live)]
#[wire(revision("1.0.0.147".."3.10.0.237", command = 22))]
#[wire(revision("3.10.0.237".."3.11.0.306", command = 22))]
#[wire(revision("3.11.0.306".."4.18.0.271", command = 22))]
pub struct LoadingProgressV1_0_0_147 {
    #[wire(u32)]
    pub client_id: u32,
    #[wire(i64)]
    pub player_id: i64,
    #[wire(f32)]
    pub percent: f32,
    #[wire(f32)]
    pub eta: f32,
    #[wire(u16, group = status)]
    pub count: u16,
    #[wire(u15, group = status)]
    pub ping: u16,
    #[wire(u1, group = status)]
    pub loaded: bool,
}

/// [`LoadingProgress`] from 1.0.0.122 until 1.0.0.147.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = LoadingProgress, to_server, channel = requests, unreliable, verified = live)]
#[wire(revision("1.0.0.122".."1.0.0.128", command = 25))]
#[wire(revision("1.0.0.128".."1.0.0.140", command = 25))]
#[wire(revision("1.0.0.140".."1.0.0.141", command = 25))]
#[wire(revision("1.0.0.141".."1.0.0.144", command = 25))]
#[wire(revision("1.0.0.144".."1.0.0.147", command = 22))]
pub struct LoadingProgressV1_0_0_122 {
    #[wire(u32)]
    pub client_id: u32,
    #[wire(i64)]
    pub player_id: i64,
    #[wire(f32)]
    pub percent: f32,
    #[wire(f32)]
    pub eta: f32,
    #[wire(u16, group = status)]
    pub count: u16,
    #[wire(u15, group = status)]
    pub ping: u16,
    #[wire(u1, group = status)]
    pub unused: bool,
    #[wire(u1, group = done)]
    pub loaded: bool,
    #[wire(u7, group = done, name = "unused")]
    pub done_unused: u8,
}

/// [`LoadingProgress`] from 0.9.22.14 until 1.0.0.122, with `text`.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = LoadingProgress, to_server, channel = requests, unreliable, verified = layout)]
#[wire(revision("0.9.22.14".."1.0.0.58", command = 113))]
#[wire(revision("1.0.0.58".."1.0.0.61", command = 113))]
#[wire(revision("1.0.0.61".."1.0.0.63", command = 113))]
#[wire(revision("1.0.0.63".."1.0.0.74", command = 116))]
#[wire(revision("1.0.0.74".."1.0.0.82", command = 117))]
#[wire(revision("1.0.0.82".."1.0.0.97", command = 121))]
#[wire(revision("1.0.0.97".."1.0.0.103", command = 122))]
#[wire(revision("1.0.0.103".."1.0.0.107", command = 124))]
#[wire(revision("1.0.0.107".."1.0.0.109", command = 125))]
#[wire(revision("1.0.0.109".."1.0.0.110", command = 126))]
#[wire(revision("1.0.0.110".."1.0.0.122", command = 25))]
pub struct LoadingProgressV0_9_22_14<'a> {
    #[wire(u32)]
    pub client_id: u32,
    #[wire(i64)]
    pub player_id: i64,
    #[wire(f32)]
    pub percent: f32,
    #[wire(f32)]
    pub eta: f32,
    #[wire(u16, group = status)]
    pub count: u16,
    #[wire(u15, group = status)]
    pub ping: u16,
    #[wire(u1, group = status)]
    pub unused: bool,
    #[wire(u1, group = done)]
    pub loaded: bool,
    #[wire(u7, group = done, name = "unused")]
    pub done_unused: u8,
    #[wire(utf8, size = terminated)]
    pub text: RawText<'a>,
}

/// How far one player's client has loaded.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = transient, unreliable, verified = layout)]
#[wire(revision("4.18.0.271".."4.21.0.0", command = 149))]
pub struct SeatLoadProgress {
    #[wire(u32)]
    pub client_id: u32,
    #[wire(i64)]
    pub player: i64,
    #[wire(f32)]
    pub progress: f32,
    #[wire(f32)]
    pub seconds_left: f32,
    #[wire(u16)]
    pub count: u16,
    #[wire(u16)]
    pub ping: u16,
    #[wire(u1, group = state)]
    pub ready: bool,
    #[wire(u7, group = state)]
    pub unused: u8,
}

/// [`SeatLoadProgress`] from 1.0.0.154 until 4.18.0.271.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = SeatLoadProgress, to_client, channel = transient, unreliable, verified = layout)]
#[wire(revision("1.0.0.154".."3.1.0.1", command = 146))]
#[wire(revision("3.1.0.1".."4.1.0.171", command = 149))]
#[wire(revision("4.1.0.171".."4.11.0.386", command = 148))]
#[wire(revision("4.11.0.386".."4.18.0.271", command = 149))]
pub struct SeatLoadProgressV1_0_0_154 {
    #[wire(u32)]
    pub client_id: u32,
    #[wire(i64)]
    pub player: i64,
    #[wire(f32)]
    pub progress: f32,
    #[wire(f32)]
    pub seconds_left: f32,
    #[wire(u16, group = status)]
    pub count: u16,
    #[wire(u15, group = status)]
    pub ping: u16,
    #[wire(u1, group = status)]
    pub loaded: bool,
}

/// [`SeatLoadProgress`] in some clients from 1.0.0.126 until 1.0.0.138.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = SeatLoadProgress, to_client, channel = transient, unreliable, verified = layout)]
#[wire(revision("1.0.0.126".."1.0.0.127", command = 157))]
#[wire(revision("1.0.0.136".."1.0.0.138", command = 158, basis = inferred))]
pub struct SeatLoadProgressV1_0_0_126 {
    #[wire(u32)]
    pub client_id: u32,
    #[wire(i64)]
    pub player: i64,
    #[wire(f32)]
    pub progress: f32,
    #[wire(f32)]
    pub seconds_left: f32,
    #[wire(u16, group = status)]
    pub count: u16,
    #[wire(u15, group = status)]
    pub ping: u16,
    #[wire(u1, group = status)]
    pub unused: bool,
    #[wire(u1, group = state)]
    pub ready: bool,
    #[wire(u7, group = state, name = "unused")]
    pub state_unused: u8,
}

/// The client is ready for the match's units.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_server, channel = requests, reliable, verified = live)]
#[wire(revision("0.8.13.26".."1.0.0.110", command = 15))]
#[wire(revision("1.0.0.110".."1.0.0.111", command = 189))]
#[wire(revision("1.0.0.111".."1.0.0.117", command = 190))]
#[wire(revision("1.0.0.117".."1.0.0.119", command = 191))]
#[wire(revision("1.0.0.119".."1.0.0.124", command = 192))]
#[wire(revision("1.0.0.124".."1.0.0.125", command = 196))]
#[wire(revision("1.0.0.125".."1.0.0.126", command = 197))]
#[wire(revision("1.0.0.126".."1.0.0.132", command = 198))]
#[wire(revision("1.0.0.132".."1.0.0.135", command = 199))]
#[wire(revision("1.0.0.135".."1.0.0.136", command = 201))]
#[wire(revision("1.0.0.136".."1.0.0.138", command = 199))]
#[wire(revision("1.0.0.138".."1.0.0.139", command = 201))]
#[wire(revision("1.0.0.139".."1.0.0.141", command = 200))]
#[wire(revision("1.0.0.141".."1.0.0.144", command = 202))]
#[wire(revision("1.0.0.144".."1.0.0.150", command = 190))]
#[wire(revision("1.0.0.150".."3.1.0.1", command = 187))]
#[wire(revision("3.1.0.1".."4.1.0.171", command = 190))]
#[wire(revision("4.1.0.171".."4.11.0.386", command = 189))]
#[wire(revision("4.11.0.386".."4.21.0.0", command = 190))]
pub struct CharacterSelected;

/// The units that the match starts with are about to follow.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = layout)]
#[wire(revision("4.18.0.271".."4.21.0.0", command = 98))]
pub struct SpawnStart {
    #[wire(u8)]
    pub first_count: u8,
    #[wire(u8)]
    pub second_count: u8,
}

/// [`SpawnStart`] from 1.0.0.104 until 4.18.0.271.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = SpawnStart, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("1.0.0.104".."1.0.0.110", command = 5))]
#[wire(revision("1.0.0.110".."1.0.0.117", command = 96))]
#[wire(revision("1.0.0.117".."1.0.0.119", command = 97))]
#[wire(revision("1.0.0.119".."1.0.0.124", command = 98))]
#[wire(revision("1.0.0.124".."1.0.0.132", command = 101))]
#[wire(revision("1.0.0.132".."1.0.0.138", command = 102))]
#[wire(revision("1.0.0.138".."1.0.0.144", command = 104))]
#[wire(revision("1.0.0.144".."1.0.0.150", command = 98))]
#[wire(revision("1.0.0.150".."3.1.0.1", command = 95))]
#[wire(revision("3.1.0.1".."4.11.0.386", command = 97))]
#[wire(revision("4.11.0.386".."4.18.0.271", command = 98))]
pub struct SpawnStartV1_0_0_104 {
    #[wire(u8)]
    pub bots_on_one_side: u8,
    #[wire(u8)]
    pub bots_on_the_other: u8,
}

/// [`SpawnStart`] from 0.8.13.26 until 1.0.0.104.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = SpawnStart, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("0.8.13.26".."1.0.0.61", command = 5))]
#[wire(revision("1.0.0.61".."1.0.0.104", command = 5))]
pub struct SpawnStartV0_8_13_26 {
    #[wire(u8)]
    pub count: u8,
}

/// All the units that the match starts with have been sent.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = live)]
#[wire(revision("0.8.13.26".."1.0.0.110", command = 12))]
#[wire(revision("1.0.0.110".."1.0.0.144", command = 18))]
#[wire(revision("1.0.0.144".."4.21.0.0", command = 17))]
pub struct SpawnEnd;
