//! Pausing the match.

use wire_core::Wire;

/// The player asks for a pause.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_server, channel = requests, reliable, verified = layout)]
#[wire(revision("4.18.0.271".."4.21.0.0", command = 161))]
pub struct Pause {
    #[wire(u32)]
    pub client_id: u32,
    #[wire(i32)]
    pub time_left: i32,
    #[wire(u1, group = how)]
    pub unlimited: bool,
    #[wire(u7, group = how)]
    pub unused: u8,
}

/// [`Pause`] in some clients from 1.0.0.126 until 4.18.0.271.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = Pause, to_server, channel = requests, reliable, verified = layout)]
#[wire(revision("1.0.0.126".."1.0.0.127", command = 169))]
#[wire(revision("1.0.0.136".."1.0.0.138", command = 170, basis = inferred))]
#[wire(revision("1.0.0.154".."3.1.0.1", command = 158))]
#[wire(revision("3.1.0.1".."4.1.0.171", command = 161))]
#[wire(revision("4.1.0.171".."4.11.0.386", command = 160))]
#[wire(revision("4.11.0.386".."4.18.0.271", command = 161))]
pub struct PauseV1_0_0_126 {
    #[wire(u32)]
    pub client_id: u32,
    #[wire(i32)]
    pub time_left: i32,
    #[wire(u1, group = how)]
    pub tournament: bool,
    #[wire(u7, group = how)]
    pub unused: u8,
}

/// The match is paused.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = layout)]
#[wire(revision("4.18.0.271".."4.21.0.0", command = 161))]
pub struct Paused {
    #[wire(u32)]
    pub client_id: u32,
    #[wire(i32)]
    pub time_left: i32,
    #[wire(u1, group = how)]
    pub unlimited: bool,
    #[wire(u7, group = how)]
    pub unused: u8,
}

/// [`Paused`] in some clients from 1.0.0.126 until 4.18.0.271.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = Paused, to_client, channel = events, reliable, verified = live)]
#[wire(revision("1.0.0.126".."1.0.0.127", command = 169))]
#[wire(revision("1.0.0.136".."1.0.0.138", command = 170, basis = inferred))]
#[wire(revision("1.0.0.154".."3.1.0.1", command = 158))]
#[wire(revision("3.1.0.1".."4.1.0.171", command = 161))]
#[wire(revision("4.1.0.171".."4.11.0.386", command = 160))]
#[wire(revision("4.11.0.386".."4.18.0.271", command = 161))]
pub struct PausedV1_0_0_126 {
    #[wire(u32)]
    pub client_id: u32,
    #[wire(i32)]
    pub time_left: i32,
    #[wire(u1, group = how)]
    pub tournament: bool,
    #[wire(u7, group = how)]
    pub unused: u8,
}

/// The player asks to go on.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_server, channel = requests, reliable, verified = layout)]
#[wire(revision("1.0.0.126".."1.0.0.127", command = 10))]
#[wire(revision("1.0.0.136".."1.0.0.138", command = 10, basis = inferred))]
#[wire(revision("1.0.0.154".."4.18.0.271", command = 10))]
#[wire(revision("4.18.0.271".."4.21.0.0", command = 10))]
pub struct Resume {
    #[wire(u32)]
    pub client_id: u32,
    #[wire(u1, group = how)]
    pub delayed: bool,
    #[wire(u7, group = how)]
    pub unused: u8,
}

/// The match goes on, at once or after a countdown.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = live)]
#[wire(revision("1.0.0.126".."1.0.0.127", command = 10))]
#[wire(revision("1.0.0.136".."1.0.0.138", command = 10, basis = inferred))]
#[wire(revision("1.0.0.154".."4.18.0.271", command = 10))]
#[wire(revision("4.18.0.271".."4.21.0.0", command = 10))]
pub struct Resumed {
    #[wire(u32)]
    pub client_id: u32,
    #[wire(u1, group = how)]
    pub after_countdown: bool,
    #[wire(u7, group = how)]
    pub unused: u8,
}
