//! Integers, floats, value enums, byte order and padding.

use wire_core::{Convert, Derived, Wire, packed_float};

use crate::harness::{bits, decode, travels_as, unreadable, unwritable};

#[derive(Wire, Debug, PartialEq)]
struct Small {
    #[wire(u3)]
    count: u8,
    #[wire(i5)]
    step: i8,
}

#[test]
fn a_value_that_does_not_fit_names_its_field() {
    assert_eq!(unwritable(&Small { count: 8, step: 0 }), "Small.count at bit 0: 8 does not fit u3");
    assert_eq!(
        unwritable(&Small { count: 0, step: 16 }),
        "Small.step at bit 3: 16 does not fit i5"
    );
    assert_eq!(
        unwritable(&Small { count: 0, step: -17 }),
        "Small.step at bit 3: -17 does not fit i5"
    );
}

#[test]
fn all_ones_in_a_signed_width_is_minus_one() {
    travels_as(&Small { count: 0, step: -1 }, &[(3, 0), (5, 0b11111)]);
}

#[test]
fn spare_bits_of_the_last_byte_are_ignored() {
    #[derive(Wire, Debug, PartialEq)]
    struct Odd(#[wire(u1)] u8, #[wire(u24)] u32);

    assert_eq!(Odd::decode(&[0xff, 0x01, 0x00, 0x00]), Ok(Odd(1, 255)));
    assert_eq!(Odd::decode(&[0xff, 0x01, 0x00, 0xfe]), Ok(Odd(1, 255)));
}

#[test]
fn a_fixed_layout_knows_its_size() {
    #[derive(Wire)]
    struct Three(#[wire(u3)] u8, #[wire(u8)] u8, #[wire(u6)] u8);

    assert_eq!(Three::FIXED_BITS, Some(17));
    assert_eq!((Three::empty().bit_len(), Three::empty().byte_len()), (17, 3));
}

#[test]
fn changing_one_field_leaves_the_others_at_their_maximum() {
    #[derive(Wire, Debug, PartialEq)]
    struct Full(#[wire(u5)] u8, #[wire(u64)] u64, #[wire(i7)] i8, #[wire(u33)] u64);

    let all = u64::MAX;
    travels_as(&Full(0, all, -1, all >> 31), &[(5, 0), (64, all), (7, all), (33, all)]);
    travels_as(&Full(31, 0, -1, all >> 31), &[(5, all), (64, 0), (7, all), (33, all)]);
    travels_as(&Full(31, all, 0, all >> 31), &[(5, all), (64, all), (7, 0), (33, all)]);
    travels_as(&Full(31, all, -1, 0), &[(5, all), (64, all), (7, all), (33, 0)]);
}

#[test]
fn floats_keep_every_bit() {
    #[derive(Wire, Debug)]
    struct Floats(#[wire(u1)] bool, #[wire(f32)] f32, #[wire(f64)] f64, #[wire(f32, be)] f32);

    let signalling = (0x7f80_0001, 0x7ff0_0000_0000_0001);
    for (single, double) in [signalling, (1 << 31, 1 << 63), (1, 1)] {
        let swapped = u32::swap_bytes(single).into();
        let bytes = bits(&[(1, 1), (32, single.into()), (64, double), (32, swapped)]);
        let floats = Floats::decode(&bytes).unwrap();
        assert_eq!((floats.1.to_bits(), floats.2.to_bits()), (single, double));
        assert_eq!(floats.3.to_bits(), single);
        assert_eq!(floats.to_bytes(), Ok(bytes));
    }
}

#[test]
fn packed_floats_follow_their_rule() {
    #[derive(Wire, Debug, PartialEq)]
    struct Packed(#[wire(packed_float)] f32);

    travels_as(&Packed(1.0), &[(16, 0x3c00)]);
    travels_as(&Packed(-65536.0), &[(16, 0xfc00)]);
    travels_as(&Packed(131_008.0), &[(16, 0x7fff)]);
    let step = 2f32.powi(-24);
    for (value, packed) in [
        (1.0 + 2f32.powi(-11), 0x3c01),
        (-1.0 - 2f32.powi(-11), 0xbc01),
        (step, 1),
        (step * 2.5, 3),
        (step * 1023.5, 0x400),
        (-step * 0.99, 0x8000),
        (131_039.0, 0x7fff),
    ] {
        assert_eq!(packed_float::pack(value), Some(packed), "{value}");
    }
    for value in [131_040.0, f32::NEG_INFINITY, f32::NAN] {
        assert!(unwritable(&Packed(value)).ends_with("does not fit a packed float"));
    }
    for packed in 0..=u16::MAX {
        assert_eq!(packed_float::pack(packed_float::unpack(packed)), Some(packed));
    }
}

#[test]
fn byte_order_comes_from_the_type_unless_the_field_says() {
    #[derive(Wire, Debug, PartialEq)]
    #[wire(be)]
    struct Mixed {
        #[wire(i24)]
        big: i32,
        #[wire(u16, le)]
        little: u16,
        #[wire(u16, count = u16)]
        list: Vec<u16>,
    }

    let value = Mixed { big: -2, little: 0x0102, list: vec![0x0304] };
    assert_eq!(value.to_bytes(), Ok(vec![0xff, 0xff, 0xfe, 2, 1, 0, 1, 3, 4]));
    travels_as(&value, &[(24, 0xfeffff), (16, 0x0102), (16, 0x0100), (16, 0x0403)]);
}

#[test]
fn runs_of_a_big_endian_word_start_at_its_lowest_bit() {
    #[derive(Wire, Debug, PartialEq)]
    struct Header {
        #[wire(u3)]
        before: u8,
        #[wire(u15, group = peer, be_word)]
        id: u16,
        #[wire(u1, group = peer, be_word)]
        timed: Derived,
        #[wire(u8, when = timed)]
        time: Option<u8>,
    }

    let header = Header { before: 5, id: 0x0123, timed: Derived, time: Some(9) };
    travels_as(&header, &[(3, 5), (8, 0x81), (8, 0x23), (8, 9)]);
    assert_eq!(
        unwritable(&Header { id: 0x8000, ..header }),
        "Header.id at bit 3: 32768 does not fit u15"
    );
}

#[derive(Wire, Debug, PartialEq)]
enum Open {
    #[wire(value = 1)]
    One,
    #[wire(other)]
    Other(u8),
}

#[derive(Wire, Debug, PartialEq, Clone, Copy)]
enum Closed {
    Low = -2,
    Next,
    Shifted = 1 << 2,
}

#[test]
fn a_catch_all_keeps_an_unlisted_value_and_the_field_after_it() {
    #[derive(Wire, Debug, PartialEq)]
    struct Holder(#[wire(u3)] Open, #[wire(u5)] u8);

    travels_as(&Holder(Open::Other(6), 21), &[(3, 6), (5, 21)]);
    travels_as(&Holder(Open::One, 21), &[(3, 1), (5, 21)]);
    assert_eq!(unwritable(&Holder(Open::Other(8), 0)), "Holder.0 at bit 0: 8 does not fit u3");
}

#[test]
fn a_value_that_the_type_cannot_hold_is_an_error() {
    #[derive(Wire, Debug, PartialEq)]
    struct Holder {
        #[wire(i4)]
        kinds: [Closed; 2],
        #[wire(u8)]
        on: bool,
    }

    let holder = Holder { kinds: [Closed::Next, Closed::Shifted], on: true };
    travels_as(&holder, &[(4, 0xf), (4, 4), (8, 1)]);
    assert_eq!(Holder::empty().kinds, [Closed::Low; 2]);
    let unlisted = "is not a value that the declared type can hold";
    assert_eq!(
        unreadable::<Holder>(&[(4, 4), (4, 3), (8, 1)]),
        format!("Holder.kinds[1] at bit 4: 3 {unlisted}")
    );
    assert_eq!(
        unreadable::<Holder>(&[(4, 4), (4, 4), (8, 2)]),
        format!("Holder.on at bit 8: 2 {unlisted}")
    );
}

#[test]
fn an_unsigned_width_on_a_signed_type_keeps_the_value_or_refuses() {
    #[derive(Wire, Debug, PartialEq)]
    struct Meant {
        #[wire(u8, unsigned = "the client reads -1 as 255")]
        full: i8,
        #[wire(u7, unsigned = "never negative")]
        narrow: i32,
    }

    travels_as(&Meant { full: -1, narrow: 127 }, &[(8, 255), (7, 127)]);
    assert_eq!(
        unwritable(&Meant { full: 0, narrow: -1 }),
        "Meant.narrow at bit 8: -1 does not fit u7"
    );
}

#[test]
fn padding_is_zero_when_written_and_skipped_fields_are_default() {
    #[derive(Wire, Debug, PartialEq)]
    struct Padded {
        #[wire(u2)]
        first: u8,
        #[wire(pad = 5)]
        short: (),
        #[wire(skip)]
        local: String,
        #[wire(pad = 70)]
        long: (),
        #[wire(u3)]
        last: u8,
    }

    let padded = Padded { first: 3, last: 7, ..Padded::empty() };
    travels_as(&padded, &[(2, 3), (5, 0), (64, 0), (6, 0), (3, 7)]);
    assert_eq!(decode(&[0xff; 10]), Ok(padded));
}

#[test]
fn a_conversion_can_govern_and_refuses_in_its_own_words() {
    struct Letter;

    impl Convert<char> for Letter {
        type Repr = u8;

        fn empty() -> char {
            'a'
        }

        fn from_wire(index: u8) -> Result<char, &'static str> {
            ('a'..='z').nth(index.into()).ok_or("past z")
        }

        fn to_wire(letter: &char) -> Result<u8, &'static str> {
            letter.is_ascii_lowercase().then(|| *letter as u8 - b'a').ok_or("not a small letter")
        }
    }

    #[derive(Wire, Debug, PartialEq)]
    struct Word(#[wire(u5, with = Letter, count = u3)] Vec<char>);

    #[derive(Wire, Debug, PartialEq)]
    struct Governing {
        #[wire(u5, with = Letter)]
        letter: char,
        #[wire(u1, count = letter)]
        bits: Vec<bool>,
    }

    travels_as(&Governing { letter: 'c', bits: vec![false, true] }, &[(5, 2), (1, 0), (1, 1)]);
    travels_as(&Word(vec!['b', 'z']), &[(3, 2), (5, 1), (5, 25)]);
    assert_eq!(unwritable(&Word(vec!['a', '?'])), "Word.0[1] at bit 8: not a small letter");
    let error = decode::<Word>(&bits(&[(3, 1), (5, 26)])).unwrap_err();
    assert_eq!(error.to_string(), "Word.0[0] at bit 3: past z");
}

#[test]
fn a_catch_all_that_holds_a_listed_value_is_not_written() {
    #[derive(Wire, Debug, PartialEq)]
    enum Sky {
        #[wire(value = 3)]
        Rain,
        #[wire(other)]
        Other(u8),
    }
    #[derive(Wire, Debug, PartialEq)]
    #[wire(transparent)]
    struct Tomorrow(Sky);
    #[derive(Wire, Debug, PartialEq)]
    struct Report(#[wire(u8)] Sky, #[wire(u8, count = u8)] Vec<Tomorrow>);

    assert_eq!(
        unwritable(&Report(Sky::Other(3), vec![])),
        "Report.0 at bit 0: the catch-all holds 3, which would read back as the variant that lists it"
    );
    assert!(
        unwritable(&Report(Sky::Rain, vec![Tomorrow(Sky::Other(3))])).starts_with("Report.1[0]")
    );
}
