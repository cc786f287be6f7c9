//! Finds the payloads in ENet's datagrams, which follow the protocol's own transport header.

use std::collections::{BTreeMap, btree_map::Entry};

use rangemap::RangeSet;
use wire_core::{Arena, Derived, Wire, framing::TransportBase};

/// The most bytes of one sender's payloads that wait for fragments.
const MAX_FRAGMENT_BYTES: usize = 4 << 20;
/// What a waiting fragment costs beside its bytes.
const FRAGMENT_OVERHEAD: usize = 512;
/// The most holes that are remembered in a channel's sequence.
const MAX_HOLES: usize = 64;

/// The releases differ in the length of the commands that open a connection.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum EnetRelease {
    Before1_3,
    From1_3,
}

impl EnetRelease {
    /// The release that a protocol's transport is a variant of, if that is ENet.
    pub(super) fn of(base: TransportBase<'_>) -> Option<Self> {
        let is_early = ["1.0", "1.1", "1.2"].iter().any(|it| base.version.starts_with(it));
        let release = if is_early { Self::Before1_3 } else { Self::From1_3 };
        base.name.eq_ignore_ascii_case("enet").then_some(release)
    }
}

#[derive(Wire)]
#[wire(be)]
pub(super) struct EnetCommand<'a> {
    #[wire(u4)]
    kind: Derived,
    #[wire(u4)]
    flags: u8,
    #[wire(u8)]
    pub channel: u8,
    /// The number of this command if it is reliable, and else of the last one that was.
    #[wire(u16)]
    sequence: u16,
    #[wire(select = kind)]
    body: EnetBody<'a>,
}

