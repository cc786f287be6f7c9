//! Types with the constructs that the games do not use, against the interpreter. The first byte picks
//! the type.

#![no_main]

use libfuzzer_sys::fuzz_target;
use wire_core::checksum::Internet;
use wire_core::interpreter::compare;
use wire_core::{Derived, Wire};
use wire_fuzz::{payloads, seed};

#[derive(Wire)]
#[wire(opcode = 0, to_client, msb_first)]
struct Datagram {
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
    #[wire(size = words * 4 - 8)]
    options: Vec<u8>,
    #[wire(size = remaining)]
    payload: Vec<u8>,
    #[wire(magic = b"\n")]
    end: (),
}

#[derive(Wire)]
#[wire(opcode = 1, to_client, msb_first)]
struct Shifted {
    #[wire(u3)]
    bits: u8,
    #[wire(i8, bits = bits)]
    narrow: [i8; 2],
    #[wire(u8)]
    flags: Derived,
    #[wire(i100, when = flags & 1)]
    long: Option<i128>,
    #[wire(zigzag_i64, when = flags & 2)]
    var: Option<i64>,
    #[wire(utf16, count = u2 + 1, when = flags & 4)]
    wide: Option<String>,
    #[wire(utf8, until = b'/', max = 9)]
    part: String,
    #[wire(u5, count = continued)]
    more: Vec<u8>,
    #[wire(ascii, size = u3, until = 0)]
    labels: Vec<String>,
    #[wire(size = i4, unless = -1)]
    maybe: Option<Vec<u8>>,
    #[wire(u3, count = u2, pad_to = 2)]
    padded: Vec<u8>,
    #[wire(align = 2)]
    gap: (),
    #[wire(u8, when = bits >= 3, default = 7)]
    new: u8,
    #[wire(u3, count = bits * bits)]
    grid: Vec<u8>,
}

#[derive(Wire)]
#[wire(opcode = 2, to_client)]
struct Packet {
    #[wire(var_u28, spans = ..)]
    len: Derived,
    #[wire(select = var_i32, size = var_u14)]
    body: Body,
    #[wire(u8, when = remaining)]
    reason: Option<u8>,
}

#[derive(Wire)]
enum Body {
    #[wire(case = 1)]
    Packets(#[wire(count = remaining)] Vec<Packet>),
    #[wire(case = 2)]
    Named {
        #[wire(ascii, size = u8, terminated)]
        kind: Derived,
        #[wire(select = kind)]
        value: Named,
    },
    #[wire(case = 3..=255)]
    Other(#[wire(selector)] u8, #[wire(size = remaining)] Vec<u8>),
}

#[derive(Wire)]
enum Named {
    #[wire(case = "int")]
    Int(#[wire(i32, be)] i32),
    #[wire(case = "box")]
    Boxed(Box<Packet>),
}

#[derive(Wire)]
#[wire(opcode = 3, to_client, be)]
struct Section {
    #[wire(utf8, size = u8)]
    kind: String,
    #[wire(select = kind)]
    content: Content,
}

#[derive(Wire)]
#[wire(be)]
enum Content {
    #[wire(case = "n")]
    Numbers(#[wire(i16, range = -9..=300, count = u8)] Vec<i16>),
    #[wire(case = "s")]
    Sections(#[wire(size = u8)] Vec<Section>, #[wire(u3)] u8),
    #[wire(case = "u")]
    Until(#[wire(until = 0)] Vec<Section>),
    #[wire(case = "m")]
    Maybe(#[wire(size = u8, unless = 2)] Option<Packet>),
    #[wire(default)]
    Other(#[wire(utf16, count = u8)] String, #[wire(ascii, size = 11)] String),
}

wire_core::registry! { static REGISTRY = [Datagram, Shifted, Packet, Section]; }

fn seeds() -> impl Iterator<Item = Vec<u8>> {
    (0..).zip(REGISTRY.entries()).flat_map(|(index, entry)| {
        payloads(entry.layout).map(move |body| [&[index], &body[..]].concat())
    })
}

fuzz_target!(init: seed(seeds), |input: &[u8]| {
    if let [index, body @ ..] = input {
        let entries = REGISTRY.entries();
        compare(&entries[usize::from(*index) % entries.len()], body, None).unwrap();
    }
});
