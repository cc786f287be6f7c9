//! `diff`: what changed between two client versions, or two facts tables.

use std::collections::BTreeSet;

use wire_conformance::payload::{Catalog, MessageType};
use wire_core::{Revision, Version, framing::Tables};
use wire_facts::Table;

use crate::{
    failure::{Failure, Result},
    output::{self, BAD, BOLD, GOOD},
    protocol::Protocol,
    subject::{self, Subjects},
    view::{
        changes::{self, changed},
        notation,
    },
};

#[derive(clap::Args)]
pub(crate) struct DiffArgs {
    /// A protocol's name or a schema folder, and two versions; or two facts tables, for either of
    /// which a protocol's name can stand
    #[arg(required = true, num_args = 2..=3, value_name = "WHAT")]
    operands: Vec<String>,
}

pub(crate) fn run(arguments: &DiffArgs, subjects: &Subjects<'_>) -> Result {
    let changes = match &arguments.operands[..] {
        [protocol, old, new] => {
            let version = |text: &str| text.parse().map_err(Failure::usage);
            versions(&subjects.open(protocol)?, [version(old)?, version(new)?])?
        }
        [old, new] if !new.contains('.') || new.parse::<Version>().is_err() => {
            let table = |name: &str| match Protocol::named(name, subjects.protocols) {
                Ok(protocol) => Ok(Table::of(protocol.registry)),
                Err(_) => Table::load(name),
            };
            let changes = wire_facts::diff(&table(old)?, &table(new)?);
            changes.iter().map(|change| format!("{change}\n")).collect()
        }
        _ => return Err(Failure::usage("give a protocol and two versions, or two facts tables")),
    };
    if changes.is_empty() {
        output::note("nothing changed");
    }
    output::print(changes)
}

fn versions(catalog: &Catalog<'_>, [old, new]: [Version; 2]) -> Result<String> {
    subject::require(catalog, old)?;
    subject::require(catalog, new)?;
    let mut text =
        catalog.tables.map(|tables| framing(&tables, old, new)).transpose()?.unwrap_or_default();
    for (name, types) in catalog.messages() {
        let at = |version| {
            types
                .iter()
                .find_map(|ty: &MessageType<'_>| Some((ty.revision_at(version)?, ty.layout)))
        };
        text += &match (at(old), at(new)) {
            (None, None) => continue,
            (None, Some(_)) => format!("{BOLD}{name}{BOLD:#}: {GOOD}added{GOOD:#}\n"),
            (Some(_), None) => format!("{BOLD}{name}{BOLD:#}: {BAD}removed{BAD:#}\n"),
            (Some((old, old_layout)), Some((new, new_layout))) => section(
                name,
                [address(old, new), changes::between(old_layout, new_layout)?].concat(),
            ),
        };
    }
    Ok(text)
}

fn section(title: &str, changes: Vec<String>) -> String {
    let lines: String = changes.iter().map(|change| format!("  {change}\n")).collect();
    if lines.is_empty() { lines } else { format!("{BOLD}{title}{BOLD:#}\n{lines}") }
}

/// The changes to channels and to the headers of families.
fn framing(tables: &Tables<'_>, old: Version, new: Version) -> Result<String> {
    let channel = |version, name| {
        let channel = tables.channels_at(version).and_then(|channels| channels.get(name));
        channel
            .map_or("none".into(), |channel| format!("{} ({} family)", channel.id, channel.family))
    };
    let channels = [old, new].into_iter().filter_map(|version| tables.channels_at(version));
    let names =
        BTreeSet::from_iter(channels.flat_map(|at| at.channels).map(|channel| channel.name));
    let changes =
        names.into_iter().filter_map(|name| changed(name, channel(old, name), channel(new, name)));
    let mut text = section("Channels", changes.collect());

    for family in tables.families_at(old).iter().flat_map(|at| at.families) {
        if let Some(later) = tables.families_at(new).and_then(|at| at.get(family.name)) {
            text += &section(
                &format!("Header of the {} family", family.name),
                changes::between(family.header, later.header)?,
            );
        }
    }
    Ok(text)
}

fn address(old: &Revision<'_>, new: &Revision<'_>) -> Vec<String> {
    let changes = [
        changed("command moved", old.command, new.command),
        changed("direction", old.direction, new.direction),
        changed("channels", notation::routes(old), notation::routes(new)),
    ];
    changes.into_iter().flatten().collect()
}
