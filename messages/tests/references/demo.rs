//! The demo against its own table, schema and vectors.

use std::{collections::BTreeSet, fs, path::Path};

use wire_conformance::vectors::Vectors;
use wire_messages::demo::{Chart, Link, REFERENCES, REGISTRY, RepairV1, SpotV1, StreamLink};

pub const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/src/demo/reference");

#[test]
fn the_messages_with_an_opcode_agree_with_the_table_but_for_two_pins() {
    let folder = Path::new(FOLDER);
    let pins = folder.join("pins.toml");
    let report = wire_facts::check(&REGISTRY, folder.join("facts.jsonl"), Some(&pins)).unwrap();
    assert_eq!((report.agree, report.disagreements.len(), report.undeclared.len()), (5, 2, 0));
}

#[test]
fn the_versioned_messages_agree_with_the_schema_but_for_one_pin() {
    let folder = Path::new(FOLDER);
    let pins = folder.join("pins.toml");
    let report = wire_conformance::check(&REGISTRY, folder.join("schema"), Some(&pins)).unwrap();
    assert_eq!((report.agree, report.disagreements.len(), report.undeclared.len()), (9, 1, 0));
}

#[test]
fn every_vector_passes() {
    let report = Vectors::load(Path::new(FOLDER).join("vectors")).unwrap().run(&REGISTRY);
    assert!(report.passed(), "{report}");
}

#[test]
fn every_file_of_the_references_is_embedded() {
    fn files(folder: &Path) -> BTreeSet<std::path::PathBuf> {
        let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
        paths.flat_map(|path| if path.is_dir() { files(&path) } else { [path].into() }).collect()
    }
    let folder = Path::new(FOLDER);
    assert_eq!(files(folder), REFERENCES.iter().map(|(path, _)| folder.join(path)).collect());
}

#[test]
fn the_links_put_big_endian_headers_before_a_body() {
    let mut frame = Vec::new();
    StreamLink::server().write(&Chart { depths: &[], picture: &[7] }, &mut frame).unwrap();
    assert_eq!(frame, [0, 6, 0x12, 0, 0, 1, 0, 7]);

    let (link, mut payload) = (Link::server("1.0.0.0".parse().unwrap()).unwrap(), Vec::new());
    link.write(42, &RepairV1 { amount: -2, at: SpotV1 { x: 3, y: 4 } }, &mut payload).unwrap();
    assert_eq!(payload, [20, 0, 0, 0, 0, 42, 0xff, 0xfe, 3, 4]);
}
