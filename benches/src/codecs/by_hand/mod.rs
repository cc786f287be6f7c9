//! The yardstick: each workload in safe Rust, tuned for its one layout, with its storage reused.
//!
//! It refuses short input and values that do not fit. Unlike Wire, it does not say where, and it
//! does not look for bytes left over.

mod fixed;
mod list;
mod movement;
mod run;
pub(crate) mod stream;
mod text;
mod unions;

use super::{Contender, ContenderCases, Corpora};

/// A word wide, so that a `Result<usize>` is returned in registers.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(usize)]
pub(crate) enum Fault {
    Short,
    DoesNotFit,
    NoSuchArm,
    NotText,
}

type Result<T> = std::result::Result<T, Fault>;

#[inline(always)]
fn require(holds: bool, fault: Fault) -> Result<()> {
    if holds { Ok(()) } else { Err(fault) }
}

/// The lowest bits of a word, from 1 to 64 of them.
#[inline(always)]
fn low_bits(word: u64, width: usize) -> u64 {
    word & u64::MAX >> (64 - width)
}

pub(super) fn cases(corpora: &Corpora) -> ContenderCases {
    ContenderCases::new(Contender::ByHand)
        .add(&corpora.small, fixed::decode_small, fixed::encode_small)
        .add(&corpora.large, fixed::decode_large, fixed::encode_large)
        .add(&corpora.ascii, text::decode, text::encode)
        .add(&corpora.cyrillic, text::decode, text::encode)
        .add(&corpora.list, list::decode, list::encode)
        .add(&corpora.unions, unions::decode, unions::encode)
        .add(&corpora.damage, fixed::decode_damage, fixed::encode_damage)
        .add(&corpora.movement, movement::decode, movement::encode)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::codecs::movement::Movement;
    use crate::codecs::workloads::{ASCII, CYRILLIC, List, Text, Unions};
    use crate::corpus::Corpus;

    /// Making the cases checks them. The workloads have one length each, so this covers the others.
    #[test]
    fn it_is_right_at_every_length() {
        for length in 0..140 {
            let name = |operation| format!("{operation} at length {length}");
            for alphabet in [ASCII, CYRILLIC, '😀'..='😎'] {
                Corpus::new(2, |random| Text::draw(random, alphabet.clone(), length)).cases(
                    name,
                    text::decode,
                    text::encode,
                );
            }
            Corpus::new(2, |random| List::draw(random, length)).cases(
                name,
                list::decode,
                list::encode,
            );
            Corpus::new(8, |random| Unions::draw(random, length % 32)).cases(
                name,
                unions::decode,
                unions::encode,
            );
            Corpus::new(8, |random| Movement::draw(random, length % 127 + 1)).cases(
                name,
                movement::decode,
                movement::encode,
            );
        }
    }

    #[test]
    fn it_refuses_what_a_codec_must() {
        let text = Text { a: 1 << 14, b: 0, text: "", c: 0 };
        assert_eq!(text::encode(&text, &mut [0; 32]), Err(Fault::DoesNotFit));
        assert_eq!(list::decode(&[1, 0, 0, 0, 9], &mut Vec::new()).err(), Some(Fault::Short));
        assert_eq!(unions::decode(&[0b111_00001], &mut Vec::new()).err(), Some(Fault::NoSuchArm));
    }
}
