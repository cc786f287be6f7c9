//! Checks a registry's revisions against each other and against the tables, while compiling.

#![allow(clippy::result_large_err, reason = "diagnostics exist only while compiling")]

use super::compile_time::{Diagnostic, NameHash, check, each, fail, same};
use super::entry::Entry;
use super::tables::{Family, Tables};
use crate::{Revision, Version, Versions};

/// Checks `N` entries.
pub const fn check_entries<const N: usize>(
    entries: &[Entry],
    tables: Option<&Tables<'_>>,
) -> Result<(), Diagnostic> {
    // Entries are chained by the hash of their name, so that only likely namesakes are compared.
    let (mut latest, mut previous, mut at) = ([None::<usize>; N], [None::<usize>; N], 0);
    each!(entries, |entry| {
        if !entry.revisions().is_empty() {
            previous[at] = latest[(NameHash::of(entry.name).0 % N as u64) as usize].replace(at);
        }
        let mut other = previous[at];
        while let Some(position) = other {
            check!(check_namesakes(&entries[position], entry));
            other = previous[position];
        }
        if let Some(tables) = tables {
            each!(entry.revisions(), |revision| check!(check_revision(
                entry.path, revision, tables
            )));
        }
        at += 1;
    });
    Ok(())
}

/// Fails if two types of one message cover the same version.
const fn check_namesakes(first: &Entry, second: &Entry) -> Result<(), Diagnostic> {
    if !same(first.name, second.name) {
        return Ok(());
    }
    // Both ascend, so one pass over each is enough.
    let (mut ours, mut theirs) = (first.revisions(), second.revisions());
    while let ([a, a_rest @ ..], [b, b_rest @ ..]) = (ours, theirs) {
        if a.versions.overlaps(b.versions) {
            let (name, version) = (first.name, a.versions.intersection(b.versions).from);
            let (first, second) = (first.path, second.path);
            fail!(
                "message `{}` has two layouts at version {}: `{}` and `{}`",
                name,
                version,
                first,
                second
            );
        }
        if a.versions.from.is_before(b.versions.from) { ours = a_rest } else { theirs = b_rest }
    }
    Ok(())
}

/// Fails unless the tables can carry a revision at each of its versions.
const fn check_revision(
    ty: &str,
    revision: &Revision<'_>,
    tables: &Tables<'_>,
) -> Result<(), Diagnostic> {
    let Revision {
        versions: Versions { from: mut version, until }, command, route, also_on, ..
    } = *revision;
    while version.is_before(until) {
        let (Some(protocol), Some(next)) =
            (tables.protocol_at(version), tables.next_change(version))
        else {
            fail!(
                "`{}` at version {}: the protocol's tables do not reach that version",
                ty,
                version
            );
        };
        let family = check!(family_of(ty, tables, version, route.channel));
        let name = family.name;
        if let Some(field) = family.missing_field() {
            let problem = "`{}` at version {}: the header of family `{}` has no field `{}`";
            fail!(problem, ty, version, name, field);
        }
        if !family.can_number(command) {
            let problem = "`{}` at version {}: command {} is reserved, or does not fit the header of family `{}`";
            fail!(problem, ty, version, command, name);
        }
        each!(also_on, |other| {
            if !same(check!(family_of(ty, tables, version, other.channel)).name, name) {
                let problem = "`{}` at version {}: channels `{}` and `{}` carry different families";
                fail!(problem, ty, version, route.channel, other.channel);
            }
        });
        version = Versions { from: version, until: next }.intersection(protocol.versions).until;
    }
    Ok(())
}

/// The family that a channel carries at a version, or why there is none.
const fn family_of<'t>(
    ty: &str,
    tables: &Tables<'t>,
    version: Version,
    channel: &str,
) -> Result<&'t Family<'t>, Diagnostic> {
    if let Some(family) = tables.family_of(version, channel) {
        return Ok(family);
    }
    if let Some(channels) = tables.channels_at(version)
        && let Some(found) = channels.get(channel)
    {
        let problem = "`{}` at version {}: channel `{}` carries `{}`, which is not a family";
        fail!(problem, ty, version, channel, found.family);
    }
    fail!("`{}` at version {}: there is no channel `{}`", ty, version, channel)
}
