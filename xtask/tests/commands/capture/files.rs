//! File formats, link layers and IP.

use std::{
    io::{BufRead, BufReader, Write},
    process::Stdio,
};

use flate2::{Compression, write::GzEncoder};

use super::harness::*;
use crate::{
    pcap::{Connection, Packet, START, TCP, ether_type, ethernet, pcap, pcap_of},
    sandbox::{Sandbox, wire},
};

/// A handshake, and the marks 1, 2 and 3.
fn session(mut tcp: Connection) -> Vec<Packet> {
    let mut packets = tcp.handshake();
    // The first is short enough for Ethernet to pad.
    packets.extend([tcp.send(C2S, &upload(1, 40)[..2]), tcp.send(C2S, &upload(1, 40)[2..])]);
    packets.extend([tcp.send(S2C, &chart(2)), tcp.send(C2S, &upload(3, 1))]);
    packets
}

fn over_ipv6() -> Connection {
    Connection::new("[2001:db8::2]:50000", "[2001:db8::1]:7000")
}

#[test]
fn every_link_layer_gives_the_same_messages() {
    for packets in [session(connection()), session(over_ipv6())] {
        let typed =
            |before: &[u8], after: &[u8]| [before, &ether_type(&packets[0]), after].concat();
        let tags = [&[2; 12][..], &bytes("88a8 0005 8100 0007")].concat();
        let headers = [
            (1, typed(&[2; 12], &[])),
            (1, typed(&tags, &[])),
            (0, bytes("02000000")),
            (108, bytes("00000018")),
            (113, typed(&bytes("0000 0304 0006 0000000000000000"), &[])),
            (276, typed(&[], &bytes("0000 00000001 0304 00 06 0000000000000000"))),
            (101, Vec::new()),
        ];
        for (link, header) in headers {
            // Each frame ends in what might be its checksum.
            let frames = packets.iter().map(|packet| [&header, packet, &[0xee; 4][..]].concat());
            let run = decode_file(&pcap_of(link, frames), "--json").warns(0);
            assert_eq!(run.marks(), [1, 2, 3], "link type {link}");
        }
    }
    decode_file(&pcap_of(105, [vec![0; 40]]), "").exits(1).says("link type 105");
}

