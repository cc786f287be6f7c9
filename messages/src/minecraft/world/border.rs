//! The world's border.

use super::*;

/// Sets or changes the border.
#[cfg(all(since = "1.8", before = "1.17"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.WorldBorder", to_client, state = play, msb_first)]
#[wire(revision("1.8".."1.9", command = 68))]
#[wire(revision("1.9".."1.12", command = 53))]
#[wire(revision("1.12".."1.12.1", command = 55))]
#[wire(revision("1.12.1".."1.13", command = 56))]
#[wire(revision("1.13".."1.14", command = 59))]
#[wire(revision("1.14".."1.15", command = 61))]
#[wire(revision("1.15".."1.16", command = 62))]
#[wire(revision("1.16".."1.17", command = 61))]
pub struct WorldBorder {
    #[wire(select = var_i32)]
    pub action: WorldBorderAction,
}

#[cfg(all(since = "1.8", before = "1.17"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub enum WorldBorderAction {
    #[wire(case = 0)]
    SetSize {
        #[wire(f64)]
        radius: f64,
    },
    #[wire(case = 1)]
    LerpSize {
        #[wire(f64, name = "old_radius")]
        old_radius: f64,
        #[wire(f64, name = "new_radius")]
        new_radius: f64,
        #[wire(var_i64)]
        speed: i64,
    },
    #[wire(case = 2)]
    SetCenter {
        #[wire(f64)]
        x: f64,
        #[wire(f64)]
        z: f64,
    },
    #[wire(case = 3)]
    Initialize {
        #[wire(f64)]
        x: f64,
        #[wire(f64)]
        z: f64,
        #[wire(f64, name = "old_radius")]
        old_radius: f64,
        #[wire(f64, name = "new_radius")]
        new_radius: f64,
        #[wire(var_i64)]
        speed: i64,
        #[wire(var_i32)]
        portal_boundary: i32,
        #[wire(var_i32, name = "warning_time")]
        warning_time: i32,
        #[wire(var_i32, name = "warning_blocks")]
        warning_blocks: i32,
    },
    #[wire(case = 4)]
    SetWarningTime {
        #[wire(var_i32, name = "warning_time")]
        warning_time: i32,
    },
    #[wire(case = 5)]
    SetWarningBlocks {
        #[wire(var_i32, name = "warning_blocks")]
        warning_blocks: i32,
    },
    #[wire(default)]
    Other(#[wire(selector)] i32),
}

/// All about the border.
#[cfg(since = "1.19")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(
    message = "play.to_client.InitializeWorldBorder",
    to_client,
    state = play,
    msb_first
)]
#[wire(revision("1.19".."1.19.1", command = 29))]
#[wire(revision("1.19.2".."1.19.3", command = 31))]
#[wire(revision("1.19.3".."1.19.4", command = 30))]
#[wire(revision("1.19.4".."1.20.2", command = 34))]
#[wire(revision("1.20.2".."1.20.5", command = 35))]
#[wire(revision("1.20.5".."1.21.2", command = 37))]
#[wire(revision("1.21.3".."1.21.5", command = 38))]
#[wire(revision("1.21.5".."1.21.9", command = 37))]
#[wire(revision("1.21.9".."1.22", command = 42))]
#[wire(revision("26.1".."26.2", command = 43))]
pub struct InitializeWorldBorder {
    #[wire(f64)]
    pub x: f64,
    #[wire(f64)]
    pub z: f64,
    #[wire(f64)]
    pub old_diameter: f64,
    #[wire(f64)]
    pub new_diameter: f64,
    #[wire(var_i32)]
    pub speed: i32,
    #[wire(var_i32)]
    pub portal_teleport_boundary: i32,
    #[wire(var_i32)]
    pub warning_blocks: i32,
    #[wire(var_i32)]
    pub warning_time: i32,
}

/// All about the border.
#[cfg(all(since = "1.17", before = "1.19"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(
    message = "play.to_client.InitializeWorldBorder",
    to_client,
    state = play,
    msb_first
)]
#[wire(revision("1.17".."1.19", command = 32))]
pub struct InitializeWorldBorderV1_17 {
    #[wire(f64)]
    pub x: f64,
    #[wire(f64)]
    pub z: f64,
    #[wire(f64)]
    pub old_diameter: f64,
    #[wire(f64)]
    pub new_diameter: f64,
    #[wire(var_i64)]
    pub speed: i64,
    #[wire(var_i32)]
    pub portal_teleport_boundary: i32,
    #[wire(var_i32)]
    pub warning_blocks: i32,
    #[wire(var_i32)]
    pub warning_time: i32,
}

/// The border's centre.
#[cfg(since = "1.17")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.WorldBorderCenter", to_client, state = play, msb_first)]
#[wire(revision("1.17".."1.19", command = 66))]
#[wire(revision("1.19".."1.19.1", command = 65))]
#[wire(revision("1.19.2".."1.19.3", command = 68))]
#[wire(revision("1.19.3".."1.19.4", command = 67))]
#[wire(revision("1.19.4".."1.20.2", command = 71))]
#[wire(revision("1.20.2".."1.20.3", command = 73))]
#[wire(revision("1.20.3".."1.20.5", command = 75))]
#[wire(revision("1.20.5".."1.21.2", command = 77))]
#[wire(revision("1.21.3".."1.21.5", command = 82))]
#[wire(revision("1.21.5".."1.21.9", command = 81))]
#[wire(revision("1.21.9".."1.22", command = 86))]
#[wire(revision("26.1".."26.2", command = 88))]
pub struct WorldBorderCenter {
    #[wire(f64)]
    pub x: f64,
    #[wire(f64)]
    pub z: f64,
}

