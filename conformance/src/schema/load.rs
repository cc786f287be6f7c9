//! Reads a schema's files, and gathers the first fault of each.

use std::path::Path;

use wire_core::layout::Store;
use wire_facts::{FileError, list_folder, misspelt_key};

use super::document::{Checked, Document};
use super::error::SchemaError;
use super::file::SchemaFile;
use super::message::{self, Commands};
use super::{model::Schema, reader::SchemaReader};

/// What a schema has at the top of its folder.
const ENTRIES: [&str; 5] = ["protocol.json", "channels.json", "families.json", "messages", "types"];

impl<'s> Schema<'s> {
    /// Loads a folder, unless a file cannot be read, there is no message, or a rule is broken.
    pub fn load(folder: impl AsRef<Path>, store: &'s Store) -> Result<Self, SchemaError> {
        let empty = |path: &Path| {
            FileError::new(path, "holds no message, where a schema has a file for each")
        };
        let (folder, entries) = (folder.as_ref(), list_folder(folder.as_ref())?);
        if entries.is_empty() {
            return Err(empty(folder).into());
        }
        entries.iter().try_for_each(|entry| refuse_misplaced(entry, store))?;
        let mut loader = Loader { store, faults: Vec::new(), is_malformed: false };
        let mut table = |name, keys| loader.file(&folder.join(name), None, keys);
        let protocol = table("protocol.json", &["endian", "cipher", "transport"])?;
        let channels = table("channels.json", &["channels"])?;
        let families = table("families.json", &["families"])?;
        let structs = loader.folder(&folder.join("types"), "struct", &["fields"])?;
        // Without these whole, the fields of a message would only have faults that follow from theirs.
        let framing = protocol.zip(channels).zip(families).filter(|_| loader.faults.is_empty());
        let messages = loader.folder(&folder.join("messages"), "message", message::KEYS)?;
        if messages.is_empty() && loader.faults.is_empty() {
            return Err(empty(&folder.join("messages")).into());
        }
        let schema = framing.and_then(|((a, b), c)| loader.schema([a, b, c], &structs, &messages));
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
    /// The value, unless there is a fault, which is noted.
    fn keep<T>(&mut self, checked: Checked<T>) -> Option<T> {
        checked.map_err(|fault| self.faults.push(fault)).ok()
    }

    /// Reads a file as [`SchemaFile::read`] does.
    fn file(
        &mut self,
        path: &Path,
        key: Option<&str>,
        keys: &[&str],
    ) -> Checked<Option<SchemaFile<'s>>> {
        let root = Document::read(path, self.store)?.root();
        self.is_malformed |= root.is_err();
        Ok(self.keep(root.and_then(|root| SchemaFile::read(root, key, keys))))
    }

    /// Reads each file of a folder, in order of the name that it defines under `key`.
    fn folder(&mut self, folder: &Path, key: &str, keys: &[&str]) -> Checked<Vec<SchemaFile<'s>>> {
        let mut files = Vec::new();
        for path in if folder.exists() { list_folder(folder)? } else { Vec::new() } {
            if path.is_dir() {
                return Err(FileError::new(path, "is a folder, where a schema has only files"));
            } else if path.extension().is_some_and(|it| it.eq_ignore_ascii_case("json")) {
                files.extend(self.file(&path, Some(key), keys)?);
            } else if !is_incidental(&path) {
                let cause = format!("would not be read: the file of a {key} is named Name.json");
                return Err(FileError::new(path, cause));
            }
        }
        Ok(files)
    }

    fn schema(
        &mut self,
        [protocol, channels, families]: [SchemaFile<'s>; 3],
        structs: &[SchemaFile<'s>],
        messages: &[SchemaFile<'s>],
    ) -> Option<Schema<'s>> {
        let mut reader = self.keep(SchemaReader::new(protocol, structs))?;
        let read =
            [reader.families(families), reader.protocol(protocol), reader.channels(channels)];
        read.map(|it| self.keep(it)).into_iter().collect::<Option<()>>()?;
        let structs = structs.iter().filter_map(|&file| self.keep(reader.structure(file)));
        let (structs, mut commands) = (structs.flatten().collect(), Commands::new());
        let messages =
            messages.iter().filter_map(|&file| self.keep(reader.message(file, &mut commands)));
        Some(Schema { messages: messages.collect(), structs, tables: reader.tables })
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
