//! Samples of every layout in the real references, through the interpreter and JSON.
//!
//! They are in the folder that `WIRE_REFERENCE` names. Where that is unset, these tests are skipped.

use std::io::{self, Write};
use std::{collections::BTreeSet, env, path::PathBuf, thread};

use wire_conformance::Schema;
use wire_conformance::json::Form;
use wire_core::interpreter::Interpreter;
use wire_core::layout::Store;
use wire_core::sample::Sampler;
use wire_core::{Blowfish, Layout};
use wire_facts::Table;

use crate::through_text;

/// A path in the folder that `WIRE_REFERENCE` names. With no folder, it says that the test is skipped.
fn reference(path: &str) -> Option<PathBuf> {
    let folder = env::var_os("WIRE_REFERENCE").filter(|folder| !folder.is_empty());
    if folder.is_none() {
        let test = thread::current().name().unwrap_or("a test").to_owned();
        // The harness would capture `eprintln!`, and show nothing of a test that passes.
        let line = format!("skipped {test}: WIRE_REFERENCE is not set\n");
        io::stderr().write_all(line.as_bytes()).unwrap();
    }
    Some(PathBuf::from(folder?).join(path))
}

/// Checks the layout's covering samples, and names the branches that they miss.
fn round_trip(form: Form, layout: &Layout<'_>) -> Vec<String> {
    let (form, cipher) = (form.showing_secrets(), Blowfish::new(b"any key").unwrap());
    let interpreter = Interpreter::new(layout).with_cipher(Some(&cipher));
    let sampler = Sampler::new(layout).unwrap().with_cipher(Some(&cipher));
    let samples = sampler.covering(1).unwrap();
    for sample in &samples {
        assert_eq!(interpreter.decode(&sample.bytes).as_ref(), Ok(&sample.value));
        let json = through_text(&form.to_json(layout, &sample.value).unwrap());
        let value = form.from_json(layout, &json).unwrap();
        assert_eq!(interpreter.encode(&value).as_ref(), Ok(&sample.bytes), "{}", layout.name);
    }
    sampler.unreached(&samples).iter().map(|branch| format!("{}.{branch}", layout.name)).collect()
}

#[test]
fn every_tree_of_a_real_table_round_trips() {
    let Some(path) = reference("wildstar/facts-16042.jsonl") else { return };
    let (table, store) = (Table::load(path).unwrap(), Store::new());
    let layouts = table.sides().iter().filter_map(|side| side.layout(&side.op.to_string(), &store));
    let unreached: Vec<_> = layouts.map(|layout| round_trip(Form::OPCODE, layout)).collect();
    assert!(unreached.len() > 1000);
    assert_eq!(unreached.concat(), [""; 0]);
}

#[test]
fn every_revision_of_a_real_schema_round_trips() {
    let Some(path) = reference("league/schema") else { return };
    let store = Store::new();
    let schema = Schema::load(path, &store).unwrap();
    let unreached = schema.layouts().flat_map(|it| round_trip(Form::VERSIONED, it.layout));
    assert_eq!(unreached.collect::<BTreeSet<_>>(), BTreeSet::new());
}
