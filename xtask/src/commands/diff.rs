//! `diff`: what changed between two client versions, or two facts tables.

use std::collections::BTreeSet;

use anyhow::{Result, bail};
use wire_core::{Revision, Version, framing::Tables};
use wire_facts::Table;

use crate::{
    output::{self, BAD, BOLD, GOOD},
    protocol::Protocol,
    target::Target,
    view::{
        changes::{self, changed},
        notation,
    },
};

#[derive(clap::Args)]
pub(crate) struct DiffArgs {
    /// A protocol's name or a schema or ProtoDef folder, and two versions; or two facts tables, for
    /// either of which a protocol's name can stand
    #[arg(required = true, num_args = 2..=3, value_name = "WHAT")]
    operands: Vec<String>,
}

pub(crate) fn run(arguments: &DiffArgs, protocols: &[Protocol]) -> Result<()> {
    let changes = match &arguments.operands[..] {
        [name, old, new] => versions(&Target::open(name, protocols)?, old.parse()?, new.parse()?)?,
        [old, new] if !new.contains('.') || new.parse::<Version>().is_err() => {
            let table = |name: &str| match Protocol::named(name, protocols) {
                Ok(protocol) => Ok(Table::of(protocol.registry)),
                Err(_) => Table::load(name),
            };
            let changes = wire_facts::diff(&table(old)?, &table(new)?);
            changes.iter().map(|change| format!("{change}\n")).collect()
        }
        _ => bail!("give a protocol and two versions, or two facts tables"),
    };
    if changes.is_empty() {
        output::note("nothing changed");
    }
    output::print(&changes)
}

fn versions(target: &Target, old: Version, new: Version) -> Result<String> {
    target.require(Some(old)).and(target.require(Some(new)))?;
    let mut text = target.catalog.tables.map_or(Ok(String::new()), |it| framing(&it, old, new))?;
    for (name, types) in target.catalog.messages() {
        let at = |version| types.iter().find_map(|ty| Some((ty.revision_at(version)?, ty.layout)));
        text += &match (at(old), at(new)) {
            (None, None) => continue,
            (None, Some(_)) => format!("{BOLD}{name}{BOLD:#}: {GOOD}added{GOOD:#}\n"),
            (Some(_), None) => format!("{BOLD}{name}{BOLD:#}: {BAD}removed{BAD:#}\n"),
            (Some((old, before)), Some((new, after))) => {
                section(name, address(old, new).chain(changes::between(before, after)?))
            }
        };
    }
    Ok(text)
}

fn section(title: &str, changes: impl IntoIterator<Item = String>) -> String {
    let lines: String = changes.into_iter().map(|change| format!("  {change}\n")).collect();
    if lines.is_empty() { lines } else { format!("{BOLD}{title}{BOLD:#}\n{lines}") }
}

/// The changes to channels and to the headers of families.
fn framing(tables: &Tables<'_>, old: Version, new: Version) -> Result<String> {
    let channel = |version, name| {
        let channel = tables.channels_at(version).and_then(|channels| channels.get(name));
        channel.map_or("none".into(), |it| format!("{} ({} family)", it.id, it.family))
    };
    let channels = [old, new].into_iter().filter_map(|version| tables.channels_at(version));
    let names = BTreeSet::from_iter(channels.flat_map(|at| at.channels).map(|it| it.name));
    let changes =
        names.into_iter().filter_map(|name| changed(name, channel(old, name), channel(new, name)));
    let mut text = section("Channels", changes);

    for family in tables.families_at(old).iter().flat_map(|at| at.families) {
        if let Some(later) = tables.families_at(new).and_then(|at| at.get(family.name)) {
            let title = format!("Header of the {} family", family.name);
            text += &section(&title, changes::between(family.header, later.header)?);
        }
    }
    Ok(text)
}

fn address(old: &Revision<'_>, new: &Revision<'_>) -> impl Iterator<Item = String> {
    let changes = [
        changed("command moved", old.command, new.command),
        changed("direction", old.direction, new.direction),
        changed("channels", notation::routes(old), notation::routes(new)),
    ];
    changes.into_iter().flatten()
}
