//! `check`: holds declarations against their references.

use std::{fmt::Write, fs, path::Path};

use serde_json::{Value as Json, json};
use wire_facts::{Pins, printable};

use crate::{
    config::Config,
    failure::{Failure, Result},
    output::{self, BAD, BOLD},
    protocol::Protocol,
    references::{CONFIG_FILE, Findings, References, Setup},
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
    /// Fail if anything goes unchecked: a reference that is absent, a message or framing that only
    /// one side has, a selector with no arm, or a message that has no vector
    #[arg(long)]
    full_coverage: bool,
    #[command(flatten)]
    references: References,
}

/// One protocol's check.
struct ProtocolCheck<'a> {
    protocol: &'a Protocol,
    findings: Findings,
    /// Whether any of its references was at hand.
    has_source: bool,
}

pub(crate) fn run(arguments: &CheckArgs, protocols: &[Protocol]) -> Result {
    let candidates = match &arguments.protocol {
        Some(name) => std::slice::from_ref(Protocol::named(name, protocols)?),
        None => protocols,
    };
    let (checks, unknown) = if arguments.references.has_source() {
        (vec![check_given(arguments, candidates)?], Vec::new())
    } else {
        let config = Config::find()?;
        let checks = check_configured(arguments, config.as_ref(), candidates)?;
        (checks, unknown_protocols(arguments, config.as_ref(), protocols)?)
    };
    let printed = if arguments.json {
        output::print_data(to_json(&checks, &unknown))
    } else {
        output::print(Vec::from_iter(checks.iter().map(ProtocolCheck::render)).join("\n"))
    };

    // The verdict stands even if nobody read the report to its end.
    let failed = checks.iter().filter(|check| !check.findings.passed());
    match &failed.map(|check| check.protocol.name).collect::<Vec<_>>()[..] {
        [] => printed,
        names => Err(Failure::rejected(format_args!("the check failed for {}", names.join(", ")))),
    }
}

/// The protocols that `wire.toml` names and this binary lacks, which go unchecked.
fn unknown_protocols(
    arguments: &CheckArgs,
    config: Option<&Config>,
    protocols: &[Protocol],
) -> Result<Vec<String>> {
    let mut names = Vec::new();
    for (name, setup) in
        config.iter().filter(|_| arguments.protocol.is_none()).flat_map(|it| it.sections())
    {
        let Err(unknown) = Protocol::named(name, protocols) else { continue };
        let why = format!("{CONFIG_FILE}: in this binary {unknown}");
        if arguments.full_coverage || setup.full_coverage {
            return Err(Failure::rejected(why));
        }
        output::warn(why);
        names.push(name.into());
    }
    Ok(names)
}

/// Checks against the command line's references. They are about the protocol that agrees most.
fn check_given<'a>(arguments: &CheckArgs, candidates: &'a [Protocol]) -> Result<ProtocolCheck<'a>> {
    let (references, full_coverage) = (arguments.references.clone(), arguments.full_coverage);
    let mut setup = Setup { references, full_coverage, ..Setup::default() };
    // Pins that are kept for one table are not rewritten for another.
    if let Some(pins) = setup.references.pins.as_ref().filter(|_| arguments.update_pins) {
        setup.sha256 = sections_with_pins(pins)?.iter().find_map(|(_, setup)| setup.sha256);
    }
    let mut checks = Vec::new();
    for protocol in candidates {
        setup.has_other_traffic = setup.references.traffic.is_empty()
            || Config::knows_traffic(Config::find()?.as_ref(), protocol)?;
        checks.push(ProtocolCheck::of(protocol, &setup)?);
    }
    checks.sort_by_key(ProtocolCheck::agreement);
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
    arguments: &CheckArgs,
    config: Option<&Config>,
    protocols: &'a [Protocol],
) -> Result<Vec<ProtocolCheck<'a>>> {
    let given_pins = &arguments.references.pins;
    if given_pins.is_some() && protocols.len() > 1 {
        return Err(Failure::usage("say which protocol --pins is for"));
    }
    let mut checks = Vec::new();
    for protocol in protocols {
        let mut setup = Config::setup(config, protocol)?.unwrap_or_default();
        setup.full_coverage |= arguments.full_coverage;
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
                    "there is nothing to check {name} against: give --facts, --schema, --protodef, --vectors \
                     or --traffic, or the same keys under `[protocols.{name}]` in a {CONFIG_FILE} here or above"
                )));
            }
        }
        checks.push(ProtocolCheck::of(protocol, &setup)?.under_pins(&setup, arguments)?);
    }
    let has_checked = checks.iter().any(|check| check.has_source);
    if has_checked { Ok(checks) } else { Err(Failure::usage("nothing was checked")) }
}

/// The protocols for which `wire.toml` names this pins file.
fn sections_with_pins(pins: &Path) -> Result<Vec<(String, Setup)>> {
    let (Some(config), Ok(pins)) = (Config::find()?, fs::canonicalize(pins)) else {
        return Ok(Vec::new());
    };
    let has_them = |setup: &Setup| {
        setup.references.pins.iter().flat_map(fs::canonicalize).any(|it| it == pins)
    };
    Ok(config
        .sections()
        .filter(|(_, setup)| has_them(setup))
        .map(|(name, it)| (name.into(), it))
        .collect())
}

