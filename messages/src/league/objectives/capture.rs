//! Capture points, and the scores of the modes that have them.

use wire_core::Wire;

use crate::league::{
    CaptureResource, CaptureResourceV1_0_0_154, CaptureResourceV3_1_0_1, CaptureResourceV3_7_0_328,
    CaptureResourceV3_11_0_306, CaptureResourceV3_15_0_244, ResourceKind,
};

/// Binds a capture point to a unit and a side.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = layout)]
#[wire(revision("4.18.0.271".."4.21.0.0", command = 211))]
pub struct CapturePointChanged {
    #[wire(u8)]
    pub point: u8,
    #[wire(u32)]
    pub unit: u32,
    #[wire(u8)]
    pub resource_kind: CaptureResource,
    #[wire(u32)]
    pub side: u32,
    #[wire(u8)]
    pub change: u8,
}

/// [`CapturePointChanged`] from 4.11.0.386 until 4.18.0.271.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = CapturePointChanged, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("4.11.0.386".."4.18.0.271", command = 211))]
pub struct CapturePointChangedV4_11_0_386 {
    #[wire(u8)]
    pub point: u8,
    #[wire(u32)]
    pub unit: u32,
    #[wire(u8)]
    pub resource_kind: ResourceKind,
    #[wire(i32)]
    pub side: i32,
    #[wire(u8)]
    pub change: CaptureChange,
}

/// [`CapturePointChanged`] from 3.15.0.244 until 4.11.0.386.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = CapturePointChanged, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("3.15.0.244".."4.1.0.171", command = 211))]
#[wire(revision("4.1.0.171".."4.11.0.386", command = 210))]
pub struct CapturePointChangedV3_15_0_244 {
    #[wire(u8)]
    pub point: u8,
    #[wire(u32)]
    pub unit: u32,
    #[wire(u8)]
    pub resource_kind: CaptureResourceV3_15_0_244,
    #[wire(i32)]
    pub side: i32,
    #[wire(u8)]
    pub change: CaptureChange,
}

/// [`CapturePointChanged`] from 3.11.0.306 until 3.12.0.251.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = CapturePointChanged, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("3.11.0.306".."3.12.0.251", command = 211))]
pub struct CapturePointChangedV3_11_0_306 {
    #[wire(u8)]
    pub point: u8,
    #[wire(u32)]
    pub unit: u32,
    #[wire(u8)]
    pub resource_kind: CaptureResourceV3_11_0_306,
    #[wire(i32)]
    pub side: i32,
    #[wire(u8)]
    pub change: CaptureChange,
}

/// [`CapturePointChanged`] in some clients from 3.7.0.328 until 3.15.0.244.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = CapturePointChanged, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("3.7.0.328".."3.11.0.306", command = 211))]
#[wire(revision("3.12.0.251".."3.15.0.244", command = 211))]
pub struct CapturePointChangedV3_7_0_328 {
    #[wire(u8)]
    pub point: u8,
    #[wire(u32)]
    pub unit: u32,
    #[wire(u8)]
    pub resource_kind: CaptureResourceV3_7_0_328,
    #[wire(i32)]
    pub side: i32,
    #[wire(u8)]
    pub change: CaptureChange,
}

/// [`CapturePointChanged`] from 3.1.0.1 until 3.7.0.328.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = CapturePointChanged, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("3.1.0.1".."3.7.0.328", command = 211))]
pub struct CapturePointChangedV3_1_0_1 {
    #[wire(u8)]
    pub point: u8,
    #[wire(u32)]
    pub unit: u32,
    #[wire(u8)]
    pub resource_kind: CaptureResourceV3_1_0_1,
    #[wire(i32)]
    pub side: i32,
    #[wire(u8)]
    pub change: CaptureChange,
}

/// [`CapturePointChanged`] from 1.0.0.154 until 3.1.0.1.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = CapturePointChanged, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("1.0.0.154".."3.1.0.1", command = 208))]
pub struct CapturePointChangedV1_0_0_154 {
    #[wire(u8)]
    pub point: u8,
    #[wire(u32)]
    pub unit: u32,
    #[wire(u8)]
    pub resource_kind: CaptureResourceV1_0_0_154,
    #[wire(i32)]
    pub side: i32,
    #[wire(u8)]
    pub change: CaptureChange,
}

