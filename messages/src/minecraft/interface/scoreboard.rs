//! Objectives and scores.

use super::*;

/// Adds, changes or removes an objective.
#[cfg(since = "1.20.3")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(
    message = "play.to_client.ScoreboardObjective",
    to_client,
    state = play,
    msb_first
)]
#[wire(revision("1.20.3".."1.20.5", command = 92))]
#[wire(revision("1.20.5".."1.21.2", command = 94))]
#[wire(revision("1.21.3".."1.21.5", command = 100))]
#[wire(revision("1.21.5".."1.21.9", command = 99))]
#[wire(revision("1.21.9".."1.22", command = 104))]
#[wire(revision("26.1".."26.2", command = 106))]
pub struct ScoreboardObjective<'a> {
    #[wire(utf8, size = var_i32)]
    pub name: &'a str,
    #[wire(select = i8)]
    pub action: ScoreboardObjectiveAction<'a>,
}

#[cfg(since = "1.20.3")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub enum ScoreboardObjectiveAction<'a> {
    #[wire(case = 0)]
    Add {
        #[wire(select = u8)]
        display_text: NbtValue<'a>,
        #[wire(var_i32)]
        r#type: i32,
        #[wire(var_i32, when = u8, name = "number_format")]
        number_format: Option<i32>,
        #[wire(select = u8, when = number_format, equals = [1, 2])]
        styling: Option<NbtValue<'a>>,
    },
    #[wire(case = 1)]
    Remove,
    #[wire(case = 2)]
    Change {
        #[wire(select = u8)]
        display_text: NbtValue<'a>,
        #[wire(var_i32)]
        r#type: i32,
        #[wire(var_i32, when = u8, name = "number_format")]
        number_format: Option<i32>,
        #[wire(select = u8, when = number_format, equals = [1, 2])]
        styling: Option<NbtValue<'a>>,
    },
    #[wire(default)]
    Other(#[wire(selector)] i8),
}

/// Adds, changes or removes an objective.
#[cfg(all(since = "1.13", before = "1.20.3"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(
    message = "play.to_client.ScoreboardObjective",
    to_client,
    state = play,
    msb_first
)]
#[wire(revision("1.13".."1.14", command = 69))]
#[wire(revision("1.14".."1.15", command = 73))]
#[wire(revision("1.15".."1.17", command = 74))]
#[wire(revision("1.17".."1.19.1", command = 83))]
#[wire(revision("1.19.2".."1.19.3", command = 86))]
#[wire(revision("1.19.3".."1.19.4", command = 84))]
#[wire(revision("1.19.4".."1.20.2", command = 88))]
#[wire(revision("1.20.2".."1.20.3", command = 90))]
pub struct ScoreboardObjectiveV1_13<'a> {
    #[wire(utf8, size = var_i32)]
    pub name: &'a str,
    #[wire(select = i8)]
    pub action: ScoreboardObjectiveActionV1_13<'a>,
}

#[cfg(all(since = "1.13", before = "1.20.3"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub enum ScoreboardObjectiveActionV1_13<'a> {
    #[wire(case = 0)]
    Add {
        #[wire(utf8, size = var_i32)]
        display_text: &'a str,
        #[wire(var_i32)]
        r#type: i32,
    },
    #[wire(case = 1)]
    Remove,
    #[wire(case = 2)]
    Change {
        #[wire(utf8, size = var_i32)]
        display_text: &'a str,
        #[wire(var_i32)]
        r#type: i32,
    },
    #[wire(default)]
    Other(#[wire(selector)] i8),
}

