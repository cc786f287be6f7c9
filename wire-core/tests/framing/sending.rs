//! Where a write goes, and what it refuses.

use wire_core::Delivery::{Reliable, Unreliable};
use wire_core::framing::channels::{Header, Sent};
use wire_core::{Message, Version};

use crate::versioned::{
    Buy, Chat, EVENTS, Hit, LOBBY, Link, OldHit, Path, REQUESTS, TRANSIENT, read, server, version,
};
use crate::{bytes, refusal, streamed};

#[test]
fn a_write_appends_and_says_which_channel_and_delivery() {
    let mut out = vec![0xee];
    let sent = server(3).write(1, &Path { to: 9 }, &mut out);
    assert_eq!(sent, Ok(Sent { channel: TRANSIENT, delivery: Unreliable, len: 6 }));
    assert_eq!(out, bytes("ee 30 01000000 09"));
    let sent = server(2).write(1, &Path { to: 9 }, &mut out);
    assert_eq!(sent, Ok(Sent { channel: EVENTS, delivery: Reliable, len: 9 }));
}

#[test]
fn another_channel_has_its_own_delivery_and_the_same_bytes() {
    let (link, mut out) = (server(3), Vec::new());
    let sent = link.write_on(EVENTS, 1, &Path { to: 9 }, &mut out);
    assert_eq!(sent, Ok(Sent { channel: EVENTS, delivery: Reliable, len: 6 }));
    assert_eq!(out, bytes("30 01000000 09"));
    assert_eq!(link.route(&Path::ADDRESS, TRANSIENT), Ok((0x30, Unreliable)));
}

#[test]
fn what_the_link_cannot_send_is_refused_and_the_output_is_unchanged() {
    let (link, mut out) = (server(3), vec![1, 2, 3]);
    let junk = Header { object: 1, extra: [1, 0, 0, 0, 0, 0, 0, 0] };
    let refusals = [
        link.write(1, &OldHit { amount: 1 }, &mut out),
        link.write(1, &Buy { item: 1 }, &mut out),
        link.write_on(REQUESTS, 1, &Path { to: 1 }, &mut out),
        link.write_on(2, 1, &Path { to: 1 }, &mut out),
        link.write(1, &Chat { text: "" }, &mut out),
        link.write(junk, &Hit { amount: 1 }, &mut out),
        link.write(1, &streamed::Stepped { who: 1 }, &mut out),
        link.write(1, &Hit { amount: 65536 }, &mut out),
    ];
    let expected = [
        "OldHit: it does not exist at version 3.0.0.0",
        "Buy: it does not travel s2c, which is the way that this link sends",
        "Path: it does not travel on channel `requests` at version 3.0.0.0",
        "Path: there is no channel 2 at version 3.0.0.0",
        "Chat: the header on channel `chat` has no room for an object: give `Header::NONE`",
        "Hit: the header on channel `events` has no room for those extra bytes",
        "Stepped: it has an opcode, and this link addresses messages by revision",
        "Hit.amount at bit 0: 65536 does not fit u16",
    ];
    assert_eq!(refusals.map(refusal), expected);
    assert_eq!(out, [1, 2, 3]);
}

#[test]
fn a_link_exists_only_at_versions_that_the_tables_describe() {
    assert_eq!(
        refusal(Link::server(version(6))),
        "the protocol has no version 6.0.0.0: its tables lie within 1.0.0.0..6.0.0.0"
    );
    assert!(Link::client(Version::new(0, 9, 9, 9)).is_err());
    assert!(Link::client(Version::new(5, 9, 9, 9)).is_ok());
}

#[test]
fn channels_are_found_by_name_and_by_id() {
    let link = server(3);
    assert_eq!((link.channel("lobby"), link.channel_name(LOBBY)), (Ok(LOBBY), Ok("lobby")));
    assert_eq!(link.family(LOBBY).map(|family| family.name), Ok("session"));
    assert_eq!(refusal(link.channel("loby")), "there is no channel `loby` at version 3.0.0.0");
    assert_eq!(read(&link, 255, &[0]), ["there is no channel 255 at version 3.0.0.0"]);
}
