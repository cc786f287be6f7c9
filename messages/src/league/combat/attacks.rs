//! Starting and stopping basic attacks.

use wire_core::Wire;

/// A unit starts a basic attack.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = layout)]
#[wire(revision("4.18.0.271".."4.21.0.0", command = 12))]
pub struct Attack {
    pub strike: Strike,
}

/// [`Attack`] from 4.17.0.233 until 4.18.0.271.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = Attack, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("4.17.0.233".."4.18.0.271", command = 12))]
pub struct AttackV4_17_0_233 {
    #[wire(u32)]
    pub target: u32,
    #[wire(f32)]
    pub target_x: f32,
    #[wire(f32)]
    pub target_y: f32,
    #[wire(f32)]
    pub target_z: f32,
    #[wire(u8)]
    pub timing: u8,
    #[wire(u32)]
    pub missile: u32,
    #[wire(u8)]
    pub slot: u8,
}

/// [`Attack`] from 1.0.0.79 until 4.17.0.233.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = Attack, to_client, channel = events, reliable, verified = live)]
#[wire(revision("1.0.0.79".."1.0.0.82", command = 54))]
#[wire(revision("1.0.0.82".."1.0.0.97", command = 57))]
#[wire(revision("1.0.0.97".."1.0.0.103", command = 58))]
#[wire(revision("1.0.0.103".."1.0.0.107", command = 59))]
#[wire(revision("1.0.0.107".."1.0.0.110", command = 60))]
#[wire(revision("1.0.0.110".."1.0.0.144", command = 13))]
#[wire(revision("1.0.0.144".."4.17.0.233", command = 12))]
pub struct AttackV1_0_0_79 {
    #[wire(u32)]
    pub target: u32,
    #[wire(u8)]
    pub timing: u8,
    #[wire(u32)]
    pub missile: u32,
    #[wire(u8)]
    pub slot: u8,
}

/// [`Attack`] from 0.9.22.14 until 1.0.0.79.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = Attack, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("0.9.22.14".."1.0.0.74", command = 53))]
#[wire(revision("1.0.0.74".."1.0.0.79", command = 54))]
pub struct AttackV0_9_22_14 {
    #[wire(u32)]
    pub target: u32,
    #[wire(f32)]
    pub timing: f32,
    #[wire(u32)]
    pub missile: u32,
    #[wire(u8)]
    pub slot: u8,
}

/// [`Attack`] from 0.8.13.26 until 0.9.22.14.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = Attack, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("0.8.13.26".."0.9.22.14", command = 57))]
pub struct AttackV0_8_13_26 {
    #[wire(u32)]
    pub target: u32,
    #[wire(f32)]
    pub timing: f32,
    #[wire(u32)]
    pub missile: u32,
}

/// A unit starts a basic attack, from a position that the server states.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = layout)]
#[wire(revision("4.18.0.271".."4.20.0.315", command = 26))]
#[wire(revision("4.20.0.315".."4.21.0.0", command = 26))]
pub struct AttackFrom {
    pub strike: Strike,
    #[wire(f32)]
    pub from_x: f32,
    #[wire(f32)]
    pub from_z: f32,
}

/// [`AttackFrom`] from 4.17.0.233 until 4.18.0.271.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = AttackFrom, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("4.17.0.233".."4.18.0.271", command = 26))]
pub struct AttackFromV4_17_0_233 {
    #[wire(u32)]
    pub target: u32,
    #[wire(f32)]
    pub target_x: f32,
    #[wire(f32)]
    pub target_y: f32,
    #[wire(f32)]
    pub target_z: f32,
    #[wire(u8)]
    pub timing: u8,
    #[wire(u32)]
    pub missile: u32,
    #[wire(u8)]
    pub slot: u8,
    #[wire(f32)]
    pub from_x: f32,
    #[wire(f32)]
    pub from_z: f32,
}

