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
use super::dialect::Dialect;
use super::folder::{Declared, Folder, TypeInfo};
use super::names;

const DIALECT: Dialect = Dialect { has_names: true, has_unions: false, has_states: false };

/// Declares what the schema has and `out` lacks.
///
/// Each of `clients` gets a module that names the types of that version. With none, a first import
/// makes one for the newest.
pub(crate) fn import(schema: &Schema<'_>, out: &Path, clients: &[Version]) -> Result<String> {
    let mut folder = Folder::open(out, DIALECT)?;
    declare(schema, &mut folder, |message| {
        let system = message.system.unwrap_or("general");
        TypeInfo::new(system, &format!("Messages of the system {system:?}."), message.name)
    })?;
    let is_first = folder.messages.iter().all(|ty| ty.versions().next().is_none());
    let newest = schema.layouts().map(|it| it.revision.versions.from).max().filter(|_| is_first);
    folder.fill_client_modules(if clients.is_empty() { newest.as_slice() } else { clients });
    folder.write()
}

/// Adds the messages, structs and tables that the folder lacks. `info` says where the types of a
/// message go, and what the newest is called.
pub(super) fn declare(
    schema: &Schema<'_>,
    folder: &mut Folder,
    info: impl Fn(&SchemaMessage<'_>) -> TypeInfo,
) -> Result<()> {
    let mut undeclared = Vec::new();
    for message in &schema.messages {
        folder.types.reserved.insert(names::type_name(&info(message).name));
        for layout in distinct_layouts(message, &folder.messages)? {
            if layout.declared_by.iter().any(|ty| extend(ty, &layout.missing, folder)) {
                continue;
            } else if let Some(cause) = obstacle(layout.form.root(), true) {
                let note = |versions| format!("left out {} {versions}: {cause}", message.name);
                folder.notes.extend(layout.missing.iter().map(|it| note(it.versions)));
            } else {
                undeclared.push((message, layout));
            }
        }
    }

    let structs = Structs::of(schema)?;
    tables::declare(&schema.tables, &structs, folder)?;
    structs.declare(
        undeclared.iter().map(|(_, it)| (it.missing[0].versions.from, it.form.root())),
        folder,
    );
    for (message, DistinctLayout { form, missing, .. }) in &undeclared {
        let info = TypeInfo { since: Some(missing[0].versions.from), ..info(message) };
        let printer = Printer::new(folder, &structs, form.root());
        printer.message(&info, message.name, Address::Revisions(missing));
    }
    Ok(())
}

/// One distinct layout of a message.
struct DistinctLayout<'s> {
    form: NormalForm<'s>,
    /// The revisions that have it and that nothing declares, oldest first.
    missing: Vec<Revision<'s>>,
    /// The types that declare other revisions which have it.
    declared_by: Vec<Declared>,
}

/// The layouts of a message that have undeclared revisions. The newest comes first, and so takes the
/// message's own name.
fn distinct_layouts<'s>(
    message: &SchemaMessage<'s>,
    messages: &[Declared],
) -> Result<Vec<DistinctLayout<'s>>> {
    let messages = messages.iter().filter(|ty| ty.message == message.name);
    let covered = messages.clone().flat_map(Declared::versions).sorted();
    let mut distinct = hashlink::LinkedHashMap::new();
    for RevisionLayout { revision, layout, .. } in message.layouts() {
        let form = form(layout)?;
        // An entry moves to the end whenever it is used.
        let entry = distinct.entry(signature(&form));
        let same =
            entry.or_insert(DistinctLayout { form, missing: Vec::new(), declared_by: Vec::new() });
        let missing = gaps(revision.versions, covered.clone());
        same.missing.extend(missing.map(|versions| Revision { versions, ..revision }));
        let overlaps = |ty: &&Declared| ty.versions().any(|it| it.overlaps(revision.versions));
        same.declared_by.extend(messages.clone().filter(overlaps).cloned());
    }
    Ok(distinct.into_iter().rev().map(|(_, it)| it).filter(|it| !it.missing.is_empty()).collect())
}

/// Adds revisions to a type that has their layout already, if it can take them all.
fn extend(ty: &Declared, revisions: &[Revision<'_>], folder: &mut Folder) -> bool {
    let words =
        revisions.iter().map(|it| Some((it.versions, revision_for(ty, it, folder.dialect)?)));
    words.collect::<Option<Vec<_>>>().is_some_and(|words| folder.add_revisions(ty, &words))
}
