//! `export`: the declarations as a facts table or a schema.

use std::path::PathBuf;

use wire_core::{
    layout::Endian,
    tree::{Kind, Tree},
};
use wire_facts::{Table, write_text};

use crate::{
    Protocol,
    failure::{Failure, Result},
    output,
    view::notation,
};

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("format").required(true).multiple(true))]
pub(crate) struct Arguments {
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

pub(crate) fn run(arguments: &Arguments, protocols: &[Protocol]) -> Result {
    let protocol = Protocol::named(&arguments.protocol, protocols)?;
    if let Some(file) = &arguments.facts {
        let table = Table::of(protocol.registry);
        if table.sides().is_empty() {
            let why = format!("{} has no message with an opcode: try --schema", protocol.name);
            return Err(Failure::usage(why));
        } else if file == "-" {
            output::print(&table)?;
        } else if file.exists() && !arguments.force {
            // `check` takes the same flag, and a slip must not replace a client's table with our own.
            return Err(Failure::file(file, "is already there: give --force to replace it"));
        } else {
            write_text(file, &table.to_string())?;
            output::note(format_args!(
                "wrote {} to {}",
                notation::count(table.sides().len(), "side"),
                file.display()
            ));
        }
        warn_of_omissions(protocol, &table);
    }
    if let Some(folder) = &arguments.schema {
        let messages =
            wire_conformance::export(protocol.registry, folder).map_err(Failure::usage)?;
        output::note(format_args!(
            "wrote {} to {}",
            notation::count(messages, "message"),
            folder.display()
        ));
    }
    Ok(())
}

/// Says what a table leaves unsaid of the declarations that it was made from.
fn warn_of_omissions(protocol: &Protocol, table: &Table) {
    let summed_up = table.sides().iter().filter(|side| side.tree.is_none());
    let sides: Vec<_> =
        summed_up.map(|side| format!("{} {}", notation::opcode(side.op), side.dir)).collect();
    if !sides.is_empty() {
        let sides = sides.join(", ");
        output::warn(format_args!(
            "tree text cannot say all of {sides}, so a check compares less there"
        ));
    }
    let mut by_opcode =
        protocol.registry.entries().iter().filter(|it| it.address.opcode().is_some());
    if by_opcode.any(|entry| is_big_endian(&Tree::of(entry.layout))) {
        output::warn(
            "a table has no byte order, so `decode` and `import` will take it as little endian",
        );
    }
}

fn is_big_endian(tree: &Tree<'_>) -> bool {
    tree.nodes.iter().any(|node| match &node.kind {
        Kind::Field(width) => width.endian == Endian::Big,
        Kind::Blob(blob) => blob.length.endian == Endian::Big,
        Kind::Array { element: inner, .. } | Kind::Sized { content: inner, .. } => {
            is_big_endian(inner)
        }
        Kind::Union { arms, .. } => arms.iter().any(|arm| is_big_endian(&arm.tree)),
        Kind::Wide | Kind::Narrow | Kind::WideTerminated | Kind::ZeroTerminated => false,
    })
}
