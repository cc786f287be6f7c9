//! Units that belong to another: pets, clones and followers.

use wire_core::{RawText, Wire};

/// Creates a pet or a clone for its owner.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = layout)]
#[wire(revision("4.20.0.315".."4.21.0.0", command = 55))]
pub struct SpawnPet<'a> {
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
    pub spell_level: i32,
    #[wire(f32)]
    pub duration: f32,
    #[wire(u32)]
    pub side: u32,
    #[wire(i32)]
    pub damage_bonus: i32,
    #[wire(i32)]
    pub health_bonus: i32,
    #[wire(utf8, size = 128)]
    pub name: RawText<'a>,
    #[wire(utf8, size = 32)]
    pub asset: RawText<'a>,
    #[wire(i32)]
    pub skin: i32,
    #[wire(utf8, size = 64)]
    pub effect: RawText<'a>,
    #[wire(u32)]
    pub clone: u32,
    #[wire(u1, group = flags)]
    pub copy_inventory: bool,
    #[wire(u1, group = flags)]
    pub clear_owner_target: bool,
    #[wire(u1, group = flags)]
    pub minimap_icon: bool,
    #[wire(u1, group = flags)]
    pub start_faded: bool,
    #[wire(u4, group = flags)]
    pub unused: u8,
    #[wire(utf8, size = 32)]
    pub script: RawText<'a>,
}

/// [`SpawnPet`] from 3.12.0.251 until 4.20.0.315, without `start_faded`.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = SpawnPet, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("3.12.0.251".."4.11.0.386", command = 54))]
#[wire(revision("4.11.0.386".."4.20.0.315", command = 55))]
pub struct SpawnPetV3_12_0_251<'a> {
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
    pub spell_level: i32,
    #[wire(f32)]
    pub duration: f32,
    #[wire(u32)]
    pub side: u32,
    #[wire(i32)]
    pub damage_bonus: i32,
    #[wire(i32)]
    pub health_bonus: i32,
    #[wire(utf8, size = 128)]
    pub name: RawText<'a>,
    #[wire(utf8, size = 32)]
    pub asset: RawText<'a>,
    #[wire(i32)]
    pub skin: i32,
    #[wire(utf8, size = 64)]
    pub effect: RawText<'a>,
    #[wire(u32)]
    pub clone: u32,
    #[wire(u1, group = flags)]
    pub copy_inventory: bool,
    #[wire(u1, group = flags)]
    pub clear_owner_target: bool,
    #[wire(u1, group = flags)]
    pub minimap_icon: bool,
    #[wire(u5, group = flags)]
    pub unused: u8,
    #[wire(utf8, size = 32)]
    pub script: RawText<'a>,
}

/// [`SpawnPet`] from 1.0.0.154 until 3.12.0.251, without `side` and `start_faded`.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = SpawnPet, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("1.0.0.154".."3.12.0.251", command = 54))]
pub struct SpawnPetV1_0_0_154<'a> {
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
    pub spell_level: i32,
    #[wire(f32)]
    pub duration: f32,
    #[wire(i32)]
    pub damage_bonus: i32,
    #[wire(i32)]
    pub health_bonus: i32,
    #[wire(utf8, size = 128)]
    pub name: RawText<'a>,
    #[wire(utf8, size = 32)]
    pub asset: RawText<'a>,
    #[wire(i32)]
    pub skin: i32,
    #[wire(utf8, size = 64)]
    pub effect: RawText<'a>,
    #[wire(u32)]
    pub clone: u32,
    #[wire(u1, group = flags)]
    pub copy_inventory: bool,
    #[wire(u1, group = flags)]
    pub clear_owner_target: bool,
    #[wire(u1, group = flags)]
    pub minimap_icon: bool,
    #[wire(u5, group = flags)]
    pub unused: u8,
    #[wire(utf8, size = 32)]
    pub script: RawText<'a>,
}

/// [`SpawnPet`] in some clients from 1.0.0.126 until 1.0.0.138.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = SpawnPet, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("1.0.0.126".."1.0.0.127", command = 60))]
#[wire(revision("1.0.0.136".."1.0.0.138", command = 60, basis = inferred))]
pub struct SpawnPetV1_0_0_126<'a> {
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
    pub spell_level: i32,
    #[wire(u32)]
    pub unused: u32,
    #[wire(i32)]
    pub damage_bonus: i32,
    #[wire(i32)]
    pub health_bonus: i32,
    #[wire(utf8, size = 32)]
    pub name: RawText<'a>,
    #[wire(utf8, size = 32)]
    pub asset: RawText<'a>,
    #[wire(i32)]
    pub skin: i32,
    #[wire(utf8, size = 64)]
    pub effect: RawText<'a>,
    #[wire(u32)]
    pub clone: u32,
    #[wire(u1, group = flags)]
    pub copy_inventory: bool,
    #[wire(u1, group = flags)]
    pub clear_owner_target: bool,
    #[wire(u6, group = flags, name = "unused")]
    pub flags_unused: u8,
    #[wire(utf8, size = 32)]
    pub script: RawText<'a>,
    #[wire(u8)]
    pub with_owner: u8,
}

/// Creates a unit that follows another, which [`FollowerMaster`] names.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = layout)]
#[wire(revision("1.0.0.154".."3.1.0.1", command = 238))]
#[wire(revision("3.1.0.1".."4.1.0.171", command = 241))]
#[wire(revision("4.1.0.171".."4.11.0.386", command = 240))]
#[wire(revision("4.11.0.386".."4.21.0.0", command = 241))]
pub struct CreateFollower<'a> {
    #[wire(u32)]
    pub follower: u32,
    #[wire(u8)]
    pub node: u8,
    #[wire(i32)]
    pub skin: i32,
    #[wire(utf8, size = 64)]
    pub name: RawText<'a>,
    #[wire(utf8, size = 64)]
    pub asset: RawText<'a>,
}

/// The unit that a follower follows.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = layout)]
#[wire(revision("1.0.0.154".."3.1.0.1", command = 239))]
#[wire(revision("3.1.0.1".."4.1.0.171", command = 242))]
#[wire(revision("4.1.0.171".."4.11.0.386", command = 241))]
#[wire(revision("4.11.0.386".."4.21.0.0", command = 242))]
pub struct FollowerMaster {
    #[wire(u32)]
    pub master: u32,
}
