//! Finding the vectors in a folder.

use std::fs;

use wire_conformance::vectors::Vectors;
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
