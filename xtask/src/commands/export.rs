//! `export`: the declarations as a facts table, a schema or a Wireshark dissector.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use wire_core::Version;
use wire_facts::{FileError, Keep, Table, read_text, write_text};

use crate::{
    output,
    protocol::Protocol,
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
pub(crate) fn run(arguments: &ExportArgs, protocols: &[Protocol]) -> Result<()> {
    let ExportArgs { facts, schema, wireshark, version, port, force, .. } = arguments;
    let protocol @ &Protocol { name, registry, .. } =
        Protocol::named(&arguments.protocol, protocols)?;
    let is_free = |file: &Path| file == "-" || !file.exists() || *force;
    let refusal = |file, why| FileError::new(file, format!("{why}: give --force to replace it"));
    let table = facts.as_deref().map(|file| {
        // `check` takes the same flag, and a slip must not replace a client's table with our own.
        ensure!(is_free(file), refusal(file, "is already there"));
        let table = Table::export(registry)?;
        ensure!(!table.sides().is_empty(), "{name} has no message with an opcode: try --schema");
        Ok((file, table))
    });
    let script = wireshark.as_deref().map(|file| {
        let is_ours = |text: String| text.is_empty() || text.starts_with(wireshark::MARK);
        let foreign = refusal(file, "was not written by this command");
        ensure!(is_free(file) || read_text(file).is_ok_and(is_ours), foreign);
        Ok((file, Script::of(protocol, *version, port)?))
    });
    let (table, script) = (table.transpose()?, script.transpose()?);

    if let Some(folder) = schema {
        wrote(wire_conformance::export(registry, folder)?, "message", folder);
    }
    if let Some((file, table)) = table {
        write(file, &table.to_string(), table.sides().len(), "side")?;
    }
    if let Some((file, script)) = script {
        script.gaps.iter().for_each(output::warn);
        write(file, &script.text, script.messages, "message")?;
        if script.ports.is_empty() && file != "-" {
            output::note(
                "no --port was given: choose the dissector with Decode As, or tshark's -d",
            );
        }
    }
    Ok(())
}

/// Writes a file that has so many of something, or for `-` prints it.
fn write(file: &Path, text: &str, count: usize, noun: &str) -> Result<()> {
    if file == "-" {
        return output::print_data(text.trim_end());
    }
    Ok(write_text(file, text, Keep::ThroughPowerLoss).map(|()| wrote(count, noun, file))?)
}

fn wrote(count: usize, noun: &str, path: &Path) {
    output::note(format_args!("wrote {} to {}", notation::count(count, noun), path.display()));
}
