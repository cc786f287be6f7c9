//! League's packets and containers, down to each message's generated code.

#![no_main]

use std::sync::LazyLock;

use libfuzzer_sys::fuzz_target;
use wire_fuzz::{seed, versioned::Ends};

static ENDS: LazyLock<Ends> = LazyLock::new(|| Ends::of(&wire_messages::league::REGISTRY));

fuzz_target!(init: seed(|| ENDS.seeds()), |input: &[u8]| ENDS.receive(input));
