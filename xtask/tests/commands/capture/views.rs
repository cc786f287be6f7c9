//! What is printed, and `check --traffic`.

use serde_json::json;

use super::harness::*;
use crate::{
    pcap::{Packet, pcap},
    sandbox::{Sandbox, lines, wire},
};

fn session(frames: &[(wire_core::Direction, Vec<u8>)]) -> Vec<Packet> {
    let mut tcp = connection();
    let mut packets = tcp.handshake();
    packets.extend(frames.iter().map(|(dir, frame)| tcp.send(*dir, frame)));
    packets
}

/// A login, a line of chat, two charts, a chart that is cut short, and an opcode that nothing declares.
fn game() -> Vec<Packet> {
    session(&[
        (C2S, frame(1, &bytes(LOGIN))),
        (C2S, frame(2, &bytes("236821c821185201000010a86132"))),
        (S2C, [chart(1), chart(2)].concat()),
        (S2C, frame(0x12, &[0, 0, 1])),
        (S2C, frame(99, &[0xca, 0xfe])),
    ])
}

#[test]
fn each_message_has_a_line() {
    let run = decode(&game(), "").exits(1).says("2 messages failed");
    assert_eq!(run.stdout.lines().count(), 6);
    run.prints(
        "4 0.003000 10.0.0.2:50000 c2s Login build=16042 account=\"anne\" password=<secret>",
    )
    .prints(r#"Say audience=Harbour text="Эй" mentions=[Speaker Ship{ship=42} Goods{kind=200000"#)
    .prints("s2c Chart depths=[] picture=<02>\n")
    .prints("s2c Chart error: ")
    .prints("s2c error: no message has opcode 0x0063 s2c 2 bytes");
}

#[test]
fn json_is_the_batchs_answer_with_when_and_where() {
    let rows = decode(&session(&[(S2C, frame(2, &[6, 0]))]), "--json").warns(0).rows();
    let expected = json!({
        "time": 1_700_000_000.003, "dir": "s2c", "packet": 4,
        "client": "10.0.0.2:50000", "server": "10.0.0.1:7000", "op": 2,
        "message": "Say", "fields": {"audience": 6, "text": "", "mentions": []}, "bytes": "0600",
    });
    for batch in ["decode demo --batch", "encode demo --batch"] {
        Sandbox::new().pipe(batch, lines(&rows)).exits(0).prints(r#""bytes":"0600""#);
    }
    assert_eq!(rows, [expected]);
}

#[test]
fn filters_pick_messages_and_directions() {
    let names = |flags| decode(&game(), &format!("--json {flags}")).warns(0).column("message");
    assert_eq!(names("--dir c2s"), ["Login", "Say"]);
    assert_eq!(names("--message Say"), ["Say"]);
    assert_eq!(names("--message Say,Login"), ["Login", "Say"]);
    assert_eq!(names("--op 1"), ["Login"]);
    assert_eq!(names("--message Say --dir s2c"), [""; 0]);
    decode(&game(), "--message Sey").exits(2).says("Say");
}

#[test]
fn the_summary_has_counts_bytes_and_failures() {
    let run = decode(&game(), "--summary").exits(1).prints("failures\nChart s2c 3 13 1\n");
    run.prints("(undeclared) s2c 1 2 1\n").prints("Login c2s 1 32 0\n").prints("total 6 61 2\n");
    let first = json!({"message": "Chart", "dir": "s2c", "count": 3, "bytes": 13, "failures": 1});
    assert_eq!(decode(&game(), "--summary --json").rows()[0], first);
}

#[test]
fn explain_shows_each_fields_bits() {
    decode(&game(), "--explain")
        .prints("0..3 23 audience u3 Harbour (3)")
        .prints("stopped at bit 16");
}

#[test]
fn secrets_stay_hidden_in_every_view() {
    // The second login goes the wrong way, so nothing declares it.
    let packets = session(&[C2S, S2C].map(|dir| (dir, frame(1, &bytes(LOGIN)))));
    for flags in ["", "--json", "--explain"] {
        decode(&packets, flags).prints("<secret>").omits("pw").omits("70007700").omits("70 00 77");
        decode(&packets, &format!("{flags} --show-secrets")).prints("\"pw\"").prints(LOGIN);
    }
}

#[test]
fn captured_text_stays_text() {
    // The login's account, with an escape and a line end in place of its first two letters.
    let packets = session(&[(C2S, frame(1, &bytes(&LOGIN.replace("616e6e65", "1b0a6e65"))))]);
    for (flags, shown) in
        [("", r"\u{1b}\nne"), ("--explain", r"\u{1b}\nne"), ("--json", r"\u001b\nne")]
    {
        decode(&packets, flags).warns(0).prints(shown).omits("\x1b");
    }
}

#[test]
fn bad_options_are_refused_before_any_packet() {
    decode(&game(), "--version 9.0").exits(2).says("has no version");
    decode(&game(), "--key 01").exits(2).says("--key");
    decode(&game(), "--version 2.0 --channel evnts").exits(2).says("events");
    wire("decode demo --json").exits(2).says("--capture");
    wire("decode demo --summary 0600").exits(2);
}

#[test]
fn check_takes_a_capture_as_traffic() {
    let sandbox = Sandbox::new();
    sandbox.write("good/game.pcap", pcap(&game()[..6]));
    sandbox.run("check demo --traffic good").exits(0).prints("4 of 4 decode and write back");
    sandbox.write("bad.dump", pcap(&game()));
    sandbox.run("check demo --traffic bad.dump --port 7000").exits(1).prints("bad.dump, packet 7");

    let repair = connection().datagram(S2C, &bytes("15 2a000000 fdff 0400 0000c03f"));
    sandbox.write("udp.pcap", pcap(&[repair]));
    let section = "traffic = 'udp.pcap'\ncapture = { version = '2.0.0.0', port = [7000] }";
    sandbox.write("wire.toml", format!("version = 1\n[protocols.demo]\n{section}"));
    sandbox.run("check demo").prints("traffic at 2.0.0.0: 1 of 1 decode");
}
