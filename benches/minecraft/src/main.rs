//! Times Wire beside valence_protocol and simdnbt on a capture of Minecraft 1.20.1, and prints how many
//! times as long they take. `docs/performance.md` gives the method.

#![forbid(unsafe_code)]

// The cases and the clock are those of the other benchmarks, which know their crate by this name.
extern crate self as wire_benches;

#[allow(dead_code)]
#[path = "../../src/case.rs"]
mod case;
mod kinds;
#[path = "../../src/bin/compare/measure.rs"]
mod measure;
mod nbt;
mod packets;
mod pair;

use std::{env, path::PathBuf, rc::Rc, time::Duration};

use anyhow::{Context, Result};

use case::{Case, Load, Timing, Timings};
use kinds::{Job, KINDS};
use pair::Input;

const USAGE: &str = "usage: wire-benches-minecraft CAPTURE [SECONDS]";
/// The most bytes of a packet that counts as small.
const SMALL: usize = 64;

/// Packets that are timed together.
struct Set {
    name: &'static str,
    inputs: Vec<Rc<Input>>,
}

/// A peer's time over Wire's: to decode, to append to a `Vec`, and where Wire fills a slice instead.
fn ratios(timings: &Timings, name: &str) -> [f64; 3] {
    let nanos = |case| timings[&format!("{name}/{case}")].nanos;
    [("decode/peer", "decode/wire"), ("append/peer", "append/wire"), ("append/peer", "fill/wire")]
        .map(|(theirs, ours)| nanos(theirs) / nanos(ours))
}

fn heading(title: &str) {
    println!("\n| {title} | Count | Mean bytes | Decode | Encode | Encode, Wire into a slice |");
    println!("|---|---|---|---|---|---|");
}

fn row(timings: &Timings, name: &str, count: usize) {
    let [decode, append, fill] = ratios(timings, name);
    let bytes = timings[&format!("{name}/decode/wire")].bytes;
    println!("| {name} | {count} | {bytes:.0} | {decode:.2} | {append:.2} | {fill:.2} |");
}

fn main() -> Result<()> {
    let mut arguments = env::args().skip(1);
    let capture = PathBuf::from(arguments.next().context(USAGE)?);
    let seconds = arguments.next().map_or(Ok(40), |it| it.parse()).context(USAGE)?;

    let all = packets::load(&capture)?;
    let job = |input: &Input| KINDS.iter().find(|kind| kind.id == input.id).map(|kind| kind.job);
    let is_same = |input: &Input| job(input) == Some(Job::Same);
    let set = |name, wanted: &dyn Fn(&Input) -> bool| {
        let inputs = Vec::from_iter(all.iter().filter(|input| wanted(input)).cloned());
        (!inputs.is_empty()).then_some(Set { name, inputs })
    };
    let mixes = [
        set("Every packet", &|_| true),
        set("Same job", &is_same),
        set("Same job, 64 bytes or less", &|input| is_same(input) && input.bytes.len() <= SMALL),
        set("valence also parses JSON", &|input| job(input) == Some(Job::ValenceDoesMore)),
        set("valence keeps bytes", &|input| job(input) == Some(Job::ValenceDoesLess)),
    ];
    let mixes = Vec::from_iter(mixes.into_iter().flatten());
    let same = KINDS.iter().filter(|kind| kind.job == Job::Same);
    let kinds =
        Vec::from_iter(same.filter_map(|kind| set(kind.name, &|input| input.id == kind.id)));
    let documents = nbt::find(&all);

    let cases = || {
        let packets =
            mixes.iter().chain(&kinds).flat_map(|set| packets::cases(set.name, &set.inputs));
        packets.chain(documents.iter().flat_map(nbt::cases)).collect::<Vec<_>>()
    };
    let timings = measure::measure(cases, Duration::from_secs(seconds));

    heading("valence ÷ Wire, by kind");
    kinds.iter().for_each(|set| row(&timings, set.name, set.inputs.len()));
    heading("valence ÷ Wire");
    mixes.iter().for_each(|set| row(&timings, set.name, set.inputs.len()));
    let [decode, append, fill] = [0, 1, 2].map(|column| {
        let logs = kinds.iter().map(|set| ratios(&timings, set.name)[column].ln());
        (logs.sum::<f64>() / kinds.len() as f64).exp()
    });
    println!(
        "| Same job, geometric mean of {} kinds | | | {decode:.2} | {append:.2} | {fill:.2} |",
        kinds.len()
    );
    heading("simdnbt ÷ Wire");
    documents.iter().for_each(|it| row(&timings, it.name, it.inputs.len()));
    Ok(())
}
