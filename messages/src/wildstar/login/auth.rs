//! The exchange with the auth server.

use wire_core::{SecretDebug, Wire};

use crate::wildstar::{Guid, RealmKind};

/// The first message of a connection, in which a server introduces itself.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0003, to_client, to_server, verified = meaning)]
pub struct Hello {
    /// The client build that the server expects: 16042.
    #[wire(u32)]
    pub build: u32,
    #[wire(u32)]
    pub realm_id: u32,
    #[wire(u32)]
    pub realm_group_id: u32,
    #[wire(u32)]
    pub realm_group_kind: u32,
    #[wire(u64)]
    pub started_at: u64,
    #[wire(u16)]
    pub listen_port: u16,
    /// NexusForever sends 3 from the auth server and 11 from a realm.
    #[wire(u5)]
    pub connection_kind: u8,
    /// NexusForever sends 0x097998A0.
    #[wire(u32)]
    pub auth_code: u32,
    #[wire(u32)]
    pub process_id: u32,
    #[wire(u64)]
    pub process_started_at: u64,
    #[wire(u32)]
    pub unknown0: u32,
}

/// Presents an account and its game token to the auth server.
#[derive(Wire, Clone, Copy, SecretDebug, PartialEq)]
#[wire(opcode = 0x0592, to_server, verified = meaning)]
pub struct LogIn<'a> {
    #[wire(u32)]
    pub build: u32,
    #[wire(u64)]
    pub unknown0: u64,
    #[wire(wide_terminated)]
    pub email: &'a str,
    pub unknown1: Guid,
    /// What the login service gave the client for its password.
    #[wire(secret)]
    pub game_token: Guid,
    #[wire(u32)]
    pub unknown2: u32,
    #[wire(u32)]
    pub language: Language,
    #[wire(u32)]
    pub unknown3: u32,
    #[wire(u32)]
    pub unknown4: u32,
    pub machine: Machine<'a>,
    #[wire(u32)]
    pub data_center_id: u32,
}

/// The language that a client runs in.
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(u8)]
pub enum Language {
    English = 1,
    German = 2,
    French = 3,
    Chinese = 5,
    #[wire(other)]
    Other(u32),
}

/// The computer that a client runs on.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct Machine<'a> {
    pub cpu: Cpu<'a>,
    #[wire(u32)]
    pub memory: u32,
    pub gpu: Gpu<'a>,
    #[wire(u32)]
    pub architecture: u32,
    /// The major version in the high 16 bits, and the minor in the low.
    #[wire(u32)]
    pub os_version: u32,
    /// Packed as `os_version` is.
    #[wire(u32)]
    pub service_pack: u32,
    #[wire(u32)]
    pub os_product_type: u32,
}

/// A client's processor.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct Cpu<'a> {
    #[wire(wide)]
    pub maker: &'a str,
    #[wire(wide)]
    pub name: &'a str,
    #[wire(wide)]
    pub description: &'a str,
    #[wire(u32)]
    pub family: u32,
    #[wire(u32)]
    pub level: u32,
    #[wire(u32)]
    pub revision: u32,
    #[wire(u32)]
    pub max_clock_speed: u32,
    #[wire(u32)]
    pub cores: u32,
}

/// A client's graphics adapter.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct Gpu<'a> {
    #[wire(wide)]
    pub name: &'a str,
    #[wire(u32)]
    pub vendor_id: u32,
    #[wire(u32)]
    pub device_id: u32,
    #[wire(u32)]
    pub subsystem_id: u32,
    #[wire(u32)]
    pub revision: u32,
    #[wire(u32)]
    pub unknown0: u32,
}

/// The auth server accepts a `LogIn`.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0591, to_client, verified = layout)]
pub struct LoginAccepted {
    #[wire(u32)]
    pub unknown0: u32,
}

/// The auth server refuses a `LogIn`.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x063D, to_client, verified = meaning)]
pub struct LoginRefused {
    #[wire(u32)]
    pub reason: LoginResult,
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(f32)]
    pub suspended_days: f32,
}

/// How a login ended.
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(u8)]
pub enum LoginResult {
    UnknownError = 0,
    Ok = 1,
    DatabaseError = 2,
    UnknownDatabaseCallback = 3,
    AlreadyLoggedIn = 4,
    NoPlatformConnection = 5,
    ClientLoginFailed = 6,
    PlatformLoginFailed = 7,
    PlatformError = 8,
    BadData = 9,
    BadAuthenticationMethod = 10,
    StartTimedOut = 11,
    FinishTimedOut = 12,
    NoRoles = 13,
    BadToken = 16,
    DataCenterForbidden = 17,
    NoRealmAvailable = 18,
    WrongVersion = 19,
    Banned = 20,
    Suspended = 21,
    SubscriptionLookupFailed = 22,
    WrongEmail = 23,
    NeedsTwoStepVerification = 24,
    PaymentSetupError = 25,
    BadClientAddress = 26,
    WrongRegion = 27,
    #[wire(other)]
    Other(u32),
}

/// Sends a client from the auth server on to a realm.
#[derive(Wire, Clone, Copy, SecretDebug, PartialEq)]
#[wire(opcode = 0x03DB, to_client, verified = meaning)]
pub struct RealmAssigned<'a> {
    /// The realm's IPv4 address.
    #[wire(u32)]
    pub address: u32,
    #[wire(u16)]
    pub port: u16,
    /// The client presents it in `JoinRealm`.
    #[wire(secret)]
    pub session_key: Guid,
    #[wire(u32)]
    pub account_id: u32,
    #[wire(wide)]
    pub realm_name: &'a str,
    #[wire(u32)]
    pub flags: u32,
    #[wire(u2)]
    pub kind: RealmKind,
    #[wire(u21)]
    pub note_text_id: u32,
}
