//! A server that handles ten messages links those ten. This binary is that server: it looks through
//! its own file for the names of message types, which each one's errors and symbols carry. It
//! handles messages with neutral names, since those can be told from other text.

#![cfg(all(feature = "wildstar", target_os = "linux"))]

use std::collections::BTreeSet;
use std::hint::black_box;

use wire_core::{Arena, Dispatch, Wire};
use wire_messages::wildstar::{self as ws, Link};

#[derive(Dispatch)]
enum Request<'a> {
    A(ws::Client0072<'a>),
    B(ws::Client0073),
    C(ws::Client0093),
    D(ws::Client0094),
    E(ws::Client0096),
    F(ws::Client0099),
    G(ws::Client009B),
    H(ws::Client009D),
    I(ws::Client0244<'a>),
}

/// The opcodes in every name such as `Client0072` or `Server0015` that the bytes hold.
fn opcodes_named_in(file: &[u8]) -> BTreeSet<u16> {
    let named = file.windows(10).filter_map(|window| {
        let digits = window.strip_prefix(b"Client").or_else(|| window.strip_prefix(b"Server"))?;
        u16::from_str_radix(str::from_utf8(digits).ok().filter(|it| it.starts_with('0'))?, 16).ok()
    });
    named.collect()
}

#[test]
fn a_server_links_only_the_messages_that_it_uses() {
    let (link, arena, mut out) = (Link::server(), Arena::new(), Vec::new());
    link.write(&ws::Server0015::empty(), &mut out).unwrap();
    for packet in link.framer().packets(black_box(&out)) {
        assert!(packet.unwrap().decode::<Request>(&arena).unwrap().is_none());
    }

    let file = std::fs::read(std::env::current_exe().unwrap()).unwrap();
    let used = [0x15, 0x72, 0x73, 0x93, 0x94, 0x96, 0x99, 0x9B, 0x9D, 0x244];
    assert_eq!(opcodes_named_in(&file), BTreeSet::from(used));
}
