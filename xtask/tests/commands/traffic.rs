//! `check --traffic`: its files, its report, its suggestions and its pins.

use serde_json::{Value as Json, json};

use crate::sandbox::{Sandbox, lines};

/// Command 21, ship 42, at (-3, 4), 1.5 planks.
const REPAIR: &str = "15 2a000000 fdff0400 0000c03f";

fn event(bytes: &str) -> Json {
    json!({"version": "2.0.0.0", "channel": "events", "dir": "s2c", "bytes": bytes})
}

fn say(bytes: &str) -> Json {
    json!({"op": 2, "dir": "s2c", "bytes": bytes})
}

fn recorded(rows: &[Json]) -> Sandbox {
    let sandbox = Sandbox::with_references();
    sandbox.write("game.jsonl", lines(rows));
    sandbox
}

const CHECK: &str = "check demo --traffic game.jsonl";

#[test]
fn good_traffic_passes_and_says_which_declarations_it_exercised() {
    let sandbox = recorded(&[say("0600"), event(REPAIR), event(REPAIR)]);
    let run = sandbox.run("check --traffic game.jsonl").exits(0).prints("ok: 3 payloads agree");
    run.prints("traffic at 2.0.0.0: 2 of 2 decode and write back the same (100.00%)")
        .prints("exercised 2: 0x0002 s2c (1), Repair from 2.0.0.0 (2)");
    let report = sandbox.run(&format!("{CHECK} --json")).json();
    assert_eq!(
        report["exercised"][1],
        json!({"message": "Repair", "from": "2.0.0.0", "count": 2, "protocol": "demo"})
    );
    assert_eq!(report["traffic"][1]["agree"], 2);
}

#[test]
fn failures_are_grouped_by_message_and_cause_with_a_count_and_an_example() {
    let short = ["15 2a000000 fdff0400 0000", "15 2a000000 fdff0400 00"].map(event);
    let [first, second] = short;
    let sandbox = recorded(&[say("0600ff"), event(REPAIR), first, second]);
    let run = sandbox.run(CHECK).exits(1).prints("FAILED: 1 payload agrees, 2 unpinned");
    run.prints("error: Repair in 2.0.0.0 at amount: the traffic has too few bytes")
        .prints("seen 2 times, first at game.jsonl:3")
        .prints("needs 32 bits, has 16")
        .prints("its body is fdff04000000")
        .prints("error: opcode 0x0002 s2c: the traffic has bytes left over")
        .prints("1 of 3 decode and write back the same (33.33%)");
}

#[test]
fn a_payload_that_decodes_and_writes_back_otherwise_fails() {
    // The message has 15 bits, and a writer clears the last of its second byte.
    let run = recorded(&[say("0680")]).run(CHECK).exits(1);
    run.prints("other bytes are written back").prints("at bit 8");
}

#[test]
fn padding_and_trailing_bytes_pass_and_are_counted() {
    let row =
        json!({"version": "2.0.0.0", "channel": "gate", "dir": "s2c", "bytes": "000007 cafe"});
    recorded(&[row]).run(CHECK).exits(0).prints("1 of them less padding or trailing bytes");
}

#[test]
fn an_unknown_command_gets_the_layouts_of_other_versions_that_fit_all_of_its_payloads() {
    let (four, five) = (event("16 2a000000 01900304"), event("16 2a000000 0190030405"));
    let run = recorded(&[four.clone(), four.clone()]).run(CHECK).exits(1);
    run.prints("error: command 22 on channel events s2c at 2.0.0.0")
        .prints("all fit `RepairV1`, which is command 20 on events at 1.0.0.0..2.0.0.0");
    let run = recorded(&[four, five]).run(CHECK).exits(1).omits("all fit");
    run.prints("no layout of another version fits them all");
}

#[test]
fn the_entries_after_an_unknown_one_are_still_read() {
    // The second entry has a body of 8 bytes and a command, and steps to the next ship.
    let container = event("ff02 09 16 2a000000 01900304  22 15 01 fdff0400 0000c03f");
    let run = recorded(&[container]).run(CHECK).exits(1).prints("game.jsonl:1, entry 0");
    run.prints("0 of 1 decode").prints("exercised 1: Repair from 2.0.0.0 (1)");
}

#[test]
fn an_example_never_shows_a_message_that_has_a_secret() {
    // A login that ends after its password, which is "pw".
    let login = json!({"op": 1, "dir": "c2s", "bytes": "aa3e08616e6e650300700077000000"});
    let sandbox = recorded(&[login]);
    sandbox.run(CHECK).exits(1).prints("game.jsonl:1").omits("70007700").omits("at bit");
    sandbox.run(&format!("{CHECK} --json")).omits("70007700");
}

