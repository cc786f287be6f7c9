//! Teams. These layouts end with 1.8.8 or earlier.

use super::*;

/// Adds, changes or removes a team or its members.
#[cfg(all(since = "1.8", before = "1.9"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.ScoreboardTeam", to_client, state = play, msb_first)]
#[wire(revision("1.8".."1.9", command = 62))]
pub struct ScoreboardTeam<'a> {
    #[wire(utf8, size = var_i32)]
    pub team: &'a str,
    #[wire(select = i8)]
    pub mode: ScoreboardTeamMode<'a>,
}

#[cfg(all(since = "1.8", before = "1.9"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
#[allow(clippy::large_enum_variant)]
pub enum ScoreboardTeamMode<'a> {
    #[wire(case = 0)]
    Add {
        #[wire(utf8, size = var_i32)]
        name: &'a str,
        #[wire(utf8, size = var_i32)]
        prefix: &'a str,
        #[wire(utf8, size = var_i32)]
        suffix: &'a str,
        #[wire(i8)]
        friendly_fire: TeamFlags,
        #[wire(utf8, size = var_i32)]
        name_tag_visibility: &'a str,
        #[wire(i8)]
        color: i8,
        #[wire(count = var_i32, each(utf8, size = var_i32))]
        players: &'a [&'a str],
    },
    #[wire(case = 1)]
    Remove,
    #[wire(case = 2)]
    Change {
        #[wire(utf8, size = var_i32)]
        name: &'a str,
        #[wire(utf8, size = var_i32)]
        prefix: &'a str,
        #[wire(utf8, size = var_i32)]
        suffix: &'a str,
        #[wire(i8)]
        friendly_fire: TeamFlags,
        #[wire(utf8, size = var_i32)]
        name_tag_visibility: &'a str,
        #[wire(i8)]
        color: i8,
    },
    #[wire(case = 3)]
    Join {
        #[wire(count = var_i32, each(utf8, size = var_i32))]
        players: &'a [&'a str],
    },
    #[wire(case = 4)]
    Leave {
        #[wire(count = var_i32, each(utf8, size = var_i32))]
        players: &'a [&'a str],
    },
    #[wire(default)]
    Other(#[wire(selector)] i8),
}

/// Adds, changes or removes a team or its members.
#[cfg(before = "1.8")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.ScoreboardTeam", to_client, state = play, msb_first)]
#[wire(revision("1.7".."1.8", command = 62))]
pub struct ScoreboardTeamV1_7<'a> {
    #[wire(utf8, size = var_i32)]
    pub team: &'a str,
    #[wire(select = i8)]
    pub mode: ScoreboardTeamModeV1_7<'a>,
}

#[cfg(before = "1.8")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub enum ScoreboardTeamModeV1_7<'a> {
    #[wire(case = 0)]
    Add {
        #[wire(utf8, size = var_i32)]
        name: &'a str,
        #[wire(utf8, size = var_i32)]
        prefix: &'a str,
        #[wire(utf8, size = var_i32)]
        suffix: &'a str,
        #[wire(i8)]
        friendly_fire: TeamFlags,
        #[wire(count = i16, each(utf8, size = var_i32))]
        players: &'a [&'a str],
    },
    #[wire(case = 1)]
    Remove,
    #[wire(case = 2)]
    Change {
        #[wire(utf8, size = var_i32)]
        name: &'a str,
        #[wire(utf8, size = var_i32)]
        prefix: &'a str,
        #[wire(utf8, size = var_i32)]
        suffix: &'a str,
        #[wire(i8)]
        friendly_fire: TeamFlags,
    },
    #[wire(case = 3)]
    Join {
        #[wire(count = i16, each(utf8, size = var_i32))]
        players: &'a [&'a str],
    },
    #[wire(case = 4)]
    Leave {
        #[wire(count = i16, each(utf8, size = var_i32))]
        players: &'a [&'a str],
    },
    #[wire(default)]
    Other(#[wire(selector)] i8),
}
