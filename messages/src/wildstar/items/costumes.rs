//! Outfits that are shown in place of gear. Their seven slots are chest, legs, head, shoulders,
//! feet, hands and weapon.

use wire_core::Wire;

use crate::wildstar::ItemLocation;
use crate::wildstar::support::AsBytes;

/// All of the character's costumes.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x00D9, to_client, verified = meaning)]
pub struct CostumeList<'a> {
    #[wire(count = u32)]
    pub costumes: &'a [Costume],
}

/// One saved costume. As a message, it updates that costume.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x00D8, to_client, verified = meaning)]
pub struct Costume {
    #[wire(u32)]
    pub index: u32,
    /// A bit for each slot.
    #[wire(u32)]
    pub visible_slots: u32,
    #[wire(u2)]
    pub mannequin_index: u8,
    #[wire(each(bytes, with = AsBytes))]
    pub item_ids: [u32; 7],
    #[wire(each(bytes, with = AsBytes))]
    pub dyes: [u32; 7],
}

/// Stores a costume, for the character or for a mannequin.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0255, to_server, verified = meaning)]
pub struct SaveCostume {
    #[wire(u32, unsigned = "as in the table")]
    pub index: i32,
    #[wire(u2)]
    pub mannequin_index: u8,
    #[wire(u64)]
    pub residence_id: u64,
    pub pieces: [CostumePiece; 7],
    /// A bit for each slot.
    #[wire(u32)]
    pub visible_slots: u32,
    #[wire(u1)]
    pub pay_with_tokens: bool,
}

/// What goes in one slot of a costume.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct CostumePiece {
    #[wire(u18)]
    pub item_id: u32,
    #[wire(each(bytes, with = AsBytes))]
    pub dye_ids: [u32; 3],
}

/// Answers `SaveCostume`.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0257, to_client, verified = meaning)]
pub struct SaveCostumeResult {
    #[wire(u32, unsigned = "as in the table")]
    pub index: i32,
    #[wire(u2)]
    pub mannequin_index: u8,
    #[wire(u4)]
    pub result: CostumeResult,
}

/// How the saving of a costume ended.
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(u8)]
pub enum CostumeResult {
    Saved = 0,
    BadIndex = 1,
    IndexLocked = 2,
    BadMannequin = 3,
    MannequinError = 4,
    ItemLocked = 5,
    BadItem = 6,
    ItemUnusable = 7,
    BadDye = 8,
    DyeLocked = 9,
    TooFewTokens = 10,
    CannotPay = 11,
    UnknownError = 12,
    InProgress = 13,
    #[wire(other)]
    Other(u8),
}

/// Picks the costume to show.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0256, to_server, verified = meaning)]
pub struct WearCostume {
    /// −1 for none.
    #[wire(u32, unsigned = "as in the table")]
    pub index: i32,
}

/// The items whose looks the account can use in costumes.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x025A, to_client, verified = meaning)]
pub struct WardrobeList<'a> {
    #[wire(u32, count = u32)]
    pub item_ids: &'a [u32],
}

/// Unlocks the look of an item that the character has.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x090F, to_server, verified = meaning)]
pub struct AddToWardrobe {
    pub item: ItemLocation,
}

/// Gives up the look of an item.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x038B, to_server, verified = meaning)]
pub struct RemoveFromWardrobe {
    #[wire(u18)]
    pub item_id: u32,
}

/// Answers `AddToWardrobe` or `RemoveFromWardrobe`.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0259, to_client, verified = meaning)]
pub struct WardrobeChanged {
    #[wire(u18)]
    pub item_id: u32,
    #[wire(u32)]
    pub result: WardrobeResult,
}

/// As `WardrobeChanged`, for several items at once.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0258, to_client, verified = meaning)]
pub struct WardrobeChangedMany<'a> {
    #[wire(u32)]
    pub result: WardrobeResult,
    #[wire(u32, count = u32)]
    pub item_ids: &'a [u32],
}

/// How a change to the wardrobe ended.
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(u8)]
pub enum WardrobeResult {
    Added = 0,
    AlreadyThere = 1,
    Full = 2,
    UnknownError = 3,
    Removed = 4,
    RemoveFailed = 5,
    PrerequisiteUnmet = 6,
    CannotPay = 7,
    InUse = 8,
    NotThere = 9,
    AddPending = 10,
    RemovePending = 11,
    BadItem = 12,
    #[wire(other)]
    Other(u32),
}
