//! Enciphered payloads and fields.

use wire_core::framing::{Key, channels::Header};
use wire_core::{Arena, Cipher, Wire};

use crate::streamed::{CLEAR, Link, SEALED};
use crate::versioned::{Join, LOBBY, client, read, server};
use crate::{bytes, refusal};

/// Adds one to each byte, which is easy to follow by hand.
pub struct Shift;

impl Cipher for Shift {
    fn encipher_block(&self, block: &mut [u8; 8]) {
        *block = block.map(|byte| byte.wrapping_add(1));
    }

    fn decipher_block(&self, block: &mut [u8; 8]) {
        *block = block.map(|byte| byte.wrapping_sub(1));
    }
}

#[test]
fn a_field_is_enciphered_alone_under_the_links_key() {
    let (join, mut out) = (Join { proof: 7 }, Vec::new());
    assert!(refusal(client(3).write(Header::NONE, &join, &mut out)).contains("no key"));
    client(3).with_cipher(Shift).write(Header::NONE, &join, &mut out).unwrap();
    assert_eq!(out, bytes("10 0101010101010108"));
    assert_eq!(read(&server(3).with_cipher(Shift), LOBBY, &out), ["0 Join(Join { proof: 7 })"]);
    assert!(read(&server(3), LOBBY, &out)[0].contains("no key"));
}

#[derive(Wire, Debug, PartialEq)]
#[wire(opcode = 9, to_server)]
pub struct LogIn(#[wire(u64, be, enciphered)] pub u64);

#[test]
fn a_stream_link_and_its_framer_carry_an_enciphered_field() {
    let (client, server) = (Link::client().with_cipher(Shift), Link::server().with_cipher(Shift));
    let (arena, mut out) = (Arena::new(), Vec::new());
    assert!(refusal(Link::client().write(&LogIn(7), &mut out)).contains("no key"));
    client.write(&LogIn(7), &mut out).unwrap();
    assert_eq!(out, bytes("0e000000 0900 0101010101010108"));
    let keyless = Link::server().packets(&out).next().unwrap().unwrap();
    assert!(refusal(keyless.decode::<LogIn>(&arena)).contains("no key"));

    client.write_in(&[CLEAR], &LogIn(7), &mut out).unwrap();
    client.write_sealed(&[SEALED], &LogIn(7), &mut out, |_| {}).unwrap();
    let mut framer = server.framer();
    let read = server.packets(&out).chain(framer.packets(&out)).map(|packet| {
        let mut packet = packet?;
        if let Some(content) = packet.sealed()? {
            packet = packet.unsealed(content)?;
        }
        assert_eq!(packet.into_owned().decode(&arena), Ok(Some(LogIn(7))));
        packet.decode::<LogIn>(&arena)
    });
    assert_eq!(read.filter(|message| *message == Ok(Some(LogIn(7)))).count(), 6);
}

#[test]
fn a_framer_takes_a_key_between_two_frames() {
    let (stream, mut framer) =
        (bytes("06000000 0000  0e000000 0900 0101010101010108"), Link::server().framer());
    assert_eq!(framer.packets(&stream).next().unwrap().unwrap().opcode(), 0);
    framer.set_key(Key::new(Shift));
    let packet = framer.packets(&[]).next().unwrap().unwrap();
    assert_eq!(packet.decode(&Arena::new()), Ok(Some(LogIn(7))));
}

#[test]
fn only_an_early_client_pads_and_any_other_tail_stays_in_the_clear() {
    for (link, expected) in [
        (client(2), "0101010101010101 0101010101010101"),
        (server(2), "0101010101010101 00"),
        (client(3), "0101010101010101 00"),
    ] {
        let (link, mut payload) = (link.with_cipher(Shift), vec![0; 9]);
        link.encipher(&mut payload).unwrap();
        assert_eq!(payload, bytes(expected));
        link.decipher(&mut payload).unwrap();
        assert!(payload.iter().all(|&byte| byte == 0));
    }
}

#[test]
fn a_key_belongs_to_one_link_and_not_to_its_earlier_clones() {
    let shared = server(3);
    let keyed = shared.clone().with_cipher(Shift);
    assert!(keyed.cipher().is_some());
    assert_eq!(refusal(shared.encipher(&mut vec![0; 8])), "the link has no key");
    assert_eq!(refusal(shared.decipher(&mut [0; 8])), "the link has no key");
}

/// Two of Eric Young's published Blowfish vectors.
#[cfg(feature = "blowfish")]
#[test]
fn blowfish_has_big_endian_blocks() {
    for (key, clear, enciphered) in [
        ("0000000000000000", "0000000000000000", "4ef997456198dd78"),
        ("0123456789abcdef", "1111111111111111 ab", "61f9c3802281b096 ab"),
    ] {
        let (link, mut payload) = (server(3).with_key(&bytes(key)).unwrap(), bytes(clear));
        link.encipher(&mut payload).unwrap();
        assert_eq!(payload, bytes(enciphered));
        link.decipher(&mut payload).unwrap();
        assert_eq!(payload, bytes(clear));
    }
    assert_eq!(refusal(server(3).with_key(&[])), "a key has 4 to 56 bytes, and this one has 0");
}
