//! The command line. Each command has a module, with its arguments and a `run`.

mod docs;
mod show;

use crate::{Protocol, catalog::Catalog, failure::Result, site};

/// Checks Wire declarations against a client, and works with their payloads
#[derive(clap::Parser)]
#[command(name = "wire", version)]
pub(crate) struct CommandLine {
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Print a message's revisions and layouts
    Show(show::Arguments),
    /// Write a protocol reference that opens from disk
    Docs(docs::Arguments),
}

impl CommandLine {
    pub(crate) fn run(&self, protocols: &[Protocol]) -> Result {
        let open = |name| Protocol::named(name, protocols).map(Catalog::compiled);
        match &self.command {
            Command::Show(arguments) => show::run(arguments, &open(&arguments.protocol)?),
            Command::Docs(arguments) => match &arguments.protocol {
                Some(name) => docs::run(arguments, &site::protocol(&open(name)?)),
                None => docs::run(
                    arguments,
                    &site::protocols(&Vec::from_iter(protocols.iter().map(Catalog::compiled))),
                ),
            },
        }
    }
}
