//! What the commands show of a `secret` field, and of its length.

use serde_json::json;

use crate::sandbox::{Run, Sandbox, wire};

/// Its password is "pw": the bytes `70 00 77 00`.
const LOGIN: &str = "aa3e08616e6e65030070007700000004030201050006000708090a0b0c0d0e0c";
/// The same, but its password is "pwd".
const LONGER: &str = "aa3e08616e6e650400700077006400000004030201050006000708090a0b0c0d0e0c";

#[test]
fn a_secret_is_in_no_dump_unless_asked_for() {
    let decode = |flags: &str, hex: &str| wire(&format!("decode demo --op 1 {flags} {hex}"));
    decode("", LOGIN).exits(0).prints("password: <secret>").omits("pw");
    decode("--explain", LOGIN).exits(0).prints("** **").omits("pw").omits("70 00").omits("77 00");
    // A bad account name stops the reading before the password is reached.
    let bad = LOGIN.replace("616e6e65", "ff6e6e65");
    decode("--explain", &bad).exits(1).prints("stopped").omits("70 00").omits("77 00");
    decode("--show-secrets", LOGIN).exits(0).prints("password: \"pw\"");
    decode("--explain --show-secrets", LOGIN).exits(0).prints("70 00 77 00").prints("\"pw\"");
}

#[test]
fn nothing_that_is_printed_depends_on_a_secrets_length() {
    let sandbox = Sandbox::with_references();
    // Whole, then cut short after the password, then with a byte too many.
    let endings = [(0, ""), (6, ""), (0, "00")];
    for source in ["demo", "demo --explain", "facts.jsonl", "facts.jsonl --explain"] {
        for (cut, extra) in endings {
            let [short, long] = [LOGIN, LONGER].map(|hex| {
                let run = sandbox
                    .run(&format!("decode {source} --op 1 {}{extra}", &hex[..hex.len() - cut]));
                assert_eq!(run.code == 0, (cut, extra) == (0, ""), "{run:?}");
                run.stdout + &run.stderr
            });
            assert_eq!(short, long);
        }
    }
}

#[test]
fn a_count_in_a_field_of_its_own_is_hidden_with_its_secret() {
    let sandbox = Sandbox::new();
    // The demo's `Login`, where the table takes the password for a counted list.
    let side = json!({"kind": "computed", "tree": "16 n 16 [2:16] 32 16 16 64 8"});
    sandbox.write("other.jsonl", json!({"op": 1, "dir": "c2s", "c2s": side}).to_string());
    let [short, long] = [LOGIN, LONGER].map(|hex| {
        sandbox.run(&format!("decode other.jsonl --op 1 {hex}")).exits(0).prints("anne")
    });
    assert_eq!(short.prints("<secret>").stdout, long.stdout);
}

#[test]
fn what_the_declarations_call_secret_is_hidden_under_a_table_or_a_schema() {
    let sandbox = Sandbox::with_references();
    for source in ["demo --facts facts.jsonl", "--facts facts.jsonl", "facts.jsonl"] {
        let decode = |rest: &str| sandbox.run(&format!("decode {source} --op 1 {rest}"));
        decode(LOGIN).exits(0).prints("\"anne\"").prints("<secret>").omits("pw");
        decode(&format!("--explain {LOGIN}")).exits(0).omits("pw").omits("70 00");
        decode(&format!("--explain {}", &LOGIN[..24])).exits(1).omits("70");
        decode(&format!("--show-secrets {LOGIN}")).exits(0).prints("\"pw\"");
    }
    let join = "--version 2.0.0.0 --message Join --key 000102030405060708090a0b0c0d0e0f \
                00416e6e6500000000b95f64b2b6b7dcc5a1b2c3";
    let by_declarations = sandbox.run(&format!("decode demo {join}")).exits(0).prints("<secret>");
    assert_eq!(sandbox.run(&format!("decode schema {join}")).stdout, by_declarations.stdout);
}

#[test]
fn a_table_of_another_protocol_hides_nothing_for_sharing_an_opcode() {
    let sandbox = Sandbox::new();
    let side = json!({"kind": "fixed", "bits": 8, "widths": [8]});
    sandbox.write("other.jsonl", json!({"op": 1, "dir": "c2s", "c2s": side}).to_string());
    sandbox.run("decode other.jsonl --op 1 2a").exits(0).prints("42");
    sandbox.run("decode demo --facts other.jsonl --op 1 2a").exits(0).omits("42");
}

/// `script` gives the command a terminal for its output.
#[cfg(target_os = "linux")]
#[test]
fn a_batch_gives_secrets_to_a_pipe_and_not_to_a_terminal() {
    let sandbox = Sandbox::with_references();
    let on_terminal = |words: &str| {
        let command = format!("'{}' {words} --batch --op 1 < input", env!("CARGO_BIN_EXE_wire"));
        let mut script = std::process::Command::new("script");
        Run::of(script.args(["-qec", &command, "/dev/null"]).current_dir(sandbox.path(""))).exits(0)
    };
    let decoded = sandbox.pipe("decode demo --batch --op 1", json!({"bytes": LOGIN}).to_string());
    let decoded = decoded.exits(0).prints("\"pw\"").prints(LOGIN).stdout;
    for source in ["demo", "facts.jsonl"] {
        on_terminal(&format!("decode {source}")).prints("anne").omits("pw").omits("70007700");
    }
    on_terminal("decode demo --show-secrets").prints("\"pw\"").prints(LOGIN);

    sandbox.pipe("encode demo --batch --op 1", decoded).exits(0).prints(LOGIN);
    on_terminal("encode demo").prints("<secret>").omits("70007700");
    on_terminal("encode demo --show-secrets").prints(LOGIN);
}
