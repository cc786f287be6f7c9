//! Datagrams: channels, ciphers and ENet.

use wire_core::{Blowfish, Cipher};

use super::harness::*;
use crate::{
    pcap::{Packet, harmed, pcap, seeds},
    sandbox::{Run, Sandbox},
};

const KEY: &str = "000102030405060708090a0b0c0d0e0f";
/// The demo's vector, whose ticket is enciphered under [`KEY`].
const JOIN: &str = "00 416e6e6500000000 b95f64b2b6b7dcc5 a1b2c3";
/// A peer's id, with the flag that a time follows, and the time.
const HEADER: &str = "8001 0020";

/// A `Repair` at version 2, on the channel `events`, whose last byte is the mark.
fn repair(mark: u8) -> Vec<u8> {
    [bytes("15 2a000000 fdff 0400 0000c0"), vec![mark]].concat()
}

fn enciphered(mut payload: Vec<u8>) -> Vec<u8> {
    Blowfish::new(&bytes(KEY)).unwrap().encipher(&mut payload);
    payload
}

#[test]
fn a_datagram_is_a_payload_with_or_without_the_transports_header() {
    for header in ["", HEADER] {
        let datagram = |mark| connection().datagram(S2C, &[bytes(header), repair(mark)].concat());
        let packets = [1, 2, 3].map(datagram);
        for flags in ["", "--port 7000", "--channel events"] {
            let run = decode(&packets, &format!("--json --version 2.0.0.0 {flags}")).warns(0);
            assert_eq!(run.marks(), [1, 2, 3]);
            assert_eq!(run.column("channel"), ["events"; 3]);
        }
        decode(&packets, "").exits(1).says("need --version");
    }
}

#[test]
fn a_datagram_can_hold_frames() {
    let packets = [connection().datagram(S2C, &[chart(1), chart(2)].concat())];
    assert_eq!(decode(&packets, "--json").warns(0).marks(), [1, 2]);
}

#[test]
fn a_container_gives_a_line_for_each_entry() {
    // Two entries. The second has the first's command, and an object one further on.
    let container = bytes("ff 02 0d 15 2a000000 fdff04000000c001 23 01 fdff04000000c002");
    let run = decode(&[connection().datagram(S2C, &container)], "--json --version 2 --port 7000");
    assert_eq!(run.warns(0).marks(), [1, 2]);
}

#[test]
fn the_cipher_starts_after_the_first_payload() {
    let mut packets = vec![connection().datagram(C2S, &bytes(JOIN))];
    packets.extend((1..10).map(|mark| connection().datagram(S2C, &enciphered(repair(mark)))));
    let flags = "--json --version 2.0.0.0 --port 7000";
    let run = decode(&packets, &format!("{flags} --key {KEY}")).warns(0).omits("72623859790382856");
    assert_eq!(run.column("message")[0], "Join");
    assert_eq!(run.rows()[9]["fields"]["shipId"], 42);

    let run = decode(&packets, flags).exits(1);
    assert_eq!((run.stderr.matches("seem to be enciphered").count(), run.rows().len()), (1, 0));
}

#[test]
fn a_bad_payload_among_good_ones_is_an_error_and_no_cipher() {
    let payloads = [bytes("15 2a000000 fdff 04"), repair(1), repair(2)];
    let packets = payloads.map(|payload| connection().datagram(S2C, &payload));
    let run = decode(&packets, "--json --version 2.0.0.0 --port 7000").exits(1).omits("enciphered");
    assert!(run.rows()[0]["error"].as_str().unwrap().contains("past the end"));
    assert_eq!(run.marks(), [1, 2]);
}

/// Decodes by the demo's schema, changed to say that its transport is ENet.
fn over_enet(packets: &[Packet], flags: &str) -> Run {
    let sandbox = Sandbox::with_references();
    let base = r#""transport": {"base": {"name": "ENet", "version": "1.2.5"},"#;
    let protocol = sandbox.read("schema/protocol.json").replace(r#""transport": {"#, base);
    sandbox.write("schema/protocol.json", protocol);
    sandbox.write("game.pcap", pcap(packets));
    sandbox.run(&format!("decode schema --capture game.pcap --json --version 2.0.0.0 {flags}"))
}

/// An ENet command on channel 2. Its length comes between `before` and `after`.
fn command(kind: u8, sequence: u16, before: &str, after: &str, data: &[u8]) -> Vec<u8> {
    let (sequence, len) = (sequence.to_be_bytes(), (data.len() as u16).to_be_bytes());
    [&[kind, 2], &sequence[..], &bytes(before), &len, &bytes(after), data].concat()
}

/// A connection whose five payloads come in every kind of command.
fn enet_session() -> Vec<Packet> {
    let reliable = |sequence, mark| command(0x86, sequence, "", "", &enciphered(repair(mark)));
    let split = enciphered(repair(4));
    let datagrams = [
        [bytes("01ff0001 0001 0020"), reliable(65_535, 1)].concat(),
        [reliable(65_535, 1), command(0x07, 65_535, "0001", "", &enciphered(repair(2)))].concat(),
        command(0x49, 0, "0001", "", &enciphered(repair(3))),
        command(0x88, 1, "0000", "00000002 00000001 0000000d 00000008", &split[8..]),
        command(0x88, 0, "0000", "00000002 00000000 0000000d 00000000", &split[..8]),
        bytes("85ff0002"),
        reliable(2, 5),
    ];
    let to_client = |it: &Vec<u8>| connection().datagram(S2C, &[&bytes(HEADER), &it[..]].concat());
    let connect = [bytes(HEADER), bytes("82ff0001"), vec![0; 36]].concat();
    let mut packets = vec![connection().datagram(C2S, &connect)];
    packets.extend(datagrams.iter().map(to_client));
    packets
}

#[test]
fn enet_gives_each_payload_once_and_whole() {
    let mut packets = enet_session();
    let flags = format!("--key {KEY}");
    assert_eq!(over_enet(&packets, &flags).warns(0).marks(), [1, 2, 3, 4, 5]);
    assert_eq!(over_enet(&packets[1..], &flags).warns(0).marks(), [1, 2, 3, 4, 5]);

    packets.remove(4);
    let run = over_enet(&packets, &flags).warns(1).says("a gap of 1 reliable ENet command");
    assert_eq!(run.marks(), [1, 2, 3, 5]);
}

#[test]
fn no_harm_to_datagrams_makes_it_panic() {
    for seed in seeds() {
        let key = if seed % 2 == 0 { format!("--key {KEY}") } else { "--port 7000".into() };
        let run = over_enet(&harmed(&enet_session(), seed), &key);
        assert!(run.code <= 1, "{seed}: {}", run.stderr);
        run.rows();
    }
}
