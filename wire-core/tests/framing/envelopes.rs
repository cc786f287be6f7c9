//! Messages inside messages.

use wire_core::framing::stream::{Envelope, Limits, Packet};
use wire_core::{Arena, Direction, Result};

use crate::streamed::{CLEAR, DOWNWARD, Link, Ping, SEALED, Step, Streamed, TAGGED};
use crate::{bytes, refusal};

const STEP: Step = Step { x: 42, facing: 5 };

fn first(frames: &[u8]) -> Result<Packet<'_, Streamed>> {
    Link::server().packets(frames).next().unwrap()
}

fn flip(bytes: &mut [u8]) {
    bytes.iter_mut().for_each(|byte| *byte = !*byte);
}

/// A `Ping` inside this many clear envelopes.
fn nested(depth: u32) -> Vec<u8> {
    let header = |level: u32| {
        let opcode: u16 = if level == 0 { 0 } else { 0x025C };
        [&(6 * (level + 1)).to_le_bytes()[..], &opcode.to_le_bytes()].concat()
    };
    (0..=depth).rev().flat_map(header).collect()
}

#[test]
fn clear_envelopes_are_written_outermost_first_and_opened_when_read() {
    let (envelopes, mut out) = ([TAGGED.tagged(31), CLEAR], vec![0xee]);
    assert_eq!(Link::client().write_in(&envelopes, &STEP, &mut out), Ok(21));
    assert_eq!(out, bytes("ee  15000000 8c03 1f  0e000000 5c02  08000000 0201 2a05"));

    out[7] |= 0xe0; // the bits that only align the length
    let owned = first(&out[1..]).unwrap().into_owned();
    assert_eq!(owned.decode(&Arena::new()), Ok(Some(STEP)));
    assert_eq!(owned.packet().envelopes().collect::<Vec<_>>(), envelopes);
    assert_eq!(owned.packet().sealed(), Ok(None));
}

#[test]
fn a_sealed_envelope_is_left_to_the_caller() {
    let mut out = Vec::new();
    Link::client().write_sealed(&[SEALED, CLEAR], &STEP, &mut out, flip).unwrap();
    assert_eq!(out, bytes("14000000 4402  0e000000 a3fd f7ffffff fdfe d5fa"));

    let packet = first(&out).unwrap();
    assert_eq!(packet.opcode(), SEALED.opcode());
    let mut clear = packet.sealed().unwrap().unwrap().to_vec();
    flip(&mut clear);
    let inner = packet.unsealed(&clear).unwrap();
    assert_eq!(inner.decode(&Arena::new()), Ok(Some(STEP)));
    assert_eq!(refusal(packet.unsealed(&[1])), "envelope 0x0244 is too short to hold a message");
    assert!(refusal(inner.unsealed(&clear)).starts_with("0x0102 is not one of the protocol's"));
}

#[test]
fn a_failed_write_leaves_the_output_and_the_cipher_alone() {
    let (link, mut out) = (Link::client(), vec![1, 2]);
    let mut refused = |envelopes: &[Envelope], step| {
        refusal(link.write_sealed(envelopes, &step, &mut out, |_| panic!("sealed")))
    };
    assert!(refused(&[SEALED], Step { x: 0, facing: 8 }).starts_with("Step.facing"));
    assert!(refused(&[TAGGED.tagged(32)], STEP).starts_with("tag 32 does not fit the 5 bits"));
    assert!(refused(&[CLEAR.tagged(1)], STEP).starts_with("tag 1 does not fit the 0 bits"));
    assert!(refused(&[DOWNWARD], STEP).ends_with("envelopes in direction c2s"));
    let impostor = Envelope::clear(SEALED.opcode(), Direction::ToServer);
    assert!(refused(&[impostor], STEP).starts_with("0x0244 is not one of"));
    assert_eq!(refused(&[CLEAR; 9], STEP), "envelopes are nested more than 8 deep");
    assert!(refusal(link.write_in(&[SEALED], &STEP, &mut out)).ends_with("use `write_sealed`"));
    assert_eq!(out, [1, 2]);
}

#[test]
fn nesting_is_refused_past_the_limit() {
    let mut out = Vec::new();
    Link::client().write_in(&[CLEAR; 8], &Ping, &mut out).unwrap();
    assert_eq!(out, nested(8));
    assert_eq!(first(&out).unwrap().envelopes().count(), 8);
    for depth in [9, 100_000] {
        assert_eq!(refusal(first(&nested(depth))), "envelopes are nested more than 8 deep");
    }
}

#[test]
fn sealed_envelopes_count_towards_the_limit() {
    let link = Link::server().with_limits(Limits { nesting: 1, ..Limits::DEFAULT });
    let frame = bytes("0c000000 4402 06000000 ffff");
    let packet = link.packets(&frame).next().unwrap().unwrap();
    assert_eq!(packet.unsealed(&nested(0)[4..]).unwrap().opcode(), 0);
    assert_eq!(refusal(packet.unsealed(&nested(1)[4..])), "envelopes are nested more than 1 deep");
}

#[test]
fn a_bad_envelope_is_an_error_and_the_next_frame_is_still_read() {
    let short = "envelope 0x025C is too short to hold a message";
    for (frame, expected) in [
        ("0c000000 5c02 07000000 0000", "envelope 0x025C states a length of 7 bytes, and has 6"),
        ("0d000000 5c02 06000000 000000", "envelope 0x025C states a length of 6 bytes, and has 7"),
        ("0b000000 5c02 05000000 00", short),
        ("08000000 5c02 0200", short),
        ("06000000 8c03", "envelope 0x038C is too short to hold a message"),
    ] {
        let frames = [bytes(frame), nested(0)].concat();
        let mut packets = Link::server().packets(&frames);
        assert_eq!(refusal(packets.next().unwrap()), expected);
        assert_eq!(packets.next().unwrap().unwrap().opcode(), 0);
    }
}

#[test]
fn an_envelope_is_one_only_in_its_own_direction() {
    let frame = nested(1);
    assert_eq!(Link::client().packets(&frame).next().unwrap().unwrap().opcode(), 0x025C);
}
