//! Cutscenes. A server sends all the steps of one at once, and each has a `delay` from its start.

use wire_core::Wire;

use crate::wildstar::Vector3;

/// Announces a cutscene, and how the player may skip it.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0232, to_client, verified = meaning)]
pub struct CinematicSetup {
    #[wire(u16)]
    pub flags: u16,
    #[wire(u16)]
    pub cancel_mode: u16,
    #[wire(u32)]
    pub duration: u32,
    #[wire(u14)]
    pub cinematic_id: u16,
}

/// Every step of the cutscene has been sent.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0210, to_client, verified = meaning)]
pub struct CinematicSent;

/// How far the client has come with a cutscene.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0720, to_server, verified = meaning)]
pub struct CinematicProgress {
    #[wire(u8)]
    pub stage: CinematicStage,
    #[wire(u1)]
    pub unknown0: bool,
}

/// A stage in the playing of a cutscene.
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(u8)]
pub enum CinematicStage {
    Starting = 0,
    Finishing = 1,
    Playing = 2,
    Ended = 3,
    #[wire(other)]
    Other(u8),
}

/// Plays a scene from the client's tables.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0227, to_client, verified = meaning)]
pub struct CinematicScene {
    #[wire(u32)]
    pub delay: u32,
    #[wire(u32)]
    pub scene_id: u32,
}

/// Shows a line of text.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x022A, to_client, verified = meaning)]
pub struct CinematicSubtitle {
    #[wire(u32)]
    pub delay: u32,
    #[wire(u21)]
    pub text_id: u32,
    #[wire(u1)]
    pub unknown0: bool,
}

/// Sets whether the cutscene is shown, and whether it is animated.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x022E, to_client, verified = meaning)]
pub struct CinematicShow {
    #[wire(u32)]
    pub delay: u32,
    #[wire(u1)]
    pub show: bool,
    #[wire(u1)]
    pub animate: bool,
}

/// A transition into or out of the cutscene.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0218, to_client, verified = meaning)]
pub struct CinematicTransition {
    #[wire(u32)]
    pub delay: u32,
    #[wire(u32)]
    pub flags: u32,
    #[wire(u32)]
    pub end_transition: u32,
    pub durations: TransitionDurations,
}

/// Sets how long a kind of transition takes.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0222, to_client, verified = meaning)]
pub struct CinematicTransitionDefaults {
    #[wire(u32)]
    pub kind: u32,
    pub durations: TransitionDurations,
}

/// How long each part of a transition takes.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct TransitionDurations {
    #[wire(u16)]
    pub start: u16,
    #[wire(u16)]
    pub middle: u16,
    #[wire(u16)]
    pub end: u16,
}

/// Fixes the camera to an actor.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0213, to_client, verified = meaning)]
pub struct CinematicCameraAttach {
    #[wire(u32)]
    pub attach_kind: u32,
    #[wire(u32)]
    pub attach_id: u32,
    #[wire(u32)]
    pub delay: u32,
    #[wire(u32)]
    pub parent: u32,
    #[wire(u1)]
    pub use_rotation: bool,
}

/// Moves the camera along a spline.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0215, to_client, verified = meaning)]
pub struct CinematicCameraSpline {
    #[wire(u32)]
    pub delay: u32,
    #[wire(u32)]
    pub spline_id: u32,
    #[wire(u32)]
    pub spline_mode: u32,
    #[wire(f32)]
    pub speed: f32,
    #[wire(u1)]
    pub target: bool,
    #[wire(u1)]
    pub use_rotation: bool,
}

/// A transition from one shot to the next.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0216, to_client, verified = meaning)]
pub struct CinematicCameraTransition {
    #[wire(u32)]
    pub delay: u32,
    #[wire(u32)]
    pub kind: u32,
    pub durations: TransitionDurations,
}

/// Puts a creature into the cutscene.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0228, to_client, verified = meaning)]
pub struct CinematicActor {
    #[wire(u32)]
    pub delay: u32,
    #[wire(u16)]
    pub flags: u16,
    #[wire(i16)]
    pub unknown0: i16,
    /// The id by which later steps refer to it.
    #[wire(u32)]
    pub actor: u32,
    #[wire(u32)]
    pub creature_id: u32,
    #[wire(u32)]
    pub movement_mode: u32,
    pub position: Vector3,
    #[wire(u64)]
    pub active_prop_id: u64,
    #[wire(u32)]
    pub socket_id: u32,
}

/// Turns an actor.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0230, to_client, verified = meaning)]
pub struct CinematicActorAngle {
    #[wire(u32)]
    pub delay: u32,
    #[wire(u32)]
    pub actor: u32,
    #[wire(f32)]
    pub angle: f32,
}

/// Hides or shows an actor.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0220, to_client, verified = meaning)]
pub struct CinematicActorVisibility {
    #[wire(u32)]
    pub delay: u32,
    #[wire(u32)]
    pub actor: u32,
    #[wire(u1)]
    pub hide: bool,
    #[wire(u1)]
    pub unknown0: bool,
}

/// Starts a visual effect.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x021C, to_client, verified = meaning)]
pub struct CinematicEffect {
    #[wire(u32)]
    pub delay: u32,
    /// The id by which `CinematicEffectEnd` stops it.
    #[wire(u32)]
    pub handle: u32,
    #[wire(u17)]
    pub effect_id: u32,
    #[wire(u32)]
    pub actor: u32,
    pub position: Vector3,
    #[wire(u1)]
    pub ends_with_camera: bool,
}

/// Stops a `CinematicEffect`.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0225, to_client, verified = meaning)]
pub struct CinematicEffectEnd {
    #[wire(u32)]
    pub delay: u32,
    #[wire(u32)]
    pub handle: u32,
}
