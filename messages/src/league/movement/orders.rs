//! What the player tells a champion to do.

use wire_core::Wire;

use crate::league::{Movement, OrderMovement, OrderMovementV1_0_0_63, OrderMovementV1_0_0_79};

/// The player orders a move, an attack or a stop, with the path that the client found.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_server, channel = requests, reliable, verified = live)]
#[wire(revision("1.0.0.141".."1.0.0.144", command = 120))]
#[wire(revision("1.0.0.144".."1.0.0.150", command = 114))]
#[wire(revision("1.0.0.150".."3.1.0.1", command = 111))]
#[wire(revision("3.1.0.1".."4.11.0.386", command = 113))]
#[wire(revision("4.11.0.386".."4.21.0.0", command = 114))]
pub struct MoveOrder<'a> {
    #[wire(u8)]
    pub kind: OrderKind,
    #[wire(f32)]
    pub target_x: f32,
    #[wire(f32)]
    pub target_z: f32,
    #[wire(u32)]
    pub target: u32,
    pub movement: Movement<'a>,
}

/// [`MoveOrder`] from 1.0.0.83 until 1.0.0.141, with `target_y`.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = MoveOrder, to_server, channel = requests, reliable, verified = live)]
#[wire(revision("1.0.0.83".."1.0.0.110", command = 20))]
#[wire(revision("1.0.0.110".."1.0.0.111", command = 110))]
#[wire(revision("1.0.0.111".."1.0.0.117", command = 111))]
#[wire(revision("1.0.0.117".."1.0.0.119", command = 112))]
#[wire(revision("1.0.0.119".."1.0.0.124", command = 113))]
#[wire(revision("1.0.0.124".."1.0.0.128", command = 117))]
#[wire(revision("1.0.0.128".."1.0.0.132", command = 117))]
#[wire(revision("1.0.0.132".."1.0.0.138", command = 118))]
#[wire(revision("1.0.0.138".."1.0.0.141", command = 120))]
pub struct MoveOrderV1_0_0_83<'a> {
    #[wire(u8)]
    pub kind: OrderKind,
    #[wire(f32)]
    pub target_x: f32,
    #[wire(f32)]
    pub target_y: f32,
    #[wire(f32)]
    pub target_z: f32,
    #[wire(u32)]
    pub target: u32,
    pub movement: OrderMovement<'a>,
}

/// [`MoveOrder`] from 1.0.0.79 until 1.0.0.83, with `target_y`.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = MoveOrder, to_server, channel = requests, reliable, verified = layout)]
#[wire(revision("1.0.0.79".."1.0.0.83", command = 20))]
pub struct MoveOrderV1_0_0_79<'a> {
    #[wire(u8)]
    pub kind: OrderKind,
    #[wire(f32)]
    pub target_x: f32,
    #[wire(f32)]
    pub target_y: f32,
    #[wire(f32)]
    pub target_z: f32,
    #[wire(u32)]
    pub target: u32,
    pub movement: OrderMovementV1_0_0_79<'a>,
}

/// [`MoveOrder`] from 1.0.0.63 until 1.0.0.79, with `target_y`.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = MoveOrder, to_server, channel = requests, reliable, verified = layout)]
#[wire(revision("1.0.0.63".."1.0.0.79", command = 20))]
pub struct MoveOrderV1_0_0_63<'a> {
    #[wire(u8)]
    pub kind: OrderKind,
    #[wire(f32)]
    pub target_x: f32,
    #[wire(f32)]
    pub target_y: f32,
    #[wire(f32)]
    pub target_z: f32,
    #[wire(u32)]
    pub target: u32,
    pub movement: OrderMovementV1_0_0_63<'a>,
}

/// [`MoveOrder`] from 0.8.13.26 until 1.0.0.63.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = MoveOrder, to_server, channel = requests, reliable, verified = layout)]
#[wire(revision("0.8.13.26".."1.0.0.63", command = 20))]
pub struct MoveOrderV0_8_13_26 {
    #[wire(u8)]
    pub kind: OrderKind,
    #[wire(f32)]
    pub target_x: f32,
    #[wire(f32)]
    pub target_y: f32,
    #[wire(f32)]
    pub target_z: f32,
    #[wire(u32)]
    pub target: u32,
}

/// What a [`MoveOrder`] asks for.
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq)]
pub enum OrderKind {
    #[wire(value = 2)]
    MoveToPosition,
    #[wire(value = 3)]
    Attack,
    #[wire(value = 10)]
    Stop,
    #[wire(other)]
    Other(u8),
}

/// The direction in which the player wants the champion to face.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_server, channel = requests, reliable, verified = layout)]
#[wire(revision("1.0.0.154".."3.1.0.1", command = 77))]
#[wire(revision("3.1.0.1".."3.12.0.251", command = 79))]
#[wire(revision("3.15.0.244".."4.9.0.239", command = 79))]
pub struct FacePosition {
    #[wire(f32)]
    pub direction_x: f32,
    #[wire(f32)]
    pub direction_y: f32,
    #[wire(f32)]
    pub direction_z: f32,
    #[wire(u8)]
    pub unused: u8,
    #[wire(f32)]
    pub unknown: f32,
}

/// [`FacePosition`] from 3.12.0.251 until 3.15.0.244.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = FacePosition, to_server, channel = requests, reliable, verified = layout)]
#[wire(revision("3.12.0.251".."3.15.0.244", command = 79))]
pub struct FacePositionV3_12_0_251 {
    #[wire(f32)]
    pub direction_x: f32,
    #[wire(f32)]
    pub direction_y: f32,
    #[wire(f32)]
    pub direction_z: f32,
    #[wire(u8)]
    pub unused: u8,
    #[wire(bytes)]
    pub unknown: [u8; 4],
}

/// One step of a path that the player is drawing.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_server, channel = requests, reliable, verified = layout)]
#[wire(revision("3.12.0.251".."4.21.0.0", command = 262))]
pub struct DrawPath {
    #[wire(u32)]
    pub unit: u32,
    #[wire(u8)]
    pub node: DrawPathNode,
    #[wire(f32)]
    pub x: f32,
    #[wire(f32)]
    pub y: f32,
    #[wire(f32)]
    pub z: f32,
}

/// Where a step stands in a drawn path.
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq)]
pub enum DrawPathNode {
    #[wire(value = 0)]
    Start,
    #[wire(value = 1)]
    Update,
    #[wire(value = 2)]
    End,
    #[wire(other)]
    Other(u8),
}

/// Sets how a unit's drawn paths are reported.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = layout)]
#[wire(revision("3.12.0.251".."4.21.0.0", command = 261))]
pub struct DrawPathMode {
    #[wire(u32)]
    pub unit: u32,
    #[wire(u8)]
    pub mode: u8,
    #[wire(f32)]
    pub interval: f32,
}
