//! What derived code does. Expected bytes are worked out from the rules, with [`harness::bits`].

#![forbid(unsafe_code)]

mod buffers;
mod by_hand;
mod conversions;
mod enciphered;
mod errors;
mod harness;
mod hygiene;
mod labels;
mod lists;
mod memory;
mod numbers;
mod presence;
mod sizes;
mod text;
mod unions;
mod widths;
