//! The table of the codecs, and the targets against hand-written code and the peers.

use super::{Contender, Operation, Workload, case_name};
use crate::{Measurement, Section, Target, Timings, figure, geometric_mean};

/// Two contenders are level if their times are within this factor.
const NOISE: f64 = 1.1;

/// One workload, one way.
#[derive(Clone, Copy)]
pub struct Row<'a> {
    /// The workload.
    pub workload: Workload,
    /// The way.
    pub operation: Operation,
    timings: &'a Timings,
}

impl<'a> Row<'a> {
    /// Every row, whether or not it ran.
    pub fn all(timings: &'a Timings) -> impl Iterator<Item = Self> {
        Workload::ALL.into_iter().flat_map(move |workload| {
            Operation::ALL.map(|operation| Self { workload, operation, timings })
        })
    }

    fn nanos(self, contender: Contender) -> Option<f64> {
        Some(self.timings.get(&case_name(self.workload, self.operation, contender))?.nanos)
    }

    /// One contender's time over another's.
    pub fn ratio(self, contender: Contender, base: Contender) -> Option<f64> {
        Some(self.nanos(contender)? / self.nanos(base)?)
    }

    fn label(self) -> String {
        format!("{}, {}", self.workload.title(), self.operation)
    }

    /// It is one of A to F, which the geometric mean covers.
    fn is_core(self) -> bool {
        !matches!(self.workload, Workload::Cyrillic | Workload::G)
    }

    fn cells(self) -> Vec<String> {
        let [wire, by_hand] = [Contender::Wire, Contender::ByHand];
        let ours = [self.nanos(wire), self.nanos(by_hand), self.ratio(wire, by_hand)];
        let peers = Contender::peers().map(|peer| {
            let nanos = figure(self.nanos(peer)?);
            Some(match self.ratio(peer, wire) {
                Some(ratio) => format!("{nanos} ({}×)", figure(ratio)),
                None => nanos,
            })
        });
        let cells = ours.into_iter().map(|value| value.map(figure)).chain(peers);
        [self.label()].into_iter().chain(cells.map(Option::unwrap_or_default)).collect()
    }
}

/// The geometric mean of one contender's time over another's, on those of A to F that both can run.
/// `None` unless all of those ran.
pub fn mean_cost(timings: &Timings, contender: Contender, base: Contender) -> Option<f64> {
    let rows = Row::all(timings).filter(|row| {
        row.is_core() && contender.can_run(row.workload) && base.can_run(row.workload)
    });
    geometric_mean(rows.map(|row| row.ratio(contender, base)))
}

pub(super) fn report(timings: &Timings) -> Section {
    let mut rows: Vec<_> = Row::all(timings).map(Row::cells).collect();
    rows.push(mean_cells(timings));
    rows.retain(|cells| cells[1..].iter().any(|cell| !cell.is_empty()));
    let ours = ["", "Wire", "by hand", "Wire ÷ hand"].map(String::from);
    Section {
        title: "Codecs",
        legend: "Nanoseconds a message. In brackets, how many times as long as Wire.",
        columns: ours.into_iter().chain(Contender::peers().map(|peer| peer.to_string())).collect(),
        rows,
        targets: targets(timings),
    }
}

fn mean_cells(timings: &Timings) -> Vec<String> {
    let ours = mean_cost(timings, Contender::Wire, Contender::ByHand).map(figure);
    let peers = Contender::peers()
        .map(|peer| Some(format!("({}×)", figure(mean_cost(timings, peer, Contender::Wire)?))));
    let cells = [Some("Geometric mean, A to F".into()), None, None, ours].into_iter().chain(peers);
    cells.map(Option::unwrap_or_default).collect()
}

