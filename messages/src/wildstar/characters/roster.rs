//! The character screen.

use wire_core::{Derived, Wire};

use crate::wildstar::support::AsBits;
use crate::wildstar::{Class, Faction, ItemVisual, Pair, PlayerPath, Pose, Race, Sex};

/// Asks for the `CharacterList`.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x07E0, to_server, verified = meaning)]
pub struct RequestCharacters;

/// The account's characters on this realm, and what more it may create.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0117, to_client, verified = meaning)]
pub struct CharacterList<'a> {
    #[wire(u64)]
    pub server_time: u64,
    #[wire(count = u32)]
    pub characters: &'a [CharacterSummary<'a>],
    #[wire(u32, count = u32)]
    pub unknown0: &'a [u32],
    /// The rows of the character creation table that the player may not use.
    #[wire(u32, count = u32)]
    pub disabled_creation_ids: &'a [u32],
    #[wire(u14)]
    pub realm_id: u16,
    pub unknown1: Pair,
    #[wire(u32)]
    pub unknown2: u32,
    #[wire(u32)]
    pub unknown3: u32,
    #[wire(u32)]
    pub extra_creations_allowed: u32,
    #[wire(u32)]
    pub extra_count: u32,
    #[wire(u14)]
    pub only_faction: Faction,
    #[wire(u1)]
    pub free_level_50: bool,
}

/// One character, as the character screen shows it.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x010F, to_client, verified = meaning)]
pub struct CharacterSummary<'a> {
    #[wire(u64)]
    pub id: u64,
    #[wire(wide)]
    pub name: &'a str,
    #[wire(u2)]
    pub sex: Sex,
    #[wire(u5)]
    pub race: Race,
    #[wire(u5)]
    pub class: Class,
    #[wire(u32)]
    pub faction: Faction,
    #[wire(u32)]
    pub level: u32,
    #[wire(count = u32)]
    pub body: &'a [ItemVisual],
    #[wire(count = u32)]
    pub gear: &'a [ItemVisual],
    #[wire(u15)]
    pub world_id: u16,
    #[wire(u15)]
    pub zone_id: u16,
    #[wire(u14)]
    pub realm_id: u16,
    pub pose: Pose,
    #[wire(u3)]
    pub path: PlayerPath,
    #[wire(u1)]
    pub locked: bool,
    #[wire(u1)]
    pub must_rename: bool,
    #[wire(u32)]
    pub gear_mask: u32,
    #[wire(u4)]
    pub option_count: Derived,
    #[wire(u32, count = option_count)]
    pub option_labels: &'a [u32],
    /// The choice for each label.
    #[wire(u32, count = option_count)]
    pub option_values: &'a [u32],
    /// The settings of the face's sliders.
    #[wire(u32, with = AsBits, count = u32)]
    pub bones: &'a [f32],
    #[wire(f32)]
    pub days_since_logout: f32,
}

/// The highest level that any of the account's characters has reached.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0036, to_client, verified = meaning)]
pub struct HighestLevelReached {
    #[wire(u32)]
    pub level: u32,
}

/// Asks for a new character.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x025B, to_server, verified = meaning)]
pub struct CreateCharacter<'a> {
    /// The row of the character creation table, which fixes race, class, sex and faction.
    #[wire(u32)]
    pub creation_id: u32,
    #[wire(wide)]
    pub name: &'a str,
    #[wire(u3)]
    pub path: PlayerPath,
    #[wire(u32)]
    pub option_count: Derived,
    #[wire(u32, count = option_count)]
    pub option_labels: &'a [u32],
    /// The choice for each label.
    #[wire(u32, count = option_count)]
    pub option_values: &'a [u32],
    /// The settings of the face's sliders.
    #[wire(u32, with = AsBits, count = u32)]
    pub bones: &'a [f32],
}

/// Answers `CreateCharacter`.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x00DC, to_client, verified = meaning)]
pub struct CreateCharacterResult {
    #[wire(u64)]
    pub character_id: u64,
    #[wire(u32)]
    pub world_id: u32,
    #[wire(u6)]
    pub result: RosterResult,
}

