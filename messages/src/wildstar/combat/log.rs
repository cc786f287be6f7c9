//! The combat log.

use wire_core::Wire;

use crate::wildstar::{CastResult, DamageKind, EffectKind, HitResult};

/// One line for the combat log.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0247, to_client, verified = meaning)]
pub struct CombatLog<'a> {
    #[wire(select = u6)]
    pub event: CombatEvent<'a>,
}

/// What a line of the combat log reports.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub enum CombatEvent<'a> {
    #[wire(case = 0)]
    Absorption {
        #[wire(u32)]
        amount: u32,
        cast: LoggedCast,
    },
    #[wire(case = 1)]
    CrowdControl {
        #[wire(u5)]
        state: u8,
        #[wire(u1)]
        removed: bool,
        #[wire(u32)]
        interrupt_armor_taken: u32,
        #[wire(u4)]
        result: u8,
        #[wire(u14)]
        unknown0: u16,
        cast: LoggedCast,
    },
    #[wire(case = 2)]
    CrowdControlBroken {
        #[wire(u32)]
        caster: u32,
        #[wire(u5)]
        state: u8,
    },
    #[wire(case = 3)]
    Damage(LoggedDamage),
    #[wire(case = 4)]
    ShieldDamage(LoggedDamage),
    #[wire(case = 5)]
    Reflected {
        #[wire(u32)]
        dealt: u32,
        #[wire(u32)]
        raw: u32,
        #[wire(u32)]
        shielded: u32,
        #[wire(u32)]
        overkill: u32,
        #[wire(u32)]
        glanced: u32,
        #[wire(u32)]
        absorbed: u32,
        #[wire(u1)]
        unknown0: bool,
        #[wire(u1)]
        killed: bool,
        #[wire(u3)]
        kind: DamageKind,
        #[wire(u8)]
        effect: EffectKind,
        cast: LoggedCast,
    },
    #[wire(case = 6)]
    MultiHit(LoggedDamage),
    #[wire(case = 7)]
    ShieldMultiHit(LoggedDamage),
    #[wire(case = 8)]
    FallDamage {
        #[wire(u32)]
        unit: u32,
        #[wire(u32)]
        amount: u32,
    },
    #[wire(case = 9)]
    Lifesteal {
        #[wire(u32)]
        unknown0: u32,
        #[wire(u32)]
        unknown1: u32,
        #[wire(u32)]
        unknown2: u32,
    },
    #[wire(case = 10)]
    DeathDelayed(LoggedCast),
    #[wire(case = 11)]
    Dispelled {
        #[wire(u1)]
        one_stack: bool,
        #[wire(u32)]
        stacks_removed: u32,
        #[wire(u18)]
        removed_spell_id: u32,
        cast: LoggedCast,
    },
    #[wire(case = 12)]
    Heal {
        #[wire(u32)]
        amount: u32,
        #[wire(u32)]
        overheal: u32,
        #[wire(u32)]
        unknown0: u32,
        #[wire(u8)]
        effect: EffectKind,
        cast: LoggedCast,
    },
    #[wire(case = 13)]
    MultiHeal {
        #[wire(u32)]
        amount: u32,
        #[wire(u32)]
        overheal: u32,
        #[wire(u32)]
        absorbed: u32,
        #[wire(u8)]
        effect: EffectKind,
        cast: LoggedCast,
    },
    #[wire(case = 14)]
    InterruptArmorChanged {
        #[wire(u32)]
        amount: u32,
        cast: LoggedCast,
    },
    #[wire(case = 15)]
    Transference {
        #[wire(u32)]
        dealt: u32,
        #[wire(u3)]
        kind: DamageKind,
        #[wire(u32)]
        shielded: u32,
        #[wire(u32)]
        absorbed: u32,
        #[wire(u32)]
        overkill: u32,
        #[wire(u32)]
        glanced: u32,
        #[wire(u1)]
        target_vulnerable: bool,
        #[wire(count = u32)]
        unknown0: &'a [TransferenceEntry],
        cast: LoggedCast,
    },
    #[wire(case = 16)]
    VitalChanged {
        #[wire(f32)]
        amount: f32,
        #[wire(u5)]
        vital: u8,
        #[wire(u1)]
        shown: bool,
        cast: LoggedCast,
    },
    #[wire(case = 17)]
    Deflected {
        #[wire(u1)]
        multi_hit: bool,
        cast: LoggedCast,
    },
    #[wire(case = 18)]
    Immune(LoggedCast),
    #[wire(case = 19)]
    Interrupted {
        #[wire(u18)]
        by_spell_id: u32,
        #[wire(u9)]
        reason: CastResult,
        cast: LoggedCast,
    },
    #[wire(case = 20)]
    KillStreak {
        #[wire(u32)]
        unit: u32,
        #[wire(u5)]
        stat: u8,
        #[wire(u32)]
        length: u32,
    },
    #[wire(case = 21)]
    PlayerKilled(LoggedCast),
    #[wire(case = 22)]
    Died {
        #[wire(u32)]
        unit: u32,
    },
    #[wire(case = 23)]
    Revived {
        #[wire(u32)]
        unit: u32,
    },
    #[wire(case = 24)]
    Stealth {
        #[wire(u32)]
        unit: u32,
        #[wire(u1)]
        leaving: bool,
    },
    #[wire(case = 25)]
    Mount {
        #[wire(u1)]
        dismounted: bool,
        cast: LoggedCast,
    },
    #[wire(case = 26)]
    Pet {
        #[wire(u1)]
        dismissed: bool,
        #[wire(u1)]
        killed: bool,
        cast: LoggedCast,
    },
    #[wire(case = 27)]
    Experience {
        #[wire(u32)]
        unit: u32,
        #[wire(u32)]
        xp: u32,
        #[wire(u32)]
        rest_xp: u32,
        #[wire(u32)]
        elder_points: u32,
        #[wire(u32)]
        rest_elder_points: u32,
    },
    #[wire(case = 28)]
    ItemModified {
        #[wire(u32)]
        unit: u32,
        #[wire(u18)]
        item_id: u32,
        #[wire(u32)]
        added_item_id: u32,
        #[wire(u32)]
        removed_item_id: u32,
    },
    #[wire(case = 29)]
    DurabilityLost {
        #[wire(u32)]
        unit: u32,
        #[wire(f32)]
        amount: f32,
    },
    #[wire(case = 30)]
    Crafting {
        #[wire(u32)]
        unknown0: u32,
        #[wire(u18)]
        unknown1: u32,
    },
    #[wire(case = 31)]
    ActionSet {
        #[wire(u32)]
        unknown0: u32,
    },
    #[wire(case = 32)]
    ActionSetSwitched {
        #[wire(u32)]
        unit: u32,
        #[wire(u3)]
        action_set: u8,
    },
    #[wire(case = 33)]
    Datacube {
        #[wire(u32)]
        unit: u32,
        #[wire(u3)]
        kind: u8,
        #[wire(u1)]
        has_pieces: bool,
    },
    #[wire(case = 34)]
    Case34(#[wire(u32)] u32),
    #[wire(case = 35)]
    HealingAbsorbed {
        #[wire(u32)]
        amount: u32,
        cast: LoggedCast,
    },
}

