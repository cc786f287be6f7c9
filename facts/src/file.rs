//! Reads and writes the text files that users keep, and says where one is broken.

use std::fmt;
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use serde::{Deserialize, de::DeserializeOwned};
use toml::Spanned;

use crate::{keys::refuse_misspelt, printable::printable};

/// The version of Wire's own formats that this release reads and writes.
pub(crate) const FORMAT_VERSION: i64 = 1;

/// The largest file that is read: 64 MiB.
pub const MAX_FILE_BYTES: u64 = 64 << 20;

/// How many folders deep a file may lie. It also ends a loop of links.
const MAX_FOLDER_DEPTH: usize = 16;

/// A file that cannot be read, understood or written. It displays as `file:line: cause`.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct FileError {
    /// The file.
    pub file: PathBuf,
    /// The line, from 1, if the fault is on one.
    pub line: Option<usize>,
    /// What is wrong.
    pub cause: String,
}

impl FileError {
    /// A fault of the file as a whole.
    pub fn new(file: impl AsRef<Path>, cause: impl fmt::Display) -> Self {
        Self { file: file.as_ref().into(), line: None, cause: cause.to_string() }
    }

    /// A file or folder that the system would not read.
    fn unreadable(file: impl AsRef<Path>, error: &io::Error) -> Self {
        Self::new(file, format_args!("cannot be read: {error}"))
    }

    fn at_byte(file: &Path, text: &[u8], offset: usize, cause: impl fmt::Display) -> Self {
        let breaks = text.iter().take(offset).filter(|&&byte| byte == b'\n').count();
        Self::new(file, cause).at_line(1 + breaks)
    }

    /// Says which line the fault is on.
    pub fn at_line(self, line: usize) -> Self {
        Self { line: Some(line), ..self }
    }

    /// JSON that is malformed or has the wrong form. For JSON Lines, follow it with
    /// [`at_line`](Self::at_line).
    pub fn json(file: impl AsRef<Path>, error: &serde_json::Error) -> Self {
        let (text, line, column) = (error.to_string(), error.line(), error.column());
        match text.strip_suffix(&format!(" at line {line} column {column}")) {
            Some(cause) => Self::new(file, format!("{cause}, at column {column}")).at_line(line),
            None => Self::new(file, text),
        }
    }
}

impl fmt::Display for FileError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let line = self.line.map(|line| format!(":{line}")).unwrap_or_default();
        f.write_str(&printable(&format!("{}{line}: {}", self.file.display(), self.cause)))
    }
}

// `unwrap` and `main` print this form, so it reads the same.
impl fmt::Debug for FileError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl std::error::Error for FileError {}

/// The text of a UTF-8 file of at most [`MAX_FILE_BYTES`], without any byte-order mark.
pub fn read_text(path: impl AsRef<Path>) -> Result<String, FileError> {
    Ok(without_mark(&read_as_saved(path)?).into())
}

/// As [`read_text`], but it keeps a byte-order mark.
pub fn read_as_saved(path: impl AsRef<Path>) -> Result<String, FileError> {
    let file = File::open(&path).map_err(|error| FileError::unreadable(&path, &error))?;
    read_utf8(path.as_ref(), file)
}

/// As [`read_text`], for a source that is open already. Errors name `path`.
pub fn read_stream(path: impl AsRef<Path>, source: impl Read) -> Result<String, FileError> {
    Ok(without_mark(&read_utf8(path.as_ref(), source)?).into())
}

fn read_utf8(path: &Path, source: impl Read) -> Result<String, FileError> {
    let mut bytes = Vec::new();
    let size = source.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes);
    let size = size.map_err(|error| FileError::unreadable(path, &error))?;
    if size as u64 > MAX_FILE_BYTES {
        let limit = MAX_FILE_BYTES >> 20;
        return Err(FileError::new(path, format!("is larger than the limit of {limit} MiB")));
    }
    String::from_utf8(bytes).map_err(|error| {
        let at = error.utf8_error().valid_up_to();
        FileError::at_byte(path, error.as_bytes(), at, "is not UTF-8 text: save it as UTF-8")
    })
}

