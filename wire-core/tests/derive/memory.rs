//! That a payload cannot make a decoder reserve more than it could fill.

use std::fmt::Debug;

use wire_core::{Arena, Cause, Owned, Wire};

#[test]
fn a_count_of_all_ones_is_refused_before_anything_is_reserved() {
    #[derive(Wire, Debug)]
    struct Borrowed<'a>(#[wire(u1, count = u32)] &'a [bool]);
    #[derive(Wire, Debug)]
    struct Owned(#[wire(wide, count = u64)] Vec<String>);
    #[derive(Wire, Debug)]
    struct Bytes(#[wire(size = u64)] Vec<u8>);

    let arena = Arena::new();
    let error = Borrowed::decode_in(&[0xff; 4], &arena).unwrap_err();
    assert!(matches!(error.cause(), Cause::CountTooLarge { count: 0xffff_ffff, left: 0, .. }));
    assert_eq!(arena.used(), 0);
    let error = Owned::decode(&[0xff; 8]).unwrap_err();
    assert!(matches!(error.cause(), Cause::CountTooLarge { count: u64::MAX, .. }));
    assert!(matches!(Bytes::decode(&[0xff; 8]).unwrap_err().cause(), Cause::Truncated { .. }));
}

#[test]
fn nested_lists_of_the_largest_counts_take_memory_linear_in_the_payload() {
    #[derive(Wire, Debug)]
    struct Cube<'a>(
        #[wire(u8, count = u32, each(count = u32, each(count = u32)))] &'a [&'a [&'a [u8]]],
    );

    for len in [1_000, 100_000] {
        let largest = [(len - 4) / 4, (len - 8) / 4, len - 12];
        let mut payload: Vec<_> = largest.into_iter().flat_map(u32::to_le_bytes).collect();
        payload.resize(len as usize, 0);
        let arena = Arena::new();
        let memory = allocation_counter::measure(|| {
            assert_eq!(Cube::decode_in(&payload, &arena).unwrap_err().path(), "0[0][1]");
        });
        // Two levels of 16-byte slices, each for at most every fourth byte, in chunks that double.
        assert!(memory.bytes_max <= 16 * u64::from(len), "{memory:?}");
    }
}

#[test]
fn the_budget_is_an_error_until_the_arena_is_reset() {
    #[derive(Wire, Debug)]
    struct Heavy<'a>(#[wire(u8, count = u8)] &'a [u64], #[wire(wide)] &'a str);

    let (payload, mut arena) = ([3, 1, 2, 3, 2, b'a', 0], Arena::with_budget(56));
    Heavy::decode_in(&payload, &arena).unwrap();
    assert_eq!(format!("{arena:?}"), "Arena { used: 32, budget: 56, .. }");
    assert_eq!(
        Heavy::decode_in(&payload, &arena).unwrap_err().to_string(),
        "Heavy.1 at bit 32: needs more than the arena's budget of 56 bytes"
    );
    assert_eq!(arena.used(), 32);
    arena.reset();
    assert_eq!(arena.used(), 0);
    Heavy::decode_in(&payload, &arena).unwrap();
    assert_eq!(Arena::DEFAULT_BUDGET, 16 * 1024 * 1024);
}

/// One bit on the wire, and 264 bytes in memory.
#[derive(Wire, Debug)]
struct Hollow(#[wire(u64, when = u1)] Option<[u64; 32]>);

/// A count, and that many hollow items.
fn hollow_items(count: u32) -> Vec<u8> {
    [&count.to_le_bytes()[..], &vec![0; count.div_ceil(8) as usize]].concat()
}

#[test]
#[expect(clippy::vec_box)]
fn vectors_and_boxes_have_the_budget_of_an_arena() {
    #[derive(Wire, Debug)]
    struct Listed(#[wire(count = u32)] Vec<Hollow>);
    #[derive(Wire, Debug)]
    struct Boxed(#[wire(count = u32)] Vec<Box<Hollow>>);
    #[derive(Wire, Debug)]
    struct ToTheEnd(#[wire(u32)] u32, #[wire(count = remaining)] Vec<Hollow>);
    #[derive(Wire, Debug)]
    struct Nested(#[wire(count = u32, each(size = 1))] Vec<Vec<Box<Hollow>>>);

    fn refuses<T: for<'a> Wire<'a> + Owned + Debug>(payload: &[u8]) {
        let budget = Arena::DEFAULT_BUDGET;
        let memory = allocation_counter::measure(|| {
            assert_eq!(T::decode(payload).unwrap_err().cause(), &Cause::HeapFull { budget });
        });
        assert!(memory.bytes_max < 2 * budget as u64, "{memory:?}");
    }
    let payload = hollow_items(8 << 16);
    refuses::<Listed>(&payload);
    refuses::<Boxed>(&payload);
    refuses::<ToTheEnd>(&payload);
    refuses::<Nested>(&[&(1u32 << 16).to_le_bytes()[..], &payload[4..]].concat());

    // An arena's own budget counts for each message anew, since its vectors outlive a reset.
    let arena = Arena::with_budget(8 * size_of::<Hollow>());
    for _ in 0..3 {
        Listed::decode_in(&hollow_items(8), &arena).unwrap();
    }
    Listed::decode_in(&hollow_items(9), &arena).unwrap_err();
}

#[test]
fn a_refused_payload_gives_its_charge_back_and_a_flood_of_them_takes_bounded_memory() {
    #[derive(Wire, Debug)]
    struct Listed<'a>(#[wire(count = u32)] &'a [Hollow]);

    let budget = 1024 * size_of::<Hollow>();
    let (good, bad) = (hollow_items(1024), [hollow_items(1024), vec![0]].concat());
    let mut arena = Arena::with_budget(budget);
    Listed::decode_in(&bad, &arena).unwrap_err();
    Listed::decode_in(&good, &arena).unwrap();

    arena.reset();
    let memory = allocation_counter::measure(|| {
        (0..1000).for_each(|_| _ = Listed::decode_in(&bad, &arena).unwrap_err());
    });
    assert!(memory.bytes_max < 8 * budget as u64, "{memory:?}");
    Listed::decode_in(&hollow_items(4), &arena).unwrap();
    arena.reset();
    Listed::decode_in(&good, &arena).unwrap();
}

#[test]
fn an_error_takes_one_allocation_with_its_path() {
    #[derive(Wire, Debug)]
    struct Tree<'a>(#[wire(count = u8)] &'a [Self]);

    let arena = Arena::new();
    let fail = || Tree::decode_in(&[1, 1, 1, 1, 1, 9, 0], &arena).map(drop).unwrap_err();
    assert_eq!(fail().path(), "0[0].0[0].0[0].0[0].0[0].0");
    assert_eq!(allocation_counter::measure(|| drop(fail())).count_total, 1);
}
