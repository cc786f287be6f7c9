//! The messages of workloads A to F: their Wire declarations, their bits and their seeded values.
//!
//! Contenders that are written by hand use these types too. Their fields mean nothing, so they have
//! letters for names.

use fastrand::Rng;
use wire_core::Wire;

use crate::corpus::{Bits, Spell};

/// A: `32 16 32 1`.
#[derive(Wire, Clone, Copy, Debug)]
pub(crate) struct Small {
    #[wire(u32)]
    pub a: u32,
    #[wire(u16)]
    pub b: u16,
    #[wire(u32)]
    pub c: u32,
    #[wire(u1)]
    pub d: bool,
}

impl Small {
    pub fn draw(random: &mut Rng) -> Self {
        Self { a: random.u32(..), b: random.u16(..), c: random.u32(..), d: random.bool() }
    }
}

impl Spell for Small {
    fn spell(&self, bits: &mut Bits) {
        bits.push(32, self.a).push(16, self.b).push(32, self.c).push(1, self.d);
    }
}

/// B: `32 32 32 32 64 16 5 32 32 64 32`.
#[derive(Wire, Clone, Copy, Debug)]
pub(crate) struct Large {
    #[wire(u32)]
    pub a: u32,
    #[wire(u32)]
    pub b: u32,
    #[wire(u32)]
    pub c: u32,
    #[wire(u32)]
    pub d: u32,
    #[wire(u64)]
    pub e: u64,
    #[wire(u16)]
    pub f: u16,
    #[wire(u5)]
    pub g: u8,
    #[wire(u32)]
    pub h: u32,
    #[wire(u32)]
    pub i: u32,
    #[wire(u64)]
    pub j: u64,
    #[wire(u32)]
    pub k: u32,
}

impl Large {
    pub fn draw(random: &mut Rng) -> Self {
        let [a, b, c, d, h, i, k] = std::array::from_fn(|_| random.u32(..));
        let [e, j] = std::array::from_fn(|_| random.u64(..));
        Self { a, b, c, d, e, f: random.u16(..), g: random.u8(..1 << 5), h, i, j, k }
    }
}

impl Spell for Large {
    fn spell(&self, bits: &mut Bits) {
        bits.push(32, self.a).push(32, self.b).push(32, self.c).push(32, self.d);
        bits.push(64, self.e).push(16, self.f).push(5, self.g);
        bits.push(32, self.h).push(32, self.i).push(64, self.j).push(32, self.k);
    }
}

/// C: `14 32 w 64`.
#[derive(Wire, Clone, Copy, Debug)]
pub(crate) struct Text<'a> {
    #[wire(u14)]
    pub a: u16,
    #[wire(u32)]
    pub b: u32,
    #[wire(wide)]
    pub text: &'a str,
    #[wire(u64)]
    pub c: u64,
}

pub(crate) const ASCII: std::ops::RangeInclusive<char> = ' '..='~';
pub(crate) const CYRILLIC: std::ops::RangeInclusive<char> = 'А'..='я';

impl Text<'static> {
    pub fn draw(random: &mut Rng, alphabet: std::ops::RangeInclusive<char>, length: usize) -> Self {
        let text: String = (0..length).map(|_| random.char(alphabet.clone())).collect();
        Self { a: random.u16(..1 << 14), b: random.u32(..), text: text.leak(), c: random.u64(..) }
    }
}

impl Spell for Text<'_> {
    fn spell(&self, bits: &mut Bits) {
        bits.push(14, self.a).push(32, self.b).wide(self.text).push(64, self.c);
    }
}

/// D: `32 [0:15 32 32 64]`.
#[derive(Wire, Clone, Copy, Debug)]
pub(crate) struct List<'a> {
    #[wire(count = u32)]
    pub elements: &'a [Element],
}

#[derive(Wire, Clone, Copy, Debug)]
pub(crate) struct Element {
    #[wire(u15)]
    pub a: u16,
    #[wire(u32)]
    pub b: u32,
    #[wire(u32)]
    pub c: u32,
    #[wire(u64)]
    pub d: u64,
}

