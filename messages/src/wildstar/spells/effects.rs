//! Where a spell reaches, and what it does there.

use wire_core::Wire;

use crate::wildstar::Vector3;
use crate::wildstar::support::{AsBits, flags};

/// Where a unit stood when a cast began.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct CastOrigin {
    #[wire(u32)]
    pub unit: u32,
    #[wire(u8)]
    pub roles: TargetRoles,
    pub position: Vector3,
    #[wire(f32)]
    pub yaw: f32,
    #[wire(u32, with = AsBits)]
    pub pitch: f32,
}

/// An area of a spell that is drawn on the ground.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct Telegraph {
    #[wire(u16)]
    pub telegraph_id: u16,
    /// The unit that it is attached to, and where.
    pub origin: CastOrigin,
}

/// Something that flies from a caster to a target.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct Missile {
    pub from: Vector3,
    #[wire(u32)]
    pub travel_time: u32,
    #[wire(u32)]
    pub target: u32,
    pub to: Vector3,
    #[wire(u1)]
    pub hits_position: bool,
}

flags! {
    /// How a unit is involved in a spell.
    TargetRoles: u8 {
        const CASTER = 1 << 0;
        const TARGET = 1 << 1;
        const IN_TELEGRAPH = 1 << 2;
    }
}

/// What a cast did to one unit.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct SpellTarget<'a> {
    #[wire(u32)]
    pub unit: u32,
    #[wire(u8)]
    pub index: u8,
    #[wire(u8)]
    pub roles: TargetRoles,
    #[wire(u16)]
    pub stacks: u16,
    #[wire(u4)]
    pub result: HitResult,
    #[wire(count = u8)]
    pub effects: &'a [SpellEffect<'a>],
}

/// Whether an attack struck.
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(u8)]
pub enum HitResult {
    Avoided = 0,
    Critical = 1,
    Hit = 2,
    TelegraphPending = 3,
    OutsideTelegraph = 4,
    OutsideTelegraphInvalid = 5,
    InsideTelegraph = 6,
    RollPending = 7,
    #[wire(other)]
    Other(u8),
}

/// One effect of a spell on a unit.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct SpellEffect<'a> {
    #[wire(u19)]
    pub effect_id: u32,
    /// The server's number for this application of it.
    #[wire(u32)]
    pub instance_id: u32,
    #[wire(u32)]
    pub delay: u32,
    #[wire(u32, unsigned = "as in the table")]
    pub time_left: i32,
    #[wire(select = u2)]
    pub detail: EffectDetail<'a>,
}

/// The numbers of an effect, if it has any.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub enum EffectDetail<'a> {
    #[wire(case = 0)]
    None {
        #[wire(u1)]
        unknown0: bool,
    },
    #[wire(case = 1)]
    Damage(Damage<'a>),
}

/// The amounts of one hit or heal.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct Damage<'a> {
    #[wire(u32)]
    pub raw: u32,
    #[wire(u32)]
    pub scaled: u32,
    #[wire(u32)]
    pub absorbed: u32,
    #[wire(u32)]
    pub shielded: u32,
    #[wire(u32)]
    pub dealt: u32,
    #[wire(u32)]
    pub overkill: u32,
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u1)]
    pub killed: bool,
    #[wire(u4)]
    pub result: HitResult,
    #[wire(u3)]
    pub kind: DamageKind,
    #[wire(count = u8)]
    pub unknown1: &'a [DamageExtra],
}

/// A part of `Damage` whose purpose is not known.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct DamageExtra {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u32)]
    pub unknown1: u32,
    #[wire(u32)]
    pub unknown2: u32,
    #[wire(u32)]
    pub unknown3: u32,
    #[wire(u32)]
    pub unknown4: u32,
    #[wire(u32)]
    pub unknown5: u32,
    #[wire(u32)]
    pub unknown6: u32,
    #[wire(u3)]
    pub unknown7: u8,
}

/// The sort of harm or healing.
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(u8)]
pub enum DamageKind {
    Physical = 1,
    Tech = 2,
    Magic = 3,
    Heal = 4,
    ShieldHeal = 5,
    Fall = 6,
    Suffocation = 7,
    #[wire(other)]
    Other(u8),
}

/// A spell that is already at work when its unit comes into view.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct SpellInProgress<'a> {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u32)]
    pub unknown1: u32,
    #[wire(u32)]
    pub unknown2: u32,
    #[wire(u18)]
    pub unknown3: u32,
    #[wire(u1)]
    pub unknown4: bool,
    #[wire(count = u32)]
    pub targets: &'a [SpellTarget<'a>],
    #[wire(count = u8)]
    pub origins: &'a [CastOrigin],
    #[wire(count = u8)]
    pub telegraphs: &'a [Telegraph],
}

/// One effect of a cast has done damage.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x07F6, to_client, verified = meaning)]
pub struct EffectDamage<'a> {
    #[wire(u32)]
    pub cast_id: u32,
    #[wire(u19)]
    pub effect_id: u32,
    #[wire(u32)]
    pub unit: u32,
    #[wire(u32)]
    pub target: u32,
    pub damage: Damage<'a>,
}

/// A cast that is under way has reached another unit.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0818, to_client, verified = meaning)]
pub struct TargetAffected<'a> {
    #[wire(u32)]
    pub cast_id: u32,
    pub target: SpellTarget<'a>,
}

/// Lasting effects have been put on units.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0810, to_client, verified = meaning)]
pub struct BuffsApplied<'a> {
    #[wire(count = u32)]
    pub buffs: &'a [Buff],
}

/// A cast whose effect lasts on a unit.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct Buff {
    #[wire(u32)]
    pub cast_id: u32,
    #[wire(u32)]
    pub target: u32,
    #[wire(u32)]
    pub stacks: u32,
}

/// The player dismisses a lasting effect.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0802, to_server, verified = meaning)]
pub struct CancelBuff {
    #[wire(u32)]
    pub cast_id: u32,
}

/// A cast's lasting effect has left a unit.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0813, to_client, verified = meaning)]
pub struct BuffRemoved {
    #[wire(u32)]
    pub cast_id: u32,
    #[wire(u32)]
    pub unit: u32,
}

/// A cast's lasting effect has left several units.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0811, to_client, verified = meaning)]
pub struct BuffsRemoved<'a> {
    #[wire(u32)]
    pub cast_id: u32,
    #[wire(u32, count = u32)]
    pub targets: &'a [u32],
}
