//! The formats as Wire declares them, their seeded values, and their bytes by the rules.

use fastrand::Rng;
use wire_core::checksum::Internet;
use wire_core::{Derived, Wire};

use crate::codecs::workloads::{ASCII, Text, draw_many};
use crate::corpus::{Bits, Spell};

fn bytes(random: &mut Rng, len: usize) -> &'static [u8] {
    draw_many(random, len, |random| random.u8(..))
}

fn text(random: &mut Rng) -> &'static str {
    let len = random.usize(1..=16);
    Text::draw(random, ASCII, len).text
}

fn push(bits: &mut Bits, parts: &[&[u8]]) {
    parts.concat().into_iter().fold(bits, |bits, byte| bits.push(8, byte));
}

fn varint(number: u64) -> Vec<u8> {
    if number < 0x80 {
        vec![number as u8]
    } else {
        [vec![number as u8 | 0x80], varint(number >> 7)].concat()
    }
}

#[derive(Wire, Clone, Copy, Debug)]
#[wire(msb_first)]
pub struct Datagram<'a> {
    #[wire(u4, magic = 4)]
    pub version: (),
    #[wire(u4)]
    pub words: Derived,
    #[wire(u6)]
    pub class: u8,
    #[wire(u2)]
    pub congestion: u8,
    #[wire(u16, spans = ..)]
    pub total: Derived,
    #[wire(u16)]
    pub id: u16,
    #[wire(u3)]
    pub flags: u8,
    #[wire(u13)]
    pub offset: u16,
    #[wire(u8, range = 1..=255)]
    pub hops: u8,
    #[wire(u8)]
    pub protocol: u8,
    #[wire(u16, checksum = Internet, over = ..=options)]
    pub sum: Derived,
    #[wire(u32)]
    pub source: u32,
    #[wire(u32)]
    pub target: u32,
    #[wire(size = words * 4 - 20)]
    pub options: &'a [u8],
    #[wire(size = remaining)]
    pub payload: &'a [u8],
}

impl Datagram<'static> {
    pub fn draw(random: &mut Rng) -> Self {
        let (options, payload) = (if random.u8(..8) == 0 { 4 } else { 0 }, random.usize(8..64));
        Self {
            class: random.u8(..64),
            congestion: random.u8(..4),
            id: random.u16(..),
            flags: random.u8(..8),
            offset: random.u16(..1 << 13),
            hops: random.u8(1..),
            protocol: random.u8(..),
            source: random.u32(..),
            target: random.u32(..),
            options: bytes(random, options),
            payload: bytes(random, payload),
            ..Self::empty()
        }
    }
}

impl Spell for Datagram<'_> {
    fn spell(&self, bits: &mut Bits) {
        let len = 20 + self.options.len();
        let mut header = [
            &[0x40 | (len as u8 / 4), self.class << 2 | self.congestion][..],
            &((len + self.payload.len()) as u16).to_be_bytes(),
            &self.id.to_be_bytes(),
            &(u16::from(self.flags) << 13 | self.offset).to_be_bytes(),
            &[self.hops, self.protocol, 0, 0],
            &self.source.to_be_bytes(),
            &self.target.to_be_bytes(),
            self.options,
        ]
        .concat();
        let sum: u32 =
            header.chunks(2).map(|pair| u32::from(pair[0]) * 256 + u32::from(pair[1])).sum();
        header[10..12].copy_from_slice(&(!((sum - 1) % 0xffff + 1) as u16).to_be_bytes());
        push(bits, &[&header, self.payload]);
    }
}

#[derive(Wire, Clone, Copy, Debug)]
pub struct Login<'a> {
    #[wire(var_i32)]
    pub version: i32,
    #[wire(utf8, size = var_u32)]
    pub host: &'a str,
    #[wire(var_u64)]
    pub token: u64,
    #[wire(zigzag_i32)]
    pub skew: i32,
}

impl Login<'static> {
    pub fn draw(random: &mut Rng) -> Self {
        let shift = random.u32(..64);
        Self {
            version: random.i32(-8..800),
            host: text(random),
            token: random.u64(..) >> shift,
            skew: random.i32(-9000..9000),
        }
    }
}

impl Spell for Login<'_> {
    fn spell(&self, bits: &mut Bits) {
        let zigzag = self.skew.unsigned_abs() * 2 - u32::from(self.skew < 0);
        let [version, len, token, skew] =
            [(self.version as u32).into(), self.host.len() as u64, self.token, zigzag.into()]
                .map(varint);
        push(bits, &[&version, &len, self.host.as_bytes(), &token, &skew]);
    }
}

