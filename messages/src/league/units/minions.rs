//! Minions and wards.

use wire_core::{RawText, Wire};

/// Creates a minion, a ward or a similar unit at a position.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = layout)]
#[wire(revision("4.18.0.271".."4.21.0.0", command = 124))]
pub struct SpawnUnit<'a> {
    #[wire(u32)]
    pub unit: u32,
    #[wire(u32)]
    pub owner: u32,
    #[wire(u8)]
    pub node: u8,
    #[wire(f32)]
    pub at_x: f32,
    #[wire(f32)]
    pub at_y: f32,
    #[wire(f32)]
    pub at_z: f32,
    #[wire(i32)]
    pub skin: i32,
    #[wire(u32)]
    pub clone: u32,
    #[wire(u16)]
    pub team: u16,
    #[wire(u1, group = flags)]
    pub ignore_collision: bool,
    #[wire(u1, group = flags)]
    pub ward: bool,
    #[wire(u1, group = flags)]
    pub lane_minion: bool,
    #[wire(u1, group = flags)]
    pub bot: bool,
    #[wire(u4, group = flags, name = "unused")]
    pub flags_unused: u8,
    #[wire(u32)]
    pub unused: u32,
    #[wire(f32)]
    pub visibility_size: f32,
    #[wire(utf8, size = 64)]
    pub name: RawText<'a>,
    #[wire(utf8, size = 64)]
    pub asset: RawText<'a>,
    #[wire(u16)]
    pub level: u16,
    #[wire(u32)]
    pub only_visible_to: u32,
}

/// [`SpawnUnit`] from 4.17.0.233 until 4.18.0.271, with `targetable_to_team`.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = SpawnUnit, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("4.17.0.233".."4.18.0.271", command = 124))]
pub struct SpawnUnitV4_17_0_233<'a> {
    #[wire(u32)]
    pub unit: u32,
    #[wire(u32)]
    pub owner: u32,
    #[wire(u8)]
    pub node: u8,
    #[wire(f32)]
    pub at_x: f32,
    #[wire(f32)]
    pub at_y: f32,
    #[wire(f32)]
    pub at_z: f32,
    #[wire(i32)]
    pub skin: i32,
    #[wire(u32)]
    pub clone: u32,
    #[wire(u9, group = flags)]
    pub team: u16,
    #[wire(u1, group = flags)]
    pub ignore_collision: bool,
    #[wire(u1, group = flags)]
    pub ward: bool,
    #[wire(u1, group = flags)]
    pub lane_minion: bool,
    #[wire(u1, group = flags)]
    pub bot: bool,
    #[wire(u3, group = flags)]
    pub unused: u8,
    #[wire(u32)]
    pub targetable_to_team: u32,
    #[wire(f32)]
    pub visibility_size: f32,
    #[wire(utf8, size = 64)]
    pub name: RawText<'a>,
    #[wire(utf8, size = 64)]
    pub asset: RawText<'a>,
    #[wire(u16)]
    pub level: u16,
    #[wire(u32)]
    pub only_visible_to: u32,
}

/// [`SpawnUnit`] from 3.12.0.251 until 4.17.0.233.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = SpawnUnit, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("3.12.0.251".."4.1.0.171", command = 124))]
#[wire(revision("4.1.0.171".."4.11.0.386", command = 123))]
#[wire(revision("4.11.0.386".."4.17.0.233", command = 124))]
pub struct SpawnUnitV3_12_0_251<'a> {
    #[wire(u32)]
    pub unit: u32,
    #[wire(u32)]
    pub owner: u32,
    #[wire(u8)]
    pub node: u8,
    #[wire(f32)]
    pub at_x: f32,
    #[wire(f32)]
    pub at_y: f32,
    #[wire(f32)]
    pub at_z: f32,
    #[wire(i32)]
    pub skin: i32,
    #[wire(u32)]
    pub clone: u32,
    #[wire(u9, group = flags)]
    pub team: u16,
    #[wire(u1, group = flags)]
    pub ignore_collision: bool,
    #[wire(u1, group = flags)]
    pub ward: bool,
    #[wire(u1, group = flags)]
    pub lane_minion: bool,
    #[wire(u1, group = flags)]
    pub bot: bool,
    #[wire(u3, group = flags)]
    pub unused: u8,
    #[wire(u32)]
    pub targetable_to_team: u32,
    #[wire(f32)]
    pub visibility_size: f32,
    #[wire(utf8, size = 64)]
    pub name: RawText<'a>,
    #[wire(utf8, size = 64)]
    pub asset: RawText<'a>,
    #[wire(u16)]
    pub level: u16,
}

/// [`SpawnUnit`] from 3.11.0.306 until 3.12.0.251.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = SpawnUnit, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("3.11.0.306".."3.12.0.251", command = 124))]
pub struct SpawnUnitV3_11_0_306<'a> {
    #[wire(u32)]
    pub unit: u32,
    #[wire(u8)]
    pub node: u8,
    #[wire(f32)]
    pub at_x: f32,
    #[wire(f32)]
    pub at_y: f32,
    #[wire(f32)]
    pub at_z: f32,
    #[wire(i32)]
    pub skin: i32,
    #[wire(u32)]
    pub clone: u32,
    #[wire(u9, group = flags)]
    pub team: u16,
    #[wire(u1, group = flags)]
    pub ignore_collision: bool,
    #[wire(u1, group = flags)]
    pub ward: bool,
    #[wire(u1, group = flags)]
    pub lane_minion: bool,
    #[wire(u1, group = flags)]
    pub bot: bool,
    #[wire(u3, group = flags)]
    pub unused: u8,
    #[wire(u32)]
    pub targetable_to_team: u32,
    #[wire(f32)]
    pub visibility_size: f32,
    #[wire(utf8, size = 64)]
    pub name: RawText<'a>,
    #[wire(utf8, size = 64)]
    pub asset: RawText<'a>,
    #[wire(u16)]
    pub level: u16,
}

