//! Messages that have every construct between them, and the protocols that are made of them.

use wire_core::{Derived, NumberCode, Wire, checksum::Internet};
use wire_messages::demo::TABLES;

/// One byte, inverted.
pub struct Inverted;

impl NumberCode for Inverted {
    const NAME: &str = "Inverted";
    const BITS: u32 = 8;

    fn read(next: &mut dyn FnMut() -> Option<u8>) -> Option<i128> {
        Some((!next()?).into())
    }

    fn write(number: i128, out: &mut [u8; 16]) -> Option<usize> {
        out[0] = !u8::try_from(number).ok()?;
        Some(1)
    }
}

#[derive(Wire)]
#[wire(opcode = 1, to_client, msb_first)]
pub struct Datagram {
    #[wire(u4, magic = 4)]
    version: (),
    #[wire(u4)]
    words: Derived,
    #[wire(u8, range = 1..=255)]
    hops: u8,
    #[wire(u16, spans = ..)]
    total: Derived,
    #[wire(u16, checksum = Internet, over = ..=options)]
    sum: Derived,
    #[wire(size = words * 2 - 6)]
    options: Vec<u8>,
    #[wire(size = remaining)]
    payload: Vec<u8>,
}

#[derive(Wire)]
#[wire(opcode = 2, to_client)]
pub struct Numbers {
    #[wire(u128)]
    wide: u128,
    #[wire(i128)]
    signed: i128,
    #[wire(var_u32)]
    varint: u32,
    #[wire(code = Inverted)]
    custom: u8,
}

#[derive(Wire)]
#[wire(opcode = 3, to_client)]
pub struct Marks {
    #[wire(magic = b"RI")]
    tag: (),
    #[wire(u8, until = 0)]
    list: Vec<u8>,
    #[wire(align = 2)]
    gap: (),
    #[wire(utf8, until = b'/')]
    word: String,
    #[wire(utf16, be, count = u8, max = 9)]
    title: String,
    #[wire(u8, unless = 255)]
    level: Option<u8>,
    #[wire(u7, count = continued)]
    chain: Vec<u8>,
    #[wire(u8, count = u8, pad_to = 4)]
    padded: Vec<u8>,
    #[wire(utf8, size = u8, terminated)]
    name: String,
}

#[derive(Wire)]
#[wire(opcode = 4, to_client)]
pub struct Formulas {
    #[wire(u2)]
    width: u8,
    #[wire(u3)]
    height: u8,
    #[wire(u3)]
    flags: u8,
    #[wire(u8, count = width * height)]
    cells: Vec<u8>,
    #[wire(u8, when = flags & 4)]
    masked: Option<u8>,
    #[wire(u8, when = flags >= 3)]
    compared: Option<u8>,
    #[wire(i16, bits = height)]
    narrow: i16,
}

#[derive(Wire)]
pub enum Named {
    #[wire(case = "int")]
    Int(#[wire(u8)] u8),
    #[wire(case = "nil")]
    Nil,
}

#[derive(Wire)]
pub enum Ranged {
    #[wire(case = 0)]
    Zero,
    #[wire(case = 3..=9)]
    Several {
        #[wire(selector)]
        case: u8,
    },
}

#[derive(Wire)]
#[wire(opcode = 5, to_client)]
pub struct Choices {
    #[wire(ascii, size = 3)]
    kind: Derived,
    #[wire(select = kind)]
    named: Named,
    #[wire(select = u8)]
    ranged: Ranged,
}

#[derive(Wire)]
#[wire(opcode = 6, to_client)]
pub struct Tree {
    #[wire(u8, secret)]
    key: u8,
    #[wire(count = u8)]
    children: Vec<Tree>,
}

#[derive(Wire)]
pub struct Head {
    #[wire(u4)]
    len: u8,
    #[wire(u4)]
    kind: u8,
}

#[derive(Wire)]
#[wire(opcode = 7, to_client)]
pub struct Framed {
    head: Head,
    #[wire(size = head.len)]
    data: Vec<u8>,
    #[wire(u8, when = head.kind, default = 5)]
    level: u8,
    #[wire(select = u8, size = u16)]
    body: Ranged,
    #[wire(utf16, size = u16)]
    title: String,
    #[wire(u8)]
    flags: Derived,
    #[wire(u8, when = flags & 2)]
    extra: Option<u8>,
    #[wire(u8, count = u8, secret)]
    key: Vec<u8>,
    #[wire(align = 4)]
    gap: (),
    #[wire(u16, checksum = Internet, over = ..sum)]
    sum: Derived,
}

#[derive(Wire)]
#[wire(select = u8)]
pub enum Term {
    #[wire(case = 0)]
    End,
    #[wire(case = 1)]
    Not(Box<Term>),
}

#[derive(Wire)]
#[wire(message = Hop, to_client, channel = events, reliable)]
#[wire(revision("1.0.0.0".."2.0.0.0", command = 20))]
pub struct Plain {
    #[wire(magic = b"RI")]
    tag: (),
    #[wire(u8, range = 1..=9)]
    hops: u8,
    #[wire(size = u8, max = 9)]
    data: Vec<u8>,
    #[wire(u16, checksum = Internet, over = ..sum)]
    sum: Derived,
}

#[derive(Wire)]
#[wire(message = Hop, to_client, channel = events, reliable)]
#[wire(revision("2.0.0.0".."3.0.0.0", command = 20))]
pub struct Changed {
    #[wire(magic = b"RX")]
    tag: (),
    #[wire(u8, range = 1..=8)]
    hops: u8,
    #[wire(size = u8 + 1, max = 9)]
    data: Vec<u8>,
    #[wire(u16, checksum = Internet, over = hops..sum)]
    sum: Derived,
    #[wire(u8, when = hops * hops > 9)]
    far: Option<u8>,
    term: Term,
}

/// [`Plain`], but for a field that no value of any selector shows.
#[derive(Wire)]
#[wire(message = Hop, to_client, channel = events, reliable)]
#[wire(revision("1.0.0.0".."2.0.0.0", command = 20))]
pub struct Subtle {
    #[wire(magic = b"RI")]
    tag: (),
    #[wire(u8)]
    hops: u8,
    #[wire(size = u8)]
    data: Vec<u8>,
    #[wire(u16)]
    sum: u16,
    #[wire(u8, when = hops * hops > 9)]
    far: Option<u8>,
}

wire_core::registry! { pub static ALL for TABLES = [Datagram, Numbers, Marks, Formulas, Choices, Tree, Framed, Plain, Changed]; }
wire_core::registry! { pub static PLAIN for TABLES = [Plain]; }
wire_core::registry! { pub static SUBTLE for TABLES = [Subtle]; }
