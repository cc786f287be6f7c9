//! What one protocol is held against, and what comes of that.

use std::{
    fs,
    path::{Path, PathBuf},
};

use sha2::{Digest, Sha256};
use tempfile::TempDir;
use wire_conformance::{
    Schema, SchemaError,
    protodef::ProtoDef,
    schema::BrokenRule,
    traffic::TrafficReport,
    vectors::{VectorReport, Vectors},
};
use wire_core::layout::Store;
use wire_facts::{Pins, Report, Table, read_text};

use crate::{
    coverage::{Absent, Coverage, Unread},
    failure::{Failure, Result},
    protocol::Protocol,
    traffic::{CaptureFlags, TrafficFiles},
    verified::Verification,
};

/// The file that says where each protocol's references are.
pub(crate) const CONFIG_FILE: &str = "wire.toml";
/// The variable that names the folder of third-party references.
pub(crate) const REFERENCE_VARIABLE: &str = "WIRE_REFERENCE";

/// The files of a check.
#[derive(Clone, Default, clap::Args)]
pub(crate) struct References {
    /// Compare with this facts table
    #[arg(long, value_name = "FILE")]
    pub facts: Option<PathBuf>,
    /// Compare with this schema folder
    #[arg(long, value_name = "DIR")]
    pub schema: Option<PathBuf>,
    /// Compare with this ProtoDef folder
    #[arg(long, value_name = "DIR")]
    pub protodef: Option<PathBuf>,
    /// Run the vectors in this folder or file
    #[arg(long, value_name = "DIR")]
    pub vectors: Option<PathBuf>,
    /// Decode the payloads in this capture, file of rows or folder, and write them back. It can be repeated
    #[arg(long, value_name = "PATH")]
    pub traffic: Vec<PathBuf>,
    /// Accept the disagreements that this file pins
    #[arg(long, value_name = "FILE")]
    pub pins: Option<PathBuf>,
    #[command(flatten)]
    pub capture: CaptureFlags,
}

impl References {
    /// Whether there is anything to hold declarations against.
    pub(crate) fn has_source(&self) -> bool {
        self.facts.is_some()
            || self.schema.is_some()
            || self.protodef.is_some()
            || self.vectors.is_some()
            || !self.traffic.is_empty()
    }
}

/// A protocol's references, and what else `wire.toml` says of them.
#[derive(Default)]
pub(crate) struct Setup {
    pub references: References,
    /// What the facts table must hash to.
    pub sha256: Option<[u8; 32]>,
    /// Third-party references that are not at hand.
    pub absent: Vec<Absent>,
    /// Whether the protocol may have traffic that is not among the references. A claim that they do
    /// not back then fails nothing.
    pub has_other_traffic: bool,
    /// Whether anything that goes unchecked fails the check.
    pub full_coverage: bool,
    /// Where the references that a binary carries have been unpacked, until this is dropped.
    pub scratch: Option<TempDir>,
}

/// What a protocol's references say of it.
#[derive(Default)]
pub(crate) struct Findings {
    /// The comparisons with the facts table, the schema and the traffic.
    pub report: Report,
    /// The rules of the format that the schema breaks. If there are any, it was not compared.
    pub broken_rules: Vec<BrokenRule>,
    /// The vectors, if there are any to run.
    pub vectors: Option<VectorReport>,
    /// How much of the traffic came through. It is empty if there is none.
    pub traffic: TrafficReport,
    /// What the declarations claim.
    pub verification: Verification,
    /// How the facts table differs from the one that is pinned, if it does.
    pub wrong_table: Option<String>,
    /// What went unchecked.
    pub coverage: Coverage,
    /// Whether full coverage is required, and lacking.
    pub lacks_coverage: bool,
}

impl Findings {
    pub(crate) fn passed(&self) -> bool {
        self.report.passed()
            && self.broken_rules.is_empty()
            && self.vectors.as_ref().is_none_or(VectorReport::passed)
            && self.verification.unbacked_claims.is_empty()
            && self.wrong_table.is_none()
            && !self.lacks_coverage
    }
}

