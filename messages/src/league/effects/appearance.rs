//! A unit's model and voice, and the look of a nexus.

use wire_core::{Derived, RawText, Wire};

/// Puts another model on top of a unit's stack of appearances.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = layout)]
#[wire(revision("4.18.0.271".."4.21.0.0", command = 151))]
pub struct AppearancePushed<'a> {
    #[wire(u1, group = how)]
    pub override_spells: bool,
    #[wire(u1, group = how)]
    pub model_only: bool,
    #[wire(u1, group = how)]
    pub replace_package: bool,
    #[wire(u5, group = how)]
    pub unused: u8,
    #[wire(u32)]
    pub entry: u32,
    #[wire(i32)]
    pub skin: i32,
    #[wire(utf8, size = terminated)]
    pub asset: RawText<'a>,
}

/// [`AppearancePushed`] in some clients from 3.12.0.251 until 4.18.0.271.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = AppearancePushed, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("3.12.0.251".."4.1.0.171", command = 151))]
#[wire(revision("4.5.0.260".."4.11.0.386", command = 150))]
#[wire(revision("4.11.0.386".."4.18.0.271", command = 151))]
pub struct AppearancePushedV3_12_0_251<'a> {
    #[wire(u32)]
    pub entry: u32,
    #[wire(u1, group = how)]
    pub override_spells: bool,
    #[wire(u1, group = how)]
    pub model_only: bool,
    #[wire(u1, group = how)]
    pub replace_package: bool,
    #[wire(u5, group = how)]
    pub unused: u8,
    #[wire(i32)]
    pub skin: i32,
    #[wire(utf8, size = terminated)]
    pub asset: RawText<'a>,
}

/// [`AppearancePushed`] in some clients from 3.6.0.388 until 4.5.0.260, without `replace_package`.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = AppearancePushed, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("3.6.0.388".."3.12.0.251", command = 151))]
#[wire(revision("4.1.0.171".."4.5.0.260", command = 150))]
pub struct AppearancePushedV3_6_0_388<'a> {
    #[wire(u32)]
    pub entry: u32,
    #[wire(u1, group = how)]
    pub override_spells: bool,
    #[wire(u1, group = how)]
    pub model_only: bool,
    #[wire(u6, group = how)]
    pub unused: u8,
    #[wire(i32)]
    pub skin: i32,
    #[wire(utf8, size = terminated)]
    pub asset: RawText<'a>,
}

/// [`AppearancePushed`] from 1.0.0.154 until 3.6.0.388, without `replace_package` and `skin`.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = AppearancePushed, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("1.0.0.154".."3.1.0.1", command = 148))]
#[wire(revision("3.1.0.1".."3.6.0.388", command = 151))]
pub struct AppearancePushedV1_0_0_154<'a> {
    #[wire(u32)]
    pub entry: u32,
    #[wire(u1, group = how)]
    pub override_spells: bool,
    #[wire(u1, group = how)]
    pub model_only: bool,
    #[wire(u6, group = how)]
    pub unused: u8,
    #[wire(utf8, size = terminated)]
    pub asset: RawText<'a>,
}

/// [`AppearancePushed`] in some clients from 1.0.0.126 until 1.0.0.138.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = AppearancePushed, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("1.0.0.126".."1.0.0.127", command = 159))]
#[wire(revision("1.0.0.136".."1.0.0.138", command = 160, basis = inferred))]
pub struct AppearancePushedV1_0_0_126<'a> {
    #[wire(u32)]
    pub entry: u32,
    #[wire(u8)]
    pub how: u8,
    #[wire(utf8, size = terminated)]
    pub asset: RawText<'a>,
}

/// Takes one entry off a unit's stack of appearances.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = layout)]
#[wire(revision("1.0.0.126".."1.0.0.127", command = 106))]
#[wire(revision("1.0.0.136".."1.0.0.138", command = 107, basis = inferred))]
#[wire(revision("1.0.0.154".."3.1.0.1", command = 100))]
#[wire(revision("3.1.0.1".."4.11.0.386", command = 102))]
#[wire(revision("4.11.0.386".."4.21.0.0", command = 103))]
pub struct AppearancePopped {
    #[wire(u32)]
    pub entry: u32,
}

/// Empties a unit's stack of appearances.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = layout)]
#[wire(revision("1.0.0.136".."1.0.0.138", command = 210, basis = inferred))]
#[wire(revision("1.0.0.154".."3.1.0.1", command = 197))]
#[wire(revision("3.1.0.1".."4.1.0.171", command = 200))]
#[wire(revision("4.1.0.171".."4.11.0.386", command = 199))]
#[wire(revision("4.11.0.386".."4.21.0.0", command = 200))]
pub struct AppearanceCleared;

/// Gives a unit another voice, or its own again.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = layout)]
#[wire(revision("4.18.0.271".."4.21.0.0", command = 150))]
pub struct VoiceOverride<'a> {
    #[wire(u1, group = flags)]
    pub reset: Derived,
    #[wire(u7, group = flags)]
    pub unused: u8,
    #[wire(utf8, size = terminated, when = reset, equals = 0, unseen = absent)]
    pub voice: Option<RawText<'a>>,
}

/// [`VoiceOverride`] from 1.0.0.154 until 4.18.0.271.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = VoiceOverride, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("1.0.0.154".."3.1.0.1", command = 147))]
#[wire(revision("3.1.0.1".."4.1.0.171", command = 150))]
#[wire(revision("4.1.0.171".."4.11.0.386", command = 149))]
#[wire(revision("4.11.0.386".."4.18.0.271", command = 150))]
pub struct VoiceOverrideV1_0_0_154<'a> {
    #[wire(u1, group = flags)]
    pub reset: Derived,
    #[wire(u7, group = flags)]
    pub unused: u8,
    #[wire(utf8, size = terminated, when = reset, equals = 0)]
    pub voice: Option<RawText<'a>>,
}

/// [`VoiceOverride`] in some clients from 1.0.0.126 until 1.0.0.138.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = VoiceOverride, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("1.0.0.126".."1.0.0.127", command = 158))]
#[wire(revision("1.0.0.136".."1.0.0.138", command = 159, basis = inferred))]
pub struct VoiceOverrideV1_0_0_126<'a> {
    #[wire(u8)]
    pub reset: Derived,
    #[wire(select = reset)]
    pub change: VoiceChange<'a>,
}

/// The voice to use, or a return to the unit's own.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub enum VoiceChange<'a> {
    #[wire(case = 0)]
    Change {
        #[wire(utf8, size = terminated)]
        voice: RawText<'a>,
    },
    #[wire(case = 1)]
    Reset,
    #[wire(default)]
    Other(#[wire(selector)] u8),
}

/// A nexus starts its idle effects.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = live)]
#[wire(revision("1.0.0.126".."1.0.0.127", command = 4))]
#[wire(revision("1.0.0.136".."1.0.0.138", command = 4, basis = inferred))]
#[wire(revision("1.0.0.154".."4.21.0.0", command = 4))]
pub struct NexusIdle;

/// Sets the skin of a side's nexus.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = layout)]
#[wire(revision("1.0.0.126".."1.0.0.127", command = 119))]
#[wire(revision("1.0.0.136".."1.0.0.138", command = 120, basis = inferred))]
#[wire(revision("1.0.0.154".."3.1.0.1", command = 113))]
#[wire(revision("3.1.0.1".."4.11.0.386", command = 115))]
#[wire(revision("4.11.0.386".."4.21.0.0", command = 116))]
pub struct NexusSkin {
    #[wire(u8)]
    pub side: u8,
    #[wire(u32)]
    pub skin: u32,
}
