//! `sample`: valid payloads from a seed, as rows that a batch or a folder of vectors takes.

use anyhow::Result;
use wire_conformance::payload::{MessageType, PayloadCodec, PayloadError};
use wire_core::{Cause, Version, sample::Sampler};

use super::batch;
use crate::{
    output::{self, Rejected},
    protocol::Protocol,
    target::Target,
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

pub(crate) fn run(arguments: &SampleArgs, protocols: &[Protocol]) -> Result<()> {
    let SampleArgs { ref protocol, ref message, version, seed, count, hex } = *arguments;
    let target = Target::open(protocol, protocols)?;
    target.require(version)?;
    let named = message.as_ref().map(|name| target.find(name, version)).transpose()?;

    for ty in named.as_ref().unwrap_or(&target.catalog.types) {
        let rejected = |error| Rejected(format!("no sample of {}: {error}", ty.name));
        for index in 0..count {
            // The index has bits of its own, so that nearby seeds do not share samples.
            let sample = Sample::draw(&target, ty, version, seed ^ index.rotate_left(32));
            let Some(sample) = sample.map_err(rejected)? else { break };
            let row = sample.row().map_err(rejected)?;
            output::print_data(&if hex { hex::encode(sample.bytes) } else { row })?;
        }
    }
    Ok(())
}

/// A payload, with a codec that has a key only if it needs one.
pub(super) struct Sample {
    pub codec: PayloadCodec<'static>,
    pub bytes: Vec<u8>,
}

impl Sample {
    /// One at this version, if the type has it, or else at the first of the type's latest revision.
    pub(super) fn draw(
        target: &Target,
        ty: &MessageType<'static>,
        version: Option<Version>,
        seed: u64,
    ) -> Result<Option<Self>, PayloadError> {
        let version = version.or(ty.revisions().last().map(|revision| revision.versions.from));
        let Some(destination) = ty.destinations(version).into_iter().next() else {
            return Ok(None);
        };

        let with_key = |key| {
            let codec = PayloadCodec::new(target.catalog, destination.clone(), key)?;
            let sampler = ty.compiled.map_or_else(|| Sampler::new(ty.layout), Sampler::of)?;
            let body = sampler.with_cipher(codec.cipher()).sample(seed)?.bytes;
            Ok(Some(Self { bytes: codec.payload(ty, &body)?, codec }))
        };
        match with_key(None) {
            Err(PayloadError::Wire(error)) if *error.cause() == Cause::NoCipher => {
                with_key(Some(&KEY))
            }
            sample => sample,
        }
    }

    /// Where it travels, and what the generated code reads it as.
    fn row(&self) -> Result<String, PayloadError> {
        let (destination, mut row) = (self.codec.destination(), String::from("{"));
        batch::address(destination, "channel", &mut row);
        row += &format!(r#""dir":"{}","#, destination.dir());
        if self.codec.cipher().is_some() {
            row += &format!(r#""key":"{}","#, hex::encode(KEY));
        }
        for message in self.codec.decode(&self.bytes)?.messages() {
            batch::answer(message, &[], &mut row)?;
        }
        Ok(row)
    }
}
