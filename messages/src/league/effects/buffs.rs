//! Effects that sit in a slot of one unit for a time.

use wire_core::Wire;

use crate::league::Visibility;

/// An effect has been put in one of a unit's slots.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = live)]
#[wire(revision("1.0.0.149".."1.0.0.150", command = 183))]
#[wire(revision("1.0.0.150".."3.1.0.1", command = 180))]
#[wire(revision("3.1.0.1".."4.1.0.171", command = 183))]
#[wire(revision("4.1.0.171".."4.11.0.386", command = 182))]
#[wire(revision("4.11.0.386".."4.21.0.0", command = 183))]
pub struct EffectAdded {
    #[wire(u8)]
    pub slot: u8,
    #[wire(u8)]
    pub kind: u8,
    #[wire(u8)]
    pub count: u8,
    #[wire(u8)]
    pub hidden: Visibility,
    #[wire(u32)]
    pub effect: u32,
    #[wire(u32)]
    pub package: u32,
    #[wire(f32)]
    pub running_for: f32,
    #[wire(f32)]
    pub lasts: f32,
    #[wire(u32)]
    pub caster: u32,
}

/// [`EffectAdded`] from 1.0.0.108 until 1.0.0.149, without `package`.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = EffectAdded, to_client, channel = events, reliable, verified = live)]
#[wire(revision("1.0.0.108".."1.0.0.110", command = 39))]
#[wire(revision("1.0.0.110".."1.0.0.111", command = 182))]
#[wire(revision("1.0.0.111".."1.0.0.117", command = 183))]
#[wire(revision("1.0.0.117".."1.0.0.119", command = 184))]
#[wire(revision("1.0.0.119".."1.0.0.121", command = 185))]
#[wire(revision("1.0.0.121".."1.0.0.124", command = 185))]
#[wire(revision("1.0.0.124".."1.0.0.125", command = 189))]
#[wire(revision("1.0.0.125".."1.0.0.126", command = 190))]
#[wire(revision("1.0.0.126".."1.0.0.128", command = 191))]
#[wire(revision("1.0.0.128".."1.0.0.132", command = 191))]
#[wire(revision("1.0.0.132".."1.0.0.135", command = 192))]
#[wire(revision("1.0.0.135".."1.0.0.136", command = 194))]
#[wire(revision("1.0.0.136".."1.0.0.138", command = 192))]
#[wire(revision("1.0.0.138".."1.0.0.139", command = 194))]
#[wire(revision("1.0.0.139".."1.0.0.141", command = 193))]
#[wire(revision("1.0.0.141".."1.0.0.144", command = 195))]
#[wire(revision("1.0.0.144".."1.0.0.149", command = 183))]
pub struct EffectAddedV1_0_0_108 {
    #[wire(u8)]
    pub slot: u8,
    #[wire(u8)]
    pub kind: u8,
    #[wire(u8)]
    pub count: u8,
    #[wire(u8)]
    pub hidden: Visibility,
    #[wire(u32)]
    pub effect: u32,
    #[wire(f32)]
    pub running_for: f32,
    #[wire(f32)]
    pub lasts: f32,
    #[wire(u32)]
    pub caster: u32,
}

/// [`EffectAdded`] from 0.9.22.14 until 1.0.0.108, without `hidden` and `package`.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = EffectAdded, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("0.9.22.14".."1.0.0.99", command = 37))]
#[wire(revision("1.0.0.99".."1.0.0.103", command = 37))]
#[wire(revision("1.0.0.103".."1.0.0.107", command = 38))]
#[wire(revision("1.0.0.107".."1.0.0.108", command = 39))]
pub struct EffectAddedV0_9_22_14 {
    #[wire(u8)]
    pub slot: u8,
    #[wire(u8)]
    pub kind: u8,
    #[wire(u8)]
    pub count: u8,
    #[wire(u32)]
    pub effect: u32,
    #[wire(f32)]
    pub running_for: f32,
    #[wire(f32)]
    pub lasts: f32,
    #[wire(u32)]
    pub caster: u32,
}

/// [`EffectAdded`] from 0.8.13.26 until 0.9.22.14, without `hidden`, `package` and `running_for`.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = EffectAdded, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("0.8.13.26".."0.9.22.14", command = 37))]
pub struct EffectAddedV0_8_13_26 {
    #[wire(u8)]
    pub slot: u8,
    #[wire(u8)]
    pub kind: u8,
    #[wire(u8)]
    pub count: u8,
    #[wire(u32)]
    pub effect: u32,
    #[wire(f32)]
    pub lasts: f32,
    #[wire(u32)]
    pub caster: u32,
}

/// An effect has left its slot.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = live)]
#[wire(revision("1.0.0.138".."1.0.0.144", command = 130))]
#[wire(revision("1.0.0.144".."1.0.0.150", command = 124))]
#[wire(revision("1.0.0.150".."3.1.0.1", command = 121))]
#[wire(revision("3.1.0.1".."4.1.0.171", command = 123))]
#[wire(revision("4.1.0.171".."4.11.0.386", command = 122))]
#[wire(revision("4.11.0.386".."4.18.0.271", command = 123))]
#[wire(revision("4.18.0.271".."4.21.0.0", command = 123))]
pub struct EffectRemoved {
    #[wire(u8)]
    pub slot: u8,
    #[wire(u32)]
    pub effect: u32,
    #[wire(f32)]
    pub time_left: f32,
}