/// The cast that a line of the log is about.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct LoggedCast {
    #[wire(u32)]
    pub caster: u32,
    #[wire(u32)]
    pub target: u32,
    #[wire(u18)]
    pub spell_id: u32,
    #[wire(u4)]
    pub result: HitResult,
}

/// A hit, as the log reports it.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct LoggedDamage {
    #[wire(u32)]
    pub dealt: u32,
    #[wire(u32)]
    pub raw: u32,
    #[wire(u32)]
    pub shielded: u32,
    #[wire(u32)]
    pub absorbed: u32,
    #[wire(u32)]
    pub overkill: u32,
    #[wire(u32)]
    pub glanced: u32,
    #[wire(u1)]
    pub target_vulnerable: bool,
    #[wire(u1)]
    pub killed: bool,
    #[wire(u1)]
    pub periodic: bool,
    #[wire(u3)]
    pub kind: DamageKind,
    #[wire(u8)]
    pub effect: EffectKind,
    pub cast: LoggedCast,
}

/// A part of a transference. NexusForever's widths for it differ, so its fields are not known.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct TransferenceEntry {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u32)]
    pub unknown1: u32,
    #[wire(u5)]
    pub unknown2: u8,
    #[wire(u32)]
    pub unknown3: u32,
    #[wire(u32)]
    pub unknown4: u32,
}
