//! The constructs that formats beyond games need, in small real formats, against hand-written code.

mod by_hand;
mod declared;

use wire_core::Wire;

use crate::codecs::wire::decoder_in_arena;
use crate::corpus::{Corpus, Operation};
use crate::{Case, Measurement, Section, Suite, Target, Timings, figure};
use declared::{Chunk, Datagram, Login, Name, Options, Tree};

pub(crate) const SUITE: Suite = Suite { name: "formats", cases, report };

const MESSAGES: usize = 1024;

/// Each format, and the constructs that it has.
const FORMATS: [(&str, &str); 6] = [
    ("Datagram", "`msb_first`, `magic`, `range`, a scaled size, `spans`, `checksum`"),
    ("Login", "varints as fields and as a prefix"),
    ("Name", "`until`, `max`"),
    ("Chunk", "`magic` bytes, `select` with `size`, a range of cases, `align`"),
    ("Options", "masks, a comparison, a formula, `u128`, a field after `remaining`"),
    ("Tree", "recursion"),
];

fn case_name(format: &str, operation: Operation, codec: &str) -> String {
    format!("{format}/{operation}/{codec}")
}

fn cases() -> Vec<Case> {
    macro_rules! both {
        ($($format:ident $module:ident),*) => {[$({
            let corpus = Corpus::new(MESSAGES, $format::draw);
            let named = |codec| move |operation| case_name(stringify!($format), operation, codec);
            [
                corpus.cases(named("Wire"), decoder_in_arena!($format), $format::encode),
                corpus.cases(named("by hand"), by_hand::$module::decode, by_hand::$module::encode),
            ]
        }),*]};
    }
    let cases =
        both!(Datagram datagram, Login login, Name name, Chunk chunk, Options options, Tree tree);
    cases.into_iter().flatten().flatten().collect()
}

fn report(timings: &Timings) -> Section {
    let (mut rows, mut ratios) = (Vec::new(), Vec::new());
    for (format, constructs) in FORMATS {
        for operation in Operation::ALL {
            let label = format!("{format}, {operation}");
            let [wire, hand] = ["Wire", "by hand"]
                .map(|codec| Some(timings.get(&case_name(format, operation, codec))?.nanos));
            let ratio = wire.zip(hand).map(|(wire, hand)| wire / hand);
            ratios.push(Measurement::of(&label, ratio));
            let cells = [wire, hand, ratio].map(|cell| cell.map(figure).unwrap_or_default());
            if wire.or(hand).is_some() {
                rows.push([label].into_iter().chain(cells).chain([constructs.into()]).collect());
            }
        }
    }
    Section {
        title: "Other formats",
        legend: "Nanoseconds a message.",
        columns: ["", "Wire", "by hand", "Wire ÷ hand", "Constructs"].map(String::from).into(),
        rows,
        targets: Vec::from_iter(Target::at_most(
            "Wire ÷ hand, each of the other formats",
            1.25,
            ratios,
        )),
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn both_codecs_give_the_right_bytes_for_every_format() {
        assert_eq!(super::cases().len(), super::FORMATS.len() * 4);
    }
}
