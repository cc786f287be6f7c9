//! Whatever holds a payload or a key keeps it out of its `Debug`.

use std::fmt::Debug;

use wire_core::{AnyMessage, Cipher};

use crate::streamed::{Link, Note};
use crate::versioned::{Data, client, server};

/// 0xED is 237.
const SECRET: [u8; 8] = [0xed; 8];

#[derive(Debug)]
struct Key([u8; 8]);

impl Cipher for Key {
    fn encipher_block(&self, block: &mut [u8; 8]) {
        block.iter_mut().zip(self.0).for_each(|(byte, key)| *byte ^= key);
    }

    fn decipher_block(&self, block: &mut [u8; 8]) {
        self.encipher_block(block);
    }
}

#[track_caller]
fn hides(holder: &(impl Debug + ?Sized)) {
    let text = format!("{holder:?} {holder:#x?}").to_lowercase();
    assert!(!["237", "0xed", "\\xed", "eded"].iter().any(|it| text.contains(it)), "{text}");
}

#[test]
fn no_part_of_a_stream_shows_bytes_or_keys() {
    let (link, note, mut frame) =
        (Link::server().with_cipher(Key(SECRET)), Note { bytes: &SECRET }, vec![]);
    link.write(&note, &mut frame).unwrap();
    hides(&link);
    hides(&note as &dyn AnyMessage);
    hides(&link.packets(&frame));
    let packet = link.packets(&frame).next().unwrap().unwrap();
    hides(&(packet, packet.into_owned()));

    let mut framer = link.framer();
    hides(&framer.packets(&frame));
    hides(&framer);

    #[cfg(feature = "tokio")]
    {
        use tokio_util::codec::Encoder;

        let mut codec = link.codec();
        codec.encode(&note, &mut Default::default()).unwrap();
        hides(&(codec, wire_core::framing::stream::Enveloped::clear(&[], &note)));
    }
}

#[test]
fn no_part_of_a_channel_shows_bytes_or_keys() {
    let (server, client) = (server(5).with_cipher(Key(SECRET)), client(5).with_cipher(Key(SECRET)));
    let mut outbox = server.outbox(996);
    outbox.push(1, &Data { bytes: &SECRET }).unwrap();
    hides(&(&server, &outbox));
    let payload = &outbox.take()[0];
    let packet = client.packets(payload.channel, &payload.bytes).next().unwrap().unwrap();
    hides(&(payload, packet, packet.into_owned()));

    #[cfg(feature = "blowfish")]
    assert_eq!(format!("{:?}", wire_core::Blowfish::new(&SECRET).unwrap()), "Blowfish { .. }");
}
