//! `wire.toml` and `WIRE_REFERENCE`.

use sha2::{Digest, Sha256};

use crate::sandbox::{Run, Sandbox};

const CONFIG: &str =
    "version = 1\n\n[protocols.demo]\nfacts = \"facts.jsonl\"\npins = \"pins.toml\"\n";

fn configured(config: &str) -> Sandbox {
    let sandbox = Sandbox::with_references();
    sandbox.write("wire.toml", config);
    sandbox
}

#[test]
fn paths_are_relative_to_the_file_which_is_found_from_a_folder_below() {
    let sandbox = configured(CONFIG);
    let below = || Run::of(sandbox.command("check demo").current_dir(sandbox.path("schema/types")));
    below().exits(0).omits("vectors pass");
    sandbox.widen_a_field("facts.jsonl");
    below().exits(1);
}

#[test]
fn it_reads_the_same_as_people_save_it() {
    let clean = configured(CONFIG).run("check demo --json").exits(0).stdout;
    let saved = "\u{feff}version = 1\r\nowner = \"us\"\r\n\r\n[protocols.demo]\r\npins = 'pins.toml'\r\n\r\n\
                 note = 3\r\nfacts = './facts.jsonl' # ours\r\n";
    assert_eq!(configured(saved).run("check demo --json").exits(0).stdout, clean);
}

#[test]
fn a_misspelt_key_gets_a_suggestion_and_does_not_pass() {
    let run = configured(&CONFIG.replace("facts =", "fatcs =")).run("check demo");
    run.exits(2).says("did you mean `facts`?").says("nothing to check demo against");
}

#[test]
fn a_misspelt_protocol_gets_a_suggestion() {
    let run = configured(&CONFIG.replace("demo", "dmeo")).run("check");
    run.says("no protocol `dmeo`; did you mean `demo`?").says("using the built-in references");
}

#[test]
fn a_broken_file_is_named_with_its_line_and_cause() {
    let broken = |old, new| configured(&CONFIG.replace(old, new)).run("check demo").exits(2);
    broken("\"pins.toml\"", "3").says("wire.toml:5: invalid type: integer `3`");
    broken("pins =", "facts =").says("wire.toml:5: duplicate key");
    broken("pins = \"pins.toml\"", "sha256 = \"abc\"")
        .says("wire.toml:5: `sha256` is 64 hex digits");
    broken("facts.jsonl", "").says("wire.toml:4: the path is empty");
    broken(CONFIG, "").says("wire.toml: has no `[protocols.NAME]`");
    broken("version = 1", "version = 2").says("wire.toml:1: is in format 2");
}

#[test]
fn a_table_must_have_its_pinned_hash_whatever_its_line_ends() {
    let sandbox = Sandbox::with_references();
    let table = sandbox.read("facts.jsonl");
    let hash = hex::encode_upper(Sha256::digest(&table));
    sandbox.write("wire.toml", format!("{CONFIG}sha256 = \"{hash}\"\n"));
    sandbox.run("check demo").exits(0);
    sandbox.write("facts.jsonl", table.replace('\n', "\r\n"));
    sandbox.run("check demo").exits(0);

    sandbox.edit("facts.jsonl", "\"class\":\"strings\"", "\"class\":\"other\"");
    sandbox.run("check demo").exits(1).prints("has SHA-256");
    assert_eq!(sandbox.run("check demo --json").exits(1).json()["passed"], false);
}

#[test]
fn a_third_party_reference_may_be_absent_only_while_the_variable_is_unset() {
    let sandbox = configured(&format!(
        "{CONFIG}vectors = \"$WIRE_REFERENCE/cipher\"\npublished = \"the harbour office\"\n"
    ));
    let with = |folder| Run::of(sandbox.command("check demo").env("WIRE_REFERENCE", folder));
    sandbox.run("check demo").exits(0).says("absent").says("the harbour office");
    with("vectors").exits(0).prints("1 vector").omits("absent");
    with("schema").exits(2).says("schema/cipher");
}

#[test]
fn the_binary_carries_the_repositorys_own_file() {
    let file = crate::sandbox::repository_file;
    assert_eq!(
        file("xtask/bundled.toml"),
        file("wire.toml"),
        "run `cp wire.toml xtask/bundled.toml`"
    );
}
