use wire_core::Wire;

#[derive(Wire)]
#[wire(opcod = 1, u8)]
struct Misspelt<'a> {
    #[wire(u8, cuont = u8)]
    items: &'a [u8],
    #[wire(wdie)]
    name: &'a str,
    #[wire(u8, case = 1)]
    misplaced: u8,
    #[wire(u8 be)]
    no_comma: u8,
    #[wire(u8, count = u8, count = u4)]
    twice: &'a [u8],
    #[wire = "u8"]
    not_a_list: u8,
    #[wire(u8, verified = surely)]
    unknown_level: u8,
    #[wire(u8, skip)]
    off_the_wire: u8,
    #[wire(8)]
    number: u8,
}

fn main() {}
