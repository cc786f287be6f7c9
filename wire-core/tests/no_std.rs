//! The derives in a crate where `std` does not resolve.

#![no_std]
#![forbid(unsafe_code)]

use wire_core::framing::stream::{Format, Link, Protocol};
use wire_core::layout::Endian;
use wire_core::{Arena, Derived, Dispatch, Wire};

#[derive(Wire, Debug, PartialEq)]
#[wire(opcode = 1, to_server)]
struct Say<'a> {
    #[wire(u4)]
    kind: Derived,
    #[wire(select = kind)]
    audience: Audience,
    #[wire(narrow)]
    text: &'a str,
}

#[derive(Wire, Debug, PartialEq)]
enum Audience {
    #[wire(case = 3)]
    Team(#[wire(u4)] u8),
}

#[derive(Wire, Debug, PartialEq)]
#[wire(opcode = 2, to_server)]
struct Leave;

#[derive(Dispatch, Debug, PartialEq)]
enum Request<'a> {
    Leave(Leave),
    Say(Say<'a>),
}

struct Chat;

impl Protocol for Chat {
    const FORMAT: Format = Format::new(1, 1, Endian::Little).size_counts_itself();
}

const SAY: Say<'static> = Say { kind: Derived, audience: Audience::Team(2), text: "a" };

#[test]
fn a_message_round_trips_without_std() {
    let mut buffer = [0; 3];
    assert_eq!(SAY.encode(&mut buffer), Ok(3));
    assert_eq!(buffer, [0x23, 1 << 1, b'a']);
    assert_eq!(Say::decode_in(&buffer, &Arena::new()), Ok(SAY));
}

#[test]
fn frames_are_dispatched_without_std() {
    let (frames, arena) = ([5, 1, 0x23, 1 << 1, b'a', 2, 2], Arena::new());
    let mut requests = Link::<Chat>::server().packets(&frames).map(|packet| packet?.decode(&arena));
    assert_eq!(requests.next(), Some(Ok(Some(Request::Say(SAY)))));
    assert_eq!(requests.next(), Some(Ok(Some(Request::Leave(Leave)))));
    assert_eq!(requests.next(), None);
}
