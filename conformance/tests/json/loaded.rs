//! Samples of every layout in the real references, through the interpreter and JSON.
//!
//! They are in the folder that `WIRE_REFERENCE` names.

use std::collections::BTreeSet;

use wire_conformance::Schema;
use wire_conformance::json::{JsonForm, JsonLayout};
use wire_core::interpreter::Interpreter;
use wire_core::layout::Store;
use wire_core::sample::Sampler;
use wire_core::{Blowfish, Layout};
use wire_facts::Table;

use crate::through_text;

/// Checks the layout's covering samples, and names the branches that they miss.
fn round_trip(form: JsonForm, layout: &Layout<'_>) -> Vec<String> {
    let (keys, cipher) = (JsonLayout::new(layout, form), Blowfish::new(b"any key").unwrap());
    let interpreter = Interpreter::new(layout).with_cipher(Some(&cipher));
    let sampler = Sampler::new(layout).unwrap().with_cipher(Some(&cipher));
    let samples = sampler.covering(1).unwrap();
    for sample in &samples {
        assert_eq!(interpreter.decode(&sample.bytes).as_ref(), Ok(&sample.value));
        let json = through_text(&keys.to_json(&sample.value).unwrap());
        let value = keys.read(json).unwrap();
        assert_eq!(interpreter.encode(&value).as_ref(), Ok(&sample.bytes), "{}", layout.name);
    }
    sampler.unreached(&samples).iter().map(|branch| format!("{}.{branch}", layout.name)).collect()
}

#[wire_reference::test]
fn every_tree_of_a_real_table_round_trips() {
    let path = wire_reference::path!("wildstar/facts-16042.jsonl");
    let (table, store) = (Table::load(path).unwrap(), Store::new());
    let layouts = table.sides().iter().filter_map(|side| side.layout(&side.op.to_string(), &store));
    let unreached: Vec<_> = layouts.map(|layout| round_trip(JsonForm::Opcode, layout)).collect();
    assert!(unreached.len() > 1000);
    assert_eq!(unreached.concat(), [""; 0]);
}

#[wire_reference::test]
fn every_revision_of_a_real_schema_round_trips() {
    let path = wire_reference::path!("league/schema");
    let store = Store::new();
    let schema = Schema::load(path, &store).unwrap();
    let unreached = schema.layouts().flat_map(|it| round_trip(JsonForm::Versioned, it.layout));
    assert_eq!(unreached.collect::<BTreeSet<_>>(), BTreeSet::new());
}