/// [`AttackFrom`] from 1.0.0.79 until 4.17.0.233.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = AttackFrom, to_client, channel = events, reliable, verified = live)]
#[wire(revision("1.0.0.79".."1.0.0.82", command = 55))]
#[wire(revision("1.0.0.82".."1.0.0.96", command = 58))]
#[wire(revision("1.0.0.96".."1.0.0.97", command = 58))]
#[wire(revision("1.0.0.97".."1.0.0.103", command = 59))]
#[wire(revision("1.0.0.103".."1.0.0.107", command = 60))]
#[wire(revision("1.0.0.107".."1.0.0.110", command = 61))]
#[wire(revision("1.0.0.110".."1.0.0.124", command = 28))]
#[wire(revision("1.0.0.124".."1.0.0.128", command = 29))]
#[wire(revision("1.0.0.128".."1.0.0.144", command = 29))]
#[wire(revision("1.0.0.144".."4.17.0.233", command = 26))]
pub struct AttackFromV1_0_0_79 {
    #[wire(u32)]
    pub target: u32,
    #[wire(u8)]
    pub timing: u8,
    #[wire(u32)]
    pub missile: u32,
    #[wire(u8)]
    pub slot: u8,
    #[wire(f32)]
    pub from_x: f32,
    #[wire(f32)]
    pub from_z: f32,
}

/// [`AttackFrom`] from 1.0.0.61 until 1.0.0.79.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = AttackFrom, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("1.0.0.61".."1.0.0.74", command = 54))]
#[wire(revision("1.0.0.74".."1.0.0.79", command = 55))]
pub struct AttackFromV1_0_0_61 {
    #[wire(u32)]
    pub target: u32,
    #[wire(f32)]
    pub timing: f32,
    #[wire(u32)]
    pub missile: u32,
    #[wire(u8)]
    pub slot: u8,
    #[wire(bytes)]
    pub unread: [u8; 4],
    #[wire(f32)]
    pub from_x: f32,
    #[wire(f32)]
    pub from_y: f32,
    #[wire(f32)]
    pub from_z: f32,
}

/// [`AttackFrom`] from 0.9.22.14 until 1.0.0.61.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = AttackFrom, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("0.9.22.14".."1.0.0.58", command = 54))]
#[wire(revision("1.0.0.58".."1.0.0.61", command = 54))]
pub struct AttackFromV0_9_22_14 {
    #[wire(u32)]
    pub target: u32,
    #[wire(f32)]
    pub timing: f32,
    #[wire(u32)]
    pub missile: u32,
    #[wire(u8)]
    pub slot: u8,
    #[wire(f32)]
    pub from_x: f32,
    #[wire(f32)]
    pub from_y: f32,
    #[wire(f32)]
    pub from_z: f32,
}

/// [`AttackFrom`] from 0.8.13.26 until 0.9.22.14.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = AttackFrom, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("0.8.13.26".."0.9.22.14", command = 58))]
pub struct AttackFromV0_8_13_26 {
    #[wire(u32)]
    pub target: u32,
    #[wire(f32)]
    pub timing: f32,
    #[wire(u32)]
    pub missile: u32,
    #[wire(f32)]
    pub from_x: f32,
    #[wire(f32)]
    pub from_y: f32,
    #[wire(f32)]
    pub from_z: f32,
}

/// A unit's attack is cut short.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = layout)]
#[wire(revision("4.18.0.271".."4.21.0.0", command = 52))]
pub struct StopAttack {
    #[wire(u1, group = how)]
    pub keep_animating: bool,
    #[wire(u1, group = how)]
    pub finish_swing: bool,
    #[wire(u1, group = how)]
    pub forced: bool,
    #[wire(u1, group = how)]
    pub summoner_spell: bool,
    #[wire(u1, group = how)]
    pub destroy_missile: bool,
    #[wire(u3, group = how)]
    pub unused: u8,
    #[wire(u32)]
    pub missile: u32,
}

