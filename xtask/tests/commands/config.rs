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
    let saved = "\u{feff}version = 1\r\n# ours\r\n\r\n[protocols.demo]\r\npins = 'pins.toml'\r\n\r\n\
                 facts = './facts.jsonl' # ours\r\n";
    assert_eq!(configured(saved).run("check demo --json").exits(0).stdout, clean);
}

#[test]
fn any_unknown_key_is_an_error() {
    let refused = |config: &str| configured(config).run("check demo").exits(2);
    refused(&CONFIG.replace("pins =", "pnis ="))
        .says("wire.toml:5: unknown key `pnis`; did you mean `pins`?");
    refused(&format!("{CONFIG}note = 3"))
        .says("wire.toml:6: unknown key `note`, expected one of `facts`");
    refused(&format!("owner = 'us'\n{CONFIG}")).says("wire.toml:1: unknown key `owner`");
    let hash = format!("sha256 = '{}'\nschema =", "00".repeat(32));
    refused(&CONFIG.replace("facts =", &hash)).says("has a `sha256`, but no `facts`");
}

#[test]
fn a_misspelt_protocol_is_not_checked_against_the_built_in_references() {
    let run = configured(&CONFIG.replace("demo", "dmeo")).run("check");
    run.exits(2).says("no protocol `dmeo`; did you mean `demo`?");
}

#[test]
fn pins_are_not_rewritten_for_a_table_with_the_wrong_hash() {
    let sandbox = Sandbox::with_references();
    let (pins, hash) =
        (sandbox.read("pins.toml"), hex::encode(Sha256::digest(sandbox.read("facts.jsonl"))));
    sandbox.write("wire.toml", format!("{CONFIG}sha256 = '{hash}'"));
    sandbox.edit("facts.jsonl", "{0:0=(),1=(6),2=(6 6),3=(6 6 6)}", "[0:6]");
    for sources in ["", "--facts facts.jsonl --pins ./pins.toml"] {
        let run = sandbox.run(&format!("check demo --update-pins {sources}"));
        run.exits(1).prints("has SHA-256").says("pins.toml is left as it is");
        assert_eq!(sandbox.read("pins.toml"), pins);
    }
}

#[test]
fn a_run_that_cannot_judge_a_pin_does_not_drop_it() {
    let unknown = r#"{"op":1,"dir":"c2s","c2s":{"kind":"unknown"}}"#;
    for (config, change, code) in [
        (format!("{CONFIG}schema = '$WIRE_REFERENCE/schema'"), None, 0),
        (CONFIG.replace("facts.jsonl", "$WIRE_REFERENCE/facts") + "schema = 'schema'", None, 0),
        (format!("{CONFIG}schema = 'schema'"), Some(("schema/channels.json", "{")), 2),
        (format!("{CONFIG}schema = 'schema'"), Some(("schema/channels.json", "{}")), 1),
        (
            CONFIG.to_owned() + &CONFIG[12..].replace("demo", "other"),
            Some(("facts.jsonl", unknown)),
            1,
        ),
    ] {
        let sandbox = configured(&config);
        let pins = sandbox.read("pins.toml");
        change.inspect(|(file, text)| sandbox.write(file, text));
        sandbox.run("check demo --update-pins").exits(code);
        assert_eq!(sandbox.read("pins.toml"), pins, "{config}");
    }
}

#[test]
fn a_pin_that_is_dropped_is_printed_with_its_reason() {
    let sandbox = configured(CONFIG);
    sandbox.edit("facts.jsonl", "{0:0=(),1=(6),2=(6 6),3=(6 6 6)}", "[0:6]");
    let run = sandbox.run("check demo --update-pins").exits(0);
    run.says("dropped the pin on 0x0012 s2c at [1]: The table's arms are samples of a count.");
}

#[test]
fn a_broken_file_is_named_with_its_line_and_cause() {
    let broken = |old, new| configured(&CONFIG.replace(old, new)).run("check demo").exits(2);
    broken("\"pins.toml\"", "3").says("wire.toml:5: invalid type: integer `3`");
    broken("pins =", "facts =").says("wire.toml:5: duplicate key");
    broken("pins = \"pins.toml\"", "sha256 = \"abc\"")
        .says("wire.toml:5: `sha256` is 64 hex digits");
    broken("facts.jsonl", "").says("wire.toml:4: the path is empty");
    broken(CONFIG, "protocols.demo = [\"facts.jsonl\"]")
        .says("wire.toml:1: invalid type: sequence");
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
fn the_hash_may_be_that_of_a_table_with_its_byte_order_mark_or_without() {
    let sandbox = Sandbox::with_references();
    let table = sandbox.read("facts.jsonl");
    sandbox.write("facts.jsonl", format!("\u{feff}{table}"));
    for hashed in [sandbox.read("facts.jsonl"), table] {
        let hash = hex::encode(Sha256::digest(hashed));
        sandbox.write("wire.toml", format!("{CONFIG}sha256 = '{hash}'"));
        sandbox.run("check demo").exits(0);
    }
}

#[cfg(unix)]
#[test]
fn the_table_that_is_hashed_is_the_one_that_was_compared_even_from_a_pipe() {
    use std::{io::Write, process::Stdio};
    let sandbox = Sandbox::with_references();
    let table = sandbox.read("facts.jsonl");
    let (config, hash) = (CONFIG.replace("facts.jsonl", "/dev/stdin"), Sha256::digest(&table));
    sandbox.write("wire.toml", format!("{config}sha256 = '{}'", hex::encode(hash)));
    let mut command = sandbox.command("check demo");
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(table.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stdout));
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
