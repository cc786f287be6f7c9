//! Reads a schema's files, and gathers the first fault of each.

use std::path::Path;

use wire_core::{framing::Tables, layout::Store};
use wire_facts::{FileError, list_folder, misspelt_key};

use super::document::{Checked, Document, JsonObject};
use super::error::SchemaError;
use super::message::{self, Messages};
use super::model::{Schema, SchemaStruct};
use super::revisions::File;
use super::versions::{Body, Resolver};
use super::{lower, tables, words};

/// What a schema has at the top of its folder.
const ENTRIES: [&str; 5] = ["protocol.json", "channels.json", "families.json", "messages", "types"];

impl<'s> Schema<'s> {
    /// Loads a folder, unless a file cannot be read, there is no message, or a rule is broken.
    pub fn load(folder: impl AsRef<Path>, store: &'s Store) -> Result<Self, SchemaError> {
        let empty =
            |path| FileError::new(path, "holds no message, where a schema has a file for each");
        let (folder, entries) = (folder.as_ref(), list_folder(folder.as_ref())?);
        if entries.is_empty() {
            return Err(empty(folder).into());
        }
        entries.iter().try_for_each(|entry| refuse_misplaced(entry, store))?;
        let [protocol, channels, families, of_messages, of_structs] =
            ENTRIES.map(|it| folder.join(it));
        let mut loader = Loader { store, faults: Vec::new(), is_malformed: false };
        let protocol =
            loader.file(&protocol, |it| File::read("", it, &["endian", "cipher", "transport"]))?;
        let channels = loader.file(&channels, |it| File::read("", it, &["channels"]))?;
        let families = loader.file(&families, |it| File::read("", it, &["families"]))?;
        let structs = loader.folder(&of_structs, "struct", &["fields"])?;
        // Without these whole, the fields of a message would only have faults that follow from theirs.
        let can_resolve = loader.faults.is_empty();
        let messages = loader.folder(&of_messages, "message", message::KEYS)?;
        if messages.is_empty() && loader.faults.is_empty() {
            return Err(empty(&of_messages).into());
        }
        let schema = match [protocol, channels, families] {
            [Some(a), Some(b), Some(c)] if can_resolve => {
                loader.resolve([a, b, c], &structs, &messages)
            }
            _ => None,
        };
        // A fault in a struct is met again by every message that holds it.
        loader.faults.sort();
        loader.faults.dedup();
        match schema {
            Some(schema) if loader.faults.is_empty() => Ok(schema),
            _ if loader.is_malformed => Err(SchemaError::Malformed(loader.faults)),
            _ => Err(SchemaError::Invalid(loader.faults)),
        }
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
        checked.map_err(|fault| self.faults.push(fault)).ok()
    }

    fn file(
        &mut self,
        path: &Path,
        read: impl Fn(JsonObject<'s>) -> Checked<File<'s>>,
    ) -> Checked<Option<File<'s>>> {
        let root = Document::read(path, self.store)?.root();
        self.is_malformed |= root.is_err();
        Ok(self.keep(root.and_then(read)))
    }

    /// Reads each file of a folder, in order of the name that it defines under `key`.
    fn folder(&mut self, folder: &Path, key: &str, keys: &[&str]) -> Checked<Vec<File<'s>>> {
        let mut files = Vec::new();
        for path in if folder.exists() { list_folder(folder)? } else { Vec::new() } {
            if path.is_dir() {
                return Err(FileError::new(path, "is a folder, where a schema has only files"));
            } else if path.extension().is_some_and(|it| it.eq_ignore_ascii_case("json")) {
                files.extend(
                    self.file(&path, |it| File::read(identity(it, key, &path)?, it, keys))?,
                );
            } else if !is_incidental(&path) {
                let cause = format!("would not be read: the file of a {key} is named Name.json");
                return Err(FileError::new(path, cause));
            }
        }
        Ok(files)
    }

    fn resolve(
        &mut self,
        framing: [File<'s>; 3],
        structs: &[File<'s>],
        messages: &[File<'s>],
    ) -> Option<Schema<'s>> {
        let [protocol, channels, families] = &framing;
        let resolver = &mut self.keep(Resolver::new(protocol, structs))?;
        let families = self.keep(tables::families(families, resolver));
        let known = families.unwrap_or_default();
        let protocol = self.keep(tables::protocol(protocol, known, resolver));
        let channels = self.keep(tables::channels(channels, known));
        let containers = self.store.slice(&tables::containers(known));
        let tables =
            Tables { protocol: protocol?, channels: channels?, families: families?, containers };

        let mut structure = |&File { name, ref revisions, .. }| {
            let mut bodies = Vec::new();
            for revision in revisions {
                tables::require_described(&tables, revision)?;
                bodies.extend(lower::bodies(resolver, Body::of_revision(name, revision)?)?);
            }
            Ok(SchemaStruct { name, bodies })
        };
        let structs = structs.iter().filter_map(|file| self.keep(structure(file))).collect();
        let mut reader = Messages::new(tables);
        let messages =
            messages.iter().filter_map(|it| self.keep(reader.read(it, resolver))).collect();
        Some(Schema { messages, structs, tables })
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
    let is_extended = |known: &&str| known.contains('.') && name.starts_with(known);
    let defines = |key| {
        entry.is_file()
            && Document::read(entry, store).and_then(|it| it.root()?.required(key)).is_ok()
    };
    let advice = match misspelt_key(&name, &ENTRIES).or(ENTRIES.into_iter().find(is_extended)) {
        _ if ENTRIES.contains(&&*name) || is_incidental(entry) => return Ok(()),
        Some(meant) => format!("did you mean {meant}?"),
        None if defines("message") => "move it to messages/".into(),
        None if defines("struct") => "move it to types/".into(),
        None => return Ok(()),
    };
    Err(FileError::new(entry, format!("would not be read: {advice}")))
}

fn identity<'s>(file: JsonObject<'s>, key: &str, path: &Path) -> Checked<&'s str> {
    let node = file.spelt_as(&[key])?.required(key)?;
    let name = node.text()?;
    let cause = format_args!("{name:?} is not a name: a capital, then letters and digits");
    node.require(words::is_identity(name), cause)?;
    let cause = format_args!("the file that defines `{name}` is named {name}.json");
    node.require(path.ends_with(format!("{name}.json")), cause).map(|()| name)
}
