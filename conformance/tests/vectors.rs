//! Finding the vectors in a folder, and running them.

use std::fs;

use wire_conformance::vectors::Vectors;
use wire_core::framing::{
    Channel, ChannelsRevision, FamiliesRevision, Family, ProtocolRevision, Tables,
};
use wire_core::{Direction, Versions, Wire};
use wire_facts::FileError;

/// One of Eric Young's published Blowfish vectors.
const VECTOR: &str = r#"{
    "subject": "cipher",
    "key": "0000000000000000",
    "plaintext": "0000000000000000",
    "ciphertext": "4ef997456198dd78"
}"#;

wire_core::registry! { static REGISTRY = []; }

/// Loads a folder whose only vector lies that many folders below it.
fn load_from_depth(depth: usize) -> Result<Vectors, FileError> {
    let top = tempfile::tempdir().unwrap();
    let folder = top.path().join("a/".repeat(depth));
    fs::create_dir_all(&folder).unwrap();
    fs::write(folder.join("zeros.json"), VECTOR).unwrap();
    Vectors::load(&top)
}

#[test]
fn vectors_lie_at_most_16_folders_deep() {
    let report = load_from_depth(16).unwrap().run(&REGISTRY, &[]);
    assert!(report.passed(), "{report}");
    let error = load_from_depth(17).unwrap_err().to_string();
    assert!(error.ends_with("is more than 16 folders deep"), "{error}");
}

#[test]
fn text_from_a_vector_cannot_act_on_a_terminal() {
    let folder = tempfile::tempdir().unwrap();
    let hostile = r#"{"message":"\u001b[2J","version":"1.0.0.0","bytes":"00","fields":{}}"#;
    fs::write(folder.path().join("a.json"), hostile).unwrap();
    fs::write(folder.path().join("b.json"), r#"{"subject":"\u001b[2J"}"#).unwrap();
    let text = Vectors::load(&folder).unwrap().run(&REGISTRY, &[]).to_string();
    assert!(!text.contains('\x1b') && text.matches(r"\u{1b}[2J").count() >= 2, "{text:?}");
}

#[derive(Wire)]
struct NoHeader;

#[derive(Wire)]
#[wire(to_server, channel = sonar, revision("1".., command = 0))]
struct Depths {
    #[wire(u24, count = remaining)]
    depths: Vec<u32>,
}

const ALL: Versions = Versions::since([1, 0, 0, 0]);
const BARE: Family = Family { name: "bare", header: NoHeader::LAYOUT, command: None, object: None };
const PADDING_TABLES: Tables<'static> = Tables {
    protocol: &[ProtocolRevision::new(ALL).padded(Direction::ToServer)],
    channels: &[ChannelsRevision {
        versions: ALL,
        channels: &[Channel { name: "sonar", id: 0, family: "bare" }],
    }],
    families: &[FamiliesRevision { versions: ALL, families: &[BARE] }],
    containers: &[],
};

wire_core::registry! { static PADDED for PADDING_TABLES = [Depths]; }

#[test]
fn a_vector_may_have_padding_after_a_list_that_runs_to_the_end() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let vector = r#"{"message":"Depths","bytes":"010000 020000 aabb","fields":{"depths":[1,2]}}"#;
    fs::write(&file, vector).unwrap();
    let report = Vectors::load(&file).unwrap().run(&PADDED, &[]);
    assert!(report.passed(), "{report}");
    // It needs no version, as the protocol has one range of them.
    assert_eq!(report.confirmed[0].to_string(), "Depths from 1.0.0.0");
}
