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
mod findings;
mod hidden;
mod import;
mod lines;
mod output;
mod pasted;
mod protocol;
mod references;
mod secrets;
mod site;
mod suggest;
mod target;
mod traffic;
mod verified;
mod view;
mod wireshark;

use std::process::ExitCode;

use output::{BAD, Unwritable};
pub use protocol::{Carried, Protocol};

/// Runs the command on this process's command line.
///
/// The exit code is 0 if all is well, 1 if a check or a payload failed, and 2 for bad usage or an
/// unreadable file.
pub fn run(protocols: &[Protocol]) -> ExitCode {
    let outcome = commands::run(protocols);
    let mut errors = [output::flush(), outcome].into_iter().filter_map(Result::err);
    let error = errors.find(|it| !it.downcast_ref().is_some_and(Unwritable::is_closed_pipe));
    let Some(error) = error else { return ExitCode::SUCCESS };
    output::note(format_args!("{BAD}error{BAD:#}: {error}"));
    ExitCode::from(if error.is::<output::Rejected>() { 1 } else { 2 })
}
