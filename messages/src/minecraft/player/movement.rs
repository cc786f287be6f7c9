//! Where the player is.

use super::*;

/// Moves the player, who must confirm it.
#[cfg(since = "1.21.3")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.Position", to_client, state = play, msb_first)]
#[wire(revision("1.21.3".."1.21.5", command = 66))]
#[wire(revision("1.21.5".."1.21.9", command = 65))]
#[wire(revision("1.21.9".."1.22", command = 70))]
#[wire(revision("26.1".."26.2", command = 72))]
pub struct PositionToClient {
    #[wire(var_i32)]
    pub teleport_id: i32,
    #[wire(f64)]
    pub x: f64,
    #[wire(f64)]
    pub y: f64,
    #[wire(f64)]
    pub z: f64,
    #[wire(f64)]
    pub dx: f64,
    #[wire(f64)]
    pub dy: f64,
    #[wire(f64)]
    pub dz: f64,
    #[wire(f32)]
    pub yaw: f32,
    #[wire(f32)]
    pub pitch: f32,
    pub flags: PositionUpdateRelatives,
}

/// Moves the player, who must confirm it.
#[cfg(all(since = "1.20.5", before = "1.21.3"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.Position", to_client, state = play, msb_first)]
#[wire(revision("1.20.5".."1.21.2", command = 64))]
pub struct PositionToClientV1_20_5 {
    #[wire(f64)]
    pub x: f64,
    #[wire(f64)]
    pub y: f64,
    #[wire(f64)]
    pub z: f64,
    #[wire(f32)]
    pub yaw: f32,
    #[wire(f32)]
    pub pitch: f32,
    pub flags: PositionUpdateRelativesV1_20_5,
    #[wire(var_i32)]
    pub teleport_id: i32,
}

/// The player has moved.
#[cfg(since = "1.21.3")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_server.Position", to_server, state = play, msb_first)]
#[wire(revision("1.21.3".."1.21.6", command = 28))]
#[wire(revision("1.21.6".."1.22", command = 29))]
#[wire(revision("26.1".."26.2", command = 30))]
pub struct PositionToServer {
    #[wire(f64)]
    pub x: f64,
    #[wire(f64)]
    pub y: f64,
    #[wire(f64)]
    pub z: f64,
    pub flags: MovementFlags,
}

/// The player has moved.
#[cfg(all(since = "1.8", before = "1.21.3"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_server.Position", to_server, state = play, msb_first)]
#[wire(revision("1.8".."1.9", command = 4))]
#[wire(revision("1.9".."1.12", command = 12))]
#[wire(revision("1.12".."1.12.1", command = 14))]
#[wire(revision("1.12.1".."1.13", command = 13))]
#[wire(revision("1.13".."1.14", command = 16))]
#[wire(revision("1.14".."1.16", command = 17))]
#[wire(revision("1.16".."1.17", command = 18))]
#[wire(revision("1.17".."1.19", command = 17))]
#[wire(revision("1.19".."1.19.1", command = 19))]
#[wire(revision("1.19.2".."1.19.3", command = 20))]
#[wire(revision("1.19.3".."1.19.4", command = 19))]
#[wire(revision("1.19.4".."1.20.2", command = 20))]
#[wire(revision("1.20.2".."1.20.3", command = 22))]
#[wire(revision("1.20.3".."1.20.5", command = 23))]
#[wire(revision("1.20.5".."1.21.2", command = 26))]
pub struct PositionToServerV1_8 {
    #[wire(f64)]
    pub x: f64,
    #[wire(f64)]
    pub y: f64,
    #[wire(f64)]
    pub z: f64,
    #[wire(u8)]
    pub on_ground: bool,
}

/// The player has moved and turned.
#[cfg(since = "1.21.3")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_server.PositionLook", to_server, state = play, msb_first)]
#[wire(revision("1.21.3".."1.21.6", command = 29))]
#[wire(revision("1.21.6".."1.22", command = 30))]
#[wire(revision("26.1".."26.2", command = 31))]
pub struct PositionLook {
    #[wire(f64)]
    pub x: f64,
    #[wire(f64)]
    pub y: f64,
    #[wire(f64)]
    pub z: f64,
    #[wire(f32)]
    pub yaw: f32,
    #[wire(f32)]
    pub pitch: f32,
    pub flags: MovementFlags,
}

