//! `check`: holds declarations against their references.

use std::fmt::Write;

use serde_json::{Value as Json, json};
use wire_facts::Pins;

use crate::{
    Protocol,
    config::{Config, FILE_NAME},
    failure::{Failure, Result},
    output::{self, BAD, BOLD},
    references::{Findings, References, Setup},
};

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// The protocol [default: all of them, or the one that a given reference describes]
    protocol: Option<String>,
    #[command(flatten)]
    references: References,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    /// Rewrite the pins to match what is found. Reasons are kept; a new pin fails until it has one
    #[arg(long)]
    update_pins: bool,
}

/// One protocol's check.
struct Checked<'a> {
    protocol: &'a Protocol,
    findings: Findings,
}

pub(crate) fn run(arguments: &Arguments, protocols: &[Protocol]) -> Result {
    let candidates = match &arguments.protocol {
        Some(name) => std::slice::from_ref(Protocol::named(name, protocols)?),
        None => protocols,
    };
    let checks = if arguments.references.has_source() {
        vec![check_given(arguments, candidates)?]
    } else {
        check_configured(arguments, candidates)?
    };
    let printed = if arguments.json {
        output::print_data(to_json(&checks))
    } else {
        output::print(render(&checks))
    };

    // The verdict stands even if nobody read the report to its end.
    let failed = checks.iter().filter(|check| !check.findings.passed());
    match &failed.map(|check| check.protocol.name).collect::<Vec<_>>()[..] {
        [] => printed,
        names => Err(Failure::rejected(format_args!("the check failed for {}", names.join(", ")))),
    }
}

/// Checks against the command line's references. They are about the protocol that agrees most.
fn check_given<'a>(arguments: &Arguments, candidates: &'a [Protocol]) -> Result<Checked<'a>> {
    let setup = Setup { references: arguments.references.clone(), ..Setup::default() };
    let examine = |protocol| Ok(Checked { protocol, findings: setup.examine(protocol)? });
    let mut checks = candidates.iter().map(examine).collect::<Result<Vec<_>>>()?;
    checks.sort_by_key(Checked::agreement);
    // A schema that breaks a rule fails whichever protocol it is about.
    let best = checks.pop().filter(|best| {
        let is_clear = checks.last().is_none_or(|next| next.agreement() < best.agreement());
        is_clear || !best.findings.broken_rules.is_empty()
    });
    let best = best.ok_or_else(|| {
        let names: Vec<_> = candidates.iter().map(|protocol| protocol.name).collect();
        Failure::usage(format_args!("say which protocol to check: {}", names.join(", ")))
    })?;
    best.under_pins(&setup, arguments)
}

fn check_configured<'a>(
    arguments: &Arguments,
    protocols: &'a [Protocol],
) -> Result<Vec<Checked<'a>>> {
    let given_pins = &arguments.references.pins;
    if given_pins.is_some() && protocols.len() > 1 {
        return Err(Failure::usage("say which protocol --pins is for"));
    }
    let (config, mut checks) = (Config::find()?, Vec::new());
    if let (Some(config), None) = (&config, &arguments.protocol) {
        config.warn_of_others(protocols);
    }
    for protocol in protocols {
        let mut setup = Config::setup(config.as_ref(), protocol)?.unwrap_or_default();
        // Carried pins are a copy that is about to be thrown away, so they are never rewritten.
        if given_pins.is_some() || arguments.update_pins && setup.scratch.is_some() {
            setup.references.pins.clone_from(given_pins);
        }
        match setup.absence(protocol) {
            Some(absence) => output::note(absence),
            None if setup.references.has_source() => {}
            None => {
                let name = protocol.name;
                return Err(Failure::usage(format_args!(
                    "there is nothing to check {name} against: give --facts, --schema or --vectors, \
                     or the same keys under `[protocols.{name}]` in a {FILE_NAME} here or above"
                )));
            }
        }
        if setup.references.has_source() {
            let checked = Checked { protocol, findings: setup.examine(protocol)? };
            checks.push(checked.under_pins(&setup, arguments)?);
        }
    }
    if checks.is_empty() { Err(Failure::usage("nothing was checked")) } else { Ok(checks) }
}

