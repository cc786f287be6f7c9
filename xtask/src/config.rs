//! `wire.toml`: where each protocol's references and pins are.

use std::{
    collections::BTreeMap,
    env, fs,
    path::{Path, PathBuf},
};

use anyhow::{Result, anyhow, bail};
use itertools::Itertools;
use serde::{Deserialize, de::IgnoredAny};
use tempfile::TempDir;
use wire_facts::{FileError, misspelt_key, parse_toml, read_text};

use crate::{coverage::Absent, output, protocol::Protocol, references::References};

pub(crate) const CONFIG_FILE: &str = "wire.toml";
/// The variable that names the folder of third-party references.
const REFERENCE_VARIABLE: &str = "WIRE_REFERENCE";

/// A `wire.toml`. Where there is none, it has no protocols.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Config {
    #[serde(skip)]
    path: PathBuf,
    #[serde(rename = "version")]
    _version: IgnoredAny,
    /// Their paths are as written.
    pub protocols: BTreeMap<String, References>,
}

/// Refuses an array in place of a protocol's table, from which serde would fill a struct by position.
#[derive(Deserialize)]
struct SectionsAsTables {
    #[serde(default, rename = "protocols")]
    _protocols: BTreeMap<String, toml::Table>,
}

/// A protocol's references, as they are found on this machine.
#[derive(Default)]
pub(crate) struct Setup {
    pub references: References,
    /// The third-party references that are not at hand.
    pub absent: Vec<Absent>,
    /// Whether the protocol may have traffic that is not among the references. A claim that they do
    /// not back then fails nothing.
    pub has_other_traffic: bool,
    /// Where the references that a binary carries have been unpacked, until this is dropped.
    pub scratch: Option<TempDir>,
}

impl Config {
    /// The nearest one, in the working folder or above it.
    pub(crate) fn find() -> Result<Self> {
        let here = env::current_dir().map_err(|error| FileError::new(".", error))?;
        let depth = here.ancestors().position(|folder| folder.join(CONFIG_FILE).exists());
        // A relative path keeps the paths in reports short.
        let path = depth.map(|depth| PathBuf::from("../".repeat(depth) + CONFIG_FILE));
        path.map_or(Ok(Self::default()), |path| Self::parse(&read_text(&path)?, path))
    }

    fn parse(text: &str, path: PathBuf) -> Result<Self> {
        let config: Self = parse_toml(&path, text)?;
        parse_toml::<SectionsAsTables>(&path, text)?;
        let mut sections = config.protocols.iter();
        let cause = match sections.find(|(_, it)| it.sha256.is_some() && it.facts.is_none()) {
            Some((name, _)) => format!("`protocols.{name}` has a `sha256`, but no `facts` to hash"),
            None if config.protocols.is_empty() => "has no `[protocols.NAME]` table".into(),
            None => return Ok(Self { path, ..config }),
        };
        bail!(FileError::new(&path, cause))
    }

    /// What a protocol is checked against: as this file says, or else as the binary carries it.
    /// It tells the user of references that are absent.
    pub(crate) fn setup(&self, protocol: &Protocol) -> Result<Setup> {
        let (name, path) = (protocol.name, self.path.display());
        let mut setup = match (self.section(name), protocol.carried) {
            (None, Some(carried)) => {
                let typed = self.protocols.keys().find(|it| misspelt_key(it, &[name]).is_some());
                if let Some(typed) = typed {
                    bail!("{path}: there is no protocol `{typed}`; did you mean `{name}`?");
                } else if !self.protocols.is_empty() {
                    let lack = format!("{path} has no `[protocols.{name}]`");
                    output::warn(lack + ": using the built-in references");
                }
                let scratch = TempDir::new().map_err(|it| anyhow!("no temporary folder: {it}"))?;
                for (path, text) in carried.files {
                    output::write_file(&scratch.path().join(carried.folder).join(path), text)?;
                }
                let setup =
                    Self::parse(carried.config, scratch.path().join(CONFIG_FILE))?.section(name);
                Setup { scratch: Some(scratch), ..setup.unwrap_or_default() }
            }
            (configured, _) => configured.unwrap_or_default(),
        };
        setup.has_other_traffic |=
            setup.references.traffic.is_empty() && self.knows_traffic(protocol)?;
        if !setup.absent.is_empty() {
            let paths = setup.absent.iter().map(|it| &it.path).join(" and ");
            let advice = format!("Set {REFERENCE_VARIABLE} to a folder that holds {paths}.");
            let place =
                setup.references.published.iter().map(|it| format!(" It is published at {it}"));
            output::note(format_args!(
                "{name}: its reference is absent. {advice}{}",
                place.format("")
            ));
        }
        Ok(setup)
    }

    /// Whether a protocol has traffic, at hand or not: as this file says, or as the binary does.
    pub(crate) fn knows_traffic(&self, protocol: &Protocol) -> Result<bool> {
        let has_any =
            |it: &Self| it.protocols.get(protocol.name).is_some_and(|it| !it.traffic.is_empty());
        let carried = protocol.carried.map(|it| Self::parse(it.config, CONFIG_FILE.into()));
        Ok(has_any(self) || carried.transpose()?.as_ref().is_some_and(has_any))
    }

    /// The protocols that have this pins file, each with its references.
    pub(crate) fn with_pins(&self, pins: &Path) -> impl Iterator<Item = (&String, &References)> {
        let pins = fs::canonicalize(pins).ok();
        self.protocols.iter().filter(move |(name, _)| {
            let own = self.section(name).and_then(|it| fs::canonicalize(it.references.pins?).ok());
            own.is_some() && own == pins
        })
    }

    fn section(&self, protocol: &str) -> Option<Setup> {
        let stated = self.protocols.get(protocol)?;
        let (mut references, mut absent) = (stated.clone(), Vec::new());
        let third_party = env::var_os(REFERENCE_VARIABLE).filter(|folder| !folder.is_empty());
        let mut resolve = |path: PathBuf| match path.strip_prefix(format!("${REFERENCE_VARIABLE}"))
        {
            Ok(within) if let Some(folder) = &third_party => Some(Path::new(folder).join(within)),
            Ok(within) => {
                let path = within.display().to_string();
                absent.push(Absent { path, published: stated.published.clone() });
                None
            }
            Err(_) => Some(self.path.parent()?.join(path)),
        };
        let References { facts, schema, protodef, vectors, traffic, pins, .. } = &mut references;
        for path in [facts, schema, protodef, vectors, pins] {
            *path = path.take().and_then(&mut resolve);
        }
        *traffic = traffic.drain(..).filter_map(resolve).collect();
        let has_other_traffic = traffic.len() < stated.traffic.len();
        Some(Setup { has_other_traffic, references, absent, scratch: None })
    }
}
