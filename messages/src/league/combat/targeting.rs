//! Choosing a target, and showing the choice.

use wire_core::Wire;

/// A unit takes another as its target.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = live)]
#[wire(revision("0.8.13.26".."0.9.22.14", command = 73))]
#[wire(revision("0.9.22.14".."1.0.0.74", command = 69))]
#[wire(revision("1.0.0.74".."1.0.0.82", command = 70))]
#[wire(revision("1.0.0.82".."1.0.0.97", command = 73))]
#[wire(revision("1.0.0.97".."1.0.0.103", command = 74))]
#[wire(revision("1.0.0.103".."1.0.0.107", command = 75))]
#[wire(revision("1.0.0.107".."1.0.0.110", command = 76))]
#[wire(revision("1.0.0.110".."1.0.0.111", command = 103))]
#[wire(revision("1.0.0.111".."1.0.0.117", command = 104))]
#[wire(revision("1.0.0.117".."1.0.0.119", command = 105))]
#[wire(revision("1.0.0.119".."1.0.0.124", command = 106))]
#[wire(revision("1.0.0.124".."1.0.0.132", command = 109))]
#[wire(revision("1.0.0.132".."1.0.0.138", command = 110))]
#[wire(revision("1.0.0.138".."1.0.0.144", command = 112))]
#[wire(revision("1.0.0.144".."1.0.0.150", command = 106))]
#[wire(revision("1.0.0.150".."3.1.0.1", command = 103))]
#[wire(revision("3.1.0.1".."4.11.0.386", command = 105))]
#[wire(revision("4.11.0.386".."4.21.0.0", command = 106))]
pub struct TargetUnit {
    #[wire(u32)]
    pub target: u32,
}

/// A unit takes a champion as its target.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = live)]
#[wire(revision("1.0.0.126".."1.0.0.127", command = 200))]
#[wire(revision("1.0.0.136".."1.0.0.138", command = 201, basis = traffic))]
#[wire(revision("1.0.0.154".."3.1.0.1", command = 189))]
#[wire(revision("3.1.0.1".."4.1.0.171", command = 192))]
#[wire(revision("4.1.0.171".."4.11.0.386", command = 191))]
#[wire(revision("4.11.0.386".."4.21.0.0", command = 192))]
pub struct TargetHeldChampion {
    #[wire(u32)]
    pub target: u32,
}

/// Names the unit that the hover indicator follows.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = layout)]
#[wire(revision("1.0.0.154".."3.1.0.1", command = 242))]
#[wire(revision("3.1.0.1".."4.1.0.171", command = 245))]
#[wire(revision("4.1.0.171".."4.11.0.386", command = 244))]
#[wire(revision("4.11.0.386".."4.21.0.0", command = 245))]
pub struct HoverTarget {
    #[wire(u32)]
    pub target: u32,
}

/// Turns the hover indicator on or off.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = layout)]
#[wire(revision("1.0.0.154".."3.1.0.1", command = 243))]
#[wire(revision("3.1.0.1".."4.1.0.171", command = 246))]
#[wire(revision("4.1.0.171".."4.11.0.386", command = 245))]
#[wire(revision("4.11.0.386".."4.21.0.0", command = 246))]
pub struct HoverIndicator {
    #[wire(u8)]
    pub enabled: u8,
}

/// Shows or hides a unit's attack indicators.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = layout)]
#[wire(revision("4.20.0.315".."4.21.0.0", command = 258))]
pub struct AttackIndicators {
    #[wire(u32)]
    pub unit: u32,
    #[wire(u1, group = show)]
    pub show: bool,
    #[wire(u1, group = show)]
    pub minimap: bool,
    #[wire(u6, group = show)]
    pub unused: u8,
}

/// [`AttackIndicators`] from 3.12.0.251 until 4.18.0.271.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = AttackIndicators, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("3.12.0.251".."4.18.0.271", command = 258))]
pub struct AttackIndicatorsV3_12_0_251 {
    #[wire(u32)]
    pub unit: u32,
    #[wire(u8)]
    pub show: u8,
    #[wire(u8)]
    pub minimap: u8,
}

/// Sets what an attack order on open ground does for a champion.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = layout)]
#[wire(revision("3.12.0.251".."4.21.0.0", command = 257))]
pub struct GroundAttackMode {
    #[wire(u32)]
    pub champion: u32,
    #[wire(u8)]
    pub mode: GroundAttack,
}

/// What an attack order on open ground does.
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq)]
pub enum GroundAttack {
    #[wire(value = 0)]
    Off,
    #[wire(value = 1)]
    Move,
    #[wire(value = 2)]
    Select,
    #[wire(value = 3)]
    MoveAndSelect,
    #[wire(value = 4)]
    AttackMove,
    #[wire(value = 5)]
    AtCursor,
    #[wire(other)]
    Other(u8),
}

/// The player's champion uses an object of the map.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_server, channel = requests, reliable, verified = layout)]
#[wire(revision("1.0.0.126".."1.0.0.127", command = 63))]
#[wire(revision("1.0.0.154".."4.11.0.386", command = 57))]
#[wire(revision("4.11.0.386".."4.21.0.0", command = 58))]
pub struct UseObject {
    #[wire(u32)]
    pub target: u32,
}