/// Adds, changes or removes an objective.
#[cfg(all(since = "1.8", before = "1.13"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(
    message = "play.to_client.ScoreboardObjective",
    to_client,
    state = play,
    msb_first
)]
#[wire(revision("1.8".."1.9", command = 59))]
#[wire(revision("1.9".."1.12", command = 63))]
#[wire(revision("1.12".."1.12.1", command = 65))]
#[wire(revision("1.12.1".."1.13", command = 66))]
pub struct ScoreboardObjectiveV1_8<'a> {
    #[wire(utf8, size = var_i32)]
    pub name: &'a str,
    #[wire(select = i8)]
    pub action: ScoreboardObjectiveActionV1_8<'a>,
}

#[cfg(all(since = "1.8", before = "1.13"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub enum ScoreboardObjectiveActionV1_8<'a> {
    #[wire(case = 0)]
    Add {
        #[wire(utf8, size = var_i32)]
        display_text: &'a str,
        #[wire(utf8, size = var_i32)]
        r#type: &'a str,
    },
    #[wire(case = 1)]
    Remove,
    #[wire(case = 2)]
    Change {
        #[wire(utf8, size = var_i32)]
        display_text: &'a str,
        #[wire(utf8, size = var_i32)]
        r#type: &'a str,
    },
    #[wire(default)]
    Other(#[wire(selector)] i8),
}

/// Adds, changes or removes an objective.
#[cfg(before = "1.8")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(
    message = "play.to_client.ScoreboardObjective",
    to_client,
    state = play,
    msb_first
)]
#[wire(revision("1.7".."1.8", command = 59))]
pub struct ScoreboardObjectiveV1_7<'a> {
    #[wire(utf8, size = var_i32)]
    pub name: &'a str,
    #[wire(utf8, size = var_i32)]
    pub display_text: &'a str,
    #[wire(i8)]
    pub action: i8,
}

/// Where an objective is shown.
#[cfg(since = "1.20.2")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(
    message = "play.to_client.ScoreboardDisplayObjective",
    to_client,
    state = play,
    msb_first
)]
#[wire(revision("1.20.2".."1.20.3", command = 83))]
#[wire(revision("1.20.3".."1.20.5", command = 85))]
#[wire(revision("1.20.5".."1.21.2", command = 87))]
#[wire(revision("1.21.3".."1.21.5", command = 92))]
#[wire(revision("1.21.5".."1.21.9", command = 91))]
#[wire(revision("1.21.9".."1.22", command = 96))]
#[wire(revision("26.1".."26.2", command = 98))]
pub struct ScoreboardDisplayObjective<'a> {
    #[wire(var_i32)]
    pub position: i32,
    #[wire(utf8, size = var_i32)]
    pub name: &'a str,
}

/// Where an objective is shown.
#[cfg(before = "1.20.2")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(
    message = "play.to_client.ScoreboardDisplayObjective",
    to_client,
    state = play,
    msb_first
)]
#[wire(revision("1.7".."1.9", command = 61))]
#[wire(revision("1.9".."1.12", command = 56))]
#[wire(revision("1.12".."1.12.1", command = 58))]
#[wire(revision("1.12.1".."1.13", command = 59))]
#[wire(revision("1.13".."1.14", command = 62))]
#[wire(revision("1.14".."1.15", command = 66))]
#[wire(revision("1.15".."1.17", command = 67))]
#[wire(revision("1.17".."1.19.1", command = 76))]
#[wire(revision("1.19.2".."1.19.3", command = 79))]
#[wire(revision("1.19.3".."1.19.4", command = 77))]
#[wire(revision("1.19.4".."1.20.2", command = 81))]
pub struct ScoreboardDisplayObjectiveV1_7<'a> {
    #[wire(i8)]
    pub position: i8,
    #[wire(utf8, size = var_i32)]
    pub name: &'a str,
}

