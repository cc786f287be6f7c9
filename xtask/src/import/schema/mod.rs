//! Imports a schema folder: a type for each distinct layout of each message, filed by system.

mod structs;
mod tables;

use std::path::Path;

use wire_conformance::Schema;
use wire_conformance::schema::{RevisionLayout, SchemaMessage, gaps};
use wire_core::normal::NormalForm;
use wire_core::{Address, Revision, Version};
use wire_facts::FileError;

use self::structs::{Structs, form, signature};
use super::declare::{Declared, Message, Printer, obstacle, revision_for};
use super::folder::{Claim, Folder, Module, Spelling, Wish};
use super::summary::Summary;

/// Declares what the schema has and `out` lacks.
///
/// Each of `clients` gets a module that names the types of that version. With none, a first import
/// makes one for the newest.
pub(crate) fn import(
    schema: &Schema<'_>,
    out: &Path,
    clients: &[Version],
) -> Result<Summary, FileError> {
    let mut folder = Folder::open(out, Spelling::Channels)?;
    let is_first = folder.contents.claims.iter().all(|claim| claim.versions().next().is_none());
    let newest = schema.layouts().map(|it| it.revision.versions.from).max();
    declare(schema, &mut folder, |message| {
        let system = message.system.unwrap_or("general");
        let module = Module::new(system, &format!("Messages of the system {system:?}."));
        Filing { module, name: message.name.into() }
    })?;
    folder.fill_client_modules(if clients.is_empty() && is_first {
        newest.as_slice()
    } else {
        clients
    });
    folder.write()
}

/// Where the types of a message go, and what the newest is called.
pub(super) struct Filing {
    pub module: Module,
    pub name: String,
}

/// Adds the messages, structs and tables that the folder lacks.
pub(super) fn declare(
    schema: &Schema<'_>,
    folder: &mut Folder,
    filing: impl Fn(&SchemaMessage<'_>) -> Filing,
) -> Result<(), FileError> {
    let mut wanted = Vec::new();
    for message in &schema.messages {
        folder.contents.types.reserve(&filing(message).name);
        for variant in variants(message, &folder.contents.claims)? {
            if variant.extend_declared_type(folder) {
                continue;
            }
            match obstacle(variant.form.root(), true) {
                Some(cause) => {
                    let note = |it: &Revision<'_>| {
                        format!("left out {} {}: {cause}", message.name, it.versions)
                    };
                    folder.notes.extend(variant.missing.iter().map(note));
                }
                None => wanted.push(variant),
            }
        }
    }

    let structs = Structs::of(schema, folder.spelling)?;
    let declared = &mut Declared::default();
    tables::declare(&schema.tables, &structs, folder)?;
    structs.declare(wanted.iter().map(|it| (it.since(), it.form.root())), folder, declared);
    for variant in &wanted {
        let Filing { module, name } = filing(variant.message);
        let message = Message {
            module: &module,
            name: variant.message.name,
            wish: Wish { name, since: Some(variant.since()) },
            doc: "",
            address: Address::Revisions(&variant.missing),
        };
        Printer::new(folder, declared, &structs.at(variant.since()), variant.form.root())
            .message(message);
    }
    Ok(())
}

/// One distinct layout of a message.
struct Variant<'m, 's> {
    message: &'m SchemaMessage<'s>,
    form: NormalForm<'s>,
    signature: String,
    /// The revisions that have it and that nothing declares, oldest first.
    missing: Vec<Revision<'s>>,
    /// The types that declare other revisions which have it.
    declared_by: Vec<Claim>,
}

impl Variant<'_, '_> {
    fn since(&self) -> Version {
        self.missing[0].versions.from
    }

    /// Adds the missing revisions to a type that has the layout already, if one can take them.
    fn extend_declared_type(&self, folder: &mut Folder) -> bool {
        self.declared_by.iter().any(|claim| {
            let words = self
                .missing
                .iter()
                .map(|it| Some((it.versions, revision_for(claim, it, folder.spelling)?)));
            words
                .collect::<Option<Vec<_>>>()
                .is_some_and(|words| folder.add_revisions(claim, &words))
        })
    }
}

/// The layouts of a message that have undeclared revisions. The newest comes first, and so takes the
/// message's own name.
fn variants<'m, 's>(
    message: &'m SchemaMessage<'s>,
    claims: &[Claim],
) -> Result<Vec<Variant<'m, 's>>, FileError> {
    let claims: Vec<_> = claims.iter().filter(|claim| claim.message == message.name).collect();
    let mut declared: Vec<_> = claims.iter().flat_map(|claim| claim.versions()).collect();
    declared.sort();

    let mut variants: Vec<Variant<'_, '_>> = Vec::new();
    for RevisionLayout { revision, layout, .. } in message.layouts() {
        let form = form(layout)?;
        let signature = signature(&form);
        let mut variant = match variants.iter().position(|known| known.signature == signature) {
            Some(index) => variants.remove(index),
            None => {
                Variant { message, form, signature, missing: Vec::new(), declared_by: Vec::new() }
            }
        };
        let missing = gaps(revision.versions, declared.iter().copied());
        variant.missing.extend(missing.map(|versions| Revision { versions, ..revision }));
        let overlaps = |claim: &&Claim| claim.versions().any(|it| it.overlaps(revision.versions));
        variant.declared_by.extend(claims.iter().copied().filter(overlaps).cloned());
        variants.insert(0, variant);
    }
    variants.retain(|variant| !variant.missing.is_empty());
    Ok(variants)
}
