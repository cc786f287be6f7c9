//! The derives in a crate where `std` does not resolve.

#![no_std]
#![forbid(unsafe_code)]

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

#[derive(Dispatch)]
enum Request<'a> {
    Say(Say<'a>),
}

#[test]
fn a_message_round_trips_without_std() {
    let Request::Say(say) =
        Request::Say(Say { kind: Derived, audience: Audience::Team(2), text: "a" });
    let mut buffer = [0; 3];
    assert_eq!(say.encode(&mut buffer), Ok(3));
    assert_eq!(buffer, [0x23, 1 << 1, b'a']);
    assert_eq!(Say::decode_in(&buffer, &Arena::new()), Ok(say));
}