/// The player has moved and turned.
#[cfg(all(since = "1.8", before = "1.21.3"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_server.PositionLook", to_server, state = play, msb_first)]
#[wire(revision("1.8".."1.9", command = 6))]
#[wire(revision("1.9".."1.12", command = 13))]
#[wire(revision("1.12".."1.12.1", command = 15))]
#[wire(revision("1.12.1".."1.13", command = 14))]
#[wire(revision("1.13".."1.14", command = 17))]
#[wire(revision("1.14".."1.16", command = 18))]
#[wire(revision("1.16".."1.17", command = 19))]
#[wire(revision("1.17".."1.19", command = 18))]
#[wire(revision("1.19".."1.19.1", command = 20))]
#[wire(revision("1.19.2".."1.19.3", command = 21))]
#[wire(revision("1.19.3".."1.19.4", command = 20))]
#[wire(revision("1.19.4".."1.20.2", command = 21))]
#[wire(revision("1.20.2".."1.20.3", command = 23))]
#[wire(revision("1.20.3".."1.20.5", command = 24))]
#[wire(revision("1.20.5".."1.21.2", command = 27))]
pub struct PositionLookV1_8 {
    #[wire(f64)]
    pub x: f64,
    #[wire(f64)]
    pub y: f64,
    #[wire(f64)]
    pub z: f64,
    #[wire(f32)]
    pub yaw: f32,
    #[wire(f32)]
    pub pitch: f32,
    #[wire(u8)]
    pub on_ground: bool,
}

/// The player has turned.
#[cfg(since = "1.21.3")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_server.Look", to_server, state = play, msb_first)]
#[wire(revision("1.21.3".."1.21.6", command = 30))]
#[wire(revision("1.21.6".."1.22", command = 31))]
#[wire(revision("26.1".."26.2", command = 32))]
pub struct Look {
    #[wire(f32)]
    pub yaw: f32,
    #[wire(f32)]
    pub pitch: f32,
    pub flags: MovementFlags,
}

/// The player has turned.
#[cfg(before = "1.21.3")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_server.Look", to_server, state = play, msb_first)]
#[wire(revision("1.7".."1.9", command = 5))]
#[wire(revision("1.9".."1.12", command = 14))]
#[wire(revision("1.12".."1.12.1", command = 16))]
#[wire(revision("1.12.1".."1.13", command = 15))]
#[wire(revision("1.13".."1.14", command = 18))]
#[wire(revision("1.14".."1.16", command = 19))]
#[wire(revision("1.16".."1.17", command = 20))]
#[wire(revision("1.17".."1.19", command = 19))]
#[wire(revision("1.19".."1.19.1", command = 21))]
#[wire(revision("1.19.2".."1.19.3", command = 22))]
#[wire(revision("1.19.3".."1.19.4", command = 21))]
#[wire(revision("1.19.4".."1.20.2", command = 22))]
#[wire(revision("1.20.2".."1.20.3", command = 24))]
#[wire(revision("1.20.3".."1.20.5", command = 25))]
#[wire(revision("1.20.5".."1.21.2", command = 28))]
pub struct LookV1_7 {
    #[wire(f32)]
    pub yaw: f32,
    #[wire(f32)]
    pub pitch: f32,
    #[wire(u8)]
    pub on_ground: bool,
}

/// The player has stayed in place.
#[cfg(since = "1.21.3")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_server.Flying", to_server, state = play, msb_first)]
#[wire(revision("1.21.3".."1.21.6", command = 31))]
#[wire(revision("1.21.6".."1.22", command = 32))]
#[wire(revision("26.1".."26.2", command = 33))]
pub struct Flying {
    pub flags: MovementFlags,
}

/// The player has stayed in place.
#[cfg(before = "1.21.3")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_server.Flying", to_server, state = play, msb_first)]
#[wire(revision("1.7".."1.9", command = 3))]
#[wire(revision("1.9".."1.12", command = 15))]
#[wire(revision("1.12".."1.12.1", command = 13))]
#[wire(revision("1.12.1".."1.13", command = 12))]
#[wire(revision("1.13".."1.14", command = 15))]
#[wire(revision("1.14".."1.16", command = 20))]
#[wire(revision("1.16".."1.17", command = 21))]
#[wire(revision("1.17".."1.19", command = 20))]
#[wire(revision("1.19".."1.19.1", command = 22))]
#[wire(revision("1.19.2".."1.19.3", command = 23))]
#[wire(revision("1.19.3".."1.19.4", command = 22))]
#[wire(revision("1.19.4".."1.20.2", command = 23))]
#[wire(revision("1.20.2".."1.20.3", command = 25))]
#[wire(revision("1.20.3".."1.20.5", command = 26))]
#[wire(revision("1.20.5".."1.21.2", command = 29))]
pub struct FlyingV1_7 {
    #[wire(u8)]
    pub on_ground: bool,
}

/// Confirms that the player was moved.
#[cfg(since = "1.9")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_server.TeleportConfirm", to_server, state = play, msb_first)]
#[wire(revision("1.9".."26.2", command = 0))]
pub struct TeleportConfirm {
    #[wire(var_i32)]
    pub teleport_id: i32,
}

