//! Mounts, taxis and other things with seats.

use wire_core::Wire;

/// A unit has taken a seat in a vehicle.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x086F, to_client, verified = meaning)]
pub struct PassengerBoarded {
    #[wire(u32)]
    pub vehicle: u32,
    pub passenger: Passenger,
}

/// A unit has got out of a vehicle.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x08C7, to_client, verified = meaning)]
pub struct PassengerLeft {
    #[wire(u32)]
    pub vehicle: u32,
    #[wire(u32)]
    pub unit: u32,
}

/// Tells a passenger's own client which vehicle and seat it is in.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x089B, to_client, verified = meaning)]
pub struct SeatAssigned {
    #[wire(u32)]
    pub unit: u32,
    #[wire(u32)]
    pub vehicle: u32,
    #[wire(u2)]
    pub role: SeatRole,
    #[wire(u3)]
    pub seat: u8,
}

/// Asks to get out of the vehicle, or off the mount.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x01AF, to_server, verified = meaning)]
pub struct Disembark;

/// Who is in one seat.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct Passenger {
    #[wire(u2)]
    pub role: SeatRole,
    #[wire(u3)]
    pub seat: u8,
    #[wire(u32)]
    pub unit: u32,
}

/// What the unit in a seat does.
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(u8)]
pub enum SeatRole {
    Pilot = 0,
    Passenger = 1,
    Gunner = 2,
    Invalid = 3,
    #[wire(other)]
    Other(u8),
}
