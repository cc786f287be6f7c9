//! What is measured in bytes: sized lists and structs, blobs, and the bytes that they borrow.

use wire_core::{Arena, Derived, Wire};

use crate::harness::{octets, travels_as, unreadable};

#[test]
fn items_of_no_fixed_size_fill_a_size() {
    #[derive(Wire, Debug, PartialEq)]
    struct Carried<'a> {
        #[wire(u3)]
        shift: u8,
        #[wire(size = u8, each(size = u8))]
        parts: &'a [&'a [u8]],
        #[wire(u5)]
        after: u8,
    }

    let parts: &[&[u8]] = &[&[1], &[], &[2, 3], &[4], &[5], &[6]];
    let body = octets(&[12, 1, 1, 0, 2, 2, 3, 1, 4, 1, 5, 1, 6]);
    travels_as(&Carried { shift: 7, parts, after: 9 }, &[&[(3, 7)], &body[..], &[(5, 9)]].concat());
    assert_eq!(
        unreadable::<Carried>(&[(3, 0), (8, 2), (8, 2), (8, 0), (8, 0), (5, 0)]),
        "Carried.parts[0] at bit 19: read past the end: needs 16 bits, has 8"
    );
}

#[test]
fn a_struct_must_fill_its_size_and_remaining_ends_with_it() {
    #[derive(Wire, Debug, PartialEq)]
    struct Tail<'a>(#[wire(u8)] u8, #[wire(size = remaining)] &'a [u8]);

    #[derive(Wire, Debug, PartialEq)]
    struct Odd(#[wire(u15)] u16, #[wire(u64)] u64);

    #[derive(Wire, Debug, PartialEq)]
    struct Outer<'a> {
        #[wire(u8)]
        size: Derived,
        #[wire(size = size)]
        tail: Tail<'a>,
        #[wire(size = u8)]
        odd: Odd,
    }

    let outer = Outer { size: Derived, tail: Tail(1, &[2, 3]), odd: Odd(4, 5) };
    let head = octets(&[3, 1, 2, 3]);
    travels_as(&outer, &[&head[..], &[(8, 10), (15, 4), (64, 5), (1, 0)]].concat());
    assert_eq!(
        unreadable::<Outer>(&[&head[..], &[(8, 11), (15, 4), (64, 5), (9, 0)]].concat()),
        "Outer.odd at bit 119: 1 byte left over"
    );
}

#[test]
fn blobs_align_and_count_themselves() {
    #[derive(Wire, Debug, PartialEq)]
    struct Envelope<'a> {
        #[wire(u5)]
        kind: u8,
        #[wire(blob = u32, aligned, counts_itself)]
        inner: &'a [u8],
        #[wire(u1)]
        flag: bool,
        #[wire(blob = u8)]
        plain: Vec<u8>,
    }

    let envelope = Envelope { kind: 11, inner: &[1, 2], flag: true, plain: vec![3] };
    travels_as(&envelope, &[(5, 11), (3, 0), (32, 6), (8, 1), (8, 2), (1, 1), (8, 1), (8, 3)]);
    assert_eq!(
        unreadable::<Envelope>(&[(8, 0), (32, 3), (9, 0)]),
        "Envelope.inner at bit 8: its count or size comes to -1, which is less than zero"
    );
}

#[test]
fn the_size_of_aligned_blobs_depends_on_where_they_start() {
    #[derive(Wire, Debug, PartialEq)]
    struct Parts {
        #[wire(u8)]
        size: Derived,
        #[wire(size = size, each(blob = u8, aligned))]
        parts: Vec<Vec<u8>>,
    }

    #[derive(Wire, Debug, PartialEq)]
    struct Shifted(#[wire(u3)] u8, Parts);

    let shifted = Shifted(1, Parts { size: Derived, parts: vec![vec![7]] });
    travels_as(&shifted, &[(3, 1), (8, 3), (5, 0), (8, 1), (8, 7), (3, 0)]);
}

#[test]
fn aligned_bytes_and_text_borrow_from_the_payload() {
    #[derive(Wire)]
    struct Borrowed<'a>(
        #[wire(size = u8)] &'a [u8],
        #[wire(u8, count = u8)] &'a [u8],
        #[wire(utf8, size = u8)] &'a str,
    );

    let (payload, arena) = ([1, 7, 1, 8, 1, b'x'], Arena::with_budget(0));
    let Borrowed(bytes, list, text) = Borrowed::decode_in(&payload, &arena).unwrap();
    assert_eq!(
        [bytes, list, text.as_bytes()].map(<[u8]>::as_ptr),
        [1, 3, 5].map(|at| &raw const payload[at])
    );
}

