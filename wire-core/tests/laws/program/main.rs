//! Holds the random declarations to the laws, and prints those that break one.

#![allow(dead_code, unused_variables)]

mod any;
mod laws;

use std::hash::DefaultHasher;
use std::panic::{AssertUnwindSafe, catch_unwind};

use any::{Any, Doubled, Escaped, Forecast, Head, Side, Weather};
use fastrand::Rng;
use laws::{Case, Message, Tally};
use wire_core::checksum::Internet;
use wire_core::{Derived, RawText, Wire};

const SLOTS: usize = 3;
const FLAG: u8 = 4;
const LAST_CASE: u8 = 3;

include!("declarations.rs");

macro_rules! case {
    ($ty:ident, $source:expr, $drops_bytes:expr) => {
        Case {
            registry: {
                wire_core::registry! { static REGISTRY = [$ty]; }
                &REGISTRY
            },
            source: $source,
            drops_bytes: $drops_bytes,
            empty: || Box::new(<$ty as Wire>::empty()),
            any: |random| Box::new(<$ty as Any>::any(random)),
            decode: |bytes, arena| match <$ty as Wire>::decode_with(bytes, arena, laws::CIPHER) {
                Ok(value) => Ok(Box::new(value) as Box<dyn Message>),
                Err(error) => Err(error),
            },
        }
    };
}

fn main() {
    let (mut tally, mut faults) = (Tally::default(), 0);
    let cases: &[Case] = &include!("cases.rs");
    for case in cases {
        let held = catch_unwind(AssertUnwindSafe(|| case.hold(&mut tally)));
        if let Err(fault) = held.unwrap_or_else(|_| Err("it panics".into())) {
            let declared = case.source.split(" impl Any").next().unwrap_or_default();
            println!("{declared}\n  {fault}\n");
            faults += 1;
        }
    }
    println!("{tally:?}");
    assert_eq!(faults, 0, "declarations that break a law");
    let Tally { decoded, undecodable, encoded, unencodable } = tally;
    assert!([decoded, undecodable, encoded, unencodable].iter().all(|&count| count > 1000));
}
