//! The time to build many derived structs, with Wire and with deku.

use anyhow::Result;
use wire_benches::{Measurement, Section, Target};

use super::scratch::{Cost, Profile, Scratch};

const STRUCTS: usize = 300;
const FIELDS: usize = 8;
const ROUNDS: usize = 2;

/// The widths that fields are drawn from: mostly whole types, as in real protocols.
const WIDTHS: [u32; 16] = [1, 3, 5, 8, 8, 14, 15, 16, 16, 18, 32, 32, 32, 32, 48, 64];

/// How a derive is spelt.
struct Syntax {
    imports: &'static str,
    derive: &'static str,
    width: fn(u32) -> String,
    /// Decodes `bytes` as `Message`, and encodes that into `buffer`.
    round_trip: &'static str,
}

const WIRE: Syntax = Syntax {
    imports: "use wire_core::Wire;",
    derive: "#[derive(Wire)]",
    width: |bits| format!("#[wire(u{bits})]"),
    round_trip: "black_box(Message::decode(bytes).ok()?).encode(buffer).ok()",
};

const DEKU: Syntax = Syntax {
    imports: "use deku::prelude::*;",
    derive: r#"#[derive(DekuRead, DekuWrite)] #[deku(endian = "little", bit_order = "lsb")]"#,
    width: |bits| format!("#[deku(bits = {bits})]"),
    round_trip: "black_box(Message::from_bytes((bytes, 0)).ok()?.1).to_slice(buffer).ok()",
};

/// A program that decodes and encodes each struct once. Every syntax gets the same layouts.
fn program(syntax: &Syntax) -> String {
    let mut random = fastrand::Rng::with_seed(300);
    let mut source = format!("use std::hint::black_box;\n{}\n", syntax.imports);
    let mut calls = String::new();
    for index in 0..STRUCTS {
        source += &format!("{}\nstruct Message{index} {{\n", syntax.derive);
        for field in 0..FIELDS {
            let bits = WIDTHS[random.usize(..WIDTHS.len())];
            let holder = bits.next_power_of_two().max(8);
            source += &format!("    {} field{field}: u{holder},\n", (syntax.width)(bits));
        }
        let body = syntax.round_trip.replace("Message", &format!("Message{index}"));
        source += &format!(
            "}}\nfn round_trip{index}(bytes: &[u8], buffer: &mut [u8]) -> Option<usize> {{ {body} }}\n"
        );
        calls +=
            &format!("    black_box(round_trip{index} as RoundTrip)(&[0; 64], &mut [0; 64]);\n");
    }
    source
        + &format!(
            "type RoundTrip = fn(&[u8], &mut [u8]) -> Option<usize>;\nfn main() {{\n{calls}}}\n"
        )
}

pub fn measure() -> Result<Section> {
    let (mut rows, mut ratios) = (Vec::new(), Vec::new());
    let mut compare = |label: String, [wire, deku]: [Cost; 2]| {
        let ratio = Cost { wall: wire.wall / deku.wall, cpu: wire.cpu / deku.cpu };
        rows.push(vec![label, wire.to_string(), deku.to_string(), ratio.to_string()]);
        ratio
    };
    for profile in Profile::ALL {
        eprintln!("Building {STRUCTS} structs with Wire and with deku, in {profile}");
        let (wire, deku) = (Scratch::new()?, Scratch::new()?);
        wire.add_ours("wire-core", &[])?;
        deku.add(&["deku@=0.20.3", "--no-default-features", "--features", "bits,std"])?;
        let build_both = || anyhow::Ok([wire.build(profile, "")?, deku.build(profile, "")?]);
        let libraries = build_both()?;

        wire.write_main(&program(&WIRE))?;
        deku.write_main(&program(&DEKU))?;
        let mut best = build_both()?;
        for _ in 1..ROUNDS {
            let [wire, deku] = build_both()?;
            best = [best[0].best(wire), best[1].best(deku)];
        }
        let ratio = compare(format!("{STRUCTS} structs, {profile}"), best);
        ratios.push(Measurement::of(format!("{profile}, wall time"), Some(ratio.wall)));
        ratios.push(Measurement::of(format!("{profile}, CPU time"), Some(ratio.cpu)));
        compare(format!("The library itself, once, {profile}"), libraries);
    }
    let claim = format!("Wire ÷ deku, to build {STRUCTS} structs of {FIELDS} fields");
    Ok(Section {
        title: "Build time",
        legend: "Seconds of wall time, and in brackets of CPU time.",
        columns: ["", "Wire", "deku", "Wire ÷ deku"].map(String::from).into(),
        rows,
        targets: Vec::from_iter(Target::at_most(&claim, 0.7, ratios)),
    })
}