/// The border's size.
#[cfg(since = "1.17")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.WorldBorderSize", to_client, state = play, msb_first)]
#[wire(revision("1.17".."1.19", command = 68))]
#[wire(revision("1.19".."1.19.1", command = 67))]
#[wire(revision("1.19.2".."1.19.3", command = 70))]
#[wire(revision("1.19.3".."1.19.4", command = 69))]
#[wire(revision("1.19.4".."1.20.2", command = 73))]
#[wire(revision("1.20.2".."1.20.3", command = 75))]
#[wire(revision("1.20.3".."1.20.5", command = 77))]
#[wire(revision("1.20.5".."1.21.2", command = 79))]
#[wire(revision("1.21.3".."1.21.5", command = 84))]
#[wire(revision("1.21.5".."1.21.9", command = 83))]
#[wire(revision("1.21.9".."1.22", command = 88))]
#[wire(revision("26.1".."26.2", command = 90))]
pub struct WorldBorderSize {
    #[wire(f64)]
    pub diameter: f64,
}

/// The border grows or shrinks over time.
#[cfg(since = "1.19")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(
    message = "play.to_client.WorldBorderLerpSize",
    to_client,
    state = play,
    msb_first
)]
#[wire(revision("1.19".."1.19.1", command = 66))]
#[wire(revision("1.19.2".."1.19.3", command = 69))]
#[wire(revision("1.19.3".."1.19.4", command = 68))]
#[wire(revision("1.19.4".."1.20.2", command = 72))]
#[wire(revision("1.20.2".."1.20.3", command = 74))]
#[wire(revision("1.20.3".."1.20.5", command = 76))]
#[wire(revision("1.20.5".."1.21.2", command = 78))]
#[wire(revision("1.21.3".."1.21.5", command = 83))]
#[wire(revision("1.21.5".."1.21.9", command = 82))]
#[wire(revision("1.21.9".."1.22", command = 87))]
#[wire(revision("26.1".."26.2", command = 89))]
pub struct WorldBorderLerpSize {
    #[wire(f64)]
    pub old_diameter: f64,
    #[wire(f64)]
    pub new_diameter: f64,
    #[wire(var_i32)]
    pub speed: i32,
}

/// The border grows or shrinks over time.
#[cfg(all(since = "1.17", before = "1.19"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(
    message = "play.to_client.WorldBorderLerpSize",
    to_client,
    state = play,
    msb_first
)]
#[wire(revision("1.17".."1.19", command = 67))]
pub struct WorldBorderLerpSizeV1_17 {
    #[wire(f64)]
    pub old_diameter: f64,
    #[wire(f64)]
    pub new_diameter: f64,
    #[wire(var_i64)]
    pub speed: i64,
}

/// How early a moving border warns.
#[cfg(since = "1.17")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(
    message = "play.to_client.WorldBorderWarningDelay",
    to_client,
    state = play,
    msb_first
)]
#[wire(revision("1.17".."1.19", command = 69))]
#[wire(revision("1.19".."1.19.1", command = 68))]
#[wire(revision("1.19.2".."1.19.3", command = 71))]
#[wire(revision("1.19.3".."1.19.4", command = 70))]
#[wire(revision("1.19.4".."1.20.2", command = 74))]
#[wire(revision("1.20.2".."1.20.3", command = 76))]
#[wire(revision("1.20.3".."1.20.5", command = 78))]
#[wire(revision("1.20.5".."1.21.2", command = 80))]
#[wire(revision("1.21.3".."1.21.5", command = 85))]
#[wire(revision("1.21.5".."1.21.9", command = 84))]
#[wire(revision("1.21.9".."1.22", command = 89))]
#[wire(revision("26.1".."26.2", command = 91))]
pub struct WorldBorderWarningDelay {
    #[wire(var_i32)]
    pub warning_time: i32,
}

/// How near the border warns.
#[cfg(since = "1.17")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(
    message = "play.to_client.WorldBorderWarningReach",
    to_client,
    state = play,
    msb_first
)]
#[wire(revision("1.17".."1.19", command = 70))]
#[wire(revision("1.19".."1.19.1", command = 69))]
#[wire(revision("1.19.2".."1.19.3", command = 72))]
#[wire(revision("1.19.3".."1.19.4", command = 71))]
#[wire(revision("1.19.4".."1.20.2", command = 75))]
#[wire(revision("1.20.2".."1.20.3", command = 77))]
#[wire(revision("1.20.3".."1.20.5", command = 79))]
#[wire(revision("1.20.5".."1.21.2", command = 81))]
#[wire(revision("1.21.3".."1.21.5", command = 86))]
#[wire(revision("1.21.5".."1.21.9", command = 85))]
#[wire(revision("1.21.9".."1.22", command = 90))]
#[wire(revision("26.1".."26.2", command = 92))]
pub struct WorldBorderWarningReach {
    #[wire(var_i32)]
    pub warning_blocks: i32,
}
