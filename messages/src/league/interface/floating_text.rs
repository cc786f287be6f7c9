//! Announcements, and text that rises from a unit or from the map.

use wire_core::{Derived, RawText, Wire};

use crate::league::{
    TextStyle, TextStyleV1_0_0_154, TextStyleV3_2_0_30, TextStyleV3_9_0_491, TextStyleV3_12_0_251,
    TextStyleV4_1_0_171,
};

/// Shows an announcement about a unit.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = layout)]
#[wire(revision("0.9.22.14".."1.0.0.74", command = 66))]
#[wire(revision("1.0.0.74".."1.0.0.82", command = 67))]
#[wire(revision("1.0.0.82".."1.0.0.97", command = 70))]
#[wire(revision("1.0.0.97".."1.0.0.103", command = 71))]
#[wire(revision("1.0.0.103".."1.0.0.107", command = 72))]
#[wire(revision("1.0.0.107".."1.0.0.110", command = 73))]
#[wire(revision("1.0.0.110".."1.0.0.111", command = 126))]
#[wire(revision("1.0.0.111".."1.0.0.117", command = 127))]
#[wire(revision("1.0.0.117".."1.0.0.119", command = 128))]
#[wire(revision("1.0.0.119".."1.0.0.124", command = 129))]
#[wire(revision("1.0.0.124".."1.0.0.132", command = 133))]
#[wire(revision("1.0.0.132".."1.0.0.138", command = 134))]
#[wire(revision("1.0.0.138".."1.0.0.139", command = 136))]
pub struct Announcement {
    #[wire(u32)]
    pub announcement: u32,
    #[wire(u32)]
    pub unit: u32,
}

/// Floats a line of text.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = layout)]
#[wire(revision("3.15.0.244".."4.21.0.0", command = 24))]
pub struct FloatingText<'a> {
    #[wire(f32)]
    pub delay: f32,
    #[wire(i32)]
    pub slot: i32,
    #[wire(u8)]
    pub error: u8,
    #[wire(u8)]
    pub colour: u8,
    #[wire(u32)]
    pub style: u32,
    #[wire(u32)]
    pub length: Derived,
    #[wire(utf8, size = length)]
    pub text: RawText<'a>,
}

/// [`FloatingText`] from 1.0.0.138 until 3.15.0.244, with terminated text.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = FloatingText, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("1.0.0.138".."1.0.0.144", command = 27))]
#[wire(revision("1.0.0.144".."3.15.0.244", command = 24))]
pub struct FloatingTextV1_0_0_138<'a> {
    #[wire(u32)]
    pub unused: u32,
    #[wire(f32)]
    pub delay: f32,
    #[wire(i32)]
    pub slot: i32,
    #[wire(u8)]
    pub error: u8,
    #[wire(u8)]
    pub colour: u8,
    #[wire(u32)]
    pub style: u32,
    #[wire(utf8, size = terminated)]
    pub text: RawText<'a>,
}

/// [`FloatingText`] from 0.8.13.26 until 1.0.0.138, with terminated text and no `style`.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = FloatingText, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("0.8.13.26".."1.0.0.110", command = 30))]
#[wire(revision("1.0.0.110".."1.0.0.128", command = 27))]
#[wire(revision("1.0.0.128".."1.0.0.138", command = 27))]
pub struct FloatingTextV0_8_13_26<'a> {
    #[wire(u32)]
    pub unused: u32,
    #[wire(f32)]
    pub delay: f32,
    #[wire(i32)]
    pub slot: i32,
    #[wire(u8)]
    pub error: u8,
    #[wire(u8)]
    pub colour: u8,
    #[wire(utf8, size = terminated)]
    pub text: RawText<'a>,
}