/// Reads one of Wire's own TOML formats. Errors name `path`.
pub fn parse_toml<T: DeserializeOwned>(path: &Path, text: &str) -> Result<T, FileError> {
    /// Read alone first, because a later format may give the rest another form.
    #[derive(Deserialize)]
    struct FormatVersion {
        version: Option<Spanned<i64>>,
    }
    let broken = |error: toml::de::Error| {
        let at = error.span().unwrap_or_default().start;
        FileError::at_byte(path, text.as_bytes(), at, with_suggestion(error.message()))
    };
    let FormatVersion { version } = toml::from_str(text).map_err(broken)?;
    if let Some(version) = version.filter(|version| *version.get_ref() != FORMAT_VERSION) {
        let cause = format!("is in format {version}, and this release reads {FORMAT_VERSION}");
        return Err(FileError::at_byte(path, text.as_bytes(), version.span().start, cause));
    }
    toml::from_str(text).map_err(broken)
}

/// Serde's message for an unknown key quotes that key, and then each that is known.
fn with_suggestion(message: &str) -> String {
    let quoted: Vec<_> = message.split('`').skip(1).step_by(2).collect();
    let keys = quoted.split_first().filter(|_| message.starts_with("unknown field"));
    let misspelt = keys.and_then(|(&key, known)| refuse_misspelt([key], known).err());
    misspelt.unwrap_or_else(|| message.replacen("unknown field", "unknown key", 1))
}

/// How safe a file must be once it is written.
#[derive(Clone, Copy, PartialEq)]
pub enum Keep {
    /// It has people's work, so the write waits for the disk.
    ThroughPowerLoss,
    /// It can be made again.
    WhileRunning,
}

/// Replaces or creates a file in one step, so that a failure leaves what was there.
pub fn write_text(path: impl AsRef<Path>, text: &str, keep: Keep) -> Result<(), FileError> {
    let path = path.as_ref();
    replace(path, text, keep)
        .map_err(|error| FileError::new(path, format!("cannot be written: {error}")))
}

fn replace(path: &Path, text: &str, keep: Keep) -> io::Result<()> {
    // Through a link, it is the file that is replaced and not the link.
    let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    // An ordinary file: a temporary one would be its owner's alone.
    let draft = tempfile::Builder::new()
        .make_in(path.parent().unwrap_or(&path), |draft| File::create_new(draft))?;
    if let Ok(existing) = fs::metadata(&path) {
        draft.as_file().set_permissions(existing.permissions())?;
    }
    draft.as_file().write_all(text.as_bytes())?;
    if keep == Keep::ThroughPowerLoss {
        draft.as_file().sync_all()?;
    }
    draft.persist(path)?;
    Ok(())
}

/// The paths in a folder, in order, without the hidden files that editors and systems leave there.
pub fn list_folder(folder: &Path) -> Result<Vec<PathBuf>, FileError> {
    let entries = fs::read_dir(folder).and_then(Iterator::collect::<io::Result<Vec<_>>>);
    let mut entries = entries.map_err(|error| FileError::unreadable(folder, &error))?;
    entries.retain(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."));
    entries.sort_by_key(fs::DirEntry::file_name);
    Ok(entries.iter().map(fs::DirEntry::path).collect())
}

/// The files in and below a folder, in order. Any other path gives itself.
pub fn list_files(path: &Path) -> Result<Vec<PathBuf>, FileError> {
    let (mut files, mut pending) = (Vec::new(), vec![(path.to_owned(), 0)]);
    while let Some((path, depth)) = pending.pop() {
        if !path.is_dir() {
            files.push(path);
        } else if depth > MAX_FOLDER_DEPTH {
            let cause = format!("is more than {MAX_FOLDER_DEPTH} folders deep");
            return Err(FileError::new(path, cause));
        } else {
            pending.extend(list_folder(&path)?.into_iter().rev().map(|inner| (inner, depth + 1)));
        }
    }
    Ok(files)
}

/// A file's extension in lower case, without the `.txt` that an editor may have added.
pub fn extension(path: &Path) -> String {
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    name.trim_end_matches(".txt").rsplit_once('.').map_or("", |(_, extension)| extension).into()
}

pub(crate) fn without_mark(text: &str) -> &str {
    text.strip_prefix('\u{feff}').unwrap_or(text)
}
