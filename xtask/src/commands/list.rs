//! `list`: the protocols, or what one declares, has verified, pins and lacks.

use wire_conformance::payload::{Catalog, MessageType};
use wire_core::{Version, layout::Verified};
use wire_facts::{Report, Subject};

use crate::{
    Protocol,
    config::Config,
    failure::Result,
    output::{self, BAD, CAUTION, GOOD, NAME, PLAIN},
    references::Findings,
    subject::{self, Subjects},
    view::{columns::Columns, notation},
};

#[derive(clap::Args)]
pub(crate) struct ListArgs {
    /// A protocol's name, a facts table, or a schema or ProtoDef folder [default: list the protocols]
    protocol: Option<String>,
    /// List only the messages of this client version, with their commands there
    #[arg(long, requires = "protocol")]
    version: Option<Version>,
}

pub(crate) fn run(arguments: &ListArgs, subjects: &Subjects<'_>) -> Result {
    let Some(name) = &arguments.protocol else {
        return output::print(protocols(subjects.protocols));
    };
    let catalog = subjects.open(name)?;
    arguments.version.map_or(Ok(()), |version| subject::require(&catalog, version))?;
    let report = match Protocol::named(name, subjects.protocols) {
        Ok(protocol) => compare(protocol)?,
        Err(_) => None,
    };
    output::print(messages(&catalog, arguments.version, report.as_ref()))
}

fn protocols(protocols: &[Protocol]) -> Columns<3> {
    let mut table = Columns::new(0, [NAME, PLAIN, PLAIN]);
    for catalog in protocols.iter().map(Protocol::catalog) {
        let versions = match catalog.boundaries()[..] {
            [first, .., end] => format!("{first}..{end}"),
            _ => String::new(),
        };
        table.row([
            catalog.name.into(),
            notation::count(catalog.messages().len(), "message"),
            versions,
        ]);
    }
    table
}

/// The protocol against its table and its schema, if either is at hand.
fn compare(protocol: &Protocol) -> Result<Option<Report>> {
    let Some(mut setup) = Config::setup(Config::find()?.as_ref(), protocol)? else {
        return Ok(None);
    };
    setup.absence(protocol).inspect(|absence| output::note(absence));
    setup.references.vectors = None;
    setup.references.traffic.clear();
    let Findings { mut report, broken_rules, wrong_table, .. } = setup.examine(protocol)?;
    broken_rules.iter().map(|rule| &rule.text).chain(&wrong_table).for_each(output::warn);
    report.apply(&setup.pins()?);
    Ok(Some(report).filter(|report| !report.checks.is_empty()))
}

fn messages(catalog: &Catalog<'_>, version: Option<Version>, report: Option<&Report>) -> String {
    let mut messages: Vec<_> = catalog.messages().into_iter().collect();
    messages.iter_mut().for_each(|(_, types)| {
        types.retain(|ty| version.is_none_or(|version| ty.exists_at(version)))
    });
    messages.retain(|(_, types)| !types.is_empty());
    messages.sort_by_key(|(_, types)| types.iter().filter_map(MessageType::opcode).min());

    let mut table = Columns::new(0, [NAME, PLAIN, PLAIN, GOOD, CAUTION, BAD]);
    let (mut verified_count, mut pinned_count) = (0, 0);
    for (name, types) in &messages {
        let verified = types.iter().map(|ty| ty.layout.verified).min().unwrap_or(Verified::No);
        let found = report.iter().flat_map(|report| &report.disagreements);
        let found: Vec<_> = found
            .filter(|found| types.iter().any(|ty| is_about(&found.difference.subject, ty)))
            .collect();
        let pinned = found.iter().any(|found| found.pinned());
        verified_count += usize::from(verified != Verified::No);
        pinned_count += usize::from(pinned);
        let word = |word: &str, holds: bool| if holds { word.into() } else { String::new() };
        table.row([
            (*name).into(),
            address(types, version),
            notation::directions(types.iter().map(MessageType::direction)),
            notation::verified(verified).unwrap_or_default().into(),
            word("pinned", pinned),
            word("disagrees", found.iter().any(|found| !found.pinned())),
        ]);
    }
    let mut summary = format!("{} declared, {verified_count} verified", messages.len());
    if let Some(report) = report {
        for subject in &report.undeclared {
            let mut row: [String; 6] = Default::default();
            (row[0], row[5]) = (subject.to_string(), "missing".into());
            table.row(row);
        }
        summary += &format!(", {pinned_count} pinned, {} missing", report.undeclared.len());
    }
    format!("{table}\n{summary}\n")
}

fn is_about(subject: &Subject, ty: &MessageType<'_>) -> bool {
    match subject {
        Subject::Side { op, dir } => ty.opcode() == Some(*op) && ty.direction().overlaps(*dir),
        Subject::Revision { message, .. } => ty.name == message,
        Subject::Traffic { .. } => false,
    }
}

/// A message's opcode, its command at a version, or the versions that it spans.
fn address(types: &[MessageType<'_>], version: Option<Version>) -> String {
    if let Some(opcode) = types.iter().find_map(MessageType::opcode) {
        return notation::opcode(opcode);
    }
    if let Some(revision) =
        version.and_then(|version| types.iter().find_map(|ty| ty.revision_at(version)))
    {
        return format!("command {} on {}", revision.command, revision.route.channel);
    }
    let ranges = || types.iter().flat_map(MessageType::revisions).map(|revision| revision.versions);
    match ranges().min().zip(ranges().max()) {
        Some((first, last)) => format!(
            "{}..{}, {}",
            first.from,
            last.until,
            notation::count(ranges().count(), "revision")
        ),
        None => String::new(),
    }
}
