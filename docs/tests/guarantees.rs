//! Keeps `guarantees.md` from naming a test that has been renamed or removed.

use std::{fs, path::Path};

/// The text of every Rust file in a folder and below it.
fn sources(folder: &Path) -> String {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let read = |path: &Path| match path.file_name().unwrap().to_str().unwrap() {
        name if name == "target" || name == "node_modules" || name.starts_with('.') => {
            String::new()
        }
        _ if path.is_dir() => sources(path),
        name if name.ends_with(".rs") => fs::read_to_string(path).unwrap(),
        _ => String::new(),
    };
    paths.map(|path| read(&path)).collect()
}

#[test]
fn every_test_that_the_guarantees_name_exists() {
    let sources = sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join(".."));
    let (page, _examples) = include_str!("../guarantees.md").split_once("```").unwrap();
    // A test's name is a sentence, and no other name on the page has three words.
    let mut names: Vec<_> =
        page.split('`').skip(1).step_by(2).filter(|code| code.split('_').count() >= 3).collect();
    assert!(names.len() > 100, "only {} tests are named", names.len());
    names.retain(|name| !sources.contains(&format!("fn {name}(")));
    assert_eq!(names, [""; 0]);
}
