//! No heap use, reading or writing, once the arena is warm.

use allocation_counter::measure;
use wire_core::Arena;
use wire_core::sample::Sample;

use crate::{CASES, Case, cipher};

#[test]
fn no_message_touches_the_heap_with_a_warm_arena() {
    let (mut arena, cipher) = (Arena::new(), cipher());
    for Case { entry, samples, .. } in &*CASES {
        for Sample { bytes, .. } in samples {
            let mut buffer = vec![0; bytes.len()];
            let mut round_trip = || {
                arena.reset();
                let written = entry.decode(bytes, &arena, cipher, |message| {
                    (message.byte_len(), message.encode_with(&mut buffer, cipher))
                });
                assert_eq!(written, Ok((bytes.len(), Ok(bytes.len()))));
            };
            // A reset keeps only the arena's last chunk, which is large enough by the second time.
            round_trip();
            round_trip();
            assert_eq!(measure(round_trip).count_total, 0, "{}", entry.layout.name);
        }
    }
}

#[test]
fn a_cold_arena_is_counted() {
    let counts = CASES.iter().map(|case| {
        let (greatest, cipher) = (&case.greatest().bytes, cipher());
        measure(|| case.entry.decode(greatest, &Arena::new(), cipher, |_| ()).unwrap())
    });
    assert!(counts.map(|counted| counted.count_total).sum::<u64>() > 0);
}
