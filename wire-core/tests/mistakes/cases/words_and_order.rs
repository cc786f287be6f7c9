use wire_core::Wire;

#[derive(Wire)]
struct Inner(#[wire(u16)] u16);

#[derive(Wire)]
struct Order {
    #[wire(u12, be)]
    not_whole_bytes: u16,
    #[wire(u16, be, le)]
    both: u16,
    #[wire(be)]
    nested: Inner,
}

#[derive(Wire)]
struct Groups {
    #[wire(u7, group = short, be_word)]
    a: u8,
    #[wire(u4, group = partly, be_word)]
    b: u8,
    #[wire(u4, group = partly)]
    c: u8,
    #[wire(u1, group = short)]
    apart: bool,
}

fn main() {}
