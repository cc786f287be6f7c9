//! Lists, arrays, and the counts that govern them.

use wire_core::{Derived, Wire};

use crate::harness::{Leaf, octets, travels_as, unreadable, unwritable};

#[derive(Wire, Debug, PartialEq, Clone, Copy)]
struct Odd {
    #[wire(u15)]
    small: u16,
    #[wire(u64)]
    large: u64,
}

#[derive(Wire, Debug, PartialEq, Clone, Copy)]
struct Even {
    #[wire(u3)]
    low: u8,
    #[wire(u21)]
    high: u32,
}

#[test]
fn fixed_items_travel_at_every_length_and_offset() {
    #[derive(Wire, Debug, PartialEq)]
    struct Lists<'a> {
        #[wire(u1, count = u8)]
        shift: &'a [bool],
        #[wire(u8)]
        len: Derived,
        #[wire(count = len)]
        even: &'a [Even],
        #[wire(u8, count = len)]
        bytes: &'a [u8],
        #[wire(count = len)]
        odd: &'a [Odd],
    }

    for (shift, len) in (0..8).flat_map(|shift| (0..26).map(move |len| (shift, len))) {
        let numbers = || (1..=len).map(|index: u64| index.wrapping_mul(0x9e37_79b9_7f4a_7c15));
        let even = numbers().map(|n| Even { low: n as u8 & 7, high: (n >> 43) as u32 });
        let odd = numbers().map(|n| Odd { small: (n >> 49) as u16, large: !n });
        let mut leaves = vec![(8, shift as u64), (shift as u32, u64::MAX), (8, len)];
        leaves.extend(numbers().flat_map(|n| [(3, n), (21, n >> 43)]));
        leaves.extend(numbers().map(|n| (8, n)));
        leaves.extend(numbers().flat_map(|n| [(15, n >> 49), (64, !n)]));
        let lists = Lists {
            shift: &[true; 7][..shift],
            len: Derived,
            even: Vec::leak(even.collect()),
            bytes: Vec::leak(numbers().map(|n| n as u8).collect()),
            odd: Vec::leak(odd.collect()),
        };
        travels_as(&lists, &leaves);
    }
}

#[test]
fn numbers_travel_at_every_length_and_offset_and_a_bad_one_is_named_wherever_it_is() {
    #[derive(Wire, Debug, PartialEq, Clone)]
    struct Numbers {
        #[wire(u1, count = u8)]
        shift: Vec<bool>,
        #[wire(count = u8, each(u16, be, range = 0..=999))]
        whole: Vec<u16>,
        #[wire(i5, count = u8)]
        odd: Vec<i8>,
    }

    for (shift, len) in (0..8).flat_map(|shift| (0..20).map(move |len| (shift, len))) {
        let whole = Vec::from_iter((0..len).map(|index| 999 - 41 * index as u16));
        let odd = Vec::from_iter((0..len).map(|index| (index as i8 * 5) % 32 - 16));
        let mut leaves = vec![(8, shift as u64), (shift as u32, u64::MAX), (8, len as u64)];
        leaves.extend(whole.iter().flat_map(|number| octets(&number.to_be_bytes())));
        leaves.push((8, len as u64));
        leaves.extend(odd.iter().map(|&number| (5, number as u64)));
        let numbers = Numbers { shift: vec![true; shift], whole, odd };
        travels_as(&numbers, &leaves);

        for index in 0..len {
            let (mut outside, mut wide) = (numbers.clone(), numbers.clone());
            (outside.whole[index], wide.odd[index]) = (1000, 16);
            let (whole, odd) = (16 + shift + 16 * index, 24 + shift + 16 * len + 5 * index);
            assert_eq!(
                unwritable(&outside),
                format!("Numbers.whole[{index}] at bit {whole}: 1000 is outside 0..=999")
            );
            assert_eq!(
                unwritable(&wide),
                format!("Numbers.odd[{index}] at bit {odd}: 16 does not fit i5")
            );
        }
    }
}

#[test]
fn the_first_bad_item_of_whole_bytes_is_the_one_that_is_named() {
    #[derive(Wire, Debug, Clone, Copy)]
    struct Switch(#[wire(u16)] u16, #[wire(u8)] bool);

    #[derive(Wire, Debug)]
    struct Panel<'a>(#[wire(count = u8)] &'a [Switch]);

    assert_eq!(
        unreadable::<Panel>(&[(8, 3), (16, 7), (8, 1), (16, 7), (8, 2), (16, 7), (8, 3)]),
        "Panel.0[1].1 at bit 48: 2 is not a value that the declared type can hold"
    );
}

