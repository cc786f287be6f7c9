//! League's headers, containers and padding, at each version where they change.

use wire_core::framing::channels::Fit;
use wire_core::{Arena, Delivery, Derived, Wire};
use wire_messages::league::headers::{CheckedTransportHeader, WideTransportHeader};
use wire_messages::league::{Header, Link};

use crate::bytes;

const EVENTS: u8 = 3;
const TRANSIENT: u8 = 4;
const CHAT: u8 = 5;

fn server(version: &str) -> Link {
    Link::server(version.parse().unwrap()).unwrap()
}

fn client(version: &str) -> Link {
    Link::client(version.parse().unwrap()).unwrap()
}

fn header(version: &str, channel: u8, header: Header, command: u16) -> Option<String> {
    let mut out = Vec::new();
    server(version).write_body(channel, header, command, &[], &mut out).ok()?;
    Some(hex::encode(out))
}

#[test]
fn the_game_header_changes_at_its_three_versions() {
    for (version, command, expected) in [
        ("0.8.13.26", 0x10, Some("1000100001000040")),
        ("0.9.22.13", 0x1ff, Some("ff01ff0101000040")),
        ("0.9.22.14", 0x10, Some("1000000001000040")),
        ("1.0.0.78", 0x10, Some("1000000001000040")),
        ("1.0.0.79", 0x10, Some("1001000040")),
        ("3.6.0.387", 0xfe, Some("fe01000040")),
        ("3.6.0.387", 0x110, None),
        ("3.6.0.388", 0xfe, None),
        ("3.6.0.388", 0x110, Some("fe010000401001")),
        ("4.20.0.315", 0xff, None),
    ] {
        let written = header(version, EVENTS, Header::new(0x4000_0001), command);
        assert_eq!(written.as_deref(), expected, "{version}");
    }
}

#[test]
fn the_echo_is_the_command_in_a_reply_and_as_it_came_when_passed_on() {
    let link = server("0.8.13.26");
    let received = |hex| link.packets(1, &bytes(hex)).next().unwrap().unwrap().header();
    let reply = header("0.8.13.26", EVENTS, received("1000 1000 01000040"), 0x0123);
    assert_eq!(reply.unwrap(), "2301230101000040");
    let passed_on = header("0.8.13.26", EVENTS, received("eeff 1000 01000040"), 0x10);
    assert_eq!(passed_on.unwrap(), "eeff100001000040");
}

#[test]
fn chat_gains_a_header_and_the_roster_moves() {
    assert_eq!(header("1.0.0.151", CHAT, Header::NONE, 0).unwrap(), "");
    assert_eq!(header("1.0.0.152", CHAT, Header::NONE, 104).unwrap(), "68");
    assert_eq!(["3.13.0.398", "3.13.0.399"].map(|it| server(it).channel("roster")), [Ok(6), Ok(7)]);
}

#[test]
fn each_version_gate_of_containers_holds_for_the_reader_and_the_packer() {
    let container = bytes("ff 01 06 10 01000040 09");
    for (version, channel, entries) in [
        ("1.0.0.25", EVENTS, Some(0)),
        ("1.0.0.95", EVENTS, Some(0)),
        ("1.0.0.95", TRANSIENT, Some(0)),
        ("1.0.0.96", EVENTS, Some(1)),
        ("1.0.0.96", TRANSIENT, None),
        ("1.0.0.125", TRANSIENT, None),
        ("1.0.0.126", TRANSIENT, Some(1)),
        ("4.20.0.315", 1, Some(1)),
        ("4.20.0.315", 2, Some(1)),
    ] {
        let (server, client, mut out) = (server(version), client(version), Vec::new());
        let read: Result<Vec<_>, _> = client.packets(channel, &container).collect();
        assert_eq!(read.ok().map(|packets| packets.len()), entries, "{version} {channel}");

        let packer = server.packer(channel, 996, &mut out);
        let fit =
            packer.and_then(|mut it| it.push_body(0x4000_0001, 0x10, Delivery::Reliable, &[9]));
        let packed = fit.ok().map(|fit| (fit, &out));
        assert_eq!(packed, (entries == Some(1)).then_some((Fit::Packed, &container)));

        assert!(client.packer(channel, 996, &mut out).is_err());
        assert!(server.packets(channel, &container).all(|packet| packet.is_err()));
    }
}

#[test]
fn clients_pad_until_1_0_0_116() {
    #[derive(Wire, Debug, PartialEq)]
    #[wire(revision("1.0.0.79".."4.21.0.0", command = 1, to_server, channel = requests, reliable))]
    struct Probe;

    let (payload, arena) = (bytes("01 00000000 aabbcc"), Arena::new());
    for (version, pads) in [("1.0.0.115", true), ("1.0.0.116", false)] {
        let link = server(version);
        let packet = link.packets(1, &payload).next().unwrap().unwrap();
        assert_eq!(packet.decode::<Probe>(&arena).ok(), pads.then_some(Some(Probe)));
    }
}

#[test]
fn the_transport_header_says_whether_a_time_follows() {
    let (datagram, arena) = (bytes("01020304 8123 0405 ee"), Arena::new());
    let header = WideTransportHeader {
        session_id: [1, 2, 3, 4],
        peer_id: 0x0123,
        sent_time_flag: Derived,
        sent_time: Some(0x0405),
    };
    assert_eq!(Wire::decode_prefix(&datagram, &arena, None), Ok((header, &[0xee][..])));

    let checked = CheckedTransportHeader::decode(&bytes("01020304 05 7f")).unwrap();
    assert_eq!((checked.header.peer_id, checked.header.sent_time), (127, None));
    assert_eq!(server("4.20.0.315").transport_header(), Some(CheckedTransportHeader::LAYOUT));
}
