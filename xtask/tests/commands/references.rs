//! The bundled protocols against the third-party references. These need `WIRE_REFERENCE`.

#![cfg(all(feature = "league", feature = "wildstar"))]

use std::fs;

use serde_json::Value as Json;

use crate::{
    piping::{assert_bodies_round_trip, assert_vectors_pipe_through},
    sandbox::{Run, Sandbox},
};

#[wire_reference::test]
fn every_reference_agrees_and_every_vector_passes() {
    let folder = wire_reference::path!("");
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

#[wire_reference::test]
fn all_of_the_traffic_decodes_and_writes_back_the_same() {
    let folder = wire_reference::path!("");
    for (protocol, counts) in [("league", &[624, 3142][..]), ("wildstar", &[918])] {
        let sandbox = Sandbox::new();
        let mut command = sandbox.command(&format!("check {protocol} --json"));
        let report = Run::of(command.env("WIRE_REFERENCE", &folder)).exits(0).json();
        let tallies = report["traffic"].as_array().unwrap().iter();
        let whole = tallies.filter(|it| it["agree"] == it["payloads"] && it["shortened"] == 0);
        assert_eq!(Vec::from_iter(whole.map(|it| it["agree"].as_u64().unwrap())), counts);
        assert_eq!(report["unjudged_claims"], Json::Array(Vec::new()));
    }
}

#[wire_reference::test]
fn leagues_vectors_can_be_piped_in() {
    let folder = wire_reference::path!("");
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

#[wire_reference::test]
fn wildstars_bodies_can_be_piped_in() {
    let folder = wire_reference::path!("");
    let bodies = fs::read_to_string(folder.join("wildstar/vectors/messages.jsonl")).unwrap();
    assert_bodies_round_trip("wildstar", &bodies);
}

#[test]
fn the_size_of_a_spell_cast_is_filled_in_and_checked() {
    let sandbox = Sandbox::new();
    let mut row = sandbox.run("sample league SpellCastAnswer --version 4.20.0.315").json();
    // The cast is all that follows the header of 5 bytes, a sync id and a byte of flags.
    let size = row["bytes"].as_str().unwrap().len() / 2 - 10;
    let mut encode = |size: Json| {
        row["fields"]["cast"]["size"] = size;
        let run = sandbox.pipe("encode league --batch", format!("{row}\n"));
        run.json()["bytes"] == row["bytes"]
    };
    assert_eq!([size.into(), Json::Null, (size + 1).into()].map(&mut encode), [true, true, false]);
}
