//! Vehicles.

use super::*;

/// Where the vehicle that the player steers is.
#[cfg(since = "1.9")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.VehicleMove", to_client, state = play, msb_first)]
#[wire(revision("1.9".."1.13", command = 41))]
#[wire(revision("1.13".."1.14", command = 43))]
#[wire(revision("1.14".."1.15", command = 44))]
#[wire(revision("1.15".."1.16", command = 45))]
#[wire(revision("1.16".."1.16.2", command = 44))]
#[wire(revision("1.16.2".."1.17", command = 43))]
#[wire(revision("1.17".."1.19", command = 44))]
#[wire(revision("1.19".."1.19.1", command = 41))]
#[wire(revision("1.19.2".."1.19.3", command = 43))]
#[wire(revision("1.19.3".."1.19.4", command = 42))]
#[wire(revision("1.19.4".."1.20.2", command = 46))]
#[wire(revision("1.20.2".."1.20.5", command = 47))]
#[wire(revision("1.20.5".."1.21.2", command = 49))]
#[wire(revision("1.21.3".."1.21.5", command = 51))]
#[wire(revision("1.21.5".."1.21.9", command = 50))]
#[wire(revision("1.21.9".."1.22", command = 55))]
#[wire(revision("26.1".."26.2", command = 57))]
pub struct VehicleMoveToClient {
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
}

/// Where the vehicle that the player steers is.
#[cfg(since = "1.21.4")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_server.VehicleMove", to_server, state = play, msb_first)]
#[wire(revision("1.21.4".."1.21.6", command = 32))]
#[wire(revision("1.21.6".."1.22", command = 33))]
#[wire(revision("26.1".."26.2", command = 34))]
pub struct VehicleMoveToServer {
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

/// Where the vehicle that the player steers is.
#[cfg(all(since = "1.9", before = "1.21.4"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_server.VehicleMove", to_server, state = play, msb_first)]
#[wire(revision("1.9".."1.12", command = 16))]
#[wire(revision("1.12".."1.12.1", command = 17))]
#[wire(revision("1.12.1".."1.13", command = 16))]
#[wire(revision("1.13".."1.14", command = 19))]
#[wire(revision("1.14".."1.16", command = 21))]
#[wire(revision("1.16".."1.17", command = 22))]
#[wire(revision("1.17".."1.19", command = 21))]
#[wire(revision("1.19".."1.19.1", command = 23))]
#[wire(revision("1.19.2".."1.19.3", command = 24))]
#[wire(revision("1.19.3".."1.19.4", command = 23))]
#[wire(revision("1.19.4".."1.20.2", command = 24))]
#[wire(revision("1.20.2".."1.20.3", command = 26))]
#[wire(revision("1.20.3".."1.20.5", command = 27))]
#[wire(revision("1.20.5".."1.21.2", command = 30))]
#[wire(revision("1.21.3".."1.21.4", command = 32))]
pub struct VehicleMoveToServerV1_9 {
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
}

/// The player's input while riding.
#[cfg(all(since = "1.8", before = "1.21.3"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_server.SteerVehicle", to_server, state = play, msb_first)]
#[wire(revision("1.8".."1.9", command = 12))]
#[wire(revision("1.9".."1.12", command = 21))]
#[wire(revision("1.12".."1.13", command = 22))]
#[wire(revision("1.13".."1.14", command = 26))]
#[wire(revision("1.14".."1.16", command = 28))]
#[wire(revision("1.16".."1.17", command = 29))]
#[wire(revision("1.17".."1.19", command = 28))]
#[wire(revision("1.19".."1.19.1", command = 30))]
#[wire(revision("1.19.2".."1.19.3", command = 31))]
#[wire(revision("1.19.3".."1.19.4", command = 30))]
#[wire(revision("1.19.4".."1.20.2", command = 31))]
#[wire(revision("1.20.2".."1.20.3", command = 34))]
#[wire(revision("1.20.3".."1.20.5", command = 35))]
#[wire(revision("1.20.5".."1.21.2", command = 38))]
pub struct SteerVehicle {
    #[wire(f32)]
    pub sideways: f32,
    #[wire(f32)]
    pub forward: f32,
    #[wire(u8)]
    pub jump: u8,
}

/// The player's input while riding.
#[cfg(before = "1.8")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_server.SteerVehicle", to_server, state = play, msb_first)]
#[wire(revision("1.7".."1.8", command = 12))]
pub struct SteerVehicleV1_7 {
    #[wire(f32)]
    pub sideways: f32,
    #[wire(f32)]
    pub forward: f32,
    #[wire(u8)]
    pub jump: bool,
    #[wire(u8)]
    pub unmount: bool,
}

/// Which of a boat's paddles turn.
#[cfg(since = "1.9")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_server.SteerBoat", to_server, state = play, msb_first)]
#[wire(revision("1.9".."1.12", command = 17))]
#[wire(revision("1.12".."1.12.1", command = 18))]
#[wire(revision("1.12.1".."1.13", command = 17))]
#[wire(revision("1.13".."1.14", command = 20))]
#[wire(revision("1.14".."1.16", command = 22))]
#[wire(revision("1.16".."1.17", command = 23))]
#[wire(revision("1.17".."1.19", command = 22))]
#[wire(revision("1.19".."1.19.1", command = 24))]
#[wire(revision("1.19.2".."1.19.3", command = 25))]
#[wire(revision("1.19.3".."1.19.4", command = 24))]
#[wire(revision("1.19.4".."1.20.2", command = 25))]
#[wire(revision("1.20.2".."1.20.3", command = 27))]
#[wire(revision("1.20.3".."1.20.5", command = 28))]
#[wire(revision("1.20.5".."1.21.2", command = 31))]
#[wire(revision("1.21.3".."1.21.6", command = 33))]
#[wire(revision("1.21.6".."1.22", command = 34))]
#[wire(revision("26.1".."26.2", command = 35))]
pub struct SteerBoat {
    #[wire(u8)]
    pub left_paddle: bool,
    #[wire(u8)]
    pub right_paddle: bool,
}

/// The steps of a minecart's movement.
#[cfg(since = "1.21.9")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.MoveMinecart", to_client, state = play, msb_first)]
#[wire(revision("1.21.9".."1.22", command = 53))]
#[wire(revision("26.1".."26.2", command = 55))]
pub struct MoveMinecart<'a> {
    #[wire(var_i32)]
    pub entity_id: i32,
    #[wire(count = var_i32)]
    pub steps: &'a [MoveMinecartSteps],
}

