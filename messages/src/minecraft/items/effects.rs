//! What eating and drinking do.

use super::*;

/// What using an item up does.
#[cfg(since = "1.21.3")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first, select = var_i32)]
pub enum ItemConsumeEffect<'a> {
    #[wire(case = 0)]
    ApplyEffects {
        #[wire(count = var_i32)]
        effects: &'a [ItemPotionEffect<'a>],
        #[wire(f32)]
        probability: f32,
    },
    #[wire(case = 1)]
    RemoveEffects { effects: IdSet<'a> },
    #[wire(case = 2)]
    ClearAllEffects,
    #[wire(case = 3)]
    TeleportRandomly {
        #[wire(f32)]
        diameter: f32,
    },
    #[wire(case = 4)]
    PlaySound {
        #[wire(select = var_i32)]
        sound: ItemSoundHolder<'a>,
    },
    #[wire(default)]
    Other(#[wire(selector)] i32),
}

/// A potion effect.
#[cfg(since = "1.20.5")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct ItemPotionEffect<'a> {
    #[wire(var_i32)]
    pub id: i32,
    pub details: ItemEffectDetail<'a>,
}

/// How strong and long an effect is, and the weaker one that it hides.
#[cfg(since = "1.20.5")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct ItemEffectDetail<'a> {
    #[wire(var_i32)]
    pub amplifier: i32,
    #[wire(var_i32)]
    pub duration: i32,
    #[wire(u8)]
    pub ambient: bool,
    #[wire(u8)]
    pub show_particles: bool,
    #[wire(u8)]
    pub show_icon: bool,
    #[wire(count = 1, when = u8)]
    pub hidden_effect: Option<&'a [ItemEffectDetail<'a>]>,
}
