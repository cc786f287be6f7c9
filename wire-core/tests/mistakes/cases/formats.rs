use wire_core::checksum::Internet;
use wire_core::{Derived, Wire};

#[derive(Wire)]
struct Orderless(#[wire(u16)] u16);

#[derive(Wire)]
#[wire(be)]
struct Holder(Orderless, #[wire(le)] Orderless);

#[derive(Wire)]
#[wire(le)]
struct Little(#[wire(u16)] u16);

#[derive(Wire)]
#[wire(msb_first)]
struct OffBoundary(#[wire(u4)] u8, Little);

#[derive(Wire)]
struct Values {
    #[wire(magic = 7)]
    no_width: (),
    #[wire(u8, magic = 7)]
    has_a_value: u8,
    #[wire(u4, magic = 16)]
    too_large: (),
    #[wire(u8, range = 0..=256)]
    wide_range: u8,
    #[wire(u8, until = 256)]
    wide_mark: Vec<u8>,
    #[wire(align = 0)]
    no_alignment: (),
}

#[derive(Wire)]
struct Sums {
    #[wire(u16, checksum = Internet)]
    no_range: Derived,
    #[wire(u16, checksum = Internet, over = ..)]
    plain: u16,
}

#[derive(Wire)]
struct Circle {
    #[wire(u16, checksum = Internet, over = ..)]
    first: Derived,
    #[wire(u16, checksum = Internet, over = ..)]
    second: Derived,
    #[wire(u12, checksum = Internet, over = ..=first)]
    split: Derived,
}

#[derive(Wire)]
struct Trailer(#[wire(size = remaining)] Vec<u8>, #[wire(var_u8)] u8);

#[derive(Wire)]
enum Named {
    #[wire(case = "int")]
    Int,
}

#[derive(Wire)]
struct ByNumber(#[wire(select = u8)] Named);

#[derive(Wire)]
enum Open {
    #[wire(case = "int")]
    Int,
    #[wire(default)]
    Other,
}

#[derive(Wire)]
struct TextIsLost {
    #[wire(utf8, size = u8)]
    kind: Derived,
    #[wire(select = kind)]
    value: Open,
}

#[derive(Wire)]
struct Listed(#[wire(count = u8)] Vec<Wrapped>);

#[derive(Wire)]
struct Wrapped(#[wire(u8)] u8, Orderless);

#[derive(Wire)]
struct Texts(#[wire(count = u8, each(utf8, size = u16))] Vec<String>);

#[derive(Wire)]
struct Ordered(#[wire(count = u8)] Vec<Little>, #[wire(count = u8)] Vec<Ordered>);

#[derive(Wire)]
#[wire(be)]
struct HolderOfLists(Listed, Texts, Ordered);

fn main() {}
