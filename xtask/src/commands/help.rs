//! The examples in `--help`, made from the binary's own first protocol so that they run as shown.

use std::{env, path::Path};

use super::sample::Sample;
use crate::{protocol::Protocol, target::Target, view::notation};

const EXIT_STATUS: &str =
    "Exit status: 0 fine; 1 the check or the payload failed; 2 bad usage or an unreadable file.";

/// How many messages are tried for one whose sample is short.
const CANDIDATES: usize = 32;

/// The command line, with examples at the end of each command's help.
pub(super) fn with_examples(command_line: clap::Command, protocols: &[Protocol]) -> clap::Command {
    // Cargo sets `CARGO` for a program that it runs.
    let path = env::args_os().next().unwrap_or_default();
    let program = match Path::new(&path).file_stem().unwrap_or_default().to_string_lossy() {
        name if name == "xtask" && env::var_os("CARGO").is_some() => "cargo xtask".into(),
        name => name.into_owned(),
    };
    let target = protocols.first().map(Target::of);
    let (name, types) =
        target.as_ref().map_or(("PROTOCOL", &[][..]), |it| (it.catalog.name, &it.catalog.types));
    let placeholders = ("MESSAGE", "--op OPCODE".into(), "HEX".into());
    let (message, address, hex) = target.as_ref().and_then(shortest_sample).unwrap_or(placeholders);
    let [decode_samples, encode_samples] =
        ["decode", "encode"].map(|into| format!("sample {name} | {program} {into} {name} --batch"));
    let overview = format!("list\ncheck {name}\n{decode_samples}");
    let mut examples = format!(
        "check
         check {name} --json
         decode {name} {address} {hex}
         decode {name} {address} --explain {hex}
         {decode_samples}
         {encode_samples}
         import --facts client.jsonl --out src/messages
         import --schema schema --out src/messages
         show {name} {message}
         list
         list {name}
         diff old.jsonl new.jsonl
         sample {name}
         sample {name} {message} --seed 7 --count 3 --hex
         docs {name} --out reference\n"
    );
    if types.iter().any(|ty| ty.opcode().is_some()) {
        examples += &format!("check {name} --facts client.jsonl --pins pins.toml --update-pins\n");
    }
    let boundaries = target.as_ref().map(|it| it.catalog.boundaries()).unwrap_or_default();
    if let [first, .., latest, _] | [first @ latest, _] = boundaries[..] {
        examples += &format!("list {name} --version {latest}\ndiff {name} {first} {latest}\n");
    } else {
        examples += &format!("export {name} --facts ours.jsonl\n");
    }
    // A schema has channels, and cannot say the states of a stream.
    let format = protocols.first().and_then(|it| it.format);
    let has_states = format.is_some_and(|it| it.first_state.is_some());
    if !has_states && target.is_some_and(|it| it.catalog.tables.is_some()) {
        examples += &format!("export {name} --schema ours\n");
    }
    if format.is_some() {
        examples += &format!("export {name} --wireshark ours.lua\n");
    }

    // An example belongs to the last command of its pipe.
    let section = |examples: &str, command: &str| {
        let is_own = |line: &&str| {
            line.rsplit(&format!("| {program} ")).next().is_some_and(|it| it.starts_with(command))
        };
        let lines = examples.lines().map(str::trim).filter(is_own);
        lines.fold("Examples:\n".into(), |text: String, line| format!("{text}  {program} {line}\n"))
    };
    let command_line = command_line.mut_subcommands(|command| {
        let examples = section(&examples, command.get_name());
        command.after_help(examples)
    });
    command_line.bin_name(&program).after_help(section(&overview, "") + "\n" + EXIT_STATUS)
}

/// A message's name, the flags that address it, and a payload of it that needs no key.
fn shortest_sample(target: &Target) -> Option<(&'static str, String, String)> {
    let samples = target.catalog.types.iter().take(CANDIDATES).filter_map(|ty| {
        let Sample { codec, bytes } = Sample::draw(target, ty, None, 1).ok()??;
        let destination = codec.destination();
        let version = destination.version().map(|version| format!("--version {version} "));
        let address = version.unwrap_or_default() + &notation::flags(destination);
        (codec.cipher().is_none() && !bytes.is_empty())
            .then(|| (ty.name, address, hex::encode(bytes)))
    });
    samples.min_by_key(|(.., hex)| hex.len())
}
