//! The three laws:
//!
//! 1. What decodes encodes.
//! 2. What encodes decodes to the same value.
//! 3. The bytes come back the same, unless the declaration says that some are padding.
//!
//! The interpreter must agree on every payload, and the sampler must find valid ones.

use std::fmt::Debug;

use fastrand::Rng;
use wire_core::framing::{Entry, Registry};
use wire_core::interpreter::{Agreed, Interpreter, Role, Span, compare};
use wire_core::layout::{Code, Int, Reference};
use wire_core::normal::{Kind, Leaf, Node, NormalForm};
use wire_core::sample::Sampler;
use wire_core::{AnyMessage, Arena, Cause, Cipher, Governed, Value};

const VALUES: usize = 300;
const NOISES: usize = 150;
const DAMAGED_COPIES: usize = 6;

/// Leaves each bit in its place, so that padding can be found in an enciphered field.
struct Flip;

pub const CIPHER: Option<&dyn Cipher> = Some(&Flip);

impl Cipher for Flip {
    fn encipher_block(&self, block: &mut [u8; 8]) {
        block[7] ^= 0x5a;
    }

    fn decipher_block(&self, block: &mut [u8; 8]) {
        self.encipher_block(block);
    }
}

pub trait Message: AnyMessage + Debug {}

impl<T: AnyMessage + Debug> Message for T {}

pub struct Case {
    pub registry: &'static Registry,
    pub source: &'static str,
    /// It, or a type that it holds, has `trailing_bytes`.
    pub drops_bytes: bool,
    pub empty: fn() -> Box<dyn Message>,
    pub any: fn(&mut Rng) -> Box<dyn Message>,
    pub decode: for<'a> fn(&'a [u8], &'a Arena) -> wire_core::Result<Box<dyn Message + 'a>>,
}

#[derive(Debug, Default)]
pub struct Tally {
    pub decoded: usize,
    pub undecodable: usize,
    pub encoded: usize,
    pub unencodable: usize,
}

/// Into a buffer of just the size that the value asks for, which is not zeroed.
fn encode(message: &dyn AnyMessage) -> wire_core::Result<Vec<u8>> {
    let mut bytes = vec![0xff; message.byte_len()];
    let written = message.encode_with(&mut bytes, CIPHER)?;
    assert_eq!(written, bytes.len(), "{} mismeasures itself", message.name());
    Ok(bytes)
}

impl Case {
    fn entry(&self) -> &'static Entry {
        &self.registry.entries()[0]
    }

    pub fn hold(&self, tally: &mut Tally) -> Result<(), String> {
        let mut random = Rng::with_seed(self.source.len() as u64);
        let mut valid = Vec::new();
        for _ in 0..VALUES {
            let bytes = self.hold_value(&*(self.any)(&mut random))?;
            *if bytes.is_some() { &mut tally.encoded } else { &mut tally.unencodable } += 1;
            valid.extend(bytes);
        }
        valid.truncate(12);
        self.hold_empty()?;
        match Sampler::of(self.entry()).unwrap().with_cipher(CIPHER).covering(1) {
            Ok(samples) => {
                for sample in samples {
                    if !self.hold_payload(&sample.bytes)? {
                        return Err(format!("the sample {:02x?} is refused", sample.bytes));
                    }
                    valid.push(sample.bytes);
                }
            }
            Err(error) if !valid.is_empty() => return Err(format!("it has no samples: {error}")),
            Err(_) => {}
        }
        for payload in payloads(&valid, &mut random) {
            *if self.hold_payload(&payload)? {
                &mut tally.decoded
            } else {
                &mut tally.undecodable
            } += 1;
        }
        Ok(())
    }

    /// The empty value has every count that it needs. Its other rules may leave it no way to be
    /// empty, as when its bits must fill a size exactly. Nor is a formula solved for it, or a field
    /// of another struct set.
    fn hold_empty(&self) -> Result<(), String> {
        let empty = (self.empty)();
        self.hold_value(&*empty)?;
        let Err(error) = encode(&*empty) else { return Ok(()) };
        let form = NormalForm::of(self.entry().layout).unwrap();
        let mut inputs = form.root().walk().filter_map(Node::as_field).flat_map(|it| it.inputs);
        match error.cause() {
            _ if inputs
                .any(|it| matches!(it.reference, Reference::Formula(_) | Reference::Path(_))) =>
            {
                Ok(())
            }
            Cause::Disagreement { what: Governed::Count, .. }
            | Cause::GovernorAbsent
            | Cause::NegativeAmount { .. } => Err(format!("{empty:?} is not written: {error}")),
            _ => Ok(()),
        }
    }

    /// The second law. It gives the value's bytes, unless it is refused.
    fn hold_value(&self, value: &dyn Message) -> Result<Option<Vec<u8>>, String> {
        let bytes = match encode(value) {
            Err(error) if matches!(error.cause(), Cause::BufferTooSmall { .. }) => {
                return Err(format!("{value:?} mismeasures itself: {error}"));
            }
            Err(_) => return Ok(None),
            Ok(bytes) => bytes,
        };
        let again = (self.decode)(&bytes, &Arena::new()).map(|again| format!("{again:?}"));
        if again != Ok(format!("{value:?}")) {
            return Err(format!("{value:?} is written as {bytes:02x?}, which reads as {again:?}"));
        }
        Ok(Some(bytes))
    }

    /// The first and third laws. It says whether the payload decodes.
    fn hold_payload(&self, payload: &[u8]) -> Result<bool, String> {
        let agreed = compare(self.entry(), payload, CIPHER).map_err(|fault| fault.to_string())?;
        let Agreed::Accepted { bytes, .. } = agreed else { return Ok(false) };
        let interpreter = Interpreter::new(self.entry().layout).with_cipher(CIPHER);
        let spans = interpreter.trace(payload).spans;
        let form = NormalForm::of(self.entry().layout).unwrap();
        let node = |span: &Span| form.root().at(span.node);
        let is_kept = |span: &Span| {
            let shift = |at: usize| if node(span).is_msb_first() { 7 - at % 8 } else { at % 8 };
            meaningful_bits(span, node(span))
                .all(|at| (bytes[at / 8] ^ payload[at / 8]) >> shift(at) & 1 == 0)
        };
        // `align` and `pad_to` make up for the bytes that are dropped before them.
        let padding = |spans: &[Span]| -> usize {
            spans
                .iter()
                .filter(|span| span.role == Role::Alignment)
                .map(|span| span.bits.len())
                .sum()
        };
        let is_made_up = || padding(&interpreter.trace(&bytes).spans) >= padding(&spans) + 8;
        let same = match bytes.len() == payload.len() {
            _ if spans.iter().any(|span| has_another_form(span, node(span))) => true,
            true => spans.iter().all(is_kept) || self.drops_bytes && is_made_up(),
            false => self.drops_bytes && bytes.len() < payload.len(),
        };
        if same { Ok(true) } else { Err(format!("{payload:02x?} comes back as {bytes:02x?}")) }
    }
}

