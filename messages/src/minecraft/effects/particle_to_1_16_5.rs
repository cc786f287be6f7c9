//! The kinds of particle. These layouts end with 1.16.5 or earlier.

use super::*;

/// A kind of particle, with its options.
#[cfg(all(since = "1.16", before = "1.17"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first, select = var_i32)]
pub enum ParticleV1_16<'a> {
    #[wire(case = 3)]
    Case3 {
        #[wire(var_i32)]
        block_state: i32,
    },
    #[wire(case = 14)]
    Case14 {
        #[wire(f32)]
        red: f32,
        #[wire(f32)]
        green: f32,
        #[wire(f32)]
        blue: f32,
        #[wire(f32)]
        scale: f32,
    },
    #[wire(case = 23)]
    Case23 {
        #[wire(var_i32)]
        block_state: i32,
    },
    #[wire(case = 34)]
    Case34 { item: SlotV1_13_2<'a> },
    #[wire(default)]
    Other(#[wire(selector)] i32),
}

/// A kind of particle, with its options.
#[cfg(all(since = "1.14", before = "1.16"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first, select = var_i32)]
pub enum ParticleV1_14<'a> {
    #[wire(case = 3)]
    Case3 {
        #[wire(var_i32)]
        block_state: i32,
    },
    #[wire(case = 14)]
    Case14 {
        #[wire(f32)]
        red: f32,
        #[wire(f32)]
        green: f32,
        #[wire(f32)]
        blue: f32,
        #[wire(f32)]
        scale: f32,
    },
    #[wire(case = 23)]
    Case23 {
        #[wire(var_i32)]
        block_state: i32,
    },
    #[wire(case = 32)]
    Case32 { item: SlotV1_13_2<'a> },
    #[wire(default)]
    Other(#[wire(selector)] i32),
}

/// A kind of particle, with its options.
#[cfg(all(since = "1.13.2", before = "1.14"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first, select = var_i32)]
pub enum ParticleV1_13_2<'a> {
    #[wire(case = 3)]
    Case3 {
        #[wire(var_i32)]
        block_state: i32,
    },
    #[wire(case = 11)]
    Case11 {
        #[wire(f32)]
        red: f32,
        #[wire(f32)]
        green: f32,
        #[wire(f32)]
        blue: f32,
        #[wire(f32)]
        scale: f32,
    },
    #[wire(case = 20)]
    Case20 {
        #[wire(var_i32)]
        block_state: i32,
    },
    #[wire(case = 27)]
    Case27 { item: SlotV1_13_2<'a> },
    #[wire(default)]
    Other(#[wire(selector)] i32),
}

/// A kind of particle, with its options.
#[cfg(all(since = "1.13", before = "1.13.2"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first, select = var_i32)]
pub enum ParticleV1_13<'a> {
    #[wire(case = 3)]
    Case3 {
        #[wire(var_i32)]
        block_state: i32,
    },
    #[wire(case = 11)]
    Case11 {
        #[wire(f32)]
        red: f32,
        #[wire(f32)]
        green: f32,
        #[wire(f32)]
        blue: f32,
        #[wire(f32)]
        scale: f32,
    },
    #[wire(case = 20)]
    Case20 {
        #[wire(var_i32)]
        block_state: i32,
    },
    #[wire(case = 27)]
    Case27 { item: SlotV1_13<'a> },
    #[wire(default)]
    Other(#[wire(selector)] i32),
}

/// The options of a kind of particle.
#[cfg(all(since = "1.16", before = "1.17"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub enum ParticleDataV1_16<'a> {
    #[wire(case = 3)]
    Case3 {
        #[wire(var_i32)]
        block_state: i32,
    },
    #[wire(case = 14)]
    Case14 {
        #[wire(f32)]
        red: f32,
        #[wire(f32)]
        green: f32,
        #[wire(f32)]
        blue: f32,
        #[wire(f32)]
        scale: f32,
    },
    #[wire(case = 23)]
    Case23 {
        #[wire(var_i32)]
        block_state: i32,
    },
    #[wire(case = 34)]
    Case34 { item: SlotV1_13_2<'a> },
    #[wire(default)]
    Other(#[wire(selector)] i32),
}

/// The options of a kind of particle.
#[cfg(all(since = "1.14", before = "1.16"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub enum ParticleDataV1_15<'a> {
    #[wire(case = 3)]
    Case3 {
        #[wire(var_i32)]
        block_state: i32,
    },
    #[wire(case = 14)]
    Case14 {
        #[wire(f32)]
        red: f32,
        #[wire(f32)]
        green: f32,
        #[wire(f32)]
        blue: f32,
        #[wire(f32)]
        scale: f32,
    },
    #[wire(case = 23)]
    Case23 {
        #[wire(var_i32)]
        block_state: i32,
    },
    #[wire(case = 32)]
    Case32 { item: SlotV1_13_2<'a> },
    #[wire(default)]
    Other(#[wire(selector)] i32),
}

/// The options of a kind of particle.
#[cfg(all(since = "1.13.2", before = "1.14"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub enum ParticleDataV1_13_2<'a> {
    #[wire(case = 3)]
    Case3 {
        #[wire(var_i32)]
        block_state: i32,
    },
    #[wire(case = 11)]
    Case11 {
        #[wire(f32)]
        red: f32,
        #[wire(f32)]
        green: f32,
        #[wire(f32)]
        blue: f32,
        #[wire(f32)]
        scale: f32,
    },
    #[wire(case = 20)]
    Case20 {
        #[wire(var_i32)]
        block_state: i32,
    },
    #[wire(case = 27)]
    Case27 { item: SlotV1_13_2<'a> },
    #[wire(default)]
    Other(#[wire(selector)] i32),
}

/// The options of a kind of particle.
#[cfg(all(since = "1.13", before = "1.13.2"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub enum ParticleDataV1_13<'a> {
    #[wire(case = 3)]
    Case3 {
        #[wire(var_i32)]
        block_state: i32,
    },
    #[wire(case = 11)]
    Case11 {
        #[wire(f32)]
        red: f32,
        #[wire(f32)]
        green: f32,
        #[wire(f32)]
        blue: f32,
        #[wire(f32)]
        scale: f32,
    },
    #[wire(case = 20)]
    Case20 {
        #[wire(var_i32)]
        block_state: i32,
    },
    #[wire(case = 27)]
    Case27 { item: SlotV1_13<'a> },
    #[wire(default)]
    Other(#[wire(selector)] i32),
}
