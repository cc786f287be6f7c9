use wire_core::Wire;

#[derive(Wire)]
struct Plain<'a> {
    number: u32,
    flag: bool,
    #[wire(count = u8)]
    items: &'a [u16],
    array: [f32; 3],
    #[wire(when = u1)]
    maybe: Option<i8>,
    name: &'a str,
}

#[derive(Wire)]
enum Side {
    Blue,
    Red,
}

type Level = u8;

#[derive(Wire)]
struct Unseen {
    side: Side,
    level: Level,
}

fn main() {}