impl Setup {
    /// A sentence on the references that are absent, if any are.
    pub(crate) fn absence(&self, protocol: &Protocol) -> Option<String> {
        let published = self.absent.first()?.published.as_ref();
        let paths = Vec::from_iter(self.absent.iter().map(|it| it.path.display().to_string()));
        Some(format!(
            "{}: its reference is absent. Set {REFERENCE_VARIABLE} to a folder that holds {}.{}",
            protocol.name,
            paths.join(" and "),
            published.map(|place| format!(" It is published at {place}")).unwrap_or_default()
        ))
    }

    /// Holds the protocol against each reference. No pins are applied yet.
    pub(crate) fn examine(&self, protocol: &Protocol) -> Result<Findings> {
        let References { facts, schema, protodef, vectors, .. } = &self.references;
        let mut findings = Findings::default();
        let table = facts.as_ref().map(Table::load).transpose()?;
        if let Some((path, table)) = facts.as_ref().zip(table.as_ref()) {
            findings.report.merge(wire_facts::compare(protocol.registry, table));
            findings.wrong_table = self.wrong_table(path)?;
        }
        if let Some(folder) = schema {
            let store = Store::new();
            match Schema::load(folder, &store) {
                Ok(schema) => {
                    findings.report.merge(wire_conformance::compare(protocol.registry, &schema))
                }
                Err(SchemaError::Invalid(faults)) => {
                    findings.broken_rules = faults.iter().map(BrokenRule::from).collect()
                }
                Err(unreadable) => return Err(Failure::usage(unreadable)),
            }
        }
        if let Some(folder) = protodef {
            let store = Store::new();
            let reference = ProtoDef::load(folder, &store)?;
            findings
                .report
                .merge(wire_conformance::compare_protodef(protocol.registry, &reference));
        }
        if let Some(path) = vectors {
            let vectors = Vectors::load(path)?;
            findings.vectors =
                Some(vectors.run_declared(protocol.registry, &findings.report.undeclared));
        }
        let not_read = self.run_traffic(protocol, &mut findings)?;
        let Findings { report, vectors, traffic, .. } = &findings;
        let (registry, table, vectors) = (protocol.registry, table.as_ref(), vectors.as_ref());
        let mut coverage = Coverage::of(registry, report, table, vectors, traffic, &self.absent);
        coverage.traffic_not_read = not_read;
        let is_full = coverage.is_full() && report.is_complete();
        Ok(Findings { coverage, lacks_coverage: self.full_coverage && !is_full, ..findings })
    }

    /// Adds what the traffic shows, and what it leaves unbacked. Gives the files that were not read.
    fn run_traffic(&self, protocol: &Protocol, findings: &mut Findings) -> Result<Vec<Unread>> {
        let (catalog, files) = (protocol.catalog(), TrafficFiles::find(&self.references.traffic)?);
        let (report, traffic) = files.check(protocol, &self.references.capture)?;
        if !self.references.traffic.is_empty() {
            findings.report.merge(report);
        }
        findings.verification =
            Verification::new(&catalog, traffic.unbacked.clone(), !self.has_other_traffic);
        findings.traffic = traffic;
        Ok(files.not_read.iter().map(|file| Unread { file: file.display().to_string() }).collect())
    }

    /// The pins: none, unless a file is named.
    pub(crate) fn pins(&self) -> Result<Pins> {
        Ok(self.references.pins.as_ref().map(Pins::load).transpose()?.unwrap_or_default())
    }

    fn wrong_table(&self, path: &Path) -> Result<Option<String>> {
        let Some(pinned) = self.sha256 else { return Ok(None) };
        let actual = Sha256::digest(fs::read(path).map_err(|error| Failure::file(path, error))?);
        // A checkout or an editor may have changed the line ends, and that is still the same table.
        let as_published = Sha256::digest(read_text(path)?.replace("\r\n", "\n"));
        Ok((actual != pinned && as_published != pinned).then(|| {
            let (path, actual, pinned) = (path.display(), hex::encode(actual), hex::encode(pinned));
            format!("{path} has SHA-256 {actual}, but {CONFIG_FILE} pins {pinned}")
        }))
    }
}
