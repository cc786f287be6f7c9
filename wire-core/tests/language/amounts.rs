//! Arithmetic in counts, sizes and rules.

use wire_core::{Derived, Wire};

use crate::harness::{both_ways, refused, unwritable};

#[test]
fn the_empty_value_has_the_least_length_that_its_prefix_can_state() {
    #[derive(Wire, Debug, PartialEq)]
    struct Least<'a> {
        #[wire(size = u8 + 1)]
        owned: Vec<u8>,
        #[wire(blob = u8 + 2)]
        borrowed: &'a [u8],
        #[wire(u16, size = u8 * 2 + 2)]
        words: &'a [u16],
        #[wire(u8, count = u8 * 4 - 2)]
        items: &'a [u8],
    }
    both_ways(Least::empty(), "00 00  00 00 00  00 00 00  01 00 00");
}

#[test]
fn a_scaled_number_is_inverted() {
    const WORD: usize = 4;
    #[derive(Wire, Debug, PartialEq)]
    struct Scaled {
        #[wire(u8)]
        words: Derived,
        #[wire(size = (words - 2) * WORD)]
        options: Vec<u8>,
        #[wire(u8, count = u8 + 1)]
        some: Vec<u8>,
        #[wire(size = u8 * 2 - 2)]
        pairs: Vec<u8>,
    }
    both_ways(
        Scaled { words: Derived, options: vec![1; 4], some: vec![9], pairs: vec![7; 2] },
        "03 01 01 01 01 00 09 02 07 07",
    );
    both_ways(Scaled::empty(), "02 00 00 01");
    assert_eq!(
        refused::<Scaled>("01 00 00 01"),
        "Scaled.options at bit 8: its count or size comes to -4, which is less than zero"
    );
    assert!(
        unwritable(Scaled { options: vec![1; 5], ..Scaled::empty() })
            .starts_with("Scaled.options at bit 8: its size in bytes is 5")
    );
    assert!(
        unwritable(Scaled { pairs: vec![1], ..Scaled::empty() })
            .starts_with("Scaled.pairs at bit 24: its size in bytes is 1")
    );
    assert_eq!(
        unwritable(Scaled { some: vec![], ..Scaled::empty() }),
        "Scaled.some at bit 8: -1 does not fit u8"
    );
}

#[test]
fn formulas_take_fields_of_this_struct_and_of_earlier_ones() {
    #[derive(Wire, Debug, PartialEq)]
    struct Head {
        #[wire(u4)]
        width: u8,
        #[wire(u4)]
        len: u8,
    }
    #[derive(Wire, Debug, PartialEq)]
    struct Image {
        head: Head,
        #[wire(u8)]
        height: u8,
        #[wire(u8, count = head.width * height)]
        pixels: Vec<u8>,
        #[wire(size = head.len)]
        name: Vec<u8>,
        #[wire(u8, count = Self::SLOTS)]
        slots: Vec<u8>,
    }
    impl Image {
        const SLOTS: u8 = 2;
    }
    let image = |height| Image {
        head: Head { width: 1, len: 1 },
        height,
        pixels: vec![5, 6],
        name: vec![7],
        slots: vec![8, 9],
    };
    both_ways(image(2), "11 02 05 06 07 08 09");
    assert_eq!(
        unwritable(image(3)),
        "Image.pixels at bit 16: its count is 2, but what governs it says 3"
    );
}

#[test]
fn rules_take_masks_and_comparisons() {
    const SECOND: u8 = 0x80;
    #[derive(Wire, Debug, PartialEq)]
    struct Rules {
        #[wire(u8)]
        flags: Derived,
        #[wire(u8)]
        version: u8,
        #[wire(u8, when = flags & 0x04)]
        first: Option<u8>,
        #[wire(u8, when = flags & SECOND != 0)]
        second: Option<u8>,
        #[wire(u8, when = version >= 3)]
        new: Option<u8>,
        #[wire(u8, when = version < 3 && version != 1, default = 9)]
        old: u8,
    }
    both_ways(
        Rules { first: Some(1), second: Some(2), version: 3, new: Some(4), ..Rules::empty() },
        "84 03 01 02 04",
    );
    both_ways(Rules { second: Some(2), old: 5, ..Rules::empty() }, "80 00 02 05");
    assert_eq!(
        refused::<Rules>("01 01"),
        "Rules.flags at bit 0: 1 is not a value that the declared type can hold"
    );
    assert_eq!(
        unwritable(Rules { version: 3, ..Rules::empty() }),
        "Rules.new at bit 16: it is absent, but what governs it says otherwise"
    );
    assert_eq!(
        unwritable(Rules { version: 1, old: 5, ..Rules::empty() }),
        "Rules.old at bit 16: it is present, but what governs it says otherwise"
    );
}

#[test]
fn a_max_is_checked_before_anything_is_reserved() {
    #[derive(Wire, Debug, PartialEq)]
    struct Few(
        #[wire(u8, count = u32, max = 2)] Vec<u8>,
        #[wire(utf8, size = terminated, max = 1)] String,
    );
    both_ways(Few(vec![1, 2], "a".into()), "02 00 00 00 01 02 61 00");
    assert_eq!(
        refused::<Few>("ff ff ff ff"),
        "Few.0 at bit 0: its count is 4294967295, which is more than the `max` of 2"
    );
    assert_eq!(
        unwritable(Few(vec![], "ab".into())),
        "Few.1 at bit 32: its size in bytes is 2, which is more than the `max` of 1"
    );
}

#[test]
fn the_items_of_an_array_share_a_size() {
    #[derive(Wire, Debug, PartialEq)]
    struct Pair {
        #[wire(u8)]
        each: Derived,
        #[wire(each(size = each))]
        rows: [Vec<u8>; 2],
    }
    #[derive(Wire, Debug, PartialEq)]
    struct Names {
        #[wire(u8)]
        each: Derived,
        #[wire(each(utf8, size = each))]
        names: [String; 2],
    }
    both_ways(Pair { each: Derived, rows: [vec![1, 2], vec![3, 4]] }, "02 01 02 03 04");
    both_ways(Names { each: Derived, names: ["a".into(), "b".into()] }, "01 61 62");
    assert_eq!(
        unwritable(Pair { each: Derived, rows: [vec![1, 2], vec![3]] }),
        "Pair.rows[1] at bit 24: its size in bytes is 1, but what governs it says 2"
    );
    assert_eq!(
        unwritable(Names { each: Derived, names: ["ab".into(), "c".into()] }),
        "Names.names[1] at bit 24: its size in bytes is 1, but what governs it says 2"
    );
}

#[test]
fn items_share_a_size_and_a_list_is_padded() {
    #[derive(Wire, Debug, PartialEq)]
    struct Table {
        #[wire(u8)]
        each: Derived,
        #[wire(count = u8, each(size = each), pad_to = 6)]
        rows: Vec<Vec<u8>>,
    }
    both_ways(Table { each: Derived, rows: vec![vec![1, 2], vec![3, 4]] }, "02 02 01 02 03 04 00");
    let uneven = Table { each: Derived, rows: vec![vec![1, 2], vec![3]] };
    assert_eq!(
        unwritable(uneven),
        "Table.rows[1] at bit 32: its size in bytes is 1, but what governs it says 2"
    );
    let long = Table { each: Derived, rows: vec![vec![0; 6]] };
    assert_eq!(
        unwritable(long),
        "Table.rows at bit 8: its size in bytes is 7, but what governs it says 6"
    );
}
