//! A pins file: read, applied to a report, and rewritten.

#![no_main]

use std::{fs, sync::LazyLock};

use libfuzzer_sys::fuzz_target;
use wire_facts::{Pins, Report, Table, compare};
use wire_fuzz::{demo_reference, seed};
use wire_messages::demo::REGISTRY;

static REPORT: LazyLock<Report> =
    LazyLock::new(|| compare(&REGISTRY, &Table::load(demo_reference("facts.jsonl")).unwrap()));

fn seeds() -> [Vec<u8>; 1] {
    [fs::read(demo_reference("pins.toml")).unwrap()]
}

fuzz_target!(init: seed(seeds), |input: &[u8]| {
    let Ok(text) = str::from_utf8(input) else { return };
    let pins = match Pins::parse("pins.toml", text) {
        Ok(pins) => pins,
        Err(error) => return drop(error.to_string()),
    };
    let mut report = REPORT.clone();
    report.apply(&pins);
    let _ = report.to_string();

    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, text).unwrap();
    // An inline list with comments is refused, since rewriting it would lose them.
    let Ok(rewritten) = Pins::rewrite(&file, &REPORT) else { return assert!(text.contains('#')) };
    for found in &REPORT.disagreements {
        assert!(rewritten.iter().any(|pin| pin.difference == found.difference));
    }
});