impl List<'static> {
    pub fn draw(random: &mut Rng, length: usize) -> Self {
        let element = |random: &mut Rng| Element {
            a: random.u16(..1 << 15),
            b: random.u32(..),
            c: random.u32(..),
            d: random.u64(..),
        };
        Self { elements: draw_many(random, length, element) }
    }
}

impl Spell for List<'_> {
    fn spell(&self, bits: &mut Bits) {
        bits.list(32, self.elements);
    }
}

impl Spell for Element {
    fn spell(&self, bits: &mut Bits) {
        bits.push(15, self.a).push(32, self.b).push(32, self.c).push(64, self.d);
    }
}

/// E: `5 [0:3 {0:0=(8),1=(32),2=(32f 32f 32f),3=(18 1)}]`.
#[derive(Wire, Clone, Copy, Debug)]
pub(crate) struct Unions<'a> {
    #[wire(count = u5)]
    pub arms: &'a [Arm],
}

#[derive(Wire, Clone, Copy, Debug)]
#[wire(select = u3)]
pub(crate) enum Arm {
    #[wire(case = 0)]
    Byte(#[wire(u8)] u8),
    #[wire(case = 1)]
    Word(#[wire(u32)] u32),
    #[wire(case = 2)]
    Vector(#[wire(f32)] f32, #[wire(f32)] f32, #[wire(f32)] f32),
    #[wire(case = 3)]
    Item(#[wire(u18)] u32, #[wire(u1)] bool),
}

impl Unions<'static> {
    pub fn draw(random: &mut Rng, length: usize) -> Self {
        let arm = |random: &mut Rng| match random.u8(..4) {
            0 => Arm::Byte(random.u8(..)),
            1 => Arm::Word(random.u32(..)),
            2 => Arm::Vector(random.f32(), random.f32(), random.f32()),
            _ => Arm::Item(random.u32(..1 << 18), random.bool()),
        };
        Self { arms: draw_many(random, length, arm) }
    }
}

impl Spell for Unions<'_> {
    fn spell(&self, bits: &mut Bits) {
        bits.list(5, self.arms);
    }
}

impl Spell for Arm {
    fn spell(&self, bits: &mut Bits) {
        match *self {
            Self::Byte(byte) => bits.push(3, 0u8).push(8, byte),
            Self::Word(word) => bits.push(3, 1u8).push(32, word),
            Self::Vector(x, y, z) => {
                bits.push(3, 2u8).push(32, x.to_bits()).push(32, y.to_bits()).push(32, z.to_bits())
            }
            Self::Item(id, flag) => bits.push(3, 3u8).push(18, id).push(1, flag),
        };
    }
}

/// F: `8 32 3 1 2 2 32 32 32f`, which is League's Damage with its header.
#[derive(Wire, Clone, Copy, Debug)]
pub(crate) struct Damage {
    #[wire(u8)]
    pub a: u8,
    #[wire(u32)]
    pub b: u32,
    #[wire(u3)]
    pub c: u8,
    #[wire(u1)]
    pub d: bool,
    #[wire(u2)]
    pub e: u8,
    #[wire(u2)]
    pub f: u8,
    #[wire(u32)]
    pub g: u32,
    #[wire(u32)]
    pub h: u32,
    #[wire(f32)]
    pub i: f32,
}

impl Damage {
    pub fn draw(random: &mut Rng) -> Self {
        let [b, g, h] = std::array::from_fn(|_| random.u32(..));
        let [c, e, f] = [3, 2, 2].map(|width| random.u8(..1 << width));
        Self { a: random.u8(..), b, c, d: random.bool(), e, f, g, h, i: random.f32() }
    }
}

impl Spell for Damage {
    fn spell(&self, bits: &mut Bits) {
        bits.push(8, self.a).push(32, self.b);
        bits.push(3, self.c).push(1, self.d).push(2, self.e).push(2, self.f);
        bits.push(32, self.g).push(32, self.h).push(32, self.i.to_bits());
    }
}

/// A list for a message of a corpus, which lives as long as the process.
pub(crate) fn draw_many<T>(
    random: &mut Rng,
    length: usize,
    mut draw: impl FnMut(&mut Rng) -> T,
) -> &'static [T] {
    (0..length).map(|_| draw(random)).collect::<Vec<T>>().leak()
}
