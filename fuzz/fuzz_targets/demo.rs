//! The bodies of the demo protocol. The first byte picks the message.

#![no_main]

use libfuzzer_sys::fuzz_target;
use wire_core::interpreter::compare;
use wire_fuzz::{cipher, payloads, seed};
use wire_messages::demo::REGISTRY;

fn seeds() -> impl Iterator<Item = Vec<u8>> {
    (0..=u8::MAX).zip(REGISTRY.entries()).flat_map(|(index, entry)| {
        payloads(entry.layout).map(move |body| [&[index], &body[..]].concat())
    })
}

fuzz_target!(init: seed(seeds), |input: &[u8]| {
    if let [index, body @ ..] = input {
        let entry = &REGISTRY.entries()[usize::from(*index) % REGISTRY.entries().len()];
        compare(entry, body, Some(cipher())).unwrap();
    }
});
