//! The kinds of particle. These layouts end with 1.19.3 or earlier.

use super::*;

/// A kind of particle, with its options.
#[cfg(all(since = "1.19", before = "1.19.4"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first, select = var_i32)]
pub enum ParticleV1_19<'a> {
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
    #[wire(case = 30)]
    Case30 {
        #[wire(f32)]
        rotation: f32,
    },
    #[wire(case = 39)]
    Case39 { item: SlotV1_13_2<'a> },
    #[wire(case = 40)]
    Case40 {
        #[wire(utf8, size = var_i32)]
        position_type: &'a str,
        #[wire(select = position_type)]
        data: ParticleCase41Data,
        #[wire(var_i32)]
        ticks: i32,
    },
    #[wire(case = 92)]
    Case92 {
        #[wire(var_i32)]
        delay_in_ticks_before_shown: i32,
    },
    #[wire(default)]
    Other(#[wire(selector)] i32),
}

/// A kind of particle, with its options.
#[cfg(all(since = "1.18", before = "1.19"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first, select = var_i32)]
pub enum ParticleV1_18<'a> {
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
    #[wire(case = 24)]
    Case24 {
        #[wire(var_i32)]
        block_state: i32,
    },
    #[wire(case = 35)]
    Case35 { item: SlotV1_13_2<'a> },
    #[wire(case = 36)]
    Case36 {
        origin: Position,
        #[wire(utf8, size = var_i32)]
        position_type: &'a str,
        #[wire(select = position_type)]
        destination: ParticleDestination,
        #[wire(var_i32)]
        ticks: i32,
    },
    #[wire(default)]
    Other(#[wire(selector)] i32),
}

#[cfg(all(since = "1.17", before = "1.19"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub enum ParticleDestination {
    #[wire(case = "minecraft:block")]
    Block(Position),
    #[wire(case = "minecraft:entity")]
    Entity(#[wire(var_i32)] i32),
    #[wire(default)]
    Other,
}

/// A kind of particle, with its options.
#[cfg(all(since = "1.17", before = "1.18"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first, select = var_i32)]
pub enum ParticleV1_17<'a> {
    #[wire(case = 4)]
    Case4 {
        #[wire(var_i32)]
        block_state: i32,
    },
    #[wire(case = 15)]
    Case15 {
        #[wire(f32)]
        red: f32,
        #[wire(f32)]
        green: f32,
        #[wire(f32)]
        blue: f32,
        #[wire(f32)]
        scale: f32,
    },
    #[wire(case = 16)]
    Case16 {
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
    #[wire(case = 36)]
    Case36 { item: SlotV1_13_2<'a> },
    #[wire(case = 37)]
    Case37 {
        origin: Position,
        #[wire(utf8, size = var_i32)]
        position_type: &'a str,
        #[wire(select = position_type)]
        destination: ParticleDestination,
        #[wire(var_i32)]
        ticks: i32,
    },
    #[wire(default)]
    Other(#[wire(selector)] i32),
}

/// The options of a kind of particle.
#[cfg(all(since = "1.19", before = "1.19.4"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub enum ParticleDataV1_19<'a> {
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
    #[wire(case = 30)]
    Case30 {
        #[wire(f32)]
        rotation: f32,
    },
    #[wire(case = 39)]
    Case39 { item: SlotV1_13_2<'a> },
    #[wire(case = 40)]
    Case40 {
        #[wire(utf8, size = var_i32)]
        position_type: &'a str,
        #[wire(select = position_type)]
        data: ParticleCase41Data,
        #[wire(var_i32)]
        ticks: i32,
    },
    #[wire(case = 92)]
    Case92 {
        #[wire(var_i32)]
        delay_in_ticks_before_shown: i32,
    },
    #[wire(default)]
    Other(#[wire(selector)] i32),
}

/// The options of a kind of particle.
#[cfg(all(since = "1.18", before = "1.19"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub enum ParticleDataV1_18<'a> {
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
    #[wire(case = 24)]
    Case24 {
        #[wire(var_i32)]
        block_state: i32,
    },
    #[wire(case = 35)]
    Case35 { item: SlotV1_13_2<'a> },
    #[wire(case = 36)]
    Case36 {
        origin: Position,
        #[wire(utf8, size = var_i32)]
        position_type: &'a str,
        #[wire(select = position_type)]
        destination: ParticleDestination,
        #[wire(var_i32)]
        ticks: i32,
    },
    #[wire(default)]
    Other(#[wire(selector)] i32),
}

/// The options of a kind of particle.
#[cfg(all(since = "1.17", before = "1.18"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub enum ParticleDataV1_17<'a> {
    #[wire(case = 4)]
    Case4 {
        #[wire(var_i32)]
        block_state: i32,
    },
    #[wire(case = 15)]
    Case15 {
        #[wire(f32)]
        red: f32,
        #[wire(f32)]
        green: f32,
        #[wire(f32)]
        blue: f32,
        #[wire(f32)]
        scale: f32,
    },
    #[wire(case = 16)]
    Case16 {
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
    #[wire(case = 36)]
    Case36 { item: SlotV1_13_2<'a> },
    #[wire(case = 37)]
    Case37 {
        origin: Position,
        #[wire(utf8, size = var_i32)]
        position_type: &'a str,
        #[wire(select = position_type)]
        destination: ParticleDestination,
        #[wire(var_i32)]
        ticks: i32,
    },
    #[wire(default)]
    Other(#[wire(selector)] i32),
}
