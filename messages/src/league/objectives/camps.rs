//! The camps of neutral monsters.

use wire_core::{RawText, Wire};

/// A camp's monsters are spawning.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = live)]
#[wire(revision("4.9.0.239".."4.11.0.386", command = 232))]
#[wire(revision("4.11.0.386".."4.21.0.0", command = 233))]
pub struct CampOpened {
    #[wire(f32)]
    pub at_x: f32,
    #[wire(f32)]
    pub at_y: f32,
    #[wire(f32)]
    pub at_z: f32,
    #[wire(f32)]
    pub spawn_duration: f32,
    #[wire(u8)]
    pub camp: u8,
    #[wire(i32)]
    pub timer_kind: i32,
}

/// [`CampOpened`] from 4.2.0.2718 until 4.9.0.239.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = CampOpened, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("4.2.0.2718".."4.9.0.239", command = 232))]
pub struct CampOpenedV4_2_0_2718<'a> {
    #[wire(f32)]
    pub at_x: f32,
    #[wire(f32)]
    pub at_y: f32,
    #[wire(f32)]
    pub at_z: f32,
    #[wire(utf8, size = 64)]
    pub camp_icon: RawText<'a>,
    #[wire(f32)]
    pub spawn_duration: f32,
    #[wire(u8)]
    pub camp: u8,
}

/// [`CampOpened`] from 4.1.0.171 until 4.2.0.2718.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = CampOpened, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("4.1.0.171".."4.2.0.2718", command = 232))]
pub struct CampOpenedV4_1_0_171<'a> {
    #[wire(f32)]
    pub at_x: f32,
    #[wire(f32)]
    pub at_y: f32,
    #[wire(f32)]
    pub at_z: f32,
    #[wire(utf8, size = 64)]
    pub camp_icon: RawText<'a>,
    #[wire(utf8, size = 64)]
    pub proximity_animations: RawText<'a>,
    #[wire(u8)]
    pub camp: u8,
}

/// [`CampOpened`] from 1.0.0.154 until 4.1.0.171.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = CampOpened, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("1.0.0.154".."3.1.0.1", command = 230))]
#[wire(revision("3.1.0.1".."4.1.0.171", command = 233))]
pub struct CampOpenedV1_0_0_154<'a> {
    #[wire(f32)]
    pub at_x: f32,
    #[wire(f32)]
    pub at_y: f32,
    #[wire(f32)]
    pub at_z: f32,
    #[wire(utf8, size = 64)]
    pub camp_icon: RawText<'a>,
    #[wire(u8)]
    pub camp: u8,
}

/// A camp's last monster has died.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = layout)]
#[wire(revision("4.18.0.271".."4.21.0.0", command = 195))]
pub struct CampCleared {
    #[wire(u32)]
    pub killer: u32,
    #[wire(u32)]
    pub camp: u32,
    #[wire(i32)]
    pub timer_kind: i32,
    #[wire(f32)]
    pub returns_at: f32,
    #[wire(u1, group = does)]
    pub speak: bool,
    #[wire(u7, group = does)]
    pub unused: u8,
}

/// [`CampCleared`] from 4.9.0.239 until 4.18.0.271, with `first_side`.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = CampCleared, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("4.9.0.239".."4.11.0.386", command = 194))]
#[wire(revision("4.11.0.386".."4.18.0.271", command = 195))]
pub struct CampClearedV4_9_0_239 {
    #[wire(u32)]
    pub killer: u32,
    #[wire(u32)]
    pub camp: u32,
    #[wire(u1, group = does)]
    pub speak: bool,
    #[wire(u1, group = does)]
    pub first_side: bool,
    #[wire(u6, group = does)]
    pub unused: u8,
    #[wire(i32)]
    pub timer_kind: i32,
    #[wire(f32)]
    pub returns_at: f32,
}

/// [`CampCleared`] in some clients from 3.12.0.251 until 4.9.0.239.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = CampCleared, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("3.12.0.251".."4.1.0.171", command = 195))]
#[wire(revision("4.4.0.1858".."4.9.0.239", command = 194))]
pub struct CampClearedV3_12_0_251 {
    #[wire(u32)]
    pub killer: u32,
    #[wire(u32)]
    pub camp: u32,
    #[wire(u1, group = does)]
    pub speak: bool,
    #[wire(u1, group = does)]
    pub first_side: bool,
    #[wire(u6, group = does)]
    pub unused: u8,
}

/// [`CampCleared`] in some clients from 1.0.0.154 until 4.4.0.1858, without `timer_kind` and
/// `returns_at`.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = CampCleared, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("1.0.0.154".."3.1.0.1", command = 192))]
#[wire(revision("3.1.0.1".."3.12.0.251", command = 195))]
#[wire(revision("4.1.0.171".."4.4.0.1858", command = 194))]
pub struct CampClearedV1_0_0_154 {
    #[wire(u32)]
    pub killer: u32,
    #[wire(u32)]
    pub camp: u32,
    #[wire(u1, group = does)]
    pub speak: bool,
    #[wire(u7, group = does)]
    pub unused: u8,
}

/// [`CampCleared`] in some clients from 1.0.0.126 until 1.0.0.138.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = CampCleared, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("1.0.0.126".."1.0.0.127", command = 203))]
#[wire(revision("1.0.0.136".."1.0.0.138", command = 204, basis = inferred))]
pub struct CampClearedV1_0_0_126 {
    #[wire(u32)]
    pub killer: u32,
    #[wire(u32)]
    pub camp: u32,
    #[wire(u8)]
    pub state: u8,
}

/// When a camp's timer runs out.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = layout)]
#[wire(revision("3.12.0.251".."4.21.0.0", command = 278))]
pub struct CampTimer {
    #[wire(i32)]
    pub timer: i32,
    #[wire(f32)]
    pub expires: f32,
}

/// Puts a camp on the minimap, and says when it is due.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = live)]
#[wire(revision("4.12.0.356".."4.13.0.265", command = 290, basis = traffic))]
pub struct CampMarker<'a> {
    #[wire(f32)]
    pub x: f32,
    #[wire(f32)]
    pub y: f32,
    #[wire(f32)]
    pub z: f32,
    #[wire(ascii, size = 64)]
    pub icon: RawText<'a>,
    #[wire(u8)]
    pub index: u8,
    #[wire(u8)]
    pub reveal_event: u8,
    #[wire(u8)]
    pub team: u8,
    #[wire(i32)]
    pub timer_kind: i32,
    #[wire(f32)]
    pub expires: f32,
}

/// How many dragons a side has taken.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = layout)]
#[wire(revision("4.20.0.315".."4.21.0.0", command = 300))]
pub struct DragonBuffCount {
    #[wire(u1, group = flags)]
    pub order: bool,
    #[wire(u7, group = flags, name = "unknown")]
    pub flags_unknown: u8,
    #[wire(u32)]
    pub unknown: u32,
    #[wire(i32)]
    pub count: i32,
}
