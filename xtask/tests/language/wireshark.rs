//! The dissector of a user's own protocols: every construct, and every kind of framing.

use std::io::Write;

use flate2::{Compression, write::ZlibEncoder};
use wire_core::{
    Direction::{self, ToClient, ToServer},
    Version, Versions, Wire,
    framing::stream::{CipherKind, Effect, Envelope, Format, NextState, Release, Rule},
    layout::Endian,
};
use wire_messages::demo;
use wire_xtask::Protocol;

use crate::{
    constructs::{Endless, Hashed, Nested, Sealed, Texts, Wide},
    declarations::{Choices, Datagram, Formulas, Framed, Marks, Numbers, Tree},
    pcap::Packet,
    runner::run,
    sandbox::Sandbox,
    tshark::{Dissector, EXPORT, connection, info, tshark},
};

wire_core::registry! {
    static EVERY = [
        Datagram, Numbers, Marks, Formulas, Choices, Tree, Framed, Wide, Nested, Texts, Sealed, Hashed, Endless,
    ];
}

const PLAIN: Format = Format::new(4, 1, Endian::Big).with_envelopes(&[
    Envelope::clear(0x70, ToServer).with_tag_bits(5),
    Envelope::sealed(0x71, ToServer),
]);

fn frame(opcode: u16, body: &[u8]) -> Vec<u8> {
    [&(body.len() as u32 + 1).to_be_bytes()[..], &[opcode as u8], body].concat()
}

#[derive(Wire)]
#[wire(msb_first)]
struct Header {
    #[wire(u4, magic = 0xa)]
    mark: (),
    #[wire(u20)]
    size: u32,
    #[wire(var_u14)]
    id: u16,
}

