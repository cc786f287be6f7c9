//! Keeping the two ends' clocks together.

use wire_core::Wire;

/// The time elapsed in the match, by the server's clock.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = live)]
#[wire(revision("0.8.13.26".."0.9.22.14", command = 77))]
#[wire(revision("0.9.22.14".."1.0.0.63", command = 74))]
#[wire(revision("1.0.0.63".."1.0.0.74", command = 80))]
#[wire(revision("1.0.0.74".."1.0.0.82", command = 81))]
#[wire(revision("1.0.0.82".."1.0.0.97", command = 84))]
#[wire(revision("1.0.0.97".."1.0.0.103", command = 85))]
#[wire(revision("1.0.0.103".."1.0.0.107", command = 86))]
#[wire(revision("1.0.0.107".."1.0.0.109", command = 87))]
#[wire(revision("1.0.0.109".."1.0.0.110", command = 88))]
#[wire(revision("1.0.0.110".."1.0.0.111", command = 192))]
#[wire(revision("1.0.0.111".."1.0.0.117", command = 193))]
#[wire(revision("1.0.0.117".."1.0.0.119", command = 194))]
#[wire(revision("1.0.0.119".."1.0.0.124", command = 195))]
#[wire(revision("1.0.0.124".."1.0.0.125", command = 199))]
#[wire(revision("1.0.0.125".."1.0.0.126", command = 200))]
#[wire(revision("1.0.0.126".."1.0.0.132", command = 201))]
#[wire(revision("1.0.0.132".."1.0.0.135", command = 202))]
#[wire(revision("1.0.0.135".."1.0.0.136", command = 204))]
#[wire(revision("1.0.0.136".."1.0.0.138", command = 202))]
#[wire(revision("1.0.0.138".."1.0.0.139", command = 204))]
#[wire(revision("1.0.0.139".."1.0.0.141", command = 203))]
#[wire(revision("1.0.0.141".."1.0.0.144", command = 205))]
#[wire(revision("1.0.0.144".."1.0.0.150", command = 193))]
#[wire(revision("1.0.0.150".."3.1.0.1", command = 190))]
#[wire(revision("3.1.0.1".."4.1.0.171", command = 193))]
#[wire(revision("4.1.0.171".."4.11.0.386", command = 192))]
#[wire(revision("4.11.0.386".."4.21.0.0", command = 193))]
pub struct ClockSync {
    #[wire(f32)]
    pub elapsed: f32,
}

/// The client's answer to a [`ClockSync`]: the time it was told, and its own.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_server, channel = clock, reliable, verified = live)]
#[wire(revision("3.12.0.251".."4.21.0.0", command = 8))]
pub struct ClockReply {
    #[wire(f32)]
    pub server_said: f32,
    #[wire(f32)]
    pub client_said: f32,
}

/// [`ClockReply`] from 1.0.0.120 until 3.12.0.251, with `value` and `check`.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = ClockReply, to_server, channel = clock, reliable, verified = live)]
#[wire(revision("1.0.0.120".."1.0.0.128", command = 8))]
#[wire(revision("1.0.0.128".."3.12.0.251", command = 8))]
pub struct ClockReplyV1_0_0_120 {
    #[wire(u32)]
    pub value: u32,
    #[wire(f32)]
    pub server_said: f32,
    #[wire(f32)]
    pub client_said: f32,
    #[wire(bytes)]
    pub check: [u8; 32],
}

