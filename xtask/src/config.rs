//! `wire.toml`: where each protocol's references and pins are.

use std::{
    collections::BTreeMap,
    env,
    path::{Path, PathBuf},
};

use serde::{Deserialize, de::IgnoredAny};
use toml::Spanned;
use wire_facts::{FileError, read_text};

use crate::{
    Protocol,
    failure::{Failure, Result},
    output,
    references::{References, Setup},
    suggest,
};

pub(crate) const FILE_NAME: &str = "wire.toml";
/// The variable that names the folder of third-party references.
pub(crate) const REFERENCE_VARIABLE: &str = "WIRE_REFERENCE";
/// The version of the file's format that this release reads.
const FORMAT_VERSION: i64 = 1;

/// A `wire.toml`.
pub(crate) struct Config {
    path: PathBuf,
    protocols: BTreeMap<String, Section>,
}

/// Read alone first, because a later format may give the rest another form.
#[derive(Deserialize)]
struct Format {
    version: Option<Spanned<i64>>,
}

#[derive(Deserialize)]
struct Document {
    #[serde(default)]
    protocols: BTreeMap<String, Section>,
    #[serde(flatten)]
    others: BTreeMap<String, IgnoredAny>,
}

#[derive(Deserialize)]
#[serde(expecting = "a table of paths")]
struct Section {
    facts: Option<StatedPath>,
    schema: Option<StatedPath>,
    vectors: Option<StatedPath>,
    pins: Option<StatedPath>,
    sha256: Option<Sha256>,
    published: Option<String>,
    #[serde(flatten)]
    others: BTreeMap<String, IgnoredAny>,
}

const SECTION_KEYS: [&str; 6] = ["facts", "schema", "vectors", "pins", "sha256", "published"];

#[derive(Deserialize)]
#[serde(try_from = "String")]
struct StatedPath(PathBuf);

impl TryFrom<String> for StatedPath {
    type Error = &'static str;

    fn try_from(text: String) -> std::result::Result<Self, Self::Error> {
        if text.is_empty() { Err("the path is empty") } else { Ok(Self(text.into())) }
    }
}

#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "String")]
struct Sha256([u8; 32]);

impl TryFrom<String> for Sha256 {
    type Error = &'static str;

    fn try_from(text: String) -> std::result::Result<Self, Self::Error> {
        let bytes = wire_conformance::payload::parse_hex(&text)
            .ok()
            .and_then(|bytes| bytes.try_into().ok());
        bytes.map(Self).ok_or("`sha256` is 64 hex digits")
    }
}

impl Config {
    /// The nearest one, in the working folder or above it.
    pub(crate) fn find() -> Result<Option<Self>> {
        let here = env::current_dir().map_err(|error| Failure::file(".".as_ref(), error))?;
        let Some(depth) = here.ancestors().position(|folder| folder.join(FILE_NAME).exists())
        else {
            return Ok(None);
        };
        // A relative path keeps the paths in reports short.
        let folder: PathBuf = std::iter::repeat_n("..", depth).collect();
        Self::load(folder.join(FILE_NAME)).map(Some)
    }

    fn load(path: PathBuf) -> Result<Self> {
        let text = read_text(&path)?;
        let broken = |error| FileError::toml(&path, &text, &error);
        let Format { version } = toml::from_str(&text).map_err(broken)?;
        if let Some(version) = version.filter(|version| *version.get_ref() != FORMAT_VERSION) {
            let cause = format!("is in format {version}, and this release reads {FORMAT_VERSION}");
            let line = text[..version.span().start].split('\n').count();
            return Err(FileError::new(&path, cause).at_line(line).into());
        }
        let Document { protocols, others } = toml::from_str(&text).map_err(broken)?;

        // A later release may add keys, but a misspelt one must not go by without a word.
        let ignore = |key: &str, place: &str, known: &[&str]| {
            let hint = suggest::hint(key, known.iter().copied());
            output::warn(format_args!("{}: ignoring `{place}{key}`{hint}", path.display()));
        };
        for key in others.keys().filter(|key| *key != "version") {
            ignore(key, "", &["version", "protocols"]);
        }
        for (name, section) in &protocols {
            for key in section.others.keys() {
                ignore(key, &format!("protocols.{name}."), &SECTION_KEYS);
            }
        }
        if protocols.is_empty() {
            return Err(FileError::new(&path, "has no `[protocols.NAME]` table").into());
        }
        Ok(Self { path, protocols })
    }

    /// What a protocol is checked against: as a `wire.toml` says, or else as the binary carries it.
    pub(crate) fn setup(found: Option<&Self>, protocol: &Protocol) -> Result<Option<Setup>> {
        let configured = found.and_then(|config| config.section(protocol.name));
        let (None, Some(carried)) = (&configured, protocol.carried) else { return Ok(configured) };
        if let Some(Self { path, .. }) = found {
            let (path, name) = (path.display(), protocol.name);
            output::warn(format_args!(
                "{path} has no `[protocols.{name}]`: using the built-in references"
            ));
        }
        let scratch =
            tempfile::tempdir().map_err(|error| Failure::file(&env::temp_dir(), error))?;
        let files =
            carried.files.iter().map(|(path, text)| (Path::new(carried.folder).join(path), text));
        for (path, text) in files.chain([(FILE_NAME.into(), &carried.config)]) {
            output::write_file(&scratch.path().join(path), text)?;
        }
        let setup = Self::load(scratch.path().join(FILE_NAME))?.section(protocol.name);
        Ok(setup.map(|setup| Setup { scratch: Some(scratch), ..setup }))
    }

    /// Says which protocols the file names and the binary lacks, as they go unchecked.
    pub(crate) fn warn_of_others(&self, protocols: &[Protocol]) {
        for name in self.protocols.keys() {
            if let Err(unknown) = Protocol::named(name, protocols) {
                output::warn(format_args!("{}: in this binary {unknown}", self.path.display()));
            }
        }
    }

    fn section(&self, protocol: &str) -> Option<Setup> {
        let section = self.protocols.get(protocol)?;
        let reference_folder = env::var_os(REFERENCE_VARIABLE).filter(|folder| !folder.is_empty());
        let mut absent = Vec::new();
        let mut resolve = |path: &Option<StatedPath>| {
            let StatedPath(path) = path.as_ref()?;
            match (path.strip_prefix(format!("${REFERENCE_VARIABLE}")), &reference_folder) {
                (Ok(within), Some(folder)) => Some(Path::new(folder).join(within)),
                (Ok(within), None) => {
                    absent.push(within.to_owned());
                    None
                }
                (Err(_), _) => Some(self.path.parent()?.join(path)),
            }
        };
        let references = References {
            facts: resolve(&section.facts),
            schema: resolve(&section.schema),
            vectors: resolve(&section.vectors),
            pins: resolve(&section.pins),
        };
        let sha256 = section.sha256.map(|Sha256(digest)| digest);
        Some(Setup {
            references,
            sha256,
            absent,
            published: section.published.clone(),
            scratch: None,
        })
    }
}
