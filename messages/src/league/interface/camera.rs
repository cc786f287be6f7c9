//! The player's camera.

use wire_core::Wire;

/// Where the client's camera is, and which way it looks.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_server, channel = requests, unreliable, verified = live)]
#[wire(revision("1.0.0.120".."1.0.0.124", command = 47))]
#[wire(revision("1.0.0.124".."1.0.0.128", command = 48))]
#[wire(revision("1.0.0.128".."1.0.0.144", command = 48))]
#[wire(revision("1.0.0.144".."4.11.0.386", command = 45))]
#[wire(revision("4.11.0.386".."4.21.0.0", command = 46))]
pub struct Camera {
    #[wire(f32)]
    pub position_x: f32,
    #[wire(f32)]
    pub position_y: f32,
    #[wire(f32)]
    pub position_z: f32,
    #[wire(f32)]
    pub direction_x: f32,
    #[wire(f32)]
    pub direction_y: f32,
    #[wire(f32)]
    pub direction_z: f32,
    #[wire(u32)]
    pub client_id: u32,
    #[wire(u8)]
    pub sync_id: u8,
}

/// [`Camera`] from 0.9.25.24 until 1.0.0.120.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = Camera, to_server, channel = requests, unreliable, verified = layout)]
#[wire(revision("0.9.25.24".."1.0.0.74", command = 59))]
#[wire(revision("1.0.0.74".."1.0.0.82", command = 60))]
#[wire(revision("1.0.0.82".."1.0.0.97", command = 63))]
#[wire(revision("1.0.0.97".."1.0.0.103", command = 64))]
#[wire(revision("1.0.0.103".."1.0.0.107", command = 65))]
#[wire(revision("1.0.0.107".."1.0.0.110", command = 66))]
#[wire(revision("1.0.0.110".."1.0.0.120", command = 47))]
pub struct CameraV0_9_25_24 {
    #[wire(f32)]
    pub look_at_x: f32,
    #[wire(f32)]
    pub look_at_y: f32,
    #[wire(f32)]
    pub look_at_z: f32,
    #[wire(u32)]
    pub client_id: u32,
    #[wire(u8)]
    pub sync_id: u8,
}

/// [`Camera`] from 0.8.13.26 until 0.9.25.24.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = Camera, to_server, channel = requests, unreliable, verified = layout)]
#[wire(revision("0.8.13.26".."0.9.22.14", command = 63))]
#[wire(revision("0.9.22.14".."0.9.25.24", command = 59))]
pub struct CameraV0_8_13_26 {
    #[wire(f32)]
    pub at_x: f32,
    #[wire(f32)]
    pub at_y: f32,
    #[wire(f32)]
    pub at_z: f32,
    #[wire(f32)]
    pub facing_x: f32,
    #[wire(f32)]
    pub facing_y: f32,
    #[wire(f32)]
    pub facing_z: f32,
    #[wire(u32)]
    pub client_id: u32,
    #[wire(u8)]
    pub sync_id: u8,
}

/// Confirms the [`Camera`] with this number.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = live)]
#[wire(revision("0.8.13.26".."0.9.22.14", command = 112))]
#[wire(revision("0.9.22.14".."1.0.0.63", command = 110))]
#[wire(revision("1.0.0.63".."1.0.0.74", command = 113))]
#[wire(revision("1.0.0.74".."1.0.0.82", command = 114))]
#[wire(revision("1.0.0.82".."1.0.0.97", command = 118))]
#[wire(revision("1.0.0.97".."1.0.0.103", command = 119))]
#[wire(revision("1.0.0.103".."1.0.0.107", command = 121))]
#[wire(revision("1.0.0.107".."1.0.0.109", command = 122))]
#[wire(revision("1.0.0.109".."1.0.0.110", command = 123))]
#[wire(revision("1.0.0.110".."1.0.0.124", command = 45))]
#[wire(revision("1.0.0.124".."1.0.0.144", command = 46))]
#[wire(revision("1.0.0.144".."4.11.0.386", command = 43))]
#[wire(revision("4.11.0.386".."4.21.0.0", command = 44))]
pub struct CameraAck {
    #[wire(u8)]
    pub sync_id: u8,
}

/// Gives the camera a position to work from.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = layout)]
#[wire(revision("1.0.0.126".."1.0.0.127", command = 118))]
#[wire(revision("1.0.0.136".."1.0.0.138", command = 119, basis = inferred))]
#[wire(revision("1.0.0.154".."3.1.0.1", command = 112))]
#[wire(revision("3.1.0.1".."4.11.0.386", command = 114))]
#[wire(revision("4.11.0.386".."4.21.0.0", command = 115))]
pub struct CameraBehaviour {
    #[wire(f32)]
    pub x: f32,
    #[wire(f32)]
    pub y: f32,
    #[wire(f32)]
    pub z: f32,
}

