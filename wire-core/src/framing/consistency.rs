//! Checks a registry's revisions against each other and against the tables, while compiling.

use super::compile_time::Argument::{Decimal, Dotted, Joined, Text};
use super::compile_time::{NameHash, each, fail, same};
use super::entry::Entry;
use super::tables::Tables;
use crate::{Revision, Versions};

/// Checks `N` entries.
#[track_caller]
pub const fn check_entries<const N: usize>(entries: &[Entry], tables: Option<&Tables<'_>>) {
    // Entries are chained by the hash of their name, so that only likely namesakes are compared.
    let (mut latest, mut previous, mut at) = ([None::<usize>; N], [None::<usize>; N], 0);
    each!(entries, |entry| {
        if !entry.revisions().is_empty() {
            previous[at] = latest[(NameHash::of(entry.name).0 % N as u64) as usize].replace(at);
        }
        let mut other = previous[at];
        while let Some(position) = other {
            check_namesakes(&entries[position], entry);
            other = previous[position];
        }
        if let Some(tables) = tables {
            each!(entry.revisions(), |revision| check_revision(entry.path, revision, tables));
        }
        at += 1;
    });
}

/// Fails if two types of one message cover the same version.
#[track_caller]
const fn check_namesakes(first: &Entry, second: &Entry) {
    if !same(first.name, second.name) {
        return;
    }
    // Both ascend, so one pass over each is enough.
    let (mut ours, mut theirs) = (first.revisions(), second.revisions());
    while let ([a, a_rest @ ..], [b, b_rest @ ..]) = (ours, theirs) {
        if a.versions.overlaps(b.versions) {
            let version = Dotted(a.versions.intersection(b.versions).from);
            let problem = "message `{}` has two layouts at version {}: `{}` and `{}`";
            fail(problem, &[Text(first.name), version, Text(first.path), Text(second.path)]);
        }
        if a.versions.from.is_before(b.versions.from) { ours = a_rest } else { theirs = b_rest }
    }
}

/// Fails unless the tables can carry a revision at each of its versions.
#[track_caller]
const fn check_revision<'t>(path: &str, revision: &Revision<'t>, tables: &Tables<'t>) {
    let Revision { versions, command, .. } = *revision;
    let mut version = versions.from;
    while version.is_before(versions.until) {
        let (ty, at) = (Text(path), Dotted(version));
        let (Some(protocol), Some(next)) =
            (tables.protocol_at(version), tables.next_change(version))
        else {
            fail("`{}` at version {}: the protocol's tables do not reach that version", &[ty, at]);
        };
        let family = match tables.family_of_revision(version, revision) {
            Ok(family) => family,
            Err(problem) => fail("`{}` at version {}: {}", &[ty, at, Joined(&problem)]),
        };
        if !family.can_number(command) {
            let problem = "`{}` at version {}: command {} is reserved, or does not fit the header of family `{}`";
            fail(problem, &[ty, at, Decimal(command), Text(family.name)]);
        }
        version = Versions { from: version, until: next }.intersection(protocol.versions).until;
    }
}
