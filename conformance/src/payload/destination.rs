//! Where a payload travels.

use std::fmt;

use wire_core::{Direction, Version};

/// All that a reader knows of a payload before it looks at the bytes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Destination {
    /// The payload is a body. Its direction is both only in an error, where none was given.
    Opcode { op: u16, dir: Direction },
    /// The payload is a header and a body, or a container. Its direction is never both.
    Channel { version: Version, channel: String, dir: Direction },
}

impl fmt::Display for Destination {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Opcode { op, dir: Direction::Both } => write!(f, "opcode {op:#06X}"),
            Self::Opcode { op, dir } => write!(f, "opcode {op:#06X} {dir}"),
            Self::Channel { version, channel, dir } => {
                write!(f, "channel {channel} {dir} at {version}")
            }
        }
    }
}

impl Destination {
    /// Which way it travels.
    pub fn dir(&self) -> Direction {
        let (Self::Opcode { dir, .. } | Self::Channel { dir, .. }) = self;
        *dir
    }

    /// The client's version, unless it goes by opcode.
    pub fn version(&self) -> Option<Version> {
        match *self {
            Self::Opcode { .. } => None,
            Self::Channel { version, .. } => Some(version),
        }
    }

    /// Whether it is on the channel with this name.
    pub fn is_on(&self, name: &str) -> bool {
        matches!(self, Self::Channel { channel, .. } if channel == name)
    }

    pub(super) fn travelling(self, dir: Direction) -> Self {
        match self {
            Self::Opcode { op, .. } => Self::Opcode { op, dir },
            Self::Channel { version, channel, .. } => Self::Channel { version, channel, dir },
        }
    }
}