/// Sets a score.
#[cfg(since = "1.20.3")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.ScoreboardScore", to_client, state = play, msb_first)]
#[wire(revision("1.20.3".."1.20.5", command = 95))]
#[wire(revision("1.20.5".."1.21.2", command = 97))]
#[wire(revision("1.21.3".."1.21.5", command = 104))]
#[wire(revision("1.21.5".."1.21.9", command = 103))]
#[wire(revision("1.21.9".."1.22", command = 108))]
#[wire(revision("26.1".."26.2", command = 110))]
pub struct ScoreboardScore<'a> {
    #[wire(utf8, size = var_i32)]
    pub item_name: &'a str,
    #[wire(utf8, size = var_i32)]
    pub score_name: &'a str,
    #[wire(var_i32)]
    pub value: i32,
    #[wire(select = u8, when = u8, name = "display_name")]
    pub display_name: Option<NbtValue<'a>>,
    #[wire(var_i32, when = u8, name = "number_format")]
    pub number_format: Option<i32>,
    #[wire(select = u8, when = number_format, equals = [1, 2])]
    pub styling: Option<NbtValue<'a>>,
}

/// Sets a score.
#[cfg(all(since = "1.8", before = "1.20.3"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.ScoreboardScore", to_client, state = play, msb_first)]
#[wire(revision("1.8".."1.9", command = 60))]
#[wire(revision("1.9".."1.12", command = 66))]
#[wire(revision("1.12".."1.12.1", command = 68))]
#[wire(revision("1.12.1".."1.13", command = 69))]
#[wire(revision("1.13".."1.14", command = 72))]
#[wire(revision("1.14".."1.15", command = 76))]
#[wire(revision("1.15".."1.17", command = 77))]
#[wire(revision("1.17".."1.19.1", command = 86))]
#[wire(revision("1.19.2".."1.19.3", command = 89))]
#[wire(revision("1.19.3".."1.19.4", command = 87))]
#[wire(revision("1.19.4".."1.20.2", command = 91))]
#[wire(revision("1.20.2".."1.20.3", command = 93))]
pub struct ScoreboardScoreV1_8<'a> {
    #[wire(utf8, size = var_i32)]
    pub item_name: &'a str,
    #[wire(var_i32)]
    pub action: Derived,
    #[wire(utf8, size = var_i32)]
    pub score_name: &'a str,
    #[wire(select = action)]
    pub value: ScoreboardScoreValue,
}

#[cfg(all(since = "1.8", before = "1.20.3"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub enum ScoreboardScoreValue {
    #[wire(case = 1)]
    Absent,
    #[wire(default)]
    Present(#[wire(selector)] i32, #[wire(var_i32)] i32),
}

/// Sets a score.
#[cfg(before = "1.8")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.ScoreboardScore", to_client, state = play, msb_first)]
#[wire(revision("1.7".."1.8", command = 60))]
pub struct ScoreboardScoreV1_7<'a> {
    #[wire(utf8, size = var_i32)]
    pub item_name: &'a str,
    #[wire(select = i8)]
    pub action: ScoreboardScoreAction<'a>,
}

#[cfg(before = "1.8")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub enum ScoreboardScoreAction<'a> {
    #[wire(case = 1)]
    Absent,
    #[wire(default)]
    Present {
        #[wire(selector)]
        action: i8,
        #[wire(utf8, size = var_i32)]
        score_name: &'a str,
        #[wire(i32)]
        value: i32,
    },
}

/// Removes a score.
#[cfg(since = "1.20.3")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.ResetScore", to_client, state = play, msb_first)]
#[wire(revision("1.20.3".."1.20.5", command = 66))]
#[wire(revision("1.20.5".."1.21.2", command = 68))]
#[wire(revision("1.21.3".."1.21.5", command = 73))]
#[wire(revision("1.21.5".."1.21.9", command = 72))]
#[wire(revision("1.21.9".."1.22", command = 77))]
#[wire(revision("26.1".."26.2", command = 79))]
pub struct ResetScore<'a> {
    #[wire(utf8, size = var_i32, name = "entity_name")]
    pub entity_name: &'a str,
    #[wire(utf8, size = var_i32, when = u8, name = "objective_name")]
    pub objective_name: Option<&'a str>,
}
