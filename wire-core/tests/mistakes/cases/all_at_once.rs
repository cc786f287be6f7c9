use wire_core::Wire;

type Level = u8;

#[derive(Wire)]
struct Point(#[wire(u8)] u8);

#[derive(Wire)]
struct Several<'a, T> {
    no_width: u8,
    #[wire(u9)]
    too_narrow: Level,
    #[wire(u8, count = u8)]
    not_numbers: &'a [Point],
    generic: T,
}

#[derive(Wire)]
struct Borrowing<'a> {
    #[wire(count = u8)]
    levels: &'a [Level],
    #[wire(u8, when = u1)]
    not_an_option: Level,
}

fn main() {}
