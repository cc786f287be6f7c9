//! Each family's header, and what may follow a body.

use wire_core::framing::channels::Header;
use wire_core::{Arena, Value, Wire};

use crate::versioned::{
    Buy, CHAT, Chat, Data, EVENTS, LOBBY, REQUESTS, Wide, client, read, server,
};
use crate::{bytes, refusal};

#[test]
fn the_game_header_follows_the_version() {
    for (major, expected) in [
        (1, "0000 2000 44332211 ab"),
        (2, "20 000000 44332211 ab"),
        (3, "20 44332211 ab"),
        (5, "20 44332211 ab"),
    ] {
        let mut out = Vec::new();
        server(major).write(0x1122_3344, &Data { bytes: &[0xab] }, &mut out).unwrap();
        assert_eq!(out, bytes(expected));
        assert_eq!(read(&client(major), EVENTS, &out), ["11223344 Data(Data { bytes: [171] })"]);
    }
}

#[test]
fn a_wide_command_travels_after_the_escape() {
    let mut out = Vec::new();
    server(5).write(1, &Wide { bytes: &[9] }, &mut out).unwrap();
    assert_eq!(out, bytes("fe 01000000 2301 09"));
    assert_eq!(read(&client(5), EVENTS, &out), ["1 Wide(Wide { bytes: [9] })"]);
    assert_eq!(client(4).packets(EVENTS, &out).next().unwrap().unwrap().command(), 254);
    assert_eq!(
        read(&client(5), EVENTS, &bytes("fe 01000000 2000")),
        ["1 Data(Data { bytes: [] })"]
    );
}

#[test]
fn chat_has_no_header_until_it_joins_the_session_family() {
    for (major, expected) in [(4, "686900"), (5, "68 686900")] {
        let mut out = Vec::new();
        client(major).write(Header::NONE, &Chat { text: "hi" }, &mut out).unwrap();
        assert_eq!(out, bytes(expected));
        assert_eq!(read(&server(major), CHAT, &out), ["0 Chat(Chat { text: \"hi\" })"]);
    }
}

#[test]
fn junk_in_a_header_writes_back_as_it_came() {
    for (major, payload) in [(1, "ffee 1000 01000000 0700"), (2, "10 aabbcc 01000000 0700")] {
        let (link, payload, mut out) = (server(major), bytes(payload), Vec::new());
        let packet = link.packets(REQUESTS, &payload).next().unwrap().unwrap().into_owned();
        let buy: Buy = packet.decode(&Arena::new()).unwrap().unwrap();
        client(major).write(packet.packet().header(), &buy, &mut out).unwrap();
        assert_eq!(out, payload);
    }
}

#[test]
fn a_header_that_is_cut_short_is_an_error() {
    let payload = bytes("fe 01000000 2301");
    for len in 0..payload.len() {
        let needed = if len == 0 { 5 } else { 7 };
        let expected =
            format!("a header on channel `events` needs {needed} bytes, and the payload has {len}");
        assert_eq!(read(&client(5), EVENTS, &payload[..len]), [expected]);
    }
}

#[test]
fn a_reserved_value_is_never_a_command() {
    let expected = "command 250 is reserved on channel `events`, or does not fit its header";
    assert_eq!(read(&client(5), EVENTS, &bytes("fa 01000000")), [expected]);
    assert_eq!(read(&client(5), EVENTS, &bytes("fb 01000000")), ["1 unknown"]);
    assert_eq!(read(&client(5), LOBBY, &bytes("ff")), ["0 unknown"]);

    let write = |major, channel, command| {
        server(major).write_body(channel, Header::NONE, command, &[], &mut Vec::new())
    };
    for (major, channel, command) in
        [(5, EVENTS, 250), (5, EVENTS, 254), (5, EVENTS, 255), (4, EVENTS, 256), (4, CHAT, 1)]
    {
        assert!(refusal(write(major, channel, command)).contains("is reserved"));
    }
    assert_eq!([write(5, EVENTS, 253), write(5, EVENTS, 256)], [Ok(5), Ok(7)]);
    assert_eq!([write(1, EVENTS, 0xffff), write(5, LOBBY, 255)], [Ok(8), Ok(1)]);
}

