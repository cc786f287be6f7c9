//! Frames in a stream.

use wire_core::framing::stream::{self, Format, Limits, Protocol};
use wire_core::layout::Endian;
use wire_core::{Arena, Result};

use crate::streamed::{Any, Link, Note, Ping, Step, Stepped, Streamed};
use crate::{bytes, refusal, versioned};

pub const STREAM: &str = "08000000 0201 2a05  06000000 0000  09000000 0700 aabbcc";

fn opened<'a>(
    packets: impl Iterator<Item = Result<stream::Packet<'a, Streamed>>>,
) -> Vec<(u16, Vec<u8>)> {
    packets.map(Result::unwrap).map(|packet| (packet.opcode(), packet.body().to_vec())).collect()
}

fn stream_packets() -> Vec<(u16, Vec<u8>)> {
    vec![(0x0102, bytes("2a05")), (0, vec![]), (7, bytes("aabbcc"))]
}

#[test]
fn a_frame_is_a_size_that_counts_itself_an_opcode_and_the_body() {
    let (link, mut out) = (Link::client(), Vec::new());
    assert_eq!(link.write(&Step { x: 42, facing: 5 }, &mut out), Ok(8));
    assert_eq!(link.write(&Ping, &mut out), Ok(6));
    assert_eq!(link.write(&Note { bytes: &[0xaa, 0xbb, 0xcc] }, &mut out), Ok(9));
    assert_eq!(out, bytes(STREAM));
    assert_eq!(opened(Link::server().packets(&out)), stream_packets());
}

#[test]
fn chunks_of_any_size_give_the_same_packets() {
    let stream = bytes(STREAM);
    for first in 0..=stream.len() {
        for size in 1..=stream.len() {
            let mut framer = Link::server().framer();
            let mut packets = opened(framer.packets(&stream[..first]));
            for chunk in stream[first..].chunks(size) {
                packets.extend(opened(framer.packets(chunk)));
            }
            assert_eq!((packets, framer.pending()), (stream_packets(), 0));
        }
    }
}

#[test]
fn packets_that_are_not_taken_come_first_next_time() {
    let (stream, mut framer) = (bytes(STREAM), Link::server().framer());
    assert_eq!(opened(framer.packets(&stream[..20]).take(1)), stream_packets()[..1]);
    assert_eq!(framer.pending(), 12);
    assert_eq!(opened(framer.packets(&stream[20..])), stream_packets()[1..]);
}

#[test]
fn a_bad_size_is_refused_from_its_four_bytes_and_for_good() {
    for (size, expected) in [
        ("ffffffff", "a frame of 4294967295 bytes is over the limit of 1048576"),
        ("01001000", "a frame of 1048577 bytes is over the limit of 1048576"),
        ("05000000", "a frame of 5 bytes is smaller than its own header of 6"),
        ("00000000", "a frame of 0 bytes is smaller than its own header of 6"),
    ] {
        let mut framer = Link::server().framer();
        for chunk in [size, STREAM] {
            let errors: Vec<_> = framer.packets(&bytes(chunk)).map(refusal).collect();
            assert_eq!(errors, [expected]);
            assert_eq!(framer.pending(), 4);
        }
    }
}

#[test]
fn the_frame_limit_holds_exactly_in_both_directions() {
    let limits = Limits { frame_bytes: 9, ..Limits::default() };
    let (link, mut out) = (Link::server().with_limits(limits), Vec::new());
    assert_eq!(link.write(&Note { bytes: &[0; 3] }, &mut out), Ok(9));
    assert_eq!(opened(link.packets(&out)).len(), 1);
    let over = "a frame of 10 bytes is over the limit of 9";
    assert_eq!(refusal(link.write(&Note { bytes: &[0; 4] }, &mut out)), format!("Note: {over}"));
    assert_eq!(refusal(link.packets(&bytes("0a000000")).next().unwrap()), over);
}

#[test]
fn part_of_a_frame_is_an_error_where_no_more_is_coming() {
    let stream = bytes(STREAM);
    let mut packets = Link::server().packets(&stream[..10]).skip(1);
    assert_eq!(refusal(packets.next().unwrap()), "the stream ends 2 bytes into a frame");
    assert!(packets.next().is_none());
}

#[test]
fn a_failed_write_leaves_the_output_unchanged() {
    let (link, mut out) = (Link::client(), vec![1, 2, 3]);
    assert!(refusal(link.write(&Step { x: 1, facing: 8 }, &mut out)).starts_with("Step.facing"));
    assert_eq!(
        refusal(link.write(&Stepped { who: 1 }, &mut out)),
        "Stepped: it does not travel c2s, which is the way that this link sends"
    );
    assert_eq!(
        refusal(link.write(&versioned::Buy { item: 1 }, &mut out)),
        "Buy: it has revisions, and this link addresses messages by opcode"
    );
    assert_eq!(out, [1, 2, 3]);
}

#[test]
fn an_owned_packet_is_decoded_on_another_thread() {
    let stream = bytes(STREAM);
    let owned = Link::server().packets(&stream).last().unwrap().unwrap().into_owned();
    drop(stream);
    let handler = std::thread::spawn(move || {
        let note = Any::Note(Note { bytes: &[0xaa, 0xbb, 0xcc] });
        assert_eq!(owned.decode(&Arena::new()), Ok(Some(note)));
        assert_eq!(format!("{owned:?}"), "Packet(0x0007, 3 bytes)");
    });
    handler.join().unwrap();
}

#[test]
fn other_formats_state_their_own_widths_and_byte_order() {
    struct Big;
    impl Protocol for Big {
        const FORMAT: Format = Format::new(3, 2, Endian::Big);
    }
    struct Tiny;
    impl Protocol for Tiny {
        const FORMAT: Format = Format::new(1, 1, Endian::Little);
    }

    let (step, mut out) = (Step { x: 42, facing: 5 }, Vec::new());
    stream::Link::<Big>::client().write(&step, &mut out).unwrap();
    assert_eq!(out, bytes("000004 0102 2a05"));
    let packet = stream::Link::<Big>::server().packets(&out).next().unwrap().unwrap();
    assert_eq!((packet.opcode(), packet.body()), (0x0102, &[42, 5][..]));

    let (tiny, mut out) = (stream::Link::<Tiny>::client(), Vec::new());
    assert_eq!(tiny.write(&Note { bytes: &[9; 254] }, &mut out), Ok(256));
    assert_eq!(out[..3], [255, 7, 9]);
    assert!(refusal(tiny.write(&Note { bytes: &[9; 255] }, &mut out)).ends_with("limit of 256"));
    assert!(refusal(tiny.write(&step, &mut out)).contains("0x0102 does not fit"));
}

#[test]
fn a_size_may_count_the_body_alone() {
    struct Bare;

    impl Protocol for Bare {
        const FORMAT: Format = Format::new(1, 1, Endian::Big).size_counts_body_alone();
    }

    let (link, mut out) = (stream::Link::<Bare>::client(), Vec::new());
    link.write(&Note { bytes: &[8, 9] }, &mut out).unwrap();
    link.write(&Note { bytes: &[] }, &mut out).unwrap();
    assert_eq!(out, [2, 7, 8, 9, 0, 7]);
    let bodies: Vec<_> = link.packets(&out).map(|packet| packet.unwrap().body()).collect();
    assert_eq!(bodies, [&[8, 9][..], &[]]);
    assert_eq!(link.write(&Note { bytes: &[9; 255] }, &mut out), Ok(257));
    assert!(refusal(link.write(&Note { bytes: &[9; 256] }, &mut out)).ends_with("limit of 257"));
}