/// The bits of a span that are not padding.
fn meaningful_bits(span: &Span, node: Node<'_>) -> std::ops::Range<usize> {
    match (node.kind(), &span.value) {
        (_, Some(Value::Absent)) => 0..0,
        // It may cover padding. That it is right for what is written, `compare` has checked.
        _ if node.field().is_some_and(|field| field.checksum.is_some()) => 0..0,
        (Kind::Leaf(Leaf::Text(text)), Some(Value::Units(units))) if !text.raw => {
            span.bits.start..span.bits.end.min(span.bits.start + 16 * (units.len() + 1))
        }
        (Kind::Leaf(Leaf::Text(text)), Some(Value::Bytes(bytes))) if !text.raw => {
            span.bits.start..span.bits.end.min(span.bits.start + 8 * (bytes.len() + 1))
        }
        _ => span.bits.clone(),
    }
}

/// Whether it is in a form that is read and never written: the long header for short text, no room
/// for the terminator of empty text, or a number in more bytes than it needs.
fn has_another_form(span: &Span, node: Node<'_>) -> bool {
    match (node.kind(), span.prefix, &span.value) {
        (Kind::Leaf(Leaf::Text(text)), None, _) => text.counts_terminator && span.bits.is_empty(),
        (Kind::Leaf(Leaf::Text(_)), _, &Some(Value::Number(length))) if node.sugar().is_some() => {
            span.bits.len() == 15 && length < 128
        }
        (_, Some(int), &Some(Value::Number(number)))
        | (&Kind::Int(int), _, &Some(Value::Number(number))) => {
            is_overlong(int, number, span.bits.len() / 8)
        }
        _ => false,
    }
}

fn is_overlong(int: Int<'_>, number: i128, bytes: usize) -> bool {
    let fits_fewer = |number: i128| bytes > 1 && number >> (7 * (bytes - 1)) == 0;
    match int.code {
        Code::Varint { zigzag: true, .. } => fits_fewer((number << 1) ^ (number >> 127)),
        Code::Varint { .. } => fits_fewer(number),
        Code::Custom(_) => bytes > 1 && number < 0xff,
        _ => false,
    }
}

/// Noise of small bytes, and the valid payloads with copies that are cut, lengthened and changed.
fn payloads(valid: &[Vec<u8>], random: &mut Rng) -> Vec<Vec<u8>> {
    let byte = |random: &mut Rng| if random.u8(..4) == 0 { random.u8(..) } else { random.u8(..4) };
    let noise = |random: &mut Rng| (0..random.u8(..12)).map(|_| byte(random)).collect();
    let mut payloads: Vec<Vec<u8>> = (0..NOISES).map(|_| noise(random)).collect();
    for valid in valid.iter().filter(|valid| (1..200).contains(&valid.len())) {
        payloads.extend([valid.clone(), [&valid[..], &[byte(random)]].concat()]);
        for _ in 0..DAMAGED_COPIES {
            let (mut flipped, mut zeroed) = (valid.clone(), valid.clone());
            flipped[random.usize(..valid.len())] ^= 1 << random.u8(..8);
            zeroed[random.usize(..valid.len())] = 0;
            payloads.extend([flipped, zeroed, valid[..random.usize(..valid.len())].to_vec()]);
        }
    }
    payloads
}
