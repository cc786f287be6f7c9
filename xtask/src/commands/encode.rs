//! `encode`: payloads from their fields.

use super::{addressing::Addressing, batch};
use crate::{failure::Result, secrets::Secrets, subject::Subjects};

#[derive(clap::Args)]
pub(crate) struct EncodeArgs {
    /// A protocol's name, a facts table, or a schema or ProtoDef folder
    protocol: String,
    /// Answer JSON Lines on standard input, line for line
    #[arg(long, required = true)]
    batch: bool,
    /// Print the bytes of a message that has a secret field to a terminal too
    #[arg(long)]
    show_secrets: bool,
    #[command(flatten)]
    addressing: Addressing,
}

pub(crate) fn run(arguments: &EncodeArgs, subjects: &Subjects<'_>) -> Result {
    let EncodeArgs { protocol, show_secrets, addressing, .. } = arguments;
    let catalog = subjects.open(protocol)?;
    let secrets = Secrets::new(*show_secrets, &catalog, protocol, subjects.protocols);
    batch::encode(&catalog, &addressing.row()?, &secrets)
}
