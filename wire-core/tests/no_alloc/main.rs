//! Builds `firmware.rs` as a static library with no global allocator, links it, and runs it.

#![cfg(unix)]

use std::fs;
use std::path::Path;
use std::process::{Command, Output};

const CORE: &str = env!("CARGO_MANIFEST_DIR");

fn build(folder: &Path, features: &str) -> Output {
    let manifest = format!(
        r#"
        package = {{ name = "firmware", edition = "2024" }}
        lib = {{ path = '{CORE}/tests/no_alloc/firmware.rs', crate-type = ["staticlib"] }}
        dependencies.wire-core = {{ path = '{CORE}', default-features = false, features = {features} }}
        dependencies.heapless = "0.9"
        profile.dev = {{ panic = "abort", debug = false }}
        workspace = {{}}
        "#
    );
    fs::create_dir_all(folder).unwrap();
    fs::write(folder.join("Cargo.toml"), manifest).unwrap();
    fs::copy(Path::new(CORE).join("../Cargo.lock"), folder.join("Cargo.lock")).unwrap();
    let arguments = ["build", "--quiet", "--offline", "--target-dir", "target"];
    Command::new(env!("CARGO")).args(arguments).current_dir(folder).output().unwrap()
}

#[track_caller]
fn succeeded(output: Output) -> String {
    let [out, errors] = [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
    assert!(output.status.success() && errors.is_empty(), "{out}{errors}");
    out
}

#[test]
fn a_program_with_no_allocator_reads_writes_and_names_its_errors() {
    let folder = &Path::new(env!("CARGO_TARGET_TMPDIR")).join("firmware");
    // The heap stays unless it is refused, and wherever anything asks for it.
    for features in [r#"["heapless"]"#, r#"["heapless", "no-alloc", "alloc"]"#] {
        let errors = String::from_utf8(build(folder, features).stderr).unwrap();
        assert!(errors.contains("no global memory allocator found"), "{errors}");
    }

    succeeded(build(folder, r#"["heapless", "no-alloc"]"#));
    let arguments = ["target/debug/libfirmware.a", "-o", "firmware"];
    succeeded(Command::new("cc").args(arguments).current_dir(folder).output().unwrap());
    let printed = succeeded(Command::new(folder.join("firmware")).output().unwrap());
    let expected = [
        "Report { kind: Derived, hops: 3, timed: Derived, time: Some(4660), reading: Tilt([-1, 3]), \
         place: \"hi\", unit: \"C\", tag: [7, 8] }",
        "true",
        "[0, 0]",
        "Err(Report.reading.Tilt.tilt[1] at bit 28: 8 does not fit i4)",
        "(Some(\"Report\"), place, Truncated { needed: 16, left: 0 }, Some(2))",
        "Err(Shifted.1 at bit 12: it must be unpacked, and there is no allocator: \
         hold it in an array or a `heapless` type)",
        "Err(Deep.cells.…[0][0][0][0] at bit 0: 2 does not fit u1)",
        "Ok(Log { points: [(1, true), (2, false)], note: \"é\" })",
        "Err(Log.points at bit 4: it is longer than the capacity of its type)",
    ];
    assert_eq!(printed.lines().collect::<Vec<_>>(), expected);
}
