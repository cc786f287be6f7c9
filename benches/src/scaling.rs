//! Time is linear: the same items in all, in lists that are ten and a hundred times as long.

use fastrand::Rng;
use wire_core::Wire;

use crate::codecs::wire::decoder_in_arena;
use crate::codecs::workloads::{ASCII, Arm, List, Text, Unions, draw_many};
use crate::corpus::{Bits, Corpus, Operation, Spell};
use crate::{Case, Measurement, Section, Suite, Target, Timings, figure};

pub(crate) const SUITE: Suite = Suite { name: "scaling", cases, report };

const LENGTHS: [usize; 3] = [100, 1_000, 10_000];

/// Each case has this many items, so that none has more to gain from the caches or the branch
/// predictor than another.
const ITEMS: usize = 40_000;

const KINDS: [&str; 4] = ["fixed elements", "unions", "strings", "nested lists"];

#[derive(Wire, Clone, Copy, Debug)]
struct ManyUnions<'a> {
    #[wire(count = u16)]
    arms: &'a [Arm],
}

impl Spell for ManyUnions<'_> {
    fn spell(&self, bits: &mut Bits) {
        bits.list(16, self.arms);
    }
}

#[derive(Wire, Clone, Copy, Debug)]
struct Strings<'a> {
    #[wire(wide, count = u16)]
    names: &'a [&'a str],
}

impl Spell for Strings<'_> {
    fn spell(&self, bits: &mut Bits) {
        bits.push(16, self.names.len() as u64);
        self.names.iter().fold(bits, |bits, name| bits.wide(name));
    }
}

#[derive(Wire, Clone, Copy, Debug)]
struct Nested<'a> {
    #[wire(u18, count = u16, each(count = u3))]
    rows: &'a [&'a [u32]],
}

impl Spell for Nested<'_> {
    fn spell(&self, bits: &mut Bits) {
        bits.push(16, self.rows.len() as u64);
        for row in self.rows {
            row.iter().fold(bits.push(3, row.len() as u64), |bits, &cell| bits.push(18, cell));
        }
    }
}

fn name(random: &mut Rng) -> &'static str {
    let length = random.usize(..=24);
    Text::draw(random, ASCII, length).text
}

fn row(random: &mut Rng) -> &'static [u32] {
    let length = random.usize(..8);
    draw_many(random, length, |random| random.u32(..1 << 18))
}

fn case_name(kind: &str, operation: Operation, length: usize) -> String {
    format!("{kind}/{operation}/{length}")
}

fn cases() -> Vec<Case> {
    let [fixed, unions, strings, nested] = KINDS;
    let of_length =
        |length: usize| {
            let count = ITEMS / length;
            let named = |kind| move |operation| case_name(kind, operation, length);
            [
                Corpus::new(count, |random| List::draw(random, length)).cases(
                    named(fixed),
                    decoder_in_arena!(List),
                    List::encode,
                ),
                Corpus::new(count, |random| ManyUnions { arms: Unions::draw(random, length).arms })
                    .cases(named(unions), decoder_in_arena!(ManyUnions), ManyUnions::encode),
                Corpus::new(count, |random| Strings { names: draw_many(random, length, name) })
                    .cases(named(strings), decoder_in_arena!(Strings), Strings::encode),
                Corpus::new(count, |random| Nested { rows: draw_many(random, length, row) }).cases(
                    named(nested),
                    decoder_in_arena!(Nested),
                    Nested::encode,
                ),
            ]
        };
    let mut cases: Vec<Case> = LENGTHS.into_iter().flat_map(of_length).flatten().collect();
    cases.sort_by(|a, b| a.name().cmp(b.name()));
    cases
}

fn report(timings: &Timings) -> Section {
    let (mut rows, mut growths) = (Vec::new(), Vec::new());
    for (kind, operation) in
        KINDS.into_iter().flat_map(|kind| Operation::ALL.map(|way| (kind, way)))
    {
        let label = format!("{kind}, {operation}");
        let nanos =
            LENGTHS.map(|length| Some(timings.get(&case_name(kind, operation, length))?.nanos));
        let growth: Vec<_> = nanos.windows(2).map(|pair| Some(pair[1]? / pair[0]?)).collect();
        growths.extend(growth.iter().map(|&growth| Measurement::of(&label, growth)));
        if nanos.iter().any(Option::is_some) {
            let cells =
                nanos.iter().chain(&growth).map(|cell| cell.map(figure).unwrap_or_default());
            rows.push([label].into_iter().chain(cells).collect());
        }
    }
    let lengths = LENGTHS.map(|length| format!("{length} items"));
    let steps = LENGTHS.windows(2).map(|pair| format!("{} ÷ {}", pair[1], pair[0]));
    Section {
        title: "Longer lists",
        legend: "Wire's nanoseconds for a message of one list.",
        columns: [String::new()].into_iter().chain(lengths).chain(steps).collect(),
        rows,
        targets: Vec::from_iter(Target::at_most("Cost of a list ten times as long", 11.0, growths)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Timing, Verdict};

    fn verdict(cases: &[Case], power: i32) -> Verdict {
        let timing = |case: &Case| {
            let length = ITEMS / case.inputs();
            (case.name().to_owned(), Timing { nanos: (length as f64).powi(power), bytes: 1.0 })
        };
        report(&cases.iter().map(timing).collect()).targets[0].verdict
    }

    #[test]
    fn linear_time_meets_the_target_and_quadratic_time_misses_it() {
        let cases = cases();
        assert_eq!(verdict(&cases, 1), Verdict::Met);
        assert_eq!(verdict(&cases, 2), Verdict::Missed);
    }
}
