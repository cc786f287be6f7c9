//! Random declarations, held to the three laws and to the interpreter.
//!
//! The generator combines words freely, and the compiler says which combinations are declarations.
//! Those are built into a program that checks the laws in `program/laws.rs`. `WIRE_SEED` chooses
//! another set.

mod declaration;
mod field;
mod part;
mod project;
mod vocabulary;

use std::collections::BTreeSet;

use declaration::{Declaration, declare};
use fastrand::Rng;
use project::Project;

/// How many small types are tried, which hold each other, and how many larger ones that hold those.
const SMALL: usize = 300;
const LARGE: usize = 150;
/// How many more sets may be tried, in search of words that have not met yet.
const ROUNDS: usize = 12;

/// Every word and form of an amount that changes what is on the wire.
const WORDS: &str = "u3 i5 u16 f32 packed_float be le unsigned pad with skip wide narrow \
    wide_terminated utf8 ascii terminated bytes blob aligned counts_itself count size bit_array \
    select when equals each pass given enciphered remaining saturating_sub count_ones spans \
    be_word trailing_bytes selector default Derived Weather Side Box Vec RawText String \
    msb_first u128 var_u9 var_i32 zigzag_i32 Escaped magic range max SLOTS * & >= % len FLAG \
    checksum until unless continued align LAST_CASE bc Self utf16 bits pad_to";

type Pair = [&'static str; 2];

fn combines(declaration: &Declaration, pair: &Pair) -> bool {
    pair.iter().all(|word| declaration.words.contains(*word))
}

/// The parts that these hold, at any depth. A part holds only earlier ones.
fn held_by(holders: &[Declaration], parts: &[Declaration]) -> Vec<Declaration> {
    let mut names: BTreeSet<_> = holders.iter().flat_map(|it| &it.holds).collect();
    for part in parts.iter().rev() {
        if names.contains(&part.part.name) {
            names.extend(&part.holds);
        }
    }
    parts.iter().filter(|it| names.contains(&it.part.name)).cloned().collect()
}

fn hold_to_the_laws(profile: &str) {
    let seed = std::env::var("WIRE_SEED").map_or(1, |seed| seed.parse().unwrap());
    let (project, mut random, mut parts) =
        (Project::new(profile), Rng::with_seed(seed), Vec::new());
    for index in 0..SMALL {
        parts.push(declare(index, true, &parts, &mut random));
    }
    let parts = project.keep_those_that_compile(parts);
    let mut larger = (SMALL..).map(|index| declare(index, false, &parts, &mut random));

    let words = || WORDS.split_whitespace();
    let mut apart: BTreeSet<Pair> =
        words().flat_map(|a| words().map(move |b| [a.min(b), a.max(b)])).collect();
    let (mut all, mut tried) = (parts.clone(), Vec::from_iter(larger.by_ref().take(LARGE)));
    for _ in 0..ROUNDS {
        let held = held_by(&tried, &parts);
        let compiled = project.keep_those_that_compile([held.clone(), tried].concat());
        all.extend_from_slice(&compiled[held.len()..]);
        apart.retain(|pair| !all.iter().any(|declaration| combines(declaration, pair)));
        if apart.is_empty() {
            return project.run(&all);
        }
        // Not all of them will compile, so there are a few for each pair.
        let mut wanted: Vec<_> = apart.iter().flat_map(|pair| [pair; 3]).collect();
        let is_wanted = |candidate: &Declaration| {
            let met: BTreeSet<_> =
                wanted.iter().copied().filter(|pair| combines(candidate, pair)).collect();
            for pair in &met {
                wanted.swap_remove(wanted.iter().position(|other| other == pair).unwrap());
            }
            !met.is_empty()
        };
        tried = larger.by_ref().take(5000).filter(is_wanted).collect();
    }
    panic!("no declaration that compiles combines {apart:?}");
}

#[test]
fn random_declarations_keep_the_three_laws() {
    hold_to_the_laws("dev");
}

#[test]
#[ignore = "builds with optimisation, which takes minutes"]
fn slow_random_declarations_keep_the_three_laws_when_optimised() {
    hold_to_the_laws("release");
}
