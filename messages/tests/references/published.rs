//! Finds the third-party references, which are kept outside the repository.

use std::io::{self, Write};
use std::{env, path::PathBuf, thread};

/// A path in the folder that `WIRE_REFERENCE` names. With no folder, it says that the test is skipped.
pub fn reference(path: &str) -> Option<PathBuf> {
    let folder = env::var_os("WIRE_REFERENCE").filter(|folder| !folder.is_empty());
    if folder.is_none() {
        let test = thread::current().name().unwrap_or("a test").to_owned();
        // The harness would capture `eprintln!`, and show nothing of a test that passes.
        let line = format!("skipped {test}: WIRE_REFERENCE is not set\n");
        io::stderr().write_all(line.as_bytes()).unwrap();
    }
    Some(PathBuf::from(folder?).join(path))
}
