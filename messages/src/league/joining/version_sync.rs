//! The server's description of the match, for clients 4.17 to 4.20 and 1.0.0.126.

use wire_core::{RawText, Wire};

use crate::league::{Seat, SeatV1_0_0_126, YesOrNo};

/// Whether the builds match, and the map, mode and players of the match.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = layout)]
#[wire(revision("4.20.0.315".."4.21.0.0", command = 84))]
pub struct VersionSync<'a> {
    #[wire(u1, group = agreement)]
    pub build_matches: bool,
    #[wire(u1, group = agreement)]
    pub log_metrics: bool,
    #[wire(u1, group = agreement)]
    pub matched: bool,
    #[wire(u1, group = agreement)]
    pub reporting_ready: bool,
    #[wire(u4, group = agreement)]
    pub unused: u8,
    #[wire(i32)]
    pub map: i32,
    pub seats: [Seat<'a>; 12],
    #[wire(utf8, size = 256)]
    pub build: RawText<'a>,
    #[wire(utf8, size = 128)]
    pub mode: RawText<'a>,
    #[wire(utf8, size = 32)]
    pub platform: RawText<'a>,
    #[wire(each(utf8, size = 64))]
    pub variants: [RawText<'a>; 8],
    #[wire(u8)]
    pub variant_count: u8,
    #[wire(utf8, size = 97)]
    pub team_name: RawText<'a>,
    #[wire(utf8, size = 25)]
    pub team_tag: RawText<'a>,
    #[wire(utf8, size = 97)]
    pub other_team_name: RawText<'a>,
    #[wire(utf8, size = 25)]
    pub other_team_tag: RawText<'a>,
    #[wire(utf8, size = 256)]
    pub metrics_host: RawText<'a>,
    #[wire(utf8, size = 256)]
    pub metrics_path: RawText<'a>,
    #[wire(u16)]
    pub metrics_port: u16,
    #[wire(utf8, size = 256)]
    pub reporting_host: RawText<'a>,
    #[wire(utf8, size = 256)]
    pub reporting_path: RawText<'a>,
    #[wire(u16)]
    pub reporting_port: u16,
    #[wire(utf8, size = 256)]
    pub alt_reporting_host: RawText<'a>,
    #[wire(utf8, size = 256)]
    pub alt_reporting_path: RawText<'a>,
    #[wire(u16)]
    pub alt_reporting_port: u16,
    #[wire(i8)]
    pub tip: i8,
    #[wire(i8)]
    pub tip_colour: i8,
    #[wire(i8)]
    pub tip_duration: i8,
    #[wire(i8)]
    pub tip_flags: i8,
    #[wire(u64)]
    pub features: u64,
    #[wire(u32)]
    pub disabled_items: [u32; 64],
    #[wire(u8)]
    pub reporting_messages: [YesOrNo; 18],
}

/// [`VersionSync`] from 4.18.0.271 until 4.20.0.315, with one more of `reporting_messages`.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = VersionSync, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("4.18.0.271".."4.20.0.315", command = 84))]
pub struct VersionSyncV4_18_0_271<'a> {
    #[wire(u1, group = agreement)]
    pub build_matches: bool,
    #[wire(u1, group = agreement)]
    pub log_metrics: bool,
    #[wire(u1, group = agreement)]
    pub matched: bool,
    #[wire(u1, group = agreement)]
    pub reporting_ready: bool,
    #[wire(u4, group = agreement)]
    pub unused: u8,
    #[wire(i32)]
    pub map: i32,
    pub seats: [Seat<'a>; 12],
    #[wire(utf8, size = 256)]
    pub build: RawText<'a>,
    #[wire(utf8, size = 128)]
    pub mode: RawText<'a>,
    #[wire(utf8, size = 32)]
    pub platform: RawText<'a>,
    #[wire(each(utf8, size = 64))]
    pub variants: [RawText<'a>; 8],
    #[wire(u8)]
    pub variant_count: u8,
    #[wire(utf8, size = 97)]
    pub team_name: RawText<'a>,
    #[wire(utf8, size = 25)]
    pub team_tag: RawText<'a>,
    #[wire(utf8, size = 97)]
    pub other_team_name: RawText<'a>,
    #[wire(utf8, size = 25)]
    pub other_team_tag: RawText<'a>,
    #[wire(utf8, size = 256)]
    pub metrics_host: RawText<'a>,
    #[wire(utf8, size = 256)]
    pub metrics_path: RawText<'a>,
    #[wire(u16)]
    pub metrics_port: u16,
    #[wire(utf8, size = 256)]
    pub reporting_host: RawText<'a>,
    #[wire(utf8, size = 256)]
    pub reporting_path: RawText<'a>,
    #[wire(u16)]
    pub reporting_port: u16,
    #[wire(utf8, size = 256)]
    pub alt_reporting_host: RawText<'a>,
    #[wire(utf8, size = 256)]
    pub alt_reporting_path: RawText<'a>,
    #[wire(u16)]
    pub alt_reporting_port: u16,
    #[wire(i8)]
    pub tip: i8,
    #[wire(i8)]
    pub tip_colour: i8,
    #[wire(i8)]
    pub tip_duration: i8,
    #[wire(i8)]
    pub tip_flags: i8,
    #[wire(u64)]
    pub features: u64,
    #[wire(u32)]
    pub disabled_items: [u32; 64],
    #[wire(u8)]
    pub reporting_messages: [YesOrNo; 19],
}

/// [`VersionSync`] from 4.17.0.233 until 4.18.0.271.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = VersionSync, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("4.17.0.233".."4.18.0.271", command = 84))]
pub struct VersionSyncV4_17_0_233<'a> {
    #[wire(u1, group = agreement)]
    pub build_matches: bool,
    #[wire(u1, group = agreement)]
    pub reports_to_file: bool,
    #[wire(u1, group = agreement)]
    pub matched: bool,
    #[wire(u1, group = agreement)]
    pub reporting_ready: bool,
    #[wire(u4, group = agreement)]
    pub unused: u8,
    #[wire(i32)]
    pub map: i32,
    pub seats: [Seat<'a>; 12],
    #[wire(utf8, size = 256)]
    pub build: RawText<'a>,
    #[wire(utf8, size = 128)]
    pub mode: RawText<'a>,
    #[wire(utf8, size = 32)]
    pub platform: RawText<'a>,
    #[wire(each(utf8, size = 64))]
    pub variants: [RawText<'a>; 8],
    #[wire(u8)]
    pub variant_count: u8,
    #[wire(utf8, size = 97)]
    pub team_name: RawText<'a>,
    #[wire(utf8, size = 25)]
    pub team_tag: RawText<'a>,
    #[wire(utf8, size = 97)]
    pub other_team_name: RawText<'a>,
    #[wire(utf8, size = 25)]
    pub other_team_tag: RawText<'a>,
    #[wire(utf8, size = 256)]
    pub metrics_host: RawText<'a>,
    #[wire(utf8, size = 256)]
    pub metrics_path: RawText<'a>,
    #[wire(u16)]
    pub metrics_port: u16,
    #[wire(utf8, size = 256)]
    pub reporting_host: RawText<'a>,
    #[wire(utf8, size = 256)]
    pub reporting_path: RawText<'a>,
    #[wire(u16)]
    pub reporting_port: u16,
    #[wire(utf8, size = 256)]
    pub alt_reporting_host: RawText<'a>,
    #[wire(utf8, size = 256)]
    pub alt_reporting_path: RawText<'a>,
    #[wire(u16)]
    pub alt_reporting_port: u16,
    #[wire(i8)]
    pub tip: i8,
    #[wire(i8)]
    pub tip_colour: i8,
    #[wire(i8)]
    pub tip_duration: i8,
    #[wire(u1, group = tip_flags)]
    pub enabled: bool,
    #[wire(u1, group = tip_flags)]
    pub replay: bool,
    #[wire(u1, group = tip_flags)]
    pub loading_screen: bool,
    #[wire(u1, group = tip_flags)]
    pub in_game: bool,
    #[wire(u1, group = tip_flags)]
    pub cycle: bool,
    #[wire(u3, group = tip_flags, name = "unused")]
    pub tip_flags_unused: u8,
    #[wire(u1, group = features)]
    pub balance_vote_commands: bool,
    #[wire(u1, group = features)]
    pub menu_back: bool,
    #[wire(u1, group = features)]
    pub menu_back2: bool,
    #[wire(u1, group = features)]
    pub quick_chat: bool,
    #[wire(u1, group = features)]
    pub missile_warning: bool,
    #[wire(u1, group = features)]
    pub animated_cursors: bool,
    #[wire(u1, group = features)]
    pub shop_undo: bool,
    #[wire(u1, group = features)]
    pub bit7: bool,
    #[wire(u1, group = features)]
    pub skillshot_outline: bool,
    #[wire(u1, group = features)]
    pub champion_indicator: bool,
    #[wire(u1, group = features)]
    pub alt_bounty: bool,
    #[wire(u1, group = features)]
    pub bit11: bool,
    #[wire(u1, group = features)]
    pub turret_range: bool,
    #[wire(u1, group = features)]
    pub bit13: bool,
    #[wire(u1, group = features)]
    pub skin_particles: bool,
    #[wire(u1, group = features)]
    pub network_metrics: bool,
    #[wire(u1, group = features)]
    pub hardware_metrics: bool,
    #[wire(u1, group = features)]
    pub lag_metrics: bool,
    #[wire(u1, group = features)]
    pub event_reports: bool,
    #[wire(u1, group = features)]
    pub log_server_address: bool,
    #[wire(u1, group = features)]
    pub jungle_timers: bool,
    #[wire(u1, group = features)]
    pub traceroute: bool,
    #[wire(u1, group = features)]
    pub bit22: bool,
    #[wire(u1, group = features)]
    pub bit23: bool,
    #[wire(u1, group = features)]
    pub bit24: bool,
    #[wire(u1, group = features)]
    pub clock_sync: bool,
    #[wire(u1, group = features)]
    pub bit26: bool,
    #[wire(u1, group = features)]
    pub farm_bounty: bool,
    #[wire(u1, group = features)]
    pub turrets_persist: bool,
    #[wire(u1, group = features)]
    pub state_flags: bool,
    #[wire(u2, group = features, name = "unused")]
    pub features_unused: u8,
    #[wire(u32, group = features)]
    pub unused_high: u32,
    #[wire(u32)]
    pub disabled_items: [u32; 64],
    #[wire(u8)]
    pub reporting_messages: [YesOrNo; 19],
}

/// [`VersionSync`] from 1.0.0.126 until 1.0.0.127.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = VersionSync, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("1.0.0.126".."1.0.0.127", command = 87))]
pub struct VersionSyncV1_0_0_126<'a> {
    #[wire(u8)]
    pub agreement: u8,
    #[wire(i32)]
    pub map: i32,
    pub seats: [SeatV1_0_0_126<'a>; 12],
    #[wire(utf8, size = 256)]
    pub build: RawText<'a>,
    #[wire(utf8, size = 128)]
    pub mode: RawText<'a>,
}
