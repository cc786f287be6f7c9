//! Seeded valid values and payloads of any layout.
//!
//! ```
//! use wire_core::{Wire, interpreter::Interpreter, sample::Sampler};
//!
//! #[derive(Wire)]
//! struct Move(#[wire(i5)] i8);
//!
//! for sample in Sampler::new(Move::LAYOUT)?.covering(1)? {
//!     assert_eq!(Interpreter::new(Move::LAYOUT).decode(&sample.bytes)?, sample.value);
//! }
//! # Ok::<(), wire_core::Error>(())
//! ```

mod choices;
mod generate;
mod random;
mod sampler;

pub use sampler::{BASE_SAMPLES, Sample, Sampler};
