//! Every declared message of every bundled protocol, through its generated code.
//!
//! Messages are reached through their registries, so that each codec is compiled once.

mod allocation;
mod hostile;
mod layouts;
mod links;
#[cfg(feature = "wildstar")]
mod meanings;
mod receive;
mod round_trip;
mod secrets;
#[cfg(feature = "league")]
mod waypoints;

use std::sync::LazyLock;

use wire_core::framing::{Entry, Registry};
use wire_core::sample::{Sample, Sampler};
use wire_core::{Blowfish, Cipher};

use receive::KEY;

/// The protocols that are built, by name.
const PROTOCOLS: &[(&str, &Registry)] = &[
    #[cfg(feature = "demo")]
    ("demo", &wire_messages::demo::REGISTRY),
    #[cfg(feature = "league")]
    ("league", &wire_messages::league::REGISTRY),
    #[cfg(feature = "wildstar")]
    ("wildstar", &wire_messages::wildstar::REGISTRY),
];

/// A message type, with samples that reach all that can be reached of it.
struct Case {
    registry: &'static Registry,
    entry: &'static Entry,
    samples: Vec<Sample>,
}

/// The samples by their kind, in the order that [`Sampler::covering`] gives them.
impl Case {
    /// The one with the least value in each field.
    fn least(&self) -> &Sample {
        &self.samples[0]
    }

    /// The one with the greatest.
    fn greatest(&self) -> &Sample {
        &self.samples[1]
    }

    /// The two with values of all sizes.
    fn mixed(&self) -> [&Sample; 2] {
        [&self.samples[2], &self.samples[3]]
    }
}

static CASES: LazyLock<Vec<Case>> = LazyLock::new(|| {
    let entries = PROTOCOLS.iter().flat_map(|&(_, registry)| {
        assert!(!registry.entries().is_empty());
        registry.entries().iter().map(move |entry| (registry, entry))
    });
    let case = |(seed, (registry, entry)): (u64, (_, &'static Entry))| {
        let samples = Sampler::new(entry.layout).unwrap().with_cipher(cipher()).covering(seed);
        Case { registry, entry, samples: samples.unwrap() }
    };
    (0..).zip(entries).map(case).collect()
});

static CIPHER: LazyLock<Blowfish> = LazyLock::new(|| Blowfish::new(KEY).unwrap());

fn cipher() -> Option<&'static dyn Cipher> {
    Some(&*CIPHER)
}
