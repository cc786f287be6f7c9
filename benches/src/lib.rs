//! Wire's benchmarks. Each case is defined once, here, and run both by criterion and by the
//! `compare` binary behind `cargo xtask bench`. `docs/performance.md` gives the method.

#![forbid(unsafe_code)]

mod case;
pub mod codecs;
mod corpus;
pub mod formats;
// It dispatches among every WildStar message, which the workspace's tests need not compile.
#[cfg(all(
    any(feature = "league", feature = "wildstar"),
    any(not(debug_assertions), clippy, feature = "compare")
))]
mod hot_path;
mod report;
mod scaling;

pub use case::{Case, Load, Timing, Timings};
pub use report::{Measurement, Section, Target, Verdict, figure, geometric_mean};

/// Cases that belong together, and what their timings mean.
pub struct Suite {
    /// One word, which selects the suite on a command line.
    pub name: &'static str,
    /// Makes the cases. It panics if one of them fails the suite's own checks.
    pub cases: fn() -> Vec<Case>,
    /// Makes the suite's part of the report. A filter may have left any timing out.
    pub report: fn(&Timings) -> Section,
}

/// Every suite, in the order of the report.
pub const SUITES: &[Suite] = &[
    codecs::SUITE,
    formats::SUITE,
    #[cfg(feature = "peers")]
    formats::peers::SUITE,
    #[cfg(all(
        any(feature = "league", feature = "wildstar"),
        any(not(debug_assertions), clippy, feature = "compare")
    ))]
    hot_path::SUITE,
    scaling::SUITE,
];