/// [`EffectRemoved`] from 0.8.13.26 until 1.0.0.138, without `time_left`.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = EffectRemoved, to_client, channel = events, reliable, verified = live)]
#[wire(revision("0.8.13.26".."1.0.0.82", command = 39))]
#[wire(revision("1.0.0.82".."1.0.0.99", command = 41))]
#[wire(revision("1.0.0.99".."1.0.0.103", command = 41))]
#[wire(revision("1.0.0.103".."1.0.0.107", command = 42))]
#[wire(revision("1.0.0.107".."1.0.0.110", command = 43))]
#[wire(revision("1.0.0.110".."1.0.0.111", command = 120))]
#[wire(revision("1.0.0.111".."1.0.0.117", command = 121))]
#[wire(revision("1.0.0.117".."1.0.0.119", command = 122))]
#[wire(revision("1.0.0.119".."1.0.0.121", command = 123))]
#[wire(revision("1.0.0.121".."1.0.0.124", command = 123))]
#[wire(revision("1.0.0.124".."1.0.0.128", command = 127))]
#[wire(revision("1.0.0.128".."1.0.0.132", command = 127))]
#[wire(revision("1.0.0.132".."1.0.0.138", command = 128))]
pub struct EffectRemovedV0_8_13_26 {
    #[wire(u8)]
    pub slot: u8,
    #[wire(u32)]
    pub effect: u32,
}

/// An effect in a slot starts over.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = layout)]
#[wire(revision("0.9.25.21".."1.0.0.82", command = 38))]
#[wire(revision("1.0.0.82".."1.0.0.99", command = 39))]
#[wire(revision("1.0.0.99".."1.0.0.103", command = 39))]
#[wire(revision("1.0.0.103".."1.0.0.107", command = 40))]
#[wire(revision("1.0.0.107".."1.0.0.110", command = 41))]
#[wire(revision("1.0.0.110".."1.0.0.121", command = 49))]
#[wire(revision("1.0.0.121".."1.0.0.124", command = 49))]
#[wire(revision("1.0.0.124".."1.0.0.128", command = 50))]
#[wire(revision("1.0.0.128".."1.0.0.144", command = 50))]
#[wire(revision("1.0.0.144".."4.11.0.386", command = 47))]
#[wire(revision("4.11.0.386".."4.21.0.0", command = 48))]
pub struct EffectReplaced {
    #[wire(u8)]
    pub slot: u8,
    #[wire(f32)]
    pub running_for: f32,
    #[wire(f32)]
    pub lasts: f32,
    #[wire(u32)]
    pub caster: u32,
}

/// [`EffectReplaced`] from 0.8.13.26 until 0.9.25.21, without `running_for`.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = EffectReplaced, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("0.8.13.26".."0.9.25.21", command = 38))]
pub struct EffectReplacedV0_8_13_26 {
    #[wire(u8)]
    pub slot: u8,
    #[wire(f32)]
    pub lasts: f32,
    #[wire(u32)]
    pub caster: u32,
}

/// An effect's number of stacks has changed.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = live)]
#[wire(revision("1.0.0.61".."1.0.0.63", command = 80))]
#[wire(revision("1.0.0.63".."1.0.0.74", command = 86))]
#[wire(revision("1.0.0.74".."1.0.0.82", command = 87))]
#[wire(revision("1.0.0.82".."1.0.0.97", command = 90))]
#[wire(revision("1.0.0.97".."1.0.0.99", command = 91))]
#[wire(revision("1.0.0.99".."1.0.0.103", command = 91))]
#[wire(revision("1.0.0.103".."1.0.0.107", command = 92))]
#[wire(revision("1.0.0.107".."1.0.0.109", command = 93))]
#[wire(revision("1.0.0.109".."1.0.0.110", command = 94))]
#[wire(revision("1.0.0.110".."1.0.0.121", command = 30))]
#[wire(revision("1.0.0.121".."1.0.0.124", command = 30))]
#[wire(revision("1.0.0.124".."1.0.0.128", command = 31))]
#[wire(revision("1.0.0.128".."1.0.0.144", command = 31))]
#[wire(revision("1.0.0.144".."3.10.0.237", command = 28))]
#[wire(revision("3.10.0.237".."3.11.0.306", command = 28))]
#[wire(revision("3.11.0.306".."4.21.0.0", command = 28))]
pub struct EffectCount {
    #[wire(u8)]
    pub slot: u8,
    #[wire(u8)]
    pub count: u8,
    #[wire(f32)]
    pub time_left: f32,
    #[wire(f32)]
    pub running_for: f32,
    #[wire(u32)]
    pub caster: u32,
}

/// [`EffectCount`] from 0.8.13.26 until 1.0.0.61, without `running_for`.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = EffectCount, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("0.8.13.26".."0.9.22.14", command = 83))]
#[wire(revision("0.9.22.14".."1.0.0.58", command = 80))]
#[wire(revision("1.0.0.58".."1.0.0.61", command = 80))]
pub struct EffectCountV0_8_13_26 {
    #[wire(u8)]
    pub slot: u8,
    #[wire(u8)]
    pub count: u8,
    #[wire(f32)]
    pub time_left: f32,
    #[wire(u32)]
    pub caster: u32,
}

/// Sets the number shown on an effect.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = layout)]
#[wire(revision("3.12.0.251".."4.21.0.0", command = 265))]
pub struct EffectCounter {
    #[wire(u8)]
    pub slot: u8,
    #[wire(i32)]
    pub counter: i32,
}
