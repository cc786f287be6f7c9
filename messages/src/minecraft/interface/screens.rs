//! Screens that the client opens.

use super::*;

/// The player opens a tab of advancements, or closes the screen.
#[cfg(since = "1.12")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_server.AdvancementTab", to_server, state = play, msb_first)]
#[wire(revision("1.12".."1.13", command = 25))]
#[wire(revision("1.13".."1.14", command = 30))]
#[wire(revision("1.14".."1.16", command = 32))]
#[wire(revision("1.16".."1.16.2", command = 33))]
#[wire(revision("1.16.2".."1.19", command = 34))]
#[wire(revision("1.19".."1.19.1", command = 36))]
#[wire(revision("1.19.2".."1.20.2", command = 37))]
#[wire(revision("1.20.2".."1.20.3", command = 40))]
#[wire(revision("1.20.3".."1.20.5", command = 41))]
#[wire(revision("1.20.5".."1.21.2", command = 44))]
#[wire(revision("1.21.3".."1.21.4", command = 46))]
#[wire(revision("1.21.4".."1.21.6", command = 48))]
#[wire(revision("1.21.6".."1.22", command = 49))]
#[wire(revision("26.1".."26.2", command = 50))]
pub struct AdvancementTab<'a> {
    #[wire(var_i32)]
    pub action: i32,
    #[wire(utf8, size = var_i32, when = action, equals = 0)]
    pub tab_id: Option<&'a str>,
}

/// Selects a tab of advancements.
#[cfg(since = "1.12")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(
    message = "play.to_client.SelectAdvancementTab",
    to_client,
    state = play,
    msb_first
)]
#[wire(revision("1.12".."1.12.1", command = 54))]
#[wire(revision("1.12.1".."1.13", command = 55))]
#[wire(revision("1.13".."1.14", command = 58))]
#[wire(revision("1.14".."1.15", command = 60))]
#[wire(revision("1.15".."1.16", command = 61))]
#[wire(revision("1.16".."1.17", command = 60))]
#[wire(revision("1.17".."1.19", command = 64))]
#[wire(revision("1.19".."1.19.1", command = 62))]
#[wire(revision("1.19.2".."1.19.3", command = 65))]
#[wire(revision("1.19.3".."1.19.4", command = 64))]
#[wire(revision("1.19.4".."1.20.2", command = 68))]
#[wire(revision("1.20.2".."1.20.3", command = 70))]
#[wire(revision("1.20.3".."1.20.5", command = 72))]
#[wire(revision("1.20.5".."1.21.2", command = 74))]
#[wire(revision("1.21.3".."1.21.5", command = 79))]
#[wire(revision("1.21.5".."1.21.9", command = 78))]
#[wire(revision("1.21.9".."1.22", command = 83))]
#[wire(revision("26.1".."26.2", command = 85))]
pub struct SelectAdvancementTab<'a> {
    #[wire(utf8, size = var_i32, when = u8)]
    pub id: Option<&'a str>,
}

/// Opens the book in a hand.
#[cfg(since = "26.1")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.OpenBook", to_client, state = play, msb_first)]
#[wire(revision("26.1".."26.2", command = 58))]
pub struct OpenBook {
    #[wire(var_i32)]
    pub hand: OpenBookHand,
}

/// Opens the book in a hand.
#[cfg(all(since = "1.14", before = "26.1"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.OpenBook", to_client, state = play, msb_first)]
#[wire(revision("1.14".."1.15", command = 45))]
#[wire(revision("1.15".."1.16", command = 46))]
#[wire(revision("1.16".."1.16.2", command = 45))]
#[wire(revision("1.16.2".."1.17", command = 44))]
#[wire(revision("1.17".."1.19", command = 45))]
#[wire(revision("1.19".."1.19.1", command = 42))]
#[wire(revision("1.19.2".."1.19.3", command = 44))]
#[wire(revision("1.19.3".."1.19.4", command = 43))]
#[wire(revision("1.19.4".."1.20.2", command = 47))]
#[wire(revision("1.20.2".."1.20.5", command = 48))]
#[wire(revision("1.20.5".."1.21.2", command = 50))]
#[wire(revision("1.21.3".."1.21.5", command = 52))]
#[wire(revision("1.21.5".."1.21.9", command = 51))]
#[wire(revision("1.21.9".."1.22", command = 56))]
pub struct OpenBookV1_14 {
    #[wire(var_i32)]
    pub hand: Hand,
}

