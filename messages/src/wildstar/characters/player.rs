//! The state of the player's own character, and questions about other players.

use wire_core::Wire;

use crate::wildstar::support::{AsBytes, flags};
use crate::wildstar::{
    Class, Entitlement, Faction, Identity, Item, ItemAdded, KeySet, PlayerPath, Race, Sex,
};

/// All that the client needs of its own character on entering the world.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x025E, to_client, verified = meaning)]
pub struct PlayerState<'a> {
    #[wire(count = u32)]
    pub items: &'a [ItemAdded<'a>],
    /// The amount of each `Currency`, starting with credits.
    #[wire(each(bytes, with = AsBytes))]
    pub currencies: [u64; 15],
    #[wire(u64)]
    pub unknown0: u64,
    #[wire(u32)]
    pub xp: u32,
    #[wire(u32)]
    pub rest_xp: u32,
    #[wire(u32)]
    pub proficiencies: Proficiencies,
    #[wire(u32)]
    pub elder_points: u32,
    #[wire(u32)]
    pub elder_points_today: u32,
    /// The one that is active.
    #[wire(u3)]
    pub action_set: u8,
    #[wire(u16)]
    pub bonus_power: u16,
    #[wire(u32)]
    pub unknown1: u32,
    #[wire(u14)]
    pub faction: Faction,
    #[wire(count = u16)]
    pub reputations: &'a [Reputation],
    #[wire(count = u32)]
    pub pets: &'a [SummonedPet],
    #[wire(u32)]
    pub key_set: KeySet,
    #[wire(u16)]
    pub unknown2: u16,
    #[wire(u32, unsigned = "as in the table")]
    pub costume_index: i32,
    #[wire(u32)]
    pub unknown3: u32,
    #[wire(u32)]
    pub unknown4: u32,
    #[wire(u16, count = u6)]
    pub dye_ids: &'a [u16],
    /// The amount of each material in the supply satchel.
    #[wire(each(bytes, with = AsBytes))]
    pub materials: [u16; 512],
    #[wire(f32)]
    pub gear_score: f32,
    #[wire(u1)]
    pub pvp_realm: bool,
    #[wire(u32)]
    pub unknown5: u32,
    #[wire(count = u32)]
    pub entitlements: &'a [CharacterEntitlement],
}

/// A character's standing with a faction.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct Reputation {
    #[wire(u14)]
    pub faction_id: u16,
    #[wire(f32)]
    pub amount: f32,
}

/// A pet that is out when its owner enters the world.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct SummonedPet {
    #[wire(u32)]
    pub unit: u32,
    /// The spell that summoned it.
    #[wire(u18)]
    pub spell_id: u32,
    #[wire(u5)]
    pub allowed_stances: u8,
    #[wire(u5)]
    pub stance: u8,
}

/// How many of an entitlement a character has.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct CharacterEntitlement {
    #[wire(u14)]
    pub entitlement: Entitlement,
    #[wire(u32)]
    pub amount: u32,
}

flags! {
    /// The kinds of armor and weapon that a character can use.
    Proficiencies: u32 {
        const BATTLE_ARMOR = 1 << 0;
        const HEAVY_ARMOR = 1 << 1;
        const MEDIUM_ARMOR = 1 << 2;
        const LIGHT_ARMOR = 1 << 3;
        const GREAT_WEAPON = 1 << 4;
        const SHOTGUN = 1 << 5;
        const HEAVY_GUN = 1 << 6;
        const WRENCH = 1 << 7;
        const RESONATORS = 1 << 8;
        const BATTERY_PACK = 1 << 9;
        const BERSERKER_WEAPON = 1 << 10;
        const SHADOW_CRYSTAL = 1 << 11;
        const PISTOLS = 1 << 12;
        const SWORD = 1 << 13;
        const MACE = 1 << 14;
        const INSTRUMENT = 1 << 15;
        const STAVE = 1 << 16;
        const SPELL_TOME = 1 << 17;
        const PSYBLADE = 1 << 18;
        const MIND_GEM = 1 << 19;
        const CLAWS = 1 << 20;
        const RELIC = 1 << 21;
    }
}

/// Tells the client which unit is its own character.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x019B, to_client, verified = meaning)]
pub struct PlayerUnitAssigned {
    #[wire(u32)]
    pub unit: u32,
    #[wire(u32)]
    pub unknown0: u32,
}

/// The switches that the server keeps for the character.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x00FE, to_client, verified = meaning)]
pub struct CharacterOptionsChanged {
    #[wire(u32)]
    pub options: CharacterOptions,
}