#[derive(Wire)]
struct Inflated(#[wire(u24)] u32);

#[derive(Wire)]
#[wire(revision("1".., command = 0, to_server, state = greeting))]
struct Hello {
    #[wire(u8)]
    number: u8,
    #[wire(u8)]
    next: u8,
}

#[derive(Wire)]
#[wire(revision("1".., command = 1, to_client, state = talk))]
struct Squeeze(#[wire(i8)] i8);

#[derive(Wire)]
#[wire(revision("1".., command = 2, to_server, state = talk))]
struct Lock;

#[derive(Wire)]
#[wire(revision("1".., command = 3, to_client, state = talk))]
struct Pause;

#[derive(Wire)]
#[wire(to_server, to_client, state = talk)]
#[wire(revision("1".."2", command = 5), revision("2".., command = 6))]
struct Say {
    #[wire(size = remaining)]
    bytes: Vec<u8>,
}

wire_core::registry! { static TALK = [Hello, Squeeze, Lock, Pause, Say]; }

const WITH_RULES: Format = Format::declared(Header::LAYOUT, "size", "id")
    .with_zlib(Inflated::LAYOUT)
    .with_cipher(CipherKind::AES_128_CFB8)
    .starting_in("greeting")
    .with_releases(&[
        Release { version: Version::new(1, 0, 0, 0), number: 10 },
        Release { version: Version::new(2, 0, 0, 0), number: 20 },
    ])
    .with_rules(&[
        Rule::after::<Hello>(Effect::Version { field: "number" }),
        Rule::after::<Hello>(Effect::StateBy {
            field: "next",
            states: &[NextState { value: 1, name: "talk" }],
        }),
        Rule::after::<Squeeze>(Effect::Threshold { field: "0" }),
        Rule::after::<Lock>(Effect::Cipher),
        Rule::after::<Pause>(Effect::State("paused"))
            .during(Versions::since([2, 0, 0, 0]))
            .affecting(ToClient),
    ]);

/// A frame of that format, with this content.
fn talk(content: &[u8]) -> Vec<u8> {
    [&(0xa0_0000 | content.len() as u32).to_be_bytes()[1..], content].concat()
}

/// The same once there is a threshold, with content that claims to inflate to this size.
fn deflated(content: &[u8], size: usize, level: u32) -> Vec<u8> {
    let mut encoder = ZlibEncoder::new(size.to_le_bytes()[..3].to_vec(), Compression::new(level));
    encoder.write_all(content).unwrap();
    talk(&encoder.finish().unwrap())
}

#[derive(Wire)]
struct Stamped {
    #[wire(i8)]
    skew: i8,
    #[wire(bytes, secret)]
    token: [u8; 10],
    #[wire(u8)]
    opcode: u8,
    #[wire(u8)]
    size: u8,
}

pub const PROTOCOLS: [Protocol; 5] = [
    Protocol::new("stamped", &EVERY).with_format(&Format::declared(
        Stamped::LAYOUT,
        "size",
        "opcode",
    )),
    Protocol::new("every", &EVERY).with_format(&PLAIN),
    Protocol::new("talk", &TALK).with_format(&WITH_RULES),
    // Wireshark has a protocol of the one name, and the other is a word of its filters.
    Protocol::new("DNS", &demo::REGISTRY).with_format(&PLAIN.starting_in("events")),
    Protocol::new("any", &EVERY).with_format(&PLAIN),
];

pub const TESTS: &[fn()] = &[
    every_construct_has_wires_values,
    each_version_and_state_has_wires_values,
    what_cannot_be_read_is_named_and_never_guessed,
    envelopes_are_opened_to_their_limit,
    a_header_is_shown_as_it_is_declared,
    secrets_are_hidden,
    hostile_bodies_end_at_a_limit,
    rules_are_followed_on_both_passes,
    frames_inflate_to_their_stated_size_and_no_further,
];

fn exported(words: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    run(&sandbox, &format!("export {words} {EXPORT}"), "").exits(0);
    sandbox
}

/// One connection with a segment for each of these, or several for one that is large.
fn segments(client: usize, frames: &[(Direction, Vec<u8>)]) -> Vec<Packet> {
    let mut connection = connection(client);
    let pieces =
        frames.iter().flat_map(|(way, bytes)| bytes.chunks(60_000).map(move |it| (*way, it)));
    pieces.map(|(way, bytes)| connection.send(way, bytes)).collect()
}

fn every_construct_has_wires_values() {
    let dissector = Dissector { sandbox: &exported("every"), name: "every", frame };
    let is_readable = |name| !["Numbers", "Sealed", "Hashed", "Endless"].contains(&name);
    assert!(dissector.agrees_on(&EVERY, None, 100, |entry| is_readable(entry.name)) > 5000);
}

fn each_version_and_state_has_wires_values() {
    let dissector = Dissector { sandbox: &exported("DNS --version 2"), name: "wire_dns", frame };
    let version = Some(Version::new(2, 0, 0, 0));
    assert!(dissector.agrees_on(&demo::REGISTRY, version, 20, |entry| entry.name != "Join") > 1000);
}

fn what_cannot_be_read_is_named_and_never_guessed() {
    let sandbox = Sandbox::new();
    run(&sandbox, &format!("export plain {EXPORT}"), "").exits(2).says("Protocol::with_format");
    run(&sandbox, &format!("export talk {EXPORT}"), "").exits(0).says("its cipher, `aes-128-cfb8`");
    run(&sandbox, &format!("export any {EXPORT}"), "")
        .exits(0)
        .says("`Numbers.custom` is in the code `Inverted`")
        .says("`Sealed.key` is enciphered")
        .says("`Hashed.sum` is shown, but not checked")
        .says("the envelope 0x0071 is enciphered");
    let frames = [
        (ToClient, frame(2, &[&[0; 32][..], &[5, 0xfe]].concat())),
        (ToServer, frame(0x13, &[0, 0, 0, 0, 0, 0, 0, 0, 7])),
        (ToServer, frame(0x14, &[1, 2])),
    ];
    let tree = tshark(&sandbox, &segments(0, &frames), &["-O", "wire_any"]);
    let expected = [
        "varint: 5\n",
        "Not dissected at custom: it is in a number code",
        "key: 0000000000000000 [enciphered]\n    after: 7\n",
        "Not dissected at dependent: it depends on an enciphered field",
        "sum: 2 [not checked]",
    ];
    expected.iter().for_each(|text| assert!(tree.contains(text), "{text}\n{tree}"));
    assert!(!tree.contains("Malformed"), "{tree}");
}

fn envelopes_are_opened_to_their_limit() {
    let wrapped = |depth| {
        (0..depth)
            .fold(frame(0x14, &[1, 2]), |inner, _| frame(0x70, &[&[0xe3], &inner[..]].concat()))
    };
    let short = frame(0x70, b"\x03\0\0\0\x09\x14\x01\x02");
    let frames = [wrapped(1), wrapped(8), wrapped(9), short].map(|frame| (ToServer, frame));
    let (sandbox, packets) = (exported("every"), segments(0, &frames));
    assert_eq!(info(&sandbox, &packets, &[]), ["Hashed", "Hashed", "[Malformed]", "[Malformed]"]);
    assert_eq!(tshark(&sandbox, &packets[..1], &["-T", "fields", "-e", "every.frame.tag"]), "3\n");
}

fn a_header_is_shown_as_it_is_declared() {
    let frame = [&[0xfe][..], &[0xab; 10], &[0x14, 2, 1, 2]].concat();
    let tree = tshark(&exported("stamped"), &segments(0, &[(ToServer, frame)]), &["-O", "stamped"]);
    assert!(
        tree.contains("Hashed\n    skew: -2\n    token: <secret>\n    opcode: 20\n    size: 2\n"),
        "{tree}"
    );
}

fn secrets_are_hidden() {
    // The checksums are the complements of 0x0001 + 0xab00, and of 0x0002 + 0xcdef.
    let framed = |key: &[u8]| frame(7, &[&[0; 7], key].concat());
    let frames = [
        frame(6, b"\xab\x01\xcd\x01\xef\x00"),
        framed(b"\x01\xab\0\0\0\xfe\x54"),
        framed(b"\x02\xcd\xef\0\0\x0e\x32"),
    ];
    let (sandbox, packets) = (exported("every"), segments(0, &frames.map(|it| (ToClient, it))));
    let tree = tshark(&sandbox, &packets, &["-O", "every"]);
    let bodies = tree.split("every (Wire)").skip(1).filter_map(|it| it.split("\n\n").next());
    let [recursive, short, long] = Vec::from_iter(bodies)[..] else { panic!("{tree}") };
    assert_eq!(
        (recursive.matches("key: <secret>").count(), recursive.matches("key").count()),
        (3, 3)
    );
    assert!(short == long && short.contains("sum: <secret>"), "{short}\n{long}");
    assert!(
        info(&sandbox, &packets, &["-Y", "every.Tree.key || every.Framed.key.count"]).is_empty()
    );
}

fn hostile_bodies_end_at_a_limit() {
    let tree = |depth| (ToClient, frame(6, &[b"\x07\x01".repeat(depth), vec![7, 0]].concat()));
    let frames = [
        tree(128),
        tree(250),
        tree(100_000),
        (ToServer, frame(0x15, &[0xff; 1_000_000])),
        (ToServer, [0xff; 4].into()),
        (ToServer, frame(0x14, &[1, 2])),
    ];
    let (sandbox, packets) = (exported("every"), segments(0, &frames));
    let expected =
        ["Tree", "Tree", "Tree, [Malformed]", "Endless, [Not dissected]", "[Malformed]", "Hashed"];
    assert_eq!(info(&sandbox, &packets, &["-2", "-Y", "every"]), expected);
}

fn rules_are_followed_on_both_passes() {
    let plain = |content: &[u8]| talk(&[&[0; 3], content].concat());
    let conversation = |number, say| {
        let squeeze = [talk(&[1, 2]), deflated(&[say, 7, 7], 3, 6), plain(&[3])].concat();
        let (first, rest) = squeeze.split_at(9);
        [
            (ToServer, [talk(&[0, number, 1]), talk(&[say])].concat()),
            (ToClient, first.into()),
            (ToClient, rest.into()),
            (ToClient, plain(&[say])),
            (ToServer, [plain(&[say]), plain(&[2]), plain(&[say])].concat()),
            (ToClient, plain(&[say])),
        ]
    };
    // The connections take turns, so neither may see the other's state.
    let [old, new] =
        [(10, 5), (20, 6)].map(|(number, say)| segments(number.into(), &conversation(number, say)));
    let packets = Vec::from_iter(old.into_iter().zip(new).flat_map(<[_; 2]>::from));
    let expected = [
        ["Hello, Say"; 2],
        ["Squeeze"; 2],
        ["Say, Pause"; 2],
        ["Say", "Unknown 0x0006, [Not dissected]"],
        ["Say, Lock, [Enciphered]"; 2],
        ["[Enciphered]"; 2],
    ];
    let sandbox = exported("talk");
    for passes in [&[][..], &["-2"]] {
        assert_eq!(info(&sandbox, &packets, passes), expected.as_flattened());
    }
}

fn frames_inflate_to_their_stated_size_and_no_further() {
    let mut random = fastrand::Rng::with_seed(1);
    let words = Vec::from_iter(
        (0..300).map(|len| Vec::from_iter((0..len).map(|_| random.u8(..).saturating_sub(99)))),
    );
    let long =
        [vec![6], (0..500).flat_map(|_| words[random.usize(..300)].clone()).collect()].concat();
    let good = [(&long[..], 0), (&long, 1), (&long, 9), (&[6, 1, 1, 1, 1, 1], 6), (&[6; 9000], 6)];
    let mut frames =
        Vec::from(good.map(|(content, level)| deflated(content, content.len(), level)));
    let mut wrong_sum = deflated(&[6, 1], 2, 6);
    *wrong_sum.last_mut().unwrap() ^= 1;
    let bomb = vec![6; 8 << 20];
    frames.extend([
        wrong_sum,
        deflated(&[6, 1], 3, 6),
        deflated(&bomb, 9, 6),
        deflated(&bomb, bomb.len(), 6),
    ]);

    let packets = segments(0, &Vec::from_iter(frames.into_iter().map(|it| (ToClient, it))));
    let flags = "-o talk.state:talk -o talk.compressed:true -Y talk -T fields -e talk.Say.bytes -e talk.malformed";
    let shown = tshark(&exported("talk"), &packets, &Vec::from_iter(flags.split(' ')));
    let expected = good.iter().map(|it| format!("{}\t", hex::encode(&it.0[1..])));
    let expected = expected.chain(["\t1"; 4].map(String::from));
    assert!(shown.lines().filter(|line| *line != "\t").eq(expected), "{shown:.200}");
}
