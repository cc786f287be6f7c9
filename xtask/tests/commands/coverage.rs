//! What `check` says that it left unchecked, and `full_coverage`.

use serde_json::json;

use crate::sandbox::Sandbox;

fn configured(keys: &str) -> Sandbox {
    let sandbox = Sandbox::with_references();
    sandbox.write("wire.toml", format!("[protocols.demo]\npins = 'pins.toml'\n{keys}"));
    sandbox
}

const BOTH: &str = "facts = 'facts.jsonl'\nschema = 'schema'\n";

#[test]
fn the_report_names_absent_references_and_what_no_reference_covers() {
    let sandbox =
        configured("schema = 'schema'\nfacts = '$WIRE_REFERENCE/table'\npublished = 'here'");
    insta::assert_snapshot!(sandbox.run("check demo").exits(0).stdout, @r"
    Checking demo
    pinned: Repair from 1.0.0.0 at amount: A botched repair is negative. The schema was written before one had been seen.

    ok: 9 agree, 1 pinned
    not checked: table is absent
    no reference for 7 declarations: 0x0001 c2s, 0x0002 c2s, 0x0002 s2c, 0x0010 s2c, 0x0011 s2c, 0x0012 s2c, 0x0020 c2s
    verified = meaning, 1 layout: Login
    verified = layout, 1 layout: Ship
    not verified, 13 layouts: Say, Fleet, Chart, Upload, Join, Joined, Hail, RepairV1, and more that --json lists
    ");
    let report = sandbox.run("check demo --json").exits(0).json();
    assert_eq!(
        report["absent_references"],
        json!([{"path": "table", "published": "here", "protocol": "demo"}])
    );
    assert_eq!(report["uncovered"][0], json!({"op": 1, "dir": "c2s", "protocol": "demo"}));
}

#[test]
fn the_report_names_each_revision_that_has_no_vector() {
    let sandbox = configured(&format!("{BOTH}vectors = 'vectors'"));
    let lacking = || sandbox.run("check demo --json").exits(0).json()["without_vector"].clone();
    let escaped = json!({"message": "Repair", "from": "3.0.0.0", "protocol": "demo"});
    assert!(!lacking().as_array().unwrap().contains(&escaped));
    std::fs::remove_file(sandbox.path("vectors/repair/escaped.json")).unwrap();
    assert!(lacking().as_array().unwrap().contains(&escaped));
    sandbox.run("check demo").prints("no vector for").prints("Repair from 3.0.0.0");
}

#[test]
fn the_report_names_the_sides_that_have_only_a_summary() {
    let run = configured(BOTH).run("check demo").exits(0);
    run.prints("no tree for 2 declarations: 0x0002 s2c, 0x0020 c2s");
}

#[test]
fn full_coverage_fails_on_anything_that_goes_unchecked() {
    configured(BOTH).run("check demo --full-coverage").exits(0);
    for keys in [
        "facts = 'facts.jsonl'\n".into(),
        format!("{BOTH}vectors = '$WIRE_REFERENCE/vectors'\n"),
        format!("{BOTH}vectors = 'vectors/hail'\n"),
    ] {
        configured(&keys).run("check demo").exits(0);
        configured(&keys)
            .run("check demo --full-coverage")
            .exits(1)
            .prints("full coverage is required");
        let run = configured(&format!("{keys}full_coverage = true")).run("check demo --json");
        assert_eq!(run.exits(1).json()["passed"], false);
    }
    let sandbox = configured(BOTH);
    sandbox.add_undeclared_row();
    sandbox.run("check demo --full-coverage").exits(1);
}

#[test]
#[cfg(feature = "wildstar")]
fn a_protocol_with_no_reference_at_hand_is_in_the_json_and_fails_full_coverage() {
    let report = Sandbox::new().run("check --json").exits(0).json();
    assert_eq!((&report["protocols"], &report["agree"]), (&json!(["demo"]), &json!(13)));
    let absent = report["absent_references"].as_array().unwrap();
    assert!(absent.iter().any(|it| it["path"] == "wildstar/facts-16042.jsonl"), "{absent:?}");
    Sandbox::new().run("check --full-coverage").exits(1).says("wildstar");
}

#[test]
fn a_configured_protocol_that_the_binary_lacks_is_named() {
    let sandbox = configured(&format!("{BOTH}[protocols.other]\nfacts = 'other.jsonl'"));
    assert_eq!(sandbox.run("check --json").exits(0).json()["unknown_protocols"], json!(["other"]));
    sandbox.run("check --full-coverage").exits(1).says("no protocol `other`");
}
