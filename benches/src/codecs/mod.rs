//! Wire against hand-written code and other codecs, on the same messages.

pub(crate) mod by_hand;
mod movement;
#[cfg(feature = "peers")]
pub(crate) mod peers;
mod report;
pub(crate) mod wire;
pub(crate) mod workloads;

use std::fmt::{self, Debug};

use movement::Movement;
pub use report::{Row, mean_cost};
use workloads::{ASCII, CYRILLIC, Damage, Large, List, Small, Text, Unions};

pub use crate::corpus::Operation;
use crate::corpus::{Corpus, Decode, Spell};
use crate::{Case, Suite};

pub(crate) const SUITE: Suite = Suite { name: "codecs", cases, report: report::report };

/// How many different messages each workload has.
const MESSAGES: usize = 1024;

/// A layout, and what its messages hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Workload {
    /// Four fixed fields.
    A,
    /// Eleven fixed fields, the last four off the byte boundary.
    B,
    /// A wide string of 24 ASCII characters, among fixed fields.
    C,
    /// The same, with Cyrillic characters.
    Cyrillic,
    /// A list of 64 elements of 143 bits.
    D,
    /// A list of 16 unions with random arms.
    E,
    /// League's Damage.
    F,
    /// League's Movement, with 12 points.
    G,
}

impl Workload {
    /// All of them, in the order of a report.
    pub const ALL: [Self; 8] =
        [Self::A, Self::B, Self::C, Self::Cyrillic, Self::D, Self::E, Self::F, Self::G];

    /// Its letter, and a word or two for what it is.
    pub fn title(self) -> &'static str {
        match self {
            Self::A => "A small",
            Self::B => "B large",
            Self::C => "C text",
            Self::Cyrillic => "C Cyrillic",
            Self::D => "D list",
            Self::E => "E unions",
            Self::F => "F Damage",
            Self::G => "G Movement",
        }
    }
}

/// A way to read and write the workloads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Contender {
    /// The derive, with the borrowed forms.
    Wire,
    /// Safe Rust, tuned for each layout, with its storage reused.
    ByHand,
    /// The `deku` derive.
    Deku,
    /// The `bin-proto` derive.
    BinProto,
    /// The `binrw` derive.
    Binrw,
    /// Calls to `bitstream-io`.
    BitstreamIo,
    /// Calls to `bitter`.
    Bitter,
}

impl Contender {
    /// Other crates that derive a codec.
    pub const DERIVES: [Self; 3] = [Self::Deku, Self::BinProto, Self::Binrw];
    /// Other crates that one calls for each field.
    pub const BIT_READERS: [Self; 2] = [Self::BitstreamIo, Self::Bitter];

    /// All the other crates.
    pub fn peers() -> impl Iterator<Item = Self> {
        Self::DERIVES.into_iter().chain(Self::BIT_READERS)
    }

    /// binrw reads whole bytes, so it cannot follow a field that leaves the byte boundary.
    fn can_run(self, workload: Workload) -> bool {
        self != Self::Binrw || matches!(workload, Workload::A | Workload::F | Workload::G)
    }
}

impl fmt::Display for Contender {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Wire => "Wire",
            Self::ByHand => "by hand",
            Self::Deku => "deku",
            Self::BinProto => "bin-proto",
            Self::Binrw => "binrw",
            Self::BitstreamIo => "bitstream-io",
            Self::Bitter => "bitter",
        })
    }
}

fn case_name(workload: Workload, operation: Operation, contender: Contender) -> String {
    format!("{workload:?}/{operation}/{contender}")
}

/// A workload's messages.
struct WorkloadCorpus<W> {
    workload: Workload,
    corpus: Corpus<W>,
}

/// The messages of every workload.
struct Corpora {
    small: WorkloadCorpus<Small>,
    large: WorkloadCorpus<Large>,
    ascii: WorkloadCorpus<Text<'static>>,
    cyrillic: WorkloadCorpus<Text<'static>>,
    list: WorkloadCorpus<List<'static>>,
    unions: WorkloadCorpus<Unions<'static>>,
    damage: WorkloadCorpus<Damage>,
    movement: WorkloadCorpus<Movement<'static>>,
}

impl Corpora {
    fn new() -> Self {
        fn corpus<W: Spell + Copy>(
            workload: Workload,
            draw: fn(&mut fastrand::Rng) -> W,
        ) -> WorkloadCorpus<W> {
            WorkloadCorpus { workload, corpus: Corpus::new(MESSAGES, draw) }
        }
        Self {
            small: corpus(Workload::A, Small::draw),
            large: corpus(Workload::B, Large::draw),
            ascii: corpus(Workload::C, |random| Text::draw(random, ASCII, 24)),
            cyrillic: corpus(Workload::Cyrillic, |random| Text::draw(random, CYRILLIC, 24)),
            list: corpus(Workload::D, |random| List::draw(random, 64)),
            unions: corpus(Workload::E, |random| Unions::draw(random, 16)),
            damage: corpus(Workload::F, Damage::draw),
            movement: corpus(Workload::G, |random| Movement::draw(random, 12)),
        }
    }
}

/// Gathers one contender's cases.
struct ContenderCases {
    contender: Contender,
    cases: Vec<Case>,
}

impl ContenderCases {
    fn new(contender: Contender) -> Self {
        Self { contender, cases: Vec::new() }
    }

    fn add<W: Spell + Copy, M: From<W> + Debug + 'static, S: Default + 'static, E: Debug>(
        mut self,
        messages: &WorkloadCorpus<W>,
        decode: impl for<'a> Decode<'a, S> + 'static,
        encode: impl Fn(&M, &mut [u8]) -> Result<usize, E> + 'static,
    ) -> Self {
        let name = |operation| case_name(messages.workload, operation, self.contender);
        self.cases.extend(messages.corpus.cases(name, decode, encode));
        self
    }
}

fn cases() -> Vec<Case> {
    let corpora = Corpora::new();
    let contenders = [wire::cases(&corpora), by_hand::cases(&corpora)].into_iter();
    #[cfg(feature = "peers")]
    let contenders = contenders.chain(peers::cases(&corpora));
    let mut cases: Vec<Case> = contenders.flat_map(|contender| contender.cases).collect();
    // Contenders run side by side in time, so that a busy spell slows them alike.
    cases.sort_by(|a, b| a.name().cmp(b.name()));
    cases
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_contender_gets_right_each_workload_that_it_can_run() {
        let cases = cases();
        let peers = Contender::peers().filter(|_| cfg!(feature = "peers"));
        for contender in [Contender::Wire, Contender::ByHand].into_iter().chain(peers) {
            for workload in Workload::ALL {
                let needs_league = (contender, workload) == (Contender::Wire, Workload::G);
                let due =
                    contender.can_run(workload) && (cfg!(feature = "league") || !needs_league);
                let name = case_name(workload, Operation::Decode, contender);
                assert_eq!(cases.iter().any(|case| case.name() == name), due, "{name}");
            }
        }
    }
}