/// Floats a line of text over the map.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = layout)]
#[wire(revision("4.20.0.315".."4.21.0.0", command = 296))]
pub struct FloatingTextOnMap<'a> {
    #[wire(f32)]
    pub delay: f32,
    #[wire(i32)]
    pub slot: i32,
    #[wire(u8)]
    pub error: u8,
    #[wire(u8)]
    pub colour: u8,
    #[wire(u32)]
    pub style: u32,
    #[wire(u32)]
    pub length: Derived,
    #[wire(utf8, size = length)]
    pub text: RawText<'a>,
}

/// Floats text or a number above a unit.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = layout)]
#[wire(revision("4.18.0.271".."4.21.0.0", command = 25))]
pub struct UnitText<'a> {
    #[wire(u32)]
    pub unit: u32,
    #[wire(u32)]
    pub style: TextStyle,
    #[wire(i32)]
    pub number: i32,
    #[wire(utf8, size = 128)]
    pub text: RawText<'a>,
}

/// [`UnitText`] from 4.1.0.171 until 4.14.0.362.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = UnitText, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("4.1.0.171".."4.14.0.362", command = 25))]
pub struct UnitTextV4_1_0_171<'a> {
    #[wire(u32)]
    pub unit: u32,
    #[wire(u8)]
    pub style: TextStyleV4_1_0_171,
    #[wire(i32)]
    pub number: i32,
    #[wire(utf8, size = 128)]
    pub text: RawText<'a>,
}

/// [`UnitText`] from 3.12.0.251 until 4.1.0.171.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = UnitText, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("3.12.0.251".."4.1.0.171", command = 25))]
pub struct UnitTextV3_12_0_251<'a> {
    #[wire(u32)]
    pub unit: u32,
    #[wire(u8)]
    pub style: TextStyleV3_12_0_251,
    #[wire(i32)]
    pub number: i32,
    #[wire(utf8, size = 128)]
    pub text: RawText<'a>,
}

/// [`UnitText`] from 3.9.0.491 until 3.12.0.251.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = UnitText, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("3.9.0.491".."3.12.0.251", command = 25))]
pub struct UnitTextV3_9_0_491<'a> {
    #[wire(u32)]
    pub unit: u32,
    #[wire(u8)]
    pub style: TextStyleV3_9_0_491,
    #[wire(i32)]
    pub number: i32,
    #[wire(utf8, size = 128)]
    pub text: RawText<'a>,
}

/// [`UnitText`] from 3.2.0.30 until 3.9.0.491.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = UnitText, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("3.2.0.30".."3.9.0.491", command = 25))]
pub struct UnitTextV3_2_0_30<'a> {
    #[wire(u32)]
    pub unit: u32,
    #[wire(u8)]
    pub style: TextStyleV3_2_0_30,
    #[wire(i32)]
    pub number: i32,
    #[wire(utf8, size = 128)]
    pub text: RawText<'a>,
}

/// [`UnitText`] from 1.0.0.154 until 3.2.0.30.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = UnitText, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("1.0.0.154".."3.2.0.30", command = 25))]
pub struct UnitTextV1_0_0_154<'a> {
    #[wire(u32)]
    pub unit: u32,
    #[wire(u8)]
    pub style: TextStyleV1_0_0_154,
    #[wire(i32)]
    pub number: i32,
    #[wire(utf8, size = 128)]
    pub text: RawText<'a>,
}

/// [`UnitText`] in some clients from 1.0.0.126 until 4.18.0.271, with a one-byte `style`.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = UnitText, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("1.0.0.126".."1.0.0.127", command = 28))]
#[wire(revision("1.0.0.136".."1.0.0.138", command = 28, basis = inferred))]
#[wire(revision("4.14.0.362".."4.18.0.271", command = 25))]
pub struct UnitTextV1_0_0_126<'a> {
    #[wire(u32)]
    pub unit: u32,
    #[wire(u8)]
    pub style: TextStyle,
    #[wire(i32)]
    pub number: i32,
    #[wire(utf8, size = 128)]
    pub text: RawText<'a>,
}
