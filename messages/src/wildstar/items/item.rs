//! The records that describe an item.

use wire_core::Wire;

use crate::wildstar::Pair;

/// One item in the game.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct Item<'a> {
    #[wire(u64)]
    pub guid: u64,
    #[wire(u64)]
    pub unknown0: u64,
    #[wire(u18)]
    pub item_id: u32,
    pub location: ItemLocation,
    #[wire(u32)]
    pub stack_size: u32,
    #[wire(u32)]
    pub charges: u32,
    #[wire(u64)]
    pub circuit_data: u64,
    #[wire(u32)]
    pub glyph_data: u32,
    #[wire(u64)]
    pub threshold_data: u64,
    #[wire(f32)]
    pub durability: f32,
    #[wire(u32)]
    pub unknown1: u32,
    #[wire(u8)]
    pub unknown2: u8,
    #[wire(u32)]
    pub dyes: u32,
    #[wire(u32)]
    pub flags: u32,
    #[wire(u32)]
    pub time_to_expiry: u32,
    pub unknown3: [ItemExtra; 2],
    #[wire(u18)]
    pub unknown4: u32,
    #[wire(u32, count = u3)]
    pub microchips: &'a [u32],
    #[wire(u32, count = u4)]
    pub glyphs: &'a [u32],
    #[wire(count = u6)]
    pub unknown5: &'a [Pair],
    #[wire(u32)]
    pub effective_level: u32,
}

/// A part of an `Item` whose purpose is not known.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct ItemExtra {
    #[wire(u3)]
    pub unknown0: u8,
    #[wire(u32)]
    pub unknown1: u32,
    #[wire(u32)]
    pub unknown2: u32,
}

/// Where a character keeps an item.
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ItemLocation {
    #[wire(u9)]
    pub container: ItemContainer,
    #[wire(u32)]
    pub slot: u32,
}

/// A set of slots. Abilities are items too, in a container of their own.
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(u8)]
pub enum ItemContainer {
    Equipped = 0,
    Bags = 1,
    Bank = 2,
    Abilities = 4,
    #[wire(other)]
    Other(u16),
}

/// What a unit shows in one slot of its body or its gear.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct ItemVisual {
    #[wire(u7)]
    pub slot: VisualSlot,
    #[wire(u15)]
    pub display_id: u16,
    #[wire(u14)]
    pub color_set_id: u16,
    #[wire(u32)]
    pub dyes: u32,
}

/// A place on a unit where something is drawn.
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(u8)]
pub enum VisualSlot {
    Chest = 1,
    Legs = 2,
    Head = 3,
    Shoulders = 4,
    Feet = 5,
    Hands = 6,
    Tool = 7,
    Weapon = 20,
    Skin = 24,
    Face = 25,
    Eyes = 26,
    Ears = 27,
    Hair = 28,
    Tattoo = 29,
    Tail = 30,
    BareHands = 31,
    FacialHair = 39,
    Shield = 43,
    Gadget = 46,
    Bag = 47,
    EmblemScanLines = 52,
    EmblemTrim = 53,
    EmblemBackground = 54,
    EmblemForeground = 55,
    EmblemChest = 56,
    WeaponAttachment = 57,
    SupportSystem = 58,
    Augment = 59,
    Implant = 60,
    EmblemBack = 61,
    EmblemLeftShoulder = 62,
    EmblemRightShoulder = 63,
    MechSuit = 64,
    Mount = 65,
    MountFront = 66,
    MountBack = 67,
    MountLeft = 68,
    MountRight = 69,
    BodyType = 70,
    ArmCannon = 71,
    #[wire(other)]
    Other(u8),
}

/// Why an item came, went or changed.
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(u8)]
pub enum ItemCause {
    StackSplit = 0,
    ChargeUsed = 1,
    SpellReagent = 2,
    Transformed = 3,
    Cheat = 4,
    Salvaged = 5,
    Extracted = 6,
    Vendor = 7,
    Quest = 8,
    SpellEffect = 9,
    Script = 10,
    PathReward = 11,
    ResourceConversion = 12,
    Auction = 13,
    SatchelConversion = 14,
    Loot = 15,
    Buyback = 16,
    Crafting = 17,
    NewCharacter = 18,
    PublicEvent = 19,
    Mail = 20,
    PlayerRequest = 21,
    GuildBank = 22,
    Trade = 23,
    HousingCrate = 24,
    GameMaster = 25,
    Expired = 26,
    Gadget = 27,
    AlternateSpell = 28,
    Challenge = 29,
    SettlerImprovement = 30,
    HousingContribution = 31,
    HousingUpkeep = 32,
    CraftingAdditive = 33,
    CraftingGlyph = 34,
    DuplicateOfUnique = 35,
    ExplorerReward = 36,
    AppearanceChange = 37,
    LootForge = 38,
    RewardTrack = 39,
    MatchReward = 40,
    CostumeDye = 41,
    Retired = 42,
    PublicEventObjective = 43,
    StoreChest = 44,
    Unlock = 47,
    RewardRotation = 48,
    None = 49,
    #[wire(other)]
    Other(u8),
}
