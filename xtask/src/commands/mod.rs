//! The command line. Each command has a module, with its arguments and a `run`.

mod addressing;
mod batch;
mod capture;
mod check;
mod check_json;
mod decode;
mod diff;
mod docs;
mod export;
mod help;
mod import;
mod list;
mod sample;
mod show;

use std::env;

use anyhow::{Result, bail};
use clap::{CommandFactory, Parser};
use wire_facts::printable;

use crate::protocol::Protocol;

/// Checks Wire declarations against a client, and works with their payloads
#[derive(clap::Parser)]
#[command(name = "wire", version)]
enum Command {
    /// Compare declarations with a facts table, a schema, ProtoDef, vectors and traffic
    ///
    /// wire.toml says where each protocol's references and pins are. A source given here replaces
    /// all of those. WIRE_REFERENCE names the folder of third-party references.
    Check(check::CheckArgs),

    /// Print a payload's fields, or list the messages that fit it
    ///
    /// With no --op, --channel or --message, it lists the messages that the bytes fit.
    Decode(decode::DecodeArgs),

    /// Write payloads from their fields
    Encode(batch::EncodeArgs),

    /// Write declarations from a facts table, a schema or ProtoDef
    Import(import::ImportArgs),

    /// Print a message's revisions and layouts
    Show(show::ShowArgs),

    /// List what is declared, verified, pinned and missing
    List(list::ListArgs),

    /// Say what changed between two client versions, or two facts tables
    Diff(diff::DiffArgs),

    /// Print valid payloads from a seed, as JSON Lines
    Sample(sample::SampleArgs),

    /// Write the declarations as a facts table, a schema or a Wireshark dissector
    Export(export::ExportArgs),

    /// Write a protocol reference that opens from disk
    Docs(docs::DocsArgs),
}

/// Runs this process's command line. For help or bad usage, it prints and exits.
pub(crate) fn run(protocols: &[Protocol]) -> Result<()> {
    let command = match Command::try_parse() {
        Ok(command) => command,
        Err(error) => {
            // Examples take a moment to make, so only a run that ends in help does that.
            let again = help::with_examples(Command::command(), protocols).try_get_matches();
            let error = again.err().unwrap_or(error);
            // Clap quotes a bad argument as it was typed.
            let mut typed = env::args_os().map(|word| word.to_string_lossy().into_owned());
            if !error.use_stderr() || typed.all(|word| printable(&word) == word) {
                error.exit();
            }
            bail!("{}", error.to_string().trim_start_matches("error: ").trim_end())
        }
    };
    match command {
        Command::Check(arguments) => check::run(&arguments, protocols),
        Command::Decode(arguments) => decode::run(&arguments, protocols),
        Command::Encode(arguments) => batch::encode(&arguments, protocols),
        Command::Import(arguments) => import::run(&arguments),
        Command::Show(arguments) => show::run(&arguments, protocols),
        Command::List(arguments) => list::run(&arguments, protocols),
        Command::Diff(arguments) => diff::run(&arguments, protocols),
        Command::Sample(arguments) => sample::run(&arguments, protocols),
        Command::Export(arguments) => export::run(&arguments, protocols),
        Command::Docs(arguments) => docs::run(&arguments, protocols),
    }
}
