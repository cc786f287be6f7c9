//! `sample`: valid payloads from a seed, as rows that a batch or a folder of vectors takes.

use serde_json::{Value as Json, json};
use wire_conformance::payload::{Catalog, Destination, MessageType, PayloadCodec, PayloadError};
use wire_core::{Cause, Version, sample::Sampler};

use super::batch;
use crate::{
    failure::{Failure, Result},
    output,
    subject::{self, Subjects},
};

/// The key of the samples that have an enciphered field.
const KEY: [u8; 16] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15];

#[derive(clap::Args)]
pub(crate) struct SampleArgs {
    /// A protocol's name, a facts table, or a schema or ProtoDef folder
    protocol: String,
    /// A message's name, a type's name, an opcode or a command [default: every message]
    message: Option<String>,
    /// The client's version [default: the first of each layout's latest revision]
    #[arg(long)]
    version: Option<Version>,
    /// The same seed gives the same samples
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// How many samples of each layout
    #[arg(long, default_value_t = 1)]
    count: u64,
    /// Print only each payload's hex
    #[arg(long)]
    hex: bool,
}

pub(crate) fn run(arguments: &SampleArgs, subjects: &Subjects<'_>) -> Result {
    let catalog = subjects.open(&arguments.protocol)?;
    arguments.version.map_or(Ok(()), |version| subject::require(&catalog, version))?;
    let types = match &arguments.message {
        Some(name) => subject::find(&catalog, name, arguments.version)?,
        None => catalog.types.clone(),
    };
    for ty in &types {
        let Some(destination) = destination(ty, arguments.version) else { continue };
        for index in 0..arguments.count {
            // The index has bits of its own, so that nearby seeds do not share samples.
            let row = draw(&catalog, ty, &destination, arguments.seed ^ index.rotate_left(32));
            let row = row.map_err(|error| {
                Failure::rejected(format_args!("no sample of {}: {error}", ty.name))
            })?;
            match row["bytes"].as_str().filter(|_| arguments.hex) {
                Some(hex) => output::print_data(hex)?,
                None => output::print_data(row)?,
            }
        }
    }
    Ok(())
}

/// Where a sample of a type travels: at this version, or else at the first of its latest revision.
pub(super) fn destination(ty: &MessageType<'_>, version: Option<Version>) -> Option<Destination> {
    let version = version.or(ty.revisions().last().map(|revision| revision.versions.from));
    ty.destinations(version).into_iter().next()
}

/// A row that the generated code has accepted. It has a key only if it needs one.
pub(super) fn draw(
    catalog: &Catalog<'_>,
    ty: &MessageType<'_>,
    destination: &Destination,
    seed: u64,
) -> std::result::Result<Json, PayloadError> {
    let with_key = |key: Option<&[u8]>| {
        let codec = PayloadCodec::new(catalog, destination.clone(), key)?;
        let sampler = ty.compiled.map_or_else(|| Sampler::new(ty.layout), Sampler::of)?;
        let sample = sampler.with_cipher(codec.cipher()).sample(seed)?;
        let mut row = match destination {
            Destination::Opcode { op, dir } => json!({ "op": op, "dir": dir.to_string() }),
            Destination::Channel { version, channel, dir } => {
                json!({ "version": version.to_string(), "channel": channel, "dir": dir.to_string() })
            }
        };
        if let Some(key) = key {
            row["key"] = hex::encode(key).into();
        }
        for message in codec.decode(&codec.payload(ty, &sample.bytes)?)?.messages {
            for (key, value) in batch::describe(&message)?.as_object().into_iter().flatten() {
                row[key] = value.clone();
            }
        }
        Ok(row)
    };
    match with_key(None) {
        Err(PayloadError::Wire(error)) if *error.cause() == Cause::NoCipher => with_key(Some(&KEY)),
        row => row,
    }
}
