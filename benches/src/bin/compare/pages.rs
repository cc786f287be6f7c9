//! Writes a run's figures into the manual, between marks that say where they go.

use std::fs;
use std::process::Command;
use std::time::Duration;

use anyhow::{Context, Result};
use sysinfo::{CpuRefreshKind, RefreshKind, System};
use wire_benches::codecs::{Contender, Row, mean_cost};
use wire_benches::{Timings, figure, formats, geometric_mean};

use crate::{chart, repository};

const PAGE: &str = "docs/performance.md";
const CHART: &str = "docs/performance.svg";
const README: &str = "README.md";

const BEGIN: &str = "<!-- cargo xtask bench --write: begin -->";
const END: &str = "<!-- cargo xtask bench --write: end -->";

/// Fails now, and not after a long run, if the page or the README has no place for the figures.
pub fn check() -> Result<()> {
    [PAGE, README].into_iter().try_for_each(|name| filled(name, "").map(drop))
}

/// Rewrites the page, its chart, and the README's headline.
pub fn write(timings: &Timings, tables: &str, budget: Duration) -> Result<()> {
    let headline = headline(timings).context("not every codec was timed")?;
    let picture = "![Each codec's time, as a multiple of hand-written code's](performance.svg)";
    let figures = format!("{headline}\n{picture}\n\n{}\n{tables}", conditions(budget)?);
    let files = [
        (PAGE, filled(PAGE, &figures)?),
        (CHART, chart::draw(timings)?),
        (README, filled(README, &headline)?),
    ];
    for (name, text) in files {
        fs::write(repository().join(name), text).with_context(|| format!("cannot write {name}"))?;
        eprintln!("Wrote {name}");
    }
    Ok(())
}

fn headline(timings: &Timings) -> Option<String> {
    let tuned = Row::all(timings).map(|row| row.ratio(Contender::Wire, Contender::ByHand));
    let ratios = Vec::from_iter(tuned.chain(formats::ratios(timings).map(|ratio| ratio.value)));
    let (workloads, ours) = (ratios.len() / 2, figure(geometric_mean(ratios)?));
    let peer =
        |peer| Some(format!("{peer} {}×", figure(mean_cost(timings, peer, Contender::Wire)?)));
    let peers: Vec<String> = Contender::peers().map(peer).collect::<Option<_>>()?;
    Some(format!(
        "Over {workloads} workloads, decoding and encoding, Wire takes {ours}× the time of tuned \
         hand-written code\n(geometric mean). Against Wire's time, on those of six bit-packed workloads \
         that each can run:\n{}.\n",
        peers.join(", ")
    ))
}

fn conditions(budget: Duration) -> Result<String> {
    let system =
        System::new_with_specifics(RefreshKind::nothing().with_cpu(CpuRefreshKind::nothing()))?;
    let processor = system.cpus().first().context("cannot identify the processor")?.brand();
    let compiler = Command::new("rustc").arg("--version").output().context("cannot run rustc")?;
    Ok(format!(
        "Measured on {processor} ({} logical cores, {}, {}) with {}, in one run of {} s.\n",
        system.cpus().len(),
        std::env::consts::ARCH,
        std::env::consts::OS,
        String::from_utf8(compiler.stdout)?.trim(),
        budget.as_secs(),
    ))
}

/// A file of the repository, with these figures in place of its old ones.
fn filled(name: &str, figures: &str) -> Result<String> {
    let text = fs::read_to_string(repository().join(name))
        .with_context(|| format!("cannot read {name}"))?;
    fill(&text, figures).with_context(|| format!("{name} lacks the lines {BEGIN} and {END}"))
}

fn fill(text: &str, figures: &str) -> Option<String> {
    let (before, rest) = text.split_once(BEGIN)?;
    let (_, after) = rest.split_once(END)?;
    Some(format!("{before}{BEGIN}\n\n{figures}\n{END}{after}"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_text_between_the_marks_changes() {
        let page = |figures| format!("Intro\n{BEGIN}\n\n{figures}\n\n{END}\nMethod\n");
        assert_eq!(fill(&page("old"), "new\n"), Some(page("new")));
        assert_eq!(fill(&format!("{END}{BEGIN}"), "new\n"), None);
    }
}
