//! Icons and highlights on the minimap.

use wire_core::{RawText, Wire};

/// Highlights an element of the minimap.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = layout)]
#[wire(revision("1.0.0.81".."1.0.0.82", command = 164))]
#[wire(revision("1.0.0.82".."1.0.0.97", command = 168))]
#[wire(revision("1.0.0.97".."1.0.0.98", command = 169))]
#[wire(revision("1.0.0.98".."1.0.0.103", command = 170))]
#[wire(revision("1.0.0.103".."1.0.0.104", command = 172))]
#[wire(revision("1.0.0.104".."1.0.0.107", command = 178))]
#[wire(revision("1.0.0.107".."1.0.0.109", command = 179))]
#[wire(revision("1.0.0.109".."1.0.0.110", command = 180))]
#[wire(revision("1.0.0.110".."1.0.0.128", command = 20))]
#[wire(revision("1.0.0.128".."1.0.0.144", command = 20))]
pub struct MinimapHighlighted {
    #[wire(u8)]
    pub element: u8,
}

/// Changes a unit's icon on the minimap, its border, or both.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = layout)]
#[wire(revision("4.18.0.271".."4.21.0.0", command = 216))]
pub struct MinimapIcon<'a> {
    #[wire(u32)]
    pub unit: u32,
    #[wire(u1, group = change_icon, name = "change")]
    pub change_icon: bool,
    #[wire(u7, group = change_icon)]
    pub unused: u8,
    #[wire(utf8, size = 64)]
    pub icon: RawText<'a>,
    #[wire(u1, group = change_border, name = "change")]
    pub change_border: bool,
    #[wire(u7, group = change_border, name = "unused")]
    pub change_border_unused: u8,
    #[wire(utf8, size = 64)]
    pub border: RawText<'a>,
    #[wire(utf8, size = 64)]
    pub border_script: RawText<'a>,
}

/// [`MinimapIcon`] from 4.14.0.362 until 4.18.0.271.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = MinimapIcon, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("4.14.0.362".."4.18.0.271", command = 216))]
pub struct MinimapIconV4_14_0_362<'a> {
    #[wire(u32)]
    pub unit: u32,
    #[wire(u8)]
    pub change_icon: u8,
    #[wire(utf8, size = 64)]
    pub icon: RawText<'a>,
    #[wire(u8)]
    pub change_border: u8,
    #[wire(utf8, size = 64)]
    pub border: RawText<'a>,
    #[wire(utf8, size = 64)]
    pub border_script: RawText<'a>,
}

/// [`MinimapIcon`] from 1.0.0.154 until 4.14.0.362.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = MinimapIcon, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("1.0.0.154".."3.1.0.1", command = 213))]
#[wire(revision("3.1.0.1".."4.1.0.171", command = 216))]
#[wire(revision("4.1.0.171".."4.11.0.386", command = 215))]
#[wire(revision("4.11.0.386".."4.14.0.362", command = 216))]
pub struct MinimapIconV1_0_0_154<'a> {
    #[wire(u32)]
    pub unit: u32,
    #[wire(u8)]
    pub change_icon: u8,
    #[wire(utf8, size = 64)]
    pub icon: RawText<'a>,
    #[wire(u8)]
    pub change_border: u8,
    #[wire(utf8, size = 64)]
    pub border: RawText<'a>,
}

/// [`MinimapIcon`] from 1.0.0.126 until 1.0.0.127, with an icon alone.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = MinimapIcon, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("1.0.0.126".."1.0.0.127", command = 225))]
pub struct MinimapIconV1_0_0_126<'a> {
    #[wire(u32)]
    pub unit: u32,
    #[wire(utf8, size = terminated)]
    pub icon: RawText<'a>,
}
