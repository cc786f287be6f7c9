//! The spell book and the action bars. An action set is a build: abilities, their tiers and AMPs.

use wire_core::Wire;

use crate::wildstar::ItemLocation;

/// The spells that the character knows.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x01A0, to_client, verified = meaning)]
pub struct SpellBook<'a> {
    #[wire(count = u32)]
    pub spells: &'a [KnownSpell],
}

/// A spell has been learned or forgotten, or has another tier.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x017B, to_client, verified = meaning)]
pub struct SpellBookChanged {
    pub spell: KnownSpell,
    #[wire(u1)]
    pub active: bool,
}

/// A spell and its tier in one action set.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct KnownSpell {
    #[wire(u18)]
    pub base_spell_id: u32,
    #[wire(u4)]
    pub tier: u8,
    #[wire(u3)]
    pub action_set: u8,
}

/// The points for raising the tiers of abilities.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0169, to_client, verified = meaning)]
pub struct AbilityPoints {
    #[wire(u32)]
    pub unspent: u32,
    #[wire(u32)]
    pub total: u32,
}

/// What is on the bar in one action set.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x019D, to_client, verified = meaning)]
pub struct ActionSet<'a> {
    #[wire(u3)]
    pub index: u8,
    #[wire(u2)]
    pub unknown0: u8,
    #[wire(u6)]
    pub result: ActionSetResult,
    #[wire(count = u6)]
    pub shortcuts: &'a [Shortcut],
}

/// One button of an action bar.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct Shortcut {
    #[wire(u4)]
    pub kind: ShortcutKind,
    pub location: ItemLocation,
    #[wire(u32)]
    pub object_id: u32,
}

/// What a button stands for.
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(u8)]
pub enum ShortcutKind {
    None = 0,
    Item = 1,
    Macro = 2,
    Spell = 4,
    #[wire(other)]
    Other(u8),
}

/// Asks to change the abilities, tiers and AMPs of an action set.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x00B1, to_server, verified = meaning)]
pub struct ChangeActionSet<'a> {
    /// The ability in each slot.
    #[wire(u32, count = u4)]
    pub base_spell_ids: &'a [u32],
    #[wire(u3)]
    pub action_set: u8,
    #[wire(count = u5)]
    pub tiers: &'a [SpellTier],
    #[wire(u16, count = u7)]
    pub amp_ids: &'a [u16],
}

/// The tier that is wanted for a spell.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct SpellTier {
    #[wire(u18)]
    pub base_spell_id: u32,
    #[wire(u8)]
    pub tier: u8,
}

/// Success, or why an action set cannot be as asked.
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(u8)]
pub enum ActionSetResult {
    Ok = 1,
    SlotLocked = 2,
    NoSuchSpell = 3,
    NoSuchClass = 4,
    UnknownSpellPlacement = 5,
    UnknownSlotCategory = 6,
    BadSpellPlacement = 7,
    BadSlotCategory = 8,
    SlotAnyRuleFailed = 9,
    SlotAllRuleFailed = 10,
    SlotNoneRuleFailed = 11,
    UnknownRuleKind = 12,
    SpellTwice = 13,
    SpellPrerequisiteUnmet = 14,
    DependencyAnyRuleFailed = 15,
    DependencyAllRuleFailed = 16,
    DependencyNoneRuleFailed = 17,
    BadSpell = 18,
    SetAnyRuleFailed = 19,
    SetAllRuleFailed = 20,
    SetNoneRuleFailed = 21,
    BadSize = 22,
    BadUnit = 23,
    BadSlot = 24,
    BadTable = 25,
    DependencyMaxRuleFailed = 26,
    Dead = 27,
    NotInPvp = 28,
    TagMissing = 29,
    InCombat = 30,
    AmpPowerTooLow = 31,
    AmpNotInlaid = 32,
    AmpTierLocked = 33,
    BadAmpSeries = 34,
    BadAmp = 35,
    BadAmpCategory = 36,
    BadAmpTier = 37,
    UpdateInProgress = 38,
    InVoid = 39,
    BadIndex = 40,
    BadTier = 41,
    TooFewPoints = 42,
    AmpVersionMismatch = 43,
    AmpSetNotFound = 44,
    SpellChangeFailed = 45,
    SetLocked = 46,
    #[wire(other)]
    Other(u8),
}

