//! Declarations and framing of the bundled protocols.

#![forbid(unsafe_code)]
