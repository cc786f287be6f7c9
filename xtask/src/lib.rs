//! The `wire` commands, for any list of protocols.
//!
//! A workspace gets `cargo xtask check`, `decode` and the rest for its own protocol from a binary of
//! a few lines. With `default-features = false`, none of the bundled protocols is built.
//!
//! ```no_run
//! # mod my_protocol { wire_core::registry! { pub static REGISTRY = []; } }
//! fn main() -> std::process::ExitCode {
//!     wire_xtask::run(&[wire_xtask::Protocol::new("mine", &my_protocol::REGISTRY)])
//! }
//! ```

#![forbid(unsafe_code)]

mod capture;
mod commands;
mod config;
mod coverage;
mod failure;
mod hidden;
mod import;
mod lines;
mod output;
mod pasted;
mod protocol;
mod references;
mod secrets;
mod site;
mod subject;
mod suggest;
mod traffic;
mod verified;
mod view;
mod wireshark;

use std::process::ExitCode;

use failure::Failure;
use output::BAD;
pub use protocol::{Carried, Protocol};

/// Runs the command on this process's command line.
///
/// The exit code is 0 if all is well, 1 if a check or a payload failed, and 2 for bad usage or an
/// unreadable file.
pub fn run(protocols: &[Protocol]) -> ExitCode {
    let outcome = commands::CommandLine::of_process(protocols).and_then(|it| it.run(protocols));
    let (code, why) = match outcome {
        Ok(()) | Err(Failure::ClosedPipe) => return ExitCode::SUCCESS,
        Err(Failure::Rejected(why)) => (1, why),
        Err(Failure::Usage(why)) => (2, why),
    };
    output::note(format_args!("{BAD}error{BAD:#}: {why}"));
    ExitCode::from(code)
}