#[derive(Wire)]
#[wire(be)]
enum EnetBody<'a> {
    #[wire(case = 1)]
    Acknowledge(#[wire(bytes)] [u8; 4]),
    #[wire(case = 2)]
    Connect(#[wire(bytes)] [u8; 36]),
    #[wire(case = 3)]
    VerifyConnect(#[wire(bytes)] [u8; 32]),
    #[wire(case = 4)]
    Disconnect(#[wire(bytes)] [u8; 4]),
    #[wire(case = 5)]
    Ping,
    #[wire(case = 6)]
    Reliable(#[wire(blob = u16)] &'a [u8]),
    #[wire(case = 7)]
    Unreliable(#[wire(u16)] u16, #[wire(blob = u16)] &'a [u8]),
    #[wire(case = 8)]
    Fragment(Fragment<'a>),
    #[wire(case = 9)]
    Unsequenced(#[wire(u16)] u16, #[wire(blob = u16)] &'a [u8]),
    #[wire(case = 10)]
    BandwidthLimit(#[wire(bytes)] [u8; 8]),
    #[wire(case = 11)]
    ThrottleConfigure(#[wire(bytes)] [u8; 12]),
    #[wire(case = 12)]
    UnreliableFragment(Fragment<'a>),
}

#[derive(Wire)]
#[wire(be)]
struct Fragment<'a> {
    /// The sequence number of the payload's first fragment.
    #[wire(u16)]
    first: u16,
    #[wire(u16)]
    len: Derived,
    #[wire(u32)]
    count: u32,
    #[wire(u32)]
    index: u32,
    #[wire(u32)]
    total_len: u32,
    #[wire(u32)]
    offset: u32,
    #[wire(size = len)]
    bytes: &'a [u8],
}

impl EnetCommand<'_> {
    /// Whether only a client sends it, or only a server.
    pub(super) fn is_from_client(&self) -> Option<bool> {
        let is_connect = matches!(self.body, EnetBody::Connect(_));
        (is_connect || matches!(self.body, EnetBody::VerifyConnect(_))).then_some(is_connect)
    }

    /// Its payload, if it has a whole one.
    pub(super) fn payload(&self) -> Option<&[u8]> {
        match self.body {
            EnetBody::Reliable(bytes)
            | EnetBody::Unreliable(_, bytes)
            | EnetBody::Unsequenced(_, bytes) => Some(bytes),
            _ => None,
        }
    }
}

/// The commands that these bytes are, if there is one at least and nothing else.
pub(super) fn commands<'a>(
    release: EnetRelease,
    mut bytes: &'a [u8],
    arena: &'a Arena,
) -> Option<Vec<EnetCommand<'a>>> {
    let mut commands = Vec::new();
    while commands.is_empty() || !bytes.is_empty() {
        let (command, rest) = EnetCommand::decode_prefix(bytes, arena, None).ok()?;
        let is_longer = release == EnetRelease::From1_3 && command.is_from_client().is_some();
        bytes = rest.get(if is_longer { 8 } else { 0 }..)?;
        commands.push(command);
    }
    Some(commands)
}

/// What one side has sent, as far as is needed to give each payload once and whole.
#[derive(Default)]
pub(super) struct Sender {
    /// The reliable sequence numbers seen on each channel, counted on past 65,535.
    seen: BTreeMap<u8, RangeSet<u64>>,
    /// Holes that are no longer in `seen`.
    forgotten: u64,
    /// The fragments of each unfinished payload, by their index.
    fragments: BTreeMap<PayloadId, BTreeMap<u32, Vec<u8>>>,
    fragment_bytes: usize,
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct PayloadId {
    channel: u8,
    first: u16,
    count: u32,
}

impl Sender {
    /// The payload that a command holds or completes, unless it is a repeat.
    pub(super) fn add(&mut self, command: &EnetCommand<'_>) -> Option<Vec<u8>> {
        let EnetCommand { channel, sequence, .. } = *command;
        match &command.body {
            EnetBody::Reliable(_) | EnetBody::Fragment(_) if !self.is_new(channel, sequence) => {
                None
            }
            EnetBody::Fragment(it) | EnetBody::UnreliableFragment(it) => {
                self.add_fragment(channel, it)
            }
            _ => command.payload().map(Vec::from),
        }
    }

    /// How many reliable commands are missing between those that were seen, or else how many payloads
    /// lack a fragment.
    pub(super) fn missing(&self) -> u64 {
        let holes = self.seen.values().flat_map(|seen| seen.iter().zip(seen.iter().skip(1)));
        let commands: u64 = holes.map(|(before, after)| after.start - before.end).sum();
        (self.forgotten + commands).max(self.fragments.len() as u64)
    }

    pub(super) fn memory(&self) -> usize {
        self.fragment_bytes + self.seen.values().map(|seen| 256 + 32 * seen.len()).sum::<usize>()
    }

    fn is_new(&mut self, channel: u8, sequence: u16) -> bool {
        let seen = self.seen.entry(channel).or_default();
        let latest = seen.last().map_or(1 << 32, |range| range.end);
        let ahead = sequence.wrapping_sub(latest as u16).cast_signed();
        let number = latest.saturating_add_signed(ahead.into());
        let is_new = !seen.contains(&number);
        seen.insert(number..number + 1);
        if seen.len() > MAX_HOLES
            && let Some((before, after)) = seen.first().zip(seen.iter().nth(1))
        {
            let hole = before.end..after.start;
            self.forgotten += hole.end - hole.start;
            seen.insert(hole);
        }
        is_new
    }

    fn add_fragment(&mut self, channel: u8, fragment: &Fragment<'_>) -> Option<Vec<u8>> {
        if self.fragment_bytes > MAX_FRAGMENT_BYTES {
            self.forgotten += self.fragments.len() as u64;
            (self.fragments, self.fragment_bytes) = Default::default();
        }
        let id = PayloadId { channel, first: fragment.first, count: fragment.count };
        let mut parts = self.fragments.remove(&id).unwrap_or_default();
        if let Entry::Vacant(part) = parts.entry(fragment.index) {
            self.fragment_bytes += part.insert(fragment.bytes.into()).len() + FRAGMENT_OVERHEAD;
        }
        if parts.len() < fragment.count as usize {
            self.fragments.insert(id, parts);
            return None;
        }
        self.fragment_bytes -= parts.len() * FRAGMENT_OVERHEAD;
        let whole = Vec::from_iter(parts.into_values().flatten());
        self.fragment_bytes -= whole.len();
        Some(whole)
    }
}
