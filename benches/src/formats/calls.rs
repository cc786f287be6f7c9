//! The calls other than `decode` and `encode`, and a decode that fails, on a list of strings.

use std::hint::black_box;

use super::parts::*;
use super::texts::owned::{self, Owned};
use super::texts::words::{self, Words};
use super::{CODECS, MANY, case_name};
use crate::corpus::Operation;
use crate::{Case, Load};

/// Each call, the way that it works, and what it is.
pub const CALLS: [(&str, Operation, &str); 3] = [
    ("to_bytes", Operation::Encode, "Owned, into a new vector"),
    ("byte_len", Operation::Encode, "The size of Owned"),
    (
        "Refusal",
        Operation::Decode,
        "Words whose first is not UTF-8. Only Wire's error names the place.",
    ),
];

#[inline]
fn byte_len(it: &Owned) -> usize {
    let varint = |number: usize| (number | 1).ilog2() as usize / 7 + 1;
    it.0.iter().fold(varint(it.0.len()), |sum, word| sum + varint(word.len()) + word.len())
}

#[expect(clippy::slow_vector_initialization, reason = "`calloc` is slower for so few bytes")]
fn to_bytes(it: &Owned) -> Option<Vec<u8>> {
    let mut bytes = Vec::new();
    bytes.resize(byte_len(it), 0);
    owned::encode(it, &mut bytes).ok().map(|_| bytes)
}

/// The cases of Wire's function and of the hand-written one, once they agree on every input.
fn both<T: Clone + 'static, R: PartialEq + 'static>(
    call: usize,
    inputs: &[T],
    functions: [fn(&T, &mut Arena) -> R; 2],
) -> [Case; 2] {
    let ((call, way, _), [wire, hand]) = (CALLS[call], functions);
    let arena = &mut Arena::new();
    assert!(inputs.iter().all(|it| wire(it, arena) == hand(it, arena)), "{call} differs");
    std::array::from_fn(|codec| {
        let (load, mut arena) = (Load { messages: inputs.len(), bytes: 0 }, Arena::new());
        let work = move |input: &T| drop(black_box(functions[codec](input, &mut arena)));
        Case::new(case_name(call, way, CODECS[codec]), inputs.to_vec(), load, work)
    })
}

pub fn cases() -> impl Iterator<Item = Case> {
    let random = &mut Rng::with_seed(1);
    let values = Vec::from_iter((0..MANY).map(|_| owned::draw(random)));
    let refuse = |bytes: &[u8; 3], arena: &mut Arena| {
        arena.reset();
        black_box(Words::decode_in(bytes, arena)).is_err()
    };
    [
        both(0, &values, [|it, _| it.to_bytes().ok(), |it, _| to_bytes(it)]),
        both(1, &values, [|it, _| it.byte_len(), |it, _| byte_len(it)]),
        both(
            2,
            &[[1, 1, 0xff]; MANY],
            [refuse, |bytes, arena| words::decode(bytes, arena).is_err()],
        ),
    ]
    .into_iter()
    .flatten()
}
