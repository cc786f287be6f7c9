//! More messages for the dissector: numbers past what a double holds, and the constructs that change
//! nothing in the other commands.

use wire_core::{Derived, Wire};

#[derive(Wire)]
#[wire(opcode = 0x10, to_server)]
pub struct Wide {
    #[wire(u3)]
    odd: u8,
    #[wire(u64)]
    a: u64,
    #[wire(i64, be)]
    b: i64,
    #[wire(i72)]
    c: i128,
    #[wire(u128)]
    d: u128,
    #[wire(i128)]
    e: i128,
    #[wire(var_i64)]
    f: i64,
    #[wire(zigzag_i64)]
    g: i64,
    #[wire(f64, be)]
    h: f64,
    #[wire(i64, range = -9_007_199_254_740_993..=9_007_199_254_740_993)]
    i: i64,
    #[wire(u64, unless = 0xffff_ffff_ffff_ffff)]
    j: Option<u64>,
    #[wire(u8, when = a & 0x8000_0000_0000_0001)]
    masked: Option<u8>,
    #[wire(u8, count = a.count_ones())]
    ones: Vec<u8>,
    #[wire(u8, count = (a - b) % 5 & 7)]
    difference: Vec<u8>,
    #[wire(u8, count = (a * f / 1_000_003 + 1) & 7)]
    product: Vec<u8>,
    #[wire(u8, count = ((b >> odd) ^ (g << odd) | c) & 7)]
    shifted: Vec<u8>,
    #[wire(u8, when = a > b && f != g || c <= 0)]
    compared: Option<u8>,
}

#[derive(Wire)]
pub enum Level {
    #[wire(value = -1)]
    Below,
    #[wire(value = 1)]
    Above,
}

#[derive(Wire)]
#[wire(msb_first)]
pub struct Top {
    #[wire(i3)]
    level: Level,
    #[wire(u13)]
    rest: u16,
    #[wire(u4)]
    width: u8,
    #[wire(i16, bits = width)]
    narrow: i16,
    #[wire(u16, le)]
    little: u16,
    #[wire(size = u2)]
    bytes: Vec<u8>,
    #[wire(align = 1)]
    gap: (),
}

#[derive(Wire)]
#[wire(trailing_bytes)]
pub struct Open(#[wire(u8)] u8);

#[derive(Wire)]
#[wire(opcode = 0x11, to_server)]
pub struct Nested {
    top: Top,
    #[wire(u15, group = peer, be_word)]
    peer: u16,
    #[wire(u1, group = peer, be_word)]
    timed: Derived,
    #[wire(packed_float, when = timed)]
    time: Option<f32>,
    #[wire(size = u8)]
    open: Open,
    #[wire(tuple(u4, i4))]
    pair: (u8, i8),
    #[wire(key(u8), value(narrow), count = u8)]
    names: Vec<(u8, String)>,
    #[wire(u8)]
    row_size: u8,
    #[wire(count = u8, each(utf8, size = row_size))]
    rows: Vec<Vec<u8>>,
    #[wire(wide_terminated)]
    units: Vec<u16>,
    #[wire(blob = u16, counts_itself)]
    blob: Vec<u8>,
    #[wire(u16, count = remaining)]
    rest: Vec<u16>,
    #[wire(u8)]
    trailer: u8,
}

/// The language has no name that a script would take for code, but a text case is any text.
#[derive(Wire)]
pub enum Quoted {
    #[wire(case = "\"]] os.exit(9) --\n\\")]
    Code,
    #[wire(case = "%s")]
    Format(#[wire(u8)] u8),
    #[wire(default)]
    Other,
}

/// A doc comment is any text too: "]] os.exit(9) --%s\
#[derive(Wire)]
#[wire(opcode = 0x12, to_server)]
pub struct Texts {
    /// "); os.exit(9) --%s\
    #[wire(utf8, size = u8)]
    kind: String,
    #[wire(select = kind)]
    end: Quoted,
}

#[derive(Wire)]
#[wire(opcode = 0x13, to_server)]
pub struct Sealed {
    #[wire(u64, enciphered)]
    key: u64,
    #[wire(u8)]
    after: u8,
    #[wire(u8, when = key)]
    dependent: Option<u8>,
}

#[derive(Wire)]
#[wire(opcode = 0x14, to_server)]
pub struct Hashed {
    #[wire(u8)]
    data: u8,
    #[wire(u8, checksum = std::hash::DefaultHasher, over = ..sum)]
    sum: Derived,
}

#[derive(Wire)]
#[wire(opcode = 0x15, to_server)]
pub struct Endless(#[wire(u1, count = remaining)] Vec<bool>);
