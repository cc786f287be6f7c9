//! Links that require a level of `verified`.

use wire_core::layout::Verified;
use wire_core::{Arena, Dispatch, Wire};

use crate::versioned::{LOBBY, client, server};
use crate::{refusal, streamed::Link};

#[derive(Wire, Debug, PartialEq)]
#[wire(opcode = 1, to_server, verified = layout)]
struct Guessed;

#[derive(Wire, Debug, PartialEq)]
#[wire(opcode = 2, to_server, verified = meaning)]
struct Known;

#[derive(Wire, Debug, PartialEq)]
#[wire(revision("1".."6", command = 1, to_server, channel = lobby), verified = layout)]
struct Revised;

#[derive(Dispatch, Debug, PartialEq)]
enum Any {
    Known(Known),
    Guessed(Guessed),
    Revised(Revised),
}

wire_core::registry! { static REGISTRY = [Guessed]; }

const REFUSAL: &str = "its `verified` level is `layout`, and this link requires `meaning`";

#[test]
fn a_stream_refuses_a_message_below_the_level_and_goes_on() {
    let (strict, mut out, arena) =
        (Link::client().requiring(Verified::Meaning), vec![], Arena::new());
    let expected = format!("Guessed: {REFUSAL}");
    assert_eq!(refusal(strict.write(&Guessed, &mut out)), expected);
    Link::client().write(&Guessed, &mut out).unwrap();
    strict.write(&Known, &mut out).unwrap();

    let mut packets = Link::server().requiring(Verified::Meaning).packets(&out).flatten();
    let guessed = packets.next().unwrap();
    assert_eq!(refusal(guessed.decode::<Any>(&arena)), expected);
    assert_eq!(refusal(guessed.into_owned().decode::<Guessed>(&arena)), expected);
    assert_eq!(refusal(REGISTRY.entries()[0].decode_packet(&guessed, &arena, |_| ())), expected);
    assert_eq!(packets.next().unwrap().decode(&arena), Ok(Some(Any::Known(Known))));
}

#[test]
fn channels_refuse_a_message_below_the_level() {
    let (mut out, arena, expected) = (Vec::new(), Arena::new(), format!("Revised: {REFUSAL}"));
    let strict = client(5).requiring(Verified::Meaning);
    assert_eq!(refusal(strict.write(0, &Revised, &mut out)), expected);
    assert_eq!(refusal(strict.outbox(996).push(0, &Revised)), expected);
    client(5).requiring(Verified::Layout).write(0, &Revised, &mut out).unwrap();

    let read = |level| {
        let link = server(5).requiring(level);
        link.packets(LOBBY, &out).next().unwrap().unwrap().decode::<Any>(&arena)
    };
    assert_eq!(refusal(read(Verified::Meaning)), expected);
    assert_eq!(read(Verified::Layout), Ok(Some(Any::Revised(Revised))));
}
