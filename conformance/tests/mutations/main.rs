//! No change on the wire gets past a check, whatever is pinned.
//!
//! Each trial makes a reference and a declaration that differ at random, and pins all that the check
//! finds. It then changes the reference, the declaration or the pins. If the check still passes, an
//! oracle that shares nothing with the comparer must find the changed side the same as before.

mod facts;
mod schema;

#[path = "../schema/folder.rs"]
#[allow(dead_code)]
mod folder;

use std::{collections::BTreeSet, fmt::Debug, fs};

use fastrand::Rng;
use wire_core::{Layout, Value, interpreter::Interpreter, sample::Sampler};
use wire_facts::{Difference, Pins, Report};

const CHANGES_PER_TRIAL: usize = 12;

/// A kind of reference, with its own model of a layout for both sides.
trait Format {
    type Model: Clone + Debug;
    const TRIALS: u64;

    fn generate(&self, random: &mut Rng) -> Self::Model;

    /// The result need not be valid, or differ.
    fn mutate(&self, model: &Self::Model, random: &mut Rng) -> Self::Model;

    /// There is no report if either is invalid.
    fn check(&self, reference: &Self::Model, declaration: &Self::Model) -> Option<Report>;

    /// The oracle: whether the two differ in something that this kind of reference states.
    fn differ(&self, a: &Self::Model, b: &Self::Model) -> bool;

    /// Whether a declaration is made from its model, and so can be changed.
    fn declares_models(&self) -> bool {
        true
    }
}

/// Whether `read` makes something else of some payload that `counts`, under one layout than under the
/// other.
fn read_differently<T: PartialEq>(
    layouts: [&Layout<'_>; 2],
    counts: impl Fn(&[u8]) -> bool,
    read: impl Fn(&Layout<'_>, &Value) -> T,
) -> bool {
    let samplers = layouts.iter().flat_map(|layout| Sampler::new(layout));
    let samples = samplers.flat_map(|sampler| (0..2).flat_map(move |seed| sampler.covering(seed)));
    samples.flatten().filter(|sample| counts(&sample.bytes)).any(|sample| {
        let [a, b] = layouts.map(|it| {
            Interpreter::new(it).decode(&sample.bytes).ok().map(|value| read(it, &value))
        });
        a != b
    })
}

/// The text of a pins file for all that a report found, with reasons.
fn pin_everything(report: &Report) -> String {
    let file = tempfile::NamedTempFile::new().unwrap();
    Pins::rewrite(&file, report).unwrap();
    fs::read_to_string(&file).unwrap().replace("reason = \"\"", "reason = \"Known.\"")
}

fn passes(report: &Report, pins: &str) -> bool {
    let mut report = report.clone();
    Pins::parse("pins.toml", pins).is_ok_and(|pins| {
        report.apply(&pins);
        report.passed()
    })
}

/// The pins with one line left out, or one letter or digit of it changed. A reason is made blank.
fn mutate_pins(pins: &str, random: &mut Rng) -> Option<String> {
    let mut lines: Vec<_> = pins.lines().map(String::from).collect();
    let is_stated = |line: &&mut String| line.contains(" = ") && !line.ends_with("= \"\"");
    let line = random.choice(lines.iter_mut().filter(is_stated).collect::<Vec<_>>())?;
    let value = line.find('=')?;
    let letters = line.char_indices().filter(|(at, it)| *at > value && it.is_ascii_alphanumeric());
    match random.choice(letters.collect::<Vec<_>>()) {
        _ if line.starts_with("reason") => *line = "reason = \" \"".into(),
        Some((at, old)) if random.bool() => {
            line.replace_range(at..=at, if old == '7' { "8" } else { "7" })
        }
        _ => line.clear(),
    }
    Some(lines.join("\n"))
}

/// What the pins of release 0.1.0 held: each disagreement without its detail.
fn without_details(report: &Report) -> BTreeSet<Difference> {
    let differences = report.disagreements.iter().map(|found| found.difference.clone());
    differences.map(|difference| Difference { detail: String::new(), ..difference }).collect()
}

#[derive(Debug, Default)]
struct Tally {
    /// Changes that were reported, in a message that had pins.
    reported_beside_pins: usize,
    /// Whether pins without details would have hidden a change on the wire.
    needed_details: bool,
}

fn run<F: Format>(format: &F) -> Tally {
    let mut tally = Tally::default();
    for seed in 0..F::TRIALS {
        let random = &mut Rng::with_seed(seed);
        let mut sides = [(); 2].map(|()| format.generate(&mut Rng::with_seed(seed)));
        let changeable = if format.declares_models() { 2 } else { 1 };
        for _ in 0..random.usize(0..4) {
            let mut changed = sides.clone();
            let side = random.usize(..changeable);
            changed[side] = format.mutate(&sides[side], random);
            if format.check(&changed[0], &changed[1]).is_some() {
                sides = changed;
            }
        }
        let Some(seen) = format.check(&sides[0], &sides[1]) else { continue };
        let pins = pin_everything(&seen);
        assert!(passes(&seen, &pins), "seed {seed}: {sides:?}\n{pins}");

        for _ in 0..CHANGES_PER_TRIAL {
            let (side, mut changed) = (random.usize(..changeable), sides.clone());
            changed[side] = format.mutate(&sides[side], random);
            let Some(report) = format.check(&changed[0], &changed[1]) else { continue };
            let differ = || format.differ(&sides[side], &changed[side]);
            if passes(&report, &pins) {
                assert!(
                    !differ(),
                    "seed {seed}: {sides:?}\nis now {changed:?}\nand passes under {pins}"
                );
            } else if !seen.disagreements.is_empty() {
                tally.reported_beside_pins += 1;
                tally.needed_details = tally.needed_details
                    || without_details(&report) == without_details(&seen) && differ();
            }
        }
        if let Some(changed) = mutate_pins(&pins, random).filter(|_| !seen.disagreements.is_empty())
        {
            assert!(!passes(&seen, &changed), "seed {seed}: {sides:?} passes under {changed}");
        }
    }
    tally
}

/// Runs the trials, and shows that they would catch pins that are too loose.
#[track_caller]
fn assert_nothing_is_hidden<F: Format>(format: &F, needs_details: bool) {
    let tally = run(format);
    assert!(tally.reported_beside_pins > F::TRIALS as usize, "{tally:?}");
    assert!(!needs_details || tally.needed_details, "{tally:?}");
}
