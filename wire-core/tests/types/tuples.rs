//! Tuples.

use wire_core::Wire;

use crate::harness::{travels_as, unreadable, unwritable};

#[derive(Wire, Debug, PartialEq)]
struct Nibble(#[wire(u4)] u8);

#[derive(Wire, Debug, PartialEq)]
struct Flag(#[wire(u1)] bool);

#[test]
fn a_tuple_of_declared_types_is_one_too() {
    travels_as(&(Nibble(9), Flag(true), Nibble(2)), &[(4, 9), (1, 1), (4, 2)]);
    assert_eq!(<(Nibble, Nibble)>::decode(&[0x21]), Ok((Nibble(1), Nibble(2))));
    assert_eq!(<(Nibble, Flag)>::FIXED_BITS, Some(5));
    assert_eq!(<(Nibble, Flag)>::empty(), (Nibble(0), Flag(false)));
    assert_eq!(unwritable(&(Flag(true), Nibble(16))), "Tuple.1.0 at bit 1: 16 does not fit u4");

    #[derive(Wire, Debug, PartialEq)]
    struct Holder((Flag, Nibble), #[wire(size = u3)] (Nibble, Flag));

    let holder = Holder((Flag(true), Nibble(3)), (Nibble(5), Flag(true)));
    travels_as(&holder, &[(1, 1), (4, 3), (3, 1), (4, 5), (1, 1), (3, 0)]);
}

#[derive(Wire, Debug, PartialEq)]
struct Mixed<'a> {
    #[wire(tuple(i3, (utf8, size = u5), _, (u2, when = u1), (u4, count = u2)))]
    all: (i8, &'a str, Nibble, Option<u8>, Vec<u8>),
}

#[test]
fn each_member_takes_any_words() {
    let mixed = Mixed { all: (-1, "a", Nibble(7), Some(2), vec![6]) };
    travels_as(&mixed, &[(3, 7), (5, 1), (8, 97), (4, 7), (1, 1), (2, 2), (2, 1), (4, 6)]);
    assert_eq!(Mixed::LAYOUT.to_string(), "3s 5 [1:8] 4 1 [4:2] 2 [6:4]");
}

#[test]
fn errors_name_the_member() {
    let mixed = Mixed { all: (0, "", Nibble(0), None, vec![1, 16]) };
    assert_eq!(unwritable(&mixed), "Mixed.all.4[1] at bit 19: 16 does not fit u4");
    assert_eq!(
        unreadable::<Mixed>(&[(3, 0), (5, 1), (8, 0xff)]),
        "Mixed.all.1 at bit 3: the text is not UTF-8"
    );
}

#[test]
fn tuples_fill_lists_and_arrays_nest_and_take_the_byte_order() {
    #[derive(Wire, Debug, PartialEq)]
    #[wire(be)]
    struct Many<'a> {
        #[wire(tuple(u16, (u16, le)), count = u8)]
        list: &'a [(u16, u16)],
        #[wire(tuple(u1, tuple(u2, u5)))]
        array: [(bool, (u8, u8)); 2],
        #[wire(key(u4), value(u4), size = u8)]
        pairs: Vec<(u8, u8)>,
    }

    let array = [(true, (2, 3)), (false, (1, 31))];
    let many = Many { list: &[(0x0102, 0x0304)], array, pairs: vec![(2, 1), (2, 0)] };
    let bytes = [1, 1, 2, 4, 3, 0b0001_1101, 0b1111_1010, 2, 0x12, 0x02];
    travels_as(&many, &crate::harness::octets(&bytes));
}
