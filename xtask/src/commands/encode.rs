//! `encode`: payloads from their fields.

use super::{addressing::Addressing, batch};
use crate::{failure::Result, subject::Subjects};

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// A protocol's name, a facts table or a schema folder
    protocol: String,
    /// Answer JSON Lines on standard input, line for line
    #[arg(long, required = true)]
    batch: bool,
    #[command(flatten)]
    addressing: Addressing,
}

pub(crate) fn run(arguments: &Arguments, subjects: &Subjects<'_>) -> Result {
    batch::encode(&subjects.open(&arguments.protocol)?, &arguments.addressing.row()?)
}
