//! Creating turrets, by name or at a position.

use wire_core::{RawText, Wire};

/// Creates one of the map's turrets, by name.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = layout)]
#[wire(revision("4.18.0.271".."4.21.0.0", command = 157))]
pub struct CreateTurret<'a> {
    #[wire(u32)]
    pub turret: u32,
    #[wire(u8)]
    pub node: u8,
    #[wire(utf8, size = 64)]
    pub name: RawText<'a>,
    #[wire(u1, group = how)]
    pub targetable: bool,
    #[wire(u7, group = how)]
    pub unknown: u8,
    #[wire(u32)]
    pub targetable_by: u32,
}

/// [`CreateTurret`] from 4.1.0.171 until 4.18.0.271, where the bits beside `targetable` are unused.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = CreateTurret, to_client, channel = events, reliable, verified = live)]
#[wire(revision("4.1.0.171".."4.11.0.386", command = 156))]
#[wire(revision("4.11.0.386".."4.18.0.271", command = 157))]
pub struct CreateTurretV4_1_0_171<'a> {
    #[wire(u32)]
    pub turret: u32,
    #[wire(u8)]
    pub node: u8,
    #[wire(utf8, size = 64)]
    pub name: RawText<'a>,
    #[wire(u1, group = how)]
    pub targetable: bool,
    #[wire(u7, group = how)]
    pub unused: u8,
    #[wire(u32)]
    pub targetable_by: u32,
}

/// [`CreateTurret`] in some clients from 1.0.0.136 until 4.1.0.171, without `targetable` and
/// `targetable_by`.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = CreateTurret, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("1.0.0.136".."1.0.0.138", command = 166, basis = inferred))]
#[wire(revision("1.0.0.154".."3.1.0.1", command = 154))]
#[wire(revision("3.1.0.1".."4.1.0.171", command = 157))]
pub struct CreateTurretV1_0_0_154<'a> {
    #[wire(u32)]
    pub turret: u32,
    #[wire(u8)]
    pub node: u8,
    #[wire(utf8, size = 64)]
    pub name: RawText<'a>,
}

/// Creates a turret at a position.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = layout)]
#[wire(revision("4.20.0.315".."4.21.0.0", command = 291))]
pub struct SpawnTurret<'a> {
    #[wire(u32)]
    pub unit: u32,
    #[wire(u32)]
    pub owner: u32,
    #[wire(u8)]
    pub node: u8,
    #[wire(utf8, size = 64)]
    pub name: RawText<'a>,
    #[wire(utf8, size = 64)]
    pub character: RawText<'a>,
    #[wire(i32)]
    pub skin: i32,
    #[wire(f32)]
    pub x: f32,
    #[wire(f32)]
    pub y: f32,
    #[wire(f32)]
    pub z: f32,
    #[wire(f32)]
    pub death_delay: f32,
    #[wire(u1, group = flags)]
    pub unused_low: bool,
    #[wire(u1, group = flags)]
    pub invulnerable: bool,
    #[wire(u6, group = flags)]
    pub unused: u8,
    #[wire(u16)]
    pub side: u16,
}

/// [`SpawnTurret`] from 4.18.0.271 until 4.20.0.315, with `targetable` and `targetable_by`.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = SpawnTurret, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("4.18.0.271".."4.20.0.315", command = 291))]
pub struct SpawnTurretV4_18_0_271<'a> {
    #[wire(u32)]
    pub unit: u32,
    #[wire(u32)]
    pub owner: u32,
    #[wire(u8)]
    pub node: u8,
    #[wire(utf8, size = 64)]
    pub name: RawText<'a>,
    #[wire(utf8, size = 64)]
    pub character: RawText<'a>,
    #[wire(i32)]
    pub skin: i32,
    #[wire(f32)]
    pub x: f32,
    #[wire(f32)]
    pub y: f32,
    #[wire(f32)]
    pub z: f32,
    #[wire(f32)]
    pub death_delay: f32,
    #[wire(u9, group = flags)]
    pub side: u16,
    #[wire(u1, group = flags)]
    pub invulnerable: bool,
    #[wire(u1, group = flags)]
    pub targetable: bool,
    #[wire(u5, group = flags)]
    pub unused: u8,
    #[wire(u32)]
    pub targetable_by: TargetableBy,
}

/// [`SpawnTurret`] from 4.16.0.238 until 4.18.0.271.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = SpawnTurret, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("4.16.0.238".."4.18.0.271", command = 291))]
pub struct SpawnTurretV4_16_0_238<'a> {
    #[wire(u32)]
    pub unit: u32,
    #[wire(u32)]
    pub owner: u32,
    #[wire(u8)]
    pub node: u8,
    #[wire(utf8, size = 64)]
    pub name: RawText<'a>,
    #[wire(utf8, size = 64)]
    pub character: RawText<'a>,
    #[wire(i32)]
    pub skin: i32,
    #[wire(f32)]
    pub x: f32,
    #[wire(f32)]
    pub y: f32,
    #[wire(f32)]
    pub z: f32,
    #[wire(f32)]
    pub death_delay: f32,
    #[wire(u9, group = flags)]
    pub side: u16,
    #[wire(u1, group = flags)]
    pub invulnerable: bool,
    #[wire(u6, group = flags)]
    pub unused: u8,
}

/// [`SpawnTurret`] from 4.15.0.238 until 4.16.0.238, without `death_delay`.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = SpawnTurret, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("4.15.0.238".."4.16.0.238", command = 291))]
pub struct SpawnTurretV4_15_0_238<'a> {
    #[wire(u32)]
    pub unit: u32,
    #[wire(u32)]
    pub owner: u32,
    #[wire(u8)]
    pub node: u8,
    #[wire(utf8, size = 64)]
    pub name: RawText<'a>,
    #[wire(utf8, size = 64)]
    pub character: RawText<'a>,
    #[wire(i32)]
    pub skin: i32,
    #[wire(f32)]
    pub x: f32,
    #[wire(f32)]
    pub y: f32,
    #[wire(f32)]
    pub z: f32,
    #[wire(u9, group = flags)]
    pub side: u16,
    #[wire(u1, group = flags)]
    pub invulnerable: bool,
    #[wire(u6, group = flags)]
    pub unused: u8,
}

/// [`SpawnTurret`] from 4.12.0.356 until 4.15.0.238.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = SpawnTurret, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("4.12.0.356".."4.15.0.238", command = 291))]
pub struct SpawnTurretV4_12_0_356<'a> {
    #[wire(u32)]
    pub unit: u32,
    #[wire(u32)]
    pub owner: u32,
    #[wire(u8)]
    pub node: u8,
    #[wire(utf8, size = 64)]
    pub name: RawText<'a>,
    #[wire(utf8, size = 64)]
    pub character: RawText<'a>,
    #[wire(f32)]
    pub x: f32,
    #[wire(f32)]
    pub y: f32,
    #[wire(f32)]
    pub z: f32,
    #[wire(u9, group = flags)]
    pub side: u16,
    #[wire(u1, group = flags)]
    pub invulnerable: bool,
    #[wire(u1, group = flags)]
    pub targetable: bool,
    #[wire(u5, group = flags)]
    pub unused: u8,
}

/// Who may take a turret as a target.
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq)]
pub enum TargetableBy {
    #[wire(value = 8388608)]
    NotOwnSide,
    #[wire(value = 16777216)]
    NotEnemies,
    #[wire(value = 25165824)]
    Nobody,
    #[wire(value = 33554432)]
    Everyone,
    #[wire(other)]
    Other(u32),
}