/// Asks to delete one of the account's characters.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0352, to_server, verified = meaning)]
pub struct DeleteCharacter {
    #[wire(u64)]
    pub character_id: u64,
}

/// Answers `DeleteCharacter`.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x00E6, to_client, verified = meaning)]
pub struct DeleteCharacterResult {
    #[wire(u6)]
    pub result: RosterResult,
    /// For a character that leads a guild, it picks the kind of guild that the error names.
    #[wire(u32)]
    pub detail: u32,
}

/// Asks to enter the world as this character.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x07DD, to_server, verified = meaning)]
pub struct ChooseCharacter {
    #[wire(u64)]
    pub character_id: u64,
}

/// The character of a `ChooseCharacter` cannot be played.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0162, to_client, verified = meaning)]
pub struct ChooseCharacterRefused {
    #[wire(u3)]
    pub reason: ChooseRefusal,
}

/// Why a character cannot be played.
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(u8)]
pub enum ChooseRefusal {
    MustRename = 1,
    Failed = 2,
    Disabled = 3,
    AlreadyInWorld = 4,
    #[wire(other)]
    Other(u8),
}

/// How a request to create, delete, rename or move a character ended, or one to redeem C.R.E.D.D.
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(u8)]
pub enum RosterResult {
    Deleted = 0,
    DeleteFailed = 1,
    DeleteLeadsGuild = 2,
    Created = 3,
    CreateFailed = 4,
    CreateItemsFailed = 5,
    CreateNameTaken = 6,
    CreateActionBarFailed = 7,
    CreateQuestsFailed = 8,
    CreateAccountFull = 9,
    CreateBadName = 10,
    CreateWrongFaction = 11,
    CreateInternalError = 12,
    RenameFailed = 13,
    RenameInternalError = 14,
    RenameBadName = 15,
    RenameNameTaken = 16,
    RenameNotAllowed = 17,
    Renamed = 18,
    RenameCannotPay = 19,
    TransferBadRealm = 20,
    Transferred = 21,
    TransferServerDown = 22,
    TransferWhileOnline = 23,
    TransferBadCharacter = 24,
    TransferLocked = 25,
    TransferCannotPay = 26,
    TransferDatabaseError = 27,
    TransferHasAuction = 28,
    TransferInGuild = 29,
    TransferHasCreddOrder = 30,
    TransferBusy = 31,
    TransferHasMail = 32,
    TransferRealmFull = 33,
    RedeemNoCredd = 34,
    RedeemNotEntitled = 35,
    RedeemInternalError = 36,
    Redeemed = 37,
    RedeemBadCredd = 38,
    RedeemPlatformError = 39,
    RedeemPlatformRefused = 40,
    RedeemPlatformUnavailable = 41,
    DeleteWhileOnline = 42,
    RenameWhileOnline = 43,
    CreateWhileOnline = 44,
    TransferNoSubscription = 45,
    TransferInternalError = 46,
    TransferMoney = 47,
    TransferOnCooldown = 48,
    RenameNoSession = 49,
    TransferHasSavedInstance = 51,
    Restored = 52,
    RestoreFailed = 53,
    TransferFactionRestricted = 55,
    CreateMaxLevel = 56,
    CreateCannotPay = 57,
    CreateNotEntitled = 58,
    #[wire(other)]
    Other(u8),
}

/// Asks to change how the character looks.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0144, to_server, verified = meaning)]
pub struct ChangeAppearance<'a> {
    #[wire(u5)]
    pub race: Race,
    #[wire(u2)]
    pub sex: Sex,
    #[wire(u32)]
    pub option_count: Derived,
    #[wire(u32, count = option_count)]
    pub option_labels: &'a [u32],
    /// The choice for each label.
    #[wire(u32, count = option_count)]
    pub option_values: &'a [u32],
    /// The settings of the face's sliders.
    #[wire(u32, with = AsBits, count = u32)]
    pub bones: &'a [f32],
    #[wire(u1)]
    pub pay_with_tokens: bool,
}

/// Answers `ChangeAppearance`.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0145, to_client, verified = layout)]
pub struct ChangeAppearanceResult {
    #[wire(u3)]
    pub unknown0: u8,
}
