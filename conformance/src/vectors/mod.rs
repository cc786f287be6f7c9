//! Vectors: payloads with the values that they stand for, run both ways through generated code.
//!
//! A folder holds `.json` files of one vector each, and `.jsonl` files of one a line, at any depth.
//!
//! | `subject` | Keys |
//! |---|---|
//! | `message`, or none | `bytes`; `message` and `version`, or `op` and `dir`; `fields` or `leaves`; `key` and `bits` where they apply |
//! | `transport` | `version`, `bytes`, `fields` |
//! | `cipher` | `key`, `plaintext`, `ciphertext` |
//!
//! ```no_run
//! # wire_core::registry! { static REGISTRY = []; }
//! let report = wire_conformance::vectors::Vectors::load("reference/vectors")?.run(&REGISTRY);
//! assert!(report.passed(), "{report}");
//! # Ok::<(), wire_facts::FileError>(())
//! ```

mod difference;
mod leaves;
mod load;
mod report;
mod run;

use std::path::PathBuf;

use wire_core::Version;

pub use report::{Failure, Place, Report};

use crate::{json::Object, payload::Row};

/// How many folders deep vectors may lie. It also ends a loop of links.
pub const MAX_FOLDER_DEPTH: usize = 16;

/// The vectors of a folder or a file. There is at least one.
#[derive(Clone, Debug)]
pub struct Vectors {
    vectors: Vec<Vector>,
    /// JSON Lines files in which no row is about a message, a header or the cipher.
    skipped: Vec<PathBuf>,
}

#[derive(Clone, Debug)]
struct Vector {
    place: Place,
    subject: Subject,
}

#[derive(Clone, Debug)]
enum Subject {
    Message(MessageVector),
    Transport { version: Version, bytes: Vec<u8>, fields: Object },
    Cipher { key: Vec<u8>, plaintext: Vec<u8>, ciphertext: Vec<u8> },
}

#[derive(Clone, Debug)]
struct MessageVector {
    /// It has `bytes`.
    row: Row,
    leaves: Option<Vec<leaves::Leaf>>,
    bits: Option<usize>,
}
