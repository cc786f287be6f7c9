//! Steering a missile in flight.

use wire_core::Wire;

/// A missile is on its way.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = live)]
#[wire(revision("1.0.0.154".."3.1.0.1", command = 107))]
#[wire(revision("3.1.0.1".."4.11.0.386", command = 109))]
#[wire(revision("4.11.0.386".."4.21.0.0", command = 110))]
pub struct MissileLaunched {
    #[wire(u32)]
    pub missile: u32,
}

/// A missile has a new target.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = layout)]
#[wire(revision("1.0.0.154".."3.1.0.1", command = 235))]
#[wire(revision("3.1.0.1".."4.1.0.171", command = 238))]
#[wire(revision("4.1.0.171".."4.11.0.386", command = 237))]
#[wire(revision("4.11.0.386".."4.21.0.0", command = 238))]
pub struct MissileRetarget {
    #[wire(u32)]
    pub target: u32,
    #[wire(f32)]
    pub x: f32,
    #[wire(f32)]
    pub y: f32,
    #[wire(f32)]
    pub z: f32,
}

/// A missile's speed changes, after a delay.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = layout)]
#[wire(revision("3.12.0.251".."4.21.0.0", command = 269))]
pub struct MissileSpeed {
    #[wire(f32)]
    pub speed: f32,
    #[wire(f32)]
    pub delay: f32,
}

/// A missile bounces to another unit.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = layout)]
#[wire(revision("3.14.0.700".."4.4.0.1858", command = 281))]
#[wire(revision("4.4.0.1858".."4.5.0.260", command = 281))]
#[wire(revision("4.5.0.260".."4.17.0.233", command = 281))]
#[wire(revision("4.17.0.233".."4.18.0.271", command = 281))]
#[wire(revision("4.18.0.271".."4.20.0.315", command = 281))]
#[wire(revision("4.20.0.315".."4.21.0.0", command = 281))]
pub struct BounceMissile {
    #[wire(u32)]
    pub target: u32,
    #[wire(f32)]
    pub from_x: f32,
    #[wire(f32)]
    pub from_y: f32,
    #[wire(f32)]
    pub from_z: f32,
}

/// A missile is gone.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = layout)]
#[wire(revision("0.8.13.26".."0.9.22.14", command = 105))]
#[wire(revision("0.9.22.14".."1.0.0.63", command = 102))]
#[wire(revision("1.0.0.63".."1.0.0.74", command = 105))]
#[wire(revision("1.0.0.74".."1.0.0.82", command = 106))]
#[wire(revision("1.0.0.82".."1.0.0.97", command = 110))]
#[wire(revision("1.0.0.97".."1.0.0.103", command = 111))]
#[wire(revision("1.0.0.103".."1.0.0.107", command = 113))]
#[wire(revision("1.0.0.107".."1.0.0.109", command = 114))]
#[wire(revision("1.0.0.109".."1.0.0.110", command = 115))]
#[wire(revision("1.0.0.110".."1.0.0.117", command = 88))]
#[wire(revision("1.0.0.117".."1.0.0.119", command = 89))]
#[wire(revision("1.0.0.119".."1.0.0.124", command = 90))]
#[wire(revision("1.0.0.124".."1.0.0.132", command = 93))]
#[wire(revision("1.0.0.132".."1.0.0.138", command = 94))]
#[wire(revision("1.0.0.138".."1.0.0.144", command = 96))]
#[wire(revision("1.0.0.144".."1.0.0.150", command = 90))]
#[wire(revision("1.0.0.150".."3.1.0.1", command = 87))]
#[wire(revision("3.1.0.1".."4.11.0.386", command = 89))]
#[wire(revision("4.11.0.386".."4.21.0.0", command = 90))]
pub struct DestroyMissile;
