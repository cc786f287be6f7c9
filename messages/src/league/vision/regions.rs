//! The fog of war, and the regions that lift it.

use wire_core::Wire;

/// Whether the fog of war is drawn.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = layout)]
#[wire(revision("1.0.0.126".."1.0.0.127", command = 180))]
#[wire(revision("1.0.0.136".."1.0.0.138", command = 181, basis = inferred))]
#[wire(revision("1.0.0.154".."3.1.0.1", command = 168))]
#[wire(revision("3.1.0.1".."4.1.0.171", command = 171))]
#[wire(revision("4.1.0.171".."4.11.0.386", command = 170))]
#[wire(revision("4.11.0.386".."4.21.0.0", command = 171))]
pub struct FogSet {
    #[wire(u1, group = state)]
    pub drawn: bool,
    #[wire(u7, group = state)]
    pub unused: u8,
}

/// Flips whether the fog of war is drawn.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = layout)]
#[wire(revision("1.0.0.126".."1.0.0.127", command = 130))]
#[wire(revision("1.0.0.136".."1.0.0.138", command = 131, basis = inferred))]
#[wire(revision("1.0.0.154".."3.1.0.1", command = 124))]
#[wire(revision("3.1.0.1".."4.1.0.171", command = 126))]
#[wire(revision("4.1.0.171".."4.11.0.386", command = 125))]
#[wire(revision("4.11.0.386".."4.21.0.0", command = 126))]
pub struct FogToggled;

/// Adds a region that gives a side sight.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = layout)]
#[wire(revision("4.20.0.315".."4.21.0.0", command = 35))]
pub struct RegionAdded {
    #[wire(u32)]
    pub side: u32,
    #[wire(i32)]
    pub kind: i32,
    #[wire(u32)]
    pub object: u32,
    #[wire(u32)]
    pub unit: u32,
    #[wire(u32)]
    pub marker: u32,
    #[wire(u32)]
    pub sight_from: u32,
    #[wire(f32)]
    pub at_x: f32,
    #[wire(f32)]
    pub at_z: f32,
    #[wire(f32)]
    pub lifetime: f32,
    #[wire(f32)]
    pub line_of_sight_radius: f32,
    #[wire(f32)]
    pub grass_radius: f32,
    #[wire(f32)]
    pub size_multiplier: f32,
    #[wire(f32)]
    pub size_additive: f32,
    #[wire(u1, group = does)]
    pub line_of_sight: bool,
    #[wire(u1, group = does)]
    pub grant_sight: bool,
    #[wire(u1, group = does)]
    pub reveal_hidden: bool,
    #[wire(u5, group = does)]
    pub unused: u8,
    #[wire(f32)]
    pub base_radius: f32,
}

/// [`RegionAdded`] from 4.18.0.271 until 4.20.0.315.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = RegionAdded, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("4.18.0.271".."4.20.0.315", command = 35))]
pub struct RegionAddedV4_18_0_271 {
    #[wire(u32)]
    pub side: u32,
    #[wire(i32)]
    pub kind: RegionShape,
    #[wire(u32)]
    pub client_id: u32,
    #[wire(u32)]
    pub other_unit: u32,
    #[wire(u32)]
    pub unit: u32,
    #[wire(u32)]
    pub marker: u32,
    #[wire(u32)]
    pub sight_from: u32,
    #[wire(f32)]
    pub at_x: f32,
    #[wire(f32)]
    pub at_z: f32,
    #[wire(f32)]
    pub lifetime: f32,
    #[wire(f32)]
    pub line_of_sight_radius: f32,
    #[wire(f32)]
    pub grass_radius: f32,
    #[wire(f32)]
    pub size_multiplier: f32,
    #[wire(f32)]
    pub size_additive: f32,
    #[wire(u1, group = does)]
    pub line_of_sight: bool,
    #[wire(u1, group = does)]
    pub grant_sight: bool,
    #[wire(u1, group = does)]
    pub reveal_hidden: bool,
    #[wire(u29, group = does)]
    pub unused: u32,
    #[wire(f32)]
    pub base_radius: f32,
}

/// [`RegionAdded`] from 4.1.0.171 until 4.18.0.271.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = RegionAdded, to_client, channel = events, reliable, verified = live)]
#[wire(revision("4.1.0.171".."4.18.0.271", command = 35))]
pub struct RegionAddedV4_1_0_171 {
    #[wire(u32)]
    pub side: u32,
    #[wire(i32)]
    pub kind: RegionShape,
    #[wire(u32)]
    pub client_id: u32,
    #[wire(u32)]
    pub unit: u32,
    #[wire(u32)]
    pub marker: u32,
    #[wire(u32)]
    pub sight_from: u32,
    #[wire(f32)]
    pub at_x: f32,
    #[wire(f32)]
    pub at_z: f32,
    #[wire(f32)]
    pub lifetime: f32,
    #[wire(f32)]
    pub line_of_sight_radius: f32,
    #[wire(f32)]
    pub grass_radius: f32,
    #[wire(f32)]
    pub size_multiplier: f32,
    #[wire(f32)]
    pub size_additive: f32,
    #[wire(u1, group = does)]
    pub line_of_sight: bool,
    #[wire(u1, group = does)]
    pub grant_sight: bool,
    #[wire(u1, group = does)]
    pub reveal_hidden: bool,
    #[wire(u29, group = does)]
    pub unused: u32,
    #[wire(f32)]
    pub base_radius: f32,
}

