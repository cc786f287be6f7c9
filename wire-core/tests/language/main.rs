//! The constructs that formats beyond games need. Expected bytes are worked out from their rules, or
//! come from the standard that is named.

#![forbid(unsafe_code)]

mod amounts;
mod combinations;
mod formats;
mod harness;
mod marks;
mod numbers;
mod ranges;
mod recursion;
mod unions;
