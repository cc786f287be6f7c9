//! Finding messages, and running their code without their types.

use wire_core::Direction::{Both, ToClient, ToServer};
use wire_core::framing::Entry;
use wire_core::{Arena, Value};

use crate::versioned::{self, REQUESTS, server, version};
use crate::{bytes, refusal, streamed};

fn type_name(entry: Option<&Entry>) -> &str {
    entry.map_or("nothing", |entry| entry.layout.name)
}

#[test]
fn an_opcode_is_found_by_direction() {
    let find = |opcode, direction| type_name(streamed::REGISTRY.find_opcode(opcode, direction));
    assert_eq!([find(0x0102, ToServer), find(0x0102, ToClient)], ["Step", "Stepped"]);
    assert_eq!([find(7, ToServer), find(7, ToClient), find(7, Both)], ["Note"; 3]);
    assert_eq!([find(0, ToClient), find(1, Both), find(0x0103, ToServer)], ["nothing"; 3]);
}

#[test]
fn a_command_is_found_by_version_family_and_direction() {
    let find = |major, family, direction| {
        type_name(versioned::REGISTRY.find_command(version(major), family, direction, 0x10))
    };
    assert_eq!([find(2, "game", ToClient), find(3, "game", ToClient)], ["OldHit", "Hit"]);
    assert_eq!([find(3, "game", ToServer), find(3, "session", ToServer)], ["Buy", "Join"]);
    assert_eq!([find(5, "game", ToClient), find(6, "game", ToServer)], ["nothing"; 2]);
}

#[test]
fn the_types_of_one_message_share_its_name() {
    let hits: Vec<_> = versioned::REGISTRY.named("Hit").collect();
    let commands = |major| {
        let revisions = hits.iter().map(|entry| entry.revision_at(version(major)));
        revisions.map(|revision| revision.map(|it| it.command)).collect::<Vec<_>>()
    };
    assert_eq!([commands(2), commands(5)], [[Some(0x10), None], [None, Some(0x11)]]);
}

#[test]
fn an_entry_decodes_through_generated_code() {
    let (step, arena) = (streamed::REGISTRY.find_opcode(0x0102, ToServer).unwrap(), Arena::new());
    let value = Value::Record(vec![Value::Number(42), Value::Number(5)]);
    assert_eq!(step.decode(&[42, 5], &arena, None, |step| step.to_value()), Ok(value));
    assert_eq!(step.decode(&[42, 5], &arena, None, |step| step.bit_len()), Ok(11));
    let longer = [42, 5, 9];
    let error = refusal(step.decode(&longer, &arena, None, |_| panic!("shown a bad body")));
    assert_eq!(error, "Step at bit 11: 1 byte left over");
    assert!(refusal(step.decode(&[42], &arena, None, |_| ())).starts_with("Step.facing"));
}

#[test]
fn an_entry_decodes_a_padded_packet() {
    let (link, payload) = (server(2), bytes("10 000000 01000000 0700 aabbccddeeff"));
    let packet = link.packets(REQUESTS, &payload).next().unwrap().unwrap();
    let (buy, mut again) = (versioned::REGISTRY.find_packet(&packet).unwrap(), [0xff; 3]);
    let written = buy.decode_packet(&packet, &Arena::new(), |buy| buy.encode(&mut again));
    assert_eq!((buy.name, written, again), ("Buy", Ok(Ok(2)), [7, 0, 0xff]));
}

#[test]
fn a_transport_header_runs_through_generated_code() {
    let codec = versioned::TABLES.protocol_at(version(3)).unwrap().transport_codec.unwrap();
    let (header, value) = (bytes("01 02000000"), vec![Value::Number(1), Value::Number(2)]);
    assert_eq!(codec.round_trip(&header), Ok((Value::Record(value), header)));
    assert_eq!(server(3).transport_header().map(|layout| layout.name), Some("GameHeader"));
    assert_eq!(server(2).transport_header(), None);
}
