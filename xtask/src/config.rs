//! `wire.toml`: where each protocol's references and pins are.

use std::{
    collections::BTreeMap,
    env,
    path::{Path, PathBuf},
};

use serde::{
    Deserialize, Deserializer,
    de::{Error, IgnoredAny},
};
use wire_facts::{FileError, misspelt_key, parse_toml, read_text};

use crate::{
    coverage::Absent,
    failure::{Failure, Result},
    output,
    protocol::Protocol,
    references::{CONFIG_FILE, REFERENCE_VARIABLE, References, Setup},
    traffic::CaptureFlags,
};

/// A `wire.toml`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Config {
    #[serde(skip)]
    path: PathBuf,
    #[serde(rename = "version")]
    _version: Option<IgnoredAny>,
    #[serde(default)]
    protocols: BTreeMap<String, ProtocolKeys>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a table of paths")]
struct ProtocolKeys {
    facts: Option<StatedPath>,
    schema: Option<StatedPath>,
    protodef: Option<StatedPath>,
    vectors: Option<StatedPath>,
    #[serde(default, deserialize_with = "one_or_more")]
    traffic: Vec<StatedPath>,
    #[serde(default)]
    capture: CaptureFlags,
    pins: Option<StatedPath>,
    sha256: Option<Sha256>,
    published: Option<String>,
    #[serde(default)]
    full_coverage: bool,
}

#[derive(Deserialize)]
#[serde(try_from = "String")]
struct StatedPath(PathBuf);

impl TryFrom<String> for StatedPath {
    type Error = &'static str;

    fn try_from(text: String) -> std::result::Result<Self, Self::Error> {
        if text.is_empty() { Err("the path is empty") } else { Ok(Self(text.into())) }
    }
}

/// A path, or an array of paths.
fn one_or_more<'de, D: Deserializer<'de>>(
    toml: D,
) -> std::result::Result<Vec<StatedPath>, D::Error> {
    let paths = match toml::Value::deserialize(toml)? {
        toml::Value::Array(paths) => paths,
        path => vec![path],
    };
    let stated = |path: toml::Value| path.try_into().map_err(|it| Error::custom(it.message()));
    paths.into_iter().map(stated).collect()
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
        let Some(depth) = here.ancestors().position(|folder| folder.join(CONFIG_FILE).exists())
        else {
            return Ok(None);
        };
        // A relative path keeps the paths in reports short.
        let folder: PathBuf = std::iter::repeat_n("..", depth).collect();
        Self::load(folder.join(CONFIG_FILE)).map(Some)
    }

    fn load(path: PathBuf) -> Result<Self> {
        let config: Self = parse_toml(&path, &read_text(&path)?)?;
        let mut sections = config.protocols.iter();
        let cause = match sections.find(|(_, it)| it.sha256.is_some() && it.facts.is_none()) {
            Some((name, _)) => format!("`protocols.{name}` has a `sha256`, but no `facts` to hash"),
            None if config.protocols.is_empty() => "has no `[protocols.NAME]` table".into(),
            None => return Ok(Self { path, ..config }),
        };
        Err(FileError::new(&path, cause).into())
    }

    /// What a protocol is checked against: as a `wire.toml` says, or else as the binary carries it.
    pub(crate) fn setup(found: Option<&Self>, protocol: &Protocol) -> Result<Option<Setup>> {
        let mut configured = found.and_then(|config| config.section(protocol.name));
        if let Some(setup) = configured.as_mut().filter(|it| it.references.traffic.is_empty()) {
            setup.has_other_traffic = Self::knows_traffic(found, protocol)?;
        }
        let (None, Some(carried)) = (&configured, protocol.carried) else { return Ok(configured) };
        if let Some(Self { path, protocols, .. }) = found {
            let (path, name) = (path.display(), protocol.name);
            if let Some(typed) = protocols.keys().find(|it| misspelt_key(it, &[name]).is_some()) {
                let why = format!("{path}: there is no protocol `{typed}`; did you mean `{name}`?");
                return Err(Failure::usage(why));
            }
            output::warn(format_args!(
                "{path} has no `[protocols.{name}]`: using the built-in references"
            ));
        }
        let scratch =
            tempfile::tempdir().map_err(|error| Failure::file(&env::temp_dir(), error))?;
        let files =
            carried.files.iter().map(|(path, text)| (Path::new(carried.folder).join(path), text));
        for (path, text) in files.chain([(CONFIG_FILE.into(), &carried.config)]) {
            output::write_file(&scratch.path().join(path), text)?;
        }
        let setup = Self::load(scratch.path().join(CONFIG_FILE))?.section(protocol.name);
        Ok(setup.map(|setup| Setup { scratch: Some(scratch), ..setup }))
    }

    /// Whether a protocol has traffic, at hand or not: as a `wire.toml` says, or as the binary does.
    pub(crate) fn knows_traffic(found: Option<&Self>, protocol: &Protocol) -> Result<bool> {
        let carried =
            protocol.carried.map(|it| parse_toml::<Self>(CONFIG_FILE.as_ref(), it.config));
        let carried = carried.transpose()?;
        let mut sections =
            found.into_iter().chain(&carried).filter_map(|it| it.protocols.get(protocol.name));
        Ok(sections.any(|section| !section.traffic.is_empty()))
    }

    /// The protocols that the file names, each with its references.
    pub(crate) fn sections(&self) -> impl Iterator<Item = (&str, Setup)> {
        self.protocols.keys().filter_map(|name| Some((&**name, self.section(name)?)))
    }

    fn section(&self, protocol: &str) -> Option<Setup> {
        let section = self.protocols.get(protocol)?;
        let reference_folder = env::var_os(REFERENCE_VARIABLE).filter(|folder| !folder.is_empty());
        let mut absent = Vec::new();
        let mut resolve = |StatedPath(path): &StatedPath| match (
            path.strip_prefix(format!("${REFERENCE_VARIABLE}")),
            &reference_folder,
        ) {
            (Ok(within), Some(folder)) => Some(Path::new(folder).join(within)),
            (Ok(within), None) => {
                absent.push(Absent { path: within.into(), published: section.published.clone() });
                None
            }
            (Err(_), _) => Some(self.path.parent()?.join(path)),
        };
        let references = References {
            facts: section.facts.as_ref().and_then(&mut resolve),
            schema: section.schema.as_ref().and_then(&mut resolve),
            protodef: section.protodef.as_ref().and_then(&mut resolve),
            vectors: section.vectors.as_ref().and_then(&mut resolve),
            traffic: section.traffic.iter().filter_map(&mut resolve).collect(),
            capture: section.capture.clone(),
            pins: section.pins.as_ref().and_then(&mut resolve),
        };
        let sha256 = section.sha256.map(|Sha256(digest)| digest);
        Some(Setup {
            has_other_traffic: references.traffic.len() < section.traffic.len(),
            references,
            sha256,
            absent,
            full_coverage: section.full_coverage,
            scratch: None,
        })
    }
}
