//! The commands that set a unit's position, rotation and gait.

use wire_core::{Derived, Wire};

use crate::wildstar::{MoveMode, MoveState, PackedVector3, SplineCurve, SplineMode, Vector3};

/// One change to how a unit moves.
///
/// Each track, such as position or rotation, is set to a value, to key frames or back to its
/// default. Key frames pair `times` with values. `offset` is how far into the frames, the path or
/// the spline the unit already is, and `blend` eases from the old value to the new.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(select = u5)]
pub enum MoveCommand<'a> {
    /// Sets the unit's clock.
    #[wire(case = 0)]
    Time(#[wire(u32)] u32),
    /// Stands it on another unit, to which its position is then relative.
    #[wire(case = 1)]
    Platform {
        #[wire(u32)]
        unit: u32,
    },
    #[wire(case = 2)]
    Position {
        position: Vector3,
        #[wire(u1)]
        blend: bool,
    },
    #[wire(case = 3)]
    PositionKeys {
        #[wire(u10)]
        count: Derived,
        #[wire(u32, count = count)]
        times: &'a [u32],
        #[wire(count = count)]
        positions: &'a [Vector3],
        #[wire(u2)]
        interpolation: u8,
        #[wire(u32)]
        offset: u32,
        #[wire(u1)]
        blend: bool,
    },
    /// Follows a spline through these points.
    #[wire(case = 4)]
    PositionPath {
        #[wire(count = u10)]
        points: &'a [Vector3],
        #[wire(packed_float)]
        speed: f32,
        #[wire(u2)]
        curve: SplineCurve,
        #[wire(u4)]
        mode: SplineMode,
        #[wire(u32)]
        offset: u32,
        #[wire(u1)]
        blend: bool,
    },
    /// Follows a spline from the client's tables.
    #[wire(case = 5)]
    PositionSpline {
        #[wire(u32)]
        spline_id: u32,
        #[wire(f32)]
        speed: f32,
        #[wire(f32)]
        position: f32,
        formation: PackedVector3,
        #[wire(u4)]
        mode: SplineMode,
        #[wire(u32)]
        offset: u32,
        #[wire(u1)]
        blend: bool,
        #[wire(u1)]
        continuing: bool,
        #[wire(u1)]
        scale_speed_to_length: bool,
    },
    /// Follows several splines in turn, as a taxi does.
    #[wire(case = 6)]
    PositionSplines {
        #[wire(u32, count = u10)]
        spline_ids: &'a [u32],
        #[wire(packed_float)]
        speed: f32,
        #[wire(f32)]
        position: f32,
        #[wire(f32)]
        takeoff_height: f32,
        #[wire(f32)]
        landing_height: f32,
        formation: PackedVector3,
        #[wire(u4)]
        mode: SplineMode,
        #[wire(u32)]
        offset: u32,
        #[wire(u32)]
        flags: u32,
        #[wire(u1)]
        blend: bool,
        #[wire(u1)]
        continuing: bool,
    },
    /// Flies in an arc.
    #[wire(case = 7)]
    PositionProjectile {
        position: Vector3,
        rotation: Vector3,
        #[wire(u32)]
        flight_time: u32,
        #[wire(f32)]
        gravity: f32,
        #[wire(u32)]
        offset: u32,
        #[wire(u1)]
        blend: bool,
    },
    #[wire(case = 8)]
    Velocity {
        velocity: PackedVector3,
        #[wire(u1)]
        blend: bool,
    },
    #[wire(case = 9)]
    VelocityKeys {
        #[wire(u10)]
        count: Derived,
        #[wire(u32, count = count)]
        times: &'a [u32],
        #[wire(count = count)]
        velocities: &'a [PackedVector3],
        #[wire(u2)]
        interpolation: u8,
        #[wire(u32)]
        offset: u32,
        #[wire(u1)]
        blend: bool,
    },
    #[wire(case = 10)]
    VelocityDefault {
        #[wire(u1)]
        blend: bool,
    },
    /// The way in which the unit is trying to move.
    #[wire(case = 11)]
    Direction {
        direction: PackedVector3,
        #[wire(u1)]
        blend: bool,
    },
    #[wire(case = 12)]
    DirectionKeys {
        #[wire(u10)]
        count: Derived,
        #[wire(u32, count = count)]
        times: &'a [u32],
        #[wire(count = count)]
        directions: &'a [PackedVector3],
        #[wire(u2)]
        interpolation: u8,
        #[wire(u32)]
        offset: u32,
        #[wire(u1)]
        blend: bool,
    },
    #[wire(case = 13)]
    DirectionDefault {
        #[wire(u1)]
        blend: bool,
    },
    #[wire(case = 14)]
    Rotation {
        rotation: Vector3,
        #[wire(u1)]
        blend: bool,
    },
    #[wire(case = 15)]
    RotationKeys {
        #[wire(u10)]
        count: Derived,
        #[wire(u32, count = count)]
        times: &'a [u32],
        #[wire(count = count)]
        rotations: &'a [Vector3],
        #[wire(u2)]
        interpolation: u8,
        #[wire(u32)]
        offset: u32,
        #[wire(u1)]
        blend: bool,
    },
    #[wire(case = 16)]
    RotationSpline {
        #[wire(u32)]
        spline_id: u32,
        #[wire(u16)]
        speed: u16,
        #[wire(f32)]
        position: f32,
        #[wire(u4)]
        mode: SplineMode,
        #[wire(u32)]
        offset: u32,
        #[wire(u1)]
        blend: bool,
        #[wire(u1)]
        scale_speed_to_length: bool,
    },
    #[wire(case = 17)]
    RotationSplines {
        #[wire(u32, count = u10)]
        spline_ids: &'a [u32],
        #[wire(packed_float)]
        speed: f32,
        #[wire(f32)]
        position: f32,
        #[wire(f32)]
        takeoff_height: f32,
        #[wire(f32)]
        landing_height: f32,
        #[wire(u4)]
        mode: SplineMode,
        #[wire(u32)]
        offset: u32,
        #[wire(u32)]
        flags: u32,
        #[wire(u1)]
        blend: bool,
    },
    #[wire(case = 18)]
    FaceUnit {
        #[wire(u32)]
        unit: u32,
        #[wire(u1)]
        blend: bool,
    },
    #[wire(case = 19)]
    FacePosition {
        position: Vector3,
        #[wire(u1)]
        blend: bool,
    },
    #[wire(case = 20)]
    Spin {
        rotation: Vector3,
        #[wire(u32)]
        flight_time: u32,
        #[wire(packed_float)]
        rate: f32,
        #[wire(u32)]
        offset: u32,
        #[wire(u1)]
        blend: bool,
    },
    #[wire(case = 21)]
    RotationDefault {
        #[wire(u1)]
        blend: bool,
    },
    #[wire(case = 22)]
    Scale {
        #[wire(packed_float)]
        scale: f32,
        #[wire(u1)]
        blend: bool,
    },
    #[wire(case = 23)]
    ScaleKeys {
        #[wire(u8)]
        count: Derived,
        #[wire(u32, count = count)]
        times: &'a [u32],
        #[wire(packed_float, count = count)]
        scales: &'a [f32],
        #[wire(u2)]
        interpolation: u8,
        #[wire(u32)]
        offset: u32,
        #[wire(u1)]
        blend: bool,
    },
    #[wire(case = 24)]
    State(#[wire(u32)] MoveState),
    #[wire(case = 25)]
    StateKeys {
        #[wire(u8)]
        count: Derived,
        #[wire(u32, count = count)]
        times: &'a [u32],
        #[wire(u32, count = count)]
        states: &'a [MoveState],
        #[wire(u32)]
        offset: u32,
    },
    #[wire(case = 26)]
    StateDefault {
        #[wire(u1)]
        strafe: bool,
    },
    #[wire(case = 27)]
    Mode(#[wire(u32)] MoveMode),
    #[wire(case = 28)]
    ModeKeys {
        #[wire(u8)]
        count: Derived,
        #[wire(u32, count = count)]
        times: &'a [u32],
        #[wire(u32, count = count)]
        modes: &'a [MoveMode],
        #[wire(u32)]
        offset: u32,
    },
    #[wire(case = 29)]
    ModeDefault {
        #[wire(u1)]
        unknown0: bool,
    },
}
