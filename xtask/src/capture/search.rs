//! Finds where a frame begins, in a stream that is joined late or after a gap.
//!
//! Each offset is tried in turn. One is taken when enough of the frames that follow from it are good
//! messages.

use std::{collections::VecDeque, mem};

use wire_core::framing::{
    Role,
    stream::{Format, Link},
};

use super::{
    context::Context,
    event::Stamp,
    frames::{self, Setting},
};

/// An offset is given up if its frames would reach further than this, or this many later ones are in doubt too.
const WINDOW_BYTES: usize = 128 << 10;
const MAX_IN_DOUBT: usize = 16 << 10;
/// How many good messages are proof, if they outnumber the bad, and how many bad ones are disproof.
const ENOUGH_GOOD: usize = 3;
const TOO_MANY_BAD: usize = 8;
/// Trying a frame adds to the effort, and each new byte takes from it. Above the limit offsets go untried,
/// so that a long run of noise is passed quickly.
const MAX_EFFORT: usize = 32 << 20;
const EFFORT_PER_FRAME: usize = 256;
const EFFORT_PER_BYTE: usize = 8;

/// What a search needs to know of the protocol and the connection.
pub(super) struct Criteria<'c> {
    pub format: &'static Format,
    pub context: &'c Context<'c>,
    /// What may be so of the connection, the likeliest first.
    pub guesses: Vec<Setting>,
    /// Frames that exactly fill a segment will do, even with no good message.
    pub trusts_segments: bool,
    /// No more bytes are coming, so a good message before an unfinished frame will do.
    pub is_last_chance: bool,
}

/// The place where a frame was found to begin.
pub(super) struct FrameStart {
    pub guess: Setting,
    /// The stream from there on, as it came.
    pub chunks: Vec<(Stamp, Vec<u8>)>,
}

#[derive(Default)]
pub(super) struct Search {
    /// The stream from `start` on. Offsets count from where the search began.
    bytes: Vec<u8>,
    start: usize,
    /// The offset at which each segment in `bytes` begins.
    segments: VecDeque<(usize, Stamp)>,
    /// The offsets that more bytes may yet prove.
    in_doubt: VecDeque<OpenOffset>,
    effort: usize,
}

/// An offset that is neither proved nor disproved to begin a frame.
struct OpenOffset {
    offset: usize,
    /// How far the stream must have come before there is more to try.
    needs: usize,
}

enum OffsetVerdict {
    Proved,
    InDoubt { needs: usize },
    Disproved,
}

impl Search {
    /// How many bytes have been searched.
    pub(super) fn len(&self) -> usize {
        self.start + self.bytes.len()
    }

    pub(super) fn memory(&self) -> usize {
        self.bytes.capacity()
            + self.segments.capacity() * size_of::<(usize, Stamp)>()
            + self.in_doubt.capacity() * size_of::<OpenOffset>()
    }

    /// Searches on into the next segment.
    pub(super) fn add(
        &mut self,
        stamp: Stamp,
        segment: &[u8],
        criteria: &Criteria<'_>,
    ) -> Option<FrameStart> {
        let fresh = self.len()..self.len() + segment.len();
        self.segments.push_back((fresh.start, stamp));
        self.bytes.extend_from_slice(segment);
        self.effort = self.effort.saturating_sub(EFFORT_PER_BYTE * segment.len());
        let fresh = fresh.map(|offset| OpenOffset { offset, needs: 0 });
        for OpenOffset { offset, needs } in mem::take(&mut self.in_doubt).into_iter().chain(fresh) {
            let mut waits_for = (needs > self.len() && !criteria.is_last_chance).then_some(needs);
            for &guess in if waits_for.is_none() { &criteria.guesses[..] } else { &[] } {
                match self.try_offset(offset, guess, criteria) {
                    OffsetVerdict::Proved => return Some(self.found(offset, guess)),
                    OffsetVerdict::InDoubt { needs } => waits_for = Some(needs),
                    OffsetVerdict::Disproved => {}
                }
            }
            let needs = waits_for.filter(|needs| needs - offset < WINDOW_BYTES);
            self.in_doubt.extend(needs.map(|needs| OpenOffset { offset, needs }));
        }
        self.in_doubt.drain(..self.in_doubt.len().saturating_sub(MAX_IN_DOUBT));
        let needed = self.in_doubt.front().map_or(self.len(), |open| open.offset);
        while self.segments.get(1).is_some_and(|&(start, _)| start <= needed) {
            self.segments.pop_front();
        }
        self.bytes.drain(..needed - self.start);
        self.start = needed;
        None
    }

    fn try_offset(
        &mut self,
        offset: usize,
        guess: Setting,
        criteria: &Criteria<'_>,
    ) -> OffsetVerdict {
        let Criteria { format, context, .. } = *criteria;
        let begins_segment = || self.segments.binary_search_by_key(&offset, |it| it.0).is_ok();
        let (mut rest, mut framer) = (&self.bytes[offset - self.start..], None);
        let (link, mut good, mut bad) = (Link::of(format, Role::Server), 0, 0);
        // Where there are states, frames can be so short that a good message may be chance. False frames
        // then soon run into true ones, which would vouch for them.
        let may_be_chance = format.first_state.is_some();
        let lacking = loop {
            let frame = match link.frame_len(rest) {
                Ok(Some(len)) if len > rest.len() => break len - rest.len(),
                Ok(Some(_)) if good == 0 && self.effort > MAX_EFFORT => {
                    return OffsetVerdict::Disproved;
                }
                Ok(Some(len)) => rest.split_off(..len).unwrap_or_default(),
                Ok(None) => break 1,
                Err(_) => return OffsetVerdict::Disproved,
            };
            self.effort += EFFORT_PER_FRAME + frame.len() / 16;
            let framer = framer.get_or_insert_with(|| guess.framer(format));
            match frames::is_good(frame, framer, guess.dir, context) {
                true => good += 1,
                false => bad += 1,
            }
            if good >= ENOUGH_GOOD && good > bad {
                return OffsetVerdict::Proved;
            } else if bad >= TOO_MANY_BAD
                || bad > 0 && (good == 0 || may_be_chance) && !begins_segment()
            {
                return OffsetVerdict::Disproved;
            }
        };
        let is_telling = good > 1 || !may_be_chance || begins_segment();
        let is_proved = match good {
            0 => rest.is_empty() && criteria.trusts_segments,
            _ => is_telling && (rest.is_empty() || criteria.is_last_chance),
        };
        if is_proved {
            OffsetVerdict::Proved
        } else {
            OffsetVerdict::InDoubt { needs: self.len() + lacking }
        }
    }

    fn found(&self, offset: usize, guess: Setting) -> FrameStart {
        let ends = self.segments.iter().skip(1).map(|it| it.0).chain([self.len()]);
        let chunks = self.segments.iter().zip(ends).filter_map(|(&(start, stamp), end)| {
            let range = start.max(offset) - self.start..end.checked_sub(self.start)?;
            Some((stamp, self.bytes.get(range)?.to_vec()))
        });
        FrameStart { guess, chunks: chunks.collect() }
    }
}