fn targets(timings: &Timings) -> Vec<Target> {
    let mean = mean_cost(timings, Contender::Wire, Contender::ByHand);
    let against_hand = |core| {
        Row::all(timings)
            .filter(move |row| row.is_core() == core)
            .map(|row| Measurement::of(row.label(), row.ratio(Contender::Wire, Contender::ByHand)))
    };
    let against = |peers: &[Contender], counts: &dyn Fn(Row<'_>, Contender) -> bool| {
        let pairs = Row::all(timings).flat_map(|row| peers.iter().map(move |&peer| (row, peer)));
        pairs
            .filter(|&(row, peer)| peer.can_run(row.workload) && counts(row, peer))
            .map(|(row, peer)| {
                Measurement::of(
                    format!("{}, {peer}", row.label()),
                    row.ratio(Contender::Wire, peer),
                )
            })
            .collect::<Vec<_>>()
    };
    let at_the_limit =
        |row: Row<'_>, peer| row.ratio(peer, Contender::ByHand).is_some_and(|ratio| ratio <= NOISE);
    [
        Target::at_most("Wire ÷ hand, geometric mean of A to F", 1.15, [Measurement::sole(mean)]),
        Target::at_most("Wire ÷ hand, each of A to F", 1.5, against_hand(true)),
        Target::at_most("Wire ÷ hand, Cyrillic text and G", 1.5, against_hand(false)),
        Target::at_most(
            "Wire ÷ deku, bin-proto and binrw, each workload",
            1.0,
            against(&Contender::DERIVES, &|_, _| true),
        ),
        Target::at_most(
            "Wire ÷ bitstream-io and bitter, where they trail hand-written code",
            1.0,
            against(&Contender::BIT_READERS, &|row, peer| !at_the_limit(row, peer)),
        ),
        Target::at_most(
            "Wire ÷ bitstream-io and bitter, where they are level with it",
            NOISE,
            against(&Contender::BIT_READERS, &at_the_limit),
        ),
    ]
    .into_iter()
    .flatten()
    .collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Timing, Verdict};

    /// Wire and hand-written code take 10 ns and the peers 100, but for these cases.
    fn timings(exceptions: &[(&str, f64)]) -> Timings {
        let mut timings = Timings::new();
        let ours = [(Contender::Wire, 10.0), (Contender::ByHand, 10.0)];
        for (contender, nanos) in Contender::peers().map(|peer| (peer, 100.0)).chain(ours) {
            for row in Row::all(&Timings::new()).filter(|row| contender.can_run(row.workload)) {
                let name = case_name(row.workload, row.operation, contender);
                timings.insert(name, Timing { nanos, bytes: 1.0 });
            }
        }
        for &(name, nanos) in exceptions {
            timings.get_mut(name).unwrap().nanos = nanos;
        }
        timings
    }

    fn not_met(exceptions: &[(&str, f64)]) -> Vec<String> {
        let targets = targets(&timings(exceptions)).into_iter();
        targets
            .filter(|target| target.verdict != Verdict::Met)
            .map(|target| target.measured)
            .collect()
    }

    #[test]
    fn the_mean_is_geometric_over_the_twelve_core_rows() {
        let timings = timings(&[("D/encode/Wire", 40960.0), ("G/encode/Wire", 999.0)]);
        let mean = mean_cost(&timings, Contender::Wire, Contender::ByHand).unwrap();
        assert!((mean - 2.0).abs() < 1e-9, "{mean}");
    }

    #[test]
    fn one_slow_workload_misses_its_target() {
        assert_eq!(not_met(&[]), [""; 0]);
        assert_eq!(not_met(&[("E/decode/Wire", 16.0)]), ["1.60 (E unions, decode)"]);
    }

    #[test]
    fn only_a_bit_reader_at_the_limit_may_be_a_little_ahead() {
        assert_eq!(not_met(&[("A/decode/Wire", 10.5), ("A/decode/bitter", 10.0)]), [""; 0]);
        let behind = not_met(&[("A/decode/Wire", 12.6), ("A/decode/bitter", 12.0)]);
        assert_eq!(behind, ["1.05 (A small, decode, bitter)"]);
        let derive = not_met(&[("A/decode/Wire", 10.5), ("A/decode/binrw", 10.0)]);
        assert_eq!(derive, ["1.05 (A small, decode, binrw)"]);
    }
}
