//! Samples of every type, which reach every declared arm, through its generated code.

use allocation_counter::measure;
use wire_core::Arena;
use wire_core::interpreter::{Compiled, Interpreter};
use wire_core::sample::Sample;
use wire_messages::minecraft::REGISTRY;

use crate::coverage::Coverage;

/// Arms that the reference has, and that no packet can take.
const UNREACHABLE: [&str; 3] = [
    // With this selector there is no payload.
    "DebugBlockValue.update.data.Bees.payload.DedicatedServerTickTime",
    // Each value of a selector of three bits has an arm of its own.
    "SpawnEntityLivingV1_7.metadata[].value.Other",
    "SpawnEntityLivingV1_8.metadata[].value.Other",
];

// One test, since making the samples is most of its time.
#[test]
fn every_type_reads_and_writes_as_the_interpreter_does_and_needs_no_heap() {
    let (mut arena, mut coverage) = (Arena::new(), Coverage::new());
    for entry in REGISTRY.entries() {
        let (name, interpreter) = (entry.layout.name, Interpreter::new(entry.layout));
        for Sample { value, bytes } in coverage.samples(entry, &[None]) {
            assert_eq!(interpreter.decode(&bytes).as_ref(), Ok(&value), "{name}");
            let own = entry.round_trip(&bytes, None).unwrap();
            assert_eq!((own.value, own.bit_len), (value, bytes.len() * 8), "{name}");
            assert_eq!(own.bytes.as_ref(), Ok(&bytes), "{name}");

            let mut decode = || {
                arena.reset();
                entry.decode(&bytes, &arena, None, |_| ()).unwrap();
            };
            // A reset keeps only the arena's last chunk, which is large enough by the second time.
            decode();
            decode();
            assert_eq!(measure(decode).count_total, 0, "{name}");
        }
    }
    assert_eq!(coverage.missed(), UNREACHABLE.into());
}
