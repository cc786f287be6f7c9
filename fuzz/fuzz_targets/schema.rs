//! A schema folder, its layouts, and its comparison with declarations.
//!
//! The folder is a copy of the demo's, in which the first byte picks the file that the rest replaces.

#![no_main]

use std::{fs, path::PathBuf, sync::LazyLock};

use libfuzzer_sys::fuzz_target;
use wire_conformance::{Schema, compare, json::JsonForm};
use wire_core::layout::Store;
use wire_fuzz::{demo_reference, exercise, seed};
use wire_messages::demo::REGISTRY;

struct Scratch {
    folder: tempfile::TempDir,
    files: Vec<File>,
}

struct File {
    path: PathBuf,
    original: Vec<u8>,
}

static SCRATCH: LazyLock<Scratch> = LazyLock::new(|| {
    let (folder, mut files) = (tempfile::tempdir().unwrap(), Vec::new());
    for part in ["", "messages", "types"] {
        fs::create_dir_all(folder.path().join(part)).unwrap();
        for entry in fs::read_dir(demo_reference("schema").join(part)).unwrap() {
            let entry = entry.unwrap();
            if entry.path().is_file() {
                let original = fs::read(entry.path()).unwrap();
                let path = folder.path().join(part).join(entry.file_name());
                fs::write(&path, &original).unwrap();
                files.push(File { path, original });
            }
        }
    }
    files.sort_by(|a, b| a.path.cmp(&b.path));
    Scratch { folder, files }
});

fn seeds() -> impl Iterator<Item = Vec<u8>> {
    // Without its spaces, more of a file's mutations land on something that matters.
    let dense =
        |file: &File| file.original.split(u8::is_ascii_whitespace).collect::<Vec<_>>().concat();
    (0..).zip(&SCRATCH.files).map(move |(index, file)| [vec![index], dense(file)].concat())
}

fuzz_target!(init: seed(seeds), |input: &[u8]| {
    let [index, content @ ..] = input else { return };
    let (file, store) = (&SCRATCH.files[usize::from(*index) % SCRATCH.files.len()], Store::new());
    fs::write(&file.path, content).unwrap();
    let loaded = Schema::load(SCRATCH.folder.path(), &store);
    fs::write(&file.path, &file.original).unwrap();
    match loaded {
        Ok(schema) => {
            let _ = compare(&REGISTRY, &schema).to_string();
            schema.layouts().for_each(|it| exercise(it.layout, JsonForm::Versioned, input));
        }
        Err(error) => drop(error.to_string()),
    }
});