#[test]
fn arrays_are_part_of_the_run_around_them() {
    #[derive(Wire, Debug, PartialEq)]
    struct Arrays {
        #[wire(u3)]
        short: [u8; 3],
        #[wire(u5)]
        long: [[u8; 5]; 2],
        #[wire(u8)]
        bytes: [u8; 9],
        #[wire(bytes)]
        few: [u8; 2],
        #[wire(size = 9)]
        many: [u8; 9],
        #[wire(u1)]
        last: bool,
    }

    let (long, nine) = ([[1, 2, 3, 4, 5], [6, 7, 8, 9, 31]], [9, 8, 7, 6, 5, 4, 3, 2, 255]);
    let arrays =
        Arrays { short: [1, 2, 7], long, bytes: nine, few: [1, 128], many: nine, last: true };
    let mut leaves: Vec<Leaf> = vec![(3, 1), (3, 2), (3, 7)];
    leaves.extend(long.as_flattened().iter().map(|&item| (5, item.into())));
    leaves.extend(octets(&[&nine[..], &[1, 128], &nine].concat()));
    leaves.push((1, 1));
    travels_as(&arrays, &leaves);
    assert_eq!(Arrays::FIXED_BITS, Some(9 + 50 + 160 + 1));
}

#[derive(Wire, Debug, PartialEq)]
struct Counted {
    #[wire(u8)]
    count: Derived,
    #[wire(u4, count = count)]
    items: Vec<u8>,
}

#[test]
fn the_count_follows_the_list() {
    let mut counted = Counted::decode(&[2, 0x21]).unwrap();
    counted.items.push(3);
    assert_eq!(counted.to_bytes(), Ok(vec![3, 0x21, 0x03]));
}

#[test]
fn a_count_that_does_not_fit_names_the_list() {
    #[derive(Wire)]
    struct Prefixed(#[wire(u4, count = u8)] Vec<u8>);

    assert_eq!(unwritable(&Prefixed(vec![0; 256])), "Prefixed.0 at bit 0: 256 does not fit u8");
    assert_eq!(
        unwritable(&Counted { count: Derived, items: vec![0; 256] }),
        "Counted.items at bit 0: needs 256 in `count`, which does not fit u8"
    );
}

#[test]
fn lists_under_one_count_must_be_as_long_as_each_other() {
    #[derive(Wire, Debug, PartialEq)]
    struct Columns<'a> {
        #[wire(u4)]
        rows: Derived,
        #[wire(u1)]
        between: bool,
        #[wire(u3, count = rows)]
        left: &'a [u8],
        #[wire(u2, count = rows)]
        right: &'a [u8],
    }

    let columns = Columns { rows: Derived, between: true, left: &[5, 6], right: &[1, 2] };
    travels_as(&columns, &[(4, 2), (1, 1), (3, 5), (3, 6), (2, 1), (2, 2)]);
    assert_eq!(
        unwritable(&Columns { right: &[1], ..columns }),
        "Columns.right at bit 11: its count is 1, but what governs it says 2"
    );
}

#[test]
fn a_count_can_be_less_a_literal_or_the_bits_set() {
    #[derive(Wire, Debug, PartialEq)]
    struct Sums<'a> {
        #[wire(u8)]
        total: Derived,
        #[wire(u8)]
        mask: u8,
        #[wire(u8, count = total - 1)]
        rest: &'a [u8],
        #[wire(u8, count = mask.count_ones())]
        chosen: &'a [u8],
    }

    let sums = Sums { total: Derived, mask: 0b1010, rest: &[7], chosen: &[1, 2] };
    travels_as(&sums, &octets(&[2, 0b1010, 7, 1, 2]));
    assert!(unwritable(&Sums { mask: 1, ..sums }).starts_with("Sums.chosen"));
    assert_eq!(
        unreadable::<Sums>(&octets(&[0, 0])),
        "Sums.rest at bit 16: its count or size comes to -1, which is less than zero"
    );
}

#[test]
fn a_list_to_the_end_takes_every_whole_item() {
    #[derive(Wire, Debug, PartialEq)]
    struct Nibbles<'a>(#[wire(u4, count = remaining)] &'a [u8]);

    travels_as(&Nibbles(&[1, 2]), &[(8, 0x21)]);
    assert_eq!(
        unwritable(&Nibbles(&[1])),
        "Nibbles.0 at bit 4: the 4 spare bits of the last byte would read as another item"
    );
}

#[derive(Wire, Debug, PartialEq)]
#[wire(given(wide))]
struct Cell {
    #[wire(u8, when = wide)]
    value: Option<u8>,
}

#[test]
fn items_take_numbers_from_their_peers() {
    #[derive(Wire, Debug, PartialEq)]
    struct Table<'a> {
        #[wire(u2, count = u8, bit_array)]
        lengths: &'a [u8],
        #[wire(count = u8, each(size = lengths[]))]
        rows: &'a [&'a [u8]],
    }

    let table = Table { lengths: &[2, 1], rows: &[&[7, 8], &[9]] };
    travels_as(&table, &octets(&[2, 0b0110, 2, 7, 8, 9]));
    assert_eq!(
        unreadable::<Table>(&octets(&[1, 1, 2, 7, 8])),
        "Table.rows[1] at bit 32: the list that it runs beside has no item at this position"
    );
    assert_eq!(
        unreadable::<Table>(&octets(&[1, 0b101, 1, 7])),
        "Table.lengths at bit 10: the bits above the last item are not clear"
    );
    assert!(unwritable(&Table { lengths: &[2], ..table }).starts_with("Table.rows[1]"));
}

