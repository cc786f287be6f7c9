//! Minecraft's frames in every release and state, down to each packet's generated code.
//!
//! The first byte picks the release. The second's lowest bit picks the end, and its top five the state.
//! With bit 1 set the rest is one frame's content, and is given the right length, which mutation would
//! seldom keep. With bit 2 set, compression is on.

#![no_main]

use libfuzzer_sys::fuzz_target;
use wire_core::interpreter::{Agreed, compare};
use wire_core::sample::Sampler;
use wire_core::{Direction, Wire};
use wire_fuzz::seed;
use wire_messages::minecraft::{Link, OwnedPacket, PacketHeader, REGISTRY, RELEASES};

const AS_CLIENT: u8 = 1;
const ONE_FRAME: u8 = 2;
const COMPRESSED: u8 = 4;
const STATES: [&str; 5] = ["handshaking", "status", "login", "configuration", "play"];

fn varint(number: usize) -> Vec<u8> {
    PacketHeader { packet_id: number as i32 }.to_bytes().unwrap()
}

/// Two samples of each type, at the first release of its last revision. Covering every arm of every
/// packet that holds a slot would take minutes.
fn seeds() -> Vec<Vec<u8>> {
    let mut seeds = Vec::new();
    for entry in REGISTRY.entries() {
        let revision = entry.revisions().last().unwrap();
        let release = RELEASES.iter().position(|it| revision.versions.contains(it.version));
        let state = STATES.iter().position(|&state| state == revision.route.channel).unwrap();
        let end = if revision.direction == Direction::ToClient { AS_CLIENT } else { 0 };
        let opening = [release.unwrap() as u8, (state as u8) << 3 | ONE_FRAME | end];
        let id = varint(revision.command.into());
        let sampler = Sampler::new(entry.layout).unwrap();
        let bodies = [0, 1].map(|seed| sampler.sample(seed).unwrap().bytes);
        for input in bodies.map(|body| [&opening[..], &id, &body].concat()) {
            assert_eq!(receive(&input), 1, "{}", entry.layout.name);
            seeds.push(input);
        }
    }
    seeds
}

/// Takes one input, and says how many packets it could read.
fn receive(input: &[u8]) -> usize {
    let [release, mode, rest @ ..] = input else { return 0 };
    let link = if mode & AS_CLIENT == 0 { Link::server() } else { Link::client() };
    let version = RELEASES[usize::from(*release) % RELEASES.len()].version;
    let state = STATES[usize::from(mode >> 3) % STATES.len()];
    let mut framer = link.at(version).in_state(state).framer();
    framer.set_threshold((mode & COMPRESSED != 0).then_some(0)).unwrap();
    if mode & ONE_FRAME != 0 {
        framer.push(&varint(rest.len()));
    }
    framer.push(rest);
    let is_read = |owned: &OwnedPacket| {
        let packet = owned.packet();
        let agreed =
            REGISTRY.find_packet(&packet).map(|it| compare(it, packet.body(), None).unwrap());
        matches!(agreed, Some(Agreed::Accepted { .. }))
    };
    std::iter::from_fn(|| framer.next_packet().ok()?).filter(is_read).count()
}

fuzz_target!(init: seed(seeds), |input: &[u8]| {
    receive(input);
});