#[derive(Wire, Clone, Copy, Debug)]
pub struct Name<'a>(#[wire(until = 0, each(size = u8, max = 63))] pub &'a [&'a [u8]]);

impl Name<'static> {
    pub fn draw(random: &mut Rng) -> Self {
        let len = random.usize(2..=5);
        Self(draw_many(random, len, |random| text(random).as_bytes()))
    }
}

impl Spell for Name<'_> {
    fn spell(&self, bits: &mut Bits) {
        self.0.iter().for_each(|label| push(bits, &[&[label.len() as u8], label]));
        push(bits, &[&[0]]);
    }
}

#[derive(Wire, Clone, Copy, Debug)]
pub struct Chunk<'a> {
    #[wire(magic = b"CHNK")]
    pub magic: (),
    #[wire(select = u8, size = u16)]
    pub body: Body<'a>,
    #[wire(align = 4)]
    pub gap: (),
}

#[derive(Wire, Clone, Copy, Debug)]
pub enum Body<'a> {
    #[wire(case = 1)]
    Size(#[wire(u32)] u32, #[wire(u32)] u32),
    #[wire(case = 2..=255)]
    Other(#[wire(selector)] u8, #[wire(size = remaining)] &'a [u8]),
}

impl Chunk<'static> {
    pub fn draw(random: &mut Rng) -> Self {
        let body = match random.usize(..32) {
            ..16 => Body::Size(random.u32(..), random.u32(..)),
            len => Body::Other(random.u8(2..), bytes(random, len)),
        };
        Self { magic: (), body, gap: () }
    }
}

impl Spell for Chunk<'_> {
    fn spell(&self, bits: &mut Bits) {
        let (kind, body) = match self.body {
            Body::Size(width, height) => (1, [width.to_le_bytes(), height.to_le_bytes()].concat()),
            Body::Other(kind, data) => (kind, data.into()),
        };
        let gap = &[0; 3][..(7 + body.len()).wrapping_neg() % 4];
        push(bits, &[b"CHNK", &[kind], &(body.len() as u16).to_le_bytes(), &body, gap]);
    }
}

#[derive(Wire, Clone, Copy, Debug)]
pub struct Options<'a> {
    #[wire(u8)]
    pub flags: Derived,
    #[wire(u8)]
    pub width: u8,
    #[wire(u8)]
    pub height: u8,
    #[wire(u128, when = flags & 1)]
    pub id: Option<u128>,
    #[wire(u32, when = flags & 2)]
    pub time: Option<u32>,
    #[wire(u16, when = width >= 3)]
    pub stride: Option<u16>,
    #[wire(size = width * height)]
    pub pixels: &'a [u8],
    #[wire(size = remaining)]
    pub note: &'a [u8],
    #[wire(u16)]
    pub trailer: u16,
}

impl Options<'static> {
    pub fn draw(random: &mut Rng) -> Self {
        let (width, height) = (random.u8(1..6), random.u8(1..6));
        Self {
            flags: Derived,
            width,
            height,
            id: random.bool().then(|| random.u128(..)),
            time: random.bool().then(|| random.u32(..)),
            stride: (width >= 3).then(|| random.u16(..)),
            pixels: bytes(random, (width * height).into()),
            note: text(random).as_bytes(),
            trailer: random.u16(..),
        }
    }
}

impl Spell for Options<'_> {
    fn spell(&self, bits: &mut Bits) {
        push(
            bits,
            &[&[
                u8::from(self.id.is_some()) + 2 * u8::from(self.time.is_some()),
                self.width,
                self.height,
            ]],
        );
        self.id.into_iter().for_each(|id| push(bits, &[&id.to_le_bytes()]));
        self.time.into_iter().for_each(|time| push(bits, &[&time.to_le_bytes()]));
        self.stride.into_iter().for_each(|stride| push(bits, &[&stride.to_le_bytes()]));
        push(bits, &[self.pixels, self.note, &self.trailer.to_le_bytes()]);
    }
}

#[derive(Wire, Clone, Copy, Debug)]
pub struct Tree<'a>(#[wire(u32)] pub u32, #[wire(count = u8)] pub &'a [Self]);

impl Tree<'static> {
    pub fn draw(random: &mut Rng) -> Self {
        Self::of_depth(random, 3)
    }

    fn of_depth(random: &mut Rng, depth: usize) -> Self {
        let children = if depth == 0 { 0 } else { random.usize(1..4) };
        Self(
            random.u32(..),
            Vec::from_iter((0..children).map(|_| Self::of_depth(random, depth - 1))).leak(),
        )
    }
}

impl Spell for Tree<'_> {
    fn spell(&self, bits: &mut Bits) {
        bits.push(32, self.0).list(8, self.1);
    }
}