/// [`SpawnUnit`] from 1.0.0.154 until 3.11.0.306.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = SpawnUnit, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("1.0.0.154".."3.1.0.1", command = 122))]
#[wire(revision("3.1.0.1".."3.11.0.306", command = 124))]
pub struct SpawnUnitV1_0_0_154<'a> {
    #[wire(u32)]
    pub unit: u32,
    #[wire(u8)]
    pub node: u8,
    #[wire(f32)]
    pub at_x: f32,
    #[wire(f32)]
    pub at_y: f32,
    #[wire(f32)]
    pub at_z: f32,
    #[wire(i32)]
    pub skin: i32,
    #[wire(u32)]
    pub clone: u32,
    #[wire(u9, group = flags)]
    pub team: u16,
    #[wire(u1, group = flags)]
    pub ignore_collision: bool,
    #[wire(u1, group = flags)]
    pub ward: bool,
    #[wire(u1, group = flags)]
    pub lane_minion: bool,
    #[wire(u1, group = flags)]
    pub bot: bool,
    #[wire(u3, group = flags)]
    pub unused: u8,
    #[wire(u32)]
    pub targetable_to_team: u32,
    #[wire(f32)]
    pub visibility_size: f32,
    #[wire(utf8, size = 64)]
    pub name: RawText<'a>,
    #[wire(utf8, size = 64)]
    pub asset: RawText<'a>,
}

/// Creates a lane minion at its barracks.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = layout)]
#[wire(revision("4.18.0.271".."4.21.0.0", command = 3))]
pub struct SpawnFromBarracks {
    #[wire(u32)]
    pub unit: u32,
    #[wire(u8)]
    pub node: u8,
    #[wire(u32)]
    pub barracks: u32,
    #[wire(u8)]
    pub wave: u8,
    #[wire(u8)]
    pub kind: u8,
    #[wire(u16)]
    pub damage_bonus: u16,
    #[wire(u16)]
    pub health_bonus: u16,
    #[wire(u8)]
    pub level: u8,
}

/// [`SpawnFromBarracks`] from 3.14.0.700 until 4.18.0.271.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = SpawnFromBarracks, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("3.14.0.700".."4.18.0.271", command = 3))]
pub struct SpawnFromBarracksV3_14_0_700 {
    #[wire(u32)]
    pub unit: u32,
    #[wire(u8)]
    pub node: u8,
    #[wire(u32)]
    pub barracks: u32,
    #[wire(u8)]
    pub wave: u8,
    #[wire(u8)]
    pub kind: u8,
    #[wire(i16)]
    pub damage_bonus: i16,
    #[wire(i16)]
    pub health_bonus: i16,
    #[wire(u8)]
    pub level: u8,
}

/// [`SpawnFromBarracks`] from 1.0.0.143 until 3.14.0.700, without `level`.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = SpawnFromBarracks, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("1.0.0.143".."3.14.0.700", command = 3))]
pub struct SpawnFromBarracksV1_0_0_143 {
    #[wire(u32)]
    pub unit: u32,
    #[wire(u8)]
    pub node: u8,
    #[wire(u32)]
    pub barracks: u32,
    #[wire(u8)]
    pub wave: u8,
    #[wire(u8)]
    pub kind: u8,
    #[wire(i16)]
    pub damage_bonus: i16,
    #[wire(i16)]
    pub health_bonus: i16,
}

/// [`SpawnFromBarracks`] from 0.9.22.14 until 1.0.0.143, without `barracks` and `level`.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = SpawnFromBarracks, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("0.9.22.14".."1.0.0.74", command = 49))]
#[wire(revision("1.0.0.74".."1.0.0.82", command = 50))]
#[wire(revision("1.0.0.82".."1.0.0.97", command = 53))]
#[wire(revision("1.0.0.97".."1.0.0.103", command = 54))]
#[wire(revision("1.0.0.103".."1.0.0.107", command = 55))]
#[wire(revision("1.0.0.107".."1.0.0.110", command = 56))]
#[wire(revision("1.0.0.110".."1.0.0.128", command = 3))]
#[wire(revision("1.0.0.128".."1.0.0.143", command = 3))]
pub struct SpawnFromBarracksV0_9_22_14 {
    #[wire(u32)]
    pub unit: u32,
    #[wire(u8)]
    pub node: u8,
    #[wire(u8)]
    pub wave: u8,
    #[wire(u8)]
    pub kind: u8,
    #[wire(i16)]
    pub damage_bonus: i16,
    #[wire(i16)]
    pub health_bonus: i16,
}

/// [`SpawnFromBarracks`] from 0.8.13.26 until 0.9.22.14.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = SpawnFromBarracks, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("0.8.13.26".."0.9.22.14", command = 53))]
pub struct SpawnFromBarracksV0_8_13_26 {
    #[wire(u32)]
    pub unit: u32,
    #[wire(u8)]
    pub node: u8,
    #[wire(u8)]
    pub wave: u8,
    #[wire(u8)]
    pub kind: u8,
    #[wire(u8)]
    pub unread: u8,
    #[wire(i16)]
    pub damage_bonus: i16,
    #[wire(i16)]
    pub health_bonus: i16,
}
