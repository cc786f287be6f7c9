//! Samples of every packet, read and written again by npm's `minecraft-protocol`.
//!
//! It needs `node`, and `npm ci` in `examples/lobby/client`.

use std::collections::{BTreeMap, BTreeSet};
use std::{fmt, fs, path::Path, process::Command};

use wire_core::framing::Entry;
use wire_core::interpreter::Interpreter;
use wire_core::normal::NormalForm;
use wire_core::sample::Sample;
use wire_core::{Arena, Direction, Wire};
use wire_messages::minecraft::{PacketHeader, REGISTRY};

use crate::coverage::Coverage;
use crate::weaknesses::{WEAKNESSES, avoid};

/// How many samples keep each weakness, to show that the library still has it.
const WITNESSES: usize = 40;

/// Each release that the library supports, with its packets as `STATE DIRECTION ID`.
type Releases = BTreeMap<String, BTreeSet<String>>;

/// A body, as a type's generated code writes it.
struct Body {
    hex: String,
    /// The one weakness that it does not avoid.
    keeps: Option<&'static str>,
}

/// A packet for the library. It displays as a line for `echo.js`.
struct Trial {
    type_name: &'static str,
    release: String,
    /// Its state and direction.
    lane: String,
    /// Its id and body.
    hex: String,
    keeps: Option<&'static str>,
}

impl fmt::Display for Trial {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} {}", self.release, self.lane, self.hex)
    }
}

/// Runs `echo.js`, and gives what it prints.
fn node(file: Option<&Path>) -> String {
    let here = Path::new(env!("CARGO_MANIFEST_DIR"));
    let output = Command::new("node")
        .env("NODE_PATH", here.join("../examples/lobby/client/node_modules"))
        .arg(here.join("tests/minecraft/echo.js"))
        .args(file)
        .output()
        .expect("node should be installed");
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

/// A type's samples with every weakness avoided. While a weakness is short of `witnesses`, a sample that
/// has it also comes with that one kept.
fn bodies(entry: &Entry, samples: &[Sample], witnesses: &mut BTreeMap<&str, usize>) -> Vec<Body> {
    let form = NormalForm::of(entry.layout).unwrap();
    let interpreter = Interpreter::new(entry.layout);
    let mended = |sample: &Sample, keeps| {
        let (Sample { mut value, mut bytes }, mut found) = (sample.clone(), BTreeSet::new());
        avoid(form.root(), &mut value, keeps, &mut found);
        if !found.is_empty() {
            bytes = interpreter.encode(&interpreter.rederive(&value).unwrap()).unwrap();
        }
        let mut written = vec![0; bytes.len()];
        let len =
            entry.decode(&bytes, &Arena::new(), None, |it| it.encode_with(&mut written, None));
        assert_eq!((len, &written), (Ok(Ok(bytes.len())), &bytes));
        (Body { hex: hex::encode(written), keeps }, found)
    };
    let mut bodies = Vec::new();
    for sample in samples {
        let (body, found) = mended(sample, None);
        bodies.push(body);
        for weakness in found {
            let count = witnesses.entry(weakness).or_default();
            if *count < WITNESSES {
                *count += 1;
                bodies.push(mended(sample, Some(weakness)).0);
            }
        }
    }
    bodies
}

/// The trials of every type at each release. It panics unless both sides have the same packets.
fn trials(mut releases: Releases) -> Vec<Trial> {
    let (mut trials, mut witnesses, mut coverage) = (Vec::new(), BTreeMap::new(), Coverage::new());
    for entry in REGISTRY.entries() {
        let versions = releases.keys().map(|release| release.parse().unwrap());
        let own = Vec::from_iter(versions.filter(|&it| entry.revision_at(it).is_some()).map(Some));
        if own.is_empty() {
            continue;
        }
        let bodies = bodies(entry, &coverage.samples(entry, &own), &mut witnesses);
        for (release, unsampled) in &mut releases {
            let Some(revision) = entry.revision_at(release.parse().unwrap()) else { continue };
            let to = if revision.direction == Direction::ToServer { "Server" } else { "Client" };
            let lane = format!("{} to{to}", revision.route.channel);
            let is_known = unsampled.remove(&format!("{lane} {}", revision.command));
            assert!(is_known, "the library has no {} at {release}", entry.layout.name);

            let header = PacketHeader { packet_id: revision.command.into() }.to_bytes().unwrap();
            trials.extend(bodies.iter().map(|body| Trial {
                type_name: entry.layout.name,
                release: release.clone(),
                lane: lane.clone(),
                hex: hex::encode(&header) + &body.hex,
                keeps: body.keeps,
            }));
        }
    }
    releases.retain(|_, unsampled| !unsampled.is_empty());
    assert_eq!(releases, Releases::new(), "these packets have no type");
    trials
}

#[test]
#[ignore = "needs node and minecraft-protocol"]
fn the_library_writes_back_samples_of_every_packet() {
    let releases: Releases = serde_json::from_str(&node(None)).unwrap();
    let packets: usize = releases.values().map(BTreeSet::len).sum();
    println!("{packets} packets of {} releases", releases.len());
    let trials = trials(releases);

    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, Vec::from_iter(trials.iter().map(Trial::to_string)).join("\n")).unwrap();
    let answers = node(Some(file.path()));
    assert_eq!(answers.lines().count(), trials.len());

    let mut stale = BTreeSet::from_iter(WEAKNESSES.iter().map(|weakness| weakness.name));
    let (mut same, mut differences) = (0, Vec::new());
    for (trial, answer) in trials.iter().zip(answers.lines()) {
        match trial.keeps {
            None if trial.hex == answer => same += 1,
            None => differences.push(format!("{} {trial}: {answer}", trial.type_name)),
            Some(weakness) if trial.hex != answer => _ = stale.remove(weakness),
            Some(_) => {}
        }
    }
    println!("{same} samples came back as the same bytes");
    let shortest = differences.iter().min_by_key(|difference| difference.len());
    assert_eq!(shortest, None, "it is the shortest of {} differences", differences.len());
    assert!(stale.is_empty(), "the library no longer shows {stale:?}: remove those pins");
}
