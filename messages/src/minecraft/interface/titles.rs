//! Text in the middle of the screen, and boss bars.

use super::*;

/// Shows a title, sets its times or clears it.
#[cfg(all(since = "1.11", before = "1.17"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.Title", to_client, state = play, msb_first)]
#[wire(revision("1.11".."1.12", command = 69))]
#[wire(revision("1.12".."1.12.1", command = 71))]
#[wire(revision("1.12.1".."1.13", command = 72))]
#[wire(revision("1.13".."1.14", command = 75))]
#[wire(revision("1.14".."1.15", command = 79))]
#[wire(revision("1.15".."1.16", command = 80))]
#[wire(revision("1.16".."1.17", command = 79))]
pub struct Title<'a> {
    #[wire(select = var_i32)]
    pub action: TitleAction<'a>,
}

#[cfg(all(since = "1.11", before = "1.17"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub enum TitleAction<'a> {
    #[wire(case = 0)]
    Case0 {
        #[wire(utf8, size = var_i32)]
        text: &'a str,
    },
    #[wire(case = 1)]
    Case1 {
        #[wire(utf8, size = var_i32)]
        text: &'a str,
    },
    #[wire(case = 2)]
    Case2 {
        #[wire(utf8, size = var_i32)]
        text: &'a str,
    },
    #[wire(case = 3)]
    Case3 {
        #[wire(i32)]
        fade_in: i32,
        #[wire(i32)]
        stay: i32,
        #[wire(i32)]
        fade_out: i32,
    },
    #[wire(default)]
    Other(#[wire(selector)] i32),
}

/// Shows a title, sets its times or clears it.
#[cfg(all(since = "1.8", before = "1.11"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.Title", to_client, state = play, msb_first)]
#[wire(revision("1.8".."1.11", command = 69))]
pub struct TitleV1_8<'a> {
    #[wire(select = var_i32)]
    pub action: TitleActionV1_8<'a>,
}

#[cfg(all(since = "1.8", before = "1.11"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub enum TitleActionV1_8<'a> {
    #[wire(case = 0)]
    Case0 {
        #[wire(utf8, size = var_i32)]
        text: &'a str,
    },
    #[wire(case = 1)]
    Case1 {
        #[wire(utf8, size = var_i32)]
        text: &'a str,
    },
    #[wire(case = 2)]
    Case2 {
        #[wire(i32)]
        fade_in: i32,
        #[wire(i32)]
        stay: i32,
        #[wire(i32)]
        fade_out: i32,
    },
    #[wire(default)]
    Other(#[wire(selector)] i32),
}

/// Shows a title.
#[cfg(since = "1.20.3")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.SetTitleText", to_client, state = play, msb_first)]
#[wire(revision("1.20.3".."1.20.5", command = 99))]
#[wire(revision("1.20.5".."1.21.2", command = 101))]
#[wire(revision("1.21.3".."1.21.5", command = 108))]
#[wire(revision("1.21.5".."1.21.9", command = 107))]
#[wire(revision("1.21.9".."1.22", command = 112))]
#[wire(revision("26.1".."26.2", command = 114))]
pub struct SetTitleText<'a> {
    #[wire(select = u8)]
    pub text: NbtValue<'a>,
}

/// Shows a title.
#[cfg(all(since = "1.17", before = "1.20.3"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.SetTitleText", to_client, state = play, msb_first)]
#[wire(revision("1.17".."1.18", command = 89))]
#[wire(revision("1.18".."1.19.1", command = 90))]
#[wire(revision("1.19.2".."1.19.3", command = 93))]
#[wire(revision("1.19.3".."1.19.4", command = 91))]
#[wire(revision("1.19.4".."1.20.2", command = 95))]
#[wire(revision("1.20.2".."1.20.3", command = 97))]
pub struct SetTitleTextV1_17<'a> {
    #[wire(utf8, size = var_i32)]
    pub text: &'a str,
}

/// Sets the line under the title.
#[cfg(since = "1.20.3")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.SetTitleSubtitle", to_client, state = play, msb_first)]
#[wire(revision("1.20.3".."1.20.5", command = 97))]
#[wire(revision("1.20.5".."1.21.2", command = 99))]
#[wire(revision("1.21.3".."1.21.5", command = 106))]
#[wire(revision("1.21.5".."1.21.9", command = 105))]
#[wire(revision("1.21.9".."1.22", command = 110))]
#[wire(revision("26.1".."26.2", command = 112))]
pub struct SetTitleSubtitle<'a> {
    #[wire(select = u8)]
    pub text: NbtValue<'a>,
}