/// Opens a sign for editing.
#[cfg(since = "1.20")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.OpenSignEntity", to_client, state = play, msb_first)]
#[wire(revision("1.20".."1.20.2", command = 49))]
#[wire(revision("1.20.2".."1.20.5", command = 50))]
#[wire(revision("1.20.5".."1.21.2", command = 52))]
#[wire(revision("1.21.3".."1.21.5", command = 54))]
#[wire(revision("1.21.5".."1.21.9", command = 53))]
#[wire(revision("1.21.9".."1.22", command = 58))]
#[wire(revision("26.1".."26.2", command = 60))]
pub struct OpenSignEntity {
    pub location: Position,
    #[wire(u8)]
    pub is_front_text: bool,
}

/// Opens a sign for editing.
#[cfg(all(since = "1.14", before = "1.20"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.OpenSignEntity", to_client, state = play, msb_first)]
#[wire(revision("1.14".."1.15", command = 47))]
#[wire(revision("1.15".."1.16", command = 48))]
#[wire(revision("1.16".."1.16.2", command = 47))]
#[wire(revision("1.16.2".."1.17", command = 46))]
#[wire(revision("1.17".."1.19", command = 47))]
#[wire(revision("1.19".."1.19.1", command = 44))]
#[wire(revision("1.19.2".."1.19.3", command = 46))]
#[wire(revision("1.19.3".."1.19.4", command = 45))]
#[wire(revision("1.19.4".."1.20", command = 49))]
pub struct OpenSignEntityV1_14 {
    pub location: Position,
}

/// Opens a sign for editing.
#[cfg(all(since = "1.8", before = "1.14"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.OpenSignEntity", to_client, state = play, msb_first)]
#[wire(revision("1.8".."1.9", command = 54))]
#[wire(revision("1.9".."1.13", command = 42))]
#[wire(revision("1.13".."1.14", command = 44))]
pub struct OpenSignEntityV1_8 {
    pub location: PositionV1_8,
}

/// Opens a sign for editing.
#[cfg(before = "1.8")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.OpenSignEntity", to_client, state = play, msb_first)]
#[wire(revision("1.7".."1.8", command = 54))]
pub struct OpenSignEntityV1_7 {
    pub location: PositionIii,
}

/// Opens a dialog.
#[cfg(since = "1.21.6")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(
    message = "configuration.to_client.ShowDialog",
    to_client,
    state = configuration,
    msb_first
)]
#[wire(revision("1.21.6".."26.2", command = 18))]
pub struct ConfigurationShowDialog<'a> {
    #[wire(select = u8)]
    pub dialog: NbtValue<'a>,
}

/// Opens a dialog.
#[cfg(since = "1.21.6")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.ShowDialog", to_client, state = play, msb_first)]
#[wire(revision("1.21.6".."1.21.9", command = 133))]
#[wire(revision("1.21.9".."1.22", command = 138))]
#[wire(revision("26.1".."26.2", command = 140))]
pub struct ShowDialog<'a> {
    #[wire(select = var_i32)]
    pub dialog: ShowDialogKind<'a>,
}

#[cfg(since = "1.21.6")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub enum ShowDialogKind<'a> {
    #[wire(case = 0)]
    Inline(#[wire(select = u8)] NbtValue<'a>),
    #[wire(default)]
    IdPlusOne(#[wire(selector)] i32),
}

/// Closes the dialog.
#[cfg(since = "1.21.6")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(
    message = "configuration.to_client.ClearDialog",
    to_client,
    state = configuration,
    msb_first
)]
#[wire(revision("1.21.6".."26.2", command = 17))]
pub struct ConfigurationClearDialog;

/// Closes the dialog.
#[cfg(since = "1.21.6")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.ClearDialog", to_client, state = play, msb_first)]
#[wire(revision("1.21.6".."1.21.9", command = 132))]
#[wire(revision("1.21.9".."1.22", command = 137))]
#[wire(revision("26.1".."26.2", command = 139))]
pub struct ClearDialog;

/// The player has clicked something that the server defined.
#[cfg(since = "1.21.6")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(
    message = "configuration.to_server.CustomClickAction",
    to_server,
    state = configuration,
    msb_first
)]
#[wire(revision("1.21.6".."26.2", command = 8))]
pub struct ConfigurationCustomClickAction<'a> {
    #[wire(utf8, size = var_i32)]
    pub id: &'a str,
    #[wire(select = u8, when = u8)]
    pub nbt: Option<NbtValue<'a>>,
}

/// The player has clicked something that the server defined.
#[cfg(since = "1.21.6")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_server.CustomClickAction", to_server, state = play, msb_first)]
#[wire(revision("1.21.6".."1.22", command = 65))]
#[wire(revision("26.1".."26.2", command = 68))]
pub struct CustomClickAction<'a> {
    #[wire(utf8, size = var_i32)]
    pub id: &'a str,
    #[wire(select = u8, when = u8)]
    pub nbt: Option<NbtValue<'a>>,
}
