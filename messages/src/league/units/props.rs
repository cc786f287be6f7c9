//! The map's scenery.

use wire_core::{RawText, Wire};

/// Creates a piece of scenery.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = layout)]
#[wire(revision("4.18.0.271".."4.21.0.0", command = 208))]
pub struct MapProp<'a> {
    #[wire(u32)]
    pub prop: u32,
    #[wire(u8)]
    pub node: u8,
    #[wire(i32)]
    pub skin: i32,
    #[wire(f32)]
    pub at_x: f32,
    #[wire(f32)]
    pub at_y: f32,
    #[wire(f32)]
    pub at_z: f32,
    #[wire(f32)]
    pub rotation_x: f32,
    #[wire(f32)]
    pub rotation_y: f32,
    #[wire(f32)]
    pub rotation_z: f32,
    #[wire(f32)]
    pub offset_x: f32,
    #[wire(f32)]
    pub offset_y: f32,
    #[wire(f32)]
    pub offset_z: f32,
    #[wire(f32)]
    pub scale_x: f32,
    #[wire(f32)]
    pub scale_y: f32,
    #[wire(f32)]
    pub scale_z: f32,
    #[wire(u16)]
    pub side: u16,
    #[wire(u8)]
    pub rank: u8,
    #[wire(u8)]
    pub skill_level: u8,
    #[wire(u32)]
    pub kind: u32,
    #[wire(utf8, size = 64)]
    pub name: RawText<'a>,
    #[wire(utf8, size = 64)]
    pub asset: RawText<'a>,
}

/// [`MapProp`] from 3.13.0.399 until 4.18.0.271.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = MapProp, to_client, channel = events, reliable, verified = live)]
#[wire(revision("3.13.0.399".."4.1.0.171", command = 208))]
#[wire(revision("4.1.0.171".."4.11.0.386", command = 207))]
#[wire(revision("4.11.0.386".."4.18.0.271", command = 208))]
pub struct MapPropV3_13_0_399<'a> {
    #[wire(u32)]
    pub prop: u32,
    #[wire(u8)]
    pub node: u8,
    #[wire(i32)]
    pub skin: i32,
    #[wire(f32)]
    pub at_x: f32,
    #[wire(f32)]
    pub at_y: f32,
    #[wire(f32)]
    pub at_z: f32,
    #[wire(f32)]
    pub rotation_x: f32,
    #[wire(f32)]
    pub rotation_y: f32,
    #[wire(f32)]
    pub rotation_z: f32,
    #[wire(f32)]
    pub offset_x: f32,
    #[wire(f32)]
    pub offset_y: f32,
    #[wire(f32)]
    pub offset_z: f32,
    #[wire(f32)]
    pub scale_x: f32,
    #[wire(f32)]
    pub scale_y: f32,
    #[wire(f32)]
    pub scale_z: f32,
    #[wire(u9, group = side)]
    pub side: u16,
    #[wire(u7, group = side)]
    pub unused: u8,
    #[wire(u8)]
    pub skill_level: u8,
    #[wire(u8)]
    pub rank: u8,
    #[wire(u8)]
    pub kind: MapPropKind,
    #[wire(utf8, size = 64)]
    pub name: RawText<'a>,
    #[wire(utf8, size = 64)]
    pub asset: RawText<'a>,
}

