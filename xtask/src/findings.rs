//! What a protocol's references say of it.

use std::{fmt, fs, path::Path};

use anyhow::Result;
use serde_json::{Value as Json, json};
use sha2::{Digest, Sha256};
use wire_conformance::{
    Schema, SchemaError,
    protodef::ProtoDef,
    schema::BrokenRule,
    traffic::TrafficReport,
    vectors::{VectorReport, Vectors},
};
use wire_core::layout::Store;
use wire_facts::{FileError, Report, Table, read_text};

use crate::{
    config::{CONFIG_FILE, Setup},
    coverage::Coverage,
    output::{self, BAD, BOLD},
    protocol::Protocol,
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
    pub broken_rules: Vec<BrokenRule>,
    pub vectors: Option<VectorReport>,
    /// How the facts table differs from the one that is pinned, if it does.
    pub wrong_table: Option<String>,
    traffic: TrafficReport,
    verification: Verification,
    coverage: Coverage,
    /// Whether full coverage is required, and lacking.
    lacks_coverage: bool,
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
        let table = references.facts.as_ref().map(Table::load).transpose()?;
        if let Some((path, table)) = references.facts.as_ref().zip(table.as_ref()) {
            report.merge(wire_facts::compare(registry, table));
            *wrong_table = references.sha256.map_or(Ok(None), |it| wrong_hash(path, it))?;
        }
        match references.schema.as_ref().map(|folder| Schema::load(folder, &store)) {
            Some(Err(SchemaError::Invalid(faults))) => {
                broken_rules.extend(faults.iter().map(BrokenRule::from));
            }
            Some(schema) => report.merge(wire_conformance::compare(registry, &schema?)),
            None => {}
        }
        if let Some(folder) = &references.protodef {
            let reference = ProtoDef::load(folder, &store)?;
            report.merge(wire_conformance::compare_protodef(registry, &reference));
        }
        if let Some(path) = &references.vectors {
            *vectors = Some(Vectors::load(path)?.run(registry, &report.undeclared));
        }
        let files = traffic::files(&references.traffic, &mut coverage.traffic_not_read)?;
        let (failures, traffic) = traffic::check(protocol, &files, &references.capture)?;
        if !files.is_empty() {
            report.merge(failures);
        }
        coverage.absent_references.clone_from(&setup.absent);
        coverage.add_gaps(registry, report, table.as_ref(), vectors.as_ref(), &traffic);
        let lacks_coverage =
            references.full_coverage && !(coverage.is_full() && report.is_complete());
        let verification = Verification::new(registry, &traffic.unbacked, !setup.has_other_traffic);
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
    pub(crate) fn faults(&self) -> impl Iterator<Item = &String> {
        self.wrong_table.iter().chain(self.broken_rules.iter().map(|rule| &rule.text))
    }

    /// Adds its counts and lists to those under the same keys. Each listed item names the protocol.
    pub(crate) fn add_to(&self, all: &mut Json) {
        let vectors = self.vectors.clone().unwrap_or_default();
        let more = json!({
            "disagreements": self.broken_rules,
            "passed_vectors": vectors.passes,
            "undeclared_vectors": vectors.undeclared,
            "failed_vectors": vectors.failures,
            "vectors_not_run": vectors.not_run,
            "wrong_tables": Vec::from_iter(self.wrong_table.iter().map(|text| json!({"text": text}))),
        });
        let Self { report, traffic, coverage, verification, .. } = self;
        for part in [json!(report), more, json!(traffic), json!(coverage), json!(verification)] {
            let Json::Object(part) = part else { continue };
            for (key, mut value) in part {
                let items = value.as_array_mut().into_iter().flatten();
                items.for_each(|item| item["protocol"] = self.protocol.into());
                match (&mut all[key], value) {
                    (Json::Array(items), Json::Array(more)) => items.extend(more),
                    (sum, more) if let Some((a, b)) = sum.as_u64().zip(more.as_u64()) => {
                        *sum = json!(a + b)
                    }
                    (vacant, value) => *vacant = value,
                }
            }
        }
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

fn wrong_hash(path: &Path, pinned: [u8; 32]) -> Result<Option<String>> {
    let actual = Sha256::digest(fs::read(path).map_err(|error| FileError::new(path, error))?);
    // A checkout or an editor may have changed the line ends, and that is still the same table.
    let as_published = Sha256::digest(read_text(path)?.replace("\r\n", "\n"));
    Ok((actual != pinned && as_published != pinned).then(|| {
        let (path, actual, pinned) = (path.display(), hex::encode(actual), hex::encode(pinned));
        format!("{path} has SHA-256 {actual}, but {CONFIG_FILE} pins {pinned}")
    }))
}
