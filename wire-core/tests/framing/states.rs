//! A stream with states, versions, compression and a cipher. Python's zlib and OpenSSL made the bytes that
//! no rule gives.

use allocation_counter::measure;
use wire_core::Direction::{Both, ToClient, ToServer};
use wire_core::framing::Role;
use wire_core::framing::stream::{
    self, CipherKind, Effect, Format, NextState, Protocol, Release, Rule,
};
use wire_core::{Arena, Dispatch, Version, Versions, Wire};

use crate::{bytes, refusal};

#[derive(Wire)]
struct Header {
    #[wire(var_u21)]
    size: u32,
    #[wire(var_i32)]
    id: i32,
}

#[derive(Wire)]
struct Inflated(#[wire(var_i32)] i32);

#[derive(Wire, Debug, PartialEq)]
#[wire(revision("1".., command = 0, to_server, state = greeting))]
struct Hello<'a> {
    #[wire(utf8, size = u8)]
    name: &'a str,
    #[wire(u8)]
    number: u8,
    #[wire(u8)]
    next: u8,
}

#[derive(Wire, Debug, PartialEq)]
#[wire(revision("1".., command = 1, to_client, state = talk))]
struct Squeeze {
    #[wire(i8)]
    threshold: i8,
}

#[derive(Wire, Debug, PartialEq)]
#[wire(revision("1".., command = 2, to_server, state = talk))]
struct Lock;

#[derive(Wire, Debug, PartialEq)]
#[wire(revision("1".., command = 3, to_client, state = talk))]
struct Pause;

#[derive(Wire, Debug, PartialEq)]
#[wire(to_server, to_client, state = talk)]
#[wire(revision("1".."2", command = 5), revision("2".., command = 0))]
struct Say<'a>(#[wire(size = remaining)] &'a [u8]);

#[derive(Dispatch, Debug, PartialEq)]
enum Any<'a> {
    Hello(Hello<'a>),
    Squeeze(Squeeze),
    Lock(Lock),
    Say(Say<'a>),
}

const V1: Version = Version::new(1, 0, 0, 0);
const V1_1: Version = Version::new(1, 1, 0, 0);
const V2: Version = Version::new(2, 0, 0, 0);

struct Talk;

impl Protocol for Talk {
    const FORMAT: Format = Format::declared(Header::LAYOUT, "size", "id")
        .with_zlib(Inflated::LAYOUT)
        .with_cipher(CipherKind::AES_128_CFB8)
        .starting_in("greeting")
        .with_releases(&[
            Release { version: V1, number: 10 },
            Release { version: V1_1, number: 10 },
            Release { version: V2, number: 20 },
        ])
        .with_rules(&[
            Rule::after::<Hello>(Effect::Version { field: "number" }),
            Rule::after::<Hello>(Effect::StateBy {
                field: "next",
                states: &[NextState { value: 1, name: "talk" }],
            }),
            Rule::after::<Squeeze>(Effect::Threshold { field: "threshold" }),
            Rule::after::<Lock>(Effect::Cipher),
            Rule::after::<Pause>(Effect::State("paused"))
                .during(Versions::since([2, 0, 0, 0]))
                .affecting(ToClient),
        ]);
}

type Link = stream::Link<Talk>;
type Framer = stream::Framer<Talk>;

const KEY: [u8; 16] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15];
/// `03 05 "hi"` and `02 05 "!"`, under that key.
const ENCIPHERED: &str = "09644c48 1454bb";
/// `05` and forty of `a`.
const DEFLATED: &str = "789c634d2412000037b90f2e";

/// What a framer makes of these bytes.
fn read(framer: &mut Framer, stream: &[u8]) -> Vec<String> {
    framer.push(stream);
    let packets = std::iter::from_fn(|| framer.next_packet().unwrap());
    let line = |packet: stream::OwnedPacket<Talk>| match packet.decode::<Any>(&Arena::new()) {
        Ok(Some(Any::Say(say))) => String::from_utf8_lossy(say.0).into(),
        Ok(message) => format!("{:?}", message.as_ref().map(Any::as_message)),
        Err(error) => error.to_string(),
    };
    packets.map(line).collect()
}

fn talking(role: Role, threshold: Option<u32>) -> Framer {
    let mut framer = Link::new(role).at(V1).in_state("talk").framer();
    framer.set_threshold(threshold).unwrap();
    framer
}

#[test]
fn a_link_learns_its_version_and_state_from_the_handshake() {
    for (number, version, say) in
        [("0a", Some(V1_1), "05"), ("14", Some(V2), "00"), ("63", None, "00")]
    {
        let mut server = Link::server().framer();
        assert_eq!((server.version(), server.state(ToServer)), (None, Some("greeting")));
        let lines = read(&mut server, &bytes(&format!("05 00 0178 {number} 01  02 {say} 21")));
        assert_eq!(lines, ["Some(Hello { .. })", "!"]);
        assert_eq!((server.version(), server.state(ToClient)), (version, Some("talk")));
    }
}

