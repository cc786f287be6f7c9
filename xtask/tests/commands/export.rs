//! `export`.

use crate::sandbox::Sandbox;

#[test]
fn check_accepts_the_schema_that_export_writes() {
    let sandbox = Sandbox::new();
    sandbox.run("export demo --schema ours").exits(0);
    // The 9 that agree with the demo's own schema, and the 1 that is pinned there.
    assert_eq!(sandbox.run("check demo --schema ours --json").exits(0).json()["agree"], 10);
}

#[test]
fn nothing_is_written_where_a_table_would_mean_something_else() {
    let sandbox = Sandbox::new();
    let run = sandbox.run("export demo --facts ours.jsonl --schema ours").exits(2);
    run.says("0x0010 s2c, Ship").says("16be").says("0x0011 s2c, Fleet").omits("Upload");
    assert!(!sandbox.path("ours.jsonl").exists() && !sandbox.path("ours").exists());
    assert_eq!(sandbox.run("export demo --facts -").exits(2).stdout, "");
}

#[test]
fn export_does_not_replace_a_reference_by_a_slip() {
    let sandbox = Sandbox::with_references();
    let files = || [sandbox.read("facts.jsonl"), sandbox.read("schema/messages/Repair.json")];
    let before = files();
    sandbox.run("export demo --facts facts.jsonl").exits(2).says("--force");
    sandbox.run("export demo --schema schema").exits(2);
    assert_eq!(files(), before);
}

#[test]
#[cfg(feature = "wildstar")]
fn check_accepts_the_table_that_export_writes_and_force_replaces_one() {
    let sandbox = Sandbox::with_references();
    sandbox.run("export wildstar --facts facts.jsonl --force").exits(0);
    assert_eq!(
        sandbox.run("check wildstar --facts facts.jsonl --json").exits(0).json()["agree"],
        1157
    );
    assert_eq!(
        sandbox.run("export wildstar --facts -").exits(0).stdout,
        sandbox.read("facts.jsonl")
    );
}
