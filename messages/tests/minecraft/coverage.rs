//! Samples that reach each declared arm once. A slot has hundreds of arms, and dozens of packets hold one.

use std::collections::{BTreeSet, HashMap, HashSet};

use wire_core::Version;
use wire_core::framing::Entry;
use wire_core::normal::Node;
use wire_core::sample::{Sample, Sampler};

/// An arm of a union or a side of an option, by where it is declared.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Arm {
    file: String,
    line: u32,
    position: usize,
}

/// What samples have been aimed at so far. `WIRE_SEED` picks other samples.
pub struct Coverage {
    aimed: HashSet<(Arm, Option<Version>)>,
    /// Each arm's name, until a sample reaches it.
    missed: HashMap<Arm, Option<String>>,
    seed: u64,
}

impl Coverage {
    pub fn new() -> Self {
        let seed = std::env::var("WIRE_SEED").map_or(0, |seed| seed.parse().unwrap());
        Self { aimed: HashSet::new(), missed: HashMap::new(), seed }
    }

    /// Samples of a type, aimed at each of its arms that is new to one of these releases. `None` stands
    /// for all releases together.
    pub fn samples(&mut self, entry: &Entry, releases: &[Option<Version>]) -> Vec<Sample> {
        let (sampler, mut wanted) = (Sampler::new(entry.layout).unwrap(), Vec::new());
        self.seed += 1;
        let samples = sampler.reaching(self.seed, |node| {
            let (at, position) = (node.location(), node.position());
            let arm = Arm { file: at.file.into(), line: at.line, position };
            let is_new = releases.iter().any(|&it| !self.aimed.contains(&(arm.clone(), it)));
            wanted.extend(is_new.then(|| (arm, name(node))));
            is_new
        });
        let samples = samples.unwrap();
        let unreached = sampler.unreached(&samples);
        for (arm, name) in wanted {
            self.aimed.extend(releases.iter().map(|&release| (arm.clone(), release)));
            let missed =
                self.missed.entry(arm).or_insert(Some(format!("{}.{name}", entry.layout.name)));
            missed.take_if(|_| !unreached.contains(&name));
        }
        samples
    }

    /// The arms that no sample has reached.
    pub fn missed(&self) -> BTreeSet<&str> {
        self.missed.values().filter_map(Option::as_deref).collect()
    }
}

/// An arm's name, as `Sampler::unreached` gives it.
fn name(arm: Node<'_>) -> String {
    let side = if arm.position() == 0 { " absent" } else { " present" };
    arm.path() + if arm.is_variant() { "" } else { side }
}
