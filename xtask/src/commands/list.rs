//! `list`: the protocols, or what one declares, has verified, pins and lacks.

use anyhow::Result;
use wire_conformance::payload::MessageType;
use wire_core::{Version, layout::Verified};
use wire_facts::{Pins, Report, Subject};

use crate::{
    config::Config,
    findings::Findings,
    output::{self, BAD, CAUTION, GOOD, NAME, PLAIN},
    protocol::Protocol,
    target::Target,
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

pub(crate) fn run(ListArgs { protocol, version }: &ListArgs, protocols: &[Protocol]) -> Result<()> {
    let Some(name) = protocol else { return output::print(&overview(protocols)) };
    let target = Target::open(name, protocols)?;
    target.require(*version)?;
    let report = target.protocol.as_ref().map(compare).transpose()?.unwrap_or_default();
    output::print(&messages(&target, *version, &report))
}

fn overview(protocols: &[Protocol]) -> String {
    let mut table = Columns::new(0, [NAME, PLAIN, PLAIN]);
    for catalog in protocols.iter().map(Protocol::catalog) {
        let count = notation::count(catalog.messages().len(), "message");
        table.row([catalog.name, &count, &span(&catalog.types)]);
    }
    table.to_string()
}

/// The protocol against its table and its schema. The report has no check if neither is at hand.
fn compare(protocol: &Protocol) -> Result<Report> {
    let mut setup = Config::find()?.setup(protocol)?;
    (setup.references.vectors, setup.references.traffic) = (None, Vec::new());
    let mut findings = Findings::of(protocol, &setup)?;
    findings.faults().for_each(output::warn);
    findings.report.apply(&setup.references.pins.map_or(Ok(Pins::default()), Pins::load)?);
    Ok(findings.report)
}

fn messages(target: &Target, version: Option<Version>, report: &Report) -> String {
    let mut messages = Vec::from_iter(target.catalog.messages());
    messages.retain_mut(|(_, types)| {
        types.retain(|ty| version.is_none_or(|version| ty.exists_at(version)));
        !types.is_empty()
    });
    messages.sort_by_key(|(_, types)| types.iter().filter_map(MessageType::opcode).min());

    let mut table = Columns::new(0, [NAME, PLAIN, PLAIN, GOOD, CAUTION, BAD]);
    let (mut verified_count, mut pinned_count) = (0, 0);
    for (name, types) in &messages {
        let verified = types.iter().map(|ty| ty.layout.verified).min().unwrap_or(Verified::No);
        let found = report.disagreements.iter();
        let found = found.filter(|it| types.iter().any(|ty| is_about(&it.difference.subject, ty)));
        let has = |is_pinned| found.clone().any(|it| it.pinned() == is_pinned);
        verified_count += usize::from(verified != Verified::No);
        pinned_count += usize::from(has(true));
        let directions = notation::directions(types.iter().map(MessageType::direction));
        let verified = notation::verified(verified).unwrap_or_default();
        let pinned = if has(true) { "pinned" } else { "" };
        let unpinned = if has(false) { "disagrees" } else { "" };
        table.row([name, &address(types, version), &directions, verified, pinned, unpinned]);
    }
    for subject in &report.undeclared {
        table.row([&subject.to_string(), "", "", "", "", "missing"]);
    }
    let compared = format!(", {pinned_count} pinned, {} missing", report.undeclared.len());
    let compared = if report.checks.is_empty() { "" } else { &compared };
    format!("{table}\n{} declared, {verified_count} verified{compared}\n", messages.len())
}

fn is_about(subject: &Subject, ty: &MessageType<'_>) -> bool {
    match subject {
        Subject::Side { op, dir } => ty.has_side(*op, *dir),
        Subject::Revision { message, .. } => ty.name == message,
        Subject::Traffic { .. } => false,
    }
}

/// A message's opcode, its command at a version, or the versions that it spans.
fn address(types: &[MessageType<'_>], version: Option<Version>) -> String {
    let revision = types.iter().find_map(|ty| ty.revision_at(version?));
    let revisions = types.iter().flat_map(MessageType::revisions).count();
    match (types.iter().find_map(MessageType::opcode), revision) {
        (Some(opcode), _) => notation::opcode(opcode),
        (_, Some(it)) => format!("command {} on {}", it.command, it.route.channel),
        (None, None) => format!("{}, {}", span(types), notation::count(revisions, "revision")),
    }
}

fn span(types: &[MessageType<'_>]) -> String {
    MessageType::span(types).map(|span| span.to_string()).unwrap_or_default()
}
