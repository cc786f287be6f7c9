//! Other crates on the other formats, and their table.

mod derives;
mod header_crates;

use std::fmt;

use super::{FORMATS, case_name};
use crate::corpus::Operation;
use crate::{Measurement, Section, Suite, Target, Timings, figure};

pub(crate) const SUITE: Suite = Suite {
    name: "peers",
    cases: || derives::cases().into_iter().chain(header_crates::cases()).collect(),
    report,
};

#[derive(Clone, Copy)]
enum Peer {
    Deku,
    BinProto,
    Binrw,
    Zerocopy,
    Etherparse,
}

const DERIVES: [Peer; 3] = [Peer::Deku, Peer::BinProto, Peer::Binrw];
const HEADER_CRATES: [Peer; 2] = [Peer::Zerocopy, Peer::Etherparse];

impl fmt::Display for Peer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(["deku", "bin-proto", "binrw", "zerocopy", "etherparse"][*self as usize])
    }
}

fn report(timings: &Timings) -> Section {
    let rows = || FORMATS.iter().flat_map(|&(format, _)| Operation::ALL.map(|way| (format, way)));
    let ratio = |(format, way), peer: Peer, base: &str| {
        let nanos = |name: String| Some(timings.get(&name)?.nanos);
        Some(nanos(case_name(format, way, peer))? / nanos(case_name(format, way, base))?)
    };
    // Wire's time over the peer's, where the peer takes at least this many times as long as hand-written code.
    let against = |peers: &[Peer], least: f64| {
        let pairs = rows().flat_map(|row| peers.iter().map(move |&peer| (row, peer)));
        let pairs = pairs.filter(|&(row, peer)| ratio(row, peer, "by hand") >= Some(least));
        Vec::from_iter(pairs.map(|(row @ (format, way), peer)| {
            Measurement::of(
                format!("{format}, {way}, {peer}"),
                ratio(row, peer, "Wire").map(f64::recip),
            )
        }))
    };
    let targets = [
        Target::at_most(
            "Wire ÷ a derive that takes twice as long as hand-written code",
            0.5,
            against(&DERIVES, 2.0),
        ),
        Target::at_most("Wire ÷ zerocopy and etherparse", 1.1, against(&HEADER_CRATES, 0.0)),
    ];
    let peers = || DERIVES.into_iter().chain(HEADER_CRATES);
    let cells = |row @ (format, way)| {
        let ratios = Vec::from_iter(peers().map(|peer| ratio(row, peer, "Wire").map(figure)));
        let ran = ratios.iter().any(Option::is_some);
        let ratios = ratios.into_iter().map(Option::unwrap_or_default);
        ran.then(|| [format!("{format}, {way}")].into_iter().chain(ratios).collect())
    };
    Section {
        title: "Other crates on those formats",
        legend: "How many times as long as Wire.",
        columns: [String::new()].into_iter().chain(peers().map(|peer| peer.to_string())).collect(),
        rows: rows().filter_map(cells).collect(),
        targets: targets.into_iter().flatten().collect(),
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn every_peer_gets_right_each_format_that_it_runs() {
        assert_eq!((super::SUITE.cases)().len(), 2 * (28 + 4));
    }
}
