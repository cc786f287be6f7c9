//! The tokio codec, alone and inside `Framed`.

use std::sync::Arc;

use futures_util::{FutureExt, StreamExt};
use tokio_util::bytes::BytesMut;
use tokio_util::codec::{Decoder, Encoder, FramedRead};
use wire_core::framing::{Key, stream::Enveloped};
use wire_core::{AnyMessage, Arena};

use crate::cipher::{LogIn, Shift};
use crate::frames::STREAM;
use crate::streamed::{Any, CLEAR, Link, SEALED, Step};
use crate::{bytes, refusal};

const STEP: Step = Step { x: 42, facing: 5 };

/// What a server's `FramedRead` makes of a stream, up to its end.
fn framed(hex: &str) -> Vec<String> {
    let (stream, arena) = (bytes(hex), Arena::new());
    let packets = FramedRead::new(&stream[..], Link::server().codec());
    let lines = packets.map(|packet| match packet {
        Ok(packet) => match packet.decode::<Any>(&arena) {
            Ok(message) => format!("{message:?}"),
            Err(error) => error.to_string(),
        },
        Err(error) => format!("closed: {error}"),
    });
    lines.collect().now_or_never().unwrap()
}

#[test]
fn a_bad_envelope_or_body_is_an_error_and_the_stream_goes_on() {
    let note = "Some(Note(Note { bytes: [] }))";
    let deep = (1..=9).rev().map(|level| format!("{:02x}000000 5c02", 6 * level + 6));
    for (frame, error) in [
        ("06000000 5c02", "envelope 0x025C is too short to hold a message"),
        ("0c000000 5c02 07000000 0000", "envelope 0x025C states a length of 7 bytes, and has 6"),
        (&(deep.collect::<String>() + "06000000 0000"), "envelopes are nested more than 8 deep"),
        ("07000000 0000 01", "Ping at bit 0: 1 byte left over"),
    ] {
        assert_eq!(framed(&format!("{frame} 06000000 0700")), [error, note]);
    }
    let small = "closed: a frame of 5 bytes is smaller than its own header of 6";
    assert_eq!(framed("06000000 0700 05000000 06000000 0700"), [note, small]);
}

#[test]
fn a_bad_envelope_is_not_taken_for_a_sealed_one() {
    let mut wire = BytesMut::from(&bytes("12000000 5c02 0c000000 5c02 07000000 0000")[..]);
    let owned = Link::server().codec().decode(&mut wire).unwrap().unwrap();
    let (packet, error) = (owned.packet(), "envelope 0x025C states a length of 7 bytes, and has 6");
    assert_eq!([refusal(packet.check()), refusal(packet.sealed())], [error; 2]);
}

#[test]
fn the_codec_writes_inside_envelopes() {
    let (mut codec, mut wire) = (Link::client().codec(), BytesMut::new());
    let flip = |bytes: &mut [u8]| bytes.iter_mut().for_each(|byte| *byte = !*byte);
    codec.encode(Enveloped::clear(&[CLEAR], &STEP), &mut wire).unwrap();
    codec.encode(Enveloped::sealed(&[SEALED], Box::new(STEP), flip), &mut wire).unwrap();
    let error = codec.encode(Enveloped::clear(&[SEALED], &STEP), &mut wire).unwrap_err();
    assert!(error.to_string().ends_with("use `write_sealed`"));
    assert!(codec.encode(&Step { x: 0, facing: 8 }, &mut wire).is_err());
    assert_eq!(wire, bytes("0e000000 5c02 08000000 0201 2a05  0e000000 4402 08000000 fdfe d5fa"));
}

#[test]
fn the_codec_has_its_links_key() {
    let mut wire = BytesMut::new();
    Link::client().with_cipher(Shift).codec().encode(&LogIn(7), &mut wire).unwrap();
    assert_eq!(wire, bytes("0e000000 0900 0101010101010108"));
    let mut keyed_later = Link::server().codec();
    keyed_later.set_key(Key::new(Shift));
    for mut codec in [Link::server().with_cipher(Shift).codec(), keyed_later] {
        let packet = codec.decode(&mut wire.clone()).unwrap().unwrap();
        assert_eq!(packet.decode(&Arena::new()), Ok(Some(LogIn(7))));
    }
}

#[test]
fn a_key_holds_from_the_next_packet() {
    let (mut codec, arena) = (Link::server().codec(), Arena::new());
    let mut wire = BytesMut::from(&bytes("0e000000 0900 0101010101010108").repeat(2)[..]);
    let before = codec.decode(&mut wire).unwrap().unwrap().decode::<LogIn>(&arena);
    assert!(refusal(before).contains("no key"));
    codec.set_key(Key::new(Shift));
    assert_eq!(codec.decode(&mut wire).unwrap().unwrap().decode(&arena), Ok(Some(LogIn(7))));
}

#[test]
fn the_codec_takes_split_and_merged_frames_and_refuses_a_cut_one() {
    let mut wire = BytesMut::new();
    Link::client().codec().encode(&Step { x: 42, facing: 5 }, &mut wire).unwrap();
    let stream = bytes(STREAM);
    assert_eq!(wire, stream[..8]);
    wire.extend_from_slice(&stream[8..22]);

    let mut codec = Link::server().codec();
    let mut next = |wire: &mut _| codec.decode(wire).unwrap().map(|it| it.packet().opcode());
    assert_eq!([(); 3].map(|()| next(&mut wire)), [Some(0x0102), Some(0), None]);
    let error = Link::server().codec().decode_eof(&mut wire).unwrap_err();
    assert_eq!(error.to_string(), "the stream ends 8 bytes into a frame");
    wire.extend_from_slice(&stream[22..]);
    assert_eq!(next(&mut wire), Some(7));
    assert!(Link::server().codec().decode_eof(&mut wire).unwrap().is_none());
}

#[test]
fn the_codec_writes_a_message_behind_any_pointer() {
    let (mut codec, mut wire) = (Link::client().codec(), BytesMut::new());
    let step = || Step { x: 42, facing: 5 };
    codec.encode(Box::new(step()), &mut wire).unwrap();
    codec.encode(Box::new(step()) as Box<dyn AnyMessage + Send>, &mut wire).unwrap();
    codec.encode(Arc::new(step()) as Arc<dyn AnyMessage + Send + Sync>, &mut wire).unwrap();
    assert_eq!(wire, bytes(STREAM)[..8].repeat(3));
}
