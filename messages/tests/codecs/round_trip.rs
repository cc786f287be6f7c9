//! Valid payloads, bare and in their framing.

use wire_core::framing::{AnyMessage, Fault, Role};
use wire_core::interpreter::{Agreed, compare};
use wire_core::sample::{Sample, Sampler};
use wire_core::{Arena, Cause, Direction, Revision, Version};

use crate::links::{changes, link};
use crate::{CASES, Case, cipher};

#[test]
fn samples_reach_every_arm_and_side_of_an_option() {
    let unreached = CASES.iter().flat_map(|Case { entry, samples, .. }| {
        let branches = Sampler::new(entry.layout).unwrap().unreached(samples);
        branches.into_iter().map(|branch| format!("{}.{branch}", entry.layout.name))
    });
    assert_eq!(unreached.collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn every_sample_reads_and_writes_as_the_interpreter_has_it() {
    for Case { entry, samples, .. } in &*CASES {
        for Sample { value, bytes } in samples.iter().cloned() {
            let agreed = compare(entry, &bytes, cipher()).unwrap();
            assert_eq!(agreed, Agreed::Accepted { value, bytes }, "{}", entry.layout.name);
        }
    }
}

#[test]
fn a_dirty_buffer_gets_the_same_bytes_and_a_short_one_an_error() {
    let mut arena = Arena::new();
    for Case { entry, samples, .. } in &*CASES {
        for Sample { bytes, .. } in samples {
            arena.reset();
            let mut buffer = vec![0xff; bytes.len() + 9];
            let written = entry.decode(bytes, &arena, cipher(), |message| {
                if let Some(short) = bytes.len().checked_sub(1) {
                    assert!(message.encode_with(&mut vec![0; short], cipher()).is_err());
                }
                message.encode_with(&mut buffer, cipher())
            });
            assert_eq!(written, Ok(Ok(bytes.len())));
            assert_eq!(buffer, [&bytes[..], &[0xff; 9]].concat(), "{}", entry.layout.name);
        }
    }
}

#[test]
fn every_revision_crosses_a_link_at_each_version_where_its_framing_changes() {
    for case in &*CASES {
        for revision in case.entry.revisions() {
            let tables = case.registry.tables().expect("a versioned protocol has tables");
            let ways = [Direction::ToServer, Direction::ToClient];
            for way in ways.into_iter().filter(|way| way.overlaps(revision.direction)) {
                changes(tables, revision).for_each(|version| cross(case, revision, version, way));
            }
        }
    }
}

fn cross(case: &Case, revision: &Revision<'_>, version: Version, way: Direction) {
    let Case { registry, entry, samples } = case;
    let sender = link(case, version, Role::sending(way));
    let receiver = link(case, version, Role::receiving(way));
    let channel = sender.channel(revision.route.channel).unwrap();
    let object = if sender.family(channel).unwrap().object.is_some() { 0x4000_0001 } else { 0 };
    let arena = Arena::new();
    for Sample { value, bytes } in samples {
        let place = format!("{} at {version}", entry.layout.name);
        let mut payload = Vec::new();
        let write = |message: &dyn AnyMessage| sender.write(object, message, &mut payload);
        let sent = match entry.decode(bytes, &arena, cipher(), write).unwrap() {
            // Its text runs to the end, and the demo's first client pads.
            Err(error)
                if matches!(error.cause(), Cause::Framing(Fault::ChangedByPadding { .. })) =>
            {
                assert_eq!((place.as_str(), way), ("Hail at 1.0.0.0", Direction::ToServer));
                continue;
            }
            sent => sent.unwrap(),
        };
        assert_eq!((sent.channel, sent.delivery), (channel, revision.route.delivery), "{place}");

        let packet = receiver.packets(channel, &payload).next().unwrap().unwrap();
        let header = (packet.command(), packet.object());
        assert_eq!((header, packet.body()), ((revision.command, object), &bytes[..]), "{place}");
        let found = registry.find_packet(&packet).expect(&place);
        assert_eq!(found.layout.name, entry.layout.name, "{place}");
        let received = found.decode_packet(&packet, &arena, |message| message.to_value());
        assert_eq!(received.as_ref(), Ok(value), "{place}");
    }
}
