//! The demo against its own table, schema and vectors.

use std::{collections::BTreeSet, fs, path::Path};

use wire_conformance::vectors::Vectors;
use wire_messages::demo::{REFERENCES, REGISTRY};

use crate::DEMO_FOLDER;

#[test]
fn the_messages_with_an_opcode_agree_with_the_table_but_for_four_pins() {
    let folder = Path::new(DEMO_FOLDER);
    let pins = folder.join("pins.toml");
    let report = wire_facts::check(&REGISTRY, folder.join("facts.jsonl"), Some(&pins)).unwrap();
    assert_eq!((report.agree, report.disagreements.len(), report.undeclared.len()), (4, 4, 0));
}

#[test]
fn the_versioned_messages_agree_with_the_schema_but_for_one_pin() {
    let folder = Path::new(DEMO_FOLDER);
    let pins = folder.join("pins.toml");
    let report = wire_conformance::check(&REGISTRY, folder.join("schema"), Some(&pins)).unwrap();
    assert_eq!((report.agree, report.disagreements.len(), report.undeclared.len()), (9, 1, 0));
}

#[test]
fn every_vector_passes() {
    let report = Vectors::load(Path::new(DEMO_FOLDER).join("vectors")).unwrap().run(&REGISTRY, &[]);
    assert!(report.passed(), "{report}");
}

#[test]
fn every_file_of_the_references_is_embedded() {
    fn files(folder: &Path) -> BTreeSet<std::path::PathBuf> {
        let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
        paths.flat_map(|path| if path.is_dir() { files(&path) } else { [path].into() }).collect()
    }
    let folder = Path::new(DEMO_FOLDER);
    assert_eq!(files(folder), REFERENCES.iter().map(|(path, _)| folder.join(path)).collect());
}
