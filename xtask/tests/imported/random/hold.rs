//! Holds compiled declarations against the layouts that they were printed from.

use wire_core::framing::{Entry, Registry};
use wire_core::interpreter::Interpreter;
use wire_core::sample::Sampler;
use wire_core::{Arena, Cipher, Direction, Error, Layout, Result, Value};

use super::describe;
use super::scrambler::Scrambler;

const EXTRA_SAMPLES: u64 = 4;
const DAMAGED_COPIES: usize = 6;

#[derive(Default)]
pub struct Tally {
    pub accepted: usize,
    pub refused: usize,
    pub faults: Vec<String>,
}

/// All that a codec makes of a payload.
#[derive(Debug, PartialEq)]
enum Outcome {
    Refused(Error),
    /// It reads, but does not write. That is a fault even where both codecs have it.
    Unwritable(Error),
    /// The value, and its size and bytes when it is written again.
    Accepted {
        value: Value,
        bits: usize,
        bytes: Vec<u8>,
    },
}

/// The declaration of each layout has its index for an opcode.
pub fn hold(registry: &Registry, layouts: &[&Layout<'_>]) -> Tally {
    let mut tally = Tally::default();
    for (opcode, layout) in (0..).zip(layouts) {
        let entry = registry.find_opcode(opcode, Direction::ToClient).expect("it was declared");
        let place = format!("{} at {}:{}", entry.name, entry.layout.file, entry.layout.line);
        let (source, derived) = (describe::layout(layout), describe::layout(entry.layout));
        if source != derived {
            tally.faults.push(format!("{place}\nprinted from {source}\nderived as   {derived}"));
        }
        for payload in payloads(layout, opcode.into()) {
            match (interpreted(layout, &payload), generated(entry, &payload)) {
                (Outcome::Refused(_), Outcome::Refused(_)) => tally.refused += 1,
                (expected @ Outcome::Accepted { .. }, found) if expected == found => {
                    tally.accepted += 1;
                }
                (expected, found) => {
                    tally.faults.push(format!(
                        "{place}: {layout}\npayload {payload:02x?}\n\
                         interpreter {expected:?}\ngenerated   {found:?}"
                    ));
                    break;
                }
            }
        }
    }
    tally
}

/// Valid payloads, each followed by copies that are cut, lengthened and scrambled.
fn payloads(layout: &Layout<'_>, seed: u64) -> Vec<Vec<u8>> {
    let sampler = Sampler::new(layout).unwrap().with_cipher(Some(&Scrambler));
    let extra = (0..EXTRA_SAMPLES).filter_map(|seed| sampler.sample(seed).ok());
    let mut random = fastrand::Rng::with_seed(seed);
    let mut payloads = Vec::new();
    for valid in sampler.covering(0).unwrap().into_iter().chain(extra).map(|sample| sample.bytes) {
        payloads.push(valid.clone());
        payloads.push([&valid[..], &[random.u8(..)]].concat());
        for _ in (0..DAMAGED_COPIES).take_while(|_| !valid.is_empty()) {
            payloads.push(valid[..random.usize(..valid.len())].to_vec());
            let mut scrambled = valid.clone();
            for _ in 0..random.usize(1..4) {
                scrambled[random.usize(..valid.len())] ^= 1 << random.u8(..8);
            }
            payloads.push(scrambled);
        }
    }
    payloads
}

fn interpreted(layout: &Layout<'_>, payload: &[u8]) -> Outcome {
    let interpreter = Interpreter::new(layout).with_cipher(Some(&Scrambler));
    let write = |read: Value| -> Result<Outcome> {
        let value = interpreter.rederive(&read)?;
        let (bits, bytes) = (interpreter.bit_len(&value)?, interpreter.encode(&value)?);
        Ok(Outcome::Accepted { value, bits, bytes })
    };
    match interpreter.decode(payload) {
        Ok(read) => write(read).unwrap_or_else(Outcome::Unwritable),
        Err(error) => Outcome::Refused(error),
    }
}

fn generated(entry: &Entry, payload: &[u8]) -> Outcome {
    let cipher: Option<&dyn Cipher> = Some(&Scrambler);
    let outcome = entry.decode(payload, &Arena::new(), cipher, |message| {
        // Of just the size that it asks for, and not zeroed.
        let mut buffer = vec![0xff; message.byte_len()];
        match message.encode_with(&mut buffer, cipher) {
            Ok(size) => Outcome::Accepted {
                value: message.to_value(),
                bits: message.bit_len(),
                bytes: buffer[..size].to_vec(),
            },
            Err(error) => Outcome::Unwritable(error),
        }
    });
    outcome.unwrap_or_else(Outcome::Refused)
}