impl Checked<'_> {
    /// How well the references fit: what agrees, and then what could at least be tried.
    fn agreement(&self) -> (usize, usize) {
        let Findings { report, vectors, broken_rules, .. } = &self.findings;
        let passed: usize = vectors.iter().map(|run| run.passes).sum();
        let tried = vectors.iter().flat_map(|run| &run.failures).filter(|it| it.is_declared);
        let is_ours = |message| self.protocol.registry.named(message).next().is_some();
        let broken = broken_rules.iter().filter(|rule| is_ours(&rule.message));
        (report.agree + passed, tried.count() + broken.count())
    }

    fn under_pins(mut self, setup: &Setup, arguments: &Arguments) -> Result<Self> {
        let report = &mut self.findings.report;
        let pins = match &setup.references.pins {
            Some(path) if arguments.update_pins => {
                let pins = Pins::rewrite(path, report)?;
                output::note(format_args!("rewrote {}", path.display()));
                pins
            }
            None if arguments.update_pins && !report.disagreements.is_empty() => {
                let name = self.protocol.name;
                let why = format!("{name} has no pins file: give --pins, or `pins` in {FILE_NAME}");
                return Err(Failure::usage(why));
            }
            _ => setup.pins()?,
        };
        report.apply(&pins);
        Ok(self)
    }
}

fn render(checks: &[Checked<'_>]) -> String {
    let sections = checks.iter().map(|Checked { protocol, findings }| {
        let mut text = format!("{BOLD}Checking {}{BOLD:#}\n", protocol.name);
        let rules = findings.broken_rules.iter().map(|rule| &rule.text);
        for why in findings.wrong_table.iter().chain(rules) {
            let _ = writeln!(text, "{BAD}error{BAD:#}: {why}\n");
        }
        if !findings.report.checks.is_empty() {
            let _ = writeln!(text, "{}", output::with_own_styles(&findings.report.render(true)));
        }
        if !findings.broken_rules.is_empty() {
            text += "FAILED: the schema breaks the rules of its format, so it was not compared\n";
        }
        if let Some(vectors) = &findings.vectors {
            let _ = writeln!(text, "{vectors}");
        }
        text
    });
    sections.collect::<Vec<_>>().join("\n")
}

/// One object for all the protocols: counts are summed, and each listed item names its protocol.
fn to_json(checks: &[Checked<'_>]) -> Json {
    let sum = |count: fn(&Findings) -> usize| {
        checks.iter().map(|check| count(&check.findings)).sum::<usize>()
    };
    let list = |items: fn(&Findings) -> Vec<Json>| {
        let labelled = checks.iter().flat_map(|check| {
            items(&check.findings).into_iter().map(|mut item| {
                item["protocol"] = check.protocol.name.into();
                item
            })
        });
        labelled.collect::<Vec<_>>()
    };
    json!({
        "passed": checks.iter().all(|check| check.findings.passed()),
        "protocols": Vec::from_iter(checks.iter().map(|check| check.protocol.name)),
        "agree": sum(|found| found.report.agree),
        "undeclared": sum(|found| found.report.undeclared.len()),
        "disagreements": list(|found| [objects(&found.report.disagreements), objects(&found.broken_rules)].concat()),
        "stale_pins": list(|found| objects(&found.report.stale_pins)),
        "undeclared_list": list(|found| objects(&found.report.undeclared)),
        "not_comparable": list(|found| objects(&found.report.not_comparable)),
        "passed_vectors": sum(|found| found.vectors.as_ref().map_or(0, |run| run.passes)),
        "undeclared_vectors": sum(|found| found.vectors.as_ref().map_or(0, |run| run.undeclared.len())),
        "failed_vectors": list(|found| found.vectors.iter().flat_map(|run| objects(&run.failures)).collect()),
        "wrong_tables": list(|found| found.wrong_table.iter().map(|text| json!({ "text": text })).collect()),
    })
}

fn objects(items: &[impl serde::Serialize]) -> Vec<Json> {
    items.iter().map(|item| json!(item)).collect()
}
