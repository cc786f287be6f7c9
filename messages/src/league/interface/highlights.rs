//! Drawing the player's eye to something.

use wire_core::Wire;

/// Highlights a part of the interface.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = layout)]
#[wire(revision("4.18.0.271".."4.21.0.0", command = 61))]
pub struct HudHighlighted {
    #[wire(u8)]
    pub part: ScreenPart,
    #[wire(u8)]
    pub element: HudElement,
    #[wire(u8)]
    pub number: u8,
    #[wire(u8)]
    pub unused: u8,
}

/// [`HudHighlighted`] from 3.2.0.30 until 4.18.0.271.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = HudHighlighted, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("3.2.0.30".."4.11.0.386", command = 60))]
#[wire(revision("4.11.0.386".."4.18.0.271", command = 61))]
pub struct HudHighlightedV3_2_0_30 {
    #[wire(u8)]
    pub part: HighlightedPart,
    #[wire(u8)]
    pub element: HudElement,
    #[wire(u8)]
    pub number: u8,
    #[wire(u8)]
    pub unused: u8,
}

/// [`HudHighlighted`] from 1.0.0.154 until 3.2.0.30, with `second`.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = HudHighlighted, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("1.0.0.154".."3.2.0.30", command = 60))]
pub struct HudHighlightedV1_0_0_154 {
    #[wire(u8)]
    pub part: HighlightedPartV1_0_0_154,
    #[wire(u8)]
    pub element: HudElement,
    #[wire(u8)]
    pub number: u8,
    #[wire(u8)]
    pub second: u8,
}

/// [`HudHighlighted`] from 1.0.0.126 until 1.0.0.127, without `part`.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = HudHighlighted, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("1.0.0.126".."1.0.0.127", command = 67))]
pub struct HudHighlightedV1_0_0_126 {
    #[wire(u8)]
    pub element: u8,
    #[wire(u8)]
    pub number: u8,
}

/// An element of the heads-up display.
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq)]
pub enum HudElement {
    #[wire(value = 0)]
    Spell,
    #[wire(value = 1)]
    SpellUpgrade,
    #[wire(value = 2)]
    SummonerSpell,
    #[wire(value = 3)]
    Recall,
    #[wire(value = 4)]
    Shop,
    #[wire(value = 5)]
    Gold,
    #[wire(value = 6)]
    Experience,
    #[wire(value = 7)]
    Health,
    #[wire(value = 8)]
    Mana,
    #[wire(other)]
    Other(u8),
}

/// The part of the screen that a [`HudHighlightedV3_2_0_30`] is about. It is numbered from 0, and
/// [`ScreenPart`] from 1.
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq)]
pub enum HighlightedPart {
    #[wire(value = 0)]
    Hud,
    #[wire(value = 2)]
    Minimap,
    #[wire(other)]
    Other(u8),
}

/// [`HighlightedPart`] from 1.0.0.154 until 3.2.0.30.
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq)]
pub enum HighlightedPartV1_0_0_154 {
    #[wire(value = 0)]
    Hud,
    #[wire(value = 1)]
    Shop,
    #[wire(value = 2)]
    Minimap,
    #[wire(other)]
    Other(u8),
}

/// Turns a highlight of the interface on or off.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = layout)]
#[wire(revision("1.0.0.126".."1.0.0.127", command = 82))]
#[wire(revision("1.0.0.136".."1.0.0.138", command = 83, basis = inferred))]
#[wire(revision("3.2.0.30".."4.11.0.386", command = 78))]
#[wire(revision("4.11.0.386".."4.21.0.0", command = 79))]
pub struct HudHighlightToggled {
    #[wire(u8)]
    pub part: ScreenPart,
    #[wire(u8)]
    pub element: u8,
    #[wire(u8)]
    pub number: u8,
    #[wire(u8)]
    pub unused: u8,
    #[wire(u1, group = state)]
    pub on: bool,
    #[wire(u7, group = state, name = "unused")]
    pub state_unused: u8,
}

