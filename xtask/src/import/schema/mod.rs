//! Imports a schema folder: a type for each distinct layout of each message, filed by system.

mod structs;
mod tables;

use std::path::Path;

use anyhow::Result;
use itertools::Itertools;
use wire_conformance::Schema;
use wire_conformance::schema::{RevisionLayout, SchemaMessage, gaps};
use wire_core::normal::NormalForm;
use wire_core::{Address, Revision, Version};

use self::structs::{Structs, form, signature};
use super::declare::{Printer, obstacle, revision_for};
use super::folder::{Claim, Filing, Folder};
use super::names;
use crate::target::ReferenceKind;

/// Declares what the schema has and `out` lacks.
///
/// Each of `clients` gets a module that names the types of that version. With none, a first import
/// makes one for the newest.
pub(crate) fn import(schema: &Schema<'_>, out: &Path, clients: &[Version]) -> Result<String> {
    let mut folder = Folder::open(out, ReferenceKind::Schema)?;
    declare(schema, &mut folder, |message| {
        let system = message.system.unwrap_or("general");
        Filing::new(system, &format!("Messages of the system {system:?}."))
            .named(message.name, None)
    })?;
    let is_first = folder.claims.iter().all(|claim| claim.versions().next().is_none());
    let newest = schema.layouts().map(|it| it.revision.versions.from).max().filter(|_| is_first);
    folder.fill_client_modules(if clients.is_empty() { newest.as_slice() } else { clients });
    folder.write()
}

/// Adds the messages, structs and tables that the folder lacks. `filing` says where the types of a
/// message go, and what the newest is called.
pub(super) fn declare(
    schema: &Schema<'_>,
    folder: &mut Folder,
    filing: impl Fn(&SchemaMessage<'_>) -> Filing,
) -> Result<()> {
    let mut wanted = Vec::new();
    for message in &schema.messages {
        folder.types.reserved.insert(names::type_name(&filing(message).wish.name));
        for Variant { form, missing, declared_by } in variants(message, &folder.claims)? {
            if declared_by.iter().any(|claim| extend(claim, &missing, folder)) {
                continue;
            } else if let Some(cause) = obstacle(form.root(), true) {
                let note = |versions| format!("left out {} {versions}: {cause}", message.name);
                folder.notes.extend(missing.iter().map(|it| note(it.versions)));
            } else {
                wanted.push((message, missing[0].versions.from, form, missing));
            }
        }
    }

    let structs = Structs::of(schema)?;
    tables::declare(&schema.tables, &structs, folder)?;
    structs.declare(wanted.iter().map(|(_, since, form, _)| (*since, form.root())), folder);
    for (message, since, form, revisions) in &wanted {
        let (mut filing, hints) = (filing(message), structs.at(*since));
        filing.wish.since = Some(*since);
        let address = Address::Revisions(revisions);
        Printer::new(folder, &hints, form.root()).message(&filing, message.name, address);
    }
    Ok(())
}

/// One distinct layout of a message.
struct Variant<'s> {
    form: NormalForm<'s>,
    /// The revisions that have it and that nothing declares, oldest first.
    missing: Vec<Revision<'s>>,
    /// The types that declare other revisions which have it.
    declared_by: Vec<Claim>,
}

/// The layouts of a message that have undeclared revisions. The newest comes first, and so takes the
/// message's own name.
fn variants<'s>(message: &SchemaMessage<'s>, claims: &[Claim]) -> Result<Vec<Variant<'s>>> {
    let claims = claims.iter().filter(|claim| claim.message == message.name);
    let declared = claims.clone().flat_map(Claim::versions).sorted();
    let mut variants = hashlink::LinkedHashMap::new();
    for RevisionLayout { revision, layout, .. } in message.layouts() {
        let form = form(layout)?;
        // This also moves it to the end.
        let variant = variants.entry(signature(&form));
        let variant =
            variant.or_insert(Variant { form, missing: Vec::new(), declared_by: Vec::new() });
        let missing = gaps(revision.versions, declared.clone());
        variant.missing.extend(missing.map(|versions| Revision { versions, ..revision }));
        let overlaps = |claim: &&Claim| claim.versions().any(|it| it.overlaps(revision.versions));
        variant.declared_by.extend(claims.clone().filter(overlaps).cloned());
    }
    Ok(variants.into_iter().rev().map(|(_, it)| it).filter(|it| !it.missing.is_empty()).collect())
}

/// Adds revisions to a type that has their layout already, if it can take them all.
fn extend(claim: &Claim, revisions: &[Revision<'_>], folder: &mut Folder) -> bool {
    let words =
        revisions.iter().map(|it| Some((it.versions, revision_for(claim, it, folder.kind)?)));
    words.collect::<Option<Vec<_>>>().is_some_and(|words| folder.add_revisions(claim, &words))
}
