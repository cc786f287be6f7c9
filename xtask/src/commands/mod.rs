//! The command line. Each command has a module, with its arguments and a `run`.

mod addressing;
mod batch;
mod check;
mod decode;
mod diff;
mod docs;
mod encode;
mod export;
mod import;
mod list;
mod sample;
mod show;

use wire_core::layout::Store;

use crate::{Protocol, failure::Result, subject::Subjects};

/// The end of a command's help.
macro_rules! examples {
    ($($line:literal),+ $(,)?) => { concat!("Examples:\n", $("  ", $line, "\n"),+) };
}

/// Checks Wire declarations against a client, and works with their payloads
#[derive(clap::Parser)]
#[command(name = "wire", version, after_help = concat!(
    examples!("wire list", "wire check demo", "wire sample demo | wire decode demo --batch"),
    "\nExit status: 0 fine; 1 the check or the payload failed; 2 bad usage or an unreadable file."
))]
pub(crate) struct CommandLine {
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Hold declarations against a facts table, a schema and vectors
    ///
    /// wire.toml says where each protocol's references and pins are. A source given here replaces
    /// all of those. WIRE_REFERENCE names the folder of third-party references.
    #[command(after_help = examples!(
        "wire check",
        "wire check demo --json",
        "wire check demo --facts client.jsonl --pins pins.toml --update-pins",
    ))]
    Check(check::Arguments),

    /// Print a payload's fields, or list the messages that fit it
    ///
    /// With no --op, --channel or --message, it lists the messages that the bytes fit.
    #[command(after_help = examples!(
        "wire decode demo --op 0x02 --dir c2s 236821c821185201000010a86132",
        "wire decode demo --version 2.0.0.0 --channel events --explain 15 2a000000 fdff0400 0000c03f",
        "wire decode demo 0600",
        "wire decode --schema schema --batch < rows.jsonl",
    ))]
    Decode(decode::Arguments),

    /// Write payloads from their fields
    #[command(after_help = examples!("wire sample demo | wire encode demo --batch"))]
    Encode(encode::Arguments),

    /// Write declarations from a facts table or a schema
    #[command(after_help = examples!(
        "wire import --facts client.jsonl --out src/messages",
        "wire import --schema schema --out src/messages --client-version 2.0.0.0",
    ))]
    Import(import::Arguments),

    /// Print a message's revisions and layouts
    #[command(after_help = examples!("wire show demo 0x11", "wire show demo Repair --version 2.0.0.0"))]
    Show(show::Arguments),

    /// List what is declared, verified, pinned and missing
    #[command(after_help = examples!("wire list", "wire list demo", "wire list demo --version 2.0.0.0"))]
    List(list::Arguments),

    /// Say what changed between two client versions, or two facts tables
    #[command(after_help = examples!("wire diff demo 1.0.0.0 2.0.0.0", "wire diff old.jsonl new.jsonl"))]
    Diff(diff::Arguments),

    /// Print valid payloads from a seed, as JSON Lines
    #[command(after_help = examples!("wire sample demo", "wire sample demo Say --seed 7 --count 3 --hex"))]
    Sample(sample::Arguments),

    /// Write the declarations as a facts table or a schema
    #[command(after_help = examples!("wire export demo --facts ours.jsonl", "wire export demo --schema ours"))]
    Export(export::Arguments),

    /// Write a protocol reference that opens from disk
    #[command(after_help = examples!("wire docs demo --out reference"))]
    Docs(docs::Arguments),
}

impl CommandLine {
    pub(crate) fn run(&self, protocols: &[Protocol]) -> Result {
        let store = Store::new();
        let subjects = Subjects { protocols, store: &store };
        match &self.command {
            Command::Check(arguments) => check::run(arguments, protocols),
            Command::Decode(arguments) => decode::run(arguments, &subjects),
            Command::Encode(arguments) => encode::run(arguments, &subjects),
            Command::Import(arguments) => import::run(arguments),
            Command::Show(arguments) => show::run(arguments, &subjects),
            Command::List(arguments) => list::run(arguments, &subjects),
            Command::Diff(arguments) => diff::run(arguments, &subjects),
            Command::Sample(arguments) => sample::run(arguments, &subjects),
            Command::Export(arguments) => export::run(arguments, protocols),
            Command::Docs(arguments) => docs::run(arguments, &subjects),
        }
    }
}
