//! Keeping a session alive, and ending it.

use wire_core::Wire;

use crate::wildstar::support::AsBytes;

/// Shows that the client is still there.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0241, to_server, verified = meaning)]
pub struct KeepAlive;

/// Timings of the client's watchdog loop.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x023C, to_server, verified = meaning)]
pub struct WatchdogReport {
    #[wire(u64)]
    pub random_seed: u64,
    #[wire(u64)]
    pub random_value: u64,
    /// The longest time between two turns of the loop.
    #[wire(u32)]
    pub longest_gap: u32,
    #[wire(f32)]
    pub time_to_buffer_middle: f32,
    #[wire(f32)]
    pub average_gap: f32,
    #[wire(f32)]
    pub average_error: f32,
    #[wire(u32)]
    pub unknown0: u32,
}

/// Starts or cancels the countdown to leaving the world.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x00BF, to_server, verified = meaning)]
pub struct RequestLogout {
    /// False cancels a countdown that is running.
    #[wire(u1)]
    pub start: bool,
}

/// The time until the player leaves, and the subscriber's bonuses that the exit window lists.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0092, to_client, verified = meaning)]
pub struct LogoutCountdown {
    #[wire(u32)]
    pub remaining_ms: u32,
    #[wire(u1)]
    pub unknown0: bool,
    #[wire(u32)]
    pub bonus_xp: u32,
    #[wire(u32)]
    pub bonus_elder_points: u32,
    #[wire(each(bytes, with = AsBytes))]
    pub bonus_currencies: [u64; 15],
    #[wire(each(bytes, with = AsBytes))]
    pub bonus_account_currencies: [u64; 19],
}

/// The player confirms that the logout should go ahead.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x00C0, to_server, verified = meaning)]
pub struct ConfirmLogout;

/// The player has left the world.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0594, to_client, verified = meaning)]
pub struct LoggedOut {
    /// Whether the player asked to.
    #[wire(u1)]
    pub requested: bool,
    #[wire(u5)]
    pub reason: DisconnectReason,
}

/// The server is ending the session.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x036A, to_client, verified = meaning)]
pub struct Kicked {
    #[wire(u5)]
    pub reason: DisconnectReason,
}

/// Why a session ended. 8 and 12 each mean a lost link to another server, and NexusForever
/// disagrees with itself about which.
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(u8)]
pub enum DisconnectReason {
    None = 0,
    Kicked = 6,
    Idle = 7,
    WorldServerLost = 15,
    OutOfGameTime = 16,
    AccountDisconnected = 19,
    TransactionFailed = 20,
    Error = 31,
    #[wire(other)]
    Other(u8),
}