#[test]
fn the_empty_value_fills_literal_sizes() {
    #[derive(Wire, Debug, PartialEq)]
    struct Unused<'a>(
        #[wire(size = 2)] &'a [u8],
        #[wire(u8, count = 3)] Vec<u8>,
        #[wire(size = 1)] Vec<u8>,
    );

    travels_as(&Unused::empty(), &[(48, 0)]);
}

#[test]
fn a_list_whose_size_is_what_remains_has_no_enclosure_of_its_own() {
    #[derive(Wire, Debug, PartialEq)]
    struct Rest<'a>(#[wire(u16, size = remaining)] &'a [u16]);

    travels_as(&Rest(&[1, 2]), &[(16, 1), (16, 2)]);
    assert!(matches!(Rest::LAYOUT.fields()[0].shape, wire_core::layout::Shape::Repeat(..)));
}

#[test]
fn the_empty_value_has_the_items_that_its_declaration_demands() {
    #[derive(Wire, Debug, PartialEq)]
    struct Point(#[wire(u4)] u8, #[wire(u4)] u8);
    #[derive(Wire, Debug, PartialEq)]
    struct Demanding<'a> {
        #[wire(count = 3)]
        points: &'a [Point],
        #[wire(u16, size = 4)]
        words: &'a [u16],
        #[wire(u8)]
        stops: u8,
        #[wire(u8, count = stops - 1)]
        legs: &'a [u8],
        #[wire(u8, count = stops)]
        names: &'a [u8],
    }
    #[derive(Wire)]
    struct Large<'a>(#[wire(size = 2000)] &'a [u8]);

    travels_as(&Demanding::empty(), &[(56, 0), (8, 1), (8, 0)]);
    assert_eq!(allocation_counter::measure(|| _ = Demanding::empty()).count_total, 0);
    assert_eq!(Large::empty().to_bytes(), Ok(vec![0; 2000]));
}

#[test]
fn trailing_bytes_end_with_the_size_around_a_type() {
    #[derive(Wire, Debug, PartialEq)]
    #[wire(trailing_bytes)]
    struct Open(#[wire(u16)] u16);
    #[derive(Wire, Debug, PartialEq)]
    struct Prefixed(#[wire(size = u8)] Open, #[wire(u8)] u8);
    #[derive(Wire, Debug, PartialEq)]
    struct Stated(#[wire(size = 3)] Open, #[wire(u8)] u8);
    #[derive(Wire, Debug, PartialEq)]
    struct Rest(#[wire(size = remaining)] Open);

    assert_eq!(Prefixed::decode(&[3, 0x34, 0x12, 0xff, 9]), Ok(Prefixed(Open(0x1234), 9)));
    travels_as(&Prefixed(Open(0x1234), 9), &octets(&[2, 0x34, 0x12, 9]));
    assert_eq!(Stated::decode(&[0x34, 0x12, 0xff, 9]), Ok(Stated(Open(0x1234), 9)));
    travels_as(&Stated(Open(0x1234), 9), &octets(&[0x34, 0x12, 0, 9]));
    assert_eq!(Rest::decode(&[0x34, 0x12, 0xff]), Ok(Rest(Open(0x1234))));
}

#[test]
fn a_field_that_spans_others_is_filled_in_and_checked() {
    #[derive(Wire, Debug, PartialEq)]
    struct Record {
        #[wire(u8, spans = ..)]
        whole: Derived,
        #[wire(u8, count = u8)]
        items: Vec<u8>,
        #[wire(u16)]
        last: u16,
        #[wire(u8, spans = items..last)]
        list: Derived,
    }

    travels_as(&Record { items: vec![7], ..Record::empty() }, &octets(&[6, 1, 7, 0, 0, 2]));
    assert_eq!(
        unreadable::<Record>(&octets(&[5, 1, 7, 0, 0, 2])),
        "Record.whole at bit 0: its size in bytes is 6, but what governs it says 5"
    );
}
