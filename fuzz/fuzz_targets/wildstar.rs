//! WildStar's frames and envelopes, down to each message's generated code.
//!
//! The first byte's lowest bit picks the end, and its top six the size of the stream's chunks. With
//! bit 1 set the rest is one frame's content, and is given the right size, which mutation would
//! seldom keep.

#![no_main]

use libfuzzer_sys::fuzz_target;
use wire_core::{Address, Direction};
use wire_fuzz::{payloads, receive, seed};
use wire_messages::wildstar::{CLEAR_025C, Link, REGISTRY};

const AS_CLIENT: u8 = 1;
const ONE_FRAME: u8 = 2;

fn frame(content: &[u8]) -> Vec<u8> {
    [&(content.len() as u32 + 4).to_le_bytes(), content].concat()
}

fn seeds() -> Vec<Vec<u8>> {
    let mut seeds = Vec::new();
    for entry in REGISTRY.entries() {
        let Address::Opcode { opcode, direction } = entry.address else { continue };
        let end = if direction == Direction::ToClient { AS_CLIENT } else { 0 };
        for body in payloads(entry.layout) {
            let content = [&opcode.to_le_bytes(), &body[..]].concat();
            let enveloped =
                frame(&[&CLEAR_025C.opcode().to_le_bytes(), &frame(&content)[..]].concat());
            if end != AS_CLIENT {
                seeds.push([&[end], &enveloped[..], &frame(&content)].concat());
            }
            seeds.push([&[end | ONE_FRAME], &content[..]].concat());
        }
    }
    seeds
}

fuzz_target!(init: seed(seeds), |input: &[u8]| {
    if let [mode, rest @ ..] = input {
        let link = if mode & AS_CLIENT == 0 { Link::server() } else { Link::client() };
        let stream = if mode & ONE_FRAME == 0 { rest.to_vec() } else { frame(rest) };
        receive::stream(link, &REGISTRY, &stream, 64 - usize::from(mode >> 2));
    }
});
