//! Works out whether a channel's payloads are enciphered, and which channel one is on if nothing says.
//!
//! A connection begins in the clear, and nothing on the wire marks where its cipher starts. So this goes
//! by which payloads read as messages.

use std::mem;

use wire_conformance::payload::{Decoded, DecodedBody, PayloadError, Received, Row};
use wire_core::{Cause, Cipher, Direction};

use super::{
    context::Context,
    event::{Payload, SentBy},
    flow::Flow,
    sink::Notice,
};
use crate::target::Codec;

/// A shorter payload is the same, enciphered or not.
const BLOCK_BYTES: usize = 8;
/// The evidence at which a connection is taken to be enciphered, or to be clear.
const SETTLED: i32 = 6;
/// The most payloads that wait for such evidence.
const MAX_WAITING: usize = 32;

/// A payload as it travelled, which may be enciphered and may not state its channel.
#[derive(Clone)]
pub(super) struct RawPayload {
    pub dir: Direction,
    pub channel: Option<u8>,
    pub bytes: Vec<u8>,
}

/// How well some bytes read, from worst to best.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Likelihood {
    Unknown,
    /// The command is declared, and the body is bad.
    Recognised,
    /// It reads, but so would much else: it has no header, or bytes after it are ignored.
    Plausible,
    /// All that it lacks is the key of a field.
    Locked,
    Good,
}

impl Likelihood {
    fn of(decoded: &Decoded<'_>) -> Self {
        let mut headers = decoded.messages().flat_map(|message| &message.header);
        let is_headed = headers.any(|header| !header.bytes.is_empty());
        let ignores_bytes = |message: &Received<'_>| {
            let is_short = |body: &DecodedBody| body.written.len() < message.raw_body.len();
            message.ty.layout.trailing_bytes && message.body.as_ref().is_ok_and(is_short)
        };
        match decoded.error() {
            None if is_headed && !decoded.messages().any(ignores_bytes) => Self::Good,
            None => Self::Plausible,
            Some(PayloadError::Wire(error)) if *error.cause() == Cause::NoCipher => Self::Locked,
            Some(_) if is_headed => Self::Recognised,
            Some(_) => Self::Unknown,
        }
    }
}

impl RawPayload {
    /// Whether it reads as a message, in the clear or else deciphered.
    pub(super) fn is_good(&self, context: &Context<'_>) -> bool {
        let likelihood = self.likelihood(context).max(self.deciphered(context).likelihood(context));
        let is_stated = self.channel.or(context.channel).is_some();
        likelihood >= if is_stated { Likelihood::Plausible } else { Likelihood::Locked }
    }

    fn likelihood(&self, context: &Context<'_>) -> Likelihood {
        self.codec(context)
            .map_or(Likelihood::Unknown, |codec| Likelihood::of(&codec.inspect(&self.bytes)))
    }

    fn deciphered(&self, context: &Context<'_>) -> Self {
        let mut payload = self.clone();
        context.cipher.as_ref().inspect(|cipher| cipher.decipher(&mut payload.bytes));
        payload
    }

    /// The codec of its channel, or else of the first that it fits best.
    fn codec(&self, context: &Context<'_>) -> Result<Codec, PayloadError> {
        let (version, dir) = (context.version, Some(self.dir));
        let codec = |id: u8| {
            context.codec(Row { version, dir, channel: Some(id.to_string()), ..Row::default() })
        };
        if let Some(id) = self.channel.or(context.channel) {
            return codec(id);
        }
        let codecs = context.channels.iter().rev().filter_map(|it| codec(it.id).ok());
        let best = codecs.max_by_key(|codec| {
            let decoded = codec.inspect(&self.bytes);
            (Likelihood::of(&decoded), decoded.messages().all(|it| codec.carries(&it.ty)))
        });
        best.ok_or(PayloadError::Missing("channel"))
    }

    fn emit(self, sent: SentBy, flow: &mut Flow<'_>) {
        flow.emit(sent, self.codec(flow.context).map(|codec| Payload { codec, bytes: self.bytes }));
    }
}

/// The cipher of one connection.
#[derive(Default)]
pub(super) struct Deciphering {
    /// Above zero, its payloads have lately seemed enciphered, and below it clear.
    evidence: i32,
    /// With no key, the payloads from the first bad one on. They are errors unless there is a cipher.
    waiting: Vec<(SentBy, RawPayload)>,
}

impl Deciphering {
    pub(super) fn memory(&self) -> usize {
        self.waiting.iter().map(|it| it.1.bytes.len() + 2 * size_of_val(it)).sum()
    }

    pub(super) fn add(&mut self, sent: SentBy, payload: RawPayload, flow: &mut Flow<'_>) {
        if flow.context.cipher.is_some() {
            self.in_the_clear(payload, flow.context).emit(sent, flow);
        } else if flow.context.revision.is_some_and(|it| it.key_size.is_some()) {
            self.add_without_key(sent, payload, flow);
        } else {
            payload.emit(sent, flow);
        }
    }

    pub(super) fn finish(mut self, flow: &mut Flow<'_>) {
        self.release(self.evidence > SETTLED / 2, flow);
    }

    fn in_the_clear(&mut self, payload: RawPayload, context: &Context<'_>) -> RawPayload {
        if payload.bytes.len() < BLOCK_BYTES {
            return payload;
        }
        let deciphered = payload.deciphered(context);
        if self.evidence == SETTLED {
            return deciphered;
        }
        let [as_it_is, with_key] = [&payload, &deciphered].map(|it| it.likelihood(context));
        let was_enciphered =
            if as_it_is == with_key { self.evidence > 0 } else { with_key > as_it_is };
        if as_it_is.max(with_key) == Likelihood::Good {
            self.evidence = if was_enciphered { self.evidence + 1 } else { 0 };
        }
        if was_enciphered { deciphered } else { payload }
    }

    fn add_without_key(&mut self, sent: SentBy, payload: RawPayload, flow: &mut Flow<'_>) {
        let is_telling = payload.bytes.len() >= BLOCK_BYTES;
        if is_telling && self.evidence.abs() < SETTLED {
            match payload.likelihood(flow.context) {
                Likelihood::Locked => {
                    self.evidence = SETTLED / 2;
                    return flow.notify(sent.stamp, Notice::EncipheredField);
                }
                Likelihood::Good => self.evidence = self.evidence.min(2) - 3,
                Likelihood::Plausible => {}
                Likelihood::Recognised | Likelihood::Unknown => self.evidence += 1,
            }
        }
        self.waiting.push((sent, payload));
        if !(1..SETTLED).contains(&self.evidence) || self.waiting.len() == MAX_WAITING {
            self.release(self.evidence >= SETTLED, flow);
        }
    }

    fn release(&mut self, is_enciphered: bool, flow: &mut Flow<'_>) {
        for (sent, payload) in mem::take(&mut self.waiting) {
            if is_enciphered && payload.bytes.len() >= BLOCK_BYTES {
                flow.notify(sent.stamp, Notice::SeemsEnciphered);
            } else {
                payload.emit(sent, flow);
            }
        }
    }
}
