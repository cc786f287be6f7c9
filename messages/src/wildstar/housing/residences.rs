//! Owning, changing and visiting a residence.

use wire_core::Wire;

use crate::wildstar::support::flags;
use crate::wildstar::{Identity, Pair};

/// The character's own residence, and who may visit it.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x010E, to_client, verified = meaning)]
pub struct OwnResidence {
    #[wire(u64)]
    pub residence_id: u64,
    #[wire(u64)]
    pub neighborhood_id: u64,
    #[wire(u32)]
    pub restrictions: VisitRestrictions,
}

flags! {
    /// Who is kept out of a residence. With none set it is public.
    VisitRestrictions: u32 {
        const PRIVATE = 1 << 0;
        const NEIGHBORS_ONLY = 1 << 1;
        const ROOMMATES_ONLY = 1 << 2;
    }
}

/// Chooses who may visit.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x00C9, to_server, verified = meaning)]
pub struct SetResidencePrivacy {
    #[wire(u32)]
    pub privacy: ResidencePrivacy,
}

/// Who may visit a residence.
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(u8)]
pub enum ResidencePrivacy {
    Public = 0,
    Neighbors = 1,
    Roommates = 2,
    Private = 3,
    #[wire(other)]
    Other(u32),
}

/// The residences on the present map.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x04DF, to_client, verified = meaning)]
pub struct ResidenceList<'a> {
    #[wire(count = u32)]
    pub residences: &'a [Residence<'a>],
}

/// The outside of one residence, and its settings.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct Residence<'a> {
    pub identity: Identity,
    #[wire(u64)]
    pub neighborhood_id: u64,
    #[wire(u64)]
    pub owner_character_id: u64,
    #[wire(u64)]
    pub owner_guild_id: u64,
    #[wire(u14)]
    pub kind: ResidenceKind,
    #[wire(u32)]
    pub tile_id: u32,
    #[wire(wide)]
    pub name: &'a str,
    #[wire(u32)]
    pub property: PropertySite,
    #[wire(u32)]
    pub house_id: u32,
    #[wire(u32)]
    pub roof_id: u32,
    #[wire(u32)]
    pub wallpaper_id: u32,
    #[wire(u32)]
    pub entryway_id: u32,
    #[wire(u32)]
    pub door_id: u32,
    #[wire(u32)]
    pub sky_id: u32,
    #[wire(u32)]
    pub music_id: u32,
    #[wire(u32)]
    pub ground_id: u32,
    #[wire(u32)]
    pub options: ResidenceOptions,
    #[wire(u32)]
    pub resource_sharing: u32,
    #[wire(u32)]
    pub garden_sharing: u32,
    #[wire(bytes)]
    pub unknown0: [u8; 64],
    #[wire(u1)]
    pub deleted: bool,
}

/// Whether a residence is one character's or a community's.
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(u8)]
pub enum ResidenceKind {
    Personal = 1,
    Community = 5,
    #[wire(other)]
    Other(u16),
}

/// The piece of land that a residence stands on.
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(u8)]
pub enum PropertySite {
    Alone = 35,
    CommunityPlot1 = 100,
    CommunityPlot2 = 101,
    CommunityPlot3 = 102,
    CommunityPlot4 = 103,
    CommunityPlot5 = 104,
    CommunityCommons = 105,
    #[wire(other)]
    Other(u32),
}

flags! {
    /// What a residence hides.
    ResidenceOptions: u32 {
        const HIDE_GROUND_CLUTTER = 1 << 0;
        const HIDE_NEIGHBORS = 1 << 1;
    }
}

/// Changes a residence's settings.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x050E, to_server, verified = meaning)]
pub struct SetResidenceOptions {
    pub residence: Identity,
    #[wire(u32)]
    pub options: ResidenceOptions,
    #[wire(u3)]
    pub resource_sharing: u8,
    #[wire(u3)]
    pub garden_sharing: u8,
}

/// Gives a residence a name.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0529, to_server, verified = meaning)]
pub struct RenameResidence<'a> {
    pub residence: Identity,
    #[wire(wide)]
    pub name: &'a str,
}

