//! Messages that run to the end of their body, over a link that pads.

use std::fmt::Debug;

use wire_core::framing::channels::Header;
use wire_core::{Arena, Message, Wire};

use crate::cipher::Shift;
use crate::refusal;
use crate::versioned::{LOBBY, client, server};

/// Declares a message after a header of one byte.
macro_rules! messages {
    ($($item:item)*) => {$(
        #[derive(Wire, Debug, PartialEq)]
        #[wire(revision("1.0.0.0".."6.0.0.0", command = 1, to_server, channel = lobby, reliable))]
        $item
    )*};
}

messages! {
    struct Byte(#[wire(u8, when = remaining)] Option<u8>);
    struct Long(#[wire(u64, when = remaining)] Option<u64>);
    struct Bits(#[wire(u3)] u8, #[wire(u2, when = remaining)] Option<u8>);
    struct Bytes(#[wire(size = remaining)] Vec<u8>);
    struct Text(#[wire(utf8, size = remaining)] String);
    struct Words(#[wire(u32, count = remaining)] Vec<u32>);
    struct Nested(#[wire(u8)] u8, Byte);
    #[wire(trailing_bytes)]
    struct Lenient(#[wire(u8, when = remaining)] Option<u8>);
    #[wire(trailing_bytes)]
    struct Closed(#[wire(u8)] u8);
}

/// Whether a client of this version sends the message. If it does, the same must arrive.
#[track_caller]
fn arrives<T: for<'a> Wire<'a> + Message + Debug + PartialEq>(major: u32, message: T) -> bool {
    let (client, server) = (client(major).with_cipher(Shift), server(major).with_cipher(Shift));
    let (mut payload, mut outbox) = (Vec::new(), client.outbox(996));
    let written = client.write(Header::NONE, &message, &mut payload);
    assert_eq!(outbox.push(Header::NONE, &message), written.clone().map(drop));
    if written.is_err() {
        assert!(refusal(written).contains("would read that as part of it"));
        assert!(payload.is_empty() && outbox.is_empty());
        return false;
    }
    client.encipher(&mut payload).unwrap();
    server.decipher(&mut payload).unwrap();
    let packet = server.packets(LOBBY, &payload).next().unwrap().unwrap();
    assert_eq!(packet.decode(&Arena::new()), Ok(Some(message)));
    true
}

#[test]
fn what_padding_would_change_is_refused_and_all_else_arrives() {
    assert!(!arrives(2, Byte(None)) && arrives(2, Byte(Some(0))));
    assert!(arrives(2, Long(None)) && arrives(2, Long(Some(5))));
    assert!(!arrives(2, Bits(1, None)));
    assert!(!arrives(2, Nested(1, Byte(None))) && arrives(2, Nested(1, Byte(Some(2)))));
    assert!(!arrives(2, Lenient(None)) && arrives(2, Lenient(Some(3))) && arrives(2, Closed(3)));
    for len in 0..24 {
        let fills_blocks = (1 + len) % 8 == 0;
        assert_eq!(arrives(2, Bytes(vec![0; len])), fills_blocks);
        assert_eq!(arrives(2, Text("a".repeat(len))), fills_blocks);
        // An odd number of words leaves three bytes of padding, which are no word.
        assert_eq!(arrives(2, Words(vec![7; len])), len % 2 == 1);
    }
}

#[test]
fn bytes_left_over_are_placed_as_in_a_bare_body() {
    messages! {
        struct Ragged(#[wire(u3, count = u8)] Vec<u8>);
    }
    wire_core::registry! { static REGISTRY = [Ragged]; }

    // A command, one item, and more than any padding.
    let (payload, arena) = ([[1, 1, 5].as_slice(), &[0; 13]].concat(), Arena::new());
    let expected = "Ragged at bit 11: 13 bytes left over";
    assert_eq!(refusal(Ragged::decode(&payload[1..])), expected);
    for link in [server(2), server(3)] {
        let packet = link.packets(LOBBY, &payload).next().unwrap().unwrap();
        assert_eq!(refusal(packet.decode::<Ragged>(&arena)), expected);
        assert_eq!(refusal(REGISTRY.entries()[0].decode_packet(&packet, &arena, |_| ())), expected);
    }
}

#[test]
fn a_link_that_does_not_pad_sends_them_all() {
    assert!(arrives(3, Byte(None)) && arrives(3, Text("a".into())) && arrives(3, Words(vec![])));
}

#[test]
fn a_generic_message_is_checked_by_the_interpreter_or_else_refused() {
    messages! {
        struct Holder<T>(T);
    }

    if cfg!(feature = "tools") {
        assert!(!arrives(2, Holder(Byte(None))) && arrives(2, Holder(Byte(Some(1)))));
    } else {
        let written = client(2).write(Header::NONE, &Holder(Byte(None)), &mut Vec::new());
        assert!(refusal(written).contains("`Holder` is handled by the interpreter"));
    }
}
