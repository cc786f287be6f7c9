//! Brief notices that a unit or a particle effect has entered or left sight.

use wire_core::{Derived, Wire};

use crate::league::CarriedMessage;

/// A unit has come into this client's own sight, with its health.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = layout)]
#[wire(revision("4.18.0.271".."4.21.0.0", command = 174))]
pub struct EnterLocalSight<'a> {
    #[wire(u16)]
    pub carried: Derived,
    #[wire(size = carried)]
    pub messages: &'a [CarriedMessage<'a>],
    #[wire(when = remaining)]
    pub vitals: Option<Vitals>,
}

/// [`EnterLocalSight`] from 4.1.0.171 until 4.18.0.271.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = EnterLocalSight, to_client, channel = events, reliable, verified = live)]
#[wire(revision("4.1.0.171".."4.11.0.386", command = 173))]
#[wire(revision("4.11.0.386".."4.18.0.271", command = 174))]
pub struct EnterLocalSightV4_1_0_171<'a> {
    #[wire(u13, group = carried)]
    pub size: Derived,
    #[wire(u3, group = carried)]
    pub unused: u8,
    #[wire(size = size)]
    pub messages: &'a [CarriedMessage<'a>],
    #[wire(when = remaining)]
    pub vitals: Option<Vitals>,
}

/// [`EnterLocalSight`] from 1.0.0.138 until 4.1.0.171.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = EnterLocalSight, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("1.0.0.138".."1.0.0.139", command = 184))]
#[wire(revision("1.0.0.139".."1.0.0.141", command = 183))]
#[wire(revision("1.0.0.141".."1.0.0.142", command = 185))]
#[wire(revision("1.0.0.142".."1.0.0.144", command = 185))]
#[wire(revision("1.0.0.144".."1.0.0.150", command = 174))]
#[wire(revision("1.0.0.150".."3.1.0.1", command = 171))]
#[wire(revision("3.1.0.1".."4.1.0.171", command = 174))]
pub struct EnterLocalSightV1_0_0_138<'a> {
    #[wire(u11, group = carried)]
    pub size: Derived,
    #[wire(u5, group = carried)]
    pub unused: u8,
    #[wire(size = size)]
    pub messages: &'a [CarriedMessage<'a>],
    #[wire(when = remaining)]
    pub vitals: Option<Vitals>,
}

/// [`EnterLocalSight`] from 0.8.13.26 until 1.0.0.138, without `carried` and `messages`.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = EnterLocalSight, to_client, channel = events, reliable, verified = live)]
#[wire(revision("0.8.13.26".."0.9.22.14", command = 61))]
#[wire(revision("0.9.22.14".."1.0.0.61", command = 57))]
#[wire(revision("1.0.0.61".."1.0.0.74", command = 57))]
#[wire(revision("1.0.0.74".."1.0.0.82", command = 58))]
#[wire(revision("1.0.0.82".."1.0.0.97", command = 61))]
#[wire(revision("1.0.0.97".."1.0.0.103", command = 62))]
#[wire(revision("1.0.0.103".."1.0.0.107", command = 63))]
#[wire(revision("1.0.0.107".."1.0.0.110", command = 64))]
#[wire(revision("1.0.0.110".."1.0.0.111", command = 172))]
#[wire(revision("1.0.0.111".."1.0.0.117", command = 173))]
#[wire(revision("1.0.0.117".."1.0.0.119", command = 174))]
#[wire(revision("1.0.0.119".."1.0.0.124", command = 175))]
#[wire(revision("1.0.0.124".."1.0.0.125", command = 179))]
#[wire(revision("1.0.0.125".."1.0.0.126", command = 180))]
#[wire(revision("1.0.0.126".."1.0.0.128", command = 181))]
#[wire(revision("1.0.0.128".."1.0.0.132", command = 181))]
#[wire(revision("1.0.0.132".."1.0.0.135", command = 182))]
#[wire(revision("1.0.0.135".."1.0.0.136", command = 184))]
#[wire(revision("1.0.0.136".."1.0.0.138", command = 182))]
pub struct EnterLocalSightV0_8_13_26 {
    #[wire(when = remaining)]
    pub vitals: Option<Vitals>,
}

/// A unit's health, and the most it can have.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct Vitals {
    #[wire(f32)]
    pub max_health: f32,
    #[wire(f32)]
    pub health: f32,
}

