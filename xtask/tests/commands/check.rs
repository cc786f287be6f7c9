//! `check`: its sources, its pins, its JSON and its exit codes.

use serde_json::json;

use crate::sandbox::{Sandbox, wire};

#[test]
fn the_demo_is_checked_in_full_from_any_folder() {
    let report = wire("check demo --json").exits(0).json();
    assert_eq!(report["disagreements"].as_array().unwrap().len(), 5);
    assert!(report["disagreements"].as_array().unwrap().iter().all(|it| it["pinned"] == true));
    assert_eq!((&report["undeclared"], &report["stale_pins"]), (&json!(0), &json!([])));
    assert_eq!((&report["agree"], &report["passed_vectors"]), (&json!(13), &json!(22)));
}

#[test]
#[cfg(all(feature = "league", feature = "wildstar"))]
fn an_absent_reference_is_said_to_be_so_with_where_it_is_published() {
    let run =
        wire("check").exits(0).prints("Checking demo").says("league: its reference is absent");
    run.says("wildstar/facts-16042.jsonl").says("https://github.com/dacevedo12/trueshot-spec");
    wire("check league").exits(2).says("nothing was checked");
}

#[test]
fn a_changed_width_fails_and_names_the_field() {
    let sandbox = Sandbox::with_references();
    sandbox.widen_a_field("facts.jsonl");
    sandbox.run("check demo --facts facts.jsonl --pins pins.toml").exits(1).prints("build");

    let report =
        sandbox.run("check demo --facts facts.jsonl --pins pins.toml --json").exits(1).json();
    let found = report["disagreements"]
        .as_array()
        .unwrap()
        .iter()
        .find(|it| it["pinned"] == false)
        .unwrap();
    assert_eq!(
        (&found["op"], &found["dir"], &found["path"]),
        (&json!(1), &json!("c2s"), &json!("[0]"))
    );
    assert!(found["text"].as_str().unwrap().contains("17"));
}

#[test]
fn a_given_source_replaces_the_configured_ones_and_their_pins() {
    let sandbox = Sandbox::with_references();
    let report = sandbox.run("check demo --schema schema --json").exits(1).json();
    let [found] = &report["disagreements"].as_array().unwrap()[..] else { panic!("{report}") };
    assert_eq!((&found["message"], &found["from"]), (&json!("Repair"), &json!("1.0.0.0")));
    assert_eq!((&found["pinned"], &report["passed_vectors"]), (&json!(false), &json!(0)));
    sandbox.run("check demo --schema schema --pins pins.toml").exits(0);
}

#[test]
fn a_source_alone_finds_its_protocol() {
    let sandbox = Sandbox::with_references();
    for source in ["--facts facts.jsonl", "--schema schema", "--vectors vectors"] {
        sandbox.run(&format!("check {source} --pins pins.toml")).exits(0).prints("Checking demo");
    }
}

#[test]
fn a_schema_that_breaks_a_rule_fails_the_check_and_a_malformed_one_is_unreadable() {
    let (sandbox, file) = (Sandbox::with_references(), "schema/messages/Repair.json");
    sandbox.edit(file, r#""when": "remaining""#, r#""when": "purse""#);
    sandbox.run("check --schema schema").exits(1).prints("Checking demo").prints("Repair.json:");
    let report = sandbox.run("check demo --schema schema --json").exits(1).json();
    let found = &report["disagreements"][0];
    assert_eq!(
        [&found["message"], &found["from"], &found["pinned"]],
        [&json!("Repair"), &json!("2.0.0.0"), &json!(false)]
    );
    assert!(found["path"].as_str().unwrap().contains("yard"), "{found}");

    sandbox.write(file, "{");
    sandbox.run("check demo --schema schema").exits(2).says("Repair.json:1");
}

#[test]
fn a_stale_pin_fails() {
    let sandbox = Sandbox::with_references();
    sandbox.edit("facts.jsonl", "{0:0=(),1=(6),2=(6 6),3=(6 6 6)}", "[0:6]");
    let report =
        sandbox.run("check demo --facts facts.jsonl --pins pins.toml --json").exits(1).json();
    assert_eq!(report["stale_pins"][0]["op"], 0x12);
}

#[test]
fn rewritten_pins_keep_their_reasons_and_a_new_one_fails_until_it_has_one() {
    let sandbox = Sandbox::with_references();
    let check = "check demo --facts facts.jsonl --pins pins.toml";
    sandbox.widen_a_field("facts.jsonl");
    sandbox.run(&format!("{check} --update-pins")).exits(1).says("rewrote pins.toml");
    sandbox.run(check).exits(1).prints("no reason");
    sandbox.edit("pins.toml", r#"reason = """#, r#"reason = "A later client.""#);
    sandbox.run(check).exits(0).prints("samples of a count");
}

#[test]
fn carried_pins_are_not_rewritten_to_no_effect() {
    wire("check demo --update-pins").exits(2).says("no pins file");
}

#[test]
fn a_misspelt_path_or_an_empty_source_never_passes() {
    let sandbox = Sandbox::with_references();
    sandbox.write("empty/README.md", "");
    sandbox.write("empty.jsonl", "\n");
    for flag in ["--facts", "--schema", "--vectors"] {
        for path in ["misspelt", "empty", "empty.jsonl"] {
            let run = sandbox.run(&format!("check demo {flag} {path} --json")).exits(2).says(path);
            assert_eq!(run.stdout, "");
        }
    }
    sandbox.run("check demo --facts facts.jsonl --pins misspelt").exits(2).says("misspelt");
}