/// Changes the outside of a house, and its surroundings.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x050A, to_server, verified = meaning)]
pub struct Remodel {
    pub residence: Identity,
    #[wire(u32)]
    pub wallpaper_id: u32,
    #[wire(u32)]
    pub roof_id: u32,
    #[wire(u32)]
    pub entryway_id: u32,
    #[wire(u32)]
    pub door_id: u32,
    #[wire(u32)]
    pub sky_id: u32,
    #[wire(u32)]
    pub music_id: u32,
    #[wire(u32)]
    pub ground_id: u32,
    #[wire(u3)]
    pub operation: u8,
}

/// Says something of who owns a residence.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0533, to_client, verified = meaning)]
pub struct ResidenceOwnership {
    pub residence: Identity,
    #[wire(u32)]
    pub unknown0: u32,
}

/// The character's neighbors.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0507, to_client, verified = meaning)]
pub struct NeighborList<'a> {
    #[wire(count = u32)]
    pub neighbors: &'a [Neighbor],
}

/// One row of the `NeighborList`. NexusForever writes none.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct Neighbor {
    #[wire(u64)]
    pub unknown0: u64,
    #[wire(u64)]
    pub unknown1: u64,
    pub unknown2: Pair,
    #[wire(u32)]
    pub unknown3: u32,
}

/// Asks for `RandomResidences`.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x052D, to_server, verified = meaning)]
pub struct RequestRandomResidences;

/// Some public residences to visit.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0527, to_client, verified = meaning)]
pub struct RandomResidences<'a> {
    #[wire(count = u32)]
    pub residences: &'a [ListedResidence<'a>],
}

/// A residence that is open to visitors.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct ListedResidence<'a> {
    pub residence: Identity,
    #[wire(wide)]
    pub owner_name: &'a str,
    #[wire(wide)]
    pub name: &'a str,
}

/// Asks to go to a residence or a community, by its identity or by name.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0531, to_server, verified = meaning)]
pub struct VisitResidence<'a> {
    #[wire(u64)]
    pub unknown0: u64,
    pub residence: Identity,
    #[wire(wide)]
    pub residence_name: &'a str,
    pub community: Identity,
    #[wire(wide)]
    pub community_name: &'a str,
}

/// Asks to go back to the character's own residence.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x052E, to_server, verified = meaning)]
pub struct ReturnHome;

/// The result of a request about housing.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0536, to_client, verified = meaning)]
pub struct HousingNotice<'a> {
    pub residence: Identity,
    #[wire(wide)]
    pub player_name: &'a str,
    #[wire(u7)]
    pub result: HousingResult,
}

/// Success, or why a request about housing was refused.
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(u8)]
pub enum HousingResult {
    Ok = 0,
    Failed = 1,
    NeighborNotFound = 3,
    NeighborOffline = 4,
    NeighborHasNoHome = 5,
    NeighborDoesNotExist = 6,
    BadNeighbor = 7,
    AlreadyNeighbors = 8,
    NoNeighborInvitation = 9,
    NeighborWrongFaction = 10,
    TooManyNeighbors = 11,
    NeighborRequestTimedOut = 12,
    NeighborRequestDeclined = 13,
    NotPermitted = 14,
    VisitBadWorld = 15,
    NeighborRequestAccepted = 16,
    GuildTransactionFailed = 17,
    NotInGuild = 18,
    NeighborInvitationPending = 19,
    DecorBadPosition = 20,
    DecorCannotPay = 21,
    TooMuchDecor = 22,
    VisitFailed = 23,
    DecorNotValidated = 24,
    DecorPrerequisiteUnmet = 25,
    VisitPrivate = 26,
    VisitIgnored = 27,
    DecorNotCreated = 28,
    DecorNotChanged = 29,
    DecorNotDeleted = 30,
    BadDecor = 31,
    PlugPrerequisiteUnmet = 32,
    BadPlug = 33,
    PlugCannotPay = 34,
    PlugNotChanged = 35,
    PlugIsUnique = 36,
    PlugInactive = 37,
    BadResidence = 38,
    BadNeighborhood = 39,
    PlugCannotRotate = 41,
    DecorIsUnique = 42,
    NeighborIsIgnored = 43,
    IgnoredByNeighbor = 44,
    DecorOwnedLimit = 45,
    NeighborNotEntitled = 46,
    BadResidenceName = 47,
    ResidenceNeedsName = 48,
    NeighborRestricted = 49,
    DecorNotDonated = 54,
    TooMuchCommunityDecor = 61,
    NoSuchCommunity = 62,
    CannotPay = 65,
    #[wire(other)]
    Other(u8),
}
