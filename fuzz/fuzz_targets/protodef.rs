//! A `protocol.json`, its layouts, and their comparison with themselves.

#![no_main]

use std::{fs, sync::LazyLock};

use libfuzzer_sys::fuzz_target;
use tempfile::TempDir;
use wire_conformance::{compare_protodef, json::JsonForm, payload::Catalog, protodef::ProtoDef};
use wire_core::layout::Store;
use wire_fuzz::{exercise, seed};

const SEED: &str = include_str!("../../xtask/tests/imported/reference/protodef/1.0/protocol.json");

static FOLDER: LazyLock<TempDir> = LazyLock::new(|| tempfile::tempdir().unwrap());

fn seeds() -> impl Iterator<Item = Vec<u8>> {
    let known = SEED.replace(r#""angle": "native""#, r#""angle": "i8""#);
    [known.split_ascii_whitespace().collect::<String>().into()].into_iter()
}

fuzz_target!(init: seed(seeds), |input: &[u8]| {
    let store = Store::new();
    fs::write(FOLDER.path().join("protocol.json"), input).unwrap();
    match ProtoDef::load(FOLDER.path(), &store) {
        Ok(reference) => {
            let itself = Catalog::of_schema("itself", &reference.schema, &store);
            let report = compare_protodef(itself, &reference);
            assert!(report.passed() || report.to_string().contains("too large"), "{report}");
            reference.schema.layouts().for_each(|it| exercise(it.layout, JsonForm::Versioned, input));
        }
        Err(error) => drop(error.to_string()),
    }
});
