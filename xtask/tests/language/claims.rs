//! `verified` and `basis`, which traffic must back. The demo claims nothing, so the other tests of
//! `check --traffic` are in `commands/traffic.rs`.

use serde_json::json;
use wire_core::Wire;
use wire_messages::demo::TABLES;

use crate::{
    declarations::{Numbers, Plain},
    runner::run,
    sandbox::{Sandbox, lines},
};

#[derive(Wire)]
#[wire(opcode = 1, to_client, verified = live)]
struct Heard {
    #[wire(u8, when = remaining, verified = live)]
    extra: Option<u8>,
}

#[derive(Wire)]
#[wire(to_client, channel = events)]
#[wire(revision("2.0.0.0".."3.0.0.0", command = 90, basis = traffic))]
#[wire(revision("3.0.0.0".."4.0.0.0", command = 91, basis = inferred))]
struct Found {
    #[wire(u8)]
    amount: u8,
}

wire_core::registry! { pub static FOUND for TABLES = [Plain, Found]; }
wire_core::registry! { pub static LIVE = [Heard, Numbers]; }

pub fn a_claim_of_live_fails_until_traffic_has_the_message_and_the_field() {
    let sandbox = Sandbox::new();
    let check = |words, bytes| {
        sandbox.write("game.jsonl", lines(&[json!({"op": 1, "dir": "s2c", "bytes": bytes})]));
        run(&sandbox, words, "")
    };
    let given = "check live --traffic game.jsonl";
    check(given, "0102").exits(1).prints("`Heard` says `verified = live`, and no traffic backs");
    check(given, "").exits(1).prints("`Heard.extra` says").omits("`Heard` says");
    let passed = check(given, "01").exits(0).prints("verified = live, 1 layout: Heard");
    passed.prints("not verified, 1 layout: Numbers");
    let report = check("check live --traffic game.jsonl --json", "").exits(1).json();
    assert_eq!(report["verified"][0]["level"], "live");
    assert_eq!(report["unbacked_claims"][0]["name"], "Heard.extra");

    let vector = json!({"op": 1, "dir": "s2c", "bytes": "01", "fields": {"extra": 1}});
    sandbox.write("vector.json", vector.to_string());
    check("check live --vectors vector.json", "").exits(0).prints("not judged");
    let keys = "[protocols.live]\nvectors = 'vector.json'\n";
    sandbox.write("wire.toml", keys);
    check("check live", "").exits(1).prints("no traffic backs");
    // The traffic that is absent, or that the command line replaces, may back them.
    sandbox.write("wire.toml", format!("{keys}traffic = '$WIRE_REFERENCE/live'"));
    check("check live", "").exits(0).prints("not judged without all of the traffic, 2 claims");
    check(given, "").exits(0).prints("not judged without all of the traffic, 1 claim");
}

pub fn a_revision_that_the_schema_lacks_says_what_it_rests_on() {
    let sandbox = Sandbox::new();
    run(&sandbox, "export plain --schema plain", "").exits(0);
    let check = |flags: &str, version, bytes| {
        let row = json!({"version": version, "channel": "events", "dir": "s2c", "bytes": bytes});
        sandbox.write("game.jsonl", lines(&[row]));
        run(&sandbox, &format!("check found --schema plain --traffic game.jsonl{flags}"), "")
    };
    let backed = check("", "2.0.0.0", "5a 2a000000 07").exits(0);
    backed
        .prints("basis = traffic, 1 revision: Found from 2.0.0.0")
        .prints("no reference for 1 declaration: Found from 3.0.0.0");
    check(" --full-coverage", "2.0.0.0", "5a 2a000000 07").exits(1);
    check("", "3.0.0.0", "5b 2a000000 07")
        .exits(1)
        .prints("`Found from 2.0.0.0` says `basis = traffic`");
    run(&sandbox, "show found Found", "").prints("events (reliable), basis = inferred");

    // Where a schema does have the version, it is compared as any other.
    run(&sandbox, "export found --schema found", "").exits(0);
    sandbox.edit("found/messages/Found.json", "91", "92");
    run(&sandbox, "check found --schema found", "").exits(1).prints("command 92");
}
