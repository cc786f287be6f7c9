//! The values that movement commands choose from.

use wire_core::Wire;

use crate::wildstar::support::flags;

/// How a spline joins its points.
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(u8)]
pub enum SplineCurve {
    Linear = 0,
    CatmullRom = 1,
    #[wire(other)]
    Other(u8),
}

/// How a unit runs along a spline.
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(u8)]
pub enum SplineMode {
    Once = 0,
    BackAndForth = 1,
    Loop = 2,
    OnceReversed = 3,
    BackAndForthReversed = 4,
    LoopReversed = 5,
    #[wire(other)]
    Other(u8),
}

/// How a unit gets about.
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(u8)]
pub enum MoveMode {
    Walk = 0,
    Swim = 1,
    Slide = 2,
    Free = 3,
    #[wire(other)]
    Other(u32),
}

flags! {
    /// What a moving unit is doing.
    MoveState: u32 {
        const HAS_VELOCITY = 1 << 0;
        const MOVING = 1 << 1;
        const JUMPING = 1 << 6;
        const DOUBLE_JUMPING = 1 << 11;
        const ROLLING_FORWARD = 1 << 12;
        const ROLLING_BACKWARD = 1 << 13;
    }
}
