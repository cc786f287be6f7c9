//! The wait after a champion has died, and its return.

use wire_core::Wire;

/// How long a dead champion stays down.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = layout)]
#[wire(revision("3.12.0.251".."4.21.0.0", command = 279))]
pub struct DeathTimer {
    #[wire(f32)]
    pub stay_down: f32,
}

/// Whether the screen turns grey while the player's champion is dead.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = layout)]
#[wire(revision("1.0.0.126".."1.0.0.127", command = 178))]
#[wire(revision("1.0.0.136".."1.0.0.138", command = 179, basis = inferred))]
#[wire(revision("1.0.0.154".."3.1.0.1", command = 166))]
#[wire(revision("3.1.0.1".."4.1.0.171", command = 169))]
#[wire(revision("4.1.0.171".."4.11.0.386", command = 168))]
#[wire(revision("4.11.0.386".."4.18.0.271", command = 169))]
#[wire(revision("4.18.0.271".."4.21.0.0", command = 169))]
pub struct GreyscaleWhenDead {
    #[wire(u1, group = state)]
    pub enabled: bool,
    #[wire(u7, group = state)]
    pub unused: u8,
}

/// A champion is alive again, at this position.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = layout)]
#[wire(revision("3.9.0.491".."4.11.0.386", command = 73))]
#[wire(revision("4.11.0.386".."4.21.0.0", command = 74))]
pub struct Respawned {
    #[wire(f32)]
    pub x: f32,
    #[wire(f32)]
    pub z: f32,
    #[wire(f32)]
    pub resource: f32,
}

/// [`Respawned`] in some clients from 1.0.0.136 until 3.9.0.491, with `y`.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = Respawned, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("1.0.0.136".."1.0.0.138", command = 78, basis = inferred))]
#[wire(revision("1.0.0.154".."3.1.0.1", command = 71))]
#[wire(revision("3.1.0.1".."3.9.0.491", command = 73))]
pub struct RespawnedV1_0_0_154 {
    #[wire(f32)]
    pub x: f32,
    #[wire(f32)]
    pub y: f32,
    #[wire(f32)]
    pub z: f32,
    #[wire(f32)]
    pub resource: f32,
}

/// [`Respawned`] from 1.0.0.126 until 1.0.0.127.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = Respawned, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("1.0.0.126".."1.0.0.127", command = 77))]
pub struct RespawnedV1_0_0_126 {
    #[wire(f32)]
    pub x: f32,
    #[wire(f32)]
    pub y: f32,
    #[wire(f32)]
    pub z: f32,
}

/// A champion has been brought back to life, at this position.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = layout)]
#[wire(revision("3.9.0.491".."4.11.0.386", command = 46))]
#[wire(revision("4.11.0.386".."4.21.0.0", command = 47))]
pub struct Revived {
    #[wire(f32)]
    pub at_x: f32,
    #[wire(f32)]
    pub at_z: f32,
    #[wire(f32)]
    pub resource: f32,
}

/// [`Revived`] from 1.0.0.128 until 3.9.0.491, with `at_y`.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = Revived, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("1.0.0.128".."1.0.0.144", command = 49))]
#[wire(revision("1.0.0.144".."3.9.0.491", command = 46))]
pub struct RevivedV1_0_0_128 {
    #[wire(f32)]
    pub at_x: f32,
    #[wire(f32)]
    pub at_y: f32,
    #[wire(f32)]
    pub at_z: f32,
    #[wire(f32)]
    pub resource: f32,
}

/// [`Revived`] from 0.8.13.26 until 1.0.0.128.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = Revived, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("0.8.13.26".."0.9.22.14", command = 74))]
#[wire(revision("0.9.22.14".."1.0.0.63", command = 71))]
#[wire(revision("1.0.0.63".."1.0.0.74", command = 77))]
#[wire(revision("1.0.0.74".."1.0.0.82", command = 78))]
#[wire(revision("1.0.0.82".."1.0.0.97", command = 81))]
#[wire(revision("1.0.0.97".."1.0.0.103", command = 82))]
#[wire(revision("1.0.0.103".."1.0.0.107", command = 83))]
#[wire(revision("1.0.0.107".."1.0.0.109", command = 84))]
#[wire(revision("1.0.0.109".."1.0.0.110", command = 85))]
#[wire(revision("1.0.0.110".."1.0.0.124", command = 48))]
#[wire(revision("1.0.0.124".."1.0.0.128", command = 49))]
pub struct RevivedV0_8_13_26 {
    #[wire(f32)]
    pub at_x: f32,
    #[wire(f32)]
    pub at_y: f32,
    #[wire(f32)]
    pub at_z: f32,
}
