//! Residences that share a map.

use wire_core::Wire;

use crate::wildstar::{Decor, HousingResult, Identity};

/// Asks for `CommunityPlots`.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x052A, to_server, verified = meaning)]
pub struct RequestCommunityPlots;

/// Whose residence stands on each plot of the community.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x04DD, to_client, verified = meaning)]
pub struct CommunityPlots<'a> {
    #[wire(count = u32)]
    pub plots: &'a [CommunityPlot<'a>],
}

/// A residence in a community.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct CommunityPlot<'a> {
    pub residence: Identity,
    #[wire(wide)]
    pub owner_name: &'a str,
    #[wire(u32)]
    pub plot_index: u32,
}

/// Moves a residence onto a plot of the community.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x052B, to_server, verified = meaning)]
pub struct PlaceInCommunity {
    pub residence: Identity,
    #[wire(u32)]
    pub plot_index: u32,
}

/// Takes a residence off its plot.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x04EA, to_server, verified = meaning)]
pub struct RemoveFromCommunity {
    pub residence: Identity,
}

/// Gives decor to the community.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x04F5, to_server, verified = meaning)]
pub struct DonateDecor<'a> {
    #[wire(count = u32)]
    pub decor: &'a [Decor],
}

/// Opens a community to visitors, or closes it.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0538, to_server, verified = meaning)]
pub struct SetCommunityPrivacy {
    pub residence: Identity,
    #[wire(u1)]
    pub private: bool,
}

/// Buys a new name for a community.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0788, to_server, verified = meaning)]
pub struct RenameCommunity<'a> {
    pub community: Identity,
    #[wire(wide)]
    pub name: &'a str,
    #[wire(u1)]
    pub pay_other_way: bool,
}

/// Answers `RenameCommunity`.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x024D, to_client, verified = meaning)]
pub struct RenameCommunityResult {
    pub community: Identity,
    #[wire(u7)]
    pub result: HousingResult,
}

/// Asks for `RandomCommunities`.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x052C, to_server, verified = meaning)]
pub struct RequestRandomCommunities;

/// Some public communities to visit.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0526, to_client, verified = meaning)]
pub struct RandomCommunities<'a> {
    #[wire(count = u32)]
    pub communities: &'a [ListedCommunity<'a>],
}

/// A community that is open to visitors.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct ListedCommunity<'a> {
    pub neighborhood: Identity,
    #[wire(wide)]
    pub name: &'a str,
    #[wire(wide)]
    pub owner_name: &'a str,
}