/// [`HudHighlightToggled`] from 1.0.0.154 until 3.2.0.30, with `second`.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = HudHighlightToggled, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("1.0.0.154".."3.1.0.1", command = 76))]
#[wire(revision("3.1.0.1".."3.2.0.30", command = 78))]
pub struct HudHighlightToggledV1_0_0_154 {
    #[wire(u8)]
    pub part: ScreenPartV1_0_0_154,
    #[wire(u8)]
    pub element: u8,
    #[wire(u8)]
    pub number: u8,
    #[wire(u8)]
    pub second: u8,
    #[wire(u1, group = state)]
    pub on: bool,
    #[wire(u7, group = state)]
    pub unused: u8,
}

/// The part of the screen that holds a highlighted element.
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq)]
pub enum ScreenPart {
    #[wire(value = 1)]
    Hud,
    #[wire(value = 3)]
    Minimap,
    #[wire(other)]
    Other(u8),
}

/// [`ScreenPart`] from 1.0.0.154 until 3.2.0.30.
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq)]
pub enum ScreenPartV1_0_0_154 {
    #[wire(value = 1)]
    Hud,
    #[wire(value = 2)]
    Shop,
    #[wire(value = 3)]
    Minimap,
    #[wire(other)]
    Other(u8),
}

/// Shows or removes a tutorial's highlight.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = layout)]
#[wire(revision("1.0.0.126".."1.0.0.127", command = 211))]
#[wire(revision("1.0.0.136".."1.0.0.138", command = 212, basis = inferred))]
#[wire(revision("1.0.0.154".."3.1.0.1", command = 199))]
#[wire(revision("3.1.0.1".."4.1.0.171", command = 202))]
#[wire(revision("4.1.0.171".."4.11.0.386", command = 201))]
#[wire(revision("4.11.0.386".."4.21.0.0", command = 202))]
pub struct UiHighlight {
    #[wire(u8)]
    pub action: HighlightAction,
    #[wire(u8)]
    pub element: UiElement,
}

/// Whether a highlight comes or goes.
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq)]
pub enum HighlightAction {
    #[wire(value = 0)]
    Show,
    #[wire(value = 1)]
    Remove,
    #[wire(other)]
    Other(u8),
}

/// What a [`UiHighlight`] points at.
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq)]
pub enum UiElement {
    #[wire(value = 0)]
    Minimap,
    #[wire(value = 1)]
    Quests,
    #[wire(value = 2)]
    Tips,
    #[wire(value = 3)]
    CharacterInfo,
    #[wire(value = 4)]
    Effects,
    #[wire(value = 5)]
    Ultimate,
    #[wire(value = 6)]
    Recall,
    #[wire(value = 7)]
    Shop,
    #[wire(value = 8)]
    SpellPoint1,
    #[wire(value = 9)]
    Gold,
    #[wire(value = 10)]
    Assists,
    #[wire(value = 11)]
    Passive,
    #[wire(value = 12)]
    SpellPoint2,
    #[wire(value = 13)]
    SpellPoint3,
    #[wire(value = 14)]
    SpellPoint4,
    #[wire(other)]
    Other(u8),
}

/// Highlights a unit.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = layout)]
#[wire(revision("1.0.0.126".."1.0.0.127", command = 92))]
#[wire(revision("1.0.0.136".."1.0.0.138", command = 93, basis = inferred))]
#[wire(revision("1.0.0.154".."3.1.0.1", command = 86))]
#[wire(revision("3.1.0.1".."4.11.0.386", command = 88))]
#[wire(revision("4.11.0.386".."4.21.0.0", command = 89))]
pub struct UnitHighlighted {
    #[wire(u32)]
    pub unit: u32,
}

/// Ends a unit's highlight.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = layout)]
#[wire(revision("1.0.0.126".."1.0.0.127", command = 188))]
#[wire(revision("1.0.0.136".."1.0.0.138", command = 189, basis = inferred))]
#[wire(revision("1.0.0.154".."3.1.0.1", command = 177))]
#[wire(revision("3.1.0.1".."4.1.0.171", command = 180))]
#[wire(revision("4.1.0.171".."4.11.0.386", command = 179))]
#[wire(revision("4.11.0.386".."4.21.0.0", command = 180))]
pub struct UnitHighlightRemoved {
    #[wire(u32)]
    pub unit: u32,
}
