//! What `EnterSight` holds: other messages, and a unit's looks, effects and motion.

use wire_core::{Derived, RawText, Wire};

use crate::league::{Movement, MovementAtSpeed, MovementAtSpeedV1_0_0_126, MovementV1_0_0_126};

/// A whole message inside another, with its header.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct CarriedMessage<'a> {
    #[wire(u16)]
    pub size: Derived,
    #[wire(size = size)]
    pub body: &'a [u8],
}

/// One entry of a unit's stack of appearances.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct Appearance<'a> {
    #[wire(u32)]
    pub asset_size: Derived,
    #[wire(utf8, size = asset_size)]
    pub asset: RawText<'a>,
    #[wire(u32)]
    pub skin: u32,
    #[wire(u1, group = how)]
    pub override_spells: bool,
    #[wire(u1, group = how)]
    pub model_only: bool,
    #[wire(u1, group = how)]
    pub replace_package: bool,
    #[wire(u5, group = how)]
    pub unused: u8,
    #[wire(u32)]
    pub layer: u32,
}

/// [`Appearance`] from 3.6.0.388 until 4.1.0.171, without `replace_package`.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct AppearanceV3_6_0_388<'a> {
    #[wire(u32)]
    pub asset_size: Derived,
    #[wire(utf8, size = asset_size)]
    pub asset: RawText<'a>,
    #[wire(u32)]
    pub skin: u32,
    #[wire(u1, group = how)]
    pub override_spells: bool,
    #[wire(u1, group = how)]
    pub model_only: bool,
    #[wire(u6, group = how)]
    pub unused: u8,
    #[wire(u32)]
    pub layer: u32,
}

/// [`Appearance`] from 1.0.0.154 until 3.6.0.388, without `skin` and `replace_package`.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct AppearanceV1_0_0_154<'a> {
    #[wire(u32)]
    pub asset_size: Derived,
    #[wire(utf8, size = asset_size)]
    pub asset: RawText<'a>,
    #[wire(u1, group = how)]
    pub override_spells: bool,
    #[wire(u1, group = how)]
    pub model_only: bool,
    #[wire(u6, group = how)]
    pub unused: u8,
    #[wire(u32)]
    pub layer: u32,
}

/// How many stacks the effect in a slot has.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct EffectStack {
    #[wire(u8)]
    pub slot: u8,
    #[wire(u32)]
    pub count: u32,
}

/// How a unit is moving, and the number of its last path.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct MotionState<'a> {
    #[wire(u8)]
    pub movement_kind: Derived,
    #[wire(u32)]
    pub sync_id: u32,
    #[wire(select = movement_kind)]
    pub motion: Motion<'a>,
}

/// Whether a unit is on a path or standing.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub enum Motion<'a> {
    #[wire(case = 0)]
    Nothing,
    #[wire(case = 1)]
    MovingAtASpeed {
        #[wire(unseen = present)]
        movement_at_speed: MovementAtSpeed<'a>,
    },
    #[wire(case = 2)]
    Moving { movement: Movement<'a> },
    #[wire(case = 3)]
    Standing {
        #[wire(f32)]
        at_x: f32,
        #[wire(f32)]
        at_z: f32,
        #[wire(f32)]
        facing_x: f32,
        #[wire(f32)]
        facing_z: f32,
    },
    #[wire(default)]
    Other(#[wire(selector)] u8),
}

/// [`Motion`] from 1.0.0.126 until 1.0.0.127.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub enum MotionV1_0_0_126<'a> {
    #[wire(case = 0)]
    None,
    #[wire(case = 2)]
    Path(MovementV1_0_0_126<'a>),
    #[wire(case = 3)]
    Standing(Standing),
    #[wire(default)]
    Other(#[wire(selector)] u8),
}

/// How a unit is moving as it comes into sight, from 1.0.0.136 until 1.0.0.138.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct MovementStateV1_0_0_136<'a> {
    #[wire(u8)]
    pub movement_kind: Derived,
    #[wire(u32)]
    pub sync_id: u32,
    #[wire(select = movement_kind)]
    pub motion: MotionV1_0_0_136<'a>,
}

/// [`Motion`] from 1.0.0.136 until 1.0.0.138.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub enum MotionV1_0_0_136<'a> {
    #[wire(case = 0)]
    None,
    #[wire(case = 1)]
    AtSpeed(MovementAtSpeedV1_0_0_126<'a>),
    #[wire(case = 2)]
    Path(MovementV1_0_0_126<'a>),
    #[wire(case = 3)]
    Standing(Standing),
    #[wire(default)]
    Other(#[wire(selector)] u8),
}

/// Where a unit stands, and which way it faces.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct Standing {
    #[wire(f32)]
    pub x: f32,
    #[wire(f32)]
    pub z: f32,
    #[wire(f32)]
    pub direction_x: f32,
    #[wire(f32)]
    pub direction_z: f32,
}
