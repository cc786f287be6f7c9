//! Puts a TCP connection's segments in order, and gives each byte once.
//!
//! A segment also waits for the bytes that it acknowledges, so that an answer never comes before what
//! it answers. A protocol's state depends on that.

use std::{borrow::Cow, collections::BTreeMap, time::Duration};

use etherparse::TcpSlice;

use super::event::{SentBy, Side, Stamp};

/// The most bytes that wait for a missing segment.
const MAX_WAITING_BYTES: usize = 8 << 20;
/// Bytes that the receiver has acknowledged will not be sent again. They are taken as lost once the
/// connection has gone on for both this long and this many segments.
const PATIENCE: Duration = Duration::from_secs(3);
const PATIENCE_SEGMENTS: u64 = 64;
/// An acknowledgement further ahead than this is not believed.
const MAX_ACK_AHEAD: i32 = 16 << 20;
/// What a waiting segment costs beside its bytes.
const SEGMENT_OVERHEAD: usize = 160;

/// The next part of one side's stream.
pub(super) enum StreamPart<'a> {
    Bytes(&'a [u8]),
    /// This many bytes are not in the capture.
    Gap(u64),
}

/// Takes each part, with its sender and the packet that made it readable.
pub(super) type OnPart<'r> = dyn FnMut(SentBy, StreamPart<'_>) + 'r;

/// Both streams of a connection.
#[derive(Default)]
pub(super) struct Reassembly {
    halves: [Half; 2],
    segments_seen: u64,
    waiting_bytes: usize,
}

#[derive(Default)]
struct Half {
    /// The sequence number of its first byte, once that is known.
    first: Option<u32>,
    /// How many bytes have been passed on, or given up.
    position: u64,
    /// How many the other side has acknowledged.
    acked: u64,
    has_ended: bool,
    /// By their position.
    waiting: BTreeMap<u64, TcpSegment<'static>>,
    /// The latest packet that has been passed on.
    stamp: Stamp,
}

struct TcpSegment<'b> {
    bytes: Cow<'b, [u8]>,
    /// Its length on the wire, which is more than its bytes if it was snapped.
    len: u64,
    /// How much of the other stream its sender had.
    acked: u64,
    fin: bool,
    stamp: Stamp,
    /// Its place among the connection's segments.
    index: u64,
}

impl Half {
    /// How far a sequence number is past the position. Numbers wrap, so it is the nearer way round.
    fn distance(&self, sequence: u32) -> Option<i32> {
        Some(sequence.wrapping_sub(self.first?).wrapping_sub(self.position as u32).cast_signed())
    }

    /// Notes how much of it the other side's segment acknowledges, and gives that.
    fn acknowledge(&mut self, tcp: &TcpSlice<'_>) -> u64 {
        // Tools that make captures up often leave the number at zero.
        let (true, ack @ 1..) = (tcp.ack(), tcp.acknowledgment_number()) else { return 0 };
        self.first = self.first.or(tcp.syn().then_some(ack));
        let ahead = self.distance(ack).filter(|ahead| (1..=MAX_ACK_AHEAD).contains(ahead));
        let acked = ahead.map_or(0, |ahead| self.position + u64::from(ahead.unsigned_abs()));
        self.acked = self.acked.max(acked);
        acked
    }

    fn pass_on(&mut self, from: Side, at: u64, segment: &TcpSegment<'_>, to: &mut OnPart<'_>) {
        self.stamp = self.stamp.max(segment.stamp);
        self.has_ended |= segment.fin;
        let (sent, captured) =
            (SentBy { from, stamp: self.stamp }, at + segment.bytes.len() as u64);
        // Up to each of these, what has not been passed on is missing, captured, and snapped.
        for (end, is_captured) in [(at, false), (captured, true), (at + segment.len, false)] {
            match end.saturating_sub(self.position) {
                0 => continue,
                _ if is_captured => {
                    to(sent, StreamPart::Bytes(&segment.bytes[(self.position - at) as usize..]))
                }
                len => to(sent, StreamPart::Gap(len)),
            }
            self.position = end;
        }
    }
}

impl Reassembly {
    /// Whether this opens another connection between the same ports.
    pub(super) fn is_reopened_by(&self, from: Side, header: &TcpSlice<'_>) -> bool {
        let is_other = |first| first != header.sequence_number().wrapping_add(1);
        header.syn()
            && (self.has_ended() && !header.ack() || self.halves[from].first.is_some_and(is_other))
    }