/// [`MapProp`] from 3.3.0.198 until 3.13.0.399, without `scale_x`, `scale_y` and `scale_z`.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = MapProp, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("3.3.0.198".."3.13.0.399", command = 208))]
pub struct MapPropV3_3_0_198<'a> {
    #[wire(u32)]
    pub prop: u32,
    #[wire(u8)]
    pub node: u8,
    #[wire(i32)]
    pub skin: i32,
    #[wire(f32)]
    pub at_x: f32,
    #[wire(f32)]
    pub at_y: f32,
    #[wire(f32)]
    pub at_z: f32,
    #[wire(f32)]
    pub rotation_x: f32,
    #[wire(f32)]
    pub rotation_y: f32,
    #[wire(f32)]
    pub rotation_z: f32,
    #[wire(f32)]
    pub offset_x: f32,
    #[wire(f32)]
    pub offset_y: f32,
    #[wire(f32)]
    pub offset_z: f32,
    #[wire(u9, group = side)]
    pub side: u16,
    #[wire(u7, group = side)]
    pub unused: u8,
    #[wire(u8)]
    pub skill_level: u8,
    #[wire(u8)]
    pub rank: u8,
    #[wire(u8)]
    pub kind: MapPropKind,
    #[wire(utf8, size = 64)]
    pub name: RawText<'a>,
    #[wire(utf8, size = 64)]
    pub asset: RawText<'a>,
}

/// [`MapProp`] from 1.0.0.154 until 3.3.0.198, without `skin`, `scale_x`, `scale_y` and `scale_z`.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = MapProp, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("1.0.0.154".."3.1.0.1", command = 205))]
#[wire(revision("3.1.0.1".."3.3.0.198", command = 208))]
pub struct MapPropV1_0_0_154<'a> {
    #[wire(u32)]
    pub prop: u32,
    #[wire(u8)]
    pub node: u8,
    #[wire(f32)]
    pub at_x: f32,
    #[wire(f32)]
    pub at_y: f32,
    #[wire(f32)]
    pub at_z: f32,
    #[wire(f32)]
    pub rotation_x: f32,
    #[wire(f32)]
    pub rotation_y: f32,
    #[wire(f32)]
    pub rotation_z: f32,
    #[wire(f32)]
    pub offset_x: f32,
    #[wire(f32)]
    pub offset_y: f32,
    #[wire(f32)]
    pub offset_z: f32,
    #[wire(u9, group = side)]
    pub side: u16,
    #[wire(u7, group = side)]
    pub unused: u8,
    #[wire(u8)]
    pub skill_level: u8,
    #[wire(u8)]
    pub rank: u8,
    #[wire(u8)]
    pub kind: MapPropKind,
    #[wire(utf8, size = 64)]
    pub name: RawText<'a>,
    #[wire(utf8, size = 64)]
    pub asset: RawText<'a>,
}

/// [`MapProp`] in some clients from 1.0.0.126 until 1.0.0.138.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = MapProp, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("1.0.0.126".."1.0.0.127", command = 217))]
#[wire(revision("1.0.0.136".."1.0.0.138", command = 218, basis = inferred))]
pub struct MapPropV1_0_0_126<'a> {
    #[wire(u32)]
    pub prop: u32,
    #[wire(u8)]
    pub node: u8,
    #[wire(f32)]
    pub at_x: f32,
    #[wire(f32)]
    pub at_y: f32,
    #[wire(f32)]
    pub at_z: f32,
    #[wire(f32)]
    pub first_x: f32,
    #[wire(f32)]
    pub first_y: f32,
    #[wire(f32)]
    pub first_z: f32,
    #[wire(f32)]
    pub second_x: f32,
    #[wire(f32)]
    pub second_y: f32,
    #[wire(f32)]
    pub second_z: f32,
    #[wire(u9, group = side)]
    pub side: u16,
    #[wire(u23, group = side, name = "unused")]
    pub side_unused: u32,
    #[wire(u8)]
    pub unused: u8,
    #[wire(u8)]
    pub skill_level: u8,
    #[wire(u8)]
    pub kind: MapPropKindV1_0_0_126,
    #[wire(utf8, size = 64)]
    pub name: RawText<'a>,
    #[wire(utf8, size = 64)]
    pub asset: RawText<'a>,
}

/// How a piece of scenery is made.
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq)]
pub enum MapPropKind {
    #[wire(value = 0)]
    Active,
    #[wire(value = 1)]
    Scenery,
    #[wire(other)]
    Other(u8),
}

