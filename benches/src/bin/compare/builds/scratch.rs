//! A throwaway program outside the workspace, so that cargo's default profiles apply to it.

use std::io::{Read, Seek};
use std::process::Command;
use std::time::Instant;
use std::{env, fmt, fs};

use anyhow::{Context, Result, ensure};
use tempfile::TempDir;
use wait4::Wait4;
use wire_benches::figure;

use crate::repository;

const PACKAGE: &str = "scratch";

#[derive(Clone, Copy)]
pub enum Profile {
    Debug,
    Release,
}

impl Profile {
    pub const ALL: [Self; 2] = [Self::Debug, Self::Release];

    fn flag(self) -> &'static str {
        match self {
            Self::Debug => "--profile=dev",
            Self::Release => "--profile=release",
        }
    }
}

impl fmt::Display for Profile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Debug => "debug",
            Self::Release => "release",
        })
    }
}

/// The seconds that a build took.
#[derive(Clone, Copy)]
pub struct Cost {
    pub wall: f64,
    /// Of all its processes together. Other work on the machine changes it little.
    pub cpu: f64,
}

impl Cost {
    pub fn best(self, other: Self) -> Self {
        Self { wall: self.wall.min(other.wall), cpu: self.cpu.min(other.cpu) }
    }
}

impl fmt::Display for Cost {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} ({})", figure(self.wall), figure(self.cpu))
    }
}

pub struct Scratch {
    folder: TempDir,
}

impl Scratch {
    /// An empty program, with the workspace's versions of whatever it comes to depend on.
    pub fn new() -> Result<Self> {
        let scratch = Self { folder: tempfile::tempdir()? };
        let path = scratch.folder.path();
        let manifest =
            format!("[package]\nname = \"{PACKAGE}\"\nedition = \"2024\"\n[workspace]\n");
        fs::write(path.join("Cargo.toml"), manifest)?;
        fs::copy(repository().join("Cargo.lock"), path.join("Cargo.lock"))?;
        fs::create_dir(path.join("src"))?;
        scratch.write_main("fn main() {}")?;
        Ok(scratch)
    }

    /// Adds a dependency, with the arguments of `cargo add`, and downloads it.
    pub fn add(&self, arguments: &[&str]) -> Result<()> {
        self.cargo(&[&["add"], arguments].concat())?;
        self.cargo(&["fetch"]).map(drop)
    }

    /// Adds the crate in this folder of the repository.
    pub fn add_ours(&self, folder: &str, arguments: &[&str]) -> Result<()> {
        let path = repository().join(folder);
        let path = path.to_str().context("the repository's path is not UTF-8")?;
        self.add(&[&["--path", path], arguments].concat())
    }

    pub fn write_main(&self, source: &str) -> Result<()> {
        Ok(fs::write(self.folder.path().join("src/main.rs"), source)?)
    }

    pub fn clean(&self, profile: Profile, package: &str) -> Result<()> {
        self.cargo(&["clean", profile.flag(), "--package", package]).map(drop)
    }

    /// Builds the program from nothing, and whichever of its dependencies are not built yet.
    pub fn build(&self, profile: Profile, features: &str) -> Result<Cost> {
        self.clean(profile, PACKAGE)?;
        self.cargo(&["build", profile.flag(), "--features", features])
    }

    /// The bytes of the release binary, without its symbols.
    pub fn size(&self, features: &str) -> Result<u64> {
        self.cargo(&["rustc", "--release", "--features", features, "--", "-Cstrip=symbols"])?;
        let binary = format!("target/release/{PACKAGE}{}", env::consts::EXE_SUFFIX);
        Ok(fs::metadata(self.folder.path().join(binary))?.len())
    }

    fn cargo(&self, arguments: &[&str]) -> Result<Cost> {
        let mut log = tempfile::tempfile()?;
        let mut command = Command::new(env!("CARGO"));
        command.args(arguments).current_dir(&self.folder).stderr(log.try_clone()?);
        // A shared target folder or a compiler cache would spare it the work that is being timed.
        command.env("CARGO_TARGET_DIR", "target").env("RUSTC_WRAPPER", "");
        let start = Instant::now();
        let end = command.spawn().context("cannot start cargo")?.wait4()?;
        let wall = start.elapsed().as_secs_f64();
        let mut errors = String::new();
        log.rewind()?;
        log.read_to_string(&mut errors)?;
        ensure!(end.status.success(), "`cargo {}` failed:\n{errors}", arguments.join(" "));
        Ok(Cost { wall, cpu: (end.rusage.utime + end.rusage.stime).as_secs_f64() })
    }
}