/// [`CapturePointChanged`] in some clients from 1.0.0.126 until 1.0.0.138.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = CapturePointChanged, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("1.0.0.126".."1.0.0.127", command = 220))]
#[wire(revision("1.0.0.136".."1.0.0.138", command = 221, basis = inferred))]
pub struct CapturePointChangedV1_0_0_126 {
    #[wire(u8)]
    pub point: u8,
    #[wire(u32)]
    pub unit: u32,
    #[wire(u8)]
    pub resource_kind: ResourceKind,
    #[wire(i32)]
    pub side: i32,
    #[wire(u8)]
    pub change: CaptureChangeV1_0_0_126,
}

/// What a [`CapturePointChanged`] does.
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq)]
pub enum CaptureChange {
    #[wire(value = 0)]
    Bind,
    #[wire(value = 1)]
    Ignored,
    #[wire(other)]
    Other(u8),
}

/// [`CaptureChange`] in some clients from 1.0.0.126 until 1.0.0.138.
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq)]
pub enum CaptureChangeV1_0_0_126 {
    #[wire(value = 0)]
    Bind,
    #[wire(value = 1)]
    Announce,
    #[wire(other)]
    Other(u8),
}

/// How far a point has been captured, and how fast that is changing.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = layout)]
#[wire(revision("1.0.0.110".."1.0.0.111", command = 208))]
#[wire(revision("1.0.0.111".."1.0.0.117", command = 209))]
#[wire(revision("1.0.0.117".."1.0.0.119", command = 210))]
#[wire(revision("1.0.0.119".."1.0.0.123", command = 211))]
#[wire(revision("1.0.0.123".."1.0.0.124", command = 212))]
pub struct CapturePointValue {
    #[wire(f32)]
    pub value: f32,
    #[wire(f32)]
    pub rate: f32,
    #[wire(u32)]
    pub side: u32,
    #[wire(u8)]
    pub point: u8,
    #[wire(u8)]
    pub state: u8,
}

/// A respawn point has an owner, or has been chosen.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = layout)]
#[wire(revision("1.0.0.126".."1.0.0.127", command = 222))]
#[wire(revision("1.0.0.136".."1.0.0.138", command = 223, basis = inferred))]
#[wire(revision("1.0.0.154".."3.1.0.1", command = 210))]
#[wire(revision("3.1.0.1".."4.1.0.171", command = 213))]
#[wire(revision("4.1.0.171".."4.11.0.386", command = 212))]
#[wire(revision("4.11.0.386".."4.21.0.0", command = 213))]
pub struct RespawnPoint {
    #[wire(u8)]
    pub action: RespawnPointAction,
    #[wire(u8)]
    pub point: u8,
    #[wire(i32)]
    pub side: i32,
    #[wire(u32)]
    pub client_id: u32,
    #[wire(f32)]
    pub x: f32,
    #[wire(f32)]
    pub y: f32,
    #[wire(f32)]
    pub z: f32,
}

/// What happened to a respawn point.
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq)]
pub enum RespawnPointAction {
    #[wire(value = 0)]
    Owned,
    #[wire(value = 1)]
    Chosen,
    #[wire(other)]
    Other(u8),
}

/// A side's score.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = layout)]
#[wire(revision("4.18.0.271".."4.21.0.0", command = 212))]
pub struct TeamScore {
    #[wire(u32)]
    pub side: u32,
    #[wire(i32)]
    pub score: i32,
}

/// [`TeamScore`] in some clients from 1.0.0.126 until 4.18.0.271.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = TeamScore, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("1.0.0.126".."1.0.0.127", command = 221))]
#[wire(revision("1.0.0.136".."1.0.0.138", command = 222, basis = inferred))]
#[wire(revision("1.0.0.154".."3.1.0.1", command = 209))]
#[wire(revision("3.1.0.1".."4.1.0.171", command = 212))]
#[wire(revision("4.1.0.171".."4.11.0.386", command = 211))]
#[wire(revision("4.11.0.386".."4.18.0.271", command = 212))]
pub struct TeamScoreV1_0_0_126 {
    #[wire(i32)]
    pub side: i32,
    #[wire(i32)]
    pub score: i32,
}

/// The unit that has ascended.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = layout)]
#[wire(revision("4.17.0.233".."4.18.0.0", command = 292))]
pub struct AscendedUnit {
    #[wire(u32)]
    pub unit: u32,
}
