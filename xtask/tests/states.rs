//! The commands on a user's own protocol that has states, versions, compression and a cipher.
//!
//! This program is also that protocol's `wire` command, and runs itself as one. The streams are written by
//! a framer, whose bytes are tested in `wire-core`.

#[allow(dead_code)]
#[path = "commands/pcap.rs"]
mod pcap;
#[allow(dead_code)]
#[path = "commands/sandbox.rs"]
mod sandbox;

use std::process::{Command, ExitCode};

use pcap::{Connection, Packet, harmed, pcap, seeds};
use sandbox::{Run, Sandbox};
use serde_json::json;
use wire_core::{
    AnyMessage,
    Direction::{ToClient, ToServer},
    Version, Wire,
    framing::{
        Role,
        stream::{CipherKind, Effect, Format, Link, Release, Rule},
    },
};
use wire_xtask::Protocol;

#[derive(Wire)]
struct Header {
    #[wire(var_u21)]
    size: u32,
    #[wire(var_i32)]
    id: i32,
}

#[derive(Wire)]
struct Inflated(#[wire(var_i32)] i32);

#[derive(Wire)]
#[wire(revision("1".., command = 0, to_server, state = greeting))]
struct Hello {
    #[wire(u16)]
    number: u16,
}

#[derive(Wire)]
#[wire(revision("1".., command = 1, to_client, state = talk))]
struct Squeeze {
    #[wire(u8)]
    threshold: u8,
}

#[derive(Wire)]
#[wire(revision("1".., command = 2, to_server, state = talk))]
struct Lock;

#[derive(Wire)]
#[wire(to_server, to_client, state = talk)]
#[wire(revision("1".."2", command = 200), revision("2".., command = 7))]
struct Say {
    #[wire(utf8, size = u8)]
    text: String,
}

#[derive(Wire)]
#[wire(revision("1".., command = 3, to_server, state = talk))]
struct File {
    #[wire(blob = u16)]
    bytes: Vec<u8>,
}

wire_core::registry! { static REGISTRY = [Hello, Squeeze, Lock, Say, File]; }

static FORMAT: Format = Format::declared(Header::LAYOUT, "size", "id")
    .with_zlib(Inflated::LAYOUT)
    .with_cipher(CipherKind::AES_128_CFB8)
    .starting_in("greeting")
    .with_releases(&[
        Release { version: Version::new(1, 0, 0, 0), number: 10 },
        Release { version: Version::new(2, 0, 0, 0), number: 20 },
    ])
    .with_rules(&[
        Rule::after::<Hello>(Effect::Version { field: "number" }),
        Rule::after::<Hello>(Effect::State("talk")),
        Rule::after::<Squeeze>(Effect::Threshold { field: "threshold" }),
        Rule::after::<Lock>(Effect::Cipher),
    ]);

/// The same messages in frames whose opcode comes first.
static OPCODE_FIRST: Format = Format::declared(OpcodeFirst::LAYOUT, "size", "id")
    .starting_in("greeting")
    .with_rules(&[Rule::after::<Hello>(Effect::State("talk"))]);

#[derive(Wire)]
#[wire(be)]
struct OpcodeFirst {
    #[wire(u16)]
    id: u16,
    #[wire(u8)]
    size: u8,
}

const KEY: &str = "000102030405060708090a0b0c0d0e0f";

fn main() -> ExitCode {
    if std::env::var_os("AS_COMMAND").is_some() {
        return wire_xtask::run(&[
            Protocol::new("talk", &REGISTRY).with_format(&FORMAT),
            Protocol::new("turned", &REGISTRY).with_format(&OPCODE_FIRST),
            Protocol::new("unframed", &REGISTRY),
        ]);
    }
    let tests: [fn(); _] = [
        the_state_the_version_and_compression_are_followed,
        a_cipher_is_read_with_its_key_and_reported_once_without,
        reading_goes_on_after_a_gap_in_a_cipher,
        a_capture_that_starts_mid_stream_needs_the_version,
        a_gap_among_long_frames_of_noise_costs_one_message,
        an_opcode_before_the_size_is_part_of_the_payload,
        no_harm_to_a_stream_makes_it_panic,
        a_message_by_chance_in_the_end_of_a_frame_is_not_taken_for_the_start,
        a_range_with_no_end_is_shown_with_none,
        the_help_shows_only_the_export_that_suits_the_protocol,
        vectors_run_with_no_tables_but_the_format,
        a_revision_of_no_release_that_the_reference_lists_is_reported_as_unchecked,
    ];
    tests.iter().for_each(|test| test());
    println!("{} passed, 0 failed", tests.len());
    ExitCode::SUCCESS
}

fn decode(packets: &[Packet], words: &str) -> Run {
    let sandbox = Sandbox::new();
    sandbox.write("game.pcap", pcap(packets));
    run(&sandbox, &format!("{words} game.pcap"))
}

fn run(sandbox: &Sandbox, words: &str) -> Run {
    let mut command = Command::new(std::env::current_exe().unwrap());
    Run::of(command.args(words.split(' ')).current_dir(sandbox.path("")).env("AS_COMMAND", "1"))
}

fn a_range_with_no_end_is_shown_with_none() {
    let sandbox = Sandbox::new();
    run(&sandbox, "list").exits(0).prints("talk 5 messages 1.0.0.0..\n");
    run(&sandbox, "list talk").exits(0).prints("Say 1.0.0.0.., 2 revisions");
    run(&sandbox, "list talk --version 0.9").exits(2).says("its messages cover 1.0.0.0..\n");
}

fn the_help_shows_only_the_export_that_suits_the_protocol() {
    let sandbox = Sandbox::new();
    let help = run(&sandbox, "export --help").exits(0).stdout;
    let examples = Vec::from_iter(help.lines().filter_map(|line| line.split_once(" export talk ")));
    assert_eq!(examples.len(), 1, "{help}");
    run(&sandbox, &format!("export talk {}", examples[0].1)).exits(0);
}

fn vectors_run_with_no_tables_but_the_format() {
    let sandbox = Sandbox::new();
    let vector = r#"{"message":"Say","version":"1","fields":{"text":"hi"},"bytes":"c801026869"}"#;
    sandbox.write("say.json", vector);
    run(&sandbox, "check talk --vectors say.json").exits(0).prints("1 vector passes");
    sandbox.edit("say.json", "hi", "ho");
    run(&sandbox, "check talk --vectors say.json").exits(1).prints("fields.text");
}

fn a_revision_of_no_release_that_the_reference_lists_is_reported_as_unchecked() {
    let sandbox = Sandbox::new();
    let packet = json!(["container", [
        {"name": "name", "type": ["mapper", {"type": "varint", "mappings": {"2": "lock"}}]},
        {"name": "params", "type": ["switch", {"compareTo": "name", "fields": {}}]},
    ]]);
    let file = json!({"talk": {"toServer": {"types": {"packet": packet}}}});
    sandbox.write("1.0/protocol.json", file.to_string());
    assert_eq!(
        run(&sandbox, "check talk --protodef 1.0 --json").json()["uncovered"],
        json!([{"message": "Say", "from": "2.0.0.0", "protocol": "talk"}])
    );
}

fn connection() -> Connection {
    Connection::new("10.0.0.2:50000", "10.0.0.1:7000")
}

/// A line of chat, which is long enough to be compressed if its number is odd.
fn line(number: usize) -> String {
    format!("line {number}{}", "!".repeat(number % 2 * 60))
}

/// A TCP handshake, `Hello`, `Squeeze`, perhaps two words and `Lock`, and eight lines. Each has a segment.
fn session(number: u16, locks: bool) -> Vec<Packet> {
    let mut tcp = connection();
    let mut packets = tcp.handshake();
    let mut ends = [Role::Client, Role::Server].map(|role| Link::of(&FORMAT, role).framer());
    ends.iter_mut().for_each(|end| end.set_stream_key(&hex::decode(KEY).unwrap()).unwrap());
    let mut send = |dir, message: &dyn AnyMessage| {
        let (sender, mut bytes) = (usize::from(dir == ToClient), Vec::new());
        ends[sender].write(message, &mut bytes).unwrap();
        ends[1 - sender].push(&bytes);
        ends[1 - sender].next_packet().unwrap();
        packets.push(tcp.send(dir, &bytes));
    };
    send(ToServer, &Hello { number });
    send(ToClient, &Squeeze { threshold: 32 });
    if locks {
        send(ToClient, &Say { text: "lost".into() });
        send(ToClient, &Say { text: "ready".into() });
        send(ToServer, &Lock);
    }
    (0..8).for_each(|number| send(ToClient, &Say { text: line(number) }));
    packets
}

fn lines_of(run: &Run) -> Vec<String> {
    run.rows()
        .iter()
        .filter_map(|row| row["fields"]["text"].as_str())
        .filter(|text| text.starts_with("line"))
        .map(String::from)
        .collect()
}

fn the_state_the_version_and_compression_are_followed() {
    for (number, version, id) in [(10, "1.0.0.0", "c801"), (20, "2.0.0.0", "07")] {
        let packets = session(number, false);
        // The TCP handshake is not needed to see that a connection begins.
        for packets in [&packets, &packets[3..]] {
            let run = decode(packets, "decode talk --json --capture").exits(0).omits("warning");
            assert_eq!(lines_of(&run), Vec::from_iter((0..8).map(line)));
            let rows = run.rows();
            assert_eq!([&rows[0]["state"], &rows[2]["state"]], ["greeting", "talk"]);
            assert_eq!(rows[2]["version"], version);
            assert_eq!(rows[2]["bytes"], format!("{id}06{}", hex::encode("line 0")));
        }
        assert_eq!(
            decode(&packets, "decode talk --json --state greeting --capture").rows().len(),
            1
        );
        decode(&packets, "check talk --traffic").exits(0).prints("10 of 10");
    }
    decode(&session(30, false), "decode talk --capture").exits(0).says("read as of the latest");
    decode(&session(10, false), "decode unframed --capture").exits(2).says("with_format");
}

fn a_cipher_is_read_with_its_key_and_reported_once_without() {
    let packets = session(20, true);
    let run = decode(&packets, &format!("decode talk --json --key {KEY} --capture")).exits(0);
    assert_eq!(lines_of(&run.omits("warning")), Vec::from_iter((0..8).map(line)));

    let run = decode(&packets, "decode talk --json --capture").exits(0).says("without --key");
    assert_eq!((run.rows().len(), run.stderr.lines().count()), (5, 1));
    decode(&packets, "decode talk --key 0001020304 --capture").exits(2).says("--key");
}

fn reading_goes_on_after_a_gap_in_a_cipher() {
    let mut packets = session(20, true);
    let words = format!("decode talk --json --key {KEY} --capture");
    let before_it_starts = [&packets[..5], &packets[6..]].concat();
    let run = decode(&before_it_starts, &words).exits(0).prints("ready");
    assert_eq!(lines_of(&run), Vec::from_iter((0..8).map(line)));

    packets.remove(8 + 2);
    let run = decode(&packets, &words).exits(0);
    // The first sixteen bytes after the gap are lost too.
    assert_eq!(lines_of(&run.says("a gap of")), [0, 1, 4, 5, 6, 7].map(line));
}

fn a_capture_that_starts_mid_stream_needs_the_version() {
    let packets = &session(10, false)[5 + 2..];
    decode(packets, "decode talk --capture").exits(1).says("need --version");
    let run = decode(packets, "decode talk --json --version 1 --capture").exits(0);
    assert_eq!(lines_of(&run.says("mid-stream")), Vec::from_iter((2..8).map(line)));
}

/// With a varint for a size, nearly every offset in such frames looks like the start of one.
fn a_gap_among_long_frames_of_noise_costs_one_message() {
    let (mut random, mut tcp, mut stream) = (fastrand::Rng::with_seed(1), connection(), Vec::new());
    let mut client = Link::of(&FORMAT, Role::Client).framer();
    client.write(&Hello { number: 20 }, &mut stream).unwrap();
    for _ in 0..6 {
        let bytes = Vec::from_iter((0..6000).map(|_| random.u8(..)));
        client.write(&File { bytes }, &mut stream).unwrap();
    }
    let mut packets = tcp.handshake();
    packets.extend(stream.chunks(500).map(|chunk| tcp.send(ToServer, chunk)));
    packets.remove(3 + 2);
    decode(&packets, "decode talk --summary --capture").exits(0).prints("File c2s 5 30010 0");
}

fn an_opcode_before_the_size_is_part_of_the_payload() {
    let mut tcp = connection();
    let mut packets = tcp.handshake();
    packets.push(tcp.send(ToServer, b"\0\0\x02\x14\0\0\x07\x03\x02hi"));
    let run = decode(&packets, "decode turned --json --version 2 --capture").exits(0);
    assert_eq!(run.rows()[1]["bytes"], "0007026869");
    decode(&packets, "decode turned --capture").exits(2).says("turned needs --version");
}

fn no_harm_to_a_stream_makes_it_panic() {
    let sessions = [session(10, false), session(20, true)];
    let words = format!("decode talk --json --version 2 --key {KEY} --capture");
    for seed in seeds() {
        let run = decode(&harmed(&sessions[seed as usize % 2], seed), &words);
        assert!(run.code <= 1, "{seed}: {}", run.stderr);
        run.rows();
    }
}

fn a_message_by_chance_in_the_end_of_a_frame_is_not_taken_for_the_start() {
    // It holds what looks like a `Say`, and then like a frame with an unknown opcode.
    let end_of_a_file = b"\xff\xff\xff\x03\x07\x01x\x01\x63";
    let bytes = [&end_of_a_file[..], &b"\x04\x07\x02hi".repeat(3)].concat();
    let packets = [connection().send(ToServer, &bytes)];
    let run = decode(&packets, "decode talk --json --version 2 --port 7000 --capture").exits(0);
    assert_eq!(Vec::from_iter(run.rows().iter().map(|row| &row["bytes"])), ["07026869"; 3]);
}
