//! What one protocol is held against. The flags of `check` and the keys of `wire.toml` are one struct.

use std::path::PathBuf;

use serde::{Deserialize, Deserializer, de::Error};
use wire_conformance::payload::parse_hex;

use crate::traffic::CaptureFlags;

#[derive(Clone, Default, clap::Args, Deserialize)]
#[serde(default, deny_unknown_fields, expecting = "a table of paths")]
pub(crate) struct References {
    /// Compare with this facts table
    #[arg(long, value_name = "FILE")]
    #[serde(deserialize_with = "path")]
    pub facts: Option<PathBuf>,
    /// Compare with this schema folder
    #[arg(long, value_name = "DIR")]
    #[serde(deserialize_with = "path")]
    pub schema: Option<PathBuf>,
    /// Compare with this ProtoDef folder
    #[arg(long, value_name = "DIR")]
    #[serde(deserialize_with = "path")]
    pub protodef: Option<PathBuf>,
    /// Run the vectors in this folder or file
    #[arg(long, value_name = "DIR")]
    #[serde(deserialize_with = "path")]
    pub vectors: Option<PathBuf>,
    /// Decode the payloads in this capture, file of rows or folder, and write them back. It can be repeated
    #[arg(long, value_name = "PATH")]
    #[serde(deserialize_with = "one_or_more")]
    pub traffic: Vec<PathBuf>,
    /// Accept the disagreements that this file pins
    #[arg(long, value_name = "FILE")]
    #[serde(deserialize_with = "path")]
    pub pins: Option<PathBuf>,
    /// Fail if anything goes unchecked: a reference that is absent, a message or framing that only
    /// one side has, a selector with no arm, or a message that has no vector
    #[arg(long)]
    pub full_coverage: bool,
    #[command(flatten)]
    pub capture: CaptureFlags,
    /// What the facts table must hash to.
    #[arg(skip)]
    #[serde(deserialize_with = "sha256")]
    pub sha256: Option<[u8; 32]>,
    /// Where to get a third party's references.
    #[arg(skip)]
    pub published: Option<String>,
}

impl References {
    /// Whether there is anything to hold declarations against.
    pub(crate) fn has_source(&self) -> bool {
        let sources = [&self.facts, &self.schema, &self.protodef, &self.vectors];
        sources.into_iter().any(Option::is_some) || !self.traffic.is_empty()
    }
}

fn path<'de, D: Deserializer<'de>>(toml: D) -> Result<Option<PathBuf>, D::Error> {
    let text = String::deserialize(toml)?;
    if text.is_empty() { Err(Error::custom("the path is empty")) } else { Ok(Some(text.into())) }
}

/// A path, or an array of paths.
fn one_or_more<'de, D: Deserializer<'de>>(toml: D) -> Result<Vec<PathBuf>, D::Error> {
    let value = toml::Value::deserialize(toml)?;
    let paths = value.as_array().cloned().unwrap_or_else(|| vec![value]).into_iter();
    paths.filter_map(|it| path(it).map_err(|it| Error::custom(it.message())).transpose()).collect()
}

fn sha256<'de, D: Deserializer<'de>>(toml: D) -> Result<Option<[u8; 32]>, D::Error> {
    let digest = parse_hex(&String::deserialize(toml)?).ok().and_then(|it| it.try_into().ok());
    digest.map(Some).ok_or_else(|| Error::custom("`sha256` is 64 hex digits"))
}
