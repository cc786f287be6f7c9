//! What the player selects, which controls work, and notices about idling and debugging.

use wire_core::Wire;

/// The player has selected an object.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_server, channel = requests, reliable, verified = live)]
#[wire(revision("1.0.0.126".."1.0.0.127", command = 183))]
#[wire(revision("1.0.0.136".."1.0.0.138", command = 184, basis = traffic))]
#[wire(revision("1.0.0.154".."3.1.0.1", command = 172))]
#[wire(revision("3.1.0.1".."4.1.0.171", command = 175))]
#[wire(revision("4.1.0.171".."4.11.0.386", command = 174))]
#[wire(revision("4.11.0.386".."4.21.0.0", command = 175))]
pub struct SelectObject {
    #[wire(u32)]
    pub client_id: u32,
    #[wire(u32)]
    pub selected: u32,
}

/// The player has opened the scoreboard.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_server, channel = requests, reliable)]
#[wire(revision("1.0.0.136".."1.0.0.138", command = 79, basis = inferred))]
#[wire(revision("4.12.0.356".."4.13.0.265", command = 75, basis = inferred))]
pub struct ScoreboardOpened;

/// Locks or unlocks one category of the player's controls.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = layout)]
#[wire(revision("1.0.0.126".."1.0.0.127", command = 137))]
#[wire(revision("1.0.0.136".."1.0.0.138", command = 138, basis = inferred))]
#[wire(revision("1.0.0.154".."3.1.0.1", command = 130))]
#[wire(revision("3.1.0.1".."4.1.0.171", command = 132))]
#[wire(revision("4.1.0.171".."4.11.0.386", command = 131))]
#[wire(revision("4.11.0.386".."4.21.0.0", command = 132))]
pub struct InputLock {
    #[wire(u32)]
    pub category: InputCategory,
    #[wire(u1, group = state)]
    pub locked: bool,
    #[wire(u7, group = state)]
    pub unused: u8,
}

/// A category of the player's controls.
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq)]
pub enum InputCategory {
    #[wire(value = 1)]
    CameraLocking,
    #[wire(value = 2)]
    Movement,
    #[wire(value = 4)]
    Abilities,
    #[wire(value = 8)]
    SummonerSpells,
    #[wire(value = 16)]
    Shop,
    #[wire(value = 32)]
    Chat,
    #[wire(value = 64)]
    MinimapMovement,
    #[wire(value = 128)]
    CameraMovement,
    #[wire(other)]
    Other(u32),
}

/// Flips the lock on the player's controls.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = layout)]
#[wire(revision("1.0.0.126".."1.0.0.127", command = 163))]
#[wire(revision("1.0.0.136".."1.0.0.138", command = 164, basis = inferred))]
#[wire(revision("1.0.0.154".."3.1.0.1", command = 152))]
#[wire(revision("3.1.0.1".."4.1.0.171", command = 155))]
#[wire(revision("4.1.0.171".."4.11.0.386", command = 154))]
#[wire(revision("4.11.0.386".."4.21.0.0", command = 155))]
pub struct InputLockToggled {
    #[wire(u32)]
    pub locks: ToggledInput,
}

/// The controls that an [`InputLockToggled`] flips.
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq)]
pub enum ToggledInput {
    #[wire(value = 1)]
    CameraLock,
    #[wire(value = 2)]
    Movement,
    #[wire(value = 4)]
    Spells,
    #[wire(value = 8)]
    SummonerSpells,
    #[wire(value = 16)]
    Shop,
    #[wire(value = 32)]
    Chat,
    #[wire(value = 64)]
    MinimapMovement,
    #[wire(value = 128)]
    CameraMovement,
    #[wire(other)]
    Other(u32),
}

/// Warns the player about being idle.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = layout)]
#[wire(revision("1.0.0.126".."1.0.0.127", command = 192))]
#[wire(revision("1.0.0.136".."1.0.0.138", command = 193, basis = inferred))]
#[wire(revision("1.0.0.154".."3.1.0.1", command = 181))]
#[wire(revision("3.1.0.1".."4.1.0.171", command = 184))]
#[wire(revision("4.1.0.171".."4.11.0.386", command = 183))]
#[wire(revision("4.11.0.386".."4.21.0.0", command = 184))]
pub struct AfkWarning;

/// Hides an object that was drawn for debugging.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = layout)]
#[wire(revision("4.20.0.315".."4.21.0.0", command = 232))]
pub struct DebugHidden {
    #[wire(i32)]
    pub object: i32,
    #[wire(u8)]
    pub flags: u8,
}
