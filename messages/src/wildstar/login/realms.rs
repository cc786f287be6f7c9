//! Listing, choosing and joining a realm.

use wire_core::{SecretDebug, Wire};

use crate::wildstar::Guid;

/// The client's first message to a realm, which proves that the auth server sent it.
#[derive(Wire, Clone, Copy, SecretDebug, PartialEq)]
#[wire(opcode = 0x058F, to_server, verified = meaning)]
pub struct JoinRealm<'a> {
    #[wire(u32)]
    pub account_id: u32,
    /// From `RealmAssigned` or `RealmChanged`.
    #[wire(secret)]
    pub session_key: Guid,
    #[wire(u64)]
    pub unknown0: u64,
    #[wire(wide)]
    pub email: &'a str,
    #[wire(u32)]
    pub unknown1: u32,
}

/// Asks for the `RealmList`.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x07A4, to_server, verified = meaning)]
pub struct RequestRealms;

/// The realms that the player can choose from.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0761, to_client, to_server, verified = meaning)]
pub struct RealmList<'a> {
    #[wire(u64)]
    pub unknown0: u64,
    #[wire(count = u32)]
    pub realms: &'a [Realm<'a>],
    #[wire(count = u32)]
    pub notices: &'a [RealmNotice<'a>],
}

/// One row of the `RealmList`.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct Realm<'a> {
    #[wire(u32)]
    pub id: u32,
    #[wire(wide)]
    pub name: &'a str,
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u32)]
    pub unknown1: u32,
    #[wire(u2)]
    pub kind: RealmKind,
    #[wire(u3)]
    pub status: RealmStatus,
    #[wire(u3)]
    pub population: RealmPopulation,
    #[wire(u32)]
    pub unknown2: u32,
    #[wire(bytes)]
    pub unknown3: [u8; 16],
    pub account: RealmUsage<'a>,
    #[wire(u16)]
    pub unknown4: u16,
    #[wire(u16)]
    pub unknown5: u16,
    #[wire(u16)]
    pub unknown6: u16,
    #[wire(u16)]
    pub unknown7: u16,
}

/// What an account has on a realm.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct RealmUsage<'a> {
    #[wire(u14)]
    pub realm_id: u16,
    #[wire(u32)]
    pub character_count: u32,
    /// The name of the character that was played last.
    #[wire(wide)]
    pub last_character: &'a str,
    #[wire(u64)]
    pub last_played_at: u64,
}

/// A realm's rules for fighting between players.
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(u8)]
pub enum RealmKind {
    Pve = 0,
    Pvp = 1,
    #[wire(other)]
    Other(u8),
}

/// Whether a realm is running.
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(u8)]
pub enum RealmStatus {
    Unknown = 0,
    Offline = 1,
    Down = 2,
    Standby = 3,
    Up = 4,
    #[wire(other)]
    Other(u8),
}

/// How crowded a realm is.
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(u8)]
pub enum RealmPopulation {
    Low = 0,
    Medium = 1,
    High = 2,
    Full = 3,
    #[wire(other)]
    Other(u8),
}

/// The operator's notices, which follow a login.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0763, to_client, verified = meaning)]
pub struct RealmNotices<'a> {
    #[wire(count = u32)]
    pub notices: &'a [RealmNotice<'a>],
}

/// One notice from the operator.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct RealmNotice<'a> {
    #[wire(u32)]
    pub index: u32,
    /// The notice in each language.
    #[wire(wide, count = u8)]
    pub texts: &'a [&'a str],
}

/// Picks a realm from the `RealmList`.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x07DF, to_server, verified = meaning)]
pub struct ChooseRealm {
    #[wire(u32)]
    pub realm_id: u32,
}

/// Sends a client on to the realm that it chose.
#[derive(Wire, Clone, Copy, SecretDebug, PartialEq)]
#[wire(opcode = 0x07A1, to_client, verified = meaning)]
pub struct RealmChanged<'a> {
    #[wire(u32)]
    pub unknown0: u32,
    /// The client presents it in `JoinRealm`.
    #[wire(secret)]
    pub session_key: Guid,
    /// The realm's IPv4 address.
    #[wire(u32)]
    pub address: u32,
    #[wire(u16)]
    pub port: u16,
    #[wire(u1)]
    pub unknown1: bool,
    #[wire(wide)]
    pub realm_name: &'a str,
    #[wire(u32)]
    pub flags: u32,
    #[wire(u2)]
    pub kind: RealmKind,
    #[wire(u21)]
    pub note_text_id: u32,
}

/// Tells a client that is waiting for a full realm where it stands.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0717, to_client, verified = meaning)]
pub struct LoginQueuePosition {
    #[wire(u32)]
    pub position: u32,
    #[wire(u32)]
    pub wait_seconds: u32,
    #[wire(u1)]
    pub guest: bool,
}

/// The wait for a full realm is over.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0715, to_client, verified = meaning)]
pub struct LoginQueueEnded;
