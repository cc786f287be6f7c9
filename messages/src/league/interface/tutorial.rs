//! The tutorial's text: objectives, tips and pop-ups.

use wire_core::{RawText, Wire};

/// Shows the text of an objective.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = layout)]
#[wire(revision("1.0.0.126".."1.0.0.127", command = 59))]
#[wire(revision("1.0.0.136".."1.0.0.138", command = 59, basis = inferred))]
#[wire(revision("1.0.0.154".."4.11.0.386", command = 53))]
#[wire(revision("4.13.0.265".."4.21.0.0", command = 54))]
pub struct ObjectiveShown<'a> {
    #[wire(utf8, size = 128)]
    pub text: RawText<'a>,
}

/// [`ObjectiveShown`] from 4.11.0.386 until 4.13.0.265, with `on`.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = ObjectiveShown, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("4.11.0.386".."4.13.0.265", command = 54))]
pub struct ObjectiveShownV4_11_0_386<'a> {
    #[wire(utf8, size = 128)]
    pub text: RawText<'a>,
    #[wire(u1, group = option)]
    pub on: bool,
    #[wire(u7, group = option)]
    pub unused: u8,
}

/// Replaces the text of the objective.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = layout)]
#[wire(revision("1.0.0.126".."1.0.0.127", command = 14))]
#[wire(revision("1.0.0.136".."1.0.0.138", command = 14, basis = inferred))]
#[wire(revision("1.0.0.154".."4.21.0.0", command = 13))]
pub struct ObjectiveReplaced<'a> {
    #[wire(utf8, size = 128)]
    pub text: RawText<'a>,
}

/// Hides the objective.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = layout)]
#[wire(revision("1.0.0.126".."1.0.0.127", command = 170))]
#[wire(revision("1.0.0.136".."1.0.0.138", command = 171, basis = inferred))]
#[wire(revision("1.0.0.154".."3.1.0.1", command = 159))]
#[wire(revision("3.1.0.1".."4.1.0.171", command = 162))]
#[wire(revision("4.1.0.171".."4.11.0.386", command = 161))]
#[wire(revision("4.11.0.386".."4.21.0.0", command = 162))]
pub struct ObjectiveHidden;

/// Shows text at the side of the screen.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = layout)]
#[wire(revision("1.0.0.126".."1.0.0.127", command = 168))]
#[wire(revision("1.0.0.136".."1.0.0.138", command = 169, basis = inferred))]
#[wire(revision("1.0.0.154".."3.1.0.1", command = 157))]
#[wire(revision("3.1.0.1".."4.1.0.171", command = 160))]
#[wire(revision("4.1.0.171".."4.11.0.386", command = 159))]
#[wire(revision("4.11.0.386".."4.21.0.0", command = 160))]
pub struct SideTextShown<'a> {
    #[wire(utf8, size = 128)]
    pub text: RawText<'a>,
}

/// Replaces the text at the side of the screen.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = layout)]
#[wire(revision("1.0.0.126".."1.0.0.127", command = 185))]
#[wire(revision("1.0.0.136".."1.0.0.138", command = 186, basis = inferred))]
#[wire(revision("1.0.0.154".."3.1.0.1", command = 174))]
#[wire(revision("3.1.0.1".."4.1.0.171", command = 177))]
#[wire(revision("4.1.0.171".."4.11.0.386", command = 176))]
#[wire(revision("4.11.0.386".."4.21.0.0", command = 177))]
pub struct SideTextRefreshed<'a> {
    #[wire(utf8, size = 128)]
    pub text: RawText<'a>,
}

/// Hides the text at the side of the screen.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = layout)]
#[wire(revision("1.0.0.126".."1.0.0.127", command = 175))]
#[wire(revision("1.0.0.136".."1.0.0.138", command = 176, basis = inferred))]
#[wire(revision("1.0.0.154".."3.1.0.1", command = 164))]
#[wire(revision("3.1.0.1".."4.1.0.171", command = 167))]
#[wire(revision("4.1.0.171".."4.11.0.386", command = 166))]
#[wire(revision("4.11.0.386".."4.21.0.0", command = 167))]
pub struct SideTextHidden;

