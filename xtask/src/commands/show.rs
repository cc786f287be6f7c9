//! `show`: a message's revisions and layouts.

use std::fmt::Write;

use anyhow::Result;
use itertools::Itertools;
use wire_conformance::payload::MessageType;
use wire_core::{Version, normal::Node};

use crate::{
    output::{self, BOLD, CAUTION, DIM, NAME, PLAIN},
    protocol::Protocol,
    target::{Target, normal_form},
    view::{attribute, columns::Columns, notation},
};

#[derive(clap::Args)]
pub(crate) struct ShowArgs {
    /// A protocol's name, a facts table, or a schema or ProtoDef folder
    protocol: String,
    /// A message's name, a type's name, an opcode or a command
    message: String,
    /// Show only the layout of this client version
    #[arg(long)]
    version: Option<Version>,
}

pub(crate) fn run(arguments: &ShowArgs, protocols: &[Protocol]) -> Result<()> {
    let ShowArgs { protocol, message, version } = arguments;
    let types = Target::open(protocol, protocols)?.find(message, *version)?;
    output::print(&types.iter().map(describe).collect::<Result<Vec<_>>>()?.join("\n"))
}

fn describe(ty: &MessageType<'_>) -> Result<String> {
    let (layout, form) = (ty.layout, normal_form(ty.layout)?);
    let rust_name =
        if layout.name == ty.name { String::new() } else { format!(" as {}", layout.name) };
    let summary = notation::summary(layout);
    let mut text = format!("{BOLD}{}{BOLD:#}{rust_name}  {DIM}{summary}{DIM:#}\n", ty.name);
    for line in notation::without_links(layout.doc).lines() {
        writeln!(text, "{}", format!("  {}", line.trim()).trim_end())?;
    }
    write!(text, "\n{}\n", addresses(ty))?;
    match layout.fields() {
        [] => writeln!(text, "  no fields"),
        _ => writeln!(text, "{}\n  {DIM}tree{DIM:#}  {layout:#}", fields(form.root())),
    }?;
    Ok(text)
}

fn addresses(ty: &MessageType<'_>) -> Columns<4> {
    let mut table = Columns::new(2, [PLAIN; 4]);
    if let Some(opcode) = ty.opcode() {
        let opcode = format!("opcode {} ({opcode})", notation::opcode(opcode));
        table.row(["", &opcode, &ty.direction().to_string(), ""]);
    }
    for revision in ty.revisions() {
        let basis = revision.basis.map(|basis| format!(", basis = {basis}"));
        table.row([
            &revision.versions.to_string(),
            &format!("command {}", revision.command),
            &revision.direction.to_string(),
            &(notation::routes(revision) + &basis.unwrap_or_default()),
        ]);
    }
    table
}

fn fields(root: Node<'_>) -> Columns<5> {
    let mut table = Columns::new(2, [DIM, NAME, PLAIN, CAUTION, DIM]);
    table.row(["bit", "field", "on the wire", "", ""]);
    for node in root.walk().filter(attribute::is_named) {
        let depth = node.ancestors().skip(1).filter(attribute::is_named).count();
        // Inside an option, a layer or an arm, an offset would read as that of every value.
        let is_always_there = node.ancestors().skip(1).all(|holder| holder.layout().is_some());
        let offset = node.offset().filter(|_| is_always_there);
        let doc = node.as_field().map(|field| field.doc).or(node.layout().map(|arm| arm.doc));
        let notes = [notation::headline(doc.unwrap_or_default()), attribute::values(node)];
        table.row([
            &offset.iter().join(""),
            &format!("{}{}", "  ".repeat(depth), attribute::name(node)),
            &attribute::describe(node),
            &node.as_field().into_iter().flat_map(notation::labels).join(", "),
            notes.join(" ").trim(),
        ]);
    }
    table
}
