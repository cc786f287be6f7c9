//! Enciphered payloads and fields.

use wire_core::Cipher;
use wire_core::framing::channels::Header;

use crate::versioned::{Join, LOBBY, client, read, server};
use crate::{bytes, refusal};

/// Adds one to each byte, which is easy to follow by hand.
struct Shift;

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