#[test]
fn a_big_endian_pcap_keeps_its_nanoseconds() {
    let mut file = [0xa1b2_3c4d, 0x0002_0004, 0, 0, 65_535, 101].map(u32::to_be_bytes).concat();
    for packet in session(connection()) {
        let len = packet.len() as u32;
        file.extend([START, 123_456_789, len, len].map(u32::to_be_bytes).concat());
        file.extend(packet);
    }
    let run = decode_file(&file, "--json").warns(0).prints(r#"{"time":1700000000.123456789,"#);
    assert_eq!(run.marks(), [1, 2, 3]);
}

/// Writes pcapng blocks in one byte order.
struct Pcapng {
    file: Vec<u8>,
    is_big_endian: bool,
}

impl Pcapng {
    fn number(&self, value: u64, len: usize) -> Vec<u8> {
        match self.is_big_endian {
            true => value.to_be_bytes()[8 - len..].into(),
            false => value.to_le_bytes()[..len].into(),
        }
    }

    fn block(&mut self, kind: u64, parts: &[Vec<u8>]) {
        let mut body = parts.concat();
        body.resize(body.len().next_multiple_of(4), 0);
        let len = self.number(body.len() as u64 + 12, 4);
        self.file.extend([self.number(kind, 4), len.clone(), body, len].concat());
    }

    fn section(&mut self, is_big_endian: bool) {
        self.is_big_endian = is_big_endian;
        let parts = [(0x1a2b_3c4d, 4), (1, 2), (0, 2), (u64::MAX, 8)];
        self.block(0x0a0d_0d0a, &parts.map(|(value, len)| self.number(value, len)));
    }

    fn interface(&mut self, link: u64, resolution: u8, offset: u64) {
        let start = [(link, 2), (0, 2), (0, 4), (14, 2), (8, 2), (offset, 8), (9, 2), (1, 2)];
        let start = start.map(|(value, len)| self.number(value, len)).concat();
        self.block(1, &[start, vec![resolution, 0, 0, 0], vec![0; 4]]);
    }

    fn packet(&mut self, interface: u64, ticks: u64, frame: &[u8]) {
        let len = frame.len() as u64;
        let header = [interface, ticks >> 32, ticks, len, len].map(|value| self.number(value, 4));
        self.block(6, &[header.concat(), frame.into()]);
    }
}

#[test]
fn each_pcapng_interface_has_its_own_link_and_clock() {
    let (packets, start) = (session(connection()), u64::from(START));
    let mut ng = Pcapng { file: Vec::new(), is_big_endian: false };
    ng.section(false);
    ng.interface(1, 9, 0);
    ng.interface(101, 0x80 | 10, 0);
    ng.block(0x0bad_cafe, &[vec![7; 10]]);
    for packet in &packets[..4] {
        ng.block(3, &[ng.number(ethernet(packet).len() as u64, 4), ethernet(packet)]);
    }
    ng.packet(0, start * 1_000_000_000 + 5, &ethernet(&packets[4]));
    ng.packet(1, (start + 1) * 1024 + 512, &packets[5]);
    ng.section(true);
    ng.interface(101, 12, start);
    ng.packet(0, 2_250_000_000_000, &packets[6]);
    let run = decode_file(&ng.file, "--json").warns(0);
    assert_eq!(run.marks(), [1, 2, 3]);
    run.prints(":1700000000.000000005,")
        .prints(":1700000001.500000,")
        .prints(":1700000002.250000,");

    ng.packet(1, 0, &packets[6]);
    decode_file(&ng.file, "").exits(1).says("after packet 7: a packet names an unknown interface");
}

#[test]
fn ipv4_fragments_are_put_together_in_any_order() {
    let mut packets = session(connection());
    let whole = packets[4].clone();
    let fragment = |start: usize, end: usize| {
        let mut packet = [&whole[..20], &whole[20 + start..whole.len().min(20 + end)]].concat();
        let (len, has_more) = (packet.len() as u16, 20 + end < whole.len());
        packet[2..4].copy_from_slice(&len.to_be_bytes());
        packet[6..8]
            .copy_from_slice(&((u16::from(has_more) << 13) | (start as u16 / 8)).to_be_bytes());
        packet
    };
    packets.splice(4..5, [fragment(48, 99), fragment(0, 24), fragment(0, 24), fragment(24, 48)]);
    assert_eq!(decode(&packets, "--json").warns(0).marks(), [1, 2, 3]);

    packets.remove(7);
    let run = decode(&packets, "--json").says("lack a fragment: 1").says("a gap of 46 bytes");
    assert_eq!(run.marks(), [2, 3]);
}

#[test]
fn ipv6_extension_headers_and_fragments_are_passed() {
    let mut packets = session(over_ipv6());
    let whole = packets[4].clone();
    let with_hop_by_hop = |next: u8, content: &[u8]| {
        let mut packet = [&whole[..40], &[next, 0, 1, 4, 0, 0, 0, 0], content].concat();
        packet[4..6].copy_from_slice(&(content.len() as u16 + 8).to_be_bytes());
        packet[6] = 0;
        packet
    };
    let fragment = |offset_and_more: u8, part: &[u8]| {
        with_hop_by_hop(44, &[&[TCP, 0, 0, offset_and_more, 0, 0, 0, 9], part].concat())
    };
    packets[4] = with_hop_by_hop(TCP, &whole[40..]);
    assert_eq!(decode(&packets, "--json").warns(0).marks(), [1, 2, 3]);
    packets.splice(4..5, [fragment(32, &whole[72..]), fragment(1, &whole[40..72])]);
    assert_eq!(decode(&packets, "--json").warns(0).marks(), [1, 2, 3]);
}

#[test]
fn a_capture_may_be_gzipped_or_come_on_standard_input() {
    let file = pcap(&session(connection()));
    let mut gzip = GzEncoder::new(Vec::new(), Compression::fast());
    gzip.write_all(&file).unwrap();
    for input in [file, gzip.finish().unwrap()] {
        let run = Sandbox::new().pipe("decode demo --capture - --json", input).warns(0);
        assert_eq!(run.marks(), [1, 2, 3]);
    }
}

#[test]
fn a_file_that_is_cut_short_gives_what_it_has_and_fails() {
    let file = pcap(&session(connection()));
    let run = decode_file(&file[..file.len() - 3], "--json").exits(1);
    assert_eq!(run.says("game.pcap: it is cut short after packet 6").marks(), [1, 2]);
    decode_file(&file[..10], "").exits(2).says("cut short");
    decode_file(&file[..24], "").exits(1).says("found no message of demo");
}

#[test]
fn a_gzipped_file_that_is_damaged_gives_what_it_has_and_fails() {
    let mut gzip = GzEncoder::new(Vec::new(), Compression::fast());
    gzip.write_all(&pcap(&session(connection()))).unwrap();
    let mut file = gzip.finish().unwrap();
    // The checksum is before the length, in the last eight bytes.
    *file.iter_mut().nth_back(4).unwrap() ^= 1;
    let run = decode_file(&file, "--json").exits(1).says("it is damaged after packet 7");
    assert_eq!(run.marks(), [1, 2, 3]);
}

#[test]
fn a_live_capture_is_printed_as_it_comes() {
    let (file, sandbox) = (pcap(&session(connection())), Sandbox::new());
    let mut command = sandbox.command("decode demo --capture -");
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut input = child.stdin.take().unwrap();
    file.chunks(1).for_each(|byte| input.write_all(byte).unwrap());
    let lines = BufReader::new(child.stdout.take().unwrap()).lines();
    assert_eq!(lines.take(3).flatten().count(), 3);
    drop(input);
    assert!(child.wait().unwrap().success());
}

#[test]
fn what_is_no_capture_is_refused() {
    for file in ["", "\n", "0600\n", r#"{"op":2,"dir":"s2c","bytes":"0600"}"#] {
        decode_file(file.as_bytes(), "")
            .exits(2)
            .says("game.pcap: it is not a pcap or pcapng file");
    }
    wire("decode demo --capture absent.pcap").exits(2).says("absent.pcap");

    let mut endless = pcap(&session(connection()));
    endless.extend([0, 0, u32::MAX, u32::MAX].map(u32::to_le_bytes).concat());
    endless.resize(17 << 20, 0);
    decode_file(&endless, "").exits(1).says("longer than the limit of 16 MiB");
}

#[test]
fn no_damage_to_a_file_makes_it_panic() {
    let mut packets = [session(connection()), session(over_ipv6())].concat();
    packets.push(connection().datagram(S2C, &bytes("8001 0020 15 2a000000 fdff 0400 0000c03f")));
    let mut ng = Pcapng { file: Vec::new(), is_big_endian: false };
    ng.section(false);
    ng.interface(101, 9, 0);
    packets.iter().for_each(|packet| ng.packet(0, 0, packet));
    for seed in 0..100 {
        let mut random = fastrand::Rng::with_seed(seed);
        let mut file = if random.bool() { pcap(&packets) } else { ng.file.clone() };
        for _ in 0..random.usize(1..12) {
            let at = random.usize(..file.len());
            file[at] = [0, 0xff, random.u8(..)][random.usize(..3)];
        }
        let run = decode_file(&file, "--version 2.0 --explain");
        assert!(run.code <= 2, "{seed}: {}", run.stderr);
    }
}

#[test]
fn the_tutorials_capture_is_made_of_these_frames() {
    let mut tcp = Connection::new("192.0.2.7:50000", "192.0.2.1:24000");
    let mut packets = tcp.handshake();
    let frames = [
        (C2S, "0c00 1000 03400000000000000020"),
        (C2S, "0c00 1000 03000000e01f00000020"),
        (S2C, "0e00 1100 205c01bc01b0019801e40000"),
    ];
    packets.extend(frames.map(|(dir, frame)| tcp.send(dir, &bytes(frame))));
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../docs/skirmish.pcap");
    if std::env::var_os("INSTA_UPDATE").is_some_and(|it| it == "always") {
        std::fs::write(path, pcap(&packets)).unwrap();
    }
    assert_eq!(std::fs::read(path).unwrap(), pcap(&packets));
}
