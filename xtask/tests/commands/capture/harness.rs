//! The demo's frames, and a way to run the command on them.

pub use wire_core::Direction::{ToClient as S2C, ToServer as C2S};

use crate::{
    pcap::{Connection, Packet, pcap},
    sandbox::{Run, Sandbox},
};

/// The body of the demo's vector of `Login`, whose password is `pw`.
pub const LOGIN: &str = "aa3e08616e6e65030070007700000004030201050006000708090a0b0c0d0e0c";

pub fn connection() -> Connection {
    Connection::new("10.0.0.2:50000", "10.0.0.1:7000")
}

pub fn bytes(text: &str) -> Vec<u8> {
    hex::decode(text.replace(' ', "")).unwrap()
}

/// A big-endian size, the opcode, the body.
pub fn frame(op: u8, body: &[u8]) -> Vec<u8> {
    [&(body.len() as u16 + 1).to_be_bytes()[..], &[op], body].concat()
}

/// An `Upload` to the server whose content is this byte, as often as asked. It has 8 bytes more.
pub fn upload(mark: u8, len: usize) -> Vec<u8> {
    frame(0x20, &[&[1][..], &(len as u32 + 4).to_le_bytes(), &vec![mark; len]].concat())
}

/// A `Chart` to the client, with no depths, whose picture is this byte. It has 8 bytes.
pub fn chart(mark: u8) -> Vec<u8> {
    frame(0x12, &[0, 0, 1, 0, mark])
}

pub fn decode_file(file: &[u8], flags: &str) -> Run {
    let sandbox = Sandbox::new();
    sandbox.write("game.pcap", file);
    sandbox.run(&format!("decode demo --capture game.pcap {flags}"))
}

pub fn decode(packets: &[Packet], flags: &str) -> Run {
    decode_file(&pcap(packets), flags)
}

impl Run {
    /// The byte that each [`upload`] or [`chart`] was made with.
    pub fn marks(&self) -> Vec<u8> {
        let mark = |row: &serde_json::Value| bytes(row["bytes"].as_str()?).pop();
        self.rows().iter().filter_map(mark).collect()
    }

    /// One key of every row, as text.
    pub fn column(&self, key: &str) -> Vec<String> {
        self.rows().iter().map(|row| row[key].to_string().replace('"', "")).collect()
    }

    /// It succeeded, with this many warnings.
    #[track_caller]
    pub fn warns(self, count: usize) -> Self {
        assert_eq!(self.stderr.lines().count(), count, "{}", self.stderr);
        self.exits(0)
    }
}