#[test]
#[cfg(not(feature = "tools"))]
fn a_header_has_no_fields_without_the_interpreter() {
    let (link, payload, mut out) = (client(5), bytes("20 01000000 09"), Vec::new());
    let packet = link.packets(EVENTS, &payload).next().unwrap().unwrap();
    let fields = Value::Record(vec![Value::Number(32), Value::Number(1), Value::Absent]);
    let advice = "turn on the feature `tools` of wire-core";
    assert!(refusal(link.header_fields(&packet)).ends_with(advice));
    assert!(refusal(link.write_fields(EVENTS, &fields, &[], &mut out)).ends_with(advice));
    assert!(out.is_empty());
}

#[test]
#[cfg(feature = "tools")]
fn tools_read_and_write_a_header_by_its_fields() {
    let (link, payload, mut out) = (client(5), bytes("fe 01000000 2301 09"), Vec::new());
    let packet = link.packets(EVENTS, &payload).next().unwrap().unwrap();
    let fields = link.header_fields(&packet).unwrap();
    assert_eq!(fields, Value::Record([254, 1, 0x0123].map(Value::Number).to_vec()));
    assert_eq!(server(5).write_fields(EVENTS, &fields, &[9], &mut out), Ok(0x0123));

    let container = Value::Record(vec![Value::Number(255), Value::Number(1), Value::Absent]);
    assert!(refusal(server(5).write_fields(EVENTS, &container, &[], &mut out)).contains("255"));
    assert_eq!(out, payload);
}

#[test]
fn padding_is_accepted_only_from_early_clients_and_only_to_a_whole_block() {
    let padded = bytes("10 000000 01000000 0700 aabbccddeeff");
    assert_eq!(read(&server(2), REQUESTS, &padded), ["1 Buy(Buy { item: 7 })"]);
    assert_eq!(read(&server(2), REQUESTS, &padded[..10]), ["1 Buy(Buy { item: 7 })"]);
    assert_eq!(read(&server(2), REQUESTS, &padded[..15]), ["Buy at bit 16: 5 bytes left over"]);
    assert_eq!(read(&client(2), EVENTS, &padded), ["OldHit at bit 8: 7 bytes left over"]);
    let later = bytes("10 01000000 0700 aa");
    assert_eq!(read(&server(3), REQUESTS, &later), ["Buy at bit 16: 1 byte left over"]);

    let chat = |hex| read(&server(2), CHAT, &bytes(hex));
    assert_eq!(chat("00 11223344556677"), ["0 Chat(Chat { text: \"\" })"]);
    assert_eq!(chat("6161616161616100 1122334455667788"), ["Chat at bit 64: 8 bytes left over"]);
}

#[test]
fn padding_does_not_break_a_body_that_runs_to_the_end() {
    #[derive(Wire, Debug, PartialEq)]
    #[wire(revision("1.0.0.0".."3.0.0.0", command = 1, to_server, channel = lobby, reliable))]
    struct Pick<'a> {
        #[wire(u32, count = remaining)]
        units: &'a [u32],
    }

    let (link, payload, arena) = (server(2), bytes("01 07000000 aabbcc"), Arena::new());
    let packet = link.packets(LOBBY, &payload).next().unwrap().unwrap();
    assert_eq!(packet.decode(&arena), Ok(Some(Pick { units: &[7] })));
    #[cfg(feature = "tools")]
    {
        let layout = crate::versioned::Select::LAYOUT;
        let interpreter = wire_core::interpreter::Interpreter::new(layout);
        let value = packet.read_with(layout, |body| interpreter.decode_prefix(body));
        assert_eq!(value, Ok(Value::Record(vec![Value::List(vec![Value::Number(7)])])));
    }
}

#[test]
fn trailing_bytes_are_accepted_where_the_message_says_so() {
    let payload = bytes("10 03 aabbccddeeff00112233");
    assert_eq!(read(&client(5), LOBBY, &payload), ["0 Joined(Joined { seat: 3 })"]);
}
