//! The canonical tests of Google's Packet Description Language, in both byte orders.
//!
//! The vectors are in `pdl`, in the folder that `WIRE_REFERENCE` names.

mod packets;
mod vectors;

use vectors::{Passed, run};

#[wire_reference::test]
fn every_little_endian_vector_passes() {
    let file = wire_reference::path!("pdl/le_test_vectors.json");
    let passed = run(&file, packets::little::PACKETS);
    assert_eq!(passed, Passed { packets: 95, accepted: 391, refused: 19 });
}

#[wire_reference::test]
fn every_big_endian_vector_passes() {
    let file = wire_reference::path!("pdl/be_test_vectors.json");
    let passed = run(&file, packets::big::PACKETS);
    assert_eq!(passed, Passed { packets: 90, accepted: 349, refused: 13 });
}
