use std::collections::BTreeMap;

use wire_core::Wire;

#[derive(Wire)]
struct Seen {
    #[wire(u8)]
    len: u8,
    no_widths: (u8, u16),
    #[wire(tuple(u8, u8))]
    too_few: (u8, u8, u8),
    #[wire(tuple(u8, u16))]
    too_narrow: (u8, u8),
    #[wire(tuple(u8))]
    alone: (u8,),
    #[wire(tuple(u8, (u8, count = len)))]
    names_a_field: (u8, Vec<u8>),
    #[wire(u8, key(u8), count = u8)]
    two_kinds: BTreeMap<u8, u8>,
    #[wire(key(u8), value(u8))]
    no_count: Vec<(u8, u8)>,
}

#[derive(Wire)]
struct Greedy(#[wire(tuple(size = remaining, u8))] (Vec<u8>, u8));

#[derive(Wire)]
struct NoValueWidth(#[wire(key(u8), count = u8)] BTreeMap<u8, u8>);

#[derive(Wire)]
struct NoCount(#[wire(key(u8), value(u8))] BTreeMap<u8, u8>);

fn main() {}
