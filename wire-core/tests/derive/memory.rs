//! That a payload cannot make a decoder reserve more than it could fill.

use wire_core::{Arena, Cause, Wire};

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
        assert_eq!(Cube::decode_in(&payload, &arena).unwrap_err().path(), "0[0][1]");
        // Two levels of 16-byte slices, each for at most every fourth byte.
        assert!(arena.used() <= 8 * payload.len(), "{arena:?}");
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
    assert_eq!(Heavy::decode_in(&payload, &arena).unwrap_err().path(), "0");
    arena.reset();
    assert_eq!(arena.used(), 0);
    Heavy::decode_in(&payload, &arena).unwrap();
    assert_eq!(Arena::DEFAULT_BUDGET, 16 * 1024 * 1024);
}
