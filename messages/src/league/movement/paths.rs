//! Messages about one unit's path and facing, and about where units may go.

use wire_core::{Derived, Wire};

use crate::league::Point;

/// One unit's path, with its points as floats.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = layout)]
#[wire(revision("0.8.13.26".."0.9.22.14", command = 80))]
#[wire(revision("0.9.22.14".."1.0.0.63", command = 77))]
#[wire(revision("1.0.0.63".."1.0.0.74", command = 83))]
#[wire(revision("1.0.0.74".."1.0.0.82", command = 84))]
#[wire(revision("1.0.0.82".."1.0.0.97", command = 87))]
#[wire(revision("1.0.0.97".."1.0.0.103", command = 88))]
#[wire(revision("1.0.0.103".."1.0.0.107", command = 89))]
#[wire(revision("1.0.0.107".."1.0.0.109", command = 90))]
#[wire(revision("1.0.0.109".."1.0.0.110", command = 91))]
#[wire(revision("1.0.0.110".."1.0.0.111", command = 184))]
#[wire(revision("1.0.0.111".."1.0.0.117", command = 185))]
#[wire(revision("1.0.0.117".."1.0.0.119", command = 186))]
#[wire(revision("1.0.0.119".."1.0.0.124", command = 187))]
#[wire(revision("1.0.0.124".."1.0.0.125", command = 191))]
#[wire(revision("1.0.0.125".."1.0.0.126", command = 192))]
#[wire(revision("1.0.0.126".."1.0.0.128", command = 193))]
#[wire(revision("1.0.0.128".."1.0.0.132", command = 193))]
#[wire(revision("1.0.0.132".."1.0.0.135", command = 194))]
#[wire(revision("1.0.0.135".."1.0.0.136", command = 196))]
#[wire(revision("1.0.0.136".."1.0.0.138", command = 194))]
#[wire(revision("1.0.0.138".."1.0.0.139", command = 196))]
#[wire(revision("1.0.0.139".."1.0.0.141", command = 195))]
#[wire(revision("1.0.0.141".."1.0.0.144", command = 197))]
#[wire(revision("1.0.0.144".."1.0.0.150", command = 185))]
#[wire(revision("1.0.0.150".."3.1.0.1", command = 182))]
#[wire(revision("3.1.0.1".."4.1.0.171", command = 185))]
#[wire(revision("4.1.0.171".."4.11.0.386", command = 184))]
#[wire(revision("4.11.0.386".."4.21.0.0", command = 185))]
pub struct Path<'a> {
    #[wire(i32)]
    pub sync_id: i32,
    #[wire(count = remaining)]
    pub points: &'a [Point],
}

/// One unit's path, with a speed and an arc of its own.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = layout)]
#[wire(revision("1.0.0.126".."1.0.0.127", command = 136))]
#[wire(revision("1.0.0.136".."1.0.0.138", command = 137, basis = inferred))]
#[wire(revision("1.0.0.154".."3.1.0.1", command = 129))]
#[wire(revision("3.1.0.1".."4.1.0.171", command = 131))]
#[wire(revision("4.15.0.238".."4.17.0.233", command = 131))]
#[wire(revision("4.18.0.271".."4.21.0.0", command = 131))]
pub struct PathWithSpeed<'a> {
    #[wire(i32)]
    pub sync_id: i32,
    #[wire(f32)]
    pub speed: f32,
    #[wire(f32)]
    pub gravity: f32,
    #[wire(f32)]
    pub arc_x: f32,
    #[wire(f32)]
    pub arc_z: f32,
    #[wire(u8)]
    pub facing: PathFacing,
    #[wire(u32)]
    pub follow: u32,
    #[wire(f32)]
    pub follow_distance: f32,
    #[wire(f32)]
    pub back_off: f32,
    #[wire(f32)]
    pub travel_time: f32,
    #[wire(count = remaining)]
    pub points: &'a [Point],
}

