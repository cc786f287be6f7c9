//! Reads a schema's files, and gathers the first fault of each.

use std::path::Path;

use wire_core::layout::Store;
use wire_facts::{FileError, list_folder};

use super::{
    Schema, SchemaStruct,
    document::{Document, Object},
    error::{Checked, SchemaError},
    field::read_fields,
    message::{Claims, MessageDef},
    resolve::{Resolver, Structs},
    revisions,
    tables::{self, Framing},
    words,
};

pub(super) fn load<'s>(folder: &Path, store: &'s Store) -> Result<Schema<'s>, SchemaError> {
    if list_folder(folder)?.is_empty() {
        return Err(SchemaError::Empty(folder.into()));
    }
    let mut loader = Loader { store, faults: Vec::new(), is_malformed: false };
    let path = |name| folder.join(name);
    let protocol =
        loader.file(&path("protocol.json"), |file| tables::read_protocol(file, store))?;
    let channels =
        loader.file(&path("channels.json"), |file| tables::read_channels(file, store))?;
    let families =
        loader.file(&path("families.json"), |file| tables::read_families(file, store))?;
    let structs = loader.folder(&path("types"), "struct", |name, file| {
        let fields =
            |revision: &mut Object<'_, 's>, _| read_fields(&revision.required("fields")?, store);
        Ok((name, revisions::read(file, fields)?))
    })?;
    let messages = loader
        .folder(&path("messages"), "message", |name, file| MessageDef::read(name, file, store))?;

    match (protocol, channels, families) {
        (Some(protocol), Some(channels), Some(families)) if loader.faults.is_empty() => {
            if messages.is_empty() {
                return Err(SchemaError::Empty(path("messages")));
            }
            let framing = Framing { protocol, channels, families };
            loader.resolve(&framing, &structs.into_iter().collect(), &messages)
        }
        _ if loader.is_malformed => Err(SchemaError::Malformed(loader.faults)),
        _ => Err(SchemaError::Invalid(loader.faults)),
    }
}

struct Loader<'s> {
    store: &'s Store,
    faults: Vec<FileError>,
    /// Some file is not a JSON object at all.
    is_malformed: bool,
}

impl<'s> Loader<'s> {
    fn keep<T>(&mut self, checked: Checked<T>) -> Option<T> {
        // A fault in a struct is met again by every message that holds it.
        let new = checked.as_ref().err().filter(|fault| !self.faults.contains(fault));
        self.faults.extend(new.cloned());
        checked.ok()
    }

    fn file<T>(
        &mut self,
        path: &Path,
        read: impl FnOnce(&mut Object<'_, 's>) -> Checked<T>,
    ) -> Result<Option<T>, SchemaError> {
        let document = Document::read(path, self.store)?;
        let root = document.root();
        self.is_malformed |= root.is_err();
        Ok(self.keep(root.and_then(|mut root| read(&mut root))))
    }

    /// Reads each file of a folder, in order of the name that it defines under `key`.
    fn folder<T>(
        &mut self,
        folder: &Path,
        key: &str,
        read: impl Fn(&'s str, &mut Object<'_, 's>) -> Checked<T>,
    ) -> Result<Vec<T>, SchemaError> {
        let (store, mut defined) = (self.store, Vec::new());
        let paths = if folder.exists() { list_folder(folder)? } else { Vec::new() };
        for path in paths {
            if path.is_dir() {
                return Err(
                    FileError::new(path, "is a folder, where a schema has only files").into()
                );
            }
            if path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("json")) {
                defined.extend(
                    self.file(&path, |file| read(store.text(&identity(file, key, &path)?), file))?,
                );
            }
        }
        Ok(defined)
    }

    fn resolve(
        mut self,
        framing: &Framing<'s>,
        structs: &Structs<'s>,
        messages: &[MessageDef<'s>],
    ) -> Result<Schema<'s>, SchemaError> {
        let byte_orders = framing.byte_orders();
        let mut resolver = Resolver::new(self.store, structs, &byte_orders);
        let tables = framing.resolve(&mut resolver).map_err(|it| SchemaError::Invalid(vec![it]))?;
        let mut schema = Schema { messages: Vec::new(), structs: Vec::new(), tables };
        for (&name, revisions) in structs {
            let bodies = revisions.iter().map(|revision| {
                framing.require_described(revision.versions, &revision.place)?;
                resolver.bodies(name, revision)
            });
            let bodies = self.keep(bodies.collect::<Checked<Vec<_>>>());
            schema
                .structs
                .extend(bodies.map(|bodies| SchemaStruct { name, bodies: bodies.concat() }));
        }
        let mut claims = Claims::new(tables);
        for message in messages {
            schema.messages.extend(self.keep(message.resolve(framing, &mut claims, &mut resolver)));
        }
        if self.faults.is_empty() { Ok(schema) } else { Err(SchemaError::Invalid(self.faults)) }
    }
}

fn identity(file: &mut Object<'_, '_>, key: &str, path: &Path) -> Checked<String> {
    let node = file.required(key)?;
    let name = node.text()?;
    node.place.require(
        words::is_identity(&name),
        format_args!("{name:?} is not a name: a capital, then letters and digits"),
    )?;
    node.place.require(
        path.file_name().is_some_and(|file| *file == *format!("{name}.json")),
        format_args!("the file that defines `{name}` is named {name}.json"),
    )?;
    Ok(name)
}
