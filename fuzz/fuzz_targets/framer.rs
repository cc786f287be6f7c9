//! A stream with a varint header, states, versions, compression and a cipher, read by a framer.
//!
//! The first byte's low bits say how the stream begins, and its top five the size of its chunks. The
//! packets must not depend on that size, and each that is read must come back the same once it is written.

#![no_main]

use libfuzzer_sys::fuzz_target;
use wire_core::framing::Role;
use wire_core::framing::stream::{
    CipherKind, Effect, Format, Framer, Limits, Link, NextState, Release, Rule,
};
use wire_core::{Arena, Dispatch, Error, Version, Wire};
use wire_fuzz::seed;

const COMPRESSED: u8 = 1;
const ENCIPHERED: u8 = 2;
const OPCODE_FIRST: u8 = 4;

#[derive(Wire)]
struct SizeFirst {
    #[wire(var_u21)]
    size: u32,
    #[wire(var_i32)]
    id: i32,
}

#[derive(Wire)]
#[wire(msb_first)]
struct OpcodeFirst {
    #[wire(u5)]
    id: u8,
    #[wire(u3)]
    flags: u8,
    #[wire(var_u64)]
    size: u64,
}

#[derive(Wire)]
struct InflatedSize(#[wire(var_u64)] u64);

#[derive(Wire)]
#[wire(to_server, state = talk, revision("1".., command = 1))]
struct Change {
    #[wire(u8)]
    number: u8,
    #[wire(u8)]
    state: u8,
    #[wire(i8)]
    threshold: i8,
}

#[derive(Wire)]
#[wire(to_server, state = talk, revision("1".., command = 2))]
struct Lock;

#[derive(Wire)]
#[wire(to_server, state = talk, revision("1".."2", command = 3), revision("2".., command = 0))]
struct Say<'a>(#[wire(size = remaining)] &'a [u8]);

#[derive(Dispatch)]
enum Any<'a> {
    Change(Change),
    Lock(Lock),
    Say(Say<'a>),
}

const RELEASES: &[Release] = &[
    Release { version: Version::new(1, 0, 0, 0), number: 1 },
    Release { version: Version::new(2, 0, 0, 0), number: 2 },
];
const STATES: &[NextState] =
    &[NextState { value: 0, name: "talk" }, NextState { value: 1, name: "over" }];
const RULES: &[Rule] = &[
    Rule::after::<Change>(Effect::Version { field: "number" }),
    Rule::after::<Change>(Effect::StateBy { field: "state", states: STATES }),
    Rule::after::<Change>(Effect::Threshold { field: "threshold" }),
    Rule::after::<Lock>(Effect::Cipher),
];

const fn layered(format: Format) -> Format {
    let format = format.with_zlib(InflatedSize::LAYOUT).with_cipher(CipherKind::AES_128_CFB8);
    format.starting_in("talk").with_releases(RELEASES).with_rules(RULES)
}

static FORMATS: [Format; 2] = [
    layered(Format::declared(SizeFirst::LAYOUT, "size", "id")),
    layered(Format::declared(OpcodeFirst::LAYOUT, "size", "id").size_counts_itself()),
];

fn framer(mode: u8, role: Role) -> Framer {
    let link = Link::of(&FORMATS[usize::from(mode & OPCODE_FIRST != 0)], role);
    let mut framer = link.with_limits(Limits { frame_bytes: 20_000, ..Limits::DEFAULT }).framer();
    framer.set_stream_key(b"sixteen byte key").unwrap();
    framer.set_threshold((mode & COMPRESSED != 0).then_some(8)).unwrap();
    framer
}

/// The content of each packet, or its error. `then` is given each that is a message.
fn read(
    mode: u8,
    stream: &[u8],
    chunk_len: usize,
    mut then: impl FnMut(Option<Any<'_>>),
) -> Vec<Result<(u16, Vec<u8>), Error>> {
    let (mut server, mut packets) = (framer(mode, Role::Server), Vec::new());
    for chunk in stream.chunks(chunk_len) {
        server.push(chunk);
        while let Some(packet) = server.next_packet().transpose() {
            let Ok(packet) = packet.map_err(|error| packets.push(Err(error))) else {
                return packets;
            };
            let packet = packet.packet();
            packets.push(packet.check().map(|()| (packet.opcode(), packet.body().to_vec())));
            then(packet.decode(&Arena::new()).ok().flatten());
        }
    }
    packets
}

fn seeds() -> impl Iterator<Item = Vec<u8>> {
    (0..8).map(|mode| {
        let (mut client, mut input) = (framer(mode, Role::Client), vec![mode]);
        if mode & ENCIPHERED != 0 {
            client.write(&Lock, &mut input).unwrap();
        }
        client.write(&Say(&[7; 40]), &mut input).unwrap();
        client.write(&Change { number: 1, state: 0, threshold: 3 }, &mut input).unwrap();
        client.write(&Say(b"hello"), &mut input).unwrap();
        input
    })
}

fuzz_target!(init: seed(seeds), |input: &[u8]| {
    let &[mode, ref stream @ ..] = input else { return };
    // Up to the first packet that is not a message, or that is too large without its compression.
    let (mut client, mut again, mut written, mut is_in_step) = (framer(mode, Role::Client), vec![], 0, true);
    let packets = read(mode, stream, stream.len() + 1, |message| {
        is_in_step = is_in_step && message.is_some_and(|it| client.write(it.as_message(), &mut again).is_ok());
        written += usize::from(is_in_step);
    });
    assert_eq!(read(mode, stream, 1 + usize::from(mode >> 3), |_| {}), packets);
    assert_eq!(read(mode, &again, again.len() + 1, |_| {}), packets[..written]);
});
