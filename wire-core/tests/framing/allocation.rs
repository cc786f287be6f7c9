//! Once their buffers are warm, framing and dispatch do not touch the heap.

use wire_core::Arena;

use crate::streamed::{self, CLEAR, Note, Step};
use crate::versioned::{self, Data, Path, REGISTRY, REQUESTS, Wide, client, server};

/// Runs a round to warm up, then another that must not allocate. Each gives its messages read.
#[track_caller]
fn is_free(messages: usize, mut round: impl FnMut() -> usize) {
    assert_eq!(round(), messages);
    let heap = allocation_counter::measure(|| assert_eq!(round(), messages));
    assert_eq!(heap.count_total, 0);
}

#[test]
fn frames_are_written_cut_and_dispatched_without_the_heap() {
    let (client, arena) = (streamed::Link::client(), Arena::new());
    let (mut framer, mut out) = (streamed::Link::server().framer(), Vec::new());
    is_free(200, || {
        out.clear();
        for x in 0..100 {
            client.write(&Step { x, facing: 1 }, &mut out).unwrap();
            client.write_in(&[CLEAR], &Note { bytes: &[x; 9] }, &mut out).unwrap();
        }
        let mut read = 0;
        for chunk in out.chunks(13) {
            for packet in framer.packets(chunk) {
                read += packet.unwrap().decode::<streamed::Any>(&arena).unwrap().iter().len();
            }
        }
        read
    });
}

#[test]
fn owned_packets_of_up_to_64_kib_take_over_each_others_memory() {
    let (mut framer, mut frames) = (streamed::Link::server().framer(), Vec::new());
    for len in [33_000, 40_000, 65_000, 10] {
        streamed::Link::client().write(&Note { bytes: &vec![7; len] }, &mut frames).unwrap();
    }
    is_free(4, || {
        framer.push(&frames);
        std::iter::from_fn(|| framer.next_packet().unwrap()).count()
    });
}

#[test]
fn a_tick_is_packed_unpacked_and_dispatched_without_the_heap() {
    let (mut outbox, client, arena) = (server(5).outbox(200), client(5), Arena::new());
    is_free(150, || {
        for object in 0..50 {
            outbox.push(object * 9, &Path { to: 1 }).unwrap();
            outbox.push(object, &Wide { bytes: &[1; 70] }).unwrap();
            outbox.push(object, &Data { bytes: &[2; 300][..object as usize * 6] }).unwrap();
        }
        let payloads = outbox.take().iter();
        let packets = payloads.flat_map(|payload| client.packets(payload.channel, &payload.bytes));
        packets.filter_map(|it| it.unwrap().decode::<versioned::Any>(&arena).unwrap()).count()
    });
}

#[test]
fn a_padded_packet_goes_through_the_registry_without_the_heap() {
    let (server, arena) = (server(2), Arena::new());
    let payload = crate::bytes("10 000000 01000000 0700 aabbccddeeff");
    is_free(1, || {
        let packet = server.packets(REQUESTS, &payload).next().unwrap().unwrap();
        let entry = REGISTRY.find_packet(&packet).unwrap();
        entry.decode_packet(&packet, &arena, |buy| buy.encode(&mut [0; 2]).iter().len()).unwrap()
    });
}
