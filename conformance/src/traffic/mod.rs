//! Traffic: recorded payloads, each of which must decode and write back the same.

mod claims;
mod failures;
mod report;
mod run;
mod suggest;

pub use claims::Claim;
pub use report::{Exercised, Tally, TrafficReport};
pub use run::TrafficCheck;
