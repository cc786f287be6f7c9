//! The clean build time and the code size of each bundled protocol.

use anyhow::Result;
use wire_benches::Section;

use super::scratch::{Profile, Scratch};

/// Each is a feature of `wire-messages`, and a module with a `REGISTRY`.
const PROTOCOLS: [&str; 3] = ["demo", "league", "wildstar"];

pub fn measure() -> Result<Section> {
    eprintln!("Building what the protocols depend on");
    let scratch = Scratch::new()?;
    // With every feature that a protocol turns on, so that none has to build wire-core again.
    scratch.add_ours("wire-core", &["--features", "blowfish"])?;
    scratch.add_ours("messages", &["--no-default-features"])?;
    for profile in Profile::ALL {
        scratch.build(profile, "")?;
    }
    let empty_size = scratch.size("")?;

    let mut rows = Vec::new();
    for protocol in PROTOCOLS {
        eprintln!("Building {protocol}");
        let declared = format!("wire-messages/{protocol}");
        let registered = format!("{declared},wire-messages/registry");
        let mut row = vec![protocol.to_owned()];
        let use_all = format!("std::hint::black_box(&wire_messages::{protocol}::REGISTRY);");
        for (features, statement) in [(&declared, ""), (&registered, &use_all)] {
            scratch.write_main(&format!("fn main() {{ {statement} }}"))?;
            for profile in Profile::ALL {
                scratch.clean(profile, "wire-messages")?;
                row.push(scratch.build(profile, features)?.to_string());
            }
        }
        row.push(((scratch.size(&registered)? - empty_size) / 1024).to_string());
        rows.push(row);
    }
    Ok(Section {
        title: "Bundled protocols",
        legend: "Seconds to build from clean, once the dependencies are built: wall time, and in \
                 brackets CPU time.\nA server needs only the declarations. The registry compiles \
                 every message's code, and its size is\nwhat that adds to a stripped release binary.",
        columns: ["", "Debug", "Release", "With registry, debug", "With registry, release", "KiB"]
            .map(String::from)
            .into(),
        rows,
        targets: Vec::new(),
    })
}
