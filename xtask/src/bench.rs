//! `cargo xtask bench`, which hands over to the benchmarks' own binary in a release build.
//!
//! It belongs to the `wire` binary and not to the library, and needs a variable that Wire's own
//! `.cargo/config.toml` sets. So neither a user's xtask nor an installed `wire` has it.

use std::env;
use std::process::{Command, ExitCode};

/// Runs the benchmarks, if this is Wire's repository and the command line asks for them.
pub(crate) fn run_if_asked() -> Option<ExitCode> {
    let (manifest, cargo) = (env::var_os("WIRE_BENCHES")?, env::var_os("CARGO")?);
    let mut arguments = env::args_os().skip(1);
    arguments.next().filter(|command| command == "bench")?;
    let status = Command::new(cargo)
        .args(["run", "--release", "--features", "compare,peers,league,wildstar"])
        .args(["--config", "profile.release.package.wire-messages.opt-level=3"])
        .arg("--manifest-path")
        .arg(manifest)
        .arg("--")
        .args(arguments)
        .status();
    let status = status.inspect_err(|error| eprintln!("error: cannot start cargo: {error}"));
    let code = status.map_or(Some(2), |status| u8::try_from(status.code()?).ok());
    Some(code.map_or(ExitCode::FAILURE, ExitCode::from))
}