impl<'a> ProtocolCheck<'a> {
    fn of(protocol: &'a Protocol, setup: &Setup) -> Result<Self> {
        let has_source = setup.references.has_source();
        Ok(Self { protocol, findings: setup.examine(protocol)?, has_source })
    }

    /// How well the references fit: what agrees, and then what could at least be tried.
    fn agreement(&self) -> (usize, usize) {
        let Findings { report, vectors, broken_rules, .. } = &self.findings;
        let (passed, tried) =
            vectors.as_ref().map_or((0, 0), |it| (it.passes, it.tried_and_failed));
        let is_ours = |message| self.protocol.registry.named(message).next().is_some();
        let broken = broken_rules.iter().filter(|rule| is_ours(&rule.message));
        (report.agree + report.agreeing_payloads + passed, tried + broken.count())
    }

    fn under_pins(mut self, setup: &Setup, arguments: &CheckArgs) -> Result<Self> {
        let (report, name) = (&self.findings.report, self.protocol.name);
        let pins = match &setup.references.pins {
            _ if report.checks.is_empty() && arguments.update_pins => Pins::default(),
            Some(path) if arguments.update_pins => self.update_pins(path)?,
            None if arguments.update_pins && !report.disagreements.is_empty() => {
                let why =
                    format!("{name} has no pins file: give --pins, or `pins` in {CONFIG_FILE}");
                return Err(Failure::usage(why));
            }
            _ => setup.pins()?,
        };
        self.findings.report.apply(&pins);
        Ok(self)
    }

    /// Rewrites the pins, unless what was found may not be what they are about.
    fn update_pins(&mut self, path: &Path) -> Result<Pins> {
        let old = if path.exists() { Pins::load(path)? } else { Pins::default() };
        let Findings { report, wrong_table, .. } = &mut self.findings;
        report.apply(&old);
        let is_other = |name: &str| name != self.protocol.name;
        let sharer = sections_with_pins(path)?.into_iter().find(|(name, _)| is_other(name));
        let doubt = match sharer.filter(|_| !report.stale_pins.is_empty()) {
            _ if wrong_table.is_some() => "the table is not the one that they are for".into(),
            _ if report.compared_nothing() => "nothing was compared".into(),
            Some((other, _)) => {
                format!("its stale pins may be those of {other}, which has the same file")
            }
            None => {
                let new = Pins::rewrite(path, report)?;
                let is_kept = |reason: &str| {
                    new.iter().any(|it| it.reason == reason || it.former_reason.contains(reason))
                };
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

    fn render(&self) -> String {
        let findings = &self.findings;
        let mut text = format!("{BOLD}Checking {}{BOLD:#}\n", self.protocol.name);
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
        let _ = write!(text, "{}{}{}", findings.traffic, findings.coverage, findings.verification);
        text + if findings.lacks_coverage { "FAILED: full coverage is required\n" } else { "" }
    }
}

/// One object for all the protocols: counts are summed, and each listed item names its protocol.
fn to_json(checks: &[ProtocolCheck<'_>], unknown_protocols: &[String]) -> Json {
    let checked = checks.iter().filter(|check| check.has_source).map(|check| check.protocol.name);
    let mut all = json!({
        "passed": checks.iter().all(|check| check.findings.passed()),
        "protocols": Vec::from_iter(checked),
        "unknown_protocols": unknown_protocols,
    });
    for ProtocolCheck { protocol, findings, .. } in checks {
        let vectors = findings.vectors.clone().unwrap_or_default();
        let more = json!({
            "disagreements": findings.broken_rules,
            "passed_vectors": vectors.passes,
            "undeclared_vectors": vectors.undeclared,
            "failed_vectors": vectors.failures,
            "vectors_not_run": vectors.not_run,
            "wrong_tables": Vec::from_iter(findings.wrong_table.iter().map(|text| json!({"text": text}))),
        });
        let Findings { report, traffic, coverage, verification, .. } = findings;
        for part in [json!(report), more, json!(traffic), json!(coverage), json!(verification)] {
            add(&mut all, part, protocol.name);
        }
    }
    all
}

/// Adds one protocol's counts and lists to those under the same keys.
fn add(all: &mut Json, part: Json, protocol: &str) {
    let Json::Object(part) = part else { return };
    for (key, mut value) in part {
        value.as_array_mut().into_iter().flatten().for_each(|it| it["protocol"] = protocol.into());
        match (&mut all[key], value) {
            (Json::Array(items), Json::Array(more)) => items.extend(more),
            (sum, Json::Number(more)) => {
                *sum = (sum.as_u64().unwrap_or(0) + more.as_u64().unwrap_or(0)).into()
            }
            (vacant, value) => *vacant = value,
        }
    }
}