/// Shows a tip, or changes one.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = layout)]
#[wire(revision("1.0.0.126".."1.0.0.127", command = 88))]
#[wire(revision("1.0.0.136".."1.0.0.138", command = 89, basis = inferred))]
#[wire(revision("1.0.0.154".."3.1.0.1", command = 82))]
#[wire(revision("3.1.0.1".."4.11.0.386", command = 84))]
#[wire(revision("4.11.0.386".."4.18.0.271", command = 85))]
#[wire(revision("4.18.0.271".."4.21.0.0", command = 85))]
pub struct TipShown<'a> {
    #[wire(utf8, size = 128)]
    pub body: RawText<'a>,
    #[wire(utf8, size = 128)]
    pub heading: RawText<'a>,
    #[wire(utf8, size = 128)]
    pub image: RawText<'a>,
    #[wire(u8)]
    pub what: u8,
    #[wire(u32)]
    pub tip: u32,
}

/// The player has acted on a tip.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_server, channel = requests, reliable, verified = layout)]
#[wire(revision("4.18.0.271".."4.21.0.0", command = 109))]
pub struct TipEvent {
    #[wire(u8)]
    pub what: u8,
    #[wire(u32)]
    pub tip: u32,
}

/// [`TipEvent`] in some clients from 1.0.0.126 until 4.18.0.271.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = TipEvent, to_server, channel = requests, reliable, verified = layout)]
#[wire(revision("1.0.0.126".."1.0.0.127", command = 112))]
#[wire(revision("1.0.0.136".."1.0.0.138", command = 113, basis = inferred))]
#[wire(revision("1.0.0.154".."3.1.0.1", command = 106))]
#[wire(revision("3.1.0.1".."4.11.0.386", command = 108))]
#[wire(revision("4.11.0.386".."4.18.0.271", command = 109))]
pub struct TipEventV1_0_0_126 {
    #[wire(u8)]
    pub what: TipAction,
    #[wire(u32)]
    pub tip: u32,
}

/// What the player did with a tip.
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq)]
pub enum TipAction {
    #[wire(value = 0)]
    Clicked,
    #[wire(value = 1)]
    Closed,
    #[wire(other)]
    Other(u8),
}

/// Puts a line of the tutorial in the chat.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = layout)]
#[wire(revision("1.0.0.126".."1.0.0.127", command = 2))]
#[wire(revision("1.0.0.136".."1.0.0.138", command = 2, basis = inferred))]
#[wire(revision("1.0.0.154".."4.21.0.0", command = 2))]
pub struct TutorialChatLine<'a> {
    #[wire(utf8, size = 128)]
    pub text: RawText<'a>,
}

/// Opens a pop-up of the tutorial.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = layout)]
#[wire(revision("1.0.0.126".."1.0.0.127", command = 187))]
#[wire(revision("1.0.0.136".."1.0.0.138", command = 188, basis = inferred))]
#[wire(revision("1.0.0.154".."3.1.0.1", command = 176))]
#[wire(revision("3.1.0.1".."4.1.0.171", command = 179))]
#[wire(revision("4.1.0.171".."4.11.0.386", command = 178))]
#[wire(revision("4.11.0.386".."4.21.0.0", command = 179))]
pub struct TutorialPopup<'a> {
    #[wire(utf8, size = 128)]
    pub text: RawText<'a>,
}

/// The player has closed the pop-up.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_server, channel = requests, reliable, verified = layout)]
#[wire(revision("1.0.0.126".."1.0.0.127", command = 213))]
#[wire(revision("1.0.0.136".."1.0.0.138", command = 214, basis = inferred))]
#[wire(revision("1.0.0.154".."3.1.0.1", command = 201))]
#[wire(revision("3.1.0.1".."4.1.0.171", command = 204))]
#[wire(revision("4.1.0.171".."4.11.0.386", command = 203))]
#[wire(revision("4.11.0.386".."4.21.0.0", command = 204))]
pub struct TutorialPopupClosed;
