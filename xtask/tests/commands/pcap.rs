//! Writes captures byte by byte, from the rules of each format. Checksums are left at zero.

use std::net::{IpAddr, SocketAddr};

use wire_core::Direction;

/// An IP packet.
pub type Packet = Vec<u8>;

pub const TCP: u8 = 6;
pub const UDP: u8 = 17;
pub const FIN: u8 = 0x01;
pub const SYN: u8 = 0x02;
pub const ACK: u8 = 0x10;
/// The time of a capture's first packet. Each later one is a millisecond on.
pub const START: u32 = 1_700_000_000;

/// A little-endian pcap of Ethernet frames, with times in microseconds.
pub fn pcap(packets: &[Packet]) -> Vec<u8> {
    pcap_of(1, packets.iter().map(|packet| ethernet(packet)))
}

/// The same, of frames of any link type.
pub fn pcap_of(link: u32, frames: impl IntoIterator<Item = Vec<u8>>) -> Vec<u8> {
    let mut file = [0xa1b2_c3d4, 0x0004_0002, 0, 0, 262_144, link].map(u32::to_le_bytes).concat();
    for (millis, frame) in (0..).zip(frames) {
        let (seconds, len) = (START + millis / 1000, frame.len() as u32);
        file.extend([seconds, millis % 1000 * 1000, len, len].map(u32::to_le_bytes).concat());
        file.extend(frame);
    }
    file
}

/// A frame, padded to Ethernet's least size.
pub fn ethernet(packet: &[u8]) -> Vec<u8> {
    let mut frame = [&[2; 12][..], &ether_type(packet), packet].concat();
    frame.resize(frame.len().max(60), 0);
    frame
}

pub fn ether_type(packet: &[u8]) -> [u8; 2] {
    if packet[0] >> 4 == 4 { [0x08, 0x00] } else { [0x86, 0xdd] }
}

pub fn ip(from: IpAddr, to: IpAddr, protocol: u8, content: &[u8]) -> Packet {
    let len = |header: usize| u16::try_from(header + content.len()).unwrap().to_be_bytes();
    match (from, to) {
        (IpAddr::V4(from), IpAddr::V4(to)) => {
            let middle = [0, 1, 0, 0, 64, protocol, 0, 0];
            [&[0x45, 0][..], &len(20), &middle, &from.octets(), &to.octets(), content].concat()
        }
        (IpAddr::V6(from), IpAddr::V6(to)) => {
            let start = [0x60, 0, 0, 0];
            [&start[..], &len(0), &[protocol, 64], &from.octets(), &to.octets(), content].concat()
        }
        _ => panic!("the addresses are of two families"),
    }
}

/// The two ends of a connection, and each one's next sequence number.
#[derive(Clone)]
pub struct Connection {
    ends: [SocketAddr; 2],
    pub next: [u32; 2],
}

impl Connection {
    pub fn new(client: &str, server: &str) -> Self {
        Self { ends: [client, server].map(|end| end.parse().unwrap()), next: [1000, 900_000] }
    }

    pub fn handshake(&mut self) -> Vec<Packet> {
        let (c2s, s2c) = (Direction::ToServer, Direction::ToClient);
        let steps = [(c2s, SYN), (s2c, SYN | ACK), (c2s, ACK)];
        steps.map(|(dir, flags)| self.segment(dir, flags, &[])).into()
    }

    /// The next TCP segment one way. It acknowledges all that has been sent the other way.
    pub fn send(&mut self, dir: Direction, bytes: &[u8]) -> Packet {
        self.segment(dir, ACK, bytes)
    }

    pub fn segment(&mut self, dir: Direction, flags: u8, bytes: &[u8]) -> Packet {
        let from = usize::from(dir == Direction::ToClient);
        let ack = if flags & ACK == 0 { 0 } else { self.next[1 - from] };
        let numbers = [self.next[from], ack].map(u32::to_be_bytes).concat();
        let len = bytes.len() as u32 + u32::from(flags & (SYN | FIN) != 0);
        self.next[from] = self.next[from].wrapping_add(len);
        self.packet(
            dir,
            TCP,
            &[&numbers, &[0x50, flags, 0xff, 0xff, 0, 0, 0, 0][..], bytes].concat(),
        )
    }

    pub fn datagram(&self, dir: Direction, bytes: &[u8]) -> Packet {
        let len = u16::try_from(8 + bytes.len()).unwrap().to_be_bytes();
        self.packet(dir, UDP, &[&len, &[0, 0], bytes].concat())
    }

    fn packet(&self, dir: Direction, protocol: u8, after_ports: &[u8]) -> Packet {
        let [client, server] = self.ends;
        let (from, to) =
            if dir == Direction::ToClient { (server, client) } else { (client, server) };
        let ports = [from.port(), to.port()].map(u16::to_be_bytes).concat();
        ip(from.ip(), to.ip(), protocol, &[&ports, after_ports].concat())
    }
}

/// A capture with some seeded harm done to it: packets are lost, repeated, swapped and snapped, and bytes
/// are changed, most often past the headers.
pub fn harmed(packets: &[Packet], seed: u64) -> Vec<Packet> {
    let (mut random, mut packets) = (fastrand::Rng::with_seed(seed), packets.to_vec());
    for _ in 0..random.usize(1..8) {
        let [one, other] = [(); 2].map(|()| random.usize(..packets.len()));
        let len = packets[one].len();
        let at = random.usize(..len).max(random.usize(..len));
        match random.u8(..8) {
            0 if packets.len() > 1 => drop(packets.remove(one)),
            1 => packets.insert(other, packets[one].clone()),
            2 => packets.swap(one, other),
            3 => packets[one].truncate(at + 1),
            _ => packets[one][at] = [0, 1, 0x7f, 0x80, 0xff, random.u8(..)][random.usize(..6)],
        }
    }
    packets
}

/// How many seeds a test of harm tries: `WIRE_SEEDS`, or else a few.
pub fn seeds() -> std::ops::Range<u64> {
    0..std::env::var("WIRE_SEEDS").map_or(40, |count| count.parse().unwrap())
}
