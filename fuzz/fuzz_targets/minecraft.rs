//! Minecraft's frames in every release and state, down to each packet's generated code.
//!
//! The first byte picks the release. The second's lowest bit picks the end, and its top five the state.
//! With bit 1 set the rest is one frame's content, and is given the right length, which mutation would
//! seldom keep. With bit 2 set, compression is on.

#![no_main]

use libfuzzer_sys::fuzz_target;
use wire_core::interpreter::compare;
use wire_core::{Direction, Wire};
use wire_fuzz::{payloads, seed};
use wire_messages::minecraft::{Link, PacketHeader, REGISTRY, RELEASES};

const AS_CLIENT: u8 = 1;
const ONE_FRAME: u8 = 2;
const COMPRESSED: u8 = 4;
const STATES: [&str; 5] = ["handshaking", "status", "login", "configuration", "play"];

fn varint(number: usize) -> Vec<u8> {
    PacketHeader { packet_id: number as i32 }.to_bytes().unwrap()
}

/// Samples of each type, at the first release of its last revision.
fn seeds() -> Vec<Vec<u8>> {
    let mut seeds = Vec::new();
    for entry in REGISTRY.entries() {
        let revision = entry.revisions().last().unwrap();
        let release = RELEASES.iter().position(|it| revision.versions.contains(it.version));
        let state = STATES.iter().position(|&state| state == revision.route.channel).unwrap();
        let end = if revision.direction == Direction::ToClient { AS_CLIENT } else { 0 };
        let opening = [release.unwrap() as u8, (state as u8) << 3 | ONE_FRAME | end];
        let id = varint(revision.command.into());
        seeds.extend(payloads(entry.layout).map(|body| [&opening[..], &id, &body].concat()));
    }
    seeds
}

fuzz_target!(init: seed(seeds), |input: &[u8]| {
    let [release, mode, rest @ ..] = input else { return };
    let link = if mode & AS_CLIENT == 0 { Link::server() } else { Link::client() };
    let version = RELEASES[usize::from(*release) % RELEASES.len()].version;
    let mut framer = link.at(version).in_state(STATES[usize::from(mode >> 3) % STATES.len()]).framer();
    framer.set_threshold((mode & COMPRESSED != 0).then_some(0)).unwrap();
    let length = if mode & ONE_FRAME == 0 { Vec::new() } else { varint(rest.len()) };
    for packet in framer.packets(&[&length, rest].concat()).flatten() {
        if let Some(entry) = REGISTRY.find_packet(&packet) {
            compare(entry, packet.body(), None).unwrap();
        }
    }
});
