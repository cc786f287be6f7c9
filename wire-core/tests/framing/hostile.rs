//! Seeded random input: nothing panics, and what is packed comes back.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use wire_core::{Arena, Delivery};

use crate::streamed;
use crate::versioned::{Any, EVENTS, client, server};

fn seeded() -> Config {
    let rng_seed = RngSeed::Fixed(1);
    Config { cases: 2000, rng_seed, failure_persistence: None, ..Config::default() }
}

/// Bytes that are mostly those which mean something to a header, a container or an envelope.
fn payloads() -> impl Strategy<Value = Vec<u8>> {
    let telling = &[0_u8, 0, 0, 1, 2, 3, 6, 7, 12, 0x10, 0x20, 0x40, 0x5c, 0x8c, 0xfe, 0xff, 0xff];
    vec(prop_oneof![4 => proptest::sample::select(&telling[..]), 1 => any::<u8>()], 0..40)
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn any_payload_gives_packets_that_lie_within_it(payload in payloads(), major in 1..6_u32) {
        let arena = Arena::new();
        for (link, channel) in [server(major), client(major)].iter().flat_map(|link| (0..8).map(move |id| (link, id))) {
            let packets: Vec<_> = link.packets(channel, &payload).collect();
            let good: Vec<_> = packets.iter().filter_map(|packet| packet.as_ref().ok()).collect();
            // An entry takes two bytes or more, and one error may follow the last.
            prop_assert!(packets.len() <= payload.len() / 2 + 1);
            prop_assert!(good.iter().map(|it| it.body().len()).sum::<usize>() <= payload.len());
            for packet in good {
                let owned = packet.into_owned();
                prop_assert_eq!(packet.decode::<Any>(&arena), owned.decode(&arena));
#[cfg(feature = "tools")]
                prop_assert!(link.header_fields(packet).is_ok());
            }
        }
    }

    #[test]
    fn any_stream_reads_the_same_whole_or_in_chunks(
        contents in vec(payloads(), 0..4),
        tail in payloads(),
        chunk_len in 1..20_usize,
    ) {
        let mut stream = Vec::new();
        for content in contents {
            stream.extend((content.len() as u32 + 4).to_le_bytes());
            stream.extend(content);
        }
        stream.extend(tail);
        let (link, arena) = (streamed::Link::server(), Arena::new());
        let describe = |packet: wire_core::Result<wire_core::framing::stream::Packet<'_, _>>| {
            format!("{:?}", packet.and_then(|packet| packet.decode::<streamed::Any>(&arena)))
        };
        let (mut framer, mut chunked) = (link.framer(), Vec::new());
        for chunk in stream.chunks(chunk_len) {
            chunked.extend(framer.packets(chunk).map(describe));
        }
        let mut whole: Vec<_> = link.packets(&stream).map(describe).collect();
        whole.pop_if(|last| last.contains("into a frame"));
        // Only a bad size is given more than once.
        prop_assert_eq!(&chunked[..whole.len()], &whole[..]);
        prop_assert!(chunked[whole.len()..].iter().all(|it| Some(it) == whole.last()));
    }

    #[test]
    fn whatever_is_packed_is_unpacked_the_same(
        messages in vec((0x20..0x23_u16, any::<bool>(), -200..200_i32, 0..260_usize), 0..12),
        max_len in 0..900_usize,
    ) {
        let (server, client, mut out) = (server(5), client(5), Vec::new());
        let (mut packer, mut packed) = (server.packer(EVENTS, max_len, &mut out).unwrap(), Vec::new());
        for (command, wide, object, len) in messages {
            let (command, body) = (command << (4 * u8::from(wide)), vec![len as u8; len]);
            let fit = packer.push_body(object as u32, command, Delivery::Reliable, &body).unwrap();
            if fit == wire_core::framing::channels::Fit::Packed {
                packed.push((command, object as u32, body));
            }
        }
        prop_assert_eq!(packer.finish().is_some(), !packed.is_empty());
        prop_assert!(out.len() <= max_len);
        if packed.is_empty() {
            // No container was written, and no bytes are not a payload.
            prop_assert!(out.is_empty());
        } else {
            let unpacked = client.packets(EVENTS, &out)
                .map(|packet| packet.map(|it| (it.command(), it.object(), it.body().to_vec())));
            prop_assert_eq!(unpacked.collect::<Result<Vec<_>, _>>(), Ok(packed));
        }
    }
}
