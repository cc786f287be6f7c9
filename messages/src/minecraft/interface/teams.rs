//! Teams.

use super::*;

/// Adds, changes or removes a team or its members.
#[cfg(since = "1.21.6")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.Teams", to_client, state = play, msb_first)]
#[wire(revision("1.21.6".."1.21.9", command = 102))]
#[wire(revision("1.21.9".."1.22", command = 107))]
#[wire(revision("26.1".."26.2", command = 109))]
pub struct Teams<'a> {
    #[wire(utf8, size = var_i32)]
    pub team: &'a str,
    #[wire(select = i8)]
    pub mode: TeamsMode<'a>,
}

#[cfg(since = "1.21.6")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub enum TeamsMode<'a> {
    #[wire(case = 0)]
    Add {
        add: TeamsAdd<'a>,
        #[wire(count = var_i32, each(utf8, size = var_i32))]
        players: &'a [&'a str],
    },
    #[wire(case = 1)]
    Remove,
    #[wire(case = 2)]
    Change(TeamsAdd<'a>),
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

#[cfg(since = "1.21.6")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct TeamsAdd<'a> {
    #[wire(select = u8)]
    pub name: NbtValue<'a>,
    pub flags: TeamsFlags,
    #[wire(var_i32)]
    pub name_tag_visibility: TeamsNameTagVisibility,
    #[wire(var_i32)]
    pub collision_rule: TeamsCollisionRule,
    #[wire(var_i32)]
    pub formatting: i32,
    #[wire(select = u8)]
    pub prefix: NbtValue<'a>,
    #[wire(select = u8)]
    pub suffix: NbtValue<'a>,
}

#[cfg(since = "1.21.6")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct TeamsFlags {
    #[wire(u6)]
    pub unused: u8,
    #[wire(u1, name = "see_friendly_invisible")]
    pub see_friendly_invisible: bool,
    #[wire(u1, name = "friendly_fire")]
    pub friendly_fire: bool,
}

#[cfg(since = "1.21.6")]
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq)]
pub enum TeamsNameTagVisibility {
    #[wire(value = 0)]
    Always,
    #[wire(value = 1)]
    Never,
    #[wire(value = 2)]
    HideForOtherTeams,
    #[wire(value = 3)]
    HideForOwnTeam,
    #[wire(other)]
    Other(i32),
}

#[cfg(since = "1.21.6")]
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq)]
pub enum TeamsCollisionRule {
    #[wire(value = 0)]
    Always,
    #[wire(value = 1)]
    Never,
    #[wire(value = 2)]
    PushOtherTeams,
    #[wire(value = 3)]
    PushOwnTeam,
    #[wire(other)]
    Other(i32),
}

/// Adds, changes or removes a team or its members.
#[cfg(all(since = "1.21.5", before = "1.21.6"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.Teams", to_client, state = play, msb_first)]
#[wire(revision("1.21.5".."1.21.6", command = 102))]
pub struct TeamsV1_21_5<'a> {
    #[wire(utf8, size = var_i32)]
    pub team: &'a str,
    #[wire(select = i8)]
    pub mode: TeamsModeV1_21_5<'a>,
}

#[cfg(all(since = "1.21.5", before = "1.21.6"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub enum TeamsModeV1_21_5<'a> {
    #[wire(case = 0)]
    Add {
        #[wire(select = u8)]
        name: NbtValue<'a>,
        #[wire(i8)]
        friendly_fire: TeamFlags,
        #[wire(var_i32)]
        name_tag_visibility: i32,
        #[wire(var_i32)]
        collision_rule: i32,
        #[wire(var_i32)]
        formatting: i32,
        #[wire(select = u8)]
        prefix: NbtValue<'a>,
        #[wire(select = u8)]
        suffix: NbtValue<'a>,
        #[wire(count = var_i32, each(utf8, size = var_i32))]
        players: &'a [&'a str],
    },
    #[wire(case = 1)]
    Remove,
    #[wire(case = 2)]
    Change {
        #[wire(select = u8)]
        name: NbtValue<'a>,
        #[wire(i8)]
        friendly_fire: TeamFlags,
        #[wire(var_i32)]
        name_tag_visibility: i32,
        #[wire(var_i32)]
        collision_rule: i32,
        #[wire(var_i32)]
        formatting: i32,
        #[wire(select = u8)]
        prefix: NbtValue<'a>,
        #[wire(select = u8)]
        suffix: NbtValue<'a>,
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
#[cfg(all(since = "1.20.3", before = "1.21.5"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.Teams", to_client, state = play, msb_first)]
#[wire(revision("1.20.3".."1.20.5", command = 94))]
#[wire(revision("1.20.5".."1.21.2", command = 96))]
#[wire(revision("1.21.3".."1.21.5", command = 103))]
pub struct TeamsV1_20_3<'a> {
    #[wire(utf8, size = var_i32)]
    pub team: &'a str,
    #[wire(select = i8)]
    pub mode: TeamsModeV1_20_3<'a>,
}

