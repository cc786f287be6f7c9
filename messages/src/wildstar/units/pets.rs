//! Mounts, companions and scanbots that a character collects.

use wire_core::Wire;

use crate::wildstar::support::AsBytes;

/// The character has learned a mount.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0129, to_client, verified = meaning)]
pub struct MountUnlocked {
    #[wire(u18)]
    pub spell_id: u32,
}

/// The character has learned a pet that is only for show.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x01AE, to_client, verified = meaning)]
pub struct CompanionUnlocked {
    #[wire(u18)]
    pub spell_id: u32,
}

/// Calls a pet that is only for show.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x082F, to_server, verified = meaning)]
pub struct SummonCompanion {
    #[wire(u18)]
    pub base_spell_id: u32,
}

/// The character has gained an ornament for its pets.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x068D, to_client, verified = meaning)]
pub struct FlairUnlocked {
    #[wire(u14)]
    pub flair_id: u16,
}

/// The ornaments that the character owns, and how each pet wears them.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x012E, to_client, verified = meaning)]
pub struct PetStyleList<'a> {
    /// A bit for each ornament.
    #[wire(bytes)]
    pub unlocked_flair: [u8; 64],
    #[wire(count = u32)]
    pub styles: &'a [PetStyle<'a>],
}

/// One pet's name and ornaments. As a message, it updates them.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x012F, to_client, verified = meaning)]
pub struct PetStyle<'a> {
    #[wire(u2)]
    pub kind: PetKind,
    #[wire(u32)]
    pub pet_id: u32,
    #[wire(wide)]
    pub name: &'a str,
    #[wire(each(bytes, with = AsBytes))]
    pub flair_ids: [u32; 4],
}

/// What can wear ornaments.
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(u8)]
pub enum PetKind {
    Scanbot = 0,
    GroundMount = 1,
    Hoverboard = 2,
    #[wire(other)]
    Other(u8),
}

/// Puts an ornament on a pet.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x07ED, to_server, verified = meaning)]
pub struct SetPetFlair {
    #[wire(u2)]
    pub kind: PetKind,
    #[wire(u32)]
    pub pet_id: u32,
    #[wire(u16)]
    pub slot: u16,
    #[wire(u14)]
    pub flair_id: u16,
}

/// Gives a pet a name.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x068C, to_server, verified = meaning)]
pub struct RenamePet<'a> {
    #[wire(u2)]
    pub kind: PetKind,
    #[wire(u32)]
    pub pet_id: u32,
    #[wire(wide)]
    pub name: &'a str,
}

/// A pet has taken another stance.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x068F, to_client, verified = layout)]
pub struct PetStanceChanged {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u5)]
    pub unknown1: u8,
}
