//! Story panels, tutorials and surveys.

use wire_core::Wire;

use crate::wildstar::{Class, Faction, PlayerPath, Race, Sex};

/// Shows a panel of narration.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x075A, to_client, verified = meaning)]
pub struct ShowStoryPanel<'a> {
    pub text: StoryText<'a>,
}

/// Takes the story panel away.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0759, to_client, verified = meaning)]
pub struct HideStoryPanel;

/// Shows a character speaking in the communicator window.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x073A, to_client, verified = meaning)]
pub struct ShowCommunicator<'a> {
    pub text: StoryText<'a>,
    #[wire(u18)]
    pub sound_id: u32,
    #[wire(u32)]
    pub duration_ms: u32,
    #[wire(u2)]
    pub side: PortraitSide,
    #[wire(u2)]
    pub style: StoryPanelStyle,
    #[wire(u3)]
    pub priority: u8,
}

/// Which way a communicator window is laid out.
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(u8)]
pub enum PortraitSide {
    Left = 0,
    Right = 1,
    #[wire(other)]
    Other(u8),
}

/// How a speaker is drawn.
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(u8)]
pub enum StoryPanelStyle {
    Default = 0,
    StillPortrait = 1,
    #[wire(other)]
    Other(u8),
}

/// A text from the client's tables, with those who figure in it.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct StoryText<'a> {
    #[wire(u32)]
    pub text_id: u32,
    #[wire(u32)]
    pub voice_over_id: u32,
    #[wire(count = u8)]
    pub actors: &'a [StoryActor<'a>],
}

/// Someone or something that a `StoryText` refers to.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct StoryActor<'a> {
    #[wire(select = u3)]
    pub subject: StorySubject<'a>,
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(narrow)]
    pub unknown1: &'a str,
}

/// What a `StoryActor` is.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub enum StorySubject<'a> {
    #[wire(case = 0)]
    Creature {
        #[wire(u18)]
        creature_id: u32,
    },
    #[wire(case = 1)]
    Text(#[wire(wide)] &'a str),
    #[wire(case = 2)]
    LocalizedText {
        #[wire(u21)]
        text_id: u32,
    },
    #[wire(case = 3)]
    Player {
        #[wire(u32)]
        unit: u32,
        #[wire(wide)]
        name: &'a str,
        #[wire(u32)]
        level: u32,
        #[wire(u2)]
        sex: Sex,
        #[wire(u5)]
        race: Race,
        #[wire(u5)]
        class: Class,
        #[wire(u14)]
        faction: Faction,
        #[wire(u3)]
        path: PlayerPath,
        #[wire(u14)]
        title_id: u16,
    },
    #[wire(case = 4)]
    CreatureUnit {
        #[wire(u32)]
        unit: u32,
        #[wire(u18)]
        creature_id: u32,
    },
    #[wire(case = 5)]
    PlayerUnit {
        #[wire(u32)]
        unit: u32,
    },
}

/// Plays a communicator message from the client's tables.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0757, to_client, verified = meaning)]
pub struct CommunicatorCall {
    #[wire(u15)]
    pub message_id: u16,
    #[wire(u1)]
    pub unknown0: bool,
}

/// Opens a page of the tutorial.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0179, to_client, verified = meaning)]
pub struct ShowTutorial {
    #[wire(u32)]
    pub tutorial_id: u32,
}

/// Asks the player to rate something just played.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x033E, to_client, verified = meaning)]
pub struct ShowSurvey {
    #[wire(u14)]
    pub kind: SurveyKind,
    #[wire(u32)]
    pub subject_id: u32,
}

/// The player's ratings for a `ShowSurvey`.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x033F, to_server, verified = meaning)]
pub struct AnswerSurvey<'a> {
    #[wire(u14)]
    pub kind: SurveyKind,
    /// Such as the challenge, or the level that was reached.
    #[wire(u32)]
    pub subject_id: u32,
    /// From 1 to 5 for each question. The known surveys ask three.
    #[wire(bytes)]
    pub ratings: [u8; 4],
    #[wire(wide)]
    pub comment: &'a str,
}

/// What a survey is about.
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(u8)]
pub enum SurveyKind {
    Quest = 1,
    SpellQuest = 2,
    HoldoutQuest = 3,
    SoldierMission = 4,
    ExplorerMission = 5,
    ScientistMission = 6,
    LevelUp = 7,
    Challenge = 8,
    Logout = 9,
    SettlerMission = 10,
    BossFight = 11,
    Dungeon = 12,
    #[wire(other)]
    Other(u16),
}
