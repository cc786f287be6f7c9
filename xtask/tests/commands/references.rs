//! The bundled protocols against the third-party references. These need `WIRE_REFERENCE`.

#![cfg(all(feature = "league", feature = "wildstar"))]

use std::{
    fs,
    io::{self, Write},
    path::PathBuf,
};

use serde_json::Value as Json;

use crate::{
    piping::{assert_bodies_round_trip, assert_vectors_pipe_through},
    sandbox::{Run, Sandbox},
};

fn reference_folder() -> Option<PathBuf> {
    let folder = std::env::var_os("WIRE_REFERENCE").filter(|folder| !folder.is_empty());
    if folder.is_none() {
        // The harness would capture `eprintln!`, and show nothing of a test that passes.
        io::stderr()
            .write_all(b"skipped a test of the commands: WIRE_REFERENCE is not set\n")
            .unwrap();
    }
    folder.map(|folder| fs::canonicalize(folder).unwrap())
}

#[test]
fn every_reference_agrees_and_every_vector_passes() {
    let Some(folder) = reference_folder() else { return };
    for (protocol, vectors) in [("league", 139), ("wildstar", 724)] {
        let sandbox = Sandbox::new();
        let report = Run::of(
            sandbox.command(&format!("check {protocol} --json")).env("WIRE_REFERENCE", &folder),
        );
        let report = report.exits(0).json();
        assert_eq!(
            (report["passed_vectors"].as_u64(), report["undeclared"].as_u64()),
            (Some(vectors), Some(0))
        );
    }
}

#[test]
fn leagues_vectors_can_be_piped_in() {
    let Some(folder) = reference_folder() else { return };
    let paths = |folder| fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let vectors = paths(folder.join("league/vectors")).flat_map(paths);
    let vectors =
        vectors.map(|path| serde_json::from_slice::<Json>(&fs::read(path).unwrap()).unwrap());
    let mut vectors: Vec<_> = vectors.filter(|vector| vector["subject"] == "message").collect();
    assert_eq!(vectors.len(), 133);
    // One is a header of 5 bytes that an early client has padded, and padding is not written back.
    let is_padded = |it: &&mut Json| it["message"] == "QueryStatus" && it["version"] == "1.0.0.114";
    let padded = vectors.iter_mut().find(is_padded).unwrap();
    let answer = Sandbox::new().pipe("decode league --batch", padded.to_string()).exits(0).json();
    padded["bytes"] = padded["bytes"].as_str().unwrap()[..10].into();
    assert_eq!(answer["bytes"], padded["bytes"]);
    assert_vectors_pipe_through("league", &vectors);
}

#[test]
fn wildstars_bodies_can_be_piped_in() {
    let Some(folder) = reference_folder() else { return };
    let bodies = fs::read_to_string(folder.join("wildstar/vectors/messages.jsonl")).unwrap();
    assert_bodies_round_trip("wildstar", &bodies);
}
