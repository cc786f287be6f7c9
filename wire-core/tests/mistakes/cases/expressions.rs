use wire_core::{Derived, Wire};

const NEGATIVE: i8 = -1;
const GOLD: u8 = 2;
const WIDE: u32 = 7;

#[derive(Wire)]
struct Amounts {
    #[wire(u8)]
    width: u8,
    #[wire(size = u8 * width)]
    prefix_in_a_formula: Vec<u8>,
    #[wire(size = width.len)]
    not_a_struct: Vec<u8>,
    #[wire(u8, max = 3)]
    max_of_a_number: u8,
    #[wire(size = 4, max = 3)]
    max_of_a_literal: Vec<u8>,
    #[wire(u8, count = u8, until = 0)]
    two_ends: Vec<u8>,
    #[wire(u8, when = u1, default = 3)]
    default_under_a_flag: u8,
    #[wire(var_u65)]
    long_varint: u128,
}

#[derive(Wire)]
struct Product {
    #[wire(u8)]
    width: Derived,
    #[wire(u8)]
    height: u8,
    #[wire(size = width * height)]
    pixels: Vec<u8>,
}

#[derive(Wire)]
struct Negative(#[wire(size = NEGATIVE)] Vec<u8>);

#[derive(Wire)]
enum Reward {
    #[wire(case = 2)]
    Nothing,
    #[wire(case = GOLD)]
    Gold,
}

#[derive(Wire)]
enum Ranges {
    #[wire(case = 3..=9)]
    Forgets,
    #[wire(case = 9)]
    Overlaps,
}

#[derive(Wire)]
#[wire(opcode = WIDE, to_server)]
struct Ping;

fn main() {}