#[test]
fn an_end_follows_what_it_writes_and_keeps_its_own_release() {
    let (mut client, mut out) = (Link::client().at(V1).framer(), Vec::new());
    let early = refusal(client.write(&Say(b"!"), &mut out));
    assert_eq!(early, "Say: it is not sent in state `greeting` at version 1.0.0.0");
    client.write(&Hello { name: "x", number: 10, next: 1 }, &mut out).unwrap();
    client.write(&Say(b"!"), &mut out).unwrap();
    assert_eq!((out, client.version()), (bytes("05 00 0178 0a 01  02 05 21"), Some(V1)));
}

#[test]
fn a_handshake_that_chooses_no_state_changes_nothing() {
    let (mut server, mut client) = (Link::server().framer(), Link::client().framer());
    let (error, mut out) = ("Hello.next: 7 chooses no state", Vec::new());
    assert_eq!(read(&mut server, &bytes("04 00 00 0a 07")), [error]);
    assert_eq!(refusal(client.write(&Hello { name: "", number: 10, next: 7 }, &mut out)), error);
    assert!(out.is_empty());
    for framer in [server, client] {
        assert_eq!((framer.version(), framer.state(Both)), (None, Some("greeting")));
    }
}

#[test]
fn a_rule_can_hold_for_one_way_and_some_versions() {
    for (version, state) in [(V1, "talk"), (V2, "paused")] {
        let mut server = Link::server().at(version).in_state("talk").framer();
        server.write(&Pause, &mut Vec::new()).unwrap();
        assert_eq!([ToServer, ToClient].map(|way| server.state(way).unwrap()), ["talk", state]);
    }
}

#[test]
fn rules_hold_in_a_state_and_a_version_that_are_set_by_hand() {
    let mut server = Link::server().at(V1).framer();
    server.set_state(Both, "talk");
    server.set_version(V2);
    server.write(&Pause, &mut Vec::new()).unwrap();
    assert_eq!(read(&mut server, &bytes("01 02")), ["Some(Lock { .. })"]);
    assert_eq!((server.state(ToClient), server.is_enciphered(Both)), (Some("paused"), true));
}

#[test]
fn compression_starts_after_the_threshold_and_ends_after_a_negative_one() {
    let stream = bytes(&format!("02 01 08  03 00 05 21  0d 29 {DEFLATED}  03 00 01 ff  02 05 3f"));
    let squeeze = "Some(Squeeze { .. })";
    let lines = read(&mut talking(Role::Client, None), &stream);
    assert_eq!(lines, [squeeze, "!", &"a".repeat(40), squeeze, "?"]);

    let (mut server, mut out) = (talking(Role::Server, None), Vec::new());
    server.write(&Squeeze { threshold: 3 }, &mut out).unwrap();
    server.write(&Say(b"!"), &mut out).unwrap();
    assert_eq!(out, bytes("02 01 03  03 00 05 21"));
    out.clear();
    server.write(&Say(b"hi"), &mut out).unwrap();
    assert_eq!(out[..3], [out.len() as u8 - 1, 3, 0x78]);
    assert_eq!(read(&mut talking(Role::Client, Some(3)), &out), ["hi"]);
}

#[test]
fn a_compressed_frame_that_lies_is_refused_and_the_next_is_read() {
    let not_zlib = "a compressed frame does not hold exactly one zlib stream";
    for (frame, error) in [
        (format!("0d 28 {DEFLATED}"), "a compressed frame states 40 bytes, and inflates to more"),
        (format!("0d 2a {DEFLATED}"), "a compressed frame states 42 bytes, and inflates to 41"),
        (
            format!("0f 818040 {DEFLATED}"),
            "a frame's content of 1048577 bytes is over the limit of 1048576",
        ),
        (format!("0e 29 {DEFLATED} 00"), not_zlib),
        (format!("0c 29 {}", &DEFLATED[..22]), not_zlib),
        (format!("0d 29 {}ff", &DEFLATED[..22]), not_zlib),
        ("01 29".into(), not_zlib),
        ("00".into(), "a frame's content ends inside its header"),
    ] {
        let stream = bytes(&format!("{frame}  0d 29 {DEFLATED}"));
        assert_eq!(read(&mut talking(Role::Client, Some(0)), &stream), [error, &"a".repeat(40)]);
    }
}

