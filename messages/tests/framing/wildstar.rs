//! WildStar's frames and envelopes, and values that its table does not describe.

use wire_core::{Arena, Wire};
use wire_messages::wildstar::{
    CLEAR_025C, CLEAR_038C, Client025C, Client038C, Client0244, Link, MoveCommand, PackedVector3,
    Ping, PingAnswer, SEALED_03DC, SEALED_0076, SEALED_0244, Server03DC, Server0076,
};

use crate::bytes;

#[derive(Wire, Debug, PartialEq)]
#[wire(opcode = 0x0123, to_client, to_server)]
struct Probe(#[wire(u8)] u8);

/// The opcode and body of `Probe(9)`.
const CONTENT: &[u8] = &[0x23, 0x01, 9];

#[test]
fn a_frame_is_a_size_that_counts_itself_an_opcode_and_the_body() {
    let mut out = Vec::new();
    Link::server().write(&Probe(9), &mut out).unwrap();
    assert_eq!(out, bytes("07000000 2301 09"));
}

#[test]
fn a_ping_is_answered_with_its_index() {
    let (link, ping, mut out) = (Link::server(), bytes("07000000 0000 13"), Vec::new());
    let packet = link.packets(&ping).next().unwrap().unwrap();
    let Ping { index } = packet.decode(&Arena::new()).unwrap().unwrap();
    link.write(&PingAnswer { index }, &mut out).unwrap();
    assert_eq!(out, bytes("07000000 0100 13"));
}

#[test]
fn clear_envelopes_are_opened_and_match_their_declarations() {
    let (link, mut written, mut declared) = (Link::client(), Vec::new(), Vec::new());
    link.write_in(&[CLEAR_025C], &Probe(9), &mut written).unwrap();
    link.write_in(&[CLEAR_038C.tagged(17)], &Probe(9), &mut written).unwrap();
    link.write(&Client025C { payload: CONTENT }, &mut declared).unwrap();
    link.write(&Client038C { unknown0: 17, payload: CONTENT }, &mut declared).unwrap();
    let expected = bytes("0d000000 5c02 07000000 2301 09  0e000000 8c03 11 07000000 2301 09");
    assert_eq!([&written, &declared], [&expected; 2]);

    let arena = Arena::new();
    let probes = Link::server().packets(&expected).map(|packet| packet?.decode(&arena));
    assert_eq!(probes.collect::<Vec<_>>(), [Ok(Some(Probe(9))), Ok(Some(Probe(9)))]);
}

#[test]
fn sealed_envelopes_are_left_closed_and_match_their_declarations() {
    let (server, client, arena) = (Link::server(), Link::client(), Arena::new());
    let [mut a, mut b, mut c] = [const { Vec::new() }; 3];
    client.write_sealed(&[SEALED_0244], &Probe(9), &mut a, |_| {}).unwrap();
    server.write_sealed(&[SEALED_0076], &Probe(9), &mut b, |_| {}).unwrap();
    server.write_sealed(&[SEALED_03DC], &Probe(9), &mut c, |_| {}).unwrap();
    let [a, b, c] = [(server, &a), (client, &b), (client, &c)]
        .map(|(link, frame)| link.packets(frame).next().unwrap().unwrap());
    assert_eq!([a, b, c].map(|packet| packet.sealed().unwrap()), [Some(CONTENT); 3]);
    assert_eq!(a.decode(&arena), Ok(Some(Client0244 { payload: CONTENT })));
    assert_eq!(b.decode(&arena), Ok(Some(Server0076 { payload: CONTENT })));
    assert_eq!(c.decode(&arena), Ok(Some(Server03DC { payload: CONTENT })));
}

#[test]
fn splines_and_key_frames_hold_packed_floats() {
    // 1.5, -2 and 0.25 as packed floats.
    let (packed, vector) = (0x3400_c000_3e00_u64, PackedVector3 { x: 1.5, y: -2.0, z: 0.25 });
    let arena = Arena::new();

    #[derive(Wire)]
    struct Keys(
        #[wire(u5)] u8,
        #[wire(u10)] u16,
        #[wire(u32)] u32,
        #[wire(u48)] u64,
        #[wire(u35)] u64,
    );
    for case in [9, 12] {
        let body = Keys(case, 1, 0, packed, 0).to_bytes().unwrap();
        let (MoveCommand::VelocityKeys { velocities: keys, .. }
        | MoveCommand::DirectionKeys { directions: keys, .. }) =
            MoveCommand::decode_in(&body, &arena).unwrap()
        else {
            panic!("another arm")
        };
        assert_eq!(keys, [vector]);
    }

    #[derive(Wire)]
    struct Spline(
        #[wire(u15)] u16,
        #[wire(u16)] u16,
        #[wire(pad = 96)] (),
        #[wire(u48)] u64,
        #[wire(pad = 70)] (),
    );
    let body = Spline(6, 0x4200, (), packed, ()).to_bytes().unwrap();
    let Ok(MoveCommand::PositionSplines { speed, formation, .. }) =
        MoveCommand::decode_in(&body, &arena)
    else {
        panic!("another arm")
    };
    assert_eq!((speed, formation), (3.0, vector));
}
