//! `cargo xtask bench`: times every case in one run, and holds the ratios to their targets.

#![forbid(unsafe_code)]

mod builds;
mod chart;
mod markdown;
mod measure;
mod pages;

use std::io::{Write, stdout};
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use clap::Parser;
use wire_benches::{Case, SUITES};

/// Compares Wire with hand-written code and other codecs
#[derive(Parser)]
#[command(bin_name = "cargo xtask bench")]
struct Arguments {
    /// Time only the cases whose names hold one of these, such as "D/", "decode/Wire" or "scaling"
    filters: Vec<String>,

    /// How long to spend on timing the cases
    #[arg(long, default_value_t = 120)]
    seconds: u64,

    /// Also measure build times and code sizes, which takes several minutes
    #[arg(long, value_name = "WHICH", num_args = 0..=1, require_equals = true)]
    #[arg(default_missing_value = "all")]
    builds: Option<Builds>,

    /// Draw this run's chart of the codecs into an SVG file
    #[arg(long, value_name = "FILE")]
    chart: Option<PathBuf>,

    /// Time every case, and rewrite docs/performance.md, its chart and the README's headline
    #[arg(long, conflicts_with = "filters")]
    write: bool,

    /// Print the cases' names, and time nothing
    #[arg(long, conflicts_with_all = ["builds", "chart", "write"])]
    list: bool,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Builds {
    /// 300 structs, with Wire and with deku
    Structs,
    /// Each bundled protocol
    Protocols,
    /// Both
    All,
}

fn main() -> Result<()> {
    let arguments = Arguments::parse();
    ensure!(!cfg!(debug_assertions), "a debug build's times mean nothing; add --release");
    if arguments.write {
        let complete = cfg!(all(feature = "peers", feature = "league", feature = "wildstar"));
        ensure!(complete, "--write needs every case; run it as `cargo xtask bench --write`");
        pages::check()?;
    }
    let filters = &arguments.filters;
    let names: Vec<String> = select(filters).iter().map(|case| case.name().into()).collect();
    ensure!(!names.is_empty(), "no case's name holds any of {filters:?}; --list shows the names");
    if arguments.list {
        return Ok(writeln!(stdout(), "{}", names.join("\n"))?);
    }

    eprintln!("Timing {} cases for {} s", names.len(), arguments.seconds);
    let budget = Duration::from_secs(arguments.seconds);
    let timings = measure::measure(|| select(filters), budget);
    let mut sections: Vec<_> = SUITES.iter().map(|suite| (suite.report)(&timings)).collect();
    let builds = arguments.builds;
    if let Some(Builds::Structs | Builds::All) = builds {
        sections.push(builds::structs::measure()?);
    }
    if let Some(Builds::Protocols | Builds::All) = builds {
        sections.push(builds::protocols::measure()?);
    }

    let tables = markdown::tables(&sections);
    write!(stdout(), "{tables}\n{}", markdown::targets(&sections).unwrap_or_default())?;
    if let Some(path) = &arguments.chart {
        std::fs::write(path, chart::draw(&timings)?)
            .with_context(|| format!("cannot write {}", path.display()))?;
    }
    if arguments.write {
        pages::write(&timings, &tables, budget)?;
    }
    Ok(())
}

/// The cases that the filters name.
fn select(filters: &[String]) -> Vec<Case> {
    let mut selected = Vec::new();
    for suite in SUITES {
        selected.extend((suite.cases)().into_iter().filter(|case| {
            let path = format!("{}/{}", suite.name, case.name());
            filters.is_empty() || filters.iter().any(|filter| path.contains(filter))
        }));
    }
    selected
}

/// The checkout that this binary was built from.
fn repository() -> &'static Path {
    Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/.."))
}