#[test]
fn an_item_that_takes_no_bits_cannot_run_to_the_end() {
    #[derive(Wire, Debug, PartialEq)]
    struct Cells<'a> {
        #[wire(u8)]
        wide: u8,
        #[wire(pass(wide))]
        pair: [Cell; 2],
        #[wire(count = remaining, pass(wide))]
        cells: &'a [Cell],
    }

    let cell = |value| Cell { value };
    let full =
        Cells { wide: 1, pair: [cell(Some(2)), cell(Some(3))], cells: &[Cell { value: Some(4) }] };
    travels_as(&full, &octets(&[1, 2, 3, 4]));
    travels_as(&Cells::empty(), &octets(&[0]));
    let message =
        "Cells.cells[0] at bit 8: an item takes no bits, so its list would never reach the end";
    assert_eq!(unreadable::<Cells>(&octets(&[0, 9])), message);
    assert_eq!(unwritable(&Cells { cells: &[Cell { value: None }], ..Cells::empty() }), message);
}

#[cfg(feature = "smallvec")]
#[test]
fn small_vectors_hold_lists_and_bytes() {
    use smallvec::{SmallVec, smallvec};

    #[derive(Wire, Debug, PartialEq)]
    struct Inline(#[wire(u4, count = u4)] SmallVec<[u16; 2]>, #[wire(size = u8)] SmallVec<[u8; 4]>);

    let inline = Inline(smallvec![1, 2, 3], smallvec![9]);
    travels_as(&inline, &[(4, 3), (4, 1), (4, 2), (4, 3), (8, 1), (8, 9)]);
    travels_as(&Inline::empty(), &[(4, 0), (8, 0)]);
}

#[test]
fn items_of_exactly_one_word_take_their_last_bits_from_the_next_byte() {
    #[derive(Wire, Debug, PartialEq)]
    struct Words<'a>(#[wire(u64, count = u3)] &'a [u64]);

    travels_as(&Words(&[u64::MAX, 1 << 63]), &[(3, 2), (64, u64::MAX), (64, 1 << 63)]);
}

#[test]
fn a_saturating_count_stops_at_zero_and_any_other_is_refused_there() {
    #[derive(Wire, Debug, PartialEq)]
    struct Saturating {
        #[wire(u8)]
        points: u8,
        #[wire(u8, count = points.saturating_sub(1))]
        steps: Vec<u8>,
    }
    #[derive(Wire, Debug, PartialEq)]
    struct Exact {
        #[wire(u8)]
        points: u8,
        #[wire(u8, count = points - 1)]
        steps: Vec<u8>,
    }

    travels_as(&Saturating { points: 0, steps: vec![] }, &[(8, 0)]);
    travels_as(&Saturating { points: 1, steps: vec![] }, &[(8, 1)]);
    travels_as(&Saturating { points: 2, steps: vec![9] }, &[(8, 2), (8, 9)]);
    assert!(unreadable::<Exact>(&[(8, 0)]).ends_with("less than zero"));
}

#[test]
fn a_bit_array_can_run_to_the_end() {
    #[derive(Wire, Debug, PartialEq)]
    struct Flags(#[wire(u3, count = remaining, bit_array)] Vec<u8>);

    travels_as(&Flags(vec![1, 7]), &[(3, 1), (3, 7), (2, 0)]);
    assert!(unwritable(&Flags(vec![1])).ends_with("would read as another item"));
}

#[test]
fn a_continued_bit_array_takes_whole_bytes_with_its_flags() {
    #[derive(Wire, Debug, PartialEq)]
    struct Steps(#[wire(u3, count = continued, bit_array)] Vec<u8>, #[wire(u8)] u8);

    let steps = [(1, 1), (3, 1), (1, 1), (3, 2), (1, 0), (3, 3), (4, 0), (8, 255)];
    travels_as(&Steps(vec![1, 2, 3], 255), &steps);
}

#[test]
fn a_counted_list_can_have_65536_items_that_take_no_bits() {
    #[derive(Wire, Debug, PartialEq)]
    struct Sparse {
        #[wire(u8)]
        present: u8,
        #[wire(count = u32, each(u8, when = present))]
        items: Vec<Option<u8>>,
    }

    let absent = |count| Sparse { present: 0, items: vec![None; count] };
    travels_as(&absent(2), &[(8, 0), (32, 2)]);
    assert_eq!(Sparse::decode(&[0, 0, 0, 1, 0]), Ok(absent(1 << 16)));
    let message = "Sparse.items at bit 40: 65537 items are too many for a list that has fewer bits than items";
    assert_eq!(unreadable::<Sparse>(&[(8, 0), (32, 65537)]), message);
    assert_eq!(unwritable(&absent(65537)), message);
}
