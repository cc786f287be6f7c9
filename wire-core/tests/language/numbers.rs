//! Bit order, codes, and the values that a number may have.

use wire_core::{Derived, Wire};

use crate::harness::{both_ways, refused, unwritable};

#[derive(Wire, Debug, PartialEq)]
#[wire(msb_first)]
struct Split {
    #[wire(u3)]
    flags: u8,
    #[wire(i13)]
    offset: i16,
    #[wire(u4)]
    high: u8,
    #[wire(u64)]
    long: u64,
    #[wire(ascii, size = u8)]
    text: String,
    #[wire(var_u16)]
    var: u16,
    #[wire(u16, le)]
    little: u16,
}

#[test]
fn msb_first_fills_each_byte_from_the_top_at_any_offset() {
    let split = Split {
        flags: 2,
        offset: -2,
        high: 0xa,
        long: 0x0123_4567_89ab_cdef,
        text: "Hi".into(),
        var: 300,
        little: 0x1234,
    };
    both_ways(split, "5f fe a0 12 34 56 78 9a bc de f0 24 86 9a c0 23 41 20");
}

#[derive(Wire, Debug, PartialEq)]
#[wire(msb_first)]
struct Top(#[wire(u3)] u8, #[wire(u5)] u8);

#[derive(Wire, Debug, PartialEq)]
#[wire(le)]
struct Bottom(#[wire(u3)] u8, #[wire(u5)] u8);

#[test]
fn the_bit_orders_meet_only_on_a_byte_boundary() {
    #[derive(Wire, Debug, PartialEq)]
    #[wire(msb_first)]
    struct Outer(Top, Bottom, #[wire(u3, count = u2)] Vec<u8>);
    #[derive(Wire, Debug, PartialEq)]
    struct Shifted {
        #[wire(u1, count = u8)]
        bits: Vec<bool>,
        top: Top,
    }
    both_ways(Outer(Top(1, 2), Bottom(1, 2), vec![7, 1]), "22 11 b9");
    both_ways(Shifted { bits: vec![], top: Top(1, 2) }, "00 22");
    let error =
        "Shifted.top at bit 9: a type of the other bit order must start and end on a byte boundary";
    assert_eq!(refused::<Shifted>("01 00 00"), error);
    assert_eq!(unwritable(Shifted { bits: vec![true], top: Top(1, 2) }), error);
}

#[test]
fn a_parameter_decides_the_byte_order() {
    #[derive(Wire, Debug, PartialEq)]
    #[wire(be = BIG)]
    struct Body<const BIG: bool>(#[wire(u16)] u16);
    #[derive(Wire, Debug, PartialEq)]
    #[wire(select = u16)]
    enum Tiff {
        #[wire(case = 0x4949)]
        Little(Body<false>),
        #[wire(case = 0x4d4d)]
        Big(Body<true>),
    }
    both_ways(Tiff::Little(Body(42)), "49 49 2a 00");
    both_ways(Tiff::Big(Body(42)), "4d 4d 00 2a");
}

#[test]
fn widths_go_up_to_128() {
    #[derive(Wire, Debug, PartialEq)]
    struct Long(#[wire(u128, be)] u128, #[wire(i68)] i128, #[wire(u4)] u8);
    both_ways(
        Long(1 << 127 | 5, -2, 3),
        "80 00 00 00 00 00 00 00 00 00 00 00 00 00 00 05 fe ff ff ff ff ff ff ff 3f",
    );
    assert_eq!(
        unwritable(Long(0, 1 << 67, 0)),
        "Long.1 at bit 128: 147573952589676412928 does not fit i68"
    );
}

#[test]
fn varints_are_read_in_any_length_and_written_in_the_shortest() {
    #[derive(Wire, Debug, PartialEq)]
    struct Vars(
        #[wire(var_i32)] i32,
        #[wire(zigzag_i64)] i64,
        #[wire(var_u28)] u32,
        #[wire(var_u64)] u64,
    );
    both_ways(
        Vars(-1, -65, 300, u64::MAX),
        "ff ff ff ff 0f 81 01 ac 02 ff ff ff ff ff ff ff ff ff 01",
    );
    assert_eq!(Vars::decode(&[0x81, 0, 0, 0, 0]).unwrap().to_bytes().unwrap(), [1, 0, 0, 0]);
    assert_eq!(
        refused::<Vars>("ff ff ff ff 1f"),
        "Vars.0 at bit 0: the bytes are not a number of var_i32"
    );
    assert_eq!(
        refused::<Vars>("00 00 80 80 80 80 00"),
        "Vars.2 at bit 16: the bytes are not a number of var_u28"
    );
    assert_eq!(
        unwritable(Vars(0, 0, 1 << 28, 0)),
        "Vars.2 at bit 16: 268435456 does not fit var_u28"
    );

    #[derive(Wire, Debug, PartialEq)]
    struct Counted(#[wire(u4)] u8, #[wire(u8, count = var_i32)] Vec<u8>);
    both_ways(Counted(1, vec![0xab]), "11 b0 0a");
    assert_eq!(
        refused::<Counted>("f0 ff ff ff ff 00"),
        "Counted.1 at bit 4: its count or size comes to -1, which is less than zero"
    );
}

#[test]
fn magic_and_ranges_are_checked() {
    const SIGNATURE: [u8; 2] = [0x89, b'P'];
    #[derive(Wire, Debug, PartialEq)]
    struct Head {
        #[wire(magic = b"RIFF")]
        riff: (),
        #[wire(u4, magic = 7)]
        seven: (),
        #[wire(magic = SIGNATURE)]
        signature: (),
        #[wire(u4, range = 1..3)]
        level: u8,
        #[wire(u8, range = ..=2)]
        len: Derived,
        #[wire(size = len)]
        data: Vec<u8>,
    }
    both_ways(Head::empty(), "52 49 46 46 97 08 15 00");
    assert_eq!(
        refused::<Head>("52 49 46 58 97 08 15 00"),
        "Head.riff at bit 0: byte 3 of its magic is 0x58, not the expected 0x46"
    );
    assert_eq!(
        refused::<Head>("52 49 46 46 96 08 15 00"),
        "Head.seven at bit 32: 6 is not the expected 7"
    );
    assert_eq!(
        refused::<Head>("52 49 46 46 97 08 35 00"),
        "Head.level at bit 52: 3 is outside 1..=2"
    );
    assert_eq!(
        unwritable(Head { data: vec![0; 3], ..Head::empty() }),
        "Head.len at bit 56: 3 is outside ..=2"
    );
}

#[test]
fn a_field_states_the_width_of_others() {
    #[derive(Wire, Debug, PartialEq)]
    struct Point {
        #[wire(u5)]
        bits: u8,
        #[wire(i16, bits = bits)]
        at: [i16; 2],
    }
    both_ways(Point { bits: 7, at: [-3, 60] }, "a7 cf 03");
    assert_eq!(
        unwritable(Point { bits: 7, at: [0, 64] }),
        "Point.at[1] at bit 12: 64 does not fit i7"
    );
    assert_eq!(
        refused::<Point>("11 00 00 00 00"),
        "Point.at[0] at bit 5: its width in bits is 17, which is more than the `max` of 16"
    );
}

#[test]
fn a_list_of_whole_numbers_names_its_first_invalid_item() {
    #[derive(Wire, Debug, PartialEq, Clone, Copy)]
    enum Side {
        Blue = 1,
        Red = 0x0102,
    }
    #[derive(Wire, Debug, PartialEq)]
    #[wire(be)]
    struct Lists<'a> {
        #[wire(u16, count = u8)]
        sides: &'a [Side],
        #[wire(count = u8, each(i32, le, range = -2..=2))]
        steps: Vec<i32>,
    }

    let lists = Lists { sides: &[Side::Red, Side::Blue], steps: vec![-2, 1] };
    both_ways(lists, "02 01 02 00 01 02 fe ff ff ff 01 00 00 00");
    assert!(refused::<Lists>("03 00 01 02 01 00 00 00").starts_with("Lists.sides[1] at bit 24"));
    assert_eq!(
        refused::<Lists>("00 01 03 00 00 00"),
        "Lists.steps[0] at bit 16: 3 is outside -2..=2"
    );
}
