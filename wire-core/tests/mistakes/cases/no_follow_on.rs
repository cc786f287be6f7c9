use wire_core::{Derived, Wire};

#[derive(Wire)]
#[wire(opcode = 1, to_client)]
struct Bad {
    count: u8,
    #[wire(u8, count = count)]
    items: Vec<u8>,
}

#[derive(Wire)]
enum BadUnion {
    #[wire(case = 0)]
    Arm(u8),
}

#[derive(Wire)]
enum BadValues {
    #[wire(vaule = 1)]
    One,
}

#[derive(Wire)]
struct Holder<'a> {
    bad: Bad,
    #[wire(count = u8)]
    list: &'a [Bad],
    #[wire(u8)]
    kind: Derived,
    #[wire(select = kind)]
    union: BadUnion,
    #[wire(u3)]
    value: BadValues,
}

fn use_them(bytes: &[u8]) -> usize {
    Bad::decode(bytes).map_or(Holder::empty().bit_len(), |bad| bad.byte_len())
}

fn main() {}
