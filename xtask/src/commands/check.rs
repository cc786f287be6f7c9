//! `check`: holds declarations against their references.

use std::path::Path;

use anyhow::{Result, anyhow, bail, ensure};
use itertools::Itertools;
use wire_facts::{Pins, printable};

use super::check_json;
use crate::{
    config::{CONFIG_FILE, Config, Setup},
    findings::Findings,
    output::{self, Rejected},
    protocol::Protocol,
    references::References,
};

#[derive(clap::Args)]
pub(crate) struct CheckArgs {
    /// The protocol [default: all of them, or the one that a given reference describes]
    protocol: Option<String>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    /// Rewrite the pins to match what is found. Reasons are kept; a new pin fails until it has one
    #[arg(long)]
    update_pins: bool,
    #[command(flatten)]
    references: References,
}

pub(crate) fn run(arguments: &CheckArgs, protocols: &[Protocol]) -> Result<()> {
    let named =
        arguments.protocol.as_ref().map(|name| Protocol::named(name, protocols)).transpose()?;
    let candidates = named.map_or(protocols, std::slice::from_ref);
    let (checks, unknown) = if arguments.references.has_source() {
        (vec![arguments.check_given(candidates)?], Vec::new())
    } else {
        let config = Config::find()?;
        (arguments.check_configured(&config, candidates)?, arguments.unknown(&config, protocols)?)
    };
    let failed = checks.iter().filter(|it| !it.passed()).map(|it| it.protocol).collect_vec();
    let printed = if arguments.json {
        output::print_data(&check_json::object(&checks, &unknown).to_string())
    } else {
        output::print(&checks.iter().join("\n"))
    };
    // The verdict stands even if nobody read the report to its end.
    ensure!(failed.is_empty(), Rejected(format!("the check failed for {}", failed.join(", "))));
    printed
}

impl CheckArgs {
    /// The protocols that `wire.toml` names and this binary lacks, which go unchecked.
    fn unknown(&self, config: &Config, protocols: &[Protocol]) -> Result<Vec<String>> {
        let mut names = Vec::new();
        for (name, stated) in config.protocols.iter().filter(|_| self.protocol.is_none()) {
            let Err(unknown) = Protocol::named(name, protocols) else { continue };
            let why = format!("{CONFIG_FILE}: in this binary {unknown}");
            ensure!(!self.references.full_coverage && !stated.full_coverage, Rejected(why));
            output::warn(why);
            names.push(name.clone());
        }
        Ok(names)
    }

    /// Checks against the command line's references. They are about the protocol that agrees most.
    fn check_given(&self, candidates: &[Protocol]) -> Result<Findings> {
        let mut setup = Setup { references: self.references.clone(), ..Setup::default() };
        // Pins that are kept for one table are not rewritten for another.
        if let Some(pins) = self.references.pins.as_ref().filter(|_| self.update_pins) {
            setup.references.sha256 = Config::find()?.with_pins(pins).find_map(|(_, it)| it.sha256);
        }
        let mut checks = Vec::new();
        for protocol in candidates {
            setup.has_other_traffic =
                self.references.traffic.is_empty() || Config::find()?.knows_traffic(protocol)?;
            let findings = Findings::of(protocol, &setup)?;
            checks.push((agreement(protocol, &findings), findings));
        }
        checks.sort_by_key(|(agreement, _)| *agreement);
        // A schema that breaks a rule fails whichever protocol it is about.
        let best = checks.pop().filter(|(most, best)| {
            checks.last().is_none_or(|(next, _)| next < most) || !best.broken_rules.is_empty()
        });
        let names = candidates.iter().map(|protocol| protocol.name).format(", ");
        let (_, best) = best.ok_or_else(|| anyhow!("say which protocol to check: {names}"))?;
        self.under_pins(best, self.references.pins.as_deref())
    }

    fn check_configured(&self, config: &Config, protocols: &[Protocol]) -> Result<Vec<Findings>> {
        let (given_pins, mut checks) = (self.references.pins.as_deref(), Vec::new());
        ensure!(given_pins.is_none() || protocols.len() < 2, "say which protocol --pins is for");
        for protocol @ Protocol { name, .. } in protocols {
            let mut setup = config.setup(protocol)?;
            setup.references.full_coverage |= self.references.full_coverage;
            ensure!(
                setup.references.has_source() || !setup.absent.is_empty(),
                "there is nothing to check {name} against: give --facts, --schema, --protodef, --vectors \
                 or --traffic, or the same keys under `[protocols.{name}]` in a {CONFIG_FILE} here or above"
            );
            // Carried pins are a copy that is about to be thrown away, so they are never rewritten.
            let pins = setup.references.pins.as_deref();
            let pins = given_pins.or(pins.filter(|_| !self.update_pins || setup.scratch.is_none()));
            checks.push(self.under_pins(Findings::of(protocol, &setup)?, pins)?);
        }
        ensure!(checks.iter().any(|check| check.has_source), "nothing was checked");
        Ok(checks)
    }

    fn under_pins(&self, mut findings: Findings, path: Option<&Path>) -> Result<Findings> {
        let Findings { report, protocol, .. } = &findings;
        let pins = match path {
            Some(path) if !self.update_pins => Pins::load(path)?,
            Some(path) if !report.checks.is_empty() => update_pins(&mut findings, path)?,
            None if self.update_pins && !report.disagreements.is_empty() => {
                bail!("{protocol} has no pins file: give --pins, or `pins` in {CONFIG_FILE}")
            }
            _ => Pins::default(),
        };
        findings.report.apply(&pins);
        Ok(findings)
    }
}

/// How well some references fit a protocol: what agrees, and then what could at least be tried.
fn agreement(protocol: &Protocol, findings: &Findings) -> (usize, usize) {
    let Findings { report, vectors, broken_rules, .. } = findings;
    let (passed, tried) = vectors.as_ref().map_or((0, 0), |it| (it.passes, it.tried_and_failed));
    let broken = broken_rules.iter().filter_map(|it| it.file.file_stem()?.to_str());
    let broken = broken.filter_map(|message| protocol.registry.named(message).next());
    (report.agree + report.agreeing_payloads + passed, tried + broken.count())
}

/// Rewrites the pins, unless what was found may not be what they are about.
fn update_pins(findings: &mut Findings, path: &Path) -> Result<Pins> {
    let old = if path.exists() { Pins::load(path)? } else { Pins::default() };
    let (Findings { report, wrong_table, protocol, .. }, config) = (findings, Config::find()?);
    report.apply(&old);
    let sharer = config.with_pins(path).find(|(name, _)| name != protocol);
    let doubt = match sharer.filter(|_| !report.stale_pins.is_empty()) {
        _ if wrong_table.is_some() => "the table is not the one that they are for".into(),
        _ if report.compared_nothing() => "nothing was compared".into(),
        Some((other, _)) => {
            format!("its stale pins may be those of {other}, which has the same file")
        }
        None => {
            let new = Pins::rewrite(path, report)?;
            let is_kept =
                |why: &str| new.iter().any(|it| it.reason == why || it.former_reason.contains(why));
            for pin in report.stale_pins.iter().filter(|pin| !is_kept(&pin.reason)) {
                let (place, reason) = (pin.difference.heading(), printable(&pin.reason));
                output::note(format_args!("dropped the pin on {place}: {reason}"));
            }
            output::note(format_args!("rewrote {}", path.display()));
            return Ok(new);
        }
    };
    output::note(format_args!("{} is left as it is: {doubt}", path.display()));
    Ok(old)
}