/// [`MapPropKind`] in some clients from 1.0.0.126 until 1.0.0.138.
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq)]
pub enum MapPropKindV1_0_0_126 {
    #[wire(value = 0)]
    FromAsset,
    #[wire(value = 1)]
    Attached,
    #[wire(other)]
    Other(u8),
}

/// Animates or changes a piece of scenery.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = layout)]
#[wire(revision("4.18.0.271".."4.21.0.0", command = 209))]
pub struct MapPropChanged<'a> {
    #[wire(utf8, size = 64)]
    pub name: RawText<'a>,
    #[wire(f32)]
    pub starts_at: f32,
    #[wire(f32)]
    pub lasts: f32,
    #[wire(u32)]
    pub prop: u32,
    #[wire(u32)]
    pub flags: u32,
    #[wire(u32)]
    pub kind: PropChange,
    #[wire(u8)]
    pub byte_a: u8,
    #[wire(u8)]
    pub byte_b: u8,
    #[wire(u8)]
    pub byte_c: u8,
}

/// [`MapPropChanged`] from 1.0.0.154 until 4.18.0.271.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = MapPropChanged, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("1.0.0.154".."3.1.0.1", command = 206))]
#[wire(revision("3.1.0.1".."4.1.0.171", command = 209))]
#[wire(revision("4.1.0.171".."4.11.0.386", command = 208))]
#[wire(revision("4.11.0.386".."4.18.0.271", command = 209))]
pub struct MapPropChangedV1_0_0_154<'a> {
    #[wire(utf8, size = 64)]
    pub name: RawText<'a>,
    #[wire(f32)]
    pub first: f32,
    #[wire(f32)]
    pub second: f32,
    #[wire(u32)]
    pub prop: u32,
    #[wire(u32)]
    pub value: u32,
    #[wire(u8)]
    pub change: PropChangeV1_0_0_154,
    #[wire(u8)]
    pub option: u8,
    #[wire(u8)]
    pub effect: u8,
    #[wire(u8)]
    pub point: u8,
}

/// [`MapPropChanged`] in some clients from 1.0.0.126 until 1.0.0.138.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = MapPropChanged, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("1.0.0.126".."1.0.0.127", command = 218))]
#[wire(revision("1.0.0.136".."1.0.0.138", command = 219, basis = inferred))]
pub struct MapPropChangedV1_0_0_126<'a> {
    #[wire(utf8, size = 64)]
    pub name: RawText<'a>,
    #[wire(f32)]
    pub first: f32,
    #[wire(f32)]
    pub second: f32,
    #[wire(u32)]
    pub prop: u32,
    #[wire(u32)]
    pub value: u32,
    #[wire(u8)]
    pub change: PropChangeV1_0_0_126,
    #[wire(u8)]
    pub option: u8,
    #[wire(u8)]
    pub effect: u8,
    #[wire(u8)]
    pub point: u8,
}

/// What a [`MapPropChanged`] does.
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq)]
pub enum PropChange {
    #[wire(value = 1)]
    Animate,
    #[wire(value = 2)]
    CaptureEffect,
    #[wire(value = 3)]
    Look,
    #[wire(other)]
    Other(u32),
}

/// [`PropChange`] from 1.0.0.154 until 4.18.0.271.
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq)]
pub enum PropChangeV1_0_0_154 {
    #[wire(value = 0)]
    Animate,
    #[wire(value = 1)]
    LinkEffect,
    #[wire(value = 2)]
    Look,
    #[wire(other)]
    Other(u8),
}

/// [`PropChange`] in some clients from 1.0.0.126 until 1.0.0.138.
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq)]
pub enum PropChangeV1_0_0_126 {
    #[wire(value = 0)]
    Animate,
    #[wire(value = 1)]
    LinkEffect,
    #[wire(other)]
    Other(u8),
}
