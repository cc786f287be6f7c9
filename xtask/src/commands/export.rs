//! `export`: the declarations as a facts table, a schema or a Wireshark dissector.

use std::path::{Path, PathBuf};

use wire_core::Version;
use wire_facts::{Keep, Table, read_text, write_text};

use crate::{
    failure::{Failure, Result},
    output,
    protocol::Protocol,
    subject,
    view::notation,
    wireshark::{self, Script},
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
    /// Write a Lua dissector for a stream protocol to this file, or to standard output for `-`
    #[arg(long, value_name = "FILE", group = "format")]
    wireshark: Option<PathBuf>,
    /// The version that the dissector assumes until a connection states one [default: the latest]
    #[arg(long, requires = "wireshark")]
    version: Option<Version>,
    /// A TCP port of the server, on which the dissector is used [default: the protocol's usual one]
    #[arg(long, requires = "wireshark", value_delimiter = ',', value_parser = clap::value_parser!(u16).range(1..))]
    port: Vec<u16>,
    /// Replace a file that is already there
    #[arg(long)]
    force: bool,
}

/// Whatever can be refused is refused before anything is written.
pub(crate) fn run(arguments: &ExportArgs, protocols: &[Protocol]) -> Result {
    let protocol = Protocol::named(&arguments.protocol, protocols)?;
    let file = arguments.facts.as_ref();
    let table = file.map(|file| table(protocol, file, arguments.force)).transpose()?;
    let script_file = arguments.wireshark.as_ref();
    let script = script_file.map(|file| script(protocol, file, arguments)).transpose()?;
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
    let Some((file, script)) = script_file.zip(script) else { return Ok(()) };
    script.gaps.iter().for_each(output::warn);
    if file == "-" {
        return output::print(&script.text);
    }
    write_text(file, &script.text, Keep::WhileRunning)?;
    wrote(script.messages, "message", file);
    if script.ports.is_empty() {
        output::note("no --port was given: choose the dissector with Decode As, or tshark's -d");
    }
    Ok(())
}

fn script(protocol: &Protocol, file: &Path, arguments: &ExportArgs) -> Result<Script> {
    let is_ours =
        || read_text(file).is_ok_and(|it| it.is_empty() || it.starts_with(wireshark::MARK));
    if file != "-" && file.exists() && !arguments.force && !is_ours() {
        return Err(Failure::file(
            file,
            "was not written by this command: give --force to replace it",
        ));
    }
    if let Some(version) = arguments.version {
        subject::require(&protocol.catalog(), version)?;
    }
    Script::of(protocol, &wireshark::Options { version: arguments.version, ports: &arguments.port })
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