/// Sets the line under the title.
#[cfg(all(since = "1.17", before = "1.20.3"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.SetTitleSubtitle", to_client, state = play, msb_first)]
#[wire(revision("1.17".."1.18", command = 87))]
#[wire(revision("1.18".."1.19.1", command = 88))]
#[wire(revision("1.19.2".."1.19.3", command = 91))]
#[wire(revision("1.19.3".."1.19.4", command = 89))]
#[wire(revision("1.19.4".."1.20.2", command = 93))]
#[wire(revision("1.20.2".."1.20.3", command = 95))]
pub struct SetTitleSubtitleV1_17<'a> {
    #[wire(utf8, size = var_i32)]
    pub text: &'a str,
}

/// How long titles fade and stay.
#[cfg(since = "1.17")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.SetTitleTime", to_client, state = play, msb_first)]
#[wire(revision("1.17".."1.18", command = 90))]
#[wire(revision("1.18".."1.19.1", command = 91))]
#[wire(revision("1.19.2".."1.19.3", command = 94))]
#[wire(revision("1.19.3".."1.19.4", command = 92))]
#[wire(revision("1.19.4".."1.20.2", command = 96))]
#[wire(revision("1.20.2".."1.20.3", command = 98))]
#[wire(revision("1.20.3".."1.20.5", command = 100))]
#[wire(revision("1.20.5".."1.21.2", command = 102))]
#[wire(revision("1.21.3".."1.21.5", command = 109))]
#[wire(revision("1.21.5".."1.21.9", command = 108))]
#[wire(revision("1.21.9".."1.22", command = 113))]
#[wire(revision("26.1".."26.2", command = 115))]
pub struct SetTitleTime {
    #[wire(i32)]
    pub fade_in: i32,
    #[wire(i32)]
    pub stay: i32,
    #[wire(i32)]
    pub fade_out: i32,
}

/// Takes the title away.
#[cfg(since = "1.17")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.ClearTitles", to_client, state = play, msb_first)]
#[wire(revision("1.17".."1.19", command = 16))]
#[wire(revision("1.19".."1.19.3", command = 13))]
#[wire(revision("1.19.3".."1.19.4", command = 12))]
#[wire(revision("1.19.4".."1.20.2", command = 14))]
#[wire(revision("1.20.2".."1.21.5", command = 15))]
#[wire(revision("1.21.5".."26.2", command = 14))]
pub struct ClearTitles {
    #[wire(u8)]
    pub reset: bool,
}

/// Shows text above the hotbar.
#[cfg(since = "1.20.3")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.ActionBar", to_client, state = play, msb_first)]
#[wire(revision("1.20.3".."1.20.5", command = 74))]
#[wire(revision("1.20.5".."1.21.2", command = 76))]
#[wire(revision("1.21.3".."1.21.5", command = 81))]
#[wire(revision("1.21.5".."1.21.9", command = 80))]
#[wire(revision("1.21.9".."1.22", command = 85))]
#[wire(revision("26.1".."26.2", command = 87))]
pub struct ActionBar<'a> {
    #[wire(select = u8)]
    pub text: NbtValue<'a>,
}

/// Shows text above the hotbar.
#[cfg(all(since = "1.17", before = "1.20.3"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.ActionBar", to_client, state = play, msb_first)]
#[wire(revision("1.17".."1.19", command = 65))]
#[wire(revision("1.19".."1.19.1", command = 64))]
#[wire(revision("1.19.2".."1.19.3", command = 67))]
#[wire(revision("1.19.3".."1.19.4", command = 66))]
#[wire(revision("1.19.4".."1.20.2", command = 70))]
#[wire(revision("1.20.2".."1.20.3", command = 72))]
pub struct ActionBarV1_17<'a> {
    #[wire(utf8, size = var_i32)]
    pub text: &'a str,
}

/// Adds, changes or removes a boss bar.
#[cfg(since = "1.20.3")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.BossBar", to_client, state = play, msb_first)]
#[wire(revision("1.20.3".."1.21.5", command = 10))]
#[wire(revision("1.21.5".."26.2", command = 9))]
pub struct BossBar<'a> {
    #[wire(name = "entityUUID")]
    pub entity_uuid: Uuid,
    #[wire(select = var_i32)]
    pub action: BossBarAction<'a>,
}

#[cfg(since = "1.20.3")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub enum BossBarAction<'a> {
    #[wire(case = 0)]
    Add {
        #[wire(select = u8)]
        title: NbtValue<'a>,
        #[wire(f32)]
        health: f32,
        #[wire(var_i32)]
        color: BossBarColor,
        #[wire(var_i32)]
        dividers: BossBarDividers,
        #[wire(u8)]
        flags: BossBarFlags,
    },
    #[wire(case = 1)]
    Remove,
    #[wire(case = 2)]
    SetHealth {
        #[wire(f32)]
        health: f32,
    },
    #[wire(case = 3)]
    SetTitle {
        #[wire(select = u8)]
        title: NbtValue<'a>,
    },
    #[wire(case = 4)]
    SetStyle {
        #[wire(var_i32)]
        color: BossBarColor,
        #[wire(var_i32)]
        dividers: BossBarDividers,
    },
    #[wire(case = 5)]
    SetFlags {
        #[wire(u8)]
        flags: BossBarFlags,
    },
    #[wire(default)]
    Other(#[wire(selector)] i32),
}

