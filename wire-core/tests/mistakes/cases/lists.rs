use wire_core::Wire;

#[derive(Wire)]
struct Seen<'a> {
    #[wire(u8)]
    no_count: &'a [u8],
    #[wire(u8, count = u8, size = u8)]
    both: &'a [u8],
    #[wire(u8, count = 4)]
    array: [u8; 4],
    #[wire(u1, bit_array)]
    bits: [bool; 4],
    #[wire(size = terminated)]
    terminated: &'a [u8],
}

#[derive(Wire)]
struct Nothing;

#[derive(Wire)]
struct Owner(#[wire(wide)] String);

#[derive(Wire)]
struct Pair(#[wire(u16)] u16);

#[derive(Wire)]
struct Unseen<'a> {
    #[wire(count = u8)]
    no_bits: Vec<Nothing>,
    #[wire(count = u8)]
    leaks: &'a [Owner],
    #[wire(size = 3)]
    underfilled: Pair,
    #[wire(size = 3)]
    other_length: [u8; 4],
}

#[derive(Wire)]
struct NotAList(#[wire(count = u8)] Pair);

fn main() {}