/// [`StopAttack`] from 3.8.0.226 until 4.18.0.271.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = StopAttack, to_client, channel = events, reliable, verified = live)]
#[wire(revision("3.8.0.226".."4.11.0.386", command = 51))]
#[wire(revision("4.11.0.386".."4.18.0.271", command = 52))]
pub struct StopAttackV3_8_0_226 {
    #[wire(u32)]
    pub missile: u32,
    #[wire(u1, group = how)]
    pub keep_animating: bool,
    #[wire(u1, group = how)]
    pub force_cast: bool,
    #[wire(u1, group = how)]
    pub force_stop: bool,
    #[wire(u1, group = how)]
    pub summoner_spell: bool,
    #[wire(u1, group = how)]
    pub destroy_missile: bool,
    #[wire(u3, group = how)]
    pub unused: u8,
}

/// [`StopAttack`] from 0.9.22.14 until 3.8.0.226.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = StopAttack, to_client, channel = events, reliable, verified = live)]
#[wire(revision("0.9.22.14".."1.0.0.74", command = 48))]
#[wire(revision("1.0.0.74".."1.0.0.82", command = 49))]
#[wire(revision("1.0.0.82".."1.0.0.97", command = 52))]
#[wire(revision("1.0.0.97".."1.0.0.103", command = 53))]
#[wire(revision("1.0.0.103".."1.0.0.107", command = 54))]
#[wire(revision("1.0.0.107".."1.0.0.110", command = 55))]
#[wire(revision("1.0.0.110".."1.0.0.117", command = 54))]
#[wire(revision("1.0.0.117".."1.0.0.119", command = 55))]
#[wire(revision("1.0.0.119".."1.0.0.124", command = 56))]
#[wire(revision("1.0.0.124".."1.0.0.128", command = 57))]
#[wire(revision("1.0.0.128".."1.0.0.144", command = 57))]
#[wire(revision("1.0.0.144".."1.0.0.150", command = 54))]
#[wire(revision("1.0.0.150".."3.8.0.226", command = 51))]
pub struct StopAttackV0_9_22_14 {
    #[wire(u1, group = how)]
    pub keep_animating: bool,
    #[wire(u1, group = how)]
    pub force_cast: bool,
    #[wire(u1, group = how)]
    pub force_stop: bool,
    #[wire(u1, group = how)]
    pub summoner_spell: bool,
    #[wire(u1, group = how)]
    pub destroy_missile: bool,
    #[wire(u3, group = how)]
    pub unused: u8,
}

/// [`StopAttack`] from 0.8.13.26 until 0.9.22.14.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = StopAttack, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("0.8.13.26".."0.9.22.14", command = 48))]
pub struct StopAttackV0_8_13_26 {
    #[wire(u8)]
    pub keep_animating: u8,
    #[wire(u8)]
    pub force_cast: u8,
}

/// Puts a ceiling or a floor on how fast a unit attacks.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = live)]
#[wire(revision("4.12.0.356".."4.13.0.265", command = 288, basis = traffic))]
pub struct AttackSpeedBounds {
    #[wire(u1, group = overrides, name = "ceiling")]
    pub has_ceiling: bool,
    #[wire(u1, group = overrides, name = "floor")]
    pub has_floor: bool,
    #[wire(u14, group = overrides)]
    pub unknown: u16,
    #[wire(f32)]
    pub ceiling: f32,
    #[wire(f32)]
    pub floor: f32,
}

/// One basic attack: whom it is aimed at, and the missile that carries it.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct Strike {
    #[wire(u32)]
    pub target: u32,
    #[wire(u8)]
    pub timing: u8,
    #[wire(u32)]
    pub missile: u32,
    #[wire(u8)]
    pub slot: u8,
    #[wire(f32)]
    pub target_x: f32,
    #[wire(f32)]
    pub target_y: f32,
    #[wire(f32)]
    pub target_z: f32,
}
