//! `cargo xtask bench`: times every case in one run, and holds the ratios to their targets.

#![forbid(unsafe_code)]

mod markdown;
mod measure;

use std::time::Duration;

use anyhow::{Result, ensure};
use clap::Parser;
use wire_benches::{Case, SUITES};

/// Compares Wire with hand-written code and other codecs
#[derive(Parser)]
#[command(bin_name = "cargo xtask bench")]
struct Arguments {
    /// Time only the cases whose names hold one of these, such as "D/", "decode/Wire" or "scaling"
    filters: Vec<String>,

    /// How long to spend on timing
    #[arg(long, default_value_t = 120)]
    seconds: u64,

    /// Print the cases' names, and time nothing
    #[arg(long)]
    list: bool,
}

fn main() -> Result<()> {
    let arguments = Arguments::parse();
    let cases = select(&arguments.filters)?;
    if arguments.list {
        cases.iter().for_each(|case| println!("{}", case.name()));
        return Ok(());
    }
    eprintln!("Timing {} cases for {} s", cases.len(), arguments.seconds);
    let timings = measure::measure(cases, Duration::from_secs(arguments.seconds));
    let sections: Vec<_> = SUITES.iter().map(|suite| (suite.report)(&timings)).collect();
    print!("{}", markdown::render(&sections));
    Ok(())
}

/// The cases that the filters name, each checked for the right bytes and values.
fn select(filters: &[String]) -> Result<Vec<Case>> {
    let mut selected = Vec::new();
    for suite in SUITES {
        selected.extend((suite.cases)().into_iter().filter(|case| {
            let path = format!("{}/{}", suite.name, case.name());
            filters.is_empty() || filters.iter().any(|filter| path.contains(filter))
        }));
    }
    ensure!(
        !selected.is_empty(),
        "no case's name holds any of {filters:?}; --list shows the names"
    );
    Ok(selected)
}
