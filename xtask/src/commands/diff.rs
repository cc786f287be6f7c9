//! `diff`: what changed between two client versions, or two facts tables.

use std::collections::{BTreeMap, BTreeSet};

use wire_conformance::payload::{Catalog, MessageType};
use wire_core::{Layout, Revision, Version, framing::Tables, normal::Node};
use wire_facts::Table;

use crate::{
    failure::{Failure, Result},
    output::{self, BAD, BOLD, GOOD},
    protocol::Protocol,
    subject::{self, Subjects},
    view::{attribute, notation},
};

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// A protocol's name or a schema folder, and two versions; or two facts tables, for either of
    /// which a protocol's name can stand
    #[arg(required = true, num_args = 2..=3, value_name = "WHAT")]
    operands: Vec<String>,
}

pub(crate) fn run(arguments: &Arguments, subjects: &Subjects<'_>) -> Result {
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
            (Some((old, old_layout)), Some((new, new_layout))) => {
                section(name, [address(old, new), fields(old_layout, new_layout)?].concat())
            }
        };
    }
    Ok(text)
}

fn section(title: &str, changes: Vec<String>) -> String {
    let lines: String = changes.iter().map(|change| format!("  {change}\n")).collect();
    if lines.is_empty() { lines } else { format!("{BOLD}{title}{BOLD:#}\n{lines}") }
}

fn changed(what: &str, old: impl ToString, new: impl ToString) -> Option<String> {
    let (old, new) = (old.to_string(), new.to_string());
    (old != new).then(|| format!("{what}: {old} -> {new}"))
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
                fields(family.header, later.header)?,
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

/// Fields are matched by path. What is inside an added or a removed field goes without saying.
///
/// A field whose place another of the same form has taken is reported as renamed.
fn fields(old: &Layout<'_>, new: &Layout<'_>) -> Result<Vec<String>> {
    let (old, new) = (subject::normal_form(old)?, subject::normal_form(new)?);
    let (mut old, new) = (rows(old.root()), rows(new.root()));
    let mut changes = follow_renames(&mut old, &new);
    let (before, after) = (by_path(&old), by_path(&new));
    for row in old.iter().filter(|row| is_outermost_missing(row, &after)) {
        changes.push(format!("{BAD}removed{BAD:#} {}: {}", row.path, row.shape));
    }
    for row in &new {
        match before.get(&*row.path) {
            Some(earlier) => changes.extend(field(earlier, row)),
            None if is_outermost_missing(row, &before) => {
                changes.push(format!("{GOOD}added{GOOD:#} {}: {}", row.path, row.shape));
            }
            None => {}
        }
    }
    let kept_before = old.iter().filter(|row| after.contains_key(&*row.path));
    let kept_after = new.iter().filter(|row| before.contains_key(&*row.path));
    if let Some((was, is)) = kept_before.zip(kept_after).find(|(was, is)| was.path != is.path) {
        changes.push(format!("reordered: {} now comes before {}", is.path, was.path));
    }
    Ok(changes)
}

/// Gives each renamed field of `old`, and all inside it, its new path, and says which those are.
fn follow_renames(old: &mut [Row<'_>], new: &[Row<'_>]) -> Vec<String> {
    let (after, mut renames) = (by_path(new), Vec::new());
    let before: BTreeSet<_> = old.iter().map(|row| row.path.clone()).collect();
    let mut place = 0;
    for index in 0..old.len() {
        let was = &old[index];
        let kept = after.get(&*was.path).and_then(|row| new.element_offset(row));
        let successor = new.get(place).filter(|is| {
            !before.contains(&is.path) && is.depth == was.depth && is.wire_form() == was.wire_form()
        });
        if let Some(kept) = kept {
            place = kept + 1;
        } else if let Some(is) = successor {
            renames.push(format!("renamed {} -> {}", was.path, is.path));
            let (from, depth) = (was.path.len(), was.depth);
            let inside = old[index + 1..].iter().take_while(|row| row.depth > depth).count();
            for row in &mut old[index..=index + inside] {
                row.path.replace_range(..from, &is.path);
            }
            place += 1;
        }
    }
    renames
}

fn by_path<'r, 'a>(rows: &'r [Row<'a>]) -> BTreeMap<&'r str, &'r Row<'a>> {
    rows.iter().map(|row| (&*row.path, row)).collect()
}

fn is_outermost_missing(row: &Row<'_>, others: &BTreeMap<&str, &Row<'_>>) -> bool {
    !others.contains_key(&*row.path)
        && row.holder().is_none_or(|holder| others.contains_key(holder))
}

fn field(old: &Row<'_>, new: &Row<'_>) -> Option<String> {
    let path = &new.path;
    if old.wire_form() == new.wire_form() {
        let values = |row: &Row<'_>| format!("{{{}}}", attribute::values(row.node));
        return changed(&format!("values of {path}"), values(old), values(new));
    }
    let is_resized = old
        .node
        .extent()
        .fixed_bits()
        .zip(new.node.extent().fixed_bits())
        .is_some_and(|(old, new)| old != new);
    let verb = if is_resized { "resized" } else { "changed" };
    changed(&format!("{verb} {path}"), &old.shape, &new.shape)
}

/// A field, or an arm of a union.
struct Row<'a> {
    node: Node<'a>,
    depth: usize,
    path: String,
    shape: String,
}

fn rows(root: Node<'_>) -> Vec<Row<'_>> {
    let rows = root.walk().filter(attribute::is_named).map(|node| {
        let mut names: Vec<_> =
            node.ancestors().filter(attribute::is_named).map(attribute::name).collect();
        names.reverse();
        Row { node, depth: names.len(), path: names.join("."), shape: attribute::describe(node) }
    });
    rows.collect()
}

impl Row<'_> {
    /// The path of the field or arm that it is directly inside.
    fn holder(&self) -> Option<&str> {
        self.path.strip_suffix(&attribute::name(self.node))?.strip_suffix('.')
    }

    /// Its shape without the name of any Rust type, which differs between versions of one field.
    fn wire_form(&self) -> String {
        let type_name = self.node.as_field().and(self.node.innermost().type_name());
        self.shape.replacen(type_name.unwrap_or_default(), "", 1)
    }
}