/// Turns the player.
#[cfg(since = "1.21.9")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.PlayerRotation", to_client, state = play, msb_first)]
#[wire(revision("1.21.9".."1.22", command = 71))]
#[wire(revision("26.1".."26.2", command = 73))]
pub struct PlayerRotation {
    #[wire(f32)]
    pub yaw: f32,
    #[wire(u8)]
    pub relative_yaw: bool,
    #[wire(f32)]
    pub pitch: f32,
    #[wire(u8)]
    pub relative_pitch: bool,
}

/// Turns the player.
#[cfg(all(since = "1.21.3", before = "1.21.9"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.PlayerRotation", to_client, state = play, msb_first)]
#[wire(revision("1.21.3".."1.21.5", command = 67))]
#[wire(revision("1.21.5".."1.21.9", command = 66))]
pub struct PlayerRotationV1_21_3 {
    #[wire(f32)]
    pub yaw: f32,
    #[wire(f32)]
    pub pitch: f32,
}

/// Turns the player towards a point or an entity.
#[cfg(since = "1.20.3")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.FacePlayer", to_client, state = play, msb_first)]
#[wire(revision("1.20.3".."1.20.5", command = 61))]
#[wire(revision("1.20.5".."1.21.2", command = 63))]
#[wire(revision("1.21.3".."1.21.5", command = 65))]
#[wire(revision("1.21.5".."1.21.9", command = 64))]
#[wire(revision("1.21.9".."1.22", command = 69))]
#[wire(revision("26.1".."26.2", command = 71))]
pub struct FacePlayer {
    #[wire(var_i32, name = "feet_eyes")]
    pub feet_eyes: i32,
    #[wire(f64)]
    pub x: f64,
    #[wire(f64)]
    pub y: f64,
    #[wire(f64)]
    pub z: f64,
    #[wire(select = u8)]
    pub is_entity: FacePlayerIsEntity,
}

#[cfg(since = "1.20.3")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub enum FacePlayerIsEntity {
    #[wire(case = 0)]
    NotEntity,
    #[wire(case = 1)]
    Entity {
        #[wire(var_i32)]
        entity_id: i32,
        #[wire(var_i32, name = "entity_feet_eyes")]
        entity_feet_eyes: i32,
    },
}

/// The movement keys that are held.
#[cfg(since = "1.21.3")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_server.PlayerInput", to_server, state = play, msb_first)]
#[wire(revision("1.21.3".."1.21.4", command = 40))]
#[wire(revision("1.21.4".."1.21.6", command = 41))]
#[wire(revision("1.21.6".."1.22", command = 42))]
#[wire(revision("26.1".."26.2", command = 43))]
pub struct PlayerInput {
    pub inputs: PlayerInputInputs,
}

#[cfg(since = "1.21.3")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct PlayerInputInputs {
    #[wire(u1)]
    pub unused: bool,
    #[wire(u1)]
    pub sprint: bool,
    #[wire(u1)]
    pub shift: bool,
    #[wire(u1)]
    pub jump: bool,
    #[wire(u1)]
    pub right: bool,
    #[wire(u1)]
    pub left: bool,
    #[wire(u1)]
    pub backward: bool,
    #[wire(u1)]
    pub forward: bool,
}

/// Ends a tick of the client.
#[cfg(since = "1.21.3")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_server.TickEnd", to_server, state = play, msb_first)]
#[wire(revision("1.21.3".."1.21.6", command = 11))]
#[wire(revision("1.21.6".."1.22", command = 12))]
#[wire(revision("26.1".."26.2", command = 13))]
pub struct TickEnd;

/// What the player is touching.
#[cfg(since = "1.21.3")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct MovementFlags {
    #[wire(u6)]
    pub unused: u8,
    #[wire(u1)]
    pub has_horizontal_collision: bool,
    #[wire(u1)]
    pub on_ground: bool,
}

/// Which parts of a new position are added to the old one.
#[cfg(since = "1.21.3")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct PositionUpdateRelatives {
    #[wire(u23)]
    pub unused: u32,
    #[wire(u1)]
    pub yaw_delta: bool,
    #[wire(u1)]
    pub dz: bool,
    #[wire(u1)]
    pub dy: bool,
    #[wire(u1)]
    pub dx: bool,
    #[wire(u1)]
    pub pitch: bool,
    #[wire(u1)]
    pub yaw: bool,
    #[wire(u1)]
    pub z: bool,
    #[wire(u1)]
    pub y: bool,
    #[wire(u1)]
    pub x: bool,
}

/// Which parts of a new position are added to the old one.
#[cfg(all(since = "1.20.5", before = "1.21.3"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct PositionUpdateRelativesV1_20_5 {
    #[wire(u3)]
    pub unused: u8,
    #[wire(u1)]
    pub pitch: bool,
    #[wire(u1)]
    pub yaw: bool,
    #[wire(u1)]
    pub z: bool,
    #[wire(u1)]
    pub y: bool,
    #[wire(u1)]
    pub x: bool,
}
