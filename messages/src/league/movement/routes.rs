//! The paths that other messages hold, and their points.

use wire_core::{Derived, Wire};

use super::waypoints::{AsOrderPath, AsPath, Waypoint};

/// A unit's path, of 1 to 127 points.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct Movement<'a> {
    #[wire(u1, group = header)]
    pub has_teleport_token: Derived,
    #[wire(u7, group = header)]
    pub point_count: Derived,
    #[wire(u32, group = path)]
    pub unit: u32,
    #[wire(u8, when = has_teleport_token, group = path)]
    pub teleport_token: Option<u8>,
    #[wire(with = AsPath, pass(point_count), flatten, group = path)]
    pub points: &'a [Waypoint],
}

/// A [`Movement`] with a speed and an arc of its own.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct MovementAtSpeed<'a> {
    #[wire(u1, group = header)]
    pub has_teleport_token: Derived,
    #[wire(u7, group = header)]
    pub point_count: Derived,
    #[wire(u32, group = path)]
    pub unit: u32,
    #[wire(u8, when = has_teleport_token, group = path, unseen = present)]
    pub teleport_token: Option<u8>,
    #[wire(group = path)]
    pub terms: SpeedParams,
    #[wire(with = AsPath, pass(point_count), flatten, group = path)]
    pub points: &'a [Waypoint],
}

/// [`Movement`] in some clients from 1.0.0.126 until 1.0.0.138, with a four-byte header.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct MovementV1_0_0_126<'a> {
    #[wire(u1, group = header)]
    pub has_teleport_token: Derived,
    #[wire(u15, group = header)]
    pub unused: u16,
    #[wire(u7, group = header)]
    pub point_count: Derived,
    #[wire(u9, group = header)]
    pub unused_high: u16,
    #[wire(u32)]
    pub unit: u32,
    #[wire(u8, when = has_teleport_token)]
    pub teleport_token: Option<u8>,
    #[wire(with = AsPath, pass(point_count), flatten)]
    pub points: &'a [Waypoint],
}

/// [`MovementAtSpeed`] in some clients from 1.0.0.126 until 1.0.0.138, with a four-byte header.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct MovementAtSpeedV1_0_0_126<'a> {
    #[wire(u1, group = header)]
    pub has_teleport_token: Derived,
    #[wire(u15, group = header)]
    pub unused: u16,
    #[wire(u7, group = header)]
    pub point_count: Derived,
    #[wire(u9, group = header)]
    pub unused_high: u16,
    #[wire(u32)]
    pub unit: u32,
    #[wire(u8, when = has_teleport_token)]
    pub teleport_token: Option<u8>,
    pub terms: SpeedParams,
    #[wire(with = AsPath, pass(point_count), flatten)]
    pub points: &'a [Waypoint],
}

/// The path in a [`MoveOrder`](crate::league::MoveOrder) from 1.0.0.83 until 1.0.0.141. Later
/// orders hold a [`Movement`].
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct OrderMovement<'a> {
    #[wire(u1, group = header)]
    pub has_teleport_token: Derived,
    #[wire(u15, group = header)]
    pub unused: u16,
    #[wire(u7, group = header)]
    pub point_count: Derived,
    #[wire(u9, group = header)]
    pub unused_high: u16,
    #[wire(u32, group = path)]
    pub unit: u32,
    #[wire(u8, when = has_teleport_token, group = path)]
    pub teleport_token: Option<u8>,
    #[wire(with = AsOrderPath, pass(point_count), flatten, group = path)]
    pub points: &'a [Waypoint],
}

/// [`OrderMovement`] from 1.0.0.79 until 1.0.0.83, with every point whole.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct OrderMovementV1_0_0_79<'a> {
    #[wire(u1, group = header)]
    pub has_teleport_token: Derived,
    #[wire(u15, group = header)]
    pub unused: u16,
    #[wire(u15, group = header)]
    pub point_count: Derived,
    #[wire(u1, group = header)]
    pub unused_high: bool,
    #[wire(u32, group = path)]
    pub unit: u32,
    #[wire(u8, when = has_teleport_token, group = path)]
    pub teleport_token: Option<u8>,
    #[wire(count = point_count, group = path)]
    pub points: &'a [GridPoint],
}

/// [`OrderMovement`] from 1.0.0.63 until 1.0.0.79, with its points as floats.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct OrderMovementV1_0_0_63<'a> {
    #[wire(u1, group = header)]
    pub has_teleport_token: Derived,
    #[wire(u15, group = header)]
    pub unused: u16,
    #[wire(u15, group = header)]
    pub point_count: Derived,
    #[wire(u1, group = header)]
    pub unused_high: bool,
    #[wire(u32, group = path)]
    pub unit: u32,
    #[wire(u8, when = has_teleport_token, group = path)]
    pub teleport_token: Option<u8>,
    #[wire(count = point_count, group = path)]
    pub points: &'a [Point],
}

/// A point on the ground, in the map's packed coordinates.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct GridPoint {
    #[wire(i16)]
    pub x: i16,
    #[wire(i16)]
    pub z: i16,
}

/// A point on the ground.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct Point {
    #[wire(f32)]
    pub x: f32,
    #[wire(f32)]
    pub z: f32,
}

/// The speed and arc of a forced movement, and the unit that it follows.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct SpeedParams {
    #[wire(f32)]
    pub speed: f32,
    #[wire(f32)]
    pub gravity: f32,
    #[wire(f32)]
    pub from_x: f32,
    #[wire(f32)]
    pub from_z: f32,
    #[wire(u8)]
    pub keep_facing: Facing,
    #[wire(u32)]
    pub follows: u32,
    #[wire(f32)]
    pub follow_distance: f32,
    #[wire(f32)]
    pub follow_back_distance: f32,
    #[wire(f32)]
    pub follow_time: f32,
}

/// Which way a unit faces while it is moved.
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Facing {
    #[wire(value = 0)]
    FaceTheWayItGoes,
    #[wire(value = 1)]
    HoldItsFacing,
    #[wire(other)]
    Other(u8),
}
