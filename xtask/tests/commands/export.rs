//! `export`.

use crate::sandbox::Sandbox;

#[test]
fn check_accepts_what_export_writes() {
    let sandbox = Sandbox::new();
    sandbox
        .run("export demo --facts ours.jsonl --schema ours")
        .exits(0)
        .says("cannot say all of 0x0011 s2c, 0x0020 c2s")
        .says("a table has no byte order");
    let report = sandbox.run("check demo --facts ours.jsonl --schema ours --json").exits(0).json();
    // The 14 that agree with the references, and the 3 that are pinned there.
    assert_eq!(report["agree"], 17);
    assert_eq!(sandbox.run("export demo --facts -").exits(0).stdout, sandbox.read("ours.jsonl"));
}

#[test]
fn export_does_not_replace_a_reference_by_a_slip() {
    let sandbox = Sandbox::with_references();
    let files = || [sandbox.read("facts.jsonl"), sandbox.read("schema/messages/Repair.json")];
    let before = files();
    sandbox.run("export demo --facts facts.jsonl").exits(2).says("--force");
    sandbox.run("export demo --schema schema").exits(2);
    assert_eq!(files(), before);
    sandbox.run("export demo --facts facts.jsonl --force").exits(0);
    assert_ne!(files(), before);
}
