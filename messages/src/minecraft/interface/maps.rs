//! Map items.

use super::*;

/// A map's icons, and a rectangle of its pixels.
#[cfg(since = "1.20.3")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.Map", to_client, state = play, msb_first)]
#[wire(revision("1.20.3".."1.20.5", command = 42))]
#[wire(revision("1.20.5".."1.21.2", command = 44))]
#[wire(revision("1.21.3".."1.21.5", command = 45))]
#[wire(revision("1.21.5".."1.21.9", command = 44))]
#[wire(revision("1.21.9".."1.22", command = 49))]
#[wire(revision("26.1".."26.2", command = 51))]
pub struct Map<'a> {
    #[wire(var_i32)]
    pub item_damage: i32,
    #[wire(i8)]
    pub scale: i8,
    #[wire(u8)]
    pub locked: bool,
    #[wire(count = var_i32, when = u8)]
    pub icons: Option<&'a [MapIcons<'a>]>,
    #[wire(select = u8)]
    pub columns: MapColumns<'a>,
}

#[cfg(since = "1.20.3")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct MapIcons<'a> {
    #[wire(var_i32)]
    pub r#type: i32,
    #[wire(i8)]
    pub x: i8,
    #[wire(i8)]
    pub z: i8,
    #[wire(u8)]
    pub direction: u8,
    #[wire(select = u8, when = u8)]
    pub display_name: Option<NbtValue<'a>>,
}

#[cfg(since = "1.17")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub enum MapColumns<'a> {
    #[wire(case = 0)]
    Absent,
    #[wire(default)]
    Present {
        #[wire(selector)]
        columns: u8,
        #[wire(u8)]
        rows: u8,
        #[wire(u8)]
        x: u8,
        #[wire(u8)]
        y: u8,
        #[wire(size = var_i32)]
        data: &'a [u8],
    },
}

/// A map's icons, and a rectangle of its pixels.
#[cfg(all(since = "1.17", before = "1.20.3"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.Map", to_client, state = play, msb_first)]
#[wire(revision("1.17".."1.19", command = 39))]
#[wire(revision("1.19".."1.19.1", command = 36))]
#[wire(revision("1.19.2".."1.19.3", command = 38))]
#[wire(revision("1.19.3".."1.19.4", command = 37))]
#[wire(revision("1.19.4".."1.20.2", command = 41))]
#[wire(revision("1.20.2".."1.20.3", command = 42))]
pub struct MapV1_17<'a> {
    #[wire(var_i32)]
    pub item_damage: i32,
    #[wire(i8)]
    pub scale: i8,
    #[wire(u8)]
    pub locked: bool,
    #[wire(count = var_i32, when = u8)]
    pub icons: Option<&'a [MapIconsV1_17<'a>]>,
    #[wire(select = u8)]
    pub columns: MapColumns<'a>,
}

#[cfg(all(since = "1.13", before = "1.20.3"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct MapIconsV1_17<'a> {
    #[wire(var_i32)]
    pub r#type: i32,
    #[wire(i8)]
    pub x: i8,
    #[wire(i8)]
    pub z: i8,
    #[wire(u8)]
    pub direction: u8,
    #[wire(utf8, size = var_i32, when = u8)]
    pub display_name: Option<&'a str>,
}

/// A map's icons, and a rectangle of its pixels.
#[cfg(all(since = "1.14", before = "1.17"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.Map", to_client, state = play, msb_first)]
#[wire(revision("1.14".."1.15", command = 38))]
#[wire(revision("1.15".."1.16", command = 39))]
#[wire(revision("1.16".."1.16.2", command = 38))]
#[wire(revision("1.16.2".."1.17", command = 37))]
pub struct MapV1_14<'a> {
    #[wire(var_i32)]
    pub item_damage: i32,
    #[wire(i8)]
    pub scale: i8,
    #[wire(u8)]
    pub tracking_position: bool,
    #[wire(u8)]
    pub locked: bool,
    #[wire(count = var_i32)]
    pub icons: &'a [MapIconsV1_17<'a>],
    #[wire(select = i8)]
    pub columns: MapColumnsV1_14<'a>,
}

#[cfg(all(since = "1.8", before = "1.17"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub enum MapColumnsV1_14<'a> {
    #[wire(case = 0)]
    Absent,
    #[wire(default)]
    Present {
        #[wire(selector)]
        columns: i8,
        #[wire(i8)]
        rows: i8,
        #[wire(i8)]
        x: i8,
        #[wire(i8)]
        y: i8,
        #[wire(size = var_i32)]
        data: &'a [u8],
    },
}

/// A map's icons, and a rectangle of its pixels.
#[cfg(all(since = "1.13", before = "1.14"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.Map", to_client, state = play, msb_first)]
#[wire(revision("1.13".."1.14", command = 38))]
pub struct MapV1_13<'a> {
    #[wire(var_i32)]
    pub item_damage: i32,
    #[wire(i8)]
    pub scale: i8,
    #[wire(u8)]
    pub tracking_position: bool,
    #[wire(count = var_i32)]
    pub icons: &'a [MapIconsV1_17<'a>],
    #[wire(select = i8)]
    pub columns: MapColumnsV1_14<'a>,
}

/// A map's icons, and a rectangle of its pixels.
#[cfg(all(since = "1.9", before = "1.13"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.Map", to_client, state = play, msb_first)]
#[wire(revision("1.9".."1.13", command = 36))]
pub struct MapV1_9<'a> {
    #[wire(var_i32)]
    pub item_damage: i32,
    #[wire(i8)]
    pub scale: i8,
    #[wire(u8)]
    pub tracking_position: bool,
    #[wire(count = var_i32)]
    pub icons: &'a [MapIconsV1_9],
    #[wire(select = i8)]
    pub columns: MapColumnsV1_14<'a>,
}

#[cfg(all(since = "1.8", before = "1.13"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct MapIconsV1_9 {
    #[wire(i8)]
    pub direction_and_type: i8,
    #[wire(i8)]
    pub x: i8,
    #[wire(i8)]
    pub z: i8,
}

/// A map's icons, and a rectangle of its pixels.
#[cfg(all(since = "1.8", before = "1.9"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.Map", to_client, state = play, msb_first)]
#[wire(revision("1.8".."1.9", command = 52))]
pub struct MapV1_8<'a> {
    #[wire(var_i32)]
    pub item_damage: i32,
    #[wire(i8)]
    pub scale: i8,
    #[wire(count = var_i32)]
    pub icons: &'a [MapIconsV1_9],
    #[wire(select = i8)]
    pub columns: MapColumnsV1_14<'a>,
}

/// A map's icons, and a rectangle of its pixels.
#[cfg(before = "1.8")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.Map", to_client, state = play, msb_first)]
#[wire(revision("1.7".."1.8", command = 52))]
pub struct MapV1_7<'a> {
    #[wire(var_i32)]
    pub item_damage: i32,
    #[wire(size = i16)]
    pub data: &'a [u8],
}