#[test]
fn a_zip_bomb_is_inflated_no_further_than_it_says_and_a_size_reserves_little() {
    let mut bomb = Vec::new();
    talking(Role::Server, Some(0)).write(&Say(&vec![0; 1_000_000]), &mut bomb).unwrap();
    // After a size of two bytes, 1,000 in three.
    bomb[2..5].copy_from_slice(&[0xe8, 0x87, 0]);
    for (stream, error) in [
        (bomb, "a compressed frame states 1000 bytes, and inflates to more"),
        (
            bytes(&format!("0f 808040 {DEFLATED}")),
            "a compressed frame states 1048576 bytes, and inflates to 41",
        ),
    ] {
        let mut client = talking(Role::Client, Some(0));
        let heap = measure(|| assert_eq!(read(&mut client, &stream), [error]));
        assert!(heap.bytes_max < 100_000, "{heap:?}");
    }
}

#[test]
fn the_cipher_starts_at_its_rule_whenever_the_key_is_given() {
    let stream = bytes(&format!("01 02 {ENCIPHERED}"));
    let mut late = talking(Role::Server, None);
    late.push(&stream);
    assert_eq!(late.next_packet().unwrap().unwrap().packet().opcode(), 2);
    assert_eq!(refusal(late.next_packet()), "the link has no key");
    assert_eq!(refusal(late.write(&Say(b"secret"), &mut Vec::new())), "the link has no key");
    assert_eq!(
        refusal(late.set_stream_key(&[0; 5])),
        "the cipher's key has 16 bytes, and this one has 5"
    );
    late.set_stream_key(&KEY).unwrap();
    assert_eq!(read(&mut late, &[]), ["hi", "!"]);

    let [mut server, mut client] = [Role::Server, Role::Client].map(|role| talking(role, None));
    server.set_stream_key(&KEY).unwrap();
    let lines: Vec<_> = stream.chunks(1).flat_map(|byte| read(&mut server, byte)).collect();
    assert_eq!(lines, ["Some(Lock { .. })", "hi", "!"]);

    let mut out = Vec::new();
    client.set_stream_key(&KEY).unwrap();
    client.write(&Lock, &mut out).unwrap();
    client.write(&Say(b"hi"), &mut out).unwrap();
    client.write(&Say(b"!"), &mut out).unwrap();
    assert_eq!(out, stream);
}

#[test]
fn a_watcher_follows_both_ways_by_the_format_alone() {
    let mut ends =
        [Role::Server, Role::Client].map(|it| stream::Link::of(&Talk::FORMAT, it).framer());
    let mut seen = Vec::new();
    for (end, frame) in [(0, "04 00 00 0a 01"), (1, "02 01 08"), (0, "03 00 05 21")] {
        ends[end].push(&bytes(frame));
        let packet = ends[end].next_packet().unwrap().unwrap();
        let packet = packet.packet();
        ends[1 - end].sent(&packet).unwrap();
        seen.push((packet.state().unwrap(), packet.version(), hex::encode(packet.content())));
    }
    let talk = |content: &str| ("talk", Some(V1_1), content.into());
    assert_eq!(seen, [("greeting", None, "00000a01".into()), talk("0108"), talk("0521")]);
}

#[cfg(feature = "tokio")]
#[test]
fn the_codec_has_every_layer_and_does_not_allocate_once_warm() {
    use tokio_util::bytes::BytesMut;
    use tokio_util::codec::{Decoder, Encoder};

    let [mut client, mut server] = [Role::Client, Role::Server].map(|role| talking(role, Some(64)));
    let (mut wire, arena) = (BytesMut::new(), Arena::new());
    client.set_stream_key(&KEY).unwrap();
    client.encode(&Lock, &mut wire).unwrap();
    client.encode(&Say(b"!"), &mut wire).unwrap();
    server.decode(&mut wire).unwrap().unwrap();
    server.set_stream_key(&KEY).unwrap();
    assert_eq!(server.decode(&mut wire).unwrap().unwrap().packet().body(), b"!");

    let says = [0, 10, 63, 3000, 5].map(|len| Say(&[7; 3000][..len]));
    let mut round = || {
        says.iter().for_each(|say| client.encode(say, &mut wire).unwrap());
        for say in &says {
            let packet = server.decode(&mut wire).unwrap().unwrap();
            assert_eq!(packet.decode::<Say>(&arena).unwrap().as_ref(), Some(say));
        }
    };
    (0..2).for_each(|_| round());
    assert_eq!(measure(round).count_total, 0);
}

#[test]
fn a_packet_that_is_kept_is_not_overwritten() {
    let mut client = talking(Role::Client, None);
    client.push(&bytes("02 05 21  02 05 3f"));
    let packets = [(); 2].map(|()| client.next_packet().unwrap().unwrap());
    assert_eq!(packets.each_ref().map(|packet| packet.packet().body()), [b"!", b"?"]);
}
