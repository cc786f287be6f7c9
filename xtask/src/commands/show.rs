//! `show`: a message's revisions and layouts.

use std::fmt::Write;

use wire_conformance::payload::MessageType;
use wire_core::{Layout, Version};

use crate::{
    failure::Result,
    output::{self, BOLD, CAUTION, DIM, NAME, PLAIN},
    subject::{self, Subjects},
    view::{notation, outline, table::Table},
};

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// A protocol's name, a facts table or a schema folder
    protocol: String,
    /// A message's name, a type's name, an opcode or a command
    message: String,
    /// Show only the layout of this client version
    #[arg(long)]
    version: Option<Version>,
}

pub(crate) fn run(arguments: &Arguments, subjects: &Subjects<'_>) -> Result {
    let catalog = subjects.open(&arguments.protocol)?;
    let types = subject::find(&catalog, &arguments.message, arguments.version)?;
    output::print(types.iter().map(describe).collect::<Vec<_>>().join("\n"))
}

fn describe(ty: &MessageType<'_>) -> String {
    let layout = ty.layout;
    let rust_name =
        if layout.name == ty.name { String::new() } else { format!(" as {}", layout.name) };
    let summary = notation::summary(layout);
    let mut text = format!("{BOLD}{}{BOLD:#}{rust_name}  {DIM}{summary}{DIM:#}\n", ty.name);
    for line in notation::without_links(layout.doc).lines() {
        let _ = writeln!(text, "{}", format!("  {}", line.trim()).trim_end());
    }
    let _ = write!(text, "\n{}\n", addresses(ty));
    let _ = match layout.fields() {
        [] => writeln!(text, "  no fields"),
        _ => writeln!(text, "{}\n  {DIM}tree{DIM:#}  {layout:#}", fields(layout)),
    };
    text
}

fn addresses(ty: &MessageType<'_>) -> Table<4> {
    let mut table = Table::new(2, [PLAIN; 4]);
    if let Some(opcode) = ty.opcode() {
        let opcode = format!("opcode {} ({opcode})", notation::opcode(opcode));
        table.row([String::new(), opcode, ty.direction().to_string(), String::new()]);
    }
    for revision in ty.revisions() {
        table.row([
            revision.versions.to_string(),
            format!("command {}", revision.command),
            revision.direction.to_string(),
            notation::routes(revision),
        ]);
    }
    table
}

fn fields(layout: &Layout<'_>) -> Table<5> {
    let mut table = Table::new(2, [DIM, NAME, PLAIN, CAUTION, DIM]);
    table.row(["bit", "field", "on the wire", "", ""].map(String::from));
    for row in outline::rows(layout) {
        let notes = [notation::headline(row.doc), notation::values(row.values)];
        table.row([
            row.offset.map(|offset| offset.to_string()).unwrap_or_default(),
            format!("{}{}", "  ".repeat(row.depth), row.name),
            row.shape,
            row.labels.join(", "),
            notes.join(" ").trim().into(),
        ]);
    }
    table
}
