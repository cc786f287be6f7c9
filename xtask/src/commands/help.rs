//! The examples in `--help`, made from the binary's own first protocol so that they run as shown.

use std::{env, path::Path};

use wire_conformance::payload::{Catalog, Destination, MessageType};

use super::sample;
use crate::{protocol::Protocol, view::notation};

const EXIT_STATUS: &str =
    "Exit status: 0 fine; 1 the check or the payload failed; 2 bad usage or an unreadable file.";

/// How many messages are tried for one whose sample is short.
const CANDIDATES: usize = 32;

/// The command line, with examples at the end of each command's help.
pub(super) fn with_examples(command_line: clap::Command, protocols: &[Protocol]) -> clap::Command {
    let specimen = protocols.first().and_then(|protocol| Specimen::of(&protocol.catalog()));
    let (specimen, program) = (specimen.unwrap_or_else(Specimen::placeholders), program());
    let examples = specimen.examples(&program);
    let section = |command: &str| {
        let lines = examples.iter().filter(|(owner, _)| *owner == command);
        format!(
            "Examples:\n{}",
            String::from_iter(lines.map(|(_, line)| format!("  {program} {line}\n")))
        )
    };
    command_line
        .bin_name(&program)
        .after_help(format!("{}\n{EXIT_STATUS}", section("")))
        .mut_subcommands(|command| {
            let examples = section(command.get_name());
            command.after_help(examples)
        })
}

/// What people type to run this binary. Cargo sets `CARGO` for a program that it runs.
fn program() -> String {
    let path = env::args_os().next().unwrap_or_default();
    match Path::new(&path).file_stem().unwrap_or_default().to_string_lossy() {
        name if name == "xtask" && env::var_os("CARGO").is_some() => "cargo xtask".into(),
        name => name.into(),
    }
}

/// A message of a protocol, and one payload of it.
struct Specimen {
    protocol: String,
    message: String,
    /// The flags that address the payload.
    address: String,
    hex: String,
    /// The first version and the latest at which anything changes, if there are versions.
    versions: Option<[String; 2]>,
    /// Whether any message has an opcode.
    has_opcodes: bool,
}

impl Specimen {
    fn placeholders() -> Self {
        Self {
            protocol: "PROTOCOL".into(),
            message: "MESSAGE".into(),
            address: "--op OPCODE".into(),
            hex: "HEX".into(),
            versions: None,
            has_opcodes: true,
        }
    }

    fn of(catalog: &Catalog<'_>) -> Option<Self> {
        let candidates = catalog.types.iter().take(CANDIDATES);
        let specimens = candidates.filter_map(|ty| Self::of_type(catalog, ty));
        specimens.min_by_key(|specimen| specimen.hex.len())
    }

    fn of_type(catalog: &Catalog<'_>, ty: &MessageType<'_>) -> Option<Self> {
        let destination = sample::destination(ty, None)?;
        let row =
            sample::draw(catalog, ty, &destination, 1).ok().filter(|row| row["key"].is_null())?;
        let version = match &destination {
            Destination::Opcode { .. } => String::new(),
            Destination::Channel { version, .. } => format!("--version {version} "),
        };
        let versions = match catalog.boundaries()[..] {
            [first, .., latest, _] => Some([first, latest]),
            [only, _] => Some([only, only]),
            _ => None,
        };
        Some(Self {
            protocol: catalog.name.into(),
            message: ty.name.into(),
            address: version + &notation::flags(&destination),
            hex: row["bytes"].as_str().filter(|hex| !hex.is_empty())?.into(),
            versions: versions.map(|pair| pair.map(|version| version.to_string())),
            has_opcodes: catalog.types.iter().any(|ty| ty.opcode().is_some()),
        })
    }

    /// Each example that applies to the protocol, after the command whose help has it. The program's
    /// own help goes by the empty name.
    fn examples(&self, program: &str) -> Vec<(&'static str, String)> {
        let Self { protocol, message, address, hex, .. } = self;
        let piped = |into: &str| format!("sample {protocol} | {program} {into} {protocol} --batch");
        let mut examples = vec![
            ("", "list".into()),
            ("", format!("check {protocol}")),
            ("", piped("decode")),
            ("check", "check".into()),
            ("check", format!("check {protocol} --json")),
            ("decode", format!("decode {protocol} {address} {hex}")),
            ("decode", format!("decode {protocol} {address} --explain {hex}")),
            ("decode", piped("decode")),
            ("encode", piped("encode")),
            ("import", "import --facts client.jsonl --out src/messages".into()),
            ("import", "import --schema schema --out src/messages".into()),
            ("show", format!("show {protocol} {message}")),
            ("list", "list".into()),
            ("list", format!("list {protocol}")),
            ("diff", "diff old.jsonl new.jsonl".into()),
            ("sample", format!("sample {protocol}")),
            ("sample", format!("sample {protocol} {message} --seed 7 --count 3 --hex")),
            ("docs", format!("docs {protocol} --out reference")),
        ];
        if self.has_opcodes {
            let update =
                format!("check {protocol} --facts client.jsonl --pins pins.toml --update-pins");
            examples.push(("check", update));
        }
        if self.versions.is_none() {
            examples.push(("export", format!("export {protocol} --facts ours.jsonl")));
        }
        if let Some([first, latest]) = &self.versions {
            examples.extend([
                ("list", format!("list {protocol} --version {latest}")),
                ("diff", format!("diff {protocol} {first} {latest}")),
                ("export", format!("export {protocol} --schema ours")),
            ]);
        }
        examples
    }
}
