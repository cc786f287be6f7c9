//! The kinds of particle. These layouts end with 1.20.2 or earlier.

use super::*;

/// A kind of particle, with its options.
#[cfg(all(since = "1.20", before = "1.20.2"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first, select = var_i32)]
pub enum ParticleV1_20<'a> {
    #[wire(case = 2)]
    Case2 {
        #[wire(var_i32)]
        block_state: i32,
    },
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
    #[wire(case = 15)]
    Case15 {
        #[wire(f32)]
        from_red: f32,
        #[wire(f32)]
        from_green: f32,
        #[wire(f32)]
        from_blue: f32,
        #[wire(f32)]
        scale: f32,
        #[wire(f32)]
        to_red: f32,
        #[wire(f32)]
        to_green: f32,
        #[wire(f32)]
        to_blue: f32,
    },
    #[wire(case = 25)]
    Case25 {
        #[wire(var_i32)]
        block_state: i32,
    },
    #[wire(case = 31)]
    Case31 {
        #[wire(f32)]
        rotation: f32,
    },
    #[wire(case = 40)]
    Case40 { item: SlotV1_13_2<'a> },
    #[wire(case = 41)]
    Case41 {
        #[wire(utf8, size = var_i32)]
        position_type: &'a str,
        #[wire(select = position_type)]
        data: ParticleCase41Data,
        #[wire(var_i32)]
        ticks: i32,
    },
    #[wire(case = 93)]
    Case93 {
        #[wire(var_i32)]
        delay_in_ticks_before_shown: i32,
    },
    #[wire(default)]
    Other(#[wire(selector)] i32),
}

/// A kind of particle, with its options.
#[cfg(all(since = "1.19.4", before = "1.20"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first, select = var_i32)]
pub enum ParticleV1_19_4<'a> {
    #[wire(case = 2)]
    Case2 {
        #[wire(var_i32)]
        block_state: i32,
    },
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
    #[wire(case = 15)]
    Case15 {
        #[wire(f32)]
        from_red: f32,
        #[wire(f32)]
        from_green: f32,
        #[wire(f32)]
        from_blue: f32,
        #[wire(f32)]
        scale: f32,
        #[wire(f32)]
        to_red: f32,
        #[wire(f32)]
        to_green: f32,
        #[wire(f32)]
        to_blue: f32,
    },
    #[wire(case = 25)]
    Case25 {
        #[wire(var_i32)]
        block_state: i32,
    },
    #[wire(case = 33)]
    Case33 {
        #[wire(f32)]
        rotation: f32,
    },
    #[wire(case = 42)]
    Case42 { item: SlotV1_13_2<'a> },
    #[wire(case = 43)]
    Case43 {
        #[wire(utf8, size = var_i32)]
        position_type: &'a str,
        #[wire(select = position_type)]
        data: ParticleCase41Data,
        #[wire(var_i32)]
        ticks: i32,
    },
    #[wire(case = 95)]
    Case95 {
        #[wire(var_i32)]
        delay_in_ticks_before_shown: i32,
    },
    #[wire(default)]
    Other(#[wire(selector)] i32),
}

/// The options of a kind of particle.
#[cfg(all(since = "1.20.2", before = "1.20.3"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub enum ParticleDataV1_20_2<'a> {
    #[wire(case = 2)]
    Case2 {
        #[wire(var_i32)]
        block_state: i32,
    },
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
    #[wire(case = 15)]
    Case15 {
        #[wire(f32)]
        from_red: f32,
        #[wire(f32)]
        from_green: f32,
        #[wire(f32)]
        from_blue: f32,
        #[wire(f32)]
        scale: f32,
        #[wire(f32)]
        to_red: f32,
        #[wire(f32)]
        to_green: f32,
        #[wire(f32)]
        to_blue: f32,
    },
    #[wire(case = 25)]
    Case25 {
        #[wire(var_i32)]
        block_state: i32,
    },
    #[wire(case = 31)]
    Case31 {
        #[wire(f32)]
        rotation: f32,
    },
    #[wire(case = 40)]
    Case40 { item: SlotV1_20_2<'a> },
    #[wire(case = 41)]
    Case41 {
        #[wire(utf8, size = var_i32)]
        position_type: &'a str,
        #[wire(select = position_type)]
        data: ParticleCase41Data,
        #[wire(var_i32)]
        ticks: i32,
    },
    #[wire(case = 93)]
    Case93 {
        #[wire(var_i32)]
        delay_in_ticks_before_shown: i32,
    },
    #[wire(default)]
    Other(#[wire(selector)] i32),
}

/// The options of a kind of particle.
#[cfg(all(since = "1.20", before = "1.20.2"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub enum ParticleDataV1_20<'a> {
    #[wire(case = 2)]
    Case2 {
        #[wire(var_i32)]
        block_state: i32,
    },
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
    #[wire(case = 15)]
    Case15 {
        #[wire(f32)]
        from_red: f32,
        #[wire(f32)]
        from_green: f32,
        #[wire(f32)]
        from_blue: f32,
        #[wire(f32)]
        scale: f32,
        #[wire(f32)]
        to_red: f32,
        #[wire(f32)]
        to_green: f32,
        #[wire(f32)]
        to_blue: f32,
    },
    #[wire(case = 25)]
    Case25 {
        #[wire(var_i32)]
        block_state: i32,
    },
    #[wire(case = 31)]
    Case31 {
        #[wire(f32)]
        rotation: f32,
    },
    #[wire(case = 40)]
    Case40 { item: SlotV1_13_2<'a> },
    #[wire(case = 41)]
    Case41 {
        #[wire(utf8, size = var_i32)]
        position_type: &'a str,
        #[wire(select = position_type)]
        data: ParticleCase41Data,
        #[wire(var_i32)]
        ticks: i32,
    },
    #[wire(case = 93)]
    Case93 {
        #[wire(var_i32)]
        delay_in_ticks_before_shown: i32,
    },
    #[wire(default)]
    Other(#[wire(selector)] i32),
}

/// The options of a kind of particle.
#[cfg(all(since = "1.19.4", before = "1.20"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub enum ParticleDataV1_19_4<'a> {
    #[wire(case = 2)]
    Case2 {
        #[wire(var_i32)]
        block_state: i32,
    },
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
    #[wire(case = 15)]
    Case15 {
        #[wire(f32)]
        from_red: f32,
        #[wire(f32)]
        from_green: f32,
        #[wire(f32)]
        from_blue: f32,
        #[wire(f32)]
        scale: f32,
        #[wire(f32)]
        to_red: f32,
        #[wire(f32)]
        to_green: f32,
        #[wire(f32)]
        to_blue: f32,
    },
    #[wire(case = 25)]
    Case25 {
        #[wire(var_i32)]
        block_state: i32,
    },
    #[wire(case = 33)]
    Case33 {
        #[wire(f32)]
        rotation: f32,
    },
    #[wire(case = 42)]
    Case42 { item: SlotV1_13_2<'a> },
    #[wire(case = 43)]
    Case43 {
        #[wire(utf8, size = var_i32)]
        position_type: &'a str,
        #[wire(select = position_type)]
        data: ParticleCase41Data,
        #[wire(var_i32)]
        ticks: i32,
    },
    #[wire(case = 95)]
    Case95 {
        #[wire(var_i32)]
        delay_in_ticks_before_shown: i32,
    },
    #[wire(default)]
    Other(#[wire(selector)] i32),
}
