//! What a connection holds after a large message, and before one.

use allocation_counter::measure;
use wire_core::framing::{Packet, Role};
use wire_core::{Arena, Dispatch, Wire};

use crate::bytes;
use crate::streamed::{Link, Note};
use crate::versioned::{Data, LOBBY, Spark, server};

const LARGE: usize = 900_000;
const LITTLE: i64 = 1024;

fn large_frame() -> Vec<u8> {
    let mut frame = Vec::new();
    Link::client().write(&Note { bytes: &vec![7; LARGE] }, &mut frame).unwrap();
    frame
}

#[test]
fn a_framer_shrinks_after_a_large_frame() {
    let (large, small) = (large_frame(), bytes("06000000 0000"));
    for chunk_len in [1500, large.len()] {
        for next in [Some(&small[..]), Some(&small[..2]), Some(&[]), None] {
            let mut framer = Link::server().framer();
            let heap = measure(|| {
                let packets = large.chunks(chunk_len).map(|chunk| framer.packets(chunk).count());
                assert_eq!(packets.sum::<usize>(), 1);
                match next {
                    Some(next) => assert_eq!(framer.packets(next).count(), next.len() / 6),
                    None => framer.shrink(),
                }
            });
            assert!(heap.bytes_current < LITTLE, "{heap:?}");
        }
    }
}

#[test]
fn large_frames_one_after_another_reuse_a_framers_buffer() {
    let (large, mut framer) = (large_frame(), Link::server().framer());
    let mut round = || {
        assert_eq!(large.chunks(1500).map(|it| framer.packets(it).count()).sum::<usize>(), 1);
    };
    round();
    assert_eq!(measure(round).count_total, 0);
}

#[test]
fn a_stated_size_reserves_nothing() {
    let (large, mut framer) = (large_frame(), Link::server().framer());
    let heap = measure(|| assert_eq!(framer.packets(&large[..10]).count(), 0));
    assert!(heap.bytes_max < LITTLE as u64);
}

#[test]
fn an_outbox_shrinks_after_a_large_message_or_a_large_tick() {
    for (messages, len) in [(1, LARGE), (5000, 300)] {
        let (mut outbox, body) = (server(5).outbox(996), vec![7; len]);
        let heap = measure(|| {
            (0..messages).for_each(|_| outbox.push(1, &Data { bytes: &body }).unwrap());
            assert_eq!(outbox.take().len(), messages);
            outbox.push(1, &Spark).unwrap();
            assert_eq!(outbox.take()[0].bytes, bytes("ff 01 05 31 01000000"));
        });
        assert!(heap.bytes_current < LITTLE, "{heap:?}");
    }
}

#[cfg(feature = "tokio")]
#[test]
fn the_codecs_buffers_shrink_after_a_large_frame() {
    use tokio_util::bytes::{Buf, BytesMut};
    use tokio_util::codec::{Decoder, Encoder};

    let (large, mut codec, mut buffer) = (large_frame(), Link::server().codec(), BytesMut::new());
    let heap = measure(|| {
        buffer.extend_from_slice(&large[..10]);
        assert!(codec.decode(&mut buffer).unwrap().is_none() && buffer.capacity() < 1024);
        buffer.extend_from_slice(&large[10..]);
        buffer.extend_from_slice(&[6, 0]);
        assert_eq!(codec.decode(&mut buffer).unwrap().unwrap().packet().body().len(), LARGE);
    });
    assert!(heap.bytes_current < LITTLE, "{heap:?}");
    assert_eq!(buffer, [6, 0][..]);

    let (mut codec, mut buffer) = (Link::client().codec(), BytesMut::new());
    let heap = measure(|| {
        codec.encode(&Note { bytes: &large }, &mut buffer).unwrap();
        buffer.advance(buffer.len());
        codec.encode(&crate::streamed::Ping, &mut buffer).unwrap();
    });
    assert!(heap.bytes_current < LITTLE, "{heap:?}");
    assert_eq!(buffer, bytes("06000000 0000"));
}

#[test]
fn a_refused_packet_gives_back_what_it_took_of_the_arena() {
    #[derive(Wire)]
    #[wire(revision("1".."6", command = 1, to_server, channel = lobby, reliable))]
    struct Versioned<'a>(#[wire(u16, count = u8)] &'a [u16]);

    #[derive(Wire)]
    #[wire(opcode = 1, to_server)]
    struct Numbered<'a>(#[wire(u16, count = u8)] &'a [u16]);

    #[derive(Dispatch)]
    enum Any<'a> {
        Versioned(Versioned<'a>),
        Numbered(&'a Numbered<'a>),
    }

    wire_core::registry! { static REGISTRY = [Versioned]; }

    // A command, three items, and then more than any padding. The items take 8 bytes of the arena.
    let payload = bytes("01 03 010002000300 aaaaaaaaaaaaaaaa");
    for link in [server(2), server(5)] {
        let arena = Arena::new();
        let packet = link.packets(LOBBY, &payload).next().unwrap().unwrap();
        assert!(
            packet.decode::<Any>(&arena).is_err() && packet.decode::<Versioned>(&arena).is_err()
        );
        assert_eq!(arena.used(), 0);
        assert!(REGISTRY.entries()[0].decode_packet(&packet, &arena, |_| ()).is_err());
        assert_eq!(arena.used(), 0);
    }

    // The whole body is too long. Without the last bytes, there is no room for the variant's message.
    for body in [&payload[1..], &payload[1..8]] {
        let arena = Arena::with_budget(8);
        assert!(Packet::new(Role::Server, 1, body).decode::<Any>(&arena).is_err());
        let good = Packet::new(Role::Server, 1, &payload[1..8]).decode::<Numbered>(&arena);
        assert_eq!(good.unwrap().unwrap().0, [1, 2, 3]);
    }
}