/// The player has locked or unlocked the camera.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_server, channel = requests, reliable, verified = live)]
#[wire(revision("0.8.13.26".."0.9.22.14", command = 64))]
#[wire(revision("0.9.22.14".."1.0.0.74", command = 60))]
#[wire(revision("1.0.0.74".."1.0.0.82", command = 61))]
#[wire(revision("1.0.0.82".."1.0.0.97", command = 64))]
#[wire(revision("1.0.0.97".."1.0.0.103", command = 65))]
#[wire(revision("1.0.0.103".."1.0.0.107", command = 66))]
#[wire(revision("1.0.0.107".."1.0.0.110", command = 67))]
#[wire(revision("1.0.0.110".."1.0.0.111", command = 127))]
#[wire(revision("1.0.0.111".."1.0.0.117", command = 128))]
#[wire(revision("1.0.0.117".."1.0.0.119", command = 129))]
#[wire(revision("1.0.0.119".."1.0.0.124", command = 130))]
#[wire(revision("1.0.0.124".."1.0.0.128", command = 134))]
#[wire(revision("1.0.0.128".."1.0.0.132", command = 134))]
#[wire(revision("1.0.0.132".."1.0.0.138", command = 135))]
#[wire(revision("1.0.0.138".."1.0.0.139", command = 137))]
#[wire(revision("1.0.0.139".."1.0.0.144", command = 136))]
#[wire(revision("1.0.0.144".."1.0.0.150", command = 130))]
#[wire(revision("1.0.0.150".."3.1.0.1", command = 127))]
#[wire(revision("3.1.0.1".."4.1.0.171", command = 129))]
#[wire(revision("4.1.0.171".."4.11.0.386", command = 128))]
#[wire(revision("4.11.0.386".."4.18.0.271", command = 129))]
#[wire(revision("4.18.0.271".."4.21.0.0", command = 129))]
pub struct CameraLock {
    #[wire(u1, group = state)]
    pub locked: bool,
    #[wire(u7, group = state)]
    pub unused: u8,
    #[wire(u32)]
    pub client_id: u32,
}

/// Locks or unlocks the player's camera.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = layout)]
#[wire(revision("1.0.0.126".."1.0.0.127", command = 124))]
#[wire(revision("1.0.0.136".."1.0.0.138", command = 125, basis = inferred))]
#[wire(revision("1.0.0.154".."3.1.0.1", command = 118))]
#[wire(revision("3.1.0.1".."4.1.0.171", command = 120))]
#[wire(revision("4.1.0.171".."4.11.0.386", command = 119))]
#[wire(revision("4.11.0.386".."4.21.0.0", command = 120))]
pub struct CameraLockSet {
    #[wire(u1, group = state)]
    pub locked: bool,
    #[wire(u7, group = state)]
    pub unused: u8,
}

/// Moves the camera to a position, over some time.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = layout)]
#[wire(revision("4.18.0.271".."4.21.0.0", command = 37))]
pub struct MoveCamera {
    #[wire(u1, group = how)]
    pub from_where_it_is: bool,
    #[wire(u1, group = how)]
    pub unlock: bool,
    #[wire(u6, group = how)]
    pub unused: u8,
    #[wire(f32)]
    pub from_x: f32,
    #[wire(f32)]
    pub from_y: f32,
    #[wire(f32)]
    pub from_z: f32,
    #[wire(f32)]
    pub to_x: f32,
    #[wire(f32)]
    pub to_y: f32,
    #[wire(f32)]
    pub to_z: f32,
    #[wire(f32)]
    pub travel_time: f32,
}

/// [`MoveCamera`] in some clients from 1.0.0.126 until 4.18.0.271, without `unlock`.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = MoveCamera, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("1.0.0.126".."1.0.0.127", command = 39))]
#[wire(revision("1.0.0.136".."1.0.0.138", command = 39, basis = inferred))]
#[wire(revision("1.0.0.154".."4.11.0.386", command = 36))]
#[wire(revision("4.11.0.386".."4.18.0.271", command = 37))]
pub struct MoveCameraV1_0_0_126 {
    #[wire(u1, group = how)]
    pub from_where_it_is: bool,
    #[wire(u1, group = how)]
    pub unused1: bool,
    #[wire(u6, group = how)]
    pub unused: u8,
    #[wire(f32)]
    pub from_x: f32,
    #[wire(f32)]
    pub from_y: f32,
    #[wire(f32)]
    pub from_z: f32,
    #[wire(f32)]
    pub to_x: f32,
    #[wire(f32)]
    pub to_y: f32,
    #[wire(f32)]
    pub to_z: f32,
    #[wire(f32)]
    pub travel_time: f32,
}
