//! Key bindings, which the server stores.

use wire_core::Wire;

/// Asks for stored `KeyBindings`.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0570, to_server, verified = meaning)]
pub struct RequestKeyBindings {
    /// 0 for those of the account.
    #[wire(u64)]
    pub character_id: u64,
}

/// A set of bindings. The client sends it to save them, and the server to restore them.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x056F, to_client, to_server, verified = meaning)]
pub struct KeyBindings<'a> {
    #[wire(count = u32)]
    pub bindings: &'a [KeyBinding],
    /// 0 for those of the account.
    #[wire(u64)]
    pub character_id: u64,
}

/// The three inputs that can trigger one action. Each array has an item for each.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct KeyBinding {
    #[wire(u14)]
    pub action_id: u16,
    #[wire(u32)]
    pub devices: [InputDevice; 3],
    #[wire(u32)]
    pub codes: [u32; 3],
    #[wire(u32)]
    pub modifiers: [u32; 3],
    #[wire(u32)]
    pub gestures: [InputGesture; 3],
}

/// What an input comes from.
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(u8)]
pub enum InputDevice {
    None = 0,
    Keyboard = 1,
    Mouse = 2,
    #[wire(other)]
    Other(u32),
}

/// How a key or a button must be pressed.
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(u8)]
pub enum InputGesture {
    Raw = 0,
    Click = 1,
    Hold = 2,
    DoubleClick = 3,
    DoubleHold = 4,
    Rapid = 5,
    #[wire(other)]
    Other(u32),
}

/// Picks the set of bindings that the character uses.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0571, to_server, verified = meaning)]
pub struct ChooseKeySet {
    #[wire(u32)]
    pub key_set: KeySet,
}

/// Where a character's bindings come from.
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(u8)]
pub enum KeySet {
    Preset1 = 0,
    Preset2 = 1,
    Preset3 = 2,
    Account = 3,
    Character = 4,
    #[wire(other)]
    Other(u32),
}
