//! `export`: the declarations as a facts table or a schema.

use std::path::{Path, PathBuf};

use wire_facts::{Keep, Table, write_text};

use crate::{
    failure::{Failure, Result},
    output,
    protocol::Protocol,
    view::notation,
};

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("format").required(true).multiple(true))]
pub(crate) struct ExportArgs {
    /// The protocol's name
    protocol: String,
    /// Write the messages that have an opcode to this facts table, or to standard output for `-`
    #[arg(long, value_name = "FILE", group = "format")]
    facts: Option<PathBuf>,
    /// Write the messages that have revisions to this new or empty folder
    #[arg(long, value_name = "DIR", group = "format")]
    schema: Option<PathBuf>,
    /// Replace a table that is already there
    #[arg(long, requires = "facts")]
    force: bool,
}

/// Whatever can be refused is refused before anything is written.
pub(crate) fn run(arguments: &ExportArgs, protocols: &[Protocol]) -> Result {
    let protocol = Protocol::named(&arguments.protocol, protocols)?;
    let file = arguments.facts.as_ref();
    let table = file.map(|file| table(protocol, file, arguments.force)).transpose()?;
    let wrote = |count, what, path: &Path| {
        output::note(format_args!("wrote {} to {}", notation::count(count, what), path.display()));
    };
    if let Some(folder) = &arguments.schema {
        let messages =
            wire_conformance::export(protocol.registry, folder).map_err(Failure::usage)?;
        wrote(messages, "message", folder);
    }
    match file.zip(table) {
        Some((file, table)) if file == "-" => output::print(&table)?,
        Some((file, table)) => {
            write_text(file, &table.to_string(), Keep::ThroughPowerLoss)?;
            wrote(table.sides().len(), "side", file);
        }
        None => {}
    }
    Ok(())
}

fn table(protocol: &Protocol, file: &Path, force: bool) -> Result<Table> {
    // `check` takes the same flag, and a slip must not replace a client's table with our own.
    if file != "-" && file.exists() && !force {
        return Err(Failure::file(file, "is already there: give --force to replace it"));
    }
    let table = Table::export(protocol.registry).map_err(Failure::usage)?;
    if table.sides().is_empty() {
        let why = format!("{} has no message with an opcode: try --schema", protocol.name);
        return Err(Failure::usage(why));
    }
    Ok(table)
}
