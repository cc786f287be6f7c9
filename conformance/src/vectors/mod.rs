//! Vectors: payloads with the values that they stand for, run both ways through generated code.
//!
//! ```no_run
//! # wire_core::registry! { static REGISTRY = []; }
//! let report = wire_conformance::vectors::Vectors::load("reference/vectors")?.run(&REGISTRY, &[]);
//! assert!(report.passed(), "{report}");
//! # Ok::<(), wire_facts::FileError>(())
//! ```

mod difference;
mod leaves;
mod load;
mod report;
mod run;

pub use load::Vectors;
pub use report::{Remark, VectorReport};
