//! A facts table, and its comparison with declarations.

#![no_main]

use std::fs;

use libfuzzer_sys::fuzz_target;
use wire_facts::{Table, compare, diff};
use wire_fuzz::{demo_reference, seed};
use wire_messages::demo::REGISTRY;

fn seeds() -> Vec<Vec<u8>> {
    let text = fs::read_to_string(demo_reference("facts.jsonl")).unwrap();
    text.lines().chain([&*text]).map(Vec::from).collect()
}

fuzz_target!(init: seed(seeds), |input: &[u8]| {
    let Ok(text) = str::from_utf8(input) else { return };
    match Table::parse("facts.jsonl", text) {
        Ok(table) => {
            let _ = compare(&REGISTRY, &table).to_string();
            assert!(diff(&table, &table).is_empty());
        }
        Err(error) => drop(error.to_string()),
    }
});
