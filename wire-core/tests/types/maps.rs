//! Maps.

use std::collections::BTreeMap;

use wire_core::{Arena, Cause, Derived, Wire};

use crate::harness::{octets, travels_as, unreadable, unwritable};

#[derive(Wire, Debug, PartialEq)]
struct Scores {
    #[wire(key(u7), value(u9), count = u8)]
    by_seat: BTreeMap<u8, u16>,
}

#[test]
fn a_map_is_a_list_of_entries_with_ascending_keys() {
    let scores = Scores { by_seat: [(9, 300), (2, 1)].into() };
    travels_as(&scores, &[(8, 2), (7, 2), (9, 1), (7, 9), (9, 300)]);
    travels_as(&Scores::empty(), &[(8, 0)]);
    assert_eq!(Scores::LAYOUT.to_string(), "8 [0:7 9]");
}

#[test]
fn entries_are_read_in_any_order() {
    let scores = Scores::decode(&[2, 9, 0, 2, 1]).unwrap();
    assert_eq!(scores.by_seat, [(2, 2), (9, 0)].into());
    assert_eq!(scores.to_bytes().unwrap(), [2, 2, 1, 9, 0]);
}

#[test]
fn a_repeated_key_is_an_error_and_others_name_the_key_or_the_value() {
    assert_eq!(
        Scores::decode(&[3, 9, 0, 2, 0, 9, 1]).unwrap_err().to_string(),
        "Scores.by_seat[2] at bit 0: its key is that of an earlier entry"
    );
    assert_eq!(
        unwritable(&Scores { by_seat: [(1, 0), (2, 512)].into() }),
        "Scores.by_seat[1].value at bit 31: 512 does not fit u9"
    );
    assert!(unwritable(&Scores { by_seat: [(128, 0)].into() }).contains("by_seat[0].key"));
    assert!(unreadable::<Scores>(&octets(&[2, 9, 0])).contains("2 items need at least 32 bits"));
}

#[test]
fn keys_and_values_may_borrow_nest_or_have_their_own_layout() {
    #[derive(Wire, Debug, PartialEq, Eq, PartialOrd, Ord)]
    struct Id(#[wire(u8)] u8);

    #[derive(Wire, Debug, PartialEq)]
    struct Tables<'a> {
        #[wire(u8)]
        pairs: Derived,
        #[wire(count = pairs)]
        own: BTreeMap<Id, Id>,
        #[wire(key(utf8, size = terminated), size = u8)]
        named: BTreeMap<&'a str, Id>,
        #[wire(value(key(u8), value(u8), count = u8), count = remaining)]
        nested: BTreeMap<Id, BTreeMap<u8, u8>>,
    }

    let tables = Tables {
        pairs: Derived,
        own: [(Id(1), Id(2))].into(),
        named: [("b", Id(4)), ("a", Id(3))].into(),
        nested: [(Id(5), [(6, 7)].into())].into(),
    };
    travels_as(&tables, &octets(b"\x01\x01\x02\x06a\0\x03b\0\x04\x05\x01\x06\x07"));
}

/// Whatever the budget, the maps that it lets through take no more heap than it has.
fn keeps_to_the_budget<T: for<'a> Wire<'a>>() {
    for entries in [1, 4, 6, 12, 29, 255] {
        let map = [entries].into_iter().chain((0..entries).flat_map(|key| [key, 0]));
        let payload: Vec<u8> =
            [20].into_iter().chain(std::iter::repeat_n(map, 20).flatten()).collect();
        let roomy = Arena::new();
        let heap = allocation_counter::measure(|| assert!(T::decode_in(&payload, &roomy).is_ok()));
        let budget = heap.bytes_max as usize - 1;
        let error = T::decode_in(&payload, &Arena::with_budget(budget)).err().unwrap();
        assert_eq!(*error.cause(), Cause::HeapFull { budget });
    }
}

#[test]
fn a_map_is_charged_for_its_nodes() {
    #[derive(Wire)]
    struct Maps(#[wire(count = u8, each(key(u8), value(u8), count = u8))] Vec<BTreeMap<u64, u64>>);

    keeps_to_the_budget::<Maps>();
}

#[test]
#[cfg(feature = "std")]
fn a_hash_map_travels_as_a_sorted_one_does() {
    use std::collections::HashMap;

    #[derive(Wire, Debug, PartialEq)]
    struct Hashed(#[wire(key(u8), value(u8), count = u8)] HashMap<u64, u64>);

    #[derive(Wire)]
    struct Maps(#[wire(count = u8)] Vec<Hashed>);

    let entries = (0..50).flat_map(|key| [(8, key), (8, 99 - key)]);
    let leaves = Vec::from_iter([(8, 50)].into_iter().chain(entries));
    travels_as(&Hashed((0..50).map(|key| (key, 99 - key)).collect()), &leaves);
    assert!(Hashed::decode(&[2, 1, 1, 1, 1]).unwrap_err().to_string().contains("earlier entry"));
    keeps_to_the_budget::<Maps>();
}

#[test]
fn the_sampler_and_the_comparison_allow_for_the_order_of_entries() {
    use wire_core::interpreter::{Agreed, compare};
    use wire_core::sample::Sampler;

    #[derive(Wire)]
    #[wire(opcode = 1, to_client)]
    struct Table(#[wire(key(i8), value(u8), count = u8, when = u8)] Option<BTreeMap<i8, u8>>);

    wire_core::registry! { static REGISTRY = [Table]; }

    let entry = &REGISTRY.entries()[0];
    let agreed = compare(entry, &[1, 2, 5, 50, 0xff, 60], None).unwrap();
    assert!(matches!(agreed, Agreed::Accepted { bytes, .. } if bytes == [1, 2, 0xff, 60, 5, 50]));
    assert!(matches!(compare(entry, &[1, 2, 5, 0, 5, 0], None), Ok(Agreed::Unconvertible(_))));

    let sampler = Sampler::of(entry).unwrap();
    let samples = Vec::from_iter((0..40).map(|seed| sampler.sample(seed).unwrap().bytes));
    assert!(samples.iter().any(|bytes| bytes.len() >= 8), "some have three entries");
    for bytes in samples {
        assert_eq!(Table::decode(&bytes).unwrap().to_bytes(), Ok(bytes));
    }
}
