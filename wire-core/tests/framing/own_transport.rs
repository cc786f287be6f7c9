//! Packets made from what a user's own transport delivered.

use wire_core::Arena;
use wire_core::framing::Role::{Client, Server};
use wire_core::framing::{Key, Packet};

use crate::cipher::{LogIn, Shift};
use crate::streamed::{self, Step, Stepped};
use crate::versioned::{self, Hit, OldHit, Path, version};
use crate::{bytes, refusal};

#[test]
fn an_opcode_and_a_body_are_dispatched() {
    let arena = Arena::new();
    let decode = |reader, opcode| Packet::new(reader, opcode, &[42, 5]).decode(&arena).unwrap();
    assert_eq!(decode(Server, 0x0102), Some(streamed::Any::Step(Step { x: 42, facing: 5 })));
    assert_eq!(decode(Client, 0x0102), Some(streamed::Any::Stepped(Stepped { who: 0x052a })));
    assert_eq!([decode(Server, 0x0001_0102), decode(Server, u32::MAX)], [None, None]);

    let owned = Packet::new(Server, 0x0102, &[42, 5, 0]).into_owned();
    assert_eq!(refusal(owned.decode::<Step>(&arena)), "Step at bit 11: 1 byte left over");
    assert_eq!(format!("{owned:?}"), "Packet(0x0102, 3 bytes)");
    assert_eq!(streamed::REGISTRY.find_packet(&owned.packet()).unwrap().name, "Step");
}

#[test]
fn a_command_is_dispatched_by_channel_and_version() {
    use versioned::Any;

    let arena = Arena::new();
    let on = |channel, major, command, body| {
        Packet::new(Client, command, body).on(channel, version(major))
    };
    assert_eq!(
        on("events", 2, 0x10, &[7]).decode(&arena),
        Ok(Some(Any::OldHit(OldHit { amount: 7 })))
    );
    assert_eq!(on("events", 3, 0x10, &[7, 0]).decode(&arena), Ok(Some(Hit { amount: 7 })));
    assert_eq!(on("events", 3, 0x30, &[9]).decode(&arena), Ok(Some(Path { to: 9 })));
    for packet in [
        on("events", 5, 0x10, &[7, 0]),
        on("chat", 3, 0x10, &[7, 0]),
        on("events", 3, 0x0001_0010, &[7, 0]),
        Packet::new(Client, 0x10, &[7, 0]),
    ] {
        assert_eq!(packet.decode::<Any>(&arena), Ok(None));
        assert_eq!(packet.decode::<Hit>(&arena), Ok(None));
    }
}

#[test]
fn it_can_be_given_a_key() {
    let (body, key, arena) = (bytes("0101010101010108"), Key::new(Shift), Arena::new());
    let packet = Packet::new(Server, 9, &body);
    assert!(refusal(packet.decode::<LogIn>(&arena)).contains("no key"));
    assert_eq!(packet.with_key(&key).into_owned().decode(&arena), Ok(Some(LogIn(7))));
}
