use wire_core::{Derived, Wire};

#[derive(Wire)]
struct References<'a> {
    #[wire(u8)]
    length: u8,
    #[wire(f32)]
    float: f32,
    #[wire(skip)]
    local: u8,
    #[wire(u8, count = lenght)]
    misspelt: &'a [u8],
    #[wire(u8, count = later)]
    early: &'a [u8],
    #[wire(u8, when = float)]
    by_float: Option<u8>,
    #[wire(u8, count = local)]
    by_skipped: &'a [u8],
    #[wire(u8, count = length.pow(2))]
    computed: &'a [u8],
    #[wire(u8, count = length[])]
    peer_outside_a_list: &'a [u8],
    #[wire(u8)]
    later: u8,
    #[wire(u8, when = later, default = 2)]
    implied: u8,
    #[wire(u8, count = implied)]
    by_default: &'a [u8],
}

#[derive(Wire)]
struct ArrayAsCount {
    #[wire(u8)]
    lengths: [u8; 2],
    #[wire(u8, count = lengths)]
    items: Vec<u8>,
}

#[derive(Wire)]
struct Underivable<'a> {
    #[wire(u8)]
    unused: Derived,
    #[wire(u8)]
    mask: Derived,
    #[wire(u8, count = mask.count_ones())]
    chosen: &'a [u8],
    #[wire(u8)]
    kind: Derived,
    #[wire(u8, when = kind, equals = [1, 2])]
    either: Option<u8>,
    #[wire(u8)]
    count: Derived,
    #[wire(u8, count = count, when = u1)]
    maybe: Option<&'a [u8]>,
}

#[derive(Wire)]
struct NoWidth {
    count: Derived,
    #[wire(u8, count = count)]
    items: Vec<u8>,
}

#[derive(Wire)]
struct PassedToANumber {
    #[wire(u8)]
    kind: u8,
    #[wire(u8, pass(kind))]
    level: u8,
}

fn main() {}
