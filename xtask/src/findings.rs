//! What a protocol's references say of it.

use std::{
    fmt,
    path::{Path, PathBuf},
};

use anyhow::Result;
use sha2::{Digest, Sha256};
use wire_conformance::{
    Schema, SchemaError,
    protodef::ProtoDef,
    traffic::TrafficReport,
    vectors::{VectorReport, Vectors},
};
use wire_core::layout::Store;
use wire_facts::{FileError, Report, Table, read_as_saved};

use crate::{
    config::{CONFIG_FILE, Setup},
    coverage::Coverage,
    output::{self, BAD, BOLD},
    protocol::Protocol,
    target::Target,
    traffic,
    verified::Verification,
};

/// One protocol's check. It displays as the report for people.
#[derive(Default)]
pub(crate) struct Findings {
    pub protocol: &'static str,
    /// Whether any of its references was at hand.
    pub has_source: bool,
    /// The comparisons with the facts table, the schema and the traffic.
    pub report: Report,
    /// The rules of the format that the schema breaks. If there are any, it was not compared.
    pub broken_rules: Vec<FileError>,
    pub vectors: Option<VectorReport>,
    pub wrong_table: Option<WrongTable>,
    pub traffic: TrafficReport,
    pub verification: Verification,
    pub coverage: Coverage,
    /// Whether full coverage is required, and lacking.
    lacks_coverage: bool,
}

/// A facts table that is not the one whose hash is pinned.
#[derive(Debug, thiserror::Error)]
#[error(
    "{} has SHA-256 {}, but {CONFIG_FILE} pins {}", path.display(),
    hex::encode(actual),
    hex::encode(pinned)
)]
pub(crate) struct WrongTable {
    path: PathBuf,
    actual: [u8; 32],
    pinned: [u8; 32],
}

impl Findings {
    /// Holds a protocol against each reference. No pins are applied yet.
    pub(crate) fn of(protocol: &Protocol, setup: &Setup) -> Result<Self> {
        let (references, registry, store) = (&setup.references, protocol.registry, Store::new());
        let mut found = Self {
            protocol: protocol.name,
            has_source: references.has_source(),
            ..Self::default()
        };
        let Self { report, vectors, coverage, broken_rules, wrong_table, .. } = &mut found;
        let (target @ Target { catalog, .. }, mut table) = (&Target::of(protocol), None);
        if let Some(path) = &references.facts {
            let text = read_as_saved(path)?;
            report.merge(wire_facts::compare(registry, table.insert(Table::parse(path, &text)?)));
            *wrong_table = references.sha256.and_then(|pinned| WrongTable::of(path, &text, pinned));
        }
        match references.schema.as_ref().map(|folder| Schema::load(folder, &store)) {
            Some(Err(SchemaError::Invalid(faults))) => *broken_rules = faults,
            Some(schema) => report.merge(wire_conformance::compare(registry, &schema?)),
            None => {}
        }
        if let Some(folder) = &references.protodef {
            let reference = ProtoDef::load(folder, &store)?;
            report.merge(wire_conformance::compare_protodef(registry, &reference));
        }
        if let Some(path) = &references.vectors {
            *vectors = Some(Vectors::load(path)?.run((*catalog).clone(), &report.undeclared));
        }
        let files = traffic::files(&references.traffic, &mut coverage.traffic_not_read)?;
        let (failures, traffic) = traffic::check(target, &files, &references.capture)?;
        if !files.is_empty() {
            report.merge(failures);
        }
        coverage.absent_references.clone_from(&setup.absent);
        coverage.add_gaps(catalog, report, table.as_ref(), vectors.as_ref(), &traffic);
        let lacks_coverage =
            references.full_coverage && !(coverage.is_full() && report.is_complete());
        let verification = Verification::new(catalog, &traffic.unbacked, !setup.has_other_traffic);
        Ok(Self { traffic, verification, lacks_coverage, ..found })
    }

    pub(crate) fn passed(&self) -> bool {
        self.report.passed()
            && self.faults().next().is_none()
            && self.vectors.as_ref().is_none_or(VectorReport::passed)
            && self.verification.unbacked_claims.is_empty()
            && !self.lacks_coverage
    }

    /// What is wrong with the references themselves.
    pub(crate) fn faults(&self) -> impl Iterator<Item = String> {
        let broken = self.broken_rules.iter().map(FileError::to_string);
        self.wrong_table.iter().map(WrongTable::to_string).chain(broken)
    }
}

impl fmt::Display for Findings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{BOLD}Checking {}{BOLD:#}", self.protocol)?;
        self.faults().try_for_each(|why| writeln!(f, "{BAD}error{BAD:#}: {why}\n"))?;
        if !self.report.checks.is_empty() {
            writeln!(f, "{}", output::with_own_styles(&self.report.render(true)))?;
        }
        if !self.broken_rules.is_empty() {
            f.write_str(
                "FAILED: the schema breaks the rules of its format, so it was not compared\n",
            )?;
        }
        self.vectors.iter().try_for_each(|vectors| writeln!(f, "{vectors}"))?;
        let verdict = if self.lacks_coverage { "FAILED: full coverage is required\n" } else { "" };
        write!(f, "{}{}{}{verdict}", self.traffic, self.coverage, self.verification)
    }
}

impl WrongTable {
    fn of(path: &Path, text: &str, pinned: [u8; 32]) -> Option<Self> {
        let actual = Sha256::digest(text).into();
        // A checkout or an editor may have changed the line ends or added a byte-order mark.
        let as_published =
            || Sha256::digest(text.trim_start_matches('\u{feff}').replace("\r\n", "\n"));
        (actual != pinned && as_published() != pinned).then(|| Self {
            path: path.into(),
            actual,
            pinned,
        })
    }
}