/// [`PathWithSpeed`] in some clients from 4.1.0.171 until 4.18.0.271.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = PathWithSpeed, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("4.1.0.171".."4.11.0.386", command = 130))]
#[wire(revision("4.11.0.386".."4.15.0.238", command = 131))]
#[wire(revision("4.17.0.233".."4.18.0.271", command = 131))]
pub struct PathWithSpeedV4_1_0_171<'a> {
    #[wire(i32)]
    pub sync_id: i32,
    #[wire(f32)]
    pub speed: f32,
    #[wire(f32)]
    pub gravity: f32,
    #[wire(f32)]
    pub arc_x: f32,
    #[wire(f32)]
    pub arc_z: f32,
    #[wire(i8)]
    pub facing: PathFacingV4_1_0_171,
    #[wire(u32)]
    pub follow: u32,
    #[wire(f32)]
    pub follow_distance: f32,
    #[wire(f32)]
    pub back_off: f32,
    #[wire(f32)]
    pub travel_time: f32,
    #[wire(count = remaining)]
    pub points: &'a [Point],
}

/// Which way a unit faces along a [`PathWithSpeed`].
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq)]
pub enum PathFacing {
    #[wire(value = 0)]
    Along,
    #[wire(value = 1)]
    Keep,
    #[wire(other)]
    Other(u8),
}

/// [`PathFacing`] in some clients from 4.1.0.171 until 4.18.0.271.
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq)]
pub enum PathFacingV4_1_0_171 {
    #[wire(value = 0)]
    Along,
    #[wire(value = 1)]
    Keep,
    #[wire(other)]
    Other(i8),
}

/// A unit stands still here, facing this way.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = layout)]
#[wire(revision("1.0.0.126".."1.0.0.127", command = 51))]
#[wire(revision("1.0.0.136".."1.0.0.138", command = 51, basis = inferred))]
#[wire(revision("1.0.0.154".."4.11.0.386", command = 48))]
#[wire(revision("4.11.0.386".."4.21.0.0", command = 49))]
pub struct UnitStopped {
    #[wire(f32)]
    pub x: f32,
    #[wire(f32)]
    pub y: f32,
    #[wire(f32)]
    pub z: f32,
    #[wire(f32)]
    pub facing_x: f32,
    #[wire(f32)]
    pub facing_y: f32,
    #[wire(f32)]
    pub facing_z: f32,
    #[wire(i32)]
    pub sync_id: i32,
}

/// Turns a unit, at once or over some time.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = layout)]
#[wire(revision("4.18.0.271".."4.21.0.0", command = 80))]
pub struct FaceDirection {
    #[wire(u1, group = how)]
    pub turn_over_time: bool,
    #[wire(u7, group = how)]
    pub unused: u8,
    #[wire(f32)]
    pub toward_x: f32,
    #[wire(f32)]
    pub toward_y: f32,
    #[wire(f32)]
    pub toward_z: f32,
    #[wire(f32)]
    pub turn_time: f32,
}

/// [`FaceDirection`] from 1.0.0.144 until 4.18.0.271.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = FaceDirection, to_client, channel = events, reliable, verified = live)]
#[wire(revision("1.0.0.144".."1.0.0.150", command = 80))]
#[wire(revision("1.0.0.150".."3.1.0.1", command = 77))]
#[wire(revision("3.1.0.1".."4.11.0.386", command = 79))]
#[wire(revision("4.11.0.386".."4.18.0.271", command = 80))]
pub struct FaceDirectionV1_0_0_144 {
    #[wire(f32)]
    pub toward_x: f32,
    #[wire(f32)]
    pub toward_y: f32,
    #[wire(f32)]
    pub toward_z: f32,
    #[wire(u1, group = how)]
    pub turn_over_time: bool,
    #[wire(u7, group = how)]
    pub unused: u8,
    #[wire(f32)]
    pub turn_time: f32,
}

/// [`FaceDirection`] from 1.0.0.136 until 1.0.0.144, without `turn_time`.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = FaceDirection, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("1.0.0.136".."1.0.0.138", command = 84))]
#[wire(revision("1.0.0.138".."1.0.0.144", command = 86))]
pub struct FaceDirectionV1_0_0_136 {
    #[wire(f32)]
    pub toward_x: f32,
    #[wire(f32)]
    pub toward_y: f32,
    #[wire(f32)]
    pub toward_z: f32,
    #[wire(u1, group = how)]
    pub turn_over_time: bool,
    #[wire(u7, group = how)]
    pub unused: u8,
}

