//! Changing any one width of a facts table fails the check, at the field that has that width.

use std::{ops::Range, path::Path};

use serde_json::json;
use wire_core::framing::Registry;
use wire_facts::{Declaration, Pins, Report, Side, Table, compare};

/// One side of a table, and what it is held against.
struct Trial<'a> {
    side: &'a Side,
    declaration: Declaration<'a>,
    pins: &'a Pins,
}

impl Trial<'_> {
    fn check(&self, side: &Side) -> Report {
        let dir = side.dir.to_string();
        let row = json!({"op": side.op, "dir": dir, &dir: side}).to_string();
        let mut report = compare(&[self.declaration][..], &Table::parse("row", &row).unwrap());
        report.apply(self.pins);
        report
    }

    /// The side with one thing changed, for each that `step` picks of those in a long run.
    fn variants(&self, step: usize) -> Vec<(Side, u32)> {
        let side = self.side;
        let other = |bits: u32| if bits == 64 { 63 } else { bits + 1 };
        let Some(tree) = &side.tree else {
            let widths = side.widths.iter().flatten().enumerate().map(|(index, &bits)| {
                let mut changed = Side { bits: None, ..side.clone() };
                changed.widths.as_mut().unwrap()[index] = other(bits);
                (changed, other(bits))
            });
            let bits = side.bits.filter(|_| side.widths.is_none());
            let bits =
                bits.map(|bits| (Side { bits: Some(bits + 1), ..side.clone() }, bits as u32 + 1));
            return widths.chain(bits).collect();
        };
        let fields = fields(tree);
        let runs =
            fields.chunk_by(|a, b| tree[a.clone()] == tree[b.clone()] && a.end + 1 == b.start);
        let picked = runs.flat_map(|run| run[1..].iter().rev().step_by(step).chain(&run[..1]));
        let variants = picked.map(|field| {
            let bits =
                other(tree[field.clone()].trim_end_matches(['s', 'f', 'h']).parse().unwrap());
            let mut changed = tree.clone();
            changed.replace_range(field.clone(), &bits.to_string());
            // A row that kept its old summary would contradict itself.
            (
                Side { tree: Some(changed), widths: None, bits: None, parts: None, ..side.clone() },
                bits,
            )
        });
        variants.collect()
    }
}

/// Where tree text has a field: a number that is no index, case or blob.
fn fields(tree: &str) -> Vec<Range<usize>> {
    let mut start = 0;
    let words = tree.split_inclusive(|c: char| !c.is_ascii_alphanumeric()).filter_map(|word| {
        let text = word.trim_end_matches(|c: char| !c.is_ascii_alphanumeric());
        let range = start..start + text.len();
        start += word.len();
        (word.starts_with(|c: char| c.is_ascii_digit()) && !word.ends_with([':', '=']))
            .then_some(range)
    });
    words.collect()
}

/// Returns how many changes it tried on each side. Within a run of one width it tries the ends and
/// every `step`th.
fn assert_every_change_fails(
    registry: &Registry,
    table: &Path,
    pins: &Path,
    step: usize,
) -> Vec<usize> {
    let (table, pins) = (Table::load(table).unwrap(), Pins::load(pins).unwrap());
    let mut tried = Vec::new();
    for side in table.sides() {
        let layout = registry.find_opcode(side.op, side.dir).unwrap().layout;
        let declaration = Declaration { op: side.op, dir: side.dir, layout };
        let trial = Trial { side, declaration, pins: &pins };
        assert!(trial.check(side).disagreements.iter().all(|found| found.pinned()));
        let variants = trial.variants(step);
        tried.push(variants.len());
        for (changed, bits) in variants {
            let report = trial.check(&changed);
            let found = report.disagreements.iter().find(|found| !found.pinned());
            let found = found.unwrap_or_else(|| panic!("{changed:?} passes"));
            let names_a_field = found.place.field.starts_with(&format!("{}.", layout.name));
            assert!(names_a_field || side.tree.is_none() && side.widths.is_none(), "{found}");
            assert!(found.difference.expected.contains(&bits.to_string()), "{found}");
            assert!(found.place.file.ends_with(".rs") && found.place.line > 0, "{found}");
        }
    }
    tried
}

#[cfg(feature = "demo")]
#[test]
fn no_width_of_the_demo_can_change() {
    let (registry, folder) = (&wire_messages::demo::REGISTRY, Path::new(crate::DEMO_FOLDER));
    let tried = assert_every_change_fails(
        registry,
        &folder.join("facts.jsonl"),
        &folder.join("pins.toml"),
        1,
    );
    // The widths that each side of the table states. The last side states only its size.
    assert_eq!(tried, [15, 6, 4, 17, 22, 7, 1]);
}

/// The table is in the folder that `WIRE_REFERENCE` names.
#[cfg(feature = "wildstar")]
fn assert_every_change_of_wildstar_fails(step: usize) {
    let table = wire_reference::path!("wildstar/facts-16042.jsonl");
    let pins = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/wildstar/pins.toml");
    let tried = assert_every_change_fails(&wire_messages::wildstar::REGISTRY, &table, &pins, step);
    assert!(tried.iter().sum::<usize>() > tried.len(), "{tried:?}");
}

#[cfg(feature = "wildstar")]
#[wire_reference::test]
fn no_width_of_wildstar_can_change() {
    assert_every_change_of_wildstar_fails(256);
}

#[cfg(feature = "wildstar")]
#[test]
#[ignore = "takes minutes"]
fn slow_no_width_of_wildstar_can_change_even_deep_in_a_run() {
    assert_every_change_of_wildstar_fails(1);
}
