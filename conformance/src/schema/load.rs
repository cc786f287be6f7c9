//! Reads a schema's files, and gathers the first fault of each.

use std::path::Path;

use wire_core::layout::Store;
use wire_facts::{FileError, list_folder, misspelt_key};

use super::{
    document::{Document, JsonObject},
    error::{Checked, SchemaError},
    lower,
    message::{Claims, MessageDef},
    model::{Schema, SchemaStruct},
    revisions,
    tables::{self, Framing},
    versions::{Resolver, StructRevisions},
    words,
};

/// What a schema has at the top of its folder.
const ENTRIES: [&str; 5] = ["protocol.json", "channels.json", "families.json", "messages", "types"];

impl<'s> Schema<'s> {
    /// Loads and validates a folder.
    ///
    /// # Errors
    ///
    /// If a file cannot be read, there is no message, or a rule is broken.
    pub fn load(folder: impl AsRef<Path>, store: &'s Store) -> Result<Self, SchemaError> {
        load(folder.as_ref(), store)
    }
}

fn load<'s>(folder: &Path, store: &'s Store) -> Result<Schema<'s>, SchemaError> {
    let entries = list_folder(folder)?;
    if entries.is_empty() {
        return Err(SchemaError::Empty(folder.into()));
    }
    entries.iter().try_for_each(|entry| refuse_misplaced(entry, store))?;
    let mut loader = Loader { store, faults: Vec::new(), is_malformed: false };
    let path = |name| folder.join(name);
    let protocol =
        loader.file(&path("protocol.json"), |file| tables::read_protocol(file, store))?;
    let channels =
        loader.file(&path("channels.json"), |file| tables::read_channels(file, store))?;
    let families =
        loader.file(&path("families.json"), |file| tables::read_families(file, store))?;
    let structs = loader.folder(&path("types"), "struct", |name, file| {
        Ok((name, revisions::read(file, |revision, _| revision.required("fields"))?))
    })?;
    // Without these whole, the fields of a message would only have faults that follow from theirs.
    let can_resolve = loader.faults.is_empty();
    let messages = loader
        .folder(&path("messages"), "message", |name, file| MessageDef::read(name, file, store))?;
    if messages.is_empty() && loader.faults.is_empty() {
        return Err(SchemaError::Empty(path("messages")));
    }
    let schema = match (protocol, channels, families) {
        (Some(protocol), Some(channels), Some(families)) if can_resolve => {
            let framing = Framing { protocol, channels, families };
            loader.resolve(&framing, &structs.into_iter().collect(), &messages)
        }
        _ => None,
    };
    loader.faults.sort_by(|a, b| a.file.cmp(&b.file));
    match schema {
        Some(schema) if loader.faults.is_empty() => Ok(schema),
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
        read: impl FnOnce(&mut JsonObject<'s>) -> Checked<T>,
    ) -> Result<Option<T>, SchemaError> {
        let document = Document::read(path, self.store)?;
        let root = document.root();
        self.is_malformed |= root.is_err();
        Ok(self.keep(root.and_then(|root| root.read(read))))
    }

    /// Reads each file of a folder, in order of the name that it defines under `key`.
    fn folder<T>(
        &mut self,
        folder: &Path,
        key: &'static str,
        read: impl Fn(&'s str, &mut JsonObject<'s>) -> Checked<T>,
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
            } else if !is_incidental(&path) {
                let cause = format!("would not be read: the file of a {key} is named Name.json");
                return Err(FileError::new(path, cause).into());
            }
        }
        Ok(defined)
    }

    fn resolve(
        &mut self,
        framing: &Framing<'s>,
        structs: &StructRevisions<'s>,
        messages: &[MessageDef<'s>],
    ) -> Option<Schema<'s>> {
        let byte_orders = framing.byte_orders();
        let mut resolver = Resolver::new(self.store, structs, &byte_orders);
        let tables = self.keep(framing.resolve(&mut resolver))?;
        let mut schema = Schema { messages: Vec::new(), structs: Vec::new(), tables };
        for (&name, revisions) in structs {
            let bodies = revisions.iter().map(|revision| {
                framing.require_described(revision.versions, &revision.place)?;
                lower::bodies(&mut resolver, name, revision, None)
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
        Some(schema)
    }
}

/// Whether a file is prose, or one that an editor or a file manager leaves behind.
fn is_incidental(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    ["readme", "readme.txt", "thumbs.db", "desktop.ini"].contains(&&*name)
        || name.ends_with(".md")
        || name.ends_with('~')
}

/// Refuses an entry at the top of the folder that was meant to be read and would not be. Others are
/// ignored, since the format may gain files.
fn refuse_misplaced(entry: &Path, store: &Store) -> Checked<()> {
    let name = entry.file_name().unwrap_or_default().to_string_lossy();
    if ENTRIES.contains(&&*name) || is_incidental(entry) {
        return Ok(());
    }
    let is_extended = |known: &&str| known.contains('.') && name.starts_with(known);
    if let Some(meant) = misspelt_key(&name, &ENTRIES).or(ENTRIES.into_iter().find(is_extended)) {
        return Err(FileError::new(entry, format!("would not be read: did you mean {meant}?")));
    }
    let document =
        Some(entry).filter(|it| it.is_file()).and_then(|it| Document::read(it, store).ok());
    let Some(mut root) = document.and_then(|it| it.root().ok()) else { return Ok(()) };
    for (key, folder) in [("message", "messages"), ("struct", "types")] {
        if root.take(key).is_some() {
            return Err(FileError::new(entry, format!("would not be read: move it to {folder}/")));
        }
    }
    Ok(())
}

fn identity(file: &mut JsonObject<'_>, key: &'static str, path: &Path) -> Checked<String> {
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
