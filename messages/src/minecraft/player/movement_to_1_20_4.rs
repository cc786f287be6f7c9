//! Where the player is. These layouts end with 1.20.4 or earlier.

use super::*;

/// Moves the player, who must confirm it.
#[cfg(all(since = "1.9", before = "1.20.5"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.Position", to_client, state = play, msb_first)]
#[wire(revision("1.9".."1.12.1", command = 46))]
#[wire(revision("1.12.1".."1.13", command = 47))]
#[wire(revision("1.13".."1.14", command = 50))]
#[wire(revision("1.14".."1.15", command = 53))]
#[wire(revision("1.15".."1.16", command = 54))]
#[wire(revision("1.16".."1.16.2", command = 53))]
#[wire(revision("1.16.2".."1.17", command = 52))]
#[wire(revision("1.19.4".."1.20.2", command = 60))]
#[wire(revision("1.20.2".."1.20.5", command = 62))]
pub struct PositionToClientV1_9 {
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
    #[wire(i8)]
    pub flags: Relative,
    #[wire(var_i32)]
    pub teleport_id: i32,
}

/// Moves the player, who must confirm it.
#[cfg(all(since = "1.17", before = "1.19.4"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.Position", to_client, state = play, msb_first)]
#[wire(revision("1.17".."1.19", command = 56))]
#[wire(revision("1.19".."1.19.1", command = 54))]
#[wire(revision("1.19.2".."1.19.3", command = 57))]
#[wire(revision("1.19.3".."1.19.4", command = 56))]
pub struct PositionToClientV1_17 {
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
    #[wire(i8)]
    pub flags: Relative,
    #[wire(var_i32)]
    pub teleport_id: i32,
    #[wire(u8)]
    pub dismount_vehicle: bool,
}

/// Moves the player, who must confirm it.
#[cfg(all(since = "1.8", before = "1.9"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.Position", to_client, state = play, msb_first)]
#[wire(revision("1.8".."1.9", command = 8))]
pub struct PositionToClientV1_8 {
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
    #[wire(i8)]
    pub flags: Relative,
}

/// Moves the player, who must confirm it.
#[cfg(before = "1.8")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.Position", to_client, state = play, msb_first)]
#[wire(revision("1.7".."1.8", command = 8))]
pub struct PositionToClientV1_7 {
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

/// The player has moved.
#[cfg(before = "1.8")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_server.Position", to_server, state = play, msb_first)]
#[wire(revision("1.7".."1.8", command = 4))]
pub struct PositionToServerV1_7 {
    #[wire(f64)]
    pub x: f64,
    #[wire(f64)]
    pub stance: f64,
    #[wire(f64)]
    pub y: f64,
    #[wire(f64)]
    pub z: f64,
    #[wire(u8)]
    pub on_ground: bool,
}

/// The player has moved and turned.
#[cfg(before = "1.8")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_server.PositionLook", to_server, state = play, msb_first)]
#[wire(revision("1.7".."1.8", command = 6))]
pub struct PositionLookV1_7 {
    #[wire(f64)]
    pub x: f64,
    #[wire(f64)]
    pub stance: f64,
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

/// Turns the player towards a point or an entity.
#[cfg(all(since = "1.13", before = "1.20.3"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.FacePlayer", to_client, state = play, msb_first)]
#[wire(revision("1.13".."1.14", command = 49))]
#[wire(revision("1.14".."1.15", command = 52))]
#[wire(revision("1.15".."1.16", command = 53))]
#[wire(revision("1.16".."1.16.2", command = 52))]
#[wire(revision("1.16.2".."1.17", command = 51))]
#[wire(revision("1.17".."1.19", command = 55))]
#[wire(revision("1.19".."1.19.1", command = 53))]
#[wire(revision("1.19.2".."1.19.3", command = 56))]
#[wire(revision("1.19.3".."1.19.4", command = 55))]
#[wire(revision("1.19.4".."1.20.2", command = 59))]
#[wire(revision("1.20.2".."1.20.3", command = 61))]
pub struct FacePlayerV1_13<'a> {
    #[wire(var_i32, name = "feet_eyes")]
    pub feet_eyes: i32,
    #[wire(f64)]
    pub x: f64,
    #[wire(f64)]
    pub y: f64,
    #[wire(f64)]
    pub z: f64,
    #[wire(select = u8)]
    pub is_entity: FacePlayerIsEntityV1_13<'a>,
}

#[cfg(all(since = "1.13", before = "1.20.3"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub enum FacePlayerIsEntityV1_13<'a> {
    #[wire(case = 0)]
    NotEntity,
    #[wire(case = 1)]
    Entity {
        #[wire(var_i32)]
        entity_id: i32,
        #[wire(utf8, size = var_i32, name = "entity_feet_eyes")]
        entity_feet_eyes: &'a str,
    },
}