/// Puts something that is not an ability on a button.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x016A, to_server, verified = meaning)]
pub struct SetShortcut {
    #[wire(u6)]
    pub button: ActionButton,
    #[wire(u4)]
    pub kind: ShortcutKind,
    #[wire(u32)]
    pub object_id: u32,
    #[wire(u3)]
    pub unknown0: u8,
}

/// A button on the bars.
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(u8)]
pub enum ActionButton {
    Ability1 = 0,
    Ability2 = 1,
    Ability3 = 2,
    Ability4 = 3,
    Ability5 = 4,
    Ability6 = 5,
    Ability7 = 6,
    Ability8 = 7,
    Gadget = 8,
    PathAbility = 9,
    Left1 = 12,
    Left2 = 13,
    Left3 = 14,
    Left4 = 15,
    Left5 = 16,
    Right1 = 24,
    Right2 = 25,
    Right3 = 26,
    Right4 = 27,
    Right5 = 28,
    #[wire(other)]
    Other(u8),
}

/// Asks to make another action set the active one.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0174, to_server, verified = meaning)]
pub struct SwitchActionSet {
    #[wire(u3)]
    pub action_set: u8,
}

/// Answers `SwitchActionSet`.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0175, to_client, verified = meaning)]
pub struct SwitchActionSetResult {
    #[wire(u3)]
    pub action_set: u8,
    #[wire(u32)]
    pub result: SwitchResult,
}

/// Success, or why the action set cannot be switched.
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(u8)]
pub enum SwitchResult {
    Ok = 0,
    BadIndex = 1,
    AlreadyActive = 2,
    InCombat = 3,
    BadPlayer = 4,
    Locked = 5,
    NotInPvp = 6,
    InVoid = 7,
    #[wire(other)]
    Other(u32),
}

/// Shows a bar of buttons from the client's tables, such as a vehicle's.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x016C, to_client, verified = meaning)]
pub struct ShowActionBar {
    #[wire(u4)]
    pub bar: ActionBar,
    #[wire(u14)]
    pub shortcut_set_id: u16,
    #[wire(u32)]
    pub unit: u32,
}

/// A bar that is shown only at times.
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(u8)]
pub enum ActionBar {
    Vehicle = 0,
    Pet = 1,
    SmallPet0 = 2,
    SmallPet1 = 3,
    SmallPet2 = 4,
    SmallPet3 = 5,
    SmallPet4 = 6,
    Floating = 7,
    FloatingDynamic = 8,
    #[wire(other)]
    Other(u8),
}

/// The AMPs, or passive upgrades, of one action set.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x01A3, to_client, verified = meaning)]
pub struct AmpList<'a> {
    #[wire(u3)]
    pub action_set: u8,
    #[wire(u16, count = u7)]
    pub amp_ids: &'a [u16],
}

/// Takes back AMPs.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0151, to_server, verified = meaning)]
pub struct ResetAmps {
    #[wire(u3)]
    pub action_set: u8,
    #[wire(u3)]
    pub scope: AmpResetScope,
    /// The category or the AMP, where the scope needs one.
    #[wire(u32)]
    pub id: u32,
}

/// How many AMPs are taken back.
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(u8)]
pub enum AmpResetScope {
    All = 0,
    Category = 1,
    One = 2,
    #[wire(other)]
    Other(u8),
}

/// Picks the class's innate ability, or stance.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x016F, to_server, verified = meaning)]
pub struct ChooseInnate {
    #[wire(u8)]
    pub index: u8,
}

/// The innate ability that is now active.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x019F, to_client, verified = meaning)]
pub struct InnateChanged {
    #[wire(u2)]
    pub index: u8,
}