#[cfg(since = "1.21.9")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct MoveMinecartSteps {
    pub position: Vec3f,
    pub velocity: Vec3f,
    #[wire(f32)]
    pub yaw: f32,
    #[wire(f32)]
    pub pitch: f32,
    #[wire(f32)]
    pub weight: f32,
}

/// The steps of a minecart's movement.
#[cfg(all(since = "1.21.3", before = "1.21.9"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.MoveMinecart", to_client, state = play, msb_first)]
#[wire(revision("1.21.3".."1.21.5", command = 49))]
#[wire(revision("1.21.5".."1.21.9", command = 48))]
pub struct MoveMinecartV1_21_3<'a> {
    #[wire(var_i32)]
    pub entity_id: i32,
    #[wire(count = var_i32)]
    pub steps: &'a [MoveMinecartStepsV1_21_3],
}

#[cfg(all(since = "1.21.3", before = "1.21.9"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct MoveMinecartStepsV1_21_3 {
    pub position: Vec3f,
    pub movement: Vec3f,
    #[wire(f32)]
    pub yaw: f32,
    #[wire(f32)]
    pub pitch: f32,
    #[wire(f32)]
    pub weight: f32,
}

/// The entities that ride one.
#[cfg(since = "1.9")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.SetPassengers", to_client, state = play, msb_first)]
#[wire(revision("1.9".."1.12", command = 64))]
#[wire(revision("1.12".."1.12.1", command = 66))]
#[wire(revision("1.12.1".."1.13", command = 67))]
#[wire(revision("1.13".."1.14", command = 70))]
#[wire(revision("1.14".."1.15", command = 74))]
#[wire(revision("1.15".."1.17", command = 75))]
#[wire(revision("1.17".."1.19.1", command = 84))]
#[wire(revision("1.19.2".."1.19.3", command = 87))]
#[wire(revision("1.19.3".."1.19.4", command = 85))]
#[wire(revision("1.19.4".."1.20.2", command = 89))]
#[wire(revision("1.20.2".."1.20.3", command = 91))]
#[wire(revision("1.20.3".."1.20.5", command = 93))]
#[wire(revision("1.20.5".."1.21.2", command = 95))]
#[wire(revision("1.21.3".."1.21.5", command = 101))]
#[wire(revision("1.21.5".."1.21.9", command = 100))]
#[wire(revision("1.21.9".."1.22", command = 105))]
#[wire(revision("26.1".."26.2", command = 107))]
pub struct SetPassengers<'a> {
    #[wire(var_i32)]
    pub entity_id: i32,
    #[wire(var_i32, count = var_i32)]
    pub passengers: &'a [i32],
}

/// Puts an entity on a lead, or in early releases on a vehicle.
#[cfg(since = "1.9")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.AttachEntity", to_client, state = play, msb_first)]
#[wire(revision("1.9".."1.12", command = 58))]
#[wire(revision("1.12".."1.12.1", command = 60))]
#[wire(revision("1.12.1".."1.13", command = 61))]
#[wire(revision("1.13".."1.14", command = 64))]
#[wire(revision("1.14".."1.15", command = 68))]
#[wire(revision("1.15".."1.17", command = 69))]
#[wire(revision("1.17".."1.19.1", command = 78))]
#[wire(revision("1.19.2".."1.19.3", command = 81))]
#[wire(revision("1.19.3".."1.19.4", command = 79))]
#[wire(revision("1.19.4".."1.20.2", command = 83))]
#[wire(revision("1.20.2".."1.20.3", command = 85))]
#[wire(revision("1.20.3".."1.20.5", command = 87))]
#[wire(revision("1.20.5".."1.21.2", command = 89))]
#[wire(revision("1.21.3".."1.21.5", command = 94))]
#[wire(revision("1.21.5".."1.21.9", command = 93))]
#[wire(revision("1.21.9".."1.22", command = 98))]
#[wire(revision("26.1".."26.2", command = 100))]
pub struct AttachEntity {
    #[wire(i32)]
    pub entity_id: i32,
    #[wire(i32)]
    pub vehicle_id: i32,
}

/// Puts an entity on a lead, or in early releases on a vehicle.
#[cfg(before = "1.9")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.AttachEntity", to_client, state = play, msb_first)]
#[wire(revision("1.7".."1.9", command = 27))]
pub struct AttachEntityV1_7 {
    #[wire(i32)]
    pub entity_id: i32,
    #[wire(i32)]
    pub vehicle_id: i32,
    #[wire(u8)]
    pub leash: bool,
}