/// [`RegionAdded`] in some clients from 1.0.0.136 until 4.1.0.171.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = RegionAdded, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("1.0.0.136".."1.0.0.138", command = 124, basis = inferred))]
#[wire(revision("1.0.0.154".."3.1.0.1", command = 117))]
#[wire(revision("3.1.0.1".."4.1.0.171", command = 119))]
pub struct RegionAddedV1_0_0_154 {
    #[wire(u32)]
    pub kind: u32,
    #[wire(u32)]
    pub client_id: u32,
    #[wire(f32)]
    pub sight_radius: f32,
    #[wire(f32)]
    pub at_x: f32,
    #[wire(f32)]
    pub at_y: f32,
    #[wire(f32)]
    pub at_z: f32,
    #[wire(f32)]
    pub lifetime: f32,
    #[wire(u32)]
    pub marker: u32,
    #[wire(u1, group = does)]
    pub flag: bool,
    #[wire(u31, group = does)]
    pub unused: u32,
}

/// [`RegionAdded`] from 1.0.0.126 until 1.0.0.127.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = RegionAdded, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("1.0.0.126".."1.0.0.127", command = 123))]
pub struct RegionAddedV1_0_0_126 {
    #[wire(u32)]
    pub view: u32,
    #[wire(u32)]
    pub unused: u32,
    #[wire(f32)]
    pub sight_radius: f32,
    #[wire(f32)]
    pub at_x: f32,
    #[wire(f32)]
    pub at_y: f32,
    #[wire(f32)]
    pub at_z: f32,
    #[wire(f32)]
    pub lifetime: f32,
    #[wire(u32)]
    pub client_id: u32,
    #[wire(u1, group = does)]
    pub grant_sight: bool,
    #[wire(u1, group = does)]
    pub reveal_hidden: bool,
    #[wire(u1, group = does)]
    pub attached: bool,
    #[wire(u29, group = does, name = "unused")]
    pub does_unused: u32,
    #[wire(u32)]
    pub marker: u32,
    #[wire(u32)]
    pub sight_from: u32,
}

/// The shape of a region.
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq)]
pub enum RegionShape {
    #[wire(value = 0)]
    Circle,
    #[wire(other)]
    Other(i32),
}

/// Adds a region of sight around a unit or a position.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = layout)]
#[wire(revision("3.1.0.1".."4.1.0.171", command = 35))]
pub struct RegionAttached {
    #[wire(u32)]
    pub kind: u32,
    #[wire(u32)]
    pub client_id: u32,
    #[wire(f32)]
    pub sight_radius: f32,
    #[wire(u32)]
    pub unit: u32,
    #[wire(f32)]
    pub at_x: f32,
    #[wire(f32)]
    pub at_y: f32,
    #[wire(f32)]
    pub at_z: f32,
    #[wire(f32)]
    pub lifetime: f32,
    #[wire(u32)]
    pub marker: u32,
    #[wire(u1, group = does)]
    pub flag: bool,
    #[wire(u31, group = does)]
    pub unused: u32,
}

/// [`RegionAttached`] in some clients from 1.0.0.136 until 3.1.0.1, without `at_x`, `at_y` and `at_z`.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = RegionAttached, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("1.0.0.136".."1.0.0.138", command = 38, basis = inferred))]
#[wire(revision("1.0.0.154".."3.1.0.1", command = 35))]
pub struct RegionAttachedV1_0_0_154 {
    #[wire(u32)]
    pub kind: u32,
    #[wire(u32)]
    pub client_id: u32,
    #[wire(f32)]
    pub sight_radius: f32,
    #[wire(u32)]
    pub unit: u32,
    #[wire(f32)]
    pub lifetime: f32,
    #[wire(u32)]
    pub marker: u32,
    #[wire(u1, group = does)]
    pub flag: bool,
    #[wire(u31, group = does)]
    pub unused: u32,
}

/// [`RegionAttached`] from 1.0.0.126 until 1.0.0.127.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = RegionAttached, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("1.0.0.126".."1.0.0.127", command = 38))]
pub struct RegionAttachedV1_0_0_126 {
    #[wire(u32)]
    pub view: u32,
    #[wire(u32)]
    pub unused: u32,
    #[wire(f32)]
    pub sight_radius: f32,
    #[wire(u32)]
    pub unit: u32,
    #[wire(f32)]
    pub lifetime: f32,
    #[wire(u32)]
    pub client_id: u32,
    #[wire(u1, group = does)]
    pub grant_sight: bool,
    #[wire(u1, group = does)]
    pub reveal_hidden: bool,
    #[wire(u1, group = does)]
    pub attached: bool,
    #[wire(u29, group = does, name = "unused")]
    pub does_unused: u32,
    #[wire(u32)]
    pub marker: u32,
    #[wire(u32)]
    pub sight_from: u32,
}

/// Removes a region.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = layout)]
#[wire(revision("1.0.0.126".."1.0.0.127", command = 56))]
#[wire(revision("1.0.0.136".."1.0.0.138", command = 56, basis = inferred))]
#[wire(revision("1.0.0.154".."4.11.0.386", command = 50))]
#[wire(revision("4.11.0.386".."4.21.0.0", command = 51))]
pub struct RegionRemoved {
    #[wire(u32)]
    pub region: u32,
}

/// Moves a region.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable)]
#[wire(revision("4.12.0.356".."4.13.0.265", command = 36, basis = inferred))]
pub struct RegionMoved {
    #[wire(u32)]
    pub region: u32,
    #[wire(f32)]
    pub x: f32,
    #[wire(f32)]
    pub z: f32,
}
