//! Tree text, and the layouts that it gives.

#![no_main]

use libfuzzer_sys::fuzz_target;
use wire_conformance::json::JsonForm;
use wire_core::layout::Store;
use wire_facts::{Table, parse_tree};
use wire_fuzz::{demo_reference, exercise, seed};

fn seeds() -> Vec<Vec<u8>> {
    let table = Table::load(demo_reference("facts.jsonl")).unwrap();
    table.sides().iter().filter_map(|side| Some(side.tree.clone()?.into_bytes())).collect()
}

fuzz_target!(init: seed(seeds), |input: &[u8]| {
    let store = Store::new();
    let Ok(text) = str::from_utf8(input) else { return };
    let layout = match parse_tree(text, "Tree", &store) {
        Ok(layout) => layout,
        Err(error) => return drop(error.to_string()),
    };
    let printed = layout.to_string();
    assert_eq!(parse_tree(&printed, "Tree", &store).unwrap().to_string(), printed);
    exercise(layout, JsonForm::Opcode, input);
});