#[cfg(all(since = "1.20.3", before = "1.21.5"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
#[allow(clippy::large_enum_variant)]
pub enum TeamsModeV1_20_3<'a> {
    #[wire(case = 0)]
    Add {
        #[wire(select = u8)]
        name: NbtValue<'a>,
        #[wire(i8)]
        friendly_fire: TeamFlags,
        #[wire(utf8, size = var_i32)]
        name_tag_visibility: &'a str,
        #[wire(utf8, size = var_i32)]
        collision_rule: &'a str,
        #[wire(var_i32)]
        formatting: i32,
        #[wire(select = u8)]
        prefix: NbtValue<'a>,
        #[wire(select = u8)]
        suffix: NbtValue<'a>,
        #[wire(count = var_i32, each(utf8, size = var_i32))]
        players: &'a [&'a str],
    },
    #[wire(case = 1)]
    Remove,
    #[wire(case = 2)]
    Change {
        #[wire(select = u8)]
        name: NbtValue<'a>,
        #[wire(i8)]
        friendly_fire: TeamFlags,
        #[wire(utf8, size = var_i32)]
        name_tag_visibility: &'a str,
        #[wire(utf8, size = var_i32)]
        collision_rule: &'a str,
        #[wire(var_i32)]
        formatting: i32,
        #[wire(select = u8)]
        prefix: NbtValue<'a>,
        #[wire(select = u8)]
        suffix: NbtValue<'a>,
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
#[cfg(all(since = "1.13", before = "1.20.3"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.Teams", to_client, state = play, msb_first)]
#[wire(revision("1.13".."1.14", command = 71))]
#[wire(revision("1.14".."1.15", command = 75))]
#[wire(revision("1.15".."1.17", command = 76))]
#[wire(revision("1.17".."1.19.1", command = 85))]
#[wire(revision("1.19.2".."1.19.3", command = 88))]
#[wire(revision("1.19.3".."1.19.4", command = 86))]
#[wire(revision("1.19.4".."1.20.2", command = 90))]
#[wire(revision("1.20.2".."1.20.3", command = 92))]
pub struct TeamsV1_13<'a> {
    #[wire(utf8, size = var_i32)]
    pub team: &'a str,
    #[wire(select = i8)]
    pub mode: TeamsModeV1_13<'a>,
}

#[cfg(all(since = "1.13", before = "1.20.3"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
#[allow(clippy::large_enum_variant)]
pub enum TeamsModeV1_13<'a> {
    #[wire(case = 0)]
    Add {
        #[wire(utf8, size = var_i32)]
        name: &'a str,
        #[wire(i8)]
        friendly_fire: TeamFlags,
        #[wire(utf8, size = var_i32)]
        name_tag_visibility: &'a str,
        #[wire(utf8, size = var_i32)]
        collision_rule: &'a str,
        #[wire(var_i32)]
        formatting: i32,
        #[wire(utf8, size = var_i32)]
        prefix: &'a str,
        #[wire(utf8, size = var_i32)]
        suffix: &'a str,
        #[wire(count = var_i32, each(utf8, size = var_i32))]
        players: &'a [&'a str],
    },
    #[wire(case = 1)]
    Remove,
    #[wire(case = 2)]
    Change {
        #[wire(utf8, size = var_i32)]
        name: &'a str,
        #[wire(i8)]
        friendly_fire: TeamFlags,
        #[wire(utf8, size = var_i32)]
        name_tag_visibility: &'a str,
        #[wire(utf8, size = var_i32)]
        collision_rule: &'a str,
        #[wire(var_i32)]
        formatting: i32,
        #[wire(utf8, size = var_i32)]
        prefix: &'a str,
        #[wire(utf8, size = var_i32)]
        suffix: &'a str,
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
#[cfg(all(since = "1.9", before = "1.13"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.Teams", to_client, state = play, msb_first)]
#[wire(revision("1.9".."1.12", command = 65))]
#[wire(revision("1.12".."1.12.1", command = 67))]
#[wire(revision("1.12.1".."1.13", command = 68))]
pub struct TeamsV1_9<'a> {
    #[wire(utf8, size = var_i32)]
    pub team: &'a str,
    #[wire(select = i8)]
    pub mode: TeamsModeV1_9<'a>,
}

#[cfg(all(since = "1.9", before = "1.13"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
#[allow(clippy::large_enum_variant)]
pub enum TeamsModeV1_9<'a> {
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
        #[wire(utf8, size = var_i32)]
        collision_rule: &'a str,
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
        #[wire(utf8, size = var_i32)]
        collision_rule: &'a str,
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