flags! {
    /// The switches of a character. A holomark is its guild's emblem, projected around it.
    CharacterOptions: u32 {
        const IGNORE_DUELS = 1 << 3;
        const HIDE_LEFT_HOLOMARK = 1 << 5;
        const HIDE_RIGHT_HOLOMARK = 1 << 6;
        const HIDE_BACK_HOLOMARK = 1 << 7;
        const HOLOMARK_NEAR = 1 << 9;
    }
}

/// Asks for `TimePlayed`.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0693, to_server, verified = meaning)]
pub struct RequestTimePlayed;

/// How long the character has been played.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0694, to_client, verified = meaning)]
pub struct TimePlayed {
    /// A Windows file time.
    #[wire(u64)]
    pub created_at: u64,
    #[wire(u32)]
    pub session_seconds: u32,
    #[wire(u32)]
    pub total_seconds: u32,
    /// At the present level.
    #[wire(u32)]
    pub level_seconds: u32,
}

/// Asks what another player has equipped.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0552, to_server, verified = meaning)]
pub struct InspectPlayer {
    #[wire(u32)]
    pub unit: u32,
}

/// Answers `InspectPlayer`.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0553, to_client, verified = meaning)]
pub struct InspectedPlayer<'a> {
    #[wire(u32)]
    pub unit: u32,
    #[wire(count = u5)]
    pub items: &'a [Item<'a>],
}

/// Asks who a character is, given only its identity.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0597, to_server, verified = meaning)]
pub struct RequestPlayerInfo {
    #[wire(u4)]
    pub kind: u8,
    pub character: Identity,
}

/// The short answer to `RequestPlayerInfo`.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0598, to_client, verified = meaning)]
pub struct PlayerName<'a> {
    #[wire(u3)]
    pub result: u8,
    pub character: Identity,
    /// UTF-16 units, with a final zero.
    #[wire(u16, count = u16)]
    pub name: &'a [u16],
    #[wire(u14)]
    pub faction: Faction,
}

/// The full answer to `RequestPlayerInfo`.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0599, to_client, verified = meaning)]
pub struct PlayerInfo<'a> {
    pub player: PlayerName<'a>,
    #[wire(u1)]
    pub has_class_and_path: bool,
    #[wire(u3)]
    pub path: PlayerPath,
    #[wire(u14)]
    pub class: Class,
    #[wire(u32)]
    pub level: u32,
    #[wire(u1)]
    pub has_last_login: bool,
    #[wire(f32)]
    pub days_since_login: f32,
}

/// The `/who` command, which asks for the players that are online.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0959, to_server, verified = layout)]
pub struct SearchPlayers<'a> {
    #[wire(count = u32)]
    pub unknown0: &'a [SearchTerm<'a>],
    #[wire(u32, count = u32)]
    pub unknown1: &'a [u32],
}

/// A part of a `SearchPlayers`. NexusForever does not read them.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(select = u4)]
pub enum SearchTerm<'a> {
    #[wire(case = 0)]
    Case0 {
        #[wire(u32)]
        unknown0: u32,
        #[wire(u32)]
        unknown1: u32,
    },
    #[wire(case = 1)]
    Case1(#[wire(u14)] u16),
    #[wire(case = 2)]
    Case2(#[wire(u3)] u8),
    #[wire(case = 3)]
    Case3(#[wire(u14)] u16),
    #[wire(case = 4)]
    Case4(#[wire(u15)] u16),
    #[wire(case = 5)]
    Case5(#[wire(wide)] &'a str),
    #[wire(case = 6)]
    Case6(#[wire(wide)] &'a str),
    #[wire(case = 7)]
    Case7 {
        #[wire(wide)]
        unknown0: &'a str,
        #[wire(u14)]
        unknown1: u16,
        #[wire(u3)]
        unknown2: u8,
        #[wire(u14)]
        unknown3: u16,
        #[wire(u15)]
        unknown4: u16,
        #[wire(u14)]
        unknown5: u16,
    },
    #[wire(case = 8)]
    Case8(#[wire(u14)] u16),
}

/// Answers `SearchPlayers`.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x095A, to_client, verified = meaning)]
pub struct PlayersFound<'a> {
    #[wire(count = u32)]
    pub players: &'a [FoundPlayer<'a>],
    #[wire(u2)]
    pub unknown0: u8,
}

/// One row of `PlayersFound`.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct FoundPlayer<'a> {
    #[wire(wide)]
    pub name: &'a str,
    #[wire(wide)]
    pub realm_name: &'a str,
    #[wire(u32)]
    pub level: u32,
    #[wire(u5)]
    pub race: Race,
    #[wire(u5)]
    pub class: Class,
    #[wire(u2)]
    pub sex: Sex,
    #[wire(u14)]
    pub faction: Faction,
    #[wire(u3)]
    pub path: PlayerPath,
    #[wire(u15)]
    pub zone_id: u16,
}
