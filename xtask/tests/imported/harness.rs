//! A crate of its own in which imported declarations are compiled and run.
//!
//! It builds offline, into the workspace's target folder and from the workspace's lock file, so the
//! dependencies that are built already are not built again.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

use serde_json::json;

const SCRATCH: &str = env!("CARGO_TARGET_TMPDIR");

pub struct Project {
    folder: PathBuf,
}

impl Project {
    /// A binary crate that depends on `wire-core` and on these lines of a manifest. Each test needs
    /// a name of its own. `main` is one of the files in `programs`.
    pub fn new(name: &str, dependencies: &str, main: &str) -> Self {
        let project = Self { folder: Path::new(SCRATCH).join(name) };
        if project.folder.exists() {
            fs::remove_dir_all(&project.folder).unwrap();
        }
        let core = workspace().join("wire-core");
        let manifest = format!(
            "[workspace]\n\
             [package]\nname = {name:?}\nedition = \"2024\"\n\
             [dependencies]\nwire-core = {{ path = {core:?} }}\n{dependencies}\n\
             [lints.rust]\nwarnings = \"deny\"\nunsafe_code = \"forbid\"\n\
             [profile.dev]\ndebug = false\nincremental = false\n"
        );
        project.write("Cargo.toml", &manifest);
        project.write("src/main.rs", main);
        fs::copy(workspace().join("Cargo.lock"), project.folder.join("Cargo.lock")).unwrap();
        project
    }

    /// A crate that runs the `wire` commands on what is in [`out`](Self::out), as the protocol `mine`.
    pub fn xtask(name: &str) -> Self {
        let path = workspace().join("xtask");
        Self::new(
            name,
            &format!("wire-xtask = {{ path = {path:?}, default-features = false }}"),
            include_str!("programs/xtask.rs"),
        )
    }

    /// A crate that can check declarations against either kind of reference, with `programs/agree.rs`.
    pub fn checking(name: &str, main: &str) -> Self {
        let [conformance, facts] = ["conformance", "facts"].map(|folder| workspace().join(folder));
        let dependencies =
            format!("wire-conformance.path = {conformance:?}\nwire-facts.path = {facts:?}");
        let project = Self::new(name, &dependencies, main);
        project.write("src/agree.rs", include_str!("programs/agree.rs"));
        project
    }

    /// The folder of its module `protocol`.
    pub fn out(&self) -> PathBuf {
        self.folder.join("src/protocol")
    }

    /// Writes a file in the crate, and gives its whole path.
    pub fn write(&self, path: &str, text: &str) -> PathBuf {
        let path = self.folder.join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, text).unwrap();
        path
    }

    /// Runs a cargo command in the crate.
    pub fn cargo(&self, arguments: &[&str]) -> Output {
        Command::new(env!("CARGO"))
            .args(arguments)
            .current_dir(&self.folder)
            .env("CARGO_TARGET_DIR", Path::new(SCRATCH).parent().unwrap())
            .env("CARGO_NET_OFFLINE", "true")
            .output()
            .unwrap()
    }

    /// Builds and runs it, and gives what it printed. It must succeed.
    #[track_caller]
    pub fn run(&self, arguments: &[&str]) -> String {
        succeeded(self.cargo(&[&["run", "--quiet", "--"], arguments].concat()))
    }

    /// Asserts that rustfmt would change nothing, and that clippy finds nothing.
    #[track_caller]
    pub fn lint(&self) {
        self.write("rustfmt.toml", "");
        let top = self.out().join("mod.rs");
        let mut rustfmt = Command::new("rustfmt");
        succeeded(rustfmt.args(["--edition=2024", "--check"]).arg(top).output().unwrap());
        succeeded(self.cargo(&["clippy", "--quiet"]));
    }
}

/// Runs `wire import` on a facts table, or on a schema folder and its client 1.0.0.0. It gives the
/// summary, or else the error.
pub fn import(reference: &Path, out: &Path) -> Result<String, String> {
    let source: &[&str] =
        if reference.is_dir() { &["--client-version=1.0.0.0", "--schema"] } else { &["--facts"] };
    import_with(&[source, &[reference.to_str().unwrap()]].concat(), out)
}

/// As [`import`], with these arguments before `--out`.
pub fn import_with(arguments: &[&str], out: &Path) -> Result<String, String> {
    let mut wire = Command::new(env!("CARGO_BIN_EXE_wire"));
    let output = wire.arg("import").args(arguments).arg("--out").arg(out).output().unwrap();
    match output.status.code() {
        Some(2) => Err(String::from_utf8(output.stderr).unwrap()),
        _ => Ok(succeeded(output)),
    }
}

/// A facts table with a row for each tree, from opcode 1 on.
pub fn table(trees: &[impl AsRef<str>]) -> String {
    let row = |(op, tree): (u16, &str)| {
        let kind = if tree.contains(['w', 'n', 't', 'b', '[', '{']) { "computed" } else { "fixed" };
        format!("{}\n", json!({"op": op, "dir": "s2c", "s2c": {"kind": kind, "tree": tree}}))
    };
    (1..).zip(trees.iter().map(AsRef::as_ref)).map(row).collect()
}

/// As [`import`], for the text of a facts table.
pub fn import_table(table: &str, out: &Path) -> Result<String, String> {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, table).unwrap();
    import(file.path(), out)
}

fn workspace() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

/// The standard output of a command that must have succeeded.
#[track_caller]
pub fn succeeded(output: Output) -> String {
    let [out, errors] = [output.stdout, output.stderr].map(|text| String::from_utf8(text).unwrap());
    assert!(output.status.success(), "{out}\n{errors}");
    out
}

/// The text of every file in a folder, by its path there.
pub fn files(folder: &Path) -> BTreeMap<PathBuf, String> {
    let entries = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let texts = entries.flat_map(|path| {
        let name = PathBuf::from(path.file_name().unwrap());
        if path.is_dir() {
            files(&path).into_iter().map(|(inner, text)| (name.join(inner), text)).collect()
        } else {
            vec![(name, fs::read_to_string(path).unwrap())]
        }
    });
    texts.collect()
}

/// All that is written in a folder, with each run of white space as one space.
pub fn squeezed(folder: &Path) -> String {
    let text: String = files(folder).into_values().collect();
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}
