//! The flags that say where a payload travels. They are the keys of a batch's rows.

use anyhow::{Result, anyhow};
use wire_conformance::payload::{Row, parse_direction, parse_opcode};
use wire_core::{Direction, Version};

use crate::pasted::parse_bytes;

#[derive(Clone, clap::Args)]
#[command(next_help_heading = "Addressing (with --batch, for rows that leave it out)")]
pub(crate) struct Addressing {
    /// The opcode, as 154 or 0x9A
    #[arg(long, visible_alias = "opcode", value_parser = parse_opcode, conflicts_with_all = ["version", "channel"])]
    op: Option<u16>,
    /// c2s (or to_server), or s2c (or to_client)
    #[arg(long, value_parser = parse_direction)]
    dir: Option<Direction>,
    /// The client's version, as 4.20.0.315
    #[arg(long)]
    version: Option<Version>,
    /// The channel's name or id, or the connection's state
    #[arg(long, visible_alias = "state")]
    channel: Option<String>,
    /// The message's name, in place of its opcode, or of its channel and direction
    #[arg(long, value_name = "NAME")]
    message: Option<String>,
    /// The key of an enciphered field
    #[arg(long, value_name = "HEX")]
    key: Option<String>,
}

impl Addressing {
    pub(crate) fn row(&self) -> Result<Row> {
        let Self { op, dir, version, channel, message, key } = self.clone();
        // Clap's own error would quote the key.
        let key =
            key.map(|key| parse_bytes(&key).map_err(|it| anyhow!("--key: {it}"))).transpose()?;
        Ok(Row { op, dir, version, channel, message, key, ..Row::default() })
    }
}