/// Adds, changes or removes a boss bar.
#[cfg(all(since = "1.9", before = "1.20.3"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.BossBar", to_client, state = play, msb_first)]
#[wire(revision("1.9".."1.15", command = 12))]
#[wire(revision("1.15".."1.16", command = 13))]
#[wire(revision("1.16".."1.17", command = 12))]
#[wire(revision("1.17".."1.19", command = 13))]
#[wire(revision("1.19".."1.19.4", command = 10))]
#[wire(revision("1.19.4".."1.20.2", command = 11))]
#[wire(revision("1.20.2".."1.20.3", command = 10))]
pub struct BossBarV1_9<'a> {
    #[wire(name = "entityUUID")]
    pub entity_uuid: Uuid,
    #[wire(select = var_i32)]
    pub action: BossBarActionV1_9<'a>,
}

#[cfg(all(since = "1.9", before = "1.20.3"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub enum BossBarActionV1_9<'a> {
    #[wire(case = 0)]
    Add {
        #[wire(utf8, size = var_i32)]
        title: &'a str,
        #[wire(f32)]
        health: f32,
        #[wire(var_i32)]
        color: BossBarColor,
        #[wire(var_i32)]
        dividers: BossBarDividers,
        #[wire(u8)]
        flags: BossBarFlags,
    },
    #[wire(case = 1)]
    Remove,
    #[wire(case = 2)]
    SetHealth {
        #[wire(f32)]
        health: f32,
    },
    #[wire(case = 3)]
    SetTitle {
        #[wire(utf8, size = var_i32)]
        title: &'a str,
    },
    #[wire(case = 4)]
    SetStyle {
        #[wire(var_i32)]
        color: BossBarColor,
        #[wire(var_i32)]
        dividers: BossBarDividers,
    },
    #[wire(case = 5)]
    SetFlags {
        #[wire(u8)]
        flags: BossBarFlags,
    },
    #[wire(default)]
    Other(#[wire(selector)] i32),
}

/// Adds, moves or removes a point on the locator bar.
#[cfg(since = "1.21.6")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.TrackedWaypoint", to_client, state = play, msb_first)]
#[wire(revision("1.21.6".."1.21.9", command = 131))]
#[wire(revision("1.21.9".."1.22", command = 136))]
#[wire(revision("26.1".."26.2", command = 138))]
pub struct TrackedWaypoint<'a> {
    #[wire(var_i32)]
    pub operation: TrackedWaypointOperation,
    pub waypoint: TrackedWaypointEntry<'a>,
}

#[cfg(since = "1.21.6")]
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq)]
pub enum TrackedWaypointOperation {
    #[wire(value = 0)]
    Track,
    #[wire(value = 1)]
    Untrack,
    #[wire(value = 2)]
    Update,
    #[wire(other)]
    Other(i32),
}

#[cfg(since = "1.21.6")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct TrackedWaypointEntry<'a> {
    #[wire(select = u8, name = "hasUUID")]
    pub has_uuid: TrackedWaypointHasUuid<'a>,
    pub icon: TrackedWaypointIcon<'a>,
    #[wire(select = var_i32)]
    pub data: TrackedWaypointData,
}

#[cfg(since = "1.21.6")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub enum TrackedWaypointHasUuid<'a> {
    #[wire(case = 0)]
    NoUuid {
        #[wire(utf8, size = var_i32)]
        id: &'a str,
    },
    #[wire(case = 1)]
    Uuid(Uuid),
}

#[cfg(since = "1.21.6")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct TrackedWaypointIcon<'a> {
    #[wire(utf8, size = var_i32)]
    pub style: &'a str,
    #[wire(when = u8)]
    pub color: Option<TrackedWaypointColor>,
}

#[cfg(since = "1.21.6")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct TrackedWaypointColor {
    #[wire(u8)]
    pub red: u8,
    #[wire(u8)]
    pub green: u8,
    #[wire(u8)]
    pub blue: u8,
}

#[cfg(since = "1.21.6")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub enum TrackedWaypointData {
    #[wire(case = 0)]
    Empty,
    #[wire(case = 1)]
    Vec3i(Vec3i),
    #[wire(case = 2)]
    Chunk {
        #[wire(var_i32)]
        chunk_x: i32,
        #[wire(var_i32)]
        chunk_z: i32,
    },
    #[wire(case = 3)]
    Azimuth(#[wire(f32)] f32),
    #[wire(default)]
    Other(#[wire(selector)] i32),
}