/// [`ClockReply`] from 0.8.13.26 until 1.0.0.120, with `value`.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = ClockReply, to_server, channel = clock, reliable, verified = layout)]
#[wire(revision("0.8.13.26".."0.9.22.14", command = 78))]
#[wire(revision("0.9.22.14".."1.0.0.63", command = 75))]
#[wire(revision("1.0.0.63".."1.0.0.74", command = 81))]
#[wire(revision("1.0.0.74".."1.0.0.82", command = 82))]
#[wire(revision("1.0.0.82".."1.0.0.97", command = 85))]
#[wire(revision("1.0.0.97".."1.0.0.103", command = 86))]
#[wire(revision("1.0.0.103".."1.0.0.107", command = 87))]
#[wire(revision("1.0.0.107".."1.0.0.109", command = 88))]
#[wire(revision("1.0.0.109".."1.0.0.110", command = 89))]
#[wire(revision("1.0.0.110".."1.0.0.120", command = 8))]
pub struct ClockReplyV0_8_13_26 {
    #[wire(u32)]
    pub value: u32,
    #[wire(f32)]
    pub server_said: f32,
    #[wire(f32)]
    pub client_said: f32,
}

/// The client's time and the round trip, as the server has measured them.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = clock, reliable, verified = live)]
#[wire(revision("1.0.0.132".."1.0.0.138", command = 122))]
#[wire(revision("1.0.0.138".."1.0.0.144", command = 124))]
#[wire(revision("1.0.0.144".."1.0.0.150", command = 118))]
#[wire(revision("1.0.0.150".."3.1.0.1", command = 115))]
#[wire(revision("3.1.0.1".."4.11.0.386", command = 117))]
#[wire(revision("4.11.0.386".."4.21.0.0", command = 118))]
pub struct ClockConvergence {
    #[wire(f32)]
    pub client_time: f32,
    #[wire(f32)]
    pub round_trip: f32,
    /// Real servers send it and the schema lacks it. In traffic it is within a second of `client_time`.
    #[wire(f32, when = remaining)]
    pub convergence: Option<f32>,
}

/// [`ClockConvergence`] from 0.8.13.26 until 1.0.0.132, with no `convergence`.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = ClockConvergence, to_client, channel = clock, reliable, verified = layout)]
#[wire(revision("0.8.13.26".."0.9.22.14", command = 79))]
#[wire(revision("0.9.22.14".."1.0.0.63", command = 76))]
#[wire(revision("1.0.0.63".."1.0.0.74", command = 82))]
#[wire(revision("1.0.0.74".."1.0.0.82", command = 83))]
#[wire(revision("1.0.0.82".."1.0.0.97", command = 86))]
#[wire(revision("1.0.0.97".."1.0.0.103", command = 87))]
#[wire(revision("1.0.0.103".."1.0.0.107", command = 88))]
#[wire(revision("1.0.0.107".."1.0.0.109", command = 89))]
#[wire(revision("1.0.0.109".."1.0.0.110", command = 90))]
#[wire(revision("1.0.0.110".."1.0.0.111", command = 114))]
#[wire(revision("1.0.0.111".."1.0.0.117", command = 115))]
#[wire(revision("1.0.0.117".."1.0.0.119", command = 116))]
#[wire(revision("1.0.0.119".."1.0.0.124", command = 117))]
#[wire(revision("1.0.0.124".."1.0.0.128", command = 121))]
#[wire(revision("1.0.0.128".."1.0.0.132", command = 121))]
pub struct ClockConvergenceV0_8_13_26 {
    #[wire(f32)]
    pub client_time: f32,
    #[wire(f32)]
    pub round_trip: f32,
}

/// How fast the match's clock runs.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = layout)]
#[wire(revision("1.0.0.126".."1.0.0.127", command = 19))]
#[wire(revision("1.0.0.136".."1.0.0.138", command = 19, basis = inferred))]
#[wire(revision("1.0.0.154".."4.21.0.0", command = 18))]
pub struct GameSpeed {
    #[wire(f32)]
    pub speed: f32,
}

/// An interval in seconds, for the match's statistics.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = layout)]
#[wire(revision("1.0.0.126".."1.0.0.127", command = 42))]
#[wire(revision("1.0.0.136".."1.0.0.138", command = 42, basis = inferred))]
#[wire(revision("1.0.0.154".."4.11.0.386", command = 39))]
#[wire(revision("4.11.0.386".."4.21.0.0", command = 40))]
pub struct StatTick {
    #[wire(f32)]
    pub seconds: f32,
}