#[test]
fn a_row_that_the_protocol_has_no_place_for_fails() {
    let row = json!({"version": "2.0.0.0", "channel": "evnts", "dir": "s2c", "bytes": REPAIR});
    let undeclared = json!({"op": 99, "dir": "s2c", "bytes": "00"});
    let run = recorded(&[row, undeclared]).run(CHECK).exits(1);
    run.prints("has no channel `evnts`").prints("opcode 0x0063 s2c: the traffic has a message");
}

#[test]
fn a_pin_with_a_reason_covers_its_own_cause_until_it_is_stale() {
    let sandbox = recorded(&[say("0600ff")]);
    let check = format!("{CHECK} --pins pins.toml");
    sandbox.run(&format!("{check} --update-pins")).exits(1).prints("no reason");
    assert!(sandbox.read("pins.toml").contains("samples of a count"));
    sandbox.edit("pins.toml", r#"reason = """#, r#"reason = "A proxy adds these.""#);

    sandbox.write("game.jsonl", lines(&[say("0600ff"), say("0600ffff")]));
    sandbox.run(&check).exits(0).prints("A proxy adds these.").prints("seen 2 times");
    sandbox.run("check demo --facts facts.jsonl --pins pins.toml").exits(0);
    sandbox.write("game.jsonl", lines(&[say("0600ff"), say("06")]));
    sandbox.run(&check).exits(1).prints("1 unpinned, 1 pinned");
    sandbox.write("game.jsonl", lines(&[say("0600")]));
    sandbox.run(&check).exits(1).prints("stale pin: opcode 0x0002 s2c");
}

#[test]
fn wire_toml_names_files_and_folders_as_users_save_them() {
    let sandbox = recorded(&[say("0600")]);
    sandbox.write(
        "more/a/GAME.JSONL.txt",
        format!("\u{feff}{}\r\n\r\n", event(&REPAIR.to_uppercase())),
    );
    sandbox.write("more/notes.md", "");
    for (paths, count) in
        [("'more'", "1 payload agrees"), ("['more', 'game.jsonl']", "2 payloads agree")]
    {
        sandbox.write("wire.toml", format!("[protocols.demo]\ntraffic = {paths}"));
        sandbox.run("check demo").exits(0).prints(count).prints("not read").prints("notes.md");
    }
    sandbox
        .write("wire.toml", "[protocols.demo]\ntraffic = ['game.jsonl', '$WIRE_REFERENCE/more']");
    sandbox.run("check demo").exits(0).prints("not checked: more is absent");
    sandbox.write("wire.toml", "[protocols.demo]\ntraffic = ['']");
    sandbox.run("check demo").exits(2).says("wire.toml:2: the path is empty");
}

#[test]
fn a_file_that_is_missing_empty_or_broken_is_an_error_with_its_line() {
    let sandbox = recorded(&[say("0600"), say("060"), json!({"op": 2})]);
    sandbox.run(CHECK).exits(2).says("game.jsonl:2: not a valid row");
    sandbox.edit("game.jsonl", r#""060""#, r#""0600""#);
    sandbox.run(CHECK).exits(2).says("game.jsonl:3: the row has no `bytes`");
    sandbox.write("game.jsonl", "\n");
    sandbox.run(CHECK).exits(2).says("game.jsonl: holds no traffic");
    sandbox.write("empty/README.md", "");
    for path in ["misspelt", "empty"] {
        sandbox.run(&format!("check demo --traffic {path}")).exits(2).says(path);
    }
}

#[test]
fn good_traffic_does_not_excuse_a_table_that_was_compared_with_nothing() {
    let sandbox = recorded(&[say("0600")]);
    let sides = [(1, "c2s"), (2, "both"), (16, "s2c"), (17, "s2c"), (18, "s2c"), (32, "c2s")];
    let rows = sides.map(|(op, dir)| {
        let mut row = json!({"op": op, "dir": dir});
        for side in ["c2s", "s2c"].into_iter().filter(|side| [side, &"both"].contains(&&dir)) {
            row[side] = json!({"kind": "unknown"});
        }
        row
    });
    sandbox.write("unknown.jsonl", lines(&rows));
    sandbox.run(&format!("{CHECK} --facts unknown.jsonl")).exits(1).prints("nothing was compared");
}

#[test]
#[cfg(feature = "league")]
fn a_bundled_protocols_claims_fail_no_wire_toml_that_has_no_traffic_for_it() {
    let sandbox = Sandbox::new();
    sandbox.write("vector.json", sandbox.run("sample league Damage --version 4.20.0.315").stdout);
    sandbox.write("wire.toml", "[protocols.league]\nvectors = 'vector.json'");
    sandbox.run("check league").exits(0).prints("not judged without all of the traffic");
}