/// [`FaceDirection`] from 0.8.13.26 until 1.0.0.136, without `turn_over_time` and `turn_time`.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = FaceDirection, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("0.8.13.26".."0.9.22.14", command = 96))]
#[wire(revision("0.9.22.14".."1.0.0.63", command = 93))]
#[wire(revision("1.0.0.63".."1.0.0.74", command = 99))]
#[wire(revision("1.0.0.74".."1.0.0.82", command = 100))]
#[wire(revision("1.0.0.82".."1.0.0.97", command = 104))]
#[wire(revision("1.0.0.97".."1.0.0.103", command = 105))]
#[wire(revision("1.0.0.103".."1.0.0.107", command = 107))]
#[wire(revision("1.0.0.107".."1.0.0.109", command = 108))]
#[wire(revision("1.0.0.109".."1.0.0.110", command = 109))]
#[wire(revision("1.0.0.110".."1.0.0.117", command = 79))]
#[wire(revision("1.0.0.117".."1.0.0.119", command = 80))]
#[wire(revision("1.0.0.119".."1.0.0.124", command = 81))]
#[wire(revision("1.0.0.124".."1.0.0.128", command = 83))]
#[wire(revision("1.0.0.128".."1.0.0.132", command = 83))]
#[wire(revision("1.0.0.132".."1.0.0.136", command = 84))]
pub struct FaceDirectionV0_8_13_26 {
    #[wire(f32)]
    pub toward_x: f32,
    #[wire(f32)]
    pub toward_y: f32,
    #[wire(f32)]
    pub toward_z: f32,
}

/// Makes a unit look along a direction, at a point or at a unit.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = live)]
#[wire(revision("3.12.0.251".."4.21.0.0", command = 271))]
pub struct UnitLookAt {
    #[wire(u8)]
    pub kind: LookKind,
    #[wire(f32)]
    pub x: f32,
    #[wire(f32)]
    pub y: f32,
    #[wire(f32)]
    pub z: f32,
    #[wire(u32)]
    pub target: u32,
}

/// What a unit looks at.
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq)]
pub enum LookKind {
    #[wire(value = 0)]
    Direction,
    #[wire(value = 1)]
    Point,
    #[wire(value = 2)]
    Unit,
    #[wire(other)]
    Other(u8),
}

/// Keeps a unit, and perhaps the camera, inside a circle.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = layout)]
#[wire(revision("1.0.0.126".."1.0.0.127", command = 6))]
#[wire(revision("1.0.0.136".."1.0.0.138", command = 6, basis = inferred))]
#[wire(revision("1.0.0.154".."4.21.0.0", command = 6))]
pub struct MovementBounds {
    #[wire(f32)]
    pub x: f32,
    #[wire(f32)]
    pub y: f32,
    #[wire(f32)]
    pub z: f32,
    #[wire(f32)]
    pub radius: f32,
    #[wire(u1, group = flags)]
    pub camera: bool,
    #[wire(u7, group = flags)]
    pub unused: u8,
}

/// Sets the navigation flags of some circles of ground.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = layout)]
#[wire(revision("1.0.0.126".."1.0.0.127", command = 71))]
#[wire(revision("1.0.0.136".."1.0.0.138", command = 72, basis = inferred))]
#[wire(revision("1.0.0.154".."4.11.0.386", command = 64))]
#[wire(revision("4.11.0.386".."4.21.0.0", command = 65))]
pub struct NavigationFlags<'a> {
    #[wire(u16)]
    pub count: Derived,
    #[wire(i32)]
    pub sync_id: i32,
    #[wire(count = count)]
    pub circles: &'a [NavigationCircle],
}

/// Confirms the [`NavigationFlags`] with this number.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_server, channel = requests, reliable)]
#[wire(revision("1.0.0.136".."1.0.0.138", command = 32, basis = inferred))]
#[wire(revision("4.12.0.356".."4.13.0.265", command = 29, basis = inferred))]
pub struct NavigationFlagsAck {
    #[wire(i32)]
    pub sync_id: i32,
}

/// A circle of ground, and its flags.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct NavigationCircle {
    #[wire(f32)]
    pub x: f32,
    #[wire(f32)]
    pub z: f32,
    #[wire(f32)]
    pub radius: f32,
    #[wire(u32)]
    pub flags: u32,
}
