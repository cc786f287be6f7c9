//! The versioned messages outside the game itself: joining, and hailing other captains.

use wire_core::{RawText, SecretDebug, Wire};

/// Asks to join. It comes before the connection has a cipher, so its ticket is enciphered alone.
#[derive(Wire, Clone, Copy, SecretDebug, PartialEq)]
#[wire(to_server, channel = gate, reliable)]
#[wire(revision("1.0.0.0".."4.0.0.0", command = 0))]
pub struct Join<'a> {
    /// The captain's name. Clients leave junk after its zero.
    #[wire(ascii, size = 8)]
    pub captain: RawText<'a>,
    /// Proof of a login. It is little endian even in the first version.
    #[wire(u64, le, enciphered, secret)]
    pub ticket: u64,
    /// Random bytes.
    #[wire(bytes)]
    pub nonce: [u8; 3],
}

/// Answers [`Join`], under the same command.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = gate, reliable, trailing_bytes)]
#[wire(revision("1.0.0.0".."4.0.0.0", command = 0))]
pub struct Joined {
    /// Whether the captain may enter.
    #[wire(u8)]
    pub verdict: Verdict,
    /// Where to moor, if so.
    #[wire(u8, when = verdict, equals = 0)]
    pub berth: Option<u8>,
}

/// Whether a captain may enter.
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// Yes.
    #[wire(value = 0)]
    Welcome,
    /// Not until a berth is free.
    #[wire(value = 1)]
    HarbourFull,
    /// One that has no name yet.
    #[wire(other)]
    Other(u8),
}

/// A call from ship to ship. Its family has no header.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_server, to_client, channel = radio, unsequenced)]
#[wire(revision("1.0.0.0".."4.0.0.0", command = 0))]
pub struct Hail<'a> {
    /// Who calls.
    #[wire(ascii, size = terminated)]
    pub call_sign: &'a str,
    /// What they say.
    #[wire(utf8, size = remaining)]
    pub text: &'a str,
}