    pub(super) fn has_ended(&self) -> bool {
        self.halves.iter().any(|half| half.has_ended)
    }

    pub(super) fn memory(&self) -> usize {
        size_of::<Self>() + self.waiting_bytes
    }

    /// Takes a segment, of which the capture left out `snapped` bytes.
    pub(super) fn add(
        &mut self,
        sent: SentBy,
        tcp: &TcpSlice<'_>,
        snapped: usize,
        to: &mut OnPart<'_>,
    ) {
        self.segments_seen += 1;
        let (SentBy { from, stamp }, fin, index) = (sent, tcp.fin(), self.segments_seen);
        if tcp.rst() {
            self.halves[from].has_ended = true;
            return;
        }
        let (acked, len) =
            (self.halves[from.other()].acknowledge(tcp), (tcp.payload().len() + snapped) as u64);
        let (half, sequence) =
            (&mut self.halves[from], tcp.sequence_number().wrapping_add(tcp.syn().into()));
        if tcp.syn() || len > 0 {
            half.first.get_or_insert(sequence);
        }
        if let Some(distance) = half.distance(sequence) {
            // What lies before the position has been passed on already.
            let repeated = u64::from(distance.min(0).unsigned_abs());
            let at = half.position + u64::from(distance.max(0).unsigned_abs());
            if repeated < len + u64::from(fin) {
                let (bytes, len) =
                    (tcp.payload().get(repeated as usize..).unwrap_or_default(), len - repeated);
                self.accept(
                    from,
                    at,
                    TcpSegment { bytes: bytes.into(), len, acked, fin, stamp, index },
                    to,
                );
            }
        }
        self.drain(Some(stamp), to);
    }

    /// Passes on all that still waits, since nothing more is coming.
    pub(super) fn finish(&mut self, receiver: &mut OnPart<'_>) {
        self.drain(None, receiver);
        for from in Side::BOTH {
            // A FIN is acknowledged as one byte more.
            let Half { position, acked, stamp, has_ended, .. } = self.halves[from];
            if !has_ended && acked > position + 1 {
                receiver(SentBy { from, stamp }, StreamPart::Gap(acked - position));
            }
        }
    }

    fn accept(&mut self, from: Side, at: u64, segment: TcpSegment<'_>, to: &mut OnPart<'_>) {
        if self.is_ready(from, at, segment.acked) {
            return self.halves[from].pass_on(from, at, &segment, to);
        }
        let waiting = &mut self.halves[from].waiting;
        if waiting.get(&at).is_none_or(|earlier| earlier.bytes.len() < segment.bytes.len()) {
            self.waiting_bytes += segment.memory();
            let owned = TcpSegment { bytes: segment.bytes.into_owned().into(), ..segment };
            self.waiting_bytes -= waiting.insert(at, owned).map_or(0, |it| it.memory());
        }
    }

    fn is_ready(&self, from: Side, at: u64, acked: u64) -> bool {
        let other = &self.halves[from.other()];
        at <= self.halves[from].position && (acked <= other.position || other.has_ended)
    }

    /// Passes on what is ready, and what has waited too long. With no `now`, that is everything.
    fn drain(&mut self, now: Option<Stamp>, receiver: &mut OnPart<'_>) {
        while let Some(from) = self.next_to_pass(now)
            && let Some((at, segment)) = self.halves[from].waiting.pop_first()
        {
            self.waiting_bytes -= segment.memory();
            self.halves[from].pass_on(from, at, &segment, receiver);
        }
    }

    fn next_to_pass(&self, now: Option<Stamp>) -> Option<Side> {
        let heads = Side::BOTH.into_iter().filter_map(|from| {
            let (&at, segment) = self.halves[from].waiting.first_key_value()?;
            Some((from, at, segment, self.is_ready(from, at, segment.acked)))
        });
        let due = heads.filter(|&(from, at, segment, is_ready)| {
            let Half { position, acked, .. } = self.halves[from];
            let is_overdue = |now: Stamp| {
                (at <= position || acked > position)
                    && self.segments_seen - segment.index > PATIENCE_SEGMENTS
                    && now.time.saturating_sub(segment.stamp.time) > PATIENCE
            };
            is_ready || self.waiting_bytes > MAX_WAITING_BYTES || now.is_none_or(is_overdue)
        });
        due.min_by_key(|&(_, _, segment, is_ready)| (!is_ready, segment.index)).map(|head| head.0)
    }
}

impl TcpSegment<'_> {
    fn memory(&self) -> usize {
        self.bytes.len() + SEGMENT_OVERHEAD
    }
}