/// A unit has left this client's own sight.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = live)]
#[wire(revision("0.8.13.26".."0.9.22.14", command = 62))]
#[wire(revision("0.9.22.14".."1.0.0.74", command = 58))]
#[wire(revision("1.0.0.74".."1.0.0.82", command = 59))]
#[wire(revision("1.0.0.82".."1.0.0.97", command = 62))]
#[wire(revision("1.0.0.97".."1.0.0.103", command = 63))]
#[wire(revision("1.0.0.103".."1.0.0.107", command = 64))]
#[wire(revision("1.0.0.107".."1.0.0.110", command = 65))]
#[wire(revision("1.0.0.110".."1.0.0.117", command = 55))]
#[wire(revision("1.0.0.117".."1.0.0.119", command = 56))]
#[wire(revision("1.0.0.119".."1.0.0.124", command = 57))]
#[wire(revision("1.0.0.124".."1.0.0.144", command = 58))]
#[wire(revision("1.0.0.144".."1.0.0.150", command = 55))]
#[wire(revision("1.0.0.150".."4.11.0.386", command = 52))]
#[wire(revision("4.11.0.386".."4.21.0.0", command = 53))]
pub struct LeaveLocalSight;

/// A unit has left sight.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = live)]
#[wire(revision("0.8.13.26".."0.9.22.14", command = 60))]
#[wire(revision("0.9.22.14".."1.0.0.74", command = 56))]
#[wire(revision("1.0.0.74".."1.0.0.82", command = 57))]
#[wire(revision("1.0.0.82".."1.0.0.97", command = 60))]
#[wire(revision("1.0.0.97".."1.0.0.103", command = 61))]
#[wire(revision("1.0.0.103".."1.0.0.107", command = 62))]
#[wire(revision("1.0.0.107".."1.0.0.110", command = 63))]
#[wire(revision("1.0.0.110".."1.0.0.117", command = 80))]
#[wire(revision("1.0.0.117".."1.0.0.119", command = 81))]
#[wire(revision("1.0.0.119".."1.0.0.124", command = 82))]
#[wire(revision("1.0.0.124".."1.0.0.128", command = 84))]
#[wire(revision("1.0.0.128".."1.0.0.132", command = 84))]
#[wire(revision("1.0.0.132".."1.0.0.138", command = 85))]
#[wire(revision("1.0.0.138".."1.0.0.144", command = 87))]
#[wire(revision("1.0.0.144".."1.0.0.150", command = 81))]
#[wire(revision("1.0.0.150".."3.1.0.1", command = 78))]
#[wire(revision("3.1.0.1".."4.11.0.386", command = 80))]
#[wire(revision("4.11.0.386".."4.21.0.0", command = 81))]
pub struct LeaveSight;

/// A side can now see a unit.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = layout)]
#[wire(revision("1.0.0.126".."1.0.0.127", command = 238))]
#[wire(revision("1.0.0.136".."1.0.0.138", command = 239, basis = inferred))]
#[wire(revision("1.0.0.154".."3.1.0.1", command = 221))]
#[wire(revision("3.1.0.1".."4.1.0.171", command = 224))]
#[wire(revision("4.1.0.171".."4.11.0.386", command = 223))]
#[wire(revision("4.11.0.386".."4.21.0.0", command = 224))]
pub struct EnterTeamSight {
    #[wire(u8)]
    pub side: u8,
}

/// A side can no longer see a unit.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = layout)]
#[wire(revision("1.0.0.126".."1.0.0.127", command = 239))]
#[wire(revision("1.0.0.136".."1.0.0.138", command = 240, basis = inferred))]
#[wire(revision("1.0.0.154".."3.1.0.1", command = 222))]
#[wire(revision("3.1.0.1".."4.1.0.171", command = 225))]
#[wire(revision("4.1.0.171".."4.11.0.386", command = 224))]
#[wire(revision("4.11.0.386".."4.21.0.0", command = 225))]
pub struct LeaveTeamSight {
    #[wire(u8)]
    pub side: u8,
}

/// A side can now see a particle effect.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = layout)]
#[wire(revision("1.0.0.136".."1.0.0.138", command = 241, basis = inferred))]
#[wire(revision("1.0.0.154".."3.1.0.1", command = 223))]
#[wire(revision("3.1.0.1".."4.1.0.171", command = 226))]
#[wire(revision("4.1.0.171".."4.11.0.386", command = 225))]
#[wire(revision("4.11.0.386".."4.21.0.0", command = 226))]
pub struct ParticleEnterTeamSight {
    #[wire(u32)]
    pub particle: u32,
    #[wire(u8)]
    pub team: u8,
}

/// A side can no longer see a particle effect.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = layout)]
#[wire(revision("1.0.0.126".."1.0.0.127", command = 241))]
#[wire(revision("1.0.0.136".."1.0.0.138", command = 242, basis = inferred))]
#[wire(revision("1.0.0.154".."3.1.0.1", command = 224))]
#[wire(revision("3.1.0.1".."4.1.0.171", command = 227))]
#[wire(revision("4.1.0.171".."4.11.0.386", command = 226))]
#[wire(revision("4.11.0.386".."4.21.0.0", command = 227))]
pub struct ParticleLeaveTeamSight {
    #[wire(u32)]
    pub particle: u32,
    #[wire(u8)]
    pub team: u8,
}
