//! A user's own layers and ciphers.

use wire_core::framing::Role;
use wire_core::framing::stream::{self, Format, Framer, Layer, LayerKind, StreamCipher};
use wire_core::layout::Endian;
use wire_core::{Arena, Cause, Result};

use crate::streamed::{CLEAR, Link, Note, SEALED, Step, Streamed};
use crate::{bytes, refusal};

/// Adds a byte that is the sum of the others.
struct Sum;

fn sum(bytes: &[u8]) -> u8 {
    bytes.iter().fold(0, |sum, byte| sum.wrapping_add(*byte))
}

impl Layer for Sum {
    fn wrap(&mut self, content: &[u8], out: &mut Vec<u8>) -> Result<()> {
        out.extend(content.iter().chain([&sum(content)]));
        Ok(())
    }

    fn unwrap(&mut self, arrived: &[u8], _: usize, out: &mut Vec<u8>) -> Result<()> {
        match arrived.split_last() {
            Some((last, content)) if *last == sum(content) => out.extend(content),
            _ => Err(Cause::Invalid("the sum is wrong".into()))?,
        }
        Ok(())
    }
}

/// Adds a number to each byte, which grows by one each time.
struct Counting(u8);

impl Counting {
    fn apply(&mut self, bytes: &mut [u8], operation: fn(u8, u8) -> u8) -> Result<()> {
        bytes.iter_mut().for_each(|byte| (*byte, self.0) = (operation(*byte, self.0), self.0 + 1));
        Ok(())
    }
}

impl StreamCipher for Counting {
    fn encipher(&mut self, bytes: &mut [u8]) -> Result<()> {
        self.apply(bytes, u8::wrapping_add)
    }

    fn decipher(&mut self, bytes: &mut [u8]) -> Result<()> {
        self.apply(bytes, u8::wrapping_sub)
    }
}

const SMALL: Format = Format::new(1, 1, Endian::Little);
const SUMMED: Format = SMALL.with_layers(&[LayerKind { name: "sum", new: || Box::new(Sum) }]);

fn body(framer: &mut Framer) -> Result<String> {
    let packet = framer.next_packet()?.unwrap();
    Ok(hex::encode(packet.decode::<Note>(&Arena::new())?.unwrap().bytes))
}

#[test]
fn layers_nest_in_order_and_one_frames_fault_is_its_own() {
    let [mut client, mut server] =
        [Role::Client, Role::Server].map(|role| stream::Link::of(&SUMMED, role).framer());
    let (note, mut out) = (Note { bytes: &[1, 2] }, bytes("04 07 0102 0b"));
    client.write(&note, &mut out).unwrap();
    client.add_layer(Sum);
    client.write(&note, &mut out).unwrap();
    assert_eq!(out, bytes("04 07 0102 0b  04 07 0102 0a  05 07 0102 0a 14"));

    server.push(&out);
    assert_eq!(refusal(body(&mut server)), "the sum is wrong");
    assert_eq!(body(&mut server).unwrap(), "0102");
    server.add_layer(Sum);
    assert_eq!(body(&mut server).unwrap(), "0102");
}

#[test]
fn bytes_that_are_already_waiting_belong_to_the_new_cipher() {
    let mut server = stream::Link::of(&SMALL, Role::Server).framer();
    server.push(&bytes("02 07 aa  12 18 cd  42 48 0e"));
    assert_eq!(body(&mut server).unwrap(), "aa");
    server.set_stream_cipher(Counting(0x10));
    assert_eq!(body(&mut server).unwrap(), "bb");
    server.set_stream_cipher(Counting(0x40));
    assert_eq!(body(&mut server).unwrap(), "cc");
}

#[cfg(feature = "tokio")]
#[test]
fn a_codec_can_shrink_in_the_middle_of_an_enciphered_frame() {
    use tokio_util::{bytes::BytesMut, codec::Decoder};

    let mut server = stream::Link::of(&SMALL, Role::Server).codec();
    server.set_stream_cipher(Counting(0x10));
    let mut wire = BytesMut::from(&bytes("12 18")[..]);
    assert!(server.decode(&mut wire).unwrap().is_none());
    server.shrink();
    wire.extend([0xcd]);
    assert_eq!(server.decode(&mut wire).unwrap().unwrap().packet().body(), [0xbb]);
}

#[test]
fn frames_with_layers_are_not_read_in_place_and_nothing_is_lost() {
    let mut server = stream::Link::of(&SUMMED, Role::Server).framer();
    let errors: Vec<_> = server.packets(&bytes("02 07 07")).map(refusal).collect();
    assert_eq!(errors, ["this stream has rules or layers: read it with `push` and `next_packet`"]);
    assert_eq!(body(&mut server).unwrap(), "");
}

#[test]
fn a_framer_with_the_envelope_cipher_seals_and_opens() {
    let [mut client, mut server]: [Framer<Streamed>; 2] =
        [Link::client().framer(), Link::server().framer()];
    let (step, mut out) = (Step { x: 42, facing: 5 }, Vec::new());
    assert!(refusal(client.write_in(&[SEALED], &step, &mut out)).contains("travels enciphered"));
    client.set_envelope_cipher(Counting(0x10));
    client.write_in(&[SEALED], &step, &mut out).unwrap();
    client.write_in(&[CLEAR, SEALED], &step, &mut out).unwrap();
    let sealed = "0e000000 4402 08000000";
    assert_eq!(out, bytes(&format!("{sealed} 1212 3c18  14000000 5c02 {sealed} 1616 401c")));

    server.set_envelope_cipher(Counting(0x10));
    server.push(&out);
    for envelopes in [&[SEALED][..], &[CLEAR, SEALED]] {
        let packet = server.next_packet().unwrap().unwrap();
        assert_eq!(packet.decode::<Step>(&Arena::new()).unwrap().as_ref(), Some(&step));
        assert_eq!(packet.packet().envelopes().collect::<Vec<_>>(), envelopes);
    }
}

#[cfg(feature = "cfb8")]
#[test]
fn a_keystream_cipher_plugs_in() {
    use ctr::cipher::KeyIvInit;

    // NIST SP 800-38A, F.5.1: the keystream begins ec8cdf73.
    let (key, counter) =
        (bytes("2b7e151628aed2a6abf7158809cf4f3c"), bytes("f0f1f2f3f4f5f6f7f8f9fafbfcfdfeff"));
    let new = || ctr::Ctr128BE::<aes::Aes128>::new_from_slices(&key, &counter).unwrap();
    let (mut framer, mut out) = (stream::Link::of(&SMALL, Role::Server).framer(), Vec::new());
    framer.set_stream_cipher(stream::Keystreams { outgoing: new(), incoming: new() });
    framer.write(&Note { bytes: &[0, 0xff] }, &mut out).unwrap();
    assert_eq!(out, bytes("ef 8b df8c"));
    framer.push(&out);
    assert_eq!(body(&mut framer).unwrap(), "00ff");
}
